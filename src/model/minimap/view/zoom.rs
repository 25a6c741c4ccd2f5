//! Zoom levels, as Leaflet and tile servers count them, and the steps that buttons zoom by.

use super::navigator::Navigator;
use super::viewpoint::{View, Viewpoint};
use crate::model::minimap::generated::MinimapStyle;
use std::f64::consts::LN_2;

/// Logical pixels to a degree of longitude at level 0, where the world is 256 pixels wide.
const SCALE_AT_LEVEL_ZERO: f64 = 256.0 / 360.0;
/// Without a `min_zoom`, a gesture zooms out no further than this.
const LEAST_GESTURE_ZOOM: f64 = 0.5;

pub fn scale_at_level(level: f64) -> f64 {
    SCALE_AT_LEVEL_ZERO * (level * LN_2).exp()
}

/// The result is rounded, so that a level that was set reads back exactly.
pub fn level_at_scale(scale: f64) -> f64 {
    ((scale / SCALE_AT_LEVEL_ZERO).ln() / LN_2 * 1e10 + 0.5).floor() / 1e10
}

impl Navigator {
    pub fn zoom_level(&self, style: &MinimapStyle) -> Option<f64> {
        style.geo.then(|| level_at_scale(self.camera(style).scale))
    }

    /// The zoom that gestures stop at, apart from the style's own limits.
    pub(super) fn least_gesture_zoom(&self, style: &MinimapStyle, view: &Viewpoint) -> f64 {
        if style.min_zoom.is_some() {
            return 0.0;
        }
        // A view that was set by its level has nothing to do with the bounds, so it may go out to the whole world.
        let world = view.zoom_level.map(|_| SCALE_AT_LEVEL_ZERO / view.scale_at_zoom_one(style, self.size));
        view.zoom.min(LEAST_GESTURE_ZOOM).min(world.unwrap_or(f64::MAX))
    }

    pub fn gesture_zoom_range(&self, style: &MinimapStyle) -> [f64; 2] {
        let view = self.viewpoint(style);
        [self.least_gesture_zoom(style, &view), f64::MAX]
            .map(|zoom| view.with(View { zoom, ..View::UNCHANGED }).limited(style, self.size).zoom)
    }

    pub fn zoom_over(&mut self, style: &MinimapStyle, point: [f64; 2], factor: f64, duration: f64) {
        let start = self.viewpoint(style);
        let factor = factor * self.flight.map_or(1.0, |flight| flight.goal.zoom / start.zoom);
        // A gesture that doesn't zoom would count as a drag, and let go of a followed marker.
        if factor == 1.0 {
            return self.travel(style, start, 0.0, false);
        }
        self.apply_gesture(style, point, point, factor, 0.0);
        let goal = std::mem::replace(&mut self.requested, start);
        self.travel(style, goal, duration, false);
    }
}
