//! Projective transforms in two dimensions, which keep straight lines straight.

use crate::model::minimap::geometry::Bounds;

/// A 3 × 3 matrix, by columns. Its last row gives the *divisor* of the other two.
#[derive(Clone, Copy, Debug)]
pub struct Matrix([[f64; 3]; 3]);

impl Matrix {
    pub fn rotation([cos, sin]: [f64; 2]) -> Self {
        Self([[cos, sin, 0.0], [-sin, cos, 0.0], [0.0, 0.0, 1.0]])
    }

    pub fn shift([x, y]: [f64; 2]) -> Self {
        Self([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [x, y, 1.0]])
    }

    /// Multiplies y by `squash`. The divisor grows by `slope` for each unit that y falls.
    pub fn perspective(squash: f64, slope: f64) -> Self {
        Self([[1.0, 0.0, 0.0], [0.0, squash, -slope], [0.0, 0.0, 1.0]])
    }

    /// The transform that applies `first`, and then this one.
    pub fn after(self, first: Self) -> Self {
        Self(first.0.map(|[x, y, weight]| self.times([x, y], weight)))
    }

    /// The product before its division. `weight` is 1 for a position, and 0 for a direction.
    #[inline(always)]
    pub fn times(&self, [x, y]: [f64; 2], weight: f64) -> [f64; 3] {
        let [a, b, c] = &self.0;
        let row = |row: usize| a[row] * x + b[row] * y + c[row] * weight;
        [row(0), row(1), row(2)]
    }

    pub fn divisor(&self, position: [f64; 2]) -> f64 {
        self.times(position, 1.0)[2]
    }

    /// Gives NaN where the divisor isn't above 0, since the result would be a mirror image.
    pub fn apply(&self, position: [f64; 2]) -> [f64; 2] {
        let [x, y, divisor] = self.times(position, 1.0);
        if divisor > 0.0 { [x / divisor, y / divisor] } else { [f64::NAN; 2] }
    }

    /// The direction in which the result moves from `result`, when its position moves along `way`.
    pub fn step(&self, result: [f64; 2], way: [f64; 2]) -> [f64; 2] {
        let [x, y, divisor] = self.times(way, 0.0);
        [x - result[0] * divisor, y - result[1] * divisor]
    }

    /// The part of a line whose divisor is at least `least`. It isn't transformed.
    pub fn cut_line(&self, [start, end]: [[f64; 2]; 2], least: f64) -> Option<[[f64; 2]; 2]> {
        let [first, last] = [self.divisor(start) - least, self.divisor(end) - least];
        let cut = || [0, 1].map(|axis| (start[axis] * last - end[axis] * first) / (last - first));
        match (first >= 0.0, last >= 0.0) {
            (true, true) => Some([start, end]),
            (true, false) => Some([start, cut()]),
            (false, true) => Some([cut(), end]),
            (false, false) => None,
        }
    }

    /// Visits the transformed corners of the part of a polygon whose divisor is at least `least`.
    pub fn cut_polygon(&self, corners: &[[f64; 2]], least: f64, visit: &mut dyn FnMut([f64; 2])) {
        for (index, &corner) in corners.iter().enumerate() {
            let next = corners[(index + 1) % corners.len()];
            if let Some([start, end]) = self.cut_line([corner, next], least) {
                visit(self.apply(start));
                if end != next {
                    visit(self.apply(end));
                }
            }
        }
    }

    /// The upright box that holds the transformed part of a box whose divisor is at least `least`.
    pub fn apply_to_box(&self, bounds: Bounds, least: f64) -> Bounds {
        let mut held = Bounds::EMPTY;
        self.cut_polygon(&bounds.corners(), least, &mut |at| held = held.union(Bounds { min: at, max: at }));
        held
    }

    /// The same transform as a shader's `mat3x3f`, with `ratio` pixels to a logical pixel on both sides.
    pub fn in_physical_pixels(&self, ratio: f64) -> [[f32; 4]; 3] {
        let [a, b, c] = self.0;
        [[a[0], a[1], a[2] / ratio], [b[0], b[1], b[2] / ratio], [c[0] * ratio, c[1] * ratio, c[2]]]
            .map(|[x, y, w]| [x as f32, y as f32, w as f32, 0.0])
    }
}
