use super::*;
use proptest::prelude::*;

const RED: Color = Color::rgb(0xff0000);
const ORANGE: Color = Color::rgb(0xff8800);

fn at_rest(progress: f64, style: impl FnOnce(&mut RingStyle)) -> Fill {
    let mut ring = Ring::default();
    style(&mut ring.style);
    ring.set_progress(progress, 0.0);
    assert!(!ring.is_moving(0.0), "the first value doesn't animate");
    ring.fill(0.0)
}

#[test]
fn fills_either_way_from_the_origin() {
    let span = |progress| {
        let fill = at_rest(progress, |style| style.origin = 0.5);
        (fill.tail, fill.head)
    };
    assert_eq!(
        [span(0.2), span(0.9), span(7.0), span(-7.0)],
        [(0.2, 0.5), (0.5, 0.9), (0.5, 1.0), (0.0, 0.5)]
    );
}

#[test]
fn takes_the_highest_threshold_reached_in_any_order() {
    let thresholds = vec![ColorStop { at: 0.9, color: RED }, ColorStop { at: 0.1 * 7.0, color: ORANGE }];
    let color = |progress| at_rest(progress, |style| style.thresholds = thresholds.clone()).color;
    assert_eq!([color(0.69), color(0.7), color(0.95)], [Color::WHITE, ORANGE, RED]);
}

#[test]
fn a_lap_ends_at_the_end_of_the_track() {
    let tip = |progress| at_rest(progress, |style| style.laps = true).lap_tip;
    assert_eq!([tip(1.0), tip(1.25), tip(2.0), tip(2.5)], [None, Some(0.25), Some(1.0), Some(0.5)]);
}

#[test]
fn a_new_part_grows_from_the_end_of_the_stack() {
    let mut ring = Ring::default();
    let part = |share| StackPart { share, color: RED };
    ring.set_stack(&[part(0.25)], 0.0);
    ring.set_stack(&[part(0.25), part(f64::NAN), part(2.0)], 5000.0);
    let ends = |now| ring.stack_ends(now).map(|end| end.at).collect::<Vec<_>>();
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
    assert_eq!(ring.fill(5000.0).head, 0.8);
}

proptest! {
    #![proptest_config(crate::model::seeded(256))]

    #[test]
    fn any_feed_stays_on_the_track_and_rests_on_the_last_value(
        feed in prop::collection::vec((prop_oneof![-0.5..1.5, prop::num::f64::ANY], 0.0..600.0), 1..20),
        origin in prop_oneof![0.0..1.0, prop::num::f64::ANY],
        laps: bool,
    ) {
        let mut ring = Ring::default();
        (ring.style.origin, ring.style.laps) = (origin, laps);
        let mut now = 0.0;
        for &(progress, wait) in &feed {
            ring.set_progress(progress, now);
            now += wait;
            let fill = ring.fill(now);
            prop_assert!(0.0 <= fill.tail && fill.tail <= fill.head && fill.head <= 1.0, "{fill:?}");
        }
        prop_assert!(!ring.is_moving(now + 400.0));
        let last = feed[feed.len() - 1].0;
        prop_assert_eq!(ring.fill(now + 400.0), at_rest(last, |style| *style = ring.style.clone()));
    }

    #[test]
    fn the_spinner_only_goes_forward_even_after_weeks(now in 0.0..3e9) {
        let style = RingStyle { indeterminate: true, ..RingStyle::default() };
        let (before, after) = (spinner::fill(&style, now), spinner::fill(&style, now + 1.0));
        for step in [after.tail - before.tail, after.head - before.head] {
            prop_assert!((0.0001..0.003).contains(&step.rem_euclid(1.0)), "{step}");
        }
    }
}
