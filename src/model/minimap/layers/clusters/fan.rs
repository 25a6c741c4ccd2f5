//! One cluster's markers, set out in circles around its badge. Users can then reach markers that no zoom would
//! separate.

use crate::model::minimap::layers::markers::store::Bookmark;
use crate::model::minimap::view::Viewport;

#[derive(Default)]
pub struct Fan {
    /// One marker of the cluster. Clusters are made afresh when the view changes, so a fan can't refer to the cluster
    /// itself.
    pub anchor: Option<Bookmark>,
    /// The fan's markers, in ascending order.
    pub slots: Vec<u32>,
    /// The badge's place on the plane.
    pub place: [f64; 2],
    /// Each marker's offset from the badge, in logical pixels.
    pub offsets: Vec<[f64; 2]>,
}

impl Fan {
    /// Returns a marker's point on the screen, if the marker is in the fan.
    pub fn point_of(&self, viewport: &Viewport, slot: usize) -> Option<[f64; 2]> {
        let rank = self.slots.binary_search(&(slot as u32)).ok()?;
        let ([x, y], [across, down]) = (viewport.camera.project(self.place), self.offsets[rank]);
        Some([x + across, y + down])
    }
}
