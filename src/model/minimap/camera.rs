//! From the world to the picture, in two steps. The plane is the world made flat, with y downward;
//! the camera moves, turns and scales the plane.

use std::sync::LazyLock;

/// Web Mercator's square ends here.
const LAST_LATITUDE: f64 = 85.051_128_779_806_59;

/// A box in world coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The least x and y.
    pub min: [f64; 2],
    /// The greatest x and y.
    pub max: [f64; 2],
}

impl Bounds {
    /// The box between two corners.
    pub const fn new(min_x: f64, min_y: f64, max_x: f64, max_y: f64) -> Self {
        Self { min: [min_x, min_y], max: [max_x, max_y] }
    }

    #[inline(always)]
    pub(crate) fn contains(&self, [x, y]: [f64; 2]) -> bool {
        (x >= self.min[0]) & (x <= self.max[0]) & (y >= self.min[1]) & (y <= self.max[1])
    }

    pub(crate) fn centre(&self) -> [f64; 2] {
        [self.min[0] / 2.0 + self.max[0] / 2.0, self.min[1] / 2.0 + self.max[1] / 2.0]
    }

    pub(crate) fn size(&self) -> [f64; 2] {
        [self.max[0] - self.min[0], self.max[1] - self.min[1]]
    }

    pub(crate) fn around([x, y]: [f64; 2], [across, down]: [f64; 2]) -> Self {
        Self::new(x - across, y - down, x + across, y + down)
    }
}

/// What a minimap looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The world's x at the centre.
    pub x: f64,
    /// The world's y at the centre.
    pub y: f64,
    /// At 1 the bounds just fit.
    pub zoom: f64,
    /// How far the map is turned, in degrees clockwise.
    pub rotation: f64,
}

impl View {
    /// A view that isn't turned.
    pub const fn new(x: f64, y: f64, zoom: f64) -> Self {
        Self { x, y, zoom, rotation: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Plane {
    pub geo: bool,
    pub y_up: bool,
}

impl Plane {
    /// The plane's y for the world's. Its x is the world's own.
    pub fn down(self, y: f64) -> f64 {
        if self.geo && y.is_finite() {
            -mercator(y.clamp(-LAST_LATITUDE, LAST_LATITUDE))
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
            low = if low <= -LAST_LATITUDE { f64::MIN } else { low };
            high = if high >= LAST_LATITUDE { f64::MAX } else { high };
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

/// Its points are logical pixels from the picture's centre.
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

/// The cosine and the sine. Degrees reduce exactly, which spares the download the library's long reduction by π.
pub fn turn(degrees: f64) -> [f64; 2] {
    let quarters = (wrapped(degrees) / 90.0 + 0.5).floor();
    let radians = (wrapped(degrees) - quarters * 90.0).to_radians();
    let (mut cos, mut sin) = (1.0, 1.0);
    for power in (1..10).rev().map(|term| f64::from(2 * term)) {
        cos = 1.0 - cos * radians * radians / (power * (power - 1.0));
        sin = 1.0 - sin * radians * radians / (power * (power + 1.0));
    }
    (0..quarters as u8).fold([cos, sin * radians], |[cos, sin], _| [-sin, cos])
}

/// From 0 up to 360.
pub fn wrapped(degrees: f64) -> f64 {
    (degrees - (degrees / 360.0).floor() * 360.0).clamp(0.0, 360.0)
}

/// Clockwise, as y grows downward.
pub fn turned([x, y]: [f64; 2], [cos, sin]: [f64; 2]) -> [f64; 2] {
    [x * cos - y * sin, x * sin + y * cos]
}

pub fn length([x, y]: [f64; 2]) -> f64 {
    (x * x + y * y).sqrt()
}
