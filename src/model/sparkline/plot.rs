//! Where a sparkline's samples are on screen. Lengths are physical pixels, from the top left corner of the plot.

use super::generated::{SparklineKind, SparklineStyle};
use super::samples::{Sample, Samples};
use crate::model::constants::ROUNDING_NOISE;
use crate::model::motion::{greater, lesser};
use glam::Vec2;

/// Samples that are closer than this scroll by whole pixels.
const SPARSE_PITCH: f64 = 3.0;
/// A wider plot has columns of more than one pixel.
pub const MOST_COLUMNS: f64 = 8000.0;
/// Bars start at zero, unless they would then differ by less than this share of their height.
const LEAST_BAR_CONTRAST: f64 = 0.01;
/// Ranges are cut to this, so that their span is finite.
const HUGE: f64 = 8e307;

/// Places along the axis are times with a `window`, and serial numbers without.
#[derive(Clone, Copy, Debug, Default)]
pub struct Axis {
    pub is_timed: bool,
    /// The pixels between the margins.
    pub width: f64,
    /// The place at the right margin.
    pub end: f64,
    /// The pixels for each unit.
    pub pitch: f64,
    /// The units in a column, or 0 if each sample has its own.
    pub cell: f64,
}

impl Axis {
    /// The units in a column, even where each sample has its own.
    pub fn unit(&self) -> f64 {
        if self.cell > 0.0 { self.cell } else { 1.0 }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Plot {
    /// The plot's corner in the widget's box.
    pub corner: Vec2,
    pub size: Vec2,
    /// Physical pixels for each logical one.
    pub scale: f32,
    /// Half the line's width.
    pub radius: f32,
    /// The room that the line needs at each side.
    pub margin: Vec2,
    pub axis: Axis,
    /// The values at the bottom and at the top.
    pub range: [f64; 2],
}

impl Plot {
    /// `range` must be set next.
    pub fn new(
        corner: Vec2,
        size: Vec2,
        scale: f32,
        style: &SparklineStyle,
        samples: &Samples,
        now: f64,
    ) -> Self {
        let is_stroked = !matches!(style.kind, SparklineKind::Bars | SparklineKind::States);
        let radius = style.line_width.resolve(size.y, scale).min(size.min_element() / 2.0) / 2.0;
        let across = if style.kind.has_slots() { 0.0 } else { radius.ceil() };
        let margin = Vec2::new(across, if is_stroked { radius.ceil() } else { 0.0 });
        let width = greater(f64::from(size.x - 2.0 * across), 1.0);
        let columns = lesser(width, MOST_COLUMNS);
        let axis = if let Some(window) = style.window() {
            let cell = window / columns;
            Axis {
                is_timed: true,
                width,
                end: ((now / cell).floor() + 1.0) * cell,
                pitch: width / window,
                cell,
            }
        } else {
            let unused = f64::from(!style.kind.has_slots());
            let span = greater(style.points().unwrap_or(samples.list.len()) as f64 - unused, 1.0);
            let (cell, pitch, newest) = (span / columns, width / span, samples.end() as f64 - unused);
            let end = if pitch < SPARSE_PITCH { (newest / cell - 1e-6).ceil() * cell } else { newest };
            Axis { is_timed: false, width, end, pitch, cell: if cell > 1.0 { cell } else { 0.0 } }
        };
        Self { corner, size, scale, radius, margin, axis, range: [0.0, 1.0] }
    }

    pub fn x(&self, place: f64) -> f64 {
        f64::from(self.size.x - self.margin.x) + (place - self.axis.end) * self.axis.pitch
    }

    /// A value outside the range is at its edge.
    pub fn y(&self, value: f64) -> f64 {
        let [bottom, top] = self.range;
        let share = lesser(greater((value - bottom) / (top - bottom), 0.0), 1.0);
        f64::from(self.margin.y) + (1.0 - share) * f64::from(self.size.y - 2.0 * self.margin.y)
    }

    /// Where an area or a bar grows from.
    pub fn baseline(&self, kind: SparklineKind) -> f64 {
        let spans_zero = self.range[0] * self.range[1] < 0.0;
        if spans_zero || kind == SparklineKind::Bars { self.y(0.0) } else { self.size.y.into() }
    }

    /// The sample at `x`, and where its middle is. Among samples that share a pixel, it is the one that stands out most.
    pub fn sample_at(&self, x: f64, samples: &Samples, kind: SparklineKind) -> Option<(Sample, f64)> {
        let Axis { is_timed, pitch, end, .. } = self.axis;
        let list = &samples.list;
        let middle = if kind.has_slots() && !is_timed { 0.5 } else { 0.0 };
        let x_of = |index: usize| {
            self.x(if is_timed { list[index].time } else { (samples.first + index as u64) as f64 + middle })
        };
        let count_up_to = |x: f64| {
            let place = end + (x - self.x(end)) / pitch;
            let by_serial = (place - middle - samples.first as f64 + 1.0) as usize;
            if is_timed { samples.count_up_to(place) } else { by_serial.min(list.len()) }
        };
        let near = count_up_to(x - 1.0)..count_up_to(x + 1.0);
        let (sum, count) =
            near.clone().map(|index| list[index].value).fold((0.0, 0), |(sum, count), value| {
                if value.is_nan() { (sum, count) } else { (sum + value, count + 1) }
            });
        let after = count_up_to(x);
        let mut best = after.saturating_sub(1);
        let is_held = is_timed && matches!(kind, SparklineKind::Step | SparklineKind::States);
        if count > 2 {
            let distance = |index: usize| greater((list[index].value - sum / f64::from(count)).abs(), -1.0);
            best = near.fold(best, |best, index| if distance(index) > distance(best) { index } else { best });
        } else if !is_held && after < list.len() && x_of(after) - x < x - x_of(best) {
            best = after;
        }
        let sample = *list.get(best)?;
        let is_in_view = (-1.0..=f64::from(self.size.x) + 1.0).contains(&x_of(best));
        (is_in_view || (is_held && after > 0)).then(|| (sample, x_of(best)))
    }
}

/// The values at the bottom and at the top, which always differ.
pub fn range(style: &SparklineStyle, [low, high]: [f64; 2]) -> [f64; 2] {
    let finite = |value: Option<f64>| value.filter(|value| value.is_finite());
    let target = finite(style.target).unwrap_or(f64::NAN);
    let (mut low, mut high) = (lesser(target, low), greater(target, high));
    if low > high {
        (low, high) = (0.0, 0.0);
    }
    if high - low < lesser(ROUNDING_NOISE * high.abs(), 1.0) {
        low = high;
    }
    if style.kind == SparklineKind::Bars {
        let span = high - low;
        let needs_zoom = span > 0.0 && span < LEAST_BAR_CONTRAST * lesser(low.abs(), high.abs());
        (low, high) = match (needs_zoom, low > 0.0) {
            (true, true) => (low - span / 4.0, high),
            (true, false) => (low, high + span / 4.0),
            (false, _) => {
                (lesser(low, 0.0), if low == 0.0 && high == 0.0 { 1.0 } else { greater(high, 0.0) })
            }
        };
    }
    let cut = |value: f64| lesser(greater(value, -HUGE), HUGE);
    let room = |value: f64| greater(value.abs() / 2.0, 1.0);
    let (low, high) = (cut(low), cut(high));
    match (finite(style.min).map(cut), finite(style.max).map(cut)) {
        (Some(min), Some(max)) if min != max => [min, max],
        (Some(min), None) => [min, if high > min { high } else { min + room(min) }],
        (None, Some(max)) => [if low < max { low } else { max - room(max) }, max],
        (None, None) if low < high => [low, high],
        (middle, _) => {
            let middle = middle.unwrap_or(low);
            [middle - room(middle), middle + room(middle)]
        }
    }
}
