//! How far a map's view may zoom and pan.

use super::camera::Camera;
use super::viewpoint::{Viewpoint, ZOOM_RANGE};
use super::zoom::scale_at_level;
use crate::model::minimap::generated::{MinimapShape, MinimapStyle};
use crate::model::minimap::geometry::{Bounds, cos_sin};

impl MinimapStyle {
    /// The least and the greatest zoom. If no zoom could meet both limits, they are ignored.
    pub(crate) fn zoom_limits(&self) -> [f64; 2] {
        let least = self.min_zoom.unwrap_or(0.0).max(ZOOM_RANGE[0]);
        let most = self.max_zoom.unwrap_or(f64::MAX).min(ZOOM_RANGE[1]);
        if least <= most { [least, most] } else { ZOOM_RANGE }
    }

    /// The box of the ground that holds all that a map of this size shows.
    pub(crate) fn ground_shown(&self, [width, height]: [f64; 2], camera: &Camera) -> Bounds {
        if self.shape == MinimapShape::Rect {
            return camera.ground_under(Bounds::around([0.0; 2], [width / 2.0, height / 2.0]));
        }
        let radius = width.min(height) / 2.0;
        if !camera.is_tilted() {
            return Bounds::around([0.0; 2], [radius; 2]);
        }
        // A polygon of 36 sides holds the circle.
        let corner = |index: usize| cos_sin(index as f64 * 10.0).map(|part| part * radius * 1.004);
        let on_ground = Camera { centre: [0.0; 2], scale: 1.0, ..*camera };
        Bounds::holding(&on_ground.unproject_polygon(&std::array::from_fn::<_, 36, _>(corner)))
    }
}

impl Viewpoint {
    /// Returns the nearest viewpoint that the style allows. If `max_zoom` keeps the bounds from filling the map, the
    /// bounds are centred.
    pub(crate) fn limited(mut self, style: &MinimapStyle, size: [f64; 2]) -> Self {
        if let Some(level) = self.zoom_level.filter(|_| style.geo) {
            self.zoom = scale_at_level(level) / self.scale_at_zoom_one(style, size);
        }
        let [least, most] = style.zoom_limits();
        self.zoom = self.zoom.max(least).min(most);
        let has_bounds = style.bounds.is_some() || self.fitted.is_some() || style.background.is_some();
        if !(style.confine && (has_bounds || style.geo)) {
            return self;
        }
        let scale = self.scale_at_zoom_one(style, size);
        // Half the sides of what a viewpoint shows at zoom 1, and how far a tilt moves its middle from the view's centre.
        let shown = |viewpoint: Self| {
            let ground = style.ground_shown(size, &viewpoint.camera(style, size));
            (ground.size().map(|side| side / 2.0 / scale), ground.centre().map(|along| along / scale))
        };
        let mut bounds = self.plane_bounds(style);
        if style.bounds.is_none() && self.fitted.is_some() {
            // Fitted bounds end at the markers' centres, so the view is confined to all that zoom 1 shows instead.
            let ((half, [right, down]), [x, y]) =
                (shown(Self { rotation: 0.0, pitch: None, ..self }), bounds.centre());
            bounds = Bounds::around([x + right, y + down], half);
        }
        let ((half, middle), room) = (shown(self), bounds.size().map(|side| side / 2.0));
        let covering = (half[0] / room[0]).max(half[1] / room[1]);
        if covering > self.zoom * (1.0 + 1e-12) {
            self.zoom = covering.min(most);
        }
        let projection = style.projection();
        let kept = |axis: usize, place: f64| {
            let centre = bounds.centre()[axis] - middle[axis] / self.zoom;
            let slack = (room[axis] - half[axis] / self.zoom).max(0.0);
            ((place - centre).abs() > slack + room[axis] * 1e-15)
                .then(|| centre + slack.copysign(place - centre))
        };
        // Under a tilt, even the default centre may show too much on the far side.
        let home = Some(self.view(style)).filter(|view| view.pitch != 0.0);
        let (x, y) = (self.x.or(home.map(|view| view.x)), self.y.or(home.map(|view| view.y)));
        self.x = x.and_then(|x| kept(0, x)).or(self.x);
        self.y =
            y.and_then(|y| kept(1, projection.plane_y(y))).map(|down| projection.world_y(down)).or(self.y);
        self
    }
}
