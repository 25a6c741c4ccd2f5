use super::spinner::Spinner;
use super::*;
use crate::Color;
use proptest::prelude::*;

const RED: Color = Color::rgb(0xff0000);

fn position(ring: &Ring, now: f64) -> Option<f64> {
    ring.level.progress.map(|motion| motion.position(now))
}

#[test]
fn a_new_part_grows_from_the_end_of_the_stack() {
    let mut ring = Ring::default();
    let part = |share| StackPart { share, color: RED };
    ring.set_stack(&[part(0.25)], 0.0);
    ring.set_stack(&[part(0.25), part(f64::NAN), part(2.0)], 5000.0);
    let ends = |now| ring.level.stack.iter().map(|(end, _)| end.position(now)).collect::<Vec<_>>();
    assert_eq!(ends(5000.0), [0.25, 0.25, 0.25]);
    assert_eq!(ends(5400.0), [0.25, 0.25, 1.0]);
}

#[test]
fn settling_ends_the_motion_of_the_progress_and_of_the_stack() {
    let mut ring = Ring::default();
    for (now, share) in [(0.0, 0.1), (5000.0, 0.8)] {
        ring.set_progress(share, now);
        ring.set_stack(&[StackPart { share, color: RED }], now);
    }
    assert!(ring.is_moving(5000.0));
    ring.settle();
    assert!(!ring.is_moving(5000.0));
    assert_eq!([position(&ring, 5000.0).unwrap(), ring.level.stack[0].0.position(5000.0)], [0.8; 2]);
}

#[test]
fn shares_are_as_the_table_says() {
    let table = include_str!("../../../tests/cases/scale.txt");
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<&str> = line.split('|').map(str::trim).collect();
        let [min, max, value, share] = [0, 1, 3, 4].map(|index| fields[index].parse::<f64>().unwrap());
        let scale = Scale { min, max, logarithmic: fields[2] == "yes" };
        let found = scale.share(value);
        assert!((found - share).abs() < 1e-12 || (found.is_nan() && share.is_nan()), "{line}: {found}");
        assert!(!(-9.0..9.0).contains(&share) || (scale.value(share) - value).abs() < 1e-9, "{line}");
    }
}

#[test]
fn a_scale_that_cannot_be_drawn_says_why() {
    let check = |scale, ticks| {
        let mut bar = Bar::default();
        (bar.style.scale, bar.style.dial.ticks) = (scale, ticks);
        bar.check()
    };
    let million = Scale::new(0.0, 1e6);
    assert_eq!(check(million.clone(), Ticks::Step(1000.0)), Ok(()));
    for ticks in [Ticks::Step(1.0), Ticks::Step(0.0), Ticks::Step(f64::NAN), Ticks::Values(vec![1.0; 1001])] {
        assert_eq!(check(million.clone(), ticks), Err(ScaleError::TooManyTicks));
    }
    assert_eq!(check(Scale { logarithmic: true, ..million }, Ticks::Auto), Err(ScaleError::NotPositive));
}

#[test]
fn extremes_between_two_frames_are_held_until_they_are_reset() {
    let mut bar = Bar::default();
    (bar.style.scale, bar.style.dial.hold) = (Scale::new(-60.0, 0.0), Hold::Both);
    [-20.0, 3.0, f64::NAN, -45.0, -30.0].into_iter().for_each(|value| bar.set_value(value, 0.0));
    assert_eq!(bar.held(), Some([-45.0, 3.0]));
    bar.set_held(None, 0.0);
    bar.set_progress(0.5, 0.0);
    assert_eq!(bar.held(), Some([-30.0; 2]));
}

proptest! {
    #![proptest_config(crate::model::seeded(256))]

    #[test]
    fn any_feed_stays_on_the_track_and_rests_on_the_last_value(
        feed in prop::collection::vec((prop_oneof![-0.5..1.5, prop::num::f64::ANY], 0.0..600.0), 1..20),
        laps: bool,
    ) {
        let mut ring = Ring::default();
        ring.style.laps = laps;
        let end = if laps { 1e9 } else { 1.0 };
        let mut now = 0.0;
        for &(progress, wait) in &feed {
            ring.set_progress(progress, now);
            now += wait;
            prop_assert!(position(&ring, now).is_none_or(|shown| (0.0..=end).contains(&shown)));
        }
        prop_assert!(!ring.is_moving(now + 400.0));
        let last = feed[feed.len() - 1].0;
        prop_assert_eq!(position(&ring, now + 400.0), last.is_finite().then(|| last.clamp(0.0, end)));
    }

    #[test]
    fn a_compass_turns_by_half_a_circle_at_most(feed in prop::collection::vec((-2000.0..2000.0_f64, 0.0..600.0), 2..20)) {
        let mut ring = Ring::default();
        (ring.style.scale, ring.style.shortest_turn) = (Scale::new(0.0, 360.0), true);
        let mut now = 0.0;
        for (heading, wait) in feed {
            let before = position(&ring, now);
            ring.set_value(heading, now);
            let target = ring.level.progress.unwrap().target;
            prop_assert!(before.is_none_or(|before| (target - before).abs() <= 0.5 + 1e-9));
            let turns = target - heading / 360.0;
            prop_assert!((turns - turns.round()).abs() < 1e-9);
            now += wait;
        }
    }

    #[test]
    fn the_spinner_only_goes_forward_even_after_weeks(now in 0.0..3e9) {
        let (before, after) = (Spinner::at(now).closed, Spinner::at(now + 1.0).closed);
        for step in [after[0] - before[0], after[1] - before[1]] {
            prop_assert!((0.0001..0.003).contains(&step.rem_euclid(1.0)), "{step}");
        }
    }
}
