//! Notations, captions, marks, alarms and setpoints.

use super::display_list::{DisplayList, TargetBox};
use super::layout::{Layout, TextRoom};
use super::needles::Anchor;
use super::ring_layout::RingPlan;
use super::track::GaugeStyle;
use super::*;
use crate::{Color, ColorStop, Counter, Image, Strip};
use glam::Vec2;
use proptest::prelude::*;

const GIB: f64 = 1_073_741_824.0;
const RED: Color = Color::rgb(0xff0000);

fn strip() -> Strip {
    Strip::new(&Image::from_rgba(6, 12 * 14, vec![255; 6 * 168 * 4]).unwrap(), "0123456789", "-.Gi").unwrap()
}

fn arc(min: f64, max: f64) -> Ring {
    let mut ring = Ring::default();
    (ring.style.start_angle, ring.style.sweep, ring.style.scale) = (225.0, 270.0, Scale::new(min, max));
    ring
}

fn list(gauge: &AnyGauge, size: Vec2) -> DisplayList<'_> {
    DisplayList::new(gauge, TargetBox { centre: size / 2.0, size, logical_size: size, scale: 1.0 })
}

#[test]
fn automatic_ticks_are_round_in_their_notation() {
    let ticks = |notation, max: f64, unit: f64| {
        let mut ring = arc(0.0, max);
        (ring.style.dial.notation, ring.style.dial.tick_labels) = (notation, TickLabels::Numbers);
        ring.plan_labels(200.0, 200.0).values.iter().map(|value| value / unit).collect::<Vec<_>>()
    };
    assert_eq!(ticks(Notation::Binary, 64.0 * GIB, GIB), [0.0, 16.0, 32.0, 48.0, 64.0]);
    assert_eq!(ticks(Notation::Binary, 100.0 * GIB, GIB), [0.0, 20.0, 40.0, 60.0, 80.0, 100.0]);
    assert_eq!(ticks(Notation::Binary, 1.6e9, GIB), [0.0, 0.25, 0.5, 0.75, 1.0, 1.25]);
    assert_eq!(ticks(Notation::Duration, 3600.0, 60.0), [0.0, 15.0, 30.0, 45.0, 60.0]);
    assert_eq!(ticks(Notation::Duration, 86_400.0, 3600.0), [0.0, 6.0, 12.0, 18.0, 24.0]);
}

#[test]
fn a_small_ring_keeps_every_other_label_where_all_would_crowd_out_its_readout() {
    let mut ring = Ring::default();
    ring.style.scale = Scale::new(0.0, 64.0 * GIB);
    let dial = &mut ring.style.dial;
    (dial.notation, dial.tick_labels) = (Notation::Binary, TickLabels::Numbers);
    (dial.caption, dial.readout) = ("Gi".into(), true);
    for (side, width) in [(96.0, 19.0), (130.0, 22.0)] {
        let text = TextRoom {
            label_widths: &[5.0, width, width, width],
            readout_ems: 2.3,
            unit_ems: Vec2::new(1.2, 0.8),
            content: Vec2::ZERO,
        };
        let (layout, _) =
            RingPlan::new(&ring.style, Vec2::splat(side)).lay_out_above(text, Vec2::new(44.0, 15.0));
        let labels: Vec<f64> =
            layout.labels.iter().map(|label| layout.graduation.labels[label.0] / GIB).collect();
        assert_eq!(labels, [0.0, 32.0]);
        assert!(layout.readout.unwrap().text_box().height >= side / 8.0);
    }
}

#[test]
fn a_deadband_holds_a_level_on_a_gauge_and_on_a_counter() {
    let (mut ring, mut counter) = (arc(0.0, 200.0), Counter::new(&strip()));
    ring.style.thresholds = [0.95, 0.8].map(|at| ColorStop { at, color: RED }).into();
    counter.style.thresholds = [190.0, 160.0].map(|at| ColorStop { at, color: RED }).into();
    (ring.style.deadband, counter.style.deadband) = (6.0, 6.0);
    let expected = [Some(1), Some(0), Some(0), Some(1), Some(1), Some(0), Some(1), None];
    for (value, level) in [189, 190, 185, 184, 189, 250, 155, 154].into_iter().zip(expected) {
        ring.set_value(value.into(), 0.0);
        counter.set_amount(value.into(), 0.0).unwrap();
        assert_eq!([ring.level(), counter.level()], [level; 2], "{value}");
        assert_eq!(ring.is_out_of_range(), value > 200);
        assert_eq!(counter.shown_style().color == RED, level.is_some());
    }
    ring.set_value(f64::NAN, 0.0);
    assert_eq!((ring.level(), ring.is_out_of_range()), (None, false));
}

#[test]
fn a_value_past_an_end_has_an_arrow_there_that_points_off_the_scale() {
    let (mut bar, size) = (Bar::default(), Vec2::new(160.0, 12.0));
    for (progress, ends, way) in [(1.01, 145.0..160.0, Vec2::X), (-3.0, 0.0..15.0, Vec2::NEG_X)] {
        bar.set_progress(progress, 0.0);
        let (axis, _) = list(&bar, size).dial.unwrap().signs[0];
        assert!(ends.contains(&axis.origin.x) && axis.outward(0.0).abs_diff_eq(way, 1e-5));
    }
    bar.set_progress(1.0, 0.0);
    assert!(list(&bar, size).dial.is_none());
}

#[test]
fn marks_move_as_the_value_does() {
    let mut ring = arc(0.0, 100.0);
    for (now, value) in [(0.0, 20.0), (5000.0, 70.0)] {
        ring.set_value(value, now);
        ring.set_marks(&[DialMark::new(f64::NAN, RED), DialMark::new(value, RED)], now);
    }
    let marks: Vec<_> = ring.level.marks(ring.style.as_track()).collect();
    assert_eq!(marks, [None, ring.level.progress]);
    let dial = list(&ring, Vec2::splat(96.0)).dial.unwrap();
    assert!(
        dial.needles.iter().any(|needle| matches!(needle.anchor, Anchor::Mark(1)) && needle.color == RED)
    );
    ring.set_marks(&vec![DialMark::new(5.0, RED); 20], 9000.0);
    assert!(ring.is_moving(9100.0) && ring.style.dial.marks.len() == 8);
    ring.settle();
    assert!(!ring.is_moving(9100.0));
}

fn check_caption_and_value_at(gauge: &mut AnyGauge, size: Vec2, share: f32) {
    let dial = &mut gauge.style.dial;
    (dial.caption, dial.readout, dial.tick_labels) = ("Gi".into(), true, TickLabels::Numbers);
    gauge.set_strip(&strip());
    let (Layout { axis, bands, mut labels, readout, .. }, _) =
        widget::lay_out(gauge.style.as_track(), gauge.lettering.as_deref(), size);
    let (row, caption) = labels.pop().unwrap();
    assert_eq!(row, gauge.plan_labels(size.x, size.y).values.len());
    assert!(
        (caption.centre - caption.half).min_element() >= 0.0
            && (caption.centre + caption.half).cmple(size).all()
    );
    assert!(labels.iter().map(|label| label.1).chain(readout).all(|ink| !ink.overlaps(&caption, Vec2::ZERO)));
    for point in bands.track.map(|out| axis.point(share, out)) {
        assert!((point - caption.centre).abs().cmpgt(caption.half).any());
    }
    let Vec2 { x, y } = axis.point(share, f32::midpoint(bands.track[0], bands.track[1]));
    assert!((gauge.value_at(size.x, size.y, x, y) - gauge.style.scale.value(share.into())).abs() < 0.01);
    assert!(gauge.is_on_scale(size.x, size.y, x, y));
}

proptest! {
    #![proptest_config(crate::model::seeded(256))]

    #[test]
    fn a_caption_is_clear_of_the_dial_and_a_point_on_the_track_has_its_value(
        size in [64.0..500.0_f32, 64.0..500.0],
        share in 0.01..0.99_f32,
        start_angle in -360.0..360.0,
        sweep in prop_oneof![60.0..360.0, Just(360.0)],
        [is_reversed, fits_arc, needle] in any::<[bool; 3]>(),
    ) {
        let (mut ring, mut bar) = (arc(-20.0, 80.0), Bar::default());
        let style = &mut ring.style;
        (style.start_angle, style.sweep, style.counterclockwise) = (start_angle, sweep, is_reversed);
        style.fit = if fits_arc { Fit::Arc } else { Fit::Box };
        style.dial.indicator.needle = needle;
        check_caption_and_value_at(&mut ring, size.into(), share);
        (bar.style.vertical, bar.style.right_to_left) = (needle, is_reversed);
        check_caption_and_value_at(&mut bar, size.into(), share);
    }
}

#[test]
fn a_point_in_a_rings_gap_gives_the_nearer_end_and_is_not_on_the_scale() {
    let ring = arc(0.0, 10.0);
    assert_eq!([45.0, 55.0].map(|x| ring.value_at(100.0, 100.0, x, 95.0)), [0.0, 10.0]);
    assert!(!ring.is_on_scale(100.0, 100.0, 45.0, 95.0) && !ring.is_on_scale(100.0, 100.0, 50.0, 45.0));
}

#[test]
fn clearing_what_a_gauge_never_had_gives_it_no_history() {
    let mut ring = Ring::default();
    ring.set_marks(&[], 0.0);
    ring.set_stack(&[], 0.0);
    ring.set_held(None, 0.0);
    ring.set_progress(0.5, 0.0);
    assert!(ring.level.history.is_none());
}
