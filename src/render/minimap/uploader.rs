//! Sizes a column's texture, and sends it the slots that changed.

use crate::model::minimap::markers::changes::{Dirty, ROW};
use crate::model::minimap::markers::column::Column;
use crate::render::gpu::{Gpu, Texture, extent, rectangles};
use bytemuck::Pod;
use std::ops::Range;

/// Slots converted and sent at a time.
const PIECE: usize = 64 * ROW;

/// Hands the bytes of some slots to the function that it is given.
type Source<'a> = &'a mut dyn FnMut(Range<usize>, &mut dyn FnMut(&[u8]));

#[derive(Default)]
pub struct ColumnTexture {
    /// There is none while the column is empty.
    pub texture: Option<Texture>,
    /// The stamp of the last change that it holds.
    pub seen: u64,
}

pub struct Uploader<'a> {
    gpu: &'a Gpu,
    pub has_changed: bool,
}

impl<'a> Uploader<'a> {
    pub fn new(gpu: &'a Gpu) -> Self {
        Self { gpu, has_changed: false }
    }

    pub fn column<T: Pod>(
        &mut self,
        held: &mut ColumnTexture,
        format: wgpu::TextureFormat,
        column: &Column<T>,
    ) {
        let dirty = column.changes.since(std::mem::replace(&mut held.seen, column.changes.stamp()));
        self.slice(held, format, &dirty, column.values());
    }

    pub fn slice<T: Pod>(
        &mut self,
        held: &mut ColumnTexture,
        format: wgpu::TextureFormat,
        dirty: &Dirty,
        values: &[T],
    ) {
        self.sync(held, format, values.len(), dirty, &mut |slots, send| {
            send(bytemuck::cast_slice(&values[slots]))
        });
    }

    /// A new texture gets all `len` slots.
    pub fn sync(
        &mut self,
        held: &mut ColumnTexture,
        format: wgpu::TextureFormat,
        len: usize,
        dirty: &Dirty,
        source: Source,
    ) {
        let most_rows = self.gpu.max_texture_side as usize;
        let rows = len.div_ceil(ROW).min(most_rows);
        let len = len.min(rows * ROW);
        let held_rows = held.texture.as_ref().map_or(0, |texture| texture.raw.height() as usize);
        let mut ranges = dirty.ranges(len);
        if held_rows < rows || held_rows > rows * 2 {
            // A column that has grown once will grow again.
            let room = if held_rows > 0 { (rows + rows / 8).min(most_rows) } else { rows };
            let size = extent(ROW as u32, room as u32);
            held.texture =
                (rows > 0).then(|| self.gpu.texture(size, 1, format, wgpu::TextureUsages::empty()));
            ranges.clear();
            ranges.push(0..len);
        }
        let Some(texture) = &held.texture else { return };
        for slots in ranges.into_iter().flat_map(|range| rectangles(range, ROW, PIECE)) {
            let (origin, width) =
                ([(slots.start % ROW) as u32, (slots.start / ROW) as u32, 0], slots.len().min(ROW));
            source(slots, &mut |bytes| self.gpu.write_texels(texture, 0, origin, width as u32, bytes));
            self.has_changed = true;
        }
    }
}
