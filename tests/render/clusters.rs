use crate::layers::restyle;
use crate::minimap::{draw, ink, map, marker};
use crate::support::renderer;
use hudlet::{Bounds, Color, Marker};
use std::f64::consts::PI;

#[test]
fn a_selected_marker_has_a_ring_that_glides_with_it() {
    let (mut renderer, mut map) =
        (renderer(), map(|style| (style.glide, style.selection_color) = (100.0, Color::rgb(0xff0000))));
    let dots = |x| {
        [(7, x), (8, 110.0)].map(|(id, x)| marker(x, 64.0, |dot| (dot.id, dot.size) = (Some(id), Some(20.0))))
    };
    map.set_markers(&dots(20.0), 0.0).unwrap();
    map.set_selection(vec![7]);
    map.set_markers(&dots(60.0), 0.0).unwrap();
    for (x, y, [red, green, ..]) in draw(&mut renderer, &mut map, 50.0).all() {
        let beyond = (f64::from(x) + 0.5 - 40.0).hypot(f64::from(y) + 0.5 - 64.0) - 10.0;
        let expected = (1.5 - (beyond - 2.0).abs()).clamp(0.0, 1.0) * 255.0;
        assert!((f64::from(red - green) - expected).abs() < 12.0, "at {x}, {y}");
    }
    map.set_selection(Vec::new());
    assert!(draw(&mut renderer, &mut map, 50.0).all().all(|(.., [red, green, ..])| red == green));
}

#[test]
fn a_badge_stands_for_its_markers_shows_their_count_and_fans_out() {
    let (mut renderer, mut map) = (renderer(), map(|_| {}));
    restyle(&mut map, 0, |style| style.cluster = 40.0);
    // The length of each count's strokes, in pixels. They are 1.5 wide.
    for (count, radius, strokes) in [(11, 13.0, 23.0), (88, 13.0, 56.0), (7, 11.0, 13.5)] {
        map.set_markers(&vec![Marker::new(60.0, 70.0); count], 0.0).unwrap();
        let pixels = draw(&mut renderer, &mut map, 0.0);
        let (area, [x, y]) = ink(&pixels);
        let expected = PI * (0.75 * radius * radius + 0.25 * (radius + 3.0_f64).powi(2));
        assert!(
            (area / expected - 1.0).abs() < 0.01 && (x - 60.0).hypot(y - 70.0) < 0.05,
            "{area} at {x}, {y}"
        );
        let dark: f64 = pixels.all().map(|(.., [red, .., alpha])| f64::from(alpha - red) / 255.0).sum();
        assert!((dark / (1.5 * strokes) - 1.0).abs() < 0.15, "{count} has {dark} of ink");
    }
    let closed = ink(&draw(&mut renderer, &mut map, 0.0)).0;
    map.fan_out_cluster(60.0, 70.0, 0.0);
    let (area, [x, y]) = ink(&draw(&mut renderer, &mut map, 0.0));
    assert!(((area - closed) / (7.0 * 16.0 * PI) - 1.0).abs() < 0.02 && (x - 60.0).hypot(y - 70.0) < 0.1);
}

#[test]
fn a_higher_layer_lies_over_a_badge() {
    let mut map = map(|_| {});
    restyle(&mut map, 0, |style| style.cluster = 40.0);
    let top = marker(64.0, 64.0, |dot| (dot.layer, dot.color) = (1, Some(Color::rgb(0x00ff00))));
    map.set_markers(&[top, Marker::new(63.0, 64.0), Marker::new(65.0, 64.0)], 0.0).unwrap();
    assert!(draw(&mut renderer(), &mut map, 0.0).all().any(|pixel| pixel == (64, 64, [0, 255, 0, 255])));
    assert_eq!(map.pick(64.0, 64.0).unwrap().index, 0);
}

#[test]
fn markers_are_drawn_across_the_180th_meridian() {
    let mut map =
        map(|style| (style.geo, style.bounds) = (true, Some(Bounds::new(176.0, -1.0, -176.0, 1.0))));
    map.set_markers(&[Marker::new(179.0, 0.0), Marker::new(-177.0, 0.0)], 0.0).unwrap();
    let (area, [x, _]) = ink(&draw(&mut renderer(), &mut map, 0.0));
    assert!((area - 32.0 * PI).abs() < 2.0 && (x - 80.0).abs() < 0.05, "{area} at {x}");
}
