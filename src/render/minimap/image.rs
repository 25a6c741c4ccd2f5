//! An image stretched over a box of the plane.

use super::layer::{Bindings, Draw, LayerContext, LayerProgram, ViewUniform};
use crate::model::image::Image;
use crate::model::minimap::geometry::Bounds;
use crate::render::gpu::texture_binding;
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};

static PROGRAM: LayerProgram = LayerProgram {
    shader: &shaders::MAP_IMAGE,
    fragment: "fragment",
    textures: || vec![texture_binding(true)],
};

/// `Layer` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    view: ViewUniform,
    u: [f32; 4],
    v: [f32; 4],
}

pub fn prepare(
    bindings: &mut Bindings,
    context: &mut LayerContext<'_>,
    image: &Image,
    bounds: Bounds,
    opacity: f32,
) -> Option<Draw> {
    let camera = context.viewing.camera;
    let [across, down] =
        bounds.size().map(|side| side * camera.scale * f64::from(context.framing.pixel_ratio));
    if !(across > 0.0 && down > 0.0) {
        return None;
    }
    let texture = context.images.get(context.gpu, image);
    let [u, v] = [0, 1].map(|axis| (camera.centre[axis] - bounds.min[axis]) / bounds.size()[axis]);
    let size = texture.texture.raw.size();
    let texels_to_a_pixel = (f64::from(size.width) / across).max(f64::from(size.height) / down);
    // A little under the exact mip level, which looks soft.
    let level = (texels_to_a_pixel.ln() * std::f64::consts::LOG2_E - 0.4).max(0.0);
    let [cos, sin] = camera.turn;
    let uniform = Uniform {
        view: context.view(),
        u: [cos / across, sin / across, u, level].map(|part| part as f32),
        v: [-sin / down, cos / down, v, opacity.into()].map(|part| part as f32),
    };
    Some(bindings.draw(context, &PROGRAM, bytemuck::bytes_of(&uniform), &[&texture.texture.view], 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_uniform, layout_of};

    #[test]
    fn the_uniform_matches_the_shader() {
        assert_uniform(&PROGRAM.shader.wgsl(false), "Layer", layout_of!(Uniform: view, u, v));
    }
}
