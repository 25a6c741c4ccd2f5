//! A moved marker is stored at its new place, with a trail: how far behind it is drawn, and since when.
//! The shader shortens the trail with time, so the CPU does nothing between updates.

use super::camera::Plane;
use super::column::Column;
use bytemuck::{Pod, Zeroable};
use std::ops::Range;

/// Start times wrap, so spent trails are wiped long before they could look new again.
const WIPE_INTERVAL: f64 = 86_400_000.0;

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Trail {
    /// Across and down the plane, then degrees.
    offset: [f32; 3],
    start: u32,
}

#[derive(Clone, Copy)]
pub enum Axis {
    X,
    Y,
    Turn,
}

#[derive(Clone)]
pub struct Glide {
    pub trails: Column<Trail>,
    duration: f64,
    plane: Plane,
    ends: f64,
    wiped: f64,
    /// The longest trails begun in this period of one duration, and in the one before.
    longest: [f32; 2],
    period_start: f64,
}

impl Default for Glide {
    fn default() -> Self {
        Self::new(0.0, Plane::default(), 0)
    }
}

impl Glide {
    pub fn new(duration: f64, plane: Plane, slots: usize) -> Self {
        let mut trails = Column::new(Trail::default());
        trails.resize(slots);
        let never = f64::NEG_INFINITY;
        Self { trails, duration, plane, ends: never, wiped: never, longest: [0.0; 2], period_start: never }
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
        let Trail { offset: [x, y, turn], start } = self.trails.get(slot);
        let (whole, fraction) = clock(now);
        let age = whole.wrapping_sub(start) as i32 as f32 + fraction;
        let left = (1.0 - age / self.duration as f32).clamp(0.0, 1.0);
        [x * left, y * left, turn * left]
    }

    /// Call before the moves of one update.
    pub fn begin(&mut self, now: f64) {
        if now - self.wiped > WIPE_INTERVAL {
            for slot in 0..self.trails.values().len() {
                if self.offset(slot, now) == [0.0; 3] {
                    self.trails.set(slot, Trail::default());
                }
            }
            self.wiped = now;
        }
        if now - self.period_start > self.duration {
            self.longest = [0.0, if self.is_moving(now) { self.longest[0] } else { 0.0 }];
            self.period_start = now;
        }
    }

    pub fn all_moved<T: Copy + Into<f64>>(
        &mut self,
        slots: Range<usize>,
        axis: Axis,
        old: &[T],
        new: &[T],
        now: f64,
    ) {
        if self.is_on() {
            for ((slot, &old), &new) in slots.zip(old).zip(new) {
                self.moved(slot, axis, old.into(), new.into(), now);
            }
        }
    }

    /// Keeps a marker where it is drawn at `now`, though one of its values goes from `old` to `new`.
    fn moved(&mut self, slot: usize, axis: Axis, old: f64, new: f64, now: f64) {
        if old == new || !(old.is_finite() || new.is_finite()) {
            return;
        }
        let start = clock(now).0;
        let mut offset = self.offset(slot, now.floor());
        let behind = f64::from(offset[axis as usize]);
        let short_way = |degrees: f64| degrees - (degrees / 360.0).round() * 360.0;
        let behind = match axis {
            Axis::X if self.plane.geo => short_way(behind + old - new),
            Axis::X => behind + (old - new),
            Axis::Y => behind + (self.plane.down(old) - self.plane.down(new)),
            Axis::Turn => short_way(behind + old - new),
        } as f32;
        // A marker that had no place, or no heading, appears at once.
        offset[axis as usize] = if behind.is_finite() { behind } else { 0.0 };
        if offset != [0.0; 3] {
            self.longest[0] = self.longest[0].max(offset[0].abs()).max(offset[1].abs());
            self.ends = self.ends.max(now.floor() + self.duration);
            self.trails.set(slot, Trail { offset, start });
        } else {
            self.trails.set(slot, Trail::default());
        }
    }
}

/// Wrapping whole milliseconds and the fraction, which stay exact for as long as a page is open.
pub fn clock(now: f64) -> (u32, f32) {
    (now.floor() as i64 as u32, (now - now.floor()) as f32)
}
