//! The names of shapes. They compete for room with the markers' texts.

use super::{LEAST_SIZE, Texts};
use crate::model::constants::{MAX_TEXTS, MAX_TEXTS_IN_VIEW};
use crate::model::minimap::geometry::Bounds;
use crate::model::minimap::layer_styles::LayerStyles;
use crate::model::minimap::layers::markers::notes::Caption;
use crate::model::minimap::layers::shapes::store::Shapes;
use crate::model::minimap::view::Viewport;

/// A shape that is fewer logical pixels across than this shows no name, because the name would hide the shape.
const SMALLEST_SHAPE: f64 = 16.0;

#[derive(Clone, Copy)]
pub struct Name {
    shape_id: u64,
    /// The version of the shape that `place` was worked out for.
    stamp: u64,
    /// On the plane.
    place: [f64; 2],
    /// The shape's longer side on the plane, or 0 if no shape has the id.
    extent: f64,
    pub layer: u8,
    pub caption: Caption,
}

impl Name {
    /// The name's box, from the map's centre. There is none unless the name's place is seen.
    pub fn area(&self, viewport: &Viewport, [width, height]: [f64; 2]) -> Option<Bounds> {
        let place = [viewport.projection.plane_x(self.place[0]), self.place[1]];
        let point = viewport.camera.project(place);
        let is_seen = self.extent * viewport.camera.scale >= SMALLEST_SHAPE * viewport.camera.depth(place)
            && viewport.outline.contains(point)
            && !viewport.is_fogged(place);
        is_seen.then(|| Bounds::around(point, [width / 2.0, height / 2.0]))
    }
}

impl Texts {
    pub fn set_names(&mut self, texts: &mut dyn Iterator<Item = (u64, u32)>) {
        let old = std::mem::take(&mut self.names);
        for (shape_id, text) in texts.filter(|&(_, text)| text <= MAX_TEXTS) {
            let new =
                Name { shape_id, stamp: 0, place: [0.0; 2], extent: 0.0, layer: 0, caption: Caption::NONE };
            // A name that keeps its rank keeps its layout too, so it doesn't blink when its text changes.
            let mut name = *old.get(self.names.len()).filter(|old| old.shape_id == shape_id).unwrap_or(&new);
            name.caption.text = text;
            self.names.push(name);
        }
        self.named_shapes = None;
        self.invalidate();
    }

    /// Moves the names to where their shapes are now.
    pub fn follow_shapes(&mut self, shapes: &Shapes) {
        if self.names.is_empty() || self.named_shapes.replace(shapes.revision()) == Some(shapes.revision()) {
            return;
        }
        for name in &mut self.names {
            match shapes.find(name.shape_id).map(|index| &shapes.entries[index]) {
                Some(entry) if entry.stamp == name.stamp => {}
                Some(entry) => {
                    (name.place, name.extent) = entry.name_place().unwrap_or_default();
                    (name.stamp, name.layer) = (entry.stamp, entry.shape.layer);
                }
                None => name.extent = 0.0,
            }
        }
        self.invalidate();
    }

    /// Decides which names have room. A later name wins over an earlier one.
    pub(super) fn lay_out_names(
        &mut self,
        styles: &LayerStyles,
        shows_all: bool,
        viewport: &Viewport,
        elapsed: f32,
    ) {
        for index in (0..self.names.len()).rev() {
            let name = self.names[index];
            let shows = styles.get(name.layer).show_text.unwrap_or(shows_all);
            if !shows || styles.opacity(name.layer) == 0.0 || self.in_view == MAX_TEXTS_IN_VIEW {
                continue;
            }
            let (mut caption, size) = self.resume(name.caption);
            let Some(area) = name.area(viewport, size.unwrap_or(LEAST_SIZE)) else { continue };
            if self.compete(&mut caption, area, size.is_some(), elapsed) {
                self.placed_names.push(index as u32);
            }
            self.names[index].caption = caption;
        }
    }
}
