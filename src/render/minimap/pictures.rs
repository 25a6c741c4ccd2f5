//! Records the passes that draw each map to its picture.

use super::painter::{Binding, DEPTH_FORMAT, GpuPainter, PICTURE_FORMAT, Pipeline, Resources};
use crate::model::minimap::pass::{Framing, Scratch};
use crate::model::minimap::{LayerCache, Minimap};
use crate::render::gpu::{BoundTexture, Buffer, Gpu, Texture, begin_pass, extent, rectangles};
use crate::render::images::Images;
use crate::shaders::map_common::QUADS_IN_A_BLOCK;
use std::ops::Range;
use std::sync::{Arc, Weak};

/// What the GPU holds for each minimap that has been drawn and still exists.
#[derive(Default)]
pub struct MapPictures {
    pipelines: Vec<Pipeline>,
    indices: Option<Buffer>,
    maps: Vec<MapPicture>,
}

#[derive(Default)]
struct MapPicture {
    identity: Weak<()>,
    resources: Resources,
    caches: Vec<LayerCache>,
    /// It exists only while a layer needs depth.
    depth: Option<Texture>,
    picture: Option<Arc<BoundTexture>>,
    /// The runs of quads that the picture shows.
    draws: Vec<(Binding, Range<u32>)>,
}

impl MapPictures {
    pub fn free_unused(&mut self) {
        self.maps.retain(|map| map.identity.strong_count() > 0);
    }

    /// The map's picture. It records a pass unless the last one is still right.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        images: &mut Images,
        encoder: &mut wgpu::CommandEncoder,
        map: &Minimap,
        framing: Framing,
    ) -> Arc<BoundTexture> {
        let index = self.maps.iter().position(|held| held.identity.as_ptr() == Arc::as_ptr(&map.identity));
        let index = index.unwrap_or_else(|| {
            self.maps.push(MapPicture { identity: Arc::downgrade(&map.identity), ..MapPicture::default() });
            self.maps.len() - 1
        });
        let (held, pipelines) = (&mut self.maps[index], &mut self.pipelines);
        let resources = &mut held.resources;
        let mut painter = GpuPainter {
            gpu,
            images,
            pipelines,
            resources,
            image_views: Vec::new(),
            has_uploaded: false,
            is_tilted: map.is_tilted(),
        };
        let draws = map.draw(&mut painter, framing, &mut held.caches);
        let (has_uploaded, bindings) = (painter.has_uploaded, held.resources.end_frame());
        let draws: Vec<_> =
            draws.into_iter().map(|draw| (bindings[draw.binding.0].clone(), draw.quads)).collect();

        let size = extent(framing.size.x as u32, framing.size.y as u32);
        let picture = match held.picture.as_ref().filter(|picture| picture.texture.raw.size() == size) {
            Some(picture) if !has_uploaded && draws == held.draws => return picture.clone(),
            Some(picture) => picture.clone(),
            None => gpu.bound(gpu.texture(size, 1, PICTURE_FORMAT, wgpu::TextureUsages::RENDER_ATTACHMENT)),
        };
        let indices = self.indices.get_or_insert_with(|| block_indices(gpu));
        held.depth
            .take_if(|depth| depth.raw.size() != size || !bindings.iter().any(|binding| binding.has_depth));
        let mut load = wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT);
        let mut on_picture = &draws[..];
        while let [(binding @ Binding { scratch: Some((kind, view)), .. }, quads), rest @ ..] = on_picture {
            let load = if *kind == Scratch::Sums { load } else { wgpu::LoadOp::Load };
            let mut pass = begin_pass(encoder, view, load, None);
            pass.set_index_buffer(indices.raw.slice(..), wgpu::IndexFormat::Uint16);
            record(gpu, &mut pass, binding, quads);
            on_picture = rest;
        }
        // Draws with depth need a pass of their own. A map with no draws still needs a pass, to clear its picture.
        let runs = on_picture.chunk_by(|draw, next| draw.0.has_depth == next.0.has_depth);
        for run in runs.chain(on_picture.is_empty().then_some(&[][..])) {
            let depth = run.first().filter(|draw| draw.0.has_depth).map(|_| {
                let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
                &held.depth.get_or_insert_with(|| gpu.texture(size, 1, DEPTH_FORMAT, usage)).view
            });
            let mut pass = begin_pass(
                encoder,
                &picture.texture.view,
                std::mem::replace(&mut load, wgpu::LoadOp::Load),
                depth,
            );
            pass.set_index_buffer(indices.raw.slice(..), wgpu::IndexFormat::Uint16);
            run.iter().for_each(|(binding, quads)| record(gpu, &mut pass, binding, quads));
        }
        held.draws = draws;
        held.picture.insert(picture).clone()
    }
}

/// An instance is a block of quads, so a run takes up to three calls: for a part block, whole blocks and a part block.
fn record(gpu: &Gpu, pass: &mut wgpu::RenderPass<'_>, binding: &Binding, quads: &Range<u32>) {
    pass.set_pipeline(&binding.pipeline);
    pass.set_bind_group(0, &binding.group, &[]);
    for piece in rectangles(quads.start as usize..quads.end as usize, QUADS_IN_A_BLOCK as usize, usize::MAX) {
        let (start, end) = (piece.start as u32, piece.end as u32);
        let first = start % QUADS_IN_A_BLOCK;
        let indices = first * 6..(first + end - start).min(QUADS_IN_A_BLOCK) * 6;
        pass.draw_indexed(indices, 0, start / QUADS_IN_A_BLOCK..end.div_ceil(QUADS_IN_A_BLOCK));
        gpu.count_draw_call();
    }
}

/// The indices of one block of quads, which every layer draws with.
fn block_indices(gpu: &Gpu) -> Buffer {
    let indices: Vec<[u16; 6]> =
        (0..QUADS_IN_A_BLOCK as u16).map(|quad| [0, 1, 2, 2, 1, 3].map(|corner| quad * 4 + corner)).collect();
    let buffer = gpu.buffer(size_of_val(&indices[..]) as u64, wgpu::BufferUsages::INDEX);
    gpu.write_buffer(&buffer, 0, bytemuck::cast_slice(&indices));
    buffer
}
