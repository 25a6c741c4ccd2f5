//! A minimap's markers are drawn to a picture of its own, again only when they or the view change.
//! The picture is then one quad, like any other widget's.

mod columns;
mod pass;
mod scene;
mod uploader;

use super::batches::Material;
use super::frame::{Frame, Quad, Site};
use super::gpu::{Buffer, Gpu, Picture, extent};
use super::program::Program;
use crate::{Minimap, MinimapShape, Placement};
use bytemuck::{Pod, Zeroable};
use columns::Columns;
use glam::{Vec2, Vec4, Vec4Swizzles};
use pass::{MarkerPass, PICTURE_FORMAT};
use scene::{Framing, Scene};
use std::sync::{Arc, Weak};
use wgpu::VertexFormat::{Float32, Float32x4, Uint32};

static PROGRAM: Program = Program {
    sources: &[include_str!("../../../shaders/minimap.wgsl")],
    fields: &[Float32x4, Float32, Uint32],
};

/// `Minimap` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    quad: Quad,
    to_picture: [f32; 4],
    fade: f32,
    circle: u32,
}

/// What the GPU holds for each minimap that has been drawn and still exists.
#[derive(Default)]
pub struct Minimaps {
    pass: Option<MarkerPass>,
    held: Vec<Held>,
}

impl Minimaps {
    pub fn free_unused(&mut self) {
        self.held.retain(|held| held.identity.strong_count() > 0);
    }
}

struct Held {
    identity: Weak<()>,
    columns: Columns,
    scene_buffer: Buffer,
    shown: Option<Shown>,
}

/// A finished picture, and what it was drawn from.
struct Shown {
    picture: Arc<Picture>,
    scene: Scene,
    images: [Arc<Picture>; 2],
}

impl Frame<'_> {
    /// Adds a minimap, and records a pass for its markers if they or its view have changed.
    /// A map has one picture, so add it once a frame.
    pub fn minimap(&mut self, map: &mut Minimap, placement: &Placement) {
        map.resize(placement.rect.width, placement.rect.height);
        map.now = self.now;
        map.apply_style();
        let Some(site) = self.site(placement) else { return };
        let framing = framing(&site, self.renderer.gpu.max_texture_side);
        let picture = self.minimap_picture(map, framing);

        let step = framing.pixel_ratio / site.scale / framing.size;
        let centre = framing.centre / framing.size;
        let instance = Instance {
            quad: site.quad,
            to_picture: [step.x, step.y, centre.x, centre.y],
            fade: map.outline().fade as f32 * site.scale,
            circle: (map.style.shape == MinimapShape::Circle).into(),
        };
        let mask = map.style.mask.as_ref().map(|mask| self.picture(mask));
        self.push(&site, Material { program: &PROGRAM, pictures: [Some(picture), mask, None] }, &[instance]);
    }

    fn minimap_picture(&mut self, map: &mut Minimap, framing: Framing) -> Arc<Picture> {
        let images = [&map.atlas.sheet, &map.style.background].map(|image| match image {
            Some(image) => self.picture(image),
            None => self.renderer.images.blank().clone(),
        });
        let (gpu, Minimaps { pass, held }) = (&self.renderer.gpu, &mut self.renderer.minimaps);
        let index = held
            .iter()
            .position(|held| held.identity.as_ptr() == Arc::as_ptr(&map.identity))
            .unwrap_or_else(|| {
                let scene_buffer = gpu.buffer(size_of::<Scene>() as u64, wgpu::BufferUsages::UNIFORM);
                held.push(Held {
                    identity: Arc::downgrade(&map.identity),
                    columns: Columns::default(),
                    scene_buffer,
                    shown: None,
                });
                held.len() - 1
            });
        let Held { columns, scene_buffer, shown, .. } = &mut held[index];

        map.arrange();
        let camera = map.camera();
        let uploaded = columns.update(gpu, map, &camera, framing.pixel_ratio.into());
        let scene = Scene::new(gpu, map, &camera, columns, framing, &images[0]);
        let size = extent(framing.size.x as u32, framing.size.y as u32);
        let picture = match shown.as_ref().filter(|shown| shown.picture.texture.raw.size() == size) {
            Some(shown) if !uploaded && shown.is_of(&scene, &images) => return shown.picture.clone(),
            Some(shown) => shown.picture.clone(),
            None => blank_picture(gpu, size),
        };

        let pass = pass.get_or_insert_with(|| MarkerPass::new(gpu));
        gpu.queue.write_buffer(&scene_buffer.raw, 0, bytemuck::bytes_of(&scene));
        let binding =
            columns.binding.take().filter(|_| shown.as_ref().is_some_and(|shown| shown.uses(&images)));
        let binding =
            binding.unwrap_or_else(|| pass.bind(gpu, scene_buffer, [&images[0], &images[1]], columns));
        pass.draw(gpu, self.encoder, &picture, columns.binding.insert(binding), &scene, scene.is_crowd(map));
        gpu.count_draw_call();
        shown.insert(Shown { picture, scene, images }).picture.clone()
    }
}

impl Shown {
    fn is_of(&self, scene: &Scene, images: &[Arc<Picture>; 2]) -> bool {
        bytemuck::bytes_of(&self.scene) == bytemuck::bytes_of(scene) && self.uses(images)
    }

    fn uses(&self, images: &[Arc<Picture>; 2]) -> bool {
        self.images.iter().zip(images).all(|(shown, image)| Arc::ptr_eq(shown, image))
    }
}

fn blank_picture(gpu: &Gpu, size: wgpu::Extent3d) -> Arc<Picture> {
    gpu.picture(gpu.texture(size, 1, PICTURE_FORMAT, wgpu::TextureUsages::RENDER_ATTACHMENT))
}

/// The picture's pixels fall exactly on the target's, even where the box's edges don't.
fn framing(site: &Site, max_texture_side: u32) -> Framing {
    let shrink = ((max_texture_side - 2) as f32 / site.size.max_element()).min(1.0);
    let rect = Vec4::from_array(site.quad.rect);
    let corner = rect.xy() - rect.zw();
    let inset = if site.quad.matrix == 0 { corner - corner.floor() } else { Vec2::ZERO };
    Framing {
        size: (site.size * shrink).ceil() + 1.0,
        centre: inset + rect.zw() * shrink,
        pixel_ratio: site.scale * shrink,
    }
}

#[cfg(test)]
mod tests {
    use super::super::layout_check::{assert_instance, layout_of};
    use super::*;

    #[test]
    fn the_instance_matches_the_shader() {
        assert_instance(&PROGRAM, "Minimap", layout_of!(Instance: to_picture, fade, circle));
    }
}
