//! This device can't blend 32-bit floats, so these tests take the harder path, with sums of 16 bits.

use crate::layers::restyle;
use crate::minimap::{draw, map, marker};
use crate::support::{Pixels, renderer};
use hudlet::{Color, ColorStop, Marker, Minimap};

const RADIUS: f64 = 24.0;

/// Red tells a pixel's share of the greatest density.
fn heat_map() -> Minimap {
    let mut map = map(|style| style.glide = 100.0);
    restyle(&mut map, 0, |style| {
        style.heat = RADIUS as f32;
        style.colors = [(0.0, 0x00_0000), (1.0, 0xff_0000)]
            .map(|(at, hex)| ColorStop { at, color: Color::rgb(hex) })
            .into();
    });
    map
}

fn share(pixels: &Pixels, x: u32, y: u32) -> f64 {
    let [red, .., alpha] = pixels.at(x, y);
    f64::from(red) / f64::from(alpha.max(1))
}

#[test]
fn heat_is_the_weighted_sum_of_smooth_bumps() {
    let spots = [(40.3, 50.8, 3.0), (58.1, 60.0, 2.0), (95.0, 97.7, 1.0), (-6.0, 110.0, 2.0)];
    let mut map = heat_map();
    map.set_markers(&spots.map(|(x, y, weight)| marker(x, y, |spot| spot.value = Some(weight * 1e9))), 0.0)
        .unwrap();
    let pixels = draw(&mut renderer(), &mut map, 0.0);
    // Each bump falls smoothly from its weight to nothing at the radius.
    let density = |x: u32, y: u32| -> f64 {
        let bump = |&(across, down, weight): &(f64, f64, f32)| {
            let distance = (f64::from(x) + 0.5 - across).hypot(f64::from(y) + 0.5 - down) / RADIUS;
            f64::from(weight) * (1.0 - distance * distance).max(0.0).powi(3)
        };
        spots.iter().map(bump).sum()
    };
    let densest = pixels.all().map(|(x, y, _)| density(x, y)).fold(0.0, f64::max);
    for (x, y, [.., alpha]) in pixels.all() {
        let exact = density(x, y) / densest;
        assert!(
            (share(&pixels, x, y) - exact).abs() < 0.03,
            "{} for {exact} at {x}, {y}",
            share(&pixels, x, y)
        );
        assert!(exact > 0.0 || alpha < 12, "{alpha} beyond the radius, at {x}, {y}");
    }
}

#[test]
fn it_neither_clips_nor_bands_where_a_hundred_thousand_overlap() {
    let mut map = heat_map();
    let piles = [(32.5, 32.5, 100_000), (96.5, 32.5, 50_000), (32.5, 96.5, 25_000)];
    let markers: Vec<_> = piles.iter().flat_map(|&(x, y, count)| vec![Marker::new(x, y); count]).collect();
    map.set_markers(&markers, 0.0).unwrap();
    let pixels = draw(&mut renderer(), &mut map, 0.0);
    for (x, y, count) in piles {
        let found = share(&pixels, x as u32, y as u32);
        assert!((found - count as f64 / 1e5).abs() < 0.02, "{found} for {count}");
    }
    let slope: Vec<_> = (33..52).map(|x| pixels.at(x, 32)[0]).collect();
    assert!(slope.is_sorted_by(|higher, lower| higher > lower), "{slope:?}");
}

#[test]
fn it_follows_gliding_markers_and_leaves_out_filtered_ones() {
    let (mut renderer, mut map) = (renderer(), heat_map());
    let markers = |x| {
        let filtered = marker(30.5, 100.5, |spot| (spot.opacity, spot.value) = (Some(0.0), Some(50.0)));
        [Marker::new(x, 30.5), filtered, marker(100.5, 100.5, |dot| dot.layer = 1)]
    };
    map.set_markers(&markers(20.5), 0.0).unwrap();
    map.set_markers(&markers(100.5), 0.0).unwrap();
    let pixels = draw(&mut renderer, &mut map, 50.0);
    assert!(share(&pixels, 60, 30) > 0.99);
    assert_eq!(
        [(20, 30), (100, 30), (30, 100), (100, 100)].map(|(x, y)| pixels.at(x, y)),
        [[0; 4], [0; 4], [0; 4], [255; 4]]
    );
    assert_eq!(map.pick(60.5, 30.5), None);

    let with_heat = renderer.gpu_bytes();
    restyle(&mut map, 0, |style| (style.heat, style.colors) = (0.0, Vec::new()));
    assert_eq!(draw(&mut renderer, &mut map, 50.0).at(60, 30), [255; 4]);
    assert!(renderer.gpu_bytes() < with_heat);
}

#[test]
fn under_a_tilt_it_lies_on_the_ground() {
    let mut map = heat_map();
    map.resize(128.0, 128.0);
    let mut view = map.view();
    (view.rotation, view.pitch) = (30.0, 60.0);
    map.set_view(view);
    let spots = [[40.5, 24.5], [80.5, 100.5]].map(|[x, y]| map.unproject(x, y));
    map.set_markers(&spots.map(|[x, y]| Marker::new(x, y)), 0.0).unwrap();
    let pixels = draw(&mut renderer(), &mut map, 0.0);
    for (x, y, _) in pixels.all() {
        let [across, down] = map.unproject(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let bump =
            |[x, y]: [f64; 2]| (1.0 - ((x - across).hypot(y - down) / RADIUS).powi(2)).max(0.0).powi(3);
        assert!((share(&pixels, x, y) - bump(spots[0]) - bump(spots[1])).abs() < 0.04, "at {x}, {y}");
    }
}
