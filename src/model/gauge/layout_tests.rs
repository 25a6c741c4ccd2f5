use super::display_list::{DisplayList, Form, TargetBox};
use super::layout::{FIGURE_HEIGHT, InkBox, LABEL_MARGIN, Layout, label_box};
use super::needles::Anchor;
use super::track::GaugeStyle;
use super::*;
use crate::{Color, ColorStop, Image, Length, Strip};
use glam::Vec2;
use proptest::prelude::*;

fn strip() -> Strip {
    Strip::new(&Image::from_rgba(6, 12 * 12, vec![255; 6 * 144 * 4]).unwrap(), "0123456789", "-.").unwrap()
}

fn laid_out<Style: GaugeStyle + Default>(style: Style, size: Vec2) -> Layout {
    let mut gauge = Gauge { style, ..Gauge::default() };
    gauge.set_strip(&strip());
    widget::lay_out(gauge.style.as_track(), gauge.lettering.as_deref(), size).0
}

fn track(scale: Scale, dial: Dial) -> TrackStyle {
    TrackStyle { scale, dial, ..TrackStyle::default() }
}

/// A dial of 270° with labels.
fn ring(scale: Scale, ticks: Ticks) -> RingStyle {
    let dial = Dial { ticks, tick_labels: TickLabels::Numbers, ..Dial::default() };
    RingStyle { track: track(scale, dial), start_angle: 225.0, sweep: 270.0, ..RingStyle::default() }
}

fn labels(layout: &Layout) -> Vec<f64> {
    layout.labels.iter().map(|&(index, _)| layout.graduation.labels[index]).collect()
}

#[test]
fn steps_fall_on_their_multiples_and_automatic_ticks_on_round_numbers() {
    let ticks = |scale, ticks| laid_out(ring(scale, ticks), Vec2::splat(240.0)).graduation.ticks;
    assert_eq!(ticks(Scale::new(-15.0, 47.0), Ticks::Step(20.0)), [0.0, 20.0, 40.0]);
    assert_eq!(ticks(Scale::new(10.0, -30.0), Ticks::Step(20.0)), [0.0, -20.0]);
    assert_eq!(ticks(Scale::new(0.0, 9.0), Ticks::Values(vec![7.0, 99.0, 2.0, 7.0])), [2.0, 7.0]);
    assert_eq!(ticks(Scale::new(0.0, 120.0), Ticks::Auto), [0.0, 20.0, 40.0, 60.0, 80.0, 100.0, 120.0]);
    let decades = Scale { logarithmic: true, ..Scale::new(0.005, 200.0) };
    assert_eq!(ticks(decades, Ticks::Auto), [0.01, 0.1, 1.0, 10.0, 100.0]);
    let narrow = Scale { logarithmic: true, ..Scale::new(20.0, 80.0) };
    assert_eq!(ticks(narrow, Ticks::Auto), [20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0]);
    assert_eq!(ticks(Scale::new(0.0, 120.0), Ticks::Step(1e-9)), ticks(Scale::new(0.0, 120.0), Ticks::Auto));
}

#[test]
fn each_text_stays_with_its_tick() {
    let places = |sweep: f64, max: f64, ticks: &[f64], count: usize| {
        let mut style = RingStyle { sweep, ..ring(Scale::new(0.0, max), Ticks::Values(ticks.to_vec())) };
        style.dial.tick_labels = TickLabels::Texts(vec!["1".into(); count]);
        let plan = Gauge { style, ..Gauge::default() }.plan_labels(240.0, 240.0);
        plan.texts.into_iter().zip(plan.values).collect::<Vec<_>>()
    };
    assert_eq!(places(270.0, 100.0, &[100.0, 0.0, 15.0], 3), [(1, 0.0), (2, 15.0), (0, 100.0)]);
    assert_eq!(places(270.0, 80.0, &[0.0, 15.0, 100.0], 3), [(0, 0.0), (1, 15.0)]);
    assert_eq!(places(270.0, -80.0, &[5.0, -60.0, f64::NAN, -20.0], 4), [(3, -20.0), (1, -60.0)]);
    assert_eq!(places(270.0, 80.0, &[20.0, 20.0, 70.0], 3), [(0, 20.0), (2, 70.0)]);
    // On a full circle, the last tick is the first one again.
    assert_eq!(places(360.0, 360.0, &[0.0, 90.0, 360.0], 3), [(0, 0.0), (1, 90.0)]);
    assert_eq!(places(360.0, 360.0, &[0.0, 90.0, 360.0], 2), [(0, 0.0), (1, 90.0)]);
}

#[test]
fn a_shrinking_ring_drops_minor_ticks_then_labels_and_keeps_its_readout_longest() {
    let parts = |side: f32| {
        let mut style = ring(Scale::new(0.0, 120.0), Ticks::Step(20.0));
        (style.dial.minor_ticks, style.dial.readout) = (9, true);
        let layout = laid_out(style, Vec2::splat(side));
        let graduation = &layout.graduation;
        [
            graduation.minor_ticks.len(),
            layout.labels.len(),
            graduation.ticks.len(),
            layout.readout.iter().len(),
        ]
    };
    assert_eq!([400.0, 96.0, 64.0].map(parts), [[54, 7, 7, 1], [24, 7, 7, 1], [24, 0, 7, 1]]);
    assert_eq!(parts(26.0)[..3], [0; 3]);
}

#[test]
fn an_arc_whose_ends_meet_drops_only_the_last_label() {
    let style = RingStyle { sweep: 355.0, ..ring(Scale::new(0.0, 100.0), Ticks::Step(20.0)) };
    assert_eq!(labels(&laid_out(style, Vec2::splat(240.0))), [0.0, 20.0, 40.0, 60.0, 80.0]);
}

#[test]
fn a_half_gauge_that_faces_any_way_keeps_its_readout_clear_of_the_needle() {
    for start_angle in (0..24).map(|step| f64::from(step) * 15.0) {
        let mut style = ring(Scale::new(0.0, 1000.0), Ticks::Auto);
        (style.start_angle, style.sweep, style.fit) = (start_angle, 180.0, Fit::Arc);
        (style.dial.readout, style.dial.indicator.needle) = (true, true);
        let Layout { axis, bands, readout, .. } = laid_out(style, Vec2::splat(240.0));
        let InkBox { centre, half } = readout.unwrap();
        let from_pivot = ((centre - axis.origin).abs() - half).max(Vec2::ZERO).length();
        assert!(from_pivot > super::ring_layout::NEEDLE_TAIL * bands.track[1], "{start_angle}");
    }
}

fn scale() -> impl Strategy<Value = Scale> {
    let linear = (-3..7_i32, -50..50_i32, 1..90_i32).prop_map(|(power, low, span)| {
        let [min, max] = [low, low + span].map(|end| f64::from(end) * 10_f64.powi(power));
        Scale::new(min, max)
    });
    let decades = (-3..3_i32, 1..9_i32).prop_map(|(low, span)| Scale {
        logarithmic: true,
        ..Scale::new(10_f64.powi(low), 10_f64.powi(low + span))
    });
    (prop_oneof![4 => linear, 1 => decades], any::<bool>()).prop_map(|(scale, flips)| {
        if flips { Scale { min: scale.max, max: scale.min, ..scale } } else { scale }
    })
}

fn dial() -> impl Strategy<Value = (Scale, Dial)> {
    (scale(), 0..60_u32, 0..10_u32, any::<[bool; 7]>()).prop_map(|(scale, steps, minor_ticks, flags)| {
        let [is_outside, has_zones, readout, fill, needle, arrow, dot] = flags;
        let dial = Dial {
            ticks: if steps < 20 {
                Ticks::Auto
            } else {
                Ticks::Step((scale.max - scale.min).abs() / f64::from(steps - 19))
            },
            tick_labels: TickLabels::Numbers,
            scale_position: if is_outside { ScalePosition::Outside } else { ScalePosition::Inside },
            zones: vec![ColorStop { at: 0.5, color: Color::WHITE }; usize::from(has_zones)],
            indicator: Indicator { fill, needle, arrow, dot },
            minor_ticks,
            readout,
            ..Dial::default()
        };
        (scale, dial)
    })
}

fn assert_text_is_clear(layout: &Layout, size: Vec2) {
    let texts: Vec<InkBox> = layout.labels.iter().map(|label| label.1).chain(layout.readout).collect();
    let corners = |ink: &InkBox| [ink.centre - ink.half, ink.centre + ink.half];
    for (index, [min, max]) in texts.iter().map(corners).enumerate() {
        assert!(min.min_element() > -0.01 && (max - size).max_element() < 0.01, "{min} to {max} is clipped");
        for [other_min, other_max] in texts[..index].iter().map(corners) {
            assert!((max.min(other_max) - min.max(other_min)).min_element() <= 0.0, "{min} collides");
        }
    }
    assert!(layout.labels.iter().all(|(_, label)| 2.0 * label.half.y / FIGURE_HEIGHT > 7.99));
}

proptest! {
    #![proptest_config(crate::model::seeded(1024))]

    #[test]
    fn a_ring_and_its_text_stay_in_the_box_and_apart(
        (scale, dial) in dial(),
        size in [48.0..800.0_f32, 48.0..800.0],
        start_angle in -360.0..360.0,
        sweep in prop_oneof![30.0..360.0, Just(360.0), Just(180.0)],
        thickness in 2.0..50.0_f32,
        [counterclockwise, fits_arc] in any::<[bool; 2]>(),
    ) {
        let (fit, thickness, size) = (if fits_arc { Fit::Arc } else { Fit::Box }, Length::percent(thickness), Vec2::from(size));
        let style = RingStyle { track: track(scale, dial), start_angle, sweep, counterclockwise, fit, thickness, ..RingStyle::default() };
        let plan = Gauge { style: style.clone(), ..Gauge::default() }.plan_labels(size.x, size.y);
        let widths = super::lettering::spell(&strip(), &plan, &style.dial).widths();
        let layout = laid_out(style.clone(), size);
        assert_text_is_clear(&layout, size);
        for step in 0..=90_u8 {
            let point = layout.axis.point(f32::from(step) / 90.0, layout.bands.all[1]);
            prop_assert!(point.min_element() > -0.02 && (point - size).max_element() < 0.02, "{point}");
        }
        if let [first, .., last] = labels(&layout)[..] && sweep < 360.0 {
            prop_assert_eq!(first, layout.graduation.ticks[0]);
            let end = *layout.graduation.ticks.last().unwrap();
            let (share, size) = (style.scale.share(end) as f32, layout.sizes.label);
            let ink = label_box(&layout.axis, &layout.bands, share, *widths.last().unwrap(), size);
            prop_assert!(last == end || ink.overlaps(&layout.labels[0].1, LABEL_MARGIN * size + 0.01));
        }
    }

    #[test]
    fn a_bar_and_its_text_stay_in_the_box_and_apart(
        (scale, dial) in dial(),
        length in 48.0..800.0_f32,
        breadth in 6.0..120.0_f32,
        [vertical, right_to_left] in any::<[bool; 2]>(),
    ) {
        let size = if vertical { Vec2::new(breadth, length) } else { Vec2::new(length, breadth) };
        let layout = laid_out(BarStyle { track: track(scale, dial), vertical, right_to_left, ..BarStyle::default() }, size);
        assert_text_is_clear(&layout, size);
        for point in [0.0, 1.0].into_iter().flat_map(|share| layout.bands.track.map(|out| layout.axis.point(share, out))) {
            prop_assert!(point.min_element() > -0.02 && (point - size).max_element() < 0.02, "{point}");
        }
    }

    #[test]
    fn a_bars_display_list_has_its_boxes_on_whole_pixels_and_a_needle_for_each_tick(
        (scale, dial) in dial(),
        size in [48.0..800.0_f32, 24.0..120.0],
        centre in [0.0..900.0_f32, 0.0..900.0],
        ratio in 1.0..3.0_f32,
    ) {
        let (style, size) = (BarStyle { track: track(scale, dial), ..BarStyle::default() }, Vec2::from(size));
        let graduation = laid_out(style.clone(), size).graduation;
        let bar = Gauge { style, ..Gauge::default() };
        let target = TargetBox { centre: centre.into(), size: size * ratio, logical_size: size, scale: ratio };
        let list = DisplayList::new(&bar, target);
        let dial = list.dial.unwrap();
        for band in dial.zones.iter().map(|colored| colored.band).chain([list.track.band]) {
            assert!(matches!(band.form, Form::Box { is_vertical: false }));
            let half = Vec2::new(band.length, band.thickness) / 2.0;
            prop_assert_eq!([(band.centre - half).fract(), (band.centre + half).fract()], [Vec2::ZERO; 2]);
        }
        let ticks = dial.needles.iter().filter(|needle| matches!(needle.anchor, Anchor::Share(_)));
        prop_assert_eq!(ticks.count(), graduation.ticks.len() + graduation.minor_ticks.len());
    }

    #[test]
    fn a_large_ring_has_room_for_its_labels_and_its_readout((scale, dial) in dial()) {
        let has_readout = dial.readout;
        let layout = laid_out(RingStyle { track: track(scale.clone(), dial), ..ring(scale, Ticks::Auto) }, Vec2::splat(480.0));
        prop_assert!(layout.labels.len() >= layout.graduation.ticks.len().min(2));
        prop_assert_eq!(layout.readout.is_some(), has_readout);
    }
}
