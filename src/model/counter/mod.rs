//! The counter's reading and motion: a row of wheels and marks, exact at any size.

pub mod gears;
mod generated;
pub mod layout;
pub mod reading;
mod row;
mod spelling;
#[cfg(test)]
mod tests;
mod widget;

pub use generated::{CounterStyle, Look, MotionBlur, OverlayMode, Roll};
pub use spelling::Group;
pub use widget::Counter;
