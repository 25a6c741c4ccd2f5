//! The store against a plain list.

use super::super::layers::markers::coordinates::Coordinates;
use super::super::storage::{Changes, Column, ROW, Watcher};
use super::*;

/// How a batch gives one field.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Given {
    Not,
    Once,
    Each,
}

#[derive(Clone, Debug)]
enum Step {
    /// Each row has the bits of the fields that it leaves out.
    Write {
        replace: bool,
        rows: Vec<(Marker, u8)>,
        named: bool,
        /// Whether x and y come as f32.
        narrow: bool,
        given: [Given; 8],
    },
    Remove(Vec<u64>),
    Clear,
}

fn step() -> impl Strategy<Value = Step> {
    let given = prop_oneof![1 => Just(Given::Not), 1 => Just(Given::Once), 3 => Just(Given::Each)];
    let rows = prop::collection::vec((marker(), prop_oneof![Just(0), any::<u8>()]), 0..50);
    prop_oneof![
        8 => (prop::bool::weighted(0.3), rows, prop::bool::weighted(0.8), any::<bool>(), prop::array::uniform8(given))
            .prop_map(|(replace, rows, named, narrow, given)| Step::Write { replace, rows, named, narrow, given }),
        4 => prop::collection::vec(0..40_u64, 0..20).prop_map(Step::Remove),
        1 => Just(Step::Clear),
    ]
}

const BLANK: Marker = Marker {
    x: f64::NAN,
    y: f64::NAN,
    id: None,
    icon: None,
    rotation: None,
    size: None,
    color: None,
    layer: 0,
    pinned: false,
    opacity: None,
    value: None,
    time: None,
};

fn copy_field(field: usize, from: &Marker, to: &mut Marker) {
    match field {
        0 => to.x = from.x,
        1 => to.y = from.y,
        2 => to.rotation = from.rotation,
        3 => to.size = from.size,
        4 => to.color = from.color,
        5 => to.icon = from.icon,
        6 => to.layer = from.layer,
        _ => to.pinned = from.pinned,
    }
}

fn reshape<T: Copy + Default>(field: &mut MarkerColumn<T>, given: Given) {
    let mut first = [T::default()];
    field.read(0, &mut first, T::default());
    match given {
        Given::Not => *field = MarkerColumn::Absent,
        Given::Once => *field = MarkerColumn::One(first[0]),
        Given::Each => {}
    }
}

/// Does a step to the map and, the slow and plain way, to a list.
fn apply(step: &Step, map: &mut Minimap, list: &mut Vec<Marker>, now: f64) {
    let (replace, rows, named, narrow, given) = match step {
        Step::Write { replace, rows, named, narrow, given } => (*replace, rows, *named, *narrow, given),
        Step::Remove(ids) => {
            list.retain(|marker| !marker.id.is_some_and(|id| ids.contains(&id)));
            return map.remove_markers(ids);
        }
        Step::Clear => {
            list.clear();
            return map.clear_markers();
        }
    };
    let mask = |wanted| (0..8).filter(|&field| given[field] == wanted).map(|field| 1 << field).sum::<u8>();
    let kept: Vec<u8> = rows.iter().map(|(_, kept)| kept & mask(Given::Each)).collect();
    let keep: Vec<u16> = kept.iter().map(|&bits| bits.into()).collect();
    let mut markers = Vec::new();
    for (row, (source, _)) in rows.iter().enumerate() {
        let mut marker = Marker { id: source.id.filter(|_| named), ..BLANK };
        let fields = (0..8).filter(|field| (kept[row] | mask(Given::Not)) >> field & 1 == 0);
        fields.for_each(|field| {
            copy_field(field, if given[field] == Given::Once { &rows[0].0 } else { source }, &mut marker)
        });
        if narrow {
            [marker.x, marker.y] = [marker.x, marker.y].map(|along| f64::from(along as f32));
        }
        markers.push(marker);
    }

    if replace {
        list.clear();
    }
    for (marker, kept) in markers.iter().zip(&kept) {
        match list.iter_mut().find(|old| marker.id.is_some() && old.id == marker.id) {
            Some(old) if replace => *old = *marker,
            Some(old) => (0..8)
                .filter(|field| (kept | mask(Given::Not)) >> field & 1 == 0)
                .for_each(|field| copy_field(field, marker, old)),
            None => list.push(*marker),
        }
    }

    let mut batch = MarkerColumns::of(&markers);
    if narrow {
        [batch.x, batch.y] = narrow_places(&markers);
    }
    for (coordinates, given) in [(&mut batch.x, given[0]), (&mut batch.y, given[1])] {
        match coordinates {
            CoordinateColumn::F32(column) => reshape(column, given),
            CoordinateColumn::F64(column) => reshape(column, given),
        }
    }
    reshape(&mut batch.rotation, given[2]);
    reshape(&mut batch.size, given[3]);
    reshape(&mut batch.color, given[4]);
    reshape(&mut batch.icon, given[5]);
    reshape(&mut batch.layer, given[6]);
    reshape(&mut batch.pinned, given[7]);
    if kept.iter().any(|&kept| kept != 0) {
        batch.keep = MarkerColumn::Slice(&keep);
    }
    if replace { map.set_columns(&batch, now) } else { map.push_columns(&batch, now) }.unwrap();
}

/// Copies what a renderer would upload, and checks that it is then all there.
fn mirror<T: bytemuck::Pod>(column: &Column<T>, (copy, watcher): &mut (Vec<u8>, Watcher)) {
    let (ranges, size) = (watcher.changed(&[&column.changes], column.values().len()), size_of::<T>());
    let bytes: &[u8] = bytemuck::cast_slice(column.values());
    copy.resize(bytes.len(), 0xab);
    for range in ranges {
        copy[range.start * size..range.end * size]
            .copy_from_slice(&bytes[range.start * size..range.end * size]);
    }
    assert_eq!(copy, bytes);
}

fn narrow_places(markers: &[Marker]) -> [CoordinateColumn<'_>; 2] {
    [0, 1].map(|axis| {
        CoordinateColumn::F32(MarkerColumn::Reader(Box::new(move |row, into: &mut [f32]| {
            for (place, marker) in into.iter_mut().zip(&markers[row..]) {
                *place = [marker.x, marker.y][axis] as f32;
            }
        })))
    })
}

proptest! {
    #![proptest_config(crate::model::seeded(192))]

    #[test]
    fn the_store_is_a_plain_list(steps in prop::collection::vec(step(), 1..14), glide in prop_oneof![Just(0.0), Just(50.0)]) {
        let (mut map, mut list) = (styled(|style| style.glide = glide), Vec::new());
        let mut copies: [(Vec<u8>, Watcher); 5] = Default::default();
        for (time, step) in (0..).zip(&steps) {
            apply(step, &mut map, &mut list, f64::from(time) * 20.0);
            let store = &map.markers.store;
            let living: Vec<_> = (0..store.slots()).filter(|&slot| store.index_of(slot + 1) > store.index_of(slot)).collect();
            let stored: Vec<_> = living.iter().map(|&slot| store.marker(slot)).collect();
            // As text, NaN equals NaN.
            prop_assert_eq!(format!("{stored:?}"), format!("{list:?}"));
            prop_assert_eq!(store.count(), list.len());
            for id in 0..40 {
                prop_assert_eq!(store.ids.find(id).map(|slot| store.index_of(slot)), list.iter().position(|marker| marker.id == Some(id)));
            }
            prop_assert!(list.iter().all(|marker| marker.size.is_none_or(|size| size <= store.largest)));
            let mut x = store.x.clone();
            x.prepare_for(false).unwrap();
            let Coordinates::F64(x) = x else { unreachable!() };
            mirror(&x, &mut copies[0]);
            mirror(&store.rotation, &mut copies[1]);
            mirror(&store.color, &mut copies[2]);
            mirror(&store.layer, &mut copies[3]);
            mirror(&store.glide.velocities, &mut copies[4]);
        }
    }
}

#[test]
fn an_update_dirties_only_what_it_changes() {
    let (mut map, mut markers) = (styled(|_| {}), crowd(50 * ROW as u32, 100.0));
    markers.iter_mut().for_each(|marker| marker.size = Some(marker.x as f32));
    map.set_markers(&markers, 0.0).unwrap();
    let store = &map.markers.store;
    let ([mut xs, mut sizes], len) = ([Watcher::default(); 2], markers.len());
    assert_eq!(
        [dirtied(store.x.changes(), &mut xs, len), dirtied(&store.size.changes, &mut sizes, len)],
        [len; 2]
    );
    assert!(!store.color.varies());

    markers.iter_mut().step_by(10_000).for_each(|marker| marker.x += 1.0);
    map.set_markers(&markers, 0.0).unwrap();
    let store = &map.markers.store;
    assert_eq!(
        [dirtied(store.x.changes(), &mut xs, len), dirtied(&store.size.changes, &mut sizes, len)],
        [11 * 32, 0]
    );
}

fn dirtied(changes: &Changes, watcher: &mut Watcher, len: usize) -> usize {
    watcher.changed(&[changes], len).iter().map(|range| range.len()).sum()
}

#[test]
fn a_feed_that_moves_everything_is_taken_whole() {
    let (mut map, mut watcher) = (styled(|_| {}), Watcher::default());
    for (spread, narrow) in [(256.0, true), (128.0, true), (200.0, false), (64.0, true)] {
        let mut markers = crowd(20_000, spread);
        for marker in &mut markers {
            [marker.x, marker.y] = [marker.x, marker.y].map(|along| f64::from((along + 128.0) as f32));
            marker.size = Some(0.1);
        }
        let mut batch = MarkerColumns::of(&markers);
        if narrow {
            [batch.x, batch.y] = narrow_places(&markers);
        }
        map.set_columns(&batch, 0.0).unwrap();
        assert!((0..markers.len()).all(|slot| map.markers.store.marker(slot) == markers[slot]));
        assert_eq!(dirtied(map.markers.store.y.changes(), &mut watcher, markers.len()), markers.len());
        let last = markers[markers.len() - 1];
        assert_eq!(map.pick(last.x, last.y).map(|picked| picked.marker), Some(last));
        assert_eq!(matches!(map.markers.store.x, Coordinates::F32(_)), spread == 256.0 || spread == 128.0);
    }
}
