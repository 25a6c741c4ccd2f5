//! The outlines of parts of a band. Places along a band are radians on an arc, and pixels on a box.

use super::writer::Svg;
use crate::model::gauge::display_list::{Band, Form};
use glam::Vec2;
use std::f32::consts::TAU;

/// In radians. A longer arc is written in pieces.
const LONGEST_ARC: f32 = 2.1;

/// A band, with the maths that places points on it.
#[derive(Clone, Copy)]
pub struct Course {
    pub band: Band,
    /// The radius of an arc's middle line. It is 0 on a box.
    pub middle: f32,
    /// Half the thickness.
    pub half: f32,
}

/// A part of a band.
#[derive(Clone, Copy, Default)]
pub struct Block {
    pub ends: [f32; 2],
    /// How many pixels are cut off each end, parallel to it.
    pub cuts: [f32; 2],
    /// How many pixels are cut off each side. A negative inset adds them.
    pub inset: f32,
    pub corner_radius: f32,
}

impl Course {
    pub fn new(band: Band) -> Self {
        let half = band.thickness / 2.0;
        let middle = match band.form {
            Form::Arc { radius, .. } => radius - half,
            Form::Box { .. } => 0.0,
        };
        Self { band, middle, half }
    }

    pub fn is_straight(&self) -> bool {
        matches!(self.band.form, Form::Box { .. })
    }

    pub fn is_whole_circle(&self, [tail, head]: [f32; 2]) -> bool {
        !self.is_straight() && head - tail > TAU - 1e-5
    }

    /// How far along the band a pixel reaches, on its middle line.
    pub fn pixel(&self) -> f32 {
        if self.is_straight() { 1.0 } else { 1.0 / self.middle.max(1.0) }
    }

    /// The place at a share of the band. On a box, it is on a whole pixel.
    pub fn place(&self, share: f64) -> f32 {
        let place = share as f32 * self.band.length;
        if self.is_straight() { (place + 0.5).floor() } else { place }
    }

    /// The corners of a box that holds the band, and a margin round it.
    pub fn bounds(&self, margin: f32) -> [Vec2; 2] {
        let half = match self.band.form {
            Form::Arc { radius, .. } => Vec2::splat(radius),
            Form::Box { is_vertical: true } => Vec2::new(self.half, self.band.length / 2.0),
            Form::Box { is_vertical: false } => Vec2::new(self.band.length / 2.0, self.half),
        };
        [self.band.centre - half - margin, self.band.centre + half + margin]
    }

    /// The point at `place` that is `out` from an arc's centre or a box's middle line, and then `ahead` pixels further on.
    pub fn point(&self, place: f32, out: f32, ahead: f32) -> Vec2 {
        let way = if self.band.is_reversed { -1.0 } else { 1.0 };
        let (outward, ahead) = match self.band.form {
            Form::Arc { start, .. } => {
                let (sine, cosine) = (start + way * place).sin_cos();
                (Vec2::new(sine, -cosine), ahead)
            }
            Form::Box { is_vertical } => {
                (if is_vertical { Vec2::NEG_X } else { Vec2::NEG_Y }, ahead + place - self.band.length / 2.0)
            }
        };
        self.band.centre + outward * out + outward.perp() * way * ahead
    }

    /// The angle that a round cap takes up on an arc.
    pub fn cap(&self) -> f32 {
        angle_of(self.half, self.middle)
    }

    /// A part with ends cut straight across.
    pub fn butt(&self, svg: &mut Svg, ends: [f32; 2], inset: f32) {
        self.block(svg, Block { ends, inset, ..Block::default() });
    }

    /// A part whose round caps touch its ends. If it is too short for both caps, it is a dot.
    pub fn round(&self, svg: &mut Svg, ends: [f32; 2], inset: f32) {
        let half_span = (ends[1] - ends[0]) / 2.0;
        if half_span > if self.is_straight() { self.half } else { self.cap() } {
            let cuts = [if self.is_whole_circle(ends) { 0.0 } else { inset }; 2];
            self.block(svg, Block { ends, cuts, inset, corner_radius: self.half - inset });
        } else {
            let radius = if self.is_straight() { half_span } else { self.middle * half_span.sin() };
            svg.circle(
                self.point(ends[0] + half_span, self.middle, 0.0),
                radius - inset,
                !self.band.is_reversed,
            );
        }
    }

    pub fn block(&self, svg: &mut Svg, Block { ends, cuts, inset, corner_radius }: Block) {
        let (span, is_clockwise) = (ends[1] - ends[0], !self.band.is_reversed);
        let (mut inner, outer) = (self.middle - self.half + inset, self.middle + self.half - inset);
        let mean_cut = f32::midpoint(cuts[0], cuts[1]);
        if !self.is_straight() {
            // A pie has no inner edge to move, and the cuts of a narrow block meet before they reach the centre.
            inner = if self.middle - self.half > 1e-3 { inner } else { 0.0 };
            inner = inner.max(mean_cut / (span / 2.0).min(TAU / 4.0).sin());
        }
        let is_long_enough = span > if self.is_straight() { 2.0 * mean_cut } else { 0.0 };
        if !(is_long_enough && outer > inner) {
            return;
        }
        if self.is_whole_circle(ends) && mean_cut == 0.0 {
            svg.circle(self.band.centre, outer, is_clockwise).circle(self.band.centre, inner, !is_clockwise);
            return;
        }
        let corner = corner_radius.min((outer - inner) / 2.0).max(0.0);
        // Where a corner's arc meets a side of the band, and where it meets the block's end.
        let corner_at = |end: usize, side: f32, centre: f32| {
            let (way, reach) = (if end == 0 { 1.0 } else { -1.0 }, cuts[end] + corner);
            let (step, out) = if self.is_straight() {
                (reach, centre)
            } else {
                (angle_of(reach, centre), (centre * centre - reach * reach).max(0.0).sqrt())
            };
            let place = ends[end] + way * step.min(span);
            (place, self.point(place, side, 0.0), self.point(ends[end], out, way * cuts[end]))
        };
        for (first, side, centre) in [(0, outer, outer - corner), (1, inner, inner + corner)] {
            let ((from, start, before), (to, end, after)) =
                (corner_at(first, side, centre), corner_at(1 - first, side, centre));
            _ = if first == 0 { svg.move_to(before) } else { svg.line_to(before) };
            if corner > 0.0 {
                svg.arc_to(corner, is_clockwise, start);
            }
            if self.is_straight() {
                svg.line_to(end);
            } else if side > 0.0 {
                let pieces = ((to - from).abs() / LONGEST_ARC).ceil();
                for piece in 1..=pieces as u32 {
                    let point = self.point(from + (to - from) * piece as f32 / pieces, side, 0.0);
                    svg.arc_to(side, is_clockwise == (to > from), point);
                }
            }
            if corner > 0.0 {
                svg.arc_to(corner, is_clockwise, after);
            }
        }
        svg.raw("Z");
    }
}

/// The angle at which a point on a circle is `reach` from a radius. `atan2` is in the wasm already, and `asin` isn't.
fn angle_of(reach: f32, radius: f32) -> f32 {
    if reach > 0.0 { reach.atan2((radius * radius - reach * reach).max(0.0).sqrt()) } else { 0.0 }
}
