use super::atlas::{TileGrid, WheelAtlas};
use super::error::CounterError;
use super::generated::{CounterStyle, NumberPart};
use super::radix::{Token, spell};
use super::reading::{Cell, Digits, Mark, Place, Reading};
use crate::model::constants::{MAX_BASE, MAX_WHEELS};
use crate::model::{image::Image, placement::Rect};

/// The symbols that a [`Counter`](crate::Counter) shows. Counters with clones of one strip are drawn together.
#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    pub(super) atlas: WheelAtlas,
    /// The symbols, then the marks.
    characters: Vec<char>,
    base: u32,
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

    pub(super) fn read_amount(
        &self,
        steps: i128,
        fraction: f64,
        is_negative: bool,
        style: &CounterStyle,
    ) -> Result<Reading, CounterError> {
        let (digits, tokens) = spell(steps, is_negative, self.base, style)?;
        Ok(Reading { digits: Digits { fraction, ..digits }, cells: self.cells(&tokens)? })
    }

    pub(super) fn read_text(&self, text: &str) -> Result<Reading, CounterError> {
        let (mut places, mut tokens) = (Vec::new(), Vec::new());
        for character in text.chars().rev().take(2 * MAX_WHEELS + 1) {
            match self.tile(character)? {
                digit if digit < self.base => {
                    tokens.push(Token::Wheel { place: places.len() as i32, stride: 1 });
                    places.push(Place { radix: self.base, digit });
                }
                _ => tokens.push(Token::Mark(character, NumberPart::Whole)),
            }
        }
        if places.len() > MAX_WHEELS {
            return Err(CounterError::TooManyWheels);
        }
        Ok(Reading { digits: Digits { places, ..Digits::default() }, cells: self.cells(&tokens)? })
    }

    /// Its image, and the height of a tile there.
    pub(crate) fn tiles(&self) -> (&Image, f32) {
        (&self.atlas.image, self.atlas.height as f32)
    }

    pub(crate) fn mark_for(&self, character: char) -> Option<Mark> {
        Some(self.mark(self.tile(character).ok()?, 0))
    }

    /// The width of an amount, in tiles' heights. It is 0 if it can't be written.
    pub(crate) fn aspect_of(&self, amount: i128, style: &CounterStyle) -> f32 {
        let tokens = spell(amount, amount < 0, self.base, style).map_or(Vec::new(), |spelled| spelled.1);
        let zoom = |token: &Token| match *token {
            Token::Wheel { place, .. } if place < 0 => style.zoom(NumberPart::Fraction),
            Token::Wheel { .. } => 1.0,
            Token::Mark(_, part) => style.zoom(part),
        };
        tokens.iter().map(zoom).sum::<f32>() * self.atlas.width as f32 / self.atlas.height as f32
    }

    fn tile(&self, character: char) -> Result<u32, CounterError> {
        let tile = self.characters.iter().position(|&known| known == character);
        tile.map(|tile| tile as u32).ok_or(CounterError::UnknownSymbol(character))
    }

    /// `tokens` run from right to left, so that a mark keeps its key as the number grows.
    fn cells(&self, tokens: &[Token]) -> Result<Vec<Cell>, CounterError> {
        let (mut cells, mut marked) = (Vec::new(), Vec::new());
        for &token in tokens {
            cells.push(match token {
                Token::Wheel { place, stride } => Cell::Wheel { place, stride },
                Token::Mark(..) if marked.len() == MAX_WHEELS => return Err(CounterError::TooManyWheels),
                Token::Mark(character, part) => {
                    let ordinal = marked.iter().filter(|&&earlier| earlier == character).count();
                    marked.push(character);
                    Cell::Mark(Mark { part, ..self.mark(self.tile(character)?, ordinal as u32) })
                }
            });
        }
        cells.reverse();
        Ok(cells)
    }

    fn mark(&self, tile: u32, ordinal: u32) -> Mark {
        let WheelAtlas { width, height, padding, columns, .. } = self.atlas;
        let x = tile % columns * (width + 2 * padding) + padding;
        let y = tile / columns * (height + 2 * padding) + padding;
        Mark {
            key: ordinal << 16 | tile,
            width: width as f32,
            source: Rect::new(x as f32, y as f32, width as f32, height as f32),
            target: Rect::new(0.0, height as f32 / -2.0, width as f32, height as f32),
            phases: 1,
            tinted: true,
            part: NumberPart::Whole,
        }
    }
}

impl CounterStyle {
    /// How much smaller a strip's tiles are drawn for a part of the number.
    pub(crate) fn zoom(&self, part: NumberPart) -> f32 {
        let scale = match part {
            NumberPart::Whole => 1.0,
            NumberPart::Fraction => self.fraction_scale,
            NumberPart::Affix => self.affix_scale,
        };
        if scale > 0.0 { scale.min(1.0) } else { 1.0 }
    }
}
