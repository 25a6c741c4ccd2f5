//! The counter's reading and motion: a row of wheels and marks, exact at any size.

pub mod atlas;
mod error;
pub mod gears;
mod generated;
mod group;
mod radix;
pub mod reading;
mod row;
mod strip;
#[cfg(test)]
mod tests;
pub mod typeface;
mod widget;

pub use error::CounterError;
pub use generated::{CounterStyle, Look, MotionBlur, NumberPart, OverlayMode, Roll};
pub use group::Group;
pub use strip::Strip;
pub use widget::Counter;
