//! A texture for each batch of shapes, which stays as it is while the view moves: a frame only chooses a level of
//! detail and the spans in view. `shaders/map/shapes.wgsl` explains the technique.

use super::image;
use super::layer::{
    Bindings, Bound, COLUMN_BINDING, Draw, LayerContext, LayerProgram, UniformBuffer, ViewUniform,
};
use super::shape_mesh::{self, Mesh, Texel};
use super::uploader::{ColumnTexture, Uploader};
use crate::model::minimap::Minimap;
use crate::model::minimap::geometry::{Bounds, length};
use crate::model::minimap::markers::changes::{Dirty, ROW};
use crate::model::minimap::shapes::part::Kind;
use crate::model::minimap::shapes::store::Batch;
use crate::render::motion::split;
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};
use std::ops::Range;

static PROGRAM: LayerProgram = LayerProgram {
    shader: &shaders::MAP_SHAPES,
    fragment: "fragment_with_depth",
    textures: || vec![COLUMN_BINDING],
};

/// How far a simplified outline may stray, in physical pixels.
const TOLERANCE: f64 = 0.35;
/// Fewer pieces than this between two spans in view cost less than another draw call.
const LONGEST_GAP: u32 = 256;
/// As many as `Viewing::copies` gives.
const COPIES: usize = 3;

/// `Layer` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    view: ViewUniform,
    centre: [f32; 4],
    window: [f32; 4],
    middle: [f32; 2],
    map_color: u32,
    radius: f32,
}

struct HeldBatch {
    signature: u64,
    mesh: Mesh,
    texture: ColumnTexture,
    header: Texel,
    bound: [Bound; COPIES],
}

/// All the layers' shapes.
#[derive(Default)]
pub struct ShapeLayers {
    held: Vec<HeldBatch>,
    origin: [f64; 2],
    uniforms: [UniformBuffer; COPIES],
    images: Vec<Bindings>,
    /// The ranks and the images that this frame has used so far.
    ranks: u32,
    image_count: usize,
}

impl ShapeLayers {
    /// Starts a frame, and frees what the map no longer has.
    pub fn begin(&mut self, map: &Minimap) {
        let shapes = &map.shapes;
        let origin = std::mem::replace(&mut self.origin, shapes.origin.unwrap_or_default());
        self.held.retain(|held| {
            origin == self.origin && shapes.batches.iter().any(|batch| batch.signature == held.signature)
        });
        self.images.truncate(self.image_count);
        (self.ranks, self.image_count) = (0, 0);
    }

    /// Adds the draws for one layer's batches: its images, then its fills, then its strokes.
    pub fn prepare(
        &mut self,
        context: &mut LayerContext<'_>,
        map: &Minimap,
        batches: &[Batch],
        opacity: f32,
        draws: &mut Vec<Draw>,
    ) {
        let (viewing, ratio) = (context.viewing, f64::from(context.framing.pixel_ratio));
        let (camera, (shifts, [west, east])) = (viewing.camera, viewing.copies());
        let ([across, down], [cos, sin]) = (viewing.outline.half, camera.turn.map(f64::abs));
        // Where the shapes of one copy must lie for a stroke of this width to show.
        let area = |shift: f64, width: f32| {
            let margin = f64::from(width) / 2.0 + 2.0 / ratio;
            let half = [across * cos + down * sin, across * sin + down * cos]
                .map(|half| (half + margin) / camera.scale);
            let Bounds { min, max } = Bounds::around(camera.centre, half);
            Bounds::new(min[0].max(west) - shift, min[1], max[0].min(east) - shift, max[1])
        };

        let with_images = batches.iter().filter(|batch| batch.has_images);
        for part in with_images.flat_map(|batch| map.shapes.members(batch)).flat_map(|entry| &entry.parts) {
            let (Kind::Image(picture), Bounds { min, max }) = (&part.kind, part.bounds) else { continue };
            for shift in shifts.iter().filter(|&&shift| part.bounds.meets(area(shift, 0.0))) {
                self.image_count += 1;
                self.images.resize_with(self.images.len().max(self.image_count), Bindings::default);
                let bounds = Bounds::new(min[0] + shift, min[1], max[0] + shift, max[1]);
                draws.extend(image::prepare(
                    &mut self.images[self.image_count - 1],
                    context,
                    picture,
                    bounds,
                    opacity,
                ));
            }
        }

        let held: Vec<_> = batches.iter().map(|batch| self.hold(context, map, batch)).collect();
        let mut ranks =
            [self.ranks, self.ranks + held.iter().map(|&at| self.held[at].mesh.styles[0]).sum::<u32>()];
        let mut strokes = Vec::new();
        for (batch, at) in batches.iter().zip(held) {
            let HeldBatch {
                mesh, texture: ColumnTexture { texture: Some(texture), .. }, header, bound, ..
            } = &mut self.held[at]
            else {
                continue;
            };
            let wanted = [ranks[0], ranks[1] - mesh.styles[0], opacity.to_bits(), 0];
            ranks = [ranks[0] + mesh.styles[0], ranks[1] + mesh.styles[1]];
            if std::mem::replace(header, wanted) != wanted {
                context.gpu.write_texels(texture, 0, [0; 3], 1, bytemuck::bytes_of(&wanted));
                context.has_changed = true;
            }
            let level = mesh
                .levels
                .iter()
                .find(|level| f64::from(level.tolerance) * camera.scale * ratio <= TOLERANCE)
                .or(mesh.levels.last());
            for (copy, &shift) in shifts.iter().enumerate() {
                let area = area(shift, batch.widest);
                let Some(level) = level.filter(|_| batch.bounds.meets(area)) else { continue };
                let (x, y) = (
                    split(camera.centre[0] - shift - self.origin[0]),
                    split(camera.centre[1] - self.origin[1]),
                );
                let uniform = Uniform {
                    view: context.view(),
                    centre: [x.0, y.0, x.1, y.1],
                    window: [west, east, west.max(shift - 180.0), east.min(shift + 180.0)]
                        .map(|x| ((x - camera.centre[0]) * camera.scale * ratio).clamp(-1e9, 1e9) as f32),
                    middle: context.framing.centre.into(),
                    map_color: map.style.color.to_rgba(),
                    radius: (length([across, down]) * ratio) as f32 + 2.0,
                };
                let buffer = self.uniforms[copy].write(context, bytemuck::bytes_of(&uniform));
                let all = bound[copy].draw(
                    context,
                    &PROGRAM,
                    buffer,
                    &[&texture.view],
                    texture.raw.height() * ROW as u32,
                );
                for (spans, draws) in level.spans.iter().zip([&mut *draws, &mut strokes]) {
                    let mut run: Range<u32> = 0..0;
                    for span in spans.iter().filter(|span| span.bounds.meets(area)) {
                        if run.is_empty() || span.pieces.start > run.end + LONGEST_GAP {
                            draws.extend(all.part(std::mem::replace(&mut run, span.pieces.clone())));
                        }
                        run.end = span.pieces.end;
                    }
                    draws.extend(all.part(run));
                }
            }
        }
        draws.append(&mut strokes);
        self.ranks = ranks[1];
    }

    /// The batch's index in `held`.
    fn hold(&mut self, context: &mut LayerContext<'_>, map: &Minimap, batch: &Batch) -> usize {
        self.held.iter().position(|held| held.signature == batch.signature).unwrap_or_else(|| {
            let ((mesh, texels), mut texture) = (
                shape_mesh::build(&map.shapes, batch, context.gpu.max_texture_side as usize * ROW),
                ColumnTexture::default(),
            );
            Uploader::new(context.gpu).slice(
                &mut texture,
                wgpu::TextureFormat::Rgba32Uint,
                &Dirty::default(),
                &texels,
            );
            self.held.push(HeldBatch {
                signature: batch.signature,
                mesh,
                texture,
                header: [0; 4],
                bound: Default::default(),
            });
            self.held.len() - 1
        })
    }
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
            layout_of!(Uniform: view, centre, window, middle, map_color, radius),
        );
    }
}
