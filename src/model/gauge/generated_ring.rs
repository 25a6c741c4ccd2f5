// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

use super::generated::TrackStyle;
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
    /// The thickness of the track, measured inward from its outer edge. A percentage refers to the radius,
    /// so `100%` makes a pie.
    pub thickness: Length,
    /// Where the track starts, in degrees clockwise from 12 o'clock.
    pub start_angle: f64,
    /// The length of the track, in degrees.
    pub sweep: f64,
    /// Runs the track counter-clockwise from its start.
    pub counterclockwise: bool,
    /// How the ring is placed in its box.
    pub fit: Fit,
    /// Lets a value above `max` go round the ring again, with a visible tip.
    pub laps: bool,
    /// Makes a full circle act as a compass. A change from 359 to 1 turns by two degrees, and 370 shows as
    /// 10.
    pub shortest_turn: bool,
    /// An image to use as the needle. Draw the needle pointing up in a square. The square covers the ring,
    /// and turns about its centre.
    pub needle_image: Option<Image>,
    /// What rings and bars share. The style dereferences to this, so `style.color` is `style.track.color`.
    pub track: TrackStyle,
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
            track: Default::default(),
        }
    }
}
