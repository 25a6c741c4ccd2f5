//! A shape's geometry on the plane, ready to be drawn at any zoom.

use super::crossings::signed_area;
use super::globe;
use super::globe::Path;
use super::shape::Geometry;
use super::simplify::{Histogram, Ring, rank};
use super::triangulate::{Fill, triangulate};
use crate::model::image::Image;
use crate::model::minimap::geometry::{Bounds, cos_sin};
use crate::model::minimap::view::Projection;

/// A polygon with no more points than this gets no coarser triangles.
const ENOUGH_POINTS: u32 = 24;

#[derive(Clone, PartialEq)]
pub enum Kind {
    Line,
    Polygon,
    /// A circle is stored as one edge, which is a diameter.
    Circle,
    Image(Image),
}

pub struct Part {
    pub kind: Kind,
    /// The rings' points, and then any that only the fills use.
    pub points: Vec<[f64; 2]>,
    /// For each of the rings' points, the tolerance at which simplifying drops it. It is negative before an edge that
    /// is only a cut in the globe.
    pub significance: Vec<f32>,
    pub rings: Vec<Ring>,
    /// The triangles at each level of detail, from the finest.
    pub fills: Vec<Fill>,
    pub bounds: Bounds,
    /// True if the part crosses the 180th meridian, and so shows only from -180 to 180.
    pub is_wrapped: bool,
}

impl Part {
    /// Adds a geometry's parts: none if it is empty, and one for each end of the map if it wraps round.
    /// Without `has_true_circles`, even the largest circle is round on the plane.
    pub fn project(
        geometry: &Geometry,
        projection: Projection,
        is_filled: bool,
        has_true_circles: bool,
        parts: &mut Vec<Self>,
    ) {
        let mut pole = 0.0;
        let (kind, mut paths) = match *geometry {
            Geometry::Line(ref points) if points.is_empty() => return,
            Geometry::Line(ref points) if projection.geo => (Kind::Line, globe::split_line(points)),
            Geometry::Line(ref points) => (Kind::Line, vec![points.clone()]),
            Geometry::Polygon(ref rings) => (Kind::Polygon, rings.clone()),
            Geometry::Circle(centre, radius)
                if has_true_circles && projection.geo && globe::is_distorted(centre, radius) =>
            {
                pole = 90f64.copysign(centre[1]);
                (Kind::Polygon, globe::circle(centre, radius, globe::CIRCLE_SIDES))
            }
            Geometry::Circle([x, y], radius) => {
                let down = projection.plane_y(y);
                let radius = radius * projection.stretch(down);
                // Mercator stretches the half that is nearer the pole more.
                let down = down
                    - if projection.geo { radius * radius.to_radians() * cos_sin(y)[1] / 2.0 } else { 0.0 };
                let mut part = Self::new(
                    Kind::Circle,
                    &[vec![[x - radius, down], [x + radius, down]]],
                    Projection::default(),
                    0.0,
                );
                part.bounds = Bounds::around([x, down], [radius; 2]);
                return parts.push(part);
            }
            Geometry::Image(ref image, Bounds { min: [west, south], max: [east, north] }) => {
                let east = if projection.geo && east < west { east + 360.0 } else { east };
                (
                    Kind::Image(image.clone()),
                    vec![vec![[west, south], [east, south], [east, north], [west, north]]],
                )
            }
        };
        if paths.first().is_none_or(Vec::is_empty) {
            return;
        }
        paths.retain(|path| !path.is_empty());
        for path in &mut paths {
            if path.len() == 1 || kind != Kind::Line && path[0] != path[path.len() - 1] {
                path.push(path[0]);
            }
        }
        let is_polygon = kind == Kind::Polygon;
        let is_wrapped = match is_polygon {
            true => projection.geo && globe::unwrap_polygon(&mut paths, pole),
            false => paths.len() > 1,
        };
        let Bounds { min, max } = Bounds::holding(&paths[0]);
        for shift in [0.0, -360.0, 360.0] {
            let shows = if is_wrapped && is_polygon {
                min[0] + shift < 180.0 && max[0] + shift > -180.0
            } else {
                shift == 0.0
            };
            if shows {
                let mut part = Self::new(kind.clone(), &paths, projection, shift);
                part.is_wrapped = is_wrapped;
                if is_filled && is_polygon {
                    part.fill();
                }
                parts.push(part);
            }
        }
    }

    fn new(kind: Kind, paths: &[Path], projection: Projection, shift: f64) -> Self {
        let count = paths.iter().map(Vec::len).sum();
        let (mut points, mut significance) = (Vec::with_capacity(count), vec![f32::INFINITY; count]);
        let mut rings = Vec::with_capacity(paths.len());
        for path in paths {
            let first = points.len();
            points.extend(path.iter().map(|&[x, y]| [x + shift, projection.plane_y(y)]));
            let (flat, own) = (&points[first..], &mut significance[first..]);
            let mut start = 0;
            for end in 1..path.len() {
                let is_cut =
                    projection.geo && kind == Kind::Polygon && globe::is_cut(path[end - 1], path[end]);
                if is_cut || end == path.len() - 1 {
                    let last = end - usize::from(is_cut);
                    rank(&flat[start..=last], &mut own[start..=last], f32::INFINITY);
                    start = end;
                }
                if is_cut {
                    own[end - 1] = f32::NEG_INFINITY;
                }
            }
            rings.push(Ring {
                points: first as u32..points.len() as u32,
                is_reversed: (signed_area(flat) < 0.0) == (first == 0),
            });
        }
        let bounds = Bounds::holding(&points);
        Self { kind, points, significance, rings, fills: Vec::new(), bounds, is_wrapped: false }
    }

    fn fill(&mut self) {
        let mut histogram = Histogram::new();
        histogram.add(&self.significance);
        let tolerances = match self.points.len() as u32 {
            ..=ENOUGH_POINTS => vec![0.0],
            _ => histogram.tolerances(ENOUGH_POINTS),
        };
        for tolerance in tolerances {
            self.fills.push(triangulate(&mut self.points, &self.significance, &self.rings, tolerance));
        }
    }

    /// Visits the edges that are drawn, each with the inside to its right.
    pub fn each_side(&self, tolerance: f32, visit: &mut dyn FnMut([u32; 2])) {
        self.each_edge(tolerance, &mut |[from, to], ring| {
            visit(if ring.is_reversed { [to, from] } else { [from, to] })
        });
    }

    /// Visits the edges that are drawn, with the rings that they are of.
    pub fn each_edge(&self, tolerance: f32, visit: &mut dyn FnMut([u32; 2], &Ring)) {
        for ring in &self.rings {
            ring.each_edge(&self.significance, tolerance, &mut |edge| {
                if self.significance[edge[0] as usize] >= 0.0 {
                    visit(edge, ring);
                }
            });
        }
    }
}
