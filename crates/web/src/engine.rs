use super::display::Display;
use super::widgets::{Widgets, grown};
use hudlet::Image;
use hudlet::typeset::WheelAtlas;
use wasm_bindgen::prelude::*;

/// Every widget on the page. It outlives any one device.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    pub(super) widgets: Widgets,
    pub(super) images: Vec<Option<Image>>,
    pub(super) display: Option<Display>,
    /// The time of the messages that are being carried out.
    pub(super) now: f64,
    pub(super) draw_calls: u32,
    /// Each atlas of wheels, with the image that it was cut from. Counters that share one share a draw call.
    pub(super) wheels: Vec<(Image, WheelAtlas)>,
    /// By each minimap's id, a number that none of its markers' icons is above.
    pub(super) highest_icons: Vec<Option<u16>>,
    /// Those that the next write of shapes takes.
    pub(super) staged_shapes: Vec<hudlet::Shape>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        Self::default()
    }

    /// Draws with `display` from now on, or with nothing.
    pub fn set_display(&mut self, display: Option<Display>) {
        self.display = display;
    }

    /// Lets messages name an image by `id`, until it is set again with no size. A server gives a size and no pixels.
    pub fn set_image(&mut self, id: usize, width: u32, height: u32, rgba: Vec<u8>) {
        let image = grown(&mut self.images, id);
        self.wheels.retain(|(source, _)| Some(source) != image.as_ref());
        *image = match rgba.is_empty() {
            true => (width > 0).then(|| hudlet::bindings::hollow_image(width, height)),
            false => Image::from_rgba(width, height, rgba).ok(),
        };
    }

    /// Lets messages draw straight onto `canvas`. WebGPU only.
    pub fn add_surface(&mut self, id: usize, canvas: JsValue) {
        if let Some(display) = &mut self.display {
            display.device.add_surface(id, canvas);
        }
    }

    pub fn remove_surface(&mut self, id: usize) {
        if let Some(display) = &mut self.display {
            display.device.remove_surface(id);
        }
    }

    /// Starts a frame. Returns false if it must be put off, because a shader is being compiled in the background.
    pub fn begin_frame(&self, waits_for_compiler: bool) -> bool {
        self.display.as_ref().is_none_or(|display| display.device.begin_frame(waits_for_compiler))
    }

    /// Whether this frame needed a shader that isn't compiled yet, and so drew nothing.
    pub fn has_dropped_frame(&self) -> bool {
        self.display.as_ref().is_some_and(|display| display.device.has_dropped_frame())
    }

    /// Whether a widget needs another frame after the one at `now`.
    pub fn is_moving(&self, id: usize, now: f64) -> bool {
        self.widgets.get(id).is_moving(now)
    }

    /// Whether anything in a scene was still moving when it was last drawn.
    pub fn scene_needs_frame(&mut self, scene: usize) -> bool {
        self.widgets.scene(scene).is_some_and(|scene| scene.needs_frame())
    }

    /// The draw calls since it was last asked.
    pub fn take_draw_calls(&mut self) -> u32 {
        std::mem::take(&mut self.draw_calls)
    }

    pub fn gpu_bytes(&self) -> f64 {
        self.display.as_ref().map_or(0.0, |display| display.bytes() as f64)
    }
}
