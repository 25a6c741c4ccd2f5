//! Moves a map's view: by calls, flights and gestures, or with a marker or another map that it follows.

use super::camera::Camera;
use super::flight::Flight;
use super::geometry::{length, wrapped};
use super::projection::Projection;
use super::viewpoint::{BaseView, Following, View, Viewpoint};
use super::widget::Minimap;

/// Without a `min_zoom`, a gesture zooms out no further than this.
const LEAST_GESTURE_ZOOM: f64 = 0.5;
/// In pixels a millisecond.
const FASTEST_FLING: f64 = 4.0;
/// The milliseconds that a fling of a pixel a millisecond lasts.
const FLING_DURATION: f64 = 700.0;

/// The view. Points are logical pixels from the top left corner of the map's box.
impl Minimap {
    /// What the map looks at now.
    pub fn view(&self) -> View {
        let view = self.viewpoint().view(&self.style);
        View { x: self.longitude(view.x), ..view }
    }

    /// Looks there at once, and stops following. A part that isn't finite stays as it was.
    pub fn set_view(&mut self, view: View) {
        self.fly_to(view, 0.0, self.now);
    }

    /// As [`set_view`](Self::set_view), over `duration` milliseconds, zooming out on a long way. Any other change of
    /// the view ends the flight where it has got to.
    pub fn fly_to(&mut self, view: View, duration: f64, now: f64) {
        self.advance_view(now);
        let mut start = self.viewpoint();
        start.across_meridian &= view.x.abs() >= 90.0 || view.x.is_nan();
        let x = start.projection(&self.style).across(view.x);
        self.travel(start.with(View { x, ..view }), duration, x.is_finite() || view.y.is_finite());
    }

    /// Lets a drag that ended at this velocity, in pixels a millisecond, glide to a stop.
    pub fn fling(&mut self, across: f64, down: f64, now: f64) {
        self.advance_view(now);
        let speed = length([across, down]);
        if speed > 0.0 && speed.is_finite() && !self.style.reduced_motion {
            let duration = FLING_DURATION * speed.min(FASTEST_FLING).sqrt();
            let step = -(FASTEST_FLING / speed).min(1.0) * duration / 3.0;
            let [x, down] = self.camera().place([across * step, down * step]);
            let y = self.style.projection().world_y(down);
            self.travel(Viewpoint { x: Some(x), y: Some(y), ..self.viewpoint() }, duration, true);
            self.flight = self.flight.map(Flight::flung);
        }
    }

    /// Ends a flight or a fling where it has got to.
    pub fn stop_flight(&mut self) {
        self.flight = None;
    }

    /// Goes back to the bounds, and stops following.
    pub fn reset_view(&mut self) {
        self.set_viewpoint(Viewpoint { fitted: self.viewpoint.fitted, ..Viewpoint::default() });
    }

    /// Where it looks, within its limits, with a followed marker's present place and heading written in.
    pub fn viewpoint(&self) -> Viewpoint {
        let (mut viewpoint, style, store) = (self.viewpoint, &self.style, &self.markers.store);
        if self.base_view.is_some() {
            let Camera { centre: [x, down], scale, rotation, .. } = self.camera();
            let zoom = scale / viewpoint.scale_at_zoom_one(style, self.size);
            return viewpoint.with(View { x, y: style.projection().world_y(down), zoom, rotation });
        }
        if let Some(Following { id, rotate }) = self.following
            && let Some(slot) = store.find_by_id_or_index(id)
        {
            let projection = viewpoint.projection(style);
            let ([x, down], heading) = store.drawn_at(slot, projection, self.now);
            if (x + down).is_finite() {
                let is_resting = store.glide.offset(slot, self.now)[1] == 0.0;
                viewpoint.x = Some(x);
                viewpoint.y = Some(if is_resting { store.y.get(slot) } else { projection.world_y(down) });
            }
            if rotate && heading.is_finite() {
                viewpoint.rotation = wrapped(360.0 - heading);
            }
        }
        viewpoint.limited(style, self.size)
    }

    /// Where it will look once any flight has landed.
    pub fn destination(&self) -> Viewpoint {
        self.flight.map_or_else(|| self.viewpoint(), |flight| flight.goal)
    }

    /// Restores what [`viewpoint`](Self::viewpoint) gave, and stops following.
    pub fn set_viewpoint(&mut self, viewpoint: Viewpoint) {
        let Viewpoint { x, y, zoom, rotation, fitted, across_meridian } = viewpoint;
        let view = View { x: x.unwrap_or(f64::NAN), y: y.unwrap_or(f64::NAN), zoom, rotation };
        self.viewpoint = Viewpoint { fitted, across_meridian, ..Viewpoint::default() }.with(view);
        (self.following, self.flight) = (None, None);
    }

    /// Keeps a marker at the centre and, with `rotate`, its heading at the top. `None` lets go.
    /// Where no marker has an id, `id` is an index.
    pub fn follow(&mut self, id: Option<u64>, rotate: bool) {
        self.hold_followed_view();
        if id.is_some() && id != self.following.map(|following| following.id) {
            self.stop_flight();
        }
        self.following = id.map(|id| Following { id, rotate });
    }

    /// Keeps the view of a map that lies under this one, whatever this one's own bounds, limits and calls say.
    /// `None` lets go, and leaves the view where it is.
    pub fn set_base_view(&mut self, view: Option<BaseView>) {
        if view.is_none() && self.base_view.is_some() {
            self.set_viewpoint(self.viewpoint());
        }
        self.base_view = view.filter(|&BaseView { place: [x, y], point: [left, top], scale, rotation }| {
            scale > 0.0 && (x + y + left + top + scale + rotation).is_finite()
        });
    }

    /// Drags the map by so many pixels, and stops following.
    pub fn pan(&mut self, across: f64, down: f64) {
        self.apply_gesture([0.0; 2], [across, down], 1.0, 0.0);
    }

    /// Enlarges the map by `factor` about a point, as a mouse wheel does.
    pub fn zoom_at(&mut self, x: f64, y: f64, factor: f64) {
        if factor != 1.0 {
            self.apply_gesture([x, y], [x, y], factor, 0.0);
        }
    }

    /// One step of a drag or a pinch: what is at `from` goes to `to`, while the map grows by `factor` and turns by
    /// `degrees`. Without a `min_zoom`, it zooms out no further than 0.5. A followed marker stays at the centre unless
    /// the step is a plain drag.
    pub fn apply_gesture(&mut self, from: [f64; 2], to: [f64; 2], factor: f64, degrees: f64) {
        let (view, before, style) = (self.viewpoint(), self.camera(), &self.style);
        let least = style.min_zoom.map_or(view.zoom.min(LEAST_GESTURE_ZOOM), |_| 0.0);
        let zoom = if view.zoom * factor < least { least } else { view.zoom * factor };
        let rotation = if degrees == 0.0 { view.rotation } else { wrapped(view.rotation + degrees) };
        // The zoom is limited first, so that one that is refused doesn't shift the map.
        let mut goal = view.with(View { x: f64::NAN, y: f64::NAN, zoom, rotation }).limited(style, self.size);
        let keeps_centre = self.following.is_some() && (factor != 1.0 || degrees != 0.0);
        if !keeps_centre && (from, goal.zoom, goal.rotation) != (to, view.zoom, view.rotation) {
            let about_held = Camera::new(
                before.place(self.centred(from)),
                before.scale * goal.zoom / view.zoom,
                goal.rotation,
            );
            let [x, down] = about_held.place(self.centred(to).map(|along| -along));
            goal = goal.with(View { x, y: style.projection().world_y(down), zoom: f64::NAN, rotation });
        }
        self.travel(goal, 0.0, !keeps_centre);
    }

    /// From the world to logical pixels from the top left corner of the map's box.
    pub fn project(&self, x: f64, y: f64) -> [f64; 2] {
        let (camera, projection) = self.sight();
        let [x, y] = camera.point(projection.place([x, y]));
        [x + self.size[0] / 2.0, y + self.size[1] / 2.0]
    }

    /// The reverse of [`project`](Self::project).
    pub fn unproject(&self, x: f64, y: f64) -> [f64; 2] {
        let [x, down] = self.camera().place(self.centred([x, y]));
        [self.longitude(x), self.style.projection().world_y(down)]
    }

    /// The world's x for the plane's. It runs on past 180 unless the map is centred across that meridian.
    pub(super) fn longitude(&self, x: f64) -> f64 {
        let wraps = self.base_view.is_none() && self.viewpoint.projection(&self.style).meridian != 0.0;
        if wraps && x.abs() > 180.0 { wrapped(x + 180.0) - 180.0 } else { x }
    }

    pub(super) fn camera(&self) -> Camera {
        let Some(BaseView { place, point, scale, rotation }) = self.base_view else {
            return self.viewpoint().camera(&self.style, self.size);
        };
        let about_place = Camera::new(self.style.projection().place(place), scale, rotation);
        Camera { centre: about_place.place(self.centred(point).map(|along| -along)), ..about_place }
    }

    /// The camera, and the projection that suits it.
    pub(super) fn sight(&self) -> (Camera, Projection) {
        let camera = self.camera();
        (camera, self.viewpoint.seen_projection(&self.style, self.size, &camera, self.base_view.is_some()))
    }

    pub(super) fn centred(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [x - self.size[0] / 2.0, y - self.size[1] / 2.0]
    }

    /// So that the view stays where a followed marker has it, should that marker go.
    pub(super) fn hold_followed_view(&mut self) {
        if self.following.is_some() {
            self.viewpoint = self.viewpoint();
        }
    }

    pub(super) fn advance_view(&mut self, now: f64) {
        self.now = now;
        if let Some(flight) = self.flight {
            let now = if self.style.reduced_motion { f64::INFINITY } else { now };
            self.viewpoint = flight.at(now, self.style.projection());
            self.flight.take_if(|flight| flight.is_over(now));
        }
        let [least, most] = self.style.zoom_limits();
        self.viewpoint.zoom = self.viewpoint.zoom.max(least).min(most);
    }

    /// Every move of the view ends here. With `lets_go`, it stops following.
    pub(super) fn travel(&mut self, goal: Viewpoint, duration: f64, lets_go: bool) {
        let (style, before) = (&self.style, self.camera());
        let goal = goal.limited(style, self.size);
        (self.viewpoint, self.flight) = (goal, None);
        self.following.take_if(|_| lets_go);
        if duration > 0.0 && duration.is_finite() && !style.reduced_motion {
            // A fit may have changed what zoom 1 is.
            let scale = goal.scale_at_zoom_one(style, self.size);
            let [mut from, to] = [before, goal.camera(style, self.size)].map(|camera| {
                let [x, y] = camera.centre;
                View { x, y, zoom: camera.scale / scale, rotation: camera.rotation }
            });
            // It crosses the 180th meridian if the first view would look the same from the other side.
            let other = Camera { centre: [from.x + 360.0_f64.copysign(to.x - from.x), from.y], ..before };
            let meridian = goal.seen_projection(style, self.size, &other, false).meridian;
            if meridian != 0.0 && (to.x - other.centre[0]).abs() < 90.0 {
                from.x = other.centre[0];
            }
            let span = self.size[0].max(self.size[1]) / scale;
            self.flight = Some(Flight::new(from, to, goal, span, self.now, duration));
            self.advance_view(self.now);
        }
    }
}
