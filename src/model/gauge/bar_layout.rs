//! Lays out a bar's dial. If room is short, parts are dropped in this order: minor ticks, labels, ticks, the readout.

use super::generated::ScalePosition;
use super::generated_bar::BarStyle;
use super::graduation::{Graduation, Room};
use super::layout::{
    Axis, BandOptions, Bands, FIGURE_HEIGHT, InkBox, Layout, SMALLEST_LABEL, SMALLEST_READOUT, Sizes,
    TextRoom, label_box, thinned_labels,
};
use super::track::Track;
use glam::Vec2;
use std::f32::consts::FRAC_PI_2;

const THINNEST_TRACK: f32 = 3.0;
/// In ems: from a label's middle to the end of its commas and tails.
const LABEL_REACH: f32 = FIGURE_HEIGHT / 2.0 + 0.2;
const MOST_AUTOMATIC_STEPS: f32 = 10.0;
/// The most of a bar's length that its readout may take.
const READOUT_SHARE: f32 = 0.45;

/// The first step of a bar's layout: everything that doesn't depend on the widths of the text.
pub struct BarPlan<'a> {
    style: &'a BarStyle,
    length: f32,
    breadth: f32,
    sizes: Sizes,
    graduation: Graduation,
}

impl<'a> BarPlan<'a> {
    pub fn new(style: &'a BarStyle, size: Vec2) -> Self {
        let (length, breadth) = if style.vertical { (size.y, size.x) } else { (size.x, size.y) };
        let unit = (breadth * if style.vertical { 1.5 } else { 1.9 }).min(40.0 + 0.14 * length);
        let zone = style.zone_width.resolve(size.min_element(), 1.0).min(breadth / 3.0);
        let glow = style.glow.resolve(size.min_element(), 1.0).min(size.min_element() / 3.0);
        let sizes = Sizes::new(unit, zone, glow);
        let mut plan = Self { style, length, breadth, sizes, graduation: Graduation::default() };

        let label_room = sizes.label
            * if style.vertical {
                2.4
            } else {
                0.8 * style.dial.notation.label_letters().map_or(4.0, |letters| letters + 1.0)
            };
        let track_length = length * if style.dial.readout { 0.8 } else { 1.0 };
        let steps = (track_length / label_room).min(MOST_AUTOMATIC_STEPS);
        plan.graduation = Graduation::new(
            Track::Bar(style),
            Room { steps: steps.into(), pitch: (sizes.pitch() / track_length).into() },
        );
        if plan.thickness(0.0) < THINNEST_TRACK {
            plan.graduation = Graduation::default();
        } else if sizes.label < SMALLEST_LABEL {
            plan.graduation.drop_labels();
        }
        plan
    }

    pub fn into_scale(self) -> (Sizes, Graduation) {
        (self.sizes, self.graduation)
    }

    pub fn lay_out(self, text: TextRoom<'_>) -> Layout {
        let (sizes, is_vertical) = (self.sizes, self.style.vertical);
        let mut widths = &text.label_widths[..text.label_widths.len().min(self.graduation.labels.len())];
        let label_breadth = |widths: &[f32]| match is_vertical {
            _ if widths.is_empty() => 0.0,
            true => widths.iter().copied().fold(0.0, f32::max) + 1.0,
            // Commas and tails hang below the figures.
            false => (FIGURE_HEIGHT + 0.22) * sizes.label,
        };
        if self.thickness(label_breadth(widths)) < THINNEST_TRACK {
            widths = &[];
        }
        let bands = self.bands(self.thickness(label_breadth(widths)).max(1.0));
        let [_, outer] = self.reach(&bands, label_breadth(widths));

        let readout_size = self.readout_size(text, -bands.track[0]);
        let readout_length = readout_size.map_or(0.0, |size| size * self.readout_length(text));
        let overhang = sizes.glow.max(if self.style.dial.has_arrow() { 0.6 * sizes.arrow } else { 0.0 });
        // An upright bar's end labels stand level with their ticks.
        let overhang =
            overhang.max(if is_vertical && !widths.is_empty() { LABEL_REACH * sizes.label } else { 0.0 });
        let (first, last) = (overhang, (self.length - readout_length - overhang).max(overhang + 1.0));
        // Converts distances along the bar and across the bar to a point in the box.
        let point = |along: f32, across: f32| match (is_vertical, self.style.right_to_left) {
            (true, _) => Vec2::new(across, self.length - along),
            (false, true) => Vec2::new(self.length - along, across),
            (false, false) => Vec2::new(along, across),
        };
        let origin = point(first, outer);
        let axis = Axis {
            origin,
            travel: point(last, outer) - origin,
            start: if is_vertical { -FRAC_PI_2 } else { 0.0 },
            sweep: 0.0,
        };

        let readout = readout_size.map(|size| {
            let half = InkBox::of_text(Vec2::ZERO, text.readout_ems, size).half;
            let along = self.length - if is_vertical { 0.55 * size } else { half.x };
            let reach = if is_vertical { half.x.max(text.unit_ems.x * size / 2.0) } else { 0.5 * size };
            let across = (outer - bands.track[0] / 2.0).max(reach).min(self.breadth - reach);
            InkBox { centre: point(along, across), half }
        });
        // A level bar's end labels move in rather than the track, so that bars with different labels line up.
        let is_beside_readout = readout.is_some_and(|readout| {
            let label = label_box(&axis, &bands, 1.0, 0.0, sizes.label);
            is_vertical || label.overlaps(&readout, Vec2::new(f32::INFINITY, 1.0))
        });
        let end = if is_beside_readout { last + overhang } else { self.length };
        let corners = [point(0.0, 0.0), point(end, self.breadth)];
        let ink = |(&value, &width)| {
            let InkBox { centre, half } =
                label_box(&axis, &bands, self.style.scale.share(value) as f32, width, sizes.label);
            let clear = if is_vertical { Vec2::new(half.x, LABEL_REACH * sizes.label) } else { half };
            InkBox {
                centre: centre
                    .max(corners[0].min(corners[1]) + clear)
                    .min(corners[0].max(corners[1]) - clear),
                half,
            }
        };
        let boxes: Vec<_> = self.graduation.labels.iter().zip(widths).map(ink).collect();
        let mut labels = thinned_labels(&boxes, sizes.label, false);
        labels.retain(|(_, label)| (2.0 * label.half).cmple((corners[1] - corners[0]).abs()).all());
        Layout { axis, bands, sizes, graduation: self.graduation, labels, readout, content: None, plate: 0.0 }
    }

    fn bands(&self, thickness: f32) -> Bands {
        let options = BandOptions {
            has_ticks: !self.graduation.ticks.is_empty(),
            are_zones_outside: self.style.dial.scale_position == ScalePosition::Outside,
            are_ticks_on_track: false,
        };
        let mut bands = Bands::new([-thickness, 0.0], &self.style.dial, &self.sizes, options);
        bands.dot_radius = bands.dot_radius.min(self.breadth / 2.0);
        if options.has_ticks && self.style.dial.target.is_some() {
            let overhang = self.sizes.overhang();
            bands.all = [bands.all[0].min(-thickness - overhang), bands.all[1].max(overhang)];
        }
        bands
    }

    /// How far all the bands and the labels reach, inward and outward.
    fn reach(&self, bands: &Bands, label_breadth: f32) -> [f32; 2] {
        let edge = if label_breadth > 0.0 { bands.label_edge + bands.side * label_breadth } else { 0.0 };
        [bands.all[0].min(edge), bands.all[1].max(edge)]
    }

    /// The thickness that the scale leaves for the track.
    fn thickness(&self, label_breadth: f32) -> f32 {
        let [inner, outer] = self.reach(&self.bands(self.breadth), label_breadth);
        2.0 * self.breadth - (outer - inner)
    }

    /// In ems, including the gap between the readout and the track.
    fn readout_length(&self, text: TextRoom<'_>) -> f32 {
        if self.style.vertical { 1.35 + text.unit_ems.y } else { text.readout_ems + 0.5 }
    }

    fn readout_size(&self, text: TextRoom<'_>, thickness: f32) -> Option<f32> {
        let ems_across = if self.style.vertical { text.readout_ems.max(text.unit_ems.x) } else { 1.0 };
        let size = (0.9 * thickness)
            .max(1.3 * self.sizes.label)
            .min(self.breadth / ems_across)
            .min(READOUT_SHARE * self.length / self.readout_length(text));
        (text.readout_ems > 0.0 && size >= SMALLEST_READOUT).then_some(size.floor())
    }
}
