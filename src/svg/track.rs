//! Paints a gauge's track and its fill. `shaders/gauge/track.wgsl` follows the same rules for what is filled.
//!
//! A plain track is two paths. A track with segments, an outline or a mask is the same two paths, made wider and then
//! clipped to the inside of the track. So a new value changes only the fill's path, however intricate the track is.

use super::course::{Block, Course};
use super::gauge::live;
use super::gradient::{self, add_stop};
use super::image;
use super::picture::{AT_REST, Picture};
use super::writer::{Id, Ink, Svg};
use crate::model::color::Color;
use crate::model::constants::THRESHOLD_TOLERANCE;
use crate::model::gauge::AnyGauge;
use crate::model::gauge::display_list::{ColoredBand, TrackShape};
use crate::model::gauge::spinner::Spinner;
use crate::model::gauge::track::Track;
use crate::model::image::Image;
use std::f32::consts::PI;

const INSIDE: Id = Id("inside", 0);
const GRADIENT: Id = Id("gradient", 0);
const GLOW: Id = Id("glow", 0);
/// The blur that fades as the shader's halo does, as a share of the halo's reach.
const GLOW_DEVIATION: f32 = 0.36;

/// What is filled at one moment.
struct Fill {
    ends: [f32; 2],
    /// The tip of a later lap, or 0.
    lap_tip: f32,
    opacity: f32,
    /// `None` stands for the gradient.
    color: Option<Color>,
    is_round: bool,
}

#[derive(Clone, Copy)]
struct Painter {
    shape: TrackShape,
    course: Course,
    /// The attribute that cuts shapes to the inside of the track, if they need it.
    clip: Option<&'static str>,
    /// How far inside the track's edge the fill stops.
    inset: f32,
}

/// Where the fill's head is, as a share of the track. It is past 1 on a later lap.
pub fn head_share(gauge: &AnyGauge, now: f64) -> Option<f64> {
    let (track, level) = (gauge.style.as_track(), &gauge.level);
    let motion = level.shown_stack(track).last().map(|part| &part.0).or(level.progress.as_ref())?;
    let share = track.easing.position(motion, now);
    Some(if track.wraps() { share - share.floor() } else { share })
}

pub fn paint_track(picture: &mut Picture, shape: TrackShape, track: Track<'_>) {
    let mut course = Course::new(shape.band);
    if track.mask.is_some() && !course.is_straight() {
        // A mask is cut from a pie that reaches its corners.
        (course.middle, course.half) = (course.middle + course.half, course.middle + course.half);
    }
    let is_clipped = shape.segments > 0 || shape.outline > 0.0 || (shape.is_round && track.sliver);
    let clip = if track.mask.is_some() { Some("mask") } else { is_clipped.then_some("clip-path") };
    // Smooth edges that meet leave a seam, so the fill goes on a little under an opaque outline.
    // A mask is worn away by whole pixels.
    let overlap = if track.mask.is_some() { 1.0 } else { (shape.outline / 2.0).min(0.6) };
    let inset = (shape.outline - if track.outline_color.a == 255 { overlap } else { 0.0 }).max(0.0);
    let painter = Painter { shape, course, clip, inset };
    painter.define(picture.still(), track);
    if painter.shape.glow > 0.0 {
        let glow = Painter { course: Course::new(painter.shape.band), clip: None, ..painter };
        live(picture, move |svg, gauge, now| glow.paint_glow(svg, gauge, now));
    }
    live(picture, move |svg, gauge, now| painter.paint(svg, gauge, now));
    if painter.shape.outline > 0.0 {
        painter.paint_outline(picture.still(), track);
    }
}

pub fn paint_band(svg: &mut Svg, ColoredBand { band, color, steps }: &ColoredBand) {
    let (course, mut tail, mut color) = (Course::new(*band), 0.0, *color);
    for index in 0..=steps.len() {
        let (head, next) = match steps.get(index) {
            Some(step) => (course.place(step.at.clamp(0.0, 1.0)), step.color),
            None => (band.length, Color::TRANSPARENT),
        };
        if head > tail && color.a > 0 {
            // Smooth edges that meet leave a seam, so a colour goes on under an opaque neighbour.
            let overlap = if next.a == 255 && !course.is_straight() { course.pixel() } else { 0.0 };
            course.butt(svg.path(Ink::Color(color)), [tail, band.length.min(head + overlap)], 0.0);
            svg.close();
        }
        (tail, color) = (head, next);
    }
}

/// Adds a step to a filter, which wears its shape away by `depth`.
fn erode(svg: &mut Svg, depth: f32) -> &mut Svg {
    svg.open("feMorphology").set("in", "SourceAlpha").length("radius", depth).set("result", "inside").close()
}

impl Painter {
    fn whole(&self) -> [f32; 2] {
        [0.0, self.shape.band.length]
    }

    /// Writes the outline of the track, moved inward by `inset`.
    fn silhouette(&self, svg: &mut Svg, inset: f32) {
        let Self { course, shape: TrackShape { band, segments, segment_gap: gap, is_round, .. }, .. } = *self;
        let is_closed = course.is_whole_circle(self.whole());
        if segments == 0 && is_round {
            course.round(svg, self.whole(), inset);
        } else if segments == 0 {
            let cuts = [if is_closed { 0.0 } else { inset }; 2];
            course.block(svg, Block { ends: self.whole(), cuts, inset, corner_radius: 0.0 });
        }
        for index in 0..segments {
            let (ends, half_gaps, room) = if course.is_straight() {
                let step = (band.length + gap) / segments as f32;
                let [tail, next] = [index, index + 1].map(|edge| (edge as f32 * step + 0.5).floor());
                ([tail, next - gap], [0.0; 2], (next - gap - tail) / 2.0)
            } else {
                let (step, edges) = (band.length / segments as f32, [index, index + 1]);
                let half_gaps =
                    edges.map(|edge| if edge % segments > 0 || is_closed { gap / 2.0 } else { 0.0 });
                let room =
                    (course.middle - course.half).max(course.middle / 2.0) * (step.min(PI) / 2.0).sin();
                (edges.map(|edge| edge as f32 * step), half_gaps, room - gap / 2.0)
            };
            let corner_radius = if is_round { room.min(course.half) - inset } else { 0.0 };
            course.block(svg, Block { ends, cuts: half_gaps.map(|cut| cut + inset), inset, corner_radius });
        }
    }

    fn define_clip(&self, svg: &mut Svg, id: Id, inset: f32) {
        self.silhouette(svg.define("clipPath", id).open("path").attribute("d"), inset);
        svg.close().close();
    }

    /// Defines what the other layers refer to.
    fn define(&self, svg: &mut Svg, track: Track<'_>) {
        svg.open("defs");
        if let Some(mask) = &track.mask {
            self.define_mask(svg, mask);
        } else if self.clip.is_some() {
            self.define_clip(svg, INSIDE, self.inset);
        }
        if !(track.gradient.is_empty() || track.indeterminate) {
            gradient::cover(svg.define("g", GRADIENT), "wedge", &self.course, self.whole(), &track.gradient);
            svg.close();
        }
        if self.shape.glow > 0.0 {
            svg.blur(GLOW, self.course.bounds(self.shape.glow), GLOW_DEVIATION * self.shape.glow);
        }
        svg.close();
    }

    fn define_mask(&self, svg: &mut Svg, mask: &Image) {
        let ([min, max], area) = (self.course.bounds(0.0), self.course.bounds(2.0));
        let (outside, stencil, eroded) = (Id("outside", 0), Id("stencil", 0), Id("eroded", 0));
        self.define_clip(svg, outside, 0.0);
        image::paint(svg.define("g", stencil).refer("clip-path", outside), mask, min, max - min);
        svg.close();
        if self.inset > 0.0 {
            erode(svg.effect("filter", eroded, area), self.inset).close();
        }
        svg.effect("mask", INSIDE, area).set("mask-type", "alpha").reuse(stencil);
        if self.inset > 0.0 {
            svg.refer("filter", eroded);
        }
        svg.close().close();
    }

    fn paint_outline(&self, svg: &mut Svg, track: Track<'_>) {
        if track.mask.is_none() {
            svg.open("path").fill(track.outline_color).set("fill-rule", "evenodd").attribute("d");
            self.silhouette(svg, 0.0);
            self.silhouette(svg, self.shape.outline);
        } else {
            let rim = Id("rim", 0);
            erode(svg.effect("filter", rim, self.course.bounds(2.0)), self.shape.outline);
            svg.open("feFlood").color("flood-color", "flood-opacity", track.outline_color).close();
            for (other, operator) in [("SourceAlpha", "in"), ("inside", "out")] {
                svg.open("feComposite").set("in2", other).set("operator", operator).close();
            }
            svg.close().reuse(Id("stencil", 0)).refer("filter", rim);
        }
        svg.close();
    }

    fn fill_at(&self, gauge: &AnyGauge, now: f64) -> Fill {
        let (track, shape, course) = (gauge.style.as_track(), &self.shape, &self.course);
        let color = track.gradient.is_empty().then_some(track.color);
        let is_round = shape.is_round && shape.segments == 0;
        let mut fill = Fill { ends: [0.0; 2], lap_tip: 0.0, opacity: 1.0, color, is_round };
        if track.indeterminate {
            let spinner = (now != AT_REST).then(|| Spinner::at(now));
            let mut arc = [0.0, 0.3];
            match spinner {
                Some(spinner) if track.reduced_motion => fill.opacity = spinner.opacity as f32,
                Some(spinner) => arc = if track.is_closed() { spinner.closed } else { spinner.open },
                None => {}
            }
            fill.ends = arc.map(|share| course.place(share));
            return fill;
        }
        let is_stacked = !gauge.level.stack.is_empty();
        let is_filled = (track.dial.indicator.fill || is_stacked) && track.tape().is_none();
        let Some(mut share) = head_share(gauge, now).filter(|_| is_filled) else {
            return fill;
        };
        let mut highest = f64::NEG_INFINITY;
        for stop in
            gauge.level.thresholds(&track).iter().filter(|stop| stop.at <= share + THRESHOLD_TOLERANCE)
        {
            if stop.at >= highest {
                (highest, fill.color) = (stop.at, Some(stop.color));
            }
        }
        let has_lapped = track.has_laps() && share > 1.0;
        let origin =
            if track.origin > 0.0 && !is_stacked && !has_lapped { track.origin.min(1.0) } else { 0.0 };
        if course.is_straight() && share != origin && share > 0.0 && share < 1.0 - THRESHOLD_TOLERANCE {
            // Only an empty bar looks empty, and only a full one looks full.
            let least = shape.sliver[0] / shape.band.length.max(1.0) * if is_round { 2.0 } else { 1.0 };
            let room = f64::from(least.min(0.5));
            share = if share > origin { share.max(origin + room) } else { share.min(origin - room) };
            share = share.max(room).min(1.0 - room);
        }
        if has_lapped {
            fill.lap_tip = course.place(share - share.ceil() + 1.0);
        }
        fill.ends = [origin.min(share.max(0.0)), origin.max(share).min(1.0)].map(|share| course.place(share));
        let least = shape.sliver[usize::from(fill.ends[0] > 0.0)];
        if track.sliver && fill.ends[1] - fill.ends[0] < least {
            let head = (fill.ends[0] + least).min(shape.band.length);
            (fill.ends, fill.is_round) = ([head - least, head], false);
        }
        fill
    }

    /// Writes the outline of a part of the fill.
    fn part(&self, svg: &mut Svg, ends: [f32; 2], is_round: bool) {
        if is_round {
            self.course.round(svg, ends, self.inset);
        } else {
            self.course.butt(svg, ends, if self.clip.is_some() { -1.0 } else { 0.0 });
        }
    }

    /// Paints a part in one colour. A `hole` leaves room for a translucent part, which must not show this one through it.
    fn paint_part(
        &self,
        svg: &mut Svg,
        color: Color,
        ends: [f32; 2],
        is_round: bool,
        hole: Option<([f32; 2], bool)>,
    ) {
        svg.open("path").fill(color);
        if hole.is_some() {
            svg.set("fill-rule", "evenodd");
        }
        self.part(svg.attribute("d"), ends, is_round);
        if let Some((ends, is_round)) = hole {
            self.part(svg, ends, is_round);
        }
        svg.close();
    }

    fn paint_fill(&self, svg: &mut Svg, name: &'static str, gauge: &AnyGauge, fill: &Fill, now: f64) {
        let track = gauge.style.as_track();
        let stack = gauge.level.shown_stack(track);
        let end_of =
            |index: usize| self.course.place(track.easing.position(&stack[index].0, now).clamp(0.0, 1.0));
        let is_opaque = stack.iter().all(|part| part.1.a == 255);
        // The parts are painted from the last to the first. An opaque part goes on under the one before it, which hides the seam.
        let overlap = self.course.pixel() * if fill.is_round { 4.0 * self.course.half } else { 1.0 };
        for (index, &(_, color)) in stack.iter().enumerate().rev() {
            let head = if index + 1 == stack.len() { fill.ends[1] } else { end_of(index).min(fill.ends[1]) };
            let before = index.checked_sub(1).map_or(0.0, end_of).min(head);
            let (tail, hole) = match is_opaque {
                true => (if head > before { (before - overlap).max(0.0) } else { head }, None),
                false => (0.0, Some(([0.0, before], fill.is_round))),
            };
            self.paint_part(svg, color, [tail, head], fill.is_round, hole);
        }
        if !stack.is_empty() {
            return;
        }
        if let Some(color) = fill.color {
            return self.paint_part(svg, color.faded(fill.opacity), fill.ends, fill.is_round, None);
        }
        self.part(svg.define("clipPath", Id(name, 0)).open("path").attribute("d"), fill.ends, fill.is_round);
        svg.close().close().open("g").refer("clip-path", Id(name, 0)).share("opacity", fill.opacity);
        if track.indeterminate {
            // A spinner carries the whole gradient with it.
            let name = if name == "fill" { "wedge" } else { "halo-wedge" };
            gradient::cover(svg, name, &self.course, fill.ends, &track.gradient);
        } else {
            svg.reuse(GRADIENT).close();
        }
        svg.close();
    }

    fn paint_glow(&self, svg: &mut Svg, gauge: &AnyGauge, now: f64) {
        self.paint_fill(svg.open("g").refer("filter", GLOW), "halo", gauge, &self.fill_at(gauge, now), now);
        svg.close();
    }

    fn paint(&self, svg: &mut Svg, gauge: &AnyGauge, now: f64) {
        let (track, fill) = (gauge.style.as_track(), self.fill_at(gauge, now));
        if let Some(clip) = self.clip {
            svg.refer(clip, INSIDE);
        }
        if fill.lap_tip > 0.0 {
            return self.paint_laps(svg, gauge, &fill, now);
        }
        let is_opaque = match (gauge.level.shown_stack(track), fill.color) {
            ([], Some(color)) => color.a == 255,
            ([], None) => track.gradient.iter().all(|stop| stop.color.a == 255),
            (stack, _) => stack.iter().all(|part| part.1.a == 255),
        };
        let hole = (!is_opaque).then_some((fill.ends, fill.is_round));
        self.paint_part(
            svg,
            track.track_color,
            self.whole(),
            self.shape.is_round && self.clip.is_none(),
            hole,
        );
        if let Some(color) = track.lag_color().filter(|_| !track.indeterminate) {
            let lag = gauge.level.history.as_ref().and_then(|history| history.lag);
            let head =
                lag.filter(|lag| lag.is_moving(now)).map_or(0.0, |lag| self.course.place(lag.position(now)));
            let ends = [fill.ends[0], if head > fill.ends[1] { head } else { fill.ends[0] }];
            self.paint_part(svg, color, ends, fill.is_round, hole.filter(|_| head > fill.ends[1]));
        }
        self.paint_fill(svg, "fill", gauge, &fill, now);
    }

    /// A later lap keeps the last colour. The lap beneath fades to the track's colour just ahead of the tip.
    fn paint_laps(&self, svg: &mut Svg, gauge: &AnyGauge, fill: &Fill, now: f64) {
        let (track, course) = (gauge.style.as_track(), &self.course);
        let cap_radius = if fill.is_round { course.half - self.inset } else { 0.0 };
        let tip = fill.lap_tip - if fill.is_round { course.cap() } else { 0.0 };
        let (centre, reach) =
            (course.point(tip, course.middle, 0.0), (2.4 * course.half).min(course.middle / 2.0));
        for (index, color) in [Color::BLACK, track.track_color].into_iter().enumerate() {
            let id = Id("notch", index);
            if fill.is_round {
                svg.define("radialGradient", id).set("gradientUnits", "userSpaceOnUse");
                svg.length("cx", centre.x).length("cy", centre.y).length("r", cap_radius + reach);
            } else {
                gradient::open_linear(svg, id, [centre, course.point(tip, course.middle, reach)]);
            }
            for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
                let offset = (cap_radius + share * reach) / (cap_radius + reach);
                add_stop(svg, offset, color.faded(0.85 * (1.0 - share) * (1.0 - share)));
            }
            svg.close();
        }
        let is_closed = course.is_whole_circle(self.whole());
        let notch =
            [tip, if is_closed { tip + PI / 2.0 } else { (tip + PI / 2.0).min(self.shape.band.length) }];
        let (beneath, area) = (Id("beneath", 0), course.bounds(2.0));
        svg.effect("mask", beneath, area)
            .open("rect")
            .rect(area[0], area[1] - area[0])
            .fill(Color::WHITE)
            .close();
        course.butt(svg.path(Ink::Gradient(Id("notch", 0))), notch, -1.0);
        svg.close().close().open("g").refer("mask", beneath);
        self.paint_fill(svg, "fill", gauge, fill, now);
        self.part(svg.close().path(Ink::Gradient(Id("notch", 1))), notch, false);

        let color = fill.color.or(track.gradient.last().map(|stop| stop.color)).unwrap_or(track.color);
        svg.close().path(Ink::Color(color));
        let start = if is_closed || !fill.is_round { 0.0 } else { course.cap() };
        self.part(svg, [start, tip], false);
        for place in [start, tip].into_iter().skip(usize::from(is_closed)) {
            svg.circle(course.point(place, course.middle, 0.0), cap_radius, !course.band.is_reversed);
        }
        svg.close();
    }
}
