use super::program::{Program, Quad};
use super::recorder::{Record, Recorder};
use super::shaders;
use crate::model::color::Color;
use crate::model::placement::{Placement, Rect};
use crate::model::sprite::Sprite;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use wgpu::VertexFormat::{Uint32, Unorm8x4};

static PROGRAM: Program = Program { shader: &shaders::SPRITE, fields: &[Unorm8x4, Uint32] };

/// `Sprite` in the shader.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    quad: Quad,
    tint: Color,
    is_text: u32,
}

impl Record for Sprite {
    fn record(&self, recorder: &mut Recorder<'_>, placement: &Placement) -> bool {
        let Some(image) = &self.image else { return false };
        let Rect { x, y, width, height } = placement.rect;
        let area = self.area.unwrap_or(Rect::new(0.0, 0.0, width, height));
        let (half_box, size) = (Vec2::new(width, height) / 2.0, Vec2::new(area.width, area.height));
        let offset = Vec2::new(area.x, area.y) + size / 2.0 - half_box;
        // A box that holds the overhang, about the same centre, which a transform turns on. Snapping takes a pixel more.
        let reach = offset.abs() + size / 2.0 + 1.0;
        let corner = Vec2::new(x, y) + half_box - reach;
        let rect = Rect::new(corner.x, corner.y, 2.0 * reach.x, 2.0 * reach.y);
        let Some(placed) = recorder.place(&Placement { rect, ..*placement }) else { return false };

        let (mut centre, size) = (placed.centre() + offset * placed.scale, size * placed.scale);
        if placed.quad.is_flat()
            && size.abs_diff_eq(Vec2::new(image.width() as f32, image.height() as f32), 0.01)
        {
            centre = (centre - size / 2.0 + 0.5).floor() + size / 2.0;
        }
        let instance =
            Instance { quad: placed.part(centre, size).quad, tint: self.tint, is_text: self.is_text.into() };
        if size.min_element() > 0.0 {
            recorder.draw(&placed, &PROGRAM, Some(image), &[instance]);
        }
        false
    }

    fn needs_frame(&self, _now: f64) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::super::layout_check::{assert_instance, layout_of};
    use super::*;

    #[test]
    fn the_instance_matches_the_shader() {
        assert_instance(&PROGRAM, "Sprite", layout_of!(Instance: tint, is_text));
    }
}
