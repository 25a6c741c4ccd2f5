//! How far a map's view may zoom and pan.

use super::viewpoint::{Viewpoint, ZOOM_RANGE};
use crate::model::minimap::generated::{MinimapShape, MinimapStyle};
use crate::model::minimap::geometry::{Bounds, cos_sin, upright_half};

impl MinimapStyle {
    /// The least and the greatest zoom. If no zoom could meet both limits, they are ignored.
    pub(crate) fn zoom_limits(&self) -> [f64; 2] {
        let least = self.min_zoom.unwrap_or(0.0).max(ZOOM_RANGE[0]);
        let most = self.max_zoom.unwrap_or(f64::MAX).min(ZOOM_RANGE[1]);
        if least <= most { [least, most] } else { ZOOM_RANGE }
    }

    /// In pixels, half the sides of the upright box on the plane that holds a turned map.
    pub(crate) fn half_extent(&self, [width, height]: [f64; 2], rotation: f64) -> [f64; 2] {
        if self.shape == MinimapShape::Circle {
            return [width.min(height) / 2.0; 2];
        }
        upright_half([width / 2.0, height / 2.0], cos_sin(rotation))
    }
}

impl Viewpoint {
    /// Returns the nearest viewpoint that the style allows. If `max_zoom` keeps the bounds from filling the map, the
    /// bounds are centred.
    pub(crate) fn limited(mut self, style: &MinimapStyle, size: [f64; 2]) -> Self {
        let [least, most] = style.zoom_limits();
        self.zoom = self.zoom.max(least).min(most);
        let has_bounds = style.bounds.is_some() || self.fitted.is_some() || style.background.is_some();
        if !(style.confine && (has_bounds || style.geo)) {
            return self;
        }
        let scale = self.scale_at_zoom_one(style, size);
        let on_plane = |rotation| style.half_extent(size, rotation).map(|half| half / scale);
        let mut bounds = self.plane_bounds(style);
        if style.bounds.is_none() && self.fitted.is_some() {
            // Fitted bounds end at the markers' centres, so the view is confined to all that zoom 1 shows instead.
            bounds = Bounds::around(bounds.centre(), on_plane(0.0));
        }
        let (half, room) = (on_plane(self.rotation), bounds.size().map(|side| side / 2.0));
        let covering = (half[0] / room[0]).max(half[1] / room[1]);
        if covering > self.zoom * (1.0 + 1e-12) {
            self.zoom = covering.min(most);
        }
        let projection = style.projection();
        let kept = |axis: usize, place: f64| {
            let (centre, slack) = (bounds.centre()[axis], (room[axis] - half[axis] / self.zoom).max(0.0));
            ((place - centre).abs() > slack).then(|| centre + slack.copysign(place - centre))
        };
        self.x = self.x.map(|x| kept(0, x).unwrap_or(x));
        self.y = self.y.map(|y| kept(1, projection.plane_y(y)).map_or(y, |down| projection.world_y(down)));
        self
    }
}
