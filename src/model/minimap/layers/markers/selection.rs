//! Which markers are selected.

use super::marker::PickedMarkers;
use super::store::Store;
use crate::model::minimap::layers::clusters::Clusters;
use crate::model::minimap::storage::{Bits, Column};

#[derive(Default)]
pub struct Selection {
    /// The selection is kept by id, so that it survives changes of the markers' slots.
    pub ids: Vec<u64>,
    /// The slots that the ids named when the store had this `numbering`.
    members: Bits,
    numbering: Option<[usize; 3]>,
    /// The members that get a ring in their own place, because no cluster hides them.
    pub ringed: Column<u32>,
    /// The revision of the clusters that `ringed` was made for.
    clusters_revision: Option<u32>,
}

impl Selection {
    pub fn select_ids(&mut self, ids: Vec<u64>) {
        (self.ids, self.numbering) = (ids, None);
    }

    /// Selects these slots, in addition to the present ones if `adds`. Returns the whole selection.
    pub fn select_slots(&mut self, store: &Store, slots: &[u32], adds: bool) -> PickedMarkers {
        if !adds {
            self.select_ids(Vec::new());
        }
        self.find_members(store);
        slots.iter().for_each(|&slot| _ = self.members.insert(slot as usize));
        let picked = store.picked_all(self.slots(store));
        let as_ids = || picked.indices.iter().map(|&index| index.into()).collect();
        self.ids = if store.ids.column.varies() { picked.ids.clone() } else { as_ids() };
        self.clusters_revision = None;
        picked
    }

    /// Returns the selected slots, in ascending order.
    pub fn slots(&mut self, store: &Store) -> Vec<u32> {
        self.find_members(store);
        let mut slots = Vec::new();
        self.members.clone().drain_into(&mut slots);
        slots
    }

    pub fn holds(&self, slot: usize) -> bool {
        self.members.contains(slot)
    }

    /// Decides which markers and which clusters get a ring.
    pub fn highlight(&mut self, store: &Store, clusters: &mut Clusters) {
        self.find_members(store);
        if self.clusters_revision.replace(clusters.revision) == Some(clusters.revision) {
            return;
        }
        let mut slots = self.slots(store);
        clusters.list.iter_mut().for_each(|cluster| cluster.is_selected = false);
        slots.retain(|&slot| {
            if let Some(owner) = clusters.owner(slot as usize) {
                clusters.list[owner].is_selected = true;
            }
            !clusters.hides(slot as usize)
        });
        self.ringed.assign(&slots);
    }

    fn find_members(&mut self, store: &Store) {
        if self.numbering.replace(store.numbering()) != Some(store.numbering()) {
            (self.members, self.clusters_revision) = (Bits::default(), None);
            for slot in self.ids.iter().filter_map(|&id| store.find_by_id_or_index(id)) {
                self.members.insert(slot);
            }
        }
    }
}
