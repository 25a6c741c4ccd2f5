//! Decides how much room each part of a dial gets. Lengths are logical pixels from the box's top left corner.
//!
//! A ring and a bar differ only in their axis. The track, the zones and the ticks are bands along that axis. Distances
//! across it are measured outward: from a ring's centre, or from the top or left edge of a bar's track.

use super::generated::{Dial, ScalePosition};
use super::graduation::{Graduation, thinned};
use crate::model::placement::Rect;
use glam::Vec2;

/// In ems: the height of a figure, and the least room beside a label and above it.
pub const FIGURE_HEIGHT: f32 = 0.74;
pub const LABEL_MARGIN: Vec2 = Vec2::new(0.5, 0.4);
/// Smaller text can't be read, and is left out.
pub const SMALLEST_LABEL: f32 = 8.0;
pub const SMALLEST_READOUT: f32 = 7.0;

/// Where a gauge's centre and readout are in its box, in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct GaugeLayout {
    /// The centre of a ring's circle, or of a bar's track.
    pub centre: [f32; 2],
    /// The readout's box, whose height is its font size. The box is empty if there is no room for a readout.
    pub readout: Rect,
    /// Where the middle of a ring's other content goes, so that the content is clear of the readout.
    pub content: [f32; 2],
    /// How many labels have room. The caption counts as one.
    pub label_count: usize,
}

/// A ring's axis turns about its origin, and a bar's axis slides.
#[derive(Clone, Copy)]
pub struct Axis {
    pub origin: Vec2,
    /// How far the origin moves from the track's start to its end.
    pub travel: Vec2,
    /// The outward direction at the start, in radians clockwise from up, and how far that direction turns.
    pub start: f32,
    pub sweep: f32,
}

impl Axis {
    pub fn outward(&self, share: f32) -> Vec2 {
        let (sine, cosine) = (self.start + self.sweep * share).sin_cos();
        Vec2::new(sine, -cosine)
    }

    pub fn point(&self, share: f32, out: f32) -> Vec2 {
        self.origin + self.travel * share + self.outward(share) * out
    }
}

/// The sizes of a dial's parts, which all grow with one unit: for a ring, about its radius.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub label: f32,
    pub gap: f32,
    pub tick_length: f32,
    pub tick_width: f32,
    pub minor_width: f32,
    pub arrow: f32,
    pub zone: f32,
    pub glow: f32,
}

impl Sizes {
    pub fn new(unit: f32, zone: f32, glow: f32) -> Self {
        let tick_width = (0.3 + 0.016 * unit).max(1.0);
        Self {
            label: (4.8 + 0.085 * unit).round(),
            gap: 0.6 + 0.022 * unit,
            tick_length: 1.0 + 0.075 * unit,
            tick_width,
            minor_width: (0.55 * tick_width).max(1.0),
            arrow: 2.5 + 0.075 * unit,
            zone,
            glow,
        }
    }

    /// How far a mark across the track reaches past the track's edge, where there is room.
    pub fn overhang(&self) -> f32 {
        1.6 * self.gap
    }

    /// The least distance from one tick to the next.
    pub fn pitch(&self) -> f32 {
        3.2 * self.minor_width
    }
}

/// The distances of each band's two edges. `track` and `all` give the inner edge first. The others give first the edge
/// that is nearer the track.
#[derive(Clone, Copy)]
pub struct Bands {
    pub track: [f32; 2],
    pub zones: [f32; 2],
    pub ticks: [f32; 2],
    pub arrow: [f32; 2],
    /// The radius of the value's dot, and of an adjustable target's knob.
    pub dot_radius: f32,
    /// Where labels begin, and which way from there they lie: 1 outward or -1 inward.
    pub label_edge: f32,
    pub side: f32,
    /// Spans every band, but not the labels.
    pub all: [f32; 2],
}

/// Choices that differ between a ring and a bar.
#[derive(Clone, Copy)]
pub struct BandOptions {
    pub has_ticks: bool,
    pub are_zones_outside: bool,
    /// With no fill to hide them, ticks lie on the track.
    pub are_ticks_on_track: bool,
}

impl Bands {
    pub fn new(track: [f32; 2], dial: &Dial, sizes: &Sizes, options: BandOptions) -> Self {
        let is_outside = dial.scale_position == ScalePosition::Outside;
        let side = if is_outside { 1.0 } else { -1.0 };
        let mut all = track;
        let mut add = |is_wanted: bool, is_outer: bool, gap: f32, width: f32| {
            let (edge, way) = (&mut all[usize::from(is_outer)], if is_outer { 1.0 } else { -1.0 });
            let band = if is_wanted { [gap, gap + width] } else { [0.0; 2] }.map(|reach| *edge + way * reach);
            *edge = band[1];
            band
        };
        let zone_gap = if options.are_ticks_on_track { 0.0 } else { 0.7 * sizes.gap };
        let zones =
            add(!dial.zones.is_empty() && sizes.zone > 0.0, options.are_zones_outside, zone_gap, sizes.zone);
        let mut ticks =
            add(options.has_ticks && !options.are_ticks_on_track, is_outside, sizes.gap, sizes.tick_length);
        let arrow = add(dial.has_arrow(), !is_outside, 0.5 * sizes.gap, sizes.arrow);
        if options.has_ticks && options.are_ticks_on_track {
            ticks = [track[1], track[1] - 1.3 * sizes.tick_length];
            all[0] = all[0].min(ticks[1]);
        }
        let label_edge = all[usize::from(is_outside)] + side * 0.36 * sizes.label;

        let (middle, half) = (f32::midpoint(track[0], track[1]), (track[1] - track[0]) / 2.0);
        // `clamp` with such ends would bring in 8 kB of float formatting, for its panic.
        let dot_radius = if dial.adjustable {
            (0.9 * half).max(0.95 * sizes.arrow).min(1.5 * sizes.arrow)
        } else if dial.indicator.dot {
            (0.62 * half).max(0.55 * sizes.arrow).min(1.2 * sizes.arrow)
        } else {
            0.0
        };
        let reach = (half + sizes.glow).max(dot_radius);
        let all = [all[0].min(middle - reach), all[1].max(middle + reach)];
        Self { track, zones, ticks, arrow, dot_radius, label_edge, side, all }
    }
}

/// The box round the ink of some text, as a centre and half a size.
#[derive(Clone, Copy)]
pub struct InkBox {
    pub centre: Vec2,
    pub half: Vec2,
}

impl InkBox {
    pub fn overlaps(&self, other: &Self, margin: Vec2) -> bool {
        (self.centre - other.centre).abs().cmplt(self.half + other.half + margin).all()
    }

    /// The ink of a readout with this font size.
    pub fn of_text(centre: Vec2, ems: f32, size: f32) -> Self {
        Self { centre, half: Vec2::new(ems, FIGURE_HEIGHT) * size / 2.0 }
    }

    /// The text's box, whose height is the font size.
    pub fn text_box(&self) -> Rect {
        let size = (2.0 * self.half.y / FIGURE_HEIGHT).round();
        Rect::new(self.centre.x - self.half.x, self.centre.y - size / 2.0, 2.0 * self.half.x, size)
    }
}

/// What a gauge's text needs room for.
#[derive(Clone, Copy, Default)]
pub struct TextRoom<'a> {
    pub label_widths: &'a [f32],
    /// 0 for no readout.
    pub readout_ems: f32,
    /// The size of the line under the readout's number, in the number's ems. Zero means no such line.
    pub unit_ems: Vec2,
    /// The size of an element's children.
    pub content: Vec2,
}

/// A label's ink, set against the bands at a share of the track.
pub fn label_box(axis: &Axis, bands: &Bands, share: f32, width: f32, size: f32) -> InkBox {
    let half = Vec2::new(width, FIGURE_HEIGHT * size) / 2.0;
    let outward = axis.outward(share).abs();
    // A figure's corners are clear, so the label may lie nearer the bands than its box could.
    let reach = f32::midpoint(outward.dot(half), (outward * half).length());
    InkBox { centre: axis.point(share, bands.label_edge + bands.side * reach), half }
}

/// Drops labels evenly until none collide. Each label that stays comes with its index.
pub fn thinned_labels(boxes: &[InkBox], size: f32, is_closed: bool) -> Vec<(usize, InkBox)> {
    let kept = thinned(boxes.len(), is_closed, |a, b| !boxes[a].overlaps(&boxes[b], LABEL_MARGIN * size));
    let kept: Vec<_> = kept.into_iter().map(|index| (index, boxes[index])).collect();
    // In a small ring, labels that aren't neighbours may meet across the middle.
    let collide =
        |(at, a): (usize, &(usize, InkBox))| kept[..at].iter().any(|b| a.1.overlaps(&b.1, Vec2::ONE));
    if kept.iter().enumerate().any(collide) { Vec::new() } else { kept }
}

pub struct Layout {
    pub axis: Axis,
    pub bands: Bands,
    pub sizes: Sizes,
    pub graduation: Graduation,
    /// The caption is the last of these.
    pub labels: Vec<(usize, InkBox)>,
    pub readout: Option<InkBox>,
    /// Where the middle of the children goes, if the readout has moved them.
    pub content: Option<Vec2>,
    /// The radius of the plate that sets the readout off from the fill beneath, or 0 for no plate.
    pub plate: f32,
}

impl Layout {
    /// Converts to the target's physical pixels. A bar's edges move onto whole pixels, so that they are sharp.
    pub fn scale_to_target(&mut self, corner: Vec2, scale: f32, is_straight: bool) {
        let snap = |length: f32| if is_straight { (length + 0.5).floor() } else { length };
        let Self { axis, bands, sizes, labels, readout, plate, .. } = self;
        let [start, end] =
            [axis.origin, axis.origin + axis.travel].map(|point| (corner + point * scale).map(snap));
        let drift = (start - corner - axis.origin * scale).dot(axis.outward(0.0));
        (axis.origin, axis.travel) = (start, end - start);
        for band in [&mut bands.track, &mut bands.zones, &mut bands.ticks, &mut bands.arrow, &mut bands.all] {
            *band = band.map(|out| snap(out * scale - drift));
        }
        for length in [&mut bands.dot_radius, &mut sizes.gap, &mut sizes.arrow, &mut sizes.glow, plate] {
            *length *= scale;
        }
        for width in [&mut sizes.tick_width, &mut sizes.minor_width] {
            *width = snap(*width * scale).max(1.0);
        }
        for ink in labels.iter_mut().map(|label| &mut label.1).chain(readout) {
            (ink.centre, ink.half) = (corner + ink.centre * scale, ink.half * scale);
        }
    }
}
