//! The keyboard's place among the markers and the clusters in view.

use super::camera::Viewing;
use super::clusters::badges::{HALO, radius_of};
use super::markers::layer::Markers;
use super::markers::marker::Picked;
use super::widget::Minimap;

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

/// A marker, or the badge that stands for it.
pub struct Stop {
    /// From the map's centre.
    pub point: [f64; 2],
    pub radius: f64,
    count: u32,
    /// The first slot that it stands for.
    first: usize,
}

impl Markers {
    /// There is none unless it is in view and can be picked.
    pub(super) fn stop(&self, viewing: &Viewing<'_>, slot: usize) -> Option<Stop> {
        let (centre, stop) = match self.spot(viewing, slot) {
            Some(spot) => {
                let (point, radius) = spot.circle(viewing);
                (spot.centre, Stop { point, radius, count: 1, first: slot })
            }
            None => {
                let cluster = self.clusters.list[self.clusters.owner(slot)?];
                let (point, radius) = (viewing.camera.point(cluster.place), radius_of(cluster.count) + HALO);
                (point, Stop { point, radius, count: cluster.count, first: cluster.first as usize })
            }
        };
        (viewing.outline.contains(centre) && self.layer_styles.get(self.store.layer.get(slot)).pickable)
            .then_some(stop)
    }
}

/// The focus, which is drawn as a ring.
impl Minimap {
    /// Moves the focus to the next marker or cluster in view, or the one before, in the order of the markers.
    /// The first follows the last.
    pub fn step_focus(&mut self, backward: bool) -> Option<Focused> {
        self.update(self.now);
        self.update_clusters();
        let (viewing, markers) = (self.viewing(), &self.markers);
        let slots = markers.store.slots();
        let from = self.focus.and_then(|focus| markers.store.find_again(focus));
        let after = |step: usize| match backward {
            true => (from.unwrap_or(0) + slots - step) % slots,
            false => (from.unwrap_or(slots - 1) + step) % slots,
        };
        let is_stop = |&slot: &usize| markers.stop(&viewing, slot).is_some_and(|stop| stop.first == slot);
        self.focus = (1..=slots).map(after).find(is_stop).map(|slot| markers.store.bookmark(slot));
        self.focused()
    }

    /// What has the focus, while it is in view.
    pub fn focused(&mut self) -> Option<Focused> {
        let slot = self.markers.store.find_again(self.focus?)?;
        self.update(self.now);
        self.update_clusters();
        let Stop { point: [x, y], radius, count, .. } = self.markers.stop(&self.viewing(), slot)?;
        let picked =
            Picked { index: self.markers.store.index_of(slot), marker: self.markers.store.marker(slot) };
        Some(Focused { picked, count, point: [x + self.size[0] / 2.0, y + self.size[1] / 2.0], radius })
    }

    /// Leaves nothing with the focus.
    pub fn clear_focus(&mut self) {
        self.focus = None;
    }
}
