//! The GL context, and a record of its state, so that no call sets what is set already.

use crate::pass::Pass;
use crate::program::Program;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Weak;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, WebGlContextAttributes};

pub use web_sys::WebGl2RenderingContext as Gl;

/// The least number of texture units that WebGL2 gives a shader.
pub const TEXTURE_UNITS: usize = 16;

#[wasm_bindgen]
extern "C" {
    type ProvokingVertex;

    #[wasm_bindgen(method, js_name = provokingVertexWEBGL)]
    fn set(this: &ProvokingVertex, convention: u32);
}
const FIRST_VERTEX_CONVENTION: u32 = 0x8e4d;

/// Names a GL object for as long as the context lives. No object has 0.
pub type Id = u64;

/// One piece of GL's state.
#[derive(Default)]
pub struct Setting<T: Copy>(Cell<T>);

impl<T: Copy + PartialEq> Setting<T> {
    /// Records `value`, and calls `apply` only if it differs from the last.
    pub fn set(&self, value: T, apply: impl FnOnce()) {
        if self.0.replace(value) != value {
            apply();
        }
    }
}

/// How a fragment meets the texel that is there.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Blend {
    #[default]
    Replace,
    Premultiplied,
    Add,
}

impl Blend {
    pub fn apply(self, gl: &Gl) {
        let switch = if self == Self::Replace { Gl::disable } else { Gl::enable };
        switch(gl, Gl::BLEND);
        gl.blend_func(Gl::ONE, if self == Self::Add { Gl::ONE } else { Gl::ONE_MINUS_SRC_ALPHA });
    }
}

/// What is bound and enabled. Every default is GL's own.
#[derive(Default)]
pub struct State {
    pub canvas_size: Setting<[u32; 2]>,
    pub framebuffer: Setting<Id>,
    pub viewport: Setting<[i32; 4]>,
    pub tests_depth: Setting<bool>,
    pub blend: Setting<Blend>,
    pub program: Setting<Id>,
    pub vertex_array: Setting<Id>,
    pub written_buffer: Setting<Id>,
    pub uniform_buffer: Setting<Id>,
    pub active_unit: Setting<usize>,
    pub textures: [Setting<Id>; TEXTURE_UNITS],
}

impl State {
    /// The unit that a texture is bound to, or else the active unit.
    pub fn unit_for(&self, texture: Id) -> usize {
        self.textures.iter().position(|bound| bound.0.get() == texture).unwrap_or(self.active_unit.0.get())
    }
}

pub struct Context {
    pub gl: Gl,
    /// It may be an `OffscreenCanvas`, which has the same members that we use.
    pub canvas: HtmlCanvasElement,
    pub state: State,
    pub max_texture_side: u32,
    pub features: OnceCell<wgpu::Features>,
    pub on_error: Box<dyn Fn(&str)>,
    pub waits_for_compiler: Cell<bool>,
    pub has_dropped_frame: Cell<bool>,
    /// The programs that the driver may still be compiling.
    pub compiling: RefCell<Vec<Weak<Program>>>,
    /// Passes that were submitted while the driver was compiling.
    pub postponed: RefCell<Vec<Pass>>,
    pub compiles_in_background: bool,
    last_id: Cell<Id>,
}

impl Context {
    pub fn new(canvas: JsValue, on_error: Box<dyn Fn(&str)>) -> Option<Self> {
        let canvas: HtmlCanvasElement = canvas.unchecked_into();
        let attributes = WebGlContextAttributes::new();
        attributes.set_antialias(false);
        attributes.set_depth(false);
        let gl: Gl = canvas.get_context_with_context_options("webgl2", &attributes).ok()??.unchecked_into();
        let extension = |name| gl.get_extension(name).ok().flatten();

        // Every upload has tightly packed rows.
        gl.pixel_storei(Gl::UNPACK_ALIGNMENT, 1);
        // Metal and Direct3D take flat varyings from a triangle's first vertex, and are slow to imitate WebGL's last.
        if let Some(provoking) = extension("WEBGL_provoking_vertex") {
            provoking.unchecked_into::<ProvokingVertex>().set(FIRST_VERTEX_CONVENTION);
        }

        Some(Self {
            // A context that is lost already gives null here.
            max_texture_side: gl.get_parameter(Gl::MAX_TEXTURE_SIZE).ok()?.as_f64()? as u32,
            compiles_in_background: extension("KHR_parallel_shader_compile").is_some(),
            state: State::default(),
            features: OnceCell::new(),
            waits_for_compiler: Cell::new(false),
            has_dropped_frame: Cell::new(false),
            compiling: RefCell::default(),
            postponed: RefCell::default(),
            last_id: Cell::new(0),
            gl,
            canvas,
            on_error,
        })
    }

    pub fn new_id(&self) -> Id {
        self.last_id.set(self.last_id.get() + 1);
        self.last_id.get()
    }

    /// Whether a submission would have to be postponed. It doesn't wait for the driver.
    pub fn is_compiling(&self) -> bool {
        !self.waits_for_compiler.get()
            && self.compiling.borrow().iter().filter_map(Weak::upgrade).any(|program| !program.is_compiled())
    }
}
