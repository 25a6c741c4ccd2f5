//! Sets of markers cross as typed arrays, which are too large to go through the messages.

use super::engine::Engine;
use super::marker_columns::{id_of, key_of};
use hudlet::PickedMarkers;
use js_sys::{Array, Float64Array, Uint32Array};
#[cfg(not(feature = "lean"))]
use wasm_bindgen::prelude::*;

fn keys(mut ids: Vec<u64>) -> Float64Array {
    ids.iter_mut().for_each(|id| *id = key_of(*id).to_bits());
    Float64Array::from(bytemuck::cast_slice::<_, f64>(&ids))
}

/// Their indices, then their keys.
fn found(PickedMarkers { ids, indices, .. }: PickedMarkers) -> Array {
    let found = Array::new();
    found.set(0, Uint32Array::from(&indices[..]).into());
    found.set(1, keys(ids).into());
    found
}

#[cfg_attr(not(feature = "lean"), wasm_bindgen)]
impl Engine {
    /// `points` are each an x and a y. Two are the corners of a box.
    pub fn pick_markers(&mut self, id: usize, points: &[f64]) -> Array {
        let map = self.map(id);
        found(match points.as_chunks().0 {
            &[first, second] => map.pick_rect(first, second),
            points => map.pick_polygon(points),
        })
    }

    pub fn select_within(&mut self, id: usize, points: &[f64], adds: bool) -> Array {
        found(self.map(id).select_within(points.as_chunks().0, adds))
    }

    /// As `pick_markers` gives, and then the cluster's x, y, spread and greatest zoom.
    pub fn pick_cluster(&mut self, id: usize, x: f64, y: f64, tolerance: f64) -> Option<Array> {
        let cluster = self.map(id).pick_cluster(x, y, tolerance)?;
        let ([x, y], found) = (cluster.place, found(cluster.markers));
        found.set(2, Float64Array::from(&[x, y, cluster.spread, cluster.max_zoom][..]).into());
        Some(found)
    }

    pub fn write_selection(&mut self, id: usize, keys: &[f64]) {
        self.map(id).set_selection(keys.iter().map(|&key| id_of(key)).collect());
    }

    pub fn read_selection(&mut self, id: usize) -> Array {
        found(self.map(id).selection())
    }
}
