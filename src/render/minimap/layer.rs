//! What every kind of layer has in common: a shader, a uniform, some textures, and a number of quads to draw.

use crate::model::minimap::camera::Viewing;
use crate::render::gpu::{Buffer, Gpu, LABEL, SAMPLER_BINDING, UNIFORM_BINDING, layout, rectangles};
use crate::render::images::Images;
use crate::render::program::{PassFormat, quad_pipeline};
use crate::render::shaders::Shader;
use crate::render::target::Target;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use std::ops::Range;
use wgpu::BindingResource::{Sampler, TextureView};

pub const PICTURE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
/// As in `shaders/map/common.wgsl`.
const QUADS_IN_A_BLOCK: u32 = 4096;

pub const COLUMN_BINDING: wgpu::BindingType = wgpu::BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Uint,
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};

/// `Fog` in `shaders/map/common.wgsl`. It is all zeros where there is none.
pub type FogUniform = [[f32; 4]; 3];

/// Where the map lies in its picture, in the picture's pixels.
#[derive(Clone, Copy)]
pub struct Framing {
    pub size: Vec2,
    pub centre: Vec2,
    /// For each logical pixel.
    pub pixel_ratio: f32,
}

/// `View` in `shaders/map/common.wgsl`. Every layer's uniform starts with it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct ViewUniform {
    to_clip: [f32; 4],
    turn: [f32; 2],
    half_size: [f32; 2],
    scale: f32,
    pixel_ratio: f32,
    unused: [f32; 2],
}

/// Declare one as a `static`: its address is its identity.
pub struct LayerProgram {
    /// Its vertex entry point is `vertex`.
    pub shader: &'static Shader,
    /// One that writes depth is named `fragment_with_depth`.
    pub fragment: &'static str,
    /// The kinds of its textures, which are bound after its uniform and the sampler.
    pub textures: fn() -> Vec<wgpu::BindingType>,
}

impl LayerProgram {
    /// Whether it writes depth, and so needs a pass that has some.
    fn has_depth(&self) -> bool {
        self.fragment == "fragment_with_depth"
    }
}

/// Each is made when it is first drawn with.
#[derive(Default)]
pub struct LayerPipelines(Vec<(&'static LayerProgram, wgpu::BindGroupLayout, wgpu::RenderPipeline)>);

impl LayerPipelines {
    fn get(
        &mut self,
        gpu: &Gpu,
        program: &'static LayerProgram,
    ) -> (&wgpu::BindGroupLayout, &wgpu::RenderPipeline) {
        let index = self.0.iter().position(|made| std::ptr::eq(made.0, program)).unwrap_or_else(|| {
            let bindings =
                layout(&gpu.device, &[vec![UNIFORM_BINDING, SAMPLER_BINDING], (program.textures)()].concat());
            let descriptor = wgpu::PipelineLayoutDescriptor {
                label: LABEL,
                bind_group_layouts: &[Some(&bindings)],
                immediate_size: 0,
            };
            let layout = gpu.device.create_pipeline_layout(&descriptor);
            let plain = PassFormat::from(&Target::new(PICTURE_FORMAT, 1, 1));
            let format = if program.has_depth() { plain.writing_depth(DEPTH_FORMAT) } else { plain };
            let pipeline = quad_pipeline(gpu, &layout, program.shader, program.fragment, &[], format);
            self.0.push((program, bindings, pipeline));
            self.0.len() - 1
        });
        (&self.0[index].1, &self.0[index].2)
    }
}

/// What a layer needs to get ready for drawing.
pub struct LayerContext<'a> {
    pub gpu: &'a Gpu,
    pub images: &'a mut Images,
    pub pipelines: &'a mut LayerPipelines,
    pub viewing: Viewing<'a>,
    pub framing: Framing,
    pub fog: FogUniform,
    pub fog_cells: Option<wgpu::TextureView>,
    /// Whether anything has been uploaded, so that the picture must be drawn again.
    pub has_changed: bool,
}

impl LayerContext<'_> {
    pub fn view(&self) -> ViewUniform {
        let (Viewing { camera, outline, .. }, Framing { size, centre, pixel_ratio }) =
            (self.viewing, self.framing);
        let to_clip = Vec2::new(2.0, -2.0) / size;
        let clip_centre = centre * to_clip + Vec2::new(-1.0, 1.0);
        ViewUniform {
            to_clip: [to_clip.x, to_clip.y, clip_centre.x, clip_centre.y],
            turn: camera.turn.map(|part| part as f32),
            half_size: outline.half.map(|half| (half * f64::from(pixel_ratio)) as f32),
            scale: (camera.scale * f64::from(pixel_ratio)) as f32,
            pixel_ratio,
            unused: [0.0; 2],
        }
    }
}

/// A run of quads to draw into a map's picture.
#[derive(Clone, PartialEq)]
pub struct Draw {
    pipeline: wgpu::RenderPipeline,
    binding: wgpu::BindGroup,
    quads: Range<u32>,
    pub has_depth: bool,
}

impl Draw {
    /// Those of its quads that are in a run, if any are.
    pub fn part(&self, run: Range<u32>) -> Option<Self> {
        let quads = run.start..run.end.min(self.quads.end);
        (!quads.is_empty()).then(|| Self { quads, ..self.clone() })
    }

    pub fn record(&self, gpu: &Gpu, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.binding, &[]);
        let quads = self.quads.start as usize..self.quads.end as usize;
        for piece in rectangles(quads, QUADS_IN_A_BLOCK as usize, usize::MAX) {
            let (start, end) = (piece.start as u32, piece.end as u32);
            let first = start % QUADS_IN_A_BLOCK;
            let indices = first * 6..(first + end - start).min(QUADS_IN_A_BLOCK) * 6;
            pass.draw_indexed(indices, 0, start / QUADS_IN_A_BLOCK..end.div_ceil(QUADS_IN_A_BLOCK));
            gpu.count_draw_call();
        }
    }
}

/// The indices of one block of quads, which every layer draws with.
pub fn block_indices(gpu: &Gpu) -> Buffer {
    let indices: Vec<[u16; 6]> =
        (0..QUADS_IN_A_BLOCK as u16).map(|quad| [0, 1, 2, 2, 1, 3].map(|corner| quad * 4 + corner)).collect();
    let buffer = gpu.buffer(size_of_val(&indices[..]) as u64, wgpu::BufferUsages::INDEX);
    gpu.write_buffer(&buffer, 0, bytemuck::cast_slice(&indices));
    buffer
}

/// One layer's uniform and bind group, which are kept for as long as they are right.
#[derive(Default)]
pub struct Bindings {
    uniform: UniformBuffer,
    bound: Bound,
}

/// With the bytes that it holds.
#[derive(Default)]
pub struct UniformBuffer(Option<(Buffer, Vec<u8>)>);

/// A bind group, which is always given the same uniform buffer.
#[derive(Default)]
pub struct Bound(Option<(wgpu::RenderPipeline, Vec<wgpu::TextureView>, wgpu::BindGroup)>);

impl Bindings {
    pub fn draw(
        &mut self,
        context: &mut LayerContext<'_>,
        program: &'static LayerProgram,
        uniform: &[u8],
        textures: &[&wgpu::TextureView],
        quads: u32,
    ) -> Draw {
        let buffer = self.uniform.write(context, uniform);
        self.bound.draw(context, program, buffer, textures, quads)
    }
}

impl UniformBuffer {
    pub fn write(&mut self, context: &mut LayerContext<'_>, uniform: &[u8]) -> &Buffer {
        let gpu = context.gpu;
        let (buffer, written) = self.0.get_or_insert_with(|| {
            (gpu.buffer(uniform.len() as u64, wgpu::BufferUsages::UNIFORM), Vec::new())
        });
        if written != uniform {
            gpu.write_buffer(buffer, 0, uniform);
            uniform.clone_into(written);
            context.has_changed = true;
        }
        buffer
    }
}

impl Bound {
    pub fn draw(
        &mut self,
        context: &mut LayerContext<'_>,
        program: &'static LayerProgram,
        buffer: &Buffer,
        textures: &[&wgpu::TextureView],
        quads: u32,
    ) -> Draw {
        let gpu = context.gpu;
        let (layout, pipeline) = context.pipelines.get(gpu, program);
        self.0.take_if(|(made_for, views, _)| {
            made_for != pipeline || !views.iter().eq(textures.iter().copied())
        });
        let (.., binding) = self.0.get_or_insert_with(|| {
            let mut resources = vec![buffer.raw.as_entire_binding(), Sampler(&gpu.sampler)];
            resources.extend(textures.iter().map(|view| TextureView(view)));
            (pipeline.clone(), textures.iter().copied().cloned().collect(), gpu.bind(layout, &resources))
        });
        // Whole blocks take one call. The shader leaves out the quads that are too many.
        let quads =
            0..if quads > QUADS_IN_A_BLOCK { quads.next_multiple_of(QUADS_IN_A_BLOCK) } else { quads };
        Draw { pipeline: pipeline.clone(), binding: binding.clone(), quads, has_depth: program.has_depth() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_uniform, layout_of};

    #[test]
    fn the_view_matches_the_shader() {
        let wgsl = crate::render::shaders::MAP_FOG.wgsl(false);
        assert_uniform(
            &wgsl,
            "View",
            layout_of!(ViewUniform: to_clip, turn, half_size, scale, pixel_ratio, unused),
        );
    }
}
