//! A quad for each cluster's badge, and for each single ring.

use super::layer::{Bindings, COLUMN_BINDING, Draw, LayerContext, LayerProgram};
use super::uploader::{ColumnTexture, Uploader};
use crate::model::minimap::clusters::badges::Badge;
use crate::model::minimap::clusters::digits::GLYPHS;
use crate::model::minimap::markers::column::Column;
use crate::render::gpu::texture_binding;
use crate::render::shaders;

static PROGRAM: LayerProgram = LayerProgram {
    shader: &shaders::MAP_BADGES,
    fragment: "fragment",
    textures: || vec![texture_binding(true), COLUMN_BINDING],
};

#[derive(Default)]
pub struct BadgeLayer {
    badges: ColumnTexture,
    bindings: Bindings,
}

impl BadgeLayer {
    pub fn prepare(&mut self, context: &mut LayerContext<'_>, badges: &Column<Badge>) -> Option<Draw> {
        let mut uploader = Uploader::new(context.gpu);
        uploader.column(&mut self.badges, wgpu::TextureFormat::Rgba32Uint, badges);
        context.has_changed |= uploader.has_changed;
        let texture = self.badges.texture.as_ref()?;
        let (glyphs, view) = (context.images.get(context.gpu, &GLYPHS), context.view());
        let textures = [&glyphs.texture.view, &texture.view];
        Some(self.bindings.draw(context, &PROGRAM, bytemuck::bytes_of(&view), &textures, badges.len() as u32))
    }
}
