//! Render pipelines. Each draws triangles from at most one buffer of instances.

use crate::CANVAS_FORMAT;
use crate::bind_group::PipelineLayout;
use crate::context::{Blend, Context, Gl};
use crate::program::{Program, ShaderModule};
use crate::unsupported::{debug_by_name, ours, require, unsupported, unsupported_methods};
use std::rc::Rc;
use wgpu::VertexFormat as Format;
use wgpu::custom::{DispatchBindGroupLayout, RenderPipelineInterface};

pub struct Pipeline {
    pub program: Rc<Program>,
    /// GL's primitive mode.
    pub mode: u32,
    pub tests_depth: bool,
    pub blend: Blend,
    attributes: Vec<wgpu::VertexAttribute>,
    stride: i32,
}

impl Pipeline {
    pub fn new(context: &Rc<Context>, descriptor: &wgpu::RenderPipelineDescriptor<'_>) -> Rc<Self> {
        let wgpu::RenderPipelineDescriptor { vertex, fragment, primitive, depth_stencil, layout, .. } =
            descriptor;
        let Some(fragment @ wgpu::FragmentState { targets: [Some(target)], .. }) = fragment else {
            unsupported("a pipeline without exactly one colour target")
        };
        let add =
            wgpu::BlendComponent { dst_factor: wgpu::BlendFactor::One, ..wgpu::BlendComponent::REPLACE };
        let blend = match target.blend {
            None => Blend::Replace,
            Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING) => Blend::Premultiplied,
            Some(state) if [state.color, state.alpha] == [add; 2] => Blend::Add,
            _ => unsupported("this blend state"),
        };
        require(target.write_mask == wgpu::ColorWrites::ALL, "write masks");
        require(primitive.cull_mode.is_none(), "culling");
        let keeps_nearest = |depth: &wgpu::DepthStencilState| {
            depth.depth_write_enabled == Some(true)
                && depth.depth_compare == Some(wgpu::CompareFunction::Less)
        };
        require(depth_stencil.iter().all(keeps_nearest), "this depth test");
        let mode = match primitive.topology {
            wgpu::PrimitiveTopology::TriangleList => Gl::TRIANGLES,
            wgpu::PrimitiveTopology::TriangleStrip => Gl::TRIANGLE_STRIP,
            _ => unsupported("points and lines"),
        };
        let (attributes, stride) = match vertex.buffers {
            [] => (Vec::new(), 0),
            [Some(buffer)] if buffer.step_mode == wgpu::VertexStepMode::Instance => {
                (buffer.attributes.to_vec(), buffer.array_stride as i32)
            }
            _ => unsupported("these vertex buffers"),
        };

        let sources = [(vertex.module, vertex.entry_point), (fragment.module, fragment.entry_point)]
            .map(|(module, name)| ours::<ShaderModule>(module.as_custom()).entry_point(name));
        let is_upright = target.format == CANVAS_FORMAT;
        let layout: &PipelineLayout = ours(layout.and_then(wgpu::PipelineLayout::as_custom));
        let program = Program::new(context, sources, is_upright, layout.units.clone());
        Rc::new(Self { program, mode, tests_depth: depth_stencil.is_some(), blend, attributes, stride })
    }

    /// Points the bound vertex array's attributes at the bound buffer.
    pub fn describe_attributes(&self, gl: &Gl) {
        for &wgpu::VertexAttribute { format, offset, shader_location: location } in &self.attributes {
            let (scalar, scalar_bytes) = match format {
                Format::Float32 | Format::Float32x2 | Format::Float32x3 | Format::Float32x4 => (Gl::FLOAT, 4),
                Format::Uint32 | Format::Uint32x2 | Format::Uint32x3 | Format::Uint32x4 => {
                    (Gl::UNSIGNED_INT, 4)
                }
                Format::Uint16x2 | Format::Uint16x4 => (Gl::UNSIGNED_SHORT, 2),
                Format::Uint8x4 | Format::Unorm8x4 => (Gl::UNSIGNED_BYTE, 1),
                _ => unsupported("this vertex format"),
            };
            let (count, offset) = (format.size() as i32 / scalar_bytes, offset as i32);
            let is_normalized = format == Format::Unorm8x4;
            if scalar == Gl::FLOAT || is_normalized {
                gl.vertex_attrib_pointer_with_i32(
                    location,
                    count,
                    scalar,
                    is_normalized,
                    self.stride,
                    offset,
                );
            } else {
                gl.vertex_attrib_i_pointer_with_i32(location, count, scalar, self.stride, offset);
            }
            gl.enable_vertex_attrib_array(location);
            gl.vertex_attrib_divisor(location, 1);
        }
    }
}

/// What a `wgpu::RenderPipeline` holds.
pub struct Handle(pub Rc<Pipeline>);
debug_by_name!(Handle);

impl RenderPipelineInterface for Handle {
    unsupported_methods! {
        fn get_bind_group_layout(&Self, u32) -> DispatchBindGroupLayout;
    }
}
