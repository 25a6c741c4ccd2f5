//! Which slots to draw, and in what order. Usually that is all of them as they lie, and there is no list.

use super::Minimap;
use super::camera::Bounds;
use super::column::{Bits, Column};
use super::grid::{WORTH_INDEXING, sample};

/// A culled list covers this much more than the view each way, so that most frames of a pan reuse it.
const SPARE: f64 = 1.15;
const SAMPLES: u32 = 192;

/// The pinned markers, which may be drawn wherever they are.
#[derive(Clone, Default)]
pub struct Pins {
    pub slots: Vec<u32>,
    made_from: (u32, usize),
}

#[derive(Clone)]
pub struct Order {
    pub slots: Column<u32>,
    pub is_listed: bool,
    /// The part of the world that the list covers, if not all of it.
    area: Option<Bounds>,
    made_from: [u32; 5],
}

impl Default for Order {
    fn default() -> Self {
        Self { slots: Column::new(0), is_listed: false, area: None, made_from: [0; 5] }
    }
}

impl Minimap {
    pub(super) fn list_pins(&mut self) {
        let (pinned, slots) = (&self.store.pinned, self.store.slots());
        if self.pins.made_from != (pinned.revision, slots) {
            // While markers are only added, only they need a look.
            let first =
                if self.pins.made_from.0 == pinned.revision { self.pins.made_from.1.min(slots) } else { 0 };
            self.pins.slots.truncate(self.pins.slots.partition_point(|&slot| (slot as usize) < first));
            if pinned.varies() || pinned.get(0) != 0 {
                self.pins
                    .slots
                    .extend((first as u32..slots as u32).filter(|&slot| pinned.get(slot as usize) != 0));
            }
            self.pins.made_from = (pinned.revision, slots);
        }
    }

    /// Brings `order` up to date with the markers and the view.
    pub(crate) fn arrange(&mut self) {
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
        let places = [store.x.revision, store.y.revision, store.pinned.revision]
            .map(|revision| revision * u32::from(culls));
        let made_from = [store.slots() as u32, store.layer.revision, places[0], places[1], places[2]];
        let encloses = |outer: Bounds, inner: Bounds| outer.contains(inner.min) && outer.contains(inner.max);
        let covers_view =
            self.order.area.map_or(!culls, |area| culls && encloses(area, seen) && encloses(too_much, area));
        if self.order.is_listed && self.order.made_from == made_from && covers_view {
            return;
        }

        let mut slots = if culls { self.slots_in(wanted) } else { (0..store.slots() as u32).collect() };
        if self.store.layer.varies() {
            slots = by_layer(&slots, self.store.layer.values());
        }
        self.order.slots.resize(slots.len());
        self.order.slots.write(0, &slots, &mut |_, _, _| {});
        (self.order.is_listed, self.order.area, self.order.made_from) =
            (true, culls.then_some(wanted), made_from);
    }

    fn slots_in(&mut self, area: Bounds) -> Vec<u32> {
        self.list_pins();
        // Passing through a set of bits puts them back in order without a sort.
        let mut found = Bits::default();
        let mut add = |slots: &[u32]| slots.iter().for_each(|&slot| _ = found.insert(slot as usize));
        add(&self.pins.slots);
        self.store.locator.search(&self.store.x, &self.store.y, area, &mut add);
        found.ascending()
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
