//! Moves a map's view: by calls, flights and gestures, or with a marker or another map that it follows.

use super::camera::{Camera, HORIZON, Tilt};
use super::flight::Flight;
use super::projection::Projection;
use super::viewpoint::{BaseView, View, Viewpoint};
use super::zoom::level_at_scale;
use crate::model::minimap::generated::MinimapStyle;
use crate::model::minimap::geometry::{Bounds, length, wrap_degrees};
use crate::model::minimap::layers::markers::store::Store;

/// In pixels a millisecond.
const FASTEST_FLING: f64 = 4.0;
/// The milliseconds that a fling of a pixel a millisecond lasts.
const FLING_DURATION: f64 = 700.0;

#[derive(Clone, Copy)]
struct Following {
    id: u64,
    rotate: bool,
    /// The parts of the view that the marker decides, as of the last update. The other parts are NaN.
    view: View,
}

/// Points are logical pixels from the top left corner of the map's box. `Minimap` documents the calls that it passes on.
pub struct Navigator {
    /// The size of the map's box, in logical pixels.
    pub size: [f64; 2],
    /// The time of the last update, which queries answer for.
    pub now: f64,
    /// The viewpoint as it was set, before limits and following apply.
    pub requested: Viewpoint,
    pub flight: Option<Flight>,
    following: Option<Following>,
    base_view: Option<BaseView>,
}

impl Default for Navigator {
    fn default() -> Self {
        let requested = Viewpoint::default();
        Self { size: [256.0; 2], now: 0.0, requested, flight: None, following: None, base_view: None }
    }
}

impl Navigator {
    /// Moves on to `now`, which carries a flight forward.
    pub fn advance(&mut self, style: &MinimapStyle, now: f64) {
        self.now = now;
        if let Some(flight) = self.flight {
            let now = if style.reduced_motion { f64::INFINITY } else { now };
            self.requested = flight.at(now, style.projection());
            self.flight.take_if(|flight| flight.is_over(now));
        }
        let [least, most] = style.zoom_limits();
        self.requested.zoom = self.requested.zoom.max(least).min(most);
    }

    /// Reads where the followed marker is now.
    pub fn track(&mut self, style: &MinimapStyle, store: &Store) {
        let Some(following) = self.following else { return };
        let mut view = View::UNCHANGED;
        if let Some(slot) = store.find_by_id_or_index(following.id) {
            let projection = self.requested.projection(style);
            let ([x, down], heading) = store.drawn_at(slot, projection, self.now);
            if (x + down).is_finite() {
                let is_resting = store.glide.offset(slot, self.now)[1] == 0.0;
                (view.x, view.y) = (x, if is_resting { store.y.get(slot) } else { projection.world_y(down) });
            }
            if following.rotate {
                view.rotation = wrap_degrees(360.0 - heading);
            }
        }
        // If the marker has lost its place or its heading, the view stays where the marker left it.
        let is_lost = |old: f64, new: f64| old.is_finite() && !new.is_finite();
        if is_lost(following.view.x, view.x) || is_lost(following.view.rotation, view.rotation) {
            self.requested = self.viewpoint(style);
        }
        self.following = Some(Following { view, ..following });
    }

    /// The id of the marker that is followed.
    pub fn followed(&self) -> Option<u64> {
        self.following.map(|following| following.id)
    }

    /// True if nothing has moved the view from the bounds, and nothing is steering it.
    pub fn is_at_home(&self, style: &MinimapStyle) -> bool {
        let is_steered = self.following.is_some() || self.flight.is_some() || self.base_view.is_some();
        let (fitted, pitch) =
            (self.requested.fitted, self.requested.pitch.filter(|&pitch| pitch == style.home_pitch()));
        !is_steered && self.requested == Viewpoint { fitted, pitch, ..Viewpoint::default() }
    }

    pub fn viewpoint(&self, style: &MinimapStyle) -> Viewpoint {
        if self.base_view.is_some() {
            let Camera { centre: [x, down], scale, rotation, pitch, .. } = self.camera(style);
            let zoom = scale / self.requested.scale_at_zoom_one(style, self.size);
            let view = View { x, y: style.projection().world_y(down), zoom, rotation, pitch };
            // A base map may tilt further than this map could.
            return Viewpoint { pitch: Some(pitch), ..self.requested.with(view) };
        }
        self.following
            .map_or(self.requested, |following| self.requested.with(following.view))
            .limited(style, self.size)
    }

    pub fn camera(&self, style: &MinimapStyle) -> Camera {
        let Some(BaseView { place, point, scale, rotation, pitch, .. }) = self.base_view else {
            return self.viewpoint(style).camera(style, self.size);
        };
        let camera = Camera::new(style.projection().to_plane(place), scale, rotation);
        let (tilt, focus) = (self.tilt(style), self.centred(point));
        if pitch == 0.0 {
            // The place may be far out of view, and the ground must be measured from somewhere near.
            return moved_to(camera.tilted(tilt), focus);
        }
        camera.tilted(Tilt { focus, ..tilt })
    }

    /// How the camera leans, if it looks at the middle of the map's box.
    pub fn tilt(&self, style: &MinimapStyle) -> Tilt {
        let own = Tilt::new(self.requested.pitch(style), self.size);
        self.base_view.map_or(own, |BaseView { pitch, roll, distance, .. }| Tilt {
            pitch,
            roll,
            distance: distance.unwrap_or(own.distance),
            ..own
        })
    }

    /// The projection that suits the present camera.
    pub fn projection(&self, style: &MinimapStyle, camera: &Camera) -> Projection {
        self.requested.seen_projection(style, self.size, camera, self.base_view.is_some())
    }

    /// The map's bounds, on the plane.
    pub fn bounds(&self, style: &MinimapStyle) -> Bounds {
        self.requested.plane_bounds(style)
    }

    /// The world's x for the plane's. It runs on past 180 unless the map is centred across that meridian.
    pub fn world_x(&self, style: &MinimapStyle, x: f64) -> f64 {
        let wraps = self.base_view.is_none() && self.requested.projection(style).meridian != 0.0;
        if wraps && x.abs() > 180.0 { wrap_degrees(x + 180.0) - 180.0 } else { x }
    }

    /// Measures a point from the centre of the map's box, as the camera does.
    pub fn centred(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [x - self.size[0] / 2.0, y - self.size[1] / 2.0]
    }

    pub fn fly_to(&mut self, style: &MinimapStyle, view: View, level: Option<f64>, duration: f64) {
        let mut start = self.viewpoint(style);
        start.across_meridian &= view.x.abs() >= 90.0 || view.x.is_nan();
        let x = start.projection(style).plane_x(view.x);
        let mut goal = start.with(View { x, ..view });
        goal.zoom_level = level.filter(|level| level.is_finite()).or(goal.zoom_level);
        self.travel(style, goal, duration, x.is_finite() || view.y.is_finite());
    }

    pub fn fling(&mut self, style: &MinimapStyle, velocity: [f64; 2]) {
        let speed = length(velocity);
        if speed > 0.0 && speed.is_finite() && !style.reduced_motion {
            let duration = FLING_DURATION * speed.min(FASTEST_FLING).sqrt();
            let (step, camera) = (-(FASTEST_FLING / speed).min(1.0) * duration / 3.0, self.camera(style));
            // The view glides evenly over the ground, so the perspective's division is left out.
            let [x, y, _] = camera.inverse.times(velocity.map(|along| along * step), 0.0);
            let [x, down] = camera.plane([x, y]);
            let y = style.projection().world_y(down);
            self.travel(style, Viewpoint { x: Some(x), y: Some(y), ..self.viewpoint(style) }, duration, true);
            self.flight = self.flight.map(Flight::flung);
        }
    }

    pub fn set_viewpoint(&mut self, viewpoint: Viewpoint) {
        let Viewpoint { x, y, zoom, zoom_level, rotation, pitch, fitted, across_meridian } = viewpoint;
        let [x, y, pitch] = [x, y, pitch].map(|part| part.unwrap_or(f64::NAN));
        let view = View { x, y, zoom, rotation, pitch };
        self.requested = Viewpoint { fitted, across_meridian, ..Viewpoint::default() }.with(view);
        self.requested.zoom_level = zoom_level.filter(|level| level.is_finite());
        (self.following, self.flight) = (None, None);
    }

    pub fn follow(&mut self, style: &MinimapStyle, id: Option<u64>, rotate: bool) {
        if self.following.is_some() {
            self.requested = self.viewpoint(style);
        }
        if id.is_some() && id != self.followed() {
            self.flight = None;
        }
        self.following = id.map(|id| Following { id, rotate, view: View::UNCHANGED });
    }

    pub fn set_base_view(&mut self, style: &MinimapStyle, view: Option<BaseView>) {
        if view.is_none() && self.base_view.is_some() {
            self.set_viewpoint(self.viewpoint(style));
        }
        self.base_view = view.filter(|view| {
            let BaseView { place: [x, y], point: [left, top], scale, rotation, pitch, roll, distance } =
                *view;
            let has_lens = distance.is_none_or(|distance| distance > 0.0 && distance.is_finite());
            scale > 0.0 && has_lens && (x + y + left + top + scale + rotation + pitch + roll).is_finite()
        });
    }

    pub fn apply_gesture(
        &mut self,
        style: &MinimapStyle,
        from: [f64; 2],
        to: [f64; 2],
        factor: f64,
        degrees: f64,
    ) {
        let (view, before) = (self.viewpoint(style), self.camera(style));
        let least = self.least_gesture_zoom(style, &view);
        let zoom = if view.zoom * factor < least { least } else { view.zoom * factor };
        let rotation = if degrees == 0.0 { view.rotation } else { wrap_degrees(view.rotation + degrees) };
        // The zoom is limited first, so that a zoom that is refused doesn't shift the map.
        let mut goal = view.with(View { zoom, rotation, ..View::UNCHANGED }).limited(style, self.size);
        let keeps_centre = self.following.is_some() && (factor != 1.0 || degrees != 0.0);
        if !keeps_centre && (from, goal.zoom, goal.rotation) != (to, view.zoom, view.rotation) {
            // A drag may leave the map, and go on up to where the sky would be.
            let [from, to] = [from, to].map(|point| before.nearer_than(HORIZON, self.centred(point)));
            let after = Camera { centre: before.unproject(from), ..goal.camera(style, self.size) };
            let [x, down] = moved_to(after, to).centre;
            goal = goal.with(View { x, y: style.projection().world_y(down), ..View::UNCHANGED });
        }
        goal.zoom_level = view.zoom_level.map(|_| level_at_scale(before.scale * goal.zoom / view.zoom));
        self.travel(style, goal, 0.0, !keeps_centre);
    }

    pub fn tilt_by(&mut self, style: &MinimapStyle, degrees: f64) {
        if style.max_pitch > 0.0 && degrees.is_finite() {
            let view = self.viewpoint(style);
            // A call may have tilted the map past `max_pitch`, and the first gesture mustn't make it jump.
            let pitch = (view.pitch(style) + degrees).min(style.max_pitch.max(view.pitch(style)));
            self.travel(style, view.with(View { pitch, ..View::UNCHANGED }), 0.0, false);
        }
    }

    /// Goes to `goal` over `duration` milliseconds. Every move of the view ends here.
    pub fn travel(&mut self, style: &MinimapStyle, goal: Viewpoint, duration: f64, stops_following: bool) {
        let (before, goal) = (self.camera(style), goal.limited(style, self.size));
        (self.requested, self.flight) = (goal, None);
        self.following.take_if(|_| stops_following);
        if duration > 0.0 && duration.is_finite() && !style.reduced_motion {
            // A fit may have changed what zoom 1 is.
            let scale = goal.scale_at_zoom_one(style, self.size);
            // The limits may have kept the goal from the level that was asked for.
            let zoom_level = goal.zoom_level.map(|_| level_at_scale(scale * goal.zoom));
            let goal = Viewpoint { zoom_level, ..goal };
            let [mut from, to] = [before, goal.camera(style, self.size)].map(|camera| {
                let [x, y] = camera.centre;
                View { x, y, zoom: camera.scale / scale, rotation: camera.rotation, pitch: camera.pitch }
            });
            // The flight crosses the 180th meridian if the first view would look the same from the other side.
            let other = Camera { centre: [from.x + 360.0_f64.copysign(to.x - from.x), from.y], ..before };
            let meridian = goal.seen_projection(style, self.size, &other, false).meridian;
            if meridian != 0.0 && (to.x - other.centre[0]).abs() < 90.0 {
                from.x = other.centre[0];
            }
            let span = self.size[0].max(self.size[1]) / scale;
            self.flight = Some(Flight::new(from, to, goal, span, self.now, duration));
            self.advance(style, self.now);
        }
    }
}

/// Moves the camera so that the place at its centre shows at `point` instead.
fn moved_to(camera: Camera, point: [f64; 2]) -> Camera {
    let [x, y] = camera.inverse.apply(point);
    Camera { centre: camera.plane([-x, -y]), ..camera }
}
