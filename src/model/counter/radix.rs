//! An amount as digits in any base, or in a mixed radix. The script does the same with no wasm, and
//! `tests/cases/radix.txt` holds the two together.

use super::error::CounterError;
use super::generated::{CounterStyle, NumberPart};
use super::reading::{Digits, Place};
use crate::model::constants::{MAX_GROUP_SIZE, MAX_WHEELS};

/// A part of an amount as it is written.
#[derive(Clone, Copy)]
pub enum Token {
    Wheel { place: i32, stride: u32 },
    Mark(char, NumberPart),
}

/// Takes digits off an amount, from the least significant.
struct Speller {
    base: u32,
    /// Dividing toward minus infinity makes a wrapping counter roll under zero.
    wraps: bool,
    rest: i128,
    /// The number of the first place.
    lowest: i32,
    places: Vec<Place>,
    /// From right to left.
    tokens: Vec<Token>,
    wheels: usize,
}

impl Speller {
    fn add_place(&mut self, radix: u32) -> Result<(), CounterError> {
        let divisor = i128::from(radix);
        let (digit, rest) = match self.wraps {
            true => (self.rest.rem_euclid(divisor), self.rest.div_euclid(divisor)),
            false => ((self.rest % divisor).abs(), self.rest / divisor),
        };
        let mut stride = 1;
        while stride < radix {
            self.tokens.push(Token::Wheel { place: self.lowest + self.places.len() as i32, stride });
            (stride, self.wheels) = (stride * self.base, self.wheels + 1);
        }
        self.places.push(Place { radix, digit: digit as u32 });
        self.rest = rest;
        if self.wheels > MAX_WHEELS { Err(CounterError::TooManyWheels) } else { Ok(()) }
    }

    fn add_text(&mut self, text: &str, part: NumberPart) {
        self.tokens.extend(text.chars().rev().map(|character| Token::Mark(character, part)));
    }
}

/// The digits of `steps` of the last wheel, and how they are written from right to left.
pub fn spell(
    steps: i128,
    is_negative: bool,
    base: u32,
    style: &CounterStyle,
) -> Result<(Digits, Vec<Token>), CounterError> {
    if style.groups.iter().any(|group| !(2..=MAX_GROUP_SIZE).contains(&group.size)) {
        return Err(CounterError::GroupSize);
    }
    let lowest = -(style.decimals.min(MAX_WHEELS as u32 + 1) as i32);
    let mut speller = Speller {
        base,
        wraps: style.wrap,
        rest: steps,
        lowest,
        places: Vec::new(),
        tokens: Vec::new(),
        wheels: 0,
    };
    speller.add_text(&style.suffix, NumberPart::Affix);
    // The last group's text follows the decimals: 1m 30.5s.
    speller.add_text(style.groups.last().map_or("", |group| &group.after), NumberPart::Whole);
    for _ in 0..style.decimals {
        speller.add_place(base)?;
    }
    speller.add_text(if style.decimals > 0 { "." } else { "" }, NumberPart::Fraction);

    let mut least = style.digits.max(1).saturating_add(style.decimals) as usize;
    for (index, group) in style.groups.iter().enumerate().rev() {
        speller.add_text(if index + 1 < style.groups.len() { &group.after } else { "" }, NumberPart::Whole);
        if index == 0 && !style.wrap {
            least = least.max(speller.wheels + (group.size - 1).ilog(base) as usize + 1);
            break;
        }
        let mut size = group.size;
        while size > base && size.is_multiple_of(base) {
            speller.add_place(base)?;
            size /= base;
        }
        speller.add_place(size)?;
    }
    let is_complete = style.wrap && !style.groups.is_empty();
    while !is_complete && (speller.wheels < least || (speller.rest != 0 && !style.wrap)) {
        speller.add_place(base)?;
    }
    speller.add_text(if is_negative && !style.wrap { "-" } else { "" }, NumberPart::Whole);
    speller.add_text(&style.prefix, NumberPart::Affix);
    Ok((
        Digits { places: speller.places, lowest, laps: speller.rest as i32, ..Digits::default() },
        speller.tokens,
    ))
}
