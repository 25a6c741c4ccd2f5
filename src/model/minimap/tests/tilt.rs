//! A tilted map, by itself and over a base map.

use super::*;
use crate::model::constants::MAX_TILES_IN_VIEW;
use geometry::length;
use glam::{DMat4, DVec3};

fn apart(first: [f64; 2], second: [f64; 2]) -> f64 {
    length([first[0] - second[0], first[1] - second[1]])
}

fn own_tilt() -> impl Strategy<Value = Minimap> {
    (any_map(), prop_oneof![0.0..60.0, Just(60.0)]).prop_map(|(mut map, pitch)| {
        map.set_view(View { pitch, ..map.view() });
        map
    })
}

/// It tilts far enough to show the sky.
fn base_view(size: [f64; 2]) -> impl Strategy<Value = BaseView> {
    let angles = (-180.0..180.0, 0.1..88.0, -180.0..180.0, 100.0..1000.0);
    ([-60.0..60.0, -60.0..60.0], [0.0..size[0], 0.0..size[1]], 1.0..20.0, angles).prop_map(
        |(place, point, scale, (rotation, pitch, roll, distance))| BaseView {
            place,
            point,
            scale,
            rotation,
            pitch,
            roll,
            distance: Some(distance),
        },
    )
}

fn any_tilt() -> impl Strategy<Value = Minimap> {
    (own_tilt(), prop::option::of(base_view([300.0, 200.0]))).prop_map(|(mut map, base)| {
        if base.is_some() {
            map.resize(300.0, 200.0);
            map.set_base_view(base);
        }
        map
    })
}

/// Where a place is drawn, if it is neither behind the camera nor beyond the horizon.
fn seen_at(map: &Minimap, marker: &Marker) -> Option<[f64; 2]> {
    let viewport = map.viewport();
    let depth = viewport.camera.depth(viewport.projection.to_plane([marker.x, marker.y]));
    (depth > 0.0 && depth < 1.0 / 0.15).then(|| map.project(marker.x, marker.y))
}

proptest! {
    #![proptest_config(crate::model::seeded(192))]

    /// The camera is built in three dimensions, as MapLibre builds its own.
    #[test]
    fn a_base_view_projects_as_a_pinhole_camera_does(view in base_view([300.0, 200.0]), x in -99.0..99.0, y in -99.0..99.0) {
        let mut map = styled(|_| {});
        map.resize(300.0, 200.0);
        map.set_base_view(Some(view));
        let distance = view.distance.unwrap();
        let matrix = DMat4::from_translation(DVec3::NEG_Z * distance)
            * DMat4::from_rotation_z(-view.roll.to_radians())
            * DMat4::from_rotation_x(view.pitch.to_radians())
            * DMat4::from_rotation_z(view.rotation.to_radians());
        let eye = matrix.transform_point3(DVec3::new(x - view.place[0], y - view.place[1], 0.0) * view.scale);
        let expected = [view.point[0] - eye.x * distance / eye.z, view.point[1] - eye.y * distance / eye.z];
        let found = map.project(x, y);
        prop_assert_eq!(found[0].is_nan(), eye.z >= 0.0);
        prop_assert!(eye.z >= 0.0 || apart(found, expected) < 1e-6 * length(expected));
    }

    #[test]
    fn project_undoes_unproject(map in any_tilt(), across in 0.0..1.0, down in 0.0..1.0) {
        let point = [across * map.navigator.size[0], down * map.navigator.size[1]];
        let [x, y] = map.unproject(point[0], point[1]);
        if x.is_nan() {
            prop_assert!(map.viewport().camera.is_sky(map.navigator.centred(point)));
        } else if !map.style.geo || x.abs() < 90.0 && y.abs() < 85.0 {
            prop_assert!(apart(map.project(x, y), point) < 1e-6);
        }
    }

    #[test]
    fn a_drag_keeps_hold_of_the_ground(
        mut map in own_tilt(), shares in prop::array::uniform4(0.0..1.0), factor in 1.0..3.0, degrees in -90.0..90.0,
    ) {
        map.style.geo = false;
        let ([width, height], pitch) = (map.navigator.size, map.view().pitch);
        let [from, to] = [0, 2].map(|at| [shares[at] * width, shares[at + 1] * height]);
        let [x, y] = map.unproject(from[0], from[1]);
        map.apply_gesture(from, to, factor, degrees);
        prop_assert!(apart(map.project(x, y), to) < 1e-6 && map.view().pitch == pitch);
    }

    #[test]
    fn a_confined_map_shows_nothing_outside_its_bounds(mut map in own_tilt(), pan in [-900.0..900.0, -900.0..900.0]) {
        map.style.confine = true;
        map.pan(pan[0], pan[1]);
        let viewport = map.viewport();
        for degrees in 0..360 {
            let [x, y] = geometry::cos_sin(degrees.into()).map(|part| part * 1e4);
            let [across, down] = viewport.outline.half;
            let share = match map.style.shape {
                MinimapShape::Rect => (across / x.abs()).min(down / y.abs()),
                MinimapShape::Circle => across.min(down) / 1e4,
            };
            let place = map.unproject(across + x * share, down + y * share);
            prop_assert!(Bounds::new(-80.001, -70.001, 80.001, 80.001).contains(place), "{:?}", place);
        }
    }

    #[test]
    fn a_fit_keeps_the_pitch_and_leaves_just_its_padding(
        mut map in own_tilt(),
        dots in prop::collection::vec((-60.0..60.0, -60.0..60.0, 1.0..30_f32), 2..12),
        padding in prop::array::uniform4(0.0..40_f64),
    ) {
        map.resize(300.0, 200.0);
        let markers: Vec<_> = dots.iter().map(|&(x, y, size)| Marker { size: Some(size), ..Marker::new(x, y) }).collect();
        map.set_markers(&markers, 0.0).unwrap();
        let (pitch, options) = (map.view().pitch, FitOptions { padding: Some(padding), ..FitOptions::default() });
        prop_assert!(map.fit_with(&options, 0.0) && map.view().pitch == pitch);
        let spare = dots.iter().flat_map(|&(x, y, size)| {
            let point @ [x, y] = map.project(x, y);
            let rooms = match map.style.shape {
                MinimapShape::Rect => [x, y, 300.0 - x, 200.0 - y],
                MinimapShape::Circle => [100.0 - apart(point, [150.0, 100.0]); 4],
            };
            rooms.into_iter().zip(padding).map(move |(room, padding)| room - f64::from(size) / 2.0 - padding)
        });
        let spare: Vec<_> = spare.collect();
        prop_assert!(spare.iter().all(|&spare| spare > -0.01) && spare.iter().any(|&spare| spare < 0.01), "{:?}", spare);
    }

    #[test]
    fn a_base_map_fit_shows_everything(
        view in base_view([300.0, 200.0]), places in prop::collection::vec([-20.0..20.0, -20.0..20.0], 1..12),
    ) {
        let roll = if view.pitch < 30.0 { view.roll } else { 0.0 };
        let view = BaseView { point: [150.0, 100.0], roll, ..view };
        let mut map = styled(|style| (style.geo, style.bounds) = (true, None));
        map.resize(300.0, 200.0);
        map.set_base_view(Some(view));
        let markers: Vec<_> = places.iter().map(|&[x, y]| Marker::new(x, y)).collect();
        map.set_markers(&markers, 0.0).unwrap();
        let options = FitOptions { padding: Some([10.0; 4]), ..FitOptions::default() };
        let (place, level) = map.base_map_fit(&options, 0.0).unwrap();
        map.set_base_view(Some(BaseView { place, scale: level.exp2() * 256.0 / 360.0, ..view }));
        for marker in &markers {
            prop_assert!(seen_at(&map, marker).is_some_and(|point| Bounds::new(13.9, 13.9, 286.1, 186.1).contains(point)));
        }
    }

    #[test]
    fn tiles_cover_the_ground_once_and_grow_coarser_with_depth(
        mut map in any_tilt(), points in prop::collection::vec((0.0..1.0, 0.0..1.0), 30),
    ) {
        (map.style.tiled, map.style.geo, map.style.y_up, map.style.tile_size) = (true, false, false, 32.0);
        let (tiles, viewport) = (map.wanted_tiles(), map.viewport());
        prop_assert!(tiles.len() <= MAX_TILES_IN_VIEW);
        let mut levels = Vec::new();
        for (across, down) in points {
            let point = [across * map.navigator.size[0], down * map.navigator.size[1]];
            let place @ [x, y] = map.unproject(point[0], point[1]);
            // The pyramid is the square round the bounds.
            let shares = [(x + 80.0) / 160.0, (y + 75.0) / 160.0];
            if !viewport.camera.is_sky(map.navigator.centred(point)) && shares.iter().all(|share| (0.0..1.0).contains(share)) {
                let holds = |tile: &&Tile| shares.map(|share| (share * f64::from(1 << tile.z)) as u32) == [tile.x, tile.y];
                let found: Vec<_> = tiles.iter().filter(holds).collect();
                prop_assert_eq!(found.len(), 1);
                levels.push((viewport.camera.depth(place), found[0].z));
            }
        }
        for (&(near, fine), &(far, coarse)) in levels.iter().zip(levels.iter().rev()) {
            prop_assert!(near > far || coarse <= fine + 1);
        }
    }
}

proptest! {
    #![proptest_config(crate::model::seeded(48))]

    #[test]
    fn picks_agree_with_a_scan(
        mut map in any_tilt(),
        spread in prop_oneof![Just(20.0), Just(160.0)],
        corners in prop::collection::vec((-0.3..1.3, -0.6..1.3), 3..12),
    ) {
        map.style.geo = false;
        let markers = crowd(5000, spread);
        map.set_markers(&markers, 0.0).unwrap();
        let (drawn, [width, height]) = (drawn_slots(&mut map), map.navigator.size);
        let polygon: Vec<_> = corners.iter().map(|(across, down)| [across * width, down * height]).collect();
        let seen: Vec<_> = markers.iter().map(|marker| seen_at(&map, marker)).collect();
        for &point in &polygon {
            let is_on_map = map.viewport().outline.contains(map.navigator.centred(point));
            let top = seen.iter().rposition(|seen| is_on_map && seen.is_some_and(|seen| apart(seen, point) <= 4.0));
            prop_assert_eq!(map.pick(point[0], point[1]).map(|picked| picked.index), top);
        }
        let screen = Bounds::new(0.0, 0.0, width, height).grown(4.0);
        let mut enclosed = Vec::new();
        for (slot, point @ [x, y]) in seen.iter().enumerate().filter_map(|(slot, seen)| Some((slot, (*seen)?))) {
            prop_assert!(!screen.contains(point) || drawn.binary_search(&slot).is_ok());
            let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
            let crossed = edges.filter(|([x0, y0], [x1, y1])| (*y0 > y) != (*y1 > y) && x < x0 + (x1 - x0) * (y - y0) / (y1 - y0));
            enclosed.extend((crossed.count() % 2 == 1).then_some(slot as u32));
        }
        prop_assert_eq!(map.pick_polygon(&polygon).indices, enclosed);
    }

    #[test]
    fn every_marker_in_view_is_drawn_or_in_a_cluster_and_badges_keep_apart(mut map in any_tilt()) {
        map.style.geo = false;
        let markers = crowd(3000, 160.0);
        map.set_layer_style(0, LayerStyle { cluster: 48.0, ..LayerStyle::default() });
        map.set_markers(&markers, 0.0).unwrap();
        let (drawn, viewport, clusters) = (drawn_slots(&mut map), map.viewport(), &map.markers.clusters);
        for (slot, marker) in markers.iter().enumerate() {
            let is_in_view = seen_at(&map, marker).is_some_and(|point| viewport.screen().contains(map.navigator.centred(point)));
            prop_assert!(!is_in_view || drawn.contains(&slot) != clusters.owner(slot).is_some());
        }
        for (index, cluster) in clusters.list.iter().enumerate() {
            let members = (0..markers.len()).filter(|&slot| clusters.owner(slot) == Some(index));
            prop_assert_eq!(members.count(), cluster.count as usize);
        }
        let points = clusters.list.iter().map(|cluster| viewport.camera.project(cluster.place));
        let points: Vec<_> = points.filter(|&point| viewport.screen().contains(point)).collect();
        for (index, &point) in points.iter().enumerate() {
            prop_assert!(points[..index].iter().all(|&other| apart(point, other) > 16.0));
        }
    }
}

#[test]
fn gestures_tilt_as_far_as_max_pitch_and_keep_following() {
    let mut map = styled(|_| {});
    map.set_markers(&[named(1, 10.0, 20.0)], 0.0).unwrap();
    map.follow(Some(1), true);
    let mut pitch_after = |most, degrees| {
        map.style.max_pitch = most;
        map.tilt_by(degrees);
        map.view().pitch
    };
    let steps =
        [(0.0, 10.0), (45.0, 30.0), (45.0, 30.0), (20.0, -5.0), (0.0, -5.0), (90.0, 90.0), (45.0, -99.0)];
    assert_eq!(
        steps.map(|(most, degrees)| pitch_after(most, degrees)),
        [0.0, 30.0, 45.0, 40.0, 40.0, 60.0, 0.0]
    );
    assert_eq!(map.navigator.followed(), Some(1));
}

#[test]
fn a_flight_tilts_on_its_way_and_a_reset_goes_back_to_the_home_pitch() {
    let mut map = styled(|style| style.pitch = 20.0);
    map.fly_to(View { pitch: 60.0, ..map.view() }, 100.0, 0.0);
    let pitches = [0.0, 50.0, 100.0].map(|time| {
        map.update(time);
        map.view().pitch
    });
    map.reset_view();
    assert_eq!((pitches, map.view().pitch), ([20.0, 40.0, 60.0], 20.0));
}

#[test]
fn a_tilted_home_view_keeps_its_markers_in_sight() {
    for shape in [MinimapShape::Rect, MinimapShape::Circle] {
        let mut map = styled(|style| (style.bounds, style.pitch, style.shape) = (None, 60.0, shape));
        let mut places = Vec::new();
        for [x, y] in
            [[0.0, 0.0], [10.0, 10.0], [0.0, 10.0], [40.0, 900.0], [-2000.0, 900.0], [2000.0, -3000.0]]
        {
            map.push_markers(&[Marker::new(x, y)], 0.0).unwrap();
            places.push([x, y]);
            for &[x, y] in &places {
                assert!(
                    map.viewport().outline.contains(map.navigator.centred(map.project(x, y))),
                    "{x}, {y}"
                );
            }
        }
    }
}

#[test]
fn a_pinned_marker_behind_the_camera_waits_at_the_bottom() {
    let mut map = styled(|style| style.pitch = 60.0);
    let pinned = |y| Marker { pinned: true, ..Marker::new(128.0, y) };
    map.set_markers(&[pinned(1e5), pinned(-1e5)], 0.0).unwrap();
    assert_eq!([244.0, 12.0].map(|y| map.pick(128.0, y).map(|picked| picked.index)), [Some(0), Some(1)]);
}

#[test]
fn a_camera_that_is_level_or_looks_up_is_harmless() {
    let mut map = styled(|style| (style.tiled, style.geo, style.bounds) = (true, true, None));
    map.set_layer_style(0, LayerStyle { cluster: 48.0, ..LayerStyle::default() });
    map.set_markers(&crowd(5000, 10.0), 0.0).unwrap();
    for (pitch, top) in [(90.0, 128.0), (89.999, 256.0), (120.0, 128.0), (180.0, 0.0)] {
        map.set_base_view(Some(BaseView { pitch, ..BaseView::new([0.0; 2], [128.0, top], 100.0) }));
        map.lay_out();
        assert!(map.wanted_tiles().len() <= MAX_TILES_IN_VIEW);
        assert!(pitch > 90.0 || map.pick_rect([0.0; 2], [256.0, 100.0]).indices.is_empty());
    }
}
