//! One quad a ring. `shaders/ring.wgsl` explains the technique.

use super::batches::Material;
use super::data_texture::Texel;
use super::motion;
use super::program::{Program, Quad};
use super::recorder::{Placed, Record, Recorder};
use crate::model::color::{Color, ColorStop};
use crate::model::constants::{MAX_SEGMENTS, MAX_STOPS, THRESHOLD_TOLERANCE};
use crate::model::motion::Motion;
use crate::model::placement::Placement;
use crate::model::ring::{Cap, Ring};
use bytemuck::{Pod, Zeroable};
use std::f64::consts::TAU;
use wgpu::VertexFormat::{Float32x2, Float32x3, Float32x4, Uint16x4, Uint32x2, Unorm8x4};

const SHARED: &str = include_str!("../../shaders/ring.wgsl");
const FIELDS: &[wgpu::VertexFormat] =
    &[Float32x3, Float32x4, Float32x2, Unorm8x4, Unorm8x4, Unorm8x4, Uint32x2, Uint16x4];
static PLAIN: Program =
    Program { sources: &[SHARED, include_str!("../../shaders/ring_plain.wgsl")], fields: FIELDS };
static FULL: Program =
    Program { sources: &[SHARED, include_str!("../../shaders/ring_full.wgsl")], fields: FIELDS };

const COUNTERCLOCKWISE: u16 = 1;
const ROUND_TRACK: u16 = 2;
const ROUND_FILL: u16 = 4;
const STACKED: u16 = 8;
const MASKED: u16 = 16;
const SPINNING: u16 = 32;
const PULSING: u16 = 64;
const LAPS: u16 = 128;
const SLIVER_WIDTH: f32 = 1.0;

/// `Ring` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    quad: Quad,
    track: [f32; 3],
    widths: [f32; 4],
    sliver: [f32; 2],
    color: Color,
    track_color: Color,
    outline_color: Color,
    data: [u32; 2],
    counts: [u16; 4],
}

impl Record for Ring {
    fn record(&self, recorder: &mut Recorder<'_>, placement: &Placement) -> bool {
        let Some(placed) = recorder.place(placement) else { return false };
        let data = [
            recorder.data(|texels| value_texels(self, texels)),
            recorder.data(|texels| stop_texels(self, texels)),
        ];
        let instance = Instance::new(self, &placed, data);
        let [stops, segments, _, flags] = instance.counts;
        let is_plain = flags & (ROUND_TRACK | MASKED | LAPS) == 0
            && placed.quad.matrix == 0
            && [stops, segments] == [0, 0]
            && instance.widths[2] == 0.0;
        let mask = self.style.mask.as_ref().map(|mask| recorder.texture(mask));
        let material =
            Material { program: if is_plain { &PLAIN } else { &FULL }, textures: [mask, None, None] };
        recorder.push(&placed, material, &[instance]);
        false
    }
}

/// For an entry whose ring has a new progress and no other change.
pub fn record_progress(ring: &Ring, recorder: &mut Recorder<'_>, entry: usize) {
    recorder.rewrite_first_block(entry, |texels| value_texels(ring, texels));
}

fn shown_stack(ring: &Ring) -> &[(Motion, Color)] {
    if ring.style.indeterminate { &[] } else { ring.stack() }
}

/// Those that can be reached by what the ring shows.
fn thresholds(ring: &Ring) -> &[ColorStop] {
    let can_be_reached = !ring.style.indeterminate && ring.stack().is_empty();
    &ring.style.thresholds
        [..if can_be_reached { ring.style.thresholds.len().min(u16::MAX.into()) } else { 0 }]
}

/// The motion of the fill's head, then the thresholds. Both are measured from near the target, so that they are exact at rest.
fn value_texels(ring: &Ring, texels: &mut Vec<Texel>) {
    let head = shown_stack(ring).last().map(|part| &part.0).or(ring.progress());
    let motion = head.copied().unwrap_or(Motion::resting(0.0));
    let whole_laps = if motion.target > 2.0 { motion.target.ceil() - 2.0 } else { 0.0 };
    let extra = [whole_laps as f32, f32::from(head.is_some())];
    texels.extend(motion::texels(&motion, motion.target - whole_laps, 1.0, extra));
    for stop in thresholds(ring) {
        let ahead = stop.at - motion.target - THRESHOLD_TOLERANCE;
        let ahead = if ahead.is_nan() { motion::HUGE } else { ahead.clamp(-motion::HUGE, motion::HUGE) };
        texels.extend([stop.color.premultiplied(), [ahead as f32, 0.0, 0.0, 0.0]]);
    }
}

/// A colour and a motion for each stacked part, or else for each stop of the gradient.
fn stop_texels(ring: &Ring, texels: &mut Vec<Texel>) {
    let stack = shown_stack(ring);
    let gradient = ring.style.gradient.iter().take(if stack.is_empty() { MAX_STOPS } else { 0 });
    for (end, color) in
        stack.iter().copied().chain(gradient.map(|stop| (Motion::resting(finite(stop.at)), stop.color)))
    {
        texels.push(color.premultiplied());
        texels.extend(motion::texels(&end, end.target, 1.0, [0.0; 2]));
    }
}

impl Instance {
    fn new(ring: &Ring, &Placed { quad, scale, .. }: &Placed, data: [u32; 2]) -> Self {
        let (style, stack) = (&ring.style, shown_stack(ring));
        let radius = quad.rect[2].min(quad.rect[3]);
        let thickness = style.thickness.resolve(radius, scale).min(radius);
        let outline = style.outline_width.resolve(radius, scale).min(radius);
        let segments = if style.segments > 1 { style.segments.min(MAX_SEGMENTS) } else { 0 };
        let gap = if segments > 0 { (style.segment_gap * scale).max(0.0).min(radius) } else { 0.0 };

        // A pie has no room for caps, and a mask has its own shape.
        let round = style.cap == Cap::Round && thickness < radius && style.mask.is_none();
        let flags = [
            (style.counterclockwise, COUNTERCLOCKWISE),
            (round, ROUND_TRACK),
            (round && segments == 0, ROUND_FILL),
            (!stack.is_empty(), STACKED),
            (style.mask.is_some(), MASKED),
            (style.indeterminate, SPINNING),
            (style.indeterminate && style.reduced_motion, PULSING),
            (style.laps, LAPS),
        ];
        let flags: u16 = flags.iter().map(|&(is_set, flag)| u16::from(is_set) * flag).sum();

        let turns = if style.sweep.is_nan() { 1.0 } else { (style.sweep / 360.0).clamp(0.0, 1.0) };
        let sweep = (turns * TAU) as f32;
        // At the track's start, a sliver has to reach past the outline or the gap there.
        let covered = if turns < 1.0 {
            outline
        } else if segments > 0 {
            outline + gap / 2.0
        } else {
            0.0
        };
        let least_angle =
            |covered: f32| ((SLIVER_WIDTH * scale + covered) / (radius - thickness / 2.0)).min(sweep);
        let start = finite(style.start_angle) / 360.0;
        let origin = if style.origin > 0.0 && stack.is_empty() { style.origin.min(1.0) } else { 0.0 };
        let stops = if stack.is_empty() { style.gradient.len().min(MAX_STOPS) } else { stack.len() };
        Self {
            quad,
            track: [((start - start.floor()) * TAU) as f32, sweep, origin as f32],
            widths: [radius, thickness, outline, gap],
            sliver: if style.sliver { [covered, 0.0].map(least_angle) } else { [0.0; 2] },
            color: stack.last().map_or(style.color, |part| part.1),
            track_color: style.track_color,
            outline_color: style.outline_color,
            data,
            counts: [stops as u16, segments as u16, thresholds(ring).len() as u16, flags],
        }
    }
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
        let layout =
            layout_of!(Instance: track, widths, sliver, color, track_color, outline_color, data, counts);
        assert_instance(&PLAIN, "Ring", layout);
        assert_instance(&FULL, "Ring", layout);
    }
}
