//! A gauge's value and how it moves, in shares of its track.

use super::generated::{Hold, TrackStyle};
use super::status::Status;
use super::track::Track;
use crate::model::alarm;
use crate::model::color::{Color, ColorStop};
use crate::model::constants::{MAX_STOPS, THRESHOLD_TOLERANCE};
use crate::model::motion::{Motion, Pace};
use std::borrow::Cow;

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

/// What a gauge remembers of earlier values. Few gauges need this, so `Level` keeps it in a box. A gauge that has one
/// takes a slower path for each value.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The lowest and the highest value.
    pub held: Option<[f64; 2]>,
    /// Where those are marked.
    pub held_marks: Option<[Motion; 2]>,
    /// The far end of the part that lingers.
    pub lag: Option<Motion>,
    /// For each of the dial's marks, the share that it was sent to, and its motion there.
    marks: Vec<Option<(f64, Motion)>>,
    marks_pace: Pace,
    /// The threshold that a deadband holds.
    threshold: Option<usize>,
    /// Where the stack ends, unclamped.
    stack_end: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Level {
    /// `None` while the data is missing. On a track that wraps, the progress counts whole turns too.
    pub progress: Option<Motion>,
    pace: Pace,
    /// The newest progress, unclamped.
    share: f64,
    /// The status when a scene last laid the gauge out.
    pub drawn_status: Status,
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
        self.share = progress;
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
        if track.deadband > 0.0 {
            self.hold_threshold(track);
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

    /// The newest progress, or the end of the stack. It isn't clamped, and is NaN if there is none.
    fn shown_share(&self, track: Track<'_>) -> f64 {
        match &self.history {
            _ if track.indeterminate => f64::NAN,
            Some(history) if !self.stack.is_empty() => history.stack_end,
            _ if self.progress.is_none() => f64::NAN,
            _ if track.wraps() => self.share - self.share.floor(),
            _ => self.share,
        }
    }

    fn hold_threshold(&mut self, track: Track<'_>) {
        let reached = self.reached(track);
        self.history.get_or_insert_default().threshold = reached;
    }

    /// The style's thresholds, as the deadband has moved them.
    #[inline(always)]
    pub fn thresholds<'a>(&self, track: &'a TrackStyle) -> Cow<'a, [ColorStop]> {
        let Some(history) = &self.history else { return Cow::Borrowed(&track.thresholds) };
        let (scale, held) = (&track.scale, history.threshold.filter(|_| track.deadband > 0.0));
        let lowered = |at: f64| scale.share(scale.value(at) - track.deadband.copysign(scale.max - scale.min));
        alarm::with_deadband(&track.thresholds, held, lowered)
    }

    /// The index of the threshold that the newest value has reached.
    pub fn reached(&self, track: Track<'_>) -> Option<usize> {
        alarm::reached(&self.thresholds(&track), self.shown_share(track))
    }

    #[inline(always)]
    pub fn status(&self, track: Track<'_>) -> Status {
        let is_usual = self.share >= 0.0 && self.share <= 1.0 && self.history.is_none();
        if is_usual && track.dial.indicator.fill && track.tape().is_none() {
            Status::default()
        } else {
            self.unusual_status(track)
        }
    }

    fn unusual_status(&self, track: Track<'_>) -> Status {
        let share = self.shown_share(track);
        let is_past_end = share > 1.0 + THRESHOLD_TOLERANCE && !track.has_laps();
        let has_fill = (track.dial.indicator.fill && track.tape().is_none()) || !self.stack.is_empty();
        let threshold = if has_fill { None } else { self.reached(track).map(|index| index as u16) };
        Status { overflow: i8::from(is_past_end) - i8::from(share < -THRESHOLD_TOLERANCE), threshold }
    }

    /// The motion of each of the dial's marks. One that was changed in the style is at rest.
    pub fn marks(&self, track: Track<'_>) -> impl Iterator<Item = Option<Motion>> {
        (0..track.dial.shown_marks().len()).map(move |index| {
            let share = mark_share(track, track.dial.marks[index].value)?;
            let moved = self.history.as_ref().and_then(|history| *history.marks.get(index)?);
            Some(moved.filter(|moved| moved.0 == share).map_or(Motion::resting(share), |moved| moved.1))
        })
    }

    /// Sets the marks moving to where the style has them now.
    pub fn move_marks(&mut self, track: Track<'_>, now: f64) {
        if track.dial.marks.is_empty() && self.history.is_none() {
            return;
        }
        let History { marks, marks_pace, .. } = &mut **self.history.get_or_insert_default();
        marks.resize(track.dial.shown_marks().len(), None);
        let mut span = None;
        for (moved, mark) in marks.iter_mut().zip(&track.dial.marks) {
            *moved = mark_share(track, mark.value).map(|share| {
                let (before, mut motion) = moved.unwrap_or((share, Motion::resting(share)));
                if before != share {
                    let turns = if track.wraps() {
                        (track.easing.position(&motion, now) - share).round()
                    } else {
                        0.0
                    };
                    let span =
                        *span.get_or_insert_with(|| marks_pace.next_span(now, track.duration, FEED_SHARE));
                    track.easing.retarget(&mut motion, share + turns, now, span);
                }
                (share, motion)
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
        if held.is_none() && self.history.is_none() {
            return;
        }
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
        let mut end = 0.0_f64;
        for (index, part) in parts.iter().take(MAX_STOPS).enumerate() {
            if part.share.is_finite() {
                end += part.share.max(0.0);
            }
            self.history.get_or_insert_default().stack_end = end;
            let end = end.min(1.0);
            // A new part grows from the end of the old stack.
            let mut motion = before.get(index).or(before.last()).map_or(Motion::resting(end), |old| old.0);
            track.easing.retarget(&mut motion, end, now, span);
            self.stack.push((motion, part.color));
        }
        if track.deadband > 0.0 {
            self.hold_threshold(track);
        }
    }

    pub fn settle(&mut self) {
        let marks = self.history.iter_mut().flat_map(|history| {
            let marks = history.marks.iter_mut().flatten().map(|mark| &mut mark.1);
            history.held_marks.iter_mut().flatten().chain(&mut history.lag).chain(marks)
        });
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
            || self.history.as_ref().is_some_and(|history| {
                let marks = history.marks.iter().flatten().map(|mark| &mark.1);
                history.held_marks.iter().flatten().chain(&history.lag).chain(marks).any(is_moving)
            })
    }
}

fn mark_share(track: Track<'_>, value: f64) -> Option<f64> {
    let share = Some(track.scale.share(value)).filter(|share| share.is_finite())?;
    Some(if track.wraps() { share - share.floor() } else { share.clamp(0.0, 1.0) })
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
