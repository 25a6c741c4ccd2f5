//! A map's lines, polygons, circles and images. Each is projected, simplified and triangulated once, when it is given.

pub mod borders;
mod crossings;
mod draw;
mod extent;
mod globe;
mod inside;
mod mesh;
pub mod part;
mod pick;
pub mod shape;
pub mod simplify;
pub mod store;
#[cfg(test)]
mod tests;
mod triangulate;
