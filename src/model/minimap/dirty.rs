//! Which slots of a column the GPU has yet to see.

use super::bits::Bits;
use std::ops::Range;

/// Slots in one row of a column's texture.
pub const ROW: usize = 2048;
/// Changes are noted for this many slots at a time, so that a row's notes are one word.
pub const GRAIN: usize = ROW / 64;
/// Past this many separate changes in a row, one upload of their whole span is cheaper.
const MOST_RUNS_IN_A_ROW: u32 = 8;

/// The slots that changed since the last upload.
#[derive(Clone, Default)]
pub struct Dirty(Bits);

impl Dirty {
    pub fn mark(&mut self, slots: Range<usize>) {
        for grain in slots.start / GRAIN..slots.end.div_ceil(GRAIN) {
            self.0.insert(grain);
        }
    }

    pub fn add(&mut self, other: &Self) {
        let words = &mut self.0.0;
        words.resize(words.len().max(other.0.0.len()), 0);
        words.iter_mut().zip(&other.0.0).for_each(|(word, other)| *word |= other);
    }

    /// Ascending ranges below `len` that cover every change.
    pub fn ranges(&self, len: usize) -> Vec<Range<usize>> {
        let mut ranges: Vec<Range<usize>> = Vec::new();
        for (row, &(mut word)) in self.0.0.iter().enumerate() {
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
