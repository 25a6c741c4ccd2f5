//! What trails and texts remember of each marker. It stays with the marker's id, and takes no memory until it is used.

use super::bits::Bits;
use super::column::{Column, Slots};
use super::room;
use crate::model::minimap::error::MinimapError;
use bytemuck::{Pod, Zeroable};

/// Where a marker was at the last look.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Sighting {
    /// On the plane.
    pub place: [f64; 2],
    pub layer: u64,
    /// The number of the last stretch of its trail, or 0.
    pub stretch: u64,
}

impl Sighting {
    pub const NONE: Self = Self { place: [f64::NAN; 2], layer: 0, stretch: 0 };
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

#[derive(Clone)]
pub struct Notes {
    pub sightings: Column<Sighting>,
    pub captions: Column<Caption>,
}

impl Default for Notes {
    fn default() -> Self {
        Self { sightings: Column::new(Sighting::NONE), captions: Column::new(Caption::NONE) }
    }
}

impl Notes {
    pub fn are_used(&self) -> bool {
        self.sightings.varies() || self.captions.varies()
    }

    pub fn reserve(&mut self, len: usize) -> Result<(), MinimapError> {
        self.sightings.reserve(len * usize::from(self.sightings.varies()))?;
        self.captions.reserve(len * usize::from(self.captions.varies()))
    }

    /// Slot `n` takes the notes of slot `sources[n]`. If it fails, nothing has changed.
    pub fn gather(&mut self, sources: &[u32]) -> Result<(), MinimapError> {
        if self.are_used() {
            room::check(sources.len() * size_of::<Sighting>())?;
        }
        if self.sightings.varies() {
            self.sightings.gather(sources, Sighting::NONE);
        }
        if self.captions.varies() {
            self.captions.gather(sources, Caption::NONE);
        }
        Ok(())
    }
}

impl Slots for Notes {
    fn resize(&mut self, len: usize) {
        self.sightings.resize(len);
        self.captions.resize(len);
    }

    fn close_up(&mut self, removed: &Bits, len: usize) {
        self.sightings.close_up(removed, len);
        self.captions.close_up(removed, len);
    }

    fn trim(&mut self, slack: usize) {
        self.sightings.trim(slack);
        self.captions.trim(slack);
    }
}
