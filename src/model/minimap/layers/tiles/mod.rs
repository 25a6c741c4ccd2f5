//! Raster tiles: which the view needs, which are held, and what stands in for the rest.

#[cfg(test)]
mod tests;

use super::image::Patch;
use crate::model::constants::{MAX_TILE_ZOOM, MAX_TILES_IN_VIEW, SPARE_TILE_BYTES};
use crate::model::image::Image;
use crate::model::minimap::generated::MinimapStyle;
use crate::model::minimap::geometry::{Bounds, length};
use crate::model::minimap::layer::{Layer, LayerCache, LayerContext};
use crate::model::minimap::pass::{Level, Pass};
use crate::model::minimap::view::{Camera, Viewport};

/// The least that a tile counts for in the cache, even if it is tiny or missing.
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

/// A position in the pyramid. Its column runs on past the 180th meridian, where a tile's column starts again.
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

struct LoadedTile {
    tile: Tile,
    /// None if there is no such tile.
    image: Option<Image>,
    /// True for a tile of an earlier source, which only stands in while a new one is awaited.
    is_expired: bool,
    /// The last call of `choose` that looked at this tile.
    used: u64,
}

#[derive(Default)]
pub struct Tiles {
    held: Vec<LoadedTile>,
    covering: u64,
    /// What to draw. Patches don't overlap, so a translucent tile never shows its parent.
    patches: Vec<Patch>,
    /// Where the pyramid ends, on the ground.
    limit: Option<Bounds>,
    /// The tiles to load, with their distances from the view's centre. The nearest comes first.
    wanted: Vec<(f64, Tile)>,
}

/// Level 0's square, and how it is seen.
struct Pyramid {
    corner: [f64; 2],
    side: f64,
    camera: Camera,
}

impl Pyramid {
    /// Returns the square's box on the ground. Squares that share an edge get exactly the same number for it, at any
    /// level.
    fn area(&self, Square { z, at }: Square) -> Bounds {
        let edge = |axis: usize, far: i64| {
            let share = (at[axis] + far) as f64 / (1_u64 << z) as f64;
            (self.corner[axis] + self.side * share - self.camera.centre[axis]) * self.camera.scale
        };
        Bounds::new(edge(0, 0), edge(1, 0), edge(0, 1), edge(1, 1))
    }
}

impl Layer for Tiles {
    fn lay_out(&mut self, map: &mut LayerContext<'_>, viewport: &Viewport) {
        self.choose(map.style, viewport);
    }

    fn draw(&self, pass: &mut Pass<'_>, _: &mut LayerCache) {
        let Some(limit) = self.limit else { return };
        // A tile is drawn at down to 0.7 of its size before the next level takes over, and must stay sharp until then.
        self.patches.iter().for_each(|patch| patch.draw(pass, Level::Ground, limit, 1.0, 0.5));
    }
}

impl Tiles {
    pub fn wanted(&self) -> Vec<Tile> {
        self.wanted.iter().map(|wanted| wanted.1).collect()
    }

    pub fn set(&mut self, tile: Tile, mut image: Option<Image>, tile_size: f32) {
        // No screen shows finer detail, and this keeps the tiles' memory in step with the map's box.
        let longest = (4.0 * tile_size).max(1.0) as u32;
        while let Some(large) = image.as_ref().filter(|image| image.width().max(image.height()) > longest) {
            image = Some(large.halved());
        }
        // An expired tile stays in place of a missing one until the parent arrives.
        self.held.retain(|held| held.tile != tile || (held.is_expired && image.is_none()));
        self.held.push(LoadedTile { tile, image, is_expired: false, used: self.covering });
    }

    pub fn remove(&mut self, tile: Tile) {
        self.held.retain(|held| held.tile != tile || held.is_expired);
    }

    pub fn expire(&mut self) {
        self.held.retain_mut(|held| {
            held.is_expired = true;
            held.image.is_some()
        });
    }

    /// Chooses a level for the view, and works out what to draw and what to ask for.
    pub fn choose(&mut self, style: &MinimapStyle, viewport: &Viewport) {
        self.patches.clear();
        self.wanted.clear();
        if !style.tiled {
            return self.forget_expired();
        }
        let &Viewport { camera, projection, bounds, ref outline, .. } = viewport;
        let (centre, side) = if style.geo {
            ([0.0; 2], 360.0)
        } else {
            (bounds.centre(), bounds.size()[0].max(bounds.size()[1]))
        };
        let pyramid = Pyramid { corner: Bounds::around(centre, [side / 2.0; 2]).min, side, camera };
        let root = pyramid.area(Square { z: 0, at: [0; 2] });
        let mut limit = root;
        if style.geo {
            // The world repeats only as far as the bounds or the plane's longitudes reach past it.
            let west = bounds.min[0].max(-540.0).min(projection.meridian - 180.0);
            let east = bounds.max[0].min(540.0).max(projection.meridian + 180.0);
            let [west, east] = [west, east].map(|x| (x - camera.centre[0]) * camera.scale);
            (limit.min[0], limit.max[0]) = (limit.min[0].min(west), limit.max[0].max(east));
        }
        let ([across, down], visible) = (outline.half, viewport.visible_ground());

        // The level whose tiles are drawn nearest to their own size, unless too many of them would be in view.
        let least = f64::from(style.tile_size) * std::f64::consts::FRAC_1_SQRT_2;
        let (mut z, mut pixels) = (0, side * camera.scale);
        while z < style.tiles_max_zoom.min(MAX_TILE_ZOOM)
            && pixels / 2.0 > least
            && (4.0 * across / pixels + 2.0) * (4.0 * down / pixels + 2.0) <= MAX_TILES_IN_VIEW as f64
        {
            (z, pixels) = (z + 1, pixels / 2.0);
        }
        let span = |axis: usize| {
            let (near, far) =
                (limit.min[axis].max(visible.min[axis]), limit.max[axis].min(visible.max[axis]));
            // A tile that only touches the view isn't in it.
            let [first, last] =
                [near + 1e-3, far - 1e-3].map(|edge| ((edge - root.min[axis]) / pixels).floor() as i64);
            first..if near < far { last.saturating_add(1) } else { first }
        };

        (self.covering, self.limit) = (self.covering + 1, Some(limit));
        for y in span(1) {
            for x in span(0) {
                let square = Square { z, at: [x, y] };
                let Bounds { min, max } = camera.matrix.apply_to_box(pyramid.area(square));
                if min[0] < across && max[0] > -across && min[1] < down && max[1] > -down {
                    self.cover(&pyramid, square);
                }
            }
        }
        if self.wanted.is_empty() {
            self.forget_expired();
        }
        self.evict();
    }

    fn find(&mut self, square: Square, accepts: fn(&LoadedTile) -> bool) -> Option<Option<Image>> {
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
        let is_within = |held: &LoadedTile| {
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
