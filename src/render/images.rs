//! Keeps a mip-mapped texture for each [`Image`] that has been drawn and still exists.

use super::gpu::{BoundTexture, Gpu, extent};
use crate::model::image::{Image, ImageWatch};
use std::sync::Arc;

pub struct Images {
    blank: Arc<BoundTexture>,
    uploaded: Vec<(ImageWatch, Arc<BoundTexture>)>,
}

impl Images {
    pub fn new(gpu: &Gpu) -> Self {
        Self { blank: upload(gpu, &Image::from_premultiplied(1, 1, vec![255; 4])), uploaded: Vec::new() }
    }

    /// Opaque white: what a program sees where it was given no texture.
    pub fn blank(&self) -> &Arc<BoundTexture> {
        &self.blank
    }

    pub fn get(&mut self, gpu: &Gpu, image: &Image) -> Arc<BoundTexture> {
        if let Some((_, texture)) = self.uploaded.iter().find(|(watch, _)| watch.is(image)) {
            return texture.clone();
        }
        let texture = upload(gpu, image);
        self.uploaded.push((image.watch(), texture.clone()));
        texture
    }

    pub fn free_unused(&mut self) {
        self.uploaded.retain(|(watch, _)| !watch.is_dropped());
    }
}

fn upload(gpu: &Gpu, image: &Image) -> Arc<BoundTexture> {
    let longer_side = |image: &Image| image.width().max(image.height());
    let mut level = image.clone();
    while longer_side(&level) > gpu.max_texture_side {
        level = level.halved();
    }
    let levels = longer_side(&level).ilog2() + 1;
    let size = extent(level.width(), level.height());
    let texture = gpu.texture(size, levels, wgpu::TextureFormat::Rgba8Unorm, wgpu::TextureUsages::empty());
    for mip_level in 0..levels {
        gpu.write_texels(&texture, mip_level, [0; 3], level.width(), level.premultiplied());
        level = level.halved();
    }
    gpu.bound(texture)
}
