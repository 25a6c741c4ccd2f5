//! The keyboard's place among the markers and the clusters in view.

use super::Markers;
use super::marker::Picked;
use crate::model::minimap::layers::clusters::badges::{HALO, radius_of};
use crate::model::minimap::view::Viewport;

/// What has the focus on a [`Minimap`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Focused {
    /// The marker, or one in the cluster.
    pub picked: Picked,
    /// How many markers: over 1 for a cluster.
    pub count: u32,
    /// The centre of its ring, in logical pixels from the top left corner of the map's box.
    pub point: [f64; 2],
    /// The radius of the marker or the badge.
    pub radius: f64,
}

/// Something that can take the focus: a marker, or the badge of its cluster.
pub struct FocusTarget {
    /// In logical pixels from the map's centre.
    pub point: [f64; 2],
    pub radius: f64,
    count: u32,
    /// The lowest slot among its markers.
    first: usize,
}

impl Markers {
    pub fn step_focus(&mut self, viewport: &Viewport, backward: bool) {
        let (slots, from) = (self.store.slots(), self.focused_slot());
        let after = |step: usize| match backward {
            true => (from.unwrap_or(0) + slots - step) % slots,
            false => (from.unwrap_or(slots - 1) + step) % slots,
        };
        // A cluster takes the focus once, at its first marker.
        let takes_focus =
            |&slot: &usize| self.focus_target(viewport, slot).is_some_and(|target| target.first == slot);
        self.focus = (1..=slots).map(after).find(takes_focus).map(|slot| self.store.bookmark(slot));
    }

    pub fn focused_slot(&self) -> Option<usize> {
        self.store.find_again(self.focus?)
    }

    pub fn focused(&self, viewport: &Viewport) -> Option<Focused> {
        let (slot, [left, top]) = (self.focused_slot()?, viewport.outline.half);
        let FocusTarget { point: [x, y], radius, count, .. } = self.focus_target(viewport, slot)?;
        Some(Focused { picked: self.store.picked(slot), count, point: [x + left, y + top], radius })
    }

    /// Returns nothing for a marker that is out of view or can't be picked.
    pub fn focus_target(&self, viewport: &Viewport, slot: usize) -> Option<FocusTarget> {
        let (centre, target) = match self.drawn(viewport, slot) {
            Some(spot) => {
                let (point, radius) = spot.circle(viewport);
                (spot.centre, FocusTarget { point, radius, count: 1, first: slot })
            }
            None => {
                let cluster = self.clusters.list[self.clusters.owner(slot)?];
                let (point, radius) =
                    (viewport.camera.project(cluster.place), radius_of(cluster.count) + HALO);
                (point, FocusTarget { point, radius, count: cluster.count, first: cluster.first as usize })
            }
        };
        (viewport.outline.contains(centre) && self.layer_styles.get(self.store.layer.get(slot)).pickable)
            .then_some(target)
    }
}
