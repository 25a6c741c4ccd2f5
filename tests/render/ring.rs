use crate::support::{Pixels, render, renderer, target};
use hudlet::{Cap, Color, ColorStop, Length, Placement, Rect, Ring, RingStyle, Scale, Target};
use std::f64::consts::{PI, TAU};

const SIDE: u32 = 200;
const WHOLE: Placement = Placement::new(0.0, 0.0, SIDE as f32, SIDE as f32);

/// A red fill on a blue track, 20 pixels thick.
fn ring(progress: f64) -> Ring {
    let mut ring = Ring::default();
    ring.style.color = Color::rgb(0xff0000);
    ring.style.track_color = Color::rgb(0x0000ff);
    ring.style.thickness = Length::pixels(20.0);
    ring.set_progress(progress, 0.0);
    ring
}

fn draw(target: &Target, ring: &Ring, placement: &Placement, now: f64) -> Pixels {
    render(&mut renderer(), target, now, |frame| frame.ring(ring, placement))
}

fn filled_share(pixels: &Pixels) -> f64 {
    let red: f64 = pixels.all().map(|(.., [red, ..])| f64::from(red) / 255.0).sum();
    red / (PI * (100.0 * 100.0 - 80.0 * 80.0))
}

#[test]
fn fill_and_track_match_exact_coverage_at_every_value_and_start_angle() {
    let mut renderer = renderer();
    for start in [0.0, 37.3, 45.0, -100.6] {
        for progress in [0.0, 0.002, 0.2, 0.5, 0.77, 0.998, 1.0] {
            let mut ring = ring(progress);
            ring.style.start_angle = start;
            let pixels = render(&mut renderer, &target(SIDE, SIDE), 0.0, |frame| frame.ring(&ring, &WHOLE));
            for (x, y, [red, _, blue, _]) in pixels.all() {
                let exact = exact_coverage([x, y].map(|along| f64::from(along) - 100.0), progress, start);
                for (drawn, exact) in [red, blue].into_iter().zip(exact) {
                    let error = (f64::from(drawn) / 255.0 - exact).abs();
                    assert!(error < 0.04, "{progress} from {start}° at {x}, {y}: {drawn} for {exact}");
                }
            }
        }
    }
}

/// The shares of a pixel that the fill and the rest of the track cover. The pixel's corner is given from the centre.
fn exact_coverage([left, top]: [f64; 2], progress: f64, start: f64) -> [f64; 2] {
    let mut coverage = [0.0; 2];
    if (79.0..101.0).contains(&(left + 0.5).hypot(top + 0.5)) {
        for sample in 0..256 {
            let x = left + (f64::from(sample % 16) + 0.5) / 16.0;
            let y = top + (f64::from(sample / 16) + 0.5) / 16.0;
            if (6400.0..10_000.0).contains(&(x * x + y * y)) {
                let share = (x.atan2(-y) / TAU - start / 360.0).rem_euclid(1.0);
                coverage[usize::from(share >= progress)] += 1.0 / 256.0;
            }
        }
    }
    coverage
}

#[test]
fn the_sliver_is_one_pixel_wide_with_nothing_opposite() {
    for (start_angle, cap) in [(33.0, Cap::Butt), (0.0, Cap::Round)] {
        let mut ring = ring(0.0);
        (ring.style.sliver, ring.style.start_angle, ring.style.cap) = (true, start_angle, cap);
        let pixels = draw(&target(SIDE, SIDE), &ring, &WHOLE, 0.0);
        let area: f64 = pixels.all().map(|(.., [red, ..])| f64::from(red) / 255.0).sum();
        assert!((area / 20.0 - 1.0).abs() < 0.05, "{area}");
        assert!(pixels.all().all(|(_, y, [red, ..])| y <= 50 || red == 0));
    }
}

#[test]
fn time_is_an_argument() {
    let mut ring = ring(0.0);
    ring.set_progress(1.0, 1000.0);
    let shares =
        [1000.0, 1100.0, 1400.0].map(|now| filled_share(&draw(&target(SIDE, SIDE), &ring, &WHOLE, now)));
    assert!(
        shares[0] == 0.0 && (0.2..0.6).contains(&shares[1]) && (shares[2] - 1.0).abs() < 0.002,
        "{shares:?}"
    );
}

#[test]
fn scale_and_clip_are_in_logical_pixels() {
    let mut doubled = target(SIDE, SIDE);
    doubled.scale = 2.0;
    let mut thin = ring(1.0);
    thin.style.thickness = Length::pixels(10.0);
    let mut placement = Placement::new(0.0, 0.0, 100.0, 100.0);
    placement.clip = Some(Rect::new(50.0, 0.0, 50.0, 50.0));
    let pixels = draw(&doubled, &thin, &placement, 0.0);
    assert!((filled_share(&pixels) - 0.25).abs() < 0.002);
    assert_eq!([pixels.at(100, 10), pixels.at(99, 10)], [[255, 0, 0, 255], [0; 4]]);
}

#[test]
fn draws_in_a_multisampled_srgb_pass_behind_its_depth() {
    let mut ring = ring(1.0);
    ring.style.color = Color::rgb(0x3380cc);
    let mut world = Target::new(wgpu::TextureFormat::Rgba8UnormSrgb, SIDE, SIDE);
    world.sample_count = 4;
    world.depth = Some((wgpu::TextureFormat::Depth32Float, wgpu::CompareFunction::Less));
    // It leans back from depth 0 on the left to 1 on the right, through the wall at 0.5.
    world.view_projection =
        Some([0.01, 0.0, 0.005, 0.0, 0.0, -0.01, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -1.0, 1.0, 0.0, 1.0]);
    let pixels = draw(&world, &ring, &WHOLE, 0.0);
    for (drawn, given) in pixels.at(10, 100).into_iter().zip([0x33, 0x80, 0xcc, 0xff]) {
        assert!(drawn.abs_diff(given) <= 1, "{:?}", pixels.at(10, 100));
    }
    assert_eq!(pixels.at(190, 100), [0; 4]);
}

#[test]
fn a_thousand_rings_take_one_call_and_give_their_memory_back() {
    let mut renderer = renderer();
    let idle = renderer.gpu_bytes();
    let mut ring = ring(0.5);
    ring.style.thickness = Length::percent(100.0);
    let corner = |index: u32| (index % 40 * 5, index / 40 * 5);
    let pixels = render(&mut renderer, &target(SIDE, SIDE), 0.0, |frame| {
        for (x, y) in (0..1000).map(corner) {
            frame.ring(&ring, &Placement::new(x as f32, y as f32, 5.0, 5.0));
        }
    });
    assert_eq!(renderer.draw_calls(), 1);
    assert!(
        (0..1000)
            .map(corner)
            .all(|(x, y)| pixels.at(x + 3, y + 2)[0] == 255 && pixels.at(x + 1, y + 2)[2] == 255)
    );
    render(&mut renderer, &target(1, 1), 0.0, |_| ());
    assert_eq!(renderer.gpu_bytes(), idle);
}

/// The colour of the track's middle line at each hundredth of a turn.
fn around(pixels: &Pixels) -> Vec<[u8; 4]> {
    let at = |step: u32| {
        let (sine, cosine) = ((f64::from(step) + 0.5) / 100.0 * TAU).sin_cos();
        pixels.at((100.0 + 90.0 * sine) as u32, (100.0 - 90.0 * cosine) as u32)
    };
    (0..100).map(at).collect()
}

/// The hundredths of a turn that are red.
fn filled(pixels: &Pixels) -> std::ops::Range<usize> {
    let is_red: Vec<bool> = around(pixels).iter().map(|pixel| pixel[0] > 128).collect();
    let (first, count) =
        (is_red.iter().position(|&red| red).unwrap_or(0), is_red.iter().filter(|&&red| red).count());
    assert!(is_red[first..first + count].iter().all(|&red| red), "the fill is in pieces");
    first..first + count
}

fn at_rest(value: f64, change: impl FnOnce(&mut RingStyle)) -> Pixels {
    let mut ring = ring(f64::NAN);
    change(&mut ring.style);
    ring.set_value(value, 0.0);
    assert!(!ring.is_moving(0.0), "the first value doesn't animate");
    draw(&target(SIDE, SIDE), &ring, &WHOLE, 0.0)
}

#[test]
fn fills_either_way_from_the_origin() {
    let spans = [0.2, 0.9, 7.0, -7.0].map(|value| filled(&at_rest(value, |style| style.origin = 0.5)));
    assert_eq!(spans, [20..50, 50..90, 50..100, 0..50]);
}

#[test]
fn a_value_is_placed_by_the_range() {
    let span = |min, max| filled(&at_rest(10.0, |style| style.scale = Scale::new(min, max)));
    assert_eq!([span(-20.0, 100.0), span(50.0, 0.0), span(10.0, 10.0)], [0..25, 0..80, 0..0]);
}

#[test]
fn takes_the_highest_threshold_reached_in_any_order() {
    let stops = [(0.9, 0x00ff00), (0.1 * 7.0, 0xff8800)]
        .map(|(at, color)| ColorStop { at, color: Color::rgb(color) });
    let color = |value| around(&at_rest(value, |style| style.thresholds = stops.to_vec()))[10];
    assert_eq!([0.69, 0.7, 0.95].map(color), [[255, 0, 0, 255], [255, 136, 0, 255], [0, 255, 0, 255]]);
}

#[test]
fn a_lap_ends_at_the_end_of_the_track() {
    // The tip casts a shadow on the lap below, just ahead of it.
    let tip =
        |value| around(&at_rest(value, |style| style.laps = true)).iter().position(|pixel| pixel[0] < 250);
    assert_eq!([1.0, 1.25, 2.0, 2.5, 1e6 + 0.75].map(tip), [None, Some(25), Some(0), Some(50), Some(75)]);
}

#[test]
fn under_any_feed_it_stays_between_the_values_given_and_rests_on_the_last() {
    let (mut renderer, mut ring, mut now) = (renderer(), ring(0.5), 1e9);
    for step in 1..=40 {
        let share = |stride: f64| (f64::from(step) * stride).fract();
        ring.set_progress(0.2 + 0.6 * share(0.618_034), now);
        now += 300.0 * share(0.754_878).powi(3);
        let span =
            filled(&render(&mut renderer, &target(SIDE, SIDE), now, |frame| frame.ring(&ring, &WHOLE)));
        assert!(span.start == 0 && (20..=80).contains(&span.end), "{span:?}");
    }
    ring.set_progress(0.37, now);
    assert!(draw(&target(SIDE, SIDE), &ring, &WHOLE, now + 400.0) == at_rest(0.37, |_| ()));
}
