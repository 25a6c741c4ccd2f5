//! Keeps track of markers while their slots change.

use super::ids::NO_ID;
use super::marker::PickedMarkers;
use super::store::Store;

/// A marker, by its id or else by its slot.
#[derive(Clone, Copy)]
pub struct Bookmark {
    id: u64,
    slot: usize,
}

impl Store {
    /// Differs once any id may be in another slot.
    pub fn numbering(&self) -> [usize; 3] {
        [self.renumberings, self.slots(), self.count()]
    }

    pub fn bookmark(&self, slot: usize) -> Bookmark {
        Bookmark { id: self.ids.column.get(slot), slot }
    }

    pub fn find_again(&self, Bookmark { id, slot }: Bookmark) -> Option<usize> {
        if id == NO_ID { (slot < self.slots()).then_some(slot) } else { self.ids.find(id) }
    }

    /// The slots are ascending.
    pub fn picked(&self, mut slots: Vec<u32>) -> PickedMarkers {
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
}
