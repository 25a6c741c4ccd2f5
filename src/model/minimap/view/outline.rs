//! The edge of the map: what is inside it, and where a pinned marker waits. `pin_share` in `markers.wgsl` must agree.

use crate::model::image::Image;
use crate::model::minimap::generated::{MinimapShape, MinimapStyle};
use crate::model::minimap::geometry::{cos_sin, length};
use std::sync::Arc;

/// The room for a pinned marker's pointer, in logical pixels.
const POINTER: f64 = 8.0;
const SPOKES: usize = 64;

/// Points are logical pixels from the centre of the map's box.
pub struct Outline {
    /// Half the box's width and height.
    pub half: [f64; 2],
    pub shape: MinimapShape,
    pub fade: f64,
    /// The width of the line along the inside of the edge.
    pub rim: f64,
    pub mask: Option<Arc<Mask>>,
}

impl Outline {
    pub fn new(style: &MinimapStyle, size: [f64; 2], mask: Option<Arc<Mask>>) -> Self {
        let half = size.map(|side| side / 2.0);
        let radius = half[0].min(half[1]);
        Self {
            half,
            shape: style.shape,
            fade: f64::from(style.fade).max(0.0).min(radius),
            rim: f64::from(style.outline_width.resolve(radius as f32, 1.0)).min(radius),
            mask,
        }
    }

    pub fn contains(&self, [x, y]: [f64; 2]) -> bool {
        let [across, down] = self.half;
        x.abs() <= across
            && y.abs() <= down
            && (self.shape == MinimapShape::Rect || length([x, y]) <= across.min(down))
            && self.mask.as_ref().is_none_or(|mask| alpha(&mask.image, [x / across, y / down]) > 8)
    }

    /// How far in from the edge a pinned marker's own edge stays.
    pub fn margin(&self) -> f64 {
        POINTER + self.rim.max(self.fade * 0.75)
    }

    /// Moves a point toward the centre until a marker of this radius is clear of the edge.
    pub fn pin(&self, point: [f64; 2], radius: f64) -> [f64; 2] {
        let (inset, distance) = (radius + self.margin(), length(point));
        let [across, down] = self.half.map(|half| (half - inset).max(0.0));
        let mut share = match self.shape {
            MinimapShape::Rect => (across / point[0].abs()).min(down / point[1].abs()),
            MinimapShape::Circle => across.min(down) / distance,
        };
        if let Some(mask) = &self.mask {
            let unit = [point[0] / self.half[0], point[1] / self.half[1]];
            let angle = (unit[1] / unit[0]).atan() + if unit[0] < 0.0 { std::f64::consts::PI } else { 0.0 };
            let spoke = (angle / std::f64::consts::TAU + 1.0) * SPOKES as f64;
            let [first, second] = [0, 1].map(|next| f64::from(mask.spokes[(spoke as usize + next) % SPOKES]));
            let rim = first + (second - first) * spoke.fract();
            share = share.min((rim / length(unit) - inset / distance).max(0.0));
        }
        point.map(|along| along * share.min(1.0))
    }
}

/// An image whose alpha gives the outline.
pub struct Mask {
    pub image: Image,
    /// How far the mask reaches from its centre in each direction, where its box runs from -1 to 1.
    pub spokes: [f32; SPOKES],
}

impl Mask {
    pub fn new(image: &Image) -> Self {
        let spokes = std::array::from_fn(|spoke| {
            let [x, y] = cos_sin(spoke as f64 * 360.0 / SPOKES as f64);
            let edge = 1.0 / x.abs().max(y.abs());
            let mut inward = (0..=256).rev().map(|step| edge * f64::from(step) / 256.0);
            inward.find(|reach| alpha(image, [x * reach, y * reach]) >= 128).unwrap_or(edge) as f32
        });
        Self { image: image.clone(), spokes }
    }
}

fn alpha(mask: &Image, [x, y]: [f64; 2]) -> u8 {
    let pixel = |unit: f64, side: u32| (((unit + 1.0) / 2.0 * f64::from(side)) as u32).min(side - 1);
    mask.premultiplied()[(pixel(y, mask.height()) * mask.width() + pixel(x, mask.width())) as usize * 4 + 3]
}
