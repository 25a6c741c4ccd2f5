//! The markers, by column and in drawing order.
//!
//! A marker lives in a slot. Removing one leaves a tombstone, so that the others stay where the GPU
//! has them; the slots are closed up once a third are tombstones.

use super::bits::Bits;
use super::changes::ROW;
use super::column::Column;
use super::columns::{CoordinateColumn, MarkerColumn, MarkerColumns};
use super::coordinates::Coordinates;
use super::glide::{Axis, Glide, Lag};
use super::grid::Locator;
use super::ids::{Ids, NO_ID};
use super::marker::Marker;
use super::plan::{PIECE, Plan};
use crate::model::color::Color;
use crate::model::constants::{MAX_MARKERS, NO_COLOR, NO_ICON};
use crate::model::minimap::error::MinimapError;
use crate::model::minimap::generated::MarkerField;
use crate::model::minimap::projection::Projection;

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

    /// Where no marker has an id, `id` is an index.
    pub fn find_by_id_or_index(&self, id: u64) -> Option<usize> {
        if self.ids.column.varies() {
            return self.ids.find(id);
        }
        usize::try_from(id).ok().filter(|&index| index < self.slots())
    }

    /// Each slot's place in the world. A tombstone's is NaN.
    pub fn places(&self) -> impl Iterator<Item = [f64; 2]> + Clone {
        (0..self.slots()).map(|slot| [self.x.get(slot), self.y.get(slot)])
    }

    /// A marker's place on the plane and its heading, as far as it has glided.
    pub fn drawn_at(&self, slot: usize, projection: Projection, now: f64) -> ([f64; 2], f64) {
        let [x, y, turn] = self.glide.offset(slot, now).map(f64::from);
        (
            [self.x.get(slot) + x, projection.down(self.y.get(slot)) + y],
            f64::from(self.rotation.get(slot)) + turn,
        )
    }

    pub fn columns(&mut self) -> MarkerColumns<'_> {
        fn lend<T: bytemuck::Pod>(column: &Column<T>) -> MarkerColumn<'_, T> {
            if column.varies() { column.values().into() } else { MarkerColumn::One(column.get(0)) }
        }
        self.compact();
        let [x, y] = [&self.x, &self.y].map(|coordinates| match coordinates {
            Coordinates::Narrow(column) => CoordinateColumn::F32(lend(column)),
            Coordinates::Wide(column) => CoordinateColumn::F64(lend(column)),
        });
        MarkerColumns {
            len: self.slots(),
            id: if self.ids.column.varies() { lend(&self.ids.column) } else { MarkerColumn::Absent },
            x,
            y,
            rotation: lend(&self.rotation),
            size: lend(&self.size),
            color: lend(&self.color),
            icon: lend(&self.icon),
            layer: lend(&self.layer),
            pinned: lend(&self.pinned),
            keep: MarkerColumn::Absent,
        }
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

    pub fn push(&mut self, batch: &MarkerColumns, now: f64) -> Result<(), MinimapError> {
        if self.count().saturating_add(batch.len) > MAX_MARKERS
            && (batch.len > MAX_MARKERS || self.count() + self.newcomers(batch) > MAX_MARKERS)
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

    pub fn set(&mut self, batch: &MarkerColumns, now: f64) -> Result<(), MinimapError> {
        if batch.len > MAX_MARKERS {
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
        self.glide.lags.gather(sources, Lag::default());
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
        self.glide.lags.resize(slots);
    }

    fn newcomers(&self, batch: &MarkerColumns) -> usize {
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

    fn has_ids_of(&self, batch: &MarkerColumns) -> bool {
        let mut same = batch.len == self.slots();
        if same && (self.ids.column.varies() || batch.id.is_given()) {
            read_ids(batch, &mut |row, ids| same = same && self.ids.column.holds(row, ids));
        }
        same
    }

    fn write(&mut self, plan: &Plan, now: f64) {
        let Self { glide, locator, largest, .. } = self;
        let (batch, known) = (plan.batch, plan.new.start);
        glide.begin(now);
        for (axis, field, coordinates, given) in [
            (Axis::X, MarkerField::X, &mut self.x, &batch.x),
            (Axis::Y, MarkerField::Y, &mut self.y, &batch.y),
        ] {
            let (absent, widened);
            let (narrow, wide) = match given {
                CoordinateColumn::F32(narrow) => {
                    widened = narrow.widened();
                    (narrow, &widened)
                }
                CoordinateColumn::F64(wide) => {
                    absent = MarkerColumn::Absent;
                    (&absent, wide)
                }
            };
            if wide.is_given() {
                coordinates.expect(narrow.is_given());
            }
            match coordinates {
                Coordinates::Narrow(column) => {
                    plan.write(column, narrow, field, f32::NAN, &mut |first, old, new| {
                        locator.moved(first..first + new.len());
                        glide.moved(first..known, axis, old, new, now);
                    })
                }
                Coordinates::Wide(column) => {
                    plan.write(column, wide, field, f64::NAN, &mut |first, old, new| {
                        locator.moved(first..first + new.len());
                        glide.moved(first..known, axis, old, new, now);
                    })
                }
            }
        }
        if plan.gliding || !plan.share(&mut self.rotation, &batch.rotation, f32::NAN) {
            plan.write(
                &mut self.rotation,
                &batch.rotation,
                MarkerField::Rotation,
                f32::NAN,
                &mut |first, old, new| {
                    glide.moved(first..known, Axis::Turn, old, new, now);
                },
            );
        }
        if plan.share(&mut self.size, &batch.size, f32::NAN) {
            *largest = self.size.get(0).max(0.0);
        } else {
            plan.write(&mut self.size, &batch.size, MarkerField::Size, f32::NAN, &mut |_, _, new| {
                *largest = new.iter().fold(*largest, |most, &size| if size > most { size } else { most });
            });
        }
        plan.copy(&mut self.icon, &batch.icon, MarkerField::Icon, NO_ICON);
        plan.copy(&mut self.color, &batch.color, MarkerField::Color, NO_COLOR);
        plan.copy(&mut self.layer, &batch.layer, MarkerField::Layer, 0);
        plan.copy(&mut self.pinned, &batch.pinned, MarkerField::Pinned, 0);
    }
}

fn read_ids(batch: &MarkerColumns, visit: &mut dyn FnMut(usize, &[u64])) {
    let mut buffer = vec![0; batch.len.min(PIECE)];
    for row in (0..batch.len).step_by(PIECE) {
        let ids = &mut buffer[..PIECE.min(batch.len - row)];
        batch.id.read(row, ids, NO_ID);
        visit(row, ids);
    }
}

/// Gives each row its id's slot or a new one. `None` if they are all new, and so in order.
fn assign_slots(ids: &mut Ids, batch: &MarkerColumns) -> Option<Vec<u32>> {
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
