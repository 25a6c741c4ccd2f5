//! A map's calls on its clusters, and the badges that it draws.

use super::badges::{Badge, FOCUS_RING, HALO, SELECTION_RING, radius_of};
use super::digits::spelled;
use crate::model::constants::NO_COLOR;
use crate::model::minimap::camera::Viewing;
use crate::model::minimap::geometry::{Bounds, length};
use crate::model::minimap::markers::layer::Markers;
use crate::model::minimap::markers::marker::PickedMarkers;
use crate::model::minimap::widget::Minimap;
use std::ops::Range;

/// A cluster found by [`Minimap::pick_cluster`].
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
    pub(crate) fn cluster_at(&self, viewing: &Viewing<'_>, point: [f64; 2], tolerance: f64) -> Option<usize> {
        let mut top = None;
        for (index, cluster) in self.clusters.list.iter().enumerate() {
            let [x, y] = viewing.camera.point(cluster.place);
            let miss = (length([x - point[0], y - point[1]]) - radius_of(cluster.count) - HALO).max(0.0);
            if miss <= top.map_or(tolerance, |(_, least)| least)
                && self.layer_styles.get(cluster.layer).pickable
            {
                top = Some((index, miss));
            }
        }
        top.map(|(index, _)| index).filter(|_| viewing.outline.contains(point))
    }
}

/// The clusters, which a layer has when its style's `cluster` is above 0.
impl Minimap {
    /// The cluster whose badge is at a point of the map's box, which may miss by `tolerance` logical pixels.
    pub fn pick_cluster(&mut self, x: f64, y: f64, tolerance: f64) -> Option<PickedCluster> {
        let index = self.cluster_under([x, y], tolerance)?;
        let (viewing, Markers { clusters, store, .. }) = (self.viewing(), &self.markers);
        let (slots, [x, down]) = (clusters.members(index), clusters.list[index].mean);
        let place_of = |slot: u32| store.drawn_at(slot as usize, viewing.projection, viewing.now).0;
        let (first, mut farthest) = (place_of(slots[0]), 0.0_f64);
        for place in slots.iter().map(|&slot| place_of(slot)).filter(|&place| place != first) {
            farthest = farthest
                .max(length([place[0] - x, place[1] - down]))
                .max(length([first[0] - x, first[1] - down]));
        }
        let place = [self.longitude(x), viewing.projection.world_y(down)];
        let (spread, layer) = (farthest * viewing.camera.scale, store.layer.get(slots[0] as usize));
        // A step that is too small to see counts as none.
        let closer = self.style.closest_scale(self.size, down) / viewing.camera.scale;
        let closest = self.viewpoint().zoom * if closer > 1.1 { closer } else { 1.0 };
        let max_zoom = self.layer_style(layer).max_zoom.map_or(closest, |most| most.min(closest));
        Some(PickedCluster { place, spread, layer, max_zoom, markers: store.picked(slots) })
    }

    /// Sets out the markers of the cluster at that point round its badge, where each can be seen and picked. They go
    /// back at the next call, wherever it points, or when the map zooms.
    pub fn fan_out_cluster(&mut self, x: f64, y: f64, tolerance: f64) {
        let index = self.cluster_under([x, y], tolerance);
        self.with_markers(|markers, viewing| {
            let Markers { clusters, store, .. } = markers;
            let is_open = |slot: u32| clusters.fan.point_of(viewing, slot as usize).is_some();
            let first = index.map(|index| clusters.list[index].first).filter(|&first| !is_open(first));
            clusters.fan.anchor = first.map(|first| store.bookmark(first as usize));
            markers.spread_fan(viewing);
        });
    }

    fn cluster_under(&mut self, point: [f64; 2], tolerance: f64) -> Option<usize> {
        self.update(self.now);
        self.update_clusters();
        self.markers.cluster_at(&self.viewing(), self.centred(point), tolerance)
    }

    pub(crate) fn update_clusters(&mut self) {
        self.reveal_round_standing_markers();
        // Two steps to each doubling of the zoom, so that clusters hold still through most of a pinch.
        let steps = (self.viewpoint().zoom.ln() * 2.0 / std::f64::consts::LN_2 + 1e-9).floor();
        let zoom = (steps * std::f64::consts::LN_2 / 2.0).exp();
        let scale = self.viewpoint.scale_at_zoom_one(&self.style, self.size) * zoom;
        let apart = self.following.and_then(|following| self.markers.store.find_by_id_or_index(following.id));
        let centre = self.flat_bounds().centre().map(|along| along * scale);
        let home = Bounds::around(centre, self.size.map(|side| side / 2.0 * zoom.max(1.0)));
        self.with_markers(|markers, viewing| markers.cluster(viewing, scale, apart, home));
    }
}

impl Minimap {
    /// Lists the badges that are in view, and then the rings.
    pub(crate) fn place_badges(&mut self) {
        let (markers, style) = (&self.markers, &self.style);
        if !markers.clusters.are_on() && self.focus.is_none() && self.badges.len() == 0 {
            return;
        }
        let viewing = self.viewing();
        let seen = Bounds::around([0.0; 2], viewing.outline.half.map(|half| half + 32.0));
        let badge = |point: [f64; 2], color, text, radius: f64| Badge {
            point: point.map(|along| along as f32),
            color,
            text,
            radius: (radius * 16.0) as u16,
        };
        let selected = |point, radius| badge(point, style.selection_color.to_rgba(), SELECTION_RING, radius);
        let (mut badges, mut layers) = (Vec::new(), Vec::new());
        for cluster in &markers.clusters.list {
            let (point, radius) = (viewing.camera.point(cluster.place), radius_of(cluster.count));
            if seen.contains(point) {
                let color = if cluster.color == NO_COLOR { style.color.to_rgba() } else { cluster.color };
                let opacity = (color & 0xff) as f32 * markers.layer_opacity[usize::from(cluster.layer)];
                badges.push(badge(point, color & !0xff | opacity as u32, spelled(cluster.count), radius));
                badges.extend(cluster.is_selected.then(|| selected(point, radius)));
                layers.resize(badges.len(), cluster.layer);
            }
        }
        let (fan, mut points) = (&markers.clusters.fan, Vec::new());
        for slot in fan.slots.values().iter().map(|&slot| slot as usize) {
            points.extend(fan.point_of(&viewing, slot).map(|point| point.map(|along| along as f32)));
            if let Some(spot) = markers.spot(&viewing, slot).filter(|_| markers.selection.holds(slot)) {
                let (point, radius) = spot.circle(&viewing);
                badges.push(selected(point, radius));
            }
        }
        if let Some(stop) =
            self.focus.and_then(|focus| markers.stop(&viewing, markers.store.find_again(focus)?))
        {
            badges.push(badge(stop.point, style.color.to_rgba() | 0xff, FOCUS_RING, stop.radius));
        }
        self.badges.assign(&badges);
        self.badge_layers = layers;
        self.markers.clusters.fan.points.assign(&points);
    }

    /// The run of `badges` that belongs to a layer's clusters.
    pub(crate) fn badges_of(&self, layer: u8) -> Range<u32> {
        let layers = &self.badge_layers;
        layers.partition_point(|&own| own < layer) as u32..layers.partition_point(|&own| own <= layer) as u32
    }
}
