//! Finds the value at a point of a gauge, for a caller that lets users move the target.

use super::layout::Layout;
use super::track::{GaugeStyle, Track};
use super::widget::{Gauge, lay_out};
use glam::Vec2;
use std::f32::consts::TAU;

/// A press may miss an end of the track by this many logical pixels.
const END_SLOP: f32 = 12.0;
/// In radii: the distances from a ring's centre at which a press counts.
const RING_REACH: std::ops::Range<f32> = 0.3..1.45;

impl<Style: GaugeStyle + ?Sized> Gauge<Style> {
    /// The scale's value at a point, in logical pixels from the top left corner of a box of this size. A point that is
    /// past an end of the track gives that end.
    pub fn value_at(&self, width: f32, height: f32, x: f32, y: f32) -> f64 {
        let (share, _) = self.locate(Vec2::new(width, height), Vec2::new(x, y));
        let track = self.style.as_track();
        track.scale.value(if track.wraps() { share - share.floor() } else { share.clamp(0.0, 1.0) })
    }

    /// Whether a press at that point is meant for the scale. A press in a ring's middle or in its gap isn't.
    pub fn is_on_scale(&self, width: f32, height: f32, x: f32, y: f32) -> bool {
        self.locate(Vec2::new(width, height), Vec2::new(x, y)).1
    }

    /// The share at a point, which may be outside 0 to 1, and whether the point is near the track.
    fn locate(&self, size: Vec2, point: Vec2) -> (f64, bool) {
        let track = self.style.as_track();
        let (Layout { axis, bands, .. }, _) = lay_out(track, self.lettering.as_deref(), size);
        let (offset, radius) = (point - axis.origin, bands.track[1]);
        let (along, length, is_within_reach) = match track {
            Track::Bar(_) => (offset.dot(axis.travel.normalize_or_zero()), axis.travel.length(), true),
            Track::Ring(_) => {
                let (sweep, angle) = (axis.sweep.abs(), offset.x.atan2(-offset.y));
                // The gap is split in its middle, so that a point there belongs to the nearer end.
                let half_gap = (TAU - sweep) / 2.0;
                let turned =
                    ((angle - axis.start) * axis.sweep.signum() + half_gap).rem_euclid(TAU) - half_gap;
                (turned * radius, sweep * radius, RING_REACH.contains(&(offset.length() / radius)))
            }
        };
        let share = if length > 0.0 { f64::from(along) / f64::from(length) } else { 0.0 };
        let under_pointer = self.level.progress.map_or(0.0, |motion| motion.target);
        let share = self.tape().map_or(share, |tape| under_pointer + (share - 0.5) * tape.span);
        (share, is_within_reach && (-END_SLOP..=length + END_SLOP).contains(&along))
    }
}
