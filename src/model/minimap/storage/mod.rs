//! Containers that the layers share. They are built for millions of values, of which few change in most frames.

mod bits;
mod changes;
mod column;
mod ids;
pub mod memory;

pub use bits::Bits;
pub use changes::{Changes, GRAIN, Key, ROW, Watcher};
pub use column::{Column, Observer, Slots, same_bytes};
pub use ids::{Ids, NO_ID};
