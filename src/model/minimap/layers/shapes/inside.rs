//! What lies inside a shape: the markers in a zone, and the place for a shape's name.

use super::globe::turns;
use super::part::{Kind, Part};
use super::shape::Geometry;
use super::simplify::squared_distance;
use super::store::{Entry, Shapes};
use crate::model::minimap::geometry::{Bounds, cos_sin, length};
use crate::model::minimap::layers::markers::region::Region;
use crate::model::minimap::layers::markers::store::Store;
use crate::model::minimap::view::METRES_IN_A_DEGREE;
use crate::model::sort::sort_by;

/// A name is tried on this many level lines across its polygon. The count is odd, so that one is in the middle.
const NAME_ROWS: u32 = 11;

impl Shapes {
    /// Returns the slots of the markers that were last given a place inside any of these shapes, in ascending order.
    pub fn enclosed(&self, ids: &[u64], store: &Store) -> Vec<u32> {
        let (mut polygons, mut circles, geo) = (Vec::new(), Vec::new(), self.projection.geo);
        for Entry { shape, parts, .. } in ids.iter().filter_map(|&id| Some(&self.entries[self.find(id)?])) {
            for geometry in &shape.parts {
                if let Geometry::Circle(centre, radius) = *geometry {
                    circles.push((centre, radius));
                }
            }
            // A large circle is drawn as a polygon, but is tested as the circle that it is.
            if shape.parts.iter().any(|geometry| matches!(geometry, Geometry::Polygon(_))) {
                let parts = parts.iter().filter(|part| part.kind == Kind::Polygon);
                polygons.extend(parts.map(|part| part.paths().collect::<Vec<_>>()));
            }
        }
        let region = (!polygons.is_empty()).then(|| Region::of_polygons(&polygons, self.projection));
        // A longitude may be a turn of the globe away from the polygon's.
        let shifts: &[f64] = if geo { &[0.0, -360.0, 360.0] } else { &[0.0] };
        let is_inside = |place @ [x, y]: [f64; 2]| {
            region.as_ref().is_some_and(|region| shifts.iter().any(|shift| region.contains([x + shift, y])))
                || circles.iter().any(|&(centre, radius)| is_within(place, centre, radius, geo))
        };
        (0..store.slots() as u32).filter(|&slot| is_inside(store.place(slot as usize))).collect()
    }
}

/// With `geo`, the radius is metres on the sphere.
fn is_within([x, y]: [f64; 2], centre: [f64; 2], radius: f64, geo: bool) -> bool {
    let (across, down) = (x - centre[0], y - centre[1]);
    if !geo {
        return length([across, down]) <= radius;
    }
    let degrees = (radius / METRES_IN_A_DEGREE).min(180.0);
    let haversine = |angle: f64| cos_sin(angle / 2.0)[1].powi(2);
    down.abs() <= degrees
        && haversine(down) + cos_sin(y)[0] * cos_sin(centre[1])[0] * haversine(across) <= haversine(degrees)
}

impl Entry {
    /// Returns the place on the plane for the shape's name, and the longer side of the part that the name is in.
    pub fn name_place(&self) -> Option<([f64; 2], f64)> {
        let extent = |part: &Part| length(part.bounds.size());
        let part =
            self.parts.iter().reduce(|best, part| if extent(part) > extent(best) { part } else { best })?;
        let [x, y] = match part.kind {
            Kind::Line => part.halfway(),
            Kind::Polygon => part.roomiest_place(),
            _ => part.bounds.centre(),
        };
        let [width, height] = part.bounds.size();
        Some(([x - if part.is_wrapped { turns(x) } else { 0.0 }, y], width.max(height)))
    }
}

impl Part {
    fn paths(&self) -> impl Iterator<Item = &[[f64; 2]]> {
        self.rings.iter().map(|ring| &self.points[ring.points.start as usize..ring.points.end as usize])
    }

    fn edges(&self) -> impl Iterator<Item = ([f64; 2], [f64; 2])> {
        self.paths().flat_map(|path| path.windows(2)).map(|edge| (edge[0], edge[1]))
    }

    fn halfway(&self) -> [f64; 2] {
        let span = |(from, to): ([f64; 2], [f64; 2])| length([to[0] - from[0], to[1] - from[1]]);
        let mut left = self.edges().map(span).sum::<f64>() / 2.0;
        for edge @ (from, to) in self.edges() {
            if left < span(edge) {
                return [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * left / span(edge));
            }
            left -= span(edge);
        }
        self.points[0]
    }

    /// A place inside that is far from the edges. The middle of the box won't do: it is outside a ring or an L.
    fn roomiest_place(&self) -> [f64; 2] {
        let (Bounds { min, max }, centre) = (self.bounds, self.bounds.centre());
        let mut best = (f64::MIN, centre);
        for row in 1..=NAME_ROWS {
            let y = min[1] + (max[1] - min[1]) * f64::from(row) / f64::from(NAME_ROWS + 1);
            let mut crossings: Vec<f64> = self
                .edges()
                .filter(|(from, to)| (from[1] > y) != (to[1] > y))
                .map(|(from, to)| from[0] + (to[0] - from[0]) * (y - from[1]) / (to[1] - from[1]))
                .collect();
            sort_by(&mut crossings, f64::total_cmp);
            let spans = crossings.as_chunks::<2>().0.iter().copied();
            let widest =
                spans.reduce(|best, span| if span[1] - span[0] > best[1] - best[0] { span } else { best });
            let Some([left, right]) = widest else { continue };
            let place = [(left + right) / 2.0, y];
            let room =
                self.edges().map(|(from, to)| squared_distance(place, from, to)).fold(f64::MAX, f64::min);
            // Of places with nearly the same room, the one nearest the middle wins.
            let score = room.sqrt() * (1.0 - 0.2 * (y - centre[1]).abs() / (max[1] - min[1]));
            if score > best.0 {
                best = (score, place);
            }
        }
        best.1
    }
}
