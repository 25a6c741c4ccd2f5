//! The markers, with a column for each field.
//!
//! Each marker has a slot. Removing a marker leaves a gap, called a tombstone, so that the others stay where the GPU
//! has them. The gaps are closed once a third of the slots are tombstones.

use super::columns::{CoordinateColumn, MarkerColumn, MarkerColumns};
use super::coordinates::Coordinates;
use super::fixes::{Fixes, Pace};
use super::glide::{Glide, Timing};
use super::index::SpatialIndex;
use super::marker::{Marker, Picked, PickedMarkers};
use super::notes::{Caption, Sighting};
use super::plan::{PIECE, WritePlan};
use crate::model::color::Color;
use crate::model::constants::{AUTO_GLIDE, MAX_MARKERS, NO_COLOR, NO_ICON};
use crate::model::minimap::error::MinimapError;
use crate::model::minimap::generated::MarkerField;
use crate::model::minimap::geometry::wrap_degrees;
use crate::model::minimap::storage::{Bits, Column, Ids, NO_ID, ROW, Slots, memory};
use crate::model::minimap::view::Projection;

/// Enough for `MAX_MARKERS` and some tombstones.
const MOST_ROWS: usize = 4096;
const NO_SLOT: u32 = u32::MAX;

/// Remembers a marker while slots change: by its id, or by its slot if it has no id.
#[derive(Clone, Copy)]
pub struct Bookmark {
    id: u64,
    slot: usize,
}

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
    pub opacity: Column<f32>,
    pub value: Column<f32>,
    pub glide: Glide,
    pub fixes: Fixes,
    /// For the layers that follow moves. Like `captions`, it takes no memory until it is used.
    pub sightings: Column<Sighting>,
    pub captions: Column<Caption>,
    pub index: SpatialIndex,
    /// No marker's `size` is greater than this.
    pub largest: f32,
    /// The slots that a column's texture can hold.
    most_slots: usize,
    removed: Bits,
    removed_count: usize,
    /// How often the markers have been given other slots.
    renumberings: usize,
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
            opacity: Column::new(f32::NAN),
            value: Column::new(f32::NAN),
            glide: Glide::default(),
            fixes: Fixes::default(),
            sightings: Column::new(Sighting::NONE),
            captions: Column::new(Caption::NONE),
            index: SpatialIndex::default(),
            largest: 0.0,
            most_slots: MOST_ROWS * ROW,
            removed: Bits::default(),
            removed_count: 0,
            renumberings: 0,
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

    pub fn set_texture_side(&mut self, side: u32) {
        self.most_slots = MOST_ROWS.min(side as usize) * ROW;
    }

    fn check_count(&self, count: usize) -> Result<(), MinimapError> {
        if count > MAX_MARKERS.min(self.most_slots) { Err(MinimapError::TooManyMarkers) } else { Ok(()) }
    }

    fn check(&self, batch: &MarkerColumns) -> Result<(), MinimapError> {
        self.check_count(batch.len)?;
        memory::check_headroom(batch.len)
    }

    pub fn index_of(&self, slot: usize) -> usize {
        slot - self.removed.count_below(slot)
    }

    /// If no marker has an id, `id` is taken as an index.
    pub fn find_by_id_or_index(&self, id: u64) -> Option<usize> {
        if self.ids.column.varies() {
            return self.ids.find(id);
        }
        usize::try_from(id).ok().filter(|&index| index < self.slots())
    }

    /// Returns a value that changes whenever an id may have moved to another slot.
    pub fn numbering(&self) -> [usize; 3] {
        [self.renumberings, self.slots(), self.count()]
    }

    pub fn bookmark(&self, slot: usize) -> Bookmark {
        Bookmark { id: self.ids.column.get(slot), slot }
    }

    pub fn find_again(&self, Bookmark { id, slot }: Bookmark) -> Option<usize> {
        if id == NO_ID { (slot < self.slots()).then_some(slot) } else { self.ids.find(id) }
    }

    /// `slots` must be in ascending order.
    pub fn picked_all(&self, mut slots: Vec<u32>) -> PickedMarkers {
        let mut ids = Vec::new();
        if self.ids.column.varies() {
            ids.reserve_exact(slots.len());
            ids.extend(
                slots.iter().map(|&slot| self.ids.column.get(slot as usize)).filter(|&id| id != NO_ID),
            );
        }
        if self.count() < self.slots() {
            let (mut next, mut gaps) = (0, 0);
            for slot in &mut slots {
                gaps += (next..*slot).filter(|&before| self.removed.contains(before as usize)).count() as u32;
                (next, *slot) = (*slot, *slot - gaps);
            }
        }
        PickedMarkers { ids, indices: slots }
    }

    pub fn picked(&self, slot: usize) -> Picked {
        Picked { index: self.index_of(slot), marker: self.marker(slot) }
    }

    /// The place in the world that a marker was given. A tombstone's is NaN.
    #[inline(always)]
    pub fn place(&self, slot: usize) -> [f64; 2] {
        [self.x.get(slot), self.y.get(slot)]
    }

    /// True if the marker's own opacity is 0, which is how a page filters it out.
    #[inline(always)]
    pub fn is_filtered_out(&self, slot: usize) -> bool {
        self.opacity.get(slot) <= 0.0
    }

    /// Returns `time`, or the start of the marker's present glide if that is later.
    pub fn clamp_to_glide(&self, slot: usize, time: f64) -> f64 {
        time.max(match self.glide.duration(self.layer.get(slot)) {
            AUTO_GLIDE => self.fixes.paces.get(slot).arrival,
            duration => time + f64::from(self.glide.time_left(slot, time)) - duration,
        })
    }

    /// A marker's place on the plane and its heading, as far as it has glided.
    pub fn drawn_at(&self, slot: usize, projection: Projection, now: f64) -> ([f64; 2], f64) {
        let [x, y, turn] = self.glide.offset(slot, now).map(f64::from);
        (
            [projection.plane_x(self.x.get(slot)) + x, projection.plane_y(self.y.get(slot)) + y],
            f64::from(self.rotation.get(slot)) + turn,
        )
    }

    pub fn columns(&mut self) -> MarkerColumns<'_> {
        fn lend<T: bytemuck::Pod>(column: &Column<T>) -> MarkerColumn<'_, T> {
            if column.varies() { column.values().into() } else { MarkerColumn::One(column.get(0)) }
        }
        self.compact();
        let [x, y] = [&self.x, &self.y].map(|coordinates| match coordinates {
            Coordinates::F32(column) => CoordinateColumn::F32(lend(column)),
            Coordinates::F64(column) => CoordinateColumn::F64(lend(column)),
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
            opacity: lend(&self.opacity),
            value: lend(&self.value),
            time: if self.fixes.times.varies() { lend(&self.fixes.times) } else { MarkerColumn::Absent },
            jump: false,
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
            opacity: Some(self.opacity.get(slot)).filter(|opacity| !opacity.is_nan()),
            value: Some(self.value.get(slot)).filter(|value| !value.is_nan()),
            time: Some(self.fixes.times.get(slot)).filter(|time| !time.is_nan()),
        }
    }

    /// As `marker`, with the place and the heading that its glide has reached. Returns nothing if it has no place.
    pub fn gliding_marker(&self, slot: usize, projection: Projection, now: f64) -> Option<Marker> {
        let mut marker = self.marker(slot);
        if self.glide.offset(slot, now) != [0.0; 3] {
            let ([x, down], heading) = self.drawn_at(slot, projection, now);
            let turns = if projection.geo && marker.x.abs() <= 180.0 { (x / 360.0).round() } else { 0.0 };
            (marker.x, marker.y) = (x - turns * 360.0, projection.world_y(down));
            marker.rotation = marker.rotation.map(|_| wrap_degrees(heading) as f32);
        }
        (marker.x + marker.y).is_finite().then_some(marker)
    }

    /// Appends or updates markers. All that can fail is done before any marker is written, so a refused batch changes
    /// nothing.
    pub fn push(&mut self, batch: &MarkerColumns, now: f64) -> Result<(), MinimapError> {
        self.check(batch)?;
        if self.slots() + batch.len > self.most_slots {
            self.compact();
        }
        if self.slots() == 0 && !batch.id.is_given() {
            return self.set(batch, now);
        }
        let (start, gliding) = (self.slots(), self.needs_motion(batch));
        let plan = assign_slots(&mut self.ids, batch).and_then(|slots| {
            let new = start..self.ids.column.len();
            self.check_count(self.count() + new.len())?;
            let plan = WritePlan { batch, slots, start, new, replacing: false, gliding };
            self.reserve(&plan).map(|()| plan)
        });
        if plan.is_err() {
            self.ids.truncate(start);
        }
        self.finish(plan, now)
    }

    pub fn set(&mut self, batch: &MarkerColumns, now: f64) -> Result<(), MinimapError> {
        self.check(batch)?;
        self.compact();
        let plan = self.plan_replacement(batch);
        self.finish(plan, now)
    }

    fn needs_motion(&self, batch: &MarkerColumns) -> bool {
        self.glide.is_on() || self.glide.auto_since.is_some() || batch.time.is_given()
    }

    fn plan_replacement<'a>(&mut self, batch: &'a MarkerColumns) -> Result<WritePlan<'a>, MinimapError> {
        let (new, gliding) = (self.slots()..self.slots(), self.needs_motion(batch));
        let mut plan = WritePlan { batch, slots: None, start: 0, new, replacing: true, gliding };
        if self.has_ids_of(batch) {
            return self.reserve(&plan).map(|()| plan);
        }
        let mut ids = Ids::default();
        plan.slots = assign_slots(&mut ids, batch)?;
        let len = ids.column.len();
        plan.new.end = len;
        self.reserve(&plan)?;
        if (gliding || self.sightings.varies() || self.captions.varies()) && self.slots() > 0 {
            // Each marker takes over the glide, the trail and the text of the old marker with its id.
            let mut sources = memory::with_capacity(len)?;
            sources.extend((0..len).map(|slot| match ids.column.get(slot) {
                NO_ID => slot as u32,
                id => self.ids.find(id).map_or(NO_SLOT, |slot| slot as u32),
            }));
            let has_notes = self.sightings.varies() || self.captions.varies();
            memory::check(len * if has_notes { size_of::<Sighting>() } else { size_of::<Pace>() })?;
            self.sightings.gather(&sources, Sighting::NONE);
            self.captions.gather(&sources, Caption::NONE);
            if gliding {
                self.x.gather(&sources);
                self.y.gather(&sources);
                self.rotation.gather(&sources, f32::NAN);
                self.glide.velocities.gather(&sources, [0.0; 2]);
                self.glide.timings.gather(&sources, Timing::default());
                self.fixes.times.gather(&sources, f64::NAN);
                self.fixes.paces.gather(&sources, Pace::NONE);
                self.index.forget();
                plan.new.start = len;
            }
        }
        self.ids = ids;
        self.renumberings += 1;
        Ok(plan)
    }

    /// Allocates all the memory that writing will need.
    fn reserve(&mut self, plan: &WritePlan) -> Result<(), MinimapError> {
        let (batch, len) = (plan.batch, plan.new.end);
        let may_glide = plan.gliding && self.slots() > 0;
        for (coordinates, given) in [(&mut self.x, &batch.x), (&mut self.y, &batch.y)] {
            if given.is_given() {
                coordinates.prepare_for(matches!(given, CoordinateColumn::F32(_)))?;
            }
            if given.is_given() || coordinates.varies() || may_glide {
                coordinates.reserve(len)?;
            }
        }
        if may_glide && self.glide.is_on() {
            self.glide.velocities.reserve(len)?;
            self.glide.timings.reserve(len)?;
        }
        let Fixes { times, paces } = &mut self.fixes;
        times.reserve(len * usize::from(times.varies() || batch.time.is_given()))?;
        paces.reserve(len * usize::from(paces.varies() || self.glide.auto_since.is_some()))?;
        self.sightings.reserve(len * usize::from(self.sightings.varies()))?;
        self.captions.reserve(len * usize::from(self.captions.varies()))?;
        if plan.gliding && (plan.replacing || batch.rotation.is_given()) {
            self.rotation.reserve(len)?;
        }
        plan.reserve(&mut self.rotation, &batch.rotation, f32::NAN)?;
        plan.reserve(&mut self.size, &batch.size, f32::NAN)?;
        plan.reserve(&mut self.color, &batch.color, NO_COLOR)?;
        plan.reserve(&mut self.icon, &batch.icon, NO_ICON)?;
        plan.reserve(&mut self.layer, &batch.layer, 0)?;
        plan.reserve(&mut self.pinned, &batch.pinned, 0)?;
        plan.reserve(&mut self.opacity, &batch.opacity, f32::NAN)?;
        plan.reserve(&mut self.value, &batch.value, f32::NAN)?;
        memory::check_headroom(batch.len)
    }

    /// Carries out the plan unless planning failed, and frees the memory that wasn't needed.
    fn finish(&mut self, plan: Result<WritePlan, MinimapError>, now: f64) -> Result<(), MinimapError> {
        let result = plan.map(|plan| {
            if plan.new.end < self.slots() {
                self.index.forget();
            }
            self.fields().into_iter().for_each(|column| column.resize(plan.new.end));
            self.write(&plan, now);
        });
        let slack = usize::from(result.is_ok());
        self.fields().into_iter().for_each(|column| column.trim(slack));
        self.ids.column.trim(slack);
        result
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
        let (len, removed) = (self.count(), std::mem::take(&mut self.removed));
        self.removed_count = 0;
        self.renumberings += 1;
        self.fields().into_iter().for_each(|column| column.close_up(&removed, len));
        self.ids.close_up(&removed, len);
        self.index.forget();
    }

    /// Every column but the ids.
    fn fields(&mut self) -> [&mut dyn Slots; 16] {
        [
            self.x.slots(),
            self.y.slots(),
            &mut self.rotation,
            &mut self.size,
            &mut self.color,
            &mut self.icon,
            &mut self.layer,
            &mut self.pinned,
            &mut self.opacity,
            &mut self.value,
            &mut self.glide.velocities,
            &mut self.glide.timings,
            &mut self.fixes.times,
            &mut self.fixes.paces,
            &mut self.sightings,
            &mut self.captions,
        ]
    }

    fn has_ids_of(&self, batch: &MarkerColumns) -> bool {
        let mut same = batch.len == self.slots();
        if same && (self.ids.column.varies() || batch.id.is_given()) {
            read_ids(batch, &mut |row, ids| same = same && self.ids.column.holds(row, ids));
        }
        same
    }

    fn write(&mut self, plan: &WritePlan, now: f64) {
        let (batch, largest) = (plan.batch, &mut self.largest);
        if plan.share(&mut self.size, &batch.size, f32::NAN) {
            *largest = self.size.get(0).max(0.0);
        } else {
            plan.write(&mut self.size, &batch.size, MarkerField::Size, f32::NAN, &mut |_, new| {
                *largest = new.iter().fold(*largest, |most, &size| if size > most { size } else { most });
            });
        }
        plan.copy(&mut self.icon, &batch.icon, MarkerField::Icon, NO_ICON);
        plan.copy(&mut self.color, &batch.color, MarkerField::Color, NO_COLOR);
        plan.copy(&mut self.layer, &batch.layer, MarkerField::Layer, 0);
        plan.copy(&mut self.pinned, &batch.pinned, MarkerField::Pinned, 0);
        plan.copy(&mut self.opacity, &batch.opacity, MarkerField::Opacity, f32::NAN);
        plan.copy(&mut self.value, &batch.value, MarkerField::Value, f32::NAN);
        if plan.gliding {
            return self.write_motion(plan, now);
        }
        if plan.replacing {
            self.fixes.times.fill(f64::NAN);
            self.fixes.paces.fill(Pace::NONE);
        }
        plan.copy(&mut self.rotation, &batch.rotation, MarkerField::Rotation, f32::NAN);
        for (field, coordinates, given) in
            [(MarkerField::X, &mut self.x, &batch.x), (MarkerField::Y, &mut self.y, &batch.y)]
        {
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
            let mut moved = |first: usize, len: usize| self.index.moved(first..first + len);
            match coordinates {
                Coordinates::F32(column) => {
                    plan.write(column, narrow, field, f32::NAN, &mut |first, new| moved(first, new.len()));
                }
                Coordinates::F64(column) => {
                    plan.write(column, wide, field, f64::NAN, &mut |first, new| moved(first, new.len()));
                }
            }
        }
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

/// Gives each row the slot of its id, or a new slot. Returns `None` if all are new, since they then follow in order.
fn assign_slots(ids: &mut Ids, batch: &MarkerColumns) -> Result<Option<Vec<u32>>, MinimapError> {
    let all_new = ids.column.len() + batch.len;
    if !batch.id.is_given() {
        return ids.append_unnamed(batch.len).map(|()| None);
    }
    if ids.column.len() == 0 {
        ids.reserve(batch.len)?;
    }
    let mut slots = memory::with_capacity(batch.len)?;
    memory::check_headroom(batch.len)?;
    let mut result = Ok(());
    read_ids(batch, &mut |_, read| {
        result = result.and_then(|()| {
            read.iter().try_for_each(|&id| {
                slots.push(ids.find(id).map_or_else(|| ids.append(id), Ok)? as u32);
                Ok(())
            })
        });
    });
    result.map(|()| (ids.column.len() != all_new).then_some(slots))
}
