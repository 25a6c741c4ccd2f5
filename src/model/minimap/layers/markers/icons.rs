use crate::model::constants::FIRST_ALIAS;
use crate::model::image::{Image, ImageError};
use crate::model::minimap::generated::{SpriteFrame, Stencil};
use crate::model::placement::Rect;

/// An image for markers.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Icon {
    /// Draw it pointing up. The map turns it to the marker's heading.
    pub image: Image,
    /// The width in logical pixels for a marker that has no size. If it is 0, the icon's markers are dots.
    pub width: f32,
    /// The point that stands on the marker's place, from (0, 0) at the top left to (1, 1).
    pub anchor: [f32; 2],
}

impl Icon {
    /// Markers whose icon is this or higher find it through [`Minimap::set_icon_aliases`](crate::Minimap::set_icon_aliases).
    pub const FIRST_ALIAS: u16 = FIRST_ALIAS;

    /// A centred icon, one logical pixel to each of the image's.
    pub fn new(image: Image) -> Self {
        Self { width: image.width() as f32, image, anchor: [0.5; 2] }
    }

    /// The equal cells of a sprite sheet, row by row from the top left. They need no gaps.
    pub fn grid(sheet: &Image, columns: u32, rows: u32) -> Vec<Self> {
        let (columns, rows) = (columns.min(sheet.width()), rows.min(sheet.height()));
        let cell = |cell: u32| {
            let (left, top) =
                (cell % columns * sheet.width() / columns, cell / columns * sheet.height() / rows);
            let (width, height) = (sheet.width() / columns, sheet.height() / rows);
            let rect = Rect::new(left as f32, top as f32, width as f32, height as f32);
            Self::cut(sheet, &SpriteFrame { rect, ..SpriteFrame::default() })
        };
        (0..columns * rows).map(cell).filter_map(Result::ok).collect()
    }

    /// One icon of a sprite sheet. It fails if a trimmed icon's whole size is too large for an image.
    pub fn cut(sheet: &Image, frame: &SpriteFrame) -> Result<Self, ImageError> {
        let (left, across) = whole_pixels(frame.rect.x, frame.rect.width, sheet.width());
        let (top, down) = whole_pixels(frame.rect.y, frame.rect.height, sheet.height());
        let (width, height) = if frame.rotated { (down, across) } else { (across, down) };
        let whole = frame.trim.unwrap_or(Rect::new(0.0, 0.0, width as f32, height as f32));
        let [offset_x, offset_y] = [whole.x, whole.y].map(|offset| offset.round() as u32);
        let [full_width, full_height] = [whole.width, whole.height].map(|side| (side.ceil() as u32).max(1));
        if full_width.max(full_height) > Image::MAX_SIDE {
            return Err(ImageError::Size);
        }

        let source = sheet.premultiplied().as_chunks::<4>().0;
        let mut pixels = vec![[0; 4]; (full_width * full_height) as usize];
        for y in 0..height.min(full_height.saturating_sub(offset_y)) {
            for x in 0..width.min(full_width.saturating_sub(offset_x)) {
                let (column, row) = if frame.rotated { (across - 1 - y, x) } else { (x, y) };
                let pixel = source[((top + row) * sheet.width() + left + column) as usize];
                pixels[((y + offset_y) * full_width + x + offset_x) as usize] = match frame.stencil {
                    None => pixel,
                    Some(Stencil::Alpha) => [pixel[3]; 4],
                    // MapLibre's distance fields have their edge at three quarters, and fall by an eighth a pixel.
                    Some(Stencil::Distance) => {
                        [((i32::from(pixel[3]) - 191) * 8 + 128).clamp(0, 255) as u8; 4]
                    }
                };
            }
        }
        Ok(Self::new(Image::from_premultiplied(full_width, full_height, pixels.into_flattened())))
    }
}

/// Returns the first pixel and the count, which is at least 1. A pixel that an edge cuts partly belongs to a neighbour,
/// so it is left out.
fn whole_pixels(start: f32, span: f32, side: u32) -> (u32, u32) {
    const ROUNDING: f32 = 1e-3;
    let first = ((start - ROUNDING).ceil() as u32).min(side - 1);
    (first, ((start + span + ROUNDING) as u32).min(side).saturating_sub(first).max(1))
}
