//! Groups instances into as few draw calls as their order allows. Instances keep their place in the vertex buffer
//! from frame to frame, so that a small change is a small upload.
//!
//! Order matters only where quads overlap. A quad may join any batch of its material, as long as it stays in order
//! with the quads that it overlaps. So a list of alternating rings and counters still takes only two calls.

use super::area::Area;
use super::gpu::{BoundTexture, Buffer, Gpu};
use super::mirror::{Mirror, new_capacity};
use super::program::{PassFormat, Pipelines, Program};
use crate::model::sort::sort_by;
use std::ops::Range;
use std::sync::Arc;

/// Placing one run checks it against every other run. With more new runs than this, placing all runs again is quicker.
const MOST_PLACED_SINGLY: usize = 32;
/// Neighbours in a list are mostly neighbours on screen, so this many runs share one bounding box.
const GROUP: usize = 32;

/// What quads must share to be drawn in one call.
#[derive(Clone)]
pub struct Material {
    pub program: &'static Program,
    /// For groups 1 to 3.
    pub textures: [Option<Arc<BoundTexture>>; 3],
}

impl PartialEq for Material {
    fn eq(&self, other: &Self) -> bool {
        let address = |texture: &Option<Arc<BoundTexture>>| texture.as_ref().map(Arc::as_ptr);
        std::ptr::eq(self.program, other.program)
            && self.textures.iter().zip(&other.textures).all(|(a, b)| address(a) == address(b))
    }
}

/// A widget's z-index, then the order in which it was added. A higher rank is drawn on top.
pub type Rank = (i32, u64);

/// Where a run's words are.
#[derive(Clone)]
struct Slot {
    batch: usize,
    words: Range<usize>,
}

/// A widget's instances of one material.
struct Run {
    material: Material,
    area: Area,
    words: Vec<u32>,
    slot: Option<Slot>,
    /// True if the run has no slot, or if its slot may now be in the wrong order.
    is_unplaced: bool,
}

#[derive(Default)]
struct Entry {
    rank: Rank,
    runs: Vec<Run>,
}

/// One draw call. A slot that was given up holds zeros, which draw nothing.
#[derive(Default)]
struct Batch {
    /// `None` while the batch is empty.
    material: Option<Material>,
    words: Mirror,
    words_in_slots: usize,
    buffer: Option<Buffer>,
    pipeline: Option<wgpu::RenderPipeline>,
}

impl Batch {
    fn vacate(&mut self, slot: Range<usize>) {
        self.words_in_slots -= slot.len();
        if self.words_in_slots == 0 {
            self.material = None;
            self.words.resize(0);
        } else {
            self.words.write(slot, &[]);
        }
    }
}

#[derive(Default)]
pub struct Batches {
    entries: Vec<Entry>,
    batches: Vec<Batch>,
    /// For each unplaced run, its entry and its index in that entry.
    unplaced: Vec<(usize, usize)>,
}

impl Batches {
    pub fn set_rank(&mut self, entry: usize, rank: Rank) {
        if self.entries.len() <= entry {
            self.entries.resize_with(entry + 1, Entry::default);
        }
        if std::mem::replace(&mut self.entries[entry].rank, rank) != rank {
            (0..self.entries[entry].runs.len()).for_each(|index| self.unplace(entry, index));
        }
    }

    /// An entry's runs must be set in order, after its rank.
    pub fn set_run(&mut self, entry: usize, index: usize, material: Material, area: Area, words: &[u32]) {
        let runs = &mut self.entries[entry].runs;
        let Some(run) = runs.get_mut(index) else {
            runs.reserve_exact(1);
            runs.push(Run { material, area, words: words.to_vec(), slot: None, is_unplaced: false });
            return self.unplace(entry, index);
        };
        match &run.slot {
            Some(slot) if run.material == material && words.len() <= slot.words.len() => {
                self.batches[slot.batch].words.write(slot.words.clone(), words);
            }
            _ => run.slot.take().into_iter().for_each(|slot| self.batches[slot.batch].vacate(slot.words)),
        }
        run.words.clear();
        run.words.extend_from_slice(words);
        run.material = material;
        if std::mem::replace(&mut run.area, area) != area || run.slot.is_none() {
            self.unplace(entry, index);
        }
    }

    /// Keeps only the first `count` runs of an entry.
    pub fn truncate_runs(&mut self, entry: usize, count: usize) {
        let Some(Entry { runs, .. }) = self.entries.get_mut(entry) else { return };
        for slot in runs.drain(count.min(runs.len())..).filter_map(|run| run.slot) {
            self.batches[slot.batch].vacate(slot.words);
        }
    }

    fn unplace(&mut self, entry: usize, index: usize) {
        if !std::mem::replace(&mut self.entries[entry].runs[index].is_unplaced, true) {
            self.unplaced.push((entry, index));
        }
    }

    /// Gives every run a slot in the right order.
    fn arrange(&mut self) {
        let mut unplaced = std::mem::take(&mut self.unplaced);
        let is_sparse = self.batches.iter().any(|batch| batch.words.len() > 2 * batch.words_in_slots + 1024);
        if is_sparse || unplaced.len() > MOST_PLACED_SINGLY {
            return self.place_all();
        }
        let key = |&(entry, index): &(usize, usize)| (self.entries[entry].rank, index);
        sort_by(&mut unplaced, |first, second| key(first).cmp(&key(second)));
        if !unplaced.into_iter().all(|(entry, index)| self.place(entry, index)) {
            self.place_all();
        }
        while self.batches.last().is_some_and(|batch| batch.material.is_none()) {
            self.batches.pop();
        }
    }

    /// Returns false if there is no right slot for the run unless others move.
    fn place(&mut self, entry: usize, index: usize) -> bool {
        let rank = self.entries[entry].rank;
        let Some(run) = self.entries[entry].runs.get(index).filter(|run| run.is_unplaced) else {
            return true;
        };
        let (mut above, mut below) = (None, (usize::MAX, 0));
        for other in &self.entries {
            for (other_index, other_run) in other.runs.iter().enumerate() {
                let Some(slot) = other_run.slot.as_ref().filter(|_| !other_run.is_unplaced) else { continue };
                if !other_run.area.overlaps(run.area) {
                    continue;
                }
                let position = (slot.batch, slot.words.start);
                if (other.rank, other_index) < (rank, index) {
                    above = above.max(Some(position));
                } else {
                    below = below.min(position);
                }
            }
        }

        let run = &mut self.entries[entry].runs[index];
        run.is_unplaced = false;
        let is_between = |slot: &Slot| {
            above < Some((slot.batch, slot.words.start)) && (slot.batch, slot.words.start) < below
        };
        if run.slot.as_ref().is_some_and(is_between) {
            return true;
        }
        run.slot.take().into_iter().for_each(|slot| self.batches[slot.batch].vacate(slot.words));
        let allowed = above.map_or(0, |position| position.0)..below.0.min(self.batches.len() + 1);
        let material_of = |batch: usize| self.batches.get(batch).and_then(|batch| batch.material.as_ref());
        let joined = allowed.clone().find(|&batch| material_of(batch) == Some(&run.material));
        let Some(index) = joined.or_else(|| allowed.clone().find(|&batch| material_of(batch).is_none()))
        else {
            return false;
        };
        if index == self.batches.len() {
            self.batches.push(Batch::default());
        }
        let batch = &mut self.batches[index];
        let words = batch.words.len()..batch.words.len() + run.words.len();
        batch.words.resize(words.end);
        batch.words.write(words.clone(), &run.words);
        batch.words_in_slots += words.len();
        batch.material = Some(run.material.clone());
        run.slot = Some(Slot { batch: index, words });
        true
    }

    fn place_all(&mut self) {
        let mut order: Vec<_> = (0..self.entries.len()).collect();
        sort_by(&mut order, |&first, &second| self.entries[first].rank.cmp(&self.entries[second].rank));
        let mut entries: Vec<_> = self.entries.iter_mut().map(Some).collect();
        let mut drafts: Vec<Draft> = Vec::new();
        for run in order.iter().filter_map(|&index| entries[index].take()).flat_map(|entry| &mut entry.runs) {
            // Join the lowest batch that is allowed, which leaves the widget's later runs the most choice.
            let is_same = |&index: &usize| drafts[index].material == run.material;
            let joinable = (0..drafts.len()).find(is_same).and_then(|first| {
                let covered = (first + 1..drafts.len()).rfind(|&index| drafts[index].overlaps(run.area));
                (covered.unwrap_or(first)..drafts.len()).find(is_same)
            });
            let index = joinable.unwrap_or_else(|| {
                drafts.push(Draft {
                    material: run.material.clone(),
                    words: 0,
                    areas: Vec::new(),
                    groups: Vec::new(),
                });
                drafts.len() - 1
            });
            let words = drafts[index].add(run);
            if index == self.batches.len() {
                self.batches.push(Batch::default());
            }
            let mirror = &mut self.batches[index].words;
            mirror.resize(mirror.len().max(words.end));
            mirror.write(words.clone(), &run.words);
            (run.slot, run.is_unplaced) = (Some(Slot { batch: index, words }), false);
        }
        self.batches.truncate(drafts.len());
        for (batch, draft) in self.batches.iter_mut().zip(drafts) {
            batch.words.resize(draft.words);
            (batch.material, batch.words_in_slots) = (Some(draft.material), draft.words);
        }
    }

    pub fn upload(&mut self, gpu: &Gpu, pipelines: &mut Pipelines, format: PassFormat) {
        self.arrange();
        for Batch { material, words, buffer, pipeline, .. } in &mut self.batches {
            *pipeline = material.as_ref().map(|material| pipelines.get(gpu, material.program, format));
            if pipeline.is_none() {
                *buffer = None;
                continue;
            }
            let capacity = buffer.as_ref().map_or(0, |buffer| buffer.raw.size() as usize);
            if let Some(size) = new_capacity(capacity, words.len() * 4) {
                *buffer = Some(gpu.buffer(size as u64, wgpu::BufferUsages::VERTEX));
                words.change_all();
            }
            let Some(buffer) = buffer else { continue };
            words.flush(|range, all| {
                gpu.write_buffer(buffer, range.start * 4, bytemuck::cast_slice(&all[range]));
            });
            gpu.count_draw_call();
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, blank: &Arc<BoundTexture>) {
        for batch in &self.batches {
            let (Some(material), Some(pipeline), Some(buffer)) =
                (&batch.material, &batch.pipeline, &batch.buffer)
            else {
                continue;
            };
            pass.set_pipeline(pipeline);
            for (group, texture) in (1..).zip(&material.textures) {
                pass.set_bind_group(group, &texture.as_ref().unwrap_or(blank).binding, &[]);
            }
            pass.set_vertex_buffer(0, buffer.raw.slice(..));
            pass.draw(0..4, 0..(batch.words.words().len() / material.program.instance_words()) as u32);
        }
    }
}

/// A batch while all the runs are being placed.
struct Draft {
    material: Material,
    words: usize,
    areas: Vec<Area>,
    groups: Vec<Area>,
}

impl Draft {
    fn overlaps(&self, area: Area) -> bool {
        let mut groups = self.groups.iter().zip(self.areas.chunks(GROUP)).rev();
        groups.any(|(group, members)| {
            group.overlaps(area) && members.iter().any(|member| member.overlaps(area))
        })
    }

    fn add(&mut self, run: &Run) -> Range<usize> {
        match self.groups.last_mut() {
            Some(group) if !self.areas.len().is_multiple_of(GROUP) => *group = group.union(run.area),
            _ => self.groups.push(run.area),
        }
        self.areas.push(run.area);
        self.words += run.words.len();
        self.words - run.words.len()..self.words
    }
}

#[cfg(test)]
mod tests;
