//! Paints a gauge's display list. Only the value's block and the readout are recorded again for a new value.

mod marks;
mod tape;
mod track;
mod value;

use super::counter;
use super::recorder::{Record, Recorder};
use crate::model::constants::STALE_OPACITY;
use crate::model::gauge::display_list::{DisplayList, TargetBox};
use crate::model::gauge::track::GaugeStyle;
use crate::model::gauge::{AnyGauge, Gauge};
use crate::model::placement::Placement;
use crate::svg::Paint;
use glam::Vec2;
pub use marks::paint_label;
pub use value::ValueBlock;

impl<Style: GaugeStyle> Record for Gauge<Style> {
    fn prepare(&mut self, _placement: &Placement, _scale: f32, _now: f64) {
        self.level.drawn_status = self.level.status(self.style.as_track());
    }

    fn record(&self, recorder: &mut Recorder<'_>, placement: &Placement) -> bool {
        paint(self, recorder, placement)
    }

    fn record_value(&self, recorder: &mut Recorder<'_>, entry: usize) -> Option<bool> {
        if !recorder.reopen(entry) {
            return Some(false);
        }
        paint_value(self, recorder)
    }

    fn move_step(&self) -> Option<f32> {
        // Text and a bar's edges lie on whole pixels. A ring's step is a power of two, so that no error builds up.
        Some(if self.style.as_track().is_straight() || self.lettering.is_some() { 1.0 } else { 1.0 / 64.0 })
    }

    fn needs_frame(&self, now: f64) -> bool {
        self.is_moving(now)
    }

    fn as_paint(&self) -> Option<&dyn Paint> {
        Some(self)
    }

    fn as_gauge(&mut self) -> Option<&mut AnyGauge> {
        Some(self)
    }
}

fn paint(gauge: &AnyGauge, recorder: &mut Recorder<'_>, placement: &Placement) -> bool {
    let (track, level) = (gauge.style.as_track(), &gauge.level);
    let opacity = placement.opacity * if track.stale { STALE_OPACITY } else { 1.0 };
    let Some(placed) = recorder.place(&Placement { opacity, ..*placement }) else { return false };
    let logical_size = Vec2::new(placement.rect.width, placement.rect.height);
    let target = TargetBox { centre: placed.centre(), size: placed.size, logical_size, scale: placed.scale };
    let list = DisplayList::new(gauge, target);

    let value = ValueBlock::record(recorder, track, level);
    recorder.set_value_block(value);
    let tape = gauge.tape().map(|tape| (tape, tape::record_scroll(recorder, tape, &value)));
    track::paint_track(recorder, &placed, &list.track, track, level.shown_stack(track), &value);
    let Some(dial) = list.dial else { return false };
    if let Some((tape, ribbon)) = tape.zip(list.ribbon.as_ref()) {
        tape::paint(recorder, &placed, tape, ribbon, dial.label_images.as_deref(), &value);
    }
    for band in [&dial.zones, &dial.alarm].into_iter().flatten() {
        track::paint_band(recorder, &placed, band);
    }
    // The plate isn't dimmed, so that a stale readout can still be read.
    if let Some(plate) = &dial.plate
        && let Some(undimmed) = recorder.place(placement)
    {
        track::paint_band(recorder, &undimmed, plate);
    }
    marks::paint(recorder, &placed, &dial, track, &value);
    if let Some(readout) = dial.readout {
        recorder.set_bookmark(placed.part(readout.centre, 2.0 * readout.half));
    }
    paint_readout(gauge, recorder)
}

/// Returns `None` if the gauge must be laid out again.
fn paint_value(gauge: &AnyGauge, recorder: &mut Recorder<'_>) -> Option<bool> {
    let track = gauge.style.as_track();
    if gauge.level.status(track) != gauge.level.drawn_status {
        return None;
    }
    let value = ValueBlock::record(recorder, track, &gauge.level);
    if let Some(tape) = gauge.tape() {
        if *recorder.layout_key() != tape.key() {
            return None;
        }
        tape::record_scroll(recorder, tape, &value);
    }
    Some(paint_readout(gauge, recorder))
}

fn paint_readout(gauge: &AnyGauge, recorder: &mut Recorder<'_>) -> bool {
    let Some(lettering) = &gauge.lettering else { return false };
    recorder.record_from_bookmark(|recorder, placed| counter::record(&lettering.readout, recorder, placed))
}
