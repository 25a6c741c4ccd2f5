//! A gauge's value and how it moves, in shares of its track.

use super::generated::Hold;
use super::track::Track;
use crate::model::color::Color;
use crate::model::constants::MAX_STOPS;
use crate::model::motion::{Motion, Pace};

/// Animations overlap a steady feed's updates, so that the fill flows.
const FEED_SHARE: f64 = 1.5;
/// How long a lost part lingers, and then takes to drain, in durations.
const LAG_WAIT: f64 = 1.25;
const LAG_DRAIN: f64 = 2.0;

/// One of the parts that [`set_stack`](crate::Gauge::set_stack) lays end to end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StackPart {
    /// The part's share of the track.
    pub share: f64,
    /// The part's colour.
    pub color: Color,
}

/// What a gauge remembers of earlier values. Few gauges need this, so `Level` keeps it in a box.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The lowest and the highest value.
    pub held: Option<[f64; 2]>,
    /// Where those are marked.
    pub held_marks: Option<[Motion; 2]>,
    /// The far end of the part that lingers.
    pub lag: Option<Motion>,
}

#[derive(Clone, Debug, Default)]
pub struct Level {
    /// `None` while the data is missing. On a track that wraps, the progress counts whole turns too.
    pub progress: Option<Motion>,
    pace: Pace,
    /// Where each part ends.
    pub stack: Vec<(Motion, Color)>,
    stack_pace: Pace,
    pub history: Option<Box<History>>,
}

impl Level {
    /// The stack that is drawn. A spinner hides it.
    pub fn shown_stack(&self, track: Track<'_>) -> &[(Motion, Color)] {
        if track.indeterminate { &[] } else { &self.stack }
    }

    #[inline(always)]
    pub fn set_progress(&mut self, track: Track<'_>, progress: f64, now: f64) {
        // Clamping the target, not the picture, gives the whole duration to the part that shows.
        let limited = match track.wraps() {
            true => progress - progress.floor(),
            false => progress.clamp(0.0, if track.has_laps() { 1e9 } else { 1.0 }),
        };
        let before = if track.lag_color().is_some() { self.progress } else { None };
        match &mut self.progress {
            Some(motion) if progress.is_finite() && track.duration > 0.0 => {
                let turns =
                    if track.wraps() { (track.easing.position(motion, now) - limited).round() } else { 0.0 };
                if motion.target != limited + turns {
                    let span = self.pace.next_span(now, track.duration, FEED_SHARE);
                    track.easing.retarget(motion, limited + turns, now, span);
                }
            }
            _ => self.progress = progress.is_finite().then(|| Motion::resting(limited)),
        }
        if track.lag_color().is_some() {
            let lag = &mut self.history.get_or_insert_default().lag;
            *lag = before.zip(self.progress).and_then(|(before, after)| {
                lingering(
                    *lag,
                    track.easing.position(&before, now).min(before.target),
                    &after,
                    track.duration,
                    now,
                )
            });
        }
    }

    /// Widens the extremes to take in a value.
    pub fn hold(&mut self, track: Track<'_>, value: f64, now: f64) {
        if track.dial.hold != Hold::None && value.is_finite() {
            let [low, high] = self.history.as_ref().and_then(|history| history.held).unwrap_or([value; 2]);
            self.set_held(track, Some([low.min(value), high.max(value)]), now);
        }
    }

    pub fn set_held(&mut self, track: Track<'_>, held: Option<[f64; 2]>, now: f64) {
        // A mark that the value pushes arrives with the value.
        let span = self.progress.map_or(0.0, |motion| motion.start + motion.span - now);
        let History { held: kept, held_marks, .. } = &mut **self.history.get_or_insert_default();
        *kept = held;
        let shares = held.map(|held| held.map(|value| track.scale.share(value).clamp(0.0, 1.0)));
        *held_marks = shares.filter(|[low, high]| (low + high).is_finite()).map(|shares| {
            let mut marks = held_marks.unwrap_or(shares.map(Motion::resting));
            for (mark, share) in marks.iter_mut().zip(shares).filter(|(mark, share)| mark.target != *share) {
                track.easing.retarget(mark, share, now, span);
            }
            marks
        });
    }

    pub fn set_stack(&mut self, track: Track<'_>, parts: &[StackPart], now: f64) {
        let span = self.stack_pace.next_span(now, track.duration, FEED_SHARE);
        let before = std::mem::take(&mut self.stack);
        let mut end = 0.0;
        for (index, part) in parts.iter().take(MAX_STOPS).enumerate() {
            if part.share.is_finite() {
                end = (end + part.share.max(0.0)).min(1.0);
            }
            // A new part grows from the end of the old stack.
            let mut motion = before.get(index).or(before.last()).map_or(Motion::resting(end), |old| old.0);
            track.easing.retarget(&mut motion, end, now, span);
            self.stack.push((motion, part.color));
        }
    }

    pub fn settle(&mut self) {
        let marks = self
            .history
            .iter_mut()
            .flat_map(|history| history.held_marks.iter_mut().flatten().chain(&mut history.lag));
        for motion in
            self.progress.iter_mut().chain(self.stack.iter_mut().map(|part| &mut part.0)).chain(marks)
        {
            *motion = Motion::resting(motion.target);
        }
    }

    pub fn is_moving(&self, now: f64) -> bool {
        let is_moving = |motion: &Motion| motion.is_moving(now);
        self.progress.as_ref().is_some_and(is_moving)
            || self.stack.iter().any(|(end, _)| is_moving(end))
            || self
                .history
                .as_ref()
                .is_some_and(|history| history.held_marks.iter().flatten().chain(&history.lag).any(is_moving))
    }
}

/// The motion of the lag's far end, after the value has started to move from `from`. A further loss doesn't restart
/// the wait, so the lag still follows a value that drains steadily.
fn lingering(lag: Option<Motion>, from: f64, value: &Motion, duration: f64, now: f64) -> Option<Motion> {
    let lag = match lag.filter(|lag| lag.is_moving(now)) {
        Some(lag) if lag.target == value.target => lag,
        Some(lag) => {
            let start = lag.start.max(now);
            Motion::launch(
                lag.position(now).max(from),
                lag.velocity(now),
                value.target,
                start,
                LAG_DRAIN * duration,
            )
        }
        None => Motion::launch(from, 0.0, value.target, now + LAG_WAIT * duration, LAG_DRAIN * duration),
    };
    (lag.offset > 0.0).then_some(lag)
}
