//! A sparkline's colours are numbered: its own is 0, then come its thresholds, and then its mappings.

use super::generated::SparklineStyle;
use crate::model::color::{Color, ColorStop};
use crate::model::constants::MAX_STOPS;

/// The colour of a state in a status history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColorMapping {
    /// The lowest and the highest value of the state. `None` matches missing data.
    pub values: Option<[f64; 2]>,
    /// The colour.
    pub color: Color,
}

impl SparklineStyle {
    pub(crate) fn stops(&self) -> &[ColorStop] {
        &self.thresholds[..self.thresholds.len().min(MAX_STOPS)]
    }

    /// Every colour, in the order of their numbers.
    pub(crate) fn palette(&self) -> impl Iterator<Item = Color> {
        let mapped = self.mappings.iter().map(|mapping| mapping.color);
        std::iter::once(self.color).chain(self.stops().iter().map(|stop| stop.color)).chain(mapped)
    }

    /// The number of the highest threshold that a value has reached, or 0.
    pub(crate) fn threshold_of(&self, value: f64) -> usize {
        let mut reached = (0, f64::NEG_INFINITY);
        for (index, stop) in self.stops().iter().enumerate() {
            if stop.at <= value && stop.at >= reached.1 {
                reached = (index + 1, stop.at);
            }
        }
        reached.0
    }

    /// The number of a state's colour. Missing data that no mapping matches has none.
    pub(crate) fn state_of(&self, value: f64) -> Option<usize> {
        let matches = |mapping: &ColorMapping| {
            mapping.values.map_or(value.is_nan(), |[from, to]| from <= value && value <= to)
        };
        match self.mappings.iter().position(matches) {
            Some(index) => Some(1 + self.stops().len() + index),
            None => (!value.is_nan()).then(|| self.threshold_of(value)),
        }
    }

    /// Changes whenever `state_of` would give other numbers.
    pub(super) fn states_hash(&self) -> u64 {
        let mix = |hash: u64, number: f64| {
            (hash.rotate_left(23) ^ number.to_bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = self.stops().iter().fold(self.stops().len() as u64, |hash, stop| mix(hash, stop.at));
        self.mappings.iter().fold(hash, |hash, mapping| {
            let [from, to] = mapping.values.unwrap_or([f64::NAN; 2]);
            mix(mix(hash, from), to)
        })
    }
}
