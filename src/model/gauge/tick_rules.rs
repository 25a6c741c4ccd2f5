/// Where a scale's ticks are. Those that would run together are thinned evenly.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Ticks {
    /// There are none.
    #[default]
    None,
    /// At round numbers, as many as fit. On a logarithmic scale, at decades.
    Auto,
    /// At the multiples of a step.
    Step(f64),
    /// At these values.
    Values(Vec<f64>),
}

/// The text at a scale's ticks. Labels that would collide are thinned evenly, keeping the ends.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum TickLabels {
    /// There is none.
    #[default]
    None,
    /// Each tick's value.
    Numbers,
    /// One text for each tick, in the order in which the ticks were given. The text of a tick that is off the scale
    /// isn't drawn. If texts and ticks differ in number, the texts are spread evenly along the track.
    Texts(Vec<String>),
}
