//! Merges samples into columns that are one pixel wide, each with its lowest and highest value, so that no spike is lost.
//!
//! The columns' grid is fixed to the samples, not to the screen, and the picture scrolls by whole pixels. So a finished
//! column never changes, the line doesn't shimmer, and a new sample changes only the last column.

use super::generated::{SparklineKind, SparklineStyle};
use super::plot::Axis;
use super::samples::Samples;
use crate::model::motion::{greater, lesser};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The lowest and the highest of no values.
const EMPTY: [f64; 2] = [f64::INFINITY, f64::NEG_INFINITY];

/// For states, each value here is the number of a colour, or -1 for none.
#[derive(Clone, Copy, Debug)]
struct Column {
    /// Its cell in the grid.
    cell: f64,
    /// Along the axis: where a line's last sample is, or else where the cell starts.
    x: f64,
    low: f64,
    high: f64,
    last: f64,
    /// The last value of the column before.
    from: f64,
    /// The serial number of its first sample.
    first: u64,
    /// A line that comes from far away must end on the right sample, so that sample has a column to itself.
    is_closed: bool,
}

/// What a painter draws for one column. `x` is along the axis, and NaN stands for a gap.
///
/// | Kind | Draws |
/// |---|---|
/// | Line, area | A line from `last` to the next mark's, and an upright stroke from `low` to `high`. A stroke with no length is a dot |
/// | Step | The same stroke, and a level line at `last` up to the next mark |
/// | Bars | A bar from `x` to `last`, which reaches `low` and `high` |
/// | States | The colour numbered `low` for one pixel, and then the colour `last` up to the next mark |
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub x: f64,
    pub low: f64,
    pub high: f64,
    pub last: f64,
}

/// What the columns depend on, apart from the samples.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Recipe {
    kind: SparklineKind,
    cell: f64,
    is_timed: bool,
    states: u64,
}

#[derive(Debug, Default)]
pub struct Trace {
    columns: VecDeque<Column>,
    /// How many columns have scrolled out. With it, each column has a number that it keeps.
    pub dropped: u64,
    /// The serial number of the first sample that is in no column yet.
    merged: u64,
    recipe: Option<Recipe>,
    /// While this stays the same, only the last two marks can change. No two traces share a version.
    pub version: u64,
    extent: Option<[f64; 2]>,
}

/// A copy is built again, and so gets a version of its own.
impl Clone for Trace {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Trace {
    pub fn len(&self) -> usize {
        self.columns.len()
    }

    pub fn renew_version(&mut self) {
        static VERSIONS: AtomicU64 = AtomicU64::new(1);
        self.version = VERSIONS.fetch_add(1, Relaxed);
    }

    pub fn update(&mut self, samples: &mut Samples, style: &SparklineStyle, axis: &Axis) {
        let states = if style.kind == SparklineKind::States { style.states_hash() } else { 0 };
        let recipe = Recipe { kind: style.kind, cell: axis.cell, is_timed: axis.is_timed, states };
        let changed_from = samples.changed_from.take();
        let is_new = self.recipe.replace(recipe) != Some(recipe);
        if let Some(serial) = if is_new { Some(0) } else { changed_from } {
            self.rewind(serial);
        }
        self.merged = self.merged.max(samples.first);
        // Samples from the future wait. Only the first is merged, since the line runs out towards it.
        while self.merged < samples.end()
            && !(axis.is_timed && self.columns.back().is_some_and(|last| last.x >= axis.end))
        {
            let sample = samples.list[(self.merged - samples.first) as usize];
            let value = match style.kind {
                SparklineKind::States => style.state_of(sample.value).map_or(-1.0, |state| state as f64),
                _ => sample.value,
            };
            self.merge(if axis.is_timed { sample.time } else { self.merged as f64 }, value, recipe);
            self.merged += 1;
        }
        while self.columns.get(1).is_some_and(|second| second.first <= samples.first) {
            let Some(gone) = self.columns.pop_front() else { break };
            self.extent.take_if(|&mut [low, high]| gone.low <= low || gone.high >= high);
            self.dropped += 1;
        }
    }

    /// Takes back every column that may hold this sample or a later one.
    fn rewind(&mut self, serial: u64) {
        while let Some(column) = self.columns.pop_back() {
            self.merged = column.first;
            if column.first < serial {
                break;
            }
        }
        if serial == 0 {
            (self.merged, self.dropped) = (0, 0);
        }
        self.extent = None;
        self.renew_version();
    }

    fn merge(&mut self, place: f64, value: f64, recipe: Recipe) {
        let is_line = !recipe.kind.has_slots();
        let cell = if recipe.cell > 0.0 { (place / recipe.cell).floor() } else { place };
        let x = if is_line || recipe.cell == 0.0 { place } else { cell * recipe.cell };
        let before = self.columns.back();
        if before.is_none_or(|before| before.cell != cell || before.is_closed) {
            let ([low, high], from) = (EMPTY, before.map_or(f64::NAN, |before| before.last));
            let is_closed =
                is_line && recipe.is_timed && before.is_none_or(|before| before.cell < cell - 1.0);
            self.columns.push_back(Column {
                cell,
                x,
                low,
                high,
                last: value,
                from,
                first: self.merged,
                is_closed,
            });
        }
        if let Some(column) = self.columns.back_mut() {
            (column.x, column.last) = (x, value);
            (column.low, column.high) = (lesser(value, column.low), greater(value, column.high));
        }
        if let Some([low, high]) = &mut self.extent {
            (*low, *high) = (lesser(value, *low), greater(value, *high));
        }
    }

    /// The lowest and the highest value. With no values, the first is above the second.
    pub fn extent(&mut self) -> [f64; 2] {
        *self.extent.get_or_insert_with(|| {
            let widen =
                |[low, high]: [f64; 2], each: &Column| [lesser(each.low, low), greater(each.high, high)];
            self.columns.iter().fold(EMPTY, widen)
        })
    }

    pub fn mark(&self, index: usize, kind: SparklineKind, axis: &Axis) -> Mark {
        let Column { x, low, high, last, from, .. } = self.columns[index];
        let next = self.columns.get(index + 1);
        let mark = |has_stroke: bool| {
            let [low, high] =
                if has_stroke { [lesser(from, low), greater(from, high)] } else { [f64::NAN; 2] };
            Mark { x, low, high, last }
        };
        match kind {
            SparklineKind::States => {
                // A state that came and went within the pixel is the one to show.
                let shown = if high > from { high } else { low };
                Mark { x, low: shown, high: shown, last }
            }
            SparklineKind::Bars => {
                let end = x + axis.unit();
                let start = if axis.is_timed { end - self.bar_width(index, axis) } else { x };
                let [low, high] = if low <= high { [low, high] } else { [f64::NAN; 2] };
                Mark { x: start, low, high, last: end }
            }
            _ if low > high => mark(false),
            SparklineKind::Step => mark(lesser(from, low) < greater(from, high)),
            _ if from.is_nan() => mark(low < high || next.is_none_or(|next| next.last.is_nan())),
            _ if last.is_nan() => mark(lesser(from, low) < greater(from, high)),
            _ => mark(low < lesser(from, last) || high > greater(from, last)),
        }
    }

    /// A bar that is placed by time is as wide as the shorter of two neighbouring intervals, so it never fills a silence.
    fn bar_width(&self, index: usize, axis: &Axis) -> f64 {
        let x = |index: usize| self.columns.get(index).map_or(f64::NAN, |column| column.x);
        let before = |index: usize| x(index) - x(index.wrapping_sub(1));
        let other = if index + 1 < self.len() { before(index + 1) } else { before(index.wrapping_sub(1)) };
        let widest = (axis.width / 8.0).ceil() * axis.cell;
        lesser(before(index), lesser(other, widest))
    }
}

impl SparklineKind {
    /// Whether each sample takes a stretch of the width. A line's samples are points.
    pub(crate) fn has_slots(self) -> bool {
        !matches!(self, Self::Line | Self::Area)
    }
}
