//! Lays out a tape. Its track fills its box, as a backdrop. Ticks stand on one long edge, and labels lie beyond them.

use super::caption;
use super::display_list::{DialShapes, TargetBox, sorted};
use super::generated::ScalePosition;
use super::generated_bar::BarStyle;
use super::graduation::Graduation;
use super::layout::{
    Axis, Bands, FIGURE_HEIGHT, InkBox, LABEL_MARGIN, Layout, SMALLEST_LABEL, SMALLEST_READOUT, Sizes,
    TextRoom, thinned_labels,
};
use super::lettering::{LabelPlan, Lettering, spell};
use super::needles::{Anchor, MINOR_LENGTH, MINOR_OPACITY, Needle};
use super::tape::{Tape, round_up};
use super::tick_rules::TickLabels;
use super::track::Track;
use glam::Vec2;
use std::borrow::Cow;
use std::f32::consts::FRAC_PI_2;

/// The ribbon fades out over this share of the window, at each end. `tape.wgsl` must agree.
pub const FADE: f32 = 0.15;

/// The ribbon that slides. Each mark and label is described as it is when it lies under the pointer.
pub struct Ribbon {
    /// The middle of the edge that a needle's distances are measured from.
    pub origin: Vec2,
    /// From the start of the window that shows the ribbon to its end.
    pub travel: Vec2,
    pub outward: Vec2,
    /// The length of the whole scale. It is a whole number of pixels, so that a tape that wraps stays sharp.
    pub length: f64,
    /// From the bottom up. A mark that stands still has a share that is measured from the tape's centre.
    pub marks: Vec<Needle>,
    /// Each label's share, measured in the same way, and its text run.
    pub labels: Vec<(f32, (usize, InkBox))>,
}

fn length_and_breadth(style: &BarStyle, size: Vec2) -> (f32, f32) {
    if style.vertical { (size.y, size.x) } else { (size.x, size.y) }
}

/// The labels' size is 0 if they would be too small to read.
pub fn sizes(style: &BarStyle, size: Vec2) -> Sizes {
    let (length, breadth) = length_and_breadth(style, size);
    let ems_across = if style.vertical {
        let [low, high] = style.scale.ends();
        let figures = (high.max(-low).max(100.0) as f32 * 1.001).ln() / std::f32::consts::LN_10;
        1.9 + 0.72 * (figures.ceil().min(12.0) + f32::from(low < 0.0) / 2.0)
    } else {
        2.8
    };
    let label = (breadth / ems_across).min(9.0 + length / 60.0).round();
    let has_text =
        label >= SMALLEST_LABEL && (style.dial.tick_labels != TickLabels::None || style.dial.readout);
    let zone = style.zone_width.resolve(size.min_element(), 1.0).min(breadth / 3.0);
    Sizes {
        label: if has_text { label } else { 0.0 },
        tick_length: if has_text { 0.75 * label } else { 0.5 * breadth },
        ..Sizes::new(5.5 * label, zone, 0.0)
    }
}

/// Lays out what stands still. The graduation is left empty, because the ticks belong to the ribbon.
pub fn lay_out(style: &BarStyle, size: Vec2, text: TextRoom<'_>) -> Layout {
    let ((length, breadth), sizes) = (length_and_breadth(style, size), sizes(style, size));
    // East is to the right of north in every language.
    let is_mirrored = style.right_to_left && !style.shortest_turn;
    let (origin, travel, start) = match (style.vertical, is_mirrored) {
        (true, _) => (Vec2::Y * length, Vec2::NEG_Y, -FRAC_PI_2),
        (false, true) => (Vec2::X * length, Vec2::NEG_X, 0.0),
        (false, false) => (Vec2::ZERO, Vec2::X, 0.0),
    };
    let axis = Axis { origin, travel: travel * length, start, sweep: 0.0 };
    let (edge, side) =
        if style.dial.scale_position == ScalePosition::Outside { (-breadth, 1.0) } else { (0.0, -1.0) };
    let from_edge = |depth: f32| [edge, edge + side * depth];
    let ticks = from_edge(sizes.tick_length);
    let bands = Bands {
        track: [-breadth, 0.0],
        zones: from_edge(sizes.zone),
        ticks,
        arrow: [ticks[0], ticks[1]],
        dot_radius: 0.0,
        label_edge: ticks[1],
        side,
        all: [-breadth, 0.0],
    };

    let room = breadth - sizes.tick_length;
    let font_size = match style.vertical {
        true => room / (text.readout_ems.max(text.unit_ems.x) + 0.5),
        // A level tape has no room for a unit under the number.
        false if text.unit_ems.y > 0.0 => 0.0,
        false => (0.7 * room).min(0.5 * length / text.readout_ems),
    };
    let font_size = font_size.min(1.3 * sizes.label).floor();
    let readout = (text.readout_ems > 0.0 && font_size >= SMALLEST_READOUT)
        .then(|| InkBox::of_text(axis.point(0.5, ticks[1] + side * room / 2.0), text.readout_ems, font_size));
    let graduation = Graduation::default();
    Layout { axis, bands, sizes, graduation, labels: Vec::new(), readout, content: None, plate: 0.0 }
}

impl Ribbon {
    /// Takes over what `dial` has at places on the scale, and gives `dial` the pointer and the readout's plate.
    /// `layout` is in physical pixels.
    pub fn new<'a>(
        tape: Tape<'_>,
        layout: &Layout,
        lettering: Option<&'a Lettering>,
        dial: &mut DialShapes<'a>,
        target: TargetBox,
    ) -> Self {
        let (Layout { axis, bands, sizes, .. }, style) = (layout, tape.style);
        let (window, outward) = (axis.travel.length(), axis.outward(0.0).round());
        // The pointer stands where a tick under it covers whole pixels.
        let middle = ((window - sizes.tick_width) / 2.0).round() + sizes.tick_width / 2.0;
        let mut ribbon = Self {
            origin: axis.origin + axis.travel / window * middle,
            travel: axis.travel,
            outward,
            length: (f64::from(window) / tape.span).round().max(1.0),
            marks: Vec::new(),
            labels: Vec::new(),
        };
        let size = caption::dial_size(Track::Bar(style), target.logical_size);
        let caption_size = caption::font_size(Track::Bar(style), target.logical_size);
        let graduation = tape.graduation(size);
        ribbon.add_zones(tape, bands.zones);
        let [base, tip] = bands.ticks;
        let minor_tip = base + ((tip - base) * MINOR_LENGTH).round();
        let color = style.dial.tick_color;
        for (values, tip, width, color) in [
            (&graduation.minor_ticks, minor_tip, sizes.minor_width, color.faded(MINOR_OPACITY)),
            (&graduation.ticks, tip, sizes.tick_width, color),
        ] {
            let anchors = values.iter().map(|&value| Anchor::Share(share_of(tape, value)));
            ribbon.marks.extend(anchors.map(|anchor| Needle::line(anchor, [base, tip], width, color)));
        }
        for mut needle in dial.needles.drain(..) {
            match &mut needle.anchor {
                Anchor::Value => continue,
                Anchor::Share(share) => *share = (f64::from(*share) - tape.centre) as f32,
                _ => {}
            }
            // A mark is longer and wider than a tick, which it may lie on.
            let more = target.scale.round();
            let half_widths = needle.half_widths.map(|half| if half > 0.0 { half + more } else { half });
            ribbon.marks.push(Needle { ends: [tip + bands.side * 2.0 * more, base], half_widths, ..needle });
        }

        if let Some(Lettering { strip: Some(symbols), labels: None, .. }) = lettering {
            let plan = LabelPlan { caption_size, ..tape.plan_labels(size) };
            dial.label_images = Some(Cow::Owned(spell(symbols, &plan, &style.dial)));
        }
        let widths = dial.label_images.as_ref().map_or_else(Vec::new, |labels| labels.widths());
        // The caption's row follows those of the ribbon's labels.
        dial.labels.iter_mut().for_each(|caption| caption.0 = widths.len().saturating_sub(1));
        ribbon.add_labels(tape, layout, &graduation.labels, &widths, target.scale);

        let plate =
            layout.readout.zip(lettering).map(|(ink, text)| plate(tape, layout, ink, text, target.scale));
        (dial.zones, dial.axis.origin) = (None, ribbon.origin - axis.travel / 2.0);
        let (anchor, color) = (Anchor::Share(0.5), tape.pointer_color());
        let needle = style.dial.indicator.needle;
        if needle {
            let ends = if plate.is_some() { bands.ticks } else { bands.track };
            let width = sizes.tick_width + 2.0 * (0.6 * target.scale).round();
            dial.needles.push(Needle::line(anchor, ends, width, color));
        }
        if !needle || style.dial.indicator.arrow {
            // An arrow points from the readout to the scale, or else from the edge to the labels.
            let ends = if plate.is_some() { [base, tip] } else { [tip, base] };
            let half_widths = [0.0, 0.62 * (tip - base).abs()];
            dial.needles.push(Needle { anchor, ends, half_widths, color, ..Needle::default() });
        }
        dial.needles.extend(plate.into_iter().flatten());
        if style.indeterminate {
            (ribbon.marks, ribbon.labels) = Default::default();
        }
        ribbon
    }

    /// A tape that wraps moves each mark as a whole from one end to the other. So zones are cut into pieces that are
    /// short enough to do that out of sight.
    fn add_zones(&mut self, tape: Tape<'_>, ends: [f32; 2]) {
        let ([first, last], zones) = (tape.stretch(), sorted(&tape.style.dial.zones));
        let pixel = |share: f64| ((share.max(first).min(last) - tape.centre) * self.length).round();
        let longest =
            if tape.wraps() { f64::from(self.travel.length() * FADE).max(self.length / 64.0) } else { 1e9 };
        for (index, zone) in zones.iter().enumerate() {
            let (mut from, end) = (pixel(zone.at), pixel(zones.get(index + 1).map_or(1.0, |next| next.at)));
            while from < end {
                let width = (end - from).min(longest.ceil());
                let anchor = Anchor::Share(((from + width / 2.0) / self.length) as f32);
                self.marks.push(Needle::line(anchor, ends, width as f32, zone.color));
                from += width;
            }
        }
    }

    fn add_labels(&mut self, tape: Tape<'_>, layout: &Layout, values: &[f64], widths: &[f32], scale: f32) {
        let (Bands { track, ticks, side, .. }, size) = (layout.bands, layout.sizes.label * scale);
        let room = track[1] - track[0] - (ticks[1] - ticks[0]).abs();
        let along = self.travel.normalize_or_zero();
        let runs = values.iter().zip(widths).map(|(&value, &width)| {
            let half = Vec2::new(width * scale, FIGURE_HEIGHT * size) / 2.0;
            let depth = if tape.style.vertical { 0.4 * size + half.x } else { room / 2.0 };
            (
                share_of(tape, value),
                InkBox { centre: self.origin + self.outward * (ticks[1] + side * depth), half },
            )
        });
        let runs: Vec<_> = runs.collect();
        let rows: Vec<usize> = if let (true, [first, second, ..]) = (tape.is_regular, values) {
            // Labels are kept at the multiples of a wider step, which are the same in every stretch.
            let widest = runs.iter().map(|run| run.1.half).fold(Vec2::ZERO, Vec2::max);
            let needed = (2.0 * widest + LABEL_MARGIN * size).dot(along.abs());
            let stride = round_up((f64::from(needed / (runs[1].0 - runs[0].0)) / self.length).max(1.0));
            let is_kept = |&row: &usize| ((values[row] / (second - first)).round() / stride).fract() == 0.0;
            (0..runs.len()).filter(is_kept).collect()
        } else {
            let on_ribbon =
                |&(share, ink): &(f32, InkBox)| InkBox { centre: along * share * self.length as f32, ..ink };
            let boxes: Vec<_> = runs.iter().map(on_ribbon).collect();
            thinned_labels(&boxes, size, tape.wraps()).into_iter().map(|(row, _)| row).collect()
        };
        let fits = |&row: &usize| !tape.style.vertical || 2.0 * runs[row].1.half.x + 0.4 * size <= room;
        self.labels = rows.into_iter().filter(fits).map(|row| (runs[row].0, (row, runs[row].1))).collect();
    }
}

/// The plate that hides the labels that pass under the readout, and before it a frame in the pointer's colour.
fn plate(tape: Tape<'_>, layout: &Layout, ink: InkBox, lettering: &Lettering, scale: f32) -> [Needle; 2] {
    let (Layout { axis, bands, sizes, .. }, size) = (layout, 2.0 * ink.half.y / FIGURE_HEIGHT);
    // A unit may hang under an upright tape's number.
    let (half, drop) = match tape.style.vertical {
        true => ((0.85 + lettering.unit_ems.y / 2.0) * size, lettering.unit_ems.y * size / 2.0),
        false => (ink.half.x + 0.45 * size, 0.0),
    };
    let anchor = Anchor::Share(0.5 - drop.round() / axis.travel.length());
    let (near, far) = (bands.ticks[1], bands.track[usize::from(bands.side > 0.0)]);
    let layer = |inset: f32, color| {
        let ends = [near + bands.side * inset, far - bands.side * inset];
        Needle::line(anchor, ends, 2.0 * (half.round() - inset) + sizes.tick_width, color)
    };
    let fill = lettering.readout.style.color.opposite_shade();
    // A stale gauge is translucent, so the frame's colour would show through the whole plate.
    let frame = if tape.style.stale { fill } else { tape.pointer_color() };
    [layer(0.0, frame), layer(scale.round().max(1.0), fill)]
}

fn share_of(tape: Tape<'_>, value: f64) -> f32 {
    (tape.style.scale.share(value) - tape.centre) as f32
}
