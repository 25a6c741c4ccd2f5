//! A map's calls on its fog, and the clearing that its markers do.

use crate::model::constants::MAX_WAITING_REVEALS;
use crate::model::image::Image;
use crate::model::minimap::generated::MinimapStyle;
use crate::model::minimap::widget::Minimap;

/// Gliding markers clear the fog at most this often, in milliseconds, however often the map is asked about.
const SWEEP_INTERVAL: f64 = 8.0;

/// The fog, which is drawn while `style.fog` is on. It needs bounds: the style's, a background's, fitted ones or
/// the Earth's.
impl Minimap {
    /// Clears the fog within `radius` of a place in the world. With `geo`, the radius is in metres.
    pub fn reveal(&mut self, x: f64, y: f64, radius: f64) {
        if radius > 0.0 && (x + y).is_finite() && self.fog.waiting.len() < MAX_WAITING_REVEALS {
            self.fog.waiting.push([x, y, radius]);
        }
        self.update_fog();
    }

    /// Covers everything again, but for what the layers' markers reveal where they are.
    pub fn reset_fog(&mut self) {
        self.restart_fog([1; 2], &[u8::MAX]);
    }

    /// A black image over the bounds, whose alpha is the fog.
    pub fn save_fog(&mut self) -> Image {
        self.update(self.now);
        let mut fog = self.fog.clone();
        // It may have grown past them.
        if let Some((bounds, projection)) = fog.covered.take() {
            fog.cover(bounds, projection, false);
        }
        let [width, height] = fog.size;
        let mut pixels = vec![0; width * height * 4];
        for (index, pixel) in pixels.chunks_mut(4).enumerate() {
            pixel[3] = fog.cells.get(index);
        }
        Image::from_premultiplied(width as u32, height as u32, pixels)
    }

    /// Replaces the fog with an image's alpha, stretched over the bounds.
    pub fn load_fog(&mut self, image: &Image) {
        let cells: Vec<u8> = image.premultiplied().chunks(4).map(|pixel| pixel[3]).collect();
        self.restart_fog([image.width() as usize, image.height() as usize], &cells);
    }

    fn restart_fog(&mut self, size: [usize; 2], cells: &[u8]) {
        self.fog.replace(size, cells);
        self.fog.waiting.clear();
        (self.fog.bounds, self.fog.covered) = (None, None);
    }

    pub(crate) fn update_fog(&mut self) {
        let is_used = self.style.fog || self.fog.cells.varies() || !self.fog.waiting.is_empty();
        let MinimapStyle { bounds, background, geo, .. } = &self.style;
        if !is_used || !(bounds.is_some() || background.is_some() || *geo || self.viewpoint.fitted.is_some())
        {
            return;
        }
        let is_fitted = bounds.is_none() && background.is_none();
        let (bounds, projection, now) = (self.flat_bounds(), self.style.projection(), self.now);
        let (fog, store, styles) = (&mut self.fog, &self.markers.store, &self.markers.layer_styles);
        fog.cover(bounds, projection, is_fitted);
        while let Some([x, y, radius]) = fog.waiting.pop() {
            let place = [x, projection.down(y)];
            fog.clear(projection, place, place, radius);
        }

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
                    let [from, to] = [if is_new { now } else { since }, now]
                        .map(|time| store.drawn_at(slot, projection, time).0);
                    fog.clear(projection, from, to, radius);
                }
            }
        }
        (fog.radii, fog.swept) = (radii, now);
    }
}
