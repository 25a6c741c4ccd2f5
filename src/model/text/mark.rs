use super::generated::NumberPart;
use crate::model::image::Image;
use crate::model::placement::Rect;

/// Text that doesn't roll: a sign, a separator, a unit, or a part of a label.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// Marks of successive readings that have the same key are the same mark.
    pub key: u32,
    /// The width that the mark takes in its row.
    pub width: f32,
    /// Where the mark's pixels are in the image of marks.
    pub source: Rect,
    /// Where those pixels are drawn, measured from the mark's start on the row's middle line.
    pub target: Rect,
    /// How many copies stand side by side in the image. Each is a further fraction of a pixel to the right.
    pub phases: u32,
    /// True if the mark takes the text's colour. An emoji keeps its own.
    pub tinted: bool,
    /// The part of the number that the mark belongs to.
    pub part: NumberPart,
}

impl Mark {
    /// The corner and the size of one of the mark's copies, in the texture coordinates of `image`.
    pub(crate) fn texture_rect(&self, image: &Image, phase: u32) -> [f32; 4] {
        let Rect { x, y, width, height } = self.source;
        let (across, down) = (image.width() as f32, image.height() as f32);
        [(x + width * phase as f32) / across, y / down, width / across, height / down]
    }
}

/// Splits `x` into a whole pixel, and the phase of a glyph that makes up the remaining fraction.
pub fn snapped(x: f32, phases: u32) -> (f32, u32) {
    let steps = (x * phases as f32).round();
    let pixel = (steps / phases as f32).floor();
    (pixel, (steps - pixel * phases as f32) as u32)
}
