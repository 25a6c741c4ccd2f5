//! The messages of the SVG painter.

use super::engine::Engine;
use super::messages::{SvgMessages, SvgView};
use hudlet::Image;
use hudlet::bindings::{self, AT_REST, Description, GlyphSheet, Picture};

/// What is kept for a widget that a page shows as SVG.
#[derive(Default)]
pub struct View {
    /// There is none after a change that needs a new layout.
    pub picture: Option<Picture>,
    /// The layers that the page has.
    shown: Vec<String>,
}

impl SvgMessages for Engine {
    fn describe_text(&mut self, _: usize, image: Image, sheet: GlyphSheet) {
        bindings::describe(&image, Description::Text(sheet));
    }

    fn describe_url(&mut self, _: usize, image: Image, url: String) {
        bindings::describe(&image, Description::Url(url));
    }

    fn patch_views(&mut self, _: usize, views: Vec<SvgView>, is_at_rest: bool) -> String {
        let mut patch = String::new();
        for SvgView { id, scale, is_empty } in views {
            let mut view = std::mem::take(self.widgets.view(id));
            if is_empty {
                view = View::default();
            }
            let (widget, rect) = self.widgets.prepare_to_paint(id, scale, self.now);
            let picture = view.picture.get_or_insert_with(|| Picture::new(widget, rect, scale));
            picture.update(widget, if is_at_rest { AT_REST } else { self.now });
            picture.patch(&mut view.shown, &mut patch);
            *self.widgets.view(id) = view;
        }
        patch
    }

    fn write_document(&mut self, id: usize, label: String) -> String {
        let (widget, rect) = self.widgets.prepare_to_paint(id, 1.0, self.now);
        bindings::document(widget, rect.width, rect.height, &label)
    }
}
