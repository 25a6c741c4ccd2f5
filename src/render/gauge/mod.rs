//! Paints a gauge's display list. Only the value's block and the readout are recorded again for a new value.

mod marks;
mod track;
mod value;

use super::counter;
use super::recorder::{Record, Recorder};
use crate::model::constants::STALE_OPACITY;
use crate::model::gauge::display_list::{DisplayList, TargetBox};
use crate::model::gauge::track::GaugeStyle;
use crate::model::gauge::{AnyGauge, Gauge};
use crate::model::placement::Placement;
use glam::Vec2;
use value::ValueBlock;

impl<Style: GaugeStyle> Record for Gauge<Style> {
    fn record(&self, recorder: &mut Recorder<'_>, placement: &Placement) -> bool {
        paint(self, recorder, placement)
    }

    fn record_value(&self, recorder: &mut Recorder<'_>, entry: usize) -> Option<bool> {
        Some(recorder.reopen(entry) && paint_value(self, recorder))
    }

    fn needs_frame(&self, now: f64) -> bool {
        self.is_moving(now)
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
    track::paint_track(recorder, &placed, &list.track, track, level.shown_stack(track), &value);
    let Some(dial) = list.dial else { return false };
    if let Some(zones) = &dial.zones {
        track::paint_band(recorder, &placed, zones);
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

fn paint_value(gauge: &AnyGauge, recorder: &mut Recorder<'_>) -> bool {
    ValueBlock::record(recorder, gauge.style.as_track(), &gauge.level);
    paint_readout(gauge, recorder)
}

fn paint_readout(gauge: &AnyGauge, recorder: &mut Recorder<'_>) -> bool {
    let Some(lettering) = &gauge.lettering else { return false };
    recorder.record_from_bookmark(|recorder, placed| counter::record(&lettering.readout, recorder, placed))
}
