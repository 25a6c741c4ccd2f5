//! Which slots to draw, and in what order. Usually that is all of them as they lie, and there is no list.

use super::Minimap;
use super::bits::Bits;
use super::camera::Bounds;
use super::column::Column;
use super::grid::{WORTH_INDEXING, sample};

/// A culled list covers this much more than the view each way, so that most frames of a pan reuse it.
const SPARE: f64 = 1.15;
const SAMPLES: u32 = 192;

/// The pinned markers, which may be drawn wherever they are.
#[derive(Clone)]
pub struct Pins {
    pub slots: Column<u32>,
    made_from: (u32, usize),
}

impl Default for Pins {
    fn default() -> Self {
        // No slot has this number, so the column holds every one that it is given.
        Self { slots: Column::new(u32::MAX), made_from: (0, 0) }
    }
}

#[derive(Clone)]
pub struct Order {
    pub slots: Column<u32>,
    pub is_listed: bool,
    /// The part of the world that the list covers, if not all of it.
    area: Option<Bounds>,
    made_from: [u32; 5],
    /// Room to work in, kept so that a pan allocates nothing.
    scratch: (Bits, Vec<u32>),
}

impl Default for Order {
    fn default() -> Self {
        Self {
            slots: Column::new(0),
            is_listed: false,
            area: None,
            made_from: [0; 5],
            scratch: Default::default(),
        }
    }
}

impl Minimap {
    pub(super) fn list_pins(&mut self) {
        let (pinned, slots) = (&self.store.pinned, self.store.slots());
        if self.pins.made_from != (pinned.revision, slots) {
            // While markers are only added, only they need a look.
            let first =
                if self.pins.made_from.0 == pinned.revision { self.pins.made_from.1.min(slots) } else { 0 };
            let kept = self.pins.slots.values().partition_point(|&slot| (slot as usize) < first);
            let last = if pinned.varies() || pinned.get(0) != 0 { slots } else { first };
            let added: Vec<_> =
                (first as u32..last as u32).filter(|&slot| pinned.get(slot as usize) != 0).collect();
            self.pins.slots.resize(kept + added.len());
            self.pins.slots.write(kept, &added, &mut |_, _, _| {});
            self.pins.made_from = (pinned.revision, slots);
        }
    }

    /// Brings `order` up to date with the markers and the view.
    pub(crate) fn arrange(&mut self) {
        self.list_pins();
        let camera = self.camera();
        let ([across, down], [cos, sin]) = (self.outline().half, camera.turn.map(f64::abs));
        let half = [across * cos + down * sin, across * sin + down * cos];
        let [seen, wanted, too_much] = [1.0, SPARE, SPARE * 1.5]
            .map(|factor| self.catchment(&camera, camera.centre, half.map(|half| half * factor)));

        let store = &self.store;
        let in_view = |&slot: &usize| wanted.contains([store.x.get(slot), store.y.get(slot)]);
        let culls = store.slots() >= WORTH_INDEXING
            && sample(store.slots(), SAMPLES).filter(in_view).count() < SAMPLES as usize / 3;
        if !culls && !store.layer.varies() {
            self.order = Order::default();
            return;
        }
        let places = [store.x.revision(), store.y.revision(), store.pinned.revision]
            .map(|revision| revision * u32::from(culls));
        let made_from = [store.slots() as u32, store.layer.revision, places[0], places[1], places[2]];
        let encloses = |outer: Bounds, inner: Bounds| outer.contains(inner.min) && outer.contains(inner.max);
        let covers_view =
            self.order.area.map_or(!culls, |area| culls && encloses(area, seen) && encloses(too_much, area));
        if self.order.is_listed && self.order.made_from == made_from && covers_view {
            return;
        }

        let Self { store, order, pins, .. } = self;
        let (found, slots) = &mut order.scratch;
        slots.clear();
        if culls {
            // Passing through a set of bits puts them back in order without a sort.
            let mut add = |slots: &[u32]| slots.iter().for_each(|&slot| _ = found.insert(slot as usize));
            add(pins.slots.values());
            store.locator.search(&store.x, &store.y, wanted, &mut add);
            found.drain_into(slots);
        } else {
            slots.extend(0..store.slots() as u32);
        }
        if store.layer.varies() {
            *slots = by_layer(slots, store.layer.values());
        }
        order.slots.resize(slots.len());
        order.slots.write(0, slots, &mut |_, _, _| {});
        (order.is_listed, order.area, order.made_from) = (true, culls.then_some(wanted), made_from);
    }
}

fn by_layer(slots: &[u32], layers: &[u8]) -> Vec<u32> {
    let layer = |slot: u32| usize::from(layers[slot as usize]);
    let mut next = [0; 257];
    slots.iter().for_each(|&slot| next[layer(slot) + 1] += 1);
    (1..next.len()).for_each(|layer| next[layer] += next[layer - 1]);
    let mut sorted = vec![0; slots.len()];
    for &slot in slots {
        sorted[next[layer(slot)]] = slot;
        next[layer(slot)] += 1;
    }
    sorted
}
