//! Records render passes. No GL call is made until they are submitted.

use crate::bind_group::{self, BindGroup};
use crate::buffer::{self, Buffer};
use crate::pass::{Draw, Input, Pass};
use crate::pipeline::{self, Pipeline};
use crate::texture;
use crate::unsupported::{debug_by_name, ours, require, unsupported, unsupported_methods};
use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use wgpu::custom::*;
use wgpu::{BufferTransition, Extent3d, TexelCopyBufferInfo, TexelCopyTextureInfo, TextureTransition};

/// A command encoder, and the command buffer that it becomes.
#[derive(Clone, Default)]
pub struct Commands(pub Rc<RefCell<Vec<Pass>>>);

/// Adds draws to the last pass of its encoder.
struct PassEncoder {
    commands: Commands,
    pipeline: Option<Rc<Pipeline>>,
    groups: [Option<Rc<BindGroup>>; 4],
    viewport: [i32; 4],
    instances: Option<Rc<Buffer>>,
    indices: Option<Rc<Buffer>>,
}

debug_by_name!(Commands, PassEncoder);

impl CommandBufferInterface for Commands {}

impl CommandEncoderInterface for Commands {
    fn begin_render_pass(&self, descriptor: &wgpu::RenderPassDescriptor<'_>) -> DispatchRenderPass {
        let texture = |view: &wgpu::TextureView| ours::<texture::Handle>(view.as_custom()).0.clone();
        let [Some(attachment)] = descriptor.color_attachments else {
            unsupported("several colour attachments")
        };
        let clears = match attachment.ops.load {
            wgpu::LoadOp::Load => false,
            wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT) => true,
            _ => unsupported("this clear colour"),
        };
        let depth = descriptor.depth_stencil_attachment.as_ref().map(|depth| {
            let scratch = wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Discard };
            require(depth.depth_ops == Some(scratch), "depth that outlasts a pass");
            texture(depth.view)
        });
        let color = texture(attachment.view);
        let viewport = [0, 0, color.size[0] as i32, color.size[1] as i32];
        self.0.borrow_mut().push(Pass { color, clears, depth, draws: Vec::new() });
        DispatchRenderPass::custom(PassEncoder {
            commands: self.clone(),
            pipeline: None,
            groups: Default::default(),
            viewport,
            instances: None,
            indices: None,
        })
    }

    fn finish(&mut self) -> DispatchCommandBuffer {
        DispatchCommandBuffer::custom(self.clone())
    }

    unsupported_methods! {
        fn copy_buffer_to_buffer(&Self, &DispatchBuffer, u64, &DispatchBuffer, u64, Option<u64>);
        fn copy_buffer_to_texture(&Self, TexelCopyBufferInfo<'_>, TexelCopyTextureInfo<'_>, Extent3d);
        fn copy_texture_to_buffer(&Self, TexelCopyTextureInfo<'_>, TexelCopyBufferInfo<'_>, Extent3d);
        fn copy_texture_to_texture(&Self, TexelCopyTextureInfo<'_>, TexelCopyTextureInfo<'_>, Extent3d);
        fn begin_compute_pass(&Self, &wgpu::ComputePassDescriptor<'_>) -> DispatchComputePass;
        fn begin_ray_tracing_pass(&Self, &wgpu::RayTracingPassDescriptor<'_>) -> DispatchRayTracingPass;
        fn clear_texture(&Self, &DispatchTexture, &wgpu::ImageSubresourceRange);
        fn clear_buffer(&Self, &DispatchBuffer, u64, Option<u64>);
        fn insert_debug_marker(&Self, &str);
        fn push_debug_group(&Self, &str);
        fn pop_debug_group(&Self);
        fn write_timestamp(&Self, &DispatchQuerySet, u32);
        fn resolve_query_set(&Self, &DispatchQuerySet, u32, u32, &DispatchBuffer, u64);
        fn mark_acceleration_structures_built<'a>(
            &Self, &mut dyn Iterator<Item = &'a wgpu::Blas>, &mut dyn Iterator<Item = &'a wgpu::Tlas>
        );
        fn build_acceleration_structures<'a>(
            &Self, &mut dyn Iterator<Item = &'a wgpu::BlasBuildEntry<'a>>, &mut dyn Iterator<Item = &'a wgpu::Tlas>
        );
        fn transition_resources<'a>(
            &mut Self,
            &mut dyn Iterator<Item = BufferTransition<&'a DispatchBuffer>>,
            &mut dyn Iterator<Item = TextureTransition<&'a DispatchTexture>>
        );
    }
}

impl PassEncoder {
    fn add_draw(&self, input: Option<Input>, elements: Range<u32>, instances: Range<u32>) {
        let mut passes = self.commands.0.borrow_mut();
        let (Some(pass), Some(pipeline), Some(input)) = (passes.last_mut(), self.pipeline.clone(), input)
        else {
            unsupported("a draw without a pipeline and a buffer")
        };
        let (groups, viewport) = (self.groups.clone(), self.viewport);
        pass.draws.push(Draw { pipeline, groups, viewport, input, elements, instances });
    }
}

fn whole_buffer(buffer: &DispatchBuffer, offset: u64) -> Rc<Buffer> {
    require(offset == 0, "an offset into a vertex or index buffer");
    ours::<buffer::Handle>(buffer.as_custom()).0.clone()
}

/// wgpu's trait requires this, but the draws are in the encoder already.
impl Drop for PassEncoder {
    fn drop(&mut self) {}
}

impl RenderPassInterface for PassEncoder {
    fn set_pipeline(&mut self, pipeline: &DispatchRenderPipeline) {
        self.pipeline = Some(ours::<pipeline::Handle>(pipeline.as_custom()).0.clone());
    }

    fn set_bind_group(&mut self, index: u32, group: Option<&DispatchBindGroup>, offsets: &[u32]) {
        require(offsets.is_empty(), "dynamic offsets");
        self.groups[index as usize] =
            group.map(|group| ours::<bind_group::Handle>(group.as_custom()).0.clone());
    }

    fn set_index_buffer(
        &mut self,
        buffer: &DispatchBuffer,
        format: wgpu::IndexFormat,
        offset: u64,
        _: Option<u64>,
    ) {
        require(format == wgpu::IndexFormat::Uint16, "32-bit indices");
        self.indices = Some(whole_buffer(buffer, offset));
    }

    fn set_vertex_buffer(&mut self, _: u32, buffer: Option<&DispatchBuffer>, offset: u64, _: Option<u64>) {
        self.instances = buffer.map(|buffer| whole_buffer(buffer, offset));
    }

    fn set_viewport(&mut self, x: f32, y: f32, width: f32, height: f32, near: f32, far: f32) {
        require(near == 0.0 && far == 1.0, "depth ranges");
        self.viewport = [x, y, width, height].map(|pixels| pixels as i32);
    }

    fn draw(&mut self, vertices: Range<u32>, instances: Range<u32>) {
        require(instances.start == 0, "a first instance in a vertex buffer");
        self.add_draw(self.instances.clone().map(Input::Instances), vertices, instances);
    }

    fn draw_indexed(&mut self, indices: Range<u32>, base_vertex: i32, instances: Range<u32>) {
        require(base_vertex == 0 && self.instances.is_none(), "indices into a vertex buffer");
        self.add_draw(self.indices.clone().map(Input::Indices), indices, instances);
    }

    unsupported_methods! {
        fn set_immediates(&mut Self, u32, &[u8]);
        fn set_blend_constant(&mut Self, wgpu::Color);
        fn set_scissor_rect(&mut Self, u32, u32, u32, u32);
        fn set_stencil_reference(&mut Self, u32);
        fn draw_mesh_tasks(&mut Self, u32, u32, u32);
        fn draw_indirect(&mut Self, &DispatchBuffer, u64);
        fn draw_indexed_indirect(&mut Self, &DispatchBuffer, u64);
        fn draw_mesh_tasks_indirect(&mut Self, &DispatchBuffer, u64);
        fn multi_draw_indirect(&mut Self, &DispatchBuffer, u64, u32);
        fn multi_draw_indexed_indirect(&mut Self, &DispatchBuffer, u64, u32);
        fn multi_draw_mesh_tasks_indirect(&mut Self, &DispatchBuffer, u64, u32);
        fn multi_draw_indirect_count(&mut Self, &DispatchBuffer, u64, &DispatchBuffer, u64, u32);
        fn multi_draw_indexed_indirect_count(&mut Self, &DispatchBuffer, u64, &DispatchBuffer, u64, u32);
        fn multi_draw_mesh_tasks_indirect_count(&mut Self, &DispatchBuffer, u64, &DispatchBuffer, u64, u32);
        fn insert_debug_marker(&mut Self, &str);
        fn push_debug_group(&mut Self, &str);
        fn pop_debug_group(&mut Self);
        fn write_timestamp(&mut Self, &DispatchQuerySet, u32);
        fn begin_occlusion_query(&mut Self, u32);
        fn end_occlusion_query(&mut Self);
        fn begin_pipeline_statistics_query(&mut Self, &DispatchQuerySet, u32);
        fn end_pipeline_statistics_query(&mut Self);
        fn execute_bundles(&mut Self, &mut dyn Iterator<Item = &DispatchRenderBundle>);
    }
}
