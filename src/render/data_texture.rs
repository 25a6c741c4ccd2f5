//! Holds what doesn't fit in an instance: motions, matrices and colour stops. A texture serves for this because WebGL2
//! has no storage buffers.

use super::gpu::{Gpu, Texture, extent, rectangles};
use super::mirror::{Mirror, new_capacity};

/// As in `shaders/common/quad.wgsl`.
const WIDTH: usize = 1024;
/// The first texels stay zero, so that index 0 can mean none.
const RESERVED: usize = 2;

pub type Texel = [f32; 4];

/// Texels that keep their place until they are freed. Their number is 2 to the power of `class`.
#[derive(Clone, Copy)]
pub struct Block {
    pub first: u32,
    class: u32,
}

pub struct DataTexture {
    mirror: Mirror,
    /// The first texels of free blocks, by class.
    free: Vec<Vec<u32>>,
    blocks_in_use: usize,
    pub texture: Texture,
}

impl DataTexture {
    pub fn new(gpu: &Gpu) -> Self {
        Self { mirror: Mirror::default(), free: Vec::new(), blocks_in_use: 0, texture: allocate(gpu, 1) }
    }

    /// Puts `texels` in `block` if the block has the right size, and otherwise in a new block.
    pub fn write(&mut self, block: Option<Block>, texels: &[Texel]) -> Block {
        let class = texels.len().next_power_of_two().ilog2();
        let block = block.filter(|block| block.class == class).unwrap_or_else(|| {
            block.into_iter().for_each(|old| self.free(old));
            self.take(class)
        });
        let start = block.first as usize * 4;
        self.mirror.write(start..start + texels.len() * 4, bytemuck::cast_slice(texels));
        block
    }

    fn take(&mut self, class: u32) -> Block {
        self.blocks_in_use += 1;
        let first = self.free.get_mut(class as usize).and_then(Vec::pop).unwrap_or_else(|| {
            let first = (self.mirror.len() / 4).max(RESERVED);
            self.mirror.resize((first + (1 << class)) * 4);
            first as u32
        });
        Block { first, class }
    }

    pub fn free(&mut self, Block { first, class }: Block) {
        self.free.resize(self.free.len().max(class as usize + 1), Vec::new());
        self.free[class as usize].push(first);
        self.blocks_in_use -= 1;
    }

    /// Returns whether `texture` is a new one.
    pub fn upload(&mut self, gpu: &Gpu) -> bool {
        if self.blocks_in_use == 0 {
            (self.mirror, self.free) = Default::default();
        }
        let (held, most_rows) = (self.texture.raw.height() as usize, gpu.max_texture_side as usize);
        let rows = new_capacity(held, self.mirror.len().div_ceil(4 * WIDTH))
            .map_or(held, |rows| rows.min(most_rows));
        if rows != held {
            self.texture = allocate(gpu, rows);
            self.mirror.change_all();
        }
        self.mirror.flush(|words, all| {
            for texels in
                rectangles(words.start / 4..words.end.div_ceil(4).min(rows * WIDTH), WIDTH, usize::MAX)
            {
                let origin = [texels.start % WIDTH, texels.start / WIDTH, 0].map(|along| along as u32);
                let bytes = bytemuck::cast_slice(&all[texels.start * 4..texels.end * 4]);
                gpu.write_texels(&self.texture, 0, origin, texels.len().min(WIDTH) as u32, bytes);
            }
        });
        rows != held
    }
}

fn allocate(gpu: &Gpu, rows: usize) -> Texture {
    gpu.texture(
        extent(WIDTH as u32, rows as u32),
        1,
        wgpu::TextureFormat::Rgba32Float,
        wgpu::TextureUsages::empty(),
    )
}
