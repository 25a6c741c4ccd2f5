//! One quad a ring. `shaders/ring.wgsl` explains the technique.

use super::batches::Material;
use super::frame::{Frame, Quad};
use super::program::Program;
use crate::model::ring::{Fill, MAX_STOPS};
use crate::{Cap, Color, ColorStop, Placement, Ring, RingStyle};
use bytemuck::{Pod, Zeroable};
use std::f64::consts::TAU;
use wgpu::VertexFormat::{Float32x2, Float32x4, Uint16x2, Uint32, Unorm8x4};

const SHARED: &str = include_str!("../../shaders/ring.wgsl");
const FIELDS: &[wgpu::VertexFormat] =
    &[Float32x4, Float32x4, Float32x2, Unorm8x4, Unorm8x4, Unorm8x4, Uint32, Uint16x2, Uint32];
static PLAIN: Program =
    Program { sources: &[SHARED, include_str!("../../shaders/ring_plain.wgsl")], fields: FIELDS };
static GAUGE: Program =
    Program { sources: &[SHARED, include_str!("../../shaders/ring_gauge.wgsl")], fields: FIELDS };

const COUNTERCLOCKWISE: u32 = 1;
const ROUND_TRACK: u32 = 2;
const ROUND_FILL: u32 = 4;
const STACKED: u32 = 8;
const MASKED: u32 = 16;
const SPINNING: u32 = 32;
const SLIVER_WIDTH: f32 = 1.0;

/// `Ring` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    quad: Quad,
    angles: [f32; 4],
    widths: [f32; 4],
    lap_opacity: [f32; 2],
    color: Color,
    track_color: Color,
    outline_color: Color,
    first_stop: u32,
    counts: [u16; 2],
    flags: u32,
}

impl Frame<'_> {
    /// Adds a ring.
    pub fn ring(&mut self, ring: &Ring, placement: &Placement) {
        let Some(site) = self.site(placement) else { return };
        let (style, fill) = (&ring.style, ring.fill(self.now));
        let mut instance = Instance::new(style, &fill, site.quad, site.scale);

        let stack = ring.stack_ends(self.now);
        if stack.len() > 0 {
            instance.flags |= STACKED;
            self.push_stops(&mut instance, stack);
        } else if !(style.gradient.is_empty() || fill.past_threshold) {
            self.push_stops(&mut instance, style.gradient.iter().copied().take(MAX_STOPS));
        }

        let is_plain = instance.flags <= COUNTERCLOCKWISE
            && site.quad.matrix == 0
            && instance.counts == [0, 0]
            && instance.widths[2] == 0.0
            && fill.lap_tip.is_none();
        let mask = style.mask.as_ref().map(|mask| self.picture(mask));
        let material =
            Material { program: if is_plain { &PLAIN } else { &GAUGE }, pictures: [mask, None, None] };
        self.push(&site, material, &[instance]);
    }

    fn push_stops(&mut self, instance: &mut Instance, stops: impl ExactSizeIterator<Item = ColorStop>) {
        let sweep = instance.angles[1];
        instance.counts[0] = stops.len() as u16;
        let texels = stops
            .flat_map(|stop| [stop.color.premultiplied(), [finite(stop.at) as f32 * sweep, 0.0, 0.0, 0.0]]);
        instance.first_stop = self.renderer.data.push(texels);
    }
}

impl Instance {
    fn new(style: &RingStyle, fill: &Fill, quad: Quad, scale: f32) -> Self {
        let radius = quad.rect[2].min(quad.rect[3]);
        let thickness = style.thickness.resolve(radius, scale).min(radius);
        let outline = style.outline_width.resolve(radius, scale).min(radius);
        let segments = if style.segments > 1 { style.segments.min(360) } else { 0 };
        let gap = if segments > 0 { (style.segment_gap * scale).max(0.0).min(radius) } else { 0.0 };

        // A pie has no room for caps, and a mask has its own shape.
        let round = style.cap == Cap::Round && thickness < radius && style.mask.is_none();
        let mut flags = flag(style.counterclockwise, COUNTERCLOCKWISE)
            | flag(round, ROUND_TRACK)
            | flag(round && segments == 0, ROUND_FILL)
            | flag(style.mask.is_some(), MASKED)
            | flag(style.indeterminate && !style.gradient.is_empty(), SPINNING);

        let sweep = style.turns() * TAU;
        let (mut tail, mut head) = ((fill.tail * sweep) as f32, (fill.head * sweep) as f32);
        let sweep = sweep as f32;
        if fill.sliver {
            // It has to reach past whatever covers the track's start.
            let covered = match (fill.tail > 0.0, style.turns() < 1.0) {
                (false, true) => outline,
                (false, false) if segments > 0 => outline + gap / 2.0,
                _ => 0.0,
            };
            let least = ((SLIVER_WIDTH * scale + covered) / (radius - thickness / 2.0)).min(sweep);
            if head - tail < least {
                head = (tail + least).min(sweep);
                tail = head - least;
                flags &= !ROUND_FILL;
            }
        }

        let start = finite(style.start_angle) / 360.0;
        Self {
            quad,
            angles: [((start - start.floor()) * TAU) as f32, sweep, tail, head],
            widths: [radius, thickness, outline, gap],
            lap_opacity: [fill.lap_tip.unwrap_or(0.0) as f32 * sweep, fill.opacity],
            color: fill.color,
            track_color: style.track_color,
            outline_color: style.outline_color,
            first_stop: 0,
            counts: [0, segments as u16],
            flags,
        }
    }
}

fn flag(on: bool, bit: u32) -> u32 {
    if on { bit } else { 0 }
}

fn finite(value: f64) -> f64 {
    if value.is_finite() { value } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::super::layout_check::{assert_instance, layout_of};
    use super::*;

    #[test]
    fn the_instance_matches_the_shader() {
        let layout = layout_of!(Instance: angles, widths, lap_opacity, color, track_color, outline_color, first_stop, counts, flags);
        assert_instance(&PLAIN, "Ring", layout);
        assert_instance(&GAUGE, "Ring", layout);
    }
}
