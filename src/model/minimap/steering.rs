//! Where a minimap looks: its bounds, its view and the marker that it follows.

use super::camera::{Bounds, Camera, View, length, wrapped};
use super::plane::Plane;
use super::{Minimap, MinimapShape};

/// Fitted bounds leave this much room, so that the outermost markers aren't cut in half.
const FIT_MARGIN: f64 = 1.08;
const ZOOM_RANGE: [f64; 2] = [1e-9, 1e12];

/// The extent of some markers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub bounds: Bounds,
    /// The circle that holds them, as a share of the one through the corners.
    pub roundness: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steering {
    /// In the world. Without one, the centre of the bounds.
    pub centre: [Option<f64>; 2],
    pub zoom: f64,
    pub rotation: f64,
    pub fit: Option<Fit>,
    pub following: Option<Following>,
}

impl Default for Steering {
    fn default() -> Self {
        Self { centre: [None; 2], zoom: 1.0, rotation: 0.0, fit: None, following: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Following {
    pub id: u64,
    /// The index to follow where markers have no ids.
    pub index: usize,
    pub rotate: bool,
}

impl Minimap {
    /// What the map looks at now.
    pub fn view(&self) -> View {
        let Steering { centre: [x, y], zoom, rotation, .. } = self.steered();
        let middle = self.flat_bounds().centre();
        View {
            x: x.unwrap_or(middle[0]),
            y: y.unwrap_or_else(|| self.plane().world_y(middle[1])),
            zoom,
            rotation,
        }
    }

    /// Looks there at once, and stops following. A part that isn't finite stays as it was.
    pub fn set_view(&mut self, view: View) {
        self.steering = self.steered();
        let steering = &mut self.steering;
        for (held, given) in steering.centre.iter_mut().zip([view.x, view.y]) {
            if given.is_finite() {
                (*held, steering.following) = (Some(given), None);
            }
        }
        if view.zoom.is_finite() {
            steering.zoom = view.zoom.clamp(ZOOM_RANGE[0], ZOOM_RANGE[1]);
        }
        if view.rotation.is_finite() {
            steering.rotation = view.rotation;
        }
    }

    /// Keeps a marker at the centre and, with `rotate`, its heading at the top. `None` lets go.
    /// Where no marker has an id, `id` is an index.
    pub fn follow(&mut self, id: Option<u64>, rotate: bool) {
        self.set_following(id.map(|id| Following { id, index: id.try_into().unwrap_or(usize::MAX), rotate }));
    }

    pub(crate) fn set_following(&mut self, following: Option<Following>) {
        self.steering = Steering { following, ..self.steered() };
    }

    /// Brings every marker into view: by fitting the bounds again or, where they are given, by moving the view.
    pub fn fit(&mut self) {
        let Some(fit) = self.measure() else { return };
        let rotation = self.steered().rotation;
        self.steering = Steering { fit: Some(fit), rotation, ..Steering::default() };
        if self.style.bounds.is_some() {
            let [x, y] = self.plane().flatten(fit.bounds).centre();
            let zoom = self.scale_to_show(fit) / self.scale_at_zoom_one();
            self.set_view(View { x, y: self.plane().world_y(y), zoom, rotation });
        }
    }

    /// From the world to logical pixels from the top left corner of the map's box.
    pub fn project(&self, x: f64, y: f64) -> [f64; 2] {
        let [x, y] = self.camera().point([x, self.plane().down(y)]);
        [x + self.size[0] / 2.0, y + self.size[1] / 2.0]
    }

    /// The reverse of [`project`](Self::project).
    pub fn unproject(&self, x: f64, y: f64) -> [f64; 2] {
        let [x, y] = self.camera().place(self.centred([x, y]));
        [x, self.plane().world_y(y)]
    }

    /// One step of a gesture: what is at `from` goes to `to`, while the map grows by `factor` and turns by `degrees`.
    /// A followed marker stays at the centre unless the step is a plain drag.
    #[cfg(any(test, feature = "web"))]
    pub(crate) fn drag(&mut self, from: [f64; 2], to: [f64; 2], factor: f64, degrees: f64) {
        let (view, before) = (self.view(), self.camera());
        let zoom = (view.zoom * factor).clamp(view.zoom.min(0.5), ZOOM_RANGE[1]);
        let rotation = if degrees == 0.0 { view.rotation } else { wrapped(view.rotation + degrees) };
        let [x, y] = if self.steering.following.is_some() && (factor != 1.0 || degrees != 0.0) {
            [f64::NAN; 2]
        } else {
            let about_held =
                Camera::new(before.place(self.centred(from)), before.scale * zoom / view.zoom, rotation);
            about_held.place(self.centred(to).map(|along| -along))
        };
        self.set_view(View { x, y: self.plane().world_y(y), zoom, rotation });
    }

    pub(crate) fn plane(&self) -> Plane {
        Plane { geo: self.style.geo, y_up: self.style.y_up }
    }

    pub(crate) fn camera(&self) -> Camera {
        let view = self.view();
        Camera::new([view.x, self.plane().down(view.y)], self.scale_at_zoom_one() * view.zoom, view.rotation)
    }

    pub(crate) fn flat_bounds(&self) -> Bounds {
        let fallback = match &self.style.background {
            _ if self.style.geo => Bounds::new(-180.0, -90.0, 180.0, 90.0),
            Some(image) => Bounds::new(0.0, 0.0, image.width().into(), image.height().into()),
            None => Bounds::new(0.0, 0.0, 1.0, 1.0),
        };
        self.plane()
            .flatten(self.style.bounds.or(self.steering.fit.map(|fit| fit.bounds)).unwrap_or(fallback))
    }

    pub(super) fn centred(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [x - self.size[0] / 2.0, y - self.size[1] / 2.0]
    }

    /// The steering with the followed marker's present place and heading written in.
    pub(crate) fn steered(&self) -> Steering {
        let mut steering = self.steering;
        let Some(Following { id, index, rotate }) = steering.following else { return steering };
        let ids = &self.store.ids;
        let slot = if ids.column.varies() {
            ids.find(id)
        } else {
            Some(index).filter(|&index| index < self.store.slots())
        };
        let Some(slot) = slot else { return steering };
        let ([x, down], heading) = self.drawn_at(slot);
        if (x + down).is_finite() {
            let resting = self.store.glide.offset(slot, self.now)[1] == 0.0;
            steering.centre =
                [Some(x), Some(if resting { self.store.y.get(slot) } else { self.plane().world_y(down) })];
        }
        if rotate && heading.is_finite() {
            steering.rotation = wrapped(360.0 - heading);
        }
        steering
    }

    pub(super) fn measure(&self) -> Option<Fit> {
        let places = (0..self.store.slots()).map(|slot| (self.store.x.get(slot), self.store.y.get(slot)));
        let places = places.filter(|(x, y)| x.is_finite() && y.is_finite());
        let mut bounds = Bounds::new(f64::MAX, f64::MAX, f64::MIN, f64::MIN);
        for (x, y) in places.clone() {
            if !bounds.contains([x, y]) {
                bounds = Bounds::new(
                    bounds.min[0].min(x),
                    bounds.min[1].min(y),
                    bounds.max[0].max(x),
                    bounds.max[1].max(y),
                );
            }
        }
        if bounds.min[0] > bounds.max[0] {
            return None;
        }
        if bounds.min == bounds.max {
            let half = if self.style.geo { 0.01 } else { (length(bounds.min) * 1e-9).max(1.0) };
            return Some(Fit { bounds: Bounds::around(bounds.min, [half; 2]), roundness: 1.0 });
        }
        let mut roundness = 1.0;
        if self.style.shape == MinimapShape::Circle {
            let flat = self.plane().flatten(bounds);
            let [across, down] = flat.centre();
            let radius =
                places.map(|(x, y)| length([x - across, self.plane().down(y) - down])).fold(0.0, f64::max);
            roundness = 2.0 * radius / length(flat.size());
        }
        Some(Fit { bounds, roundness })
    }

    fn scale_at_zoom_one(&self) -> f64 {
        let scale = match (self.style.bounds, self.steering.fit) {
            (None, Some(fit)) => self.scale_to_show(fit),
            _ => self.scale_to_hold(self.flat_bounds()),
        };
        if scale.is_normal() { scale } else { 1.0 }
    }

    fn scale_to_hold(&self, flat: Bounds) -> f64 {
        (self.size[0] / flat.size()[0]).min(self.size[1] / flat.size()[1])
    }

    fn scale_to_show(&self, fit: Fit) -> f64 {
        let flat = self.plane().flatten(fit.bounds);
        let scale = match self.style.shape {
            MinimapShape::Rect => self.scale_to_hold(flat),
            MinimapShape::Circle => self.size[0].min(self.size[1]) / (length(flat.size()) * fit.roundness),
        };
        scale / FIT_MARGIN
    }
}
