//! The page's one device, and the canvases that it draws on.

use super::Device;
use super::messages::Viewport;
use super::widgets::Widgets;
use hudlet::{Rect, Renderer, Target, bindings};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Display {
    renderer: Renderer,
    pub(super) device: Device,
}

#[wasm_bindgen]
impl Display {
    /// Gets a device for the shared canvas. `on_fault` gets a message if it is lost or reports an error.
    pub async fn open(
        #[wasm_bindgen(unchecked_param_type = "HTMLCanvasElement | OffscreenCanvas")] canvas: JsValue,
        on_fault: js_sys::Function,
    ) -> Result<Display, JsError> {
        let device = Device::open(canvas, on_fault).await.map_err(JsError::new)?;
        Ok(Self { renderer: Renderer::new(&device.raw, &device.queue), device })
    }

    pub fn max_side(&self) -> u32 {
        self.device.raw.limits().max_texture_dimension_2d
    }
}

impl Display {
    /// Clears a surface, draws each viewport, and returns the number of draw calls.
    pub(super) fn draw(
        &mut self,
        surface: usize,
        size: [u32; 2],
        viewports: &[Viewport],
        widgets: &mut Widgets,
        now: f64,
    ) -> u32 {
        let mut draw_calls = 0;
        self.device.draw(surface, size, |encoder, output| {
            draw_calls = record(&mut self.renderer, encoder, output, viewports, widgets, now);
        });
        draw_calls
    }

    pub(super) fn free_unused(&mut self) {
        self.renderer.free_unused();
    }

    pub(super) fn bytes(&self) -> u64 {
        self.renderer.gpu_bytes() + self.device.surface_pixels() * 4
    }
}

/// Lone widgets come and go from frame to frame, so they share one frame, and with it their draw calls.
fn record(
    renderer: &mut Renderer,
    encoder: &mut wgpu::CommandEncoder,
    output: &wgpu::Texture,
    viewports: &[Viewport],
    widgets: &mut Widgets,
    now: f64,
) -> u32 {
    let (scenes, lone): (Vec<_>, Vec<_>) = viewports.iter().partition(|viewport| viewport.is_scene);
    let mut draw_calls = 0;
    if !lone.is_empty() {
        let mut frame =
            renderer.prepare(encoder, &Target::new(output.format(), output.width(), output.height()), now);
        for viewport in &lone {
            bindings::set_viewport(&mut frame, viewport.area, viewport.scale);
            widgets.add_to_frame(viewport.id, &mut frame);
        }
        frame.finish();
        draw_calls += renderer.draw_calls();
    }
    for Viewport { area, scale, id, .. } in &scenes {
        let Some(scene) = widgets.scene(*id) else { continue };
        let mut target = Target::new(output.format(), area.width as u32, area.height as u32);
        target.scale = *scale;
        renderer.prepare_scene(scene, encoder, &target, now);
        draw_calls += renderer.draw_calls();
    }

    let ops =
        wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT), store: wgpu::StoreOp::Store };
    let view = &output.create_view(&Default::default());
    let color = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(color)],
        ..Default::default()
    });
    if !lone.is_empty() {
        renderer.render(&mut pass);
    }
    for &&Viewport { area: Rect { x, y, width, height }, id, .. } in &scenes {
        pass.set_viewport(x, y, width, height, 0.0, 1.0);
        widgets.scene(id).into_iter().for_each(|scene| scene.render(&mut pass));
    }
    draw_calls
}
