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
            track: Default::default(),
        }
    }
}
