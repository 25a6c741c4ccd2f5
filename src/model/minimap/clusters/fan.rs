//! One cluster's markers, set out in circles round its badge. That reaches markers which no zoom would part.

use crate::model::minimap::camera::Viewing;
use crate::model::minimap::markers::column::Column;
use crate::model::minimap::markers::numbering::Bookmark;

#[derive(Default)]
pub struct Fan {
    /// A marker of the cluster, since clusters themselves don't last.
    pub(super) anchor: Option<Bookmark>,
    /// Ascending.
    pub slots: Column<u32>,
    /// On the plane.
    pub(super) place: [f64; 2],
    /// In logical pixels from there.
    pub(super) offsets: Vec<[f64; 2]>,
    /// For the GPU: where each is on the screen.
    pub points: Column<[f32; 2]>,
}

impl Fan {
    pub fn close(&mut self) {
        self.anchor = None;
    }

    /// In logical pixels from the map's centre.
    pub fn point_of(&self, viewing: &Viewing<'_>, slot: usize) -> Option<[f64; 2]> {
        let rank = self.slots.values().binary_search(&(slot as u32)).ok()?;
        let ([x, y], [across, down]) = (viewing.camera.point(self.place), self.offsets[rank]);
        Some([x + across, y + down])
    }
}
