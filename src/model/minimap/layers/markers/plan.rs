//! Copies a batch of markers into the columns, and records only the values that change.

use super::columns::{MarkerColumn, MarkerColumns};
use super::index::sample;
use crate::model::minimap::error::MinimapError;
use crate::model::minimap::generated::MarkerField;
use crate::model::minimap::storage::{Column, GRAIN, Observer};
use bytemuck::Pod;
use std::ops::Range;

/// Rows read at a time: few enough to stay in the processor's cache.
pub const PIECE: usize = 8192;

/// Where the rows of a batch go.
pub struct WritePlan<'a> {
    pub batch: &'a MarkerColumns<'a>,
    /// Each row's slot. Without this list, the rows go to consecutive slots from `start`.
    pub slots: Option<Vec<u32>>,
    pub start: usize,
    /// The slots that held no marker before.
    pub new: Range<usize>,
    pub replacing: bool,
    /// True if markers glide or have times. Their places and headings are then written together.
    pub gliding: bool,
}

impl WritePlan<'_> {
    /// The consecutive slots that up to `most` rows go to, from this row on. They lie within one grain.
    pub fn run(&self, row: usize, most: usize) -> Range<usize> {
        let first = self.slots.as_ref().map_or(self.start + row, |slots| slots[row] as usize);
        let most = most.min(GRAIN - first % GRAIN);
        let follows = |slots: &Vec<u32>| (1..most).find(|&step| slots[row + step] as usize != first + step);
        first..first + self.slots.as_ref().and_then(follows).unwrap_or(most)
    }

    /// Returns the value, if the batch gives the whole column a single one.
    fn shared<T: Pod>(&self, given: &MarkerColumn<T>, default: T) -> Option<T> {
        match given {
            MarkerColumn::Absent if self.replacing => Some(default),
            MarkerColumn::One(value) if self.replacing || self.new.start == 0 => Some(*value),
            _ => None,
        }
    }

    pub fn share<T: Pod>(&self, column: &mut Column<T>, given: &MarkerColumn<T>, default: T) -> bool {
        self.shared(given, default).map(|value| column.fill(value)).is_some()
    }

    /// Makes room in a column, unless all its slots will still share one value.
    pub fn reserve<T: Pod>(
        &self,
        column: &mut Column<T>,
        given: &MarkerColumn<T>,
        default: T,
    ) -> Result<(), MinimapError> {
        let adds_none = match given {
            MarkerColumn::Absent => self.new.is_empty() || column.holds(0, &[default]),
            MarkerColumn::One(value) => !self.batch.keep.is_given() && column.holds(0, &[*value]),
            _ => false,
        };
        let stays_shared = !column.varies() && (adds_none || self.shared(given, default).is_some());
        if stays_shared { Ok(()) } else { column.reserve(self.new.end) }
    }

    /// True if a long batch differs from the column wherever it is sampled. Comparing the rest would then only cost
    /// time.
    fn changes_throughout<T: Pod>(&self, column: &Column<T>, given: &MarkerColumn<T>, default: T) -> bool {
        let mut values = [default; GRAIN];
        self.batch.len > PIECE
            && sample(self.batch.len - GRAIN, 24).all(|row| {
                given.read(row, &mut values, default);
                !column.holds(self.start + row, &values)
            })
    }

    pub fn copy<T: Pod>(
        &self,
        column: &mut Column<T>,
        given: &MarkerColumn<T>,
        field: MarkerField,
        default: T,
    ) {
        // A field that no marker has ever had costs nothing.
        let is_unused = !given.is_given() && !column.varies() && column.holds(0, &[default]);
        if !is_unused && !self.share(column, given, default) {
            self.write(column, given, field, default, &mut |_, _| {});
        }
    }

    pub fn write<T: Pod>(
        &self,
        column: &mut Column<T>,
        given: &MarkerColumn<T>,
        field: MarkerField,
        default: T,
        observer: Observer<T>,
    ) {
        let len = self.batch.len;
        if self.slots.is_none() && self.changes_throughout(column, given, default) {
            let values = column.overwrite(self.start..self.start + len);
            given.read(0, values, default);
            return observer(self.start, values);
        }
        let mut buffer = vec![default; len.min(PIECE)];
        let mut kept = vec![0; if self.slots.is_some() { buffer.len() } else { 0 }];
        if self.slots.is_some() && !self.replacing {
            let absent = !given.is_given();
            if absent || self.batch.keep.is_given() {
                for slot in self.new.clone().step_by(PIECE) {
                    column.write(slot, &buffer[..PIECE.min(self.new.end - slot)], observer);
                }
            }
            if absent {
                return;
            }
        }
        for row in (0..len).step_by(PIECE) {
            let values = &mut buffer[..PIECE.min(len - row)];
            given.read(row, values, default);
            let Some(slots) = &self.slots else {
                column.write(self.start + row, values, observer);
                continue;
            };
            if !self.replacing {
                self.batch.keep.read(row, &mut kept[..values.len()], 0);
            }
            for ((value, &slot), kept) in values.chunks(1).zip(&slots[row..]).zip(&kept) {
                if kept & field.bit() == 0 {
                    column.write(slot as usize, value, observer);
                }
            }
        }
    }
}
