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
    /// When the marker reaches its end, by `clock`.
    pub arrival: u32,
    /// The milliseconds that the marker takes over it.
    pub span: f32,
    /// How far back and how far on in the ring the same marker's neighbouring segments are, or 0.
    pub before: u32,
    pub after: u32,
    pub track: u32,
    /// The marker's value on the way, which may choose the colour.
    value: f32,
}

/// What all of one marker's segments share.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Track {
    /// Clear once the marker is gone.
    color: u32,
    width: f32,
    /// Where the shader finds the marker's opacity, so that filtering changes no track.
    slot: u32,
    unused: u32,
}

/// A marker's move to a place on the plane.
pub struct Step {
    pub to: [f64; 2],
    pub path: Path,
    pub value: f32,
}

pub enum Path {
    /// The marker lags by this much, and glides for this many milliseconds.
    Glide([f32; 2], f32),
    /// The marker doesn't glide, and its last place lies this far from the new one.
    Instant([f32; 2]),
    /// The marker leaves no trail on the way.
    Gap,
}

#[derive(Default)]
pub struct Trail {
    pub segments: Column<[u32; 4]>,
    pub tracks: Column<[u32; 4]>,
    /// The number of each track's last segment. The track is free once that has left the ring.
    lasts: Vec<u64>,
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

    /// The milliseconds until the marker reaches the end of this segment.
    pub fn time_left(&self, number: u64, now: f64) -> f32 {
        self.get(number).map_or(0.0, |segment| (-age(&segment, now)).max(0.0))
    }

    /// Drops the segments that have faded, and gives the memory back once all have.
    pub fn expire(&mut self, now: f64) {
        if !self.is_fading(now) {
            return self.clear();
        }
        let has_faded = |old: Segment, duration| f64::from(age(&old, now)) > duration;
        while self.get(self.held.start).is_some_and(|oldest| has_faded(oldest, self.duration)) {
            self.held.start += 1;
        }
    }

    pub fn clear(&mut self) {
        (self.held.start, self.arrival, self.lasts) = (self.held.end, f64::MIN, Vec::new());
        for column in [&mut self.segments, &mut self.tracks] {
            column.fill([0; 4]);
            column.resize(0);
        }
    }

    /// Gives the trail that ends with the segment `last` its colour, its width and its marker's slot.
    pub fn paint(&mut self, last: u64, color: u32, width: f32, slot: usize) {
        if let Some(segment) = self.get(last) {
            self.tracks.set(
                segment.track as usize,
                bytemuck::cast(Track { color, width, slot: slot as u32, unused: 0 }),
            );
        }
    }

    /// Hides every marker's trail, until it is painted again.
    pub fn hide_all(&mut self) {
        self.tracks.overwrite(0..self.tracks.len()).fill([0; 4]);
    }

    /// Continues the trail that ends with segment `last`, and returns its new last. The ring grows to `most` segments.
    pub fn extend(&mut self, last: u64, Step { to, path, value }: Step, now: f64, most: usize) -> u64 {
        if self.capacity() == 0 {
            self.origin = to;
        }
        let (mut number, mut before, mut rested) = (self.held.end, 0, self.duration as f32 / 2.0);
        let (mut track, mut rest) = (None, [0.0; 2]);
        if let Some(mut old) = self.get(last) {
            rested = rested.min(age(&old, now));
            rest = cut_short(&mut old, now);
            self.put(last, old);
            (track, before) = (Some(old.track), last);

            let earlier = last - u64::from(old.before);
            let least_span = self.duration * COARSEST_SHARE * self.count() as f64 / most as f64;
            let both = |first: &Segment| old.arrival.wrapping_sub(first.arrival) as i32 as f32 + first.span;
            if old.span == 0.0 {
                (number, before) = (last, earlier);
            } else if let Some(first) =
                self.get(earlier).filter(|first| earlier != last && f64::from(both(first)) < least_span)
            {
                let offset = [first.offset[0] + old.offset[0], first.offset[1] + old.offset[1]];
                let span = both(&first).max(1.0);
                self.put(earlier, Segment { end: old.end, offset, arrival: old.arrival, span, ..first });
                (number, before) = (last, earlier);
            }
        }
        let is_gap = matches!(path, Path::Gap);
        if is_gap && track.is_none() || number == self.held.end && !self.append(most) {
            return 0;
        }
        let before = match self.get(before).filter(|_| before != number) {
            Some(old) => {
                let after = if is_gap { 0 } else { (number - before) as u32 };
                self.put(before, Segment { after, ..old });
                after
            }
            None => 0,
        };

        let (offset, span, glide) = match path {
            Path::Glide(lag, glide) => (lag, glide, glide),
            // It is drawn as if it had taken the time since the last move.
            Path::Instant([x, y]) => ([x + rest[0], y + rest[1]], rested.max(1.0), 0.0),
            // An empty segment keeps the marker's hold on its track.
            Path::Gap => ([0.0; 2], 0.0, 0.0),
        };
        // A glide ends on a whole millisecond.
        let arrival = if glide > 0.0 { (now + f64::from(glide)).round() } else { now };
        let end = split([to[0] - self.origin[0], to[1] - self.origin[1]]);
        let track = track.unwrap_or_else(|| self.free_track());
        self.lasts[track as usize] = number;
        self.put(
            number,
            Segment { end, offset, arrival: clock(arrival).0, span, before, after: 0, track, value },
        );
        self.arrival = self.arrival.max(arrival);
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
            if self.lasts[self.next_track] < self.held.start {
                return self.next_track as u32;
            }
        }
        self.lasts.push(0);
        self.tracks.resize(self.lasts.len());
        self.tracks.len() as u32 - 1
    }
}

/// Ends a segment where its marker has got to. Returns the way from the old end to the new one.
fn cut_short(segment: &mut Segment, now: f64) -> [f32; 2] {
    let time_left = -age(segment, now);
    if time_left <= 0.0 {
        return [0.0; 2];
    }
    let rest = segment.offset.map(|along| along * (time_left / segment.span).min(1.0));
    let along =
        |axis: usize| f64::from(segment.end[axis]) + f64::from(segment.end[axis + 2]) + f64::from(rest[axis]);
    segment.end = split([along(0), along(1)]);
    segment.offset = [segment.offset[0] - rest[0], segment.offset[1] - rest[1]];
    (segment.arrival, segment.span) = (clock(now).0, (segment.span - time_left).max(0.0));
    rest
}

/// The milliseconds since the marker reached the segment's end. It is below 0 while the marker is on its way.
pub fn age(segment: &Segment, now: f64) -> f32 {
    let (whole, fraction) = clock(now);
    whole.wrapping_sub(segment.arrival) as i32 as f32 + fraction
}
