//! The page's one device, and the canvases that it draws on.

use super::messages::Viewport;
use super::widgets::{Widgets, grown};
use hudlet::{Rect, Renderer, Target};
use std::cell::RefCell;
use std::sync::Arc;
use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvas;

const IS_WEBGPU: bool = cfg!(feature = "webgpu");

thread_local! {
    // wgpu's callbacks must be Send, so they can't hold a JavaScript function themselves.
    static FAULT_LISTENERS: RefCell<Vec<js_sys::Function>> = const { RefCell::new(Vec::new()) };
}

fn report_fault(listener: usize, message: &str) {
    let listener = FAULT_LISTENERS.with_borrow(|listeners| listeners[listener].clone());
    let _ = listener.call1(&JsValue::NULL, &message.into());
}

fn surface_target(canvas: JsValue) -> wgpu::SurfaceTarget<'static> {
    canvas.dyn_into::<OffscreenCanvas>().map_or_else(
        |element| wgpu::SurfaceTarget::Canvas(element.unchecked_into()),
        wgpu::SurfaceTarget::OffscreenCanvas,
    )
}

struct Surface {
    raw: wgpu::Surface<'static>,
    size: [u32; 2],
}

#[wasm_bindgen]
pub struct Display {
    instance: wgpu::Instance,
    device: wgpu::Device,
    queue: wgpu::Queue,
    format: wgpu::TextureFormat,
    renderer: Renderer,
    /// The first is the shared canvas, which is the only one that WebGL2 can have.
    surfaces: Vec<Option<Surface>>,
}

#[wasm_bindgen]
impl Display {
    /// Gets a device for the shared canvas. `on_fault` gets a message if it is lost or reports an error.
    pub async fn open(
        #[wasm_bindgen(unchecked_param_type = "HTMLCanvasElement | OffscreenCanvas")] canvas: JsValue,
        on_fault: js_sys::Function,
    ) -> Result<Display, JsError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            flags: wgpu::InstanceFlags::empty(),
            // WebGL2 copies an upload as it is submitted, so wgpu needn't hold it until a later frame.
            backend_options: wgpu::BackendOptions {
                gl: wgpu::GlBackendOptions {
                    fence_behavior: wgpu::GlFenceBehavior::AutoFinish,
                    ..Default::default()
                },
                ..Default::default()
            },
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        let shared = instance
            .create_surface(surface_target(canvas))
            .map_err(|_| JsError::new("the canvas gave no context"))?;
        let options = wgpu::RequestAdapterOptions { compatible_surface: Some(&shared), ..Default::default() };
        let adapter = instance.request_adapter(&options).await.map_err(|_| JsError::new("no adapter"))?;
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) =
            adapter.request_device(&descriptor).await.map_err(|_| JsError::new("no device"))?;

        let listener = FAULT_LISTENERS.with_borrow_mut(|listeners| {
            listeners.push(on_fault);
            listeners.len() - 1
        });
        device.set_device_lost_callback(move |_, message| report_fault(listener, &message));
        device.on_uncaptured_error(Arc::new(move |error| report_fault(listener, &error.to_string())));

        // WebGL2 lists an sRGB format first, which would blend differently from WebGPU and from CSS.
        let is_plain =
            |format: &_| matches!(format, wgpu::TextureFormat::Rgba8Unorm | wgpu::TextureFormat::Bgra8Unorm);
        let format = shared
            .get_capabilities(&adapter)
            .formats
            .into_iter()
            .find(is_plain)
            .ok_or_else(|| JsError::new("no 8-bit format"))?;
        let renderer = Renderer::new(&device, &queue);
        Ok(Self {
            instance,
            device,
            queue,
            format,
            renderer,
            surfaces: vec![Some(Surface { raw: shared, size: [0, 0] })],
        })
    }

    pub fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }
}

impl Display {
    pub(super) fn add_surface(&mut self, id: usize, canvas: JsValue) {
        let surface = self.instance.create_surface(surface_target(canvas)).ok();
        *grown(&mut self.surfaces, id) = surface.map(|raw| Surface { raw, size: [0, 0] });
    }

    pub(super) fn remove_surface(&mut self, id: usize) {
        *grown(&mut self.surfaces, id) = None;
    }

    /// Clears a surface, draws each viewport, and returns the number of draw calls.
    pub(super) fn draw(
        &mut self,
        id: usize,
        size: [u32; 2],
        viewports: &[Viewport],
        widgets: &mut Widgets,
        now: f64,
    ) -> u32 {
        let Some(surface) = grown(&mut self.surfaces, id) else { return 0 };
        let [width, height] = size;
        if surface.size != size {
            surface.size = size;
            let configuration = wgpu::SurfaceConfiguration {
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
                format: self.format,
                color_space: Default::default(),
                width,
                height,
                present_mode: wgpu::PresentMode::Fifo,
                desired_maximum_frame_latency: 2,
                // WebGL2 lists only Opaque, yet composites as premultiplied.
                alpha_mode: if IS_WEBGPU {
                    wgpu::CompositeAlphaMode::PreMultiplied
                } else {
                    wgpu::CompositeAlphaMode::Auto
                },
                view_formats: Vec::new(),
            };
            surface.raw.configure(&self.device, &configuration);
        }
        let (wgpu::CurrentSurfaceTexture::Success(output) | wgpu::CurrentSurfaceTexture::Suboptimal(output)) =
            surface.raw.get_current_texture()
        else {
            return 0;
        };

        let mut encoder = self.device.create_command_encoder(&Default::default());
        let draw_calls = self.record(&mut encoder, &output.texture, viewports, widgets, now);
        self.queue.submit([encoder.finish()]);
        self.queue.present(output);
        if !IS_WEBGPU {
            // Only a poll frees wgpu's records of destroyed textures and buffers.
            _ = self.device.poll(wgpu::PollType::Poll);
        }
        draw_calls
    }

    /// Lone widgets come and go from frame to frame, so they share one frame, and with it their draw calls.
    fn record(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        output: &wgpu::Texture,
        viewports: &[Viewport],
        widgets: &mut Widgets,
        now: f64,
    ) -> u32 {
        let (scenes, lone): (Vec<_>, Vec<_>) = viewports.iter().partition(|viewport| viewport.is_scene);
        let mut draw_calls = 0;
        if !lone.is_empty() {
            let mut frame = self.renderer.prepare(
                encoder,
                &Target::new(self.format, output.width(), output.height()),
                now,
            );
            for viewport in &lone {
                frame.set_viewport(viewport.area, viewport.scale);
                widgets.add_to_frame(viewport.id, &mut frame);
            }
            frame.finish();
            draw_calls += self.renderer.draw_calls();
        }
        for Viewport { area, scale, id, .. } in &scenes {
            let Some(scene) = widgets.scene(*id) else { continue };
            let mut target = Target::new(self.format, area.width as u32, area.height as u32);
            target.scale = *scale;
            self.renderer.prepare_scene(scene, encoder, &target, now);
            draw_calls += self.renderer.draw_calls();
        }

        let ops = wgpu::Operations {
            load: wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT),
            store: wgpu::StoreOp::Store,
        };
        let view = &output.create_view(&Default::default());
        let color = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(color)],
            ..Default::default()
        });
        if !lone.is_empty() {
            self.renderer.render(&mut pass);
        }
        for &&Viewport { area: Rect { x, y, width, height }, id, .. } in &scenes {
            pass.set_viewport(x, y, width, height, 0.0, 1.0);
            widgets.scene(id).into_iter().for_each(|scene| scene.render(&mut pass));
        }
        draw_calls
    }

    pub(super) fn free_unused(&mut self) {
        self.renderer.free_unused();
    }

    pub(super) fn bytes(&self) -> u64 {
        let pixels: u64 =
            self.surfaces.iter().flatten().map(|surface| u64::from(surface.size[0] * surface.size[1])).sum();
        self.renderer.gpu_bytes() + pixels * 4
    }
}

/// A device that is still alive would otherwise wait for the garbage collector.
impl Drop for Display {
    fn drop(&mut self) {
        if IS_WEBGPU {
            self.device.destroy();
        }
    }
}
