// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

use super::generated::TrackStyle;
use crate::model::color::Color;

/// Everything about a [`Bar`](crate::Bar) but its value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BarStyle {
    /// Makes the bar vertical, so that it fills from the bottom.
    pub vertical: bool,
    /// Makes a level bar fill from the right.
    pub right_to_left: bool,
    /// When the value falls, keeps the lost part visible for a moment and then drains it, as a game's
    /// health bar does.
    pub lag: bool,
    /// The colour of the lost part that `lag` shows.
    pub lag_color: Color,
    /// Replaces the fill with a scale that slides under a fixed pointer, as on an aircraft's altimeter.
    pub tape: bool,
    /// How much of the scale a tape shows at once, in the scale's units. The default is a quarter of the
    /// range.
    pub span: Option<f64>,
    /// Makes a tape act as a compass. The scale repeats, and slides the shorter way to each new value.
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
