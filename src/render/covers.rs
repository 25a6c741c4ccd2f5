//! Finds the highest batch that already draws in an area, without looking at every quad.

use super::area::Area;
use std::ops::Range;

/// The side of a cell in physical pixels, and how many cells a side of the grid has. The grid repeats over the target.
const CELL: f32 = 32.0;
const SIDE: usize = 64;

#[derive(Default)]
pub struct Covers {
    /// For each cell, the areas that touch it, each with its batch. There are no cells until an area needs them.
    cells: Vec<Vec<(Area, usize)>>,
    used: Vec<usize>,
}

impl Covers {
    pub fn clear(&mut self) {
        self.used.drain(..).for_each(|cell| self.cells[cell].clear());
    }

    #[inline]
    pub fn add(&mut self, area: Area, batch: usize) {
        // Nothing can be drawn under the first batch, so its areas hold nothing back.
        if batch == 0 {
            return;
        }
        self.cells.resize_with(SIDE * SIDE, Vec::new);
        for cell in cells_under(area) {
            if self.cells[cell].is_empty() {
                self.used.push(cell);
            }
            self.cells[cell].push((area, batch));
        }
    }

    /// The highest of `batches` that draws in `area`, or else the lowest of them.
    #[inline]
    pub fn highest(&self, area: Area, batches: Range<usize>) -> usize {
        let mut highest = batches.start;
        if highest + 1 == batches.end {
            return highest;
        }
        for cell in cells_under(area) {
            for &(other, batch) in self.cells[cell].iter().rev() {
                if batch > highest && other.overlaps(area) {
                    highest = batch;
                }
                if highest + 1 == batches.end {
                    return highest;
                }
            }
        }
        highest
    }
}

fn cells_under(Area { min, max }: Area) -> impl Iterator<Item = usize> {
    let span = |from: f32, to: f32| ((from / CELL) as usize..(to / CELL) as usize + 1).take(SIDE);
    span(min.y, max.y)
        .flat_map(move |row| span(min.x, max.x).map(move |column| row % SIDE * SIDE + column % SIDE))
}
