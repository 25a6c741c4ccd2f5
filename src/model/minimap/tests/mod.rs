mod choosing;
mod drawing;
mod fixes;
mod home;
mod search;
mod store;
mod tilt;
mod view;
mod zones;

use super::layers::markers::icon_atlas::IconAtlas;
use super::view::Projection;
use super::*;
use crate::model::constants::FIRST_ALIAS;
use crate::{Color, Image};
use proptest::prelude::*;

fn marker() -> impl Strategy<Value = Marker> {
    let coordinate = || prop_oneof![20 => -80.0..80.0, 1 => Just(f64::INFINITY)];
    let looks = (
        prop::option::of(0..3_u16),
        prop::option::of(-720.0..720_f32),
        prop::option::of(0.0..40_f32),
        prop::option::of(any::<u32>().prop_map(Color::rgb)),
    );
    (
        coordinate(),
        coordinate(),
        prop::option::weighted(0.8, 0..40_u64),
        looks,
        0..3_u8,
        prop::bool::weighted(0.1),
    )
        .prop_map(|(x, y, id, (icon, rotation, size, color), layer, pinned)| Marker {
            x,
            y,
            id,
            icon,
            rotation,
            size,
            color,
            layer,
            pinned,
            ..Marker::default()
        })
}

fn styled(change: impl FnOnce(&mut MinimapStyle)) -> Minimap {
    let mut map = Minimap::default();
    map.style.bounds = Some(Bounds::new(0.0, 0.0, 256.0, 256.0));
    change(&mut map.style);
    map.update(0.0);
    map
}

fn any_map() -> impl Strategy<Value = Minimap> {
    let view = (-60.0..60.0, -60.0..60.0, -2.0..6_f64, -400.0..400.0);
    (any::<[bool; 3]>(), view, 40.0..600_f32, 40.0..600_f32).prop_map(
        |([geo, y_up, round], (x, y, zoom, rotation), width, height)| {
            let shape = if round { MinimapShape::Circle } else { MinimapShape::Rect };
            let bounds = Some(Bounds::new(-80.0, -70.0, 80.0, 80.0));
            let mut map = styled(|style| {
                *style = MinimapStyle { bounds, geo, y_up, shape, glide: 100.0, ..MinimapStyle::default() }
            });
            map.resize(width, height);
            map.set_view(View { x, y, zoom: zoom.exp2(), rotation, pitch: 0.0 });
            map.set_icons(&[solid(12, 12, 0), Icon { anchor: [0.5, 1.0], ..solid(6, 20, 0) }]).unwrap();
            map
        },
    )
}

fn solid(width: u32, height: u32, shade: u8) -> Icon {
    Icon::new(Image::from_rgba(width, height, [shade, 0, 0, 255].repeat((width * height) as usize)).unwrap())
}

fn named(id: u64, x: f64, y: f64) -> Marker {
    Marker { id: Some(id), ..Marker::new(x, y) }
}

/// Enough markers for a grid, evenly spread.
fn crowd(count: u32, spread: f64) -> Vec<Marker> {
    let along = |step: u32, stride: f64| ((f64::from(step) * stride).fract() - 0.5) * spread;
    (0..count)
        .map(|step| named(u64::from(step), along(step, 0.754_877_666), along(step, 0.569_840_291)))
        .collect()
}

fn drawn_slots(map: &mut Minimap) -> Vec<usize> {
    map.lay_out();
    let order = &map.markers.order;
    if order.is_listed {
        (0..order.slots.len()).map(|rank| order.slots.get(rank) as usize).collect()
    } else {
        (0..map.markers.store.slots()).collect()
    }
}

proptest! {
    #![proptest_config(crate::model::seeded(192))]

    #[test]
    fn unproject_undoes_project(map in any_map(), x in -170.0..170.0, y in -84.0..84.0) {
        let [across, down] = map.project(x, y);
        let back = map.unproject(across, down);
        prop_assert!((back[0] - x).abs() < 1e-9 && (back[1] - y).abs() < 1e-9, "{back:?}");
        let centre = map.project(map.view().x, map.view().y);
        prop_assert!((centre[0] - map.navigator.size[0] / 2.0).abs() < 1e-6 && (centre[1] - map.navigator.size[1] / 2.0).abs() < 1e-6);
    }

    #[test]
    fn a_turn_is_its_cosine_and_sine(degrees in -1000.0..1000_f64) {
        let ([cos, sin], radians) = (geometry::cos_sin(degrees), degrees.to_radians());
        prop_assert!((cos - radians.cos()).hypot(sin - radians.sin()) < 1e-14);
    }

    #[test]
    fn mercator_is_as_exact_as_its_formula(latitude in -85.05..85.05_f64) {
        let exact = latitude.to_radians().tan().asinh().to_degrees();
        let flat = Projection { geo: true, ..Projection::default() }.plane_y(latitude);
        prop_assert!((flat + exact).abs() < 1e-12, "{flat} for {exact}");
    }

    #[test]
    fn a_gesture_keeps_hold_of_the_world(mut map in any_map(), factor in 1.0..3.0, degrees in -90.0..90.0) {
        let from = [map.navigator.size[0] / 2.0 + 3.0, map.navigator.size[1] / 2.0 - 2.0];
        let ([x, y], to) = (map.unproject(from[0], from[1]), [from[0] + 1.0, from[1] + 1.5]);
        map.apply_gesture(from, to, factor, degrees);
        let held = map.project(x, y);
        prop_assert!((held[0] - to[0]).abs() < 1e-6 && (held[1] - to[1]).abs() < 1e-6, "{held:?}");
    }

    #[test]
    fn each_mip_level_of_an_icon_is_its_own_with_a_clear_margin(sizes in prop::collection::vec((1..40_u32, 1..40_u32), 1..30)) {
        let icons: Vec<_> = (0..).zip(&sizes).map(|(index, &(width, height))| solid(width, height, 5 + index * 8)).collect();
        let mut atlas = IconAtlas::default();
        atlas.pack(&icons).unwrap();
        let mut sheet = atlas.image.clone().unwrap();
        for level in 0..7 {
            for (index, cell) in (0..).zip(&atlas.cells) {
                let half = usize::from(cell.pixels[0].max(cell.pixels[1]).next_power_of_two().max(4));
                let side = (2 * half) >> level;
                let [left, top] = cell.corner().map(|along| (usize::from(along) - half / 2) >> level);
                let mut most = 0;
                for (x, y) in (0..side * side).map(|texel| (texel % side, texel / side)).filter(|_| side >= 4) {
                    let at = ((top + y) * sheet.width() as usize + left + x) * 4;
                    let [red, alpha] = [0, 3].map(|channel| f64::from(sheet.premultiplied()[at + channel]));
                    prop_assert!((red - alpha * f64::from(5 + index * 8) / 255.0).abs() < 2.0);
                    prop_assert!(alpha == 0.0 || [x, y].iter().all(|along| (1..side - 1).contains(along)));
                    most = most.max(alpha as u8);
                }
                prop_assert!(most > 0 || side < 4);
            }
            sheet = sheet.halved();
        }
    }
}

proptest! {
    #![proptest_config(crate::model::seeded(40))]

    #[test]
    fn picking_and_culling_agree_with_a_scan(
        mut map in any_map(),
        spread in prop_oneof![Just(0.0), Just(20.0), Just(160.0), Just(3000.0)],
        rounds in prop::collection::vec((prop::collection::vec(marker(), 0..20), prop::collection::vec(0..5000_u64, 0..5)), 1..5),
        points in prop::collection::vec((0.0..1.0, 0.0..1.0), 12),
    ) {
        map.set_markers(&crowd(5000, spread), 0.0).unwrap();
        for (round, (pushed, removed)) in (0..).zip(&rounds) {
            map.push_markers(pushed, f64::from(round) * 60.0).unwrap();
            map.remove_markers(removed);
            map.update(map.navigator.now + 30.0);
            map.apply_gesture([0.0; 2], [9.0, -7.0], 1.0, 0.0);
            let drawn = drawn_slots(&mut map);
            let rank = |map: &Minimap, slot: usize| (map.markers.store.layer.get(slot), slot);
            prop_assert!(drawn.is_sorted_by_key(|&slot| rank(&map, slot)));
            for (across, down) in &points {
                let point = [across * map.navigator.size[0], down * map.navigator.size[1]];
                let centred = map.navigator.centred(point);
                let under: Vec<_> = (0..map.markers.store.slots()).filter(|&slot| map.markers.hit(&map.viewport(), slot, centred, 0.0).is_some()).collect();
                let top = under.iter().copied().max_by_key(|&slot| rank(&map, slot)).filter(|_| map.viewport().outline.contains(centred));
                let top = top.map(|slot| map.markers.store.index_of(slot));
                prop_assert_eq!(map.pick(point[0], point[1]).map(|picked| picked.index), top);
                prop_assert!(under.iter().all(|&slot| drawn.binary_search_by_key(&rank(&map, slot), |&slot| rank(&map, slot)).is_ok()));
            }
        }
    }
}

#[test]
fn the_bounds_just_fit_either_way_up() {
    let mut map = styled(|style| style.bounds = Some(Bounds::new(10.0, 20.0, 110.0, 70.0)));
    map.resize(200.0, 200.0);
    assert_eq!([map.project(10.0, 20.0), map.project(110.0, 70.0)], [[0.0, 50.0], [200.0, 150.0]]);
    map.style.y_up = true;
    assert_eq!(map.project(10.0, 20.0), [0.0, 150.0]);
}

#[test]
fn london_is_where_web_mercator_has_it() {
    // In the world's one 256-pixel tile.
    let [x, y] = styled(|style| (style.geo, style.bounds) = (true, None)).project(-0.1278, 51.5074);
    let expected = 128.0 - 128.0 / std::f64::consts::PI * (45.0 + 51.5074_f64 / 2.0).to_radians().tan().ln();
    assert!((x - 127.9091).abs() < 1e-3 && (y - expected).abs() < 1e-9, "{x} {y}");
}

#[test]
fn a_turned_icon_is_picked_within_its_own_box() {
    let mut map = styled(|_| {});
    map.set_icons(&[Icon { anchor: [0.5, 1.0], ..solid(4, 40, 0) }]).unwrap();
    map.push_markers(&[Marker { icon: Some(0), rotation: Some(90.0), ..Marker::new(100.0, 100.0) }], 0.0)
        .unwrap();
    let hits =
        [[138.0, 101.0], [142.0, 100.0], [100.0, 80.0], [95.0, 100.0]].map(|[x, y]| map.pick(x, y).is_some());
    assert_eq!(hits, [true, false, false, false]);
}

#[test]
fn only_picking_or_zooming_in_builds_the_grid() {
    let mut map = styled(|style| style.bounds = None);
    for frame in 0..20 {
        map.set_markers(&crowd(20_000, 100.0 - f64::from(frame)), 0.0).unwrap();
        map.lay_out();
        assert!(!map.markers.order.is_listed && !map.markers.store.index.has_grid());
    }
    map.set_view(View::new(0.0, 0.0, 10.0));
    assert!((200..900).contains(&drawn_slots(&mut map).len()));
    assert!(map.markers.store.index.has_grid());

    // That grid is wasted, so a feed that goes on is scanned, until it rests.
    for frame in 0..20 {
        map.set_markers(&crowd(20_000, 100.0 - f64::from(frame)), 0.0).unwrap();
        map.pick(1.0, 1.0);
        assert!(!map.markers.store.index.has_grid());
    }
    (0..10).for_each(|_| _ = map.pick(1.0, 1.0));
    assert!(map.markers.store.index.has_grid());
}

#[test]
fn markers_glide_by_id_and_turn_the_short_way() {
    let start = 4_294_967_200.0;
    let mut map = styled(|style| style.glide = 200.0);
    let truck = |x, rotation| Marker { rotation: Some(rotation), ..named(7, x, 50.0) };
    map.set_markers(&[truck(0.0, 350.0), named(8, 9.0, 9.0)], start).unwrap();
    assert!(!map.is_moving(start));
    map.set_markers(&[named(9, 5.0, 5.0), truck(100.0, 30.0)], start).unwrap();
    map.follow(Some(7), true);
    map.update(start + 100.0);
    assert_eq!(map.view(), View { x: 50.0, y: 50.0, zoom: 1.0, rotation: 350.0, pitch: 0.0 });
    assert_eq!(map.markers.store.drawn_at(0, Projection::default(), map.navigator.now).0, [5.0, 5.0]);

    map.push_markers(&[truck(250.0, 30.0)], start + 100.0).unwrap();
    assert_eq!(map.view().x, 50.0);
    map.update(start + 200.0);
    assert_eq!(map.view().x, 150.0);
    assert!(map.is_moving(start + 299.0) && !map.is_moving(start + 300.0));
    map.remove_markers(&[7]);
    assert_eq!(map.view().x, 150.0);
}

#[test]
fn a_pinned_marker_waits_on_the_rim_unless_its_layer_is_hidden() {
    let mut map = styled(|style| style.shape = MinimapShape::Circle);
    map.push_markers(
        &[Marker { pinned: true, layer: 3, ..Marker::new(128.0 + 3000.0, 128.0 + 4000.0) }],
        0.0,
    )
    .unwrap();
    let (x, y) = (128.0 + 116.0 * 0.6, 128.0 + 116.0 * 0.8);
    assert_eq!(map.pick(x, y).map(|picked| picked.index), Some(0));
    map.set_layer_opacity(3, 0.0);
    assert_eq!(map.pick(x, y), None);
}

#[test]
fn once_the_view_has_moved_later_markers_wait_for_fit() {
    for shape in [MinimapShape::Rect, MinimapShape::Circle] {
        let mut map = styled(|style| (style.bounds, style.shape) = (None, shape));
        let shows = |map: &mut Minimap, x, y| {
            let [x, y] = map.project(x, y);
            map.pick(x, y).is_some()
        };
        map.push_markers(&[Marker::new(f64::NAN, 1.0)], 0.0).unwrap();
        map.push_markers(&[Marker::new(0.0, 0.0), Marker::new(10.0, 10.0)], 0.0).unwrap();
        map.pan(1.0, 0.0);
        map.push_markers(&[Marker::new(50.0, 0.0)], 0.0).unwrap();
        assert!(shows(&mut map, 0.0, 0.0) && shows(&mut map, 10.0, 10.0) && !shows(&mut map, 50.0, 0.0));
        map.fit();
        assert!(shows(&mut map, 0.0, 0.0) && shows(&mut map, 50.0, 0.0));
    }
}

#[test]
fn limits_are_refused_and_nothing_changes() {
    let mut map = styled(|_| {});
    map.push_markers(&[named(1, 0.0, 0.0)], 0.0).unwrap();
    map.push_columns(&MarkerColumns::new(Minimap::MAX_MARKERS - 1), 0.0).unwrap();
    assert_eq!(
        map.push_markers(&[named(1, 5.0, 0.0), named(2, 0.0, 0.0)], 0.0),
        Err(MinimapError::TooManyMarkers)
    );
    assert_eq!(map.marker(1), Some(named(1, 0.0, 0.0)));
    assert_eq!(map.push_markers(&[named(1, 5.0, 0.0)], 0.0), Ok(()));
    assert_eq!(map.set_icons(&vec![solid(1, 1, 0); 4097]), Err(MinimapError::TooManyIcons));
}

#[test]
fn an_alias_finds_its_icon_and_an_unknown_one_finds_none() {
    let mut atlas = IconAtlas::default();
    atlas.pack(&[solid(2, 2, 0), solid(5, 5, 0)]).unwrap();
    atlas.set_aliases(&[1, 9]);
    let width = |icon| atlas.cell(icon).map(|cell| cell.width);
    assert_eq!(
        [0, 2, FIRST_ALIAS, FIRST_ALIAS + 1, u16::MAX].map(width),
        [Some(2.0), None, Some(5.0), None, None]
    );
}
