//! The boundary with `www/src/`. TypeScript checks arguments and owns the DOM; this side holds
//! every widget on the page and draws them. A frame is one call, carrying one list of commands.

mod commands;
mod counter;
mod display;
mod minimap;
mod ring;

use crate::{Frame, Image, Placement, Rect, Ring};
use commands::Commands;
use display::Display;
use wasm_bindgen::prelude::*;

/// Smaller than the standard one.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// `Activity` in `www/src/runtime/commands.ts`.
#[derive(Clone, Copy)]
enum Activity {
    Resting,
    Moving,
    /// It needs frames, but is as settled as it will get.
    Endless,
}

/// What the engine needs of a widget.
trait WebWidget: std::any::Any {
    /// Reads one message, as its TypeScript class wrote it.
    fn update(&mut self, commands: &mut Commands<'_>, now: f64);

    fn draw(&mut self, frame: &mut Frame<'_>, placement: &Placement, now: f64) -> Activity;
}

/// By the `id` of its kind in TypeScript.
fn create_widget(kind: u32) -> Option<Box<dyn WebWidget>> {
    match kind {
        0 => Some(Box::new(Ring::default())),
        1 => Some(Box::new(counter::WebCounter::new())),
        2 => Some(Box::new(crate::Minimap::default())),
        _ => None,
    }
}

struct Slot {
    widget: Box<dyn WebWidget>,
    placement: Placement,
}

/// Every widget on the page. It outlives any one device.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    slots: Vec<Option<Slot>>,
    images: Vec<Option<Image>>,
    display: Option<Display>,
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

    /// Lets commands name an image by `id`, until it is set again with no pixels.
    pub fn set_image(&mut self, id: usize, width: u32, height: u32, rgba: Vec<u8>) {
        *entry(&mut self.images, id) = Image::from_rgba(width, height, rgba).ok();
    }

    /// Lets commands draw straight onto `canvas`. WebGPU only.
    pub fn add_surface(&mut self, id: usize, canvas: web_sys::HtmlCanvasElement) {
        if let Some(display) = &mut self.display {
            display.add_surface(id, canvas);
        }
    }

    pub fn remove_surface(&mut self, id: usize) {
        if let Some(display) = &mut self.display {
            display.remove_surface(id);
        }
    }

    /// Carries out `commands`, writes each drawn widget's activity under its id, and returns the
    /// number of draw calls.
    pub fn run(&mut self, commands: &[f64], now: f64, activities: &mut [u8]) -> u32 {
        let mut commands = Commands::new(commands, &self.images);
        let mut draw_calls = 0;
        while !commands.is_empty() {
            let (op, id) = (commands.integer(), commands.integer() as usize);
            match op {
                commands::CREATE => {
                    let slot = create_widget(commands.integer())
                        .map(|widget| Slot { widget, placement: Placement::default() });
                    *entry(&mut self.slots, id) = slot;
                }
                commands::REMOVE => *entry(&mut self.slots, id) = None,
                commands::PLACE => slot(&mut self.slots, id).placement = commands.placement(),
                commands::UPDATE => slot(&mut self.slots, id).widget.update(&mut commands, now),
                commands::DRAW => {
                    let size = [commands.integer(), commands.integer()];
                    let mut panes = commands.block();
                    if let Some(display) = &mut self.display {
                        draw_calls += display.draw(id, size, now, &mut |frame| {
                            draw_panes(frame, &mut panes, &mut self.slots, activities, now)
                        });
                    }
                }
                _ => unreachable!("unknown command"),
            }
        }
        if let Some(display) = &mut self.display {
            display.free_unused();
        }
        draw_calls
    }

    pub fn gpu_bytes(&self) -> f64 {
        self.display.as_ref().map_or(0.0, |display| display.bytes() as f64)
    }
}

impl Engine {
    /// For a widget's own calls, which bypass the commands.
    fn widget<Kind: WebWidget>(&mut self, id: usize) -> Option<&mut Kind> {
        let widget: &mut dyn std::any::Any = self.slots.get_mut(id)?.as_mut()?.widget.as_mut();
        widget.downcast_mut()
    }
}

fn draw_panes(
    frame: &mut Frame<'_>,
    panes: &mut Commands<'_>,
    slots: &mut [Option<Slot>],
    activities: &mut [u8],
    now: f64,
) {
    while !panes.is_empty() {
        let pane: Rect = panes.rect();
        frame.enter_pane(pane, panes.float());
        for _ in 0..panes.integer() {
            let id = panes.integer() as usize;
            let Slot { widget, placement } = slot(slots, id);
            activities[id] = widget.draw(frame, placement, now) as u8;
        }
    }
}

fn slot(slots: &mut [Option<Slot>], id: usize) -> &mut Slot {
    slots[id].as_mut().expect("a command names a removed widget")
}

fn entry<T>(list: &mut Vec<Option<T>>, id: usize) -> &mut Option<T> {
    if list.len() <= id {
        list.resize_with(id + 1, || None);
    }
    &mut list[id]
}
