//! Finds the markers that a write has moved, for the layers that leave trails or clear fog.

mod map;

use super::markers::changes::Dirty;
use super::markers::store::Store;
use super::projection::Projection;
use super::trails::Trail;

#[derive(Default)]
pub struct Moves {
    /// By layer.
    pub trails: Vec<Trail>,
    /// The stamps of the watched columns when they were last looked at.
    seen: [u64; 7],
    /// How many slots there were then.
    slots: usize,
    projection: Projection,
}

impl Moves {
    /// The slots that have changed, or `None` if no column has.
    fn changed(&mut self, store: &Store) -> Option<Vec<std::ops::Range<usize>>> {
        let columns = [
            (store.x.changes(), store.x.varies()),
            (store.y.changes(), store.y.varies()),
            (&store.glide.lags.changes, store.glide.lags.varies()),
            (&store.layer.changes, store.layer.varies()),
            (&store.color.changes, store.color.varies()),
            (&store.size.changes, store.size.varies()),
            (&store.notes.sightings.changes, store.notes.sightings.varies()),
        ];
        // Dropping the last slots changes no column.
        let mut are_all = std::mem::replace(&mut self.slots, store.slots()) > store.slots();
        let mut dirty = are_all.then(Dirty::default);
        for ((changes, varies), seen) in columns.into_iter().zip(&mut self.seen) {
            if changes.stamp() != *seen {
                dirty = Some(dirty.unwrap_or_default().union(&changes.since(*seen)));
                are_all |= !varies;
                *seen = changes.stamp();
            }
        }
        dirty
            .map(|dirty| if are_all { Vec::from([0..store.slots(); 1]) } else { dirty.ranges(store.slots()) })
    }
}
