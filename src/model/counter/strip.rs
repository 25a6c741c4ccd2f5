use super::reading::{Cell, Digits, Mark, Place, Reading};
use super::tiles::{Sheet, Tiles};
use super::{Counter, CounterError, CounterStyle};
use crate::model::{image::Image, placement::Rect};

/// The symbols that a [`Counter`] shows. Counters with clones of one strip are drawn together.
#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    pub(super) tiles: Tiles,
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
        if !(2..=256).contains(&base) {
            return Err(CounterError::Base);
        }
        let characters: Vec<char> = symbols.chars().chain(marks.chars()).collect();
        let rows = characters.len() as u32;
        if !image.height().is_multiple_of(rows) {
            return Err(CounterError::StripSize);
        }
        let sheet = |image| Sheet { image, columns: 1, rows };
        let tiles =
            Tiles::cut(sheet(image), blurred.map(sheet), rows, 1).map_err(|_| CounterError::StripSize)?;
        Ok(Self { tiles, characters, base: base as u32 })
    }

    pub(super) fn read_amount(&self, amount: i128, style: &CounterStyle) -> Result<Reading, CounterError> {
        let least = style.digits.max(1).saturating_add(style.decimals) as usize;
        if least > Counter::MAX_WHEELS {
            return Err(CounterError::TooManyWheels);
        }
        // Dividing toward minus infinity makes a wrapping counter roll under zero.
        let sign = if style.wrap || amount >= 0 { 1 } else { -1 };
        let (mut rest, mut symbols) = (amount, Vec::new());
        while symbols.len() < least || (rest != 0 && !style.wrap) {
            let base = i128::from(self.base);
            let digit = if sign < 0 { -(rest % base) } else { rest.rem_euclid(base) };
            rest = if sign < 0 { rest / base } else { rest.div_euclid(base) };
            symbols.insert(0, self.characters[digit as usize]);
        }
        if style.decimals > 0 {
            symbols.insert(symbols.len() - style.decimals as usize, '.');
        }
        let mut reading = self.read((sign < 0).then_some('-').into_iter().chain(symbols))?;
        reading.digits.laps = rest as i32;
        Ok(reading)
    }

    pub(super) fn read(&self, text: impl DoubleEndedIterator<Item = char>) -> Result<Reading, CounterError> {
        let (mut places, mut cells) = (Vec::new(), Vec::new());
        for character in text.rev() {
            let tile = self.characters.iter().position(|&known| known == character);
            let tile = tile.ok_or(CounterError::UnknownSymbol(character))? as u32;
            if tile < self.base {
                cells.push(Cell::Wheel { place: places.len() as i32, stride: 1 });
                places.push(Place { radix: self.base, digit: tile });
            } else {
                let earlier = |cell: &&Cell| matches!(cell, Cell::Mark(mark) if mark.key & 0xffff == tile);
                cells.push(Cell::Mark(self.mark(tile, cells.iter().filter(earlier).count() as u32)));
            }
            if places.len().max(cells.len() - places.len()) > Counter::MAX_WHEELS {
                return Err(CounterError::TooManyWheels);
            }
        }
        cells.reverse();
        Ok(Reading { digits: Digits { places, ..Digits::default() }, cells })
    }

    fn mark(&self, tile: u32, ordinal: u32) -> Mark {
        let Tiles { width, height, padding, columns, .. } = self.tiles;
        let x = tile % columns * (width + 2 * padding) + padding;
        let y = tile / columns * (height + 2 * padding) + padding;
        Mark {
            key: ordinal << 16 | tile,
            width: width as f32,
            source: Rect::new(x as f32, y as f32, width as f32, height as f32),
            target: Rect::new(0.0, height as f32 / -2.0, width as f32, height as f32),
            phases: 1,
            tinted: true,
        }
    }
}
