//! Paints a dial's labels and needles, a quad for each. `shaders/gauge/marks.wgsl` explains the technique.

use super::value::ValueBlock;
use crate::model::color::Color;
use crate::model::gauge::display_list::DialShapes;
use crate::model::gauge::layout::{Axis, InkBox};
use crate::model::gauge::lettering::Labels;
use crate::model::gauge::needles::{Anchor, Needle};
use crate::model::gauge::track::Track;
use crate::model::text::snapped;
use crate::render::draw_list::Placed;
use crate::render::program::{Program, Quad};
use crate::render::recorder::Recorder;
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use wgpu::VertexFormat::{Float32x3, Float32x4, Uint16x2, Uint32, Unorm8x4};

static PROGRAM: Program = Program {
    shader: &shaders::GAUGE_MARKS,
    fields: &[Float32x4, Float32x3, Float32x4, Float32x4, Unorm8x4, Uint32, Uint16x2],
};

const SHAPE: u16 = 0;
const HALO: u16 = 1;
const NEEDLE_IMAGE: u16 = 2;
const LABEL: u16 = 3;
const TEXT_LABEL: u16 = 4;

const GOES_ROUND: u16 = 1;
const ON_PIXELS: u16 = 2;

/// `Mark` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    quad: Quad,
    axis: [f32; 4],
    course: [f32; 3],
    wedge: [f32; 4],
    detail: [f32; 4],
    color: Color,
    motion: u32,
    kind: [u16; 2],
}

pub fn paint(
    recorder: &mut Recorder<'_>,
    placed: &Placed,
    dial: &DialShapes<'_>,
    track: Track<'_>,
    value: &ValueBlock,
) {
    let goes_round = track.wraps() || (track.has_laps() && track.is_closed());
    let on_axis = |axis: &Axis, needle: &Needle| {
        let origin = axis.origin - placed.centre();
        let (share, flags) = match needle.anchor {
            Anchor::Share(share) => (share, 0),
            Anchor::Held(_) => (0.0, 0),
            Anchor::Mark(_) => (0.0, u16::from(track.wraps()) * GOES_ROUND),
            Anchor::Value => (0.0, u16::from(goes_round) * GOES_ROUND),
        };
        Instance {
            quad: placed.quad,
            axis: [origin.x, origin.y, axis.travel.x, axis.travel.y],
            course: [axis.start, axis.sweep, share],
            wedge: bytemuck::cast([needle.ends, needle.half_widths]),
            detail: [needle.disc_distance, needle.disc_radius, needle.hole_radius, needle.halo],
            color: needle.color,
            motion: value.motion_of(needle.anchor),
            kind: [
                if needle.halo > 0.0 { HALO } else { SHAPE },
                flags | (u16::from(axis.travel != Vec2::ZERO) * ON_PIXELS),
            ],
        }
    };

    let instance = |needle: &Needle| on_axis(&dial.axis, needle);

    let mut instances = Vec::new();
    let labels = dial.label_images.as_deref().filter(|_| !dial.labels.is_empty());
    if let Some(labels) = labels {
        dial.labels
            .iter()
            .for_each(|&run| push_label(&mut instances, placed, labels, run, track.dial.tick_color));
    }
    instances.extend(dial.needles.iter().map(instance));
    recorder.draw(placed, &PROGRAM, labels.map(|labels| &labels.image), &instances);

    if let Some((image, square)) = &dial.needle_image {
        let mut needle = instance(square);
        (needle.kind[0], needle.detail) = (NEEDLE_IMAGE, [0.0, 0.0, 1.0, 1.0]);
        recorder.draw(placed, &PROGRAM, Some(image), &[needle]);
    }
    if !dial.signs.is_empty() {
        let signs: Vec<_> = dial.signs.iter().map(|(axis, needle)| on_axis(axis, needle)).collect();
        recorder.draw(placed, &PROGRAM, labels.map(|labels| &labels.image), &signs);
    }
}

/// Paints the first row of `labels` by itself.
pub fn paint_label(recorder: &mut Recorder<'_>, placed: &Placed, labels: &Labels, ink: InkBox, color: Color) {
    let mut instances = Vec::new();
    push_label(&mut instances, placed, labels, (0, ink), color);
    recorder.draw(placed, &PROGRAM, Some(&labels.image), &instances);
}

fn push_label(
    instances: &mut Vec<Instance>,
    placed: &Placed,
    labels: &Labels,
    run: (usize, InkBox),
    color: Color,
) {
    instances.extend(label_glyphs(labels, run, placed.scale).map(|glyph| {
        let (origin, half) = (glyph.centre - placed.centre(), glyph.half);
        Instance {
            quad: placed.quad,
            axis: [origin.x, origin.y, 0.0, 0.0],
            wedge: [-half.y, half.y, half.x, half.x],
            detail: glyph.texture_rect,
            color: if glyph.is_tinted { color } else { Color::WHITE },
            kind: [if labels.is_text && glyph.is_tinted { TEXT_LABEL } else { LABEL }, 0],
            ..Instance::zeroed()
        }
    }));
}

/// One of a label's marks, in the target's pixels.
pub struct Glyph {
    pub centre: Vec2,
    pub half: Vec2,
    pub texture_rect: [f32; 4],
    pub is_tinted: bool,
}

pub fn label_glyphs(labels: &Labels, (row, ink): (usize, InkBox), scale: f32) -> impl Iterator<Item = Glyph> {
    let pixel = labels.pixel * scale;
    // Text that was made for this scale falls on whole pixels, and stays sharp.
    let is_sharp = (pixel - 1.0).abs() < 1e-3;
    let pixel = if is_sharp { 1.0 } else { pixel };
    let mut left = ink.centre.x - ink.half.x;
    labels.rows[row].iter().map(move |mark| {
        let (x, y) = (left + mark.target.x * pixel, ink.centre.y + mark.target.y * pixel);
        let ((x, phase), y) = if is_sharp { (snapped(x, mark.phases), y.round()) } else { ((x, 0), y) };
        let half = Vec2::new(mark.target.width, mark.target.height) * pixel / 2.0;
        left += mark.width * pixel;
        let texture_rect = mark.texture_rect(&labels.image, phase);
        Glyph { centre: Vec2::new(x, y) + half, half, texture_rect, is_tinted: mark.tinted }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_instance, layout_of};

    #[test]
    fn the_instance_matches_the_shader() {
        assert_instance(
            &PROGRAM,
            "Mark",
            layout_of!(Instance: axis, course, wedge, detail, color, motion, kind),
        );
    }
}
