//! Real rendering through the public Rust API, on whatever adapter there is. Having none is a failure.

mod bar;
mod clusters;
mod counter;
mod dial;
mod fleet;
mod fog;
mod globe;
mod heat;
mod hud;
mod layers;
mod minimap;
mod moves;
mod released;
mod rim;
mod ring;
mod scene;
mod shapes;
mod sparkline;
mod support;
mod svg;
mod tape;
mod texts;
mod tiles;
mod tilt;
mod trails;
