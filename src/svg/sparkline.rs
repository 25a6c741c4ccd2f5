//! Paints a sparkline's marks, with one path for each colour. `shaders/sparkline.wgsl` draws the same shapes.

use super::gauge::add_label;
use super::gradient::{add_stop, open_linear};
use super::picture::Picture;
use super::text::Line;
use super::writer::{Id, Ink, Svg};
use super::{Paint, counter, document};
use crate::model::color::Color;
use crate::model::constants::STALE_OPACITY;
use crate::model::gauge::Notation;
use crate::model::gauge::display_list::TargetBox;
use crate::model::motion::{greater, lesser};
use crate::model::sort::sort_by;
use crate::model::sparkline::plot::Plot;
use crate::model::sparkline::text::TextBox;
use crate::model::sparkline::trace::Mark;
use crate::model::sparkline::{Sparkline, SparklineKind, SparklineStyle};
use crate::model::text::Strip;
use glam::Vec2;

const CLIP: Id = Id("plot", 0);
const TINT: Id = Id("tint", 0);
/// An area's opacity at the top and at the bottom.
const TINT_OPACITY: [f32; 2] = [0.34, 0.08];
const GUIDE_OPACITY: f32 = 0.55;

impl Sparkline {
    /// The sparkline as an SVG document of this size in logical pixels. It needs no device.
    ///
    /// With `style.window`, the right edge is at `window_end`, or else at the newest sample.
    /// Text is in a sans-serif font, so it needs no strip.
    ///
    /// ```
    /// let mut orders = hudlet::Sparkline::default();
    /// (orders.style.readout, orders.style.caption) = (true, "Orders".into());
    /// orders.set_samples(&[3.0, 5.0, 42.0], None)?;
    /// let svg = orders.to_svg(120.0, 48.0);
    /// assert!(svg.contains(">42<") && svg.contains(">Orders<"));
    /// # Ok::<(), hudlet::SampleError>(())
    /// ```
    pub fn to_svg(&self, width: f32, height: f32) -> String {
        let mut copy = self.clone();
        let readout = copy.readout_mut();
        if readout.typeface.is_none() {
            let marks =
                ["-.", &readout.style.prefix, &readout.style.suffix, &self.style.caption, Notation::LETTERS]
                    .concat();
            copy.set_strip(&Strip::blank(&marks));
        }
        copy.pointer = None;
        let newest = self.samples().next_back().map(|newest| newest.time).filter(|time| time.is_finite());
        copy.update(width, height, 1.0, newest.unwrap_or(0.0));
        document(&copy, width, height, "")
    }
}

/// The sparkline must have been updated for this size and scale.
impl Paint for Sparkline {
    fn paint(&self, picture: &mut Picture, TargetBox { centre, size, logical_size, scale }: TargetBox) {
        picture.opacity = if self.style.stale { STALE_OPACITY } else { 1.0 };
        let corner = centre - size / 2.0;
        picture.live(move |svg, widget, _| {
            let Some(sparkline) = widget.downcast_ref::<Self>() else { return };
            paint_plot(svg, sparkline, corner);
            let target = TextBox { corner, size: logical_size, scale };
            if let Some((labels, ink)) = sparkline.caption_in(target) {
                let color = Ink::Color(sparkline.style.tick_color);
                add_label(svg, &mut Line::new("label"), labels, (0, ink), color, scale);
            }
            if let Some((readout, line)) = sparkline.readout_in(target) {
                counter::paint(svg, readout, line.centre, 2.0 * line.half, scale);
            }
        });
    }
}

fn paint_plot(svg: &mut Svg, sparkline: &Sparkline, corner: Vec2) {
    let Sparkline { style, trace, plot, .. } = sparkline;
    if plot.size.min_element() <= 0.0 {
        return;
    }
    svg.define("clipPath", CLIP).open("rect").rect(Vec2::ZERO, plot.size).close().close();
    svg.open("g").refer("clip-path", CLIP).attribute("transform").raw("translate(");
    svg.numbers(&(corner + plot.corner).to_array()).raw(")");
    let marks = (0..trace.len()).map(|index| trace.mark(index, style.kind, &plot.axis)).collect();
    let painter = Painter { style, plot, marks };
    let pointed = sparkline.pointer.and_then(|x| sparkline.locate(x));
    let is_line = !matches!(style.kind, SparklineKind::Bars | SparklineKind::States);
    let colors = || style.palette().enumerate();
    if style.kind == SparklineKind::Area {
        painter.area(svg);
    }
    colors().filter(|_| !is_line).for_each(|(number, color)| painter.blocks(svg, number, color));

    let (hair, guide) = (plot.scale.round().max(1.0), style.target_color.faded(GUIDE_OPACITY));
    let middle = |at: f64, side: f32| snap((at as f32 - hair / 2.0).min(side - hair).max(0.0)) + hair / 2.0;
    if let Some(y) = sparkline.target_y().map(|y| middle(y, plot.size.y)) {
        open_stroke(svg, guide, hair).length("stroke-dasharray", 3.0 * hair).attribute("d");
        svg.move_to(Vec2::new(0.0, y)).line_to(plot.size.with_y(y)).close();
    }
    if let Some(x) = pointed.map(|(_, x)| middle(x, plot.size.x)) {
        open_stroke(svg, guide, hair)
            .attribute("d")
            .move_to(Vec2::new(x, 0.0))
            .line_to(plot.size.with_x(x))
            .close();
    }
    if is_line {
        colors().take(1 + style.stops().len()).for_each(|(number, color)| painter.line(svg, number, color));
        let dot_radius = plot.radius + 0.75 * plot.scale;
        for mark in painter.marks.iter().filter(|mark| mark.low == mark.high) {
            painter.dot(svg, painter.x(mark.x), mark.low, dot_radius);
        }
        if let Some((sample, x)) = pointed.filter(|(sample, _)| !sample.value.is_nan()) {
            painter.dot(svg, x as f32, sample.value, dot_radius + 1.25 * plot.scale);
        }
    }
    let way = sparkline.overflow();
    if way != 0.0 {
        let tip = Vec2::new(plot.size.x - 4.0 * plot.scale, if way > 0.0 { 0.0 } else { plot.size.y });
        let [left, right] = [-4.2, 4.2].map(|x| tip + Vec2::new(x, 6.0 * way) * plot.scale);
        svg.path(Ink::Color(style.target_color)).move_to(tip).line_to(left).line_to(right).close();
    }
    svg.close();
}

/// Rounds as the shader does.
fn snap(length: f32) -> f32 {
    (length + 0.51).floor()
}

fn open_stroke(svg: &mut Svg, color: Color, width: f32) -> &mut Svg {
    svg.open("path")
        .set("fill", "none")
        .color("stroke", "stroke-opacity", color)
        .length("stroke-width", width)
}

/// Ends the path that was opened at `start`, or takes it back if nothing was added after `outline`.
fn finish_path(svg: &mut Svg, start: usize, outline: usize) {
    if svg.tokens.len() == outline { svg.tokens.truncate(start) } else { _ = svg.close() }
}

struct Painter<'a> {
    style: &'a SparklineStyle,
    plot: &'a Plot,
    marks: Vec<Mark>,
}

impl Painter<'_> {
    fn x(&self, place: f64) -> f32 {
        let x = lesser(greater(self.plot.x(place), -1e5), 1e5) as f32;
        if self.style.kind.has_slots() { snap(x) } else { x }
    }

    fn y(&self, value: f64) -> f32 {
        self.plot.y(value) as f32
    }

    /// The x and the last value of the mark after this one. After the last mark comes a gap at the right edge.
    fn next(&self, index: usize) -> (f32, f64) {
        self.marks.get(index + 1).map_or((self.plot.size.x, f64::NAN), |next| (self.x(next.x), next.last))
    }

    fn color_of(&self, value: f64) -> Color {
        self.style.palette().nth(self.style.threshold_of(value)).unwrap_or_default()
    }

    fn dot(&self, svg: &mut Svg, x: f32, value: f64, radius: f32) {
        if x > -1.0 && x < self.plot.size.x + 1.0 {
            let centre = Vec2::new(x, self.y(value)).max(Vec2::splat(radius)).min(self.plot.size - radius);
            svg.path(Ink::Color(self.color_of(value))).circle(centre, radius, true).close();
        }
    }

    /// The parts of the line whose values have this threshold's colour.
    fn line(&self, svg: &mut Svg, number: usize, color: Color) {
        let stops = self.style.stops();
        let floor = if number == 0 { f64::NEG_INFINITY } else { stops[number - 1].at };
        if self.style.threshold_of(floor) != number {
            return;
        }
        let ceiling =
            stops.iter().filter(|stop| stop.at > floor).fold(f64::INFINITY, |at, stop| lesser(stop.at, at));

        let start = svg.tokens.len();
        open_stroke(svg, color, 2.0 * self.plot.radius)
            .set("stroke-linecap", "round")
            .set("stroke-linejoin", "round");
        let (outline, mut pen) = (svg.attribute("d").tokens.len(), Vec2::NAN);
        let mut add = |[x0, x1]: [f32; 2], [from, to]: [f64; 2]| {
            if greater(from, to) < floor || lesser(from, to) >= ceiling {
                return;
            }
            let (first, last) = (Vec2::new(x0, self.y(from)), Vec2::new(x1, self.y(to)));
            let cut = |end: f64, point: Vec2| match lesser(greater(end, floor), ceiling) {
                value if value == end => point,
                value => first.lerp(last, ((value - from) / (to - from)) as f32),
            };
            if pen != cut(from, first) {
                svg.move_to(cut(from, first));
            }
            pen = cut(to, last);
            svg.line_to(pen);
        };
        for (index, mark) in self.marks.iter().enumerate() {
            let (x, (next_x, next)) = (self.x(mark.x), self.next(index));
            if mark.low < mark.high {
                add([x, x], [mark.low, mark.high]);
            }
            if self.style.kind == SparklineKind::Step && !mark.last.is_nan() {
                add([x, next_x], [mark.last; 2]);
            } else if !(mark.last + next).is_nan() {
                add([x, next_x], [mark.last, next]);
            }
        }
        finish_path(svg, start, outline);
    }

    fn area(&self, svg: &mut Svg) {
        let &Plot { size, margin, range: [bottom, top], .. } = self.plot;
        let mut edges = vec![0.0, size.y];
        edges.extend(self.style.stops().iter().map(|stop| self.y(stop.at)));
        sort_by(&mut edges, f32::total_cmp);
        open_linear(svg, TINT, [Vec2::ZERO, size.with_x(0.0)]);
        for band in edges.windows(2).filter(|band| band[0] < band[1]) {
            let share = (size.y - margin.y - (band[0] + band[1]) / 2.0) / (size.y - 2.0 * margin.y);
            let color = self.color_of(bottom + (top - bottom) * f64::from(share.max(0.0)));
            for offset in [band[0] / size.y, band[1] / size.y] {
                add_stop(
                    svg,
                    offset,
                    color.faded(TINT_OPACITY[0] + (TINT_OPACITY[1] - TINT_OPACITY[0]) * offset),
                );
            }
        }
        svg.close().path(Ink::Gradient(TINT));
        let baseline = self.plot.baseline(SparklineKind::Area) as f32;
        for run in self.marks.split(|mark| mark.last.is_nan()) {
            let [first, .., last] = run else { continue };
            svg.move_to(Vec2::new(self.x(first.x), baseline));
            run.iter().for_each(|mark| _ = svg.line_to(Vec2::new(self.x(mark.x), self.y(mark.last))));
            svg.line_to(Vec2::new(self.x(last.x), baseline)).raw("Z");
        }
        svg.close();
    }

    /// The bars or the states that have this colour.
    fn blocks(&self, svg: &mut Svg, number: usize, color: Color) {
        let start = svg.tokens.len();
        let outline = svg.path(Ink::Color(color)).tokens.len();
        // Neighbours of one height become one block, so that no seam shows between them.
        let mut blocks: Vec<[f32; 4]> = Vec::new();
        let mut add = |left: f32, right: f32, top: f32, bottom: f32| match blocks.last_mut() {
            Some(last) if last[1..] == [left, top, bottom] => last[1] = right,
            _ if left < right => blocks.push([left, right, top, bottom]),
            _ => {}
        };
        for (index, mark) in self.marks.iter().enumerate() {
            let x = self.x(mark.x);
            if self.style.kind == SparklineKind::States {
                let end = self.next(index).0;
                for (state, left, right) in [(mark.low, x, end.min(x + 1.0)), (mark.last, x + 1.0, end)] {
                    if state == number as f64 {
                        add(left, right, 0.0, self.plot.size.y);
                    }
                }
            } else if mark.low <= mark.high
                && self.style.threshold_of(if mark.high > 0.0 { mark.high } else { mark.low }) == number
            {
                let (right, pitch) =
                    (self.x(mark.last), (self.plot.axis.pitch * self.plot.axis.unit()) as f32);
                let has_gap = right - x > 2.5 && (pitch - 2.0).abs() > 0.98;
                let gap = (0.18 * if pitch > 1.01 { pitch } else { right - x }).floor().max(1.0);
                let [low, high, base] = [mark.low, mark.high, 0.0].map(|value| snap(self.y(value)));
                let bottom = low.max(high).max(base);
                let top = low.min(high).min(base).min(bottom - 1.0).max(0.0);
                add(if has_gap { x + gap } else { x }, right, top, bottom.max(top + 1.0));
            }
        }
        for [left, right, top, bottom] in blocks {
            svg.move_to(Vec2::new(left, top))
                .raw("H")
                .number(right)
                .raw("V")
                .number(bottom)
                .raw("H")
                .number(left);
            svg.raw("Z");
        }
        finish_path(svg, start, outline);
    }
}
