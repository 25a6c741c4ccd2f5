//! Rings and bars: a value on a track, and the dial round it. Places along the track are shares of it, from 0 to 1.

mod bar_layout;
mod generated;
mod generated_bar;
mod generated_ring;
pub mod graduation;
pub mod layout;
#[cfg(test)]
mod layout_tests;
pub mod lettering;
pub mod level;
mod ring_layout;
mod scale;
pub mod spinner;
#[cfg(test)]
mod tests;
mod tick_rules;
pub mod track;
mod widget;

pub use generated::{Cap, Dial, Hold, Indicator, Scale, ScalePosition};
pub use generated_bar::BarStyle;
pub use generated_ring::{Fit, RingStyle};
pub use level::StackPart;
pub use ring_layout::NEEDLE_TAIL;
pub use scale::ScaleError;
pub use tick_rules::{TickLabels, Ticks};
pub use widget::{Bar, Gauge, Ring, lay_out};
