use super::recorder::{Record, Recorder};
use super::widget::Widget;
use crate::model::counter::Counter;
use crate::model::gauge::{Bar, Ring};
use crate::model::minimap::Minimap;
use crate::model::placement::Placement;
use crate::model::sparkline::Sparkline;
use crate::model::sprite::Sprite;

/// A frame being prepared. Widgets added later are drawn on top.
///
/// Each widget is compared with the widget at the same position in the previous frame, and only the difference is uploaded.
#[must_use = "nothing is drawn until the frame is finished"]
pub struct Frame<'a> {
    pub(crate) recorder: Recorder<'a>,
    count: usize,
}

impl<'a> Frame<'a> {
    pub(super) fn new(recorder: Recorder<'a>) -> Self {
        Self { recorder, count: 0 }
    }

    /// Adds a ring.
    pub fn ring(&mut self, ring: &Ring, placement: &Placement) {
        self.add(ring, placement);
    }

    /// Adds a bar.
    pub fn bar(&mut self, bar: &Bar, placement: &Placement) {
        self.add(bar, placement);
    }

    /// Adds a counter, as large as fits in its box.
    pub fn counter(&mut self, counter: &Counter, placement: &Placement) {
        self.add(counter, placement);
    }

    /// Updates a minimap and adds it, recording a pass for its layers if they or its view have changed.
    /// A map has one picture, so add it once a frame.
    pub fn minimap(&mut self, map: &mut Minimap, placement: &Placement) {
        map.prepare(placement, self.recorder.scale, self.recorder.now);
        self.add(map, placement);
    }

    /// Updates a sparkline and adds it. Its columns are made for one size, so add it once a frame.
    pub fn sparkline(&mut self, sparkline: &mut Sparkline, placement: &Placement) {
        sparkline.prepare(placement, self.recorder.scale, self.recorder.now);
        self.add(sparkline, placement);
    }

    /// Adds a sprite.
    pub fn sprite(&mut self, sprite: &Sprite, placement: &Placement) {
        self.add(sprite, placement);
    }

    /// Adds a widget of any kind.
    pub fn widget(&mut self, widget: &mut Widget, placement: &Placement) {
        widget.0.prepare(placement, self.recorder.scale, self.recorder.now);
        self.add(widget.0.as_ref(), placement);
    }

    /// Uploads the frame, ready for [`Renderer::render`](crate::Renderer::render).
    pub fn finish(mut self) {
        self.recorder.truncate(self.count);
        self.recorder.finish();
    }

    fn add(&mut self, widget: &dyn Record, placement: &Placement) {
        self.recorder.record(self.count, (0, self.count as u64), widget, placement);
        self.count += 1;
    }
}
