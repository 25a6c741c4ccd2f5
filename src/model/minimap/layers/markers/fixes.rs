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

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Pace {
    /// When the last fix came, on the map's clock.
    pub arrival: f64,
    /// How many times its true speed the marker is going.
    haste: f64,
}

impl Pace {
    pub const NONE: Self = Self { arrival: f64::NAN, haste: 1.0 };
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
    /// Takes a fix that moves the marker, and returns the milliseconds to glide for. `interval` is the time since the
    /// fix before, and `time_left` is what remains of the present glide.
    pub fn advance(&mut self, interval: f64, time_left: f64) -> f64 {
        // Unlike `min` and `max`, `clamp` needs no call in wasm.
        let interval = interval.clamp(0.0, MAX_AUTO_GLIDE * CATCH_UP);
        let backlog = (time_left * self.haste + interval).clamp(0.0, MAX_AUTO_GLIDE * CATCH_UP);
        // A `clamp` whose bounds aren't constant can panic, and its message would add 9 kB of number formatting.
        let shortest = if backlog / CATCH_UP > interval { backlog / CATCH_UP } else { interval };
        let duration = shortest.round_ties_even().clamp(1.0, MAX_AUTO_GLIDE);
        self.haste = backlog / duration;
        duration
    }
}
