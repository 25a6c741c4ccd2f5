//! Groups one layer's markers in a single pass, with no index, so that it can be done in every frame.
//!
//! Markers are summed into cells half the cluster distance wide. Cells then become seeds, the fullest first, unless a
//! seed is within that distance already, and every cell joins its nearest seed. The cells and the order among equals
//! are fixed to the world, so the groups in view don't depend on where the view is.

use crate::model::constants::NO_COLOR;
use crate::model::minimap::geometry::Bounds;

pub const NO_CELL: u32 = u32::MAX;
/// The cluster distance, in cells.
const REACH: usize = 2;
/// The cells that are added on every side of the needed area, so that the grid's edge can't affect the choice of seeds
/// there.
const MARGIN: f64 = 24.0;
/// The most cells along a side. Only a view whose numbers overflow would take more.
const MOST_CELLS: usize = 2048;
const RANKS: usize = 24 << 8;

/// Some markers, summed.
#[derive(Clone, Copy)]
pub struct Tally {
    pub count: u32,
    /// The sum of the markers' places, in cells from the grid's corner.
    sum: [f64; 2],
    /// The markers' colour if all have the same, and otherwise `NO_COLOR`.
    pub color: u32,
    /// The lowest of their slots.
    pub first: u32,
}

impl Tally {
    #[inline(always)]
    pub fn add(&mut self, other: Self) {
        self.count += other.count;
        self.sum = [self.sum[0] + other.sum[0], self.sum[1] + other.sum[1]];
        self.color = if self.color == other.color { self.color } else { NO_COLOR };
        self.first = self.first.min(other.first);
    }

    fn mean(&self) -> [f64; 2] {
        self.sum.map(|sum| sum / f64::from(self.count))
    }
}

pub struct Grid {
    /// A cell's side on the plane, and its inverse.
    side: [f64; 2],
    /// In cells from the plane's origin.
    corner: [f64; 2],
    columns: usize,
    rows: usize,
    /// For each place in the grid, the number of its cell, if it has markers.
    numbers: Vec<u32>,
    /// The cells that have markers, each with its position in the grid.
    cells: Vec<(usize, Tally)>,
}

impl Grid {
    pub fn new(needed: Bounds, side: f64) -> Self {
        let corner = needed.min.map(|edge| (edge / side).floor() - MARGIN);
        let [columns, rows] =
            needed.size().map(|span| ((span / side) as usize).min(MOST_CELLS) + 2 * MARGIN as usize + 2);
        let numbers = vec![NO_CELL; columns * rows];
        Self { side: [side, 1.0 / side], corner, columns, rows, numbers, cells: Vec::new() }
    }

    /// The part of the plane that the grid takes markers from.
    pub fn area(&self) -> Bounds {
        let (rim, counts) = (REACH as f64, [self.columns as f64, self.rows as f64]);
        let edges = |axis: usize| {
            [rim + 0.5, counts[axis] - rim - 0.5].map(|cells| (self.corner[axis] + cells) * self.side[0])
        };
        let ([left, right], [top, bottom]) = (edges(0), edges(1));
        Bounds::new(left, top, right, bottom)
    }

    /// Returns the number of the marker's cell, or `NO_CELL` if the marker is outside the grid.
    #[inline(always)]
    pub fn add(&mut self, [x, y]: [f64; 2], color: u32, slot: u32) -> u32 {
        let sum = [x * self.side[1] - self.corner[0], y * self.side[1] - self.corner[1]];
        let (column, row) = (sum[0] as usize, sum[1] as usize);
        // The rim stays empty, so that every cell has all its neighbours.
        if !((REACH..self.columns - REACH).contains(&column) && (REACH..self.rows - REACH).contains(&row)) {
            return NO_CELL;
        }
        let (place, tally) = (row * self.columns + column, Tally { count: 1, sum, color, first: slot });
        let number = &mut self.numbers[place];
        match self.cells.get_mut(*number as usize) {
            Some(cell) => cell.1.add(tally),
            None => {
                *number = self.cells.len() as u32;
                self.cells.push((place, tally));
            }
        }
        *number
    }

    /// Returns the groups, and each cell's group. The plane repeats every `period` columns.
    pub fn group(&self, period: f64) -> (Vec<Tally>, Vec<u32>) {
        // A bucket sort: each rank has a list of its cells, which runs in the grid's order.
        let (mut heads, mut next) = (vec![NO_CELL; RANKS], vec![NO_CELL; self.cells.len()]);
        for &number in self.numbers.iter().filter(|&&number| number != NO_CELL) {
            let (place, tally) = &self.cells[number as usize];
            let column = self.corner[0] + (place % self.columns) as f64;
            let column = (column - (column / period).floor() * period) as i64 as u32;
            let row = (self.corner[1] + (place / self.columns) as f64) as i64 as u32;
            let mixed = column.wrapping_mul(0x9e37_79b9) ^ row.wrapping_mul(0x85eb_ca6b);
            let rank = tally.count.ilog2() << 8 | (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 24;
            next[number as usize] = std::mem::replace(&mut heads[rank as usize], number);
        }

        let means: Vec<_> = self.cells.iter().map(|cell| cell.1.mean()).collect();
        // Each cell's group, and the square of its distance from that group's seed.
        let mut nearest = vec![(NO_CELL, (REACH * REACH) as f64); self.cells.len()];
        let mut groups = Vec::new();
        for mut seed in heads.into_iter().rev() {
            while let Some(&(place, tally)) = self.cells.get(seed as usize) {
                if nearest[seed as usize].0 == NO_CELL {
                    let [x, y] = means[seed as usize];
                    for row in 0..=2 * REACH {
                        let first = place + row * self.columns - REACH * self.columns - REACH;
                        for &number in &self.numbers[first..=first + 2 * REACH] {
                            let Some([across, down]) = means.get(number as usize) else { continue };
                            let square = (across - x) * (across - x) + (down - y) * (down - y);
                            if square < nearest[number as usize].1 {
                                nearest[number as usize] = (groups.len() as u32, square);
                            }
                        }
                    }
                    groups.push(Tally { count: 0, sum: [0.0; 2], ..tally });
                }
                seed = next[seed as usize];
            }
        }
        for (&(_, tally), &(group, _)) in self.cells.iter().zip(&nearest) {
            groups[group as usize].add(tally);
        }
        (groups, nearest.iter().map(|&(group, _)| group).collect())
    }

    /// The mean of their places on the plane.
    pub fn centre(&self, tally: &Tally) -> [f64; 2] {
        let [x, y] = tally.mean();
        [(self.corner[0] + x) * self.side[0], (self.corner[1] + y) * self.side[0]]
    }
}
