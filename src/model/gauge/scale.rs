//! Converts between values and shares of a track. The script does the same without the wasm, and both are tested
//! against `tests/cases/scale.txt`.

use super::generated::Scale;
use super::tick_rules::Ticks;
use crate::model::constants::MAX_TICKS;

/// The share of a value that a logarithmic scale can never reach.
const FAR: f64 = 1e9;

/// Why a gauge's scale can't be drawn as it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScaleError {
    /// The scale is drawn as a linear one.
    #[error("a logarithmic scale's min and max must be above 0")]
    NotPositive,
    /// The scale is drawn with automatic ticks.
    #[error("a step must be above 0, and a scale can have at most {MAX_TICKS} ticks")]
    TooManyTicks,
    /// The readout is blank until the next value.
    #[error("a readout from a strip shows at most 38 digits")]
    ValueTooLong,
}

impl Scale {
    /// From `min` at the start of the track to `max` at its end. `min` may be the greater.
    pub fn new(min: f64, max: f64) -> Self {
        Self { min, max, logarithmic: false }
    }

    /// Where a value is along the track, from 0 at `min` to 1 at `max`. The share is NaN if the range is empty.
    pub fn share(&self, value: f64) -> f64 {
        if self.min == self.max {
            f64::NAN
        } else if self.is_logarithmic() && value.is_finite() {
            ((value.max(0.0) / self.min).ln() / (self.max / self.min).ln()).clamp(-FAR, FAR)
        } else {
            (value - self.min) / (self.max - self.min)
        }
    }

    /// The reverse of [`share`](Self::share).
    pub fn value(&self, share: f64) -> f64 {
        if self.is_logarithmic() {
            self.min * ((self.max / self.min).ln() * share).exp()
        } else {
            self.min + share * (self.max - self.min)
        }
    }

    pub(super) fn is_logarithmic(&self) -> bool {
        self.logarithmic && self.min > 0.0 && self.max > 0.0
    }

    /// The lower end, then the higher.
    pub(super) fn ends(&self) -> [f64; 2] {
        [self.min.min(self.max), self.min.max(self.max)]
    }

    pub(super) fn can_have(&self, ticks: &Ticks) -> bool {
        match ticks {
            &Ticks::Step(step) => step > 0.0 && (self.max - self.min).abs() / step <= MAX_TICKS as f64,
            Ticks::Values(values) => values.len() <= MAX_TICKS,
            Ticks::None | Ticks::Auto => true,
        }
    }
}
