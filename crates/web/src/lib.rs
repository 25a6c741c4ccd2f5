//! The wasm's side of the boundary with `www/src`. The script checks arguments and owns the DOM; this side holds
//! every widget on the page and draws them.

#![cfg_attr(feature = "lean", allow(dead_code))]

mod counter;
mod display;
mod engine;
mod gauge;
mod marker_columns;
mod messages;
mod minimap;
mod scenes;
mod selection;
mod shapes;
#[cfg(feature = "webgl2")]
mod webgl2;
#[cfg(feature = "webgpu")]
mod webgpu;
mod widgets;
mod wire;

use engine::Engine;
use wasm_bindgen::prelude::*;
#[cfg(feature = "webgl2")]
use webgl2::Device;
#[cfg(feature = "webgpu")]
use webgpu::Device;

/// Smaller than the standard one.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
impl Engine {
    /// Carries out messages in order, and returns the answers to those that are questions.
    pub fn run(&mut self, numbers: &[f64], now: f64) -> Result<Vec<f64>, JsError> {
        self.now = now;
        let (images, mut answers) = (std::mem::take(&mut self.images), Vec::new());
        let result = wire::each_message(numbers, &images, |tag, id, input| {
            messages::dispatch(self, tag, id, input, &mut answers)
        });
        self.images = images;
        if let Some(display) = &mut self.display {
            display.free_unused();
        }
        result.map(|()| answers).map_err(|error| JsError::new(&error.to_string()))
    }
}
