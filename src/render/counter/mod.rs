//! Draws a counter. `shaders/counter.wgsl` explains the technique.

mod parts;
mod widget;

pub use widget::record;
