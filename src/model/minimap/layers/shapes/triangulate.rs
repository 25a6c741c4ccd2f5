//! Cuts a polygon into triangles. Earcut does it, unless the rings cross: it would then fill the wrong places, and could
//! take cubic time. Those polygons are cut into horizontal trapezoids by the even-odd rule.

use super::crossings::{Crossings, cross};
use super::simplify::Ring;
use crate::model::minimap::geometry::Bounds;
use crate::model::sort::sort_by;

/// The work that one polygon may take: so many steps for each edge, plus some spare. Looking for crossings may take a
/// few times more.
const STEPS_FOR_AN_EDGE: usize = 16;
const SPARE_STEPS: usize = 4_000_000;
/// The same for a polygon with very many crossings, where each step makes a trapezoid.
const SCRIBBLE_STEPS_FOR_AN_EDGE: usize = 4;
const SCRIBBLE_SPARE_STEPS: usize = 50_000;
/// Earcut gets outlines up to this many widths of their polygon, plus the spare steps divided by the number of points.
const LONGEST_OUTLINE: f64 = 500.0;
const SPARE_EARCUT_STEPS: f64 = 3e8;

/// A polygon's inside, at one level of detail.
pub struct Fill {
    pub tolerance: f32,
    pub triangles: Vec<[u32; 3]>,
    /// Where the rings cross, they don't tell which side is inside. These edges do, with the inside to their right.
    pub sides: Vec<[u32; 2]>,
}

/// Uses the points of `rings` that are as significant as `tolerance`. It may add to `points`.
pub fn triangulate(points: &mut Vec<[f64; 2]>, significance: &[f32], rings: &[Ring], tolerance: f32) -> Fill {
    let (mut edges, mut holes, mut area) = (Vec::new(), Vec::new(), 0.0);
    for (index, ring) in rings.iter().enumerate() {
        let first = edges.len();
        ring.each_edge(significance, tolerance, &mut |edge| edges.push(edge));
        if edges.len() < first + 3 {
            edges.truncate(first);
            if index == 0 {
                break;
            }
            continue;
        }
        let origin = points[ring.points.start as usize];
        let own: f64 = edges[first..]
            .iter()
            .map(|edge| cross(origin, points[edge[0] as usize], points[edge[1] as usize]))
            .sum();
        area += if index == 0 { own.abs() } else { -own.abs() };
        holes.extend((index > 0).then_some(first as u32));
    }
    let mut fill = Fill { tolerance, triangles: Vec::new(), sides: Vec::new() };
    let steps = STEPS_FOR_AN_EDGE * edges.len() + SPARE_STEPS;
    let Crossings { budget, found, .. } = Crossings::find(points, &edges, 4 * steps);
    let corners: Vec<_> = edges.iter().map(|edge| points[edge[0] as usize]).collect();
    if edges.is_empty() || found.is_empty() && budget > 0 && suits_earcut(&corners) {
        let mut indices = Vec::new();
        earcut::Earcut::new().earcut_slice(&corners, &holes, &mut indices);
        indices.iter_mut().for_each(|index| *index = edges[*index as usize][0]);
        fill.triangles.extend_from_slice(bytemuck::cast_slice(&indices));
        let covered =
            |&[a, b, c]: &[u32; 3]| cross(points[a as usize], points[b as usize], points[c as usize]).abs();
        // Rings can also cross at their points, and a hole can lie outside.
        if (fill.triangles.iter().map(covered).sum::<f64>() - area).abs() <= area * 1e-6 {
            return fill;
        }
        fill.triangles.clear();
    }
    let is_scribble = found.len() > edges.len() + 4096;
    let steps =
        if is_scribble { SCRIBBLE_STEPS_FOR_AN_EDGE * edges.len() + SCRIBBLE_SPARE_STEPS } else { steps };
    sweep(points, &edges, found, steps, &mut fill);
    fill
}

/// Earcut's time grows with the number of points times the outline's length, which is quadratic for a comb.
fn suits_earcut(corners: &[[f64; 2]]) -> bool {
    let [width, height] = Bounds::holding(corners).size();
    let step = |pair: &[[f64; 2]]| {
        (pair[1][0] - pair[0][0]).abs() / width + (pair[1][1] - pair[0][1]).abs() / height
    };
    corners.windows(2).map(step).sum::<f64>() <= LONGEST_OUTLINE + SPARE_EARCUT_STEPS / corners.len() as f64
}

pub fn sort(items: &mut [(f64, usize)]) {
    sort_by(items, |first, second| first.0.total_cmp(&second.0));
}

/// Bands lie between the ys of all points and `crossings`, or of as many as `steps` allow.
fn sweep(points: &mut Vec<[f64; 2]>, edges: &[[u32; 2]], crossings: Vec<f64>, steps: usize, fill: &mut Fill) {
    let downward = |&[from, to]: &[u32; 2]| {
        let (from, to) = (points[from as usize], points[to as usize]);
        if from[1] < to[1] { [from, to] } else { [to, from] }
    };
    let edges: Vec<_> = edges.iter().map(downward).collect();
    // The top of each edge with its index, and every other y with none.
    let mut events: Vec<_> = crossings.into_iter().map(|y| (y, usize::MAX)).collect();
    for (index, [top, bottom]) in edges.iter().enumerate() {
        events.extend_from_slice(&[(top[1], index), (bottom[1], usize::MAX)]);
    }
    sort(&mut events);
    let rank = |y: f64| events.partition_point(|event| event.0 < y);
    let whole: u64 = edges.iter().map(|[top, bottom]| (rank(bottom[1]) - rank(top[1])) as u64).sum();
    let stride = (whole / 2 / steps as u64) as usize * 2 + 1;

    let x_at = |edge: usize, y: f64| {
        let [top, bottom] = edges[edge];
        top[0] + (bottom[0] - top[0]) * ((y - top[1]) / (bottom[1] - top[1])).clamp(0.0, 1.0)
    };
    // By its left edge, the last trapezoid's right edge and first corner, so that the next band can lengthen it.
    let (mut open, mut active) = (vec![(usize::MAX, 0); edges.len()], Vec::new());
    let mut next = 0;
    for first in (0..events.len() - 1).step_by(stride) {
        let (top, bottom) = (events[first].0, events[(first + stride).min(events.len() - 1)].0);
        let middle = top / 2.0 + bottom / 2.0;
        if top == bottom {
            continue;
        }
        while let Some(&event) = events.get(next).filter(|event| event.0 <= middle) {
            active.extend((event.1 != usize::MAX).then_some(event));
            next += 1;
        }
        active.retain(|&(_, edge)| edges[edge][1][1] > middle);
        active.iter_mut().for_each(|(x, edge)| *x = x_at(*edge, middle));
        sort(&mut active);
        for pair in active.chunks_exact(2).filter(|pair| pair[0].0 < pair[1].0) {
            let (left, right) = (pair[0].1, pair[1].1);
            let across = |y| [[x_at(left, y), y], [x_at(right, y), y]];
            let (partner, corner) = open[left];
            if partner == right && points[corner + 2][1] == top {
                points[corner + 2..corner + 4].copy_from_slice(&across(bottom));
                continue;
            }
            open[left] = (right, points.len());
            let [a, b, c, d] = [0, 1, 2, 3].map(|corner| points.len() as u32 + corner);
            points.extend_from_slice([across(top), across(bottom)].as_flattened());
            fill.triangles.extend_from_slice(&[[a, b, c], [c, b, d]]);
            fill.sides.extend_from_slice(&[[c, a], [b, d]]);
        }
    }
}
