//! A quad for each text that shows.

use super::layer::{Bindings, COLUMN_BINDING, Draw, LayerContext, LayerProgram, ViewUniform};
use super::uploader::{ColumnTexture, Uploader};
use crate::model::minimap::texts::Texts;
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};

static PROGRAM: LayerProgram =
    LayerProgram { shader: &shaders::MAP_TEXTS, fragment: "fragment", textures: || vec![COLUMN_BINDING; 2] };

/// `Layer` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    view: ViewUniform,
    count: u32,
    zoom: f32,
    unused: [f32; 2],
}

#[derive(Default)]
pub struct TextLayer {
    quads: ColumnTexture,
    pixels: ColumnTexture,
    bindings: Bindings,
}

impl TextLayer {
    pub fn prepare(&mut self, context: &mut LayerContext<'_>, texts: &Texts) -> Option<Draw> {
        let mut uploader = Uploader::new(context.gpu);
        uploader.column(&mut self.quads, wgpu::TextureFormat::Rgba32Uint, &texts.quads);
        uploader.column(&mut self.pixels, wgpu::TextureFormat::R32Uint, &texts.images.pixels);
        context.has_changed |= uploader.has_changed;
        let views = [&self.quads.texture.as_ref()?.view, &self.pixels.texture.as_ref()?.view];
        let (count, zoom) =
            (texts.quads.len() as u32, context.framing.pixel_ratio / texts.pixel_ratio as f32);
        let uniform = Uniform { view: context.view(), count, zoom, unused: [0.0; 2] };
        Some(self.bindings.draw(context, &PROGRAM, bytemuck::bytes_of(&uniform), &views, count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_uniform, layout_of};

    #[test]
    fn the_uniform_matches_the_shader() {
        assert_uniform(&PROGRAM.shader.wgsl(false), "Layer", layout_of!(Uniform: view, count, zoom, unused));
    }
}
