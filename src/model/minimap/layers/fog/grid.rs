//! The fog's grid of cells. A reveal can only make a cell clearer.

use crate::model::constants::FOG_CELLS;
use crate::model::image::Image;
use crate::model::minimap::geometry::{Bounds, length};
use crate::model::minimap::storage::{Column, Slots};
use crate::model::minimap::view::{Camera, Projection};
use crate::shaders;

/// How far a reveal's soft edge reaches either side of its radius, as a share of that.
const SOFTNESS: f64 = 0.12;

#[derive(Clone)]
pub struct FogGrid {
    /// In rows from the top, from 0 for clear to 255.
    pub cells: Column<u8>,
    pub size: [usize; 2],
    /// The box of the plane that the cells cover, once the map has one.
    pub bounds: Option<Bounds>,
    /// The arguments of the last call of `cover`.
    covered: Option<(Bounds, Projection)>,
    /// Where a loaded grid belongs in the world, until the map has bounds.
    area: Option<[f64; 4]>,
    /// Whether the grid grows to hold a reveal that lies outside it.
    pub grows: bool,
}

impl Default for FogGrid {
    fn default() -> Self {
        Self {
            cells: Column::new(u8::MAX),
            size: [1; 2],
            bounds: None,
            covered: None,
            area: None,
            grows: false,
        }
    }
}

impl FogGrid {
    /// Starts again with an image's alpha. `area` says where it lies in the world, and is otherwise the map's bounds.
    pub fn load(&mut self, image: &Image, area: Option<[f64; 4]>) {
        let cells: Vec<u8> = image.premultiplied().chunks(4).map(|pixel| pixel[3]).collect();
        self.replace([image.width() as usize, image.height() as usize], &cells);
        self.area = area.filter(|[left, top, right, bottom]| ((right - left) * (bottom - top)).is_normal());
        (self.bounds, self.covered) = (None, None);
    }

    /// The world's coordinates at the left, top, right and bottom edge, once the grid has a place.
    pub fn world_area(&self) -> Option<[f64; 4]> {
        let (Bounds { min, max }, (_, projection)) = self.bounds.zip(self.covered)?;
        Some([min[0], projection.world_y(min[1]), max[0], projection.world_y(max[1])])
    }

    /// Tells the shaders where the cells lie on the ground.
    pub fn describe(&self, camera: &Camera, projection: Projection, view: &mut shaders::map_common::View) {
        let Some(bounds) = self.bounds else { return };
        for axis in 0..2 {
            let cells_to_a_unit = self.size[axis] as f64 / bounds.size()[axis];
            view.fog_scale[axis] = (cells_to_a_unit / (camera.scale * f64::from(view.pixel_ratio))) as f32;
            view.fog_centre[axis] = ((camera.centre[axis] - bounds.min[axis]) * cells_to_a_unit) as f32;
            view.fog_size[axis] = self.size[axis] as f32;
        }
        if projection.meridian != 0.0 {
            view.fog_period = (360.0 / bounds.size()[0] * self.size[0] as f64) as f32;
        }
    }

    /// Whether a marker at this place of the plane is hidden. `markers.wgsl` agrees.
    pub fn hides(&self, projection: Projection, [x, down]: [f64; 2]) -> bool {
        let Some(bounds) = self.bounds else { return false };
        let turns =
            if projection.meridian == 0.0 { 0.0 } else { ((x - bounds.centre()[0]) / 360.0 + 0.5).floor() };
        self.thickness(bounds, [x - 360.0 * turns, down]).is_some_and(|thickness| thickness >= 127.5)
    }

    /// Returns the fog's thickness at a place, or nothing outside the grid. `fog_at` in `shaders/map/common.wgsl` must
    /// agree.
    fn thickness(&self, bounds: Bounds, place: [f64; 2]) -> Option<f64> {
        let along = |axis: usize| {
            let side = self.size[axis] as f64;
            let at = (place[axis] - bounds.min[axis]) / bounds.size()[axis] * side;
            let inner = (at - 0.5).max(0.0).min(side - 1.0);
            let first = inner as usize;
            (at > -0.01 && at < side + 0.01).then_some((
                first,
                (first + 1).min(self.size[axis] - 1),
                inner - first as f64,
            ))
        };
        let ((left, right, across), (top, bottom, down)) = (along(0)?, along(1)?);
        let row = |y: usize| {
            let cell = |x: usize| f64::from(self.cells.get(y * self.size[0] + x));
            cell(left) + (cell(right) - cell(left)) * across
        };
        Some(row(top) + (row(bottom) - row(top)) * down)
    }

    pub fn replace(&mut self, size: [usize; 2], cells: &[u8]) {
        self.cells.fill(u8::MAX);
        self.cells.resize(cells.len());
        self.cells.overwrite(0..cells.len()).copy_from_slice(cells);
        self.size = size;
    }

    /// The box of the plane that holds every cell that isn't fully thick.
    fn revealed(&self) -> Option<Bounds> {
        let (bounds, mut first, mut last) = (self.bounds?, self.size, [0; 2]);
        for (index, _) in self.cells.values().iter().enumerate().filter(|(_, cell)| **cell < u8::MAX) {
            let [x, y] = [index % self.size[0], index / self.size[0]];
            (first, last) = ([first[0].min(x), first[1].min(y)], [last[0].max(x + 1), y + 1]);
        }
        let at = |axis: usize, cell: usize| {
            bounds.min[axis] + cell as f64 / self.size[axis] as f64 * bounds.size()[axis]
        };
        (last[0] > 0).then(|| Bounds::new(at(0, first[0]), at(1, first[1]), at(0, last[0]), at(1, last[1])))
    }

    /// Moves the grid to cover these bounds. What was revealed stays where it is in the world. With `keeps_all` the
    /// grid also covers all that was revealed, and otherwise the fog outside the bounds is lost. A grid that has had no
    /// place is stretched over the bounds. Returns whether the grid moved.
    pub fn cover(&mut self, mut bounds: Bounds, projection: Projection, keeps_all: bool) -> bool {
        let projection = Projection { meridian: 0.0, ..projection };
        if self.covered == Some((bounds, projection)) || !(bounds.size()[0] + bounds.size()[1]).is_normal() {
            return false;
        }
        let before = self.covered.replace((bounds, projection)).map_or(projection, |covered| covered.1);
        if let Some([left, top, right, bottom]) = self.area.take() {
            self.bounds = Some(Bounds::new(left, projection.plane_y(top), right, projection.plane_y(bottom)));
        }
        if keeps_all && let Some((Bounds { min, max }, held)) = self.revealed().zip(self.bounds) {
            let corners = [min, max].map(|[x, down]| [x, projection.plane_y(before.world_y(down))]);
            bounds = bounds.union(Bounds::holding(&corners));
            // Each new grid blurs the fog a little, so a grid that is near enough is kept.
            let is_enough = held.encloses(bounds);
            if before == projection && is_enough && longer_side(held) <= 2.0 * longer_side(bounds) {
                return false;
            }
        }
        self.regrid(bounds, before, projection);
        true
    }

    /// Grows the grid to hold this box, with room to spare so that it seldom has to.
    fn make_room(&mut self, mut needed: Bounds, projection: Projection) {
        let Some(held) = self.bounds.filter(|_| self.grows) else { return };
        let (mut bounds, centre) = (held, held.centre()[0]);
        let mut world = Bounds::new(f64::MIN, f64::MIN, f64::MAX, f64::MAX);
        if projection.geo {
            let x = Projection { meridian: centre, ..projection }.plane_x(needed.centre()[0]);
            needed = Bounds::around([x, needed.centre()[1]], needed.size().map(|side| side / 2.0));
            world = Bounds::around([centre, 0.0], [180.0; 2]);
        }
        let spare = longer_side(held.union(needed)) / 4.0;
        for axis in 0..2 {
            if needed.min[axis] < held.min[axis] {
                bounds.min[axis] = (needed.min[axis] - spare).max(world.min[axis]);
            }
            if needed.max[axis] > held.max[axis] {
                bounds.max[axis] = (needed.max[axis] + spare).min(world.max[axis]);
            }
        }
        if bounds != held && longer_side(bounds).is_normal() {
            self.regrid(bounds, projection, projection);
        }
    }

    /// Moves the fog to a grid over these bounds. `before` is the projection of the present grid.
    fn regrid(&mut self, bounds: Bounds, before: Projection, projection: Projection) {
        let [across, down] = bounds.size();
        // Markers in a line have bounds with no width.
        let longer = across.max(down);
        let half = [across, down].map(|side| side.max(longer / FOG_CELLS as f64) / 2.0);
        let size = half.map(|half| (2.0 * half / longer * FOG_CELLS as f64 + 0.5) as usize);
        let bounds = if size[0].min(size[1]) == 1 { Bounds::around(bounds.centre(), half) } else { bounds };
        if self.bounds == Some(bounds) && before == projection && self.size == size {
            return;
        }
        let (old, mut cells) = (self.bounds.unwrap_or(bounds), vec![u8::MAX; size[0] * size[1]]);
        if self.cells.values().iter().any(|&cell| cell < u8::MAX) {
            let centre = |axis: usize, cell: usize| {
                bounds.min[axis] + (cell as f64 + 0.5) / size[axis] as f64 * bounds.size()[axis]
            };
            for (y, row) in cells.chunks_mut(size[0]).enumerate() {
                let down = centre(1, y);
                let down = if before == projection { down } else { before.plane_y(projection.world_y(down)) };
                for (x, cell) in row.iter_mut().enumerate() {
                    *cell = (self.thickness(old, [centre(0, x), down]).unwrap_or(255.0) + 0.5) as u8;
                }
            }
            // A small clearing could fall between the centres of a much coarser grid, so it clears the four around it.
            if before == projection && longer / FOG_CELLS as f64 > 2.0 * old.size()[0] / self.size[0] as f64 {
                for (index, &thin) in self.cells.values().iter().enumerate().filter(|(_, cell)| **cell < 128)
                {
                    let [x, y] =
                        [(0, index % self.size[0]), (1, index / self.size[0])].map(|(axis, cell)| {
                            let at = old.min[axis]
                                + (cell as f64 + 0.5) / self.size[axis] as f64 * old.size()[axis];
                            (at - bounds.min[axis]) / bounds.size()[axis] * size[axis] as f64
                        });
                    for [x, y] in
                        [[x - 0.5, y - 0.5], [x + 0.5, y - 0.5], [x - 0.5, y + 0.5], [x + 0.5, y + 0.5]]
                    {
                        if (0.0..size[0] as f64).contains(&x) && (0.0..size[1] as f64).contains(&y) {
                            let cell = &mut cells[y as usize * size[0] + x as usize];
                            *cell = thin.min(*cell);
                        }
                    }
                }
            }
        }
        self.replace(size, &cells);
        self.bounds = Some(bounds);
    }

    /// Clears all that is within `radius`, a length in the world, of a line on the plane.
    pub fn clear(&mut self, projection: Projection, from: [f64; 2], to: [f64; 2], radius: f64) {
        let radius = radius * projection.stretch(to[1]);
        let [start, end] = [from, to].map(|place| Bounds::around(place, [radius * (1.0 + SOFTNESS); 2]));
        if (length(from) + length(to) + radius).is_finite() {
            self.make_room(start.union(end), projection);
        }
        for turn in if projection.geo { &[-360.0, 0.0, 360.0][..] } else { &[0.0] } {
            self.clear_flat([from[0] + turn, from[1]], [to[0] + turn, to[1]], radius);
        }
    }

    fn clear_flat(&mut self, from: [f64; 2], to: [f64; 2], radius: f64) {
        let Some(bounds) = self.bounds else { return };
        let step = [bounds.size()[0] / self.size[0] as f64, bounds.size()[1] / self.size[1] as f64];
        // From here on, lengths are in cells' widths. The radius is at least a cell, so that a marker always clears its
        // own place.
        let local =
            |place: [f64; 2]| [(place[0] - bounds.min[0]) / step[0], (place[1] - bounds.min[1]) / step[0]];
        let (from, to, height) = (local(from), local(to), step[1] / step[0]);
        let radius = (radius / step[0]).max(height).max(1.0);
        let (soft, path) = ((radius * SOFTNESS).max(1.0), [to[0] - from[0], to[1] - from[1]]);
        let span = |axis: usize, side: f64| {
            let cell = |at: f64| ((at / side + 0.5) as usize).min(self.size[axis]);
            cell(from[axis].min(to[axis]) - radius - soft)..cell(from[axis].max(to[axis]) + radius + soft)
        };
        let (columns, rows, width) = (span(0, 1.0), span(1, height), self.size[0]);
        let squared = path[0] * path[0] + path[1] * path[1];
        if columns.is_empty() || rows.is_empty() || !squared.is_finite() {
            return;
        }
        let inverse = if squared > 1e-12 { 1.0 / squared } else { 0.0 };
        // Whole rows are marked as changed, because they take one upload where parts of rows would take one each.
        let cells = self.cells.overwrite(rows.start * width..rows.end * width);
        for (y, row) in rows.zip(cells.chunks_mut(width)) {
            for (x, cell) in columns.clone().zip(&mut row[columns.clone()]).filter(|(_, cell)| **cell > 0) {
                let [x, y] = [x as f64 + 0.5 - from[0], (y as f64 + 0.5) * height - from[1]];
                let along = ((x * path[0] + y * path[1]) * inverse).clamp(0.0, 1.0);
                let distance = length([x - path[0] * along, y - path[1] * along]);
                let share = ((distance - radius) / (2.0 * soft) + 0.5).clamp(0.0, 1.0);
                *cell = (*cell).min((share * share * (3.0 - 2.0 * share) * 255.0 + 0.5) as u8);
            }
        }
    }
}

fn longer_side(bounds: Bounds) -> f64 {
    bounds.size()[0].max(bounds.size()[1])
}
