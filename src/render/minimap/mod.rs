//! A minimap's layers are drawn to a picture of its own, again only when they or the view change.
//! The picture is then one quad, like any other widget's.

mod badges;
mod columns;
mod fog;
mod image;
mod layer;
mod markers;
mod pictures;
mod pings;
mod shape_mesh;
mod shapes;
mod texts;
mod tiles;
mod trails;
mod uploader;

pub use layer::Framing;
pub use pictures::MapPictures;
