//! The wasm's side of the boundary with `www/src`. The script checks arguments and owns the DOM; this side holds
//! every widget on the page and draws them.

mod counter;
mod display;
mod engine;
mod gauge;
mod marker_columns;
mod messages;
mod minimap;
mod scenes;
mod shapes;
mod sparkline;
mod svg;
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
    /// Carries out messages in order, and returns the answers to the queries among them. `arrays` holds the
    /// typed arrays that the messages name, and those of the answers are added to it.
    pub fn run(&mut self, numbers: &[f64], now: f64, arrays: &js_sys::Array) -> Result<Vec<f64>, JsError> {
        self.now = now;
        let images = std::mem::take(&mut self.images);
        let mut answers = wire::Output { numbers: Vec::new(), arrays };
        let result = wire::each_message(numbers, &images, arrays, |tag, id, input| {
            messages::dispatch(self, tag, id, input, &mut answers)
        });
        self.images = images;
        if let Some(display) = &mut self.display {
            display.free_unused();
        }
        result.map(|()| answers.numbers).map_err(|error| JsError::new(&error.to_string()))
    }
}
