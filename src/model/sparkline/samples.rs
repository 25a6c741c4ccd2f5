//! A sparkline's history, in order of time. `www/src/sparkline/samples.ts` keeps its copy by the same rules.

use super::generated::SparklineStyle;
use crate::model::constants::{DEFAULT_SAMPLES, MAX_SAMPLES};
use crate::model::sort::sort_by;
use std::collections::VecDeque;

/// One reading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// NaN is a gap.
    pub value: f64,
    /// In milliseconds. It is minus infinity for a sample that was given no time.
    pub time: f64,
}

/// Why a [`Sparkline`](crate::Sparkline) refused a list of samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SampleError {
    /// There are more than [`Sparkline::MAX_SAMPLES`](crate::Sparkline::MAX_SAMPLES).
    #[error("a sparkline holds at most {MAX_SAMPLES} samples")]
    TooMany,
    /// The times aren't as many as the values, or one of them is NaN.
    #[error("each value needs one time, which must be a number")]
    Times,
}

/// Each sample has a serial number, which doesn't change when older samples are dropped.
#[derive(Clone, Debug, Default)]
pub struct Samples {
    pub list: VecDeque<Sample>,
    /// The serial number of the oldest.
    pub first: u64,
    /// The lowest serial number that now names another sample than it did when the trace last looked.
    pub changed_from: Option<u64>,
    /// How many the last `replace` was given.
    given: usize,
}

impl Sample {
    fn new(value: f64, time: f64) -> Self {
        Self { value: if value.is_finite() { value } else { f64::NAN }, time }
    }
}

impl Samples {
    /// The serial number of the next sample.
    pub fn end(&self) -> u64 {
        self.first + self.list.len() as u64
    }

    pub fn replace(&mut self, values: &[f64], times: Option<&[f64]>) -> Result<(), SampleError> {
        if values.len() > MAX_SAMPLES {
            return Err(SampleError::TooMany);
        }
        if times.is_some_and(|times| times.len() != values.len() || times.iter().any(|time| time.is_nan())) {
            return Err(SampleError::Times);
        }
        let time = |index: usize| times.map_or(f64::NEG_INFINITY, |times| times[index]);
        let mut order: Vec<_> = (0..values.len()).collect();
        sort_by(&mut order, |&a, &b| time(a).total_cmp(&time(b)).then(a.cmp(&b)));
        let list: Vec<_> = order.iter().map(|&index| Sample::new(values[index], time(index))).collect();
        *self = Self { list: list.into(), first: 0, changed_from: Some(0), given: values.len() };
        Ok(())
    }

    /// A sample goes after those that have the same time.
    pub fn insert(&mut self, value: f64, time: f64, style: &SparklineStyle) {
        let newest = self.list.back().map_or(f64::NEG_INFINITY, |newest| newest.time);
        let sample = Sample::new(value, if time.is_finite() { time } else { newest });
        let index = if sample.time >= newest { self.list.len() } else { self.count_up_to(sample.time) };
        let serial = self.first + index as u64;
        if index == 0 && self.list.len() >= self.limit(style) {
            return;
        }
        if index < self.list.len() {
            self.changed_from = Some(self.changed_from.map_or(serial, |from| from.min(serial)));
        }
        self.list.insert(index, sample);
    }

    /// How many samples are no later than `time`.
    pub fn count_up_to(&self, time: f64) -> usize {
        self.list.partition_point(|sample| sample.time <= time)
    }

    /// The most samples that are kept.
    pub fn limit(&self, style: &SparklineStyle) -> usize {
        match (style.window(), style.points()) {
            (Some(_), _) => MAX_SAMPLES,
            (None, points) => points.unwrap_or(self.given.max(DEFAULT_SAMPLES)),
        }
    }

    /// Drops the samples that no longer fit. One from before the window stays, since the line comes in from there.
    pub fn trim(&mut self, style: &SparklineStyle, window_end: f64) {
        let limit = self.limit(style);
        let start = style.window().map_or(f64::NEG_INFINITY, |window| window_end - window);
        while self.list.len() > limit || self.list.get(1).is_some_and(|second| second.time < start) {
            self.list.pop_front();
            self.first += 1;
        }
    }
}

impl SparklineStyle {
    pub(crate) fn window(&self) -> Option<f64> {
        self.window.filter(|window| *window > 0.0 && window.is_finite())
    }

    pub(crate) fn points(&self) -> Option<usize> {
        self.points.map(|points| points.clamp(1, MAX_SAMPLES))
    }
}
