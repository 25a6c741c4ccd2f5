//! Draws with wgpu. A [`Renderer`] holds what all targets share, and a draw list holds what one target shows.
//! The vertex shaders work out motion from the clock, so instances are uploaded only when a widget changes.

mod area;
mod batches;
mod caches;
mod counter;
mod covers;
mod data_texture;
mod draw_list;
mod frame;
mod gauge;
pub(crate) mod gpu;
mod images;
mod lane;
#[cfg(test)]
mod layout_check;
mod minimap;
mod mirror;
mod motion;
mod program;
mod recorder;
mod renderer;
mod scene;
mod shaders;
mod sparkline;
mod sprite;
mod target;
mod widget;

pub use frame::Frame;
pub use renderer::Renderer;
pub use scene::{Change, Scene, WidgetId};
pub use target::Target;
pub use widget::Widget;
