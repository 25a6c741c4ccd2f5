//! The edge of the map: what is inside it, and where a pinned marker waits. `markers.wgsl` does the same sums.

use super::generated::MinimapShape;
use super::geometry::{length, turn};
use crate::model::image::Image;

/// The room for a pinned marker's pointer, in logical pixels.
const POINTER: f64 = 8.0;
pub const SPOKES: usize = 64;

/// Its points are logical pixels from the centre.
#[derive(Clone, Copy)]
pub struct Outline<'a> {
    pub half: [f64; 2],
    pub shape: MinimapShape,
    pub fade: f64,
    pub mask: Option<&'a Image>,
    pub spokes: &'a [f32; SPOKES],
}

impl Outline<'_> {
    pub fn contains(&self, [x, y]: [f64; 2]) -> bool {
        let [across, down] = self.half;
        x.abs() <= across
            && y.abs() <= down
            && (self.shape == MinimapShape::Rect || length([x, y]) <= across.min(down))
            && self.mask.is_none_or(|mask| alpha(mask, [x / across, y / down]) > 8)
    }

    /// How far in from the edge a pinned marker's own edge stays.
    pub fn margin(&self) -> f64 {
        POINTER + self.fade * 0.75
    }

    /// Draws a point in toward the centre until a marker of this radius is clear of the edge.
    pub fn pin(&self, point: [f64; 2], radius: f64) -> [f64; 2] {
        let (inset, distance) = (radius + self.margin(), length(point));
        let [across, down] = self.half.map(|half| (half - inset).max(0.0));
        let mut share = match self.shape {
            MinimapShape::Rect => (across / point[0].abs()).min(down / point[1].abs()),
            MinimapShape::Circle => across.min(down) / distance,
        };
        if self.mask.is_some() {
            let unit = [point[0] / self.half[0], point[1] / self.half[1]];
            let angle = (unit[1] / unit[0]).atan() + if unit[0] < 0.0 { std::f64::consts::PI } else { 0.0 };
            let spoke = (angle / std::f64::consts::TAU + 1.0) * SPOKES as f64;
            let [first, second] = [0, 1].map(|next| f64::from(self.spokes[(spoke as usize + next) % SPOKES]));
            let rim = first + (second - first) * spoke.fract();
            share = share.min((rim / length(unit) - inset / distance).max(0.0));
        }
        point.map(|along| along * share.min(1.0))
    }
}

/// How far the mask reaches in each direction, where its box runs from -1 to 1.
pub fn spokes(mask: &Image) -> [f32; SPOKES] {
    std::array::from_fn(|spoke| {
        let [x, y] = turn(spoke as f64 * 360.0 / SPOKES as f64);
        let edge = 1.0 / x.abs().max(y.abs());
        let mut inward = (0..=256).rev().map(|step| edge * f64::from(step) / 256.0);
        inward.find(|reach| alpha(mask, [x * reach, y * reach]) >= 128).unwrap_or(edge) as f32
    })
}

fn alpha(mask: &Image, [x, y]: [f64; 2]) -> u8 {
    let pixel = |unit: f64, side: u32| (((unit + 1.0) / 2.0 * f64::from(side)) as u32).min(side - 1);
    mask.premultiplied()[(pixel(y, mask.height()) * mask.width() + pixel(x, mask.width())) as usize * 4 + 3]
}
