//! A list of values with a record of its changes, such as one field of every marker.

use super::bits::Bits;
use super::changes::{Changes, GRAIN};
use super::memory;
use crate::model::minimap::error::MinimapError;
use bytemuck::Pod;
use std::ops::Range;

/// Is called for each change, with the first slot and the new values.
pub type Observer<'a, T> = &'a mut dyn FnMut(usize, &[T]);

/// A value for each slot. While all slots have the same value, the column stores only that one, in `shared`.
#[derive(Clone)]
pub struct Column<T> {
    values: Vec<T>,
    shared: T,
    len: usize,
    pub changes: Changes,
    /// Changes whenever a value does. Resizing alone doesn't change it.
    pub revision: u32,
}

/// The operations that don't depend on a column's type, so that one loop can apply them to all columns.
pub trait Slots {
    /// New slots hold the value that was last shared.
    fn resize(&mut self, len: usize);
    /// Drops the `removed` slots and moves the others down, which leaves `len` slots.
    fn close_up(&mut self, removed: &Bits, len: usize);
    /// Frees spare capacity, if there is more than `slack` times what is used.
    fn trim(&mut self, slack: usize);
}

impl<T: Pod> Slots for Column<T> {
    fn resize(&mut self, len: usize) {
        if self.varies() {
            self.values.resize(len, self.shared);
            if len > self.len {
                self.changes.mark(self.len..len);
            }
        }
        self.len = len;
    }

    fn close_up(&mut self, removed: &Bits, len: usize) {
        let mut slots = 0..;
        self.values.retain(|_| slots.next().is_some_and(|slot| !removed.contains(slot)));
        self.len = len;
        self.replaced();
        self.trim(0);
    }

    fn trim(&mut self, slack: usize) {
        if self.values.capacity() > self.values.len() * (1 + slack) {
            self.values.shrink_to_fit();
            self.changes.shrink_to_fit();
        }
    }
}

impl<T: Pod> Default for Column<T> {
    fn default() -> Self {
        Self::new(T::zeroed())
    }
}

impl<T: Pod> Column<T> {
    pub fn new(shared: T) -> Self {
        Self { values: Vec::new(), shared, len: 0, changes: Changes::default(), revision: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn get(&self, slot: usize) -> T {
        self.values.get(slot).copied().unwrap_or(self.shared)
    }

    /// Empty while every slot has the same value.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn varies(&self) -> bool {
        !self.values.is_empty()
    }

    pub fn fill(&mut self, value: T) {
        if self.varies() || !same_bytes(bytemuck::bytes_of(&value), bytemuck::bytes_of(&self.shared)) {
            self.shared = value;
            self.values.clear();
            self.replaced();
            self.trim(0);
        }
    }

    /// Makes room for `len` values that differ, so that resizing and writing allocate nothing.
    pub fn reserve(&mut self, len: usize) -> Result<(), MinimapError> {
        if len <= self.values.capacity() {
            return Ok(());
        }
        // Wasm's memory never shrinks, so doubling would cost for ever.
        let len = len.max(self.values.len() + self.values.len() / 4);
        self.changes.reserve(len)?;
        memory::reserve(&mut self.values, len)
    }

    /// True if the slots from `slot` on have these values. A column that doesn't vary can compare at most one grain.
    pub fn holds(&self, slot: usize, values: &[T]) -> bool {
        let is_same = |old: &[T]| same_bytes(bytemuck::cast_slice(old), bytemuck::cast_slice(values));
        match self.values.get(slot..slot + values.len()) {
            Some(old) => is_same(old),
            None => [self.shared; GRAIN].get(..values.len()).is_some_and(is_same),
        }
    }

    /// Returns slots to write straight into, and records them all as changed.
    pub fn overwrite(&mut self, slots: Range<usize>) -> &mut [T] {
        if !self.varies() {
            self.values.resize(self.len, self.shared);
            self.replaced();
        }
        self.changes.mark(slots.clone());
        self.revision = self.revision.wrapping_add(1);
        &mut self.values[slots]
    }

    /// Returns a slot to write into, and records no change. It is for a column that is neither uploaded nor watched.
    #[inline(always)]
    pub fn unwatched(&mut self, slot: usize) -> &mut T {
        if !self.varies() {
            self.values.resize(self.len, self.shared);
        }
        &mut self.values[slot]
    }

    /// Writes the values that differ from the stored ones. Callers reuse their arrays, so only a comparison shows what
    /// is new.
    pub fn write(&mut self, mut slot: usize, mut values: &[T], observer: Observer<T>) {
        if self.holds(slot, values) {
            return;
        }
        let shared = [self.shared; GRAIN];
        while !values.is_empty() {
            let (new, rest) = values.split_at(values.len().min(GRAIN - slot % GRAIN));
            let slots = slot..slot + new.len();
            let old = self.values.get(slots.clone()).unwrap_or(&shared[..new.len()]);
            if !same_bytes(bytemuck::cast_slice(old), bytemuck::cast_slice(new)) {
                observer(slot, new);
                self.overwrite(slots.clone()).copy_from_slice(new);
            }
            (slot, values) = (slots.end, rest);
        }
    }

    pub fn set(&mut self, slot: usize, value: T) {
        self.write(slot, &[value], &mut |_, _| {});
    }

    /// Replaces the contents with these values, and records those that differ. They are stored even if all are equal.
    pub fn assign(&mut self, values: &[T]) {
        self.resize(values.len());
        if self.varies() {
            self.write(0, values, &mut |_, _| {});
        } else if !values.is_empty() {
            self.overwrite(0..values.len()).copy_from_slice(values);
        }
        self.trim(1);
    }

    /// Slot `n` takes the value of slot `sources[n]`, or `otherwise` if there is no such slot.
    pub fn gather(&mut self, sources: &[u32], otherwise: T) {
        if !self.varies() && self.holds(0, &[otherwise]) {
            self.len = sources.len();
            return;
        }
        let value =
            |&source: &u32| if (source as usize) < self.len { self.get(source as usize) } else { otherwise };
        let mixed = self.varies() || sources.iter().any(|&source| source as usize >= self.len);
        let values: Vec<T> = if mixed { sources.iter().map(value).collect() } else { Vec::new() };
        self.len = sources.len();
        // The values are copied back, so that the column keeps the capacity that was reserved for it.
        self.values.clear();
        self.values.extend_from_slice(&values);
        self.replaced();
    }

    /// Returns the same values in another type. The new column takes over this one's record of changes.
    pub fn converted<Other>(&mut self, convert: impl Fn(T) -> Other) -> Result<Column<Other>, MinimapError> {
        let mut values = memory::with_capacity(self.values.len())?;
        values.extend(self.values.iter().map(|&value| convert(value)));
        let changes = std::mem::take(&mut self.changes);
        Ok(Column { values, shared: convert(self.shared), len: self.len, changes, revision: self.revision })
    }

    fn replaced(&mut self) {
        self.changes.replace(self.values.len());
        self.revision = self.revision.wrapping_add(1);
    }
}

impl<T: Pod + Into<f64>> Column<T> {
    /// Copies the values from slot `first` on.
    pub fn read_wide(&self, first: usize, into: &mut [f64]) {
        match self.values.get(first..first + into.len()) {
            Some(values) => into.iter_mut().zip(values).for_each(|(wide, &value)| *wide = value.into()),
            None => into.fill(self.shared.into()),
        }
    }
}

impl Column<f32> {
    pub fn write_narrow(&mut self, first: usize, values: &[f64]) {
        let slots = self.overwrite(first..first + values.len());
        slots.iter_mut().zip(values).for_each(|(narrow, &value)| *narrow = value as f32);
    }
}

/// Compares four words at a time, because wasm's `memcmp` goes byte by byte.
pub fn same_bytes(first: &[u8], second: &[u8]) -> bool {
    let ((first, first_rest), (second, second_rest)) = (first.as_chunks::<32>(), second.as_chunks::<32>());
    for (first, second) in first.iter().zip(second) {
        let [a, b]: [[u64; 4]; 2] = [bytemuck::cast(*first), bytemuck::cast(*second)];
        if (a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3]) != 0 {
            return false;
        }
    }
    first_rest.is_empty() || first_rest == second_rest
}
