//! A minimap's layers are drawn to a picture of its own, again only when they or the view change. The picture is then
//! one quad, like any other widget's. The layers describe their own drawing, so nothing here knows their kinds.

mod painter;
mod pictures;
mod quad;

pub use pictures::MapPictures;
