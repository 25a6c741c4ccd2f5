//! What trails and texts remember of each marker. It stays with the marker's id, and takes no memory until it is used.

use bytemuck::{Pod, Zeroable};

/// Where a marker was at the last look.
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

/// A marker's text, and how that is faring.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Caption {
    pub text: u32,
    /// The text that is drawn, which is the one before until this one has an image.
    pub drawn: u32,
    /// The last layout that had it in view.
    pub layout: u32,
    /// The milliseconds for which it must yet have room before it shows.
    pub wait: f32,
    /// Below 0 until it is first drawn or crowded out, so that it appears with its marker.
    pub opacity: f32,
    /// 1 while it is left of its marker, for want of room on the right.
    pub is_left: u32,
}

impl Caption {
    pub const NONE: Self =
        Self { text: NO_TEXT, drawn: NO_TEXT, layout: 0, wait: 0.0, opacity: -1.0, is_left: 0 };
}
