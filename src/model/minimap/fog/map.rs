//! A map's calls on its fog, and the clearing that its markers do.

use super::Fog;
use super::restart::Restart;
use crate::model::image::Image;
use crate::model::minimap::generated::MinimapStyle;
use crate::model::minimap::geometry::{Bounds, wrapped};
use crate::model::minimap::viewpoint::STREET;
use crate::model::minimap::widget::Minimap;

/// Gliding markers clear the fog at most this often, in milliseconds, however often the map is asked about.
const SWEEP_INTERVAL: f64 = 8.0;

/// The fog, which is drawn while `style.fog` is on. It needs bounds: the style's, a background's, fitted ones or
/// the Earth's.
impl Minimap {
    /// Clears the fog within `radius` of a place in the world. With `geo`, the radius is in metres.
    pub fn reveal(&mut self, x: f64, y: f64, radius: f64) {
        self.reveal_along([x, y], [x, y], radius);
    }

    /// Clears the fog within `radius` of the line between two places, as a gliding marker does.
    pub fn reveal_along(&mut self, from: [f64; 2], to: [f64; 2], radius: f64) {
        if radius > 0.0 && (from[0] + from[1] + to[0] + to[1]).is_finite() {
            self.fog.waiting.push((from, to, radius));
        }
        self.update_fog();
    }

    /// Covers everything again, but for what the layers' markers reveal where they are.
    pub fn reset_fog(&mut self) {
        self.replace_fog([1; 2], &[u8::MAX], None);
        self.expect_markers_to_be_restored();
    }

    /// A black image whose alpha is the fog. It covers [`fog_area`](Self::fog_area).
    pub fn save_fog(&mut self) -> Image {
        let (cells, width) = self.fog_cells();
        let pixels: Vec<_> = cells.iter().map(|&cell| [0, 0, 0, cell]).collect();
        Image::from_premultiplied(width as u32, (cells.len() / width) as u32, pixels.into_flattened())
    }

    /// The alpha channel and the width of [`save_fog`](Self::save_fog)'s image, without a copy.
    pub fn fog_cells(&mut self) -> (&[u8], usize) {
        self.update(self.now);
        self.reveal_round_standing_markers();
        (if self.fog.cells.varies() { self.fog.cells.values() } else { &[u8::MAX] }, self.fog.size[0])
    }

    /// The world's coordinates at the fog's left, top, right and bottom edge, once it has a place. They are those of
    /// the style's bounds if there are any. Otherwise the area grows to hold all that is revealed.
    pub fn fog_area(&self) -> Option<[f64; 4]> {
        let (bounds, (_, projection)) = self.fog.bounds.zip(self.fog.covered)?;
        Some([
            bounds.min[0],
            projection.world_y(bounds.min[1]),
            bounds.max[0],
            projection.world_y(bounds.max[1]),
        ])
    }

    /// Replaces the fog with an image's alpha, stretched over the bounds. A revealing marker that is moved before the
    /// next frame is taken to go to its saved place: it jumps, and reveals nothing where it was.
    pub fn load_fog(&mut self, image: &Image) {
        self.load_fog_over(image, None);
    }

    /// As [`load_fog`](Self::load_fog), over an area that [`fog_area`](Self::fog_area) gave.
    pub fn load_fog_over(&mut self, image: &Image, area: Option<[f64; 4]>) {
        self.resume_fog(image, area);
        self.expect_markers_to_be_restored();
    }

    /// As [`load_fog_over`](Self::load_fog_over), where the markers are in their places already.
    pub fn resume_fog(&mut self, image: &Image, area: Option<[f64; 4]>) {
        let cells: Vec<u8> = image.premultiplied().chunks(4).map(|pixel| pixel[3]).collect();
        self.replace_fog([image.width() as usize, image.height() as usize], &cells, area);
    }

    fn replace_fog(&mut self, size: [usize; 2], cells: &[u8], area: Option<[f64; 4]>) {
        let area = area.filter(|[left, top, right, bottom]| ((right - left) * (bottom - top)).is_normal());
        // The column lives on, since a renderer knows it by its record of changes.
        self.fog =
            Fog { cells: std::mem::take(&mut self.fog.cells), area, swept: self.now, ..Fog::default() };
        self.fog.replace(size, cells);
        self.fog_restart = None;
    }

    pub(crate) fn update_fog(&mut self) {
        let is_used = self.style.fog || self.fog.cells.varies() || !self.fog.waiting.is_empty();
        let MinimapStyle { bounds, background, geo, .. } = &self.style;
        if !is_used || !(bounds.is_some() || background.is_some() || *geo || self.viewpoint.fitted.is_some())
        {
            self.fog.swept = self.now;
            return;
        }
        let (is_fitted, grows) = (bounds.is_none(), bounds.is_none() && background.is_none());
        let (mut bounds, projection, now) = (self.flat_bounds(), self.style.projection(), self.now);
        if grows && projection.geo {
            // The home view shows a street, however close together the markers are.
            let centre = bounds.centre();
            bounds = bounds.union(Bounds::around(centre, [STREET / 2.0 * projection.stretch(centre[1]); 2]));
        }
        let waiting = std::mem::take(&mut self.fog.waiting);
        let loaded = self.fog_restart.as_mut().map(|restart| &mut restart.fog);
        for fog in loaded.into_iter().chain([&mut self.fog]) {
            fog.grows = grows;
            fog.cover(bounds, projection, is_fitted);
            for &([x, y], to, radius) in &waiting {
                let x = if projection.geo { to[0] + wrapped(x - to[0] + 180.0) - 180.0 } else { x };
                fog.clear(projection, projection.place([x, y]), projection.place(to), radius);
            }
        }
        let (fog, store, styles) = (&mut self.fog, &self.markers.store, &self.markers.layer_styles);

        // `note_moves` sees to markers that are placed or that jump. These are the ones that glide, and new settings.
        let radii: Vec<f64> =
            styles.iter().filter(|_| self.style.fog).map(|(_, style)| style.reveal).collect();
        let (is_new, since) = (radii != fog.radii, fog.swept);
        let is_due = now - since >= SWEEP_INTERVAL || !store.glide.is_moving(now);
        if !(is_new || is_due) {
            return;
        }
        if radii.iter().any(|&radius| radius > 0.0) && (is_new || store.glide.is_moving(since)) {
            for slot in 0..store.slots() {
                let radius = radii.get(usize::from(store.layer.get(slot))).copied().unwrap_or(0.0);
                if radius > 0.0 && (is_new || store.glide.offset(slot, since)[..2] != [0.0; 2]) {
                    let [from, to] = [since, now].map(|time| store.drawn_at(slot, projection, time).0);
                    fog.clear(projection, from, to, radius);
                }
            }
        }
        (fog.radii, fog.swept) = (radii, now);
        if is_new && let Some(restart) = &mut self.fog_restart {
            restart.has_standing_reveals = true;
        }
    }
}

/// Restoring a game, as `restart.rs` describes.
impl Minimap {
    fn expect_markers_to_be_restored(&mut self) {
        let (store, styles) = (&mut self.markers.store, &self.markers.layer_styles);
        // A glide that began in the last game would cut a corridor into this one.
        for slot in 0..store.slots() {
            if styles.get(store.layer.get(slot)).reveal > 0.0 {
                store.glide.lags.set(slot, Default::default());
            }
        }
        self.fog_restart = Some(Box::new(Restart::new(self.fog.clone())));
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
