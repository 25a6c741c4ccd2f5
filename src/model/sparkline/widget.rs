use super::generated::{SparklineKind, SparklineStyle};
use super::plot::{self, Plot};
use super::samples::{Sample, SampleError, Samples};
use super::trace::Trace;
use crate::model::constants::MAX_SAMPLES;
use crate::model::counter::Counter;
use crate::model::gauge::layout::SMALLEST_READOUT;
use crate::model::gauge::lettering::{LINE_HEIGHT, steps};
use crate::model::placement::Rect;
use crate::model::text::Strip;
use glam::Vec2;

/// From this height on, in logical pixels, the readout stands above the plot.
const STACKED_HEIGHT: f32 = 56.0;
/// The anchor moves once the plot is this many of its units away. An f32 then still resolves a thousandth of one.
const ANCHOR_REACH: f64 = 8192.0;

/// Where a sparkline's parts are in its box, in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SparklineLayout {
    /// Where the samples are drawn.
    pub plot: Rect,
    /// The readout's box, whose height is its font size. The box is empty if there is no room for a readout.
    pub readout: Rect,
    /// Whether the readout stands above the plot, at the left. If not, it stands at the right.
    pub is_stacked: bool,
}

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
    pub(crate) readout: Option<Box<Readout>>,
}

#[derive(Clone, Debug, Default)]
pub struct Readout {
    pub counter: Counter,
    strip: Option<Strip>,
    /// The width that it is given room for.
    ems: f32,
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
        self.scrolls() || self.readout.as_ref().is_some_and(|readout| readout.counter.is_moving(now))
    }

    /// Gives the readout its symbols: the ten digits, with `-` and `.` as marks. It then shows the newest value.
    pub fn set_strip(&mut self, strip: &Strip) {
        let readout = self.readout.get_or_insert_default();
        let style = std::mem::replace(&mut readout.counter, Counter::new(strip)).style;
        (readout.strip, readout.counter.style, readout.ems) = (Some(strip.clone()), style, 0.0);
    }

    /// The counter that `style.readout` shows, for its colour, its decimals and its suffix.
    pub fn readout_mut(&mut self) -> &mut Counter {
        &mut self.readout.get_or_insert_default().counter
    }

    /// For a readout that you typeset yourself. Keeps room for a text that is so many times its font size.
    pub fn set_readout_width(&mut self, ems: f32) {
        self.readout.get_or_insert_default().ems = ems;
    }

    /// Where the plot and the readout are in a box of this size.
    pub fn layout(&self, width: f32, height: f32) -> SparklineLayout {
        let ems = self.readout.as_ref().filter(|_| self.style.readout).map_or(0.0, |readout| readout.ems);
        let is_stacked = height >= STACKED_HEIGHT;
        let size = if is_stacked {
            (0.33 * height).min(width / ems)
        } else {
            (0.44 * height).max(13.0).min(0.9 * height).min(0.6 * width / ems)
        };
        let size = size.floor();
        let (plot, readout) = if !(ems > 0.0 && size >= SMALLEST_READOUT) {
            (Rect::new(0.0, 0.0, width, height), Rect::default())
        } else if is_stacked {
            let top = (1.3 * size).round();
            (Rect::new(0.0, top, width, height - top), Rect::new(0.0, 0.0, width, size))
        } else {
            let room = ((ems + 0.45) * size).ceil();
            (
                Rect::new(0.0, 0.0, width - room, height),
                Rect::new(width - room, (height - size) / 2.0, room, size),
            )
        };
        SparklineLayout { plot, readout, is_stacked }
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

    /// The readout, if there is room for it in a box of this logical size, with the centre and the size of its line.
    pub(crate) fn readout_line(&self, size: Vec2) -> Option<(&Counter, Vec2, Vec2)> {
        let counter = &self.readout.as_ref()?.counter;
        let Rect { x, y, width, height } = self.layout(size.x, size.y).readout;
        let centre = Vec2::new(x + width / 2.0, y + height / 2.0);
        (height > 0.0).then_some((counter, centre, Vec2::new(width, height * LINE_HEIGHT)))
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
        self.update_readout(now);
        let SparklineLayout { plot: area, is_stacked, .. } = self.layout(width, height);
        if let Some(readout) = &mut self.readout {
            readout.counter.style.align = f32::from(!is_stacked);
        }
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

    fn update_readout(&mut self, now: f64) {
        let value = self.value();
        let Some(Readout { counter, strip: Some(strip), ems }) = self.readout.as_deref_mut() else { return };
        match value
            .map(|value| steps(value, &counter.style))
            .filter(|steps| steps.unsigned_abs() < 10_u128.pow(38))
        {
            // The room never shrinks, so the plot doesn't jump when the number gains and loses a digit.
            Some(steps) if counter.set_amount(steps, now).is_ok() => {
                *ems = ems.max(counter.style.aspect_of(steps, strip) * LINE_HEIGHT);
            }
            _ => _ = counter.set_text("", now),
        }
        if !self.style.readout_roll {
            counter.settle();
        }
    }
}
