/// A part of a mixed-radix number, such as the hours of a clock.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// How many values it has, from 2 to 10,000. The first group grows past this, unless the counter wraps.
    pub size: u32,
    /// The text that follows it, in the strip's characters.
    pub after: String,
}

impl Group {
    /// A group of `size` values, followed by `after`.
    pub fn new(size: u32, after: &str) -> Self {
        Self { size, after: after.into() }
    }
}
