//! Each layer is clustered alone, so badges of different layers can fall on one spot. The upper one then moves aside.

use super::Cluster;
use super::badges::{HALO, radius_of};
use crate::model::minimap::geometry::{Bounds, cos_sin, length};
use crate::model::minimap::view::Camera;

/// Two badges never touch from farther apart than this many logical pixels.
const CELL: f64 = 40.0;
/// A badge moves in steps of this many logical pixels.
const STEP: f64 = 8.0;
const MOST_STEPS: u32 = 8;
/// In degrees, with the sideways ones first.
const DIRECTIONS: [f64; 8] = [0.0, 180.0, 90.0, 270.0, 45.0, 315.0, 135.0, 225.0];
/// A pixel of overlap is as bad as a move of so many pixels.
const OVERLAP_COST: f64 = 10.0;
/// The table of cells repeats after so many each way.
const SIDE: i64 = 64;

/// The badges that have their places, by cell: each one's point, radius and layer.
struct Placed(Vec<Vec<([f64; 2], f64, u8)>>);

impl Placed {
    fn cell(point: [f64; 2], offset: [i64; 2]) -> usize {
        let [x, y] =
            [0, 1].map(|axis| ((point[axis] / CELL).floor() as i64).wrapping_add(offset[axis]) & (SIDE - 1));
        (y * SIDE + x) as usize
    }

    fn add(&mut self, point: [f64; 2], cluster: &Cluster) {
        self.0[Self::cell(point, [0; 2])].push((point, radius_of(cluster.count), cluster.layer));
    }

    /// Returns the total by which a badge at this point would overlap the others, not counting those of the layer
    /// `but`.
    fn overlap(&self, point: [f64; 2], cluster: &Cluster, but: Option<u8>) -> f64 {
        let near = (0..9).flat_map(|rank| &self.0[Self::cell(point, [rank % 3 - 1, rank / 3 - 1])]);
        let reach = radius_of(cluster.count) + HALO;
        near.filter(|other| Some(other.2) != but)
            .map(|&([x, y], radius, _)| (reach + radius - length([x - point[0], y - point[1]])).max(0.0))
            .sum()
    }
}

/// `clusters` must run from the bottom layer up. They are drawn at `camera`'s scale or larger, so badges that are apart
/// here stay apart. `home` is the box of that camera's screen that badges should keep within.
pub fn move_apart(clusters: &mut [Cluster], camera: &Camera, home: Bounds) {
    if clusters.first().map(|cluster| cluster.layer) == clusters.last().map(|cluster| cluster.layer) {
        return;
    }
    let (mut placed, mut crowded) = (Placed(vec![Vec::new(); (SIDE * SIDE) as usize]), Vec::new());
    for cluster in clusters {
        let point = camera.project(cluster.mean);
        if point[0].is_nan() {
            continue;
        }
        if placed.overlap(point, cluster, Some(cluster.layer)) > 0.0 {
            crowded.push((point, cluster));
        } else {
            placed.add(point, cluster);
        }
    }
    let directions = DIRECTIONS.map(cos_sin);
    for ([x, y], cluster) in crowded {
        // The edge of the home view is in the way too, unless the cluster is beyond it already.
        let room =
            Bounds::around(home.centre(), home.size().map(|side| side / 2.0 - radius_of(cluster.count)));
        let room = room.union(Bounds::around([x, y], [0.0; 2]));
        let overhang = |point: [f64; 2]| {
            length(
                [0, 1].map(|axis| (room.min[axis] - point[axis]).max(point[axis] - room.max[axis]).max(0.0)),
            )
        };
        let (mut best, mut least) = ([x, y], f64::INFINITY);
        for distance in (0..=MOST_STEPS).map(|steps| f64::from(steps) * STEP) {
            for [across, down] in directions {
                let point = [x + across * distance, y + down * distance];
                if distance < least {
                    let cost =
                        distance + OVERLAP_COST * (placed.overlap(point, cluster, None) + overhang(point));
                    (best, least) = if cost < least - 1e-6 { (point, cost) } else { (best, least) };
                }
            }
        }
        placed.add(best, cluster);
        cluster.place = if camera.is_sky(best) { cluster.mean } else { camera.unproject(best) };
    }
}
