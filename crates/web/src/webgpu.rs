//! The device on WebGPU, and the canvases that it draws on. `webgl2.rs` has the same interface.

use super::widgets::grown;
use std::cell::RefCell;
use std::sync::Arc;
use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvas;

thread_local! {
    // wgpu's callbacks must be Send, so they can't hold a JavaScript function themselves.
    static FAULT_LISTENERS: RefCell<Vec<js_sys::Function>> = const { RefCell::new(Vec::new()) };
}

fn report_fault(listener: usize, message: &str) {
    let listener = FAULT_LISTENERS.with_borrow(|listeners| listeners[listener].clone());
    let _ = listener.call1(&JsValue::NULL, &message.into());
}

struct Surface {
    raw: wgpu::Surface<'static>,
    size: [u32; 2],
}

impl Surface {
    fn new(instance: &wgpu::Instance, canvas: JsValue) -> Option<Self> {
        let target = canvas.dyn_into::<OffscreenCanvas>().map_or_else(
            |element| wgpu::SurfaceTarget::Canvas(element.unchecked_into()),
            wgpu::SurfaceTarget::OffscreenCanvas,
        );
        Some(Self { raw: instance.create_surface(target).ok()?, size: [0, 0] })
    }
}

pub struct Device {
    pub raw: wgpu::Device,
    pub queue: wgpu::Queue,
    instance: wgpu::Instance,
    format: wgpu::TextureFormat,
    /// The first is the shared canvas.
    surfaces: Vec<Option<Surface>>,
}

impl Device {
    pub async fn open(canvas: JsValue, on_fault: js_sys::Function) -> Result<Self, &'static str> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let shared = Surface::new(&instance, canvas).ok_or("the canvas gave no context")?;
        let adapter = instance.request_adapter(&Default::default()).await.map_err(|_| "no adapter")?;
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        // It makes a heat map's sums exact.
        let required_features = adapter.features() & wgpu::Features::FLOAT32_BLENDABLE;
        let descriptor = wgpu::DeviceDescriptor { required_limits, required_features, ..Default::default() };
        let (raw, queue) = adapter.request_device(&descriptor).await.map_err(|_| "no device")?;

        let listener = FAULT_LISTENERS.with_borrow_mut(|listeners| {
            listeners.push(on_fault);
            listeners.len() - 1
        });
        raw.set_device_lost_callback(move |_, message| report_fault(listener, &message));
        raw.on_uncaptured_error(Arc::new(move |error| report_fault(listener, &error.to_string())));

        let is_plain =
            |format: &_| matches!(format, wgpu::TextureFormat::Rgba8Unorm | wgpu::TextureFormat::Bgra8Unorm);
        let formats = shared.raw.get_capabilities(&adapter).formats;
        let format = formats.into_iter().find(is_plain).ok_or("no 8-bit format")?;
        Ok(Self { raw, queue, instance, format, surfaces: vec![Some(shared)] })
    }

    pub fn add_surface(&mut self, id: usize, canvas: JsValue) {
        *grown(&mut self.surfaces, id) = Surface::new(&self.instance, canvas);
    }

    pub fn remove_surface(&mut self, id: usize) {
        *grown(&mut self.surfaces, id) = None;
    }

    /// WebGPU compiles shaders in another process, so no frame is ever put off.
    pub fn begin_frame(&self, _waits_for_compiler: bool) -> bool {
        true
    }

    pub fn has_dropped_frame(&self) -> bool {
        false
    }

    /// Gives a surface this size, and presents what `record` draws on it.
    pub fn draw(
        &mut self,
        surface: usize,
        size: [u32; 2],
        record: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Texture),
    ) {
        let Some(surface) = grown(&mut self.surfaces, surface) else { return };
        if surface.size != size {
            surface.size = size;
            let configuration = wgpu::SurfaceConfiguration {
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
                format: self.format,
                color_space: Default::default(),
                width: size[0],
                height: size[1],
                present_mode: wgpu::PresentMode::Fifo,
                desired_maximum_frame_latency: 2,
                alpha_mode: wgpu::CompositeAlphaMode::PreMultiplied,
                view_formats: Vec::new(),
            };
            surface.raw.configure(&self.raw, &configuration);
        }
        let (wgpu::CurrentSurfaceTexture::Success(output) | wgpu::CurrentSurfaceTexture::Suboptimal(output)) =
            surface.raw.get_current_texture()
        else {
            return;
        };
        let mut encoder = self.raw.create_command_encoder(&Default::default());
        record(&mut encoder, &output.texture);
        self.queue.submit([encoder.finish()]);
        self.queue.present(output);
    }

    pub fn surface_pixels(&self) -> u64 {
        self.surfaces.iter().flatten().map(|surface| u64::from(surface.size[0] * surface.size[1])).sum()
    }
}

/// A device that is still alive would otherwise wait for the garbage collector.
impl Drop for Device {
    fn drop(&mut self) {
        self.raw.destroy();
    }
}
