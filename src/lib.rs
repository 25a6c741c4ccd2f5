//! GPU-drawn instruments for dashboards: rings, bars and gauges, a rolling counter, sparklines and a marker minimap.
//!
//! Widgets are plain values that you own. Each frame, give them to a [`Renderer`], which then draws
//! into your own [`wgpu::RenderPass`]. Times are milliseconds on any steady clock. With many widgets,
//! keep them in a [`Scene`], whose frames cost only what has changed.
//!
//! With no device, [`Gauge::to_svg`], [`Counter::to_svg`] and [`Sparkline::to_svg`] give the same picture as SVG.
//!
//! The crate has no font. Text comes from a [`Strip`] of your own symbols, or through the [`typeset`] module.
//!
//! ```no_run
//! # fn draw(device: &wgpu::Device, queue: &wgpu::Queue, encoder: &mut wgpu::CommandEncoder,
//! #     pass: &wgpu::RenderPassDescriptor, now: f64) {
//! use hudlet::{Placement, Renderer, Ring, Target};
//!
//! let mut renderer = Renderer::new(device, queue);
//! let mut ring = Ring::default();
//! ring.set_progress(0.72, now);
//!
//! let target = Target::new(wgpu::TextureFormat::Rgba8Unorm, 640, 480);
//! let mut frame = renderer.prepare(encoder, &target, now);
//! frame.ring(&ring, &Placement::new(16.0, 16.0, 96.0, 96.0));
//! frame.finish();
//! renderer.render(&mut encoder.begin_render_pass(pass));
//! # }
//! ```

// wgpu's types are Send and Sync everywhere but on the web, and ours follow them.
#![cfg_attr(target_arch = "wasm32", allow(clippy::arc_with_non_send_sync))]

pub mod bindings;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod model;
mod render;
mod shaders;
mod svg;

pub use model::color::{Color, ColorStop};
pub use model::counter::{Counter, CounterStyle, Group, Look, MotionBlur, OverlayMode, Roll};
pub use model::easing::Easing;
pub use model::gauge::{
    Bar, BarStyle, Cap, Dial, DialMark, Fit, Gauge, Hold, Indicator, MarkIndicator, Notation, Ring,
    RingStyle, Scale, ScaleError, ScalePosition, Severity, StackPart, TickLabels, Ticks, TrackStyle,
};
pub use model::image::{Image, ImageError};
pub use model::minimap::{
    BaseView, Bounds, CoordinateColumn, FitOptions, FittedBounds, Focused, Geometry, Icon, LayerStyle,
    Marker, MarkerColumn, MarkerColumns, MarkerField, MarkerSpot, Minimap, MinimapError, MinimapShape,
    MinimapStyle, Picked, PickedCluster, PickedMarkers, PickedShape, Shape, SizeUnits, SpriteFrame, Stencil,
    Tile, View, Viewpoint,
};
pub use model::placement::{Length, Placement, Rect};
pub use model::sparkline::{ColorMapping, Sample, SampleError, Sparkline, SparklineKind, SparklineStyle};
pub use model::sprite::Sprite;
pub use model::text::{CounterError, Strip};
pub use render::{Frame, Renderer, Scene, Target, Widget, WidgetId};

/// For a [`Counter`] or a [`Gauge`] whose text you format and rasterise yourself, in place of a [`Strip`].
pub mod typeset {
    pub use crate::model::counter::reading::{Cell, Digits, Place, Reading};
    pub use crate::model::gauge::layout::GaugeLayout;
    pub use crate::model::gauge::lettering::LabelPlan;
    pub use crate::model::sparkline::SparklineLayout;
    pub use crate::model::text::{Mark, NumberPart, TextMetrics, TileGrid, Typeface, WheelAtlas};
}
