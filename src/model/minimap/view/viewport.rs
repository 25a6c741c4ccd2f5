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
    /// The map's box on the screen.
    pub fn screen(&self) -> Bounds {
        Bounds::around([0.0; 2], self.outline.half)
    }

    /// The box of the ground that holds all that is in view.
    pub fn visible_ground(&self) -> Bounds {
        self.camera.ground_under(self.screen())
    }

    /// The box of the plane that holds all that is in view, enlarged by `factor` about its centre.
    pub fn visible_area(&self, factor: f64) -> Bounds {
        self.camera.plane_under(self.screen()).scaled(factor)
    }

    /// The least and the greatest depth in view.
    pub fn depths(&self) -> [f64; 2] {
        self.camera.depths_in(self.screen())
    }

    /// True if the fog hides this place of the plane.
    pub fn is_fogged(&self, place: [f64; 2]) -> bool {
        self.fog.as_ref().is_some_and(|fog| fog.hides(self.projection, place))
    }
}
