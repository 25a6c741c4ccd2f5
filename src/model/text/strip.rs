use super::{CounterError, Glyph, GlyphFont, GlyphSheet, Mark, NumberPart, TileGrid, WheelAtlas};
use crate::model::constants::MAX_BASE;
use crate::model::image::{Description, Image};
use crate::model::placement::Rect;

/// The width and the height of a tile of a blank strip. Its shape is that of a figure in a common font.
const BLANK_TILE: [u32; 2] = [6, 12];
/// As shares of a tile's height: the font size and the baseline of the text that stands for the tile in SVG.
const TEXT_SIZE: f32 = 1.0 / 1.2;
const BASELINE: f32 = 0.8;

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
        let glyph = |(character, tile): (&char, u32)| {
            let Rect { x, y, width, height } = atlas.tile(tile);
            let (origin, size) = ([0.0, BASELINE * height], TEXT_SIZE * height);
            Glyph { text: character.to_string(), corner: [x, y], origin, size, advance: width }
        };
        let font = GlyphFont { family: "sans-serif".into(), ..GlyphFont::default() };
        let glyphs = characters.iter().zip(0..).map(glyph).collect();
        atlas.image.describe_with(|| Description::Text(GlyphSheet { font, glyphs }));
        Ok(Self { atlas, characters, base: base as u32 })
    }

    /// A strip of the ten digits and these marks, with no pixels. It gives an SVG document its text.
    pub(crate) fn blank(marks: &str) -> Self {
        let marks: std::collections::BTreeSet<char> = marks.chars().collect();
        let marks: String = marks.into_iter().take(20_000).collect();
        let image = Image::hollow(BLANK_TILE[0], BLANK_TILE[1] * (10 + marks.chars().count() as u32));
        Self::new(&image, "0123456789", &marks).expect("the tiles are few and small enough for an atlas")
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
        let tile = self.tile_of(character)?;
        let source @ Rect { width, height, .. } = self.atlas.tile(tile);
        Some(Mark {
            key: tile,
            width,
            source,
            target: Rect::new(0.0, -height / 2.0, width, height),
            phases: 1,
            tinted: true,
            part: NumberPart::Whole,
        })
    }
}
