//! A gauge as the shapes that a painter draws: arcs, boxes, needles and text runs.
//!
//! The list doesn't depend on the value. The shaders move the fill and the needles, so a new value needs no new list,
//! unless the gauge's [`Status`](super::status::Status) changes.
//! Lengths are the target's physical pixels, and angles are radians clockwise from 12 o'clock.

use super::generated::Cap;
use super::generated_bar::BarStyle;
use super::generated_ring::RingStyle;
use super::layout::{Axis, Bands, InkBox};
use super::lettering::{LINE_HEIGHT, Labels};
use super::needles::{Needle, needles};
use super::status::{Alarm, Sign, overflow_arrow};
use super::tape_layout::Ribbon;
use super::track::Track;
use super::widget::{AnyGauge, lay_out};
use crate::model::color::{Color, ColorStop};
use crate::model::constants::{MAX_SEGMENTS, MAX_STOPS};
use crate::model::image::Image;
use glam::Vec2;
use std::borrow::Cow;

/// The width in logical pixels of a sliver, which is the hairline of fill that the `sliver` option shows at zero.
const SLIVER_WIDTH: f32 = 1.0;

/// The fields are in the order of painting.
pub struct DisplayList<'a> {
    pub track: TrackShape,
    /// The part of a tape that slides. Its labels are rows of the dial's `label_images`.
    pub ribbon: Option<Ribbon>,
    /// This is `None` if the gauge is only a track that fills its box, with no ticks, needles, zones or text.
    pub dial: Option<DialShapes<'a>>,
}

/// The dial is everything that is drawn around and over the track. The fields are in the order of painting.
pub struct DialShapes<'a> {
    pub zones: Option<ColoredBand>,
    /// The stretch of the track that an alarm lights.
    pub alarm: Option<ColoredBand>,
    /// A disc behind a pie's readout, in a contrasting shade, so that the text can be read over the fill.
    pub plate: Option<ColoredBand>,
    pub label_images: Option<Cow<'a, Labels>>,
    /// A text run for each label: its row in `label_images`, and the box around its visible pixels.
    pub labels: Vec<(usize, InkBox)>,
    /// The line that the needles move along.
    pub axis: Axis,
    pub needles: Vec<Needle>,
    /// An image that takes the place of the main needle, and the square that it covers.
    pub needle_image: Option<(&'a Image, Needle)>,
    /// The arrow for a value that is out of range, and an alarm's sign.
    pub signs: Vec<Sign>,
    /// The box of the readout's line of text.
    pub readout: Option<InkBox>,
}

/// The box that a gauge is drawn in.
#[derive(Clone, Copy)]
pub struct TargetBox {
    pub centre: Vec2,
    pub size: Vec2,
    pub logical_size: Vec2,
    /// Physical pixels for each logical one.
    pub scale: f32,
}

/// An arc or a box, which runs from a start to an end.
#[derive(Clone, Copy)]
pub struct Band {
    pub centre: Vec2,
    pub form: Form,
    /// An angle on an arc, and pixels on a box.
    pub length: f32,
    pub thickness: f32,
    /// Whether the band runs counter-clockwise, or from right to left.
    pub is_reversed: bool,
}

#[derive(Clone, Copy)]
pub enum Form {
    /// `radius` is that of the outer edge.
    Arc { radius: f32, start: f32 },
    /// A vertical box runs upward.
    Box { is_vertical: bool },
}

/// A band whose colours don't depend on the value.
pub struct ColoredBand {
    pub band: Band,
    /// The colour before the first step.
    pub color: Color,
    /// Where the colour changes, in order along the band.
    pub steps: Vec<ColorStop>,
}

/// The band that the value fills. Its colours are those of the gauge's style.
#[derive(Clone, Copy)]
pub struct TrackShape {
    pub band: Band,
    pub outline: f32,
    /// 0 for a track in one piece.
    pub segments: u32,
    pub segment_gap: f32,
    pub is_round: bool,
    /// The length of a sliver at the track's start, and of one elsewhere. The unit is that of [`Band::length`].
    pub sliver: [f32; 2],
    /// How far the fill's halo reaches.
    pub glow: f32,
}

impl<'a> DisplayList<'a> {
    pub fn new(gauge: &'a AnyGauge, target: TargetBox) -> Self {
        let (track, TargetBox { centre, size, logical_size, scale }) = (gauge.style.as_track(), target);
        let corner = centre - size / 2.0;
        let status = gauge.level.status(track);
        if track.is_bare() && status.overflow == 0 {
            let band = match track {
                Track::Ring(ring) => {
                    let radius = size.min_element() / 2.0;
                    Band::arc(ring, centre, radius, ring.thickness.resolve(radius, scale).min(radius))
                }
                Track::Bar(bar) => Band::between(bar, [corner, centre + size / 2.0]),
            };
            return Self { track: TrackShape::new(track, band, scale, 0.0), ribbon: None, dial: None };
        }

        let lettering = gauge.lettering.as_deref();
        let (mut layout, label_images) = lay_out(track, lettering, logical_size);
        layout.scale_to_target(corner, scale, track.is_straight());
        let axis = layout.axis;
        let band = |[near, far]: [f32; 2]| match track {
            Track::Ring(ring) => Band::arc(ring, axis.origin, near.max(far), (far - near).abs()),
            Track::Bar(bar) => Band::between(bar, [axis.point(0.0, near), axis.point(1.0, far)]),
        };

        let zones = Some(band(layout.bands.zones)).filter(|band| band.thickness > 0.0);
        let zones = zones.map(|band| ColoredBand {
            band,
            color: Color::TRANSPARENT,
            steps: sorted(&track.dial.zones),
        });
        let plate = lettering.filter(|_| layout.plate > 0.0).map(|lettering| ColoredBand {
            band: band([0.0, layout.plate]),
            color: lettering.readout.style.color.opposite_shade(),
            steps: Vec::new(),
        });
        let needle_image = match track {
            Track::Ring(ring) if !ring.indeterminate => ring.needle_image.as_ref(),
            _ => None,
        };
        let thresholds = gauge.level.thresholds(&track);
        let reached = status.threshold.map(usize::from);
        let pointer_color = reached.map_or(track.dial.needle_color, |index| thresholds[index].color);
        let alarm = reached.and_then(|index| Alarm::new(track, &thresholds, index));
        let mut signs = Vec::new();
        if status.overflow != 0 {
            signs.extend(overflow_arrow(track, &layout, scale, status.overflow > 0));
        }
        alarm.iter().for_each(|alarm| alarm.add_sign(&mut signs, track, &layout, scale));
        let Bands { track: [inner, outer], ticks, .. } = layout.bands;
        let alarm = alarm.filter(|_| track.tape().is_none()).map(|alarm| ColoredBand {
            // A ring's track may be a hairline, with the ticks hanging from it.
            band: band([if ticks[0] == outer { inner.min(ticks[1]) } else { inner }, outer]),
            color: Color::TRANSPARENT,
            steps: alarm.band_steps(),
        });
        let line_box =
            |ink: InkBox| InkBox { half: ink.half.with_y(ink.text_box().height * LINE_HEIGHT / 2.0), ..ink };
        let mut dial = DialShapes {
            zones,
            alarm,
            signs,
            plate,
            label_images,
            axis,
            needles: needles(track, &layout, scale, pointer_color),
            needle_image: needle_image.map(|image| (image, Needle::square(layout.bands.track[1]))),
            readout: layout.readout.map(line_box),
            labels: layout.labels.clone(),
        };
        let ribbon = gauge.tape().map(|tape| Ribbon::new(tape, &layout, lettering, &mut dial, target));
        let glow = if track.dial.indicator.fill { layout.sizes.glow } else { 0.0 };
        Self {
            track: TrackShape::new(track, band(layout.bands.track), scale, glow),
            ribbon,
            dial: Some(dial),
        }
    }
}

pub(super) fn sorted(zones: &[ColorStop]) -> Vec<ColorStop> {
    let mut sorted: Vec<ColorStop> = Vec::new();
    // Zones that start at the same place must keep their order, and `model::sort::sort_by` isn't stable.
    for zone in zones.iter().take(MAX_STOPS).filter(|zone| !zone.at.is_nan()) {
        sorted.insert(sorted.partition_point(|other| other.at <= zone.at), *zone);
    }
    sorted
}

impl Band {
    fn arc(ring: &RingStyle, centre: Vec2, radius: f32, thickness: f32) -> Self {
        let [start, length] = ring.angles();
        Self {
            centre,
            form: Form::Arc { radius, start },
            length,
            thickness,
            is_reversed: ring.counterclockwise,
        }
    }

    /// A box between two opposite corners, which move to whole pixels.
    fn between(bar: &BarStyle, corners: [Vec2; 2]) -> Self {
        let [first, last] = corners.map(|corner| (corner + 0.5).floor());
        let (size, is_vertical) = ((last - first).abs(), bar.vertical);
        let (length, thickness) = if is_vertical { (size.y, size.x) } else { (size.x, size.y) };
        let is_reversed = bar.right_to_left && !is_vertical;
        Self { centre: (first + last) / 2.0, form: Form::Box { is_vertical }, length, thickness, is_reversed }
    }
}

impl TrackShape {
    fn new(track: Track<'_>, band: Band, scale: f32, glow: f32) -> Self {
        let Band { length, thickness, .. } = band;
        let segments = if track.segments > 1 { track.segments.min(MAX_SEGMENTS) } else { 0 };
        let (widest_outline, widest_gap, pixels_per_unit, has_room_for_caps) = match band.form {
            Form::Arc { radius, .. } => (radius, radius, radius - thickness / 2.0, thickness < radius),
            Form::Box { .. } => (thickness, (length / segments as f32 - 1.0).floor(), 1.0, true),
        };
        let snap =
            |width: f32| if track.is_straight() && width > 0.0 { width.round().max(1.0) } else { width };
        let outline = snap(track.outline_width.resolve(widest_outline, scale).min(widest_outline));
        let segment_gap = if segments > 0 {
            snap((track.segment_gap * scale).max(0.0).min(widest_gap).max(0.0))
        } else {
            0.0
        };
        // At the track's start, a sliver has to reach past the outline or the gap there.
        let hidden = match (track.is_closed(), segments) {
            (false, _) => outline,
            (true, 0) => 0.0,
            (true, _) => outline + segment_gap / 2.0,
        };
        let sliver =
            [hidden, 0.0].map(|hidden| ((SLIVER_WIDTH * scale + hidden) / pixels_per_unit).min(length));
        // A mask image decides the track's shape, so a masked track gets no round caps.
        let is_round = track.cap == Cap::Round && has_room_for_caps && track.mask.is_none();
        Self { band, outline, segments, segment_gap, is_round, sliver, glow }
    }
}
