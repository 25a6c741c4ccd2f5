use crate::layers::restyle;
use crate::minimap::{draw, ink, map, marker};
use crate::support::renderer;
use hudlet::{Bounds, Color, Minimap, View};

#[test]
fn a_trail_fades_evenly_and_ends_at_the_gliding_marker_at_any_depth() {
    for (origin, unit) in [(0.0, 1.0), (1e6, 1e-6)] {
        let (mut renderer, mut map) = (renderer(), map(|style| style.glide = 1000.0));
        let world = |pixels: f64| origin + pixels * unit;
        map.style.bounds = Some(Bounds::new(origin, origin, world(128.0), world(128.0)));
        restyle(&mut map, 0, |style| style.trail = 4000.0);
        for step in 0..7 {
            let moved = marker(world(f64::from(step) * 20.0), world(64.5), |dot| dot.size = Some(9.0));
            map.set_markers(&[moved], f64::from(step) * 1000.0).unwrap();
        }
        let pixels = draw(&mut renderer, &mut map, 6500.0);
        for x in (0..105).chain(116..128) {
            let life = if x > 110 { 0.0 } else { (1.0 - (109.5 - f64::from(x)) / 80.0).max(0.0) };
            let alpha = f64::from(pixels.at(x, 64)[3]);
            assert!((alpha - 0.8 * 255.0 * life).abs() < 2.0, "{alpha} at {x}");
            assert_eq!(pixels.at(x, 67)[3], 0);
        }
        assert!(pixels == draw(&mut crate::support::renderer(), &mut map, 6500.0));
        assert!(ink(&draw(&mut renderer, &mut map, 11_000.0)).0 < 65.0 && !map.is_moving(11_000.0));
    }
}

#[test]
fn a_corner_is_no_darker_and_a_trail_lies_between_the_layers() {
    let (mut renderer, mut map) = (renderer(), map(|style| style.color = Color::rgb(0xff_0000)));
    restyle(&mut map, 1, |style| style.trail = 1e6);
    let on_layer = |x, y, layer, id, color| {
        marker(x, y, |dot| (dot.id, dot.layer, dot.size, dot.color) = (Some(id), layer, Some(12.0), color))
    };
    for (step, [x, y]) in
        [[10.0, 10.0], [60.0, 10.0], [60.0, 60.0], [20.0, 70.0], [20.0, 120.0]].into_iter().enumerate()
    {
        map.push_markers(&[on_layer(x, y, 1, 1, None)], step as f64 * 100.0).unwrap();
    }
    let pixels = draw(&mut renderer, &mut map, 400.0);
    assert_eq!(pixels.all().filter(|pixel| pixel.1 < 110).map(|pixel| pixel.2[3]).max(), Some(204));
    assert_eq!([pixels.at(61, 8)[3], pixels.at(59, 10)[3]], [204; 2]);

    let green = Some(Color::rgb(0x00_ff00));
    map.push_markers(&[on_layer(60.0, 25.0, 0, 2, green), on_layer(60.0, 45.0, 1, 3, green)], 400.0).unwrap();
    let pixels = draw(&mut renderer, &mut map, 400.0);
    assert_eq!([pixels.at(60, 25), pixels.at(60, 45)], [[204, 51, 0, 255], [0, 255, 0, 255]]);
    map.remove_markers(&[1]);
    assert_eq!(draw(&mut renderer, &mut map, 400.0).at(30, 10), [0; 4]);
}

#[test]
fn a_trail_and_the_fog_run_on_across_the_180th_meridian() {
    for (west, east, centre, zoom) in [(172.0, -172.0, 180.0, 1.0), (-180.0, 180.0, -180.0, 22.5)] {
        let mut map =
            map(|style| (style.geo, style.bounds) = (true, Some(Bounds::new(west, -1.0, east, 1.0))));
        map.resize(128.0, 128.0);
        map.set_view(View::new(centre, 0.0, zoom));
        restyle(&mut map, 0, |style| style.trail = 1e6);
        for (step, x) in [175.0, 175.1, 178.0, -178.0, -175.0].into_iter().enumerate() {
            map.set_markers(&[marker(x, 0.0, |_| {})], step as f64 * 100.0).unwrap();
        }
        let alphas = |map: &mut Minimap| {
            let pixels = draw(&mut renderer(), map, 400.0);
            [20, 30, 54, 64, 74, 90, 115].map(|x| pixels.at(x, 64)[3])
        };
        assert_eq!(alphas(&mut map), [0, 204, 204, 204, 204, 204, 0]);
        (map.style.fog, map.style.fog_color) = (true, Color::rgba(0));
        map.reveal(180.0, 0.0, 250_000.0);
        assert_eq!(alphas(&mut map), [0, 0, 204, 204, 204, 0, 0]);
    }
}
