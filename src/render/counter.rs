//! Lays a counter's row out in physical pixels. `shaders/counter.wgsl` explains the technique.

use super::batches::Material;
use super::data_texture::Texel;
use super::motion::{self, HUGE};
use super::program::{Program, Quad};
use super::recorder::{Placed, Record, Recorder};
use crate::model::color::Color;
use crate::model::constants::{DRUM_FORESHORTENING, MAX_BLUR_LENGTH, MAX_VISIBLE_SYMBOLS};
use crate::model::counter::gears::{Carries, Course};
use crate::model::counter::reading::{Cell, Mark};
use crate::model::counter::typeface::Typeface;
use crate::model::counter::{Counter, CounterStyle, Look, MotionBlur, OverlayMode};
use crate::model::placement::{Placement, Rect};
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use wgpu::VertexFormat::{Float32x3, Float32x4, Uint8x4, Uint16x2, Uint16x4, Unorm8x4};

static PROGRAM: Program = Program {
    sources: &[include_str!("../../shaders/counter_wheel.wgsl"), include_str!("../../shaders/counter.wgsl")],
    fields: &[Float32x4, Float32x4, Float32x3, Uint16x4, Uint16x4, Uint8x4, Uint16x2, Unorm8x4, Float32x4],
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

const DRUM_GAP: Color = Color::rgba(0xd0);
const TEXELS_FOR_A_WHEEL: u32 = 3;

/// `Part` in the shader, which says what each field holds.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Part {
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
}

impl Record for Counter {
    fn record(&self, recorder: &mut Recorder<'_>, placement: &Placement) -> bool {
        let (style, now) = (&self.style, recorder.now);
        let is_sliding = self.is_sliding(now);
        let Some(typeface) = &self.typeface else { return false };
        let cells = self.cells(now).map(|(cell, presence)| (cell, presence, room(cell, typeface) * presence));
        let natural = Vec2::new(cells.clone().map(|cell| cell.2).sum(), window_height(style, typeface));
        let Some(placed) = recorder.place(placement).filter(|_| natural.x > 0.0) else { return is_sliding };
        let fitted = || (placed.size / natural).min_element();
        let texel = typeface.metrics.map_or_else(fitted, |metrics| metrics.pixel * placed.scale);
        let row = RowGeometry::new(&placed, natural, texel, style, typeface);
        let images = [Some(&typeface.wheels.image), typeface.marks.as_ref(), style.overlay.as_ref()];
        let material =
            Material { program: &PROGRAM, textures: images.map(|image| Some(recorder.texture(image?))) };

        let mut next_course = recorder.data(|texels| {
            for (cell, ..) in cells.clone() {
                if let Cell::Wheel { place, .. } = *cell {
                    texels.extend(course_texels(&self.gears().course(place)));
                }
            }
        });
        let mut parts = Vec::with_capacity(2 * cells.clone().count());
        parts.extend(row.backdrop());
        let cells = cells.scan(row.left, |left, (cell, presence, room)| {
            Some((cell, presence, std::mem::replace(left, *left + room * row.texel)))
        });
        parts.extend(cells.clone().filter_map(|(cell, presence, left)| match *cell {
            Cell::Wheel { place, stride } => {
                let (digits, course) = (self.gears().digits(), self.gears().course(place));
                let from_left =
                    (digits.end().saturating_sub(place)).max(1) as f32 / digits.places.len() as f32;
                next_course += TEXELS_FOR_A_WHEEL;
                Some(row.wheel(left, presence, &course, next_course - TEXELS_FOR_A_WHEEL, stride, from_left))
            }
            Cell::Mark(ref mark) => row.mark(left, presence, mark),
        }));
        let pairs = cells.clone().zip(cells.skip(1));
        parts.extend(pairs.filter_map(|(before, (cell, presence, left))| {
            let wheels = [before.0, cell].iter().filter(|cell| matches!(cell, Cell::Wheel { .. })).count();
            row.divider(left, presence.min(before.1), wheels)
        }));
        recorder.push(&placed, material, &parts);
        is_sliding
    }
}

/// What `wheel_turn` in `shaders/counter_wheel.wgsl` reads.
fn course_texels(course: &Course) -> [Texel; TEXELS_FOR_A_WHEEL as usize] {
    let Some(Carries { first, period, last, later, opening }) = course.carries else {
        let [timing, curve] = motion::texels(&course.motion, course.target, 1.0, [0.0; 2]);
        return [timing, curve, [0.0; 4]];
    };
    // Steps of the lowest wheel may be too many or too small for an f32, so each wheel has its own unit.
    let unit = period.min(course.motion.offset.abs());
    let measure = |steps: f64| (steps / unit).clamp(1.0 / HUGE, HUGE) as f32;
    let extra = [measure(course.window.unwrap_or(1.0)), measure(period)];
    let [timing, curve] = motion::texels(&course.motion, course.target, unit, extra);
    [timing, curve, [measure(first), (last / unit) as f32, later as f32, opening as f32]]
}

fn room(cell: &Cell, typeface: &Typeface) -> f32 {
    match cell {
        Cell::Wheel { .. } => typeface.wheel_width,
        Cell::Mark(mark) => mark.width,
    }
}

/// In pixels of the tiles. The window ends where the next symbol's tile would begin.
fn window_height(style: &CounterStyle, typeface: &Typeface) -> f32 {
    if let Some(metrics) = typeface.metrics {
        return metrics.window;
    }
    let visible =
        if style.visible_symbols > 1.0 { style.visible_symbols.min(MAX_VISIBLE_SYMBOLS) } else { 1.0 };
    let surface = (visible + 1.0) * typeface.pitch - typeface.wheels.height as f32;
    surface * if style.look == Look::Drum { DRUM_FORESHORTENING } else { 1.0 }
}

/// What the parts of one counter share. Lengths are physical pixels.
struct RowGeometry<'a> {
    style: &'a CounterStyle,
    typeface: &'a Typeface,
    /// The backdrop, on which the other parts are patterned.
    base: Part,
    left: f32,
    /// The line through the middle of the resting tiles.
    middle: f32,
    /// The size of a tile's pixel.
    texel: f32,
    divider_width: f32,
    divider_color: Color,
}

impl<'a> RowGeometry<'a> {
    fn new(
        placed: &Placed,
        natural: Vec2,
        texel: f32,
        style: &'a CounterStyle,
        typeface: &'a Typeface,
    ) -> Self {
        let is_drum = style.look == Look::Drum;
        // Tiles that were made for this scale fall on whole pixels, and stay as sharp as text.
        let texel = if (texel - 1.0).abs() < 1e-3 { 1.0 } else { texel };
        let [x, y, ..] = placed.quad.rect;
        let (size, row) = (placed.size, natural * texel);
        let (indent, drop) =
            typeface.metrics.map_or((0.0, 0.0), |metrics| (metrics.indent * texel, metrics.drop * texel));
        let align = if style.align > 0.0 { style.align.min(1.0) } else { 0.0 };
        let left = (x - size.x / 2.0 + indent + (size.x - indent - row.x) * align).round();
        let half_tile = typeface.wheels.height as f32 * texel / 2.0;
        let middle = (y + drop - half_tile).round() + half_tile;

        let half = row / 2.0;
        let [min, max] = [-half, half].map(|corner| (Vec2::new(left + half.x, middle) + corner).round());
        let (centre, half) = ((min + max) / 2.0, (max - min) / 2.0);

        let is_light =
            u32::from(style.color.r) + 2 * u32::from(style.color.g) + u32::from(style.color.b) / 2 > 380;
        let drum_color = Color::rgb(if is_light { 0x24_262b } else { 0xfa_f7ef });
        let color = if is_drum && style.wheel_color.a == 0 { drum_color } else { style.wheel_color };
        let flags = [
            (is_drum, DRUM),
            (style.look == Look::Digital, DIGITAL),
            (is_drum || color.a > 0, CLIPPED),
            (style.motion_blur == MotionBlur::Cheap, CHEAP_BLUR),
            (style.overlay_mode == OverlayMode::Cover, COVER),
        ];
        let strength = if style.overlay.is_some() { (style.overlay_strength * 255.0 + 0.5) as u8 } else { 0 };
        let (wheels, pitch) = (&typeface.wheels, typeface.pitch * texel);
        // A strip whose tiles touch is cut off at the window; glyphs fade over the space between them.
        let fade_start = if is_drum || pitch <= 2.0 * half_tile { row.y / 2.0 } else { half_tile };
        let base = Part {
            quad: Quad { rect: [centre.x, centre.y, half.x, half.y], ..placed.quad },
            housing: [0.0, 0.0, half.x, half.y],
            face: [0.0, 0.0, pitch, 2.0 * half_tile / pitch],
            window: [fade_start, row.y / 2.0, texel],
            sizes: [wheels.width, wheels.height, wheels.image.width(), wheels.image.height()]
                .map(|side| side as u16),
            grid: [wheels.columns, wheels.blurred_top, 1, wheels.symbols].map(|number| number as u16),
            details: [wheels.padding as u8, 0, wheels.phases as u8, strength],
            kind: [BACKDROP, flags.iter().map(|&(is_set, flag)| u16::from(is_set) * flag).sum()],
            color,
            wheel: [0.0; 4],
        };
        let (divider_width, divider_color) = match style.divider_width * placed.scale {
            width if width > 0.0 => (width.min(typeface.wheel_width * texel), style.divider_color),
            _ => (if is_drum { pitch * 0.035 } else { 0.0 }, DRUM_GAP),
        };
        Self { style, typeface, base, left, middle, texel, divider_width, divider_color }
    }

    fn part(&self, kind: u16, corner: Vec2, size: Vec2, color: Color) -> Part {
        let (mut part, centre) = (self.base, corner + size / 2.0);
        part.housing[0] = centre.x - part.quad.rect[0];
        part.housing[1] = centre.y - part.quad.rect[1];
        part.quad.rect = [centre.x, centre.y, size.x / 2.0, size.y / 2.0];
        part.kind[0] = kind;
        Part { color, ..part }
    }

    /// The pixel that an image starts on, and which of its phases makes up the rest.
    fn snapped(&self, x: f32, phases: u32) -> (f32, u32) {
        if self.texel != 1.0 {
            return (x, 0);
        }
        let steps = (x * phases as f32).round();
        let pixel = (steps / phases as f32).floor();
        (pixel, (steps - pixel * phases as f32) as u32)
    }

    /// A wheel or a mark.
    fn inked(&self, kind: u16, corner: Vec2, size: Vec2, tinted: bool, presence: f32) -> Part {
        let color = if tinted { self.style.color } else { Color::WHITE };
        let mut part = self.part(kind, corner, size, color.faded(presence));
        part.kind[1] |= u16::from(tinted && self.typeface.metrics.is_some()) * TEXT;
        part
    }

    fn backdrop(&self) -> Option<Part> {
        let covered = self.style.overlay.is_some() && self.style.overlay_mode == OverlayMode::Cover;
        (self.base.color.a > 0 || covered)
            .then_some(Part { kind: [BACKDROP, self.base.kind[1] | CLIPPED], ..self.base })
    }

    /// `data` is where its course is. `from_left` is 1 for the last wheel, and less for those before it.
    fn wheel(
        &self,
        left: f32,
        presence: f32,
        course: &Course,
        data: u32,
        stride: u32,
        from_left: f32,
    ) -> Part {
        let (Typeface { wheels, tile_left, tinted, .. }, style) = (self.typeface, self.style);
        let (x, phase) = self.snapped(left + tile_left * self.texel * presence, wheels.phases);
        let size = Vec2::new(wheels.width as f32 * self.texel * presence, 2.0 * self.base.window[1]);
        let mut part = self.inked(WHEEL, Vec2::new(x, self.middle - size.y / 2.0), size, *tinted, presence);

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

    fn mark(&self, left: f32, presence: f32, mark: &Mark) -> Option<Part> {
        let image = self.typeface.marks.as_ref().filter(|_| mark.source.width > 0.0)?;
        let (x, phase) = self.snapped(left + mark.target.x * self.texel * presence, mark.phases);
        let Rect { width, height, .. } = mark.source;
        let corner = Vec2::new(x, self.middle + mark.target.y * self.texel);
        let size = Vec2::new(mark.target.width * presence, mark.target.height) * self.texel;
        let mut part = self.inked(MARK, corner, size, mark.tinted, presence);
        let (across, down) = (image.width() as f32, image.height() as f32);
        part.face = [
            (mark.source.x + width * phase as f32) / across,
            mark.source.y / down,
            width / across,
            height / down,
        ];
        Some(part)
    }

    /// `wheels` is how many of the cells on its two sides roll.
    fn divider(&self, x: f32, presence: f32, wheels: usize) -> Option<Part> {
        let is_drum = self.style.look == Look::Drum;
        if !(self.divider_width > 0.0 && wheels + usize::from(is_drum) >= 2) {
            return None;
        }
        let width = self.divider_width.round().max(1.0);
        let bevel = if is_drum { self.base.face[2] * 0.07 } else { 0.0 };
        let [_, centre, _, half_height] = self.base.quad.rect;
        let corner = Vec2::new((x - width / 2.0).round() - bevel, centre - half_height);
        let color = self.divider_color.faded(presence);
        let mut part = self.part(DIVIDER, corner, Vec2::new(width + 2.0 * bevel, 2.0 * half_height), color);
        part.face[0] = width / 2.0;
        part.kind[1] |= CLIPPED;
        Some(part)
    }
}

#[cfg(test)]
mod tests {
    use super::super::layout_check::{assert_instance, layout_of};
    use super::*;

    #[test]
    fn the_instance_matches_the_shader() {
        assert_instance(
            &PROGRAM,
            "Part",
            layout_of!(Part: housing, face, window, sizes, grid, details, kind, color, wheel),
        );
    }
}
