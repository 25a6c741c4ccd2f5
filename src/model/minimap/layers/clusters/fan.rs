//! One cluster's markers, set out in circles round its badge. That reaches markers which no zoom would part.

use crate::model::minimap::layers::markers::store::Bookmark;
use crate::model::minimap::view::Viewport;

#[derive(Default)]
pub struct Fan {
    /// A marker of the cluster, since clusters themselves don't last.
    pub anchor: Option<Bookmark>,
    /// Ascending.
    pub slots: Vec<u32>,
    /// On the plane.
    pub place: [f64; 2],
    /// In logical pixels from there.
    pub offsets: Vec<[f64; 2]>,
}

impl Fan {
    /// In logical pixels from the map's centre.
    pub fn point_of(&self, viewport: &Viewport, slot: usize) -> Option<[f64; 2]> {
        let rank = self.slots.binary_search(&(slot as u32)).ok()?;
        let ([x, y], [across, down]) = (viewport.camera.project(self.place), self.offsets[rank]);
        Some([x + across, y + down])
    }
}
