//! The fog's cells as a texture, which markers and trails read too, and the quad that draws it.

use super::layer::{Bindings, COLUMN_BINDING, Draw, FogUniform, LayerContext, LayerProgram, ViewUniform};
use super::uploader::{ColumnTexture, Uploader};
use crate::model::color::Color;
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};

static PROGRAM: LayerProgram =
    LayerProgram { shader: &shaders::MAP_FOG, fragment: "fragment", textures: || vec![COLUMN_BINDING] };

/// `Layer` in the shader.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    view: ViewUniform,
    fog: FogUniform,
    color: [f32; 4],
}

#[derive(Default)]
pub struct FogLayer {
    cells: ColumnTexture,
    bindings: Bindings,
}

impl FogLayer {
    /// Gives the context its fog, before any layer is prepared.
    pub fn upload(&mut self, context: &mut LayerContext<'_>) {
        let Some((fog, bounds)) = context.viewing.fog.and_then(|fog| Some((fog, fog.bounds?))) else {
            self.cells.texture = None;
            return;
        };
        let mut uploader = Uploader::new(context.gpu);
        uploader.column(&mut self.cells, wgpu::TextureFormat::R8Uint, &fog.cells);
        context.has_changed |= uploader.has_changed;

        let camera = context.viewing.camera;
        let ([cos, sin], pixels) = (camera.turn, camera.scale * f64::from(context.framing.pixel_ratio));
        let along = |axis: usize, [x, y]: [f64; 2]| {
            let count = fog.size[axis] as f64;
            let cells = count / bounds.size()[axis];
            [x * cells / pixels, y * cells / pixels, (camera.centre[axis] - bounds.min[axis]) * cells, count]
                .map(|part| part as f32)
        };
        let wraps = context.viewing.projection.meridian != 0.0;
        let period = if wraps { 360.0 / bounds.size()[0] * fog.size[0] as f64 } else { 0.0 };
        if let Some(texture) = &self.cells.texture {
            (context.fog, context.fog_cells) = (
                [along(0, [cos, sin]), along(1, [-sin, cos]), [period as f32; 4]],
                Some(texture.view.clone()),
            );
        }
    }

    pub fn prepare(&mut self, context: &mut LayerContext<'_>, color: Color) -> Option<Draw> {
        let uniform = Uniform { view: context.view(), fog: context.fog, color: color.premultiplied() };
        let cells = context.fog_cells.clone()?;
        Some(self.bindings.draw(context, &PROGRAM, bytemuck::bytes_of(&uniform), &[&cells], 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_uniform, layout_of};

    #[test]
    fn the_uniform_matches_the_shader() {
        assert_uniform(&PROGRAM.shader.wgsl(false), "Layer", layout_of!(Uniform: view, fog, color));
    }
}
