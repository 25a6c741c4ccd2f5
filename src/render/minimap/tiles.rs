//! A quad for each patch of tiles.

use super::layer::{Bindings, Draw, LayerContext, LayerProgram, ViewUniform};
use crate::model::minimap::geometry::{Bounds, length};
use crate::model::minimap::tiles::{Patch, Tiles};
use crate::render::gpu::texture_binding;
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};

static PROGRAM: LayerProgram = LayerProgram {
    shader: &shaders::MAP_TILES,
    fragment: "fragment",
    textures: || vec![texture_binding(true)],
};

/// `Layer` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    view: ViewUniform,
    area: [f32; 4],
    limit: [f32; 4],
    to_image: [f32; 4],
    level: [f32; 4],
}

#[derive(Default)]
pub struct TileLayer {
    patches: Vec<Bindings>,
}

impl TileLayer {
    pub fn prepare(&mut self, context: &mut LayerContext<'_>, tiles: &Tiles, draws: &mut Vec<Draw>) {
        self.patches.resize_with(tiles.patches.len(), Bindings::default);
        for (bindings, patch) in self.patches.iter_mut().zip(&tiles.patches) {
            draws.extend(tiles.limit.map(|limit| prepare(bindings, context, patch, limit)));
        }
    }
}

fn prepare(bindings: &mut Bindings, context: &mut LayerContext<'_>, patch: &Patch, limit: Bounds) -> Draw {
    let ratio = f64::from(context.framing.pixel_ratio);
    // Edges far out of view are drawn in, so that an f32 holds them at any zoom.
    let reach = length(context.viewing.outline.half) + 4.0;
    let pixels = |edge: f64| (edge.max(-reach).min(reach) * ratio) as f32;
    let edges =
        |Bounds { min, max }: Bounds| [pixels(min[0]), pixels(min[1]), pixels(max[0]), pixels(max[1])];
    let (mut area, limit) = (edges(patch.area), edges(limit));
    for (side, outward) in [-1.0, -1.0, 1.0, 1.0].into_iter().enumerate() {
        // The outermost reach a pixel farther, for the pyramid's smooth edge.
        area[side] += outward * f32::from(area[side] == limit[side]);
    }
    let texture = context.images.get(context.gpu, &patch.image);
    let (Bounds { min, .. }, side) = (patch.source, patch.source.size()[0]);
    let texels_to_a_pixel = f64::from(texture.texture.raw.width()) / (side * ratio);
    let uniform = Uniform {
        view: context.view(),
        area,
        limit,
        to_image: [1.0 / ratio, 1.0 / ratio, -min[0], -min[1]].map(|part| (part / side) as f32),
        // A tile is drawn at down to 0.7 of its size before the next level takes over, and stays sharp until then.
        level: [(texels_to_a_pixel.ln() * std::f64::consts::LOG2_E - 0.5).max(0.0) as f32; 4],
    };
    bindings.draw(context, &PROGRAM, bytemuck::bytes_of(&uniform), &[&texture.texture.view], 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_uniform, layout_of};

    #[test]
    fn the_uniform_matches_the_shader() {
        assert_uniform(
            &PROGRAM.shader.wgsl(false),
            "Layer",
            layout_of!(Uniform: view, area, limit, to_image, level),
        );
    }
}
