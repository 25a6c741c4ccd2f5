use crate::support::{Pixels, render, render_scene, renderer, target};
use hudlet::{Color, ColorMapping, ColorStop, Length, Placement, Scene, Sparkline, SparklineKind};
use resvg::{tiny_skia, usvg};

const BOX: Placement = Placement::new(0.0, 0.0, 120.0, 32.0);
const RED: Color = Color::rgb(0xff_0000);
const GAP: f64 = f64::NAN;

fn sparkline(kind: SparklineKind, values: &[f64]) -> Sparkline {
    let mut sparkline = Sparkline::default();
    (sparkline.style.kind, sparkline.style.line_width) = (kind, Length::pixels(2.0));
    sparkline.set_samples(values, None).unwrap();
    sparkline
}

fn picture(sparkline: &mut Sparkline, now: f64) -> Pixels {
    render(&mut renderer(), &target(120, 32), now, |frame| frame.sparkline(sparkline, &BOX))
}

fn ink(pixels: &Pixels, x: u32) -> f64 {
    (0..pixels.height).map(|y| f64::from(pixels.at(x, y)[3]) / 255.0).sum()
}

#[test]
fn a_line_covers_what_lies_within_half_its_width_and_paints_joins_once() {
    let values = [3.0, 9.0, 1.0, 1.0, 6.0];
    let mut line = sparkline(SparklineKind::Line, &values);
    line.style.color = Color::rgba(0xffff_ff80);
    let point = |index: usize| (1.0 + 29.5 * index as f64, 31.0 - 30.0 * (values[index] - 1.0) / 8.0);
    let is_inside = |x: f64, y: f64| {
        (0..4).any(|index| {
            let ((x0, y0), (x1, y1)) = (point(index), point(index + 1));
            let share = (((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / (x1 - x0).hypot(y1 - y0).powi(2))
                .clamp(0.0, 1.0);
            (x - x0 - share * (x1 - x0)).hypot(y - y0 - share * (y1 - y0)) < 1.0
        })
    };
    for (x, y, [.., alpha]) in picture(&mut line, 0.0).all() {
        let at = |whole: u32, part: u32| f64::from(whole) + (f64::from(part) + 0.5) / 8.0;
        let expected = 2 * (0..64).filter(|part| is_inside(at(x, part % 8), at(y, part / 8))).count();
        assert!(
            usize::from(alpha).abs_diff(expected) < 24 && alpha <= 128,
            "{x}, {y}: {alpha} for {expected}"
        );
    }
}

#[test]
fn each_kind_shows_its_values_and_its_gaps() {
    let draw = |kind| {
        let mut sparkline = sparkline(kind, &[4.0, 4.0, GAP, 1.0, 2.0, 2.0]);
        (sparkline.style.min, sparkline.style.max) = (Some(0.0), Some(4.0));
        sparkline.style.thresholds = vec![ColorStop { at: 4.0, color: RED }];
        sparkline.style.mappings = vec![ColorMapping { values: Some([1.0, 1.0]), color: Color::BLACK }];
        let pixels = picture(&mut sparkline, 0.0);
        assert_eq!(ink(&pixels, 50), 0.0, "{kind:?}");
        pixels
    };
    let (red, white) = ([255, 0, 0, 255], [255; 4]);
    let area = draw(SparklineKind::Area);
    assert_eq!([area.at(10, 0), area.at(110, 15), area.at(110, 10)], [red, white, [0; 4]]);
    assert!((15..90).contains(&area.at(110, 25)[3]));
    let step = draw(SparklineKind::Step);
    assert_eq!(
        [step.at(35, 1), step.at(70, 23), step.at(80, 20), step.at(119, 16)],
        [red, white, white, white]
    );
    assert_eq!(ink(&step, 85), 2.0);
    let bars = draw(SparklineKind::Bars);
    assert_eq!([10, 21, 70, 119].map(|x| ink(&bars, x)), [32.0, 0.0, 8.0, 16.0]);
    assert_eq!(bars.at(10, 30), red);
    let states = draw(SparklineKind::States);
    assert_eq!([39, 60, 79, 80].map(|x| states.at(x, 5)), [red, [0, 0, 0, 255], [0, 0, 0, 255], white]);
}

#[test]
fn a_line_changes_colour_where_it_crosses_a_threshold() {
    let mut line = sparkline(SparklineKind::Line, &[0.0, 100.0]);
    line.style.thresholds = vec![ColorStop { at: 75.0, color: RED }];
    for (x, _, [red, green, ..]) in picture(&mut line, 0.0).all().filter(|pixel| pixel.2[3] > 99) {
        assert!(if x < 88 { green == red } else { x < 91 || green == 0 }, "at {x}");
    }
}

#[test]
fn a_sample_out_of_range_keeps_the_colour_of_its_threshold() {
    let mut line = sparkline(SparklineKind::Line, &[10.0, 99.0, 99.0, 10.0]);
    (line.style.max, line.style.thresholds) = (Some(50.0), vec![ColorStop { at: 95.0, color: RED }]);
    assert_eq!(picture(&mut line, 0.0).at(60, 1), [255, 0, 0, 255]);
    assert!(line.to_svg(120.0, 32.0).contains(r##"stroke="#ff0000""##));
}

#[test]
fn rounding_noise_is_drawn_flat() {
    let noisy = [21.4, 21.399_999_999_999_995, 21.400_000_000_000_002];
    for kind in [SparklineKind::Line, SparklineKind::Bars] {
        let [noisy, flat] = [noisy, [21.4; 3]].map(|values| picture(&mut sparkline(kind, &values), 0.0));
        assert!(noisy.bytes.iter().zip(&flat.bytes).all(|(noisy, flat)| noisy.abs_diff(*flat) < 2));
    }
}

#[test]
fn none_one_and_a_flat_series_look_right() {
    assert!(picture(&mut sparkline(SparklineKind::Area, &[]), 0.0).bytes.iter().all(|&byte| byte == 0));
    let dot = picture(&mut sparkline(SparklineKind::Line, &[7.0]), 0.0);
    assert!(dot.at(118, 16)[3] == 255 && ink(&dot, 110) == 0.0);
    for value in [0.0, -3.0, 1e300] {
        let flat = picture(&mut sparkline(SparklineKind::Line, &[value; 9]), 0.0);
        assert!(flat.at(68, 15)[3] == 255 && ink(&flat, 68) == 2.0, "{value}");
    }
}

#[test]
fn large_values_and_a_late_clock_lose_nothing() {
    let draw = |base: f64, start: f64| {
        let mut line = sparkline(SparklineKind::Line, &[]);
        line.style.window = Some(1180.0);
        picture(&mut line, 0.0);
        for step in 0..12 {
            line.push(base + f64::from(step % 3 - 1), start + 100.0 * f64::from(step));
        }
        picture(&mut line, start + 1105.0)
    };
    assert!(ink(&draw(0.0, 0.0), 60) > 1.9);
    assert!(draw(0.0, 0.0) == draw(1e12, 1.8e12));
}

#[test]
fn a_spike_among_many_samples_scrolls_with_no_change_of_shape() {
    for kind in [SparklineKind::Line, SparklineKind::Step, SparklineKind::Bars, SparklineKind::States] {
        let mut values = vec![1.0; 10_000];
        values[9000] = 9.0;
        let mut line = sparkline(kind, &values);
        line.style.thresholds = vec![ColorStop { at: 5.0, color: RED }];
        let (mut renderer, mut shapes, mut places) = (renderer(), Vec::new(), Vec::new());
        for _ in 0..12 {
            (0..37).for_each(|_| line.push(1.0, 0.0));
            let pixels =
                render(&mut renderer, &target(120, 32), 0.0, |frame| frame.sparkline(&mut line, &BOX));
            let x =
                (0..120).find(|&x| matches!(pixels.at(x, 2), [200..=255, 0, ..])).expect("the spike shows");
            shapes.push(Vec::from_iter((x - 2..x + 3).map(|x| pixels.at(x, 8)[3])));
            places.push(x);
        }
        assert!(
            shapes.iter().all(|shape| shape.iter().zip(&shapes[0]).all(|(a, b)| a.abs_diff(*b) <= 1)),
            "{kind:?}"
        );
        assert!((4..=5).contains(&(places[0] - places[11])), "{kind:?}: {places:?}");
    }
}

#[test]
fn a_push_uploads_one_sample_and_all_share_a_draw_call() {
    let (mut renderer, mut scene, target) = (renderer(), Scene::default(), target(1200, 200));
    let place = |index: u32| Placement::new((index % 10 * 120) as f32, (index / 10 * 10) as f32, 120.0, 10.0);
    let wave = |step: u32| f64::from(step * 7 % 23);
    let first = sparkline(SparklineKind::Line, &Vec::from_iter((0..300).map(wave)));
    let ids = Vec::from_iter((0..200).map(|index| scene.add(first.clone(), place(index))));
    render_scene(&mut renderer, &mut scene, &target, 0.0);
    let held = renderer.gpu_bytes();
    for step in 300..310 {
        let before = renderer.uploaded_bytes();
        let fed = if step % 2 == 0 { &ids[..] } else { &ids[7..8] };
        fed.iter().for_each(|&id| scene.get_mut::<Sparkline>(id).unwrap().push(wave(step), 0.0));
        render_scene(&mut renderer, &mut scene, &target, 0.0);
        let uploaded = (renderer.uploaded_bytes() - before) as usize;
        assert!(uploaded <= 64 + 200 * fed.len(), "{uploaded} bytes for {} pushes", fed.len());
    }
    assert_eq!((renderer.draw_calls(), renderer.gpu_bytes()), (1, held));
    assert!(!scene.needs_frame());
}

#[test]
fn a_long_feed_leaves_the_picture_of_a_fresh_renderer() {
    let mut line = sparkline(SparklineKind::Area, &[]);
    line.style.points = Some(50);
    let mut renderer = renderer();
    for step in 0..9000 {
        // The values drift far from where they began, and some come late.
        line.push(f64::from(step * step + step % 7 * 9999), f64::from(step - step % 5 * 2));
        if step % 331 < 4 {
            let fed = render(&mut renderer, &target(120, 32), 0.0, |frame| frame.sparkline(&mut line, &BOX));
            if step % 331 == 3 && step % 4 == 0 {
                let fresh = picture(&mut line.clone(), 0.0);
                assert!(fed.bytes.iter().zip(&fresh.bytes).all(|(a, b)| a.abs_diff(*b) <= 1), "at {step}");
            }
        }
    }
}

#[test]
fn svg_shows_what_the_gpu_draws() {
    use SparklineKind::*;
    let dense = Vec::from_iter(
        (0..3000).map(|step| if step == 999 { 9.0 } else { 4.0 * (f64::from(step) / 300.0).sin() }),
    );
    let lists = [&[3.0, 8.0, -2.0, GAP, 4.0, GAP, 5.0, 5.0, 12.0][..], &dense];
    for kind in [Line, Area, Step, Bars, States] {
        for (values, is_timed) in lists.into_iter().flat_map(|values| [(values, false), (values, true)]) {
            let mut sparkline = sparkline(kind, &[]);
            let style = &mut sparkline.style;
            (style.max, style.target, style.window) = (Some(10.0), Some(2.0), is_timed.then_some(0.9));
            style.thresholds =
                vec![ColorStop { at: 5.0, color: RED }, ColorStop { at: 0.0, color: Color::BLACK }];
            let times = Vec::from_iter((0..values.len()).map(|step| step as f64 / values.len() as f64));
            sparkline.window_end = Some(1.0);
            sparkline.set_samples(values, Some(&times)).unwrap();

            let tree = usvg::Tree::from_str(&sparkline.to_svg(120.0, 32.0), &Default::default()).unwrap();
            let mut svg = tiny_skia::Pixmap::new(120, 32).unwrap();
            resvg::render(&tree, Default::default(), &mut svg.as_mut());
            let gpu = picture(&mut sparkline, 0.0).bytes;
            let error: u32 = gpu.iter().zip(svg.data()).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
            let share = f64::from(error) / gpu.iter().map(|&byte| f64::from(byte)).sum::<f64>();
            assert!(share < 0.1, "{kind:?} of {} samples, timed {is_timed}: {share}", values.len());
        }
    }
}
