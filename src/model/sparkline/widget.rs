use super::generated::{SparklineKind, SparklineStyle};
use super::plot::{self, Plot};
use super::samples::{Sample, SampleError, Samples};
use super::trace::Trace;
use crate::model::constants::MAX_SAMPLES;
use crate::model::gauge::lettering::Lettering;
use glam::Vec2;

/// The anchor moves once the plot is this many of its units away. An f32 then still resolves a thousandth of one.
const ANCHOR_REACH: f64 = 8192.0;

/// The GPU has only f32s, so it gets places and values measured from a point near the plot, in units that suit the plot.
#[derive(Clone, Copy, Debug, Default)]
pub struct Anchor {
    pub place: f64,
    pub value: f64,
    pub value_unit: f64,
}

/// A small chart of recent samples, with no axes. It fills its box.
///
/// ```
/// use hudlet::{Sparkline, SparklineKind};
///
/// let mut traffic = Sparkline::default();
/// traffic.style.kind = SparklineKind::Area;
/// traffic.style.points = Some(120);
/// traffic.set_samples(&[3.0, 5.0, f64::NAN, 4.0], None)?;
/// traffic.push(6.0, 1000.0);
/// assert_eq!(traffic.samples().len(), 5);
/// # Ok::<(), hudlet::SampleError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sparkline {
    /// How the sparkline looks, and how many samples it keeps. Changes show in the next frame.
    pub style: SparklineStyle,
    /// The time at the right edge, with `style.window`. With `None` it is each frame's time, so the picture scrolls.
    pub window_end: Option<f64>,
    /// Marks the [sample at](Self::sample_at) this many logical pixels from the left edge.
    pub pointer: Option<f32>,
    samples: Samples,
    /// The time of the last frame.
    drawn_at: Option<f64>,
    pub(crate) trace: Trace,
    pub(crate) plot: Plot,
    pub(crate) anchor: Anchor,
    pub(crate) lettering: Option<Box<Lettering>>,
}

impl Sparkline {
    /// The most samples that a sparkline keeps.
    pub const MAX_SAMPLES: usize = MAX_SAMPLES;

    /// Adds a sample, in its place in time. NaN leaves a gap. `time` is on the clock that frames use.
    pub fn push(&mut self, value: f64, time: f64) {
        self.samples.insert(value, time, &self.style);
        self.trim();
    }

    /// Replaces all the samples. With `style.window` they need `times`, which may be in any order.
    /// After an error nothing has changed.
    pub fn set_samples(&mut self, values: &[f64], times: Option<&[f64]>) -> Result<(), SampleError> {
        self.samples.replace(values, times)?;
        self.trim();
        Ok(())
    }

    /// The samples that are kept, from the oldest on. The first may be from before the window.
    pub fn samples(&self) -> impl ExactSizeIterator<Item = Sample> + DoubleEndedIterator {
        self.samples.list.iter().copied()
    }

    /// The newest value, unless it is missing.
    pub fn value(&self) -> Option<f64> {
        self.samples.list.back().map(|newest| newest.value).filter(|value| !value.is_nan())
    }

    /// The sample that the last frame showed nearest to `x` logical pixels from the left edge.
    pub fn sample_at(&self, x: f32) -> Option<Sample> {
        Some(self.locate(x)?.0)
    }

    /// Whether the sparkline needs another frame after the one at `now`.
    pub fn is_moving(&self, now: f64) -> bool {
        self.scrolls() || self.lettering.as_ref().is_some_and(|text| text.readout.is_moving(now))
    }

    pub(crate) fn scrolls(&self) -> bool {
        self.style.window().is_some() && self.window_end.is_none() && !self.samples.list.is_empty()
    }

    /// As `sample_at`, with the sample's place in the plot.
    pub(crate) fn locate(&self, x: f32) -> Option<(Sample, f64)> {
        let x = x * self.plot.scale - self.plot.corner.x;
        let is_inside = self.plot.size.x > 0.0 && (0.0..=self.plot.size.x).contains(&x);
        self.plot.sample_at(is_inside.then_some(x)?.into(), &self.samples, self.style.kind)
    }

    /// How many marks the trace can come to have, while the style and the size stay the same.
    pub(crate) fn most_marks(&self) -> usize {
        // A few columns lie beyond the edges.
        let columns = (self.plot.axis.width as usize).min(plot::MOST_COLUMNS as usize);
        let most = self.samples.limit(&self.style).min(columns) + 6;
        most.max(self.trace.len())
    }

    /// Where the target's line is in the plot, if it shows.
    pub(crate) fn target_y(&self) -> Option<f64> {
        let [bottom, top] = self.plot.range;
        let is_in_range = |target: &f64| (target - bottom) * (top - target) >= 0.0;
        let target = self.style.target.filter(is_in_range)?;
        (self.style.kind != SparklineKind::States).then(|| self.plot.y(target))
    }

    /// 1 if the newest value is beyond the top, -1 if it is beyond the bottom, and otherwise 0.
    pub(crate) fn overflow(&self) -> f32 {
        let [bottom, top] = self.plot.range;
        let value = self.value().filter(|_| self.style.kind != SparklineKind::States);
        let share = value.map_or(0.0, |value| (value - bottom) / (top - bottom));
        f32::from(share > 1.0) - f32::from(share < 0.0)
    }

    fn trim(&mut self) {
        self.samples.trim(&self.style, self.window_end.or(self.drawn_at).unwrap_or(f64::NEG_INFINITY));
    }

    /// Brings the trace, the plot and the readout up to date, for a box of this logical size.
    pub(crate) fn update(&mut self, width: f32, height: f32, scale: f32, now: f64) {
        self.drawn_at = Some(now);
        self.trim();
        let area = self.update_text(width, height, now).plot;
        let [corner, size] =
            [[area.x, area.y], [area.width, area.height]].map(|pair| (Vec2::from(pair) * scale).round());
        let end = self.window_end.unwrap_or(now);
        self.plot = Plot::new(corner, size, scale, &self.style, &self.samples, end);
        self.trace.update(&mut self.samples, &self.style, &self.plot.axis);
        self.plot.range = plot::range(&self.style, self.trace.extent());

        let (Plot { axis, range: [bottom, top], .. }, anchor) = (self.plot, self.anchor);
        let span = (top - bottom).abs();
        let is_near = (axis.end - anchor.place).abs() < ANCHOR_REACH * axis.unit()
            && (bottom - anchor.value).abs() < ANCHOR_REACH / 64.0 * span
            && (1e-6..1e6).contains(&(span / anchor.value_unit));
        if !is_near {
            self.anchor = Anchor { place: axis.end, value: bottom, value_unit: span };
            self.trace.renew_version();
        }
    }
}
