//! Douglas and Peucker's simplification, for every tolerance at once. Each point gets a significance, which is the
//! tolerance at which it is dropped.

use std::ops::Range;

/// A longer run is split within its middle half, so that no path takes quadratic time.
const LONGEST_FREE_RUN: usize = 64;
/// A level of detail has at most this share of the points of the one before.
const LEVEL_SHARE: f32 = 0.4;

/// A line's path, or a closed ring.
pub struct Ring {
    pub points: Range<u32>,
    /// True if the polygon lies to the left of the ring's direction.
    pub is_reversed: bool,
}

impl Ring {
    /// Visits the edges between those of its points that are as significant as `tolerance`.
    pub fn each_edge(&self, significance: &[f32], tolerance: f32, visit: &mut dyn FnMut([u32; 2])) {
        let mut from = self.points.start;
        for to in from + 1..self.points.end {
            if significance[to as usize].abs() >= tolerance {
                visit([std::mem::replace(&mut from, to), to]);
            }
        }
    }
}

/// The squared distance from a point to a segment.
pub fn squared_distance(point: [f64; 2], from: [f64; 2], to: [f64; 2]) -> f64 {
    let ([x, y], [across, down]) =
        ([point[0] - from[0], point[1] - from[1]], [to[0] - from[0], to[1] - from[1]]);
    let (along, whole) = (x * across + y * down, across * across + down * down);
    let share = if along <= 0.0 {
        0.0
    } else if along >= whole {
        1.0
    } else {
        along / whole
    };
    (x - share * across) * (x - share * across) + (y - share * down) * (y - share * down)
}

/// Fills in the significance of each point between the first and the last.
pub fn rank(points: &[[f64; 2]], significance: &mut [f32], most: f32) {
    let last = points.len() - 1;
    if last < 2 {
        return;
    }
    let margin = if last > LONGEST_FREE_RUN { last / 4 } else { 1 };
    let (mut farthest, mut split) = (0.0, (-1.0, 0));
    for (index, &point) in points[..last].iter().enumerate().skip(1) {
        let distance = squared_distance(point, points[0], points[last]);
        if distance > farthest {
            farthest = distance;
        }
        if distance > split.0 && (margin..=last - margin).contains(&index) {
            split = (distance, index);
        }
    }
    let (own, split) = ((farthest.sqrt() as f32).min(most), split.1);
    significance[split] = own;
    rank(&points[..=split], &mut significance[..=split], own);
    rank(&points[split..], &mut significance[split..], own);
}

/// Counts points by their significance, to choose levels of detail.
pub struct Histogram([u32; 256]);

impl Histogram {
    pub fn new() -> Self {
        Self([0; 256])
    }

    pub fn add(&mut self, significance: &[f32]) {
        significance.iter().for_each(|each| self.0[usize::from((each.to_bits() >> 23) as u8)] += 1);
    }

    /// Returns 0, and then powers of two that each leave far fewer points, until no more than `enough` are left.
    pub fn tolerances(&self, enough: u32) -> Vec<f32> {
        let (mut tolerances, mut left) = (vec![0.0], self.0.iter().sum::<u32>());
        let mut before = left;
        for (exponent, count) in (1..255).zip(self.0) {
            left -= count;
            if before > enough && left as f32 <= before as f32 * LEVEL_SHARE {
                tolerances.push(f32::from_bits(exponent << 23));
                before = left;
            }
        }
        tolerances
    }
}
