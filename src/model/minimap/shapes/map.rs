//! What a [`Minimap`] offers for its shapes.

use super::globe;
use super::shape::{Geometry, PickedShape, Shape};
use crate::model::constants::{MAX_SHAPE_IMAGES, MAX_SHAPES, MAX_VERTICES};
use crate::model::minimap::camera::Viewing;
use crate::model::minimap::error::MinimapError;
use crate::model::minimap::geometry::{Bounds, turn};
use crate::model::minimap::widget::Minimap;

/// A circle is fitted as the polygon of so many sides that holds it.
const FITTED_SIDES: u32 = 64;
const FITTED_GROWTH: f64 = 1.0013;

/// The shapes.
impl Minimap {
    /// The most shapes that a map holds.
    pub const MAX_SHAPES: usize = MAX_SHAPES;
    /// The most vertices that its shapes have in all.
    pub const MAX_VERTICES: usize = MAX_VERTICES;
    /// The most images among them.
    pub const MAX_SHAPE_IMAGES: usize = MAX_SHAPE_IMAGES;

    /// Appends shapes. One whose id is known takes that shape's place.
    ///
    /// ```
    /// use hudlet::{Color, Geometry, Minimap, Shape};
    ///
    /// let mut map = Minimap::default();
    /// let mut yard = Shape::new(Geometry::Circle([500.0, 500.0], 120.0));
    /// (yard.id, yard.fill) = (Some(1), Some(Color::rgba(0x3388_ff40)));
    /// map.push_shapes([yard, Shape::new(Geometry::Line(vec![[0.0, 0.0], [900.0, 200.0]]))])?;
    ///
    /// let [x, y] = map.project(500.0, 500.0);
    /// assert_eq!(map.pick_shape(x, y).unwrap().id, Some(1));
    /// # Ok::<(), hudlet::MinimapError>(())
    /// ```
    pub fn push_shapes(&mut self, shapes: impl Into<Vec<Shape>>) -> Result<(), MinimapError> {
        self.write_shapes(shapes.into(), false)
    }

    /// Replaces all the shapes. One that keeps its id and its geometry isn't triangulated again.
    pub fn set_shapes(&mut self, shapes: impl Into<Vec<Shape>>) -> Result<(), MinimapError> {
        self.write_shapes(shapes.into(), true)
    }

    fn write_shapes(&mut self, shapes: Vec<Shape>, replace: bool) -> Result<(), MinimapError> {
        self.update(self.now);
        self.shapes.write(shapes, replace)?;
        self.fit_first_data();
        Ok(())
    }

    /// Removes the shapes with these ids. The rest keep their order.
    pub fn remove_shapes(&mut self, ids: &[u64]) {
        self.shapes.remove(ids);
    }

    /// Removes all the shapes.
    pub fn clear_shapes(&mut self) {
        _ = self.shapes.write(Vec::new(), true);
    }

    /// How many shapes there are.
    pub fn shape_count(&self) -> usize {
        self.shapes.count()
    }

    /// The shape with this id.
    pub fn shape(&self, id: u64) -> Option<&Shape> {
        self.shapes.find(id).map(|index| &self.shapes.entries[index].shape)
    }

    /// The top shape whose stroke, fill or image is at a point, in logical pixels from the top left corner of the map's box.
    pub fn pick_shape(&mut self, x: f64, y: f64) -> Option<PickedShape> {
        self.pick_shape_near(x, y, 0.0)
    }

    /// As [`pick_shape`](Self::pick_shape), for a finger: the point may miss a stroke by `tolerance` pixels.
    pub fn pick_shape_near(&mut self, x: f64, y: f64, tolerance: f64) -> Option<PickedShape> {
        self.update(self.now);
        self.shapes.group();
        let (viewing, point, markers) = (self.viewing(), self.centred([x, y]), &self.markers);
        let is_in_fog =
            viewing.fog.is_some_and(|fog| fog.hides(viewing.projection, viewing.camera.place(point)));
        if is_in_fog || !viewing.outline.contains(point) {
            return None;
        }
        let is_pickable = |layer| {
            markers.layer_opacity[usize::from(layer)] > 0.0 && markers.layer_styles.get(layer).pickable
        };
        let index = self.shapes.pick(&viewing, point, tolerance, &is_pickable)?;
        Some(PickedShape { index, id: self.shapes.entries[index].shape.id })
    }

    /// Visits places in the world that hold the shapes of shown layers, each with half its stroke's width.
    pub(in crate::model::minimap) fn visit_shapes(
        &self,
        ids: Option<&[u64]>,
        visit: &mut dyn FnMut([f64; 2], f64),
    ) {
        let (entries, projection) = (&self.shapes.entries, self.style.projection());
        for rank in 0..ids.map_or(entries.len(), <[u64]>::len) {
            let Some(index) = ids.map_or(Some(rank), |ids| self.shapes.find(ids[rank])) else { continue };
            let (shape, parts) = (&entries[index].shape, &entries[index].parts);
            if self.markers.layer_styles.get(shape.layer).opacity <= 0.0 {
                continue;
            }
            let mut visit = |places: &[[f64; 2]]| {
                places.iter().for_each(|&place| visit(place, f64::from(shape.width) / 2.0))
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
                            let [cos, sin] = turn(360.0 * f64::from(side) / f64::from(FITTED_SIDES));
                            visit(&[[x + cos * radius * FITTED_GROWTH, y + sin * radius * FITTED_GROWTH]]);
                        }
                    }
                    Geometry::Image(_, Bounds { min, max }) => {
                        visit(&[min, max, [min[0], max[1]], [max[0], min[1]]])
                    }
                }
            }
            // A fit goes round the back of the globe if the points leave a wider gap at Greenwich, where an edge may run.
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

impl Viewing<'_> {
    /// What to add to x for each copy of the shapes that may show, and the xs of the plane between which they do.
    pub fn copies(&self) -> (Vec<f64>, [f64; 2]) {
        let meridian = self.projection.meridian;
        if meridian == 0.0 {
            return (vec![0.0], [f64::NEG_INFINITY, f64::INFINITY]);
        }
        (
            [-360.0, 0.0, 360.0].map(|shift| globe::turns(meridian) + shift).to_vec(),
            [meridian - 180.0, meridian + 180.0],
        )
    }
}
