//! The markers, by column and in drawing order.
//!
//! A marker lives in a slot. Removing one leaves a tombstone, so that the others stay where the GPU
//! has them; the slots are closed up once a third are tombstones.

use super::bits::Bits;
use super::column::Column;
use super::coordinates::Coordinates;
use super::dirty::ROW;
use super::glide::{Axis, Glide, Trail};
use super::grid::Locator;
use super::ids::{Ids, NO_ID};
use super::marker::{Batch, Marker, NO_COLOR, NO_ICON};
use super::plan::{PIECE, Plan};
use super::{Minimap, MinimapError};
use crate::Color;

const MOST_SLOTS: usize = ROW * 4096;
const NO_SLOT: u32 = u32::MAX;

#[derive(Clone)]
pub struct Store {
    pub ids: Ids,
    pub x: Coordinates,
    pub y: Coordinates,
    pub rotation: Column<f32>,
    pub size: Column<f32>,
    pub color: Column<u32>,
    pub icon: Column<u16>,
    pub layer: Column<u8>,
    pub pinned: Column<u8>,
    pub glide: Glide,
    pub locator: Locator,
    /// No marker's own size is greater.
    pub largest: f32,
    /// No marker's icon number is higher. Aliases and dots count as negative.
    pub highest_icon: i16,
    removed: Bits,
    removed_count: usize,
}

impl Default for Store {
    fn default() -> Self {
        Self {
            ids: Ids::default(),
            x: Coordinates::default(),
            y: Coordinates::default(),
            rotation: Column::new(f32::NAN),
            size: Column::new(f32::NAN),
            color: Column::new(NO_COLOR),
            icon: Column::new(NO_ICON),
            layer: Column::new(0),
            pinned: Column::new(0),
            glide: Glide::default(),
            locator: Locator::default(),
            largest: 0.0,
            highest_icon: -1,
            removed: Bits::default(),
            removed_count: 0,
        }
    }
}

impl Store {
    pub fn slots(&self) -> usize {
        self.x.len()
    }

    pub fn count(&self) -> usize {
        self.slots() - self.removed_count
    }

    pub fn index_of(&self, slot: usize) -> usize {
        slot - self.removed.count_below(slot)
    }

    /// How many markers with no id come before this slot. Only replacing them all changes it.
    #[cfg(any(test, feature = "web"))]
    pub fn unnamed_before(&self, slot: usize) -> usize {
        self.index_of(slot) - self.ids.column.values().iter().take(slot).filter(|&&id| id != NO_ID).count()
    }

    pub fn marker(&self, slot: usize) -> Marker {
        Marker {
            x: self.x.get(slot),
            y: self.y.get(slot),
            id: Some(self.ids.column.get(slot)).filter(|&id| id != NO_ID),
            icon: Some(self.icon.get(slot)).filter(|&icon| icon != NO_ICON),
            rotation: Some(self.rotation.get(slot)).filter(|rotation| rotation.is_finite()),
            size: Some(self.size.get(slot)).filter(|size| size.is_finite()),
            color: Some(self.color.get(slot)).filter(|&color| color != NO_COLOR).map(Color::rgba),
            layer: self.layer.get(slot),
            pinned: self.pinned.get(slot) != 0,
        }
    }

    pub fn push(&mut self, batch: &Batch, now: f64) -> Result<(), MinimapError> {
        if self.count() + batch.len > Minimap::MAX_MARKERS
            && (batch.len > Minimap::MAX_MARKERS
                || self.count() + self.newcomers(batch) > Minimap::MAX_MARKERS)
        {
            return Err(MinimapError::TooManyMarkers);
        }
        if self.slots() + batch.len > MOST_SLOTS {
            self.compact();
        }
        if self.slots() == 0 && !batch.id.is_given() {
            return self.set(batch, now);
        }
        let first_new = self.slots();
        let slots = assign_slots(&mut self.ids, batch);
        self.resize(self.ids.column.len());
        let (new, gliding) = (first_new..self.slots(), self.glide.is_on());
        self.write(&Plan { batch, slots, start: first_new, new, replacing: false, gliding }, now);
        Ok(())
    }

    pub fn set(&mut self, batch: &Batch, now: f64) -> Result<(), MinimapError> {
        if batch.len > Minimap::MAX_MARKERS {
            return Err(MinimapError::TooManyMarkers);
        }
        self.compact();
        let (mut first_new, mut slots) = (self.slots(), None);
        if !self.has_ids_of(batch) {
            let old = std::mem::take(&mut self.ids);
            slots = assign_slots(&mut self.ids, batch);
            if self.glide.is_on() {
                first_new = self.ids.column.len();
                let source = |slot| match self.ids.column.get(slot) {
                    NO_ID => slot as u32,
                    id => old.find(id).map_or(NO_SLOT, |slot| slot as u32),
                };
                self.gather_places(&(0..first_new).map(source).collect::<Vec<_>>());
            }
        }
        self.resize(self.ids.column.len());
        let (new, gliding) = (first_new..self.slots(), self.glide.is_on());
        self.write(&Plan { batch, slots, start: 0, new, replacing: true, gliding }, now);
        Ok(())
    }

    pub fn remove(&mut self, ids: &[u64]) {
        for &id in ids {
            let Some(slot) = self.ids.find(id) else { continue };
            self.ids.column.set(slot, NO_ID);
            self.x.unset(slot);
            self.removed.insert(slot);
            self.removed_count += 1;
        }
        if self.removed_count * 3 > self.slots() {
            self.compact();
        }
    }

    /// Closes up the slots, so that each marker's slot is its index.
    pub fn compact(&mut self) {
        if self.removed_count == 0 {
            return;
        }
        let removed = std::mem::take(&mut self.removed);
        let living: Vec<u32> =
            (0..self.slots() as u32).filter(|&slot| !removed.contains(slot as usize)).collect();
        self.removed_count = 0;
        self.gather_places(&living);
        self.size.gather(&living, f32::NAN);
        self.color.gather(&living, NO_COLOR);
        self.icon.gather(&living, NO_ICON);
        self.layer.gather(&living, 0);
        self.pinned.gather(&living, 0);
        self.ids.column.gather(&living, NO_ID);
        self.ids.rebuild(living.len());
    }

    fn gather_places(&mut self, sources: &[u32]) {
        self.x.gather(sources);
        self.y.gather(sources);
        self.rotation.gather(sources, f32::NAN);
        self.glide.trails.gather(sources, Trail::default());
        self.locator.forget();
    }

    fn resize(&mut self, slots: usize) {
        if slots < self.slots() {
            self.locator.forget();
        }
        self.x.resize(slots);
        self.y.resize(slots);
        self.rotation.resize(slots);
        self.size.resize(slots);
        self.color.resize(slots);
        self.icon.resize(slots);
        self.layer.resize(slots);
        self.pinned.resize(slots);
        self.glide.trails.resize(slots);
    }

    fn newcomers(&self, batch: &Batch) -> usize {
        if !batch.id.is_given() {
            return batch.len;
        }
        let mut seen = Ids::default();
        read_ids(batch, &mut |_, ids| {
            for &id in ids {
                if self.ids.find(id).or_else(|| seen.find(id)).is_none() {
                    seen.append(id);
                }
            }
        });
        seen.column.len()
    }

    fn has_ids_of(&self, batch: &Batch) -> bool {
        let mut same = batch.len == self.slots();
        if same && (self.ids.column.varies() || batch.id.is_given()) {
            read_ids(batch, &mut |row, ids| same = same && self.ids.column.holds(row, ids));
        }
        same
    }

    fn write(&mut self, plan: &Plan, now: f64) {
        let Self { glide, locator, largest, highest_icon, .. } = self;
        let (batch, known) = (plan.batch, plan.new.start);
        glide.begin(now);
        for (axis, coordinates, wide) in [(Axis::X, &mut self.x, &batch.x), (Axis::Y, &mut self.y, &batch.y)]
        {
            let narrow = &batch.narrow[axis as usize];
            if wide.is_given() {
                coordinates.expect(narrow.is_given());
            }
            match coordinates {
                Coordinates::Narrow(column) => {
                    plan.write(column, narrow, axis as u8, f32::NAN, &mut |first, old, new| {
                        locator.moved(first..first + new.len());
                        glide.moved(first..known, axis, old, new, now);
                    })
                }
                Coordinates::Wide(column) => {
                    plan.write(column, wide, axis as u8, f64::NAN, &mut |first, old, new| {
                        locator.moved(first..first + new.len());
                        glide.moved(first..known, axis, old, new, now);
                    })
                }
            }
        }
        if plan.gliding || !plan.share(&mut self.rotation, &batch.rotation, f32::NAN) {
            plan.write(&mut self.rotation, &batch.rotation, 2, f32::NAN, &mut |first, old, new| {
                glide.moved(first..known, Axis::Turn, old, new, now);
            });
        }
        if plan.share(&mut self.size, &batch.size, f32::NAN) {
            *largest = self.size.get(0).max(0.0);
        } else {
            plan.write(&mut self.size, &batch.size, 3, f32::NAN, &mut |_, _, new| {
                *largest = new.iter().fold(*largest, |most, &size| if size > most { size } else { most });
            });
        }
        if plan.share(&mut self.icon, &batch.icon, NO_ICON) {
            *highest_icon = self.icon.get(0) as i16;
        } else {
            plan.write(&mut self.icon, &batch.icon, 5, NO_ICON, &mut |_, _, new| {
                *highest_icon = new.iter().fold(*highest_icon, |most, &icon| most.max(icon as i16));
            });
        }
        plan.copy(&mut self.color, &batch.color, 4, NO_COLOR);
        plan.copy(&mut self.layer, &batch.layer, 6, 0);
        plan.copy(&mut self.pinned, &batch.pinned, 7, 0);
    }
}

fn read_ids(batch: &Batch, visit: &mut dyn FnMut(usize, &[u64])) {
    let mut buffer = vec![0; batch.len.min(PIECE)];
    for row in (0..batch.len).step_by(PIECE) {
        let ids = &mut buffer[..PIECE.min(batch.len - row)];
        batch.id.read(row, ids, NO_ID);
        visit(row, ids);
    }
}

/// Gives each row its id's slot or a new one. `None` if they are all new, and so in order.
fn assign_slots(ids: &mut Ids, batch: &Batch) -> Option<Vec<u32>> {
    let all_new = ids.column.len() + batch.len;
    if !batch.id.is_given() {
        ids.column.resize(all_new);
        return None;
    }
    if ids.column.len() == 0 {
        ids.rebuild(batch.len);
    }
    let mut slots = Vec::with_capacity(batch.len);
    read_ids(batch, &mut |_, read| {
        slots.extend(read.iter().map(|&id| ids.find(id).unwrap_or_else(|| ids.append(id)) as u32));
    });
    (ids.column.len() != all_new).then_some(slots)
}
