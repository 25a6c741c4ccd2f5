//! Which markers are selected.

use super::bits::Bits;
use super::column::Column;

#[derive(Default)]
pub struct Selection {
    pub ids: Vec<u64>,
    /// The slots that they name, in this numbering of the markers.
    pub members: Bits,
    pub numbering: Option<[usize; 3]>,
    /// Those that are drawn in their own places, at this revision of the clusters.
    pub slots: Column<u32>,
    pub clustered_at: Option<u32>,
}

impl Selection {
    pub fn holds(&self, slot: usize) -> bool {
        self.members.contains(slot)
    }

    pub fn listed(&self) -> Vec<u32> {
        let mut slots = Vec::new();
        self.members.clone().drain_into(&mut slots);
        slots
    }
}
