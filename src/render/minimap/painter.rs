//! Turns what a map's layers ask for into textures, buffers and bind groups.

use crate::model::image::Image;
use crate::model::minimap::pass::{BindingId, Painter, Scratch, Texture, UniformId};
use crate::model::minimap::storage::{Changes, Key, ROW, Watcher};
use crate::render::gpu::{self, Buffer, Gpu, LABEL, SAMPLER_BINDING, UNIFORM_BINDING, extent, rectangles};
use crate::render::images::Images;
use crate::render::program::{PassFormat, quad_pipeline};
use crate::render::shaders::Shader;
use crate::render::target::Target;
use std::ops::Range;
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::TextureFormat::{R8Uint, R16Uint, R32Uint, Rg32Uint, Rgba16Float, Rgba32Float, Rgba32Uint};

pub const PICTURE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
/// The most slots that a layer is asked to write at a time. It bounds the memory for converting them.
const PIECE: usize = 64 * ROW;

const ADD: wgpu::BlendComponent =
    wgpu::BlendComponent { dst_factor: wgpu::BlendFactor::One, ..wgpu::BlendComponent::REPLACE };
const ADDING: wgpu::BlendState = wgpu::BlendState { color: ADD, alpha: ADD };

const COLUMN_BINDING: wgpu::BindingType = wgpu::BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Uint,
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};

/// Resources that last for as long as each frame asks for them again.
struct Pool<T> {
    /// Those of the last frame that this frame hasn't asked for yet.
    spare: Vec<T>,
    used: Vec<T>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { spare: Vec::new(), used: Vec::new() }
    }
}

impl<T> Pool<T> {
    fn take(&mut self, suits: impl Fn(&T) -> bool) -> Option<T> {
        self.spare.iter().position(suits).map(|index| self.spare.remove(index))
    }

    /// Returns the resource's index for this frame.
    fn keep(&mut self, resource: T) -> usize {
        self.used.push(resource);
        self.used.len() - 1
    }

    fn end_frame(&mut self) {
        self.spare.clear();
        std::mem::swap(&mut self.spare, &mut self.used);
    }
}

struct ColumnTexture {
    key: Key,
    texture: gpu::Texture,
    watcher: Watcher,
}

struct UniformBuffer {
    shader: &'static Shader,
    buffer: Buffer,
    bytes: Vec<u8>,
}

#[derive(Clone, PartialEq)]
pub struct Binding {
    pub pipeline: wgpu::RenderPipeline,
    pub group: wgpu::BindGroup,
    pub has_depth: bool,
    /// What it draws to, if that isn't the picture.
    pub scratch: Option<(Scratch, wgpu::TextureView)>,
}

/// What the GPU holds for one map's layers.
#[derive(Default)]
pub struct Resources {
    columns: Pool<ColumnTexture>,
    scratches: Pool<gpu::Texture>,
    uniforms: Pool<UniformBuffer>,
    /// Each with the buffer and the textures that it binds.
    bindings: Pool<(Binding, wgpu::Buffer, Vec<wgpu::TextureView>)>,
    no_column: Option<gpu::Texture>,
}

impl Resources {
    /// Frees what this frame didn't ask for. Returns the frame's bindings, in the order of their ids.
    pub fn end_frame(&mut self) -> Vec<Binding> {
        self.columns.end_frame();
        self.scratches.end_frame();
        self.uniforms.end_frame();
        self.bindings.end_frame();
        self.bindings.spare.iter().map(|(binding, ..)| binding.clone()).collect()
    }
}

/// Maps share their pipelines. Each is made when it is first needed.
pub struct Pipeline {
    shader: &'static Shader,
    fragment: &'static str,
    is_tilted: bool,
    layout: wgpu::BindGroupLayout,
    raw: wgpu::RenderPipeline,
}

impl Pipeline {
    fn new(
        gpu: &Gpu,
        shader: &'static Shader,
        fragment: &'static str,
        is_tilted: bool,
        textures: &[Texture],
        format: PassFormat,
    ) -> Self {
        let mut types = vec![UNIFORM_BINDING, SAMPLER_BINDING];
        types.extend(textures.iter().map(|texture| match texture {
            Texture::Image(_) | Texture::NoImage => gpu::texture_binding(true),
            Texture::Scratch(Scratch::Sums, _) => gpu::texture_binding(false),
            Texture::Column(_) | Texture::NoColumn | Texture::Scratch(Scratch::Words, _) => COLUMN_BINDING,
        }));
        let layout = gpu::layout(&gpu.device, &types);
        let descriptor = wgpu::PipelineLayoutDescriptor {
            label: LABEL,
            bind_group_layouts: &[Some(&layout)],
            immediate_size: 0,
        };
        let raw = quad_pipeline(
            gpu,
            &gpu.device.create_pipeline_layout(&descriptor),
            &shader.module(gpu, format.holds_linear_light(), is_tilted),
            fragment,
            &[],
            format,
        );
        Self { shader, fragment, is_tilted, layout, raw }
    }
}

/// Serves one map for one frame.
pub struct GpuPainter<'a> {
    pub gpu: &'a Gpu,
    pub images: &'a mut Images,
    pub pipelines: &'a mut Vec<Pipeline>,
    pub resources: &'a mut Resources,
    /// The images that the layers have asked for, in the order of their handles.
    pub image_views: Vec<wgpu::TextureView>,
    pub has_uploaded: bool,
    /// A tilted map has pipelines of its own.
    pub is_tilted: bool,
}

impl GpuPainter<'_> {
    fn view(&mut self, texture: Texture) -> wgpu::TextureView {
        let placeholder = || self.gpu.texture(extent(1, 1), 1, R32Uint, wgpu::TextureUsages::empty());
        match texture {
            Texture::Image(index) => &self.image_views[index],
            Texture::NoImage => &self.images.blank().texture.view,
            Texture::Column(index) => &self.resources.columns.used[index].texture.view,
            Texture::Scratch(_, index) => &self.resources.scratches.used[index].view,
            Texture::NoColumn => &self.resources.no_column.get_or_insert_with(placeholder).view,
        }
        .clone()
    }

    fn scratch_format(&self, kind: Scratch) -> wgpu::TextureFormat {
        match kind {
            Scratch::Sums if self.has_wide_sums() => Rgba32Float,
            Scratch::Sums => Rgba16Float,
            Scratch::Words => R32Uint,
        }
    }
}

impl Painter for GpuPainter<'_> {
    fn max_slots(&self) -> usize {
        self.gpu.max_texture_side as usize * ROW
    }

    fn image(&mut self, image: &Image) -> (Texture, [u32; 2]) {
        let gpu::Texture { raw, view, .. } = &self.images.get(self.gpu, image).texture;
        self.image_views.push(view.clone());
        (Texture::Image(self.image_views.len() - 1), [raw.width(), raw.height()])
    }

    fn column(
        &mut self,
        key: Key,
        slot_bytes: usize,
        len: usize,
        sources: &[&Changes],
    ) -> (Texture, Vec<Range<usize>>) {
        if len == 0 {
            return (Texture::NoColumn, Vec::new());
        }
        if let Some(index) = self.resources.columns.used.iter().position(|column| column.key == key) {
            return (Texture::Column(index), Vec::new());
        }
        let len = len.min(self.max_slots());
        let (rows, old) = (len.div_ceil(ROW) as u32, self.resources.columns.take(|column| column.key == key));
        let mut watcher = old.as_ref().map_or(Watcher::default(), |old| old.watcher);
        let mut stale = watcher.changed(sources, len);
        let texture = match old {
            Some(old) if (rows..=rows * 2).contains(&old.texture.raw.height()) => old.texture,
            _ => {
                // A column that has grown once will grow again.
                let rows =
                    if old.is_some() { (rows + rows / 8).min(self.gpu.max_texture_side) } else { rows };
                let format = [R8Uint, R16Uint, R32Uint, Rg32Uint, Rgba32Uint][slot_bytes.ilog2() as usize];
                stale = Vec::from([0..len; 1]);
                self.gpu.texture(extent(ROW as u32, rows), 1, format, wgpu::TextureUsages::empty())
            }
        };
        let index = self.resources.columns.keep(ColumnTexture { key, texture, watcher });
        (Texture::Column(index), stale.into_iter().flat_map(|slots| rectangles(slots, ROW, PIECE)).collect())
    }

    fn write(&mut self, texture: Texture, slots: Range<usize>, bytes: &[u8]) {
        let Texture::Column(index) = texture else { return };
        let (origin, width) =
            ([(slots.start % ROW) as u32, (slots.start / ROW) as u32, 0], slots.len().min(ROW));
        self.gpu.write_texels(&self.resources.columns.used[index].texture, 0, origin, width as u32, bytes);
        self.has_uploaded = true;
    }

    fn uniform(&mut self, shader: &'static Shader, mut bytes: Vec<u8>) -> UniformId {
        bytes.resize(bytes.len().next_multiple_of(16), 0);
        let old = self.resources.uniforms.take(|uniform| std::ptr::eq(uniform.shader, shader));
        let is_current = old.as_ref().is_some_and(|old| old.bytes == bytes);
        let buffer = old.map_or_else(
            || self.gpu.buffer(bytes.len() as u64, wgpu::BufferUsages::UNIFORM),
            |old| old.buffer,
        );
        if !is_current {
            self.gpu.write_buffer(&buffer, 0, &bytes);
            self.has_uploaded = true;
        }
        UniformId(self.resources.uniforms.keep(UniformBuffer { shader, buffer, bytes }))
    }

    fn scratch(&mut self, kind: Scratch, [width, height]: [u32; 2]) -> Texture {
        let (size, format) = (extent(width, height), self.scratch_format(kind));
        let old = self.resources.scratches.take(|old| (old.raw.size(), old.raw.format()) == (size, format));
        let texture =
            old.unwrap_or_else(|| self.gpu.texture(size, 1, format, wgpu::TextureUsages::RENDER_ATTACHMENT));
        Texture::Scratch(kind, self.resources.scratches.keep(texture))
    }

    fn has_wide_sums(&self) -> bool {
        self.gpu.device.features().contains(wgpu::Features::FLOAT32_BLENDABLE)
    }

    fn bind_to(
        &mut self,
        scratch: Option<Texture>,
        uniform: UniformId,
        fragment: &'static str,
        textures: &[Texture],
    ) -> BindingId {
        let views: Vec<_> = textures.iter().map(|&texture| self.view(texture)).collect();
        let (gpu, has_depth) = (self.gpu, fragment == "fragment_with_depth");
        let plain = |format| PassFormat::from(&Target::new(format, 1, 1));
        let (format, scratch) = match scratch {
            Some(texture @ Texture::Scratch(kind, _)) => {
                let format =
                    plain(self.scratch_format(kind)).blending((kind == Scratch::Sums).then_some(ADDING));
                (format, Some((kind, self.view(texture))))
            }
            _ if has_depth => (plain(PICTURE_FORMAT).writing_depth(DEPTH_FORMAT), None),
            _ => (plain(PICTURE_FORMAT), None),
        };
        let UniformBuffer { shader, buffer: Buffer { raw: buffer, .. }, .. } =
            &self.resources.uniforms.used[uniform.0];
        let made = self.pipelines.iter().position(|made| {
            std::ptr::eq(made.shader, *shader)
                && made.fragment == fragment
                && made.is_tilted == self.is_tilted
        });
        let index = made.unwrap_or_else(|| {
            self.pipelines.push(Pipeline::new(gpu, shader, fragment, self.is_tilted, textures, format));
            self.pipelines.len() - 1
        });
        let (Pipeline { layout, raw: pipeline, .. }, bindings) =
            (&self.pipelines[index], &mut self.resources.bindings);
        let old = bindings.take(|old| {
            old.1 == *buffer && old.2 == views && old.0.pipeline == *pipeline && old.0.scratch == scratch
        });
        BindingId(bindings.keep(old.unwrap_or_else(|| {
            let mut resources = vec![buffer.as_entire_binding(), Sampler(&gpu.sampler)];
            resources.extend(views.iter().map(TextureView));
            let group = gpu.bind(layout, &resources);
            (Binding { pipeline: pipeline.clone(), group, has_depth, scratch }, buffer.clone(), views)
        })))
    }
}
