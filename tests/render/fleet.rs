//! Filtering by opacity, colours by value, and jumps.

use crate::layers::restyle;
use crate::minimap::{draw, map, marker};
use crate::support::renderer;
use hudlet::{Color, ColorStop, Marker, MarkerColumn, MarkerColumns, Minimap};

fn van(x: f64, change: impl FnOnce(&mut Marker)) -> Marker {
    let mut van = marker(x, 64.5, change);
    van.id = Some(1);
    van
}

fn trailing(glide: f64) -> Minimap {
    let mut map = map(|style| style.glide = glide);
    restyle(&mut map, 0, |style| style.trail = 1e7);
    // A marker's first move without a glide is drawn as an old one, so the tests don't look at it.
    map.set_markers(&[van(9.0, |_| {})], 0.0).unwrap();
    map
}

#[test]
fn opacity_fades_a_marker_and_its_trail_and_keeps_the_history() {
    let (mut renderer, mut map) = (renderer(), trailing(0.0));
    for (step, (x, opacity, expected)) in (0..).zip([
        (10.0, 1.0, [255, 0]),
        (50.0, 0.5, [128, 102]),
        (90.0, 0.0, [0, 0]),
        (120.0, 1.0, [255, 204]),
    ]) {
        let now = f64::from(step) * 100.0;
        map.push_markers(&[van(x, |van| van.opacity = Some(opacity))], now).unwrap();
        let pixels = draw(&mut renderer, &mut map, now);
        assert_eq!([x as u32 + 2, 30].map(|x| pixels.at(x, 64)[3]), expected);
    }
    assert_eq!(draw(&mut renderer, &mut map, 300.0).at(70, 64)[3], 204);
}

#[test]
fn filtering_a_hundred_thousand_markers_with_trails_uploads_one_column() {
    let (mut renderer, mut map, count) = (renderer(), trailing(Minimap::AUTO_GLIDE), 100_000);
    map.clear_markers();
    let ids: Vec<u64> = (0..count as u64).collect();
    for (shift, now) in [(0.0, 0.0), (0.01, 1000.0)] {
        let xs: Vec<f32> = (0..count).map(|row| (row % 128) as f32 + shift).collect();
        let mut all = MarkerColumns::new(count);
        (all.id, all.x, all.y, all.size) =
            (ids[..].into(), xs[..].into(), xs[..].into(), MarkerColumn::One(1.0));
        map.set_columns(&all, now).unwrap();
    }
    draw(&mut renderer, &mut map, 1500.0);
    let before = renderer.uploaded_bytes();
    let opacities: Vec<f32> = (0..count).map(|row| f32::from(row % 128 < 64)).collect();
    let mut filter = MarkerColumns::new(count);
    (filter.id, filter.opacity) = (ids[..].into(), opacities[..].into());
    map.push_columns(&filter, 1500.0).unwrap();
    let pixels = draw(&mut renderer, &mut map, 1500.0);
    assert!((400_000..404_000).contains(&(renderer.uploaded_bytes() - before)));
    assert_eq!([30, 100].map(|along| pixels.at(along, along)[3] > 0), [true, false]);
}

#[test]
fn each_stretch_of_a_trail_keeps_the_colour_of_its_value() {
    let (mut renderer, mut map) = (renderer(), trailing(100.0));
    let stops = |high| {
        vec![
            ColorStop { at: 0.1, color: Color::rgb(0x00_ff00) },
            ColorStop { at: 0.7, color: Color::rgb(high) },
        ]
    };
    restyle(&mut map, 0, |style| style.colors = stops(0xff_0000));
    for (step, value) in (0..).zip([None, Some(0.0), Some(0.7), Some(0.69)]) {
        let moved = van(10.0 + 30.0 * f64::from(step), |van| {
            (van.value, van.color) = (value, Some(Color::rgb(0xff)))
        });
        map.push_markers(&[moved], f64::from(step) * 100.0).unwrap();
    }
    let mut colors = |map: &mut Minimap| {
        let pixels = draw(&mut renderer, map, 400.0);
        [25, 55, 85, 102].map(|x| pixels.at(x, 64))
    };
    assert_eq!(colors(&mut map), [[0, 0, 204, 204], [204, 0, 0, 204], [0, 204, 0, 204], [0, 255, 0, 255]]);
    restyle(&mut map, 0, |style| style.colors = stops(0xff_ffff));
    assert_eq!(colors(&mut map)[1], [204; 4]);
    restyle(&mut map, 0, |style| style.colors.clear());
    assert_eq!(colors(&mut map)[2..], [[0, 0, 204, 204], [0, 0, 255, 255]]);
}

#[test]
fn a_jump_leaves_a_gap_in_the_trail() {
    for glide in [0.0, 100.0] {
        let mut map = trailing(glide);
        for (x, now) in [(10.0, 0.0), (50.0, 100.0), (80.0, 150.0), (110.0, 200.0)] {
            let moved = [van(x, |_| {})];
            let mut columns = MarkerColumns::of(&moved);
            columns.jump = x == 80.0;
            map.push_columns(&columns, now).unwrap();
        }
        let pixels = draw(&mut renderer(), &mut map, 300.0);
        let halfway = if glide > 0.0 { 0 } else { 204 };
        assert_eq!([20, 40, 65, 95].map(|x| pixels.at(x, 64)[3]), [204, halfway, 0, 204]);
    }
}
