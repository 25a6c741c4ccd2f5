//! Times the glides of a layer that has `AUTO_GLIDE`. A fix is one report of a marker's place.
//!
//! A marker travels for the time between its last two fixes, which is its true speed. If a fix comes while the marker is
//! still on its way, the rest of that way is added to the new one. The marker then goes faster to catch up, but only by
//! so much. So a burst of fixes makes one long glide at nearly the true speed.

use crate::model::constants::MAX_AUTO_GLIDE;
use crate::model::minimap::storage::Column;
use bytemuck::{Pod, Zeroable};

/// How many times its true speed a marker may go while it catches up.
const CATCH_UP: f64 = 1.4;
/// Fixes that arrive within this many milliseconds of each other may be a burst.
const BURST: f64 = 500.0;
/// A fix that is this many milliseconds older than the last may show that the last one's time was wrong.
const CLOCK_ERROR: f64 = 300_000.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Pace {
    /// When the last fix came, on the map's clock.
    pub arrival: f64,
    /// How many times its true speed the marker is going.
    haste: f32,
    /// The time between the last two fixes.
    interval: f32,
    /// When a fix that was far older than the last one came, and when it was taken.
    doubt: [f64; 2],
}

impl Pace {
    pub const NONE: Self = Self { arrival: f64::NAN, haste: 1.0, interval: f32::NAN, doubt: [f64::NAN; 2] };
}

pub struct Fixes {
    /// When each marker's last fix was taken, on the clock of whatever took it.
    pub times: Column<f64>,
    pub paces: Column<Pace>,
}

impl Default for Fixes {
    fn default() -> Self {
        Self { times: Column::new(f64::NAN), paces: Column::new(Pace::NONE) }
    }
}

impl Pace {
    /// Notes that a fix was accepted, and returns when the one before came.
    pub fn arrive(&mut self, now: f64) -> f64 {
        self.doubt = [f64::NAN; 2];
        std::mem::replace(&mut self.arrival, now)
    }

    /// Takes a fix that is older than the last, and returns true if the last one's time must have been wrong. The sign of
    /// that is a run of far older fixes whose times keep step with the map's clock. A backlog would come faster.
    pub fn finds_clock_error(&mut self, time: f64, last_time: f64, now: f64) -> bool {
        let (waited, passed) = (now - self.doubt[0], time - self.doubt[1]);
        if last_time - time < CLOCK_ERROR || waited < MAX_AUTO_GLIDE {
            return false;
        }
        self.doubt = [now, time];
        (passed - waited).abs() < waited / 4.0
    }

    /// Takes a fix that moves the marker, and returns the milliseconds to glide for. `interval` is the time since the
    /// fix before, by their own times if `is_timed`. `time_left` is what remains of the present glide, and `steps_left`
    /// is the length of that rest, as a multiple of this fix's step.
    pub fn advance(&mut self, interval: f64, is_timed: bool, time_left: f64, steps_left: f64) -> f64 {
        // Unlike `min` and `max`, `clamp` needs no call in wasm.
        let interval = interval.clamp(0.0, MAX_AUTO_GLIDE * CATCH_UP);
        let before = f64::from(std::mem::replace(&mut self.interval, interval as f32));
        // A vehicle that was silent while it was parked seems slow at first, and must speed up once its speed is known.
        // Times of arrival give the speed only when they are steady.
        let knows_speed = is_timed || interval >= BURST && (0.5..=2.0).contains(&(interval / before));
        let mut rest = time_left * f64::from(self.haste);
        if knows_speed && steps_left * interval < rest {
            rest = steps_left * interval;
        }
        let backlog = (rest + interval).clamp(0.0, MAX_AUTO_GLIDE * CATCH_UP);
        // A `clamp` whose bounds aren't constant can panic, and its message would add 9 kB of number formatting.
        let shortest = if backlog / CATCH_UP > interval { backlog / CATCH_UP } else { interval };
        let duration = shortest.round_ties_even().clamp(1.0, MAX_AUTO_GLIDE);
        self.haste = (backlog / duration) as f32;
        duration
    }
}
