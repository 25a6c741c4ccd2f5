use super::*;

fn near(found: [f64; 2], wanted: [f64; 2], tolerance: f64) -> bool {
    geometry::length([found[0] - wanted[0], found[1] - wanted[1]]) <= tolerance
}

fn globe(bounds: Option<Bounds>) -> Minimap {
    styled(|style| (style.geo, style.bounds) = (true, bounds))
}

fn fit(map: &mut Minimap, ids: Option<&[u64]>, padding: Option<[f64; 4]>) -> bool {
    map.fit_with(&FitOptions { ids, padding, ..FitOptions::default() }, 0.0)
}

proptest! {
    #![proptest_config(crate::model::seeded(128))]

    #[test]
    fn a_flight_is_continuous_and_lands_exactly(mut map in any_map(), x in -60.0..60.0, y in -60.0..60.0, zoom in -2.0..12_f64) {
        let goal = View { x, y, zoom: zoom.exp2(), rotation: 30.0, pitch: 0.0 };
        let mut before = map.view();
        map.fly_to(goal, 1000.0, 0.0);
        for time in 0..=1000 {
            prop_assert_eq!(map.is_moving(time.into()), time < 1000);
            map.update(time.into());
            let [centre, last] = [map.view(), before].map(|view| map.project(view.x, view.y));
            prop_assert!(near(centre, last, 25.0) && (map.view().zoom / before.zoom).ln().abs() < 0.05, "at {}", time);
            before = map.view();
        }
        prop_assert_eq!(map.view(), goal);
    }

    #[test]
    fn a_confined_map_shows_nothing_outside_its_bounds(
        mut map in any_map(),
        steps in prop::collection::vec((0..4, -300.0..300_f64, -300.0..300_f64, 0.1..5_f64), 1..8),
    ) {
        (map.style.confine, map.style.shape) = (true, MinimapShape::Rect);
        for (kind, x, y, factor) in steps {
            match kind {
                0 => map.apply_gesture([0.0; 2], [x, y], factor, x),
                1 => map.resize(x.abs() as f32 + 20.0, y.abs() as f32 + 20.0),
                2 => map.fly_to(View { x, y, zoom: factor, rotation: y, pitch: 0.0 }, 100.0, map.navigator.now),
                _ => map.fling(x, y, map.navigator.now),
            }
            map.update(map.navigator.now + 40.0);
            let [width, height] = map.navigator.size;
            for [left, top] in [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]] {
                let place = map.unproject(left, top);
                prop_assert!(Bounds::new(-80.001, -70.001, 80.001, 80.001).contains(place), "{:?}", place);
            }
        }
    }

    #[test]
    fn a_fit_leaves_just_its_padding_round_whole_dots(
        mut map in any_map(),
        dots in prop::collection::vec((-60.0..60.0, -60.0..60.0, 1.0..30_f32), 3..12),
        padding in prop::array::uniform4(0.0..40_f64),
    ) {
        map.style.shape = MinimapShape::Rect;
        map.resize(300.0, 200.0);
        let markers: Vec<_> = (0..).zip(&dots).map(|(id, &(x, y, size))| Marker { size: Some(size), ..named(id, x, y) }).collect();
        map.set_markers(&markers, 0.0).unwrap();
        let ids: Vec<u64> = (1..dots.len() as u64).collect();
        prop_assert!(fit(&mut map, Some(&ids), Some(padding)));
        let spare = dots[1..].iter().flat_map(|&(x, y, size)| {
            let ([x, y], radius) = (map.project(x, y), f64::from(size) / 2.0);
            [x, y, 300.0 - x, 200.0 - y].into_iter().zip(padding).map(move |(room, padding)| room - radius - padding)
        });
        prop_assert!(spare.fold(f64::MAX, f64::min).abs() < 0.01);
    }
}

#[test]
fn a_long_flight_rises_and_gives_way_to_a_gesture() {
    let mut map = styled(|_| {});
    map.set_view(View::new(0.0, 0.0, 50.0));
    map.fly_to(View::new(250.0, 0.0, 50.0), 1000.0, 0.0);
    map.update(500.0);
    assert!(map.view().zoom < 2.0 && (map.view().x - 125.0).abs() < 1e-6);
    map.pan(0.0, 1.0);
    let held = map.view();
    map.update(2000.0);
    assert_eq!(map.view(), held);

    map.style.reduced_motion = true;
    map.fly_to(View::new(1.0, 2.0, 3.0), 1000.0, 2000.0);
    map.fling(1.0, 0.0, 2000.0);
    assert!(map.view() == View::new(1.0, 2.0, 3.0) && !map.is_moving(2000.0));
}

#[test]
fn a_fling_starts_at_the_speed_of_the_drag_and_stops() {
    let mut map = styled(|_| {});
    map.fling(1.0, 0.0, 0.0);
    let mut x_at = |time| {
        map.update(time);
        map.project(0.0, 0.0)[0]
    };
    assert!((x_at(1.0) - 1.0).abs() < 0.01);
    assert!((x_at(690.0) - x_at(700.0)).abs() < 0.01 && x_at(5000.0) > 200.0);
}

#[test]
fn zoom_limits_hold_for_calls_and_gestures_without_shifting_the_map() {
    let mut map = styled(|style| (style.min_zoom, style.max_zoom) = (Some(0.25), Some(4.0)));
    map.set_view(View::new(10.0, 10.0, 9.0));
    map.zoom_at(0.0, 0.0, 2.0);
    assert_eq!(map.view(), View::new(10.0, 10.0, 4.0));
    map.zoom_at(128.0, 128.0, 1e-3);
    assert_eq!(map.view(), View::new(10.0, 10.0, 0.25));
}

#[test]
fn a_fit_of_nothing_or_with_no_room_changes_nothing() {
    let mut map = styled(|_| {});
    map.set_markers(&[named(1, 10.0, 10.0), Marker { layer: 1, ..named(2, 90.0, 90.0) }], 0.0).unwrap();
    map.set_layer_opacity(1, 0.0);
    let before = map.view();
    assert!(!fit(&mut map, Some(&[2, 3]), None) && !fit(&mut map, None, Some([128.0; 4])));
    assert_eq!(map.view(), before);
    assert!(fit(&mut map, None, None) && near(map.project(10.0, 10.0), [128.0; 2], 1e-6));
}

#[test]
fn a_fleet_round_the_180th_meridian_is_one_group() {
    let fleet = [named(1, 178.0, -17.0), named(2, -179.0, -17.0)];
    let world = Some(Bounds::new(-180.0, -85.0, 180.0, 85.0));
    for (bounds, fits) in
        [(None, false), (None, true), (world, true), (Some(Bounds::new(177.8, -18.0, -178.8, -16.0)), false)]
    {
        let mut map = globe(bounds);
        map.set_markers(&fleet, 0.0).unwrap();
        assert!(!fits || fit(&mut map, None, Some([10.0; 4])));
        let [west, east] = fleet.map(|ship| map.project(ship.x, ship.y));
        assert!(
            (4.0..20.0).contains(&west[0]) && (236.0..252.0).contains(&east[0]),
            "{bounds:?}: {west:?} {east:?}"
        );
        assert!(
            (map.view().x - 179.5).abs() < 1e-6
                && near(map.unproject(east[0], east[1]), [-179.0, -17.0], 1e-6)
        );
        assert_eq!(map.pick(east[0], east[1]).map(|found| found.index), Some(1));
        map.set_view(map.view());
        assert!(near(map.project(-179.0, -17.0), east, 1e-6));
    }
}

#[test]
fn longitudes_past_180_stay_where_they_are_given() {
    let mut map = globe(None);
    map.set_markers(&[named(1, -170.0, 0.0), named(2, 190.0, 0.0)], 0.0).unwrap();
    assert!(map.project(190.0, 0.0)[0] - map.project(-170.0, 0.0)[0] > 230.0);
}

#[test]
fn a_ship_and_a_flight_cross_the_meridian_the_short_way() {
    let mut map = globe(Some(Bounds::new(-180.0, -85.0, 180.0, 85.0)));
    map.style.glide = 100.0;
    map.set_view(View::new(179.0, 0.0, 36.0));
    map.set_markers(&[named(1, 179.0, 0.0)], 0.0).unwrap();
    map.set_markers(&[named(1, -179.0, 0.0)], 0.0).unwrap();
    map.update(75.0);
    assert!(map.pick(128.0 + 1.5 * 25.6, 128.0).is_some());

    map.fly_to(View::new(-179.0, 0.0, 36.0), 100.0, 100.0);
    map.update(150.0);
    assert!((map.view().x.abs() - 180.0).abs() < 1e-6 && map.view().zoom > 30.0);
}

#[test]
fn a_base_view_overrules_the_limits_even_past_the_pole() {
    let mut map = globe(Some(Bounds::new(0.0, 0.0, 1.0, 1.0)));
    map.style.confine = true;
    map.set_base_view(Some(BaseView::new([0.0; 2], [-700.0, 600.0], 2.0)));
    assert!(near(map.project(10.0, 0.0), [40.0, 600.0], 1e-9));
}
