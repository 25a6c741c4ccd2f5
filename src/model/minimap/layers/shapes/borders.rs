//! Finds the stretches that two edges of fills share. Smoothing each edge alone would leave a seam between neighbours,
//! and a hairline where a hole runs along its outer ring. Edges are sorted by the line that they lie on and then along
//! it, so that those which overlap come together.

use super::crossings::cross;
use super::part::Part;
use super::triangulate::sort;

/// How far from an edge's line a point may be, as a share of the edge's length.
const TOLERANCE: f64 = 1e-7;

/// The ends of an edge are in ascending order along its axis, which is the one that it runs farther along.
struct Edge {
    ends: [u32; 2],
    places: [[f64; 2]; 2],
    axis: usize,
    /// Whether its ring runs from its second end to its first.
    is_backward: bool,
    /// The index of its fill.
    fill: usize,
}

#[derive(Clone)]
struct Stretch {
    ends: [u32; 2],
    is_backward: bool,
    /// The alpha of the later fill on the other side. There is none if both edges belong to one polygon.
    alpha: Option<u8>,
}

/// For each point, the shared stretches of the edge that starts there, in the order of that edge's ends.
#[derive(Default)]
pub struct Borders(Vec<Vec<Stretch>>);

impl Borders {
    /// Each fill comes in the order of drawing, with the number of its first point and its alpha.
    pub fn find(fills: &[(&Part, u32, u8)]) -> Self {
        let (mut edges, mut order) = (Vec::new(), Vec::new());
        for (fill, &(part, first, _)) in fills.iter().enumerate() {
            if part.fills.first().is_none_or(|finest| !finest.sides.is_empty()) {
                continue;
            }
            part.each_side(0.0, &mut |side| {
                let [from, to] = side.map(|point| part.points[point as usize]);
                let axis = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
                let is_backward = to[axis] < from[axis];
                let (ends, [low, high]) =
                    if is_backward { ([side[1], side[0]], [to, from]) } else { (side, [from, to]) };
                let slope = (high[1 - axis] - low[1 - axis]) / (high[axis] - low[axis]);
                // Rounding gives the edges of one line the same key. Another line seldom has it too.
                let [slope, offset] =
                    [slope, low[1 - axis] - slope * low[axis]].map(|term| f64::from(term as f32));
                order.push((offset + (slope + 3.0 * axis as f64) * std::f64::consts::PI, edges.len()));
                edges.push(Edge {
                    ends: ends.map(|end| first + end),
                    places: [low, high],
                    axis,
                    is_backward,
                    fill,
                });
            });
        }
        sort(&mut order);
        let mut borders = Self::default();
        for line in order.chunk_by_mut(|first, second| first.0 == second.0) {
            line.iter_mut().for_each(|(key, edge)| *key = edges[*edge].along(0));
            sort(line);
            // In each direction, the edge that reaches farthest so far.
            let mut open: [Option<&Edge>; 2] = [None; 2];
            for edge in line.iter().map(|&(_, edge)| &edges[edge]) {
                let way = usize::from(edge.is_backward);
                if let Some(other) = open[1 - way].filter(|other| other.overlaps(edge)) {
                    for (own, across) in [(edge, other), (other, edge)] {
                        if own.fill <= across.fill {
                            borders.add(
                                own,
                                across,
                                (own.fill < across.fill).then_some(fills[across.fill].2),
                            );
                        }
                    }
                }
                open[way] = open[way].filter(|held| held.along(1) > edge.along(1)).or(Some(edge));
            }
        }
        borders
    }

    fn add(&mut self, edge: &Edge, across: &Edge, alpha: Option<u8>) {
        let ends = [
            if across.along(0) > edge.along(0) { across.ends[0] } else { edge.ends[0] },
            if across.along(1) < edge.along(1) { across.ends[1] } else { edge.ends[1] },
        ];
        let start = edge.ends[usize::from(edge.is_backward)] as usize;
        self.0.resize(self.0.len().max(start + 1), Vec::new());
        self.0[start].push(Stretch { ends, is_backward: edge.is_backward, alpha });
    }

    /// Visits the pieces of an edge that need smoothing, each with the alpha of a later fill across it, or 0.
    pub fn split(&self, [from, to]: [u32; 2], visit: &mut dyn FnMut([u32; 2], u8)) {
        let stretches = |start: u32| self.0.get(start as usize).map_or(&[][..], Vec::as_slice);
        let Some(first) = stretches(from).first() else { return visit([from, to], 0) };
        if from.abs_diff(to) > 1 {
            // A simplified edge is shared if the first and the last of those that it stands for are.
            let last = stretches(if from < to { to - 1 } else { to + 1 }).first();
            return visit([from, to], last.and_then(|last| last.alpha.min(first.alpha)).unwrap_or(0));
        }
        let turned = |[low, high]: [u32; 2]| if first.is_backward { [high, low] } else { [low, high] };
        let [mut reached, end] = turned([from, to]);
        for stretch in stretches(from) {
            if reached != stretch.ends[0] {
                visit(turned([reached, stretch.ends[0]]), 0);
            }
            stretch.alpha.into_iter().for_each(|alpha| visit(turned(stretch.ends), alpha));
            reached = stretch.ends[1];
        }
        if reached != end {
            visit(turned([reached, end]), 0);
        }
    }
}

impl Edge {
    fn along(&self, end: usize) -> f64 {
        self.places[end][self.axis]
    }

    /// `later` starts no earlier along the line.
    fn overlaps(&self, later: &Self) -> bool {
        let ([start, end], length) = (self.places, self.along(1) - self.along(0));
        later.along(0) < self.along(1)
            && later.places.iter().all(|&place| cross(start, end, place).abs() <= TOLERANCE * length * length)
    }
}
