//! Markers that glide by the times of their fixes.

use super::*;

/// A marker's true speed, in units a millisecond.
const SPEED: f64 = 0.001;
const CATCH_UP: f64 = 1.4;

fn auto() -> Minimap {
    styled(|style| style.glide = Minimap::AUTO_GLIDE)
}

/// A fix of a marker that travels along the x axis.
fn fix(id: u64, time: f64) -> Marker {
    Marker { time: Some(time), ..named(id, time * SPEED, 0.0) }
}

fn untimed(marker: Marker) -> Marker {
    Marker { time: None, ..marker }
}

fn x_at(map: &mut Minimap, id: u64, now: f64) -> f64 {
    map.update(now);
    map.position_of(id).unwrap().x
}

fn assert_at(map: &mut Minimap, id: u64, now: f64, expected: f64) {
    let x = x_at(map, id, now);
    assert!((x - expected).abs() < 1e-4, "{x} for {expected} at {now}");
}

/// When each fix arrives, and when it was taken. Fixes are irregular, delayed, lost, repeated, and held up by outages.
fn schedule() -> impl Strategy<Value = Vec<(f64, f64)>> {
    let delay = prop_oneof![6 => 0.0..300.0, 2 => 0.0..6000.0];
    let copies = prop_oneof![1 => Just(0_usize), 8 => Just(1), 1 => Just(2)];
    let outage = prop_oneof![12 => Just(0.0), 1 => 0.0..12_000.0];
    prop::collection::vec((200.0..4000.0, delay, copies, outage), 2..50).prop_map(|steps| {
        let (mut taken, mut online, mut fixes) = (0.0_f64, 0.0_f64, Vec::new());
        for (interval, delay, copies, outage) in steps {
            taken += interval;
            online = online.max(taken + outage);
            fixes.extend((0..copies).map(|copy| (online.max(taken + delay) + 700.0 * copy as f64, taken)));
        }
        fixes.sort_by(|first, second| first.0.total_cmp(&second.0));
        fixes
    })
}

proptest! {
    #![proptest_config(crate::model::seeded(96))]

    #[test]
    fn a_marker_never_goes_back_never_races_and_reaches_its_newest_fix(
        schedules in [schedule(), schedule()],
        is_batched in any::<bool>(),
    ) {
        let mut map = auto();
        map.push_markers(&[fix(0, 0.0), fix(1, 0.0)], 0.0).unwrap();
        let mut all: Vec<_> = (0..).zip(&schedules).flat_map(|(id, fixes)| fixes.iter().map(move |&(at, time)| (at, fix(id, time)))).collect();
        all.sort_by(|first, second| first.0.total_cmp(&second.0));
        let (mut now, mut drawn, mut newest) = (0.0, [0.0; 2], [0.0_f64; 2]);
        for together in all.chunk_by(|first, second| is_batched && first.0 == second.0) {
            let markers: Vec<_> = together.iter().map(|&(_, marker)| marker).collect();
            let mut is_written = false;
            while !is_written {
                let next = together[0].0.min(now + 250.0);
                is_written = next == together[0].0;
                if is_written {
                    map.push_markers(&markers, next).unwrap();
                }
                for id in 0..2 {
                    let x = x_at(&mut map, id as u64, next);
                    let step = x - std::mem::replace(&mut drawn[id], x);
                    prop_assert!(step > -1e-5, "it went back by {step} at {next}");
                    prop_assert!(step <= 1.02 * CATCH_UP * SPEED * (next - now) + 1e-5, "it raced {step} in {}", next - now);
                    prop_assert!(x <= newest[id] + 1e-5, "it passed its newest fix");
                }
                now = next;
            }
            markers.iter().for_each(|marker| newest[marker.id.unwrap() as usize] = newest[marker.id.unwrap() as usize].max(marker.x));
        }
        prop_assert!(!map.is_moving(now + 30_000.0));
        prop_assert_eq!([0, 1].map(|id| x_at(&mut map, id, now + 30_000.0)), newest);
    }
}

#[test]
fn a_van_and_a_ship_both_move_steadily_with_times_or_without() {
    for given in [|marker| marker, untimed] {
        let mut map = auto();
        for second in 0..=120 {
            let now = f64::from(second) * 1000.0;
            for (id, period) in [(1, 2), (2, 30)] {
                if second % period == 0 {
                    map.push_markers(&[given(fix(id, now))], now).unwrap();
                }
                assert_at(&mut map, id, now, f64::from(second - period).max(0.0));
            }
        }
    }
}

#[test]
fn a_burst_is_one_long_glide_with_times_or_without() {
    for given in [|marker| marker, untimed] {
        let mut map = auto();
        map.push_markers(&[given(fix(1, 0.0))], 0.0).unwrap();
        for step in 1..=7 {
            map.push_markers(&[given(fix(1, f64::from(step) * 2000.0))], 14_000.0).unwrap();
        }
        assert_at(&mut map, 1, 19_000.0, 7.0);
        assert_at(&mut map, 1, 24_000.0, 14.0);
    }
}

#[test]
fn after_a_long_silence_it_takes_thirty_seconds() {
    let mut map = auto();
    map.push_markers(&[fix(1, 0.0)], 0.0).unwrap();
    map.push_markers(&[fix(1, 600_000.0)], 600_000.0).unwrap();
    assert_at(&mut map, 1, 615_000.0, 300.0);
    assert!(!map.is_moving(630_000.0));
}

#[test]
fn a_van_that_was_silent_while_parked_is_soon_one_fix_behind_again() {
    for given in [|marker| marker, untimed] {
        let mut map = auto();
        map.push_markers(&[given(fix(1, 0.0))], 0.0).unwrap();
        for step in 1..=8 {
            let time = 3_600_000.0 + f64::from(step) * 2000.0;
            map.push_markers(&[given(Marker { x: f64::from(step) * 2.0, ..fix(1, time) })], time).unwrap();
        }
        assert_at(&mut map, 1, 3_617_000.0, 15.0);
    }
}

#[test]
fn a_fix_from_next_year_holds_a_marker_for_half_a_minute_but_a_backlog_never_moves_it() {
    for (pace, expected) in [(2000.0, 120.0), (700.0, 0.0)] {
        let mut map = auto();
        map.push_markers(&[Marker { time: Some(3e10), ..fix(1, 0.0) }], 0.0).unwrap();
        for step in 1..=60 {
            map.push_markers(&[fix(1, f64::from(step) * 2000.0)], f64::from(step) * pace).unwrap();
            assert_eq!(map.marker(1).unwrap().x > 0.0, expected > 0.0 && step > 15);
        }
        assert_at(&mut map, 1, 150_000.0, expected);
    }
}

#[test]
fn a_parked_marker_reports_when_pushed_but_not_when_a_replacement_repeats_it() {
    for (replace, duration) in [(false, 1000.0), (true, 10_000.0)] {
        let mut map = auto();
        for second in 0..=10 {
            let (markers, now) = ([named(1, f64::from(second / 10), 0.0)], f64::from(second) * 1000.0);
            if replace { map.set_markers(&markers, now) } else { map.push_markers(&markers, now) }.unwrap();
        }
        assert_at(&mut map, 1, 10_000.0 + duration / 2.0, 0.5);
    }
}

#[test]
fn a_layer_has_its_own_glide_and_only_an_automatic_one_reads_times() {
    for reduced_motion in [false, true] {
        let mut map = styled(|style| (style.glide, style.reduced_motion) = (1000.0, reduced_motion));
        map.set_layer_style(1, LayerStyle { glide: Some(0.0), ..LayerStyle::default() });
        map.set_layer_style(2, LayerStyle { glide: Some(Minimap::AUTO_GLIDE), ..LayerStyle::default() });
        let all = |time| [0, 1, 2].map(|layer| Marker { layer, ..fix(layer.into(), time) });
        map.set_markers(&all(0.0), 0.0).unwrap();
        map.set_markers(&all(4000.0), 0.0).unwrap();
        for (id, x) in (0..).zip(if reduced_motion { [4.0; 3] } else { [2.0, 4.0, 0.5] }) {
            assert_at(&mut map, id, 500.0, x);
        }
        map.set_markers(&all(3000.0), 500.0).unwrap();
        assert_eq!([0, 1, 2].map(|id| map.marker(id).unwrap().x), [3.0, 3.0, 4.0]);
    }
}

#[test]
fn a_jump_ends_the_glide_and_may_go_back_in_time() {
    let mut map = auto();
    map.push_markers(&[fix(1, 0.0), fix(1, 10_000.0), fix(1, 5000.0)], 0.0).unwrap();
    assert_at(&mut map, 1, 0.0, 10.0);
    map.push_markers(&[fix(1, 20_000.0)], 0.0).unwrap();
    map.push_columns(&MarkerColumns { jump: true, ..MarkerColumns::of(&[fix(1, 2000.0)]) }, 1000.0).unwrap();
    assert!(x_at(&mut map, 1, 1000.0) == 2.0 && !map.is_moving(1000.0));
    map.push_markers(&[fix(1, 4000.0)], 1000.0).unwrap();
    assert_at(&mut map, 1, 2000.0, 3.0);
}

#[test]
fn a_feed_that_moves_as_one_needs_no_timing_for_each_marker() {
    let mut map = styled(|style| style.glide = 100.0);
    map.set_markers(&crowd(500, 100.0), 0.0).unwrap();
    map.set_markers(&crowd(500, 90.0), 10.0).unwrap();
    let timings = &map.markers.store.glide.timings;
    assert!(!timings.varies() && timings.get(0).end == 110);
    map.push_markers(&[named(7, 0.0, 0.0)], 20.0).unwrap();
    assert_eq!([6, 7, 8].map(|slot| map.markers.store.glide.timings.get(slot).end), [110, 120, 110]);
}

proptest! {
    #![proptest_config(crate::model::seeded(48))]

    /// Markers that come in order may share a timing. Those that come one at a time, from the last, never do.
    #[test]
    fn a_batch_glides_as_its_markers_do_alone(
        batches in prop::collection::vec(
            (0.0..150.0, prop::collection::vec(prop::sample::select(&[0..70, 0..70, 0..32, 40..70]), 1..3), prop::option::of(0..70_u64)),
            2..8,
        ),
    ) {
        let [mut together, mut alone] = [(); 2].map(|()| styled(|style| style.glide = 100.0));
        let (mut now, mut step) = (0.0, 0.0);
        for map in [&mut together, &mut alone] {
            map.set_markers(&crowd(70, 10.0), now).unwrap();
        }
        for (wait, runs, turning) in batches {
            now += wait;
            let mut batch = Vec::new();
            for ids in runs {
                step += 1.0;
                let marker = |id| Marker { rotation: (turning == Some(id)).then_some(step as f32), ..named(id, step, id as f64) };
                batch.extend(ids.clone().map(marker));
                ids.rev().for_each(|id| alone.push_markers(&[marker(id)], now).unwrap());
            }
            together.push_markers(&batch, now).unwrap();
            for slot in 0..70 {
                let [found, exact] = [&together, &alone].map(|map| map.markers.store.glide.offset(slot, now + 10.0));
                prop_assert_eq!(found, exact, "in slot {}", slot);
            }
        }
    }

    #[test]
    fn f32_columns_glide_as_f64_columns_do(
        [geo, y_up, turns] in any::<[bool; 3]>(),
        frames in prop::collection::vec((0.0..150.0, -5.0..2.2_f32, prop::option::of((0..100_usize, any::<bool>()))), 3..8),
    ) {
        let mut maps = [(); 2].map(|()| styled(|style| (style.geo, style.y_up, style.glide) = (geo, y_up, 100.0)));
        let mut poses = [175.0, 80.0, 350.0].map(|spread| (0..100).map(|row| (row as f32 * 0.02 - 1.0) * spread).collect::<Vec<_>>());
        let mut now = 0.0;
        for (frame, (wait, power, odd_one)) in frames.into_iter().enumerate() {
            now += wait;
            for (axis, values) in poses.iter_mut().enumerate() {
                for (row, value) in values.iter_mut().enumerate() {
                    let step = 10_f32.powf(power) * ((row * 7 + frame * 3 + axis) as f32).sin();
                    // One marker stands still, or has no place.
                    *value = match odd_one {
                        Some((odd, is_lost)) if odd == row => if is_lost { f32::NAN } else { *value },
                        _ if value.is_nan() => 1.0,
                        _ => *value + step,
                    };
                }
            }
            let wide = poses.clone().map(|values| values.into_iter().map(f64::from).collect::<Vec<_>>());
            let places = [[poses[0][..].into(), poses[1][..].into()], [wide[0][..].into(), wide[1][..].into()]];
            for (map, [x, y]) in maps.iter_mut().zip(places) {
                let rotation = if turns { poses[2][..].into() } else { MarkerColumn::Absent };
                map.set_columns(&MarkerColumns { x, y, rotation, ..MarkerColumns::new(100) }, now).unwrap();
            }
            let [found, exact] = maps.each_ref().map(|map| &map.markers.store.glide);
            for slot in 0..100 {
                let (lags, reach) = ([found, exact].map(|glide| glide.offset(slot, now + 10.0)), exact.reach(now) as f32);
                for (axis, most) in [5e-5 * reach, 5e-5 * reach, 1e-3].into_iter().enumerate() {
                    prop_assert!((lags[0][axis] - lags[1][axis]).abs() <= most, "{lags:?} in slot {slot}");
                }
                prop_assert!(f64::from(lags[0][0].abs().max(lags[0][1].abs())) <= found.reach(now));
            }
        }
    }
}
