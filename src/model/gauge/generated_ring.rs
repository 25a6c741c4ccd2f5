// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

use super::generated::{Cap, Dial, Scale};
use crate::model::color::{Color, ColorStop};
use crate::model::constants::DEFAULT_DURATION;
use crate::model::easing::Easing;
use crate::model::image::Image;
use crate::model::placement::Length;

/// How a ring is placed in its box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fit {
    /// The whole circle touches the shorter side, whatever the sweep.
    #[default]
    Box,
    /// What is drawn, labels included, fills the box.
    Arc,
}

/// Everything about a [`Ring`](crate::Ring) but its value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RingStyle {
    /// Measured inward. A percentage is of the radius, so `100%` is a pie.
    pub thickness: Length,
    /// Where the track starts, in degrees clockwise from 12 o'clock.
    pub start_angle: f64,
    /// The track's length in degrees.
    pub sweep: f64,
    /// Runs the track counter-clockwise from its start.
    pub counterclockwise: bool,
    /// How it is placed in its box.
    pub fit: Fit,
    /// Past `max`, goes round again with a visible tip.
    pub laps: bool,
    /// On a full circle, values wrap and it turns the short way, as a compass does.
    pub shortest_turn: bool,
    /// A needle, drawn pointing up. It is laid over the ring's square and turned about its centre.
    pub needle_image: Option<Image>,
    /// The range that [`set_value`](crate::Gauge::set_value) measures along.
    pub scale: Scale,
    /// Ticks, labels, zones, needles and the readout.
    pub dial: Dial,
    /// The fill's colour.
    pub color: Color,
    /// The colour of the part that isn't filled.
    pub track_color: Color,
    /// The width of a line along the inside of the track's edge.
    pub outline_width: Length,
    /// The outline's colour.
    pub outline_color: Color,
    /// The width of the zones' band. A percentage is of the radius.
    pub zone_width: Length,
    /// How far a halo reaches from the fill, or else from the needle. The track gives up the room.
    pub glow: Length,
    /// The progress that the fill grows from, either way.
    pub origin: f64,
    /// How fills end. Round caps count as part of the length, and a fill too short for them is a shrinking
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
    /// Shows a spinner in place of the value.
    pub indeterminate: bool,
    /// Whether the spinner pulses in place rather than moving.
    pub reduced_motion: bool,
    /// An image whose alpha gives the track's shape.
    pub mask: Option<Image>,
    /// The longest that a new value takes to arrive, in milliseconds.
    pub duration: f64,
    /// How a new value arrives.
    pub easing: Easing,
    /// Dims it, to show that its value is out of date.
    pub stale: bool,
}

impl Default for RingStyle {
    fn default() -> Self {
        Self {
            thickness: Length::percent(16.0),
            start_angle: Default::default(),
            sweep: 360.0,
            counterclockwise: Default::default(),
            fit: Default::default(),
            laps: Default::default(),
            shortest_turn: Default::default(),
            needle_image: Default::default(),
            scale: Default::default(),
            dial: Default::default(),
            color: Color::WHITE,
            track_color: Color::rgba(0xffff_ff29),
            outline_width: Length::pixels(0.0),
            outline_color: Color::WHITE,
            zone_width: Length::pixels(1.5) + Length::percent(4.0),
            glow: Length::pixels(0.0),
            origin: Default::default(),
            cap: Default::default(),
            sliver: Default::default(),
            segments: Default::default(),
            segment_gap: 2.0,
            thresholds: Default::default(),
            gradient: Default::default(),
            indeterminate: Default::default(),
            reduced_motion: Default::default(),
            mask: Default::default(),
            duration: DEFAULT_DURATION,
            easing: Default::default(),
            stale: Default::default(),
        }
    }
}
