//! The reference is big-integer division, which shares nothing with the code under test.

use super::*;
use num_bigint::BigUint;
use proptest::prelude::*;

const SPAN: f64 = 400.0;

fn modulus(radices: &[u32]) -> BigUint {
    radices.iter().map(|&radix| BigUint::from(radix)).product()
}

fn digit(amount: &BigUint, radices: &[u32], place: usize) -> u32 {
    (amount / modulus(&radices[..place]) % radices[place]).try_into().unwrap()
}

fn digits(amount: &BigUint, radices: &[u32]) -> Digits {
    let place = |index| Place { radix: radices[index], digit: digit(amount, radices, index) };
    Digits { places: (0..radices.len()).map(place).collect(), ..Digits::default() }
}

fn decimal(amount: u64, wheels: usize) -> Digits {
    digits(&amount.into(), &vec![10; wheels])
}

fn geared(now: f64, exponent: Option<f32>) -> Journey<'static> {
    static EASING: std::sync::LazyLock<Easing> = std::sync::LazyLock::new(Easing::default);
    Journey { now, span: SPAN, roll: Roll::Geared, exponent, easing: &EASING }
}

fn positions(gears: &Gears, now: f64) -> Vec<f64> {
    let numbers = gears.digits.lowest..gears.digits.end();
    numbers.map(|number| gears.position(number, now)).collect()
}

/// The short way round a wheel.
fn arc(from: f64, to: f64, radix: u32) -> f64 {
    let radix = f64::from(radix);
    (to - from + radix / 2.0).rem_euclid(radix) - radix / 2.0
}

/// How far each wheel turns in all and the least that it turns in one of many short steps.
fn travel(gears: &Gears, start: f64) -> Vec<(f64, f64, f64)> {
    let frames: Vec<_> = (0..=4000).map(|step| positions(gears, start + f64::from(step) * 0.1)).collect();
    let of_wheel = |(index, place): (usize, &Place)| {
        let steps = frames.windows(2).map(|pair| arc(pair[0][index], pair[1][index], place.radix));
        steps.fold((0.0, 0.0_f64, 0.0_f64), |(sum, least, most), step| {
            (sum + step, least.min(step), most.max(step))
        })
    };
    gears.digits.places.iter().enumerate().map(of_wheel).collect()
}

fn radices() -> impl Strategy<Value = Vec<u32>> {
    prop_oneof![
        (2..=256_u32, 8..=64_usize).prop_map(|(base, wheels)| vec![base; wheels]),
        prop::collection::vec(2..=60_u32, 8..=64),
    ]
}

/// Runs of the lowest and highest digits make long chains of carries likely.
fn amount(radices: &[u32]) -> impl Strategy<Value = BigUint> + use<> {
    let radices = radices.to_vec();
    (prop::collection::vec(any::<u32>(), radices.len()), 0..=radices.len(), any::<bool>()).prop_map(
        move |(random, run, high)| {
            radices.iter().enumerate().rev().fold(BigUint::ZERO, |sum, (index, &radix)| {
                sum * radix + if index < run { u32::from(high) * (radix - 1) } else { random[index] % radix }
            })
        },
    )
}

fn amounts(count: usize) -> impl Strategy<Value = (Vec<u32>, Vec<BigUint>)> {
    radices()
        .prop_flat_map(move |radices| (Just(radices.clone()), prop::collection::vec(amount(&radices), count)))
}

/// Two amounts at most 120 apart, of any size.
fn neighbours() -> impl Strategy<Value = (Vec<u32>, BigUint, BigUint)> {
    (amounts(1), 1..120_u32, any::<bool>()).prop_map(|((radices, amounts), gap, up)| {
        let low = (amounts[0].clone().max(60_u32.into()) - 60_u32).min(modulus(&radices) - 121_u32);
        let high = &low + gap;
        if up { (radices, low, high) } else { (radices, high, low) }
    })
}

fn exponent() -> impl Strategy<Value = Option<f32>> {
    prop::option::of(-8.0..1.0_f32)
}

proptest! {
    #![proptest_config(crate::model::seeded(96))]

    #[test]
    fn any_path_has_no_jump_and_rests_exactly(
        (radices, amounts) in amounts(6),
        legs in prop::collection::vec((0.0..500.0, exponent(), any::<bool>(), prop::option::of(0..500_u32)), 5),
    ) {
        let mut shown = amounts[0].clone();
        let mut gears = Gears::resting(digits(&shown, &radices));
        let mut now = 0.0;
        for (far, (wait, exponent, direct, near)) in amounts[1..].iter().zip(legs) {
            now += wait;
            shown = near.map_or(far.clone(), |step| (&shown + step) % modulus(&radices));
            let before = positions(&gears, now);
            let roll = if direct { Roll::Direct } else { Roll::Geared };
            gears.roll_to(digits(&shown, &radices), Journey { roll, ..geared(now, exponent) });
            for (index, after) in positions(&gears, now).into_iter().enumerate() {
                prop_assert!(arc(before[index], after, radices[index]).abs() < 1e-9, "wheel {index} jumped");
            }
        }
        prop_assert!(!gears.is_moving(now + SPAN));
        for index in 0..radices.len() {
            let position = f64::from(digit(&shown, &radices, index));
            prop_assert_eq!(gears.position(index as i32, now + SPAN), position);
            prop_assert_eq!(gears.lag(&gears.gears[index], now + SPAN), (0.0, 0.0));
        }
    }

    #[test]
    fn each_wheel_turns_one_way_by_just_its_carries((radices, from, to) in neighbours(), exponent in exponent()) {
        let mut gears = Gears::resting(digits(&from, &radices));
        gears.roll_to(digits(&to, &radices), geared(0.0, exponent));
        for (index, (turned, least, most)) in travel(&gears, 0.0).into_iter().enumerate() {
            let weight = modulus(&radices[..index]);
            let carries = (&from).max(&to) / &weight - (&from).min(&to) / &weight;
            let carries = f64::from(u32::try_from(carries).unwrap());
            let (expected, backward) = if to > from { (carries, -least) } else { (-carries, most) };
            prop_assert!((turned - expected).abs() < 1e-6, "wheel {index} turned {turned}, not {expected}");
            prop_assert!(backward < 1e-9 && most - least < 0.5, "wheel {index} stepped {least} to {most}");
        }
    }

    #[test]
    fn at_exponent_zero_a_wheel_moves_only_while_all_below_it_roll_over(
        (radices, from, to) in neighbours(),
        now in 0.0..SPAN,
    ) {
        let mut gears = Gears::resting(digits(&from, &radices));
        gears.roll_to(digits(&to, &radices), geared(0.0, Some(0.0)));
        let low = (&from).min(&to);
        let [start, end] = [&from, &to].map(|amount| f64::from(u32::try_from(amount - low).unwrap()));
        let above_low = Motion::launch(start, 0.0, end, 0.0, SPAN).position(now);
        let whole = low + above_low as u32;
        for (index, position) in positions(&gears, now).into_iter().enumerate() {
            let carrying = (&whole + 1_u32) % modulus(&radices[..index]) == BigUint::ZERO;
            let expected = f64::from(digit(&whole, &radices, index)) + if carrying { above_low.fract() } else { 0.0 };
            prop_assert!(arc(position, expected, radices[index]).abs() < 1e-6, "wheel {index} at {position}, not {expected}");
        }
    }

    #[test]
    fn a_direct_wheel_goes_less_than_a_turn_the_way_the_number_goes((radices, amounts) in amounts(2)) {
        let (from, to) = (&amounts[0], &amounts[1]);
        let mut gears = Gears::resting(digits(from, &radices));
        gears.roll_to(digits(to, &radices), Journey { roll: Roll::Direct, ..geared(0.0, None) });
        for (index, (turned, ..)) in travel(&gears, 0.0).into_iter().enumerate() {
            let [low, high] = [from.min(to), from.max(to)].map(|amount| digit(amount, &radices, index));
            let steps = f64::from((high + radices[index] - low) % radices[index]);
            let expected = if to > from { steps } else { -steps };
            prop_assert!((turned - expected).abs() < 1e-6);
        }
    }

    #[test]
    fn a_rising_feed_never_turns_a_wheel_back(start in 0..90_000_u64, steps in prop::collection::vec((1..40_u64, 20..300_u32), 8)) {
        let mut gears = Gears::resting(decimal(start, 5));
        let (mut amount, mut now) = (start, 0.0);
        for (step, wait) in steps {
            amount += step;
            gears.roll_to(decimal(amount, 5), geared(now, None));
            for _ in 0..wait {
                let (before, after) = (positions(&gears, now), positions(&gears, now + 1.0));
                prop_assert!(before.iter().zip(after).all(|(&before, after)| arc(before, after, 10) > -1e-9));
                now += 1.0;
            }
        }
    }
}

#[test]
fn a_fluid_989_never_leans_toward_1099() {
    let mut gears = Gears::resting(decimal(0, 4));
    gears.roll_to(decimal(989, 4), geared(0.0, Some(-8.0)));
    for now in 0..=400 {
        let turns = positions(&gears, f64::from(now));
        assert!(turns[3] == 0.0 && turns[2] <= 9.0, "{turns:?}");
    }
}

#[test]
fn a_lower_exponent_starts_a_carry_sooner() {
    let moving_for = |exponent| {
        let mut gears = Gears::resting(decimal(50, 3));
        gears.roll_to(decimal(150, 3), geared(0.0, exponent));
        (0..4000).filter(|&step| positions(&gears, f64::from(step) * 0.1)[2].fract() > 0.0).count()
    };
    let times = [Some(-2.0), Some(0.0), Some(1.0)].map(moving_for);
    assert!(times[0] > 8 * times[1] && times[1] > 2 * times[2], "{times:?}");
    assert!(moving_for(None) > 500, "by default a fast carry is still seen");
}

#[test]
fn rolling_over_is_one_step_forward() {
    let radices = [256; 64];
    let mut gears = Gears::resting(digits(&(modulus(&radices) - 1_u32), &radices));
    gears.roll_to(Digits { laps: 1, ..digits(&BigUint::ZERO, &radices) }, geared(0.0, None));
    assert!(travel(&gears, 0.0).iter().all(|(turned, ..)| (turned - 1.0).abs() < 1e-9));
}

#[test]
fn only_the_last_analog_wheel_rests_between_symbols() {
    let mut gears = Gears::resting(Digits { fraction: 0.25, ..decimal(21, 2) });
    gears.roll_to(Digits { fraction: 0.5, ..decimal(19, 2) }, geared(0.0, None));
    let turned: Vec<_> =
        travel(&gears, 0.0).iter().map(|(turned, ..)| (turned * 1e6).round() / 1e6).collect();
    assert_eq!(turned, [-1.75, -1.0]);
    assert_eq!(positions(&gears, SPAN), [9.5, 1.0]);
}

#[test]
fn a_new_decimal_keeps_the_others_in_their_places() {
    let mut gears = Gears::resting(Digits { lowest: -1, ..decimal(15, 2) });
    gears.roll_to(Digits { lowest: -2, ..decimal(162, 3) }, geared(0.0, None));
    assert_eq!(positions(&gears, 0.0), [0.0, 5.0, 1.0]);
    let turned: Vec<_> = travel(&gears, 0.0).iter().map(|(turned, ..)| turned.round()).collect();
    assert_eq!(turned, [12.0, 1.0, 0.0]);
}

#[test]
fn the_streak_is_the_speed_and_weakens_to_the_left() {
    let mut gears = Gears::resting(decimal(0, 4));
    gears.roll_to(decimal(5000, 4), geared(0.0, None));
    let streaks = [0, 1, 2, 3].map(|number| gears.lag(&gears.gears[number], 100.0).1 * SHUTTER);
    let speed = Motion::launch(0.0, 0.0, 5000.0, 0.0, SPAN).velocity(100.0);
    assert!((streaks[0] - speed * SHUTTER).abs() < 1e-6);
    assert!(streaks.is_sorted_by(|right, left| right > left), "{streaks:?}");
}
