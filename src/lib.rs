//! GPU-drawn instruments for dashboards.

mod model;

pub use model::color::Color;
pub use model::image::{Image, ImageError};
pub use model::placement::{Length, Placement, Rect};
