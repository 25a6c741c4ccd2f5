//! One layer's trails, as a ring buffer of straight segments. A move appends a segment, and the shader fades each by
//! its age. So neither a frame nor an update touches the older segments.

use crate::model::minimap::geometry::split;
use crate::model::minimap::layers::markers::glide::clock;
use crate::model::minimap::storage::{Column, Slots};
use bytemuck::{Pod, Zeroable};

/// The texels that a [`Segment`] takes.
const TEXELS: usize = 3;
const LEAST_CAPACITY: usize = 256;
/// In a full ring, a marker's segments are joined until each lasts this share of the trail. An emptier ring joins
/// fewer.
const COARSEST_SHARE: f64 = 1.0 / 32.0;

/// One straight part of a marker's path, as `shaders/map/trails.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Segment {
    /// Where it ends, from the ring's origin: the high parts, then the low.
    pub end: [f32; 4],
    /// From its end to its start. This is a gliding marker's lag, so the two are drawn at the same place.
    pub offset: [f32; 2],
    pub start: u32,
    /// The milliseconds that the marker takes over it.
    pub span: f32,
    /// How far back and how far on in the ring the same marker's neighbouring segments are, or 0.
    pub before: u32,
    pub after: u32,
    pub track: u32,
    unused: u32,
}

/// What all of one marker's segments share.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Track {
    /// Clear once the marker is gone.
    color: u32,
    width: f32,
    /// The number of its last segment, in halves. The track is free once that has left the ring.
    last: [u32; 2],
}

/// A marker's move to a place on the plane.
pub struct Step {
    pub to: [f64; 2],
    /// From `to` back to where the marker is drawn, or to where it jumped from.
    pub offset: [f32; 2],
    /// The milliseconds that the marker will glide for, or 0 if it has jumped.
    pub glide: f64,
}

#[derive(Default)]
pub struct Trail {
    pub segments: Column<[u32; 4]>,
    pub tracks: Column<[u32; 4]>,
    pub origin: [f64; 2],
    /// The numbers of the segments that the ring holds. They start at 1, and are never used again.
    pub held: std::ops::Range<u64>,
    /// The milliseconds that a point takes to fade.
    pub duration: f64,
    /// The layer's opacity.
    pub opacity: f32,
    /// The time at which the last marker reaches the end of its segment.
    arrival: f64,
    /// Where the search for a free track goes on.
    next_track: usize,
}

impl Trail {
    pub fn new() -> Self {
        Self { held: 1..1, arrival: f64::MIN, ..Self::default() }
    }

    /// A power of two, or 0.
    pub fn capacity(&self) -> usize {
        self.segments.len() / TEXELS
    }

    pub fn count(&self) -> usize {
        (self.held.end - self.held.start) as usize
    }

    pub fn is_fading(&self, now: f64) -> bool {
        self.count() > 0 && self.duration > 0.0 && now < self.arrival + self.duration
    }

    pub fn get(&self, number: u64) -> Option<Segment> {
        let texels = || &self.segments.values()[self.texels(number)];
        self.held.contains(&number).then(|| bytemuck::cast_slice(texels())[0])
    }

    fn put(&mut self, number: u64, segment: Segment) {
        bytemuck::cast_slice_mut(self.segments.overwrite(self.texels(number)))[0] = segment;
    }

    fn texels(&self, number: u64) -> std::ops::Range<usize> {
        let first = (number as usize & (self.capacity() - 1)) * TEXELS;
        first..first + TEXELS
    }

    fn track(&mut self, track: u32) -> &mut Track {
        bytemuck::cast_mut(&mut self.tracks.overwrite(track as usize..track as usize + 1)[0])
    }

    /// Drops the segments that have faded, and gives the memory back once all have.
    pub fn expire(&mut self, now: f64) {
        if !self.is_fading(now) {
            return self.clear();
        }
        let has_faded = |old: Segment, duration| f64::from(age(&old, now) - old.span) > duration;
        while self.get(self.held.start).is_some_and(|oldest| has_faded(oldest, self.duration)) {
            self.held.start += 1;
        }
    }

    pub fn clear(&mut self) {
        (self.held.start, self.arrival) = (self.held.end, f64::MIN);
        for column in [&mut self.segments, &mut self.tracks] {
            column.fill([0; 4]);
            column.resize(0);
        }
    }

    /// Sets the colour and the width of the trail that ends with the segment `last`.
    pub fn paint(&mut self, last: u64, color: u32, width: f32) {
        if let Some(segment) = self.get(last) {
            let track = self.track(segment.track);
            (track.color, track.width) = (color, width);
        }
    }

    /// Hides every marker's trail, until it is painted again.
    pub fn hide_all(&mut self) {
        (0..self.tracks.len() as u32).for_each(|track| self.track(track).color = 0);
    }

    /// Continues the trail that ends with segment `last`, and returns its new last. The ring grows to `most` segments.
    pub fn extend(&mut self, last: u64, Step { to, offset, glide }: Step, now: f64, most: usize) -> u64 {
        if self.capacity() == 0 {
            self.origin = to;
        }
        let (mut number, mut before, mut rested) = (self.held.end, 0, self.duration / 2.0);
        let track = if let Some(mut old) = self.get(last) {
            // The old segment is cut short where the marker has got to.
            let left = if glide > 0.0 { (1.0 - age(&old, now) / old.span).clamp(0.0, 1.0) } else { 0.0 };
            let along = |axis: usize| {
                f64::from(old.end[axis]) + f64::from(old.end[axis + 2]) + f64::from(old.offset[axis] * left)
            };
            old.end = split([along(0), along(1)]);
            (old.offset, old.span) =
                ([old.offset[0] * (1.0 - left), old.offset[1] * (1.0 - left)], old.span * (1.0 - left));
            rested = rested.min((age(&old, now) - old.span).into());
            self.put(last, old);
            before = last;

            let (earlier, least_span) = (
                last - u64::from(old.before),
                self.duration * COARSEST_SHARE * self.count() as f64 / most as f64,
            );
            let both = |first: &Segment| old.start.wrapping_sub(first.start) as i32 as f32 + old.span;
            if old.span == 0.0 {
                (number, before) = (last, earlier);
            } else if let Some(first) =
                self.get(earlier).filter(|first| earlier != last && f64::from(both(first)) < least_span)
            {
                let offset = [first.offset[0] + old.offset[0], first.offset[1] + old.offset[1]];
                self.put(earlier, Segment { end: old.end, offset, span: both(&first).max(1.0), ..first });
                (number, before) = (last, earlier);
            }
            Some(old.track)
        } else {
            None
        };
        if number == self.held.end && !self.append(most) {
            return 0;
        }
        let before = match self.get(before).filter(|_| before != number) {
            Some(old) => {
                self.put(before, Segment { after: (number - before) as u32, ..old });
                (number - before) as u32
            }
            None => 0,
        };

        // A jump is drawn as if it had taken the time since the last.
        let (span, early) =
            if glide > 0.0 { (glide, 0) } else { (rested.max(1.0).floor(), rested.max(1.0) as u32) };
        let (end, start) =
            (split([to[0] - self.origin[0], to[1] - self.origin[1]]), clock(now).0.wrapping_sub(early));
        let track = track.unwrap_or_else(|| self.free_track());
        self.track(track).last = bytemuck::cast(number);
        self.put(
            number,
            Segment { end, offset, start, span: span as f32, before, after: 0, track, unused: 0 },
        );
        self.arrival = self.arrival.max(now + glide);
        number
    }

    /// A full ring doubles, or else loses its oldest segment. Returns whether there is any room.
    fn append(&mut self, most: usize) -> bool {
        let (capacity, len) = (self.capacity(), self.segments.len());
        if self.count() == capacity {
            let grown = (2 * len).max(LEAST_CAPACITY * TEXELS);
            if capacity < most && self.segments.reserve(grown).is_ok() {
                // With a copy in each half, every number still finds its segment.
                self.segments.resize(grown);
                self.segments.overwrite(0..grown).copy_within(0..len, len);
            } else if capacity == 0 {
                return false;
            } else {
                self.held.start += 1;
            }
        }
        self.held.end += 1;
        true
    }

    fn free_track(&mut self) -> u32 {
        // Checking a few tracks each time is enough to keep the share of unused ones small.
        for _ in 0..self.tracks.len().min(8) {
            self.next_track = (self.next_track + 1) % self.tracks.len();
            let Track { last, .. } = bytemuck::cast(self.tracks.get(self.next_track));
            if bytemuck::cast::<_, u64>(last) < self.held.start {
                return self.next_track as u32;
            }
        }
        self.tracks.resize(self.tracks.len() + 1);
        self.tracks.len() as u32 - 1
    }
}

/// The whole milliseconds since the segment started.
pub fn age(segment: &Segment, now: f64) -> f32 {
    clock(now).0.wrapping_sub(segment.start) as i32 as f32
}
