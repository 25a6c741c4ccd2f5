// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

use super::tick_rules::{TickLabels, Ticks};
use crate::model::color::{Color, ColorStop};

/// The values along a track.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scale {
    /// The value at the start of the track.
    pub min: f64,
    /// The value at the end of the track.
    pub max: f64,
    /// Gives each decade the same length. `min` and `max` must be above 0.
    pub logarithmic: bool,
}

impl Default for Scale {
    fn default() -> Self {
        Self { min: Default::default(), max: 1.0, logarithmic: Default::default() }
    }
}

/// How a fill ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cap {
    /// Cut straight across the track.
    #[default]
    Butt,
    /// Rounded within the fill's length, so that the tip is where the value is.
    Round,
}

/// Which side of the track the ticks and labels are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScalePosition {
    /// Within a ring, below a level bar, or right of an upright one.
    #[default]
    Inside,
    /// The other side.
    Outside,
}

/// Which of the extremes so far are marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hold {
    /// Neither.
    #[default]
    None,
    /// The highest value.
    Max,
    /// The lowest value.
    Min,
    /// Both.
    Both,
}

/// What shows the value. Any number may be on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Indicator {
    /// The filled part of the track.
    pub fill: bool,
    /// A needle from a ring's centre, or a line across a bar.
    pub needle: bool,
    /// A triangle beside the track, opposite the ticks.
    pub arrow: bool,
    /// A disc on the track.
    pub dot: bool,
}

impl Default for Indicator {
    fn default() -> Self {
        Self { fill: true, needle: Default::default(), arrow: Default::default(), dot: Default::default() }
    }
}

/// What is marked on and round a track.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Dial {
    /// Where the ticks are. Labels or minor ticks alone imply `Auto`.
    pub ticks: Ticks,
    /// Smaller marks between two ticks, up to 99. Fewer are drawn if they don't fit.
    pub minor_ticks: u32,
    /// The text at the ticks.
    pub tick_labels: TickLabels,
    /// The side of the track that ticks and labels are on. A bar's `inside` is below or right.
    pub scale_position: ScalePosition,
    /// A thin band along the track, in each colour from its place on.
    pub zones: Vec<ColorStop>,
    /// What shows the value.
    pub indicator: Indicator,
    /// A value to mark across the track.
    pub target: Option<f64>,
    /// Marks the highest or the lowest value so far, or both.
    pub hold: Hold,
    /// Shows the newest value as a number, sized to fit.
    pub readout: bool,
    /// Makes the readout roll to each new value, as a counter does. It can't be read while it rolls.
    pub readout_roll: bool,
    /// The colour of the ticks and their labels.
    pub tick_color: Color,
    /// The colour of the needle, the arrow, the dot and the held extremes.
    pub needle_color: Color,
    /// The colour of the target's mark.
    pub target_color: Color,
}

impl Default for Dial {
    fn default() -> Self {
        Self {
            ticks: Default::default(),
            minor_ticks: Default::default(),
            tick_labels: Default::default(),
            scale_position: Default::default(),
            zones: Default::default(),
            indicator: Default::default(),
            target: Default::default(),
            hold: Default::default(),
            readout: Default::default(),
            readout_roll: Default::default(),
            tick_color: Color::WHITE,
            needle_color: Color::WHITE,
            target_color: Color::WHITE,
        }
    }
}
