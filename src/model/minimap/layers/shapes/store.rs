//! A map's shapes in order, and the batches that they are drawn in.

use super::globe::CIRCLE_SIDES;
use super::part::{Kind, Part};
use super::shape::{Shape, Totals};
use crate::model::constants::{MAX_SHAPE_IMAGES, MAX_SHAPES, MAX_VERTICES};
use crate::model::minimap::error::MinimapError;
use crate::model::minimap::geometry::Bounds;
use crate::model::minimap::storage::{Bits, Ids, NO_ID, memory};
use crate::model::minimap::view::Projection;

/// A changed shape sends its whole batch to the GPU again, and each batch takes draw calls.
const BATCH_POINTS: usize = 32_768;
/// With more large circles than this, their polygons would take too much memory, so they are drawn as plain circles.
const MOST_TRUE_CIRCLES: isize = 10_000;
const BYTES_FOR_A_VERTEX: usize = 64;
const BYTES_TO_UPLOAD_A_VERTEX: usize = 200;
const BYTES_FOR_A_SHAPE: usize = 600;

pub struct Entry {
    pub shape: Shape,
    pub parts: Vec<Part>,
    /// Identifies this version of this shape. No other shape or version on the map has the same stamp.
    pub stamp: u64,
    /// True if the shape began a batch last time. It does so again if it can, so that a change to one batch leaves the
    /// later ones as they were.
    has_started_batch: bool,
}

/// Shapes of one layer that follow each other.
pub struct Batch {
    pub layer: u8,
    /// The shapes' indices in `entries`.
    pub members: Vec<u32>,
    /// A hash of the shapes' stamps, which changes when any of them does.
    pub signature: u64,
    pub bounds: Bounds,
    /// The width of the widest stroke, in logical pixels.
    pub widest: f32,
    pub has_images: bool,
    points: usize,
}

#[derive(Default)]
pub struct Shapes {
    /// A removed shape leaves an entry with no parts, until the next `group` or until a third are such gaps.
    pub entries: Vec<Entry>,
    /// From the bottom up, as of the last `group`.
    pub batches: Vec<Batch>,
    /// The point of the plane that places on the GPU are measured from.
    pub origin: Option<[f64; 2]>,
    ids: Ids,
    removed: Bits,
    totals: Totals,
    pub projection: Projection,
    stamps: u64,
    is_grouped: bool,
}

impl Shapes {
    pub fn count(&self) -> usize {
        self.totals.shapes as usize
    }

    /// Returns a value that changes whenever a shape does.
    pub fn revision(&self) -> (u64, usize) {
        (self.stamps, self.count())
    }

    pub fn find(&self, id: u64) -> Option<usize> {
        self.ids.find(id)
    }

    pub fn write(&mut self, shapes: Vec<Shape>, replace: bool) -> Result<(), MinimapError> {
        self.check(&shapes, replace)?;
        let mut replaced = Self::default();
        if replace {
            self.origin = None;
            std::mem::swap(&mut self.entries, &mut replaced.entries);
            std::mem::swap(&mut self.ids, &mut replaced.ids);
            (self.totals, self.removed) = Default::default();
        }
        self.is_grouped = false;
        for shape in shapes {
            let id = shape.id.unwrap_or(NO_ID);
            let index = self.find(id).map_or_else(|| self.ids.append(id), Ok)?;
            shape.count(&mut self.totals, 1);
            let old = match self.entries.get(index) {
                Some(old) => {
                    old.shape.count(&mut self.totals, -1);
                    self.entries.get_mut(index)
                }
                None => replaced.find(id).map(|index| &mut replaced.entries[index]),
            };
            // A shape that is only restyled keeps its triangles.
            let has_started_batch = old.as_ref().is_some_and(|old| old.has_started_batch);
            let same = old.filter(|old| {
                old.shape.parts == shape.parts && old.shape.fill.is_some() >= shape.fill.is_some()
            });
            let kept = same.map(|old| std::mem::take(&mut old.parts));
            let parts = kept.unwrap_or_else(|| self.prepare(&shape));
            self.stamps += 1;
            let entry = Entry { shape, parts, stamp: self.stamps, has_started_batch };
            match self.entries.get_mut(index) {
                Some(held) => *held = entry,
                None => self.entries.push(entry),
            }
        }
        Ok(())
    }

    fn check(&self, shapes: &[Shape], replace: bool) -> Result<(), MinimapError> {
        let mut size = if replace { Totals::default() } else { self.totals };
        let (mut added, mut largest, mut updated) = (Totals::default(), 0, Ids::default());
        for (index, shape) in shapes.iter().enumerate() {
            if !shape.is_valid() {
                return Err(MinimapError::BadShape { index });
            }
            let id = shape.id.filter(|&id| !replace && updated.find(id).is_none());
            if let Some((id, old)) = id.zip(id.and_then(|id| self.find(id))) {
                self.entries[old].shape.count(&mut size, -1);
                updated.append(id)?;
            }
            let before = added.vertices;
            shape.count(&mut size, 1);
            shape.count(&mut added, 1);
            largest = largest.max(added.vertices - before);
        }
        let limits =
            [(size.shapes, MAX_SHAPES), (size.vertices, MAX_VERTICES), (size.images, MAX_SHAPE_IMAGES)];
        if limits.iter().any(|&(count, most)| count as usize > most) {
            return Err(MinimapError::TooManyShapes);
        }
        let sides = added.large_circles.min(MOST_TRUE_CIRCLES)
            * CIRCLE_SIDES as isize
            * isize::from(self.projection.geo);
        let held = (added.vertices + sides) as usize * BYTES_FOR_A_VERTEX + shapes.len() * BYTES_FOR_A_SHAPE;
        memory::check(held + largest as usize * BYTES_TO_UPLOAD_A_VERTEX)
    }

    fn prepare(&self, shape: &Shape) -> Vec<Part> {
        let (mut parts, has_true_circles) =
            (Vec::with_capacity(shape.parts.len()), self.totals.large_circles <= MOST_TRUE_CIRCLES);
        for geometry in &shape.parts {
            Part::project(geometry, self.projection, shape.fill.is_some(), has_true_circles, &mut parts);
        }
        parts
    }

    pub fn remove(&mut self, ids: &[u64]) {
        for &id in ids {
            let Some(index) = self.find(id) else { continue };
            let entry = &mut self.entries[index];
            entry.shape.count(&mut self.totals, -1);
            (entry.shape.parts, entry.parts) = Default::default();
            self.ids.column.set(index, NO_ID);
            self.removed.insert(index);
            self.is_grouped = false;
        }
        if self.count() * 3 < self.entries.len() * 2 {
            self.close_gaps();
        }
    }

    fn close_gaps(&mut self) {
        if self.count() == self.entries.len() {
            return;
        }
        let (removed, mut indices) = (std::mem::take(&mut self.removed), 0..);
        self.entries.retain(|_| indices.next().is_some_and(|index| !removed.contains(index)));
        self.ids.close_up(&removed, self.entries.len());
        self.origin.take_if(|_| self.entries.is_empty());
    }

    pub fn set_projection(&mut self, projection: Projection) {
        if std::mem::replace(&mut self.projection, projection) != projection {
            for index in 0..self.entries.len() {
                self.stamps += 1;
                (self.entries[index].parts, self.entries[index].stamp) =
                    (self.prepare(&self.entries[index].shape), self.stamps);
            }
            (self.origin, self.is_grouped) = (None, false);
        }
    }

    /// Brings `batches` up to date.
    pub fn group(&mut self) {
        if std::mem::replace(&mut self.is_grouped, true) {
            return;
        }
        self.close_gaps();
        let mut layers: Vec<Vec<Batch>> = Vec::new();
        for (index, entry) in (0..).zip(&mut self.entries) {
            let layer = entry.shape.layer;
            layers.resize_with(layers.len().max(usize::from(layer) + 1), Vec::new);
            let batches = &mut layers[usize::from(layer)];
            let points = entry.parts.iter().map(|part| part.points.len()).sum::<usize>();
            let held = batches.last().map_or(BATCH_POINTS, |batch| batch.points);
            entry.has_started_batch =
                held + points >= BATCH_POINTS || entry.has_started_batch && held >= BATCH_POINTS / 4;
            if entry.has_started_batch {
                let (members, bounds) = (Vec::new(), Bounds::EMPTY);
                batches.push(Batch {
                    layer,
                    members,
                    signature: 0,
                    bounds,
                    widest: 0.0,
                    has_images: false,
                    points: 0,
                });
            }
            let Some(batch) = batches.last_mut() else { continue };
            batch.members.push(index);
            self.origin = self.origin.or(entry.parts.first().map(|part| part.bounds.centre()));
            batch.signature =
                (batch.signature.rotate_left(29) ^ entry.stamp).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            batch.bounds = entry.parts.iter().fold(batch.bounds, |bounds, part| bounds.union(part.bounds));
            batch.widest = batch.widest.max(entry.shape.drawn_width());
            batch.has_images |= entry.parts.iter().any(|part| matches!(part.kind, Kind::Image(_)));
            batch.points += points;
        }
        self.batches.clear();
        layers.iter_mut().for_each(|batches| self.batches.append(batches));
    }

    pub fn members<'a>(&'a self, batch: &'a Batch) -> impl Iterator<Item = &'a Entry> {
        batch.members.iter().map(|&index| &self.entries[index as usize])
    }
}
