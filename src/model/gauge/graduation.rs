//! Chooses a scale's ticks, and which of its labels stay.

use super::generated::{Notation, Scale};
use super::tick_rules::{TickLabels, Ticks};
use super::track::Track;
use crate::model::constants::MAX_MINOR_TICKS;
use crate::model::sort::sort_by;

/// How far rounding may put a tick beyond an end, as a share of the track.
const SLACK: f64 = 1e-9;

/// In seconds.
const DAY: f64 = 86_400.0;
const TIME_STEPS: [u16; 18] =
    [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 14_400, 21_600, 43_200];

/// How much a track has room for.
#[derive(Clone, Copy)]
pub struct Room {
    /// The most steps that automatic ticks may take, so that each can have a label.
    pub steps: f64,
    /// The least share of the track from one mark to the next.
    pub pitch: f64,
}

/// The values that are marked on a scale, in order along the track.
#[derive(Clone, Default)]
pub struct Graduation {
    pub ticks: Vec<f64>,
    pub minor_ticks: Vec<f64>,
    pub labels: Vec<f64>,
    /// For each label, the index of its text. The list is empty if the labels are numbers.
    pub texts: Vec<usize>,
}

impl Graduation {
    pub fn new(track: Track<'_>, room: Room) -> Self {
        let (scale, dial, [low, high]) = (&track.scale, &track.dial, track.scale.ends());
        if !(dial.has_ticks() && (high - low).is_normal()) {
            return Self::default();
        }
        let spread = |count: usize| -> Vec<f64> {
            let steps = (count - usize::from(!track.is_closed())).max(1) as f64;
            (0..count + usize::from(track.is_closed())).map(|step| scale.value(step as f64 / steps)).collect()
        };
        // These may reach a step past each end, so that minor ticks run up to the end.
        let mut ticks = match (&dial.ticks, &dial.tick_labels) {
            (&Ticks::Step(step), _) if scale.can_have(&dial.ticks) => multiples(scale, step),
            (Ticks::Values(values), _) if scale.can_have(&dial.ticks) => values.clone(),
            (Ticks::None, TickLabels::Texts(texts)) if !texts.is_empty() => spread(texts.len()),
            _ => round_in(dial.notation, scale, room.steps.max(1.0))
                .unwrap_or_else(|| automatic(scale, room.steps.max(1.0), track.is_closed())),
        };
        let given = match &dial.ticks {
            Ticks::Values(values) if scale.can_have(&dial.ticks) => Some(values),
            _ => None,
        };
        ticks.retain(|value| value.is_finite());
        sort_by(&mut ticks, |a, b| scale.share(*a).total_cmp(&scale.share(*b)));
        ticks.dedup();

        let minor_ticks = between(scale, &ticks, dial.minor_ticks, room.pitch);
        ticks.retain(|&value| is_on(scale, value));
        let with_both_ends = ticks.clone();
        if let [first, .., last] = ticks[..]
            && track.is_closed()
            && scale.share(last) - scale.share(first) > 1.0 - SLACK
        {
            ticks.pop();
        }
        let count = if let TickLabels::Texts(texts) = &dial.tick_labels { texts.len() } else { 0 };
        let given_and_drawn =
            given.map(|given| given.iter().copied().filter(|value| ticks.contains(value)).collect());
        // The texts belong to the first of these lists that has a value for each of them.
        let owners = [given, given_and_drawn.as_ref(), Some(&ticks), Some(&with_both_ends)];
        let listed: Vec<(usize, f64)> = match owners.into_iter().flatten().find(|list| list.len() == count) {
            Some(owners) => (ticks.iter())
                .filter_map(|&tick| Some((owners.iter().position(|&owner| owner == tick)?, tick)))
                .collect(),
            None if count == 0 => Vec::new(),
            None => spread(count).into_iter().take(count).enumerate().collect(),
        };
        let are_apart =
            |a: usize, b: usize| (scale.share(ticks[a]) - scale.share(ticks[b])).abs() >= room.pitch;
        let ticks: Vec<f64> = match dial.ticks {
            Ticks::Values(_) => ticks,
            _ => thinned(ticks.len(), track.is_closed(), are_apart)
                .into_iter()
                .map(|index| ticks[index])
                .collect(),
        };
        let (texts, labels) = match dial.tick_labels {
            TickLabels::Numbers => (Vec::new(), ticks.clone()),
            _ => listed.into_iter().unzip(),
        };
        Self { ticks, minor_ticks, labels, texts }
    }

    pub fn drop_labels(&mut self) {
        self.labels.clear();
        self.texts.clear();
    }
}

fn is_on(scale: &Scale, value: f64) -> bool {
    (-SLACK..=1.0 + SLACK).contains(&scale.share(value))
}

fn multiples(scale: &Scale, step: f64) -> Vec<f64> {
    let [low, high] = scale.ends();
    let first = (low / step).floor();
    // Adding 0 makes -0 positive.
    (0..=((high / step).ceil() - first) as u32).map(|index| (first + f64::from(index)) * step + 0.0).collect()
}

fn power_of_ten(exponent: f64) -> f64 {
    // Dividing gives the number that is nearest to 0.001, which a negative power may not.
    if exponent < 0.0 { 1.0 / 10_f64.powi(-exponent as i32) } else { 10_f64.powi(exponent as i32) }
}

fn meets_the_ends(scale: &Scale, step: f64) -> bool {
    scale.ends().iter().all(|end| (end / step - (end / step).round()).abs() < 1e-6)
}

/// Automatic ticks for bytes or for times. There are none where decimal ticks will do.
fn round_in(notation: Notation, scale: &Scale, most_steps: f64) -> Option<Vec<f64>> {
    let [low, high] = scale.ends();
    let least = (high - low) / most_steps;
    let exponent = |value: f64| (value.ln() / std::f64::consts::LN_2 + SLACK).floor() as i32;
    let in_units = |unit: f64| {
        let ticks = automatic(&Scale::new(low / unit, high / unit), most_steps, false);
        ticks.into_iter().map(|tick| tick * unit).collect()
    };
    let on_scale = |ticks: Vec<f64>| {
        let count = ticks.iter().filter(|&&tick| is_on(scale, tick)).count();
        (count >= 3).then_some(ticks)
    };
    let steps: Vec<f64> = match notation {
        Notation::Binary if scale.is_logarithmic() => {
            return [10, 2, 1].into_iter().find_map(|stride| {
                let powers = exponent(low).div_euclid(stride)..=exponent(high).div_euclid(stride) + 1;
                on_scale(powers.map(|power| 2_f64.powi(power * stride)).collect())
            });
        }
        Notation::Duration if scale.is_logarithmic() => {
            return on_scale(vec![
                1e-9,
                1e-6,
                1e-3,
                0.01,
                0.1,
                1.0,
                10.0,
                60.0,
                600.0,
                3600.0,
                DAY,
                10.0 * DAY,
            ]);
        }
        Notation::Binary if least >= 1.0 => (0..3).map(|more| 2_f64.powi(exponent(least) + more)).collect(),
        Notation::Duration if least > DAY / 2.0 => return Some(in_units(DAY)),
        Notation::Duration if high.max(-low) > 60.0 && least >= 1.0 => TIME_STEPS.map(f64::from).into(),
        _ => return None,
    };
    let mut fitting = steps.into_iter().filter(|&step| step >= least * (1.0 - SLACK));
    let exact = fitting.clone().find(|&step| step <= 2.6 * least && meets_the_ends(scale, step));
    // A range of 100 GiB is better cut into steps of 20 GiB than of 16 GiB.
    let unit = 2_f64.powi(exponent(high.max(-low)) / 10 * 10);
    if exact.is_none() && notation == Notation::Binary && least > 2.5 * unit {
        return Some(in_units(unit));
    }
    Some(multiples(scale, exact.or(fitting.next())?))
}

fn automatic(scale: &Scale, most_steps: f64, is_closed: bool) -> Vec<f64> {
    let [low, high] = scale.ends();
    let decade = |value: f64| value.ln() / std::f64::consts::LN_10;
    if scale.is_logarithmic() {
        let decades = (decade(low).floor() as i32..=decade(high).ceil() as i32)
            .map(|exponent| power_of_ten(exponent.into()));
        for (factors, fewest) in [(&[1.0][..], 2), (&[1.0, 2.0, 5.0], 3)] {
            let ticks: Vec<f64> =
                decades.clone().flat_map(|power| factors.iter().map(move |factor| factor * power)).collect();
            if ticks.iter().filter(|&&value| is_on(scale, value)).count() >= fewest {
                return ticks;
            }
        }
    }
    let least = (high - low) / most_steps;
    let power = power_of_ten(decade(least).floor());
    let steps = |factors: &'static [f64], unit: f64| {
        factors.iter().map(move |factor| factor * unit).filter(|&step| step >= least * (1.0 - SLACK))
    };
    // A less round step is better than a scale whose ends have no tick.
    let degrees = steps(&[30.0, 45.0, 90.0], 1.0).find(|_| is_closed && high - low == 360.0);
    let exact = steps(&[1.0, 2.0, 2.5, 3.0, 4.0, 5.0, 10.0, 20.0], power)
        .filter(|&step| step <= 2.6 * least)
        .find(|&step| meets_the_ends(scale, step));
    multiples(
        scale,
        degrees.or(exact).or(steps(&[1.0, 2.0, 5.0, 10.0], power).next()).unwrap_or(10.0 * power),
    )
}

/// The minor ticks between `ticks`. If `count` of them don't fit, an evenly spaced subset is kept.
fn between(scale: &Scale, ticks: &[f64], count: u32, pitch: f64) -> Vec<f64> {
    let parts = count.min(MAX_MINOR_TICKS) + 1;
    let values = |pair: &[f64], parts: u32| {
        let (from, to) = (pair[0], pair[1]);
        (0..=parts).map(move |part| from + (to - from) * f64::from(part) / f64::from(parts))
    };
    // The minor ticks of a logarithmic scale crowd toward each decade's end, as they do on paper.
    let pitch = if scale.is_logarithmic() { pitch / 2.0 } else { pitch };
    let fits = |&parts: &u32| {
        ticks.windows(2).all(|pair| {
            let shares = values(pair, parts).map(|value| scale.share(value));
            shares.clone().zip(shares.skip(1)).all(|(a, b)| b - a >= pitch)
        })
    };
    let Some(parts) = (2..=parts).rev().filter(|divisor| parts.is_multiple_of(*divisor)).find(fits) else {
        return Vec::new();
    };
    let inner = ticks.windows(2).flat_map(|pair| values(pair, parts).take(parts as usize).skip(1));
    inner.filter(|&value| is_on(scale, value)).collect()
}

/// Picks evenly spaced items whose neighbours are far enough apart, and returns their indices. The first and the
/// last item are kept if possible.
pub fn thinned(count: usize, is_closed: bool, are_apart: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    if count < 2 {
        return (0..count).collect();
    }
    // Where an arc's ends meet, only the first item is kept.
    if !is_closed && !are_apart(0, count - 1) && are_apart(0, count / 2) {
        return thinned(count - 1, true, are_apart);
    }
    let steps = count - usize::from(!is_closed);
    let every = |stride: usize| {
        // The last gap takes up what the stride leaves over.
        let mut kept: Vec<usize> = (0..steps / stride).map(|step| step * stride).collect();
        kept.extend((!is_closed).then_some(steps));
        let round_the_end = kept.len() < 2 || are_apart(kept[0], kept[kept.len() - 1]);
        (round_the_end && kept.windows(2).all(|pair| are_apart(pair[0], pair[1]))).then_some(kept)
    };
    let Some((least, uneven)) = (1..=steps).find_map(|stride| Some((stride, every(stride)?))) else {
        return Vec::new();
    };
    let even = (least..=steps.min(3 * least)).filter(|stride| steps.is_multiple_of(*stride)).find_map(every);
    even.unwrap_or(uneven)
}
