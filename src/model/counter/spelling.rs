//! Writes an amount or a text with the tiles of a strip, in any base or in a mixed radix.
//!
//! The script writes amounts too, because it must work with no wasm. `tests/cases/radix.txt` checks that the two agree.

use super::generated::CounterStyle;
use super::reading::{Cell, Place, Reading};
use crate::model::constants::{MAX_GROUP_SIZE, MAX_WHEELS};
use crate::model::text::{CounterError, Mark, NumberPart, Strip};

/// A part of a mixed-radix number, such as the hours of a clock.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// How many values the group has, from 2 to 10,000. The first group grows past this, unless the counter wraps.
    pub size: u32,
    /// The text that follows the group, in the strip's characters.
    pub after: String,
}

impl Group {
    /// A group of `size` values, followed by `after`.
    pub fn new(size: u32, after: &str) -> Self {
        Self { size, after: after.into() }
    }
}

/// Builds a reading from right to left, so that a mark keeps its key as the number grows.
struct Speller<'a> {
    strip: &'a Strip,
    reading: Reading,
    wheels: usize,
    /// The characters of the marks so far.
    marked: Vec<char>,
}

impl<'a> Speller<'a> {
    fn new(strip: &'a Strip) -> Self {
        Self { strip, reading: Reading::default(), wheels: 0, marked: Vec::new() }
    }

    fn add_place(&mut self, radix: u32, digit: u32) -> Result<(), CounterError> {
        let Reading { digits, cells } = &mut self.reading;
        let mut stride = 1;
        while stride < radix {
            cells.push(Cell::Wheel { place: digits.end(), stride });
            (stride, self.wheels) = (stride * self.strip.base, self.wheels + 1);
        }
        digits.places.push(Place { radix, digit });
        if self.wheels > MAX_WHEELS { Err(CounterError::TooManyWheels) } else { Ok(()) }
    }

    /// Takes the lowest digit off `rest`.
    fn take_digit(&mut self, rest: &mut i128, radix: u32, wraps: bool) -> Result<(), CounterError> {
        let divisor = i128::from(radix);
        // Dividing toward minus infinity makes a wrapping counter roll under zero.
        let digit = if wraps { rest.rem_euclid(divisor) } else { (*rest % divisor).abs() };
        *rest = if wraps { rest.div_euclid(divisor) } else { *rest / divisor };
        self.add_place(radix, digit as u32)
    }

    fn add_mark(&mut self, character: char, part: NumberPart) -> Result<(), CounterError> {
        let mark = self.strip.mark_for(character).ok_or(CounterError::UnknownSymbol(character))?;
        let ordinal = self.marked.iter().filter(|&&earlier| earlier == character).count() as u32;
        self.marked.push(character);
        self.reading.cells.push(Cell::Mark(Mark { key: ordinal << 16 | mark.key, part, ..mark }));
        if self.marked.len() > MAX_WHEELS { Err(CounterError::TooManyWheels) } else { Ok(()) }
    }

    fn add_marks(&mut self, text: &str, part: NumberPart) -> Result<(), CounterError> {
        text.chars().rev().try_for_each(|character| self.add_mark(character, part))
    }

    fn finish(mut self) -> Reading {
        self.reading.cells.reverse();
        self.reading
    }
}

pub fn spell_text(strip: &Strip, text: &str) -> Result<Reading, CounterError> {
    let mut speller = Speller::new(strip);
    for character in text.chars().rev() {
        match strip.tile_of(character).filter(|&tile| tile < strip.base) {
            Some(digit) => speller.add_place(strip.base, digit)?,
            None => speller.add_mark(character, NumberPart::Whole)?,
        }
    }
    Ok(speller.finish())
}

/// `steps` counts in steps of the last wheel. The sign is given apart, because an analog -0.5 has 0 steps.
pub fn spell_amount(
    strip: &Strip,
    mut steps: i128,
    is_negative: bool,
    style: &CounterStyle,
) -> Result<Reading, CounterError> {
    let &CounterStyle { ref groups, decimals, wrap, .. } = style;
    if groups.iter().any(|group| !(2..=MAX_GROUP_SIZE).contains(&group.size)) {
        return Err(CounterError::GroupSize);
    }
    let (mut speller, base) = (Speller::new(strip), strip.base);
    speller.reading.digits.lowest = -(decimals.min(MAX_WHEELS as u32 + 1) as i32);
    speller.add_marks(&style.suffix, NumberPart::Affix)?;
    // The last group's text follows the decimals: 1m 30.5s.
    speller.add_marks(groups.last().map_or("", |group| &group.after), NumberPart::Whole)?;
    for _ in 0..decimals {
        speller.take_digit(&mut steps, base, wrap)?;
    }
    speller.add_marks(if decimals > 0 { "." } else { "" }, NumberPart::Fraction)?;

    let mut least_wheels = style.digits.max(1).saturating_add(decimals) as usize;
    for (index, group) in groups.iter().enumerate().rev() {
        speller.add_marks(if index + 1 < groups.len() { &group.after } else { "" }, NumberPart::Whole)?;
        if index == 0 && !wrap {
            least_wheels = least_wheels.max(speller.wheels + (group.size - 1).ilog(base) as usize + 1);
            break;
        }
        let mut size = group.size;
        while size > base && size.is_multiple_of(base) {
            speller.take_digit(&mut steps, base, wrap)?;
            size /= base;
        }
        speller.take_digit(&mut steps, size, wrap)?;
    }
    let is_complete = wrap && !groups.is_empty();
    while !is_complete && (speller.wheels < least_wheels || (steps != 0 && !wrap)) {
        speller.take_digit(&mut steps, base, wrap)?;
    }
    speller.add_marks(if is_negative && !wrap { "-" } else { "" }, NumberPart::Whole)?;
    speller.add_marks(&style.prefix, NumberPart::Affix)?;
    speller.reading.digits.laps = steps as i32;
    Ok(speller.finish())
}

impl CounterStyle {
    /// The size at which a strip's tiles are drawn for a part of the number, as a share of their full size.
    pub(crate) fn zoom(&self, part: NumberPart) -> f32 {
        let scale = match part {
            NumberPart::Whole => 1.0,
            NumberPart::Fraction => self.fraction_scale,
            NumberPart::Affix => self.affix_scale,
        };
        if scale > 0.0 { scale.min(1.0) } else { 1.0 }
    }

    /// The width of an amount, in heights of the strip's tiles. It is 0 if the amount can't be written.
    pub(crate) fn aspect_of(&self, amount: i128, strip: &Strip) -> f32 {
        let Reading { cells, .. } = spell_amount(strip, amount, amount < 0, self).unwrap_or_default();
        let tiles: f32 = cells.iter().map(|cell| self.zoom(cell.part())).sum();
        tiles * strip.atlas.width as f32 / strip.atlas.height as f32
    }
}
