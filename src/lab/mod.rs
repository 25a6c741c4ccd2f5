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
mod clock;
pub mod counter;
mod grid;
pub mod minimap;
mod rig;
pub mod ring_error;
pub mod rings;
mod rival;
mod scene;
pub mod sweeps;
#[cfg(all(target_arch = "wasm32", feature = "bindings"))]
mod web;

pub use grid::Grid;
pub use rig::{Effort, Lab, LabError, Timing};
pub use rival::Mesh;
pub use scene::{Drawing, Resources, Scene};
