//! Two-dimensional textures, and the canvas, which passes for one.

use crate::CANVAS_FORMAT;
use crate::context::{Context, Gl, Id};
use crate::unsupported::{debug_by_name, require, unsupported, unsupported_methods};
use js_sys::{Float32Array, Object, Uint8Array, Uint16Array, Uint32Array};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use web_sys::{WebGlFramebuffer, WebGlTexture};
use wgpu::TextureFormat as Format;
use wgpu::custom::{DispatchTextureView, TextureInterface, TextureViewInterface};

/// GL's internal format, and the format and type of the texels that are uploaded.
fn gl_format(format: Format) -> [u32; 3] {
    match format {
        Format::Rgba8Unorm => [Gl::RGBA8, Gl::RGBA, Gl::UNSIGNED_BYTE],
        Format::Rgba16Float => [Gl::RGBA16F, Gl::RGBA, Gl::HALF_FLOAT],
        Format::Rgba32Float => [Gl::RGBA32F, Gl::RGBA, Gl::FLOAT],
        Format::R8Uint => [Gl::R8UI, Gl::RED_INTEGER, Gl::UNSIGNED_BYTE],
        Format::R16Uint => [Gl::R16UI, Gl::RED_INTEGER, Gl::UNSIGNED_SHORT],
        Format::R32Uint => [Gl::R32UI, Gl::RED_INTEGER, Gl::UNSIGNED_INT],
        Format::Rg32Uint => [Gl::RG32UI, Gl::RG_INTEGER, Gl::UNSIGNED_INT],
        Format::Rgba32Uint => [Gl::RGBA32UI, Gl::RGBA_INTEGER, Gl::UNSIGNED_INT],
        Format::Depth32Float => [Gl::DEPTH_COMPONENT32F, Gl::DEPTH_COMPONENT, Gl::FLOAT],
        _ => unsupported("this texture format"),
    }
}

pub struct Texture {
    context: Rc<Context>,
    id: Id,
    raw: Option<WebGlTexture>,
    pub size: [u32; 2],
    format: Format,
    framebuffer: RefCell<Option<Framebuffer>>,
    pub is_destroyed: Cell<bool>,
}

struct Framebuffer {
    id: Id,
    raw: Option<WebGlFramebuffer>,
    /// The texture that is its colour attachment.
    color: Id,
}

impl Texture {
    pub fn new(context: &Rc<Context>, descriptor: &wgpu::TextureDescriptor<'_>) -> Rc<Self> {
        let &wgpu::TextureDescriptor { size, format, mip_level_count, sample_count, dimension, .. } =
            descriptor;
        let is_plain = dimension == wgpu::TextureDimension::D2 && size.depth_or_array_layers == 1;
        require(is_plain && sample_count == 1, "textures with layers or several samples");
        let gl = &context.gl;
        let texture = Self::wrap(context, gl.create_texture(), [size.width, size.height], format);
        texture.bind_for_writing();
        let [internal_format, ..] = gl_format(format);
        let (width, height) = (size.width as i32, size.height as i32);
        gl.tex_storage_2d(Gl::TEXTURE_2D, mip_level_count as i32, internal_format, width, height);

        // There is only one sampler, so each texture has its settings. GL reads zeros from a texture that
        // asks for filtering and whose format has none.
        let (shrinking, enlarging) = match format {
            Format::Rgba8Unorm => (Gl::LINEAR_MIPMAP_LINEAR, Gl::LINEAR),
            _ => (Gl::NEAREST, Gl::NEAREST),
        };
        for (name, value) in [
            (Gl::TEXTURE_MIN_FILTER, shrinking),
            (Gl::TEXTURE_MAG_FILTER, enlarging),
            (Gl::TEXTURE_WRAP_S, Gl::CLAMP_TO_EDGE),
            (Gl::TEXTURE_WRAP_T, Gl::CLAMP_TO_EDGE),
        ] {
            gl.tex_parameteri(Gl::TEXTURE_2D, name, value as i32);
        }
        texture
    }

    pub fn for_canvas(context: &Rc<Context>, width: u32, height: u32) -> Rc<Self> {
        Self::wrap(context, None, [width, height], CANVAS_FORMAT)
    }

    fn wrap(context: &Rc<Context>, raw: Option<WebGlTexture>, size: [u32; 2], format: Format) -> Rc<Self> {
        let (id, framebuffer, is_destroyed) = (context.new_id(), RefCell::default(), Cell::new(false));
        Rc::new(Self { context: context.clone(), id, raw, size, format, framebuffer, is_destroyed })
    }

    pub fn is_canvas(&self) -> bool {
        self.format == CANVAS_FORMAT
    }

    /// Uploads tightly packed rows.
    pub fn write(&self, mip_level: u32, origin: wgpu::Origin3d, size: wgpu::Extent3d, bytes: &[u8]) {
        self.bind_for_writing();
        let [_, format, texel_type] = gl_format(self.format);
        // SAFETY: A view of the wasm's memory is valid until that grows, and nothing allocates before the upload.
        let texels: Object = unsafe {
            match texel_type {
                Gl::FLOAT => Float32Array::view(bytemuck::cast_slice(bytes)).into(),
                Gl::UNSIGNED_INT => Uint32Array::view(bytemuck::cast_slice(bytes)).into(),
                Gl::UNSIGNED_SHORT => Uint16Array::view(bytemuck::cast_slice(bytes)).into(),
                _ => Uint8Array::view(bytes).into(),
            }
        };
        let [level, x, y, width, height] =
            [mip_level, origin.x, origin.y, size.width, size.height].map(|n| n as i32);
        _ = self.context.gl.tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_array_buffer_view(
            Gl::TEXTURE_2D,
            level,
            x,
            y,
            width,
            height,
            format,
            texel_type,
            Some(&texels),
        );
    }

    /// A texture is written on the unit where the last frame left it, so that the next draw needn't bind it again.
    fn bind_for_writing(&self) {
        let unit = self.context.state.unit_for(self.id);
        self.activate(unit);
        self.bind(unit);
    }

    pub fn bind(&self, unit: usize) {
        self.context.state.textures[unit].set(self.id, || {
            self.activate(unit);
            self.context.gl.bind_texture(Gl::TEXTURE_2D, self.raw.as_ref());
        });
    }

    fn activate(&self, unit: usize) {
        let Context { gl, state, .. } = &*self.context;
        state.active_unit.set(unit, || gl.active_texture(Gl::TEXTURE0 + unit as u32));
    }

    /// Makes this texture, or the canvas, the one that is drawn on.
    pub fn bind_as_target(&self, depth: Option<&Self>) {
        let Context { gl, state, canvas, .. } = &*self.context;
        if self.is_canvas() {
            state.canvas_size.set(self.size, || {
                canvas.set_width(self.size[0]);
                canvas.set_height(self.size[1]);
            });
            return state.framebuffer.set(0, || gl.bind_framebuffer(Gl::FRAMEBUFFER, None));
        }

        // A framebuffer with depth belongs to the depth texture. It would otherwise keep that texture's memory alive.
        let mut kept = depth.unwrap_or(self).framebuffer.borrow_mut();
        if let Some(outdated) = kept.take_if(|framebuffer| framebuffer.color != self.id) {
            gl.delete_framebuffer(outdated.raw.as_ref());
        }
        let is_new = kept.is_none();
        let framebuffer = kept.get_or_insert_with(|| Framebuffer {
            id: self.context.new_id(),
            raw: gl.create_framebuffer(),
            color: self.id,
        });
        state
            .framebuffer
            .set(framebuffer.id, || gl.bind_framebuffer(Gl::FRAMEBUFFER, framebuffer.raw.as_ref()));
        if is_new {
            self.attach(Gl::COLOR_ATTACHMENT0);
            depth.inspect(|depth| depth.attach(Gl::DEPTH_ATTACHMENT));
        }
    }

    fn attach(&self, attachment: u32) {
        self.context.gl.framebuffer_texture_2d(
            Gl::FRAMEBUFFER,
            attachment,
            Gl::TEXTURE_2D,
            self.raw.as_ref(),
            0,
        );
    }

    fn destroy(&self) {
        if self.is_destroyed.replace(true) || self.is_canvas() {
            return;
        }
        if let Some(framebuffer) = self.framebuffer.take() {
            self.context.gl.delete_framebuffer(framebuffer.raw.as_ref());
        }
        self.context.gl.delete_texture(self.raw.as_ref());
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        self.destroy();
    }
}

/// What a `wgpu::Texture` or a `wgpu::TextureView` holds. A view is always of the whole texture.
pub struct Handle(pub Rc<Texture>);
debug_by_name!(Handle);

impl TextureViewInterface for Handle {}

impl TextureInterface for Handle {
    fn create_view(&self, view: &wgpu::TextureViewDescriptor<'_>) -> DispatchTextureView {
        let is_whole = view.format.is_none() && view.base_mip_level == 0 && view.mip_level_count.is_none();
        require(is_whole, "views of part of a texture");
        DispatchTextureView::custom(Self(self.0.clone()))
    }

    fn destroy(&self) {
        self.0.destroy();
    }

    fn size(&self) -> wgpu::Extent3d {
        wgpu::Extent3d { width: self.0.size[0], height: self.0.size[1], depth_or_array_layers: 1 }
    }

    fn format(&self) -> Format {
        self.0.format
    }

    unsupported_methods! {
        fn mip_level_count(&Self) -> u32;
        fn sample_count(&Self) -> u32;
        fn dimension(&Self) -> wgpu::TextureDimension;
        fn usage(&Self) -> wgpu::TextureUsages;
        fn texture_binding_view_dimension(&Self) -> Option<wgpu::TextureViewDimension>;
    }
}
