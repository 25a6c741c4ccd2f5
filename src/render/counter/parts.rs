//! Makes the quads of a counter, in physical pixels: its backdrop, its wheels, its marks and its dividers.

use crate::model::color::Color;
use crate::model::constants::{MAX_BLUR_LENGTH, MAX_STOPS, STALE_OPACITY};
use crate::model::counter::gears::Course;
use crate::model::counter::layout::{RowLayout, Setting, window_height};
use crate::model::counter::{CounterStyle, Look, MotionBlur, OverlayMode};
use crate::model::text::{Mark, Typeface, snapped};
use crate::render::draw_list::Placed;
use crate::render::program::{Program, Quad};
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use wgpu::VertexFormat::{Float32x3, Float32x4, Uint8x4, Uint16x2, Uint16x4, Uint32x2, Unorm8x4};

pub static PROGRAM: Program = Program {
    shader: &shaders::COUNTER,
    fields: &[
        Float32x4, Float32x4, Float32x3, Uint16x4, Uint16x4, Uint8x4, Uint16x2, Unorm8x4, Float32x4, Uint32x2,
    ],
};

const WHEEL: u16 = 0;
const MARK: u16 = 1;
const BACKDROP: u16 = 2;
const DIVIDER: u16 = 3;

const DRUM: u16 = 1;
const CLIPPED: u16 = 2;
const CHEAP_BLUR: u16 = 4;
const COVER: u16 = 8;
const TEXT: u16 = 16;
const DIGITAL: u16 = 32;
const FIXED_CARRY: u16 = 64;

/// `Part` in the shader, which says what each field holds.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Part {
    quad: Quad,
    housing: [f32; 4],
    face: [f32; 4],
    window: [f32; 3],
    sizes: [u16; 4],
    grid: [u16; 4],
    details: [u8; 4],
    kind: [u16; 2],
    color: Color,
    wheel: [f32; 4],
    gradient: [u32; 2],
}

impl Part {
    /// Describes the wheels' atlas. `texel` is the size of a tile's pixel, and `window` the height that shows.
    fn set_tiles(&mut self, Typeface { wheels, pitch, .. }: &Typeface, texel: f32, window: f32) {
        let (pitch, tile) = (pitch * texel, wheels.height as f32 * texel);
        // A strip whose tiles touch is cut off at the window; glyphs fade over the space between them.
        let fade_start = if self.kind[1] & DRUM != 0 || pitch <= tile { window } else { tile } / 2.0;
        self.face = [0.0, 0.0, pitch, tile / pitch];
        self.window = [fade_start, window / 2.0, texel];
        self.sizes = [wheels.width, wheels.height, wheels.image.width(), wheels.image.height()]
            .map(|side| side as u16);
        self.grid = [wheels.columns, wheels.blurred_top, 1, wheels.symbols].map(|number| number as u16);
        [self.details[0], self.details[2]] = [wheels.padding as u8, wheels.phases as u8];
    }
}

pub struct Wheel {
    pub course: Course,
    /// Where the course is in the data texture.
    pub data: u32,
    pub stride: u32,
    /// 1 for the last wheel, and less for those before it.
    pub from_left: f32,
}

/// What the parts of one counter share. Lengths are physical pixels.
pub struct RowGeometry<'a> {
    pub layout: RowLayout<'a>,
    /// The backdrop. Every other part starts as a copy of it.
    base: Part,
    opacity: f32,
    gradient: [u32; 2],
}

impl<'a> RowGeometry<'a> {
    /// `width` is the row's, in pixels of the tiles. `gradient` is where the style's stops are in the data texture.
    pub fn new(
        placed: &Placed,
        width: f32,
        style: &'a CounterStyle,
        typeface: &'a Typeface,
        gradient: u32,
    ) -> Self {
        let layout = RowLayout::new(placed.centre(), placed.size, placed.scale, width, style, typeface);
        let RowLayout { housing: [min, max], wheel_color: color, texel, .. } = layout;
        let opacity = if style.stale { STALE_OPACITY } else { 1.0 };
        let is_drum = style.look == Look::Drum;
        let (centre, half) = ((min + max) / 2.0, (max - min) / 2.0);
        let flags = [
            (is_drum, DRUM),
            (style.look == Look::Digital, DIGITAL),
            (is_drum || color.a > 0, CLIPPED),
            (style.motion_blur == MotionBlur::Cheap, CHEAP_BLUR),
            (style.overlay_mode == OverlayMode::Cover, COVER),
        ];
        let strength = if style.overlay.is_some() { (style.overlay_strength * 255.0 + 0.5) as u8 } else { 0 };
        let mut base = Part {
            quad: Quad { rect: [centre.x, centre.y, half.x, half.y], ..placed.quad },
            housing: [0.0, 0.0, half.x, half.y],
            details: [0, 0, 0, strength],
            kind: [BACKDROP, flags.iter().map(|&(is_set, flag)| u16::from(is_set) * flag).sum()],
            color: color.faded(opacity),
            ..Part::zeroed()
        };
        base.set_tiles(typeface, texel, window_height(style, typeface) * texel);
        let gradient = [gradient, style.gradient.len().min(MAX_STOPS) as u32];
        Self { layout, base, opacity, gradient }
    }

    fn part(&self, kind: u16, corner: Vec2, size: Vec2, color: Color) -> Part {
        let (mut part, centre) = (self.base, corner + size / 2.0);
        part.housing[0] = centre.x - part.quad.rect[0];
        part.housing[1] = centre.y - part.quad.rect[1];
        part.quad.rect = [centre.x, centre.y, size.x / 2.0, size.y / 2.0];
        part.kind[0] = kind;
        Part { color: color.faded(self.opacity), ..part }
    }

    /// A wheel or a mark.
    fn inked(
        &self,
        kind: u16,
        corner: Vec2,
        size: Vec2,
        tinted: bool,
        presence: f32,
        setting: Setting<'_>,
    ) -> Part {
        let has_gradient = tinted && setting.color.is_none() && self.gradient[1] > 0;
        let color = if tinted && !has_gradient {
            setting.color.unwrap_or(self.layout.style.color)
        } else {
            Color::WHITE
        };
        let mut part = self.part(kind, corner, size, color.faded(presence));
        part.kind[1] |= u16::from(tinted && self.layout.typeface.metrics.is_some()) * TEXT;
        part.gradient = if has_gradient { self.gradient } else { [0; 2] };
        part
    }

    pub fn backdrop(&self) -> Option<Part> {
        let covered =
            self.layout.style.overlay.is_some() && self.layout.style.overlay_mode == OverlayMode::Cover;
        (self.base.color.a > 0 || covered)
            .then_some(Part { kind: [BACKDROP, self.base.kind[1] | CLIPPED], ..self.base })
    }

    pub fn wheel(&self, left: f32, presence: f32, wheel: &Wheel, setting: Setting<'_>) -> Part {
        let (Typeface { wheels, tile_left, tinted, .. }, style) = (setting.wheels, self.layout.style);
        let (&Wheel { ref course, data, stride, from_left }, texel) =
            (wheel, self.layout.texel * setting.zoom);
        let x = left + tile_left * texel * presence;
        let (x, phase) = if texel == 1.0 { snapped(x, wheels.phases) } else { (x, 0) };
        let window = if style.look == Look::Drum {
            2.0 * self.base.window[1]
        } else {
            window_height(style, setting.wheels) * texel
        };
        let size = Vec2::new(wheels.width as f32 * texel * presence, window);
        let corner = Vec2::new(x, self.layout.middle_of(setting) - size.y / 2.0);
        let mut part = self.inked(WHEEL, corner, size, *tinted, presence, setting);
        part.set_tiles(setting.wheels, texel, window);

        let share = |share: f32| if share > 0.0 { share.min(1.0) } else { 0.0 };
        let is_sharp = style.motion_blur == MotionBlur::None || style.look == Look::Digital;
        let length = if style.blur_length > 0.0 && !is_sharp { style.blur_length } else { 0.0 };
        let longest = if style.motion_blur == MotionBlur::Cheap {
            f32::from(length > 0.0)
        } else {
            length.min(MAX_BLUR_LENGTH)
        };
        part.wheel = [
            course.radix as f32,
            stride as f32,
            longest * share(style.blur_max * from_left),
            length.clamp(1e-9, 1e9),
        ];
        part.face[0] = data as f32;
        part.face[1] = style.blur_amount.map_or(-1.0, share);
        part.grid[2] = course.radix.div_ceil(stride) as u16;
        part.details[1] = phase as u8;
        part.kind[1] |= u16::from(course.window.is_some()) * FIXED_CARRY;
        part
    }

    pub fn mark(&self, left: f32, presence: f32, mark: &Mark, setting: Setting<'_>) -> Option<Part> {
        let image = self.layout.typeface.marks.as_ref().filter(|_| mark.source.width > 0.0)?;
        let texel = self.layout.texel * setting.zoom;
        let x = left + mark.target.x * texel * presence;
        let (x, phase) = if texel == 1.0 { snapped(x, mark.phases) } else { (x, 0) };
        let middle = self.layout.mark_middle(setting);
        let corner = Vec2::new(x, middle + mark.target.y * texel);
        let size = Vec2::new(mark.target.width * presence, mark.target.height) * texel;
        let mut part = self.inked(MARK, corner, size, mark.tinted, presence, setting);
        part.face = mark.texture_rect(image, phase);
        Some(part)
    }

    /// `wheels` is how many of the two cells beside the divider are wheels.
    pub fn divider(&self, x: f32, presence: f32, wheels: usize) -> Option<Part> {
        let is_drum = self.layout.style.look == Look::Drum;
        if !self.layout.divides(wheels as u8) {
            return None;
        }
        let width = self.layout.divider_width.round().max(1.0);
        let bevel = if is_drum { self.base.face[2] * 0.07 } else { 0.0 };
        let [_, centre, _, half_height] = self.base.quad.rect;
        let corner = Vec2::new((x - width / 2.0).round() - bevel, centre - half_height);
        let color = self.layout.divider_color.faded(presence);
        let mut part = self.part(DIVIDER, corner, Vec2::new(width + 2.0 * bevel, 2.0 * half_height), color);
        part.face[0] = width / 2.0;
        part.kind[1] |= CLIPPED;
        Some(part)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_instance, layout_of};

    #[test]
    fn the_instance_matches_the_shader() {
        assert_instance(
            &PROGRAM,
            "Part",
            layout_of!(Part: housing, face, window, sizes, grid, details, kind, color, wheel, gradient),
        );
    }
}
