//! One quad for a track. The zones' band is a track too, always full. `shaders/gauge` explains the technique.

use super::value::{ValueBlock, present, shown_stack};
use crate::model::color::{Color, ColorStop};
use crate::model::constants::{MAX_SEGMENTS, MAX_STOPS};
use crate::model::gauge::Cap;
use crate::model::gauge::layout::Axis;
use crate::model::gauge::level::Level;
use crate::model::gauge::track::{Shape, Track};
use crate::model::motion::Motion;
use crate::render::batches::Material;
use crate::render::draw_list::Placed;
use crate::render::motion::{EasingTable, push_gradient};
use crate::render::program::{Program, Quad};
use crate::render::recorder::Recorder;
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use wgpu::VertexFormat::{Float32x2, Float32x3, Float32x4, Uint16x4, Uint32x2, Unorm8x4};

const FIELDS: &[wgpu::VertexFormat] =
    &[Float32x3, Float32x4, Float32x2, Unorm8x4, Unorm8x4, Unorm8x4, Uint32x2, Uint16x4];
static PLAIN_RING: Program = Program { shader: &shaders::GAUGE_RING_PLAIN, fields: FIELDS };
static FULL_RING: Program = Program { shader: &shaders::GAUGE_RING_FULL, fields: FIELDS };
static BAR: Program = Program { shader: &shaders::GAUGE_BAR, fields: FIELDS };
static GLOW: Program = Program { shader: &shaders::GAUGE_GLOW, fields: FIELDS };

const BACKWARD: u16 = 1;
const ROUND_TRACK: u16 = 2;
const ROUND_FILL: u16 = 4;
const STACKED: u16 = 8;
const MASKED: u16 = 16;
const SPINNING: u16 = 32;
const PULSING: u16 = 64;
const LAPS: u16 = 128;
const CLOSED: u16 = 256;
const WRAPS: u16 = 512;
const UNFILLED: u16 = 1024;
const STRAIGHT: u16 = 2048;
const UPRIGHT: u16 = 4096;
const LAGGING: u16 = 8192;
const SLIVER: u16 = 16384;
const SLIVER_WIDTH: f32 = 1.0;

/// `Track` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    quad: Quad,
    course: [f32; 3],
    widths: [f32; 4],
    sliver: [f32; 2],
    color: Color,
    track_color: Color,
    outline_color: Color,
    data: [u32; 2],
    counts: [u16; 4],
}

/// The strip of the target that a track or a band runs along, in physical pixels.
pub struct Lane {
    placed: Placed,
    /// In radians on a ring, and pixels on a bar.
    start: f32,
    sweep: f32,
    /// The radius, or half the length.
    reach: f32,
    thickness: f32,
    flags: u16,
}

fn flags_of<const COUNT: usize>(flags: [(bool, u16); COUNT]) -> u16 {
    flags.iter().map(|&(is_set, flag)| u16::from(is_set) * flag).sum()
}

impl Lane {
    /// That of a track with no dial.
    pub fn filling(placed: &Placed, track: &Track<'_>) -> Self {
        let (centre, half) = (placed.centre(), placed.size / 2.0);
        match track.shape {
            Shape::Ring(ring) => {
                let radius = half.min_element();
                Self::round(
                    placed,
                    track,
                    centre,
                    radius,
                    ring.thickness.resolve(radius, placed.scale).min(radius),
                )
            }
            Shape::Bar(_) => Self::straight(placed, track, [centre - half, centre + half]),
        }
    }

    pub fn new(placed: &Placed, track: &Track<'_>, axis: &Axis, [near, far]: [f32; 2]) -> Self {
        match track.shape {
            Shape::Ring(_) => Self::round(placed, track, axis.origin, near.max(far), (far - near).abs()),
            Shape::Bar(_) => Self::straight(placed, track, [axis.point(0.0, near), axis.point(1.0, far)]),
        }
    }

    fn round(placed: &Placed, track: &Track<'_>, centre: Vec2, radius: f32, thickness: f32) -> Self {
        let Shape::Ring(ring) = track.shape else { unreachable!() };
        let [start, sweep] = ring.angles();
        let flags = flags_of([(ring.counterclockwise, BACKWARD), (track.is_closed(), CLOSED)]);
        Self {
            placed: placed.part(centre, Vec2::splat(2.0 * radius)),
            start,
            sweep,
            reach: radius,
            thickness,
            flags,
        }
    }

    fn straight(placed: &Placed, track: &Track<'_>, corners: [Vec2; 2]) -> Self {
        let Shape::Bar(bar) = track.shape else { unreachable!() };
        let [first, last] = corners.map(|corner| (corner + 0.5).floor());
        let size = (last - first).abs();
        let (sweep, thickness) = if bar.vertical { (size.y, size.x) } else { (size.x, size.y) };
        let flags =
            STRAIGHT | flags_of([(bar.vertical, UPRIGHT), (bar.right_to_left && !bar.vertical, BACKWARD)]);
        Self {
            placed: placed.part((first + last) / 2.0, size),
            start: 0.0,
            sweep,
            reach: sweep / 2.0,
            thickness,
            flags,
        }
    }

    fn instance(&self, data: [u32; 2]) -> Instance {
        Instance {
            quad: self.placed.quad,
            course: [self.start, self.sweep, 0.0],
            widths: [self.reach, self.thickness, 0.0, 0.0],
            data,
            counts: [0, 0, 0, self.flags],
            ..Instance::zeroed()
        }
    }
}

/// `glow` is in physical pixels.
pub fn record(
    recorder: &mut Recorder<'_>,
    lane: &Lane,
    track: &Track<'_>,
    level: &Level,
    value: &ValueBlock,
    glow: f32,
) {
    let stack = shown_stack(track, level);
    let stops = recorder.data(|texels| match stack {
        [] => push_gradient(texels, track.gradient, track.opacity),
        _ => stack
            .iter()
            .for_each(|(end, color)| value.easing.push_stop(texels, end, color.faded(track.opacity))),
    });
    let mut instance = lane.instance([value.head, stops]);
    instance.dress(lane, track, stack, value.threshold_count);
    if glow > 0.0 && track.dial.indicator.fill {
        let halo = Instance { widths: [lane.reach, lane.thickness, glow, 0.0], ..instance };
        recorder.push(&lane.placed, Material { program: &GLOW, textures: [None, None, None] }, &[halo]);
    }
    let mask = track.mask.map(|mask| recorder.texture(mask));
    recorder.push(
        &lane.placed,
        Material { program: instance.program(), textures: [mask, None, None] },
        &[instance],
    );
}

pub fn record_zones(recorder: &mut Recorder<'_>, lane: &Lane, track: &Track<'_>) {
    if lane.thickness <= 0.0 {
        return;
    }
    let mut zones: Vec<ColorStop> = Vec::new();
    for zone in track.dial.zones.iter().take(MAX_STOPS).filter(|zone| !zone.at.is_nan()) {
        zones.insert(zones.partition_point(|other| other.at <= zone.at), *zone);
    }
    let full =
        recorder.data(|texels| texels.extend(present(EasingTable::default(), Some(Motion::resting(1.0)))));
    let stops = recorder.data(|texels| {
        let mut before = Color::TRANSPARENT;
        for zone in &zones {
            // One that starts at an end is kept clear of it, or its colour would tint that edge.
            let at = if zone.at <= 0.0 {
                -1.0
            } else if zone.at >= 1.0 {
                2.0
            } else {
                zone.at
            };
            let colors = [std::mem::replace(&mut before, zone.color), zone.color];
            push_gradient(texels, &colors.map(|color| ColorStop { at, color }), track.opacity);
        }
    });
    let mut instance = lane.instance([full, stops]);
    instance.counts[0] = 2 * zones.len() as u16;
    recorder.push(
        &lane.placed,
        Material { program: instance.program(), textures: [None, None, None] },
        &[instance],
    );
}

/// A plate is a track with no value, in one colour.
pub fn record_plate(recorder: &mut Recorder<'_>, lane: &Lane, color: Color) {
    let empty = recorder.data(|texels| texels.extend(present(EasingTable::default(), None)));
    let instance = Instance { track_color: color, ..lane.instance([empty, 0]) };
    recorder.push(
        &lane.placed,
        Material { program: instance.program(), textures: [None, None, None] },
        &[instance],
    );
}

impl Instance {
    fn dress(&mut self, lane: &Lane, track: &Track<'_>, stack: &[(Motion, Color)], threshold_count: usize) {
        let (&Lane { sweep, reach, thickness, .. }, scale) = (lane, lane.placed.scale);
        let is_straight = lane.flags & STRAIGHT != 0;
        let snap = |length: f32| if is_straight && length > 0.0 { length.round().max(1.0) } else { length };
        let whole = if is_straight { thickness } else { reach };
        let outline = snap(track.outline_width.resolve(whole, scale).min(whole));
        let segments = if track.segments > 1 { track.segments.min(MAX_SEGMENTS) } else { 0 };
        let widest_gap = if is_straight { (sweep / segments as f32 - 1.0).floor() } else { reach };
        let gap = if segments > 0 {
            snap((track.segment_gap * scale).max(0.0).min(widest_gap).max(0.0))
        } else {
            0.0
        };

        // A pie has no room for caps, and a mask has its own shape.
        let round = track.cap == Cap::Round && (is_straight || thickness < reach) && track.mask.is_none();
        let flags = flags_of([
            (round, ROUND_TRACK),
            (round && segments == 0, ROUND_FILL),
            (!stack.is_empty(), STACKED),
            (track.mask.is_some(), MASKED),
            (track.indeterminate, SPINNING),
            (track.indeterminate && track.reduced_motion, PULSING),
            (track.has_laps(), LAPS),
            (track.wraps(), WRAPS),
            (!track.dial.indicator.fill && stack.is_empty(), UNFILLED),
            (track.lag_color().is_some() && !track.indeterminate, LAGGING),
            (track.sliver, SLIVER),
        ]);
        if track.sliver || is_straight {
            // At the track's start, a sliver has to reach past the outline or the gap there.
            let covered = match (track.is_closed(), segments) {
                (false, _) => outline,
                (true, 0) => 0.0,
                (true, _) => outline + gap / 2.0,
            };
            let unit = if is_straight { 1.0 } else { reach - thickness / 2.0 };
            self.sliver = [covered, 0.0].map(|covered| ((SLIVER_WIDTH * scale + covered) / unit).min(sweep));
        }
        let stops = if stack.is_empty() { track.gradient.len().min(MAX_STOPS) } else { stack.len() };
        self.course[2] =
            if track.origin > 0.0 && stack.is_empty() { track.origin.min(1.0) as f32 } else { 0.0 };
        self.widths = [reach, thickness, outline, gap];
        [self.color, self.track_color, self.outline_color] =
            [stack.last().map_or(track.color, |part| part.1), track.track_color, track.outline_color]
                .map(|color| color.faded(track.opacity));
        self.counts = [stops as u16, segments as u16, threshold_count as u16, lane.flags | flags];
    }

    fn program(&self) -> &'static Program {
        let [stops, segments, _, flags] = self.counts;
        let is_plain = flags & (ROUND_TRACK | MASKED | LAPS) == 0
            && self.quad.is_flat()
            && [stops, segments] == [0, 0]
            && self.widths[2] == 0.0;
        match (flags & STRAIGHT != 0, is_plain) {
            (true, _) => &BAR,
            (false, true) => &PLAIN_RING,
            (false, false) => &FULL_RING,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_instance, layout_of};

    #[test]
    fn the_instance_matches_the_shaders() {
        let layout =
            layout_of!(Instance: course, widths, sliver, color, track_color, outline_color, data, counts);
        for program in [&PLAIN_RING, &FULL_RING, &BAR, &GLOW] {
            assert_instance(program, "Track", layout);
        }
    }
}
