//! A [`Motion`] as `shaders/common/motion.wgsl` reads it.

use super::data_texture::Texel;
use crate::model::motion::Motion;

/// Well within an f32, even when multiplied by a little.
pub const HUGE: f64 = 1e30;

/// The nearest f32, and what that leaves out. Together they keep a time or a place exact.
pub fn split(value: f64) -> (f32, f32) {
    let high = value as f32;
    (high, (value - f64::from(high)) as f32)
}

/// The motion, ending at `target` and measured in `unit`s. `extra` rides along in the room that is left.
pub fn texels(motion: &Motion, target: f64, unit: f64, extra: [f32; 2]) -> [Texel; 2] {
    if motion.span == 0.0 {
        return [[0.0, 0.0, 0.0, target as f32], [0.0, 0.0, extra[0], extra[1]]];
    }
    let (end, end_rest) = split(motion.start + motion.span);
    // A little too fast, so that rounding can't start it before its time.
    let rate = (1.000_001 / motion.span).min(1e6);
    let unit = unit.max(motion.offset.abs().max(motion.slope.abs()) / HUGE);
    let [offset, slope] = [motion.offset, motion.slope].map(|length| (length / unit) as f32);
    [[end, end_rest, rate as f32, target as f32], [offset, slope, extra[0], extra[1]]]
}
