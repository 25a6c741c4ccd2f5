//! What a counter shows at rest: exact digits, and the row of wheels and marks that displays them.

use crate::model::text::{Mark, NumberPart};

/// One position of a mixed-radix number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// How many different digits the place has.
    pub radix: u32,
    /// The digit that the place shows.
    pub digit: u32,
}

/// A number of any size, exactly.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Digits {
    /// The least significant first.
    pub places: Vec<Place>,
    /// The number of the first place: 0 for units, -2 for hundredths.
    pub lowest: i32,
    /// How far the first place stands past its digit, from 0 to 1.
    pub fraction: f64,
    /// How often the last place has rolled over. Only its changes matter, so it may overflow.
    pub laps: i32,
}

impl Digits {
    pub(crate) fn place(&self, number: i32) -> Option<Place> {
        self.places.get(usize::try_from(number - self.lowest).ok()?).copied()
    }

    /// The number of the last place, plus 1.
    pub(crate) fn end(&self) -> i32 {
        self.lowest + self.places.len() as i32
    }

    /// Where a place's wheel rests. A place that isn't shown counts as zero.
    pub(crate) fn resting(&self, number: i32) -> f64 {
        let fraction = if number == self.lowest { self.fraction } else { 0.0 };
        self.place(number).map_or(0.0, |place| f64::from(place.digit) + fraction)
    }
}

/// A wheel or a mark in a counter's row.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cell {
    /// Shows a place's digit divided by `stride`. The hours of a clock are one place, on two wheels.
    Wheel {
        /// The place's number.
        place: i32,
        /// 1, unless the place has several wheels.
        stride: u32,
    },
    /// Something that doesn't roll.
    Mark(Mark),
}

impl Cell {
    pub(crate) fn part(&self) -> NumberPart {
        match *self {
            Self::Wheel { place: ..0, .. } => NumberPart::Fraction,
            Self::Wheel { .. } => NumberPart::Whole,
            Self::Mark(mark) => mark.part,
        }
    }

    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Mark(this), Self::Mark(other)) => this.key == other.key,
            _ => self == other,
        }
    }
}

/// What a counter shows at rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// The number.
    pub digits: Digits,
    /// From left to right.
    pub cells: Vec<Cell>,
}
