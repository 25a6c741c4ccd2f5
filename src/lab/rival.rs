//! What every rival is drawn with: one mesh, one pair of shaders and up to two textures.

use super::{Grid, art};
use crate::Image;
use crate::render::gpu::{Buffer, Gpu, SAMPLER_BINDING, Texture, extent, layout, texture_binding};
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};
use std::cell::RefCell;
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::TextureFormat::{R8Unorm, R16Float, Rgba8Unorm};

const SOURCE: &str = concat!(
    include_str!("../../shaders/lab/common.wgsl"),
    include_str!("../../shaders/lab/rings.wgsl"),
    include_str!("../../shaders/lab/circles.wgsl"),
    include_str!("../../shaders/lab/minimap.wgsl"),
    include_str!("../../shaders/lab/counter.wgsl"),
    include_str!("../../shaders/lab/tally.wgsl"),
);
pub const FORMAT: wgpu::TextureFormat = Rgba8Unorm;
/// Tiny instances leave a GPU's vertex units part empty, which would count against the cutouts.
const VERTICES_IN_A_BLOCK: usize = 1024;
/// The length of `markers` in the shader.
const MARKERS_IN_A_DRAW: usize = 256;

#[derive(Clone, Debug, Default)]
pub struct Mesh {
    /// Each point, and the number that its shader reads as `along`.
    pub vertices: Vec<(Vec2, f32)>,
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// A convex polygon, as a fan from its first point.
    pub fn fan(points: impl IntoIterator<Item = Vec2>) -> Self {
        let vertices: Vec<_> = points.into_iter().map(|point| (point, 0.0)).collect();
        Self { triangles: (2..vertices.len() as u32).map(|last| [0, last - 1, last]).collect(), vertices }
    }

    pub fn square(half: f32) -> Self {
        Self::fan([vec2(half, -half), vec2(half, half), vec2(-half, half), vec2(-half, -half)])
    }

    pub fn corners(&self) -> impl Iterator<Item = [Vec2; 3]> {
        self.triangles.iter().map(|triangle| triangle.map(|index| self.vertices[index as usize].0))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Shading {
    pub vertex: &'static str,
    pub fragment: &'static str,
    pub blended: bool,
    pub format: wgpu::TextureFormat,
}

impl Shading {
    pub const fn blended(fragment: &'static str) -> Self {
        Self { vertex: "vertex", fragment, blended: true, format: FORMAT }
    }

    pub const fn opaque(fragment: &'static str) -> Self {
        Self { blended: false, ..Self::blended(fragment) }
    }
}

/// `Setting` in the shader, up to its markers.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Setting {
    size: [f32; 2],
    pub turn: [f32; 2],
    pub tilt: [f32; 2],
    cells: [u32; 2],
    radius: [f32; 2],
    block: u32,
    value: f32,
}

impl Setting {
    pub fn new(grid: Grid, radius: Vec2, value: f32) -> Self {
        let (size, cells) = (grid.size.as_vec2().into(), grid.cells.into());
        Self { size, turn: [1.0, 0.0], tilt: [1.0, 0.0], cells, radius: radius.into(), block: 1, value }
    }
}

pub struct Rivals {
    pub band: Texture,
    pub gradient_8: Texture,
    pub gradient_16: Texture,
    pub icons: Texture,
    pub digits: Texture,
    module: wgpu::ShaderModule,
    layout: wgpu::BindGroupLayout,
    pipelines: RefCell<Vec<(Shading, wgpu::RenderPipeline)>>,
}

impl Rivals {
    pub fn new(gpu: &Gpu) -> Self {
        let gradient = |format, bytes: Vec<u8>| {
            let size = extent(art::RING_SIDE, art::RING_SIDE);
            let texture = gpu.texture(size, 1, format, wgpu::TextureUsages::empty());
            gpu.write_texels(&texture, 0, [0; 3], size.width, &bytes);
            texture
        };
        let uniform = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let source = wgpu::ShaderSource::Wgsl(SOURCE.into());
        Self {
            band: mipmapped(gpu, art::band()),
            gradient_8: gradient(R8Unorm, art::angles().map(|turns| (turns * 255.0).round() as u8).collect()),
            gradient_16: gradient(
                R16Float,
                art::angles().map(art::half_float).flat_map(u16::to_le_bytes).collect(),
            ),
            icons: mipmapped(gpu, art::icons()),
            digits: mipmapped(gpu, art::digits()),
            module: gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }),
            layout: layout(
                &gpu.device,
                &[uniform, SAMPLER_BINDING, texture_binding(true), texture_binding(true)],
            ),
            pipelines: RefCell::default(),
        }
    }

    /// The mesh is drawn in each of the grid's cells, and again for each 256 markers after the first.
    pub fn rival(
        &self,
        gpu: &Gpu,
        shading: Shading,
        mesh: &Mesh,
        mut setting: Setting,
        textures: [&Texture; 2],
        markers: &[[f32; 4]],
    ) -> Rival {
        let (copies, stride) = (setting.cells[0] * setting.cells[1], mesh.vertices.len());
        setting.block = (VERTICES_IN_A_BLOCK.div_ceil(stride) as u32).min(copies);
        let (mut vertices, mut indices) = (Vec::new(), Vec::new());
        for copy in 0..setting.block {
            vertices
                .extend(mesh.vertices.iter().map(|&(point, along)| [point.x, point.y, along, copy as f32]));
            indices.extend(mesh.triangles.as_flattened().iter().map(|index| index + copy * stride as u32));
        }
        let buffer = |usage, bytes: &[u8]| {
            let buffer = gpu.buffer(bytes.len() as u64, usage);
            gpu.queue.write_buffer(&buffer.raw, 0, bytes);
            buffer
        };
        let draws = (0..markers.len().max(1)).step_by(MARKERS_IN_A_DRAW).map(|first| {
            let mut slots = [[-1e6; 4]; MARKERS_IN_A_DRAW];
            slots.iter_mut().zip(&markers[first..]).for_each(|(slot, marker)| *slot = *marker);
            let bytes = [bytemuck::bytes_of(&setting), bytemuck::cast_slice(&slots)].concat();
            let uniform = buffer(wgpu::BufferUsages::UNIFORM, &bytes);
            let [art, gradient] = textures.map(|texture| TextureView(&texture.view));
            let resources = [uniform.raw.as_entire_binding(), Sampler(&gpu.sampler), art, gradient];
            (gpu.bind(&self.layout, &resources), uniform)
        });
        Rival {
            pipeline: self.pipeline(gpu, shading),
            draws: draws.collect(),
            vertices: buffer(wgpu::BufferUsages::VERTEX, bytemuck::cast_slice(&vertices)),
            indices: buffer(wgpu::BufferUsages::INDEX, bytemuck::cast_slice(&indices)),
            instances: copies.div_ceil(setting.block),
        }
    }

    fn pipeline(&self, gpu: &Gpu, shading: Shading) -> wgpu::RenderPipeline {
        let mut pipelines = self.pipelines.borrow_mut();
        if let Some((_, made)) = pipelines.iter().find(|made| made.0 == shading) {
            return made.clone();
        }
        let bind_group_layouts = &[Some(&self.layout)];
        let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts, ..Default::default() };
        let blend = shading.blended.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let pipeline = gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(shading.fragment),
            layout: Some(&gpu.device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: Some(shading.vertex),
                compilation_options: Default::default(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: 16,
                    step_mode: wgpu::VertexStepMode::Vertex,
                    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32, 2 => Float32],
                })],
            },
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(shading.fragment),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState { blend, ..shading.format.into() })],
            }),
            multiview_mask: None,
            cache: None,
        });
        pipelines.push((shading, pipeline.clone()));
        pipeline
    }
}

fn mipmapped(gpu: &Gpu, mut image: Image) -> Texture {
    let size = extent(image.width(), image.height());
    let levels = size.max_mips(wgpu::TextureDimension::D2);
    let texture = gpu.texture(size, levels, Rgba8Unorm, wgpu::TextureUsages::empty());
    for level in 0..levels {
        gpu.write_texels(&texture, level, [0; 3], image.width(), image.premultiplied());
        image = image.halved();
    }
    texture
}

pub struct Rival {
    pipeline: wgpu::RenderPipeline,
    draws: Vec<(wgpu::BindGroup, Buffer)>,
    vertices: Buffer,
    indices: Buffer,
    instances: u32,
}

impl Rival {
    pub(super) fn render(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, self.vertices.raw.slice(..));
        pass.set_index_buffer(self.indices.raw.slice(..), wgpu::IndexFormat::Uint32);
        for (binding, _) in &self.draws {
            pass.set_bind_group(0, binding, &[]);
            pass.draw_indexed(0..self.indices.raw.size() as u32 / 4, 0, 0..self.instances);
        }
    }
}
