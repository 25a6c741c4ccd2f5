//! Where to put something that belongs to a marker, such as a popup.

use super::Markers;
use super::marker::Marker;
use crate::model::minimap::layers::clusters::badges::{HALO, radius_of};
use crate::model::minimap::view::Viewport;

/// Where a marker is seen on a [`Minimap`](crate::Minimap).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MarkerSpot {
    /// The marker, with the place and the heading that its glide has reached.
    pub marker: Marker,
    /// The middle of the marker or of its cluster's badge, in logical pixels from the top left corner of the map's box.
    pub point: [f64; 2],
    /// The radius of the marker or the badge. It is 0 while the zoom or the fog hides the marker.
    pub radius: f64,
}

impl Markers {
    /// Returns nothing for a marker that has no place, or that the user has filtered out.
    pub fn spot(&self, viewport: &Viewport, slot: usize) -> Option<MarkerSpot> {
        let (store, &Viewport { camera, projection, now, .. }) = (&self.store, viewport);
        let marker = store.gliding_marker(slot, projection, now)?;
        if self.layer_styles.get(marker.layer).opacity <= 0.0
            || marker.opacity.is_some_and(|opacity| opacity <= 0.0)
        {
            return None;
        }
        let ([x, y], radius) = match (self.drawn(viewport, slot), self.clusters.owner(slot)) {
            (Some(drawn), _) => drawn.circle(viewport),
            (None, Some(owner)) => {
                let cluster = self.clusters.list[owner];
                (camera.toward(cluster.place), radius_of(cluster.count) + HALO)
            }
            (None, None) => (camera.toward(store.drawn_at(slot, projection, now).0), 0.0),
        };
        let [left, top] = viewport.outline.half;
        Some(MarkerSpot { marker, point: [x + left, y + top], radius })
    }
}
