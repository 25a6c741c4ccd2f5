//! Text, as images of glyphs. The crate has no font engine, so the glyphs come from a [`Strip`] or from the browser.
//!
//! A glyph that stands still is a [`Mark`], which is cut from an image. Glyphs that roll are in a [`WheelAtlas`].
//! A [`Typeface`] holds both kinds, and says how large they are drawn.

mod error;
mod generated;
mod glyphs;
mod mark;
mod strip;
mod typeface;
mod wheel_atlas;

pub use error::CounterError;
pub use generated::NumberPart;
pub use glyphs::{Glyph, GlyphFont, GlyphSheet};
pub use mark::{Mark, snapped};
pub use strip::Strip;
pub use typeface::{TextMetrics, Typeface};
pub use wheel_atlas::{TileGrid, WheelAtlas};
