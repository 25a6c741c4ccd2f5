//! Rings and bars: a value on a track, and the dial round it. A place along the track is a share, from 0 to 1.
//!
//! `layout` decides how much room each part of the dial gets. `display_list` turns that into shapes for a painter.
//! `level` animates the value, which changes neither, apart from the few shapes in `status`.

mod bar_layout;
mod caption;
#[cfg(test)]
mod dashboard_tests;
pub mod display_list;
mod generated;
mod generated_bar;
mod generated_ring;
mod graduation;
pub mod layout;
#[cfg(test)]
mod layout_tests;
pub mod lettering;
pub mod level;
pub mod needles;
mod notation;
mod ring_layout;
mod scale;
mod setpoint;
pub mod spinner;
pub mod status;
pub mod tape;
pub mod tape_layout;
#[cfg(test)]
mod tests;
mod tick_rules;
pub mod track;
mod widget;

pub use generated::{
    Cap, Dial, DialMark, Hold, Indicator, MarkIndicator, Notation, Scale, ScalePosition, Severity, TrackStyle,
};
pub use generated_bar::BarStyle;
pub use generated_ring::{Fit, RingStyle};
pub use level::StackPart;
pub use scale::ScaleError;
pub use tick_rules::{TickLabels, Ticks};
pub use widget::{AnyGauge, Bar, Gauge, Ring};
