//! A map's calls on its texts.

use super::Texts;
use crate::model::constants::MAX_TEXTS;
use crate::model::image::Image;
use crate::model::minimap::markers::notes::{Caption, NO_TEXT};
use crate::model::minimap::widget::Minimap;

/// Texts, which are drawn where `style.show_text` or a layer's says so. They are numbers here, and you paint them.
impl Minimap {
    /// No text's number is higher.
    pub const MAX_TEXTS: u32 = MAX_TEXTS;

    /// Gives the marker with this id a text, which it keeps for as long as it keeps its id.
    pub fn set_marker_text(&mut self, id: u64, text: Option<u32>) {
        if let Some(slot) = self.markers.store.ids.find(id) {
            self.caption(slot, text);
        }
    }

    /// Gives every marker its text, in order. Those past the end get none.
    pub fn set_marker_texts(&mut self, texts: impl IntoIterator<Item = Option<u32>>) {
        self.markers.store.compact();
        let mut texts = texts.into_iter().fuse().peekable();
        if texts.peek().is_none() {
            return self.markers.store.notes.captions.fill(Caption::NONE);
        }
        (0..self.marker_count()).for_each(|slot| self.caption(slot, texts.next().flatten()));
    }

    /// Draws a text at the bottom of the map, as a source of tiles may require.
    pub fn set_attribution(&mut self, text: Option<u32>) {
        self.changing_texts().attribution = text.filter(|&text| text <= MAX_TEXTS).unwrap_or(NO_TEXT);
    }

    /// Some texts that have room and no image. Give each one, and ask again until there are none.
    pub fn wanted_texts(&mut self) -> Vec<u32> {
        let Some(mut texts) = self.texts.take() else { return Vec::new() };
        let shows_all = self.style.show_text;
        texts.leaders = self.leaders();
        self.update(self.now);
        self.update_clusters();
        self.with_markers(|markers, viewing| {
            markers.cull(viewing);
            texts.refresh(markers, viewing, shows_all)
        });
        self.texts.insert(texts).wanted.clone()
    }

    /// Gives a text its image, which is drawn as it is, halo and all. `None` forgets it, so the number can be used again.
    /// An image that has long been out of sight is dropped, and is wanted again when it returns.
    pub fn set_text_image(&mut self, text: u32, image: Option<&Image>) {
        let texts = self.changing_texts();
        match image {
            _ if text > MAX_TEXTS => {}
            Some(image) => texts.images.set(text, image, texts.layout),
            None => *texts.images.entry(text) = Default::default(),
        }
    }

    /// Forgets every text's image, as for another font. Those to come have `pixel_ratio` pixels to a logical pixel.
    pub fn reset_text_images(&mut self, pixel_ratio: f32) {
        let texts = self.changing_texts();
        texts.images.clear();
        texts.pixel_ratio = if pixel_ratio > 0.0 { pixel_ratio.into() } else { 1.0 };
    }

    fn caption(&mut self, slot: usize, text: Option<u32>) {
        let (captions, text) = (
            &mut self.markers.store.notes.captions,
            text.filter(|&text| text <= MAX_TEXTS).unwrap_or(NO_TEXT),
        );
        // While memory is short, markers go without.
        if captions.get(slot).text != text && captions.reserve(captions.len()).is_ok() {
            captions.overwrite(slot..slot + 1)[0].text = text;
            self.changing_texts();
        }
    }

    fn leaders(&self) -> [Option<usize>; 2] {
        let store = &self.markers.store;
        [
            self.focus.and_then(|focus| store.find_again(focus)),
            self.following.and_then(|following| store.find_by_id_or_index(following.id)),
        ]
    }

    fn changing_texts(&mut self) -> &mut Texts {
        let texts = self.texts.get_or_insert_default();
        texts.revision = None;
        texts
    }

    pub(crate) fn place_texts(&mut self) {
        let Some(mut texts) = self.texts.take() else { return };
        let (shows_all, fades) = (self.style.show_text, !self.style.reduced_motion);
        texts.leaders = self.leaders();
        self.with_markers(|markers, viewing| texts.place(markers, viewing, shows_all, fades));
        self.texts = Some(texts);
    }
}
