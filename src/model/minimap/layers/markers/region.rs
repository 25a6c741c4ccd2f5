//! Tests many places against some polygons. A grid over the polygons marks the cells that are wholly inside or outside.
//! Only a place in a cell that an edge crosses needs the exact test, against the few edges in its row.

use crate::model::constants::MAX_LATITUDE;
use crate::model::minimap::geometry::Bounds;
use crate::model::minimap::view::Projection;

const SIDE: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Outside,
    Inside,
    Crossed,
}

type Edge = [[f64; 2]; 2];

pub struct Region {
    projection: Projection,
    /// The grid's box. Its x is on the plane and its y is in the world, so that most places needn't be projected.
    bounds: Bounds,
    cells_to_a_unit: [f64; 2],
    cells: Vec<Cell>,
    /// The corners on the plane, ring after ring.
    corners: Vec<[f64; 2]>,
    /// The edges that reach into each row, each as the number of its polygon and of its first corner.
    rows: Vec<Vec<[u32; 2]>>,
}

impl Region {
    /// `corners` are on the plane, and mustn't be empty.
    pub fn new(mut corners: Vec<[f64; 2]>, projection: Projection) -> Self {
        corners.push(corners[0]);
        Self::of_polygons(&[vec![&corners]], projection)
    }

    /// The region that any of these polygons holds. Each is a list of rings, which end with their first corner.
    pub fn of_polygons(polygons: &[Vec<&[[f64; 2]]>], projection: Projection) -> Self {
        let (mut corners, mut edges) = (Vec::new(), Vec::new());
        for (polygon, rings) in (0..).zip(polygons) {
            for ring in rings {
                let first = corners.len() as u32;
                corners.extend_from_slice(ring);
                edges.extend((first..corners.len() as u32 - 1).map(|corner| [polygon, corner]));
            }
        }
        let on_grid: Vec<_> = corners.iter().map(|&[x, down]| [x, projection.world_y(down)]).collect();
        let bounds = Bounds::holding(&on_grid);
        let [width, height] = bounds.size().map(|side| side / SIDE as f64);
        let mut region = Self {
            projection,
            bounds,
            cells_to_a_unit: [1.0 / width, 1.0 / height],
            cells: vec![Cell::Outside; SIDE * SIDE],
            corners,
            rows: vec![Vec::new(); SIDE],
        };
        for row in 0..SIDE {
            // A little is added each way, for rounding.
            let [first, middle, last] = [-0.01, 0.5, 1.01]
                .map(|share| projection.plane_y(bounds.min[1] + (row as f64 + share) * height));
            let (top, bottom) = (first.min(last), first.max(last));
            for &[polygon, corner] in &edges {
                let edge @ [[x0, y0], [x1, y1]] = region.edge(corner);
                if y0.min(y1) > bottom || y0.max(y1) < top {
                    continue;
                }
                region.rows[row].push([polygon, corner]);
                let [from, to] =
                    if y0 == y1 { [x0, x1] } else { [y0, y1].map(|y| x_at(edge, y.max(top).min(bottom))) };
                let [left, right] =
                    [from.min(to) - width / 100.0, from.max(to) + width / 100.0].map(|x| region.line(0, x));
                region.cells[row * SIDE..][left..=right].fill(Cell::Crossed);
            }
            let mut state = Cell::Crossed;
            for column in 0..SIDE {
                if region.cells[row * SIDE + column] == Cell::Crossed {
                    state = Cell::Crossed;
                } else if state == Cell::Crossed {
                    let is_inside =
                        region.encloses(row, [bounds.min[0] + (column as f64 + 0.5) * width, middle]);
                    state = if is_inside { Cell::Inside } else { Cell::Outside };
                }
                region.cells[row * SIDE + column] = state;
            }
        }
        region
    }

    /// True if a place in the world is inside, by the even-odd rule.
    #[inline(always)]
    pub fn contains(&self, place: [f64; 2]) -> bool {
        let place @ [x, y] = self.on_grid(place);
        if !self.bounds.contains(place) {
            return false;
        }
        let row = self.line(1, y);
        match self.cells[row * SIDE + self.line(0, x)] {
            Cell::Crossed => self.encloses(row, [x, self.projection.plane_y(y)]),
            cell => cell == Cell::Inside,
        }
    }

    /// A quick test that is true for every place inside, and for few others. It has no branch that depends on the
    /// answer, because the processor would often mispredict one.
    #[inline(always)]
    pub fn may_contain(&self, place: [f64; 2]) -> bool {
        let place @ [x, y] = self.on_grid(place);
        self.bounds.contains(place) & (self.cells[self.line(1, y) * SIDE + self.line(0, x)] != Cell::Outside)
    }

    #[inline(always)]
    fn on_grid(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let is_polar = self.projection.geo && y.abs() > MAX_LATITUDE && y.is_finite();
        [self.projection.plane_x(x), if is_polar { MAX_LATITUDE.copysign(y) } else { y }]
    }

    /// Returns the grid's column for axis 0, or its row for axis 1.
    #[inline(always)]
    fn line(&self, axis: usize, along: f64) -> usize {
        let line = ((along - self.bounds.min[axis]) * self.cells_to_a_unit[axis]) as i32;
        line.clamp(0, SIDE as i32 - 1) as usize
    }

    fn edge(&self, corner: u32) -> Edge {
        [self.corners[corner as usize], self.corners[corner as usize + 1]]
    }

    fn encloses(&self, row: usize, [x, y]: [f64; 2]) -> bool {
        let is_to_the_right = |edge: Edge| (edge[0][1] > y) != (edge[1][1] > y) && x < x_at(edge, y);
        self.rows[row].chunk_by(|edge, next| edge[0] == next[0]).any(|edges| {
            edges.iter().fold(false, |inside, &[_, corner]| inside != is_to_the_right(self.edge(corner)))
        })
    }
}

fn x_at([[x0, y0], [x1, y1]]: Edge, y: f64) -> f64 {
    x0 + (x1 - x0) * ((y - y0) / (y1 - y0))
}
