//! Gathers quads into draw calls. A quad joins an earlier batch of its material unless that would
//! put it under something that it overlaps, so alternating widgets still take one call a kind.

use super::gpu::{Gpu, Picture};
use super::program::{PassFormat, Pipelines, Program};
use super::uploads::InstanceBuffer;
use glam::Vec2;
use std::ops::Range;
use std::sync::Arc;

/// Neighbours in a list are mostly neighbours on screen, so one box rules out this many at once.
const GROUP: usize = 32;

/// An area of the target, in physical pixels.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn has_area(self) -> bool {
        self.min.x < self.max.x && self.min.y < self.max.y
    }

    fn overlaps(self, other: Self) -> bool {
        self.intersection(other).has_area()
    }
}

/// What quads must share to be drawn in one call.
pub struct Material {
    pub program: &'static Program,
    /// For groups 1 to 3.
    pub pictures: [Option<Arc<Picture>>; 3],
}

impl PartialEq for Material {
    fn eq(&self, other: &Self) -> bool {
        let address = |picture: &Option<Arc<Picture>>| picture.as_ref().map(Arc::as_ptr);
        std::ptr::eq(self.program, other.program)
            && self.pictures.iter().zip(&other.pictures).all(|(a, b)| address(a) == address(b))
    }
}

/// A batch's lists, which are kept between frames so that a frame allocates nothing.
#[derive(Default)]
struct Members {
    words: Vec<u32>,
    count: u32,
    bounds: Vec<Bounds>,
    group_bounds: Vec<Bounds>,
}

impl Members {
    fn overlaps(&self, bounds: Bounds) -> bool {
        let mut groups = self.group_bounds.iter().zip(self.bounds.chunks(GROUP)).rev();
        groups.any(|(group, members)| {
            group.overlaps(bounds) && members.iter().any(|member| member.overlaps(bounds))
        })
    }

    fn add(&mut self, bounds: Bounds, words: &[u32], count: u32) {
        match self.group_bounds.last_mut() {
            Some(group) if !self.bounds.len().is_multiple_of(GROUP) => *group = group.union(bounds),
            _ => self.group_bounds.push(bounds),
        }
        self.bounds.push(bounds);
        self.words.extend_from_slice(words);
        self.count += count;
    }

    fn clear(&mut self) {
        self.words.clear();
        self.bounds.clear();
        self.group_bounds.clear();
        self.count = 0;
    }
}

#[derive(Default)]
pub struct Batches {
    materials: Vec<Material>,
    members: Vec<Members>,
    draws: Vec<(wgpu::RenderPipeline, Range<u64>)>,
}

impl Batches {
    pub fn clear(&mut self) {
        self.members.truncate(self.materials.len());
        self.members.iter_mut().for_each(Members::clear);
        self.materials.clear();
        self.draws.clear();
    }

    pub fn push(&mut self, material: Material, bounds: Bounds, words: &[u32], count: u32) {
        let latest = self.materials.iter().rposition(|other| *other == material);
        let above = |index: usize| &self.members[index + 1..self.materials.len()];
        let joinable = latest.filter(|&index| !above(index).iter().any(|batch| batch.overlaps(bounds)));
        let index = joinable.unwrap_or_else(|| {
            self.materials.push(material);
            if self.members.len() < self.materials.len() {
                self.members.push(Members::default());
            }
            self.materials.len() - 1
        });
        self.members[index].add(bounds, words, count);
    }

    pub fn finish(
        &mut self,
        gpu: &Gpu,
        pipelines: &mut Pipelines,
        format: PassFormat,
        instances: &mut InstanceBuffer,
    ) {
        for (material, members) in self.materials.iter().zip(&self.members) {
            let start = instances.words.len() as u64 * 4;
            instances.words.extend_from_slice(&members.words);
            self.draws.push((
                pipelines.get(gpu, material.program, format),
                start..instances.words.len() as u64 * 4,
            ));
            gpu.count_draw_call();
        }
        instances.upload(gpu);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, instances: &wgpu::Buffer, blank: &Arc<Picture>) {
        for (((pipeline, bytes), material), members) in
            self.draws.iter().zip(&self.materials).zip(&self.members)
        {
            pass.set_pipeline(pipeline);
            for (group, picture) in (1..).zip(&material.pictures) {
                pass.set_bind_group(group, &picture.as_ref().unwrap_or(blank).binding, &[]);
            }
            pass.set_vertex_buffer(0, instances.slice(bytes.clone()));
            pass.draw(0..4, 0..members.count);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    static KINDS: [Program; 3] = [const { Program { sources: &[], fields: &[] } }; 3];

    fn batched(quads: &[(usize, Bounds)]) -> Batches {
        let mut batches = Batches::default();
        for (index, &(kind, bounds)) in (0..).zip(quads) {
            batches.push(
                Material { program: &KINDS[kind], pictures: [None, None, None] },
                bounds,
                &[index],
                1,
            );
        }
        batches
    }

    fn square(x: f32, y: f32, side: f32) -> Bounds {
        Bounds { min: Vec2::new(x, y), max: Vec2::new(x + side, y + side) }
    }

    #[test]
    fn rings_with_counters_inside_take_two_calls() {
        let cell = |index: u16| (f32::from(index % 40) * 40.0, f32::from(index / 40) * 40.0);
        let quads: Vec<_> = (0..1000)
            .map(cell)
            .flat_map(|(x, y)| [(0, square(x, y, 40.0)), (1, square(x + 9.0, y + 9.0, 20.0))])
            .collect();
        assert_eq!(batched(&quads).materials.len(), 2);
    }

    proptest! {
        #![proptest_config(crate::model::seeded(128))]

        #[test]
        fn overlapping_quads_keep_their_order(
            quads in prop::collection::vec((0..3_usize, 0.0..500_f32, 0.0..500_f32, 1.0..40_f32), 0..200),
        ) {
            let quads: Vec<_> = quads.into_iter().map(|(kind, x, y, side)| (kind, square(x, y, side))).collect();
            let drawn: Vec<u32> = batched(&quads).members.into_iter().flat_map(|members| members.words).collect();
            prop_assert_eq!(drawn.len(), quads.len());
            for (position, &under) in drawn.iter().enumerate() {
                for &over in &drawn[position + 1..] {
                    prop_assert!(under < over || !quads[under as usize].1.overlaps(quads[over as usize].1));
                }
            }
        }
    }
}
