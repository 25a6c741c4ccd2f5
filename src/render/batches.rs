//! Groups instances into as few draw calls as their order allows. Instances keep their place in the vertex buffer
//! from frame to frame, so that a small change is a small upload.
//!
//! Order matters only where quads overlap. A quad may join any batch of its material, as long as it stays in order
//! with the quads that it overlaps. So a list of alternating rings and counters still takes only two calls.

use super::area::Area;
use super::covers::Covers;
use super::gpu::{BoundTexture, Buffer, Gpu};
use super::mirror::{Mirror, new_capacity};
use super::program::{PassFormat, Pipelines, Program};
use crate::model::sort::sort_by;
use glam::Vec2;
use std::ops::Range;
use std::sync::Arc;

/// Placing one run checks it against every other run. With more new runs than this, placing all runs again is quicker.
const MOST_PLACED_SINGLY: usize = 32;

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
    /// The words in one instance.
    stride: usize,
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
    /// The entries by rank, as they were last placed. They are seldom out of order the next time.
    order: Vec<usize>,
    covers: Covers,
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
        let (runs, stride) = (&mut self.entries[entry].runs, material.program.instance_words());
        let Some(run) = runs.get_mut(index) else {
            runs.reserve_exact(1);
            runs.push(Run { material, area, words: words.to_vec(), stride, slot: None, is_unplaced: false });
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
        (run.material, run.stride) = (material, stride);
        if std::mem::replace(&mut run.area, area) != area || run.slot.is_none() {
            self.unplace(entry, index);
        }
    }

    /// Moves an entry's instances, which then lie within `area`. Returns false if the entry has none.
    pub fn shift(&mut self, entry: usize, offset: Vec2, area: Area) -> bool {
        let Some(Entry { runs, .. }) = self.entries.get_mut(entry) else { return false };
        for (index, run) in runs.iter_mut().enumerate() {
            let mut start = 0;
            while start < run.words.len() {
                // An instance starts with its quad's centre.
                let centre = &mut run.words[start..start + 2];
                centre[0] = (f32::from_bits(centre[0]) + offset.x).to_bits();
                centre[1] = (f32::from_bits(centre[1]) + offset.y).to_bits();
                if let Some(slot) = &run.slot {
                    let first = slot.words.start + start;
                    self.batches[slot.batch].words.write(first..first + 2, centre);
                }
                start += run.stride;
            }
            run.area = area;
            if !std::mem::replace(&mut run.is_unplaced, true) {
                self.unplaced.push((entry, index));
            }
        }
        !runs.is_empty()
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
        let Self { entries, batches, order, covers, .. } = self;
        order.extend(order.len()..entries.len());
        sort_by(order, |&first, &second| entries[first].rank.cmp(&entries[second].rank));
        covers.clear();
        // For each batch so far, its material and how many words it has.
        let mut drafts: Vec<(Material, usize)> = Vec::new();
        for &entry in order.iter() {
            for run in &mut entries[entry].runs {
                // Join the lowest batch that is allowed, which leaves the widget's later runs the most choice.
                let is_same = |&index: &usize| drafts[index].0 == run.material;
                let joinable = (0..drafts.len()).find(is_same).and_then(|first| {
                    (covers.highest(run.area, first..drafts.len())..drafts.len()).find(is_same)
                });
                let index = joinable.unwrap_or_else(|| {
                    drafts.push((run.material.clone(), 0));
                    drafts.len() - 1
                });
                covers.add(run.area, index);
                let words = drafts[index].1..drafts[index].1 + run.words.len();
                drafts[index].1 = words.end;
                run.is_unplaced = false;
                // A slot always holds its run's words.
                if run.slot.as_ref().is_some_and(|slot| slot.batch == index && slot.words == words) {
                    continue;
                }
                if index >= batches.len() {
                    batches.resize_with(index + 1, Batch::default);
                }
                let mirror = &mut batches[index].words;
                mirror.resize(mirror.len().max(words.end));
                mirror.write(words.clone(), &run.words);
                run.slot = Some(Slot { batch: index, words });
            }
        }
        batches.truncate(drafts.len());
        for (batch, (material, words)) in batches.iter_mut().zip(drafts) {
            batch.words.resize(words);
            (batch.material, batch.words_in_slots) = (Some(material), words);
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

#[cfg(test)]
mod tests;
