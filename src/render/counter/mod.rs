//! Draws a counter. `shaders/counter.wgsl` explains the technique.

mod row;
mod widget;

pub use row::snapped;
pub use widget::record;
