use super::constants::MAX_EASING_POINTS;
use super::motion::Motion;
use std::sync::Arc;

const BEZIER_SEGMENTS: u16 = 62;

/// How a value arrives, as CSS's easing functions say it. The default starts quickly, lands softly, and keeps its
/// speed when it is given a new value on the way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Easing {
    /// Times and the shares of the way that are done then. `shaders/common/motion.wgsl` reads them too.
    points: Option<Arc<[[f32; 2]]>>,
}

impl Easing {
    /// As CSS's `cubic-bezier()`.
    pub fn cubic_bezier(x1: f32, y1: f32, x2: f32, y2: f32) -> Self {
        let point = |step: u16| {
            let t = f32::from(step) / f32::from(BEZIER_SEGMENTS);
            let along =
                |first: f32, second: f32| 3.0 * t * (1.0 - t) * ((1.0 - t) * first + t * second) + t * t * t;
            [along(x1, x2), along(y1, y2)]
        };
        Self::linear(&(0..=BEZIER_SEGMENTS).map(point).collect::<Vec<_>>())
    }

    /// As CSS's `linear()`: straight lines through up to 1,023 points, each a time from 0 to 1 and the share of the
    /// way that is done then. Two points at one time make a step. With under two points it is the default.
    pub fn linear(points: &[[f32; 2]]) -> Self {
        let mut latest = f32::MIN;
        let ordered = points.iter().filter(|[time, done]| (time + done).is_finite()).map(|&[time, done]| {
            latest = latest.max(time);
            [latest, done]
        });
        let points: Arc<[_]> = ordered.take(MAX_EASING_POINTS).collect();
        Self { points: (points.len() > 1).then_some(points) }
    }

    pub(crate) fn points(&self) -> &[[f32; 2]] {
        self.points.as_deref().unwrap_or_default()
    }

    /// The same, but never before the start or past the end.
    pub(crate) fn without_overshoot(&self) -> Self {
        if self.points().iter().all(|[_, done]| (0.0..=1.0).contains(done)) {
            return self.clone();
        }
        Self::linear(
            &self.points().iter().map(|&[time, done]| [time, done.clamp(0.0, 1.0)]).collect::<Vec<_>>(),
        )
    }

    pub(crate) fn position(&self, motion: &Motion, now: f64) -> f64 {
        match self.segment(motion, now) {
            Some((done, _)) => motion.target + motion.offset * (1.0 - done),
            None => motion.position(now),
        }
    }

    pub(crate) fn velocity(&self, motion: &Motion, now: f64) -> f64 {
        match self.segment(motion, now) {
            Some((_, slope)) => -motion.offset * slope / motion.span,
            None => motion.velocity(now),
        }
    }

    /// Heads for a new target from the present position.
    pub(crate) fn retarget(&self, motion: &mut Motion, target: f64, now: f64, span: f64) {
        if self.points.is_none() {
            return motion.retarget(target, now, span);
        }
        *motion = Motion::launch(self.position(motion, now), self.velocity(motion, now), target, now, span);
    }

    /// The share of the way that is done, and its slope. There is none at rest, or for the default.
    #[inline]
    fn segment(&self, motion: &Motion, now: f64) -> Option<(f64, f64)> {
        let (points, t) = (self.points.as_deref()?, motion.progress(now)?);
        let next = points.partition_point(|point| f64::from(point[0]) <= t).clamp(1, points.len() - 1);
        let [[start, from], [end, to]] = [points[next - 1], points[next]].map(|point| point.map(f64::from));
        let slope = if end > start { (to - from) / (end - start) } else { 0.0 };
        Some((from + slope * (t - start), slope))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::model::seeded(256))]

        #[test]
        fn a_bezier_passes_through_its_curve(x1 in 0.1..0.9_f32, y1 in -1.0..2.0_f32, x2 in 0.1..0.9_f32, y2 in -1.0..2.0_f32, s in 0.0..0.99_f32) {
            let mix = |a: f32, b: f32| a + (b - a) * s;
            let casteljau = |a, b| f64::from(mix(mix(mix(0.0, a), mix(a, b)), mix(mix(a, b), mix(b, 1.0))));
            let motion = Motion::launch(0.0, 0.0, 1.0, 0.0, 1000.0);
            let position = Easing::cubic_bezier(x1, y1, x2, y2).position(&motion, 1000.0 * casteljau(x1, x2));
            prop_assert!((position - casteljau(y1, y2)).abs() < 0.003);
        }
    }

    #[test]
    fn steps_jump_and_a_new_target_starts_from_where_it_is() {
        let easing = Easing::linear(&[[0.0, 0.0], [0.5, 0.0], [0.5, 0.5], [1.0, 0.5]]);
        let mut motion = Motion::launch(10.0, 0.0, 20.0, 0.0, 100.0);
        assert_eq!(
            [0.0, 49.0, 50.0, 99.0, 100.0].map(|now| easing.position(&motion, now)),
            [10.0, 10.0, 15.0, 15.0, 20.0]
        );
        easing.retarget(&mut motion, 0.0, 60.0, 100.0);
        assert_eq!([60.0, 110.0].map(|now| easing.position(&motion, now)), [15.0, 7.5]);
    }
}
