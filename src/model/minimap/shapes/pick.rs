//! Which shape is seen at a point.

use super::crossings::cross;
use super::part::{Kind, Part};
use super::simplify::squared_distance;
use super::store::Shapes;
use crate::model::minimap::camera::Viewing;
use crate::model::minimap::geometry::{Bounds, length};

/// However thin a stroke is, it is found from this many logical pixels away.
const LEAST_REACH: f64 = 1.0;

/// In the order of drawing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hit {
    Image,
    Fill,
    Stroke,
}

impl Shapes {
    /// The index of the top shape at a point from the map's centre. A stroke may be missed by `tolerance` pixels.
    pub fn pick(
        &self,
        viewing: &Viewing<'_>,
        point: [f64; 2],
        tolerance: f64,
        is_pickable: &dyn Fn(u8) -> bool,
    ) -> Option<usize> {
        let [x, y] = viewing.camera.place(point);
        let reach =
            |width: f32| ((f64::from(width) / 2.0).max(LEAST_REACH) + tolerance) / viewing.camera.scale;
        let (shifts, [west, east]) = viewing.copies();
        let mut top = None;
        for shift in shifts.into_iter().filter(|_| (west..=east).contains(&x)) {
            let place = [x - shift, y];
            let near = |bounds: Bounds, width| bounds.meets(Bounds::around(place, [reach(width); 2]));
            for batch in self
                .batches
                .iter()
                .filter(|batch| is_pickable(batch.layer) && near(batch.bounds, batch.widest))
            {
                for (&index, entry) in batch.members.iter().zip(self.members(batch)) {
                    let shape = &entry.shape;
                    for part in entry.parts.iter().filter(|part| near(part.bounds, shape.width)) {
                        let hit = part.hit(
                            place,
                            (shape.width > 0.0).then(|| reach(shape.width)),
                            shape.fill.is_some(),
                        );
                        top = top.max(hit.map(|hit| (batch.layer, hit, index)));
                    }
                }
            }
        }
        top.map(|(.., index)| index as usize)
    }
}

impl Part {
    /// `reach` is the stroke's, if there is one.
    fn hit(&self, place: [f64; 2], reach: Option<f64>, is_filled: bool) -> Option<Hit> {
        if self.is_wrapped && place[0].abs() > 180.0 {
            return None;
        }
        let (mut nearest, mut is_inside) = (f64::MAX, false);
        if self.kind == Kind::Circle {
            let [x, y] = self.bounds.centre();
            let outside = length([place[0] - x, place[1] - y]) - self.bounds.size()[0] / 2.0;
            (nearest, is_inside) = (outside * outside, outside <= 0.0);
        } else {
            for from in
                self.rings.iter().flat_map(|ring| ring.points.start as usize..ring.points.end as usize - 1)
            {
                let (start, end) = (self.points[from], self.points[from + 1]);
                let distance = squared_distance(place, start, end);
                if distance < nearest && self.significance[from] >= 0.0 {
                    nearest = distance;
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
