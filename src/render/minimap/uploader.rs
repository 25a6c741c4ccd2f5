//! Sizes a column's texture, and sends it the slots that changed.

use crate::model::minimap::column::Column;
use crate::model::minimap::dirty::{Dirty, ROW};
use crate::render::gpu::{Gpu, Texture, extent};
use bytemuck::Pod;
use std::ops::Range;

/// Slots converted and sent at a time.
const PIECE: usize = 64 * ROW;

/// Hands the bytes of some slots to the function that it is given.
type Source<'a> = &'a mut dyn FnMut(Range<usize>, &mut dyn FnMut(&[u8]));

pub struct Uploader<'a> {
    gpu: &'a Gpu,
    /// Dropped when a texture is replaced.
    pub binding: &'a mut Option<wgpu::BindGroup>,
    pub changed: bool,
    staged: usize,
}

impl<'a> Uploader<'a> {
    pub fn new(gpu: &'a Gpu, binding: &'a mut Option<wgpu::BindGroup>) -> Self {
        Self { gpu, binding, changed: false, staged: 0 }
    }

    pub fn column<T: Pod>(
        &mut self,
        texture: &mut Option<Texture>,
        format: wgpu::TextureFormat,
        column: &mut Column<T>,
    ) {
        let dirty = std::mem::take(&mut column.dirty);
        self.bytes(texture, format, column.values().len(), &dirty, bytemuck::cast_slice(column.values()));
    }

    pub fn bytes(
        &mut self,
        texture: &mut Option<Texture>,
        format: wgpu::TextureFormat,
        len: usize,
        dirty: &Dirty,
        bytes: &[u8],
    ) {
        let size = bytes.len() / len.max(1);
        self.sync(texture, format, len, dirty, &mut |slots, send| {
            send(&bytes[slots.start * size..slots.end * size])
        });
    }

    pub fn sync(
        &mut self,
        held: &mut Option<Texture>,
        format: wgpu::TextureFormat,
        len: usize,
        dirty: &Dirty,
        source: Source,
    ) {
        let most_rows = self.gpu.max_texture_side as usize;
        let rows = len.div_ceil(ROW).min(most_rows);
        let len = len.min(rows * ROW);
        let held_rows = held.as_ref().map_or(0, |texture| texture.raw.height() as usize);
        let mut ranges = dirty.ranges(len);
        if held_rows < rows || held_rows > rows * 2 {
            // A column that has grown once will grow again.
            let room = if held_rows > 0 { (rows + rows / 8).min(most_rows) } else { rows };
            let size = extent(ROW as u32, room as u32);
            *held = (rows > 0).then(|| self.gpu.texture(size, 1, format, wgpu::TextureUsages::empty()));
            ranges.clear();
            ranges.push(0..len);
            (*self.binding, self.changed) = (None, true);
        }
        let Some(texture) = held else { return };
        for Range { mut start, end } in ranges {
            while start < end {
                let (column, row) = (start % ROW, start / ROW);
                let whole_rows = column == 0 && end - start >= ROW;
                let count = if whole_rows {
                    ((end - start) / ROW * ROW).min(PIECE)
                } else {
                    (end - start).min(ROW - column)
                };
                source(start..start + count, &mut |bytes| {
                    self.gpu.write_texels(
                        texture,
                        0,
                        [column as u32, row as u32, 0],
                        count.min(ROW) as u32,
                        bytes,
                    );
                    self.staged += bytes.len();
                });
                start += count;
                self.changed = true;
                // On WebGL2, wgpu holds a copy in wasm memory, which never shrinks, until the next submission.
                if cfg!(feature = "webgl2") && self.staged >= 1 << 21 {
                    self.gpu.queue.submit([]);
                    self.staged = 0;
                }
            }
        }
    }
}
