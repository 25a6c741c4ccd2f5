//! A recorded render pass, and the GL calls that draw it.

use crate::bind_group::BindGroup;
use crate::buffer::Buffer;
use crate::context::{Context, Gl};
use crate::pipeline::Pipeline;
use crate::texture::Texture;
use std::ops::Range;
use std::rc::Rc;

pub struct Pass {
    pub color: Rc<Texture>,
    /// Whether it clears `color` to transparent.
    pub clears: bool,
    /// It is cleared to 1, and isn't kept after the pass.
    pub depth: Option<Rc<Texture>>,
    pub draws: Vec<Draw>,
}

/// One draw call, with all the state that it needs.
pub struct Draw {
    pub pipeline: Rc<Pipeline>,
    pub groups: [Option<Rc<BindGroup>>; 4],
    /// The left, the top, the width and the height.
    pub viewport: [i32; 4],
    pub input: Input,
    /// The vertices or the indices.
    pub elements: Range<u32>,
    pub instances: Range<u32>,
}

pub enum Input {
    Instances(Rc<Buffer>),
    /// They are 16 bits wide.
    Indices(Rc<Buffer>),
}

impl Pass {
    /// A postponed pass may have outlived what it draws with. The renderer has then replaced or dropped its picture.
    pub fn has_destroyed_resource(&self) -> bool {
        let mut groups = self.draws.iter().flat_map(|draw| draw.groups.iter().flatten());
        self.depth.iter().chain([&self.color]).any(|texture| texture.is_destroyed.get())
            || groups.any(|group| group.has_destroyed_resource())
    }

    pub fn run(&self, context: &Context) {
        let Context { gl, state, .. } = context;
        self.color.bind_as_target(self.depth.as_deref());
        let color_bit = if self.clears { Gl::COLOR_BUFFER_BIT } else { 0 };
        let depth_bit = if self.depth.is_some() { Gl::DEPTH_BUFFER_BIT } else { 0 };
        if color_bit | depth_bit != 0 {
            gl.clear(color_bit | depth_bit);
        }
        for draw in &self.draws {
            let [x, top, width, height] = draw.viewport;
            let y = if self.color.is_canvas() { self.color.size[1] as i32 - top - height } else { top };
            state.viewport.set([x, y, width, height], || gl.viewport(x, y, width, height));
            draw.run(context);
        }
        if self.depth.is_some() {
            // A phone's GPU then needn't write the depth out to memory.
            _ = gl.invalidate_framebuffer(Gl::FRAMEBUFFER, &js_sys::Array::of1(&Gl::DEPTH_ATTACHMENT.into()));
        }
    }
}

impl Draw {
    fn run(&self, Context { gl, state, .. }: &Context) {
        let Pipeline { program, mode, tests_depth, blend, .. } = &*self.pipeline;
        let Some(program) = program.bind() else { return };
        let switch = if *tests_depth { Gl::enable } else { Gl::disable };
        state.tests_depth.set(*tests_depth, || switch(gl, Gl::DEPTH_TEST));
        state.blend.set(*blend, || blend.apply(gl));
        for &(unit, group, binding) in &program.textures {
            let mut textures = self.groups[group as usize].iter().flat_map(|group| &group.textures);
            textures.find(|bound| bound.0 == binding).inspect(|bound| bound.1.bind(unit));
        }
        self.groups
            .iter()
            .flatten()
            .flat_map(|group| &group.uniform)
            .for_each(|buffer| buffer.bind_as_uniform());

        let (first, count) = (self.elements.start as i32, self.elements.len() as i32);
        let instances = self.instances.len() as i32;
        match &self.input {
            Input::Instances(buffer) => {
                buffer.bind_as_instances(&self.pipeline);
                gl.draw_arrays_instanced(*mode, first, count, instances);
            }
            Input::Indices(buffer) => {
                buffer.bind_as_indices();
                program.set_first_instance(gl, self.instances.start);
                gl.draw_elements_instanced_with_i32(*mode, count, Gl::UNSIGNED_SHORT, first * 2, instances);
            }
        }
    }
}
