//! Turns placements into quads on the target. Each widget's module adds its own method to [`Frame`].

use super::batches::{Bounds, Material};
use super::gpu::Picture;
use super::{Renderer, Target};
use crate::{Image, Placement, Rect};
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec2, Vec3, Vec4Swizzles};
use std::sync::Arc;

/// The start of every instance: `Quad` in `shaders/common/quad.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Quad {
    /// The centre, then half the size, in physical pixels.
    pub rect: [f32; 4],
    /// Left, top, right and bottom.
    pub clip: [u16; 4],
    /// The data texel where its matrix starts. 0 is flat on the target.
    pub matrix: u32,
}

impl Quad {
    pub const FIELDS: [wgpu::VertexFormat; 3] =
        [wgpu::VertexFormat::Float32x4, wgpu::VertexFormat::Uint16x4, wgpu::VertexFormat::Uint32];
}

/// A widget's box on the target.
pub struct Site {
    /// The whole box.
    pub quad: Quad,
    /// In physical pixels.
    pub size: Vec2,
    /// Physical pixels for each logical one.
    pub scale: f32,
    bounds: Bounds,
}

/// A frame being prepared. Widgets added later are drawn on top.
#[must_use = "nothing is drawn until the frame is finished"]
pub struct Frame<'a> {
    pub(super) renderer: &'a mut Renderer,
    pub(super) encoder: &'a mut wgpu::CommandEncoder,
    pub(super) now: f64,
    target: Target,
    /// From physical pixels to clip space.
    view: Mat4,
    pane: Bounds,
    scale: f32,
}

impl<'a> Frame<'a> {
    pub(super) fn new(
        renderer: &'a mut Renderer,
        encoder: &'a mut wgpu::CommandEncoder,
        target: &Target,
        now: f64,
    ) -> Self {
        let size = Vec2::new(target.width as f32, target.height as f32);
        let flat = Mat4::from_translation(Vec3::new(-1.0, 1.0, 0.0))
            * Mat4::from_scale(Vec3::new(2.0 / size.x, -2.0 / size.y, 0.0));
        renderer.data.push(flat.to_cols_array_2d());
        let in_world =
            |matrix| Mat4::from_cols_array(&matrix) * Mat4::from_scale(Vec3::splat(1.0 / target.scale));
        let view = target.view_projection.map_or(flat, in_world);
        let mut frame = Self {
            renderer,
            encoder,
            now,
            target: *target,
            view,
            pane: Bounds { min: size, max: size },
            scale: 1.0,
        };
        frame.enter_pane(Rect::new(0.0, 0.0, size.x, size.y), target.scale);
        frame
    }

    /// Places and clips what follows within a part of the target, given in physical pixels.
    pub(crate) fn enter_pane(&mut self, pane: Rect, scale: f32) {
        let min = Vec2::new(pane.x, pane.y);
        self.pane = Bounds { min, max: min + Vec2::new(pane.width, pane.height) };
        self.scale = scale;
    }

    /// Uploads the frame, ready for [`Renderer::render`].
    pub fn finish(self) {
        self.renderer.upload((&self.target).into());
    }

    fn physical(&self, rect: Rect) -> Bounds {
        let min = self.pane.min + Vec2::new(rect.x, rect.y) * self.scale;
        Bounds { min, max: min + Vec2::new(rect.width, rect.height) * self.scale }
    }

    /// Where a placement lands, unless none of it would show.
    pub(super) fn site(&mut self, placement: &Placement) -> Option<Site> {
        let rect = self.physical(placement.rect);
        let (centre, size) = ((rect.min + rect.max) / 2.0, rect.max - rect.min);
        if !(rect.has_area() && size.is_finite()) {
            return None;
        }
        let clip = placement.clip.map_or(self.pane, |clip| self.physical(clip).intersection(self.pane));
        let (matrix, bounds) = if placement.transform.is_none() && self.target.view_projection.is_none() {
            (0, rect)
        } else {
            let transform =
                placement.transform.map_or(Mat4::IDENTITY, |matrix| Mat4::from_cols_array(&matrix));
            let from_logical =
                Mat4::from_translation(centre.extend(0.0)) * Mat4::from_scale(Vec3::splat(self.scale));
            let to_logical =
                Mat4::from_scale(Vec3::splat(1.0 / self.scale)) * Mat4::from_translation(-centre.extend(0.0));
            let matrix = self.view * from_logical * transform * to_logical;
            (
                self.renderer.data.push(matrix.to_cols_array_2d()),
                self.projected(rect, &matrix).unwrap_or(clip),
            )
        };
        let bounds = bounds.intersection(clip);
        let quad = Quad {
            rect: [centre.x, centre.y, size.x / 2.0, size.y / 2.0],
            clip: [clip.min.x, clip.min.y, clip.max.x, clip.max.y].map(|edge| (edge + 0.5) as u16),
            matrix,
        };
        bounds.has_area().then_some(Site { quad, size, scale: self.scale, bounds })
    }

    /// The area that `rect` covers under `matrix`, unless it reaches behind the eye.
    fn projected(&self, rect: Bounds, matrix: &Mat4) -> Option<Bounds> {
        let half = Vec2::new(self.target.width as f32, self.target.height as f32) / 2.0;
        let mut bounds = Bounds { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
        for corner in [rect.min, rect.max, rect.min.with_x(rect.max.x), rect.min.with_y(rect.max.y)] {
            let clip = Some(*matrix * corner.extend(0.0).extend(1.0)).filter(|clip| clip.w > 0.0)?;
            let point = half + clip.xy() / clip.w * half * Vec2::new(1.0, -1.0);
            bounds = bounds.union(Bounds { min: point, max: point });
        }
        Some(bounds)
    }

    pub(super) fn picture(&mut self, image: &Image) -> Arc<Picture> {
        self.renderer.images.get(&self.renderer.gpu, image)
    }

    /// Adds instances that lie within `site`. Each starts with a [`Quad`].
    pub(super) fn push<Instance: Pod>(&mut self, site: &Site, material: Material, instances: &[Instance]) {
        if !instances.is_empty() {
            self.renderer.batches.push(
                material,
                site.bounds,
                bytemuck::cast_slice(instances),
                instances.len() as u32,
            );
        }
    }
}
