//! Boxes, angles and lengths in two dimensions.

/// A box in world coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The least x and y.
    pub min: [f64; 2],
    /// The greatest x and y.
    pub max: [f64; 2],
}

impl Bounds {
    pub(crate) const EMPTY: Self = Self::new(f64::MAX, f64::MAX, f64::MIN, f64::MIN);

    /// The box between two corners.
    pub const fn new(min_x: f64, min_y: f64, max_x: f64, max_y: f64) -> Self {
        Self { min: [min_x, min_y], max: [max_x, max_y] }
    }

    #[inline(always)]
    pub(crate) fn contains(&self, [x, y]: [f64; 2]) -> bool {
        (x >= self.min[0]) & (x <= self.max[0]) & (y >= self.min[1]) & (y <= self.max[1])
    }

    pub(crate) fn holding(points: &[[f64; 2]]) -> Self {
        points.iter().fold(Self::EMPTY, |bounds, &point| bounds.union(Self { min: point, max: point }))
    }

    /// The box that holds both. It compares the numbers itself, because `f64::min` is a slow call in wasm.
    #[inline(always)]
    pub(crate) fn union(self, Self { min, max }: Self) -> Self {
        let least = |a: f64, b: f64| if a < b { a } else { b };
        let most = |a: f64, b: f64| if a > b { a } else { b };
        Self::new(
            least(self.min[0], min[0]),
            least(self.min[1], min[1]),
            most(self.max[0], max[0]),
            most(self.max[1], max[1]),
        )
    }

    #[inline(always)]
    pub(crate) fn meets(&self, Self { min, max }: Self) -> bool {
        (self.min[0] <= max[0]) & (min[0] <= self.max[0]) & (self.min[1] <= max[1]) & (min[1] <= self.max[1])
    }

    pub(crate) fn centre(&self) -> [f64; 2] {
        [self.min[0] / 2.0 + self.max[0] / 2.0, self.min[1] / 2.0 + self.max[1] / 2.0]
    }

    pub(crate) fn size(&self) -> [f64; 2] {
        [self.max[0] - self.min[0], self.max[1] - self.min[1]]
    }

    /// The box with a margin on every side.
    pub(crate) fn grown(self, margin: f64) -> Self {
        Self { min: self.min.map(|edge| edge - margin), max: self.max.map(|edge| edge + margin) }
    }

    /// The box, enlarged by `factor` about its centre.
    pub(crate) fn scaled(self, factor: f64) -> Self {
        Self::around(self.centre(), self.size().map(|side| side / 2.0 * factor))
    }

    /// The part of the box that is in the other one too, if they overlap.
    pub(crate) fn within(self, Self { min, max }: Self) -> Option<Self> {
        let part = Self::new(
            self.min[0].max(min[0]),
            self.min[1].max(min[1]),
            self.max[0].min(max[0]),
            self.max[1].min(max[1]),
        );
        (part.min[0] < part.max[0] && part.min[1] < part.max[1]).then_some(part)
    }

    pub(crate) fn corners(self) -> [[f64; 2]; 4] {
        let Self { min, max } = self;
        [min, [max[0], min[1]], max, [min[0], max[1]]]
    }

    pub(crate) fn encloses(&self, inner: Self) -> bool {
        self.contains(inner.min) && self.contains(inner.max)
    }

    /// The box with this centre and these half sides.
    pub(crate) fn around([x, y]: [f64; 2], [across, down]: [f64; 2]) -> Self {
        Self::new(x - across, y - down, x + across, y + down)
    }
}

/// The cosine and the sine, which are exact at each quarter turn.
pub fn cos_sin(degrees: f64) -> [f64; 2] {
    let quarters = (wrap_degrees(degrees) / 90.0 + 0.5).floor();
    let radians = (wrap_degrees(degrees) - quarters * 90.0).to_radians();
    (0..quarters as u8).fold([radians.cos(), radians.sin()], |[cos, sin], _| [-sin, cos])
}

/// The same angle, from 0 up to 360.
pub fn wrap_degrees(degrees: f64) -> f64 {
    (degrees - (degrees / 360.0).floor() * 360.0).clamp(0.0, 360.0)
}

/// Rotates a point about the origin. The rotation is clockwise, because y grows downward.
pub fn rotated([x, y]: [f64; 2], [cos, sin]: [f64; 2]) -> [f64; 2] {
    [x * cos - y * sin, x * sin + y * cos]
}

/// Takes the half sides of a rotated box, and returns those of the upright box that holds it.
pub fn upright_half([across, down]: [f64; 2], [cos, sin]: [f64; 2]) -> [f64; 2] {
    [across * cos.abs() + down * sin.abs(), across * sin.abs() + down * cos.abs()]
}

pub fn length([x, y]: [f64; 2]) -> f64 {
    (x * x + y * y).sqrt()
}

/// Splits a position into two `f32` pairs, which a shader adds up: the nearest values, then what those leave out.
pub fn split([x, y]: [f64; 2]) -> [f32; 4] {
    [x as f32, y as f32, (x - f64::from(x as f32)) as f32, (y - f64::from(y as f32)) as f32]
}

/// The logical pixels that something covers around its place, on the screen.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// To the left, top, right and bottom.
    pub sides: [f64; 4],
    pub radius: f64,
}

impl Reach {
    pub fn circle(radius: f64) -> Self {
        Self { sides: [radius; 4], radius }
    }
}

/// Is called with places in the world that a fit must show.
pub type VisitExtent<'a> = &'a mut dyn FnMut([f64; 2], Reach);
