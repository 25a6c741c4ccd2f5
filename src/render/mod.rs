//! Drawing with wgpu. A [`Renderer`] holds what every target shares, and a draw list what one target shows.
//! Instances don't depend on the time, which the vertex shaders apply, so only a change is uploaded.

mod area;
mod batches;
mod caches;
mod counter;
mod data_texture;
mod draw_list;
mod frame;
mod gauge;
pub(crate) mod gpu;
mod images;
#[cfg(test)]
mod layout_check;
mod minimap;
mod minimap_quad;
mod mirror;
mod motion;
mod program;
mod recorder;
mod renderer;
mod scene;
mod shaders;
mod sprite;
mod target;
mod widget;

pub use frame::Frame;
pub use renderer::Renderer;
pub use scene::{Change, Scene, WidgetId};
pub use target::Target;
pub use widget::Widget;
