//! A ring's scale and pointers. Ticks are green, pointers red and the target blue, so each has a channel.

use crate::support::{Pixels, render, render_scene, renderer, target};
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4Swizzles};
use hudlet::{
    Color, ColorStop, DialMark, Easing, Fit, Hold, Image, Length, MarkIndicator, Placement, Ring, Scale,
    ScalePosition, Scene, Severity, Strip, TickLabels, Ticks,
};

const SIDE: u32 = 200;
const WHOLE: Placement = Placement::new(0.0, 0.0, SIDE as f32, SIDE as f32);
const RED: usize = 0;
const GREEN: usize = 1;
const BLUE: usize = 2;

fn dial(min: f64, max: f64) -> Ring {
    let mut ring = Ring::default();
    let style = &mut ring.style;
    (style.scale, style.thickness, style.track_color) =
        (Scale::new(min, max), Length::pixels(12.0), Color::TRANSPARENT);
    [style.dial.needle_color, style.dial.tick_color, style.dial.target_color] =
        [0xff0000, 0x00ff00, 0x0000ff].map(Color::rgb);
    style.dial.indicator.fill = false;
    ring
}

fn draw(ring: &Ring, now: f64) -> Pixels {
    render(&mut renderer(), &target(SIDE, SIDE), now, |frame| frame.ring(ring, &WHOLE))
}

/// Each pixel of a channel, as its place on the ring's own plane and its strength.
fn ink(pixels: &Pixels, channel: usize, to_plane: Mat3) -> Vec<(Vec2, f64)> {
    let place = |x: u32, y: u32| {
        let point = to_plane * Vec3::new(x as f32 - 99.5, y as f32 - 99.5, 1.0);
        point.truncate() / point.z
    };
    let lit = pixels.all().filter(|pixel| pixel.2[channel] > 0);
    lit.map(|(x, y, pixel)| (place(x, y), f64::from(pixel[channel]) / 255.0)).collect()
}

/// From `degrees` to a point, the short way.
fn turn_from(degrees: f64, point: Vec2) -> f64 {
    (f64::from(point.x.atan2(-point.y)).to_degrees() - degrees + 180.0).rem_euclid(360.0) - 180.0
}

/// Asserts that the ink beyond the hub is in marks at these angles and nowhere else, and gives each mark's area.
fn marks(ink: &[(Vec2, f64)], angles: &[f64], tolerance: f64) -> Vec<f64> {
    let outer: Vec<_> = ink.iter().filter(|(point, _)| point.length() > 30.0).collect();
    let is_near = |point: Vec2, angle: f64| turn_from(angle, point).abs() < 10.0;
    assert!(outer.iter().all(|(point, _)| angles.iter().any(|&angle| is_near(*point, angle))), "{angles:?}");
    let area_at = |&angle: &f64| {
        let near = outer.iter().filter(|(point, _)| is_near(*point, angle));
        let area: f64 = near.clone().map(|pixel| pixel.1).sum();
        let error = near.map(|(point, weight)| turn_from(angle, *point) * weight).sum::<f64>() / area;
        assert!(area > 5.0 && error.abs() < tolerance, "the mark at {angle}° is {error}° off");
        area
    };
    angles.iter().map(area_at).collect()
}

fn flat_marks(pixels: &Pixels, channel: usize, angles: &[f64]) -> Vec<f64> {
    marks(&ink(pixels, channel, Mat3::IDENTITY), angles, 0.1)
}

#[test]
fn ticks_and_the_needle_are_at_their_angles_on_any_dial_flat_or_in_perspective() {
    // The range, the step, the value, and the shares at which the ticks and then the needle should be.
    let scales: [(_, _, _, &[f64], _); 4] = [
        ((0.0, 120.0), Ticks::Step(40.0), 96.0, &[0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0], 0.8),
        ((-45.0, 55.0), Ticks::Step(30.0), -32.5, &[0.15, 0.45, 0.75], 0.125),
        ((-10.0, -90.0), Ticks::Values(vec![-30.0, -80.0]), -90.0, &[0.25, 0.875], 1.0),
        ((0.1, 1000.0), Ticks::Auto, 10_f64.powf(1.4), &[0.0, 0.25, 0.5, 0.75, 1.0], 0.6),
    ];
    let mut lens = Mat4::IDENTITY;
    lens.z_axis.w = -1.0 / 400.0;
    let tilt =
        lens * Mat4::from_scale(Vec3::splat(0.9)) * Mat4::from_rotation_y(0.5) * Mat4::from_rotation_x(-0.3);
    let mut renderer = renderer();
    for ((min, max), ticks, value, shares, needle) in scales {
        for (start, sweep, counterclockwise) in
            [(240.0, 240.0, false), (-37.3, 101.7, true), (411.0, 333.0, true)]
        {
            let mut ring = dial(min, max);
            let style = &mut ring.style;
            (style.start_angle, style.sweep, style.counterclockwise) = (start, sweep, counterclockwise);
            (style.dial.ticks, style.dial.indicator.needle) = (ticks.clone(), true);
            style.scale.logarithmic = ticks == Ticks::Auto;
            style.dial.scale_position = ScalePosition::Outside;
            ring.set_value(value, 0.0);
            let angle = |share: &f64| start + share * if counterclockwise { -sweep } else { sweep };
            for (matrix, tolerance) in [(Mat4::IDENTITY, 0.1), (tilt, 0.15)] {
                let mut placement = WHOLE;
                placement.transform = (matrix != Mat4::IDENTITY).then(|| matrix.to_cols_array());
                let pixels =
                    render(&mut renderer, &target(SIDE, SIDE), 0.0, |frame| frame.ring(&ring, &placement));
                let to_plane =
                    Mat3::from_cols(matrix.x_axis.xyw(), matrix.y_axis.xyw(), matrix.w_axis.xyw()).inverse();
                marks(
                    &ink(&pixels, GREEN, to_plane),
                    &shares.iter().map(angle).collect::<Vec<_>>(),
                    tolerance,
                );
                marks(&ink(&pixels, RED, to_plane), &[angle(&needle)], tolerance);
            }
        }
    }
}

#[test]
fn ticks_weigh_the_same_at_every_angle() {
    let mut ring = dial(0.0, 16.0);
    ring.style.dial.ticks = Ticks::Step(1.0);
    let areas = [0.0, 7.0, 15.0].map(|start| {
        ring.style.start_angle = start;
        flat_marks(
            &draw(&ring, 0.0),
            GREEN,
            &(0..16).map(|step| start + 22.5 * f64::from(step)).collect::<Vec<_>>(),
        )
    });
    let (least, most) =
        areas.concat().iter().fold((f64::MAX, 0.0), |(low, high), area| (area.min(low), area.max(high)));
    assert!(most / least < 1.04, "{least} to {most}");
}

#[test]
fn an_arrow_a_dot_an_image_a_target_and_held_extremes_mark_their_values() {
    let mut column = vec![0; 40 * 40 * 4];
    (1..8).for_each(|row| column[(row * 40 + 19) * 4..][..8].copy_from_slice(&[255, 0, 0, 255].repeat(2)));
    let image = Image::from_rgba(40, 40, column).unwrap();
    for kind in 0..4 {
        let mut ring = dial(0.0, 360.0);
        let style = &mut ring.style;
        (style.dial.indicator.arrow, style.dial.indicator.dot) = (kind == 0, kind == 1);
        style.needle_image = (kind == 2).then(|| image.clone());
        (style.dial.hold, style.dial.target) = (if kind == 3 { Hold::Both } else { Hold::None }, Some(301.0));
        [200.0, 17.0, 254.0, 111.0].into_iter().for_each(|value| ring.set_value(value, 0.0));
        let pixels = draw(&ring, 1000.0);
        flat_marks(&pixels, RED, if kind == 3 { &[17.0, 254.0] } else { &[111.0] });
        flat_marks(&pixels, BLUE, &[301.0]);
        ring.set_value(f64::NAN, 1000.0);
        assert_eq!(ink(&draw(&ring, 2000.0), RED, Mat3::IDENTITY).is_empty(), kind != 3, "with missing data");
    }
}

#[test]
fn a_compass_turns_the_short_way_by_its_easing() {
    let mut ring = dial(0.0, 360.0);
    (ring.style.shortest_turn, ring.style.dial.indicator.needle) = (true, true);
    ring.style.easing = Easing::linear(&[[0.0, 0.0], [0.5, 1.5], [1.0, 1.0]]);
    ring.set_value(350.0, 0.0);
    ring.set_value(730.0, 5000.0);
    for (now, angle) in [(5000.0, 350.0), (5100.0, 5.0), (5200.0, 20.0), (5300.0, 15.0), (5400.0, 10.0)] {
        flat_marks(&draw(&ring, now), RED, &[angle]);
    }
}

#[test]
fn zones_show_whatever_the_value_and_dim_when_stale() {
    let mut ring = dial(0.0, 1.0);
    ring.style.zone_width = Length::pixels(6.0);
    ring.style.dial.zones = [(0.75, 0xff0000), (0.25, 0x0000ff)]
        .map(|(at, color)| ColorStop { at, color: Color::rgb(color) })
        .into();
    let colors = |ring: &Ring| {
        let pixels = draw(ring, 0.0);
        [1.0_f32, 88.0, 92.0, 268.0, 272.0, 359.0]
            .map(|degrees| degrees.to_radians().sin_cos())
            .map(|(sine, cosine)| pixels.at((100.0 + 97.0 * sine) as u32, (100.0 - 97.0 * cosine) as u32))
    };
    let (clear, blue, red) = ([0; 4], [0, 0, 255, 255], [255, 0, 0, 255]);
    assert_eq!(colors(&ring), [clear, clear, blue, blue, red, red]);
    ring.style.stale = true;
    assert!((60..130).contains(&colors(&ring)[2][3]));
}

#[test]
fn a_half_gauge_fills_its_box() {
    let mut ring = Ring::default();
    (ring.style.start_angle, ring.style.sweep, ring.style.fit) = (270.0, 180.0, Fit::Arc);
    ring.set_progress(1.0, 0.0);
    let pixels = render(&mut renderer(), &target(200, 100), 0.0, |frame| {
        frame.ring(&ring, &Placement::new(0.0, 0.0, 200.0, 100.0))
    });
    assert!([(0, 99), (199, 99), (100, 0)].iter().all(|&(x, y)| pixels.at(x, y)[3] > 240));
    assert!(Vec2::from(ring.layout(200.0, 100.0).centre).distance(Vec2::splat(100.0)) < 0.01);
}

#[test]
fn a_glow_reaches_as_far_as_it_is_told_and_only_beside_the_fill() {
    let mut ring = dial(0.0, 1.0);
    (ring.style.dial.indicator.fill, ring.style.glow) = (true, Length::pixels(12.0));
    ring.set_progress(0.5, 0.0);
    let pixels = draw(&ring, 0.0);
    let outward: Vec<u8> = (187..200).map(|x| pixels.at(x, 100)[3]).collect();
    assert!(
        outward[0] == 255 && outward[1] > 50 && outward[12] < 3 && outward.is_sorted_by(|a, b| a >= b),
        "{outward:?}"
    );
    assert!((0..30).all(|x| pixels.at(x, 100)[3] == 0));
}

/// Each digit is a block whose red is 20 times the digit, and 40.
fn strip() -> Strip {
    let pixels = (0..10).flat_map(|digit| [20 * digit + 40, 0, 0, 255].repeat(12 * 24)).collect();
    Strip::new(&Image::from_rgba(12, 240, pixels).unwrap(), "0123456789", "").unwrap()
}

/// The digits along a row of pixels. Equal neighbours count once.
fn read(pixels: &Pixels, across: std::ops::Range<u32>, y: u32) -> String {
    let row: Vec<_> = across.map(|x| pixels.at(x, y)).collect();
    let solid = row.windows(2).filter(|pair| pair[0] == pair[1] && pair[0][3] == 255 && pair[0][RED] >= 39);
    let mut digits: Vec<u8> = solid.map(|pair| b'0' + (pair[0][RED] - 30) / 20).collect();
    digits.dedup();
    String::from_utf8(digits).unwrap()
}

#[test]
fn a_strip_spells_the_labels_and_an_unclamped_readout() {
    let mut ring = dial(15.0, 195.0);
    let style = &mut ring.style;
    (style.start_angle, style.sweep, style.dial.readout) = (270.0, 180.0, true);
    (style.dial.ticks, style.dial.tick_labels) = (Ticks::Values(vec![15.0, 195.0]), TickLabels::Numbers);
    (style.dial.tick_color, style.dial.indicator.needle) = (Color::WHITE, true);
    ring.set_strip(&strip());
    ring.set_value(100.0, 0.0);
    ring.set_value(276.4, 0.0);
    ring.style.dial.needle_color = Color::TRANSPARENT;
    let (pixels, readout) = (draw(&ring, 1000.0), ring.layout(200.0, 200.0).readout);
    assert_eq!([14..60, 140..186].map(|across| read(&pixels, across, 97)), ["15", "195"]);
    assert_eq!(read(&pixels, 0..200, (readout.y + readout.height / 2.0) as u32), "276");
}

#[test]
fn a_readout_shows_each_value_at_once_unless_it_is_told_to_roll() {
    let shown = [false, true].map(|rolls| {
        let mut ring = dial(0.0, 999.0);
        (ring.style.dial.readout, ring.style.dial.readout_roll) = (true, rolls);
        ring.set_strip(&strip());
        ring.set_value(123.0, 0.0);
        ring.set_value(876.0, 1000.0);
        read(&draw(&ring, 1000.0), 0..200, 100)
    });
    assert_eq!(shown, ["876", "123"]);
}

#[test]
fn a_value_too_long_for_a_strip_is_an_error_until_the_next() {
    let mut ring = dial(0.0, 1.0);
    ring.style.dial.readout = true;
    ring.set_strip(&strip());
    let checks = [1e70, 1.0].map(|value| {
        ring.set_value(value, 0.0);
        ring.check()
    });
    assert_eq!(checks, [Err(hudlet::ScaleError::ValueTooLong), Ok(())]);
}

#[test]
fn a_wall_of_full_gauges_takes_a_few_calls_and_a_value_uploads_only_what_moves() {
    let (mut renderer, mut scene, strip, target) = (renderer(), Scene::default(), strip(), target(600, 600));
    let mut ring = dial(100.0, 220.0);
    let style = &mut ring.style;
    (style.start_angle, style.sweep, style.dial.minor_ticks, style.dial.tick_labels) =
        (240.0, 240.0, 3, TickLabels::Numbers);
    (style.dial.readout, style.dial.indicator.needle) = (true, true);
    style.dial.zones = vec![ColorStop { at: 0.8, color: Color::WHITE }];
    ring.set_strip(&strip);
    ring.set_value(150.0, 0.0);
    let add = |index: u16| {
        scene.add(
            ring.clone(),
            Placement::new(f32::from(index % 5 * 120), f32::from(index / 5 * 120), 120.0, 120.0),
        )
    };
    let ids: Vec<_> = (0..25).map(add).collect();
    let first = render_scene(&mut renderer, &mut scene, &target, 0.0);
    assert!(renderer.draw_calls() <= 4, "{}", renderer.draw_calls());

    let before = renderer.uploaded_bytes();
    scene.set_value(ids[7], 187.0, 100.0);
    render_scene(&mut renderer, &mut scene, &target, 100.0);
    let last = render_scene(&mut renderer, &mut scene, &target, 1000.0);
    assert!(renderer.uploaded_bytes() - before < 600, "{} of {before}", renderer.uploaded_bytes() - before);
    let changed: Vec<_> = first.all().filter(|&(x, y, pixel)| pixel != last.at(x, y)).collect();
    assert!(changed.len() > 100 && changed.iter().all(|(x, y, _)| x / 120 + y / 120 * 5 == 7));
}

#[test]
fn marks_stand_at_their_values() {
    let mut ring = dial(0.0, 360.0);
    let mut needle = DialMark::new(200.0, Color::rgb(0x00ff00));
    needle.indicator = MarkIndicator::Needle;
    ring.set_marks(&[DialMark::new(10.0, Color::rgb(0x0000ff)), needle.clone()], 0.0);
    ring.set_marks(&[DialMark::new(75.0, Color::rgb(0x0000ff)), needle], 1000.0);
    flat_marks(&draw(&ring, 1000.0), BLUE, &[10.0]);
    flat_marks(&draw(&ring, 2000.0), BLUE, &[75.0]);
    flat_marks(&draw(&ring, 2000.0), GREEN, &[200.0]);
}

#[test]
fn a_scene_shows_each_alarm_and_overflow_as_a_fresh_frame_does() {
    let mut ring = dial(0.0, 100.0);
    (ring.style.dial.indicator.needle, ring.style.duration, ring.style.deadband) = (true, 0.0, 5.0);
    ring.style.thresholds = [0.6, 0.8].map(|at| ColorStop { at, color: Color::rgb(0x0000ff) }).into();
    ring.style.severities = vec![Severity::Warning, Severity::Critical];
    let (mut renderer, mut scene) = (renderer(), Scene::default());
    let id = scene.add(ring.clone(), WHOLE);
    // The value, and then the angles at which the track is lit. Both levels have one colour, so only shapes tell them apart.
    let cases = [
        (50.0, 0.0..0.0),
        (70.0, 198.0..288.0),
        (90.0, 270.0..360.0),
        (77.0, 270.0..360.0),
        (-9.0, 0.0..0.0),
    ];
    for (value, lit) in cases {
        ring.set_value(value, 0.0);
        scene.set_value(id, value, 0.0);
        let pixels = render_scene(&mut renderer, &mut scene, &target(SIDE, SIDE), 0.0);
        assert!(pixels.bytes == draw(&ring, 0.0).bytes, "{value}");
        for degrees in [15.0_f32, 100.0, 190.0, 210.0, 262.0, 282.0, 300.0, 350.0] {
            let point = Vec2::from_angle(degrees.to_radians() - std::f32::consts::FRAC_PI_2) * 94.0 + 100.0;
            let is_lit = pixels.at(point.x as u32, point.y as u32)[BLUE] > 100;
            assert_eq!(is_lit, lit.contains(&degrees), "{value} at {degrees}°");
        }
    }
    // The needle stops at the end, and the arrowhead lies on the track just inside that end.
    let (arrow, needle): (Vec<_>, Vec<_>) =
        ink(&draw(&ring, 0.0), RED, Mat3::IDENTITY).into_iter().partition(|(point, _)| point.length() > 80.0);
    marks(&needle, &[0.0], 0.1);
    assert!(arrow.iter().filter(|(point, _)| (3.0..12.0).contains(&turn_from(0.0, *point))).count() > 30);
}
