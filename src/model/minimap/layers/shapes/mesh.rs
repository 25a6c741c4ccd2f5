//! A batch of shapes as the texels that `shaders/map/shapes.wgsl` reads, at each level of detail.

use super::borders::Borders;
use super::part::{Kind, Part};
use super::simplify::{Histogram, squared_distance};
use super::store::{Batch, Shapes};
use crate::model::color::Color;
use crate::model::constants::NO_COLOR;
use crate::model::minimap::geometry::{Bounds, split};
use crate::shaders::map_shapes::{ARROWS, DISC, EDGE, PAINTS, RING, SEGMENT, STYLE_SHIFT, TRIANGLE, WRAPPED};
use std::ops::Range;

pub type Texel = [u32; 4];

/// A batch with no more points than this is never simplified.
const ENOUGH_POINTS: u32 = 2048;
/// A span ends at the most pieces, or with a shape once it has the least.
const SPAN_PIECES: Range<usize> = 64..512;

/// A run of pieces that is drawn or left out as one.
pub struct Span {
    pub pieces: Range<u32>,
    pub bounds: Bounds,
}

pub struct Detail {
    /// How far its outlines may stray, on the plane.
    pub tolerance: f32,
    /// The spans of the fills, and then the spans of the strokes.
    pub spans: [Vec<Span>; 2],
}

pub struct Mesh {
    /// From the coarsest.
    pub levels: Vec<Detail>,
    /// How many styles the fills have, and the strokes. The first follows the header.
    pub styles: [u32; 2],
}

#[derive(Default)]
struct Builder {
    texels: Vec<Texel>,
    spans: Vec<Span>,
    is_span_open: bool,
    borders: Borders,
}

/// A part, with the texel of its first point.
type Placed<'a> = (&'a Part, u32);

/// Returns the mesh and its texels: a header, the styles, the points, and then the pieces. Levels of detail that would
/// take more than `most_texels` are left out.
pub fn build_mesh(shapes: &Shapes, batch: &Batch, most_texels: usize) -> (Mesh, Vec<Texel>) {
    let mut out = Builder { texels: vec![[0; 4]], ..Builder::default() };
    // Parts may overlap, so each is a fill of its own. All of a shape's strokes are one.
    for entry in shapes.members(batch) {
        let fill = entry.shape.fill.map_or(0, Color::to_rgba);
        out.texels.resize(out.texels.len() + entry.parts.len(), [fill, 0, 0, 0]);
    }
    let styles = [out.texels.len() as u32 - 1, batch.members.len() as u32];
    for entry in shapes.members(batch) {
        let (shape, [on, off]) = (&entry.shape, entry.shape.dash.unwrap_or_default());
        out.texels.push([
            shape.color.map_or(NO_COLOR, Color::to_rgba),
            shape.width.to_bits(),
            on.to_bits(),
            off.to_bits(),
        ]);
    }
    // A stroke's style has no room for the spacing of its arrowheads, so the spacings follow in the same order.
    if shapes.members(batch).any(|entry| entry.shape.arrows > 0.0) {
        out.texels.extend(shapes.members(batch).map(|entry| [entry.shape.arrows.to_bits(), 0, 0, 0]));
    }
    let origin = shapes.origin.unwrap_or_default();
    let (mut placed, mut histogram) = (Vec::new(), Histogram::new());
    let mut bare_fills = Vec::new();
    for (entry, part) in
        shapes.members(batch).flat_map(|entry| entry.parts.iter().map(move |part| (entry, part)))
    {
        let (shape, first) = (&entry.shape, out.texels.len() as u32);
        placed.push((part, first));
        // A solid stroke hides a seam.
        if let Some(fill) = shape.fill.filter(|_| shape.width < 1.0 || shape.dash.is_some()) {
            bare_fills.push((part, first, fill.a));
        }
        histogram.add(&part.significance);
        let texel = |point: &[f64; 2]| split([point[0] - origin[0], point[1] - origin[1]]).map(f32::to_bits);
        out.texels.extend(part.points.iter().map(texel));
    }

    out.borders = Borders::find(&bare_fills);

    let mut levels = Vec::new();
    for tolerance in histogram.tolerances(ENOUGH_POINTS).into_iter().rev() {
        let (mut spans, start) = ([Vec::new(), Vec::new()], out.texels.len());
        for (spans, are_strokes) in spans.iter_mut().zip([false, true]) {
            let mut first = 0;
            for (stroke_style, entry) in (styles[0] + 1..).zip(shapes.members(batch)) {
                let (shape, parts) = (&entry.shape, &placed[first..first + entry.parts.len()]);
                if are_strokes && shape.width > 0.0 {
                    out.stroke(parts, tolerance, stroke_style, shape.arrows > 0.0);
                } else if !are_strokes && shape.fill.is_some_and(|fill| fill.a > 0) {
                    let is_covered = shape.width >= 1.0
                        && shape.dash.is_none()
                        && shape.color.is_some_and(|color| color.a == 255);
                    (first as u32 + 1..)
                        .zip(parts)
                        .for_each(|(style, &part)| out.fill(part, tolerance, style, !is_covered));
                }
                first += parts.len();
            }
            (*spans, out.is_span_open) = (std::mem::take(&mut out.spans), false);
        }
        if out.texels.len() > most_texels {
            out.texels.truncate(start);
            break;
        }
        levels.push(Detail { tolerance, spans });
    }
    (Mesh { levels, styles }, out.texels)
}

impl Builder {
    fn stroke(&mut self, parts: &[Placed<'_>], tolerance: f32, style: u32, has_arrows: bool) {
        // One piece can't overlap itself, and needs no first round.
        let is_alone = !has_arrows && matches!(parts, [(part, _)] if part.points.len() == 2);
        for round in [0, PAINTS].into_iter().skip(is_alone.into()) {
            for &(part, first) in parts {
                let kinds: &[u32] = match part.kind {
                    Kind::Circle => &[RING],
                    _ if has_arrows => &[SEGMENT, ARROWS],
                    _ => &[SEGMENT],
                };
                let mut travelled = 0.0;
                part.each_edge(tolerance, &mut |[from, to], ring| {
                    travelled *= f64::from(from != ring.points.start);
                    for kind in kinds {
                        self.piece((part, first), [from, to, to], kind | round, style)[2] =
                            (travelled as f32).to_bits();
                    }
                    let start = part.points[from as usize];
                    travelled += squared_distance(part.points[to as usize], start, start).sqrt();
                });
            }
            self.end_shape();
        }
    }

    fn fill(&mut self, placed: Placed<'_>, tolerance: f32, style: u32, is_smoothed: bool) {
        let part = placed.0;
        if part.kind == Kind::Circle {
            self.piece(placed, [0, 1, 1], DISC | PAINTS, style);
        }
        if let Some(fill) = part.fills.iter().rfind(|fill| fill.tolerance <= tolerance) {
            let borders = std::mem::take(&mut self.borders);
            for round in [0, PAINTS].into_iter().filter(|_| is_smoothed && !fill.triangles.is_empty()) {
                let mut edge = |[from, to]: [u32; 2]| {
                    borders.split([from, to].map(|point| placed.1 + point), &mut |[start, end], alpha| {
                        self.piece(placed, [from, to, to], EDGE | round, style)[..3].copy_from_slice(&[
                            start,
                            end,
                            alpha.into(),
                        ]);
                    });
                };
                if part.fills[0].sides.is_empty() {
                    part.each_side(tolerance, &mut edge);
                } else {
                    fill.sides.iter().copied().for_each(edge);
                }
            }
            self.borders = borders;
            fill.triangles
                .iter()
                .for_each(|&corners| _ = self.piece(placed, corners, TRIANGLE | PAINTS, style));
        }
        self.end_shape();
    }

    fn piece(&mut self, (part, first): Placed<'_>, [a, b, c]: [u32; 3], kind: u32, style: u32) -> &mut Texel {
        let number = self.texels.len();
        let corners = [part.points[a as usize], part.points[b as usize], part.points[c as usize]];
        let bounds = if part.kind == Kind::Circle { part.bounds } else { Bounds::holding(&corners) };
        match self.spans.last_mut().filter(|span| self.is_span_open && span.pieces.len() < SPAN_PIECES.end) {
            Some(span) => (span.pieces.end, span.bounds) = (span.pieces.end + 1, span.bounds.union(bounds)),
            None => self.spans.push(Span { pieces: number as u32..number as u32 + 1, bounds }),
        }
        self.is_span_open = true;
        let flags = kind | (WRAPPED * u32::from(part.is_wrapped)) | style << STYLE_SHIFT;
        self.texels.push([first + a, first + b, first + c, flags]);
        &mut self.texels[number]
    }

    fn end_shape(&mut self) {
        self.is_span_open &= self.spans.last().is_some_and(|span| span.pieces.len() < SPAN_PIECES.start);
    }
}
