//! A moved marker is stored at its new place, and is drawn with a lag: a velocity times the time left until it arrives.
//! The shader shortens the lag, so the CPU does nothing between updates, and each marker can take its own time.

use crate::model::constants::{AUTO_GLIDE, MAX_AUTO_GLIDE, MAX_GLIDE};
use crate::model::minimap::generated::MinimapStyle;
use crate::model::minimap::geometry::length;
use crate::model::minimap::layer_styles::LayerStyles;
use crate::model::minimap::storage::{Column, GRAIN};
use crate::model::minimap::view::{Mercator, Projection};
use bytemuck::{Pod, Zeroable};

/// The clock wraps around, so finished glides are cleared long before they could look new again.
const WIPE_INTERVAL: f64 = 86_400_000.0;

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Timing {
    /// The heading's lag, in degrees for each millisecond that is left.
    pub turn: f32,
    /// When the marker arrives, by `clock`.
    pub end: u32,
}

/// The x, the y and the heading of some markers in consecutive slots.
pub type Poses<'a> = [&'a [f64]; 3];

pub struct Glide {
    /// The lag on the plane, for each millisecond that is left.
    pub velocities: Column<[f32; 2]>,
    /// Markers that arrive together, and don't turn, share one timing. It then takes no memory and no upload.
    pub timings: Column<Timing>,
    /// During an update: how many slots from the first on are to share a timing that isn't stored yet, and its end.
    in_step: (usize, u32),
    /// The map's duration, and then each layer's. Each is whole milliseconds or `AUTO_GLIDE`.
    durations: Vec<f64>,
    is_reduced: bool,
    /// No glide takes longer than this.
    pub longest_duration: f32,
    /// Since when some layer has had `AUTO_GLIDE`.
    pub auto_since: Option<f64>,
    pub(super) projection: Projection,
    ends: f64,
    wiped: f64,
    /// The longest lag that began in the present period and in the one before.
    pub(super) longest: [f32; 2],
    /// The present period lasts until every glide of the one before has ended.
    period_end: f64,
}

impl Default for Glide {
    fn default() -> Self {
        let never = f64::NEG_INFINITY;
        Self {
            velocities: Column::default(),
            timings: Column::default(),
            in_step: (0, 0),
            durations: vec![0.0],
            is_reduced: false,
            longest_duration: 0.0,
            auto_since: None,
            projection: Projection::default(),
            ends: never,
            wiped: never,
            longest: [0.0; 2],
            period_end: never,
        }
    }
}

impl Glide {
    /// Applies the styles. Where a duration has changed, moving markers take the new time from where they are. If the
    /// projection has changed, every glide ends. `layers` has each marker's layer.
    pub fn configure(&mut self, style: &MinimapStyle, styles: &LayerStyles, layers: &Column<u8>, now: f64) {
        let given = [None].into_iter().chain(styles.iter().map(|(_, layer)| layer.glide));
        let durations = given.map(|own| match own.unwrap_or(style.glide) {
            AUTO_GLIDE => AUTO_GLIDE,
            duration if duration > 0.0 => duration.min(MAX_GLIDE).ceil(),
            _ => 0.0,
        });
        let projection = style.projection();
        let is_same = (projection, style.reduced_motion) == (self.projection, self.is_reduced);
        if is_same && durations.clone().eq(self.durations.iter().copied()) {
            return;
        }
        let old = std::mem::replace(&mut self.durations, durations.collect());
        let at_most = |&duration: &f64| if duration == AUTO_GLIDE { MAX_AUTO_GLIDE } else { duration } as f32;
        self.is_reduced = style.reduced_motion;
        let mut longest_duration =
            self.durations.iter().filter(|_| !self.is_reduced).map(at_most).fold(0.0, f32::max);
        if longest_duration > 0.0 && projection == self.projection && self.is_moving(now) {
            for slot in 0..self.velocities.values().len() {
                let (layer, left) = (layers.get(slot), self.time_left(slot, now));
                let duration = self.duration(layer);
                if left > 0.0 && duration != duration_in(&old, layer) && duration != AUTO_GLIDE {
                    self.retime(slot, duration, now);
                } else {
                    longest_duration = longest_duration.max(left);
                }
            }
            self.longest_duration = longest_duration;
            self.find_end(now);
            (self.longest, self.period_end) = ([self.reach(now) as f32; 2], self.ends);
        } else {
            self.velocities.fill([0.0; 2]);
            self.timings.fill(Timing::default());
            (self.longest_duration, self.longest, self.ends) =
                (longest_duration, [0.0; 2], f64::NEG_INFINITY);
        }
        self.projection = projection;
        self.auto_since = self.durations.contains(&AUTO_GLIDE).then(|| self.auto_since.unwrap_or(now));
    }

    /// Lets a moving marker take `duration` for the rest of its way.
    fn retime(&mut self, slot: usize, duration: f64, now: f64) {
        let ((whole, fraction), lag) = (clock(now), self.offset(slot, now));
        let [x, y, turn] =
            lag.map(|lag| if duration > 0.0 { lag / (duration as f32 - fraction) } else { 0.0 });
        self.velocities.set(slot, [x, y]);
        self.timings.set(slot, Timing { turn, end: whole.wrapping_add(duration as u32) });
        self.extend_to(now.floor() + duration);
    }

    /// Puts a marker in its own place at once.
    pub fn stop(&mut self, slot: usize) {
        self.velocities.set(slot, [0.0; 2]);
        self.timings.set(slot, Timing::default());
    }

    /// Call when glides have been cut short, so that the map rests as soon as it can.
    pub fn find_end(&mut self, now: f64) {
        let moving = (0..self.velocities.values().len()).filter(|&slot| self.offset(slot, now) != [0.0; 3]);
        let left = moving.map(|slot| self.time_left(slot, now)).fold(0.0, f32::max);
        self.ends = if left > 0.0 { (now + f64::from(left)).round() } else { self.ends.min(now) };
    }

    /// True if the markers of any layer glide.
    pub fn is_on(&self) -> bool {
        self.longest_duration > 0.0
    }

    /// The milliseconds that this layer's markers glide for, or `AUTO_GLIDE`.
    #[inline(always)]
    pub fn duration(&self, layer: u8) -> f64 {
        if self.is_reduced { 0.0 } else { duration_in(&self.durations, layer) }
    }

    /// True if the layer has `AUTO_GLIDE`. Its late fixes are then dropped, even under reduced motion.
    pub fn reads_times(&self, layer: u8) -> bool {
        duration_in(&self.durations, layer) == AUTO_GLIDE
    }

    pub fn is_moving(&self, now: f64) -> bool {
        now < self.ends
    }

    /// No marker is drawn farther than this from its place, along either axis of the plane.
    pub fn reach(&self, now: f64) -> f64 {
        if self.is_moving(now) { self.longest[0].max(self.longest[1]).into() } else { 0.0 }
    }

    #[inline(always)]
    pub fn time_left(&self, slot: usize, now: f64) -> f32 {
        let most = if self.is_moving(now) { self.longest_duration } else { 0.0 };
        time_until(self.timings.get(slot).end, clock(now), most)
    }

    /// How far behind a marker is drawn: in x and y of the plane, then in degrees of heading.
    pub fn offset(&self, slot: usize, now: f64) -> [f32; 3] {
        if !self.is_moving(now) {
            return [0.0; 3];
        }
        let ([x, y], left) = (self.velocities.get(slot), self.time_left(slot, now));
        [x * left, y * left, self.timings.get(slot).turn * left]
    }

    /// How far behind a marker is drawn, as a multiple of the step between two places in the world.
    pub fn steps_left(&self, slot: usize, from: [f64; 2], to: [f64; 2], now: f64) -> f64 {
        let ([x, y, _], projection, across) = (self.offset(slot, now), self.projection, to[0] - from[0]);
        let across = if projection.geo { short_way(across) } else { across };
        length([x.into(), y.into()])
            / length([across, projection.plane_y(to[1]) - projection.plane_y(from[1])])
    }

    /// Call before the moves of one update.
    pub fn begin(&mut self, now: f64) {
        if now - self.wiped > WIPE_INTERVAL {
            for slot in 0..self.velocities.values().len() {
                if self.time_left(slot, now) == 0.0 {
                    self.stop(slot);
                }
            }
            self.wiped = now;
        }
        if now >= self.period_end {
            self.longest = [0.0, if self.is_moving(now) { self.longest[0] } else { 0.0 }];
            self.period_end = self.ends;
        }
    }

    /// Call before each run of slots in an update, and with 0 after the last. It stores the timings that were held back,
    /// unless the run follows them.
    #[inline(always)]
    pub fn go_to(&mut self, slot: usize) {
        let (len, timing) = (self.in_step.0, Timing { turn: 0.0, end: self.in_step.1 });
        if len > 0 && slot != len {
            self.in_step.0 = 0;
            if len == self.timings.len() {
                self.timings.fill(timing);
            } else {
                self.timings.overwrite(0..len).fill(timing);
            }
        }
    }

    /// A copy of the timings of up to a grain of slots.
    pub(super) fn read_timings(&self, first: usize, len: usize) -> [Timing; GRAIN] {
        let mut timings = [self.timings.get(first); GRAIN];
        if let Some(stored) = self.timings.values().get(first..first + len) {
            timings[..len].copy_from_slice(stored);
        }
        timings
    }

    /// Lets some slots arrive at `end` without turning, if every slot before them does. Returns whether that is so.
    pub(super) fn keep_in_step(&mut self, first: usize, len: usize, end: u32) -> bool {
        let follows = first == 0 || self.in_step == (first, end);
        if follows {
            self.in_step = (first + len, end);
        }
        follows
    }

    pub(super) fn write_timings(&mut self, first: usize, timings: &[Timing]) {
        let end = timings[0].end;
        let are_alike = timings.iter().all(|timing| timing.end == end && timing.turn == 0.0);
        if !(are_alike && self.keep_in_step(first, timings.len(), end)) {
            self.go_to(0);
            self.timings.overwrite(first..first + timings.len()).copy_from_slice(timings);
        }
    }

    /// Starts glides from `old` to `new` for the slots from `first` on, so that at `now` the markers are still drawn
    /// where they were. Each takes its duration, in whole milliseconds. A marker whose duration is 0 jumps.
    pub fn start(&mut self, first: usize, old: Poses<'_>, new: Poses<'_>, durations: &[u32], now: f64) {
        let (len, time @ (whole, fraction)) = (durations.len(), clock(now));
        let (mercator, sign) = (self.projection.geo.then(Mercator::get), self.projection.y_sign());
        let most = if self.is_moving(now) { self.longest_duration } else { 0.0 };
        let (mut longest, mut latest) = (self.longest[0], 0);
        let timings = &mut self.read_timings(first, len)[..len];
        let velocities = &mut self.velocities.overwrite(first..first + len)[..len];
        let (old_x, old_y, old_turn) = (&old[0][..len], &old[1][..len], &old[2][..len]);
        let (new_x, new_y, new_turn) = (&new[0][..len], &new[1][..len], &new[2][..len]);
        for row in 0..len {
            let (velocity, timing, duration) = (&mut velocities[row], &mut timings[row], durations[row]);
            let left = time_until(timing.end, time, most);
            let is_still = is_same(old_x[row], new_x[row])
                && is_same(old_y[row], new_y[row])
                && is_same(old_turn[row], new_turn[row]);
            if is_still && duration > 0 && left > 0.0 && (*velocity != [0.0; 2] || timing.turn != 0.0) {
                continue;
            }
            let (x, y) =
                (f64::from(velocity[0] * left) + (old_x[row] - new_x[row]), f64::from(velocity[1] * left));
            let (x, y) = match mercator {
                Some(mercator) => {
                    (short_way(x), y + (mercator.plane_y(old_y[row]) - mercator.plane_y(new_y[row])))
                }
                None => (x, y + (old_y[row] - new_y[row]) * sign),
            };
            let turn = short_way(f64::from(timing.turn * left) + (old_turn[row] - new_turn[row]));
            // A marker that had no place, or no heading, appears at once.
            let limit = if duration > 0 { f32::INFINITY } else { 0.0 };
            let (x, y, turn) = (below(x, limit), below(y, limit), below(turn, limit));
            let travel = if duration > 0 { duration as f32 - fraction } else { 1.0 };
            *velocity = [x / travel, y / travel];
            // Adding zero turns -0 into 0, so that equal timings have equal bits.
            *timing = Timing { turn: turn / travel + 0.0, end: whole.wrapping_add(duration) };
            // Unlike `max`, these comparisons need no call in wasm.
            longest = if x.abs() > longest { x.abs() } else { longest };
            longest = if y.abs() > longest { y.abs() } else { longest };
            if duration > latest && x.abs() + y.abs() + turn.abs() > 0.0 {
                latest = duration;
            }
        }
        self.write_timings(first, timings);
        self.longest[0] = longest;
        if latest > 0 {
            self.extend_to(now.floor() + f64::from(latest));
        }
    }

    /// Keeps the map moving until `end`.
    pub(super) fn extend_to(&mut self, end: f64) {
        self.ends = if end > self.ends { end } else { self.ends };
    }
}

#[inline(always)]
fn short_way(degrees: f64) -> f64 {
    degrees - (degrees * (1.0 / 360.0)).round_ties_even() * 360.0
}

#[inline(always)]
fn duration_in(durations: &[f64], layer: u8) -> f64 {
    *durations.get(usize::from(layer) + 1).unwrap_or(&durations[0])
}

/// The lag, or 0 if it is NaN or isn't below the limit.
#[inline(always)]
fn below(lag: f64, limit: f32) -> f32 {
    if (lag as f32).abs() < limit { lag as f32 } else { 0.0 }
}

/// As `==`, but NaN is the same as NaN.
#[inline(always)]
fn is_same(first: f64, second: f64) -> bool {
    first.to_bits() == second.to_bits()
}

/// The milliseconds until `end`, from 0 up to `most`. `markers.wgsl` must agree.
#[inline(always)]
fn time_until(end: u32, (whole, fraction): (u32, f32), most: f32) -> f32 {
    let left = end.wrapping_sub(whole) as i32 as f32 - fraction;
    if left < 0.0 {
        0.0
    } else if left > most {
        most
    } else {
        left
    }
}

/// Splits a time into whole milliseconds, which wrap around, and a fraction. Both stay exact however long a page is
/// open.
#[inline(always)]
pub fn clock(now: f64) -> (u32, f32) {
    // Rounding to f32 mustn't make the fraction a whole millisecond.
    let fraction = (now - now.floor()) as f32;
    (now.floor() as i64 as u32, if fraction < 0.999 { fraction } else { 0.999 })
}
