//! How wheels get from one number to the next.
//!
//! The amounts in between are never computed, because they may have more digits than a float. Instead, each wheel
//! knows the carries that it will make. Its position is its final digit, less the carries that are still to come.
//! So a wheel is exact at rest however large the amount is, and it never starts a carry that it won't finish.

use super::generated::Roll;
use super::reading::{Digits, Place};
use crate::model::easing::Easing;
use crate::model::motion::Motion;

/// With no roll exponent given, a carry is spread over about this many milliseconds.
const VISIBLE_CARRY: f64 = 90.0;
/// The exposure that blur imitates, in milliseconds.
const SHUTTER: f64 = 1000.0 / 60.0;

/// The carries that one wheel makes during a roll. Distances are in steps of the lowest wheel.
#[derive(Clone, Copy, Debug)]
pub struct Carries {
    /// From the start of the roll to the end of the first carry.
    pub first: f64,
    /// From one carry to the next.
    pub period: f64,
    /// From the end of the last carry to the target.
    pub last: f64,
    /// How many carries follow the first, modulo whole turns of the wheel.
    pub later: f64,
    /// How far the first carry turns the wheel. It isn't 1 if the roll began with the wheel between symbols.
    pub opening: f64,
}

/// One place of the number.
#[derive(Clone, Copy, Debug)]
struct Gear {
    radix: u32,
    target: f64,
    carries: Option<Carries>,
    /// Turning that isn't geared: a direct roll, or the way back from a carry that was called off.
    slack: Motion,
}

/// How one wheel moves to its digit.
pub struct Course {
    pub radix: u32,
    /// Where the wheel will rest, in symbols.
    pub target: f64,
    /// The distance to go: in steps of the lowest wheel if there are carries, and otherwise in symbols.
    pub motion: Motion,
    pub carries: Option<Carries>,
    /// The distance over which a carry is spread. With none, the distance depends on the speed.
    pub window: Option<f64>,
}

/// When a roll starts, how long it takes, and in what style.
#[derive(Clone, Copy, Debug)]
pub struct Journey<'a> {
    pub now: f64,
    pub span: f64,
    pub roll: Roll,
    pub exponent: Option<f32>,
    pub easing: &'a Easing,
}

/// The wheels of one counter.
#[derive(Clone, Debug)]
pub struct Gears {
    /// The number that the wheels will rest on.
    pub digits: Digits,
    /// The places of `digits`, and those of earlier numbers that are still rolling to zero.
    gears: Vec<Gear>,
    lowest: i32,
    /// The target minus the number at the start of the roll.
    distance: f64,
    /// The target minus the present number.
    remaining: Motion,
    /// As in [`Course`].
    window: Option<f64>,
    /// The style's easing, with no overshoot. Overshoot would show false amounts.
    pub easing: Easing,
}

impl Default for Gears {
    fn default() -> Self {
        Self::resting(Digits::default())
    }
}

impl Gears {
    pub fn resting(digits: Digits) -> Self {
        let gear = |(number, place): (i32, &Place)| Gear {
            radix: place.radix,
            target: digits.resting(number),
            carries: None,
            slack: Motion::resting(0.0),
        };
        Self {
            gears: (digits.lowest..).zip(&digits.places).map(gear).collect(),
            lowest: digits.lowest,
            distance: 0.0,
            remaining: Motion::resting(0.0),
            window: None,
            easing: Easing::default(),
            digits,
        }
    }

    /// Whether the same wheels can show `digits`. They can't after a change of base, for example.
    pub fn can_roll_to(&self, digits: &Digits) -> bool {
        let fits =
            |(number, gear): (i32, &Gear)| digits.place(number).is_none_or(|to| to.radix == gear.radix);
        !self.gears.is_empty() && !digits.places.is_empty() && (self.lowest..).zip(&self.gears).all(fits)
    }

    pub fn is_moving(&self, now: f64) -> bool {
        self.remaining.is_moving(now) || self.gears.iter().any(|gear| gear.slack.is_moving(now))
    }

    /// Starts a roll from wherever the wheels are now.
    pub fn roll_to(&mut self, digits: Digits, journey: Journey<'_>) {
        let Journey { now, span, .. } = journey;
        let (shown_lowest, shown_end) = match self.is_moving(now) {
            true => (self.lowest, self.lowest + self.gears.len() as i32),
            false => (self.digits.lowest, self.digits.end()),
        };
        let numbers = shown_lowest.min(digits.lowest)..shown_end.max(digits.end());
        let radix_of = |number| {
            let known = digits.place(number).map(|place| place.radix);
            known.or(self.gear(number).map(|gear| gear.radix)).unwrap_or(10)
        };

        // From the top down, so that a small difference of two huge numbers is exact.
        let laps = f64::from(digits.laps.wrapping_sub(self.digits.laps));
        let change = numbers.clone().rev().fold(laps, |sum, number| {
            sum * f64::from(radix_of(number)) + (digits.resting(number) - self.digits.resting(number))
        });
        let old_step: f64 = (numbers.start..shown_lowest).map(|number| f64::from(radix_of(number))).product();
        let distance = match journey.roll {
            Roll::Geared => change + self.easing.position(&self.remaining, now) * old_step,
            Roll::Direct => 0.0,
        };
        let remaining =
            Motion::launch(distance, self.easing.velocity(&self.remaining, now) * old_step, 0.0, now, span);

        let mut gears = Vec::with_capacity(numbers.len());
        let (mut period, mut last) = (1.0, 0.0_f64);
        for number in numbers.clone() {
            let (radix, target) = (radix_of(number), digits.resting(number));
            let size = f64::from(radix);
            let (lag, velocity) = self.gear(number).map_or((0.0, 0.0), |gear| self.lag(gear, now));
            let step = target - self.digits.resting(number);
            let (carries, slack) = match journey.roll {
                Roll::Geared => plan_carries(distance, period, last.max(0.0), size, step + lag),
                Roll::Direct => (None, (lag + step_toward(step, change, size)) % size),
            };
            // A wheel that was spinning would otherwise coast for any number of turns.
            let slack = Motion::launch(slack, -velocity.min(size / span).max(-size / span), 0.0, now, span);
            gears.push(Gear { radix, target, carries, slack });
            last += period * if distance < 0.0 { size - 1.0 - target } else { target };
            period *= size;
        }
        let window = journey
            .exponent
            .map(|exponent| (-2.0 * std::f64::consts::LN_2 * f64::from(exponent.clamp(-64.0, 16.0))).exp());
        *self = Self {
            digits,
            gears,
            lowest: numbers.start,
            distance,
            remaining,
            window,
            easing: journey.easing.without_overshoot(),
        };
    }

    /// What the shader needs to place a wheel at any time.
    pub fn course(&self, number: i32) -> Course {
        let still = Gear { radix: 1, target: 0.0, carries: None, slack: Motion::resting(0.0) };
        let Gear { radix, target, carries, slack } = *self.gear(number).unwrap_or(&still);
        let motion = if carries.is_some() { self.remaining } else { slack };
        Course { radix, target, motion, carries, window: self.window }
    }

    /// Where a wheel stands, in symbols.
    #[cfg(test)]
    pub fn position(&self, number: i32, now: f64) -> f64 {
        let gear = self.gear(number).unwrap();
        let position = (gear.target - self.lag(gear, now).0).rem_euclid(gear.radix.into());
        if position < gear.radix.into() { position } else { 0.0 }
    }

    fn gear(&self, number: i32) -> Option<&Gear> {
        self.gears.get(usize::try_from(number - self.lowest).ok()?)
    }

    /// How far a wheel has still to turn, modulo whole turns, and its speed in symbols per millisecond.
    /// `shaders/counter_wheel.wgsl` computes the same to draw the wheel. This copy lets a new roll start mid-way.
    fn lag(&self, gear: &Gear, now: f64) -> (f64, f64) {
        let slack = (self.easing.position(&gear.slack, now), 0.0 - self.easing.velocity(&gear.slack, now));
        let remaining = self.easing.position(&self.remaining, now).abs();
        let Some(carries) = gear.carries.filter(|carries| remaining > 0.0 && remaining >= carries.last)
        else {
            return slack;
        };
        let speed = self.easing.velocity(&self.remaining, now).abs();
        let window = self.window.unwrap_or((speed * VISIBLE_CARRY).max(1.0));

        let travelled = self.distance.abs() - remaining;
        let (whole, gap, size, room) = if travelled < carries.first {
            (carries.later, carries.first - travelled, carries.opening, carries.first)
        } else {
            let (whole, gap) = divide(remaining - carries.last, carries.period);
            (whole % f64::from(gear.radix), gap, 1.0, carries.period)
        };
        let window = window.min(room);
        let lag = whole + size * (gap / window).min(1.0);

        // Most carries of a fast wheel fall between frames, so its blur uses its mean speed.
        let mean = speed / carries.period;
        let carrying = if gap < window { (size * speed / window).min(1.0 / SHUTTER) } else { 0.0 };
        let pace = if mean * SHUTTER > 0.5 { mean.max(carrying) } else { carrying };
        (lag * self.distance.signum(), pace * self.distance.signum())
    }
}

/// The whole quotient and the remainder, which agree with each other however they round.
fn divide(distance: f64, period: f64) -> (f64, f64) {
    let rest = distance % period;
    (((distance - rest) / period).round(), rest)
}

/// A wheel's carries in a roll of `distance`. If it makes none, the result is the slack that takes it to its digit.
/// `lag` is how far the wheel is from that digit, modulo whole turns.
fn plan_carries(distance: f64, period: f64, last: f64, radix: f64, lag: f64) -> (Option<Carries>, f64) {
    let nearest = |turn: f64| turn - radix * (turn / radix).round();
    let reach = distance.abs() - last;
    if reach <= 0.0 {
        return (None, nearest(lag));
    }
    let (later, first) = match divide(reach, period) {
        (whole, 0.0) => (whole - 1.0, period),
        divided => divided,
    };
    let later = later % radix;
    let opening = 0.5 + nearest(lag * distance.signum() - later - 0.5);
    (Some(Carries { first, period, last, later, opening }), 0.0)
}

/// A step between two digits, taken in the direction in which the whole number changes.
fn step_toward(step: f64, change: f64, radix: f64) -> f64 {
    if step * change < 0.0 { step + radix * change.signum() } else { step }
}

#[cfg(test)]
mod tests;
