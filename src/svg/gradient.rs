//! Gradients. SVG has none that runs round a circle, so a ring's gradient is a fan of wedges with a straight one each.

use super::course::Course;
use super::writer::{Id, Ink, Svg};
use crate::model::color::{Color, ColorStop};
use crate::model::constants::MAX_STOPS;
use glam::Vec2;

/// In radians.
const WIDEST_WEDGE: f32 = 0.4;
/// In levels of 255: how far a wedge's colour may be from the right one, at its inner corners.
const WEDGE_ERROR: f32 = 4.0;
/// SVG mixes colours without regard to their opacity, so a change of opacity is written in this many steps.
const OPACITY_STEPS: f32 = 6.0;

/// A stretch of a gradient, from one share to another.
struct Piece {
    shares: [f32; 2],
    colors: [Color; 2],
}

fn channels(color: Color) -> [f32; 4] {
    [color.r, color.g, color.b, color.a].map(f32::from)
}

/// Mixes as CSS does, so that a clear colour lends nothing but its opacity.
fn mix(from: Color, to: Color, share: f32) -> Color {
    let (from, to) = (channels(from), channels(to));
    let weights = [from[3] * (1.0 - share).max(1e-4) + 1e-9, to[3] * share.max(1e-4) + 1e-9];
    let between =
        |channel: usize, share: f32| (from[channel] + (to[channel] - from[channel]) * share + 0.5) as u8;
    let [r, g, b] = [0, 1, 2].map(|channel| between(channel, weights[1] / (weights[0] + weights[1])));
    Color { r, g, b, a: between(3, share) }
}

/// Cuts a gradient into pieces that cover the shares from 0 to 1. `count` says how many a stretch needs, from its length
/// and its greatest change in a channel.
fn pieces(stops: &[ColorStop], count: &dyn Fn(f32, f32) -> f32) -> Vec<Piece> {
    let stops = &stops[..stops.len().min(MAX_STOPS)];
    let (Some(first), Some(last)) = (stops.first(), stops.last()) else { return Vec::new() };
    let (mut pieces, mut start, mut from) = (Vec::new(), -1e9_f32, first.color);
    for stop in stops.iter().chain([&ColorStop { at: 1e9, ..*last }]) {
        let (end, to) = (start.max(if stop.at.is_finite() { stop.at as f32 } else { 0.0 }), stop.color);
        let (tail, head) = (start.max(0.0), end.min(1.0));
        if head > tail {
            let changes = channels(from).into_iter().zip(channels(to)).map(|(from, to)| (from - to).abs());
            let least = if from.a == to.a { 1.0 } else { OPACITY_STEPS };
            let steps = count(head - tail, changes.fold(0.0, f32::max)).max(least).ceil();
            pieces.extend((0..steps as u32).map(|step| {
                let shares = [step, step + 1].map(|edge| tail + (head - tail) * edge as f32 / steps);
                Piece { shares, colors: shares.map(|share| mix(from, to, (share - start) / (end - start))) }
            }));
        }
        (start, from) = (end, to);
    }
    pieces
}

pub fn add_stop(svg: &mut Svg, offset: f32, color: Color) {
    svg.open("stop").share("offset", offset).color("stop-color", "stop-opacity", color).close();
}

/// Opens a gradient between two points. Its stops follow.
pub fn open_linear(svg: &mut Svg, id: Id, [start, end]: [Vec2; 2]) {
    svg.define("linearGradient", id).set("gradientUnits", "userSpaceOnUse");
    svg.length("x1", start.x).length("y1", start.y).length("x2", end.x).length("y2", end.y);
}

pub fn linear(svg: &mut Svg, id: Id, ends: [Vec2; 2], stops: &[ColorStop]) -> Ink {
    open_linear(svg, id, ends);
    for Piece { shares, colors } in pieces(stops, &|_, _| 1.0) {
        add_stop(svg, shares[0], colors[0]);
        add_stop(svg, shares[1], colors[1]);
    }
    svg.close();
    Ink::Gradient(id)
}

/// Covers a part of a band with a gradient, and a little more at its sides. The caller clips it.
pub fn cover(
    svg: &mut Svg,
    name: &'static str,
    course: &Course,
    [tail, head]: [f32; 2],
    stops: &[ColorStop],
) {
    if course.is_straight() {
        let ink = linear(svg, Id(name, 0), [tail, head].map(|end| course.point(end, 0.0, 0.0)), stops);
        course.butt(svg.path(ink), [tail, head], -1.0);
        svg.close();
        return;
    }
    let (span, depth) = (head - tail, 2.0 * course.half / (course.middle + course.half));
    let count = |length: f32, change: f32| (length * span / WIDEST_WEDGE).max(change * depth / WEDGE_ERROR);
    // Smooth edges that meet leave a seam. So opaque wedges overlap, and translucent ones get hard edges.
    let is_opaque = stops.iter().all(|stop| stop.color.a == 255);
    svg.open("g").set("shape-rendering", if is_opaque { "auto" } else { "crispEdges" });
    let overlap = if is_opaque { WIDEST_WEDGE / 2.0 } else { 0.0 };
    for (index, Piece { shares, colors }) in pieces(stops, &count).into_iter().enumerate() {
        let ends = shares.map(|share| tail + span * share);
        let ink = if colors[0] == colors[1] {
            Ink::Color(colors[0])
        } else {
            open_linear(svg, Id(name, index), ends.map(|end| course.point(end, course.middle, 0.0)));
            add_stop(svg, 0.0, colors[0]);
            add_stop(svg, 1.0, colors[1]);
            svg.close();
            Ink::Gradient(Id(name, index))
        };
        course.butt(svg.path(ink), [ends[0], head.min(ends[1] + overlap)], -1.0);
        svg.close();
    }
    svg.close();
}
