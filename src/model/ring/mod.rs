//! The ring's value and motion, in shares of its track.

mod generated;
mod scale;
pub mod spinner;
#[cfg(test)]
mod tests;
mod widget;

pub use generated::{Cap, RingStyle, Scale};
pub use widget::{Ring, StackPart};
