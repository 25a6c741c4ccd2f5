//! From the projected plane to the screen: the camera moves, turns and scales it.

use super::fog::Fog;
use super::geometry::{turn, turned, upright_half};
use super::outline::Outline;
use super::projection::Projection;

/// Its points are logical pixels from the centre of the map's box.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub centre: [f64; 2],
    /// Pixels to a unit of the plane.
    pub scale: f64,
    pub rotation: f64,
    /// The rotation's cosine and sine.
    pub turn: [f64; 2],
}

impl Camera {
    pub fn new(centre: [f64; 2], scale: f64, rotation: f64) -> Self {
        Self { centre, scale, rotation, turn: turn(rotation) }
    }

    pub fn point(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        turned([(x - self.centre[0]) * self.scale, (y - self.centre[1]) * self.scale], self.turn)
    }

    pub fn place(&self, point: [f64; 2]) -> [f64; 2] {
        let [x, y] = turned(point, [self.turn[0], -self.turn[1]]);
        [self.centre[0] + x / self.scale, self.centre[1] + y / self.scale]
    }
}

/// How a map is seen at one moment. Every layer is drawn and picked through this.
#[derive(Clone, Copy)]
pub struct Viewing<'a> {
    pub camera: Camera,
    pub projection: Projection,
    pub outline: Outline<'a>,
    pub now: f64,
    /// While it is on.
    pub fog: Option<&'a Fog>,
}

impl Viewing<'_> {
    /// In pixels, half the sides of the upright box on the plane that holds the turned map.
    pub fn half_extent(&self) -> [f64; 2] {
        upright_half(self.outline.half, self.camera.turn)
    }
}
