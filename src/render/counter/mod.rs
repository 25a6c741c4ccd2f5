//! Draws a counter. `shaders/counter.wgsl` explains the technique.

mod row;
mod widget;

pub use widget::record;
