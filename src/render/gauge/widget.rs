use super::marks::Marks;
use super::track::{self, Lane};
use super::value::ValueBlock;
use crate::model::gauge::layout::Layout;
use crate::model::gauge::lettering::{LINE_HEIGHT, Lettering};
use crate::model::gauge::level::Level;
use crate::model::gauge::track::{GaugeStyle, Shape, Track};
use crate::model::gauge::{Gauge, lay_out};
use crate::model::placement::Placement;
use crate::render::counter;
use crate::render::draw_list::Placed;
use crate::render::recorder::{Record, Recorder};
use glam::Vec2;

impl<Style: GaugeStyle> Record for Gauge<Style> {
    fn record(&self, recorder: &mut Recorder<'_>, placement: &Placement) -> bool {
        let size = Vec2::new(placement.rect.width, placement.rect.height);
        recorder.place(placement).is_some_and(|placed| {
            record(recorder, &placed, size, &self.style.track(), &self.level, self.lettering.as_deref())
        })
    }

    fn record_value(&self, recorder: &mut Recorder<'_>, entry: usize) -> Option<bool> {
        if !recorder.reopen(entry) {
            return Some(false);
        }
        let track = self.style.track();
        ValueBlock::record(recorder, &track, &self.level);
        Some(self.lettering.as_ref().is_some_and(|lettering| {
            recorder.record_from_bookmark(|recorder, placed| {
                counter::record(&lettering.readout, recorder, placed, track.opacity)
            })
        }))
    }
}

fn record(
    recorder: &mut Recorder<'_>,
    placed: &Placed,
    size: Vec2,
    track: &Track<'_>,
    level: &Level,
    lettering: Option<&Lettering>,
) -> bool {
    let value = ValueBlock::record(recorder, track, level);
    if track.is_bare() {
        track::record(recorder, &Lane::filling(placed, track), track, level, &value, 0.0);
        return false;
    }
    let (layout, labels) = lay_out(track, lettering, size);
    let layout = on_target(layout, placed, matches!(track.shape, Shape::Bar(_)));
    let Layout { axis, bands, sizes, .. } = &layout;
    track::record(recorder, &Lane::new(placed, track, axis, bands.track), track, level, &value, sizes.glow);
    track::record_zones(recorder, &Lane::new(placed, track, axis, bands.zones), track);
    if let Some(lettering) = lettering.filter(|_| layout.plate > 0.0) {
        let plate = Lane::new(placed, track, axis, [0.0, layout.plate * placed.scale]);
        track::record_plate(recorder, &plate, lettering.readout.style.color.opposite_shade());
    }
    Marks::record(recorder, placed, track, &layout, labels.as_deref(), &value);

    let Some((lettering, patch)) = lettering.zip(layout.readout) else { return false };
    let height = patch.text_box().height * LINE_HEIGHT;
    let placed = placed.part(patch.centre, Vec2::new(2.0 * patch.half.x, height));
    recorder.set_bookmark(placed);
    counter::record(&lettering.readout, recorder, &placed, track.opacity)
}

/// In the target's physical pixels. A straight gauge's edges are moved onto whole ones.
fn on_target(mut layout: Layout, placed: &Placed, is_straight: bool) -> Layout {
    let (corner, scale) = (placed.centre() - placed.size / 2.0, placed.scale);
    let snap = |length: f32| if is_straight { (length + 0.5).floor() } else { length };
    let Layout { axis, bands, sizes, labels, readout, .. } = &mut layout;
    let [start, end] =
        [axis.origin, axis.origin + axis.travel].map(|point| (corner + point * scale).map(snap));
    let outward = axis.outward(0.0);
    let drift = (start - corner - axis.origin * scale).dot(outward);
    (axis.origin, axis.travel) = (start, end - start);
    for band in [&mut bands.track, &mut bands.zones, &mut bands.ticks, &mut bands.arrow, &mut bands.all] {
        *band = band.map(|out| snap(out * scale - drift));
    }
    bands.dot_radius *= scale;
    for length in [&mut sizes.gap, &mut sizes.tick_length, &mut sizes.arrow, &mut sizes.glow] {
        *length *= scale;
    }
    for width in [&mut sizes.tick_width, &mut sizes.minor_width] {
        *width = snap(*width * scale).max(1.0);
    }
    for patch in labels.iter_mut().map(|label| &mut label.1).chain(readout) {
        (patch.centre, patch.half) = (corner + patch.centre * scale, patch.half * scale);
    }
    layout
}
