//! Finds a marker's slot from its id, by open addressing over the id column.

use super::column::Column;

pub const NO_ID: u64 = u64::MAX;
const EMPTY: u32 = u32::MAX;

#[derive(Clone)]
pub struct Ids {
    /// A removed marker's entry in the table stays, but leads to `NO_ID` here.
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

    /// Adds a slot for an id that isn't known yet, or for none.
    pub fn append(&mut self, id: u64) -> usize {
        let slot = self.column.len();
        self.column.resize(slot + 1);
        if id != NO_ID {
            if (self.entries + 1) * 3 > self.table.len() * 2 {
                self.rebuild(self.entries + 1);
            }
            self.column.set(slot, id);
            self.enter(slot);
        }
        slot
    }

    /// Makes the table again, with room for `room` ids.
    pub fn rebuild(&mut self, room: usize) {
        self.table = Vec::new();
        self.table = vec![EMPTY; (room * 3 / 2 + 8).next_power_of_two()];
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

    /// Where the id is in the table, or the empty place where it would go.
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
