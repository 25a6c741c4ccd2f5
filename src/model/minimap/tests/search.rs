//! Finding markers: the index against a scan, and which of several is picked.

use super::super::layers::markers::index::SpatialIndex;
use super::*;

/// A coordinate of real data's troublesome kinds.
fn odd_coordinate() -> impl Strategy<Value = f64> + Clone {
    let extremes = vec![f64::NAN, f64::INFINITY, f64::MAX, f64::MIN, f64::MIN_POSITIVE, 0.0, 7.0];
    prop_oneof![3 => Just(f64::NAN), 3 => prop::sample::select(extremes), 1 => -1e15..1e15]
}

proptest! {
    #![proptest_config(crate::model::seeded(128))]

    #[test]
    fn the_index_agrees_with_a_scan_for_any_share_of_odd_points(
        len in 4096..10_000_u32,
        // From one marker in all to every one, evenly by order of magnitude.
        share in (-4.0..0.2_f64).prop_map(|power| 10_f64.powf(power)),
        odd in prop::collection::vec([odd_coordinate(), odd_coordinate()], 1..4),
        areas in prop::collection::vec((-60.0..60.0, -60.0..60.0, -3.0..8_f64), 8),
    ) {
        let mut markers = crowd(len, 100.0);
        for (step, marker) in markers.iter_mut().enumerate().skip(1) {
            if (step as f64 * 0.414_213_562).fract() >= share {
                [marker.x, marker.y] = odd[step % odd.len()];
            }
        }
        let mut map = styled(|_| {});
        map.set_markers(&markers, 0.0).unwrap();
        let (store, mut index) = (&map.markers.store, SpatialIndex::default());
        let areas = areas.iter().map(|&(x, y, power)| Bounds::around([x, y], [power.exp2(); 2]));
        let everywhere = Bounds::new(f64::MIN, f64::MIN, f64::MAX, f64::MAX);
        for area in areas.chain(odd.iter().map(|&place| Bounds::around(place, [1.0; 2]))).chain([everywhere]) {
            let mut found = vec![false; markers.len()];
            index.search(&store.x, &store.y, area, &mut |slots| slots.iter().for_each(|&slot| found[slot as usize] = true));
            let is_inside = |&Marker { x, y, .. }: &Marker| x.is_finite() && y.is_finite() && area.contains([x, y]);
            let missed = markers.iter().zip(found).filter(|(marker, found)| is_inside(marker) && !found);
            prop_assert_eq!(missed.count(), 0, "{:?}", area);
        }
        prop_assert!(index.has_grid());
    }
}

#[test]
fn a_few_placed_markers_among_many_are_all_drawn_and_picked() {
    for (len, placed) in [(4096, 20), (10_000, 50), (10_000, 1), (100_000, 500)] {
        let mut markers = vec![Marker::new(f64::NAN, f64::NAN); len];
        let slots: Vec<_> = (0..placed).map(|step| step * (len / placed)).collect();
        for (step, &slot) in slots.iter().enumerate() {
            markers[slot] = Marker::new((step % 25 * 10 + 5) as f64, (step / 25 * 10 + 5) as f64);
        }
        let mut map = styled(|_| {});
        map.set_markers(&markers, 0.0).unwrap();
        assert_eq!(drawn_slots(&mut map), slots);
        for slot in slots {
            assert_eq!(map.pick(markers[slot].x, markers[slot].y).map(|picked| picked.index), Some(slot));
        }
    }
}

#[test]
fn what_shows_through_an_icon_is_picked_before_it() {
    let left_half = Image::from_rgba(2, 2, [[255; 4], [0; 4]].repeat(2).concat()).unwrap();
    let mut map = styled(|_| {});
    map.set_icons(&[Icon { width: 40.0, ..Icon::new(left_half) }]).unwrap();
    for (rotation, layer, expected) in [(None, 0, [2, 1, 2]), (Some(180.0), 1, [0, 2, 2])] {
        let icon = Marker { icon: Some(0), rotation, layer, ..Marker::new(100.0, 100.0) };
        map.set_markers(&[Marker::new(90.0, 100.0), Marker::new(110.0, 100.0), icon], 0.0).unwrap();
        let picks =
            [[90.0, 100.0], [110.0, 100.0], [110.0, 115.0]].map(|[x, y]| map.pick(x, y).unwrap().index);
        assert_eq!(picks, expected);
    }
    map.set_markers(&[Marker::new(90.0, 100.0), Marker::new(100.0, 100.0)], 0.0).unwrap();
    assert_eq!(map.pick_near(90.0, 100.0, 10.0).unwrap().index, 0, "a hit comes before a near miss");
}
