//! A quad for each stretch of one layer's trails.

use super::layer::{Bindings, COLUMN_BINDING, Draw, FogUniform, LayerContext, LayerProgram, ViewUniform};
use super::uploader::{ColumnTexture, Uploader};
use crate::model::minimap::Minimap;
use crate::model::minimap::geometry::wrapped;
use crate::model::minimap::markers::glide::clock;
use crate::model::minimap::trails::{Trail, split};
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};

static PROGRAM: LayerProgram =
    LayerProgram { shader: &shaders::MAP_TRAILS, fragment: "fragment", textures: || vec![COLUMN_BINDING; 3] };

/// At the marker, which then stands out from its trail.
const HEAD_OPACITY: f32 = 0.8;

/// `Layer` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    view: ViewUniform,
    fog: FogUniform,
    centre: [f32; 4],
    west: [f32; 4],
    duration: f32,
    opacity: f32,
    gliding: f32,
    now_fraction: f32,
    now: u32,
    first: u32,
    count: u32,
    mask: u32,
    map_color: [f32; 4],
}

#[derive(Default)]
pub struct TrailLayer {
    stretches: ColumnTexture,
    tracks: ColumnTexture,
    bindings: Bindings,
}

impl TrailLayer {
    pub fn prepare(
        &mut self,
        context: &mut LayerContext<'_>,
        trail: &Trail,
        layer: u8,
        map: &Minimap,
    ) -> Option<Draw> {
        let (markers, mut uploader) = (&map.markers, Uploader::new(context.gpu));
        uploader.column(&mut self.stretches, wgpu::TextureFormat::Rgba32Uint, &trail.stretches);
        uploader.column(&mut self.tracks, wgpu::TextureFormat::Rgba32Uint, &trail.tracks);
        context.has_changed |= uploader.has_changed;

        let ([x, y], (now, now_fraction)) = (context.viewing.camera.centre, clock(context.viewing.now));
        // The plane's west edge, and the longitude that is drawn there.
        let edge = context.viewing.projection.meridian - 180.0;
        let cut = wrapped(edge + 180.0) - 180.0;
        let x = x - (edge - cut) - trail.origin[0];
        let [high, _, low, _] = split([x - 360.0, 0.0]);
        let is_cut = context.viewing.projection.meridian != 0.0;
        let uniform = Uniform {
            view: context.view(),
            fog: context.fog,
            centre: split([x, y - trail.origin[1]]),
            west: [high, low, if is_cut { (cut - trail.origin[0]) as f32 } else { f32::MIN }, 0.0],
            duration: trail.duration as f32,
            opacity: HEAD_OPACITY * markers.layer_opacity[usize::from(layer)],
            gliding: markers.store.glide.is_moving(context.viewing.now).into(),
            now_fraction,
            now,
            first: trail.held.start as u32,
            count: trail.count() as u32,
            mask: trail.capacity() as u32 - 1,
            map_color: map.style.color.premultiplied(),
        };
        let (fog_cells, tracks) = (context.fog_cells.clone(), &self.tracks.texture.as_ref()?.view);
        // With no fog, any texture will do.
        let views = [&self.stretches.texture.as_ref()?.view, tracks, fog_cells.as_ref().unwrap_or(tracks)];
        Some(self.bindings.draw(context, &PROGRAM, bytemuck::bytes_of(&uniform), &views, uniform.count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_uniform, layout_of};

    #[test]
    fn the_uniform_matches_the_shader() {
        let layout = layout_of!(Uniform: view, fog, centre, west, duration, opacity, gliding, now_fraction, now, first, count, mask, map_color);
        assert_uniform(&PROGRAM.shader.wgsl(false), "Layer", layout);
    }
}
