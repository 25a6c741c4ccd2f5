//! Extends the trail of each marker that has moved, and clears the fog where it lands.

use crate::model::constants::{MAX_TRAIL, MAX_TRAIL_POINTS};
use crate::model::minimap::generated::SizeUnits;
use crate::model::minimap::geometry::wrapped;
use crate::model::minimap::markers::notes::Sighting;
use crate::model::minimap::trails::{Move, Trail};
use crate::model::minimap::widget::Minimap;

/// A trail is a third as wide as its marker, within these logical pixels.
const WIDTHS: [f32; 2] = [1.0, 4.0];
const USUAL_WIDTH: f32 = 3.0;

impl Minimap {
    pub(crate) fn note_moves(&mut self) {
        let (moves, store, styles) = (&mut self.moves, &mut self.markers.store, &self.markers.layer_styles);
        let (projection, now, has_fog) = (self.style.projection(), self.now, self.style.fog);
        let (mut trailing, mut revealing) = (0_usize, false);
        for (layer, style) in styles.iter() {
            trailing += usize::from(style.trail > 0.0);
            revealing |= has_fog && style.reveal > 0.0;
            if style.trail > 0.0 && moves.trails.len() <= layer.into() {
                moves.trails.resize(usize::from(layer) + 1, Trail::default());
            }
            if let Some(trail) = moves.trails.get_mut(usize::from(layer)) {
                trail.duration = style.trail.min(MAX_TRAIL);
                if projection == moves.projection { trail.expire(now) } else { trail.clear() }
            }
        }
        let is_watching = trailing > 0 || revealing;
        if !is_watching || std::mem::replace(&mut moves.projection, projection) != projection {
            store.notes.sightings.fill(Sighting::NONE);
            moves.seen[6] = u64::MAX;
        }
        if !is_watching || store.notes.sightings.reserve(store.slots()).is_err() {
            return;
        }
        let is_first_look = moves.seen[6] == u64::MAX;
        let Some(changed) = moves.changed(store) else { return };
        // Closing up the slots changes them all, and leaves no sign of the markers that went.
        if changed.iter().map(ExactSizeIterator::len).sum::<usize>() == store.slots() {
            moves.trails.iter_mut().for_each(Trail::hide_all);
        }

        let most = MAX_TRAIL_POINTS / trailing.next_power_of_two();
        let (mut restored, mut has_moved_on) = (Vec::new(), false);
        for slot in changed.into_iter().flatten() {
            let (layer, y) = (store.layer.get(slot), store.y.get(slot));
            let (place, mut old) = ([store.x.get(slot), projection.down(y)], store.notes.sightings.get(slot));
            let is_placed = (place[0] + place[1]).is_finite();
            if !is_placed || old.layer != layer.into() {
                if let Some(trail) = moves.trails.get_mut(old.layer as usize) {
                    trail.paint(old.stretch, 0, 0.0);
                }
                old = Sighting::NONE;
            }
            let (is_known, has_moved) = (!old.place[0].is_nan(), old.place != place);
            let radius = styles.get(layer).reveal;
            let reveals = has_fog && radius > 0.0 && is_placed && has_moved;
            if let Some(restart) = self.fog_restart.as_mut().filter(|_| reveals && !is_first_look) {
                if restart.restores(slot, projection, place) {
                    store.glide.lags.set(slot, Default::default());
                    restored.push((place, radius));
                } else {
                    has_moved_on = true;
                }
            }
            let [lag_x, lag_y, _] = store.glide.offset(slot, now.floor());
            let lag = [lag_x, lag_y];

            if reveals && (lag == [0.0; 2] || !is_known) {
                let drawn = store.drawn_at(slot, projection, now).0;
                self.fog.clear(projection, drawn, drawn, radius);
            }
            if let Some(trail) = moves.trails.get_mut(usize::from(layer)).filter(|trail| trail.duration > 0.0)
            {
                // A new heading in mid-glide starts the rest of the way again.
                if is_known && (has_moved || (lag != [0.0; 2] && store.glide.started(slot, now))) {
                    let across = old.place[0] - place[0];
                    let across = if projection.geo && across.abs() > 180.0 {
                        wrapped(across + 180.0) - 180.0
                    } else {
                        across
                    };
                    let jump = [across as f32, (old.place[1] - place[1]) as f32];
                    let (offset, glide) =
                        (if store.glide.is_on() { lag } else { jump }, store.glide.duration());
                    old.stretch = trail.extend(old.stretch, Move { to: place, offset, glide }, now, most);
                }
                let size = store.size.get(slot);
                let has_pixels = !size.is_nan() && styles.get(layer).size_units == SizeUnits::Pixels;
                let width = if has_pixels { (size / 3.0).clamp(WIDTHS[0], WIDTHS[1]) } else { USUAL_WIDTH };
                trail.paint(old.stretch, store.color.get(slot), width);
            }
            let new = Sighting { place, layer: layer.into(), ..old };
            store.notes.sightings.overwrite(slot..slot + 1)[0] = if is_placed { new } else { Sighting::NONE };
        }
        moves.seen[6] = store.notes.sightings.changes.stamp();
        self.restore_markers(&restored, has_moved_on);
    }

    /// A layer's trails, while they show.
    pub(crate) fn trail(&self, layer: u8, now: f64) -> Option<&Trail> {
        let is_shown = self.markers.layer_opacity[usize::from(layer)] > 0.0;
        self.moves.trails.get(usize::from(layer)).filter(|trail| is_shown && trail.is_fading(now))
    }

    pub(crate) fn has_trails(&self, now: f64) -> bool {
        (0..self.moves.trails.len()).any(|layer| self.trail(layer as u8, now).is_some())
    }
}
