use bytemuck::{Pod, Zeroable};

/// An sRGB colour with straight alpha, as CSS writes it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity.
    pub a: u8,
}

/// A colour at a place along a track, from 0 at its start to 1 at its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColorStop {
    /// The place.
    pub at: f64,
    /// The colour.
    pub color: Color,
}

impl Color {
    /// No colour at all.
    pub const TRANSPARENT: Self = Self::rgba(0);
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0);
    /// Opaque white.
    pub const WHITE: Self = Self::rgb(0xff_ffff);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn rgb(hex: u32) -> Self {
        Self::rgba(hex << 8 | 0xff)
    }

    /// A colour from `0xRRGGBBAA`.
    pub const fn rgba(hex: u32) -> Self {
        let [r, g, b, a] = hex.to_be_bytes();
        Self { r, g, b, a }
    }

    /// As `0xRRGGBBAA`.
    pub const fn to_rgba(self) -> u32 {
        u32::from_be_bytes([self.r, self.g, self.b, self.a])
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { a: (f32::from(self.a) * opacity + 0.5) as u8, ..self }
    }

    pub(crate) fn is_light(self) -> bool {
        u32::from(self.r) + 2 * u32::from(self.g) + u32::from(self.b) / 2 > 380
    }

    /// Near black or white, whichever sets this colour off.
    pub(crate) fn opposite_shade(self) -> Self {
        if self.is_light() { Self::rgb(0x11_1317) } else { Self::WHITE }
    }

    pub(crate) fn premultiplied(self) -> [f32; 4] {
        let alpha = f32::from(self.a) / 255.0;
        let [r, g, b] = [self.r, self.g, self.b].map(|channel| f32::from(channel) / 255.0 * alpha);
        [r, g, b, alpha]
    }
}
