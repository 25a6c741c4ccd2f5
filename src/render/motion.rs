//! Motions, easings and colour stops as the shaders in `shaders/common` read them.

use super::data_texture::Texel;
use crate::model::color::{Color, ColorStop};
use crate::model::constants::MAX_STOPS;
use crate::model::easing::Easing;
use crate::model::motion::{Motion, greater, lesser};

/// Well within an f32, even when multiplied by a little.
pub const HUGE: f64 = 1e30;

/// The nearest f32, and what that leaves out. Together they keep a time or a place exact.
pub fn split(value: f64) -> (f32, f32) {
    let high = value as f32;
    (high, (value - f64::from(high)) as f32)
}

/// The data index of an easing's table, or 0 for the default motion.
#[derive(Clone, Copy, Default)]
pub struct EasingTable(pub u32);

impl EasingTable {
    /// The default has no texels.
    pub fn fill(easing: &Easing, texels: &mut Vec<Texel>) {
        let points = easing.points();
        if !points.is_empty() {
            texels.push([points.len() as f32, 0.0, 0.0, 0.0]);
            texels.extend(points.iter().map(|&[time, done]| [time, done, 0.0, 0.0]));
        }
    }

    /// The motion, ending at `target` and measured in `unit`s. `extra` fills the two numbers that are left over.
    pub fn texels(self, motion: &Motion, target: f64, unit: f64, extra: [f32; 2]) -> [Texel; 2] {
        if motion.span == 0.0 {
            return [[0.0, 0.0, 0.0, target as f32], [0.0, 0.0, extra[0], extra[1]]];
        }
        let (end, end_rest) = split(motion.start + motion.span);
        // A little too fast, so that rounding can't start the motion early.
        let rate = lesser(1.000_001 / motion.span, 1e6) as f32;
        let unit = greater(greater(motion.offset.abs(), motion.slope.abs()) * (1.0 / HUGE), unit);
        let (offset, slope) = ((motion.offset / unit) as f32, (motion.slope / unit) as f32);
        let (rate, slope) = if self.0 == 0 { (rate, slope) } else { (-rate, self.0 as f32) };
        [[end, end_rest, rate, target as f32], [offset, slope, extra[0], extra[1]]]
    }

    pub fn push_stop(self, texels: &mut Vec<Texel>, place: &Motion, color: Color) {
        texels.push(color.premultiplied());
        texels.extend(self.texels(place, place.target, 1.0, [0.0; 2]));
    }
}

pub fn push_gradient(texels: &mut Vec<Texel>, gradient: &[ColorStop]) {
    for &ColorStop { at, color } in gradient.iter().take(MAX_STOPS) {
        let place = Motion::resting(if at.is_finite() { at } else { 0.0 });
        EasingTable::default().push_stop(texels, &place, color);
    }
}
