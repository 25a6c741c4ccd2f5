use super::gpu::Gpu;
use super::images::Images;
use super::minimap::MapPictures;
use super::program::Pipelines;

/// What every target of a renderer shares.
pub struct Caches {
    pub gpu: Gpu,
    pub pipelines: Pipelines,
    pub images: Images,
    pub maps: MapPictures,
}

impl Caches {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let gpu = Gpu::new(device, queue);
        Self { pipelines: Pipelines::new(&gpu), images: Images::new(&gpu), maps: MapPictures::default(), gpu }
    }

    pub fn free_unused(&mut self) {
        self.maps.free_unused();
        self.images.free_unused();
    }
}
