use super::camera::Camera;
use super::outline::Outline;
use super::projection::Projection;
use crate::model::minimap::geometry::Bounds;
use crate::model::minimap::layers::fog::grid::FogGrid;
use std::sync::Arc;

/// How a map is seen at one moment. Every layer is laid out, drawn and picked through this.
pub struct Viewport {
    pub camera: Camera,
    pub projection: Projection,
    pub outline: Outline,
    /// The map's bounds, on the plane.
    pub bounds: Bounds,
    pub now: f64,
    /// The fog, while it is on. It hides parts of the other layers.
    pub fog: Option<Arc<FogGrid>>,
}

impl Viewport {
    /// The box of the ground that holds all that is in view.
    pub fn visible_ground(&self) -> Bounds {
        self.camera.inverse.apply_to_box(Bounds::around([0.0; 2], self.outline.half))
    }

    /// The box of the plane that holds all that is in view, enlarged by `factor` about the view's centre.
    pub fn visible_area(&self, factor: f64) -> Bounds {
        let Bounds { min, max } = self.visible_ground();
        let [min, max] = [min, max].map(|corner| self.camera.plane(corner.map(|along| along * factor)));
        Bounds { min, max }
    }

    /// True if the fog hides this place of the plane.
    pub fn is_fogged(&self, place: [f64; 2]) -> bool {
        self.fog.as_ref().is_some_and(|fog| fog.hides(self.projection, place))
    }
}
