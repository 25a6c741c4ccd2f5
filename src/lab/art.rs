//! The scenes' textures, drawn from distance functions so that the lab needs no files.

use crate::{Color, Image};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// `FILL` in the shaders. Whatever a scene counts as ink is fully red, and nothing else has any red.
pub const FILL: Color = Color::rgb(0xff_6600);
/// The band's edges, as shares of half the sprite.
pub const OUTER: f32 = 31.0 / 32.0;
pub const INNER: f32 = 23.0 / 32.0;

pub const RING_SIDE: u32 = 512;
pub const ICON_SIDE: u32 = 32;
pub const ICONS: u32 = 4;
pub const DIGIT: [u32; 2] = [48, 72];

/// `depth` is how many pixels a point is inside the shape.
fn paint(width: u32, height: u32, shade: impl Fn(Vec2) -> (Color, f32)) -> Image {
    let pixels = (0..width * height).flat_map(|index| {
        let (color, depth) = shade(vec2((index % width) as f32, (index / width) as f32) + 0.5);
        [color.r, color.g, color.b, ((depth + 0.5).clamp(0.0, 1.0) * 255.0).round() as u8]
    });
    Image::from_rgba(width, height, pixels.collect()).expect("the sizes are constants")
}

/// The pixels that an image covers.
pub fn area(image: &Image) -> f64 {
    image.premultiplied().chunks(4).map(|pixel| f64::from(pixel[3]) / 255.0).sum()
}

pub fn band() -> Image {
    let half = RING_SIDE as f32 / 2.0;
    paint(RING_SIDE, RING_SIDE, |point| {
        let radius = (point - half).length();
        (Color::WHITE, (OUTER * half - radius).min(radius - INNER * half))
    })
}

/// Each texel's share of a turn, clockwise from 12 o'clock.
pub fn angles() -> impl Iterator<Item = f32> {
    (0..RING_SIDE * RING_SIDE).map(|index| {
        let point =
            vec2((index % RING_SIDE) as f32, (index / RING_SIDE) as f32) + 0.5 - RING_SIDE as f32 / 2.0;
        (-point.x).atan2(point.y) / TAU + 0.5
    })
}

/// The nearest 16-bit float to a number from 2⁻¹⁴ to 1.
pub fn half_float(value: f32) -> u16 {
    (((value.to_bits() + (1 << 12)) >> 13) - ((127 - 15) << 10)) as u16
}

/// A row of icons: an arrow, a diamond, a ring and a cross. Each can turn inside its cell.
pub fn icons() -> Image {
    let side = ICON_SIDE as f32;
    paint(ICON_SIDE * ICONS, ICON_SIDE, |point| {
        let at = vec2(point.x % side, point.y) - side / 2.0;
        let Vec2 { x, y } = at.abs();
        match (point.x / side) as u32 {
            0 => {
                (FILL, (0.4 * (at.y + 14.0) - 0.917 * x).min(0.9 * (6.0 - at.y) + 0.436 * x).min(10.0 - at.y))
            }
            1 => (Color::rgb(0xff_2d6f), 8.0 - 0.8 * x - 0.6 * y),
            2 => (Color::rgb(0xff_b000), 2.5 - (at.length() - 8.0).abs()),
            _ => (Color::rgb(0xff_4fd8), (3.0 - x.min(y)).min(11.0 - x.max(y))),
        }
    })
}

/// Slanted seven-segment digits, from 0 at the top to 9.
pub fn digits() -> Image {
    const LIT: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
    // Segments a to g, by their middles. Those on the axis lie flat.
    const MIDDLES: [[f32; 2]; 7] =
        [[0.0, -2.0], [1.0, -1.0], [1.0, 1.0], [0.0, 2.0], [-1.0, 1.0], [-1.0, -1.0], [0.0, 0.0]];
    let tile = Vec2::from(DIGIT.map(|side| side as f32));
    paint(DIGIT[0], DIGIT[1] * 10, |point| {
        let at = vec2(point.x, point.y % tile.y) - tile / 2.0;
        let at = at + Vec2::X * at.y * 0.1;
        let lit = (0..7).filter(|segment| LIT[(point.y / tile.y) as usize] >> segment & 1 == 1);
        let depths = lit.map(|segment| {
            let middle = Vec2::from(MIDDLES[segment]) * 12.0;
            let reach = if middle.x == 0.0 { Vec2::X } else { Vec2::Y } * 6.5;
            3.2 - ((at - middle).abs() - reach).max(Vec2::ZERO).length()
        });
        (Color::WHITE, depths.fold(f32::MIN, f32::max))
    })
}
