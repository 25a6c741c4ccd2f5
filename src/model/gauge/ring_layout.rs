//! Lays out a ring's dial. If room is short, parts are dropped in this order: minor ticks, labels, ticks, the readout.

use super::generated::{Hold, ScalePosition};
use super::generated_ring::{Fit, RingStyle};
use super::graduation::{Graduation, Room, thinned};
use super::layout::{
    Axis, BandOptions, Bands, FIGURE_HEIGHT, InkBox, Layout, SMALLEST_LABEL, SMALLEST_READOUT, Sizes,
    TextRoom, label_box, thinned_labels,
};
use super::lettering::numerals;
use super::tick_rules::{TickLabels, Ticks};
use super::track::Track;
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// In radii: how far a needle's hub and tail reach.
pub const NEEDLE_TAIL: f32 = 0.15;
const SMALLEST_WITH_TICKS: f32 = 14.0;
const SMALLEST_WITH_LABELS: f32 = 38.0;
/// Labels that would leave the track less than this share of its radius are left out.
const LEAST_RADIUS_BESIDE_LABELS: f32 = 0.5;
/// The width that a readout is taken to have before the text is measured.
const USUAL_READOUT_EMS: f32 = 2.0;
const MOST_AUTOMATIC_STEPS: f32 = 12.0;
/// In radii. A smaller hole can't hold a readout. The readout then lies on the track, within `PLATE` if possible.
const SMALLEST_HOLE: f32 = 0.4;
const PLATE: f32 = 0.56;
/// To make room for children, the readout shrinks to no less than this share of the size that it would have alone.
const LEAST_SIZE_BESIDE_CONTENT: f32 = 0.6;
/// A readout in the middle stands out from the labels round it if it is this many times their size.
const PROMINENT_READOUT: f32 = 1.35;

/// What stands in the middle of a ring.
struct Middle {
    number: InkBox,
    unit: Option<InkBox>,
    content: Option<InkBox>,
}

impl Middle {
    fn size(&self) -> f32 {
        2.0 * self.number.half.y / FIGURE_HEIGHT
    }

    /// The room that must be clear round each part.
    fn margin(&self) -> Vec2 {
        Vec2::splat(0.45 * self.number.half.y)
    }

    /// The parts that are there, each with its margin. Children need no margin, because their line height gives one.
    fn parts(&self, with_content: bool) -> impl Iterator<Item = (InkBox, Vec2)> {
        let (margin, content) = (self.margin(), self.content.filter(|_| with_content));
        [(Some(self.number), margin), (self.unit, margin / 2.0), (content, Vec2::ZERO)]
            .into_iter()
            .filter_map(|(ink, margin)| Some((ink?, margin)))
    }
}

/// The first step of a ring's layout: everything that doesn't depend on the radius. The centre is at the origin.
#[derive(Clone)]
pub struct RingPlan<'a> {
    style: &'a RingStyle,
    size: Vec2,
    axis: Axis,
    /// The radius that the box would allow a bare track.
    unit: f32,
    sizes: Sizes,
    graduation: Graduation,
}

impl<'a> RingPlan<'a> {
    pub fn new(style: &'a RingStyle, size: Vec2) -> Self {
        let [start, sweep] = style.angles();
        let axis = Axis {
            origin: Vec2::ZERO,
            travel: Vec2::ZERO,
            start,
            sweep: if style.counterclockwise { -sweep } else { sweep },
        };
        let mut plan = Self {
            style,
            size,
            axis,
            unit: 0.0,
            sizes: Sizes::new(0.0, 0.0, 0.0),
            graduation: Graduation::default(),
        };
        let [min, max] = plan.extent([0.7, 1.0], 1.0, 0.0, &[]);
        let unit = (size / (max - min)).min_element().min(1.5 * size.max_element());
        let is_outside = style.dial.scale_position == ScalePosition::Outside && style.dial.has_ticks();
        let [zone, glow] =
            [style.zone_width, style.glow].map(|length| length.resolve(unit, 1.0).min(unit / 3.0));
        (plan.unit, plan.sizes) = (unit, Sizes::new(if is_outside { 0.85 * unit } else { unit }, zone, glow));

        let [low, high] = style.scale.ends();
        let decade = |value: f64| (value.ln() / std::f64::consts::LN_10).floor() as f32;
        let decimals = (1.0 - decade(high - low)).clamp(0.0, 12.0);
        let whole = decade(low.abs().max(high.abs()).max(1.0));
        let figures = (whole + 1.0 + decimals).max(3.0);
        // Long numbers are set smaller, with their signs and separators, so that they leave room for the track.
        let letters = figures + (whole / 3.0).floor() + f32::from(low < 0.0) + decimals.min(1.0);
        let prefixed = style.dial.notation.label_letters();
        let [figures, letters] =
            prefixed.map_or([figures, letters], |letters| [letters + 0.5, letters.min(5.0)]);
        let full = plan.sizes.label;
        let shrunk = |letters: f32| full.min((full * 6.0 / (letters + 2.0)).round().max(SMALLEST_LABEL));
        plan.sizes.label = shrunk(letters);
        let label_room = plan.sizes.label * (0.6 * figures + 0.8);
        let label_line = sweep * unit * if is_outside { 0.85 } else { 0.62 };
        let most_steps = (label_line / label_room).min(MOST_AUTOMATIC_STEPS);
        let room =
            Room { steps: most_steps.into(), pitch: (plan.sizes.pitch() / (0.72 * sweep * unit)).into() };
        if unit >= SMALLEST_WITH_TICKS {
            plan.graduation = Graduation::new(Track::Ring(style), room);
        }
        // A step such as 1/15 gives more decimals than the range would.
        if matches!(style.dial.tick_labels, TickLabels::Numbers) && prefixed.is_none() {
            let longest = numerals(&plan.graduation.labels, style.dial.notation)
                .iter()
                .map(String::len)
                .max()
                .unwrap_or(0);
            plan.sizes.label = shrunk(letters.max(longest as f32));
        }
        if unit < SMALLEST_WITH_LABELS || plan.sizes.label < SMALLEST_LABEL {
            plan.graduation.drop_labels();
        }
        plan
    }

    pub fn into_scale(self) -> (Sizes, Graduation) {
        (self.sizes, self.graduation)
    }

    /// Lays the ring out with room for a line of this size under it, and gives the lowest point of its ink too.
    pub fn lay_out_above(mut self, text: TextRoom<'_>, line: Vec2) -> (Layout, f32) {
        let height = self.size.y;
        loop {
            let layout = self.clone().lay_out(text);
            let bottom = self.bottom(&layout, text, line);
            if bottom + line.y <= height || self.size.y < height {
                return (layout, bottom);
            }
            self.size.y -= line.y;
        }
    }

    fn bottom(&self, layout: &Layout, text: TextRoom<'_>, line: Vec2) -> f32 {
        let Layout { axis, bands, labels, readout, content, .. } = layout;
        let is_round = self.covers(PI, 0.0) || self.style.mask.is_some() || self.style.needle_image.is_some();
        let ends = [0.0, 1.0].map(|share| axis.outward(share).y * bands.all[1] + bands.dot_radius);
        // A line that is narrower than the gap between the track's ends moves up into that gap.
        let [first, last] = [0.0, 1.0].map(|share| axis.point(share, bands.all[0]).x - self.size.x / 2.0);
        let fits_gap = self.degrees() > 200.0
            && first * last < 0.0
            && first.abs().min(last.abs()) > (line.x + line.y) / 2.0;
        let is_gap_below = axis.outward(0.5).y < -0.95;
        let ends = ends.map(|end| if fits_gap && is_gap_below { end - 0.7 * line.y } else { end });
        let arc =
            if is_round { bands.all[1] } else { ends[0].max(ends[1]).max(NEEDLE_TAIL * bands.track[1]) };
        let readout = readout.map(|ink| ink.centre.y + ink.half.y + text.unit_ems.y * ink.text_box().height);
        let content = content.map(|centre| centre.y + text.content.y / 2.0);
        let labels = labels.iter().map(|(_, ink)| ink.centre.y + ink.half.y);
        labels.chain(readout).chain(content).fold(axis.origin.y + arc, f32::max)
    }

    pub fn lay_out(self, text: TextRoom<'_>) -> Layout {
        let (mut axis, mut bands, mut labels, mut middle);
        let (mut widths, mut are_sparse) = (text.label_widths, false);
        let is_closed = Track::Ring(self.style).is_closed();
        loop {
            let radius = self.largest_radius(widths);
            bands = self.bands(radius);
            let boxes = self.label_boxes(&bands, widths);
            let [min, max] = self.extent(bands.all, radius, bands.dot_radius, &boxes);
            axis = self.axis;
            axis.origin = (self.size - min - max) / 2.0;
            labels = thinned_labels(&boxes, self.sizes.label, is_closed);
            if are_sparse {
                let kept = thinned(labels.len(), is_closed, |a, b| a.abs_diff(b) > 1);
                labels = kept.into_iter().map(|index| labels[index]).collect();
            }
            let hub = InkBox {
                centre: Vec2::ZERO,
                half: Vec2::splat(if self.style.has_needle() { 0.1 * radius } else { 0.0 }),
            };
            let is_astray = |(_, label): &(usize, InkBox)| {
                label.overlaps(&hub, Vec2::ZERO) || label.centre.length() > bands.all[0]
            };
            let are_crowded = bands.side < 0.0 && labels.iter().any(is_astray);
            middle = self.middle(&bands, &labels, axis.origin, text);
            let content = middle.as_ref().and_then(|middle| middle.content);
            let have_cost_too_much = radius < LEAST_RADIUS_BESIDE_LABELS * self.unit
                || content
                    .is_some_and(|content| labels.iter().any(|label| label.1.overlaps(&content, Vec2::ZERO)))
                || (text.readout_ems > 0.0
                    && middle.as_ref().is_none_or(|middle| middle.size().round() < self.sizes.label));
            // Every other label may still leave room for the readout. One label alone would be no scale.
            let may_thin = !are_sparse && labels.len() >= 3 + usize::from(is_closed);
            let is_readout_lost = may_thin
                && self.has_spare_labels()
                && middle.as_ref().is_some_and(|middle| middle.size() < PROMINENT_READOUT * self.sizes.label);
            if widths.is_empty()
                || !(labels.is_empty() || are_crowded || have_cost_too_much || is_readout_lost)
            {
                break;
            }
            if !may_thin {
                widths = &[];
            }
            are_sparse = true;
        }
        let is_on_fill = self.style.dial.indicator.fill && self.lacks_hole(&bands);
        let plate = middle.as_ref().filter(|_| is_on_fill).map_or(0.0, |middle| {
            let reaches = middle.parts(true).map(|(ink, margin)| self.reach_on_track(ink, margin));
            reaches.fold(0.0, f32::max).min(0.9 * bands.track[1])
        });
        let content = middle.as_ref().and_then(|middle| Some(axis.origin + middle.content?.centre));
        let mut readout = middle.map(|middle| middle.number);
        labels
            .iter_mut()
            .map(|label| &mut label.1)
            .chain(&mut readout)
            .for_each(|ink| ink.centre += axis.origin);
        Layout {
            axis,
            bands,
            sizes: self.sizes,
            graduation: self.graduation,
            labels,
            readout,
            content,
            plate,
        }
    }

    fn bands(&self, radius: f32) -> Bands {
        let (dial, thickness) = (&self.style.dial, self.style.thickness.resolve(radius, 1.0).min(radius));
        let options = BandOptions {
            has_ticks: !self.graduation.ticks.is_empty(),
            are_zones_outside: true,
            // A pie has no inside.
            are_ticks_on_track: dial.scale_position == ScalePosition::Inside
                && (!dial.indicator.fill || thickness > 0.75 * radius),
        };
        Bands::new([radius - thickness, radius], dial, &self.sizes, options)
    }

    fn label_boxes(&self, bands: &Bands, widths: &[f32]) -> Vec<InkBox> {
        let ink = |(&value, &width)| {
            label_box(&self.axis, bands, self.style.scale.share(value) as f32, width, self.sizes.label)
        };
        self.graduation.labels.iter().zip(widths).map(ink).collect()
    }

    fn largest_radius(&self, widths: &[f32]) -> f32 {
        let fits = |radius: f32| {
            let bands = self.bands(radius);
            let [min, max] =
                self.extent(bands.all, radius, bands.dot_radius, &self.label_boxes(&bands, widths));
            (max - min).cmple(self.size + 1e-3).all()
        };
        let (mut fitting, mut too_large) =
            (0.0, if self.style.fit == Fit::Arc { 1.5 * self.unit } else { self.unit });
        if fits(too_large) {
            return too_large;
        }
        for _ in 0..16 {
            let middle = f32::midpoint(fitting, too_large);
            *if fits(middle) { &mut fitting } else { &mut too_large } = middle;
        }
        fitting
    }

    /// The corners of the box round the ring. `dot` is how far a dot may overhang the track's ends.
    fn extent(&self, band: [f32; 2], radius: f32, dot: f32, labels: &[InkBox]) -> [Vec2; 2] {
        let mut extent = [Vec2::MAX, Vec2::MIN];
        let mut add =
            |centre: Vec2, half: Vec2| extent = [extent[0].min(centre - half), extent[1].max(centre + half)];
        labels.iter().for_each(|label| add(label.centre, label.half + 1.0));
        if self.style.fit == Fit::Box || self.style.mask.is_some() {
            let half = extent[0].min(-extent[1]).min(Vec2::splat(-band[1]));
            return [half, -half];
        }
        for share in [0.0, 1.0] {
            let along = self.axis.outward(share).perp().abs();
            let overhang =
                along * dot.max(if self.style.dial.has_arrow() { 0.6 * self.sizes.arrow } else { 0.0 });
            let overhang = overhang.max(along * self.sizes.glow).max(along * self.end_mark_reach());
            band.iter().for_each(|&out| add(self.axis.point(share, out.max(0.0)), overhang));
        }
        for quarter in [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X].into_iter().zip(0..4_u8) {
            if self.covers(f32::from(quarter.1) * FRAC_PI_2, 0.0) {
                add(quarter.0 * band[1], Vec2::ZERO);
            }
        }
        if self.style.has_needle() {
            add(Vec2::ZERO, Vec2::splat(NEEDLE_TAIL * radius));
        }
        if self.style.dial.readout {
            let size = self.largest_readout(radius);
            let half = Vec2::new(USUAL_READOUT_EMS / 2.0, 0.6 * FIGURE_HEIGHT) * size;
            add(
                self.readout_centre(size, half.with_y(FIGURE_HEIGHT * size / 2.0), band),
                half * f32::from(self.style.has_needle()),
            );
        }
        extent
    }

    /// How far a tick or a mark at the track's end reaches past that end.
    fn end_mark_reach(&self) -> f32 {
        let dial = &self.style.dial;
        let has_marks =
            dial.has_ticks() || dial.target.is_some() || dial.hold != Hold::None || !dial.marks.is_empty();
        if has_marks && self.unit > 0.0 { self.sizes.tick_width } else { 0.0 }
    }

    /// Whether the track, made longer by `slack` at each end, passes an angle.
    fn covers(&self, angle: f32, slack: f32) -> bool {
        let first = self.axis.start + self.axis.sweep.min(0.0) - slack;
        (angle - first).rem_euclid(TAU) <= self.axis.sweep.abs() + 2.0 * slack
    }

    fn degrees(&self) -> f32 {
        self.axis.sweep.abs().to_degrees()
    }

    /// Whether the labels are automatic numbers round a readout in the middle, so that some can go to enlarge it.
    fn has_spare_labels(&self) -> bool {
        let dial = &self.style.dial;
        matches!((&dial.ticks, &dial.tick_labels), (Ticks::None | Ticks::Auto, TickLabels::Numbers))
            && !self.style.has_needle()
    }

    fn largest_readout(&self, radius: f32) -> f32 {
        radius
            * if !self.style.has_needle() {
                0.52
            } else if self.degrees() > 300.0 {
                0.22
            } else {
                0.3
            }
    }

    /// The readout keeps out of the needle's way if it can. With no needle, the readout is in the middle, or stands on
    /// the line between a half gauge's ends. `half` is half the size of all its lines together.
    fn readout_centre(&self, size: f32, half: Vec2, band: [f32; 2]) -> Vec2 {
        let toward_track = self.axis.outward(0.5);
        let reach = toward_track.abs().dot(half);
        match (self.style.has_needle(), self.degrees()) {
            (false, ..=200.0) => toward_track * (reach + 0.14 * size),
            (false, _) => Vec2::ZERO,
            (true, ..=200.0) => -toward_track * (1.4 * NEEDLE_TAIL * band[1] + reach),
            (true, ..=300.0) => -toward_track * (0.42 + 0.002 * (self.degrees() - 160.0)) * band[1],
            (true, _) => Vec2::Y * (1.1 * NEEDLE_TAIL * band[1] + half.y),
        }
    }

    /// The number stands over its unit, and the unit over the children. Beside a needle there is too little room for
    /// all three, so the children go to the other side of the hub.
    fn arranged(&self, size: f32, text: TextRoom<'_>, band: [f32; 2]) -> Middle {
        let has_needle = self.style.has_needle();
        let number = Vec2::new(text.readout_ems, FIGURE_HEIGHT) * size / 2.0;
        let (unit, content) = (text.unit_ems * size / 2.0, text.content / 2.0);
        let has_content = content.min_element() > 0.0;
        let below = if has_content && !has_needle { content + Vec2::Y * 0.05 * size } else { Vec2::ZERO };
        let half = Vec2::new(number.x.max(unit.x).max(below.x), number.y + unit.y + below.y);
        let centre = self.readout_centre(size, half, band);
        let content_centre = if has_needle {
            let way = if self.degrees() > 300.0 { Vec2::NEG_Y } else { self.axis.outward(0.5) };
            way * (0.8 * NEEDLE_TAIL * band[1] + way.abs().dot(content))
        } else {
            centre + Vec2::Y * (half.y - content.y)
        };
        let down = |distance: f32| centre + Vec2::Y * (distance - half.y);
        Middle {
            number: InkBox { centre: down(number.y), half: number },
            unit: (unit.y > 0.0).then(|| InkBox { centre: down(2.0 * number.y + unit.y), half: unit }),
            // The top and the bottom of a line of text are clear.
            content: has_content
                .then(|| InkBox { centre: content_centre, half: content * Vec2::new(1.0, 0.8) }),
        }
    }

    /// Whether the ring is a pie, is nearly a pie, or has a mask.
    fn lacks_hole(&self, bands: &Bands) -> bool {
        bands.track[0] < SMALLEST_HOLE * bands.track[1] || self.style.mask.is_some()
    }

    /// How far from the centre some text reaches, at the angles that the track passes.
    fn reach_on_track(&self, ink: InkBox, margin: Vec2) -> f32 {
        (0..10_u8)
            .map(|step| Vec2::new(f32::from(step / 2) / 2.0 - 1.0, f32::from(step % 2) * 2.0 - 1.0))
            .map(|corner| ink.centre + corner * (ink.half + margin))
            .filter(|point| self.covers(point.x.atan2(-point.y), 0.03))
            .fold(0.0, |reach, point| point.length().max(reach))
    }

    /// The largest readout that clears the bands, the labels and the box's edges.
    fn middle(
        &self,
        bands: &Bands,
        labels: &[(usize, InkBox)],
        centre: Vec2,
        text: TextRoom<'_>,
    ) -> Option<Middle> {
        let (radius, lacks_hole) = (bands.track[1], self.lacks_hole(bands));
        let hole = if lacks_hole { PLATE * radius } else { bands.all[0] };
        let fits = |middle: &Middle, hole: f32, with_content: bool| {
            middle.parts(with_content).all(|(ink, margin)| {
                let from_middle = (centre + ink.centre - self.size / 2.0).abs() + ink.half;
                self.reach_on_track(ink, margin) <= hole
                    && from_middle.cmple(self.size / 2.0).all()
                    && labels.iter().all(|(_, label)| !label.overlaps(&ink, 1.4 * margin))
            })
        };
        let largest = self.largest_readout(radius).max(SMALLEST_READOUT).floor();
        let sizes = std::iter::successors((text.readout_ems > 0.0).then_some(largest), |size| {
            Some((size * 0.97).floor())
        })
        .take_while(|&size| size >= SMALLEST_READOUT);
        let alone = TextRoom { content: Vec2::ZERO, ..text };
        let alone = sizes.clone().find(|&size| {
            // The smallest readout may take a plate as large as the pie.
            let hole = if lacks_hole && size < SMALLEST_READOUT + 2.0 { radius } else { hole };
            fits(&self.arranged(size, alone, bands.all), hole, false)
        })?;
        // Children that are too large overflow the hole, and still keep clear of the readout.
        let least = (LEAST_SIZE_BESIDE_CONTENT * alone).max(SMALLEST_READOUT + 2.0).min(alone).ceil();
        let size = sizes
            .filter(|size| (least..=alone).contains(size))
            .find(|&size| fits(&self.arranged(size, text, bands.all), hole, true));
        let size = size.unwrap_or(if text.content == Vec2::ZERO { alone } else { least });
        Some(self.arranged(size, text, bands.all))
    }
}
