//! Paints a tape's ribbon, with a quad for each mark. `shaders/gauge/tape.wgsl` explains the technique.

use super::marks::label_glyphs;
use super::value::ValueBlock;
use crate::model::color::Color;
use crate::model::gauge::lettering::Labels;
use crate::model::gauge::needles::{Anchor, Needle};
use crate::model::gauge::tape::Tape;
use crate::model::gauge::tape_layout::Ribbon;
use crate::render::draw_list::Placed;
use crate::render::program::{Program, Quad};
use crate::render::recorder::Recorder;
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use wgpu::VertexFormat::{Float32, Float32x4, Uint32, Uint32x2, Unorm8x4};

static PROGRAM: Program = Program {
    shader: &shaders::GAUGE_TAPE,
    fields: &[Float32x4, Float32x4, Float32x4, Float32, Unorm8x4, Uint32x2, Uint32],
};

const WEDGE: u32 = 0;
const LABEL: u32 = 1;
const TEXT_LABEL: u32 = 2;

/// `TapeMark` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    quad: Quad,
    rect: [f32; 4],
    window: [f32; 4],
    detail: [f32; 4],
    place: f32,
    color: Color,
    motions: [u32; 2],
    kind: u32,
}

/// Writes the tape's motion, as a share of the scale, and returns its data index. It must follow the value's block.
pub fn record_scroll(recorder: &mut Recorder<'_>, tape: Tape<'_>, value: &ValueBlock) -> u32 {
    *recorder.layout_key() = tape.key();
    recorder.data(|texels| texels.extend(super::value::optional_motion(value.easing, tape.scroll())))
}

/// `scroll` is from `record_scroll`.
pub fn paint(
    recorder: &mut Recorder<'_>,
    placed: &Placed,
    (tape, scroll): (Tape<'_>, u32),
    ribbon: &Ribbon,
    labels: Option<&Labels>,
    value: &ValueBlock,
) {
    let &Ribbon { origin, travel, outward, length, .. } = ribbon;
    let along = travel.normalize_or_zero();
    let instance = |centre: Vec2, half: Vec2, place: f64| Instance {
        quad: placed.part(origin, placed.size).quad,
        rect: [centre.x - origin.x, centre.y - origin.y, half.x, half.y],
        window: [travel.x, travel.y, length as f32, f32::from(tape.wraps())],
        place: place as f32,
        motions: [scroll, 0],
        ..Instance::zeroed()
    };
    let mark = |&Needle { anchor, ends: [from, to], half_widths: [first, last], color, .. }: &Needle| {
        let (share, motion) = match anchor {
            Anchor::Share(share) => (f64::from(share), 0),
            moving => (-tape.centre, value.motion_of(moving)),
        };
        // A line's edges fall between pixels, whether its width is odd or even.
        let edge = f64::from(origin.dot(along) - first);
        let place = if first == last {
            (edge + share * length + 0.25).round() - edge
        } else {
            (share * length).round()
        };
        let half = outward.abs() * (to - from).abs() / 2.0 + along.abs() * (first.max(last) + 1.0);
        let growth = outward * (last - first) / (to - from);
        Instance {
            detail: [f32::midpoint(first, last), growth.x, growth.y, 0.0],
            color,
            motions: [scroll, motion],
            kind: WEDGE,
            ..instance(origin + outward * f32::midpoint(from, to), half, place)
        }
    };
    let mut instances: Vec<_> = ribbon.marks.iter().map(mark).collect();
    let labels = labels.filter(|_| !ribbon.labels.is_empty());
    for (labels, &(share, run)) in labels.into_iter().cycle().zip(&ribbon.labels) {
        instances.extend(label_glyphs(labels, run, placed.scale).map(|glyph| Instance {
            detail: glyph.texture_rect,
            color: if glyph.is_tinted { tape.style.dial.tick_color } else { Color::WHITE },
            kind: if labels.is_text && glyph.is_tinted { TEXT_LABEL } else { LABEL },
            ..instance(glyph.centre, glyph.half, (f64::from(share) * length + 0.25).round())
        }));
    }
    recorder.draw(placed, &PROGRAM, labels.map(|labels| &labels.image), &instances);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_instance, layout_of};

    #[test]
    fn the_instance_matches_the_shader() {
        let layout = layout_of!(Instance: rect, window, detail, place, color, motions, kind);
        assert_instance(&PROGRAM, "TapeMark", layout);
    }
}
