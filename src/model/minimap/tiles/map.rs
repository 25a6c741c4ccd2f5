//! A map's calls on its tiles, and the choice of a level for its view.

use super::{Held, Pyramid, Square, Tile, Tiles};
use crate::model::constants::{MAX_TILE_ZOOM, MAX_TILES_IN_VIEW};
use crate::model::image::Image;
use crate::model::minimap::geometry::{Bounds, turned};
use crate::model::minimap::widget::Minimap;

/// Raster tiles, which are drawn while `style.tiled` is on. You load them.
impl Minimap {
    /// The tiles that the view needs and the map doesn't hold, from the centre outward.
    pub fn wanted_tiles(&mut self) -> Vec<Tile> {
        self.choose_tiles();
        self.tiles.wanted.iter().map(|wanted| wanted.1).collect()
    }

    /// Gives a tile its image. With `None` there is no such tile, and its parent is wanted and drawn instead.
    pub fn set_tile(&mut self, tile: Tile, mut image: Option<Image>) {
        // No screen shows finer detail, and this keeps the tiles' memory in step with the map's box.
        let longest = (4.0 * self.style.tile_size).max(1.0) as u32;
        while let Some(large) = image.as_ref().filter(|image| image.width().max(image.height()) > longest) {
            image = Some(large.halved());
        }
        // An expired tile stays in place of a missing one until the parent arrives.
        self.tiles.held.retain(|held| held.tile != tile || (held.is_expired && image.is_none()));
        self.tiles.held.push(Held { tile, image, is_expired: false, used: self.tiles.covering });
    }

    /// Forgets a tile, so that it is wanted again.
    pub fn remove_tile(&mut self, tile: Tile) {
        self.tiles.held.retain(|held| held.tile != tile || held.is_expired);
    }

    /// Wants every tile again, as for another source. Each old tile is drawn until its replacement is set.
    pub fn expire_tiles(&mut self) {
        self.tiles.held.retain_mut(|held| {
            held.is_expired = true;
            held.image.is_some()
        });
    }

    /// Forgets every tile.
    pub fn clear_tiles(&mut self) {
        self.tiles = Tiles::default();
    }

    pub(crate) fn choose_tiles(&mut self) {
        self.tiles.patches.clear();
        self.tiles.wanted.clear();
        if !self.style.tiled {
            self.tiles.forget_expired();
            return;
        }
        let (bounds, (camera, projection), style) = (self.flat_bounds(), self.sight(), &self.style);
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
        let ([across, down], [cos, sin]) =
            ([self.size[0] / 2.0, self.size[1] / 2.0], camera.turn.map(f64::abs));
        let reach = [across * cos + down * sin, across * sin + down * cos];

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
            let (near, far) = (limit.min[axis].max(-reach[axis]), limit.max[axis].min(reach[axis]));
            // A tile that only touches the view isn't in it.
            let [first, last] =
                [near + 1e-3, far - 1e-3].map(|edge| ((edge - root.min[axis]) / pixels).floor() as i64);
            first..if near < far { last.saturating_add(1) } else { first }
        };

        let tiles = &mut self.tiles;
        (tiles.covering, tiles.limit) = (tiles.covering + 1, Some(limit));
        for y in span(1) {
            for x in span(0) {
                let square = Square { z, at: [x, y] };
                let [x, y] = turned(pyramid.area(square).centre(), camera.turn);
                let half = pixels / 2.0 * (cos + sin);
                if x.abs() < across + half && y.abs() < down + half {
                    tiles.cover(&pyramid, square);
                }
            }
        }
        if tiles.wanted.is_empty() {
            tiles.forget_expired();
        }
        tiles.evict();
    }
}
