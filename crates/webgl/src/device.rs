//! The device, which makes every other object.

use crate::bind_group::{self, BindGroup, GroupLayout, PipelineLayout, Sampler};
use crate::buffer::{self, Buffer};
use crate::context::Context;
use crate::encoder::Commands;
use crate::pipeline::{self, Pipeline};
use crate::program::ShaderModule;
use crate::texture::{self, Texture};
use crate::unsupported::{debug_by_name, unsupported, unsupported_methods};
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use wgpu::custom::*;

pub struct Device(pub Rc<Context>);
debug_by_name!(Device);

impl DeviceInterface for Device {
    /// The first call also turns on drawing to textures of floats, so call it before making one.
    fn features(&self) -> wgpu::Features {
        *self.0.features.get_or_init(|| {
            let enable = |name| matches!(self.0.gl.get_extension(name), Ok(Some(_)));
            enable("EXT_color_buffer_half_float");
            let blends = enable("EXT_color_buffer_float") && enable("EXT_float_blend");
            if blends { wgpu::Features::FLOAT32_BLENDABLE } else { wgpu::Features::empty() }
        })
    }

    fn limits(&self) -> wgpu::Limits {
        let max_texture_dimension_2d = self.0.max_texture_side;
        wgpu::Limits { max_texture_dimension_2d, ..wgpu::Limits::downlevel_webgl2_defaults() }
    }

    unsafe fn create_shader_module_passthrough(
        &self,
        descriptor: &wgpu::ShaderModuleDescriptorPassthrough<'_>,
    ) -> DispatchShaderModule {
        let glsl = descriptor.glsl.as_deref().unwrap_or_else(|| unsupported("shaders that aren't GLSL"));
        DispatchShaderModule::custom(ShaderModule(glsl.into()))
    }

    fn create_bind_group_layout(
        &self,
        descriptor: &wgpu::BindGroupLayoutDescriptor<'_>,
    ) -> DispatchBindGroupLayout {
        DispatchBindGroupLayout::custom(GroupLayout::new(descriptor))
    }

    fn create_bind_group(&self, descriptor: &wgpu::BindGroupDescriptor<'_>) -> DispatchBindGroup {
        DispatchBindGroup::custom(bind_group::Handle(BindGroup::new(descriptor)))
    }

    fn create_pipeline_layout(
        &self,
        descriptor: &wgpu::PipelineLayoutDescriptor<'_>,
    ) -> DispatchPipelineLayout {
        DispatchPipelineLayout::custom(PipelineLayout::new(descriptor))
    }

    fn create_render_pipeline(
        &self,
        descriptor: &wgpu::RenderPipelineDescriptor<'_>,
    ) -> DispatchRenderPipeline {
        DispatchRenderPipeline::custom(pipeline::Handle(Pipeline::new(&self.0, descriptor)))
    }

    fn create_buffer(&self, descriptor: &wgpu::BufferDescriptor<'_>) -> DispatchBuffer {
        DispatchBuffer::custom(buffer::Handle(Buffer::new(&self.0, descriptor)))
    }

    fn create_texture(&self, descriptor: &wgpu::TextureDescriptor<'_>) -> DispatchTexture {
        DispatchTexture::custom(texture::Handle(Texture::new(&self.0, descriptor)))
    }

    fn create_sampler(&self, descriptor: &wgpu::SamplerDescriptor<'_>) -> DispatchSampler {
        DispatchSampler::custom(Sampler::new(descriptor))
    }

    fn create_command_encoder(&self, _: &wgpu::CommandEncoderDescriptor<'_>) -> DispatchCommandEncoder {
        DispatchCommandEncoder::custom(Commands::default())
    }

    unsupported_methods! {
        fn is_surface_supported(&Self, &DispatchSurface) -> bool;
        fn adapter_info(&Self) -> wgpu::AdapterInfo;
        fn queue(&Self) -> DispatchQueue;
        fn create_shader_module(&Self, wgpu::ShaderModuleDescriptor<'_>, wgpu::ShaderRuntimeChecks) -> DispatchShaderModule;
        fn create_mesh_pipeline(&Self, &wgpu::MeshPipelineDescriptor<'_>) -> DispatchRenderPipeline;
        fn create_compute_pipeline(&Self, &wgpu::ComputePipelineDescriptor<'_>) -> DispatchComputePipeline;
        fn create_ray_tracing_pipeline(&Self, &wgpu::RayTracingPipelineDescriptor<'_>) -> DispatchRayTracingPipeline;
        unsafe fn create_pipeline_cache(&Self, &wgpu::PipelineCacheDescriptor<'_>) -> DispatchPipelineCache;
        fn create_external_texture(
            &Self, &wgpu::ExternalTextureDescriptor<'_>, &[&wgpu::TextureView]
        ) -> DispatchExternalTexture;
        fn create_blas(
            &Self, &wgpu::CreateBlasDescriptor<'_>, wgpu::BlasGeometrySizeDescriptors
        ) -> (Option<u64>, DispatchBlas);
        fn create_tlas(&Self, &wgpu::CreateTlasDescriptor<'_>) -> DispatchTlas;
        fn create_query_set(&Self, &wgpu::QuerySetDescriptor<'_>) -> DispatchQuerySet;
        fn create_render_bundle_encoder(&Self, &wgpu::RenderBundleEncoderDescriptor<'_>) -> DispatchRenderBundleEncoder;
        fn set_device_lost_callback(&Self, BoxDeviceLostCallback);
        fn on_uncaptured_error(&Self, Arc<dyn wgpu::UncapturedErrorHandler>);
        fn push_error_scope(&Self, wgpu::ErrorFilter) -> u32;
        fn pop_error_scope(&Self, u32) -> Pin<Box<dyn PopErrorScopeFuture>>;
        unsafe fn start_graphics_debugger_capture(&Self);
        unsafe fn stop_graphics_debugger_capture(&Self);
        fn poll(&Self, wgpu::wgt::PollType<u64>) -> Result<wgpu::PollStatus, wgpu::PollError>;
        fn get_internal_counters(&Self) -> wgpu::InternalCounters;
        fn generate_allocator_report(&Self) -> Option<wgpu::AllocatorReport>;
        fn destroy(&Self);
    }
}
