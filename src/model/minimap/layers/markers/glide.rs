//! A moved marker is stored at its new place, with a lag: how far behind it is drawn, and since when.
//! The shader shortens the lag with time, so the CPU does nothing between updates.

use crate::model::constants::MAX_GLIDE;
use crate::model::minimap::generated::MinimapStyle;
use crate::model::minimap::storage::Column;
use crate::model::minimap::view::{Mercator, Projection};
use bytemuck::{Pod, Zeroable};
use std::ops::Range;

/// Start times wrap around, so finished lags are cleared long before they could look new again.
const WIPE_INTERVAL: f64 = 86_400_000.0;

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Lag {
    /// How far behind the marker was at `start`: in x and y of the plane, then in degrees of heading.
    offset: [f32; 3],
    start: u32,
}

#[derive(Clone, Copy)]
pub enum Axis {
    X,
    Y,
    Turn,
}

pub struct Glide {
    pub lags: Column<Lag>,
    duration: f64,
    projection: Projection,
    ends: f64,
    wiped: f64,
    /// The longest lag that began in the present period and in the one before. A period lasts one `duration`.
    longest: [f32; 2],
    period_start: f64,
}

impl Default for Glide {
    fn default() -> Self {
        let never = f64::NEG_INFINITY;
        Self {
            lags: Column::new(Lag::default()),
            duration: 0.0,
            projection: Projection::default(),
            ends: never,
            wiped: never,
            longest: [0.0; 2],
            period_start: never,
        }
    }
}

impl Glide {
    /// Applies the style. If the duration has changed, moving markers take the new time from where they are. If the
    /// projection has changed, every glide ends.
    pub fn configure(&mut self, style: &MinimapStyle, now: f64) {
        let duration =
            if style.glide > 0.0 && !style.reduced_motion { style.glide.min(MAX_GLIDE) } else { 0.0 };
        let projection = style.projection();
        if (duration, projection) == (self.duration, self.projection) {
            return;
        }
        if duration > 0.0 && projection == self.projection && self.is_moving(now) {
            let start = now.floor();
            for slot in 0..self.lags.values().len() {
                let offset = self.offset(slot, start);
                self.lags.set(slot, Lag { offset, start: clock(start).0 });
            }
            self.longest = [self.reach(now) as f32, 0.0];
            (self.duration, self.period_start, self.ends) = (duration, now, start + duration);
        } else {
            self.lags.fill(Lag::default());
            *self = Self { lags: std::mem::take(&mut self.lags), duration, projection, ..Self::default() };
        }
    }

    pub fn is_on(&self) -> bool {
        self.duration > 0.0
    }

    pub fn duration(&self) -> f64 {
        self.duration
    }

    pub fn is_moving(&self, now: f64) -> bool {
        now < self.ends
    }

    /// No marker is drawn farther than this from its place, along either axis of the plane.
    pub fn reach(&self, now: f64) -> f64 {
        if self.is_moving(now) { self.longest[0].max(self.longest[1]).into() } else { 0.0 }
    }

    pub fn offset(&self, slot: usize, now: f64) -> [f32; 3] {
        if !self.is_moving(now) {
            return [0.0; 3];
        }
        let Lag { offset: [x, y, turn], start } = self.lags.get(slot);
        let (whole, fraction) = clock(now);
        let age = whole.wrapping_sub(start) as i32 as f32 + fraction;
        let left = (1.0 - age / self.duration as f32).clamp(0.0, 1.0);
        [x * left, y * left, turn * left]
    }

    /// True if the marker began a glide in this millisecond.
    pub fn started(&self, slot: usize, now: f64) -> bool {
        self.lags.get(slot).start == clock(now).0
    }

    /// Call before the moves of one update.
    pub fn begin(&mut self, now: f64) {
        if now - self.wiped > WIPE_INTERVAL {
            for slot in 0..self.lags.values().len() {
                if self.offset(slot, now) == [0.0; 3] {
                    self.lags.set(slot, Lag::default());
                }
            }
            self.wiped = now;
        }
        if now - self.period_start > self.duration {
            self.longest = [0.0, if self.is_moving(now) { self.longest[0] } else { 0.0 }];
            self.period_start = now;
        }
    }

    /// Call when markers' values change from `old` to `new`. It lengthens their lags, so that at `now` they are still
    /// drawn where they were.
    pub fn moved<T: Copy + Into<f64>>(
        &mut self,
        slots: Range<usize>,
        axis: Axis,
        old: &[T],
        new: &[T],
        now: f64,
    ) {
        if !self.is_on() || slots.is_empty() {
            return;
        }
        let slots = slots.start..slots.end.min(slots.start + old.len());
        let short_way = |degrees: f64| degrees - (degrees * (1.0 / 360.0)).round_ties_even() * 360.0;
        let (pairs, sign) =
            (old.iter().zip(new).map(|(&old, &new)| (old.into(), new.into())), self.projection.y_sign());
        match (axis, self.projection.geo) {
            (Axis::X, false) => self.restart::<0>(slots, pairs, now, |behind, old, new| behind + (old - new)),
            (Axis::X, true) => {
                self.restart::<0>(slots, pairs, now, |behind, old, new| short_way(behind + old - new))
            }
            (Axis::Y, false) => {
                self.restart::<1>(slots, pairs, now, |behind, old, new| behind + (old - new) * sign)
            }
            (Axis::Y, true) => {
                let mercator = Mercator::get();
                self.restart::<1>(slots, pairs, now, |behind, old, new| {
                    behind + (mercator.plane_y(old) - mercator.plane_y(new))
                });
            }
            (Axis::Turn, _) => {
                self.restart::<2>(slots, pairs, now, |behind, old, new| short_way(behind + old - new))
            }
        }
    }

    /// `lengthened` gives the lag along the axis, from what is left of it and the old and new values.
    fn restart<const AXIS: usize>(
        &mut self,
        slots: Range<usize>,
        pairs: impl Iterator<Item = (f64, f64)>,
        now: f64,
        lengthened: impl Fn(f64, f64, f64) -> f64,
    ) {
        let (start, rate) = (clock(now).0, 1.0 / self.duration as f32);
        let (mut longest, mut any) = (self.longest[0], false);
        // Unlike `max`, the comparisons here need no call in wasm.
        for (lag, (old, new)) in self.lags.overwrite(slots).iter_mut().zip(pairs) {
            if old == new || !(old.is_finite() || new.is_finite()) {
                continue;
            }
            if lag.start != start {
                let left = (1.0 - start.wrapping_sub(lag.start) as i32 as f32 * rate).clamp(0.0, 1.0);
                let [x, y, turn] = lag.offset;
                *lag = Lag { offset: [x * left, y * left, turn * left], start };
            }
            let behind = lengthened(lag.offset[AXIS].into(), old, new) as f32;
            // A marker that had no place, or no heading, appears at once.
            lag.offset[AXIS] = if behind.abs() < f32::INFINITY { behind } else { 0.0 };
            let [x, y, turn] = [lag.offset[0].abs(), lag.offset[1].abs(), lag.offset[2].abs()];
            longest = if x > longest { x } else { longest };
            longest = if y > longest { y } else { longest };
            any |= x + y + turn > 0.0;
        }
        self.longest[0] = longest;
        if any {
            self.ends = self.ends.max(now.floor() + self.duration);
        }
    }
}

/// Splits a time into whole milliseconds, which wrap around, and a fraction. Both stay exact however long a page is
/// open.
pub fn clock(now: f64) -> (u32, f32) {
    (now.floor() as i64 as u32, (now - now.floor()) as f32)
}
