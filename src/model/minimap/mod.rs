//! The minimap: a camera, and a list of layers that it looks at.
//!
//! `map.rs` is the public type, which passes each call to the part that does the work. `view` moves the camera, and
//! `layers` has a module for each kind of layer. A layer describes its drawing to a [`pass::Pass`], so the renderer
//! knows none of the kinds.

mod error;
mod generated;
mod geometry;
mod layer;
mod layer_styles;
mod layers;
mod map;
pub mod pass;
pub mod storage;
#[cfg(test)]
mod tests;
mod view;

pub use error::MinimapError;
pub use generated::{LayerStyle, MarkerField, MinimapShape, MinimapStyle, SizeUnits, SpriteFrame, Stencil};
pub use geometry::Bounds;
pub use layer::LayerCache;
pub use layers::clusters::pick::PickedCluster;
pub use layers::markers::columns::{CoordinateColumn, MarkerColumn, MarkerColumns};
pub use layers::markers::focus::Focused;
pub use layers::markers::icons::Icon;
pub use layers::markers::marker::{Marker, Picked, PickedMarkers};
pub use layers::markers::spot::MarkerSpot;
pub use layers::shapes::shape::{Geometry, PickedShape, Shape};
pub use layers::tiles::Tile;
pub use map::Minimap;
pub use view::fit::FitOptions;
pub use view::viewpoint::{BaseView, FittedBounds, View, Viewpoint};
