//! Raster tiles: which the view needs, which are held, and what stands in for the rest.

mod map;
#[cfg(test)]
mod tests;

use super::camera::Camera;
use super::geometry::{Bounds, length};
use crate::model::constants::SPARE_TILE_BYTES;
use crate::model::image::Image;

/// What a tile counts for in the cache, however small or missing it is.
const LEAST_BYTES: usize = 1 << 16;
/// Tiles this many levels finer may stand in after a zoom out.
const FINER_LEVELS: u8 = 2;

/// A square of a map's pyramid. Level `z` has 2<sup>z</sup> columns and as many rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// The level.
    pub z: u8,
    /// The column, from the left.
    pub x: u32,
    /// The row, from the top.
    pub y: u32,
}

/// A tile's place. Its column runs on past the 180th meridian, where the tile's starts again.
#[derive(Clone, Copy)]
struct Square {
    z: u8,
    at: [i64; 2],
}

impl Square {
    fn tile(self) -> Tile {
        Tile { z: self.z, x: (self.at[0] & ((1 << self.z) - 1)) as u32, y: self.at[1] as u32 }
    }

    /// This square, its parent, and so on up to level 0.
    fn lineage(self) -> impl Iterator<Item = Self> {
        (0..=self.z).map(move |up| Self { z: self.z - up, at: self.at.map(|along| along >> up) })
    }
}

struct Held {
    tile: Tile,
    /// None if there is no such tile.
    image: Option<Image>,
    /// True for a tile of an earlier source, which only stands in while a new one is awaited.
    is_expired: bool,
    /// The last covering that looked at it.
    used: u64,
}

/// A part of the view, and the tile that is drawn there. Boxes are logical pixels from the centre, before the map turns.
pub struct Patch {
    pub image: Image,
    pub area: Bounds,
    /// Where the whole image lies.
    pub source: Bounds,
}

#[derive(Default)]
pub struct Tiles {
    held: Vec<Held>,
    covering: u64,
    /// They don't overlap, so a translucent tile never shows its parent.
    pub patches: Vec<Patch>,
    /// Where the pyramid ends, in the pixels of `patches`.
    pub limit: Option<Bounds>,
    /// With their distances from the centre, the nearest first.
    wanted: Vec<(f64, Tile)>,
}

/// Level 0's square, and how it is seen.
struct Pyramid {
    corner: [f64; 2],
    side: f64,
    camera: Camera,
}

impl Pyramid {
    /// Squares of any levels that share an edge get the very same number for it.
    fn area(&self, Square { z, at }: Square) -> Bounds {
        let edge = |axis: usize, far: i64| {
            let share = (at[axis] + far) as f64 / (1_u64 << z) as f64;
            (self.corner[axis] + self.side * share - self.camera.centre[axis]) * self.camera.scale
        };
        Bounds::new(edge(0, 0), edge(1, 0), edge(0, 1), edge(1, 1))
    }
}

impl Tiles {
    fn find(&mut self, square: Square, accepts: fn(&Held) -> bool) -> Option<Option<Image>> {
        let tile = square.tile();
        let held = self.held.iter_mut().find(|held| held.tile == tile && accepts(held))?;
        held.used = self.covering;
        Some(held.image.clone())
    }

    /// The square's image, even if it has expired.
    fn stand_in(&mut self, square: Square) -> Option<Image> {
        self.find(square, |held| held.image.is_some()).flatten()
    }

    fn cover(&mut self, pyramid: &Pyramid, square: Square) {
        for ancestor in square.lineage() {
            match self.find(ancestor, |held| !held.is_expired) {
                // A parent is asked for only in place of a tile that is missing.
                Some(None) => {}
                Some(Some(image)) => {
                    return self.fill(pyramid, square, Some(&(image, pyramid.area(ancestor))), 0);
                }
                None => {
                    self.want(ancestor.tile(), length(pyramid.area(square).centre()));
                    let source = square.lineage().find_map(|at| Some((self.stand_in(at)?, pyramid.area(at))));
                    let finer = if self.stand_in(square).is_none() { FINER_LEVELS } else { 0 };
                    return self.fill(pyramid, square, source.as_ref(), finer);
                }
            }
        }
    }

    fn want(&mut self, tile: Tile, distance: f64) {
        if self.wanted.iter().all(|wanted| wanted.1 != tile) {
            let place = self.wanted.iter().filter(|wanted| wanted.0 < distance).count();
            self.wanted.insert(place, (distance, tile));
        }
    }

    fn forget_expired(&mut self) {
        self.held.retain(|held| !held.is_expired);
    }

    fn fill(&mut self, pyramid: &Pyramid, square: Square, source: Option<&(Image, Bounds)>, finer: u8) {
        let (tile, area) = (square.tile(), pyramid.area(square));
        let is_within = |held: &Held| {
            let depth = held.tile.z.wrapping_sub(tile.z);
            (1..=finer).contains(&depth)
                && held.image.is_some()
                && [held.tile.x >> depth, held.tile.y >> depth] == [tile.x, tile.y]
        };
        if finer > 0 && self.held.iter().any(is_within) {
            for quarter in 0..4 {
                let at = [square.at[0] * 2 + quarter % 2, square.at[1] * 2 + quarter / 2];
                let child = Square { z: square.z + 1, at };
                match self.stand_in(child) {
                    Some(image) => self.fill(pyramid, child, Some(&(image, pyramid.area(child))), 0),
                    None => self.fill(pyramid, child, source, finer - 1),
                }
            }
        } else if let Some((image, source)) = source {
            self.patches.push(Patch { image: image.clone(), area, source: *source });
        }
    }

    /// Drops the longest unused tiles, until those out of view fit the cache.
    fn evict(&mut self) {
        loop {
            let (mut bytes, mut oldest) = (0, (u64::MAX, 0));
            for (index, held) in self.held.iter().enumerate().filter(|(_, held)| held.used < self.covering) {
                bytes += held.image.as_ref().map_or(0, |image| image.premultiplied().len()).max(LEAST_BYTES);
                oldest = oldest.min((held.used, index));
            }
            if bytes <= SPARE_TILE_BYTES {
                return;
            }
            self.held.swap_remove(oldest.1);
        }
    }
}
