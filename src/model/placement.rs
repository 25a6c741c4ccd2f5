use glam::{Mat3, Mat4, Vec2, Vec4Swizzles};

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

    pub(crate) fn contains(&self, x: f32, y: f32) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

/// Where a widget is drawn, in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// The widget's box.
    pub rect: Rect,
    /// Nothing is drawn outside this part of the target.
    pub clip: Option<Rect>,
    /// A column-major matrix about the box's centre, as CSS's `matrix3d`: perspective included.
    pub transform: Option<[f32; 16]>,
    /// From 0 to 1. Each of a widget's parts fades by itself, so a track shows through a faded needle.
    pub opacity: f32,
}

impl Default for Placement {
    fn default() -> Self {
        Self::new(0.0, 0.0, 0.0, 0.0)
    }
}

impl Placement {
    /// An opaque box with no clip and no transform.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { rect: Rect::new(x, y, width, height), clip: None, transform: None, opacity: 1.0 }
    }

    /// The widget's own point, from its top left, that shows at a point of a flat target. There is none outside
    /// its box or its clip.
    pub fn locate(&self, x: f32, y: f32) -> Option<[f32; 2]> {
        let Rect { x: left, y: top, width, height } = self.rect;
        let half = Vec2::new(width, height) / 2.0;
        let matrix = self.transform.map_or(Mat4::IDENTITY, |matrix| Mat4::from_cols_array(&matrix));
        // The widget is flat, so the matrix's third row and column play no part.
        let flat = Mat3::from_cols(matrix.x_axis.xyw(), matrix.y_axis.xyw(), matrix.w_axis.xyw());
        let own = flat.inverse() * (Vec2::new(x - left, y - top) - half).extend(1.0);
        let point = own.truncate() / own.z + half;
        let is_inside = own.z > 0.0 && Rect::new(0.0, 0.0, width, height).contains(point.x, point.y);
        (is_inside && self.clip.is_none_or(|clip| clip.contains(x, y))).then_some(point.into())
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
