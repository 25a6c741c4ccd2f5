//! Finds the slot of a marker or a shape from its id. It is a hash table of slots, with open addressing.

use super::bits::Bits;
use super::column::{Column, Slots};
use super::memory;
use crate::model::minimap::error::MinimapError;

pub const NO_ID: u64 = u64::MAX;
const EMPTY: u32 = u32::MAX;

#[derive(Clone)]
pub struct Ids {
    /// Each slot's id. A removed slot stays in the table, but has `NO_ID` here.
    pub column: Column<u64>,
    table: Vec<u32>,
    entries: usize,
}

impl Default for Ids {
    fn default() -> Self {
        Self { column: Column::new(NO_ID), table: Vec::new(), entries: 0 }
    }
}

impl Ids {
    pub fn find(&self, id: u64) -> Option<usize> {
        if id == NO_ID || self.table.is_empty() {
            return None;
        }
        let slot = self.table[self.probe(id)];
        (slot != EMPTY).then_some(slot as usize)
    }

    /// Adds a slot for an id that isn't known yet.
    pub fn append(&mut self, id: u64) -> Result<usize, MinimapError> {
        let slot = self.column.len();
        if id == NO_ID {
            return self.append_unnamed(1).map(|()| slot);
        }
        self.reserve(1)?;
        self.column.resize(slot + 1);
        self.column.set(slot, id);
        self.enter(slot);
        Ok(slot)
    }

    pub fn append_unnamed(&mut self, count: usize) -> Result<(), MinimapError> {
        let len = self.column.len() + count;
        if self.column.varies() {
            self.column.reserve(len)?;
        }
        self.column.resize(len);
        Ok(())
    }

    /// Makes room for so many more ids.
    pub fn reserve(&mut self, more: usize) -> Result<(), MinimapError> {
        if (self.entries + more) * 3 > self.table.len() * 2 {
            let size = table_size(self.entries + more);
            memory::reserve(&mut self.table, size)?;
            self.rebuild(size);
        }
        self.column.reserve(self.column.len() + more)
    }

    /// Drops the slots from `len` on.
    pub fn truncate(&mut self, len: usize) {
        self.column.resize(len);
        self.shrink_table();
    }

    pub fn close_up(&mut self, removed: &Bits, len: usize) {
        self.column.close_up(removed, len);
        self.shrink_table();
    }

    fn shrink_table(&mut self) {
        self.rebuild(table_size(self.column.len()).min(self.table.len()));
        self.table.shrink_to_fit();
    }

    fn rebuild(&mut self, size: usize) {
        self.table.clear();
        self.table.resize(size, EMPTY);
        self.entries = 0;
        for slot in 0..self.column.values().len() {
            if self.column.get(slot) != NO_ID {
                self.enter(slot);
            }
        }
    }

    fn enter(&mut self, slot: usize) {
        let place = self.probe(self.column.get(slot));
        self.table[place] = slot as u32;
        self.entries += 1;
    }

    /// Returns the id's position in the table, or the empty position where it would go.
    fn probe(&self, id: u64) -> usize {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = (id ^ id >> 32).wrapping_mul(GOLDEN);
        let mut place = ((mixed ^ mixed >> 32).wrapping_mul(GOLDEN) >> 32) as usize;
        loop {
            place &= self.table.len() - 1;
            let slot = self.table[place];
            if slot == EMPTY || self.column.get(slot as usize) == id {
                return place;
            }
            place += 1;
        }
    }
}

fn table_size(ids: usize) -> usize {
    (ids * 3 / 2 + 8).next_power_of_two()
}
