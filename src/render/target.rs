/// Describes the render pass that a frame will be drawn in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Target {
    /// The colour attachment's format. Colours are converted for an sRGB or floating-point one.
    pub format: wgpu::TextureFormat,
    /// The width in physical pixels.
    pub width: u32,
    /// The height in physical pixels.
    pub height: u32,
    /// Physical pixels for each logical one.
    pub scale: f32,
    /// The attachments' sample count.
    pub sample_count: u32,
    /// The depth attachment's format and test, if the pass has one. Widgets don't write depth.
    pub depth: Option<(wgpu::TextureFormat, wgpu::CompareFunction)>,
    /// A column-major matrix from logical pixels to clip space, for widgets in a 3D world.
    /// Without one, they lie flat on the target.
    pub view_projection: Option<[f32; 16]>,
}

impl Target {
    /// A single-sampled target with no depth, at a scale of 1.
    pub const fn new(format: wgpu::TextureFormat, width: u32, height: u32) -> Self {
        Self { format, width, height, scale: 1.0, sample_count: 1, depth: None, view_projection: None }
    }
}
