//! Finds the cluster at a point.

use super::badges::{HALO, radius_of};
use crate::model::minimap::generated::MinimapStyle;
use crate::model::minimap::geometry::length;
use crate::model::minimap::layers::markers::Markers;
use crate::model::minimap::layers::markers::marker::PickedMarkers;
use crate::model::minimap::view::{Navigator, Viewport, scale_at_level};

/// A cluster found by [`Minimap::pick_cluster`](crate::Minimap::pick_cluster).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PickedCluster {
    /// The mean of its markers' places, in the world.
    pub place: [f64; 2],
    /// How far its farthest marker is from there, in logical pixels. It is 0 if all are at one spot.
    pub spread: f64,
    /// The layer that they are on.
    pub layer: u8,
    /// The closest that a click on it should zoom: to its layer's `max_zoom`, or with `geo` to the scale of a street.
    pub max_zoom: f64,
    /// Its markers.
    pub markers: PickedMarkers,
}

impl Markers {
    /// The top cluster whose badge is at a point from the map's centre, as an index in the list.
    pub fn cluster_at(&self, viewport: &Viewport, point: [f64; 2], tolerance: f64) -> Option<usize> {
        let mut top = None;
        for (index, cluster) in self.clusters.list.iter().enumerate() {
            let [x, y] = viewport.camera.project(cluster.place);
            let miss = (length([x - point[0], y - point[1]]) - radius_of(cluster.count) - HALO).max(0.0);
            if miss <= top.map_or(tolerance, |(_, least)| least)
                && self.layer_styles.get(cluster.layer).pickable
            {
                top = Some((index, miss));
            }
        }
        top.map(|(index, _)| index).filter(|_| viewport.outline.contains(point))
    }

    /// Describes the cluster at this index of the list.
    pub fn picked_cluster(
        &self,
        style: &MinimapStyle,
        navigator: &Navigator,
        viewport: &Viewport,
        index: usize,
    ) -> PickedCluster {
        let Self { clusters, store, .. } = self;
        let (slots, [x, down]) = (clusters.members(index), clusters.list[index].mean);
        let place_of = |slot: u32| store.drawn_at(slot as usize, viewport.projection, viewport.now).0;
        let (first, mut farthest) = (place_of(slots[0]), 0.0_f64);
        for place in slots.iter().map(|&slot| place_of(slot)).filter(|&place| place != first) {
            farthest = farthest
                .max(length([place[0] - x, place[1] - down]))
                .max(length([first[0] - x, first[1] - down]));
        }
        let place = [navigator.world_x(style, x), viewport.projection.world_y(down)];
        let (spread, layer) = (farthest * viewport.camera.scale, store.layer.get(slots[0] as usize));
        // A step that is too small to see counts as none.
        let level = self.layer_styles.get(layer).max_zoom_level.filter(|_| style.geo);
        let closest_scale =
            style.closest_scale(navigator.size, down).min(level.map_or(f64::INFINITY, scale_at_level));
        let closer = closest_scale / viewport.camera.scale;
        let closest = navigator.viewpoint(style).zoom * if closer > 1.1 { closer } else { 1.0 };
        let max_zoom = self.layer_styles.get(layer).max_zoom.map_or(closest, |most| most.min(closest));
        PickedCluster { place, spread, layer, max_zoom, markers: store.picked_all(slots) }
    }
}
