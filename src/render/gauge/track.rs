//! Paints arcs and boxes, a quad for each. `shaders/gauge` explains the technique.

use super::value::{ValueBlock, optional_motion};
use crate::model::color::{Color, ColorStop};
use crate::model::constants::MAX_STOPS;
use crate::model::gauge::display_list::{Band, ColoredBand, Form, TrackShape};
use crate::model::gauge::track::Track;
use crate::model::motion::Motion;
use crate::render::draw_list::Placed;
use crate::render::motion::{EasingTable, push_gradient};
use crate::render::program::{Program, Quad};
use crate::render::recorder::Recorder;
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use wgpu::VertexFormat::{Float32x2, Float32x3, Float32x4, Uint16x4, Uint32x2, Unorm8x4};

const FIELDS: &[wgpu::VertexFormat] =
    &[Float32x3, Float32x4, Float32x2, Unorm8x4, Unorm8x4, Unorm8x4, Uint32x2, Uint16x4];
static PLAIN_RING: Program = Program { shader: &shaders::GAUGE_RING_PLAIN, fields: FIELDS };
static FULL_RING: Program = Program { shader: &shaders::GAUGE_RING_FULL, fields: FIELDS };
static BAR: Program = Program { shader: &shaders::GAUGE_BAR, fields: FIELDS };
static GLOW: Program = Program { shader: &shaders::GAUGE_GLOW, fields: FIELDS };

const BACKWARD: u16 = 1;
const ROUND_TRACK: u16 = 2;
const ROUND_FILL: u16 = 4;
const STACKED: u16 = 8;
const MASKED: u16 = 16;
const SPINNING: u16 = 32;
const PULSING: u16 = 64;
const LAPS: u16 = 128;
const CLOSED: u16 = 256;
const WRAPS: u16 = 512;
const UNFILLED: u16 = 1024;
const STRAIGHT: u16 = 2048;
const UPRIGHT: u16 = 4096;
const LAGGING: u16 = 8192;
const SLIVER: u16 = 16384;

/// `Track` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    quad: Quad,
    course: [f32; 3],
    widths: [f32; 4],
    sliver: [f32; 2],
    color: Color,
    track_color: Color,
    outline_color: Color,
    data: [u32; 2],
    counts: [u16; 4],
}

fn flag(is_set: bool, flag: u16) -> u16 {
    u16::from(is_set) * flag
}

pub fn paint_track(
    recorder: &mut Recorder<'_>,
    placed: &Placed,
    shape: &TrackShape,
    track: Track<'_>,
    stack: &[(Motion, Color)],
    value: &ValueBlock,
) {
    let stops = recorder.data(|texels| match stack {
        [] => push_gradient(texels, &track.gradient),
        _ => stack.iter().for_each(|(end, color)| value.easing.push_stop(texels, end, *color)),
    });
    let stop_count = if stack.is_empty() { track.gradient.len().min(MAX_STOPS) } else { stack.len() };
    let bare = Instance::new(placed, &shape.band, [value.head, stops]);
    let flags = bare.counts[3]
        | flag(shape.is_round, ROUND_TRACK)
        | flag(shape.is_round && shape.segments == 0, ROUND_FILL)
        | flag(!stack.is_empty(), STACKED)
        | flag(track.mask.is_some(), MASKED)
        | flag(track.indeterminate, SPINNING)
        | flag(track.indeterminate && track.reduced_motion, PULSING)
        | flag(track.has_laps(), LAPS)
        | flag(track.is_closed(), CLOSED)
        | flag(track.wraps(), WRAPS)
        | flag((!track.dial.indicator.fill && stack.is_empty()) || track.tape().is_some(), UNFILLED)
        | flag(track.lag_color().is_some() && !track.indeterminate, LAGGING)
        | flag(track.sliver, SLIVER);
    let origin = if track.origin > 0.0 && stack.is_empty() { track.origin.min(1.0) as f32 } else { 0.0 };
    let ([start, length, _], [reach, thickness, ..]) = (bare.course, bare.widths);
    let instance = Instance {
        course: [start, length, origin],
        widths: [reach, thickness, shape.outline, shape.segment_gap],
        sliver: shape.sliver,
        color: stack.last().map_or(track.color, |part| part.1),
        track_color: track.track_color,
        outline_color: track.outline_color,
        counts: [stop_count as u16, shape.segments as u16, value.threshold_count as u16, flags],
        ..bare
    };
    if shape.glow > 0.0 {
        let halo = Instance { widths: [reach, thickness, shape.glow, 0.0], ..instance };
        recorder.draw(placed, &GLOW, None, &[halo]);
    }
    recorder.draw(placed, instance.program(), track.mask.as_ref(), &[instance]);
}

/// Paints the band as a track that is always full. Each step of colour is two stops of a gradient, at the same place.
pub fn paint_band(
    recorder: &mut Recorder<'_>,
    placed: &Placed,
    ColoredBand { band, color, steps }: &ColoredBand,
) {
    let full = recorder
        .data(|texels| texels.extend(optional_motion(EasingTable::default(), Some(Motion::resting(1.0)))));
    let stops = recorder.data(|texels| {
        let mut before = *color;
        for step in steps {
            // A step exactly at an end would tint that edge with the wrong colour, so it moves off the band.
            let at = match step.at {
                ..=0.0 => -1.0,
                1.0.. => 2.0,
                at => at,
            };
            push_gradient(texels, &[before, step.color].map(|color| ColorStop { at, color }));
            before = step.color;
        }
    });
    let mut instance = Instance { color: *color, ..Instance::new(placed, band, [full, stops]) };
    instance.counts[0] = 2 * steps.len() as u16;
    recorder.draw(placed, instance.program(), None, &[instance]);
}

impl Instance {
    /// A band with no colours.
    fn new(
        placed: &Placed,
        &Band { centre, form, length, thickness, is_reversed }: &Band,
        data: [u32; 2],
    ) -> Self {
        let (size, start, reach, flags) = match form {
            Form::Arc { radius, start } => (Vec2::splat(2.0 * radius), start, radius, 0),
            Form::Box { is_vertical: false } => (Vec2::new(length, thickness), 0.0, length / 2.0, STRAIGHT),
            Form::Box { is_vertical: true } => {
                (Vec2::new(thickness, length), 0.0, length / 2.0, STRAIGHT | UPRIGHT)
            }
        };
        Self {
            quad: placed.part(centre, size).quad,
            course: [start, length, 0.0],
            widths: [reach, thickness, 0.0, 0.0],
            data,
            counts: [0, 0, 0, flags | flag(is_reversed, BACKWARD)],
            ..Self::zeroed()
        }
    }

    fn program(&self) -> &'static Program {
        let [stops, segments, _, flags] = self.counts;
        let is_plain = flags & (ROUND_TRACK | MASKED | LAPS) == 0
            && self.quad.is_flat()
            && [stops, segments] == [0, 0]
            && self.widths[2] == 0.0;
        match (flags & STRAIGHT != 0, is_plain) {
            (true, _) => &BAR,
            (false, true) => &PLAIN_RING,
            (false, false) => &FULL_RING,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_instance, layout_of};

    #[test]
    fn the_instance_matches_the_shaders() {
        let layout =
            layout_of!(Instance: course, widths, sliver, color, track_color, outline_color, data, counts);
        for program in [&PLAIN_RING, &FULL_RING, &BAR, &GLOW] {
            assert_instance(program, "Track", layout);
        }
    }
}
