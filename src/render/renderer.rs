use super::caches::Caches;
use super::draw_list::DrawList;
use super::frame::Frame;
use super::recorder::Recorder;
use super::scene::Scene;
use super::target::Target;

/// Draws widgets with premultiplied alpha, from any number of [`Scene`]s and from one [`Frame`] for each submission.
/// After a lost device, make a new renderer: the widgets hold all the state.
pub struct Renderer {
    caches: Caches,
    frame: DrawList,
}

impl Renderer {
    /// The device needs no features, and no limits above WebGL2's.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let caches = Caches::new(device, queue);
        Self { frame: DrawList::new(&caches), caches }
    }

    /// Starts a frame that shows its widgets as they are at `now`. Submit `encoder` no later than
    /// the pass that it is rendered in.
    pub fn prepare<'a>(
        &'a mut self,
        encoder: &'a mut wgpu::CommandEncoder,
        target: &Target,
        now: f64,
    ) -> Frame<'a> {
        Frame::new(Recorder::new(&mut self.caches, &mut self.frame, encoder, target, now))
    }

    /// Draws the last finished frame. This sets the pass's pipeline, bind groups and vertex buffer.
    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>) {
        self.frame.render(pass);
    }

    /// Uploads what has changed in a scene, ready for [`Scene::render`] to show it as it is at `now`.
    /// Submit `encoder` no later than that pass.
    pub fn prepare_scene(
        &mut self,
        scene: &mut Scene,
        encoder: &mut wgpu::CommandEncoder,
        target: &Target,
        now: f64,
    ) {
        scene.prepare(&mut self.caches, encoder, target, now);
    }

    /// Frees what was kept for minimaps and images that have been dropped. Preparing does so too.
    pub fn free_unused(&mut self) {
        self.caches.free_unused();
    }

    /// The draw calls that the last finished frame or prepared scene takes.
    pub fn draw_calls(&self) -> u32 {
        self.caches.gpu.draw_calls()
    }

    /// The bytes held in buffers and textures, its scenes' included.
    pub fn gpu_bytes(&self) -> u64 {
        self.caches.gpu.bytes()
    }

    /// The bytes written to buffers and textures so far.
    pub fn uploaded_bytes(&self) -> u64 {
        self.caches.gpu.uploaded_bytes()
    }
}
