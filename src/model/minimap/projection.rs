//! From the world to the plane, on which y grows downward and distances are as they are drawn.

use super::geometry::{Bounds, turn};
use crate::model::constants::MAX_LATITUDE;
use std::sync::LazyLock;

/// Along a great circle of the sphere that has the Earth's mean radius.
pub const METRES_IN_A_DEGREE: f64 = 6_371_008.8 * std::f64::consts::PI / 180.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Projection {
    pub geo: bool,
    pub y_up: bool,
}

impl Projection {
    /// The plane's y for the world's. Its x is the world's own.
    pub fn down(self, y: f64) -> f64 {
        if self.geo && y.is_finite() {
            -mercator(y.clamp(-MAX_LATITUDE, MAX_LATITUDE))
        } else if self.y_up {
            -y
        } else {
            y
        }
    }

    /// -1 where the plane is just the world upside down.
    pub fn y_sign(self) -> f64 {
        if self.y_up && !self.geo { -1.0 } else { 1.0 }
    }

    /// The plane's units to one of the world's lengths, which are metres with `geo`, at this y of the plane.
    pub fn stretch(self, down: f64) -> f64 {
        if !self.geo {
            return 1.0;
        }
        let growth = down.clamp(-180.0, 180.0).to_radians().exp();
        (growth + 1.0 / growth) / (2.0 * METRES_IN_A_DEGREE)
    }

    pub fn world_y(self, down: f64) -> f64 {
        if self.geo {
            90.0 - 2.0 * down.to_radians().exp().atan().to_degrees()
        } else if self.y_up {
            -down
        } else {
            down
        }
    }

    pub fn flatten(self, world: Bounds) -> Bounds {
        let (first, second) = (self.down(world.min[1]), self.down(world.max[1]));
        Bounds::new(world.min[0], first.min(second), world.max[0], first.max(second))
    }

    /// A box of the world that holds everything drawn in this box of the plane.
    pub fn unflatten(self, flat: Bounds) -> Bounds {
        let (first, second) = (self.world_y(flat.min[1]), self.world_y(flat.max[1]));
        let (mut low, mut high) = (first.min(second), first.max(second));
        if self.geo {
            // The slack covers rounding, and the poles are drawn on the last latitude.
            (low, high) = (low - 1e-12, high + 1e-12);
            low = if low <= -MAX_LATITUDE { f64::MIN } else { low };
            high = if high >= MAX_LATITUDE { f64::MAX } else { high };
        }
        Bounds::new(flat.min[0], low, flat.max[0], high)
    }
}

/// `atanh(sin(latitude))`, in degrees. It steps from the nearest quarter of a degree in a table by an exact
/// identity, whose angles are so small that short series are as good as f64, and far quicker than `sin` and `ln`.
fn mercator(latitude: f64) -> f64 {
    static KNOTS: LazyLock<Vec<[f64; 3]>> = LazyLock::new(|| {
        let knot = |quarters: u32| {
            let [cos, sin] = turn(f64::from(quarters) / 4.0);
            [cos, sin, ((1.0 + sin) / cos).ln()]
        };
        (0..=341).map(knot).collect()
    });
    let quarters = (latitude.abs() * 4.0 + 0.5).floor();
    let [cos, sin, at_knot] = KNOTS[quarters as usize];
    let half_step = (latitude.abs() - quarters / 4.0).to_radians() / 2.0;
    let square = half_step * half_step;
    let tangent = half_step * (1.0 + square * (1.0 / 3.0 + square * (2.0 / 15.0)));
    let ratio = tangent / (cos - tangent * sin);
    let square = ratio * ratio;
    let rise = 2.0 * ratio * (1.0 + square * (1.0 / 3.0 + square * (1.0 / 5.0 + square * (1.0 / 7.0))));
    (at_knot + rise).to_degrees().copysign(latitude)
}
