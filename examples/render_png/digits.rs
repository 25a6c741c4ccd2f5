//! The crate ships no font, so this draws seven-segment digits for the counter's strip.

use hudlet::{Image, Strip};

const TILE: [u32; 2] = [96, 152];
/// Each segment's ends: the top, then clockwise, then the middle.
const SEGMENTS: [[f32; 4]; 7] = [
    [30., 26., 66., 26.],
    [72., 34., 72., 68.],
    [72., 84., 72., 118.],
    [30., 126., 66., 126.],
    [24., 84., 24., 118.],
    [24., 34., 24., 68.],
    [30., 76., 66., 76.],
];
/// A bit for each lit segment.
const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

pub fn strip() -> Result<Strip, Box<dyn std::error::Error>> {
    let [width, height] = TILE;
    let pixels = DIGITS.into_iter().flat_map(|lit| {
        (0..width * height).flat_map(move |index| {
            let (x, y) = ((index % width) as f32 + 0.5, (index / width) as f32 + 0.5);
            let distance = (0..7)
                .filter(|segment| lit >> segment & 1 == 1)
                .map(|segment| SEGMENTS[segment])
                .map(|[left, top, right, bottom]| (x - x.clamp(left, right)).hypot(y - y.clamp(top, bottom)))
                .fold(f32::INFINITY, f32::min);
            [255, 255, 255, ((5.0 - distance) * 255.0) as u8]
        })
    });
    Ok(Strip::new(&Image::from_rgba(width, height * 10, pixels.collect())?, "0123456789", "")?)
}
