/// A rectangle from its top left corner, with y growing downward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub width: f32,
    /// The height.
    pub height: f32,
}

impl Rect {
    /// A rectangle from its top left corner and its size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }
}

/// Where a widget is drawn, in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// The widget's box.
    pub rect: Rect,
    /// Nothing is drawn outside this part of the target.
    pub clip: Option<Rect>,
    /// A column-major matrix about the box's centre, as CSS's `matrix3d`: perspective included.
    pub transform: Option<[f32; 16]>,
}

impl Placement {
    /// A box with no clip and no transform.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { rect: Rect::new(x, y, width, height), clip: None, transform: None }
    }
}

/// Logical pixels plus a share of some whole, as CSS's `calc(2px + 10%)`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Length {
    pub(crate) pixels: f32,
    pub(crate) share: f32,
}

impl Length {
    /// A length in logical pixels.
    pub const fn pixels(pixels: f32) -> Self {
        Self { pixels, share: 0.0 }
    }

    /// A percentage. The option that takes it says of what.
    pub const fn percent(percent: f32) -> Self {
        Self { pixels: 0.0, share: percent / 100.0 }
    }

    /// In physical pixels, given the whole in physical pixels. Never negative or NaN.
    pub(crate) fn resolve(self, whole: f32, scale: f32) -> f32 {
        (self.pixels * scale + self.share * whole).max(0.0)
    }
}

impl std::ops::Add for Length {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { pixels: self.pixels + other.pixels, share: self.share + other.share }
    }
}
