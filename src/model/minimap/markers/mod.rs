//! A map's markers: how they are stored, found and put in order.

pub mod bits;
pub mod changes;
pub mod column;
pub mod columns;
pub mod coordinates;
pub mod glide;
pub mod grid;
pub mod ids;
pub mod layer;
pub mod marker;
pub mod notes;
pub mod numbering;
pub mod order;
mod plan;
pub mod room;
pub mod selected;
pub mod store;
