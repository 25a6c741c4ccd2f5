//! The texts' pixels, end to end in one column. New ones are appended, so only they are uploaded.

use crate::model::image::Image;
use crate::model::minimap::storage::{Column, Slots};

/// Pixels are kept for texts that are out of sight until there are this many in all.
const LEAST_WORTH_DROPPING: usize = 1 << 22;
/// A side has twelve bits in the shader.
const LONGEST_SIDE: u32 = 4095;

#[derive(Clone, Copy, Default)]
pub struct TextImage {
    /// Where its pixels start. Its size outlasts them, so that a text needs no painting to lose a collision.
    pub start: Option<u32>,
    /// Zero until it is known.
    pub size: [u16; 2],
    /// The last layout that drew it or asked for it.
    pub used: u32,
}

pub struct TextImages {
    pub pixels: Column<u32>,
    by_text: Vec<TextImage>,
    /// The pixels that were in use when the others were last dropped.
    kept: usize,
}

impl Default for TextImages {
    fn default() -> Self {
        Self { pixels: Column::new(0), by_text: Vec::new(), kept: 0 }
    }
}

impl TextImages {
    pub fn get(&self, text: u32) -> TextImage {
        self.by_text.get(text as usize).copied().unwrap_or_default()
    }

    pub fn entry(&mut self, text: u32) -> &mut TextImage {
        self.by_text.resize(self.by_text.len().max(text as usize + 1), TextImage::default());
        &mut self.by_text[text as usize]
    }

    pub fn set(&mut self, text: u32, image: &Image, layout: u32) {
        if self.pixels.len() > LEAST_WORTH_DROPPING.max(2 * self.kept) {
            self.drop_unused(layout);
        }
        let size = [image.width(), image.height()].map(|side| side.min(LONGEST_SIDE) as u16);
        *self.entry(text) = TextImage { start: Some(self.pixels.len() as u32), size, used: layout };
        let (start, [width, height]) = (self.pixels.len(), size.map(usize::from));
        self.pixels.resize(start + width * height);
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(self.pixels.overwrite(start..start + width * height));
        for (into, row) in
            bytes.chunks_mut(width * 4).zip(image.premultiplied().chunks(image.width() as usize * 4))
        {
            into.copy_from_slice(&row[..into.len()]);
        }
    }

    pub fn clear(&mut self) {
        self.by_text = Vec::new();
        self.drop_unused(0);
    }

    fn drop_unused(&mut self, layout: u32) {
        let mut kept = Vec::new();
        for image in &mut self.by_text {
            image.start = image.start.filter(|_| image.used == layout).map(|start| {
                let (place, len) = (kept.len(), usize::from(image.size[0]) * usize::from(image.size[1]));
                kept.extend_from_slice(&self.pixels.values()[start as usize..][..len]);
                place as u32
            });
        }
        self.kept = kept.len();
        self.pixels.fill(0);
        self.pixels.resize(kept.len());
        self.pixels.overwrite(0..kept.len()).copy_from_slice(&kept);
    }
}
