//! Icons, repacked so that none can show a neighbour's colour.
//!
//! Each gets a square cell whose side is a power of two and whose corner is a multiple of that side.
//! The icon lies in the middle half, so down to the mip level at which a cell is four texels across,
//! it has a clear texel all round. One plain texture read then gives both its colour and its soft edge.

use super::icons::Icon;
use crate::model::constants::{FIRST_ALIAS, MAX_ICONS};
use crate::model::image::Image;
use crate::model::minimap::error::MinimapError;
use crate::model::minimap::geometry::length;
use crate::model::minimap::storage::Key;
use bytemuck::{Pod, Zeroable};

const LONGEST_SIDE: u32 = 4096;
/// The margin is still a texel wide on a device that has to halve the atlas.
const SMALLEST_CELL: u32 = 8;
/// A pixel this faint counts as clear.
const FAINTEST_ALPHA: u8 = 12;
/// A channel this close to its pixel's alpha counts as white, which allows for rounding and compression.
const WHITE_TOLERANCE: u8 = 8;
/// A spare bit of a cell's corner, which `markers.wgsl` reads too.
const IS_WHITE: u16 = 1 << 15;

/// An icon as the shader reads it. A width of zero means that there is none.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Cell {
    /// The icon's top left corner, which is a quarter of the way into its cell. The y also holds `IS_WHITE`.
    corner: [u16; 2],
    pub pixels: [u16; 2],
    pub width: f32,
    /// As shares of the icon's size, in 32,768ths.
    pub anchor: [u16; 2],
}

impl Cell {
    pub fn corner(&self) -> [u16; 2] {
        self.corner.map(|along| along & !IS_WHITE)
    }

    /// An icon that is all white is made to be tinted, so it takes the map's colour if its marker has none.
    pub fn is_white(&self) -> bool {
        self.corner[1] & IS_WHITE != 0
    }

    pub fn aspect(&self) -> f64 {
        f64::from(self.pixels[1]) / f64::from(self.pixels[0])
    }

    pub fn anchor(&self) -> [f64; 2] {
        self.anchor.map(|share| f64::from(share) / 32768.0)
    }

    /// The distance from the anchor to the farthest corner, in widths of the icon.
    pub fn reach(&self) -> f64 {
        let [x, y] = self.anchor().map(|share| share.max(1.0 - share));
        length([x, y * self.aspect()])
    }
}

#[derive(Default)]
pub struct IconAtlas {
    pub image: Option<Image>,
    /// The icons by number, then by alias.
    pub cells: Vec<Cell>,
    pub count: usize,
    /// Names the present cells to a renderer.
    pub key: Key,
    /// The greatest reach of an icon: in widths, and in pixels at its own width.
    pub reach: [f64; 2],
}

impl IconAtlas {
    pub fn cell(&self, icon: u16) -> Option<&Cell> {
        let cell = match icon.checked_sub(FIRST_ALIAS) {
            Some(alias) => self.cells.get(self.count + usize::from(alias)),
            None => self.cells[..self.count].get(usize::from(icon)),
        };
        cell.filter(|cell| cell.width > 0.0)
    }

    /// Whether an icon shows at a point of its box, from (0, 0) at the top left to (1, 1).
    pub fn shows(&self, cell: &Cell, point: [f64; 2]) -> bool {
        let [x, y] = [0, 1].map(|axis| {
            let pixel = (point[axis] * f64::from(cell.pixels[axis])) as u16;
            usize::from(cell.corner()[axis] + pixel.min(cell.pixels[axis] - 1))
        });
        let alpha = |image: &Image| image.premultiplied()[(y * image.width() as usize + x) * 4 + 3];
        self.image.as_ref().is_some_and(|image| alpha(image) > FAINTEST_ALPHA)
    }

    /// Markers may name an icon before it has loaded. They store an alias, which this table later points at the icon.
    pub fn set_aliases(&mut self, icons: &[u16]) {
        self.cells.truncate(self.count);
        for &icon in icons {
            self.cells.push(self.cells[..self.count].get(usize::from(icon)).copied().unwrap_or_default());
        }
        self.key = Key::default();
    }

    pub fn pack(&mut self, icons: &[Icon]) -> Result<(), MinimapError> {
        if icons.len() > MAX_ICONS {
            return Err(MinimapError::TooManyIcons);
        }
        let side_of =
            |image: &Image| (2 * image.width().max(image.height()).next_power_of_two()).max(SMALLEST_CELL);
        let area = |longest: u32| {
            icons.iter().map(|icon| u64::from(side_of(&icon.image).min(longest)).pow(2)).sum::<u64>()
        };
        // The largest icons give up detail until all fit.
        let mut longest = LONGEST_SIDE;
        while area(longest) > u64::from(LONGEST_SIDE).pow(2) {
            longest /= 2;
        }
        let bits = area(longest).next_power_of_two().ilog2();
        let (width, height) = (1_u32 << bits.div_ceil(2), 1_u32 << (bits / 2));
        let mut pixels = vec![0; (width * height * 4) as usize];
        *self = Self { count: icons.len(), ..Self::default() };
        self.cells.resize(icons.len(), Cell::default());

        // Along the Z-order curve, squares of falling size leave no gap and stay aligned.
        let mut along = 0;
        for side in (0..=longest.ilog2()).rev().map(|power| 1 << power) {
            for (icon, cell) in icons.iter().zip(&mut self.cells) {
                if side_of(&icon.image).min(longest) != side {
                    continue;
                }
                let mut image = icon.image.clone();
                while side_of(&image) > side {
                    image = image.halved();
                }
                let corner = [even_bits(along), even_bits(along >> 1)].map(|edge| edge + side as u16 / 4);
                along += side * side;
                paste(&image, &mut pixels, width as usize, corner);
                *cell = Cell {
                    corner: [corner[0], corner[1] | if is_white(&image) { IS_WHITE } else { 0 }],
                    pixels: [image.width() as u16, image.height() as u16],
                    width: if icon.width > 0.0 { icon.width } else { 0.0 },
                    anchor: icon.anchor.map(|share| (share.clamp(0.0, 1.0) * 32768.0) as u16),
                };
                self.reach = [
                    self.reach[0].max(cell.reach()),
                    self.reach[1].max(cell.reach() * f64::from(cell.width)),
                ];
            }
        }
        self.image = (!icons.is_empty()).then(|| Image::from_premultiplied(width, height, pixels));
        Ok(())
    }
}

fn is_white(image: &Image) -> bool {
    let pixels = image.premultiplied().as_chunks::<4>().0;
    pixels
        .iter()
        .all(|&[red, green, blue, alpha]| red.min(green).min(blue) >= alpha.saturating_sub(WHITE_TOLERANCE))
}

fn even_bits(number: u32) -> u16 {
    (0..16).map(|bit| ((number >> (2 * bit) & 1) << bit) as u16).sum()
}

fn paste(image: &Image, pixels: &mut [u8], atlas_width: usize, [left, top]: [u16; 2]) {
    for (y, row) in (usize::from(top)..).zip(image.premultiplied().chunks(image.width() as usize * 4)) {
        pixels[(y * atlas_width + usize::from(left)) * 4..][..row.len()].copy_from_slice(row);
    }
}
