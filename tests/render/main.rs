//! Real rendering through the public Rust API, on whatever adapter there is. Having none is a failure.

mod counter;
mod minimap;
mod released;
mod ring;
mod scene;
mod support;
