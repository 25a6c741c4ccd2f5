//! Paints widgets as SVG, from the same layout that the GPU paints.
//!
//! A widget adds layers to a [`Picture`]. A still layer is written once. A live layer is written again for each frame,
//! from the widget's value at that time. A picture becomes a whole document, or a patch for a document in a page.

mod counter;
mod course;
mod gauge;
mod gradient;
mod image;
mod needles;
mod picture;
mod png;
mod sparkline;
mod tape;
#[cfg(test)]
mod tests;
mod text;
mod track;
mod writer;

use crate::model::counter::Counter;
use crate::model::gauge::display_list::TargetBox;
use crate::model::gauge::track::GaugeStyle;
use crate::model::gauge::{Gauge, Notation, TickLabels};
use crate::model::placement::Rect;
use crate::model::text::Strip;
pub use picture::{AT_REST, Picture};
use std::any::Any;

/// A widget that can be painted as SVG.
pub trait Paint: Any {
    /// Adds the widget's layers, from the bottom up. This runs again after any change but a new value.
    fn paint(&self, picture: &mut Picture, target: TargetBox);
}

/// A widget at rest, as a whole document. `label` is its accessible name, and may be empty.
pub fn document(widget: &dyn Paint, width: f32, height: f32, label: &str) -> String {
    let mut picture = Picture::new(widget, Rect::new(0.0, 0.0, width, height), 1.0);
    picture.update(widget, AT_REST);
    picture.document([width, height], label)
}

impl<Style: GaugeStyle + Clone> Gauge<Style> {
    /// The gauge at rest, as an SVG document of this size in logical pixels. It needs no device.
    ///
    /// Labels and the readout are text in a sans-serif font, so they need no strip.
    ///
    /// ```
    /// let mut boiler = hudlet::Ring::default();
    /// boiler.style.scale = hudlet::Scale::new(0.0, 120.0);
    /// boiler.style.dial.readout = true;
    /// boiler.set_value(96.0, 0.0);
    /// assert!(boiler.to_svg(200.0, 200.0).contains(">96<"));
    /// ```
    pub fn to_svg(&self, width: f32, height: f32) -> String {
        let lettering = self.lettering.as_deref();
        if lettering
            .is_some_and(|lettering| lettering.labels.is_some() || lettering.readout.typeface.is_some())
        {
            return document(self, width, height, "");
        }
        let mut gauge = self.clone();
        let style = &gauge.readout_mut().style;
        let mut marks =
            ["-.", &style.prefix, &style.suffix, &self.style.dial.caption, Notation::LETTERS].concat();
        marks.extend(style.groups.iter().map(|group| group.after.as_str()));
        if let TickLabels::Texts(texts) = &self.style.dial.tick_labels {
            marks.extend(texts.iter().map(String::as_str));
        }
        gauge.set_strip(&Strip::blank(&marks));
        let from_progress = self.level.progress.map(|progress| self.style.scale.value(progress.target));
        if let Some(value) = lettering.and_then(|lettering| lettering.value).or(from_progress) {
            gauge.note_value(value, 0.0);
        }
        document(&gauge, width, height, "")
    }
}

impl Counter {
    /// The counter at rest, as an SVG document of this size in logical pixels. It needs no device.
    ///
    /// A strip's characters are written as text in a sans-serif font.
    pub fn to_svg(&self, width: f32, height: f32) -> String {
        document(self, width, height, "")
    }
}
