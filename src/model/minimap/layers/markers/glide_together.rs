//! A quicker `Glide::start` for a feed of f32 columns in which every marker moves at once. Such markers all have the same
//! time left, so they can be taken four at a time. A million of them may start a glide in every frame.

use super::glide::{Glide, Timing, clock};
use crate::model::minimap::storage::GRAIN;
use bytemuck::cast;
use glam::{BVec4A, Vec4};

/// One field of a grain of markers: its old values, and its new ones.
pub type Change<'a> = [&'a [f32; GRAIN]; 2];

impl Glide {
    /// Does what `start` does for the grain at `first`, whose headings are `None` if no marker has one. It returns false,
    /// and changes nothing, unless the markers were to arrive together and each now takes an ordinary step.
    pub fn start_together(
        &mut self,
        first: usize,
        [x, y]: [Change; 2],
        headings: Option<Change>,
        duration: u32,
        now: f64,
    ) -> bool {
        let slots = first..first + GRAIN;
        let Some(velocities) = self.velocities.values().get(first..).and_then(<[_]>::first_chunk::<GRAIN>)
        else {
            return false;
        };
        let old_end = self.timings.get(first).end;
        if self
            .timings
            .values()
            .get(slots.clone())
            .is_some_and(|old| old.iter().any(|old| old.end != old_end))
        {
            return false;
        }
        let (whole, fraction) = clock(now);
        let (left, rate) = (self.time_left(first, now), 1.0 / (duration as f32 - fraction));
        let (geo, sign) = (self.projection.geo, self.projection.y_sign() as f32);
        // With `geo`, a longer step or lag would have to go the other way round the globe.
        let limit = if geo { 180.0 } else { f32::INFINITY };
        let limits = Vec4::new(limit, f32::INFINITY, limit, f32::INFINITY);
        let (mut is_ordinary, mut longest) = (BVec4A::TRUE, Vec4::splat(self.longest[0]));
        let mut new_velocities = [[[0.0; 2]; 4]; GRAIN / 4];
        for (group, new) in new_velocities.iter_mut().enumerate() {
            let (step_x, old_y, new_y) =
                (four(x[0], group) - four(x[1], group), four(y[0], group), four(y[1], group));
            let step_y =
                if geo { mercator_steps(old_y, new_y, &mut is_ordinary) } else { (old_y - new_y) * sign };
            // Each of these has the x and the y of two markers.
            let [first, second]: [[f32; 4]; 2] = cast(velocities.as_chunks::<4>().0[group]);
            let first = Vec4::from(first) * left + Vec4::new(step_x.x, step_y.x, step_x.y, step_y.y);
            let second = Vec4::from(second) * left + Vec4::new(step_x.z, step_y.z, step_x.w, step_y.w);
            is_ordinary &= (step_x.abs() + step_y.abs()).cmpgt(Vec4::ZERO)
                & step_x.abs().cmplt(Vec4::splat(limit))
                & first.abs().cmplt(limits)
                & second.abs().cmplt(limits);
            longest = longest.max(first.abs()).max(second.abs());
            *new = cast([(first * rate).to_array(), (second * rate).to_array()]);
        }
        if !is_ordinary.all() {
            return false;
        }

        self.velocities.overwrite(slots).copy_from_slice(new_velocities.as_flattened());
        let timing = |turn| Timing { turn, end: whole.wrapping_add(duration) };
        if let Some([old, new]) = headings {
            let mut timings = self.read_timings(first, GRAIN);
            for (group, timings) in (0..GRAIN / 4).zip(timings.as_chunks_mut::<4>().0) {
                let turn = Vec4::new(timings[0].turn, timings[1].turn, timings[2].turn, timings[3].turn);
                let lag = turn * left + (four(old, group) - four(new, group));
                let lag = lag - (lag * (1.0 / 360.0)).round() * 360.0;
                // A marker that had no heading turns at once.
                let turn = Vec4::select(lag.abs().cmplt(Vec4::INFINITY), lag * rate, Vec4::ZERO);
                *timings = [timing(turn.x), timing(turn.y), timing(turn.z), timing(turn.w)];
            }
            self.write_timings(first, &timings);
        } else if !self.keep_in_step(first, GRAIN, timing(0.0).end) {
            self.write_timings(first, &[timing(0.0); GRAIN]);
        }
        self.longest[0] = longest.max_element();
        self.extend_to(now.floor() + f64::from(duration));
        true
    }
}

#[inline(always)]
fn four(values: &[f32; GRAIN], group: usize) -> Vec4 {
    Vec4::from_array(values.as_chunks::<4>().0[group])
}

/// Returns how far down the plane the latitudes `from` lie from `to`, by the identity that `mercator_step` in
/// `markers.wgsl` uses. It clears `is_valid` for a step of over a fifth of the world, or one past the map's edge.
#[inline(always)]
fn mercator_steps(from: Vec4, to: Vec4, is_valid: &mut BVec4A) -> Vec4 {
    let half = (to - from) * 0.5;
    let middle = (from + half).abs();
    let ratio = sine(half) / sine(90.0 - middle);
    let square = ratio * ratio;
    *is_valid &= square.cmplt(Vec4::splat(0.36)) & (middle + half.abs()).cmplt(Vec4::splat(85.0));
    // Padé's approximation of `atanh`.
    let atanh =
        ratio * (945.0 + square * (square * 64.0 - 735.0)) / (945.0 + square * (square * 225.0 - 1050.0));
    atanh * 2_f32.to_degrees()
}

/// Up to 90°.
#[inline(always)]
fn sine(degrees: Vec4) -> Vec4 {
    let x = degrees * 1_f32.to_radians();
    let s = x * x;
    let high = 1.0 / 120.0 + s * (-1.0 / 5040.0 + s * (1.0 / 362_880.0 - s * (1.0 / 39_916_800.0)));
    x * (1.0 + s * (-1.0 / 6.0 + s * high))
}
