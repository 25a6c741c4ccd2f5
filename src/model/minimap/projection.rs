//! From the world to the plane, on which y grows downward and distances are as they are drawn.

use super::geometry::Bounds;
use super::mercator::Mercator;
use crate::model::constants::MAX_LATITUDE;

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
        if self.geo && y.is_finite() { Mercator::get().down(y) } else { y * self.y_sign() }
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
