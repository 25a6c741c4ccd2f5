//! Keeps the clusters, and the one that is fanned out, up to date with the markers and the view.

use super::badges::{HALO, radius_of};
use super::grid::Grid;
use super::spacing::move_apart;
use super::{ALONE, Cluster, Clusters, UNSEEN};
use crate::model::minimap::camera::Viewing;
use crate::model::minimap::geometry::{Bounds, turn};
use crate::model::minimap::markers::layer::Markers;
use crate::model::minimap::markers::room;

/// In logical pixels, and as a share of the map's longer side. They bound the grid's memory.
const LEAST_CELL: [f64; 2] = [4.0, 1.0 / 512.0];
/// The clusters cover this much more than the view each way, so that most frames of a pan reuse them.
const SPARE: f64 = 1.3;
/// The rest of a larger cluster stay in its badge.
const MOST_FANNED: usize = 200;
/// In logical pixels, between two markers.
const GAP: f64 = 8.0;

impl Markers {
    /// Brings the clusters up to date. Their distances are in pixels at `scale`, and the marker `apart` joins none.
    /// A badge that must make way stays within `home`, which is in pixels at `scale`, if it can.
    pub(super) fn cluster(&mut self, viewing: &Viewing<'_>, scale: f64, apart: Option<usize>, home: Bounds) {
        let (store, projection) = (&self.store, viewing.projection);
        let is_clustered =
            |layer: u8, distance| distance > 0.0 && self.layer_opacity[usize::from(layer)] > 0.0;
        let layers = self.layer_styles.iter().map(|(layer, style)| (layer, f64::from(style.cluster)));
        let layers: Vec<_> = layers.filter(|&(layer, distance)| is_clustered(layer, distance)).collect();
        if layers.is_empty() && !self.clusters.are_on() {
            return;
        }
        let least_cell =
            LEAST_CELL[0].max(2.0 * viewing.outline.half[0].max(viewing.outline.half[1]) * LEAST_CELL[1]);
        let revisions = [
            store.x.revision(),
            store.y.revision(),
            store.layer.revision,
            store.pinned.revision,
            store.color.revision,
            store.size.revision,
        ];
        let mut made_from = vec![
            scale,
            least_cell,
            revisions.into_iter().map(f64::from).sum(),
            store.slots() as f64,
            apart.map_or(-1.0, |slot| slot as f64),
            if store.glide.is_moving(viewing.now) { viewing.now } else { -1.0 },
            viewing.fog.map_or(-1.0, |fog| fog.cells.revision.into()),
            projection.meridian,
            projection.down(1.0),
        ];
        made_from.extend(layers.iter().flat_map(|&(layer, distance)| [layer.into(), distance]));
        let around = |factor: f64| {
            Bounds::around(
                viewing.camera.centre,
                viewing.half_extent().map(|half| half * factor / viewing.camera.scale),
            )
        };
        let (seen, covered) = (around(1.0), self.clusters.covered);
        if made_from == self.clusters.made_from
            && covered.is_some_and(|area| area.contains(seen.min) && area.contains(seen.max))
        {
            return;
        }

        let mut clusters = std::mem::take(&mut self.clusters);
        let (mut owners, mut list) = (clusters.owners, Vec::new());
        owners.clear();
        clusters.layers = layers.iter().map(|&(layer, _)| layer).collect();
        // While memory is short, markers aren't clustered.
        if !layers.is_empty() && room::reserve(&mut owners, store.slots()).is_ok() {
            owners.resize(store.slots(), ALONE);
            for (layer, distance) in layers {
                let side = (distance / 2.0).max(least_cell) / scale;
                // A whole number of cells goes round the globe, so they stay put when the plane is cut elsewhere.
                let repeats = projection.geo && side < 90.0;
                let period = if repeats { (360.0 / side).ceil() } else { f64::from(u32::MAX) };
                let grid = Grid::new(around(SPARE), if repeats { 360.0 / period } else { side });
                self.cluster_layer(viewing, (layer, apart), (grid, period), &mut owners, &mut list);
            }
            move_apart(&mut list, scale, home);
        } else {
            owners = Vec::new();
        }
        if clusters.made_from.first() != Some(&scale) {
            clusters.fan.close();
        }
        let revision = clusters.revision.wrapping_add(1);
        self.clusters =
            Clusters { list, owners, revision, made_from, covered: Some(around(SPARE)), ..clusters };
        self.spread_fan(viewing);
    }

    fn cluster_layer(
        &self,
        viewing: &Viewing<'_>,
        (layer, apart): (u8, Option<usize>),
        (mut grid, period): (Grid, f64),
        owners: &mut [u32],
        list: &mut Vec<Cluster>,
    ) {
        let (store, Viewing { projection, now, fog, .. }) = (&self.store, *viewing);
        let (area, reach) = (grid.area(), store.glide.reach(now));
        let near =
            projection.unflatten(Bounds::around(area.centre(), area.size().map(|side| side / 2.0 + reach)));
        let takes_part = |slot: usize| {
            store.layer.get(slot) == layer && store.pinned.get(slot) == 0 && Some(slot) != apart
        };
        for (slot, owner) in owners.iter_mut().enumerate() {
            if !takes_part(slot) {
                continue;
            }
            *owner = UNSEEN;
            let given = [store.x.get(slot), store.y.get(slot)];
            if near.contains(given) && self.shows(slot) {
                let place = if reach > 0.0 {
                    store.drawn_at(slot, projection, now).0
                } else {
                    projection.place(given)
                };
                if !fog.is_some_and(|fog| fog.hides(projection, place)) {
                    *owner = grid.add(place, store.color.get(slot), slot as u32);
                }
            }
        }
        let (groups, mut by_cell) = grid.group(period);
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

    pub(super) fn spread_fan(&mut self, viewing: &Viewing<'_>) {
        let clusters = &self.clusters;
        let owner = clusters.fan.anchor.and_then(|anchor| clusters.owner(self.store.find_again(anchor)?));
        let (mut slots, mut offsets) = (Vec::new(), Vec::new());
        if let Some(owner) = owner {
            let cluster = clusters.list[owner];
            slots = clusters.members(owner);
            slots.truncate(MOST_FANNED);
            let widths = slots.iter().map(|&slot| self.width(viewing, slot as usize, cluster.place));
            let step = widths.fold(10.0, f64::max) + GAP;
            let mut radius = radius_of(cluster.count) + HALO + (step + GAP) / 2.0;
            while offsets.len() < slots.len() {
                let count =
                    ((std::f64::consts::TAU * radius / step) as usize).min(slots.len() - offsets.len());
                offsets.extend(
                    (0..count).map(|rank| {
                        turn(360.0 * rank as f64 / count as f64 - 90.0).map(|part| part * radius)
                    }),
                );
                radius += step;
            }
            self.clusters.fan.place = cluster.place;
        } else {
            self.clusters.fan.close();
        }
        self.clusters.fan.slots.assign(&slots);
        self.clusters.fan.offsets = offsets;
    }
}
