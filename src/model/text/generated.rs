// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

/// What a mark belongs to, which decides its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum NumberPart {
    /// The sign, and what stands between the whole digits.
    #[default]
    Whole,
    /// The point.
    Fraction,
    /// A currency sign, a unit, or other text round the number.
    Affix,
}
