//! The ring's value and motion, in shares of its track.

mod spinner;
mod style;
#[cfg(test)]
mod tests;

use super::motion::{Motion, Pace};
use crate::Color;
pub use style::{Cap, ColorStop, RingStyle};

/// The most stacked parts or gradient stops that are drawn.
pub const MAX_STOPS: usize = 32;
/// Animations overlap a steady feed's updates, so that the arc flows.
const FEED_SHARE: f64 = 1.5;

/// One of the parts that [`Ring::set_stack`] lays end to end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StackPart {
    /// Its share of the track.
    pub share: f64,
    /// Its colour.
    pub color: Color,
}

/// A progress ring, gauge or pie. It touches the shorter side of its box.
#[derive(Clone, Debug, Default)]
pub struct Ring {
    /// How it looks and moves. Changes show in the next frame.
    pub style: RingStyle,
    progress: Option<Motion>,
    pace: Pace,
    /// Where each part ends.
    stack: Vec<(Motion, Color)>,
    stack_pace: Pace,
}

/// What is filled at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fill {
    pub tail: f64,
    pub head: f64,
    /// The tip of a later lap, which lies over a full track.
    pub lap_tip: Option<f64>,
    pub color: Color,
    pub opacity: f32,
    /// A threshold's colour outranks the gradient.
    pub past_threshold: bool,
    /// Whether it must show as a hairline at least.
    pub sliver: bool,
}

impl Fill {
    const EMPTY: Self = Self {
        tail: 0.0,
        head: 0.0,
        lap_tip: None,
        color: Color::TRANSPARENT,
        opacity: 1.0,
        past_threshold: false,
        sliver: false,
    };
}

impl Ring {
    /// Animates to a share of the track; the first value shows at once. NaN and the infinities
    /// are missing data, and leave the track alone.
    pub fn set_progress(&mut self, progress: f64, now: f64) {
        let target = self.limited(progress);
        match &mut self.progress {
            Some(motion) if progress.is_finite() => {
                if motion.target() != target {
                    motion.retarget(target, now, self.pace.next_span(now, self.style.duration, FEED_SHARE));
                }
            }
            _ => self.jump_to(progress),
        }
    }

    /// Ends any animation, so that the newest progress and stack show at once.
    pub fn settle(&mut self) {
        for motion in self.progress.iter_mut().chain(self.stack.iter_mut().map(|part| &mut part.0)) {
            *motion = Motion::resting(motion.target());
        }
    }

    pub(crate) fn jump_to(&mut self, progress: f64) {
        self.progress = progress.is_finite().then(|| Motion::resting(self.limited(progress)));
    }

    /// Shows up to 32 parts end to end, in place of the progress. An empty list brings it back.
    pub fn set_stack(&mut self, parts: &[StackPart], now: f64) {
        let span = self.stack_pace.next_span(now, self.style.duration, FEED_SHARE);
        let before = std::mem::take(&mut self.stack);
        let mut end = 0.0;
        for (index, part) in parts.iter().take(MAX_STOPS).enumerate() {
            if part.share.is_finite() {
                end = (end + part.share.max(0.0)).min(1.0);
            }
            // A new part grows from the end of the old stack.
            let mut motion = before.get(index).or(before.last()).map_or(Motion::resting(end), |old| old.0);
            motion.retarget(end, now, span);
            self.stack.push((motion, part.color));
        }
    }

    /// Whether it needs another frame after the one at `now`.
    pub fn is_moving(&self, now: f64) -> bool {
        self.style.indeterminate
            || self.progress.is_some_and(|motion| motion.is_moving(now))
            || self.stack.iter().any(|(end, _)| end.is_moving(now))
    }

    // Clamping the target, not the picture, gives the whole duration to the part that shows.
    fn limited(&self, progress: f64) -> f64 {
        progress.clamp(0.0, if self.style.laps { 1e9 } else { 1.0 })
    }

    pub(crate) fn stack_ends(&self, now: f64) -> impl ExactSizeIterator<Item = ColorStop> {
        let shown = if self.style.indeterminate { &[] } else { &self.stack[..] };
        shown.iter().map(move |(end, color)| ColorStop { at: end.position(now), color: *color })
    }

    pub(crate) fn fill(&self, now: f64) -> Fill {
        let style = &self.style;
        if style.indeterminate {
            return spinner::fill(style, now);
        }
        if let Some((end, color)) = self.stack.last() {
            return Fill { head: end.position(now), color: *color, sliver: style.sliver, ..Fill::EMPTY };
        }
        let Some(motion) = self.progress else { return Fill::EMPTY };
        let progress = motion.position(now);
        let threshold = style.threshold_color(progress);
        let lap_tip = (style.laps && progress > 1.0).then(|| progress - (progress.ceil() - 1.0));
        let origin = if style.origin > 0.0 && lap_tip.is_none() { style.origin.min(1.0) } else { 0.0 };
        Fill {
            tail: origin.min(progress),
            head: origin.max(progress).min(1.0),
            lap_tip,
            color: threshold.unwrap_or(style.color),
            opacity: 1.0,
            past_threshold: threshold.is_some(),
            sliver: style.sliver,
        }
    }
}
