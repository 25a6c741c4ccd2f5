//! What a map shows, from the bottom up.

use super::geometry::Bounds;
use super::markers::layer::Markers;
use super::pings::Pings;
use crate::model::image::Image;

/// One step of drawing a map. Each kind has its own data here, and its own shader in `render::minimap`.
pub enum Layer<'a> {
    /// Stretched over a box of the plane.
    Image(&'a Image, Bounds),
    /// The markers of every numbered layer. Nothing lies between those, so they are drawn together.
    Markers(&'a Markers),
    Pings(&'a Pings),
}
