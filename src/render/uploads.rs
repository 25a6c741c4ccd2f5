//! Per-frame data that reaches the GPU only where it differs from the frame before.

use super::gpu::{Buffer, Gpu, Texture, extent};
use std::ops::Range;

/// Each write has a fixed cost, so a frame's changes are gathered into about this many.
const MAX_WRITES: usize = 8;

/// The ranges, in whole blocks, where `new` differs from `old`.
fn changed_ranges(old: &[u32], new: &[u32], block: usize, mut write: impl FnMut(Range<usize>)) {
    let bridged_gap = new.len() / MAX_WRITES;
    let mut open: Option<Range<usize>> = None;
    for start in (0..new.len()).step_by(block) {
        let end = (start + block).min(new.len());
        // Slice equality would be a byte-by-byte memcmp on wasm.
        if old.get(start..end).is_some_and(|old| old.iter().zip(&new[start..end]).all(|(a, b)| a == b)) {
            continue;
        }
        match &mut open {
            Some(range) if start - range.end <= bridged_gap => range.end = end,
            _ => open.replace(start..end).into_iter().for_each(&mut write),
        }
    }
    open.into_iter().for_each(write);
}

/// The capacity to move to, if `needed` doesn't fit or leaves most of it unused.
fn new_capacity(capacity: usize, needed: usize, least: usize) -> Option<usize> {
    let fitting = needed.max(least).next_power_of_two();
    (fitting > capacity || fitting * 8 <= capacity).then_some(fitting)
}

/// Every quad of the frame.
pub struct InstanceBuffer {
    pub words: Vec<u32>,
    uploaded: Vec<u32>,
    buffer: Buffer,
}

impl InstanceBuffer {
    const LEAST_BYTES: usize = 1 << 14;

    pub fn new(gpu: &Gpu) -> Self {
        let buffer = gpu.buffer(Self::LEAST_BYTES as u64, wgpu::BufferUsages::VERTEX);
        Self { words: Vec::new(), uploaded: Vec::new(), buffer }
    }

    pub fn buffer(&self) -> &wgpu::Buffer {
        &self.buffer.raw
    }

    /// Sends `words`, and leaves it empty.
    pub fn upload(&mut self, gpu: &Gpu) {
        if let Some(size) =
            new_capacity(self.buffer.raw.size() as usize, self.words.len() * 4, Self::LEAST_BYTES)
        {
            self.buffer = gpu.buffer(size as u64, wgpu::BufferUsages::VERTEX);
            self.uploaded.clear();
        }
        changed_ranges(&self.uploaded, &self.words, 64, |range| {
            gpu.queue.write_buffer(
                &self.buffer.raw,
                range.start as u64 * 4,
                bytemuck::cast_slice(&self.words[range]),
            );
        });
        std::mem::swap(&mut self.words, &mut self.uploaded);
        self.words.clear();
    }
}

/// What doesn't fit an instance: matrices and lists of stops. WebGL2 has no storage buffers.
pub struct DataTexture {
    texels: Vec<[f32; 4]>,
    uploaded: Vec<[f32; 4]>,
    texture: Texture,
    binding: wgpu::BindGroup,
}

impl DataTexture {
    /// As in `shaders/common/quad.wgsl`.
    const WIDTH: usize = 1024;

    pub fn new(gpu: &Gpu) -> Self {
        let (texture, binding) = Self::allocate(gpu, 1);
        Self { texels: Vec::new(), uploaded: Vec::new(), texture, binding }
    }

    fn allocate(gpu: &Gpu, rows: usize) -> (Texture, wgpu::BindGroup) {
        let size = extent(Self::WIDTH as u32, rows as u32);
        let texture = gpu.texture(size, 1, wgpu::TextureFormat::Rgba32Float, wgpu::TextureUsages::empty());
        let resources =
            [wgpu::BindingResource::TextureView(&texture.view), wgpu::BindingResource::Sampler(&gpu.sampler)];
        let binding = gpu.bind(&gpu.frame_layout, &resources);
        (texture, binding)
    }

    pub fn binding(&self) -> &wgpu::BindGroup {
        &self.binding
    }

    pub fn clear(&mut self) {
        self.texels.clear();
    }

    /// Returns the index of the first, for the shader's `data_texel`.
    pub fn push(&mut self, texels: impl IntoIterator<Item = [f32; 4]>) -> u32 {
        let first = self.texels.len() as u32;
        self.texels.extend(texels);
        first
    }

    pub fn upload(&mut self, gpu: &Gpu) {
        let rows = self.texels.len().div_ceil(Self::WIDTH).min(gpu.max_texture_side as usize);
        self.texels.resize(rows * Self::WIDTH, [0.0; 4]);
        if let Some(rows) = new_capacity(self.texture.raw.height() as usize, rows, 1) {
            (self.texture, self.binding) = Self::allocate(gpu, rows.min(gpu.max_texture_side as usize));
            self.uploaded.clear();
        }
        let words: &[u32] = bytemuck::cast_slice(&self.texels);
        let row_words = Self::WIDTH * 4;
        changed_ranges(bytemuck::cast_slice(&self.uploaded), words, row_words, |range| {
            let origin = [0, (range.start / row_words) as u32, 0];
            gpu.write_texels(
                &self.texture,
                0,
                origin,
                Self::WIDTH as u32,
                bytemuck::cast_slice(&words[range]),
            );
        });
        std::mem::swap(&mut self.texels, &mut self.uploaded);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::model::seeded(256))]

        #[test]
        fn a_few_writes_turn_the_old_into_the_new(
            old_length in 0..2000_usize,
            new_length in 1..2000_usize,
            edits in prop::collection::vec(0..2000_usize, 0..40),
        ) {
            let old = vec![7; old_length];
            let mut new = vec![7; new_length];
            edits.iter().for_each(|edit| new[edit % new_length] = 9);
            let mut patched = old.clone();
            patched.resize(new_length, 0);
            let mut writes = Vec::new();
            changed_ranges(&old, &new, 16, |range| writes.push(range));
            writes.iter().for_each(|range| patched[range.clone()].copy_from_slice(&new[range.clone()]));
            prop_assert_eq!(patched, new);
            prop_assert!(writes.len() <= MAX_WRITES);
            if old_length >= new_length && edits.len() <= 1 {
                prop_assert!(writes.iter().map(Range::len).sum::<usize>() <= 16 * edits.len());
            }
        }
    }
}
