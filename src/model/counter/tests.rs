use super::reading::Cell;
use super::*;
use crate::{CounterError, Image, Strip};
use num_bigint::BigInt;
use proptest::prelude::*;

const SYMBOLS: &str = "0123456789abcdefghijklmnopqrstuvwxyz";
const MARKS: &str = "-.:$%'\"";

fn counter(base: usize) -> Counter {
    let height = base + MARKS.len();
    let image = Image::from_rgba(1, height as u32, vec![255; height * 4]).unwrap();
    Counter::new(&Strip::new(&image, &SYMBOLS[..base], MARKS).unwrap())
}

/// What it shows, with `~` for a wheel between symbols.
fn text(counter: &Counter, now: f64) -> String {
    let characters =
        [&SYMBOLS[..counter.strip().unwrap().atlas.symbols as usize - MARKS.len()], MARKS].concat();
    let character = |(cell, _): (&Cell, _)| match *cell {
        Cell::Wheel { place, stride } => {
            let (position, radix) = (counter.gears.position(place, now), counter.gears.course(place).radix);
            let position = if counter.style.look == Look::Digital { position.round() } else { position };
            if position.fract() == 0.0 {
                let base = characters.len() - MARKS.len();
                characters.as_bytes()[position as usize % radix as usize / stride as usize % base] as char
            } else {
                '~'
            }
        }
        Cell::Mark(mark) => characters.as_bytes()[(mark.key & 0xffff) as usize] as char,
    };
    counter.row.cells(now).map(character).collect()
}

proptest! {
    #![proptest_config(crate::model::seeded(256))]

    #[test]
    fn rests_on_the_amount_in_any_base(base in 4..=36_u32, amounts in prop::collection::vec((any::<i128>(), 0..127_u32), 1..5)) {
        let (mut counter, mut now) = (counter(base as usize), 0.0);
        let amounts: Vec<i128> = amounts.into_iter().map(|(amount, shift)| amount >> shift).collect();
        for &amount in &amounts {
            now += 150.0;
            counter.set_amount(amount, now).unwrap();
        }
        prop_assert!(!counter.is_moving(now + 400.0));
        prop_assert_eq!(text(&counter, now + 400.0), BigInt::from(amounts[amounts.len() - 1]).to_str_radix(base));
    }

    #[test]
    fn a_digital_display_counts_through_true_amounts(from in 0..100_000_i128, to in 0..100_000_i128) {
        let mut counter = counter(10);
        (counter.style.look, counter.style.digits) = (Look::Digital, 5);
        counter.set_amount(from, 0.0).unwrap();
        counter.set_amount(to, 0.0).unwrap();
        let shown: Vec<i128> = (0..=100).map(|step| text(&counter, f64::from(step) * 4.0).parse().unwrap()).collect();
        prop_assert_eq!((shown[0], shown[100]), (from, to));
        prop_assert!(shown.is_sorted_by_key(|amount| (amount - from).abs()), "{shown:?}");
    }
}

#[test]
fn pads_places_the_point_and_wraps() {
    let shown = |amount, digits, decimals, wrap| {
        let mut counter = counter(10);
        counter.style = CounterStyle { digits, decimals, wrap, ..CounterStyle::default() };
        counter.set_amount(amount, 0.0).unwrap();
        text(&counter, 0.0)
    };
    assert_eq!(shown(84, 1, 2, false), "0.84");
    assert_eq!(shown(-42, 4, 0, false), "-0042");
    assert_eq!(shown(12345, 3, 1, true), "234.5");
    assert_eq!(shown(-1, 3, 0, true), "999");
    assert_eq!(shown(i128::MIN, 1, 0, false), i128::MIN.to_string());
}

#[test]
fn what_it_cannot_show_changes_nothing() {
    let mut counter = counter(2);
    counter.set_text("01:10", 0.0).unwrap();
    assert_eq!(counter.set_text("012", 0.0), Err(CounterError::UnknownSymbol('2')));
    assert_eq!(counter.set_text(&":".repeat(1 << 20), 0.0), Err(CounterError::TooManyWheels));
    assert_eq!(counter.set_amount(1 << 64, 0.0), Err(CounterError::TooManyWheels));
    counter.style.digits = u32::MAX;
    assert_eq!(counter.set_amount(1, 0.0), Err(CounterError::TooManyWheels));
    assert_eq!(text(&counter, 0.0), "01:10");
}

#[test]
fn a_strip_must_fit_its_image() {
    let image = |height: u32| Image::from_rgba(1, height, vec![0; height as usize * 4]).unwrap();
    assert_eq!(Strip::new(&image(4), "0", ""), Err(CounterError::Base));
    assert_eq!(Strip::new(&image(4), "01", "."), Err(CounterError::StripSize));
    assert_eq!(Strip::with_blur(&image(4), &image(6), "01", ""), Err(CounterError::StripSize));
}

#[test]
fn settling_ends_the_roll_and_the_slide() {
    let mut counter = counter(10);
    counter.set_amount(1000, 0.0).unwrap();
    counter.set_amount(7, 0.0).unwrap();
    assert_eq!(counter.row.cells(100.0).count(), 4);
    counter.settle();
    assert_eq!((text(&counter, 100.0).as_str(), counter.is_moving(100.0)), ("7", false));
}

#[test]
fn a_roll_straight_after_settling_takes_the_whole_duration() {
    let mut counter = counter(10);
    counter.set_amount(5, 0.0).unwrap();
    counter.set_amount(0, 0.0).unwrap();
    counter.settle();
    counter.set_amount(9, 0.0).unwrap();
    assert!(counter.is_moving(399.0));
}

#[test]
fn a_feed_rests_between_updates_until_it_is_too_fast_to_read() {
    let last_frame = |interval: f64| {
        let mut counter = counter(10);
        (0..30).for_each(|tick| {
            counter.set_amount(100 + i128::from(tick) * 3, f64::from(tick) * interval).unwrap()
        });
        text(&counter, 29.9 * interval)
    };
    assert_eq!(last_frame(200.0), "187");
    assert!(last_frame(16.0).ends_with('~'));
}

#[test]
fn writes_what_the_script_writes() {
    let table = include_str!("../../../tests/cases/radix.txt");
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<&str> = line.split('|').map(str::trim).collect();
        let mut counter = counter(fields[0].parse().unwrap());
        for group in fields[1].split_inclusive(|character: char| !character.is_ascii_digit()) {
            let size = group.trim_end_matches(|character: char| !character.is_ascii_digit());
            counter.style.groups.push(Group::new(size.parse().unwrap(), &group[size.len()..]));
        }
        (counter.style.digits, counter.style.decimals) =
            (fields[2].parse().unwrap(), fields[3].parse().unwrap());
        counter.style.wrap = fields[4] == "yes";
        counter.set_amount(fields[5].parse().unwrap(), 0.0).unwrap();
        assert_eq!(text(&counter, 0.0), fields[6], "{line}");
    }
}

#[test]
fn affixes_stand_outside_the_sign_and_must_be_on_the_strip() {
    let mut counter = counter(10);
    (counter.style.prefix, counter.style.suffix) = ("$".into(), "%".into());
    counter.set_amount(-12, 0.0).unwrap();
    counter.style.suffix = "€".into();
    assert_eq!(counter.set_amount(3, 0.0), Err(CounterError::UnknownSymbol('€')));
    assert_eq!(text(&counter, 0.0), "$-12%");
}
