//! When each part of a column last changed, so that any renderer can ask what it has yet to see.

use super::room;
use crate::model::minimap::error::MinimapError;
use std::ops::Range;

/// Slots in one row of a column's texture.
pub const ROW: usize = 2048;
/// Changes are noted for this many slots at a time, so that a row's fit the bits of one word.
pub const GRAIN: usize = ROW / 64;
/// Past this many separate changes in a row, one upload of their whole span is cheaper.
const MOST_RUNS_IN_A_ROW: u32 = 8;

/// Each change gets the next stamp.
#[derive(Clone, Default)]
pub struct Changes {
    stamp: u64,
    /// The latest stamp in each row, and in each of its grains.
    rows: Vec<(u64, [u64; ROW / GRAIN])>,
}

impl Changes {
    pub fn stamp(&self) -> u64 {
        self.stamp
    }

    pub fn mark(&mut self, slots: Range<usize>) {
        self.stamp += 1;
        if slots.end > self.rows.len() * ROW {
            self.rows.resize(slots.end.div_ceil(ROW), (0, [0; ROW / GRAIN]));
        }
        for grain in slots.start / GRAIN..slots.end.div_ceil(GRAIN) {
            let row = &mut self.rows[grain / (ROW / GRAIN)];
            (row.0, row.1[grain % (ROW / GRAIN)]) = (self.stamp, self.stamp);
        }
    }

    pub fn reserve(&mut self, len: usize) -> Result<(), MinimapError> {
        room::reserve(&mut self.rows, len.div_ceil(ROW))
    }

    pub fn shrink_to_fit(&mut self) {
        self.rows.shrink_to_fit();
    }

    /// Every slot is new, and there are only so many.
    pub fn replace(&mut self, len: usize) {
        self.rows.clear();
        self.mark(0..len);
    }

    pub fn since(&self, seen: u64) -> Dirty {
        let bits =
            |grains: &[u64]| grains.iter().rev().fold(0, |word, &stamp| word << 1 | u64::from(stamp > seen));
        let rows = if self.stamp > seen { &self.rows[..] } else { &[] };
        Dirty(rows.iter().map(|(latest, grains)| if *latest > seen { bits(grains) } else { 0 }).collect())
    }
}

/// Some grains of a column: a word for each row.
#[derive(Clone, Default)]
pub struct Dirty(Vec<u64>);

impl Dirty {
    pub fn union(mut self, other: &Self) -> Self {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
        self
    }

    /// Ascending ranges below `len` that cover every change.
    pub fn ranges(&self, len: usize) -> Vec<Range<usize>> {
        let mut ranges: Vec<Range<usize>> = Vec::new();
        for (row, &(mut word)) in self.0.iter().enumerate() {
            if (word & !(word << 1)).count_ones() > MOST_RUNS_IN_A_ROW {
                word = u64::MAX;
            }
            while word != 0 {
                let first = word.trailing_zeros();
                let last = first + (word >> first).trailing_ones();
                word &= u64::MAX.checked_shl(last).unwrap_or(0);
                let [start, end] = [first, last].map(|grain| (row * ROW + grain as usize * GRAIN).min(len));
                match ranges.last_mut() {
                    Some(range) if range.end == start => range.end = end,
                    _ if start < end => ranges.push(start..end),
                    _ => {}
                }
            }
        }
        ranges
    }
}
