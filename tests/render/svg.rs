//! Paints one table of gauges on the GPU and as SVG, and compares the pictures. resvg draws the SVG.
//!
//! Text, masks and needle images need fonts and an image decoder, so `tests/browser/svg.once.spec.js` compares those.

use crate::support::{Pixels, render, renderer, target};
use hudlet::bindings::{self, AnyGauge, Picture};
use hudlet::*;
use resvg::{tiny_skia, usvg};

const SIDE: u32 = 160;
const RED: Color = Color::rgb(0xef4444);
const GREEN: Color = Color::rgb(0x22c55e);
const BLUE: Color = Color::rgb(0x3b82f6);

fn stops(stops: &[(f64, Color)]) -> Vec<ColorStop> {
    stops.iter().map(|&(at, color)| ColorStop { at, color }).collect()
}

fn stack(gauge: &mut AnyGauge, alpha: u8) {
    let parts = [(0.3, RED), (0.0, BLUE), (0.25, GREEN), (0.2, BLUE)];
    gauge
        .set_stack(&parts.map(|(share, color)| StackPart { share, color: Color { a: alpha, ..color } }), 0.0);
}

fn jump(gauge: &mut AnyGauge, progress: f64) {
    gauge.set_progress(progress, 0.0);
    gauge.settle();
}

type Setup<Subject> = (&'static str, fn(&mut Subject));

/// Each of these is tried on every shape. The gauge starts at 62%.
const OPTIONS: &[Setup<AnyGauge>] = &[
    ("plain", |_| {}),
    ("empty", |gauge| jump(gauge, 0.0)),
    ("nearly empty", |gauge| jump(gauge, 0.004)),
    ("half", |gauge| jump(gauge, 0.5)),
    ("full", |gauge| jump(gauge, 1.0)),
    ("missing", |gauge| {
        gauge.style.dial.indicator.needle = true;
        jump(gauge, f64::NAN);
    }),
    ("past the end", |gauge| jump(gauge, 1.4)),
    ("moving", |gauge| {
        (gauge.style.dial.indicator.needle, gauge.style.easing) =
            (true, Easing::cubic_bezier(0.4, 0.0, 0.6, 1.4));
        gauge.set_progress(0.2, 0.0);
    }),
    ("origin", |gauge| gauge.style.origin = 0.8),
    ("sliver", |gauge| {
        gauge.style.sliver = true;
        jump(gauge, 0.0);
    }),
    ("translucent", |gauge| (gauge.style.color, gauge.style.track_color) = (Color { a: 90, ..RED }, GREEN)),
    ("outline", |gauge| gauge.style.outline_width = Length::pixels(2.0)),
    ("segments", |gauge| (gauge.style.segments, gauge.style.segment_gap) = (7, 4.0)),
    ("outlined segments", |gauge| {
        (gauge.style.segments, gauge.style.outline_width) = (5, Length::pixels(2.0))
    }),
    ("thresholds", |gauge| gauge.style.thresholds = stops(&[(0.9, RED), (0.62, GREEN), (0.2, RED)])),
    ("base threshold", |gauge| gauge.style.thresholds = stops(&[(f64::NEG_INFINITY, GREEN), (0.9, RED)])),
    ("gradient", |gauge| gauge.style.gradient = stops(&[(0.1, GREEN), (0.4, RED), (0.4, BLUE), (0.9, RED)])),
    ("fading gradient", |gauge| gauge.style.gradient = stops(&[(0.0, Color::TRANSPARENT), (0.7, RED)])),
    ("stack", |gauge| stack(gauge, 255)),
    ("translucent stack", |gauge| stack(gauge, 120)),
    ("spinner", |gauge| gauge.style.indeterminate = true),
    ("spinning gradient", |gauge| {
        (gauge.style.indeterminate, gauge.style.gradient) = (true, stops(&[(0.0, GREEN), (1.0, RED)]));
    }),
    ("stale", |gauge| gauge.style.stale = true),
    ("ticks", |gauge| (gauge.style.dial.ticks, gauge.style.dial.minor_ticks) = (Ticks::Step(0.25), 3)),
    ("outside, logarithmic", |gauge| {
        (gauge.style.scale, gauge.style.dial.ticks) = (Scale::new(1.0, 1000.0), Ticks::Auto);
        (gauge.style.scale.logarithmic, gauge.style.dial.scale_position) = (true, ScalePosition::Outside);
    }),
    ("zones", |gauge| gauge.style.dial.zones = stops(&[(0.2, GREEN), (0.6, BLUE), (0.85, RED)])),
    ("target and hold", |gauge| {
        (gauge.style.dial.target, gauge.style.dial.hold) = (Some(0.4), Hold::Both);
        [0.1, 0.9, 0.5].into_iter().for_each(|progress| jump(gauge, progress));
    }),
    ("pointers", |gauge| {
        let indicator = &mut gauge.style.dial.indicator;
        (indicator.needle, indicator.arrow, indicator.dot) = (true, true, true);
    }),
    ("needle alone", |gauge| {
        let dial = &mut gauge.style.dial;
        (dial.indicator.fill, dial.indicator.needle, dial.ticks, dial.target) =
            (false, true, Ticks::Auto, Some(0.3));
    }),
    ("marks", |gauge| {
        let mark = |value, indicator| {
            let mut mark = DialMark::new(value, RED);
            mark.indicator = indicator;
            mark
        };
        let shapes = [(0.1, MarkIndicator::Line), (0.3, MarkIndicator::Needle), (0.5, MarkIndicator::Arrow)];
        gauge.set_marks(&shapes.map(|(value, indicator)| mark(value, indicator)), 0.0);
        gauge.set_marks(&shapes.map(|(value, indicator)| mark(value + 0.3, indicator)), 0.0);
    }),
    ("knob", |gauge| (gauge.style.dial.target, gauge.style.dial.adjustable) = (Some(0.4), true)),
    ("alarm", |gauge| {
        let style = &mut gauge.style;
        (style.dial.indicator.fill, style.dial.indicator.needle) = (false, true);
        (style.thresholds, style.severities) = (stops(&[(0.5, RED)]), vec![Severity::Warning]);
    }),
    ("glow", |gauge| gauge.style.glow = Length::pixels(8.0)),
    ("glowing needle", |gauge| {
        let style = &mut gauge.style;
        (style.dial.indicator.fill, style.dial.indicator.needle) = (false, true);
        style.glow = Length::pixels(8.0);
    }),
];

const RINGS: &[Setup<RingStyle>] = &[
    ("ring", |_| {}),
    ("round ring with laps", |ring| (ring.cap, ring.laps) = (Cap::Round, true)),
    ("round arc", |ring| (ring.cap, ring.start_angle, ring.sweep) = (Cap::Round, 225.0, 270.0)),
    ("backward arc with laps", |ring| {
        (ring.counterclockwise, ring.start_angle, ring.sweep, ring.fit) = (true, 100.0, 200.0, Fit::Arc);
        ring.laps = true;
    }),
    ("compass pie", |ring| (ring.thickness, ring.shortest_turn) = (Length::percent(100.0), true)),
];

const BARS: &[Setup<BarStyle>] = &[
    ("bar with lag", |bar| bar.lag = true),
    ("round bar from the right", |bar| (bar.cap, bar.right_to_left) = (Cap::Round, true)),
    ("upright bar", |bar| bar.vertical = true),
    ("upright tape", |bar| (bar.tape, bar.vertical, bar.dial.minor_ticks) = (true, true, 4)),
    ("compass tape", |bar| (bar.tape, bar.shortest_turn, bar.span) = (true, true, Some(0.8))),
];

fn prepare(gauge: &mut AnyGauge, option: fn(&mut AnyGauge)) {
    (gauge.style.color, gauge.style.track_color) = (BLUE, Color::rgba(0xffff_ff40));
    gauge.set_progress(0.62, 0.0);
    option(gauge);
}

/// The widget as a page shows it at `now`: the markup is built from the first patch, as the script builds its elements.
fn live_markup(widget: &Widget, rect: Rect, now: f64) -> String {
    let (paint, mut patch) = (bindings::as_paint(widget).unwrap(), String::new());
    let mut picture = Picture::new(paint, rect, 1.0);
    picture.update(paint, now);
    picture.patch(&mut Vec::new(), &mut patch);
    let (mut markup, mut tags) =
        (format!("<svg xmlns='http://www.w3.org/2000/svg' width='{SIDE}' height='{SIDE}'>"), vec![]);
    for token in patch.lines().skip(2).chain(["!"]) {
        match token.split_at(1) {
            ("<", tag) => {
                markup += &format!("<{tag}>");
                tags.push(tag);
            }
            (">" | "!", _) => markup.extend(tags.pop().map(|tag| format!("</{tag}>"))),
            _ => markup.insert_str(markup.len() - 1, &format!(" {}'", token.replacen('=', "='", 1))),
        }
    }
    markup + "</svg>"
}

fn rasterise(markup: &str) -> Pixels {
    let tree = usvg::Tree::from_str(markup, &Default::default()).unwrap();
    let mut pixmap = tiny_skia::Pixmap::new(SIDE, SIDE).unwrap();
    resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
    Pixels { width: SIDE, height: SIDE, bytes: pixmap.take() }
}

/// Counts the pixels whose colour antialiasing doesn't explain: it is outside the range of their neighbours in the other picture.
fn stray_pixels(one: &Pixels, other: &Pixels, tolerance: u8) -> usize {
    let is_stray = |&(x, y, pixel): &(u32, u32, [u8; 4])| {
        let near = |at: u32| at.saturating_sub(1)..(at + 2).min(SIDE);
        pixel != other.at(x, y)
            && (0..4).any(|channel| {
                let values = near(x).flat_map(|x| near(y).map(move |y| other.at(x, y)[channel]));
                let (low, high) =
                    values.fold((255, 0), |(low, high), value| (value.min(low), value.max(high)));
                // A thin line is brighter where it falls on one pixel than where it is shared by two.
                let slack = tolerance.saturating_add((high - low) / 2);
                pixel[channel] < low.saturating_sub(slack) || pixel[channel] > high.saturating_add(slack)
            })
    };
    one.all().filter(is_stray).count()
}

#[test]
fn both_painters_agree_on_every_option_and_shape() {
    const NOW: f64 = 150.0;
    let (mut renderer, mut faults) = (renderer(), Vec::new());
    for &(option_name, option) in OPTIONS {
        let rings = RINGS.iter().map(|&(name, shape)| {
            let mut ring = Ring::default();
            shape(&mut ring.style);
            prepare(&mut ring, option);
            (name, Widget::from(ring), Placement::new(0.0, 0.0, 160.0, 160.0))
        });
        let bars = BARS.iter().map(|&(name, shape)| {
            let mut bar = Bar::default();
            shape(&mut bar.style);
            prepare(&mut bar, option);
            let [width, height] = if bar.style.vertical { [36.0, 150.0] } else { [150.0, 36.0] };
            (name, Widget::from(bar), Placement::new(4.0, 6.0, width, height))
        });
        for (name, mut widget, placement) in rings.chain(bars) {
            let gpu = render(&mut renderer, &target(SIDE, SIDE), NOW, |frame| {
                frame.widget(&mut widget, &placement)
            });
            let svg = rasterise(&live_markup(&widget, placement.rect, NOW));
            // A halo is a blur in SVG, which fades a little differently.
            let tolerance = if option_name.contains("glow") { 48 } else { 16 };
            let strays = stray_pixels(&gpu, &svg, tolerance) + stray_pixels(&svg, &gpu, tolerance);
            let error: u32 = gpu.bytes.iter().zip(&svg.bytes).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
            let mean = f64::from(error) / gpu.bytes.len() as f64;
            // A few pixels differ at the edges where three colours meet.
            if strays > 20 || mean > 1.5 {
                faults
                    .push(format!("{name}, {option_name}: {strays} stray pixels, a mean error of {mean:.2}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_document_shows_the_gauge_at_rest() {
    let mut ring = Ring::default();
    (ring.style.segments, ring.style.dial.indicator.needle) = (6, true);
    ring.set_progress(0.1, 0.0);
    ring.set_progress(0.8, 0.0);
    let whole = Placement::new(0.0, 0.0, 160.0, 160.0);
    let gpu = render(&mut renderer(), &target(SIDE, SIDE), 1e6, |frame| frame.ring(&ring, &whole));
    assert_eq!(stray_pixels(&gpu, &rasterise(&ring.to_svg(160.0, 160.0)), 16), 0);
}
