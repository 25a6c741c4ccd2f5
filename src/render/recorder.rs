//! Turns a widget and its placement into an entry of a draw list.

use super::area::Area;
use super::batches::{Material, Rank};
use super::caches::Caches;
use super::data_texture::{DataTexture, Texel};
use super::draw_list::{Blocks, Bookmark, DrawList, Placed};
use super::gauge::ValueBlock;
use super::gpu::BoundTexture;
use super::lane::Lane;
use super::program::{Program, Quad};
use super::target::Target;
use crate::model::color::Color;
use crate::model::gauge::AnyGauge;
use crate::model::image::Image;
use crate::model::placement::{Placement, Rect};
use crate::svg::Paint;
use bytemuck::Pod;
use glam::{Mat4, Vec2, Vec3, Vec4Swizzles};
use std::any::Any;
use std::sync::Arc;

/// What the renderer needs of a widget.
pub trait Record: Any + Send + Sync {
    /// Brings the model up to date, so that `record` needs to change nothing.
    fn prepare(&mut self, _placement: &Placement, _scale: f32, _now: f64) {}

    /// Returns true if the widget must be recorded again for the next frame, because no shader can animate the change.
    fn record(&self, recorder: &mut Recorder<'_>, placement: &Placement) -> bool;

    /// As `record`, for a widget whose value is its only change. Returns `None` if the widget has no quicker way.
    fn record_value(&self, _recorder: &mut Recorder<'_>, _entry: usize) -> Option<bool> {
        None
    }

    /// The widget's quads stay right if they are moved by a multiple of this many physical pixels. With `None`, a
    /// widget that has moved is recorded again.
    fn move_step(&self) -> Option<f32> {
        None
    }

    fn needs_frame(&self, now: f64) -> bool;

    /// The widget, if it can be painted as SVG too.
    fn as_paint(&self) -> Option<&dyn Paint> {
        None
    }

    fn as_gauge(&mut self) -> Option<&mut AnyGauge> {
        None
    }
}

pub struct Recorder<'a> {
    pub caches: &'a mut Caches,
    pub encoder: &'a mut wgpu::CommandEncoder,
    pub now: f64,
    list: &'a mut DrawList,
    target: Target,
    /// The part of the target that placements are measured from and clipped to.
    viewport: Area,
    pub scale: f32,
    /// The entry that is being recorded, and how many runs and blocks it has so far.
    entry: usize,
    runs: usize,
    blocks: usize,
    /// The lane that the entry had, until its widget asks for one again.
    unclaimed_lane: Option<Lane>,
}

impl<'a> Recorder<'a> {
    pub fn new(
        caches: &'a mut Caches,
        list: &'a mut DrawList,
        encoder: &'a mut wgpu::CommandEncoder,
        target: &Target,
        now: f64,
    ) -> Self {
        caches.free_unused();
        caches.gpu.reset_draw_calls();
        let viewport = Area { min: Vec2::ZERO, max: Vec2::new(target.width as f32, target.height as f32) };
        Self {
            caches,
            encoder,
            now,
            list,
            target: *target,
            viewport,
            scale: target.scale,
            entry: 0,
            runs: 0,
            blocks: 0,
            unclaimed_lane: None,
        }
    }

    pub fn set_viewport(&mut self, area: Rect, scale: f32) {
        let min = Vec2::new(area.x, area.y);
        (self.viewport, self.scale) = (Area { min, max: min + Vec2::new(area.width, area.height) }, scale);
    }

    /// Makes an entry show `widget`, and returns what its `record` does.
    pub fn record(&mut self, entry: usize, rank: Rank, widget: &dyn Record, placement: &Placement) -> bool {
        (self.entry, self.runs, self.blocks) = (entry, 0, 0);
        if self.list.blocks.len() <= entry {
            self.list.blocks.resize_with(entry + 1, Blocks::default);
        }
        self.list.blocks[entry].bookmark = None;
        self.list.blocks[entry].value = None;
        self.list.batches.set_rank(entry, rank);
        self.unclaimed_lane = self.list.blocks[entry].lane.take();
        let must_repeat = widget.record(self, placement);
        self.unclaimed_lane.take().into_iter().for_each(|lane| self.list.data.free_lane(lane));
        self.list.truncate_entry(entry, self.runs, self.blocks);
        must_repeat
    }

    /// Prepares to overwrite an entry's first blocks and keep the rest. Returns false if the entry shows nothing.
    #[inline]
    pub fn reopen(&mut self, entry: usize) -> bool {
        (self.entry, self.runs, self.blocks) = (entry, 0, 0);
        !self.list.blocks[entry].own.is_empty()
    }

    /// Notes where a gauge's value is, so that a scene can overwrite it.
    pub fn set_value_block(&mut self, value: ValueBlock) {
        self.list.blocks[self.entry].value = Some(value);
    }

    pub fn layout_key(&mut self) -> &mut (f64, Color) {
        &mut self.list.blocks[self.entry].layout_key
    }

    /// Moves the quads of an entry that was recorded with its corner at `from`, by a multiple of `step`. Returns false,
    /// and changes nothing, unless the widget is flat and shows at both places.
    pub fn shift(&mut self, entry: usize, from: Vec2, placement: &Placement, step: f32) -> bool {
        let rect = self.physical(placement.rect);
        let area = rect.intersection(self.clip(placement));
        let steps = |corner: Vec2| (corner / step + 0.5).floor();
        let offset = (steps(rect.min) - steps(self.viewport.min + from * self.scale)) * step;
        let Some(Blocks { matrix: None, bookmark, .. }) = self.list.blocks.get_mut(entry) else {
            return false;
        };
        if !(area.has_pixels() && offset.is_finite() && self.list.batches.shift(entry, offset, area)) {
            return false;
        }
        if let Some(Bookmark { placed, .. }) = bookmark.as_deref_mut() {
            *placed = Placed { area, ..placed.part(placed.centre() + offset, placed.size) };
        }
        true
    }

    /// Notes that what follows lies in `placed`, and may be recorded again alone.
    pub fn set_bookmark(&mut self, placed: Placed) {
        self.list.blocks[self.entry].bookmark =
            Some(Box::new(Bookmark { placed, runs: self.runs, blocks: self.blocks }));
    }

    /// Replaces what followed the reopened entry's bookmark, if it has one.
    pub fn record_from_bookmark(&mut self, record: impl FnOnce(&mut Self, &Placed) -> bool) -> bool {
        let Some(&Bookmark { placed, runs, blocks }) = self.list.blocks[self.entry].bookmark.as_deref()
        else {
            return false;
        };
        (self.runs, self.blocks) = (runs, blocks);
        let must_repeat = record(self, &placed);
        self.list.truncate_entry(self.entry, self.runs, self.blocks);
        must_repeat
    }

    /// Makes an entry show nothing.
    pub fn erase(&mut self, entry: usize) {
        self.list.truncate_entry(entry, 0, 0);
    }

    /// Drops the entries from `first` on.
    pub fn truncate(&mut self, first: usize) {
        (first..self.list.blocks.len()).for_each(|entry| self.list.truncate_entry(entry, 0, 0));
        self.list.blocks.truncate(first);
    }

    pub fn finish(self) {
        self.list.upload(self.caches, &self.target, self.now);
    }

    /// Where a placement is on the target, or `None` if no part of the widget would show.
    pub fn place(&mut self, placement: &Placement) -> Option<Placed> {
        let rect = self.physical(placement.rect);
        let (centre, size) = ((rect.min + rect.max) / 2.0, rect.max - rect.min);
        if !(rect.has_pixels() && size.is_finite() && placement.opacity > 0.0) {
            return None;
        }
        let clip = self.clip(placement);
        let DrawList { data, blocks, .. } = &mut *self.list;
        let block = &mut blocks[self.entry].matrix;
        let (matrix, area) = if placement.transform.is_none() && self.target.view_projection.is_none() {
            block.take().into_iter().for_each(|block| data.free(block));
            (0, rect)
        } else {
            let transform =
                placement.transform.map_or(Mat4::IDENTITY, |matrix| Mat4::from_cols_array(&matrix));
            let from_logical =
                Mat4::from_translation(centre.extend(0.0)) * Mat4::from_scale(Vec3::splat(self.scale));
            let to_logical =
                Mat4::from_scale(Vec3::splat(1.0 / self.scale)) * Mat4::from_translation(-centre.extend(0.0));
            let matrix = to_clip_space(&self.target) * from_logical * transform * to_logical;
            let first = block.insert(data.write(*block, &matrix.to_cols_array_2d())).first;
            (first, self.projected(rect, &matrix).unwrap_or(clip))
        };
        let area = area.intersection(clip);
        let quad = Quad {
            rect: [centre.x, centre.y, size.x / 2.0, size.y / 2.0],
            clip: [clip.min.x, clip.min.y, clip.max.x, clip.max.y].map(|edge| (edge + 0.5) as u16),
            effects: Quad::effects(matrix, placement.opacity),
        };
        area.has_pixels().then_some(Placed { quad, size, scale: self.scale, area })
    }

    pub fn texture(&mut self, image: &Image) -> Arc<BoundTexture> {
        self.caches.images.get(&self.caches.gpu, image)
    }

    /// Adds a block of the texels that `fill` gives, and returns the index of the first, for the shader's `data_texel`.
    pub fn data(&mut self, fill: impl FnOnce(&mut Vec<Texel>)) -> u32 {
        let DrawList { data, blocks, scratch, .. } = &mut *self.list;
        scratch.clear();
        fill(scratch);
        if scratch.is_empty() {
            return 0;
        }
        let own = &mut blocks[self.entry].own;
        let block = data.write(own.get(self.blocks).copied(), scratch);
        match own.get_mut(self.blocks) {
            Some(held) => *held = block,
            None => own.push(block),
        }
        self.blocks += 1;
        block.first
    }

    /// The entry's lane, with room for `length` texels, and the texture that it is in. It keeps what was written to it.
    pub fn lane(&mut self, length: usize) -> (&mut Lane, &mut DataTexture) {
        let DrawList { data, blocks, .. } = &mut *self.list;
        let lane = data.fit_lane(self.unclaimed_lane.take(), length);
        (blocks[self.entry].lane.insert(lane), data)
    }

    /// Adds instances that lie within `placed`, above those added before. Each starts with a [`Quad`].
    pub fn push<Instance: Pod>(&mut self, placed: &Placed, material: Material, instances: &[Instance]) {
        if !instances.is_empty() {
            self.list.batches.set_run(
                self.entry,
                self.runs,
                material,
                placed.area,
                bytemuck::cast_slice(instances),
            );
            self.runs += 1;
        }
    }

    /// As `push`, for a program that reads at most one image.
    pub fn draw<Instance: Pod>(
        &mut self,
        placed: &Placed,
        program: &'static Program,
        image: Option<&Image>,
        instances: &[Instance],
    ) {
        let textures = [image.map(|image| self.texture(image)), None, None];
        self.push(placed, Material { program, textures }, instances);
    }

    fn clip(&self, placement: &Placement) -> Area {
        placement.clip.map_or(self.viewport, |clip| self.physical(clip).intersection(self.viewport))
    }

    fn physical(&self, rect: Rect) -> Area {
        let min = self.viewport.min + Vec2::new(rect.x, rect.y) * self.scale;
        Area { min, max: min + Vec2::new(rect.width, rect.height) * self.scale }
    }

    /// The area that `rect` covers under `matrix`, or `None` if a corner is behind the eye.
    fn projected(&self, rect: Area, matrix: &Mat4) -> Option<Area> {
        let half = Vec2::new(self.target.width as f32, self.target.height as f32) / 2.0;
        let mut area = Area { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
        for corner in [rect.min, rect.max, rect.min.with_x(rect.max.x), rect.min.with_y(rect.max.y)] {
            let clip = Some(*matrix * corner.extend(0.0).extend(1.0)).filter(|clip| clip.w > 0.0)?;
            let point = half + clip.xy() / clip.w * half * Vec2::new(1.0, -1.0);
            area = area.union(Area { min: point, max: point });
        }
        Some(area)
    }
}

/// The matrix from physical pixels to clip space.
fn to_clip_space(target: &Target) -> Mat4 {
    match target.view_projection {
        Some(matrix) => Mat4::from_cols_array(&matrix) * Mat4::from_scale(Vec3::splat(1.0 / target.scale)),
        None => {
            Mat4::from_translation(Vec3::new(-1.0, 1.0, 0.0))
                * Mat4::from_scale(Vec3::new(2.0 / target.width as f32, -2.0 / target.height as f32, 0.0))
        }
    }
}
