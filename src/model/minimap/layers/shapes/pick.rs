//! Which shape is seen at a point.

use super::crossings::cross;
use super::globe;
use super::part::{Kind, Part};
use super::shape::PickedShape;
use super::simplify::squared_distance;
use super::store::Shapes;
use crate::model::minimap::geometry::{Bounds, cos_sin, length, rotated};
use crate::model::minimap::layer_styles::LayerStyles;
use crate::model::minimap::view::{Camera, Viewport};

/// However thin a stroke is, it is found from this many logical pixels away.
const LEAST_REACH: f64 = 1.0;
/// A circle is measured along this many chords each way from its nearest place.
const CHORDS: i32 = 16;

/// In the order of drawing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hit {
    Image,
    Fill,
    Stroke,
}

/// Where a pick looks. Fills are tested on the plane and strokes on the screen, as they are drawn.
struct Probe<'a> {
    camera: &'a Camera,
    point: [f64; 2],
    place: [f64; 2],
    /// The box of the plane that a stroke must pass through to reach the point.
    near: Bounds,
}

impl Probe<'_> {
    /// The square of the distance on the screen to a line between two places.
    fn squared_distance(&self, ends: [[f64; 2]; 2]) -> f64 {
        self.camera
            .project_line(ends)
            .map_or(f64::MAX, |[start, end]| squared_distance(self.point, start, end))
    }
}

impl Shapes {
    /// Returns the top shape at a point from the map's centre. The point may miss a stroke by `tolerance` pixels.
    pub fn pick(
        &mut self,
        viewport: &Viewport,
        styles: &LayerStyles,
        point: [f64; 2],
        tolerance: f64,
    ) -> Option<PickedShape> {
        self.group();
        let [x, y] = viewport.camera.unproject(point);
        if viewport.camera.is_sky(point) || viewport.is_fogged([x, y]) || !viewport.outline.contains(point) {
            return None;
        }
        let is_pickable = |layer| styles.opacity(layer) > 0.0 && styles.get(layer).pickable;
        let reach = |width: f32| (f64::from(width) / 2.0).max(LEAST_REACH) + tolerance;
        let (shifts, [west, east]) = globe::copies(viewport.projection);
        let mut top = None;
        for shift in shifts.into_iter().filter(|_| (west..=east).contains(&x)) {
            let place = [x - shift, y];
            let camera = Camera {
                centre: [viewport.camera.centre[0] - shift, viewport.camera.centre[1]],
                ..viewport.camera
            };
            for batch in self.batches.iter().filter(|batch| is_pickable(batch.layer)) {
                let near = camera.plane_under(Bounds::around(point, [reach(batch.widest); 2]));
                if !batch.bounds.meets(near) {
                    continue;
                }
                for (&index, entry) in batch.members.iter().zip(self.members(batch)) {
                    let shape = &entry.shape;
                    for part in entry.parts.iter().filter(|part| part.bounds.meets(near)) {
                        let hit = part.hit(
                            &Probe { camera: &camera, point, place, near },
                            (shape.width > 0.0).then(|| reach(shape.width)),
                            shape.fill.is_some(),
                        );
                        top = top.max(hit.map(|hit| (batch.layer, hit, index)));
                    }
                }
            }
        }
        top.map(|(.., index)| PickedShape {
            index: index as usize,
            id: self.entries[index as usize].shape.id,
        })
    }
}

impl Part {
    /// `reach` is the stroke's in logical pixels, if there is one.
    fn hit(&self, probe: &Probe<'_>, reach: Option<f64>, is_filled: bool) -> Option<Hit> {
        let place = probe.place;
        if self.is_wrapped && place[0].abs() > 180.0 {
            return None;
        }
        let (mut nearest, mut is_inside) = (f64::MAX, false);
        if self.kind == Kind::Circle {
            let [x, y] = self.bounds.centre();
            let (radius, distance) = (self.bounds.size()[0] / 2.0, length([place[0] - x, place[1] - y]));
            let [across, down] = if distance > 0.0 {
                [(place[0] - x) / distance, (place[1] - y) / distance]
            } else {
                [1.0, 0.0]
            };
            // Under a tilt the nearest place on the screen may be any on the arc that is near, so chords stand in for that.
            let half_arc = (length(probe.near.size()) / radius).min(1.0) * 180.0;
            let corner = |index: i32| {
                let [across, down] =
                    rotated([across, down], cos_sin(half_arc * f64::from(index) / f64::from(CHORDS)));
                [x + across * radius, y + down * radius]
            };
            for index in -CHORDS..CHORDS {
                nearest = nearest.min(probe.squared_distance([corner(index), corner(index + 1)]));
            }
            is_inside = distance <= radius;
        } else {
            for from in
                self.rings.iter().flat_map(|ring| ring.points.start as usize..ring.points.end as usize - 1)
            {
                let (start, end) = (self.points[from], self.points[from + 1]);
                let span = Bounds { min: start, max: start }.union(Bounds { min: end, max: end });
                if span.meets(probe.near) && self.significance[from] >= 0.0 {
                    nearest = nearest.min(probe.squared_distance([start, end]));
                }
                let spans = (start[1] > place[1]) != (end[1] > place[1]);
                is_inside ^= spans && (cross(start, end, place) > 0.0) == (end[1] > start[1]);
            }
        }
        match self.kind {
            _ if reach.is_some_and(|reach| nearest <= reach * reach) => Some(Hit::Stroke),
            Kind::Image(_) if is_inside => Some(Hit::Image),
            Kind::Polygon | Kind::Circle if is_inside && is_filled => Some(Hit::Fill),
            _ => None,
        }
    }
}
