//! What other layers remember about each marker. The store keeps it with the marker's id.

use bytemuck::{Pod, Zeroable};

/// Where a marker was at the last update.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Sighting {
    /// On the plane.
    pub place: [f64; 2],
    pub layer: u64,
    /// The number of the last segment of its trail, or 0.
    pub segment: u64,
}

impl Sighting {
    pub const NONE: Self = Self { place: [f64::NAN; 2], layer: 0, segment: 0 };
}

pub const NO_TEXT: u32 = u32::MAX;

/// A marker's text, and the state of its layout.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Caption {
    pub text: u32,
    /// The text that is drawn. It stays the previous text until the new one has an image.
    pub drawn: u32,
    /// The last layout in which the marker was in view.
    pub layout: u32,
    /// For how many more milliseconds the text must have room before it shows.
    pub wait: f32,
    /// It is below 0 until the text is first drawn or crowded out. A new text then appears with its marker, without
    /// fading.
    pub opacity: f32,
    /// 1 while the text is left of its marker, because there is no room on the right.
    pub is_left: u32,
}

impl Caption {
    pub const NONE: Self =
        Self { text: NO_TEXT, drawn: NO_TEXT, layout: 0, wait: 0.0, opacity: -1.0, is_left: 0 };
}
