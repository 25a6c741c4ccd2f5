//! Shaders that draw instanced quads, and their pipelines for each kind of pass.

use super::gpu::{Gpu, LABEL};
use super::shaders::Shader;
use super::target::Target;
use bytemuck::{Pod, Zeroable};

/// The start of every instance: `Quad` in `shaders/common/quad.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Quad {
    /// The centre, then half the size, in physical pixels.
    pub rect: [f32; 4],
    /// Left, top, right and bottom.
    pub clip: [u16; 4],
    /// The low three bytes are the data texel where the quad's matrix starts, or 0. The top byte is its transparency.
    pub effects: u32,
}

impl Quad {
    const FIELDS: [wgpu::VertexFormat; 3] =
        [wgpu::VertexFormat::Float32x4, wgpu::VertexFormat::Uint16x4, wgpu::VertexFormat::Uint32];

    pub fn effects(matrix: u32, opacity: f32) -> u32 {
        matrix | u32::from(((1.0 - opacity) * 255.0 + 0.5) as u8) << 24
    }

    /// Whether the quad has no matrix.
    pub fn is_flat(&self) -> bool {
        self.effects << 8 == 0
    }
}

/// A shader and the layout of its instances. Programs are compared by address, so declare each as a `static`.
pub struct Program {
    /// The entry points are `vertex` and `fragment`.
    pub shader: &'static Shader,
    /// The instance's fields after its `Quad`, packed, at locations from 3.
    pub fields: &'static [wgpu::VertexFormat],
}

impl Program {
    pub fn instance_words(&self) -> usize {
        (size_of::<Quad>() + self.fields.iter().map(|format| format.size() as usize).sum::<usize>()) / 4
    }

    /// The attributes, and the instance's size.
    pub fn attributes(&self) -> (Vec<wgpu::VertexAttribute>, u64) {
        let mut size = 0;
        let formats = Quad::FIELDS.iter().chain(self.fields);
        let attributes = formats.zip(0..).map(|(&format, shader_location)| {
            size += format.size();
            wgpu::VertexAttribute { format, offset: size - format.size(), shader_location }
        });
        (attributes.collect(), size)
    }
}

/// What a pipeline must match in a pass.
#[derive(Clone, Copy, PartialEq)]
pub struct PassFormat {
    color: wgpu::TextureFormat,
    sample_count: u32,
    depth: Option<(wgpu::TextureFormat, wgpu::CompareFunction)>,
    writes_depth: bool,
    blend: Option<wgpu::BlendState>,
}

impl From<&Target> for PassFormat {
    fn from(target: &Target) -> Self {
        Self {
            color: target.format,
            sample_count: target.sample_count,
            depth: target.depth,
            writes_depth: false,
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        }
    }
}

impl PassFormat {
    /// For a shader whose least depth wins.
    pub fn writing_depth(self, format: wgpu::TextureFormat) -> Self {
        Self { depth: Some((format, wgpu::CompareFunction::Less)), writes_depth: true, ..self }
    }

    /// For a shader whose output isn't a premultiplied colour.
    pub fn blending(self, blend: Option<wgpu::BlendState>) -> Self {
        Self { blend, ..self }
    }

    pub fn holds_linear_light(self) -> bool {
        use wgpu::TextureFormat::{Bgra8UnormSrgb, Rg11b10Ufloat, Rgba8UnormSrgb, Rgba16Float, Rgba32Float};
        matches!(self.color, Rgba8UnormSrgb | Bgra8UnormSrgb | Rgba16Float | Rgba32Float | Rg11b10Ufloat)
    }
}

/// Pipelines are made when first drawn with, so a page of rings compiles no other shader.
pub struct Pipelines {
    layout: wgpu::PipelineLayout,
    made: Vec<(&'static Program, PassFormat, wgpu::RenderPipeline)>,
}

impl Pipelines {
    pub fn new(gpu: &Gpu) -> Self {
        let texture = Some(&gpu.texture_layout);
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: LABEL,
            bind_group_layouts: &[Some(&gpu.frame_layout), texture, texture, texture],
            immediate_size: 0,
        });
        Self { layout, made: Vec::new() }
    }

    pub fn get(&mut self, gpu: &Gpu, program: &'static Program, format: PassFormat) -> wgpu::RenderPipeline {
        if let Some((.., made)) =
            self.made.iter().find(|made| std::ptr::eq(made.0, program) && made.1 == format)
        {
            return made.clone();
        }
        let (attributes, array_stride) = program.attributes();
        let instances = wgpu::VertexBufferLayout {
            array_stride,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &attributes,
        };
        let pipeline = quad_pipeline(
            gpu,
            &self.layout,
            &program.shader.module(gpu, format.holds_linear_light(), false),
            "fragment",
            &[Some(instances)],
            format,
        );
        self.made.push((program, format, pipeline.clone()));
        pipeline
    }
}

/// A pipeline for a strip an instance or, with no `buffers`, for a list of triangles.
pub fn quad_pipeline(
    gpu: &Gpu,
    layout: &wgpu::PipelineLayout,
    module: &wgpu::ShaderModule,
    fragment: &str,
    buffers: &[Option<wgpu::VertexBufferLayout<'_>>],
    format: PassFormat,
) -> wgpu::RenderPipeline {
    let topology = if buffers.is_empty() {
        wgpu::PrimitiveTopology::TriangleList
    } else {
        wgpu::PrimitiveTopology::TriangleStrip
    };
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: LABEL,
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("vertex"),
            compilation_options: Default::default(),
            buffers,
        },
        primitive: wgpu::PrimitiveState { topology, ..Default::default() },
        depth_stencil: format.depth.map(|(depth_format, compare)| wgpu::DepthStencilState {
            format: depth_format,
            depth_write_enabled: Some(format.writes_depth),
            depth_compare: Some(compare),
            stencil: Default::default(),
            bias: Default::default(),
        }),
        multisample: wgpu::MultisampleState { count: format.sample_count, ..Default::default() },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(fragment),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState {
                format: format.color,
                blend: format.blend,
                write_mask: wgpu::ColorWrites::ALL,
            })],
        }),
        multiview_mask: None,
        cache: None,
    })
}
