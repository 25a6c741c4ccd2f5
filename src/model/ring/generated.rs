// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

use crate::model::color::{Color, ColorStop};
use crate::model::constants::DEFAULT_DURATION;
use crate::model::image::Image;
use crate::model::placement::Length;

/// The values along a track.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scale {
    /// The value at the start of the track.
    pub min: f64,
    /// The value at the end of the track.
    pub max: f64,
}

impl Default for Scale {
    fn default() -> Self {
        Self { min: Default::default(), max: 1.0 }
    }
}

/// How an arc ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cap {
    /// Cut along the radius.
    #[default]
    Butt,
    /// Rounded within the arc's length, so that the tip is where the value is.
    Round,
}

/// Everything about a [`Ring`](crate::Ring) but its value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RingStyle {
    /// The range that [`Ring::set_value`](crate::Ring::set_value) measures along.
    pub scale: Scale,
    /// The fill's colour.
    pub color: Color,
    /// The colour of the part that isn't filled.
    pub track_color: Color,
    /// Measured inward. A percentage is of the radius, so `100%` is a pie.
    pub thickness: Length,
    /// The width of a line along the inside of the track's edge.
    pub outline_width: Length,
    /// The outline's colour.
    pub outline_color: Color,
    /// Where the track starts, in degrees clockwise from 12 o'clock.
    pub start_angle: f64,
    /// The track's length in degrees.
    pub sweep: f64,
    /// Runs the track counter-clockwise from its start.
    pub counterclockwise: bool,
    /// The progress that the fill grows from, either way.
    pub origin: f64,
    /// How arcs end. Round caps count as part of the length, and an arc too short for them is a shrinking
    /// dot.
    pub cap: Cap,
    /// Shows a hairline at zero.
    pub sliver: bool,
    /// Cuts the track into this many equal blocks, up to 360.
    pub segments: u32,
    /// The width of the gaps between blocks, in logical pixels.
    pub segment_gap: f32,
    /// The whole fill takes the colour of the highest of these that the progress has reached.
    pub thresholds: Vec<ColorStop>,
    /// Up to 32 colours along the track, in order, which the fill reveals.
    pub gradient: Vec<ColorStop>,
    /// Past `max`, goes round again with a visible tip.
    pub laps: bool,
    /// Shows a spinner in place of the value.
    pub indeterminate: bool,
    /// Whether the spinner pulses in place rather than turning.
    pub reduced_motion: bool,
    /// An image whose alpha gives the ring's shape.
    pub mask: Option<Image>,
    /// The milliseconds that a new value takes to arrive.
    pub duration: f64,
}

impl Default for RingStyle {
    fn default() -> Self {
        Self {
            scale: Default::default(),
            color: Color::WHITE,
            track_color: Color::rgba(0xffff_ff29),
            thickness: Length::percent(16.0),
            outline_width: Length::pixels(0.0),
            outline_color: Color::WHITE,
            start_angle: Default::default(),
            sweep: 360.0,
            counterclockwise: Default::default(),
            origin: Default::default(),
            cap: Default::default(),
            sliver: Default::default(),
            segments: Default::default(),
            segment_gap: 2.0,
            thresholds: Default::default(),
            gradient: Default::default(),
            laps: Default::default(),
            indeterminate: Default::default(),
            reduced_motion: Default::default(),
            mask: Default::default(),
            duration: DEFAULT_DURATION,
        }
    }
}
