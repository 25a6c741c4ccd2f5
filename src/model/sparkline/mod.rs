//! A sparkline: a small chart of recent samples, with no axes.
//!
//! `samples` keeps the history. `trace` merges it into about one column for each pixel, and `plot` says where those
//! columns are on screen. A painter reads the columns as marks, and never sees a sample.

mod generated;
pub mod palette;
pub mod plot;
mod samples;
#[cfg(test)]
mod tests;
pub mod text;
pub mod trace;
mod widget;

pub use generated::{SparklineKind, SparklineStyle};
pub use palette::ColorMapping;
pub use samples::{Sample, SampleError};
pub use text::SparklineLayout;
pub use widget::Sparkline;
