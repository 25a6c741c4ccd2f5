//! Finds where a polygon's edges cross, through a tree of boxes over runs of them.

use crate::model::minimap::geometry::Bounds;

pub struct Crossings<'a> {
    points: &'a [[f64; 2]],
    edges: &'a [[u32; 2]],
    /// A heap: node 1 is the root, and the second half has a node for each edge.
    boxes: Vec<Bounds>,
    /// The pairs of nodes that may still be tried. At 0 the search gave up.
    pub budget: usize,
    /// The y of each crossing.
    pub found: Vec<f64>,
}

/// Twice the triangle's signed area.
pub fn cross(origin: [f64; 2], first: [f64; 2], second: [f64; 2]) -> f64 {
    (first[0] - origin[0]) * (second[1] - origin[1]) - (first[1] - origin[1]) * (second[0] - origin[0])
}

/// Twice the area of a closed ring, which is positive if the ring turns from x toward y.
pub fn signed_area(ring: &[[f64; 2]]) -> f64 {
    ring.windows(2).map(|edge| cross(ring[0], edge[0], edge[1])).sum()
}

impl<'a> Crossings<'a> {
    pub fn find(points: &'a [[f64; 2]], edges: &'a [[u32; 2]], budget: usize) -> Self {
        let leaves = edges.len().next_power_of_two();
        let mut boxes = vec![Bounds::EMPTY; leaves * 2];
        for (leaf, edge) in boxes[leaves..].iter_mut().zip(edges) {
            *leaf = Bounds::holding(&[points[edge[0] as usize], points[edge[1] as usize]]);
        }
        let mut search = Self { points, edges, boxes, budget, found: Vec::new() };
        for node in (1..leaves).rev() {
            search.boxes[node] = search.boxes[node * 2].union(search.boxes[node * 2 + 1]);
            search.compare(node * 2, node * 2 + 1);
        }
        search
    }

    /// The nodes are at one depth.
    fn compare(&mut self, first: usize, second: usize) {
        if self.budget == 0 || !self.boxes[first].meets(self.boxes[second]) {
            return;
        }
        self.budget -= 1;
        let leaves = self.boxes.len() / 2;
        if first < leaves {
            return (0..4).for_each(|pair| self.compare(first * 2 + pair / 2, second * 2 + pair % 2));
        }
        let end = |node: usize, end: usize| self.points[self.edges[node - leaves][end] as usize];
        let (a, b, c, d) = (end(first, 0), end(first, 1), end(second, 0), end(second, 1));
        let (from, to) = (cross(c, d, a), cross(c, d, b));
        if from * to < 0.0 && cross(a, b, c) * cross(a, b, d) < 0.0 {
            self.found.push(a[1] + (b[1] - a[1]) * from / (from - to));
            // Past this, the polygon is a scribble, and there is no use in knowing more.
            if self.found.len() > self.edges.len() + 4096 {
                self.budget = 0;
            }
        }
    }
}
