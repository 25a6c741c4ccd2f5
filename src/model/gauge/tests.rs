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
    fn the_spinner_only_goes_forward_even_after_weeks(now in 0.0..3e9) {
        let (before, after) = (Spinner::at(now).closed, Spinner::at(now + 1.0).closed);
        for step in [after[0] - before[0], after[1] - before[1]] {
            prop_assert!((0.0001..0.003).contains(&step.rem_euclid(1.0)), "{step}");
        }
    }
}
