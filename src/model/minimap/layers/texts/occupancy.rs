//! The parts of the map's box that texts have taken, as a bit for each small square.

use crate::model::minimap::geometry::Bounds;

/// A square's side, in logical pixels.
const SQUARE: f64 = 2.0;
/// Texts farther than this from the centre don't collide, which bounds the memory.
const FARTHEST: f64 = 8192.0;

#[derive(Default)]
pub struct Occupancy {
    words: Vec<u64>,
    half: [f64; 2],
    size: [usize; 2],
}

impl Occupancy {
    pub fn reset(&mut self, half: [f64; 2]) {
        self.half = half.map(|half| half.min(FARTHEST));
        self.size = self.half.map(|half| (2.0 * half / SQUARE) as usize + 1);
        self.words.clear();
        self.words.resize(self.size[0].div_ceil(64) * self.size[1], 0);
    }

    /// Whether none of a box is taken. With `takes`, all of it then is.
    pub fn visit(&mut self, area: Bounds, takes: bool) -> bool {
        let square =
            |at: f64, axis: usize| (((at + self.half[axis]) / SQUARE + 0.5) as usize).min(self.size[axis]);
        let (left, right, stride) =
            (square(area.min[0], 0), square(area.max[0], 0), self.size[0].div_ceil(64));
        let rows = square(area.min[1], 1)..square(area.max[1], 1);
        for word in left / 64..right.div_ceil(64) {
            let from =
                |first: usize| u64::MAX.checked_shl(first.saturating_sub(word * 64) as u32).unwrap_or(0);
            let bits = from(left) & !from(right);
            for row in rows.clone() {
                let held = &mut self.words[row * stride + word];
                if takes {
                    *held |= bits;
                } else if *held & bits != 0 {
                    return false;
                }
            }
        }
        true
    }
}
