//! Records when each part of a column last changed, so that any number of readers can each ask what is new to them.

use super::memory;
use crate::model::minimap::error::MinimapError;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Slots in one row of a column's texture.
pub const ROW: usize = 2048;
/// Changes are recorded for a grain of this many slots at a time, so that one word has a bit for each grain of a row.
pub const GRAIN: usize = ROW / 64;
/// Past this many separate changes in a row, one upload of their whole span is cheaper.
const MOST_RUNS_IN_A_ROW: u32 = 8;

/// Names some data, so that a renderer can find the texture that it made for them. Each default key is a new one.
#[derive(Clone, Copy, PartialEq)]
pub struct Key(u64);

impl Default for Key {
    fn default() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Relaxed))
    }
}

#[derive(Clone, Default)]
pub struct Changes {
    pub key: Key,
    /// Counts the changes. Each change is stamped with the count.
    stamp: u64,
    /// The stamp of the last change to every slot at once.
    replaced_at: u64,
    /// The latest stamp in each row, and in each of the row's grains.
    rows: Vec<(u64, [u64; ROW / GRAIN])>,
}

impl Changes {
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
        memory::reserve(&mut self.rows, len.div_ceil(ROW))
    }

    pub fn shrink_to_fit(&mut self) {
        self.rows.shrink_to_fit();
    }

    /// Records that every slot has changed. `len` is how many values the column stores.
    pub fn replace(&mut self, len: usize) {
        self.rows.clear();
        self.mark(0..len);
        self.replaced_at = self.stamp;
    }
}

/// One reader's place in the changes of a few columns.
#[derive(Clone, Copy, Default)]
pub struct Watcher([u64; 8]);

impl Watcher {
    /// Returns ascending ranges below `len` that cover every change since the last call. Pass the same columns each time.
    pub fn changed(&mut self, columns: &[&Changes], len: usize) -> Vec<Range<usize>> {
        // Each row has a word, with a bit for each of its changed grains.
        let (mut words, mut is_replaced) = (Vec::new(), false);
        for (changes, seen) in columns.iter().zip(&mut self.0) {
            let seen = std::mem::replace(seen, changes.stamp);
            is_replaced |= changes.replaced_at > seen;
            if changes.stamp > seen && !is_replaced {
                words.resize(words.len().max(changes.rows.len()), 0);
                for (word, (_, grains)) in words.iter_mut().zip(&changes.rows).filter(|(_, row)| row.0 > seen)
                {
                    *word |= grains.iter().rev().fold(0, |bits, &stamp| bits << 1 | u64::from(stamp > seen));
                }
            }
        }
        if is_replaced { Vec::from([0..len; 1]) } else { ranges(&words, len) }
    }
}

fn ranges(words: &[u64], len: usize) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for (row, &(mut word)) in words.iter().enumerate() {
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
