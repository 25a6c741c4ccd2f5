//! Keeps the clusters, and the one that is fanned out, up to date with the markers and the view.

use super::badges::{HALO, radius_of};
use super::distant::join_crowded;
use super::grid::{Grid, Tally};
use super::spacing::move_apart;
use super::{ALONE, Cluster, Clusters, UNSEEN};
use crate::model::minimap::generated::MinimapStyle;
use crate::model::minimap::geometry::{Bounds, cos_sin};
use crate::model::minimap::layers::markers::Markers;
use crate::model::minimap::storage::memory;
use crate::model::minimap::view::{Camera, Navigator, Viewport};
use std::f64::consts::LN_2;

/// The least side of a cell: in logical pixels, and as a share of the map's longer side. It limits the grid's memory.
const LEAST_CELL: [f64; 2] = [4.0, 1.0 / 512.0];
/// The clusters cover this much more than the view each way, so that most frames of a pan reuse them.
const SPARE: f64 = 1.3;
/// Under a tilt, groups are joined if they are closer on the screen than this share of the cluster distance.
const CROWDED: f64 = 0.75;
/// The most markers that fan out. The rest of a larger cluster stay in its badge.
const MOST_FANNED: usize = 200;
/// The logical pixels between two markers of a fan.
const GAP: f64 = 8.0;

impl Markers {
    /// Brings the clusters up to date with the markers and the view.
    pub fn update_clusters(&mut self, style: &MinimapStyle, navigator: &Navigator, viewport: &Viewport) {
        let (store, projection) = (&self.store, viewport.projection);
        let is_clustered =
            |layer: u8, distance| distance > 0.0 && self.layer_styles.marker_opacity(layer) > 0.0;
        let layers = self.layer_styles.iter().map(|(layer, style)| (layer, f64::from(style.cluster)));
        let layers: Vec<_> = layers.filter(|&(layer, distance)| is_clustered(layer, distance)).collect();
        if layers.is_empty() && !self.clusters.are_on() {
            return;
        }
        // Distances are measured at two steps to each doubling of the zoom, so that clusters hold still through most of a pinch.
        let steps = (navigator.viewpoint(style).zoom.ln() * 2.0 / LN_2 + 1e-9).floor();
        let zoom = (steps * LN_2 / 2.0).exp();
        let scale = navigator.requested.scale_at_zoom_one(style, navigator.size) * zoom;
        // A followed marker joins no cluster.
        let apart = navigator.followed().and_then(|id| store.find_by_id_or_index(id));
        let longer_side = 2.0 * viewport.outline.half[0].max(viewport.outline.half[1]);
        let least_cell = LEAST_CELL[0].max(longer_side * viewport.depths()[1] * LEAST_CELL[1]);
        let revisions = [
            store.x.revision(),
            store.y.revision(),
            store.layer.revision,
            store.pinned.revision,
            store.color.revision,
            store.size.revision,
            store.opacity.revision,
            self.value_colors.column.revision,
        ];
        let mut inputs = vec![
            scale,
            least_cell,
            revisions.into_iter().map(f64::from).sum(),
            store.slots() as f64,
            apart.map_or(-1.0, |slot| slot as f64),
            if store.glide.is_moving(viewport.now) { viewport.now } else { -1.0 },
            viewport.fog.as_ref().map_or(-1.0, |fog| fog.cells.revision.into()),
            projection.meridian,
            projection.plane_y(1.0),
        ];
        inputs.extend(layers.iter().flat_map(|&(layer, distance)| [layer.into(), distance]));
        let camera = viewport.camera;
        if camera.is_tilted() {
            // Which groups are crowded together depends on the whole view.
            inputs.extend([camera.centre[0], camera.centre[1], camera.scale]);
            inputs.extend(camera.matrix.times([1.0, 2.0], 1.0));
        }
        let covers_view = self.clusters.covered.is_some_and(|area| area.encloses(viewport.visible_area(1.0)));
        if inputs == self.clusters.inputs && covers_view {
            return;
        }

        let covered = viewport.visible_area(SPARE);
        let mut clusters = std::mem::take(&mut self.clusters);
        let (mut owners, mut list) = (clusters.owners, Vec::new());
        owners.clear();
        clusters.layers = layers.iter().map(|&(layer, _)| layer).collect();
        // While memory is short, markers aren't clustered.
        if !layers.is_empty() && memory::reserve(&mut owners, store.slots()).is_ok() {
            owners.resize(store.slots(), ALONE);
            for (layer, distance) in layers {
                let side = (distance / 2.0).max(least_cell) / scale;
                // A whole number of cells goes around the globe, so they stay put when the plane is cut elsewhere.
                let repeats = projection.geo && side < 90.0;
                let period = if repeats { (360.0 / side).ceil() } else { f64::from(u32::MAX) };
                let grid = Grid::new(covered, if repeats { 360.0 / period } else { side });
                let crowded = distance.max(2.0 * least_cell) * CROWDED;
                self.cluster_layer(viewport, (layer, apart), (grid, period, crowded), &mut owners, &mut list);
            }
            let centre = viewport.bounds.centre().map(|along| along * scale);
            let home = Bounds::around(centre, viewport.outline.half.map(|half| half * zoom.max(1.0)));
            if camera.is_tilted() {
                move_apart(&mut list, &camera, viewport.screen());
            } else {
                move_apart(&mut list, &Camera::new([0.0; 2], scale, 0.0), home);
            }
        } else {
            owners = Vec::new();
        }
        if clusters.inputs.first() != Some(&scale) {
            clusters.fan.anchor = None;
        }
        let revision = clusters.revision.wrapping_add(1);
        self.clusters = Clusters { list, owners, revision, inputs, covered: Some(covered), ..clusters };
        self.spread_fan(viewport);
    }

    fn cluster_layer(
        &self,
        viewport: &Viewport,
        (layer, apart): (u8, Option<usize>),
        (mut grid, period, crowded): (Grid, f64, f64),
        owners: &mut [u32],
        list: &mut Vec<Cluster>,
    ) {
        let (store, &Viewport { projection, now, .. }) = (&self.store, viewport);
        let (area, reach) = (grid.area(), store.glide.reach(now));
        let near = projection.box_to_world(area.grown(reach));
        let takes_part = |slot: usize| {
            store.layer.get(slot) == layer && store.pinned.get(slot) == 0 && Some(slot) != apart
        };
        for (slot, owner) in owners.iter_mut().enumerate() {
            if !takes_part(slot) {
                continue;
            }
            *owner = UNSEEN;
            let given = store.place(slot);
            if near.contains(given) && self.shows(slot) {
                let place = if reach > 0.0 {
                    store.drawn_at(slot, projection, now).0
                } else {
                    projection.to_plane(given)
                };
                if !viewport.is_fogged(place) {
                    *owner = grid.add(place, self.colors().get(slot), slot as u32);
                }
            }
        }
        let (mut groups, mut by_cell) = grid.group(period);
        if viewport.camera.is_tilted() {
            let point_of = |tally: &Tally| viewport.camera.project(grid.centre(tally));
            let joined = join_crowded(&mut groups, &point_of, viewport.screen(), crowded);
            by_cell.iter_mut().for_each(|group| *group = joined[*group as usize]);
        }
        let mut numbers = Vec::new();
        for tally in groups {
            numbers.push(if tally.count > 1 { list.len() as u32 } else { ALONE });
            if tally.count > 1 {
                let (place, count, color, first) =
                    (grid.centre(&tally), tally.count, tally.color, tally.first);
                list.push(Cluster { mean: place, place, count, color, layer, first, is_selected: false });
            }
        }
        by_cell.iter_mut().for_each(|group| *group = numbers[*group as usize]);
        for (slot, owner) in owners.iter_mut().enumerate() {
            if *owner < ALONE && store.layer.get(slot) == layer {
                *owner = by_cell[*owner as usize];
            }
        }
    }

    /// Fans out the cluster at this index of the list, unless it is fanned out already. Any other fan closes.
    pub fn toggle_fan(&mut self, viewport: &Viewport, index: Option<usize>) {
        let Clusters { list, fan, .. } = &mut self.clusters;
        let first = index.map(|index| list[index].first).filter(|first| !fan.slots.contains(first));
        fan.anchor = first.map(|first| self.store.bookmark(first as usize));
        self.spread_fan(viewport);
    }

    fn spread_fan(&mut self, viewport: &Viewport) {
        let clusters = &self.clusters;
        let owner = clusters.fan.anchor.and_then(|anchor| clusters.owner(self.store.find_again(anchor)?));
        let (mut slots, mut offsets) = (Vec::new(), Vec::new());
        if let Some(owner) = owner {
            let cluster = clusters.list[owner];
            slots = clusters.members(owner);
            slots.truncate(MOST_FANNED);
            let widths = slots.iter().map(|&slot| self.width(viewport, slot as usize, cluster.place));
            let step = widths.fold(10.0, f64::max) + GAP;
            let mut radius = radius_of(cluster.count) + HALO + (step + GAP) / 2.0;
            while offsets.len() < slots.len() {
                let count =
                    ((std::f64::consts::TAU * radius / step) as usize).min(slots.len() - offsets.len());
                offsets.extend((0..count).map(|rank| {
                    cos_sin(360.0 * rank as f64 / count as f64 - 90.0).map(|part| part * radius)
                }));
                radius += step;
            }
            self.clusters.fan.place = cluster.place;
        } else {
            self.clusters.fan.anchor = None;
        }
        (self.clusters.fan.slots, self.clusters.fan.offsets) = (slots, offsets);
    }
}
