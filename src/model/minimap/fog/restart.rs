//! A game restores its fog and its markers in separate calls. Between them, the markers stand where the last game left
//! them, so what they reveal there must not last. The map keeps the fog as it was loaded, and goes back to that when a
//! marker goes to its saved place. The first ordinary move ends this.

use super::Fog;
use crate::model::minimap::markers::bits::Bits;
use crate::model::minimap::projection::Projection;
use crate::model::minimap::widget::Minimap;

pub struct Restart {
    /// The fog as it was loaded, with the reveals since then that are to last.
    pub(super) fog: Fog,
    /// Whether the map's own fog is clear round markers that haven't moved.
    pub(super) has_standing_reveals: bool,
    /// The slots that have moved since.
    moved: Bits,
    pub was_drawn: bool,
}

impl Restart {
    /// Whether a move takes a marker to its saved place. That is its first move, if it comes before the next frame or
    /// ends where the loaded fog is clear.
    pub fn restores(&mut self, slot: usize, projection: Projection, to: [f64; 2]) -> bool {
        self.moved.insert(slot) && !(self.was_drawn && self.fog.hides(projection, to))
    }
}

impl Minimap {
    pub(super) fn expect_markers_to_be_restored(&mut self) {
        let (store, styles) = (&mut self.markers.store, &self.markers.layer_styles);
        // A glide that began in the last game would cut a corridor into this one.
        for slot in 0..store.slots() {
            if styles.get(store.layer.get(slot)).reveal > 0.0 {
                store.glide.lags.set(slot, Default::default());
            }
        }
        let (fog, moved) = (self.fog.clone(), Bits::default());
        self.fog_restart =
            Some(Box::new(Restart { fog, has_standing_reveals: false, moved, was_drawn: false }));
    }

    /// These markers have gone to their saved places, each with its radius. With `is_over`, another has moved on.
    pub(crate) fn restore_markers(&mut self, landings: &[([f64; 2], f64)], is_over: bool) {
        let (Some(restart), projection) = (&mut self.fog_restart, self.style.projection()) else { return };
        for &(place, radius) in landings {
            restart.fog.clear(projection, place, place, radius);
        }
        if !landings.is_empty() && std::mem::take(&mut restart.has_standing_reveals) {
            self.fog.replace(restart.fog.size, restart.fog.cells.values());
            self.fog.bounds = restart.fog.bounds;
        }
        if is_over {
            self.reveal_round_standing_markers();
            self.fog_restart = None;
        }
    }

    /// This waits until the fog is looked at, so that restoring markers one by one takes linear time.
    pub(crate) fn reveal_round_standing_markers(&mut self) {
        if self.fog_restart.as_ref().is_some_and(|restart| !restart.has_standing_reveals) {
            self.fog.radii.clear();
            self.update_fog();
        }
    }
}
