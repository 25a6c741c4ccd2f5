// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

use super::generated::TrackStyle;
use crate::model::color::Color;

/// Everything about a [`Bar`](crate::Bar) but its value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BarStyle {
    /// Stands the bar upright, to fill from the bottom.
    pub vertical: bool,
    /// Makes a level bar fill from the right.
    pub right_to_left: bool,
    /// A part that was just lost lingers and then drains, as in a game's health bar.
    pub lag: bool,
    /// The colour of the part that lingers.
    pub lag_color: Color,
    /// Slides the scale under a fixed pointer, in place of the fill.
    pub tape: bool,
    /// How much of the scale a tape shows, in the scale's units. By default it shows a quarter.
    pub span: Option<f64>,
    /// On a tape, values wrap and the scale slides the short way, as on a compass.
    pub shortest_turn: bool,
    /// A tape of over 12 spans is marked only near this progress, which follows the value by default. If
    /// you paint the labels yourself, set it before you plan them, and keep it within two spans of the
    /// value.
    pub tape_centre: Option<f64>,
    /// What rings and bars share. The style dereferences to this, so `style.color` is `style.track.color`.
    pub track: TrackStyle,
}

impl Default for BarStyle {
    fn default() -> Self {
        Self {
            vertical: Default::default(),
            right_to_left: Default::default(),
            lag: Default::default(),
            lag_color: Color::rgba(0xffff_ff73),
            tape: Default::default(),
            span: Default::default(),
            shortest_turn: Default::default(),
            tape_centre: Default::default(),
            track: Default::default(),
        }
    }
}
