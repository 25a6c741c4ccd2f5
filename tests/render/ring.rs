use crate::support::{Pixels, render, renderer, target};
use hudlet::{Color, Length, Placement, Rect, Ring, Target};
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
fn coverage_is_within_tolerance_of_exact() {
    let mut renderer = renderer();
    for (progress, start) in [(0.002, 0.0), (0.2, 37.3), (0.5, 45.0), (0.77, 200.1), (0.998, -91.0)] {
        let mut ring = ring(progress);
        ring.style.start_angle = start;
        let pixels = render(&mut renderer, &target(SIDE, SIDE), 0.0, |frame| frame.ring(&ring, &WHOLE));
        for (x, y, [red, ..]) in pixels.all() {
            let inside = |sample: &u32| {
                let across = f64::from(x) + (f64::from(sample % 16) + 0.5) / 16.0 - 100.0;
                let down = f64::from(y) + (f64::from(sample / 16) + 0.5) / 16.0 - 100.0;
                (6400.0..10_000.0).contains(&(across * across + down * down))
                    && (across.atan2(-down) / TAU - start / 360.0).rem_euclid(1.0) < progress
            };
            let exact = (0..256).filter(inside).count() as f64 / 256.0;
            assert!(
                (f64::from(red) / 255.0 - exact).abs() < 0.1,
                "{progress} at {x}, {y}: {red} for {exact}"
            );
        }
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
