//! The device, and buffers and textures that count their bytes and free them when dropped.
//! On WebGPU a plain drop would leave them to the garbage collector.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The longest side that a texture may have.
    pub max_texture_side: u32,
    /// Trilinear, and clamped to the edge.
    pub sampler: wgpu::Sampler,
    /// Group 0 of every program: the draw list's data texture, the sampler, and the frame's uniform.
    pub frame_layout: wgpu::BindGroupLayout,
    /// Groups 1 to 3: one texture each.
    pub texture_layout: wgpu::BindGroupLayout,
    bytes: Arc<AtomicU64>,
    uploaded: AtomicU64,
    draw_calls: AtomicU32,
}

impl Gpu {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        Self {
            device: device.clone(),
            queue: queue.clone(),
            max_texture_side: device.limits().max_texture_dimension_2d,
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                mipmap_filter: wgpu::MipmapFilterMode::Linear,
                ..Default::default()
            }),
            frame_layout: layout(device, &[texture_binding(false), SAMPLER_BINDING, UNIFORM_BINDING]),
            texture_layout: layout(device, &[texture_binding(true)]),
            bytes: Arc::default(),
            uploaded: AtomicU64::new(0),
            draw_calls: AtomicU32::new(0),
        }
    }

    /// Differs from every other `Gpu`'s for as long as it is held.
    pub fn identity(&self) -> &Arc<AtomicU64> {
        &self.bytes
    }

    pub fn bytes(&self) -> u64 {
        self.bytes.load(Relaxed)
    }

    pub fn uploaded_bytes(&self) -> u64 {
        self.uploaded.load(Relaxed)
    }

    pub fn draw_calls(&self) -> u32 {
        self.draw_calls.load(Relaxed)
    }

    pub fn count_draw_call(&self) {
        self.draw_calls.fetch_add(1, Relaxed);
    }

    pub fn reset_draw_calls(&self) {
        self.draw_calls.store(0, Relaxed);
    }

    fn charge(&self, bytes: u64) -> Charge {
        self.bytes.fetch_add(bytes, Relaxed);
        Charge { total: self.bytes.clone(), bytes }
    }

    /// A buffer that can be written to.
    pub fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        let descriptor = wgpu::BufferDescriptor { label: LABEL, size, usage, mapped_at_creation: false };
        Buffer { raw: self.device.create_buffer(&descriptor), _charge: self.charge(size) }
    }

    /// A texture that can be written to and read by shaders, besides `usage`.
    pub fn texture(
        &self,
        size: wgpu::Extent3d,
        mip_level_count: u32,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> Texture {
        let raw = self.device.create_texture(&wgpu::TextureDescriptor {
            label: LABEL,
            size,
            mip_level_count,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        let texels: u64 = (0..mip_level_count)
            .map(|level| u64::from((size.width >> level).max(1)) * u64::from((size.height >> level).max(1)))
            .sum();
        let texel_bytes = u64::from(format.block_copy_size(None).unwrap_or(4) * size.depth_or_array_layers);
        Texture {
            view: raw.create_view(&Default::default()),
            raw,
            _charge: self.charge(texels * texel_bytes),
        }
    }

    /// Binds `resources` in order from 0.
    pub fn bind(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: &[wgpu::BindingResource<'_>],
    ) -> wgpu::BindGroup {
        let entries: Vec<_> = (0..)
            .zip(resources)
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource: resource.clone() })
            .collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: LABEL, layout, entries: &entries })
    }

    /// Makes a filterable texture ready for a program's groups 1 to 3.
    pub fn bound(&self, texture: Texture) -> Arc<BoundTexture> {
        let binding = self.bind(&self.texture_layout, &[wgpu::BindingResource::TextureView(&texture.view)]);
        Arc::new(BoundTexture { texture, binding })
    }

    pub fn write_buffer(&self, buffer: &Buffer, offset: usize, bytes: &[u8]) {
        self.uploaded.fetch_add(bytes.len() as u64, Relaxed);
        self.queue.write_buffer(&buffer.raw, offset as u64, bytes);
    }

    /// Writes whole rows of `width` texels, with their first at `origin`.
    pub fn write_texels(
        &self,
        texture: &Texture,
        mip_level: u32,
        origin: [u32; 3],
        width: u32,
        bytes: &[u8],
    ) {
        let bytes_per_row = width * texture.raw.format().block_copy_size(None).unwrap_or(4);
        let [x, y, z] = origin;
        self.uploaded.fetch_add(bytes.len() as u64, Relaxed);
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                mip_level,
                origin: wgpu::Origin3d { x, y, z },
                ..texture.raw.as_image_copy()
            },
            bytes,
            wgpu::TexelCopyBufferLayout {
                offset: 0,
                bytes_per_row: Some(bytes_per_row),
                rows_per_image: None,
            },
            extent(width, bytes.len() as u32 / bytes_per_row),
        );
    }
}

pub const LABEL: Option<&str> = Some("hudlet");
pub const SAMPLER_BINDING: wgpu::BindingType =
    wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);

pub const UNIFORM_BINDING: wgpu::BindingType = wgpu::BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};

pub fn texture_binding(filterable: bool) -> wgpu::BindingType {
    wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    }
}

/// A layout with `types` in order from 0, for both shader stages.
pub fn layout(device: &wgpu::Device, types: &[wgpu::BindingType]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entries: Vec<_> = (0..)
        .zip(types)
        .map(|(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
        .collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: LABEL, entries: &entries })
}

/// Cuts a run of texels, in rows of `width`, into rectangles of at most `most` texels: parts of a row, or whole rows.
pub fn rectangles(mut texels: Range<usize>, width: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let column = texels.start % width;
        let count = match texels.len() {
            0 => return None,
            len if column == 0 && len >= width => (len / width * width).min(most),
            len => len.min(width - column),
        };
        texels.start += count;
        Some(texels.start - count..texels.start)
    })
}

pub fn extent(width: u32, height: u32) -> wgpu::Extent3d {
    wgpu::Extent3d { width, height, depth_or_array_layers: 1 }
}

/// Begins a pass that clears `view` to transparent.
#[cfg(feature = "lab")]
pub fn clearing_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
) -> wgpu::RenderPass<'a> {
    begin_pass(encoder, view, wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT), None)
}

/// The pass clears `depth` to 1, and discards it at the end.
pub fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
    depth: Option<&wgpu::TextureView>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let depth_ops = Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Discard });
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        label: LABEL,
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        })],
        depth_stencil_attachment: depth.map(|view| wgpu::RenderPassDepthStencilAttachment {
            view,
            depth_ops,
            stencil_ops: None,
        }),
        ..Default::default()
    })
}

struct Charge {
    total: Arc<AtomicU64>,
    bytes: u64,
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.total.fetch_sub(self.bytes, Relaxed);
    }
}

pub struct Buffer {
    pub raw: wgpu::Buffer,
    _charge: Charge,
}

impl Drop for Buffer {
    fn drop(&mut self) {
        self.raw.destroy();
    }
}

pub struct Texture {
    pub raw: wgpu::Texture,
    pub view: wgpu::TextureView,
    _charge: Charge,
}

impl Drop for Texture {
    fn drop(&mut self) {
        self.raw.destroy();
    }
}

/// A texture that a program can sample.
pub struct BoundTexture {
    pub texture: Texture,
    pub binding: wgpu::BindGroup,
}
