use super::globe;
use crate::model::color::Color;
use crate::model::constants::{DEFAULT_STROKE_WIDTH, MAX_COORDINATE};
use crate::model::image::Image;
use crate::model::minimap::geometry::Bounds;
use crate::shaders::map_shapes::ARROW_SIZE;

/// One part of a [`Shape`], in world coordinates.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Geometry {
    /// The points that it passes through.
    Line(Vec<[f64; 2]>),
    /// The outer ring, then the holes. A ring may wind either way, and needn't repeat its first point.
    Polygon(Vec<Vec<[f64; 2]>>),
    /// Its centre and its radius, which is in metres with `geo`.
    Circle([f64; 2], f64),
    /// Stretched over a box.
    Image(Image, Bounds),
}

/// A line, an area or an image on a [`Minimap`](crate::Minimap).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shape {
    /// Most shapes have one part. All the parts are styled, picked and removed together.
    pub parts: Vec<Geometry>,
    /// Names the shape for later updates. `u64::MAX` counts as none.
    pub id: Option<u64>,
    /// The stroke's colour. By default, the map's.
    pub color: Option<Color>,
    /// The stroke's width in logical pixels: by default 2, and 0 for an image.
    pub width: f32,
    /// The lengths of a dash and of a gap, in logical pixels. A dash of no length is a dot.
    pub dash: Option<[f32; 2]>,
    /// Draws arrowheads along lines and the edges of polygons, this many logical pixels apart. At 0 there are none.
    pub arrows: f32,
    /// Fills polygons and circles.
    pub fill: Option<Color>,
    /// Higher layers draw on top.
    pub layer: u8,
}

/// A shape found by [`Minimap::pick_shape`](crate::Minimap::pick_shape).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PickedShape {
    /// The shape's present index among the shapes.
    pub index: usize,
    /// Its id.
    pub id: Option<u64>,
}

/// What some shapes count toward a map's limits.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub shapes: isize,
    pub vertices: isize,
    pub images: isize,
    /// Circles that are so large that a `geo` map draws them as polygons.
    pub large_circles: isize,
}

impl Shape {
    /// A shape of one part, with the default style.
    pub fn new(geometry: Geometry) -> Self {
        let width = if matches!(geometry, Geometry::Image(..)) { 0.0 } else { DEFAULT_STROKE_WIDTH };
        Self {
            parts: vec![geometry],
            id: None,
            color: None,
            width,
            dash: None,
            arrows: 0.0,
            fill: None,
            layer: 0,
        }
    }

    /// The width of the stroke with its arrowheads, in logical pixels.
    pub(super) fn drawn_width(&self) -> f32 {
        if self.arrows > 0.0 { 3.0 * (ARROW_SIZE as f32 + self.width) } else { self.width }
    }

    /// Adds the shape to a map's totals or, if `sign` is -1, subtracts it.
    pub(super) fn count(&self, size: &mut Totals, sign: isize) {
        size.shapes += sign;
        for part in &self.parts {
            let vertices = match *part {
                Geometry::Line(ref points) => points.len(),
                Geometry::Polygon(ref rings) => rings.iter().map(Vec::len).sum(),
                Geometry::Circle(centre, radius) => {
                    size.large_circles += sign * isize::from(globe::is_distorted(centre, radius));
                    1
                }
                Geometry::Image(..) => {
                    size.images += sign;
                    4
                }
            };
            size.vertices += sign * vertices as isize;
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        let are_places =
            |points: &[[f64; 2]]| points.as_flattened().iter().all(|along| along.abs() <= MAX_COORDINATE);
        let is_length = |length: f64| (0.0..=MAX_COORDINATE).contains(&length);
        let [on, off] = self.dash.unwrap_or_default();
        [self.width, on, off, self.arrows].iter().all(|&length| is_length(length.into()))
            && self.parts.iter().all(|part| match part {
                Geometry::Line(points) => are_places(points),
                Geometry::Polygon(rings) => rings.iter().all(|ring| are_places(ring)),
                Geometry::Circle(centre, radius) => are_places(&[*centre]) && is_length(*radius),
                Geometry::Image(_, bounds) => are_places(&[bounds.min, bounds.max]),
            })
    }
}
