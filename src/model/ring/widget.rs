use super::generated::RingStyle;
use crate::model::color::Color;
use crate::model::constants::MAX_STOPS;
use crate::model::motion::{Motion, Pace};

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

impl Ring {
    /// Animates to a share of the track; the first value shows at once. NaN and the infinities
    /// are missing data, and leave the track alone.
    pub fn set_progress(&mut self, progress: f64, now: f64) {
        let target = self.limited(progress);
        match &mut self.progress {
            Some(motion) if progress.is_finite() && self.style.duration > 0.0 => {
                if motion.target != target {
                    motion.retarget(target, now, self.pace.next_span(now, self.style.duration, FEED_SHARE));
                }
            }
            _ => self.progress = progress.is_finite().then(|| Motion::resting(target)),
        }
    }

    /// As [`set_progress`](Self::set_progress), with a value between the `min` and `max` of `style.scale`.
    ///
    /// ```
    /// let mut ring = hudlet::Ring::default();
    /// ring.style.scale = hudlet::Scale::new(-20.0, 120.0);
    /// ring.set_value(96.0, 0.0);
    /// ```
    pub fn set_value(&mut self, value: f64, now: f64) {
        self.set_progress(self.style.scale.share(value), now);
    }

    /// Ends any animation, so that the newest progress and stack show at once.
    pub fn settle(&mut self) {
        for motion in self.progress.iter_mut().chain(self.stack.iter_mut().map(|part| &mut part.0)) {
            *motion = Motion::resting(motion.target);
        }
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

    /// There is none while the data is missing.
    pub(crate) fn progress(&self) -> Option<&Motion> {
        self.progress.as_ref()
    }

    /// Where each stacked part ends, and its colour.
    pub(crate) fn stack(&self) -> &[(Motion, Color)] {
        &self.stack
    }
}
