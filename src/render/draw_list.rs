//! All that the GPU holds for one target. A widget is an entry, which stays as it is until it is recorded again.

use super::area::Area;
use super::batches::Batches;
use super::caches::Caches;
use super::data_texture::{Block, DataTexture, Texel};
use super::gauge::ValueBlock;
use super::gpu::{BoundTexture, Buffer, Gpu};
use super::lane::Lane;
use super::motion::split;
use super::program::Quad;
use super::target::Target;
use crate::model::color::Color;
use crate::model::gauge::spinner::Spinner;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use std::sync::Arc;

/// `Frame` in `shaders/common/quad.wgsl`. While values are only animating, nothing else is uploaded.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct FrameUniform {
    size: [f32; 2],
    now: [f32; 2],
    spinner_arcs: [f32; 4],
    spinner_opacity: f32,
    unused: [f32; 3],
}

/// A widget's box on the target.
#[derive(Clone, Copy)]
pub struct Placed {
    /// The whole box.
    pub quad: Quad,
    /// In physical pixels.
    pub size: Vec2,
    /// Physical pixels for each logical one.
    pub scale: f32,
    pub area: Area,
}

impl Placed {
    pub fn centre(&self) -> Vec2 {
        Vec2::from_slice(&self.quad.rect)
    }

    /// A part of the box, in physical pixels of the target. The part keeps the whole box's transform.
    pub fn part(&self, centre: Vec2, size: Vec2) -> Self {
        Self {
            quad: Quad { rect: [centre.x, centre.y, size.x / 2.0, size.y / 2.0], ..self.quad },
            size,
            ..*self
        }
    }
}

/// A point in an entry's recording, after which a gauge's readout can be recorded again by itself.
pub struct Bookmark {
    pub placed: Placed,
    pub runs: usize,
    pub blocks: usize,
}

/// An entry's parts of the data texture.
#[derive(Default)]
pub struct Blocks {
    pub matrix: Option<Block>,
    pub own: Vec<Block>,
    /// Where a gauge's value is, among its own blocks.
    pub value: Option<ValueBlock>,
    pub lane: Option<Lane>,
    pub bookmark: Option<Box<Bookmark>>,
    /// What a tape's layout took from its value, when the tape was last laid out.
    pub layout_key: (f64, Color),
}

pub struct DrawList {
    pub batches: Batches,
    pub data: DataTexture,
    pub blocks: Vec<Blocks>,
    /// Room to gather a block's texels in.
    pub scratch: Vec<Texel>,
    uniform: Buffer,
    binding: wgpu::BindGroup,
    blank: Arc<BoundTexture>,
}

impl DrawList {
    pub fn new(Caches { gpu, images, .. }: &Caches) -> Self {
        let data = DataTexture::new(gpu);
        let uniform = gpu.buffer(size_of::<FrameUniform>() as u64, wgpu::BufferUsages::UNIFORM);
        Self {
            batches: Batches::default(),
            blocks: Vec::new(),
            scratch: Vec::new(),
            binding: bind(gpu, &data, &uniform),
            blank: images.blank().clone(),
            data,
            uniform,
        }
    }

    /// Keeps only an entry's first runs and blocks.
    pub fn truncate_entry(&mut self, entry: usize, runs: usize, blocks: usize) {
        self.batches.truncate_runs(entry, runs);
        let Some(Blocks { matrix, own, value, lane, .. }) = self.blocks.get_mut(entry) else { return };
        value.take_if(|_| runs == 0);
        lane.take_if(|_| runs == 0).into_iter().for_each(|lane| self.data.free_lane(lane));
        let unused_matrix = matrix.take_if(|_| runs == 0);
        own.drain(blocks.min(own.len())..).chain(unused_matrix).for_each(|block| self.data.free(block));
    }

    pub fn upload(&mut self, Caches { gpu, pipelines, .. }: &mut Caches, target: &Target, now: f64) {
        if self.data.upload(gpu) {
            self.binding = bind(gpu, &self.data, &self.uniform);
        }
        self.batches.upload(gpu, pipelines, target.into());
        let Spinner { closed, open, opacity } = Spinner::at(now);
        let frame = FrameUniform {
            size: [target.width as f32, target.height as f32],
            now: split(now).into(),
            spinner_arcs: [closed[0], closed[1], open[0], open[1]].map(|share| share as f32),
            spinner_opacity: opacity as f32,
            unused: [0.0; 3],
        };
        gpu.write_buffer(&self.uniform, 0, bytemuck::bytes_of(&frame));
    }

    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_bind_group(0, &self.binding, &[]);
        self.batches.draw(pass, &self.blank);
    }
}

fn bind(gpu: &Gpu, data: &DataTexture, uniform: &Buffer) -> wgpu::BindGroup {
    use wgpu::BindingResource::{Sampler, TextureView};
    gpu.bind(
        &gpu.frame_layout,
        &[TextureView(&data.texture.view), Sampler(&gpu.sampler), uniform.raw.as_entire_binding()],
    )
}

#[cfg(test)]
mod tests {
    use super::super::layout_check::{assert_uniform, layout_of};
    use super::*;

    #[test]
    fn the_uniform_matches_the_shader() {
        let wgsl = crate::render::shaders::SPRITE.wgsl(false, false);
        assert_uniform(&wgsl, "Frame", layout_of!(FrameUniform: size, now, spinner_arcs, spinner_opacity));
    }
}
