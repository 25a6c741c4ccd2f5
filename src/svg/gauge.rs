//! Paints a gauge's display list. The fill, the moving needles and the readout are live layers.

use super::picture::Picture;
use super::text::Line;
use super::writer::{Ink, Svg};
use super::{Paint, counter, needles, tape, track};
use crate::model::constants::STALE_OPACITY;
use crate::model::gauge::display_list::{DisplayList, TargetBox};
use crate::model::gauge::layout::InkBox;
use crate::model::gauge::lettering::Labels;
use crate::model::gauge::track::GaugeStyle;
use crate::model::gauge::{AnyGauge, Bar, Gauge, Ring};
use glam::Vec2;
use std::any::Any;

impl<Style: GaugeStyle> Paint for Gauge<Style> {
    fn paint(&self, picture: &mut Picture, target: TargetBox) {
        paint(self, picture, target);
    }
}

/// Adds a live layer, for a ring or a bar.
pub fn live(picture: &mut Picture, painter: impl Fn(&mut Svg, &AnyGauge, f64) + 'static) {
    picture.live(move |svg, widget, now| {
        as_gauge(widget).into_iter().for_each(|gauge| painter(svg, gauge, now))
    });
}

fn as_gauge(widget: &dyn Any) -> Option<&AnyGauge> {
    match widget.downcast_ref::<Ring>() {
        Some(ring) => Some(ring),
        None => Some(widget.downcast_ref::<Bar>()?),
    }
}

fn paint(gauge: &AnyGauge, picture: &mut Picture, target: TargetBox) {
    let (track, list) = (gauge.style.as_track(), DisplayList::new(gauge, target));
    let opacity = if track.stale { STALE_OPACITY } else { 1.0 };
    let key_of =
        |gauge: &AnyGauge| (gauge.level.status(gauge.style.as_track()), gauge.tape().map(|tape| tape.key()));
    let key = key_of(gauge);
    picture.holds_while(move |widget| as_gauge(widget).map(key_of) == Some(key));
    picture.opacity = opacity;
    track::paint_track(picture, list.track, track);
    let Some(dial) = list.dial else { return };
    if let Some(ribbon) = list.ribbon {
        tape::paint(picture, ribbon, &dial, target);
    }
    for band in [&dial.zones, &dial.alarm].into_iter().flatten() {
        track::paint_band(picture.still(), band);
    }
    if let Some(plate) = &dial.plate {
        // The plate isn't dimmed, so that a stale readout can still be read.
        picture.opacity = 1.0;
        track::paint_band(picture.still(), plate);
        picture.opacity = opacity;
    }
    if let Some(labels) = &dial.label_images {
        let (mut line, ink) = (Line::new("label"), Ink::Color(track.dial.tick_color));
        for &run in &dial.labels {
            add_label(picture.still(), &mut line, labels, run, ink, target.scale);
        }
    }
    let area = [target.centre - target.size / 2.0, target.centre + target.size / 2.0];
    needles::paint(picture, &dial.needles, dial.axis, area);
    if let Some((image, square)) = dial.needle_image {
        needles::paint_image(picture, image, square, dial.axis);
    }
    for &(axis, sign) in &dial.signs {
        needles::paint(picture, &[sign], axis, area);
    }
    if let Some(InkBox { centre, half }) = dial.readout {
        live(picture, move |svg, gauge, _| {
            if let Some(lettering) = &gauge.lettering {
                counter::paint(svg, &lettering.readout, centre, 2.0 * half, target.scale);
            }
        });
    }
}

/// Writes one row of `labels`, in the box that the layout gave it.
pub fn add_label<'a>(
    svg: &mut Svg,
    line: &mut Line<'a>,
    labels: &'a Labels,
    (row, InkBox { centre, half }): (usize, InkBox),
    ink: Ink,
    scale: f32,
) {
    let (pixel, mut left) = (labels.pixel * scale, centre.x - half.x);
    // The GPU puts text that was made for this scale on whole pixels.
    let snap = |y: f32| if (pixel - 1.0).abs() < 1e-3 { y.round() } else { y };
    for mark in &labels.rows[row] {
        let corner = Vec2::new(left + mark.target.x * pixel, snap(centre.y + mark.target.y * pixel));
        // A strip's tiles are enlarged for a caption.
        let zoom = if labels.is_text { 1.0 } else { mark.target.height / mark.source.height };
        line.add_mark(svg, &labels.image, mark, corner, pixel * zoom, ink);
        left += mark.width * pixel;
    }
    // Text at the left edge of the box keeps to that edge, in a wider font too.
    line.finish(svg, if (centre.x - half.x).abs() < 0.01 { 0.0 } else { 0.5 });
}
