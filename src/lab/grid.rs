use glam::{UVec2, Vec2};

/// A target in pixels, divided into equal cells with one thing in each.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub size: UVec2,
    pub(super) cells: UVec2,
}

impl Grid {
    pub const fn one(width: u32, height: u32) -> Self {
        Self { size: UVec2::new(width, height), cells: UVec2::ONE }
    }

    /// As many cells of at least this size as fit in a square.
    pub fn filling(side: u32, width: f32, height: f32) -> Self {
        Self { size: UVec2::splat(side), cells: (side as f32 / Vec2::new(width, height)).as_uvec2() }
    }

    pub fn count(&self) -> u32 {
        self.cells.element_product()
    }

    pub(super) fn centres(self) -> impl Iterator<Item = Vec2> {
        let pitch = self.size.as_vec2() / self.cells.as_vec2();
        let cell = move |index| UVec2::new(index % self.cells.x, index / self.cells.x);
        (0..self.count()).map(move |index| (cell(index).as_vec2() + 0.5) * pitch)
    }
}
