//! What is drawn at a point of the screen over the markers: clusters' badges, and single rings.

use bytemuck::{Pod, Zeroable};

/// The pale rim around a badge, in logical pixels. As in `shaders/map/badges.wgsl`.
pub const HALO: f64 = 3.0;
/// In place of a text.
pub const SELECTION_RING: u16 = 0xffff;
pub const FOCUS_RING: u16 = 0xfffe;

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Badge {
    /// In logical pixels from the map's centre.
    pub point: [f32; 2],
    pub color: u32,
    pub text: u16,
    /// In sixteenths of a logical pixel.
    pub radius: u16,
}

/// In logical pixels, without the halo.
pub fn radius_of(count: u32) -> f64 {
    match count {
        0..10 => 11.0,
        10..100 => 13.0,
        100..1000 => 15.5,
        _ => 18.5,
    }
}
