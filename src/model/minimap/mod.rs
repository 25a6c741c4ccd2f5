//! The minimap: a camera, and the layers that it looks at.

pub mod camera;
pub mod clusters;
mod error;
mod fit;
mod flight;
mod focus;
pub mod fog;
mod generated;
pub mod geometry;
mod home;
pub mod icon_atlas;
pub mod icons;
pub mod layer_styles;
pub mod layers;
mod limits;
pub mod markers;
pub mod mercator;
mod meridian;
mod moves;
mod navigation;
pub mod outline;
pub mod pings;
pub mod projection;
mod region;
mod selection;
pub mod shapes;
#[cfg(test)]
mod tests;
pub mod texts;
pub mod tiles;
pub mod trails;
pub mod viewpoint;
mod widget;

pub use clusters::map::PickedCluster;
pub use error::MinimapError;
pub use fit::FitOptions;
pub use focus::Focused;
pub use generated::{LayerStyle, MarkerField, MinimapShape, MinimapStyle, SizeUnits, SpriteFrame, Stencil};
pub use markers::marker::PickedMarkers;
pub use widget::Minimap;
