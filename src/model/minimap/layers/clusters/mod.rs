//! Markers that lie close together, shown as one badge with their count.

pub mod badges;
pub mod digits;
mod distant;
pub mod draw;
mod fan;
mod grid;
mod grouping;
pub mod pick;
mod spacing;

use crate::model::minimap::geometry::Bounds;
use fan::Fan;
use grid::NO_CELL;

/// In `owners`, `ALONE` marks a marker that is drawn itself. `UNSEEN` marks one that is hidden or far out of view.
pub const ALONE: u32 = u32::MAX - 1;
pub const UNSEEN: u32 = NO_CELL;

#[derive(Clone, Copy, Debug)]
pub struct Cluster {
    /// The mean of its markers' places on the plane.
    pub mean: [f64; 2],
    /// Where the badge is. That is the mean, unless another layer's badge is in the way.
    pub place: [f64; 2],
    pub count: u32,
    pub color: u32,
    pub layer: u8,
    /// The lowest of its markers' slots.
    pub first: u32,
    /// True if any of its markers is selected.
    pub is_selected: bool,
}

#[derive(Default)]
pub struct Clusters {
    /// From the bottom layer up.
    pub list: Vec<Cluster>,
    /// Each slot's cluster, as an index in `list`. It is empty if no layer has clusters.
    owners: Vec<u32>,
    /// Changes whenever the clusters are worked out again.
    pub revision: u32,
    pub fan: Fan,
    layers: Vec<u8>,
    inputs: Vec<f64>,
    covered: Option<Bounds>,
}

impl Clusters {
    pub fn are_on(&self) -> bool {
        !self.owners.is_empty()
    }

    pub fn are_in(&self, layer: u8) -> bool {
        self.are_on() && self.layers.contains(&layer)
    }

    /// True if the marker isn't drawn in its own place.
    #[inline(always)]
    pub fn hides(&self, slot: usize) -> bool {
        self.owners.get(slot).is_some_and(|&owner| owner != ALONE)
    }

    /// The marker's cluster, as an index in `list`.
    pub fn owner(&self, slot: usize) -> Option<usize> {
        self.owners.get(slot).map(|&owner| owner as usize).filter(|&owner| owner < self.list.len())
    }

    fn members(&self, cluster: usize) -> Vec<u32> {
        let slots = self.list[cluster].first..self.owners.len() as u32;
        slots.filter(|&slot| self.owners[slot as usize] as usize == cluster).collect()
    }
}
