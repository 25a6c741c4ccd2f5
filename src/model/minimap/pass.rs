//! How a layer describes its drawing: as runs of quads, each with a shader, a uniform and some textures.
//!
//! A layer asks for everything that it needs in every frame. The [`Painter`] reuses what it made for the frame before,
//! uploads only what has changed, and frees what no layer asked for. So a layer holds no GPU resources.
//!
//! A column is an array that a shader reads from a texture, such as one field of every marker. A slot is one element.

use super::generated::MinimapStyle;
use super::layers::markers::Markers;
use super::storage::{Changes, Column, Key};
use super::view::Viewport;
use crate::model::image::Image;
use crate::shaders::{self, Shader, Uniform};
use bytemuck::{Pod, bytes_of};
use glam::Vec2;
use std::ops::Range;

/// The renderer's side of a pass. The handles that it returns are valid for one frame.
pub trait Painter {
    /// The most slots that a column's texture can hold.
    fn max_slots(&self) -> usize;

    /// Returns the image's texture and its size, which is smaller than the image's if the device requires that.
    fn image(&mut self, image: &Image) -> (Texture, [u32; 2]);

    /// Returns the texture of `len` slots that is kept under `key`, and the slots that the caller must now
    /// [`write`](Self::write). A new texture needs every slot. An old one needs only the slots that have changed in
    /// `sources`, which are the records of change of the columns that the texture is made from.
    fn column(
        &mut self,
        key: Key,
        slot_bytes: usize,
        len: usize,
        sources: &[&Changes],
    ) -> (Texture, Vec<Range<usize>>);

    /// `slots` must be one of the ranges that `column` returned, or lie within one row of the texture.
    fn write(&mut self, texture: Texture, slots: Range<usize>, bytes: &[u8]);

    fn uniform(&mut self, shader: &'static Shader, bytes: Vec<u8>) -> UniformId;

    /// Returns a texture that a layer can draw to at `Level::Offscreen`, and then read.
    fn scratch(&mut self, kind: Scratch, size: [u32; 2]) -> Texture;

    /// True if `Scratch::Sums` has 32-bit floats. Otherwise it has 16-bit ones.
    fn has_wide_sums(&self) -> bool;

    /// As `bind`, for drawing to a `scratch` texture, or else to the picture.
    fn bind_to(
        &mut self,
        scratch: Option<Texture>,
        uniform: UniformId,
        fragment: &'static str,
        textures: &[Texture],
    ) -> BindingId;

    /// A `fragment` entry point that writes depth must be named `fragment_with_depth`.
    fn bind(&mut self, uniform: UniformId, fragment: &'static str, textures: &[Texture]) -> BindingId {
        self.bind_to(None, uniform, fragment, textures)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scratch {
    /// A texel has four floats. They start at 0, and each fragment is added to them.
    Sums,
    /// A texel has one `u32`, which a fragment replaces. The layer must draw every texel.
    Words,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Texture {
    Image(usize),
    /// Stands in for an image that isn't there.
    NoImage,
    Column(usize),
    /// Stands in for a column that has no values.
    NoColumn,
    Scratch(Scratch, usize),
}

#[derive(Clone, Copy)]
pub struct UniformId(pub usize);

/// A shader with its uniform and its textures.
#[derive(Clone, Copy, PartialEq)]
pub struct BindingId(pub usize);

/// Where a draw lies among the others, from the bottom up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// What is drawn to scratch textures, in the order of the calls.
    Offscreen,
    /// The tiles and the background image.
    Ground,
    /// The markers, shapes and trails in the user's layer of this number.
    Numbered(u8),
    Fog,
    /// What the fog must not cover, such as texts, pings and the selection's rings.
    Overlay,
}

pub struct Draw {
    level: Level,
    pub binding: BindingId,
    pub quads: Range<u32>,
}

/// Where the map lies in its picture, which is the texture that its layers are drawn to. Lengths are in its pixels.
#[derive(Clone, Copy)]
pub struct Framing {
    pub size: Vec2,
    pub centre: Vec2,
    /// How many of the picture's pixels make one logical pixel.
    pub pixel_ratio: f32,
}

pub struct Pass<'a> {
    pub painter: &'a mut dyn Painter,
    pub style: &'a MinimapStyle,
    pub markers: &'a Markers,
    pub viewport: &'a Viewport,
    pub pixel_ratio: f64,
    /// The fog's grid. A layer binds this texture if its shader calls `seen_through_fog`.
    pub fog_cells: Texture,
    view: shaders::map_common::View,
    draws: Vec<Draw>,
}

impl<'a> Pass<'a> {
    pub fn new(
        painter: &'a mut dyn Painter,
        style: &'a MinimapStyle,
        markers: &'a Markers,
        viewport: &'a Viewport,
        framing: Framing,
    ) -> Self {
        let (camera, pixel_ratio) = (&viewport.camera, f64::from(framing.pixel_ratio));
        let view = shaders::map_common::View {
            matrix: camera.matrix.in_physical_pixels(pixel_ratio),
            inverse: camera.inverse.in_physical_pixels(pixel_ratio),
            to_clip: (Vec2::new(2.0, -2.0) / framing.size).into(),
            centre: framing.centre.into(),
            half_size: viewport.outline.half.map(|half| (half * pixel_ratio) as f32),
            scale: (camera.scale * pixel_ratio) as f32,
            pixel_ratio: framing.pixel_ratio,
            color: style.color.to_rgba(),
            ..bytemuck::Zeroable::zeroed()
        };
        let mut pass = Self {
            painter,
            style,
            markers,
            viewport,
            pixel_ratio,
            fog_cells: Texture::NoColumn,
            view,
            draws: Vec::new(),
        };
        if let Some(fog) = &viewport.fog {
            fog.describe(camera, viewport.projection, &mut pass.view);
            pass.fog_cells = pass.column(&fog.cells);
        }
        pass
    }

    /// Returns a texture that holds the column.
    pub fn column<T: Pod>(&mut self, column: &Column<T>) -> Texture {
        let bytes = bytemuck::cast_slice(column.values());
        self.bytes(column.changes.key, size_of::<T>(), bytes, &[&column.changes])
    }

    /// As [`column`](Self::column), for values that never change under this key.
    pub fn constant<T: Pod>(&mut self, key: Key, values: &[T]) -> Texture {
        self.bytes(key, size_of::<T>(), bytemuck::cast_slice(values), &[])
    }

    fn bytes(&mut self, key: Key, slot_bytes: usize, bytes: &[u8], sources: &[&Changes]) -> Texture {
        let (texture, stale) = self.painter.column(key, slot_bytes, bytes.len() / slot_bytes, sources);
        for slots in stale {
            self.painter.write(
                texture,
                slots.clone(),
                &bytes[slots.start * slot_bytes..slots.end * slot_bytes],
            );
        }
        texture
    }

    /// Makes a uniform of the view followed by the layer's own fields, which is the layout that every map shader expects.
    pub fn uniform<U: Uniform>(&mut self, fields: &U) -> UniformId {
        self.painter.uniform(U::SHADER, [bytes_of(&self.view), bytes_of(fields)].concat())
    }

    /// Binds the shader that the uniform belongs to, with its usual entry point.
    pub fn bind(&mut self, fields: &impl Uniform, textures: &[Texture]) -> BindingId {
        let uniform = self.uniform(fields);
        self.painter.bind(uniform, "fragment", textures)
    }

    pub fn draw(&mut self, level: Level, binding: BindingId, quads: Range<u32>) {
        if !quads.is_empty() {
            let place = self.draws.partition_point(|draw| draw.level <= level);
            self.draws.insert(place, Draw { level, binding, quads });
        }
    }

    /// Returns the draws from the bottom up. Runs that continue each other are joined, to save draw calls.
    pub fn finish(mut self) -> Vec<Draw> {
        self.draws.dedup_by(|next, draw| {
            let continues = next.binding == draw.binding && next.quads.start == draw.quads.end;
            if continues {
                draw.quads.end = next.quads.end;
            }
            continues
        });
        self.draws
    }
}
