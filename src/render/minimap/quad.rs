//! Shows a minimap's picture on the target.

use crate::model::color::Color;
use crate::model::minimap::pass::Framing;
use crate::model::minimap::{Minimap, MinimapShape};
use crate::model::placement::Placement;
use crate::render::batches::Material;
use crate::render::caches::Caches;
use crate::render::draw_list::Placed;
use crate::render::program::{Program, Quad};
use crate::render::recorder::{Record, Recorder};
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec4, Vec4Swizzles};
use wgpu::VertexFormat::{Float32x2, Float32x4, Uint32, Unorm8x4};

static PROGRAM: Program =
    Program { shader: &shaders::MINIMAP, fields: &[Float32x4, Float32x2, Uint32, Unorm8x4, Unorm8x4] };

const CIRCLE: u32 = 1;
const MASKED: u32 = 2;

/// `Minimap` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    quad: Quad,
    to_picture: [f32; 4],
    widths: [f32; 2],
    shape: u32,
    backdrop: Color,
    rim_color: Color,
}

impl Record for Minimap {
    fn prepare(&mut self, placement: &Placement, _scale: f32, now: f64) {
        self.resize(placement.rect.width, placement.rect.height);
        self.update(now);
        self.lay_out();
    }

    fn record(&self, recorder: &mut Recorder<'_>, placement: &Placement) -> bool {
        let Some(placed) = recorder.place(placement) else { return self.is_moving(recorder.now) };
        let Caches { gpu, images, maps, .. } = &mut *recorder.caches;
        let framing = framing(&placed, gpu.max_texture_side);
        let picture = maps.draw(gpu, images, recorder.encoder, self, framing);

        let step = framing.pixel_ratio / placed.scale / framing.size;
        let centre = framing.centre / framing.size;
        let (outline, style) = (self.viewport().outline, &self.style);
        let instance = Instance {
            quad: placed.quad,
            to_picture: [step.x, step.y, centre.x, centre.y],
            widths: [outline.fade, outline.rim].map(|width| width as f32 * placed.scale),
            shape: (CIRCLE * u32::from(style.shape == MinimapShape::Circle))
                | (MASKED * u32::from(style.mask.is_some())),
            backdrop: style.map_color,
            rim_color: style.outline_color,
        };
        let mask = self.style.mask.as_ref().map(|mask| recorder.texture(mask));
        recorder.push(
            &placed,
            Material { program: &PROGRAM, textures: [Some(picture), mask, None] },
            &[instance],
        );
        self.is_moving(recorder.now)
    }

    fn needs_frame(&self, now: f64) -> bool {
        self.is_moving(now)
    }
}

/// The picture's pixels fall exactly on the target's, even where the box's edges don't.
fn framing(placed: &Placed, max_texture_side: u32) -> Framing {
    let shrink = ((max_texture_side - 2) as f32 / placed.size.max_element()).min(1.0);
    let rect = Vec4::from_array(placed.quad.rect);
    let corner = rect.xy() - rect.zw();
    let inset = if placed.quad.is_flat() { corner - corner.floor() } else { Vec2::ZERO };
    Framing {
        size: (placed.size * shrink).ceil() + 1.0,
        centre: inset + rect.zw() * shrink,
        pixel_ratio: placed.scale * shrink,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_instance, layout_of};

    #[test]
    fn the_instance_matches_the_shader() {
        assert_instance(
            &PROGRAM,
            "Minimap",
            layout_of!(Instance: to_picture, widths, shape, backdrop, rim_color),
        );
    }
}
