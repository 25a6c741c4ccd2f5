//! Selection, clusters and the focus.

use super::*;

fn clustered(markers: &[Marker], distance: f32) -> Minimap {
    let mut map = styled(|_| {});
    map.set_layer_style(0, LayerStyle { cluster: distance, ..LayerStyle::default() });
    map.set_markers(markers, 0.0).unwrap();
    map.lay_out();
    map
}

/// The first slot and the count of each cluster within `reach` of a place.
fn clusters_near(map: &mut Minimap, [x, y]: [f64; 2], reach: f64) -> Vec<(u32, u32)> {
    map.update(map.navigator.now);
    map.lay_out();
    let list = map.markers.clusters.list.iter();
    let near = list.filter(|cluster| geometry::length([cluster.place[0] - x, cluster.place[1] - y]) < reach);
    let mut found: Vec<_> = near.map(|cluster| (cluster.first, cluster.count)).collect();
    found.sort_unstable();
    found
}

proptest! {
    #![proptest_config(crate::model::seeded(48))]

    #[test]
    fn a_polygon_picks_what_counting_crossings_does(
        mut map in any_map(),
        points in prop::collection::vec(prop::array::uniform2(-100.0..700_f64), 3..12),
        is_gliding: bool,
    ) {
        map.set_markers(&crowd(2000, 170.0), 0.0).unwrap();
        map.set_markers(&crowd(2000, 176.0), 0.0).unwrap();
        map.remove_markers(&[0, 7, 500]);
        map.update(if is_gliding { 50.0 } else { 100.0 });
        let (mut ids, mut indices, viewport) = (Vec::new(), Vec::new(), map.viewport());
        for id in (0..2000).filter(|&id| map.index_of(id).is_some()) {
            let [x, y] = viewport.camera.project(map.markers.store.drawn_at(id as usize, viewport.projection, map.navigator.now).0);
            let (x, y) = (x + map.navigator.size[0] / 2.0, y + map.navigator.size[1] / 2.0);
            let edges = points.iter().zip(points.iter().cycle().skip(1));
            let below = edges.filter(|(a, b)| (a[0] > x) != (b[0] > x) && a[1] + (b[1] - a[1]) * (x - a[0]) / (b[0] - a[0]) > y);
            if below.count() % 2 == 1 {
                ids.push(id);
                indices.push(map.index_of(id).unwrap() as u32);
            }
        }
        prop_assert_eq!(map.pick_polygon(&points), PickedMarkers { ids, indices });
    }

    #[test]
    fn every_marker_is_drawn_or_in_one_nearby_cluster(count in 2..3000_u32, distance in 10.0..90_f32) {
        let markers: Vec<_> = crowd(count, 250.0).iter().map(|dot| Marker::new(dot.x + 128.0, dot.y + 128.0)).collect();
        let mut map = clustered(&markers, distance);
        let alone = drawn_slots(&mut map);
        let clusters = &map.markers.clusters;
        prop_assert_eq!(alone.len() as u32 + clusters.list.iter().map(|cluster| cluster.count).sum::<u32>(), count);
        for (slot, marker) in markers.iter().enumerate() {
            prop_assert_eq!(clusters.owner(slot).is_none(), alone.contains(&slot));
            let [x, y] = clusters.owner(slot).map_or([marker.x, marker.y], |owner| clusters.list[owner].place);
            prop_assert!(geometry::length([x - marker.x, y - marker.y]) < 2.5 * f64::from(distance));
        }
        for (first, second) in alone.iter().flat_map(|first| alone.iter().map(move |second| (*first, *second))) {
            let apart = geometry::length([markers[first].x - markers[second].x, markers[first].y - markers[second].y]);
            prop_assert!(first == second || apart >= f64::from(distance) - 1e-6);
        }
    }
}

#[test]
fn a_box_takes_markers_on_its_edge_but_no_hidden_ones() {
    let mut map = styled(|style| style.shape = MinimapShape::Circle);
    let on = |id, layer| Marker { layer, ..named(id, 100.0, 100.0) };
    let pinned = Marker { pinned: true, ..named(5, 128.0, -900.0) };
    map.set_markers(&[on(1, 0), on(2, 1), on(3, 2), named(4, 5.0, 5.0), pinned], 0.0).unwrap();
    map.set_layer_opacity(1, 0.0);
    map.set_layer_style(2, LayerStyle { pickable: false, ..LayerStyle::default() });
    assert_eq!(map.pick_rect([130.0, 100.0], [0.0, 0.0]).ids, [1, 4, 5]);
    assert_eq!(map.select_within(&[[0.0, 0.0], [300.0, 0.0], [0.0, 300.0]], false).ids, [1, 5]);
    map.set_selection(vec![4]);
    assert_eq!(map.select_within(&[[90.0, 90.0], [150.0, 90.0], [90.0, 150.0]], true).ids, [1, 4]);
    assert!(map.pick_polygon(&[[0.0, 0.0], [200.0, 200.0]]).indices.is_empty());
    assert!(map.pick_polygon(&[[100.0, 100.0]; 3]).indices.is_empty());
}

#[test]
fn the_selection_stays_with_its_ids() {
    let mut map = styled(|_| {});
    map.set_selection(vec![2, 9, 2]);
    map.set_markers(&[named(1, 0.0, 0.0), named(2, 0.0, 0.0)], 0.0).unwrap();
    assert_eq!(map.selection().ids, [2]);
    map.set_markers(&[named(9, 0.0, 0.0), named(1, 0.0, 0.0)], 0.0).unwrap();
    map.lay_out();
    assert_eq!((map.selection().ids, map.markers.selection.ringed.values()), (vec![9], &[0][..]));
    map.remove_markers(&[9]);
    assert!(map.selection().ids.is_empty());
}

#[test]
fn clusters_stay_the_same_through_a_pan_and_a_turn_and_split_with_the_zoom() {
    let mut map = clustered(&crowd(60_000, 3000.0), 30.0);
    map.set_view(View::new(0.0, 0.0, 1.0));
    let before = clusters_near(&mut map, [0.0; 2], 45.0);
    assert!(before.len() > 2);
    for (x, y, rotation) in [(80.0, 0.0, 0.0), (-80.0, 80.0, 0.0), (0.0, -80.0, 33.0)] {
        map.set_view(View { x, y, zoom: 1.0, rotation, pitch: 0.0 });
        assert_eq!(clusters_near(&mut map, [0.0; 2], 45.0), before);
    }
    map.set_view(View::new(0.0, 0.0, 2.0));
    assert!(clusters_near(&mut map, [0.0; 2], 45.0).len() > before.len());
    map.set_view(View::new(0.0, 0.0, 16.0));
    assert!(clusters_near(&mut map, [0.0; 2], 45.0).is_empty());
}

#[test]
fn clusters_follow_updates_and_leave_out_pinned_and_followed_markers() {
    let mut map = clustered(&[named(1, 100.0, 100.0), named(2, 110.0, 100.0), named(3, 200.0, 100.0)], 40.0);
    let cluster = map.pick_cluster(105.0, 100.0, 0.0).unwrap();
    assert!(
        cluster.markers.ids == [1, 2]
            && (cluster.place[0] - 105.0).abs() + (cluster.spread - 5.0).abs() < 1e-9
    );
    assert!(map.pick(100.0, 100.0).is_none() && map.pick(200.0, 100.0).is_some());
    map.push_markers(&[named(3, 105.0, 100.0), Marker { pinned: true, ..named(4, 105.0, 100.0) }], 0.0)
        .unwrap();
    assert_eq!(clusters_near(&mut map, [105.0, 100.0], 9.0), [(0, 3)]);
    map.follow(Some(1), false);
    assert_eq!(clusters_near(&mut map, [105.0, 100.0], 9.0), [(1, 2)]);
    map.set_layer_style(0, LayerStyle::default());
    assert_eq!(drawn_slots(&mut map), [0, 1, 2, 3]);
}

#[test]
fn a_cluster_spans_the_180th_meridian() {
    let mut map =
        styled(|style| (style.geo, style.bounds) = (true, Some(Bounds::new(170.0, -10.0, -170.0, 10.0))));
    map.set_layer_style(0, LayerStyle { cluster: 40.0, ..LayerStyle::default() });
    map.set_markers(&[named(1, 179.9, 0.0), named(2, -179.7, 0.0)], 0.0).unwrap();
    assert!((map.pick_cluster(128.0, 128.0, 0.0).unwrap().place[0] + 179.9).abs() < 1e-9);
}

#[test]
fn clusters_and_picks_bear_the_farthest_views() {
    for geo in [false, true] {
        let mut map = clustered(&[named(1, 10.0, 10.0), named(2, 10.0, 10.0)], 1.0);
        map.style.geo = geo;
        for (x, zoom, count) in [(10.0, 1e-9, 2), (10.0, 1e9, 2), (1e300, 1e12, 0)] {
            map.set_view(View::new(x, 10.0, zoom));
            let found = map.pick_cluster(128.0, 128.0, 0.0).map_or(0, |cluster| cluster.markers.ids.len());
            assert!(found == count && map.pick_rect([0.0; 2], [256.0; 2]).ids.len() == count, "{geo} {zoom}");
        }
    }
}

#[test]
fn markers_at_one_spot_fan_out_and_each_can_be_picked() {
    let mut map = clustered(&(0..30).map(|id| named(id, 128.1, 128.1)).collect::<Vec<_>>(), 40.0);
    assert_eq!(map.pick_cluster(128.0, 128.0, 0.0).unwrap().spread, 0.0);
    map.fan_out_cluster(128.0, 128.0, 0.0);
    for id in 0..30 {
        let [x, y] = map.step_focus(false).unwrap().point;
        assert_eq!(map.pick(x, y).unwrap().marker.id, Some(id));
    }
    map.fan_out_cluster(128.0, 128.0, 0.0);
    assert_eq!(map.focused().unwrap().count, 30);
}

#[test]
fn the_focus_steps_round_what_is_in_view_and_stays_with_its_marker() {
    let markers = [
        named(1, 20.0, 20.0),
        named(2, 900.0, 0.0),
        named(3, 200.0, 200.0),
        named(4, 201.0, 200.0),
        named(5, 90.0, 90.0),
    ];
    let mut map = clustered(&markers, 20.0);
    let mut step = |backward| map.step_focus(backward).map(|stop| (stop.picked.index, stop.count)).unwrap();
    assert_eq!([false, false, false, false, true].map(&mut step), [(0, 1), (2, 2), (4, 1), (0, 1), (4, 1)]);
    map.set_markers(&[named(5, 50.0, 60.0)], 0.0).unwrap();
    assert_eq!(map.focused().unwrap().point, [50.0, 60.0]);
    map.clear_markers();
    assert!(map.step_focus(false).is_none());
}

#[test]
fn the_badges_of_layers_at_one_place_stand_side_by_side() {
    let counts = [150, 10, 2000, 3];
    let markers = (0..)
        .zip(counts)
        .flat_map(|(layer, count)| vec![Marker { layer, ..Marker::new(128.0, 128.0) }; count]);
    let mut map = clustered(&markers.collect::<Vec<_>>(), 40.0);
    (1..4).for_each(|layer| map.set_layer_style(layer, map.layer_style(0)));
    for (zoom, rotation) in [(1.0, 0.0), (1.4, 50.0), (300.0, 0.0)] {
        map.set_view(View { x: 128.0, y: 128.0, zoom, rotation, pitch: 0.0 });
        map.lay_out();
        let badges = map.layers.badges.list.values().to_vec();
        assert_eq!((badges.len(), badges[0].point.map(f32::round)), (4, [0.0; 2]));
        for (rank, badge) in badges.iter().enumerate() {
            let [x, y] = badge.point;
            let is_clear = |other: &layers::clusters::badges::Badge| {
                (x - other.point[0]).hypot(y - other.point[1])
                    >= f32::from(badge.radius + other.radius) / 16.0
            };
            assert!(badges[..rank].iter().all(is_clear) && x.hypot(y) < 60.0);
            let picked = map.pick_cluster(128.0 + f64::from(x), 128.0 + f64::from(y), 0.0).unwrap();
            assert!(picked.markers.indices.len() == counts[rank] && (picked.place[0] - 128.0).abs() < 1e-6);
        }
    }
}

#[test]
fn a_badge_that_makes_way_stays_in_the_map() {
    for [x, y] in [[235.0, 21.0], [21.0, 128.0], [128.0, 235.0]] {
        let markers: Vec<_> = (0..40).map(|rank| Marker { layer: rank % 4, ..Marker::new(x, y) }).collect();
        let mut map = clustered(&markers, 40.0);
        (1..4).for_each(|layer| map.set_layer_style(layer, map.layer_style(0)));
        map.update(0.0);
        map.lay_out();
        let badges = map.layers.badges.list.values();
        assert!(
            badges.len() == 4 && badges.iter().flat_map(|badge| badge.point).all(|along| along.abs() < 118.0)
        );
    }
}

#[test]
fn a_cluster_leaves_out_filtered_markers_and_takes_the_colour_of_their_values() {
    let mut map = styled(|_| {});
    let colors = vec![crate::ColorStop { at: 5.0, color: Color::rgb(0xff_0000) }];
    map.set_layer_style(0, LayerStyle { cluster: 40.0, colors, ..LayerStyle::default() });
    for (opacity, expected) in [(0.5, (3, crate::model::constants::NO_COLOR)), (0.0, (2, 0xff00_00ff))] {
        let hot = Marker { value: Some(9.0), ..Marker::new(100.0, 100.0) };
        map.set_markers(&[hot, hot, Marker { opacity: Some(opacity), value: None, ..hot }], 0.0).unwrap();
        map.lay_out();
        assert_eq!((map.markers.clusters.list[0].count, map.markers.clusters.list[0].color), expected);
    }
}
