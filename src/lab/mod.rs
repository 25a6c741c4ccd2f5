//! Rival ways to draw each instrument, beside the shipped renderer. `benches/lab.rs`, `tests/lab.rs`
//! and the site's Lab page all draw these scenes. None of it is public API.

#![allow(missing_docs)]

/// Declares a comparison's techniques, with the names that tables and the Lab page know them by.
macro_rules! techniques {
    ($($variant:ident = $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Technique { $($variant),+ }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            pub const NAMES: &[&str] = &[$($name),+];
        }
    };
}

mod art;
pub mod circles;
pub mod counter;
pub mod minimap;
mod rig;
pub mod ring_error;
pub mod rings;
mod rival;
pub mod sweeps;
#[cfg(all(target_arch = "wasm32", feature = "lab-web"))]
mod web;

use crate::{Color, Frame};
use glam::{UVec2, Vec2};
pub use rig::{Effort, Lab, LabError, Timing};
pub use rival::Mesh;

/// `FILL` in the shaders. Whatever a scene counts as ink is fully red, and nothing else has any red.
const FILL: Color = Color::rgb(0xff_6600);

/// One technique's frame.
pub trait Scene {
    fn grid(&self) -> Grid;

    /// The red that the frame should hold, in whole pixels, worked out without drawing it.
    fn ink(&self) -> f64;

    fn drawing(&self, lab: &Lab) -> Drawing;
}

pub enum Drawing {
    Rival(rival::Rival),
    /// `draw_calls` holds each frame to its work: a minimap that reused its picture would make one fewer.
    Shipped {
        now: f64,
        draw_calls: u32,
        fill: Box<dyn FnMut(&mut Frame<'_>)>,
    },
}

/// A target in pixels, divided into equal cells with one thing in each.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub size: UVec2,
    cells: UVec2,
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

    fn centres(self) -> impl Iterator<Item = Vec2> {
        let pitch = self.size.as_vec2() / self.cells.as_vec2();
        let cell = move |index| UVec2::new(index % self.cells.x, index / self.cells.x);
        (0..self.count()).map(move |index| (cell(index).as_vec2() + 0.5) * pitch)
    }
}
