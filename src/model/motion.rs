//! Animation as a closed form of time, so that the frame rate has no effect on it.
//! Times are milliseconds on any steady clock.

/// Unlike `max`, it needs no call in wasm. A NaN on the left gives the right.
#[inline(always)]
pub fn greater(left: f64, right: f64) -> f64 {
    if left > right { left } else { right }
}

/// The same for `min`.
#[inline(always)]
pub fn lesser(left: f64, right: f64) -> f64 {
    if left < right { left } else { right }
}

/// A number on its way to a target. It starts quickly, lands softly and never overshoots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub target: f64,
    pub start: f64,
    pub span: f64,
    // The distance left at progress t is (1 - t)⁴ × (offset + slope × t). `shaders/common/motion.wgsl` draws it.
    pub offset: f64,
    pub slope: f64,
}

impl Motion {
    pub const fn resting(value: f64) -> Self {
        Self { target: value, start: f64::NEG_INFINITY, span: 0.0, offset: 0.0, slope: 0.0 }
    }

    /// Leaves `from` at `velocity` (a millisecond) and rests at `target` after `span`.
    pub fn launch(from: f64, velocity: f64, target: f64, now: f64, span: f64) -> Self {
        let offset = from - target;
        if !(span > 0.0 && span.is_finite() && offset.is_finite()) || offset == 0.0 {
            return Self::resting(target);
        }
        let slope = 4.0 * offset + velocity * span;
        // A slope against the offset would carry it past the target.
        let slope = if slope * offset > 0.0 { slope } else { 0.0 };
        Self { target, start: now, span, offset, slope }
    }

    /// Heads for a new target from the present position, at the present speed.
    pub fn retarget(&mut self, target: f64, now: f64, span: f64) {
        let (position, velocity) = match self.progress(now) {
            Some(t) => (self.position_at(t), self.velocity_at(t)),
            None => (self.target, 0.0),
        };
        *self = Self::launch(position, velocity, target, now, span);
    }

    pub fn is_moving(&self, now: f64) -> bool {
        now < self.start + self.span
    }

    pub fn position(&self, now: f64) -> f64 {
        self.progress(now).map_or(self.target, |t| self.position_at(t))
    }

    #[inline(always)]
    fn position_at(&self, t: f64) -> f64 {
        let left = (1.0 - t) * (1.0 - t);
        self.target + left * left * (self.offset + self.slope * t)
    }

    /// The change in a millisecond.
    pub fn velocity(&self, now: f64) -> f64 {
        self.progress(now).map_or(0.0, |t| self.velocity_at(t))
    }

    #[inline(always)]
    fn velocity_at(&self, t: f64) -> f64 {
        let left = 1.0 - t;
        left * left * left * (self.slope * left - 4.0 * (self.offset + self.slope * t)) / self.span
    }

    /// The share of its time that has passed, while it is moving.
    #[inline(always)]
    pub fn progress(&self, now: f64) -> Option<f64> {
        self.is_moving(now).then(|| greater((now - self.start) / self.span, 0.0))
    }
}

/// Shortens animations under a fast feed, so that a widget keeps up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    last_update: f64,
    span: f64,
}

impl Default for Pace {
    fn default() -> Self {
        Self { last_update: f64::NEG_INFINITY, span: 0.0 }
    }
}

impl Pace {
    /// How long the update made at `now` should take, `duration` at most. Under a steady feed it
    /// tends to `share` of the time between updates: above 1 flows, below 1 rests between them.
    #[inline(always)]
    pub fn next_span(&mut self, now: f64, duration: f64, share: f64) -> f64 {
        let fitting = greater(now - self.last_update, 0.0) * share;
        self.last_update = now;
        // Going only half way keeps one early update from looking like a feed.
        self.span = lesser(greater((self.span + fitting) / 2.0, fitting), duration);
        self.span
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::model::seeded(512))]

        #[test]
        fn goes_one_way_and_lands_exactly(from in -1e6..1e6, to in -1e6..1e6, span in 1.0..5e3) {
            let motion = Motion::launch(from, 0.0, to, 1e9, span);
            let left: Vec<f64> = (0..=50).map(|step| motion.position(1e9 + span * f64::from(step) / 50.0) - to).collect();
            prop_assert!((left[0] + to - from).abs() < 1e-6);
            prop_assert!(left.windows(2).all(|pair| pair[1].abs() <= pair[0].abs() && pair[0] * pair[1] >= 0.0));
            prop_assert_eq!(motion.position(1e9 + span), to);
            prop_assert!(!motion.is_moving(1e9 + span));
        }

        #[test]
        fn retargets_with_no_jump_or_overshoot(first in -1.0..1.0, second in -1.0..1.0, at in 0.0..400.0) {
            let mut motion = Motion::launch(0.0, 0.0, first, 0.0, 400.0);
            let (position, velocity) = (motion.position(at), motion.velocity(at));
            motion.retarget(second, at, 400.0);
            prop_assert!((motion.position(at) - position).abs() < 1e-12);
            // Speed is kept, except where it has to brake for a near target.
            let braking = velocity * 400.0 / (second - position) > 4.0;
            prop_assert!(braking || (motion.velocity(at) - velocity).abs() < 1e-12);
            for step in 0..=40 {
                prop_assert!((motion.position(at + f64::from(step) * 10.0) - second) * (position - second) >= 0.0);
            }
        }

        #[test]
        fn velocity_is_the_slope_of_position(velocity in -0.01..0.01, at in 1.0..399.0) {
            let motion = Motion::launch(0.0, velocity, 1.0, 0.0, 400.0);
            let slope = (motion.position(at + 0.001) - motion.position(at - 0.001)) / 0.002;
            prop_assert!((slope - motion.velocity(at)).abs() < 1e-8);
        }
    }

    #[test]
    fn a_fast_feed_shortens_the_span_and_a_pause_restores_it() {
        let mut pace = Pace::default();
        let spans: Vec<f64> =
            (0..20).map(|tick| pace.next_span(f64::from(tick) * 20.0, 400.0, 1.5)).collect();
        assert_eq!(spans[0], 400.0);
        assert!(spans[1] > 200.0);
        assert!((spans[19] - 30.0).abs() < 0.01);
        assert_eq!(pace.next_span(1000.0, 400.0, 1.5), 400.0);
    }
}
