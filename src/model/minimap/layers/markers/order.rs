//! Which slots to draw, and in what order. Usually all slots are drawn in their own order, and no list is needed.

use super::index::{WORTH_INDEXING, sample};
use super::store::Store;
use crate::model::minimap::error::MinimapError;
use crate::model::minimap::geometry::Bounds;
use crate::model::minimap::layers::clusters::Clusters;
use crate::model::minimap::storage::{Bits, Column, Slots, memory};

const SAMPLES: u32 = 192;

/// The pinned markers, which are drawn even if their places are out of view.
pub struct Pins {
    pub slots: Column<u32>,
    inputs: (u32, usize),
}

impl Default for Pins {
    fn default() -> Self {
        // No slot has this number, so the column holds every one that it is given.
        Self { slots: Column::new(u32::MAX), inputs: (0, 0) }
    }
}

#[derive(Default)]
pub struct DrawOrder {
    pub slots: Column<u32>,
    pub is_listed: bool,
    /// The part of the world that the list covers, if not all of it.
    area: Option<Bounds>,
    inputs: [u32; 6],
    /// Buffers that are kept so that a pan allocates nothing.
    scratch: (Bits, Vec<u32>),
}

impl Pins {
    /// While memory is short, new pins act as ordinary markers.
    pub fn update(&mut self, store: &Store) {
        let (pinned, slots) = (&store.pinned, store.slots());
        if self.inputs != (pinned.revision, slots) {
            // If markers were only added, only the new ones need checking.
            let first = if self.inputs.0 == pinned.revision { self.inputs.1.min(slots) } else { 0 };
            let kept = self.slots.values().partition_point(|&slot| (slot as usize) < first);
            let last = if pinned.varies() || pinned.get(0) != 0 { slots } else { first };
            let added = (first as u32..last as u32).filter(|&slot| pinned.get(slot as usize) != 0);
            let len = kept + added.clone().count();
            if self.slots.reserve(len).is_err() {
                return self.slots.resize(kept);
            }
            self.slots.resize(len);
            added.zip(kept..).for_each(|(slot, place)| self.slots.set(place, slot));
            self.slots.trim(1);
            self.inputs = (pinned.revision, slots);
        }
    }
}

impl DrawOrder {
    /// A new list covers `wanted`. It is kept for as long as it covers `seen` and lies within `too_much`.
    pub fn update(
        &mut self,
        store: &mut Store,
        pins: &Pins,
        clusters: &Clusters,
        [seen, wanted, too_much]: [Bounds; 3],
    ) {
        let in_view = |&slot: &usize| wanted.contains(store.place(slot));
        // Clusters leave out their own markers that are far from the view.
        let culls = store.slots() >= WORTH_INDEXING
            && (store.layer.varies() || !clusters.are_in(store.layer.get(0)))
            && sample(store.slots(), SAMPLES).filter(in_view).count() < SAMPLES as usize / 3;
        if !culls && !store.layer.varies() && !clusters.are_on() {
            return self.unlist();
        }
        let places = [store.x.revision(), store.y.revision(), store.pinned.revision]
            .map(|revision| revision * u32::from(culls));
        let inputs =
            [store.slots() as u32, store.layer.revision, places[0], places[1], places[2], clusters.revision];
        let covers_view =
            self.area.map_or(!culls, |area| culls && area.encloses(seen) && too_much.encloses(area));
        if self.is_listed && self.inputs == inputs && covers_view {
            return;
        }

        let area = culls.then_some(wanted);
        match self.list(store, pins, clusters, area) {
            Ok(()) => (self.is_listed, self.area, self.inputs) = (true, area, inputs),
            // While memory is short every marker is still drawn, though layers don't order them.
            Err(_) => self.unlist(),
        }
    }

    fn unlist(&mut self) {
        self.slots.resize(0);
        self.slots.trim(0);
        (self.is_listed, self.scratch) = (false, Default::default());
    }

    fn list(
        &mut self,
        store: &mut Store,
        pins: &Pins,
        clusters: &Clusters,
        area: Option<Bounds>,
    ) -> Result<(), MinimapError> {
        let (found, slots) = &mut self.scratch;
        slots.clear();
        if let Some(area) = area {
            // Passing through a set of bits puts them back in order without a sort.
            found.reserve(store.slots())?;
            let mut add = |slots: &[u32]| slots.iter().for_each(|&slot| _ = found.insert(slot as usize));
            add(pins.slots.values());
            store.index.search(&store.x, &store.y, area, &mut add);
            memory::reserve(slots, found.count_below(store.slots()))?;
            found.drain_into(slots);
        } else {
            memory::reserve(slots, store.slots())?;
            slots.extend(0..store.slots() as u32);
        }
        if clusters.are_on() {
            slots.retain(|&slot| !clusters.hides(slot as usize));
        }
        if store.layer.varies() {
            *slots = by_layer(slots, store.layer.values())?;
        }
        self.slots.reserve(slots.len())?;
        self.slots.assign(slots);
        memory::check_headroom(1)
    }
}

fn by_layer(slots: &[u32], layers: &[u8]) -> Result<Vec<u32>, MinimapError> {
    let layer = |slot: u32| usize::from(layers[slot as usize]);
    let mut next = [0; 257];
    slots.iter().for_each(|&slot| next[layer(slot) + 1] += 1);
    (1..next.len()).for_each(|layer| next[layer] += next[layer - 1]);
    let mut sorted = memory::with_capacity(slots.len())?;
    sorted.resize(slots.len(), 0);
    for &slot in slots {
        sorted[next[layer(slot)]] = slot;
        next[layer(slot)] += 1;
    }
    Ok(sorted)
}
