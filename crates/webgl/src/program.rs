//! Compiles and links GLSL. The build script of the `hudlet` crate writes it, and chooses the names that are used here.

use crate::context::{Context, Gl, Id, Setting};
use crate::unsupported::{debug_by_name, unsupported, unsupported_methods};
use std::cell::OnceCell;
use std::pin::Pin;
use std::rc::Rc;
use web_sys::{WebGlProgram, WebGlShader, WebGlSync, WebGlUniformLocation};
use wgpu::custom::{ShaderCompilationInfoFuture, ShaderModuleInterface};

/// From the extension `KHR_parallel_shader_compile`.
const COMPLETION_STATUS: u32 = 0x91b1;

/// The GLSL of several entry points. Each starts with a line that has `@` and its name.
pub struct ShaderModule(pub String);
debug_by_name!(ShaderModule);

impl ShaderModule {
    pub fn entry_point(&self, name: Option<&str>) -> &str {
        let mut entry_points = self.0.split('@').filter_map(|section| section.split_once('\n'));
        entry_points.find(|entry| Some(entry.0) == name).unwrap_or_else(|| unsupported("this entry point")).1
    }
}

impl ShaderModuleInterface for ShaderModule {
    unsupported_methods! {
        fn get_compilation_info(&Self) -> Pin<Box<dyn ShaderCompilationInfoFuture>>;
    }
}

pub struct Program {
    context: Rc<Context>,
    pub id: Id,
    raw: Option<WebGlProgram>,
    shaders: [Option<WebGlShader>; 2],
    /// A driver with no background compiler links in turn with its other commands. This fence follows the link.
    fence: Option<WebGlSync>,
    /// The group and the binding of the texture on each unit.
    units: Vec<(u32, u32)>,
    /// Holds `None` if linking failed.
    linked: OnceCell<Option<Linked>>,
}

/// What can be asked of a program only once the driver has linked it.
pub struct Linked {
    /// The unit, the group and the binding of each texture that the shaders read.
    pub textures: Vec<(usize, u32, u32)>,
    /// WebGL2 always counts instances from 0, so a shader adds this uniform.
    first_instance_location: Option<WebGlUniformLocation>,
    first_instance: Setting<u32>,
}

impl Program {
    /// Starts the driver's compiler, and doesn't wait for it.
    pub fn new(
        context: &Rc<Context>,
        sources: [&str; 2],
        is_upright: bool,
        units: Vec<(u32, u32)>,
    ) -> Rc<Self> {
        let gl = &context.gl;
        let y_sign = if is_upright { "1.0\n" } else { "-1.0\n" };
        let raw = gl.create_program();
        let shaders =
            [(Gl::VERTEX_SHADER, sources[0]), (Gl::FRAGMENT_SHADER, sources[1])].map(|(stage, source)| {
                let shader = gl.create_shader(stage)?;
                gl.shader_source(&shader, &["#version 300 es\n#define Y_SIGN ", y_sign, source].concat());
                gl.compile_shader(&shader);
                gl.attach_shader(raw.as_ref()?, &shader);
                Some(shader)
            });
        raw.iter().for_each(|raw| gl.link_program(raw));
        let needs_fence = !context.compiles_in_background;
        let fence = needs_fence.then(|| gl.fence_sync(Gl::SYNC_GPU_COMMANDS_COMPLETE, 0)).flatten();
        gl.flush();
        let (id, linked) = (context.new_id(), OnceCell::new());
        let program = Rc::new(Self { context: context.clone(), id, raw, shaders, fence, units, linked });
        context.compiling.borrow_mut().push(Rc::downgrade(&program));
        program
    }

    /// It doesn't wait for the driver. A lost context counts as done.
    pub fn is_compiled(&self) -> bool {
        let gl = &self.context.gl;
        match &self.fence {
            Some(fence) => gl.get_sync_parameter(fence, Gl::SYNC_STATUS) != Gl::UNSIGNALED,
            None => self.raw.iter().all(|raw| gl.get_program_parameter(raw, COMPLETION_STATUS) != false),
        }
    }

    /// Makes it the current program. The first call waits for the compiler. Returns nothing if it can't be used.
    pub fn bind(&self) -> Option<&Linked> {
        let linked = self.linked.get_or_init(|| self.finish_linking()).as_ref()?;
        self.make_current();
        Some(linked)
    }

    fn make_current(&self) {
        let Context { gl, state, .. } = &*self.context;
        state.program.set(self.id, || gl.use_program(self.raw.as_ref()));
    }

    fn finish_linking(&self) -> Option<Linked> {
        let (gl, raw) = (&self.context.gl, self.raw.as_ref()?);
        if gl.get_program_parameter(raw, Gl::LINK_STATUS) != true {
            if !gl.is_context_lost() {
                let shader_logs = self.shaders.iter().flatten().map(|shader| gl.get_shader_info_log(shader));
                let logs: String = shader_logs.chain([gl.get_program_info_log(raw)]).flatten().collect();
                (self.context.on_error)(&["a shader could not be compiled: ", &logs].concat());
            }
            return None;
        }

        // Uniform blocks need no such step, because each starts on binding point 0.
        self.make_current();
        let mut textures = Vec::new();
        for (unit, &(group, binding)) in self.units.iter().enumerate() {
            if let Some(location) = gl.get_uniform_location(raw, &format!("_group_{group}_binding_{binding}"))
            {
                gl.uniform1i(Some(&location), unit as i32);
                textures.push((unit, group, binding));
            }
        }
        let first_instance_location = gl.get_uniform_location(raw, "naga_vs_first_instance");
        Some(Linked { textures, first_instance_location, first_instance: Setting::default() })
    }
}

impl Linked {
    /// Its program must be the current one.
    pub fn set_first_instance(&self, gl: &Gl, first: u32) {
        self.first_instance.set(first, || gl.uniform1ui(self.first_instance_location.as_ref(), first));
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.context.gl.delete_program(self.raw.as_ref());
        self.context.gl.delete_sync(self.fence.as_ref());
        self.shaders.iter().for_each(|shader| self.context.gl.delete_shader(shader.as_ref()));
    }
}
