//! Drawing with wgpu. Each frame lists its quads afresh, and only the bytes that differ from the
//! last frame's are uploaded, so nothing on the GPU has to be kept in step with the model.

mod batches;
mod counter;
mod frame;
pub(crate) mod gpu;
mod images;
#[cfg(test)]
mod layout_check;
mod minimap;
mod program;
mod ring;
mod uploads;

use batches::Batches;
pub use frame::Frame;
use gpu::Gpu;
use images::Images;
use minimap::Minimaps;
use program::{PassFormat, Pipelines};
use uploads::{DataTexture, InstanceBuffer};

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

/// Draws widgets with premultiplied alpha. It holds one prepared frame, so use one for each pass
/// in a submission. After a lost device, make a new one: the widgets hold all the state.
pub struct Renderer {
    gpu: Gpu,
    pipelines: Pipelines,
    images: Images,
    minimaps: Minimaps,
    data: DataTexture,
    instances: InstanceBuffer,
    batches: Batches,
}

impl Renderer {
    /// WebGL2's limits are enough for the device, and it needs no features.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let gpu = Gpu::new(device, queue);
        Self {
            pipelines: Pipelines::new(&gpu),
            images: Images::new(&gpu),
            minimaps: Minimaps::default(),
            data: DataTexture::new(&gpu),
            instances: InstanceBuffer::new(&gpu),
            batches: Batches::default(),
            gpu,
        }
    }

    /// Starts a frame that shows its widgets as they are at `now`. Submit `encoder` no later than
    /// the pass that it is rendered in.
    pub fn prepare<'a>(
        &'a mut self,
        encoder: &'a mut wgpu::CommandEncoder,
        target: &Target,
        now: f64,
    ) -> Frame<'a> {
        self.free_unused();
        self.batches.clear();
        self.data.clear();
        self.gpu.reset_draw_calls();
        Frame::new(self, encoder, target, now)
    }

    fn upload(&mut self, format: PassFormat) {
        self.data.upload(&self.gpu);
        self.batches.finish(&self.gpu, &mut self.pipelines, format, &mut self.instances);
    }

    /// Frees what was kept for widgets and images that have been dropped.
    pub(crate) fn free_unused(&mut self) {
        self.minimaps.free_unused();
        self.images.free_unused();
    }

    /// Draws the last finished frame. It sets the pass's pipeline, bind groups and vertex buffer.
    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_bind_group(0, self.data.binding(), &[]);
        self.batches.draw(pass, self.instances.buffer(), self.images.blank());
    }

    /// The draw calls that the last finished frame takes.
    pub fn draw_calls(&self) -> u32 {
        self.gpu.draw_calls()
    }

    /// The bytes held in buffers and textures.
    pub fn gpu_bytes(&self) -> u64 {
        self.gpu.bytes()
    }
}
