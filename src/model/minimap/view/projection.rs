//! From the world to the plane, on which y grows downward and distances are as they are drawn.

use super::mercator::Mercator;
use crate::model::constants::MAX_LATITUDE;
use crate::model::minimap::geometry::Bounds;

/// Measured along a great circle of a sphere with the Earth's mean radius.
pub const METRES_IN_A_DEGREE: f64 = 6_371_008.8 * std::f64::consts::PI / 180.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Projection {
    pub geo: bool,
    pub y_up: bool,
    /// The plane shows longitudes within 180° of this one. If it is 0, each longitude is shown as it was given.
    pub meridian: f64,
}

impl Projection {
    /// The plane's x for the world's.
    #[inline(always)]
    pub fn plane_x(self, x: f64) -> f64 {
        if self.meridian == 0.0 { x } else { x - ((x - self.meridian) * (1.0 / 360.0) + 0.5).floor() * 360.0 }
    }

    pub fn to_plane(self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.plane_x(x), self.plane_y(y)]
    }

    /// The plane's y for the world's.
    pub fn plane_y(self, y: f64) -> f64 {
        if self.geo && y.is_finite() { Mercator::get().plane_y(y) } else { y * self.y_sign() }
    }

    /// Returns -1 if the plane is simply the world upside down, and otherwise 1.
    pub fn y_sign(self) -> f64 {
        if self.y_up && !self.geo { -1.0 } else { 1.0 }
    }

    /// Returns the plane's units to one of the world's lengths, at this y of the plane. With `geo`, lengths are metres.
    pub fn stretch(self, down: f64) -> f64 {
        if !self.geo {
            return 1.0;
        }
        let growth = down.clamp(-180.0, 180.0).to_radians().exp();
        (growth + 1.0 / growth) / (2.0 * METRES_IN_A_DEGREE)
    }

    pub fn world_y(self, down: f64) -> f64 {
        if self.geo { 90.0 - 2.0 * down.to_radians().exp().atan().to_degrees() } else { down * self.y_sign() }
    }

    /// A box whose west is above its east runs on past the 180th meridian.
    pub fn box_to_plane(self, world: Bounds) -> Bounds {
        let (first, second) = (self.plane_y(world.min[1]), self.plane_y(world.max[1]));
        let east = world.max[0] + if self.geo && world.min[0] > world.max[0] { 360.0 } else { 0.0 };
        Bounds::new(world.min[0], first.min(second), east, first.max(second))
    }

    /// A box of the world that holds everything drawn in this box of the plane.
    pub fn box_to_world(self, flat: Bounds) -> Bounds {
        let (first, second) = (self.world_y(flat.min[1]), self.world_y(flat.max[1]));
        let (mut low, mut high) = (first.min(second), first.max(second));
        if self.geo {
            // The slack covers rounding, and the poles are drawn on the last latitude.
            (low, high) = (low - 1e-12, high + 1e-12);
            low = if low <= -MAX_LATITUDE { f64::MIN } else { low };
            high = if high >= MAX_LATITUDE { f64::MAX } else { high };
        }
        if self.meridian != 0.0 {
            // A longitude may have been given any number of turns from where it is drawn.
            return Bounds::new(f64::MIN, low, f64::MAX, high);
        }
        Bounds::new(flat.min[0], low, flat.max[0], high)
    }
}
