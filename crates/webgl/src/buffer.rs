//! Vertex, index and uniform buffers.

use crate::context::{Context, Gl, Id};
use crate::pipeline::Pipeline;
use crate::unsupported::{debug_by_name, require, unsupported, unsupported_methods};
use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;
use web_sys::{WebGlBuffer, WebGlVertexArrayObject};
use wgpu::BufferUsages;
use wgpu::custom::{BufferInterface, BufferMapCallback, DispatchBufferMappedRange};

pub struct Buffer {
    context: Rc<Context>,
    id: Id,
    raw: Option<WebGlBuffer>,
    size: u64,
    usage: BufferUsages,
    /// A draw reads either one vertex buffer or one index buffer, so each buffer can keep a vertex array ready.
    vertex_array: RefCell<Option<VertexArray>>,
    pub is_destroyed: Cell<bool>,
}

struct VertexArray {
    id: Id,
    raw: Option<WebGlVertexArrayObject>,
    /// The pipeline whose attributes it has, or 0 for an index buffer.
    layout: Id,
}

impl Buffer {
    pub fn new(context: &Rc<Context>, descriptor: &wgpu::BufferDescriptor<'_>) -> Rc<Self> {
        require(!descriptor.mapped_at_creation, "mapped buffers");
        let (gl, size, usage) = (&context.gl, descriptor.size, descriptor.usage);
        let buffer = Self {
            context: context.clone(),
            id: context.new_id(),
            raw: gl.create_buffer(),
            size,
            usage,
            vertex_array: RefCell::default(),
            is_destroyed: Cell::new(false),
        };
        // WebGL lets a buffer hold indices only if the first thing that it is bound as is an index buffer.
        match usage - BufferUsages::COPY_DST {
            BufferUsages::INDEX => buffer.bind_as_indices(),
            BufferUsages::VERTEX | BufferUsages::UNIFORM => {}
            _ => unsupported("this buffer usage"),
        }
        buffer.bind_for_writing();
        gl.buffer_data_with_i32(Gl::COPY_WRITE_BUFFER, size as i32, Gl::DYNAMIC_DRAW);
        Rc::new(buffer)
    }

    pub fn write(&self, offset: u64, bytes: &[u8]) {
        self.bind_for_writing();
        self.context.gl.buffer_sub_data_with_i32_and_u8_array(Gl::COPY_WRITE_BUFFER, offset as i32, bytes);
    }

    fn bind_for_writing(&self) {
        let Context { gl, state, .. } = &*self.context;
        state.written_buffer.set(self.id, || gl.bind_buffer(Gl::COPY_WRITE_BUFFER, self.raw.as_ref()));
    }

    pub fn bind_as_uniform(&self) {
        let Context { gl, state, .. } = &*self.context;
        state.uniform_buffer.set(self.id, || gl.bind_buffer_base(Gl::UNIFORM_BUFFER, 0, self.raw.as_ref()));
    }

    pub fn bind_as_indices(&self) {
        self.bind_vertex_array(0, &|gl| gl.bind_buffer(Gl::ELEMENT_ARRAY_BUFFER, self.raw.as_ref()));
    }

    pub fn bind_as_instances(&self, pipeline: &Pipeline) {
        self.bind_vertex_array(pipeline.program.id, &|gl| {
            gl.bind_buffer(Gl::ARRAY_BUFFER, self.raw.as_ref());
            pipeline.describe_attributes(gl);
        });
    }

    /// Binds the buffer's vertex array. If it has none for this layout, it makes one and calls `set_up`.
    fn bind_vertex_array(&self, layout: Id, set_up: &dyn Fn(&Gl)) {
        let Context { gl, state, .. } = &*self.context;
        let mut kept = self.vertex_array.borrow_mut();
        if let Some(outdated) = kept.take_if(|array| array.layout != layout) {
            gl.delete_vertex_array(outdated.raw.as_ref());
        }
        let is_new = kept.is_none();
        let array = kept.get_or_insert_with(|| VertexArray {
            id: self.context.new_id(),
            raw: gl.create_vertex_array(),
            layout,
        });
        state.vertex_array.set(array.id, || gl.bind_vertex_array(array.raw.as_ref()));
        if is_new {
            set_up(gl);
        }
    }

    fn destroy(&self) {
        if self.is_destroyed.replace(true) {
            return;
        }
        if let Some(array) = self.vertex_array.take() {
            self.context.gl.delete_vertex_array(array.raw.as_ref());
        }
        self.context.gl.delete_buffer(self.raw.as_ref());
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        self.destroy();
    }
}

/// What a `wgpu::Buffer` holds. Bind groups and recorded draws share the buffer with it.
pub struct Handle(pub Rc<Buffer>);
debug_by_name!(Handle);

impl BufferInterface for Handle {
    fn destroy(&self) {
        self.0.destroy();
    }

    fn size(&self) -> u64 {
        self.0.size
    }

    fn usage(&self) -> BufferUsages {
        self.0.usage
    }

    unsupported_methods! {
        fn map_async(&Self, wgpu::MapMode, Range<u64>, BufferMapCallback);
        fn get_mapped_range(&Self, Range<u64>) -> Result<DispatchBufferMappedRange, wgpu::MapRangeError>;
        fn unmap(&Self);
    }
}
