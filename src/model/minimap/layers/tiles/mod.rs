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

    fn children(self) -> [Self; 4] {
        let [x, y] = self.at;
        [0, 1, 2, 3].map(|quarter| Self { z: self.z + 1, at: [x * 2 + quarter % 2, y * 2 + quarter / 2] })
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

/// What decides the squares that a view needs.
struct Search<'a> {
    viewport: &'a Viewport,
    /// The box of the ground that must be covered.
    ground: Bounds,
    /// The least depth in view.
    nearest: f64,
    /// A square is split unless its children would be drawn this small, in logical pixels.
    least: f64,
    finest: u8,
}

impl Pyramid {
    /// Adds the square if it is in view, or else its descendants if it would be drawn too large. It stops early once
    /// there are too many.
    fn descend(&self, square: Square, search: &Search<'_>, found: &mut Vec<Square>) {
        let area = self.area(square);
        let Some(part) = area.within(search.ground).filter(|_| found.len() <= MAX_TILES_IN_VIEW) else {
            return;
        };
        if self.camera.screen_over(part).within(search.viewport.screen()).is_none() {
            return;
        }
        let depths = part.corners().map(|corner| self.camera.matrix.divisor(corner));
        let depth = depths.into_iter().fold(f64::MAX, f64::min).max(search.nearest);
        // The far ground shrinks with its depth across the screen, and with the square of its depth up the screen. On
        // the near side, only a tile's nearest edge is enlarged so much, so the depth counts for less.
        let shrinkage = depth.sqrt() * depth.max(1.0);
        let half = self.side * self.camera.scale / (2_u64 << square.z) as f64;
        if square.z < search.finest && half > search.least * shrinkage {
            square.children().into_iter().for_each(|child| self.descend(child, search, found));
        } else {
            found.push(square);
        }
    }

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

    /// Chooses the tiles for the view, and works out what to draw and what to ask for.
    pub fn choose(&mut self, style: &MinimapStyle, viewport: &Viewport) {
        self.patches.clear();
        self.wanted.clear();
        if !style.tiled {
            return self.forget_expired();
        }
        let &Viewport { camera, projection, bounds, .. } = viewport;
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
        // Each tile is of the level that is drawn nearest to its own size, unless too many would be in view.
        let (mut least, mut squares) =
            (f64::from(style.tile_size).max(1.0) * std::f64::consts::FRAC_1_SQRT_2, Vec::new());
        // A tile that only touches the view isn't in it.
        if let Some(ground) = limit.within(viewport.visible_ground()).map(|ground| ground.grown(-1e-3)) {
            let finest = style.tiles_max_zoom.min(MAX_TILE_ZOOM);
            let [first, last] =
                [ground.min[0], ground.max[0]].map(|x| ((x - root.min[0]) / root.size()[0]).floor() as i64);
            loop {
                let search = Search { viewport, ground, nearest: viewport.depths()[0], least, finest };
                (first..=last)
                    .for_each(|x| pyramid.descend(Square { z: 0, at: [x, 0] }, &search, &mut squares));
                if squares.len() <= MAX_TILES_IN_VIEW || least.is_infinite() {
                    break;
                }
                squares.clear();
                least *= 2.0;
            }
        }

        (self.covering, self.limit) = (self.covering + 1, Some(limit));
        squares.into_iter().for_each(|square| self.cover(&pyramid, square));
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
            for child in square.children() {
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
