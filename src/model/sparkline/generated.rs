// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

use super::palette::ColorMapping;
use crate::model::color::{Color, ColorStop};
use crate::model::gauge::Notation;
use crate::model::placement::Length;

/// How a [`Sparkline`](crate::Sparkline) draws its samples.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum SparklineKind {
    /// Straight lines from each sample to the next.
    #[default]
    Line,
    /// The same line, over a tint of its colour.
    Area,
    /// A line that keeps each value until the next sample.
    Step,
    /// A bar for each sample.
    Bars,
    /// A strip in the colour of each sample's mapping or threshold.
    States,
}

/// Everything about a [`Sparkline`](crate::Sparkline) but its samples.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SparklineStyle {
    /// How the samples are drawn.
    pub kind: SparklineKind,
    /// How many samples the width holds. Older ones are dropped. With `None`, the samples fill the width.
    pub points: Option<usize>,
    /// The milliseconds that the width holds. Samples are then placed by time, and `points` is ignored.
    pub window: Option<f64>,
    /// The value at the bottom of the chart. By default, it follows the samples.
    pub min: Option<f64>,
    /// The value at the top of the chart. By default, it follows the samples.
    pub max: Option<f64>,
    /// A value to mark with a dashed line.
    pub target: Option<f64>,
    /// The colour from each value on. A stop's place is a value, not a share.
    pub thresholds: Vec<ColorStop>,
    /// The colours of states. The first match wins over the thresholds.
    pub mappings: Vec<ColorMapping>,
    /// Shows the newest sample as a number beside the chart. In a box that is at least 56 pixels high, the
    /// number is above the chart.
    pub readout: bool,
    /// Makes the readout roll to each new value, as a counter does.
    pub readout_roll: bool,
    /// How a readout that follows a strip is written.
    pub notation: Notation,
    /// A title in the top left corner.
    pub caption: String,
    /// The caption's colour.
    pub tick_color: Color,
    /// The colour below the first threshold.
    pub color: Color,
    /// The colour of the target's line and the pointer's line.
    pub target_color: Color,
    /// The width of the line. A percentage refers to the height.
    pub line_width: Length,
    /// Dims it, to show that its value is out of date.
    pub stale: bool,
}

impl Default for SparklineStyle {
    fn default() -> Self {
        Self {
            kind: Default::default(),
            points: Default::default(),
            window: Default::default(),
            min: Default::default(),
            max: Default::default(),
            target: Default::default(),
            thresholds: Default::default(),
            mappings: Default::default(),
            readout: Default::default(),
            readout_roll: Default::default(),
            notation: Default::default(),
            caption: Default::default(),
            tick_color: Color::WHITE,
            color: Color::WHITE,
            target_color: Color::WHITE,
            line_width: Length::pixels(1.5),
            stale: Default::default(),
        }
    }
}
