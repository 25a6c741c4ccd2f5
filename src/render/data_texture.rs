//! Holds what doesn't fit in an instance: motions, matrices and colour stops. A texture serves for this because WebGL2
//! has no storage buffers.

use super::gpu::{Gpu, Texture, extent, rectangles};
use super::lane::{Lane, Lanes};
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
    lanes: Lanes,
    /// Lanes count too.
    blocks_in_use: usize,
    pub texture: Texture,
}

impl DataTexture {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            mirror: Mirror::default(),
            free: Vec::new(),
            lanes: Lanes::default(),
            blocks_in_use: 0,
            texture: allocate(gpu, 1),
        }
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
        let first = self
            .free
            .get_mut(class as usize)
            .and_then(Vec::pop)
            .unwrap_or_else(|| extend(&mut self.mirror, 1 << class));
        Block { first, class }
    }

    pub fn free(&mut self, Block { first, class }: Block) {
        self.free.resize(self.free.len().max(class as usize + 1), Vec::new());
        self.free[class as usize].push(first);
        self.blocks_in_use -= 1;
    }

    /// Gives `lane` back if it has the right size for `length` texels, and otherwise a new lane.
    pub fn fit_lane(&mut self, lane: Option<Lane>, length: usize) -> Lane {
        let class = length.next_power_of_two().ilog2();
        match lane {
            Some(lane) if lane.class == class => lane,
            _ => {
                lane.into_iter().for_each(|old| self.free_lane(old));
                self.blocks_in_use += 1;
                self.lanes.take(class, |texels| extend(&mut self.mirror, texels))
            }
        }
    }

    pub fn write_in_lane(&mut self, lane: &Lane, number: u64, texel: Texel) {
        self.overwrite(lane.texel(number), texel);
    }

    /// Replaces one texel of a block or a lane.
    #[inline(always)]
    pub fn overwrite(&mut self, index: usize, texel: Texel) {
        self.mirror.write_four(index * 4, bytemuck::cast(texel));
    }

    pub fn free_lane(&mut self, lane: Lane) {
        self.lanes.give_back(lane);
        self.blocks_in_use -= 1;
    }

    /// Returns whether `texture` is a new one.
    pub fn upload(&mut self, gpu: &Gpu) -> bool {
        if self.blocks_in_use == 0 {
            (self.mirror, self.free, self.lanes) = Default::default();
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

/// Adds texels at the end, and returns the index of the first.
fn extend(mirror: &mut Mirror, texels: usize) -> u32 {
    let first = (mirror.len() / 4).max(RESERVED);
    mirror.resize((first + texels) * 4);
    first as u32
}

fn allocate(gpu: &Gpu, rows: usize) -> Texture {
    gpu.texture(
        extent(WIDTH as u32, rows as u32),
        1,
        wgpu::TextureFormat::Rgba32Float,
        wgpu::TextureUsages::empty(),
    )
}
