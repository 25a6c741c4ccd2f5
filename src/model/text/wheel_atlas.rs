//! A wheel's symbols laid out as a grid, since 256 large symbols are taller than a texture.
//!
//! Below the sharp tiles, each symbol has a slightly blurred tile and a heavily blurred one. A blurred tile covers
//! twice a symbol's height, so that a streak can spill over any neighbour: on a clock, 0 comes after 5. It has
//! few rows, because blur leaves no detail to keep.

use crate::model::image::{Description, Image, ImageError};
use crate::model::placement::Rect;

/// The rows of a blurred tile. The counter's shader knows this too.
const BLURRED_ROWS: usize = 48;
/// How many of those rows the slight and the heavy blur reach on each side.
const BLUR_REACH: [usize; 2] = [2, BLURRED_ROWS / 4];

/// Tiles of one size that fill an image, in reading order.
#[derive(Clone, Copy, Debug)]
pub struct TileGrid<'a> {
    /// The image.
    pub image: &'a Image,
    /// The tiles across it.
    pub columns: u32,
    /// The tiles down it.
    pub rows: u32,
}

impl TileGrid<'_> {
    fn tile_size(&self) -> [usize; 2] {
        [(self.image.width() / self.columns) as usize, (self.image.height() / self.rows) as usize]
    }

    fn row(&self, tile: usize, y: usize) -> &[u8] {
        let ([width, height], columns) = (self.tile_size(), self.columns as usize);
        let start = (tile / columns * height + y) * self.image.width() as usize + tile % columns * width;
        &self.image.premultiplied()[start * 4..(start + width) * 4]
    }

    /// Shrinks a tile into the middle half of `BLURRED_ROWS`, and blurs it with a tent filter of `reach` rows.
    fn blurred(&self, tile: usize, reach: usize) -> Vec<u8> {
        let [width, height] = self.tile_size();
        let bands = BLURRED_ROWS / 2;
        let mut sums = vec![0.0; BLURRED_ROWS * width * 4];
        let mut mean = vec![0.0; width * 4];
        for band in 0..bands {
            // The units here make both sizes whole: a band is `height` units tall, and a source row is `bands`.
            let (top, bottom) = (band * height, (band + 1) * height);
            mean.fill(0.0);
            for y in top / bands..bottom.div_ceil(bands) {
                let share = (bottom.min((y + 1) * bands) - top.max(y * bands)) as f32 / height as f32;
                mean.iter_mut()
                    .zip(self.row(tile, y))
                    .for_each(|(sum, &byte)| *sum += f32::from(byte) * share);
            }
            let centre = band + bands / 2;
            for row in centre - reach..=centre + reach {
                let share = (reach + 1 - row.abs_diff(centre)) as f32 / (reach + 1).pow(2) as f32;
                sums[row * width * 4..].iter_mut().zip(&mean).for_each(|(sum, mean)| *sum += mean * share);
            }
        }
        sums.iter().map(|sum| (sum + 0.5) as u8).collect()
    }
}

/// A wheel's symbols, sharp and blurred, packed for drawing. Counters with clones of one are drawn together.
#[derive(Clone, Debug, PartialEq)]
pub struct WheelAtlas {
    pub(crate) image: Image,
    /// The size of a sharp tile.
    pub(crate) width: u32,
    pub(crate) height: u32,
    /// The pixels round each tile that repeat its edge, so that filtering never meets a neighbour.
    pub(crate) padding: u32,
    pub(crate) columns: u32,
    /// The row of pixels where the blurred tiles start.
    pub(crate) blurred_top: u32,
    pub(crate) symbols: u32,
    /// Sharp tiles for each symbol, each a further fraction of a pixel to the right.
    pub(crate) phases: u32,
}

impl WheelAtlas {
    /// `sharp` holds `phases` tiles for each symbol, each a further fraction of a pixel to the right.
    /// `blurred`, if given, holds one tile of the same size for each symbol.
    pub fn new(
        sharp: TileGrid,
        blurred: Option<TileGrid>,
        symbols: u32,
        phases: u32,
    ) -> Result<Self, ImageError> {
        let holds = |grid: TileGrid, count| count > 0 && grid.columns.saturating_mul(grid.rows) >= count;
        if !holds(sharp, symbols.saturating_mul(phases))
            || sharp.tile_size().contains(&0)
            || blurred.is_some_and(|grid| !holds(grid, symbols) || grid.tile_size() != sharp.tile_size())
        {
            return Err(ImageError::Size);
        }
        let [width, height] = sharp.tile_size();
        let (symbols, phases) = (symbols as usize, phases as usize);
        let padding = (height / 16).clamp(2, 8);
        let [across, down, blurred_down] = [width, height, BLURRED_ROWS].map(|side| side + 2 * padding);
        let columns =
            (symbols * (phases * down + 2 * blurred_down) / across).isqrt().clamp(1, symbols * phases);
        let blurred_top = (symbols * phases).div_ceil(columns) * down;
        let size = [columns * across, blurred_top + (2 * symbols).div_ceil(columns) * blurred_down];
        if size.iter().any(|&side| side > Image::MAX_SIDE as usize) {
            return Err(ImageError::Size);
        }

        // A hollow image has only its text, so there is nothing to pack or to blur.
        let packed = if sharp.image.premultiplied().is_empty() { 0 } else { symbols };
        let mut pixels = vec![0; packed.min(1) * size[0] * size[1] * 4];
        let mut put_row = |index: usize, y: usize, row: &[u8]| {
            let line = &mut pixels[(y * size[0] + index % columns * across) * 4..][..across * 4];
            for (x, pixel) in line.chunks_exact_mut(4).enumerate() {
                pixel.copy_from_slice(&row[x.saturating_sub(padding).min(width - 1) * 4..][..4]);
            }
        };
        for tile in 0..packed * phases {
            for y in 0..down {
                put_row(
                    tile,
                    tile / columns * down + y,
                    sharp.row(tile, y.saturating_sub(padding).min(height - 1)),
                );
            }
        }
        for tile in 0..2 * packed {
            let rows = match blurred {
                Some(grid) => grid.blurred(tile / 2, 0),
                None => sharp.blurred(tile / 2 * phases, BLUR_REACH[tile % 2]),
            };
            for (y, row) in rows.chunks_exact(width * 4).enumerate() {
                put_row(tile, blurred_top + tile / columns * blurred_down + padding + y, row);
            }
        }
        let [width, height, padding, columns, blurred_top, symbols, phases] =
            [width, height, padding, columns, blurred_top, symbols, phases].map(|number| number as u32);
        let image = Image::from_premultiplied(size[0] as u32, size[1] as u32, pixels);
        if let Some(sheet) = sharp.image.glyphs() {
            image.describe_with(|| Description::Text(sheet.clone()));
        }
        Ok(Self { image, width, height, padding, columns, blurred_top, symbols, phases })
    }

    /// Where a sharp tile is in the image.
    pub(crate) fn tile(&self, index: u32) -> Rect {
        let Self { width, height, padding, columns, .. } = *self;
        let x = index % columns * (width + 2 * padding) + padding;
        let y = index / columns * (height + 2 * padding) + padding;
        Rect::new(x as f32, y as f32, width as f32, height as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn strip(width: u32, height: u32, symbols: u32, alpha: impl Fn(u32) -> u8) -> Image {
        let pixels = (0..width * height * symbols).flat_map(|index| [255, 255, 255, alpha(index / width)]);
        Image::from_rgba(width, height * symbols, pixels.collect()).unwrap()
    }

    proptest! {
        #![proptest_config(crate::model::seeded(32))]

        #[test]
        fn each_tile_and_its_padding_hold_one_symbol(width in 1..20_u32, height in 1..32_u32, symbols in 2..=256_u32) {
            let image = strip(width, height, symbols, |y| (y / height) as u8);
            let atlas = WheelAtlas::new(TileGrid { image: &image, columns: 1, rows: symbols }, None, symbols, 1).unwrap();
            let [across, down] = [width, height].map(|side| side + 2 * atlas.padding);
            for (index, pixel) in (0..atlas.image.width() * atlas.blurred_top).zip(atlas.image.premultiplied().chunks(4)) {
                let symbol = index / atlas.image.width() / down * atlas.columns + index % atlas.image.width() / across;
                prop_assert_eq!(u32::from(pixel[3]), if symbol < symbols { symbol } else { 0 });
            }
        }

        #[test]
        fn blurred_neighbours_add_up_with_no_seam(height in 1..200_u32, reach in 0..=BLUR_REACH[1]) {
            let image = strip(1, height, 1, |_| 255);
            let rows = TileGrid { image: &image, columns: 1, rows: 1 }.blurred(0, reach);
            let (upper, lower) = rows.split_at(rows.len() / 2);
            prop_assert!(upper.iter().zip(lower).all(|(&a, &b)| (u32::from(a) + u32::from(b)).abs_diff(255) <= 1));
        }
    }

    #[test]
    fn refuses_a_grid_with_too_few_tiles_or_pixels() {
        let image = strip(4, 4, 2, |_| 255);
        for (columns, rows, symbols) in [(1, 2, 3), (0, 2, 2), (1, 9, 9), (1, 2, 0)] {
            assert_eq!(
                WheelAtlas::new(TileGrid { image: &image, columns, rows }, None, symbols, 1),
                Err(ImageError::Size)
            );
        }
    }
}
