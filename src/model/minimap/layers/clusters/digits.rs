//! The figures on a cluster's badge. They are single strokes of our own, so that a map needs no font.

use crate::model::image::Image;
use crate::model::minimap::geometry::{cos_sin, length};
use std::sync::LazyLock;

const THOUSANDS: u16 = 10;
const MILLIONS: u16 = 11;
/// As in `shaders/map/badges.wgsl`: a glyph's texels, the units of `STROKES` to a texel, and the greatest distance kept.
const CELL: [usize; 2] = [21, 36];
const UNITS: f64 = 4.0;
const FARTHEST: f64 = 32.0;

/// Each stroke runs through some arcs: a centre, two radii, and two angles in fives of degrees, clockwise from the right.
/// A digit is 56 wide and 100 high.
const STROKES: [&[[i8; 6]]; 12] = [
    &[[28, 33, 27, 33, 36, 72], [28, 67, 27, 33, 0, 36], to(1, 33)],
    &[to(9, 20), to(36, 1), to(36, 100)],
    &[[28, 26, 26, 26, 37, 80], to(3, 99), to(55, 99)],
    &[[27, 24, 25, 24, 40, 90], [27, 74, 28, 26, 54, 104]],
    &[to(44, 100), to(44, 1), to(-1, 73), to(58, 73)],
    &[to(51, 1), to(11, 1), [26, 68, 29, 32, 46, 102]],
    &[[32, 46, 31, 46, 61, 36], [28, 69, 27, 31, 36, 108]],
    &[to(2, 1), to(54, 1), to(17, 100)],
    &[[28, 23, 24, 23, 18, 90], [28, 73, 27, 27, 54, 126]],
    &[[24, 54, 31, 46, 25, 0], [28, 31, 27, 31, 0, 72]],
    &[to(8, -2), to(8, 100), to(8, 74), to(48, 32), to(24, 58), to(51, 100)],
    &[to(0, 100), to(0, 1), to(28, 68), to(56, 1), to(56, 100)],
];

const fn to(x: i8, y: i8) -> [i8; 6] {
    [x, y, 0, 0, 0, 0]
}

/// The glyphs side by side. A texel is its distance from the stroke.
pub static GLYPHS: LazyLock<Image> = LazyLock::new(|| {
    let width = CELL[0] * STROKES.len();
    let mut pixels = vec![255; width * CELL[1] * 4];
    for (glyph, arcs) in STROKES.iter().enumerate() {
        let mut path = Vec::new();
        for &[x, y, across, down, first, last] in *arcs {
            let steps = (last - first).abs() / 3 + 1;
            for step in 0..=steps {
                let [cos, sin] = cos_sin(
                    5.0 * (f64::from(first) + f64::from(last - first) * f64::from(step) / f64::from(steps)),
                );
                path.push([
                    f64::from(x) + f64::from(across) * cos - 28.0,
                    f64::from(y) + f64::from(down) * sin - 50.0,
                ]);
            }
        }
        for texel in 0..CELL[0] * CELL[1] {
            let (column, row) = (texel % CELL[0], texel / CELL[0]);
            let centred = |line: usize, lines: usize| (line as f64 + 0.5 - lines as f64 / 2.0) * UNITS;
            let (x, y, mut nearest) = (centred(column, CELL[0]), centred(row, CELL[1]), FARTHEST);
            for pair in path.windows(2) {
                let ([x, y], [across, down]) =
                    ([x - pair[0][0], y - pair[0][1]], [pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]]);
                let share =
                    ((x * across + y * down) / (across * across + down * down + 1e-9)).clamp(0.0, 1.0);
                nearest = nearest.min(length([x - across * share, y - down * share]));
            }
            pixels[(row * width + glyph * CELL[0] + column) * 4] = (nearest / FARTHEST * 255.0) as u8;
        }
    }
    Image::from_premultiplied(width as u32, CELL[1] as u32, pixels)
});

/// Up to four glyphs, the first in the lowest four bits. Each is its number and 1, so that 0 ends the text.
pub fn spelled(count: u32) -> u16 {
    let (mut rest, mut text) = match count {
        0..10_000 => (count, 0),
        10_000..999_500 => ((count + 500) / 1000, THOUSANDS + 1),
        _ => ((count + 500_000) / 1_000_000, MILLIONS + 1),
    };
    while rest > 0 {
        (rest, text) = (rest / 10, text << 4 | ((rest % 10) as u16 + 1));
    }
    text
}
