//! Finds the markers in a box of the world. It scans them, or builds a uniform grid once that is worth its cost.

use super::coordinates::Coordinates;
use crate::model::minimap::geometry::Bounds;
use crate::model::minimap::storage::{Bits, memory};
use std::ops::Range;

/// Fewer markers than this are as quick to scan.
pub const WORTH_INDEXING: usize = 4096;
const MARKERS_IN_A_CELL: usize = 12;
/// A grid costs about as much as this many scans.
const SCANS_TO_A_GRID: u32 = 8;

#[derive(Default)]
pub struct SpatialIndex {
    grid: Option<Grid>,
    /// The number of searches since most markers last moved.
    searches: u32,
    /// How many searches scan before a grid is built. It is 0 unless the last grid was dropped before it repaid its
    /// cost.
    patience: u32,
}

impl SpatialIndex {
    #[cfg(test)]
    pub fn has_grid(&self) -> bool {
        self.grid.is_some()
    }

    pub fn forget(&mut self) {
        if self.searches > 0 {
            self.patience = if self.searches < self.patience + SCANS_TO_A_GRID { SCANS_TO_A_GRID } else { 0 };
        }
        (self.grid, self.searches) = (None, 0);
    }

    pub fn moved(&mut self, slots: Range<usize>) {
        let Some(grid) = &mut self.grid else {
            self.searches = 0;
            return;
        };
        let most = grid.slots.len() / 32;
        let strays = slots.filter(|&slot| grid.is_stray.insert(slot)).take(most + 1);
        grid.strays.extend(strays.map(|slot| slot as u32));
        if grid.strays.len() > most {
            self.forget();
        }
    }

    /// Visits ascending runs of slots that include every marker in `area`, and perhaps others.
    pub fn search(&mut self, x: &Coordinates, y: &Coordinates, area: Bounds, visit: &mut dyn FnMut(&[u32])) {
        if !(x.varies() && y.varies()) {
            return;
        }
        if self.grid.is_none() && x.len() >= WORTH_INDEXING && self.searches >= self.patience {
            self.grid = Grid::new(x, y);
        }
        self.searches = self.searches.saturating_add(1);
        if let Some(grid) = &self.grid {
            let ([left, top], [right, bottom]) = (grid.cell(area.min), grid.cell(area.max));
            for row in top..=bottom {
                for cell in row * grid.side + left..=row * grid.side + right {
                    visit(&grid.slots[grid.starts[cell] as usize..grid.starts[cell + 1] as usize]);
                }
            }
            for stray in grid.strays.chunks(1) {
                let slot = stray[0] as usize;
                if area.contains([x.get(slot), y.get(slot)]) {
                    visit(stray);
                }
            }
        } else {
            let mut found = Vec::new();
            // The last slots are visited first, so that a pick finds the top marker early.
            for first in (0..x.len()).step_by(WORTH_INDEXING).rev() {
                let slots = first..x.len().min(first + WORTH_INDEXING);
                found.clear();
                found.extend(
                    slots.filter(|&slot| area.contains([x.get(slot), y.get(slot)])).map(|slot| slot as u32),
                );
                visit(&found);
            }
        }
    }
}

struct Grid {
    side: usize,
    corner: [f64; 2],
    cells_to_a_unit: [f64; 2],
    /// Where each cell's run of `slots` begins.
    starts: Vec<u32>,
    slots: Vec<u32>,
    /// Markers that have moved or been added since the grid was built. Every search checks these.
    strays: Vec<u32>,
    is_stray: Bits,
}

impl Grid {
    /// Returns nothing if memory is short. Scanning finds the same markers.
    fn new(x: &Coordinates, y: &Coordinates) -> Option<Self> {
        let side = (x.len() / MARKERS_IN_A_CELL).isqrt();
        let ([left, right], [top, bottom]) = (usual_range(x), usual_range(y));
        let mut grid = Self {
            side,
            corner: [left, top],
            cells_to_a_unit: [side as f64 / (right - left), side as f64 / (bottom - top)],
            starts: Vec::new(),
            slots: Vec::new(),
            strays: Vec::new(),
            is_stray: Bits::default(),
        };
        // A counting sort. Markers with no place go in one more cell, which no search visits.
        let cell = |slot: usize| {
            let (x, y) = (x.get(slot), y.get(slot));
            let [column, row] = grid.cell([x, y]);
            if x.is_finite() && y.is_finite() { row * side + column } else { side * side }
        };
        let mut starts = memory::with_capacity(side * side + 3).ok()?;
        let mut slots = memory::with_capacity(x.len()).ok()?;
        memory::check_headroom(1).ok()?;
        starts.resize(side * side + 3, 0_u32);
        for slot in 0..x.len() {
            starts[cell(slot) + 2] += 1;
        }
        for cell in 1..starts.len() {
            starts[cell] += starts[cell - 1];
        }
        slots.resize(x.len(), 0);
        for slot in 0..x.len() {
            let next = &mut starts[cell(slot) + 1];
            slots[*next as usize] = slot as u32;
            *next += 1;
        }
        (grid.starts, grid.slots) = (starts, slots);
        Some(grid)
    }

    /// A place outside the grid belongs to the nearest cell on the border.
    #[inline(always)]
    fn cell(&self, [x, y]: [f64; 2]) -> [usize; 2] {
        let column = ((x - self.corner[0]) * self.cells_to_a_unit[0]) as usize;
        let row = ((y - self.corner[1]) * self.cells_to_a_unit[1]) as usize;
        [column.min(self.side - 1), row.min(self.side - 1)]
    }
}

/// The range of nearly all the values, so that a few far ones don't crowd the rest into one cell.
fn usual_range(values: &Coordinates) -> [f64; 2] {
    let [low, high] = [1.0, -1.0].map(|sign| {
        let mut least = [f64::MAX; 4];
        for mut value in
            sample(values.len(), 1024).map(|slot| values.get(slot) * sign).filter(|value| value.is_finite())
        {
            for held in &mut least {
                if value < *held {
                    std::mem::swap(held, &mut value);
                }
            }
        }
        least[3] * sign
    });
    // With few values, `low` can be above `high`. The cells must still run the same way as the world.
    [low.min(high), low.max(high)]
}

/// Returns slots that are spread over `len` by the golden ratio, so that they don't line up with a pattern in the data.
pub fn sample(len: usize, count: u32) -> impl Iterator<Item = usize> {
    (0..count).map(move |step| ((u64::from(step.wrapping_mul(0x9e37_79b9)) * len as u64) >> 32) as usize)
}
