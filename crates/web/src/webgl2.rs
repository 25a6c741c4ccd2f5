//! The device on WebGL2. It can draw only on the shared canvas. `webgpu.rs` has the same interface.

use wasm_bindgen::prelude::*;

pub struct Device {
    pub raw: wgpu::Device,
    pub queue: wgpu::Queue,
    canvas: hudlet_webgl::Canvas,
    size: [u32; 2],
}

impl Device {
    pub async fn open(canvas: JsValue, on_fault: js_sys::Function) -> Result<Self, &'static str> {
        let report = move |message: &str| _ = on_fault.call1(&JsValue::NULL, &message.into());
        let canvas = hudlet_webgl::Canvas::new(canvas, report).ok_or("the canvas gave no context")?;
        let (raw, queue) = canvas.device();
        Ok(Self { raw, queue, canvas, size: [0, 0] })
    }

    pub fn add_surface(&mut self, _id: usize, _canvas: JsValue) {}

    pub fn remove_surface(&mut self, _id: usize) {}

    pub fn begin_frame(&self, waits_for_compiler: bool) -> bool {
        self.canvas.begin_frame(waits_for_compiler)
    }

    pub fn has_dropped_frame(&self) -> bool {
        self.canvas.has_dropped_frame()
    }

    /// Gives the canvas this size, and submits what `record` draws on it.
    pub fn draw(
        &mut self,
        _surface: usize,
        size: [u32; 2],
        record: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Texture),
    ) {
        self.size = size;
        let mut encoder = self.raw.create_command_encoder(&Default::default());
        record(&mut encoder, &self.canvas.texture(size[0], size[1]));
        self.queue.submit([encoder.finish()]);
    }

    pub fn surface_pixels(&self) -> u64 {
        u64::from(self.size[0] * self.size[1])
    }
}
