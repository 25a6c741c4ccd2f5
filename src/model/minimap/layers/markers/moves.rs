//! Finds the markers that have moved since the last update, for layers such as trails and fog. Nothing is remembered
//! unless a layer asks in every update.

use super::notes::Sighting;
use super::store::Store;
use crate::model::minimap::storage::Watcher;
use crate::model::minimap::view::Projection;
use std::ops::Range;

/// A marker whose place, layer or looks may have changed.
pub struct Move {
    pub layer: u8,
    /// Where the marker was on the plane. A marker that is new to its layer, or has lost its place, has none.
    pub from: Option<[f64; 2]>,
    /// Where the marker is on the plane, if it has a place.
    pub to: Option<[f64; 2]>,
}

#[derive(Default)]
pub struct Moves {
    watcher: Watcher,
    /// How many slots there were at the last update.
    slots: usize,
    /// The projection of the store's sightings. There is none if no layer asked in the last update.
    projection: Option<Projection>,
    /// The slots that have changed in this update, once a layer has asked.
    changed: Option<Vec<Range<usize>>>,
    /// True in an update that has no earlier one to compare with, so that every marker seems new.
    pub is_first_look: bool,
    /// True in the update after a write whose markers jumped, and so travelled along no path.
    pub is_jump: bool,
}

impl Moves {
    /// Returns the slots that may have changed since the last update.
    pub fn changed(&mut self, store: &mut Store, projection: Projection) -> Vec<Range<usize>> {
        if self.changed.is_none() {
            self.is_first_look = self.projection.replace(projection) != Some(projection);
            if self.is_first_look {
                store.sightings.fill(Sighting::NONE);
            }
            if store.sightings.reserve(store.slots()).is_err() {
                return Vec::new();
            }
            // Dropping the last slots changes no column.
            let has_shrunk = std::mem::replace(&mut self.slots, store.slots()) > store.slots();
            let changed = self.read_changes(store);
            self.changed = Some(if self.is_first_look || has_shrunk {
                Vec::from([0..store.slots(); 1])
            } else {
                changed
            });
        }
        self.changed.clone().unwrap_or_default()
    }

    /// Compares one of the changed slots with its last sighting.
    pub fn get(&self, store: &Store, slot: usize) -> Move {
        self.compare(store, slot, store.sightings.get(slot))
    }

    #[inline(always)]
    fn compare(&self, store: &Store, slot: usize, last: Sighting) -> Move {
        let (layer, place) =
            (store.layer.get(slot), self.projection.unwrap_or_default().to_plane(store.place(slot)));
        let to = (place[0] + place[1]).is_finite().then_some(place);
        let continues = to.is_some() && last.layer == layer.into() && !last.place[0].is_nan();
        Move { layer, from: continues.then_some(last.place), to }
    }

    /// Call once all the layers have been updated. It remembers where the markers are.
    pub fn finish(&mut self, store: &mut Store) {
        self.is_jump = false;
        let Some(changed) = self.changed.take() else {
            self.projection = None;
            return store.sightings.fill(Sighting::NONE);
        };
        let mut sightings = std::mem::take(&mut store.sightings);
        for slots in changed {
            for (slot, last) in slots.clone().zip(sightings.overwrite(slots)) {
                let Move { layer, from, to } = self.compare(store, slot, *last);
                let segment = if from.is_some() { last.segment } else { 0 };
                *last = to.map_or(Sighting::NONE, |place| Sighting { place, layer: layer.into(), segment });
            }
        }
        store.sightings = sightings;
        // Those writes aren't moves.
        self.read_changes(store);
    }

    fn read_changes(&mut self, store: &Store) -> Vec<Range<usize>> {
        let Store { x, y, glide, layer, color, size, sightings, .. } = store;
        let columns = [
            x.changes(),
            y.changes(),
            &glide.velocities.changes,
            &glide.timings.changes,
            &layer.changes,
            &color.changes,
            &size.changes,
            &sightings.changes,
        ];
        self.watcher.changed(&columns, store.slots())
    }
}
