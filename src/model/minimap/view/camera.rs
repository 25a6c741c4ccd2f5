//! From the plane to the screen. `project` and `unproject` in `shaders/map/common.wgsl` apply the same matrices.

use crate::model::minimap::geometry::{Bounds, cos_sin};

/// A projective transform in two dimensions, by columns. It can turn the ground, and could also tilt it.
#[derive(Clone, Copy, Debug)]
pub struct Matrix([[f64; 3]; 3]);

impl Matrix {
    fn rotation([cos, sin]: [f64; 2]) -> Self {
        Self([[cos, sin, 0.0], [-sin, cos, 0.0], [0.0, 0.0, 1.0]])
    }

    pub fn apply(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let [a, b, c] = &self.0;
        let w = a[2] * x + b[2] * y + c[2];
        [(a[0] * x + b[0] * y + c[0]) / w, (a[1] * x + b[1] * y + c[1]) / w]
    }

    /// Returns the upright box that holds the transformed one.
    pub fn apply_to_box(&self, bounds: Bounds) -> Bounds {
        Bounds::holding(&bounds.corners().map(|corner| self.apply(corner)))
    }

    /// The same transform as a shader's `mat3x3f`, with `ratio` pixels to a logical pixel on both sides.
    pub fn in_physical_pixels(&self, ratio: f64) -> [[f32; 4]; 3] {
        let [a, b, c] = self.0;
        [[a[0], a[1], a[2] / ratio], [b[0], b[1], b[2] / ratio], [c[0] * ratio, c[1] * ratio, c[2]]]
            .map(|[x, y, w]| [x as f32, y as f32, w as f32, 0.0])
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// The place on the plane that is at the centre of the map's box.
    pub centre: [f64; 2],
    /// Logical pixels to a unit of the plane.
    pub scale: f64,
    /// In degrees clockwise.
    pub rotation: f64,
    /// From the ground to the screen.
    pub matrix: Matrix,
    pub inverse: Matrix,
}

impl Camera {
    pub fn new(centre: [f64; 2], scale: f64, rotation: f64) -> Self {
        let [cos, sin] = cos_sin(rotation);
        let (matrix, inverse) = (Matrix::rotation([cos, sin]), Matrix::rotation([cos, -sin]));
        Self { centre, scale, rotation, matrix, inverse }
    }

    /// From the plane to the ground.
    pub fn ground(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [(x - self.centre[0]) * self.scale, (y - self.centre[1]) * self.scale]
    }

    /// From the ground to the plane.
    pub fn plane(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.centre[0] + x / self.scale, self.centre[1] + y / self.scale]
    }

    /// From the plane to the screen.
    pub fn project(&self, place: [f64; 2]) -> [f64; 2] {
        self.matrix.apply(self.ground(place))
    }

    /// From the screen to the plane.
    pub fn unproject(&self, point: [f64; 2]) -> [f64; 2] {
        self.plane(self.inverse.apply(point))
    }
}
