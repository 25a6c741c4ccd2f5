//! A WebGL2 backend for wgpu that has only the calls that Hudlet's renderer makes.
//!
//! wgpu's own GL backend brings a validator and a shader compiler, which together are three times the size of Hudlet.
//! This one validates nothing, because WebGPU and native wgpu check the same calls in the tests. Its shaders are GLSL
//! that was written at build time. A call or an option that it lacks panics with its name.
//!
//! Uploads reach GL at once. A render pass is recorded as a list of draws, which is run when it is submitted.
//!
//! wgpu counts a texture's rows from the top, and GL counts them from the bottom. So a pass draws a texture upside
//! down, which makes sampling come out right, and draws the canvas upright, which saves a copy in each frame.
//! On the canvas, a fragment's own position therefore counts from the bottom. No widget's shader reads it.

#![cfg(target_arch = "wasm32")]

mod bind_group;
mod buffer;
mod context;
mod device;
mod encoder;
mod pass;
mod pipeline;
mod program;
mod queue;
mod texture;
mod unsupported;

use context::Context;
use std::rc::Rc;
use wasm_bindgen::JsValue;

/// The format of the canvas's texture. Only the canvas has it, so it tells a pipeline which way up to draw.
pub const CANVAS_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;

/// A canvas and the one device that can draw on it.
pub struct Canvas {
    context: Rc<Context>,
}

impl Canvas {
    /// Takes an `HTMLCanvasElement` or an `OffscreenCanvas`, and returns nothing if it gives no WebGL2 context.
    /// `on_error` gets the driver's message if a shader can't be compiled.
    pub fn new(canvas: JsValue, on_error: impl Fn(&str) + 'static) -> Option<Self> {
        Some(Self { context: Rc::new(Context::new(canvas, Box::new(on_error))?) })
    }

    /// The device and its queue.
    pub fn device(&self) -> (wgpu::Device, wgpu::Queue) {
        let device = wgpu::Device::from_custom(device::Device(self.context.clone()));
        (device, wgpu::Queue::from_custom(queue::Queue(self.context.clone())))
    }

    /// A texture that stands for the canvas. A pass that draws on it gives the canvas this size.
    pub fn texture(&self, width: u32, height: u32) -> wgpu::Texture {
        wgpu::Texture::from_custom(texture::Handle(texture::Texture::for_canvas(
            &self.context,
            width,
            height,
        )))
    }

    /// Starts a frame. Returns false if the frame must be put off, because the driver is compiling a shader.
    /// With `waits_for_compiler`, the frame blocks instead, and is never put off.
    pub fn begin_frame(&self, waits_for_compiler: bool) -> bool {
        self.context.waits_for_compiler.set(waits_for_compiler);
        self.context.has_dropped_frame.set(false);
        !self.context.is_compiling()
    }

    /// Whether this frame needed a new shader, and so left the canvas as it was. It must then be drawn again.
    pub fn has_dropped_frame(&self) -> bool {
        self.context.has_dropped_frame.get()
    }
}
