//! From the plane to the screen. `project` and `unproject` in `shaders/map/common.wgsl` apply the same matrices.
//!
//! A tilted camera sees the ground in perspective. A position's *depth* is its distance along the line of sight, where
//! the view's centre is at 1. Lengths shrink in proportion to their depth, and on a flat map every depth is 1.

use super::matrix::Matrix;
use crate::model::minimap::geometry::{Bounds, cos_sin, length, rotated};

/// The ground ends at this depth, which is where MapLibre's sky begins. `common.wgsl` must agree.
pub const HORIZON: f64 = 1.0 / 0.15;
/// Nothing that is nearer than this depth can be in view.
const NEAREST: f64 = 1e-3;
/// The camera's distance from the view's centre, in heights of the map. It gives MapLibre's usual field of view.
const DISTANCE: f64 = 1.5;

/// How a camera leans. The angles are in degrees.
#[derive(Clone, Copy, Debug)]
pub struct Tilt {
    pub pitch: f64,
    /// The camera's clockwise turn about its line of sight.
    pub roll: f64,
    /// From the camera to the view's centre, in logical pixels.
    pub distance: f64,
    /// The point of the screen that shows the view's centre.
    pub focus: [f64; 2],
}

impl Tilt {
    /// The tilt of a map of this size that has no base map.
    pub fn new(pitch: f64, size: [f64; 2]) -> Self {
        Self { pitch, roll: 0.0, distance: DISTANCE * size[1], focus: [0.0; 2] }
    }

    /// How much the depth grows for each pixel that the ground leads away from the viewer.
    pub fn slope(self) -> f64 {
        cos_sin(self.pitch)[1] / self.distance
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// The place on the plane that is at the view's centre.
    pub centre: [f64; 2],
    /// Logical pixels to a unit of the plane, at the view's centre.
    pub scale: f64,
    /// In degrees clockwise.
    pub rotation: f64,
    /// In degrees from looking straight down.
    pub pitch: f64,
    /// From the ground to the screen. Its divisor is the depth.
    pub matrix: Matrix,
    /// From the screen to the ground. Its divisor is 1 over the depth.
    pub inverse: Matrix,
}

impl Camera {
    /// A camera that looks straight down.
    pub fn new(centre: [f64; 2], scale: f64, rotation: f64) -> Self {
        let [cos, sin] = cos_sin(rotation);
        let (matrix, inverse) = (Matrix::rotation([cos, sin]), Matrix::rotation([cos, -sin]));
        Self { centre, scale, rotation, pitch: 0.0, matrix, inverse }
    }

    /// Tilts a camera that looks straight down.
    pub fn tilted(self, tilt: Tilt) -> Self {
        let Tilt { pitch, roll, focus: [x, y], .. } = tilt;
        if [pitch, roll, x, y] == [0.0; 4] {
            return self;
        }
        // Ground that is seen exactly edge on would have no inverse.
        let (squash, slope) = (cos_sin(pitch)[0], tilt.slope());
        let (squash, [cos, sin]) = (squash.abs().max(1e-6).copysign(squash), cos_sin(roll));
        let matrix = Matrix::shift([x, y])
            .after(Matrix::rotation([cos, -sin]))
            .after(Matrix::perspective(squash, slope))
            .after(self.matrix);
        let inverse = (self.inverse)
            .after(Matrix::perspective(1.0 / squash, -slope / squash))
            .after(Matrix::rotation([cos, sin]))
            .after(Matrix::shift([-x, -y]));
        Self { pitch, matrix, inverse, ..self }
    }

    pub fn is_tilted(&self) -> bool {
        self.pitch != 0.0
    }

    /// From the plane to the ground.
    pub fn ground(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [(x - self.centre[0]) * self.scale, (y - self.centre[1]) * self.scale]
    }

    /// From the ground to the plane.
    pub fn plane(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.centre[0] + x / self.scale, self.centre[1] + y / self.scale]
    }

    /// The depth of a place of the plane. It is 0 or less behind the camera.
    pub fn depth(&self, place: [f64; 2]) -> f64 {
        self.matrix.divisor(self.ground(place))
    }

    /// From the plane to the screen. A place that is behind the camera or beyond the horizon gives NaN.
    pub fn project(&self, place: [f64; 2]) -> [f64; 2] {
        let [x, y, depth] = self.matrix.times(self.ground(place), 1.0);
        if depth > 0.0 && depth <= HORIZON { [x / depth, y / depth] } else { [f64::NAN; 2] }
    }

    /// As [`project`](Self::project), but a place that can't be seen gives a far point in its direction.
    pub fn toward(&self, place: [f64; 2]) -> [f64; 2] {
        let [x, y, depth] = self.matrix.times(self.ground(place), 1.0);
        let divisor = if depth > 0.0 && depth <= HORIZON { depth } else { length([x, y]) / 1e5 };
        [x / divisor, y / divisor]
    }

    /// From the screen to the plane. A point that no ground would ever reach gives NaN.
    pub fn unproject(&self, point: [f64; 2]) -> [f64; 2] {
        self.plane(self.inverse.apply(point))
    }

    /// True if a point of the screen is above the horizon.
    pub fn is_sky(&self, point: [f64; 2]) -> bool {
        self.inverse.divisor(point) < 1.0 / HORIZON
    }

    /// Brings a point straight down the screen until the ground under it is no deeper than `depth`.
    pub fn nearer_than(&self, depth: f64, [x, y]: [f64; 2]) -> [f64; 2] {
        let (shortfall, gain) =
            (1.0 / depth - self.inverse.divisor([x, y]), self.inverse.times([0.0, 1.0], 0.0)[2]);
        [x, if shortfall > 0.0 && gain > 0.0 { y + shortfall / gain } else { y }]
    }

    /// The cosine and the sine of the turn that makes an icon at `point` aim along a heading on the ground.
    pub fn icon_turn(&self, point: [f64; 2], heading: f64) -> [f64; 2] {
        if !heading.is_finite() {
            return [1.0, 0.0];
        }
        let [x, y] = self.matrix.step(point, rotated([0.0, -1.0], cos_sin(heading)));
        [-y, x].map(|part| part / length([x, y]))
    }

    /// The part of a line between two places that is in front of the camera, on the screen.
    pub fn project_line(&self, ends: [[f64; 2]; 2]) -> Option<[[f64; 2]; 2]> {
        let ends = ends.map(|place| self.ground(place));
        let kept = self.matrix.cut_line(ends, NEAREST)?;
        Some(kept.map(|ground| self.matrix.apply(ground)))
    }

    /// The part of a polygon on the screen that is below the horizon, on the plane. It may have no corners.
    pub fn unproject_polygon(&self, points: &[[f64; 2]]) -> Vec<[f64; 2]> {
        let mut corners = Vec::with_capacity(points.len());
        self.inverse.cut_polygon(points, 1.0 / HORIZON, &mut |ground| corners.push(self.plane(ground)));
        corners
    }

    /// The box of the ground that holds all that a box of the screen shows. It is empty for a box in the sky.
    pub fn ground_under(&self, points: Bounds) -> Bounds {
        self.inverse.apply_to_box(points, 1.0 / HORIZON)
    }

    /// As [`ground_under`](Self::ground_under), on the plane.
    pub fn plane_under(&self, points: Bounds) -> Bounds {
        let Bounds { min, max } = self.ground_under(points);
        Bounds { min: self.plane(min), max: self.plane(max) }
    }

    /// The box of the screen that holds a box of the ground. It is empty for a box behind the camera.
    pub fn screen_over(&self, ground: Bounds) -> Bounds {
        self.matrix.apply_to_box(ground, NEAREST)
    }

    /// The least and the greatest depth that a box of the screen shows.
    pub fn depths_in(&self, points: Bounds) -> [f64; 2] {
        let depths = points.corners().map(|point| 1.0 / self.inverse.divisor(point).max(1.0 / HORIZON));
        depths.into_iter().fold([HORIZON, 0.0], |[least, most], depth| [least.min(depth), most.max(depth)])
    }
}
