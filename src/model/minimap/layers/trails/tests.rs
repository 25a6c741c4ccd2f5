use super::trail::{Segment, age};
use super::*;
use crate::model::minimap::geometry::Bounds;
use crate::model::minimap::{LayerStyle, Marker, MarkerColumns, Minimap};
use proptest::prelude::*;

fn trailing(glide: f64, trail: f64) -> Minimap {
    let mut map = Minimap::default();
    (map.style.glide, map.style.bounds) = (glide, Some(Bounds::new(0.0, 0.0, 256.0, 256.0)));
    map.set_layer_style(0, LayerStyle { trail, ..LayerStyle::default() });
    map
}

fn named(id: u64, x: f64, y: f64) -> Marker {
    Marker { id: Some(id), ..Marker::new(x, y) }
}

/// The point that is so much of the way back from a segment's end.
fn along(trail: &Trail, segment: Segment, share: f32) -> [f64; 2] {
    [0, 1].map(|axis| {
        let end = f64::from(segment.end[axis]) + f64::from(segment.end[axis + 2]);
        trail.origin[axis] + end + f64::from(segment.offset[axis] * share)
    })
}

fn is_near(first: [f64; 2], second: [f64; 2]) -> bool {
    (first[0] - second[0]).hypot(first[1] - second[1]) < 1e-3
}

/// Follows a trail back from its last segment, and returns how many it has.
fn assert_unbroken(trail: &Trail, mut number: u64) -> usize {
    let mut count = 1;
    while let Some(later) = trail.get(number).filter(|later| later.before > 0) {
        number -= u64::from(later.before);
        let Some(earlier) = trail.get(number) else { break };
        assert_eq!((earlier.after, earlier.track), (later.before, later.track));
        assert!(is_near(along(trail, earlier, 0.0), along(trail, later, 1.0)), "{earlier:?} then {later:?}");
        count += 1;
    }
    count
}

proptest! {
    #![proptest_config(crate::model::seeded(64))]

    #[test]
    fn a_trail_is_unbroken_and_ends_where_its_marker_is_drawn(
        steps in prop::collection::vec((0..8_u8, 0..4_u64, 0.0..256.0, 0.0..256.0, 0.0..700.0_f64), 1..60),
        glide in prop::sample::select(&[0.0, 500.0, Minimap::AUTO_GLIDE][..]),
    ) {
        let (mut map, mut now) = (trailing(glide, 3000.0), 0.0);
        for (kind, id, x, y, wait) in steps {
            now += wait;
            match (kind, map.marker(id)) {
                (0, _) => map.remove_markers(&[id]),
                (1, _) => {
                    let reordered: Vec<_> = (0..4).filter_map(|other| map.marker((id + other) % 4)).collect();
                    map.set_markers(&reordered, now).unwrap();
                }
                (2, Some(known)) => map.push_markers(&[Marker { rotation: Some(x as f32), ..known }], now).unwrap(),
                (3, _) => map.push_columns(&MarkerColumns { jump: true, ..MarkerColumns::of(&[named(id, x, y)]) }, now).unwrap(),
                (4, _) => map.style.glide = [0.0, 900.0, glide][id as usize % 3],
                _ => map.push_markers(&[named(id, x, y)], now).unwrap(),
            }
            map.update(now);
            let (trail, store) = (&map.layers.trails.by_layer[0], &map.markers.store);
            let mut tracks = Vec::new();
            for slot in 0..store.slots() {
                let last = store.sightings.get(slot).segment;
                let Some(segment) = trail.get(last) else { continue };
                let head = along(trail, segment, (-age(&segment, now) / segment.span.max(1e-3)).clamp(0.0, 1.0));
                prop_assert!(is_near(head, store.drawn_at(slot, map.style.projection(), now).0));
                assert_unbroken(trail, last);
                tracks.push(segment.track);
            }
            for segment in trail.held.clone().filter_map(|number| trail.get(number)) {
                let is_shown = trail.tracks.get(segment.track as usize)[0] != 0;
                prop_assert_eq!(is_shown, tracks.contains(&segment.track));
            }
        }
    }
}

#[test]
fn a_full_ring_keeps_the_whole_path_in_fewer_segments() {
    let (mut trail, mut last) = (Trail::new(), [0; 8]);
    trail.duration = 30_000.0;
    for frame in 1..4000 {
        let now = f64::from(frame) * 16.0;
        trail.expire(now);
        for (row, last) in last.iter_mut().enumerate() {
            let moved = Step { to: [frame.into(), row as f64], path: Path::Instant([-1.0, 0.0]), value: 0.0 };
            *last = trail.extend(*last, moved, now, 512);
        }
    }
    assert_eq!(trail.capacity(), 512);
    assert!(assert_unbroken(&trail, last[0]) > 30);
    let oldest = trail.get(trail.held.start).unwrap();
    assert!(age(&oldest, 4000.0 * 16.0) + oldest.span > 29_000.0);
}

#[test]
fn a_faded_trail_rests_and_gives_its_memory_back() {
    let mut map = trailing(500.0, 2000.0);
    map.set_markers(&[named(1, 0.0, 0.0)], 0.0).unwrap();
    assert!(!map.is_moving(0.0));
    map.set_markers(&[named(1, 9.0, 0.0)], 100.0).unwrap();
    assert!(map.is_moving(2599.0) && !map.is_moving(2600.0));
    assert!(!map.is_settled(599.0) && map.is_settled(600.0));
    map.update(2600.0);
    assert_eq!(map.layers.trails.by_layer[0].capacity(), 0);
}

#[test]
fn it_takes_the_short_way_over_the_180th_meridian() {
    for glide in [0.0, 500.0] {
        let mut map = trailing(glide, 5000.0);
        map.style.geo = true;
        map.set_markers(&[named(1, 179.0, 0.0)], 0.0).unwrap();
        map.set_markers(&[named(1, -178.0, 0.0)], 1000.0).unwrap();
        assert_eq!(map.layers.trails.by_layer[0].get(1).unwrap().offset, [-3.0, 0.0]);
    }
}
