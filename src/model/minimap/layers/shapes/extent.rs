//! The room that shapes take, for fitting the view to them.

use super::globe;
use super::shape::Geometry;
use super::store::Shapes;
use crate::model::minimap::geometry::{Bounds, Reach, VisitExtent, cos_sin};
use crate::model::minimap::layer_styles::LayerStyles;

/// A circle is fitted as the polygon of so many sides that holds it.
const FITTED_SIDES: u32 = 64;
const FITTED_GROWTH: f64 = 1.0013;

impl Shapes {
    /// Visits the shapes with these ids, or else all. Those of hidden layers are left out.
    pub fn visit_extents(&self, ids: Option<&[u64]>, styles: &LayerStyles, visit: VisitExtent) {
        let (entries, projection) = (&self.entries, self.projection);
        for rank in 0..ids.map_or(entries.len(), <[u64]>::len) {
            let Some(index) = ids.map_or(Some(rank), |ids| self.find(ids[rank])) else { continue };
            let (shape, parts) = (&entries[index].shape, &entries[index].parts);
            if styles.get(shape.layer).opacity <= 0.0 {
                continue;
            }
            let mut visit = |places: &[[f64; 2]]| {
                places.iter().for_each(|&place| visit(place, Reach::circle(f64::from(shape.width) / 2.0)))
            };
            for geometry in &shape.parts {
                match *geometry {
                    Geometry::Line(ref points) => visit(points),
                    Geometry::Polygon(ref rings) => rings.iter().for_each(|ring| visit(ring)),
                    Geometry::Circle(centre, radius) if projection.geo => {
                        visit(&globe::circle(centre, radius * FITTED_GROWTH, FITTED_SIDES)[0]);
                    }
                    Geometry::Circle([x, y], radius) => {
                        for side in 0..FITTED_SIDES {
                            let [cos, sin] = cos_sin(360.0 * f64::from(side) / f64::from(FITTED_SIDES));
                            visit(&[[x + cos * radius * FITTED_GROWTH, y + sin * radius * FITTED_GROWTH]]);
                        }
                    }
                    Geometry::Image(_, bounds) => visit(&bounds.corners()),
                }
            }
            // A fit goes around the back of the globe if the points leave a wider gap at Greenwich, where an edge may run.
            for part in parts.iter().filter(|part| projection.geo && !part.is_wrapped) {
                if part.bounds.min[0] < 0.0 && part.bounds.max[0] > 0.0 {
                    let y = projection.world_y(part.bounds.centre()[1]);
                    visit(&[[-1e-9, y], [0.0, y]]);
                }
            }
            // The points alone don't show that a part reaches from side to side, or to a pole.
            for Bounds { min, max } in parts
                .iter()
                .map(|part| part.bounds)
                .filter(|bounds| projection.geo && bounds.size()[0] >= 360.0)
            {
                let x = |longitude: f64| if min[0] < -181.0 || max[0] > 181.0 { 0.0 } else { longitude };
                visit(&[
                    [x(-180.0), projection.world_y(min[1])],
                    [0.0, projection.world_y(min[1])],
                    [x(180.0), projection.world_y(max[1])],
                ]);
            }
        }
    }
}
