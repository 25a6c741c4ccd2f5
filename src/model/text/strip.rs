use super::{CounterError, Mark, NumberPart, TileGrid, WheelAtlas};
use crate::model::constants::MAX_BASE;
use crate::model::{image::Image, placement::Rect};

/// The symbols that a [`Counter`](crate::Counter) shows. Counters with clones of one strip are drawn together.
#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    pub(crate) atlas: WheelAtlas,
    /// The symbols, then the marks.
    characters: Vec<char>,
    pub(crate) base: u32,
}

impl Strip {
    /// Cuts `image` into equal tiles from top to bottom: one for each of the `symbols` that roll,
    /// such as `"0123456789"`, then one for each of the `marks` that stand still, such as `"-.:"`.
    /// The number of symbols, from 2 to 256, is the counter's base.
    pub fn new(image: &Image, symbols: &str, marks: &str) -> Result<Self, CounterError> {
        Self::cut(image, None, symbols, marks)
    }

    /// As [`Strip::new`], with your own blurred copy of `image` for moving wheels.
    pub fn with_blur(
        image: &Image,
        blurred: &Image,
        symbols: &str,
        marks: &str,
    ) -> Result<Self, CounterError> {
        Self::cut(image, Some(blurred), symbols, marks)
    }

    fn cut(image: &Image, blurred: Option<&Image>, symbols: &str, marks: &str) -> Result<Self, CounterError> {
        let base = symbols.chars().count();
        if !(2..=MAX_BASE).contains(&base) {
            return Err(CounterError::Base);
        }
        let characters: Vec<char> = symbols.chars().chain(marks.chars()).collect();
        let rows = characters.len() as u32;
        if !image.height().is_multiple_of(rows) {
            return Err(CounterError::StripSize);
        }
        let grid = |image| TileGrid { image, columns: 1, rows };
        let atlas =
            WheelAtlas::new(grid(image), blurred.map(grid), rows, 1).map_err(|_| CounterError::StripSize)?;
        Ok(Self { atlas, characters, base: base as u32 })
    }

    /// The strip's image, and the height of a tile there.
    pub(crate) fn tiles(&self) -> (&Image, f32) {
        (&self.atlas.image, self.atlas.height as f32)
    }

    pub(crate) fn tile_of(&self, character: char) -> Option<u32> {
        self.characters.iter().position(|&known| known == character).map(|tile| tile as u32)
    }

    /// A character's tile, standing still. The mark's key is the number of the tile.
    pub(crate) fn mark_for(&self, character: char) -> Option<Mark> {
        let (tile, WheelAtlas { width, height, padding, columns, .. }) =
            (self.tile_of(character)?, &self.atlas);
        let x = tile % columns * (width + 2 * padding) + padding;
        let y = tile / columns * (height + 2 * padding) + padding;
        let (width, height) = (*width as f32, *height as f32);
        Some(Mark {
            key: tile,
            width,
            source: Rect::new(x as f32, y as f32, width, height),
            target: Rect::new(0.0, -height / 2.0, width, height),
            phases: 1,
            tinted: true,
            part: NumberPart::Whole,
        })
    }
}
