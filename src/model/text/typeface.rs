//! The images that a counter is drawn from, and how large they are shown.

use super::wheel_atlas::WheelAtlas;
use crate::model::image::Image;

/// A counter's symbols and marks. Lengths are in pixels of their images.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Typeface {
    /// The symbols that roll.
    pub wheels: WheelAtlas,
    /// Whether those symbols take the counter's colour.
    pub tinted: bool,
    /// The image that marks are cut from.
    pub marks: Option<Image>,
    /// The width that a wheel takes in the row.
    pub wheel_width: f32,
    /// From a wheel's left edge to its tile's. A tile may overhang its wheel.
    pub tile_left: f32,
    /// From one symbol to the next. A plain wheel fades out over the gap that this leaves between tiles.
    pub pitch: f32,
    /// Gives text its own size and baseline. Without metrics, the counter is fitted to its box.
    /// With metrics, a tinted image holds the coverage of light text in alpha, and of dark text in red.
    pub metrics: Option<TextMetrics>,
    /// Smaller wheels for the decimals. Their marks are not used.
    pub fraction: Option<Box<Typeface>>,
}

/// Text's size, and its place in its box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TextMetrics {
    /// The size of a tile's pixel, in logical pixels.
    pub pixel: f32,
    /// The height of the part of a wheel that shows.
    pub window: f32,
    /// The space that the box keeps left of the row, for ink that overhangs the row.
    pub indent: f32,
    /// From the middle of the box down to the middle of a resting tile.
    pub drop: f32,
    /// The fraction of a pixel by which the row starts right of a whole one, to match text beside it.
    pub shift: f32,
}

impl Typeface {
    /// Tinted symbols whose tiles touch, and no marks.
    pub fn new(wheels: WheelAtlas) -> Self {
        let (wheel_width, pitch) = (wheels.width as f32, wheels.height as f32);
        Self {
            wheels,
            tinted: true,
            marks: None,
            wheel_width,
            tile_left: 0.0,
            pitch,
            metrics: None,
            fraction: None,
        }
    }
}
