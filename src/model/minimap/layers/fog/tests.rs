use super::*;
use crate::model::image::Image;
use crate::model::minimap::{LayerStyle, Marker, Minimap};
use proptest::prelude::*;

fn fogged() -> Minimap {
    let mut map = Minimap::default();
    (map.style.fog, map.style.bounds) = (true, Some(Bounds::new(0.0, 0.0, 256.0, 128.0)));
    map
}

fn is_hidden(map: &mut Minimap, x: f64, y: f64) -> bool {
    map.update(map.navigator.now);
    let projection = map.viewport().projection;
    map.layers.fog.grid.hides(projection, projection.to_plane([x, y]))
}

fn scout(x: f64) -> [Marker; 1] {
    [Marker { id: Some(1), layer: 1, ..Marker::new(x, 64.0) }]
}

proptest! {
    #![proptest_config(crate::model::seeded(6))]

    #[test]
    fn what_is_within_a_radius_is_clear_and_stays_so_when_saved(
        circles in prop::collection::vec((-20.0..280.0, -20.0..150.0, 5.0..50.0), 0..5),
        points in prop::collection::vec((0.0..256.0_f64, 0.0..128.0_f64), 200),
        y_up in any::<bool>(),
    ) {
        let (mut map, mut loaded) = (fogged(), fogged());
        (map.style.y_up, loaded.style.y_up) = (y_up, y_up);
        circles.iter().for_each(|&(x, y, radius)| map.reveal(x, y, radius));
        loaded.load_fog(&map.save_fog());
        for (x, y) in points {
            let miss = circles.iter().map(|circle| (x - circle.0).hypot(y - circle.1) - circle.2).fold(f64::MAX, f64::min);
            prop_assert!(miss.abs() < 0.3 || is_hidden(&mut map, x, y) == (miss > 0.0));
        }
        prop_assert!(map.save_fog().premultiplied() == loaded.save_fog().premultiplied());
    }
}

#[test]
fn the_saved_image_has_the_bounds_shape_and_any_size_loads() {
    let mut map = fogged();
    let saved = map.save_fog();
    assert_eq!((saved.width(), saved.height()), (1024, 512));
    assert!(saved.premultiplied().chunks(4).all(|pixel| pixel == [0, 0, 0, 255]));
    map.load_fog(&Image::from_rgba(2, 1, vec![9, 9, 9, 0, 9, 9, 9, 255]).unwrap());
    assert!(!is_hidden(&mut map, 126.0, 5.0) && is_hidden(&mut map, 130.0, 5.0));
    map.reset_fog();
    assert!(is_hidden(&mut map, 126.0, 5.0));
}

#[test]
fn a_radius_is_metres_with_geo() {
    let mut map = fogged();
    (map.style.geo, map.style.bounds) = (true, Some(Bounds::new(9.0, 59.5, 11.0, 60.5)));
    // At 60° north that is half a degree of longitude, and a quarter of one of latitude.
    map.reveal(10.0, 60.0, 27_799.0);
    for (x, y, expected) in
        [(10.49, 60.0, false), (10.51, 60.0, true), (10.0, 60.245, false), (10.0, 60.255, true)]
    {
        assert_eq!(is_hidden(&mut map, x, y), expected, "at {x}, {y}");
    }
}

#[test]
fn a_gliding_marker_clears_its_path_and_one_that_jumps_only_its_ends() {
    for glide in [0.0, 1000.0] {
        let mut map = fogged();
        map.style.glide = glide;
        map.set_layer_style(1, LayerStyle { reveal: 10.0, ..LayerStyle::default() });
        map.set_markers(&scout(20.0), 0.0).unwrap();
        map.set_markers(&scout(220.0), 100.0).unwrap();
        map.update(600.0);
        assert_eq!(is_hidden(&mut map, 220.0, 64.0), glide > 0.0);
        map.update(5000.0);
        assert_eq!(
            [20.0, 70.0, 170.0, 229.0].map(|x| is_hidden(&mut map, x, 64.0)),
            [false, glide == 0.0, glide == 0.0, false]
        );
        assert!(is_hidden(&mut map, 70.0, 75.0) && is_hidden(&mut map, 231.0, 64.0));
        map.reset_fog();
        assert!(is_hidden(&mut map, 20.0, 64.0) && !is_hidden(&mut map, 220.0, 64.0));
    }
}

#[test]
fn a_reveal_waits_for_bounds_and_keeps_its_place_when_they_change() {
    let mut map = fogged();
    map.style.bounds = None;
    map.reveal(100.0, 50.0, 20.0);
    for bounds in [Bounds::new(0.0, 0.0, 256.0, 128.0), Bounds::new(-500.0, 0.0, 200.0, 400.0)] {
        map.style.bounds = Some(bounds);
        assert!(!is_hidden(&mut map, 118.0, 50.0) && is_hidden(&mut map, 122.0, 50.0));
    }
}

#[test]
fn a_reveal_outlasts_a_fit_elsewhere_and_a_flip() {
    let mut map = fogged();
    map.style.bounds = None;
    map.set_markers(&[Marker::new(0.0, 10.0), Marker::new(100.0, 100.0)], 0.0).unwrap();
    map.update(0.0);
    map.reveal(10.0, 20.0, 10.0);
    map.set_markers(&[Marker::new(50.0, 50.0), Marker::new(60.0, 60.0)], 0.0).unwrap();
    map.fit();
    let (saved, mut loaded) = (map.save_fog(), fogged());
    loaded.load_fog_over(&saved, map.fog_area());
    assert_eq!([20.0, 29.0, 31.0].map(|y| is_hidden(&mut loaded, 10.0, y)), [false, false, true]);
    for y_up in [false, true, false] {
        (map.style.bounds, map.style.y_up) = (Some(Bounds::new(0.0, 0.0, 100.0, 100.0)), y_up);
        assert_eq!(
            [20.0, 29.0, 31.0, 80.0].map(|y| is_hidden(&mut map, 10.0, y)),
            [false, false, true, true]
        );
    }
}

#[test]
fn only_pinned_markers_are_picked_in_it() {
    let mut map = fogged();
    map.set_markers(&[Marker::new(50.0, 64.0), Marker { pinned: true, ..Marker::new(150.0, 64.0) }], 0.0)
        .unwrap();
    assert!(map.pick(50.0, 128.0).is_none() && map.pick(150.0, 128.0).is_some());
    map.reveal(50.0, 64.0, 0.001);
    assert!(map.pick(50.0, 128.0).is_some());
}

#[test]
fn a_reveal_reaches_across_the_180th_meridian() {
    for (west, east) in [(170.0, -170.0), (-180.0, 180.0)] {
        let mut map = fogged();
        (map.style.geo, map.style.bounds) = (true, Some(Bounds::new(west, -10.0, east, 10.0)));
        map.set_view(crate::View::new(180.0, 0.0, 10.0));
        // That is three degrees.
        map.reveal(-179.0, 0.0, 333_585.0);
        assert_eq!(
            [177.5, 178.5, -176.5, -175.5].map(|x| is_hidden(&mut map, x, 0.0)),
            [true, false, false, true]
        );
    }
}

#[test]
fn with_no_bounds_the_fog_grows_to_hold_every_reveal() {
    for (geo, unit, radius) in [(false, 1.0, 0.5), (true, 0.001, 55.0)] {
        let mut map = fogged();
        (map.style.geo, map.style.bounds) = (geo, None);
        map.set_markers(&[Marker::new(0.0, 0.0), Marker::new(10.0 * unit, 10.0 * unit)], 0.0).unwrap();
        let places =
            [[5.0, 5.0], [-40.0, 5.0], [300.0, -200.0], [5.0, 3000.0]].map(|place| place.map(|at| at * unit));
        places.iter().for_each(|&[x, y]| map.reveal(x, y, radius));
        let [left, top, right, bottom] = map.fog_area().unwrap();
        let area = Bounds::holding(&[[left, top], [right, bottom]]);
        assert!(places.iter().all(|&[x, y]| area.contains([x, y]) && !is_hidden(&mut map, x, y)), "{geo}");
        assert!(is_hidden(&mut map, 100.0 * unit, 100.0 * unit));
    }
}

#[test]
fn with_no_bounds_the_fog_covers_the_street_that_is_shown() {
    let mut map = fogged();
    (map.style.geo, map.style.bounds) = (true, None);
    map.set_markers(&[Marker::new(10.0, 50.0), Marker::new(10.0, 50.00001)], 0.0).unwrap();
    let [x, y] = map.unproject(2.0, 2.0);
    assert!(is_hidden(&mut map, x, y));
}

/// A scout at 20, and a saved game in which only the place at 220 is clear.
fn before_loading(glide: f64) -> (Minimap, Image) {
    let mut saved = fogged();
    saved.reveal(220.0, 64.0, 15.0);
    let mut map = fogged();
    map.style.glide = glide;
    map.set_layer_style(1, LayerStyle { reveal: 10.0, ..LayerStyle::default() });
    map.set_markers(&scout(20.0), 0.0).unwrap();
    map.lay_out();
    (map, saved.save_fog())
}

#[test]
fn a_marker_that_goes_to_its_saved_place_leaves_no_hole_and_no_corridor() {
    let ways: [fn(&mut Minimap, &Image); 5] = [
        |map, saved| {
            map.load_fog(saved);
            map.push_markers(&scout(220.0), 10.0).unwrap();
        },
        |map, saved| {
            map.load_fog(saved);
            assert!(!is_hidden(map, 20.0, 64.0));
            map.lay_out();
            map.push_markers(&scout(220.0), 10.0).unwrap();
        },
        |map, saved| {
            map.push_markers(&scout(220.0), 10.0).unwrap();
            map.update(100.0);
            map.load_fog(saved);
        },
        |map, saved| {
            map.load_fog(saved);
            map.remove_markers(&[1]);
            map.push_markers(&scout(220.0), 10.0).unwrap();
        },
        |map, _| {
            map.reset_fog();
            map.set_markers(&scout(220.0), 10.0).unwrap();
        },
    ];
    for (way, glide) in (0..ways.len()).flat_map(|way| [(way, 0.0), (way, 1000.0)]) {
        let (mut map, saved) = before_loading(glide);
        ways[way](&mut map, &saved);
        map.update(2000.0);
        assert_eq!(
            [20.0, 120.0, 220.0].map(|x| is_hidden(&mut map, x, 64.0)),
            [true, true, false],
            "{way} {glide}"
        );
        // The next move is an ordinary one.
        map.lay_out();
        map.push_markers(&scout(100.0), 2000.0).unwrap();
        map.update(4000.0);
        let expected = [true, false, glide == 0.0, false];
        assert_eq!(
            [20.0, 100.0, 160.0, 220.0].map(|x| is_hidden(&mut map, x, 64.0)),
            expected,
            "{way} {glide}"
        );
    }
}

#[test]
fn a_marker_that_sets_out_into_a_loaded_fog_clears_its_way() {
    let (mut map, saved) = before_loading(1000.0);
    map.load_fog(&saved);
    map.update(0.0);
    map.lay_out();
    map.push_markers(&scout(120.0), 10.0).unwrap();
    map.update(2000.0);
    assert_eq!([20.0, 70.0, 120.0, 170.0].map(|x| is_hidden(&mut map, x, 64.0)), [false, false, false, true]);
}

#[test]
fn a_party_is_restored_one_by_one_and_a_tower_keeps_its_view() {
    let (mut map, saved) = before_loading(0.0);
    let member = |id, x| [Marker { id: Some(id), ..scout(x)[0] }];
    map.push_markers(&[member(2, 60.0), member(3, 100.0)].concat(), 0.0).unwrap();
    map.load_fog(&saved);
    map.push_markers(&member(1, 220.0), 1.0).unwrap();
    map.reveal(140.0, 64.0, 5.0);
    map.push_markers(&member(2, 180.0), 2.0).unwrap();
    map.lay_out();
    let hidden = [20.0, 60.0, 100.0, 140.0, 180.0].map(|x| is_hidden(&mut map, x, 64.0));
    assert_eq!(hidden, [true, true, false, false, false]);
}
