//! Markers are grouped on the ground, so a tilt crowds the distant groups together on the screen. Those are joined.

use super::grid::{NO_CELL, Tally};
use crate::model::minimap::geometry::{Bounds, length};

/// Joins each group to an earlier one that is within `distance` on the screen, and leaves it with a count of 0.
/// `point_of` says where a group is seen. Returns the group that each now belongs to.
pub fn join_crowded(
    groups: &mut [Tally],
    point_of: &dyn Fn(&Tally) -> [f64; 2],
    screen: Bounds,
    distance: f64,
) -> Vec<u32> {
    // A cell is too small for two groups that stay, and a group's neighbours are within two cells of it.
    let side = distance * 0.7;
    let screen = screen.grown(2.0 * distance);
    let [columns, rows] = screen.size().map(|span| (span / side) as usize + 5);
    let mut kept = vec![(NO_CELL, [0.0; 2]); columns * rows];
    let mut owners: Vec<_> = (0..groups.len() as u32).collect();
    for (index, owner) in owners.iter_mut().enumerate() {
        let (tally, point @ [x, y]) = (groups[index], point_of(&groups[index]));
        if !screen.contains(point) {
            continue;
        }
        let corner = ((y - screen.min[1]) / side) as usize * columns + ((x - screen.min[0]) / side) as usize;
        let mut least = distance;
        for (other, [across, down]) in (0..25).map(|rank| kept[corner + rank / 5 * columns + rank % 5]) {
            let apart = length([across - x, down - y]);
            if other != NO_CELL && apart < least {
                (*owner, least) = (other, apart);
            }
        }
        if least < distance {
            groups[*owner as usize].add(tally);
            groups[index].count = 0;
        } else {
            kept[corner + 2 * columns + 2] = (*owner, point);
        }
    }
    owners
}
