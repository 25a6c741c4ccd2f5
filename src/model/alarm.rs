//! Which threshold a value has reached, for gauges and counters.

use super::color::ColorStop;
use super::constants::THRESHOLD_TOLERANCE;
use std::borrow::Cow;

/// The index of the highest threshold that `value` has reached. Of two at the same place, the later one counts.
pub fn reached(thresholds: &[ColorStop], value: f64) -> Option<usize> {
    let passed = thresholds.iter().enumerate().filter(|(_, stop)| stop.at <= value + THRESHOLD_TOLERANCE);
    passed.max_by(|a, b| a.1.at.total_cmp(&b.1.at)).map(|(index, _)| index)
}

/// The thresholds as they apply while the value holds the one with index `held`. That one and those below it move
/// down to `lowered(at)`, so that a value near a threshold doesn't keep crossing it.
pub fn with_deadband(
    thresholds: &[ColorStop],
    held: Option<usize>,
    lowered: impl Fn(f64) -> f64,
) -> Cow<'_, [ColorStop]> {
    let Some(held) = held.and_then(|index| thresholds.get(index)) else { return Cow::Borrowed(thresholds) };
    let moved = |&ColorStop { at, color }: &ColorStop| {
        // A value that has fallen by exactly the deadband leaves the level.
        let release = lowered(at) + 3.0 * THRESHOLD_TOLERANCE * lowered(at).abs().max(1.0);
        ColorStop { at: if at <= held.at && release < at { release } else { at }, color }
    };
    thresholds.iter().map(moved).collect()
}
