//! The pictures that a counter is drawn from, and how large they are shown.

use super::tiles::Tiles;
use crate::Image;

/// Lengths are in pixels of the tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Typeface {
    pub tiles: Tiles,
    /// Whether the symbols take the counter's colour.
    pub tinted: bool,
    pub marks: Option<Image>,
    /// The room that a wheel takes in the row.
    pub wheel_width: f32,
    /// From the start of that room to the tile, which may overhang it.
    pub tile_left: f32,
    /// From one symbol to the next. What a tile leaves of it is where a plain wheel fades out.
    pub pitch: f32,
    /// Text has its own size and baseline. Without them the counter is fitted to its box.
    /// Its tinted pictures hold two weights, as `inked` in the shader explains.
    pub setting: Option<Setting>,
}

/// Text's place in its box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setting {
    /// The size of a tile's pixel, in logical pixels.
    pub pixel: f32,
    /// The height of what shows of a wheel.
    pub window: f32,
    /// What the box keeps clear before the row, for ink that overhangs it.
    pub indent: f32,
    /// From the middle of the box down to the middle of a resting tile.
    pub drop: f32,
}

impl Typeface {
    pub fn of_strip(tiles: &Tiles) -> Self {
        Self {
            tiles: tiles.clone(),
            tinted: true,
            marks: Some(tiles.image.clone()),
            wheel_width: tiles.width as f32,
            tile_left: 0.0,
            pitch: tiles.height as f32,
            setting: None,
        }
    }
}
