//! The row of cells, which slide in and out as the reading grows and shrinks.

use super::reading::Cell;
use crate::model::motion::Motion;

#[derive(Clone, Copy, Debug)]
struct Slot {
    cell: Cell,
    /// The share of its width that the cell takes, from 0 to 1.
    presence: Motion,
}

#[derive(Clone, Debug, Default)]
pub struct Row(Vec<Slot>);

impl Row {
    /// Cells that are new grow over `span`, and those that are gone shrink where they stood.
    pub fn show(&mut self, cells: &[Cell], now: f64, span: f64) {
        let old = std::mem::take(&mut self.0);
        let heading = |slot: Slot, target: f64| {
            let mut presence = slot.presence;
            if presence.target != target || span <= 0.0 {
                presence.retarget(target, now, span);
            }
            Slot { presence, ..slot }
        };
        self.0.extend(cells.iter().map(|&cell| {
            let known = old.iter().find(|slot| slot.cell.is_same_as(&cell));
            heading(Slot { cell, presence: known.map_or(Motion::resting(0.0), |slot| slot.presence) }, 1.0)
        }));
        let mut next = 0;
        for slot in old {
            let leaving = heading(slot, 0.0);
            match self.0.iter().position(|kept| kept.cell.is_same_as(&slot.cell)) {
                Some(index) => next = index + 1,
                None if leaving.presence.is_moving(now) => {
                    self.0.insert(next, leaving);
                    next += 1;
                }
                None => {}
            }
        }
    }

    /// Hides the marks when their image is replaced, because marks that are sliding out aren't in the new image.
    pub fn blank_marks(&mut self) {
        for slot in &mut self.0 {
            if let Cell::Mark(mark) = &mut slot.cell {
                mark.source = Default::default();
            }
        }
    }

    pub fn settle(&mut self) {
        self.0.retain(|slot| slot.presence.target > 0.0);
        self.0.iter_mut().for_each(|slot| slot.presence = Motion::resting(1.0));
    }

    pub fn is_moving(&self, now: f64) -> bool {
        self.0.iter().any(|slot| slot.presence.is_moving(now))
    }

    /// The cells that take any room, from left to right, each with the share that it takes.
    pub fn cells(&self, now: f64) -> impl Iterator<Item = (&Cell, f32)> + Clone {
        self.0
            .iter()
            .map(move |slot| (&slot.cell, slot.presence.position(now) as f32))
            .filter(|cell| cell.1 > 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn wheels(places: &[i32]) -> Vec<Cell> {
        places.iter().map(|&place| Cell::Wheel { place, stride: 1 }).collect()
    }

    fn shown(row: &Row, now: f64) -> Vec<(Cell, f32)> {
        row.cells(now).map(|(&cell, presence)| (cell, presence)).collect()
    }

    proptest! {
        #![proptest_config(crate::model::seeded(256))]

        #[test]
        fn nothing_jumps_and_only_the_last_cells_stay(
            readings in prop::collection::vec((0..8, -4..=0, 0.0..500.0), 1..12),
        ) {
            let (mut row, mut now, mut cells) = (Row::default(), 0.0, vec![]);
            for (highest, lowest, wait) in readings {
                now += wait;
                cells = wheels(&(lowest..=highest).rev().collect::<Vec<_>>());
                let before = shown(&row, now);
                row.show(&cells, now, 400.0);
                let visible = |cells: Vec<(Cell, f32)>| cells.into_iter().filter(|cell| cell.1 > 1e-6).collect::<Vec<_>>();
                prop_assert_eq!(visible(shown(&row, now)), visible(before));
                prop_assert!(row.0.len() <= 12);
            }
            prop_assert!(!row.is_moving(now + 400.0));
            prop_assert_eq!(shown(&row, now + 400.0), cells.iter().map(|&cell| (cell, 1.0)).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_leaving_cell_shrinks_between_its_neighbours() {
        let mut row = Row::default();
        row.show(&wheels(&[9, 2, 1, 0]), 0.0, 0.0);
        row.show(&wheels(&[9, 0]), 0.0, 400.0);
        let (cells, shares): (Vec<_>, Vec<_>) = shown(&row, 100.0).into_iter().unzip();
        assert_eq!(cells, wheels(&[9, 2, 1, 0]));
        assert!(shares[0] == 1.0 && shares[1] < 1.0 && shares[1] == shares[2] && shares[3] == 1.0);
    }
}
