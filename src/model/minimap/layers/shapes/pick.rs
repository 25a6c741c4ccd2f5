//! Which shape is seen at a point.

use super::crossings::cross;
use super::globe;
use super::part::{Kind, Part};
use super::shape::PickedShape;
use super::simplify::squared_distance;
use super::store::Shapes;
use crate::model::minimap::geometry::{Bounds, length};
use crate::model::minimap::layer_styles::LayerStyles;
use crate::model::minimap::view::Viewport;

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
        if viewport.is_fogged([x, y]) || !viewport.outline.contains(point) {
            return None;
        }
        let is_pickable = |layer| styles.opacity(layer) > 0.0 && styles.get(layer).pickable;
        let reach =
            |width: f32| ((f64::from(width) / 2.0).max(LEAST_REACH) + tolerance) / viewport.camera.scale;
        let (shifts, [west, east]) = globe::copies(viewport.projection);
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
        top.map(|(.., index)| PickedShape {
            index: index as usize,
            id: self.entries[index as usize].shape.id,
        })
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
