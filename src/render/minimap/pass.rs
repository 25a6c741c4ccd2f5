//! The pass that draws a minimap's picture. `shaders/markers.wgsl` explains the technique.

use super::columns::{COLUMNS, Columns};
use super::scene::Scene;
use crate::Target;
use crate::render::gpu::{
    Buffer, Gpu, LABEL, Picture, SAMPLER_BINDING, Texture, clearing_pass, extent, layout, texture_binding,
};
use crate::render::program::quad_pipeline;
use wgpu::BindingResource::{Sampler, TextureView};

pub const SOURCE: &str = include_str!("../../../shaders/markers.wgsl");
pub const PICTURE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const QUADS_IN_A_BLOCK: u32 = 4096;

pub struct MarkerPass {
    layout: wgpu::BindGroupLayout,
    pipeline_layout: wgpu::PipelineLayout,
    /// The general one and the crowd's, each made when first needed.
    pipelines: [Option<wgpu::RenderPipeline>; 2],
    block_indices: Buffer,
    no_column: Texture,
}

impl MarkerPass {
    pub fn new(gpu: &Gpu) -> Self {
        let column = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Uint,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let scene = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let mut types = [column; 4 + COLUMNS];
        types[..4].copy_from_slice(&[scene, SAMPLER_BINDING, texture_binding(true), texture_binding(true)]);
        let layout = layout(&gpu.device, &types);
        let descriptor = wgpu::PipelineLayoutDescriptor {
            label: LABEL,
            bind_group_layouts: &[Some(&layout)],
            immediate_size: 0,
        };
        let pipeline_layout = gpu.device.create_pipeline_layout(&descriptor);

        let indices: Vec<[u16; 6]> = (0..QUADS_IN_A_BLOCK as u16)
            .map(|quad| [0, 1, 2, 2, 1, 3].map(|corner| quad * 4 + corner))
            .collect();
        let block_indices = gpu.buffer(size_of_val(&indices[..]) as u64, wgpu::BufferUsages::INDEX);
        gpu.queue.write_buffer(&block_indices.raw, 0, bytemuck::cast_slice(&indices));
        let no_column =
            gpu.texture(extent(1, 1), 1, wgpu::TextureFormat::R32Uint, wgpu::TextureUsages::empty());
        Self { layout, pipeline_layout, pipelines: [None, None], block_indices, no_column }
    }

    /// `images` are the icon sheet and the background.
    pub fn bind(
        &self,
        gpu: &Gpu,
        scene: &Buffer,
        images: [&Picture; 2],
        columns: &Columns,
    ) -> wgpu::BindGroup {
        let mut resources = vec![scene.raw.as_entire_binding(), Sampler(&gpu.sampler)];
        resources.extend(images.map(|image| TextureView(&image.texture.view)));
        resources.extend(
            columns
                .textures
                .iter()
                .map(|column| TextureView(&column.as_ref().unwrap_or(&self.no_column).view)),
        );
        gpu.bind(&self.layout, &resources)
    }

    pub fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        picture: &Picture,
        binding: &wgpu::BindGroup,
        scene: &Scene,
        is_crowd: bool,
    ) {
        let pipeline = self.pipelines[usize::from(is_crowd)].get_or_insert_with(|| {
            let format = (&Target::new(PICTURE_FORMAT, 1, 1)).into();
            let fragment = if is_crowd { "crowd" } else { "fragment" };
            quad_pipeline(gpu, &self.pipeline_layout, SOURCE, fragment, &[], format)
        });
        let mut pass = clearing_pass(encoder, &picture.texture.view);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, binding, &[]);
        pass.set_index_buffer(self.block_indices.raw.slice(..), wgpu::IndexFormat::Uint16);
        pass.draw_indexed(
            0..scene.quads().min(QUADS_IN_A_BLOCK) * 6,
            0,
            0..scene.quads().div_ceil(QUADS_IN_A_BLOCK),
        );
    }
}
