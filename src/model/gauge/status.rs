//! The shapes that say what state a value is in: past an end of the scale, or in alarm.
//!
//! These are the only shapes of a display list that depend on the value. They seldom change, so a painter makes the
//! list again when a gauge's [`Status`] does. Lengths are the target's physical pixels.

use super::generated::Severity;
use super::layout::{Axis, Layout};
use super::needles::{Anchor, Needle};
use super::ring_layout::NEEDLE_TAIL;
use super::track::Track;
use crate::model::color::{Color, ColorStop};
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, PI};

/// How much shows of the band that an alarm lights.
const BAND_OPACITY: f32 = 0.5;
/// In logical pixels. A smaller warning sign couldn't be told from a dot.
const SMALLEST_SIGN: f32 = 4.0;
const SQRT_3: f32 = 1.732;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// -1 if the value is before the start of the scale, 1 if it is past the end, and otherwise 0.
    pub overflow: i8,
    /// The index of the threshold that the value has reached. A fill takes that colour by itself, so a gauge with a
    /// fill has none here.
    pub threshold: Option<u16>,
}

/// A needle that stands still on an axis of its own, and so can point in any direction.
pub type Sign = (Axis, Needle);

/// `angle` is clockwise from up.
fn sign(origin: Vec2, angle: f32, needle: Needle) -> Sign {
    (
        Axis { origin, travel: Vec2::ZERO, start: angle, sweep: 0.0 },
        Needle { anchor: Anchor::Share(0.0), ..needle },
    )
}

/// A triangle with equal sides round a circle of this radius.
fn triangle(radius: f32, color: Color) -> Needle {
    Needle { ends: [-radius, 2.0 * radius], half_widths: [SQRT_3 * radius, 0.0], color, ..Needle::default() }
}

/// The share that is `inset` from an end of the track, measured at the distance `out` from the axis.
fn near_end(axis: &Axis, is_far_end: bool, inset: f32, out: f32) -> f32 {
    let share = (inset / (axis.travel.length() + axis.sweep.abs() * out.abs()).max(1.0)).min(0.5);
    if is_far_end { 1.0 - share } else { share }
}

/// An arrowhead at the end of the track that the value is past. It points off the scale.
pub fn overflow_arrow(track: Track<'_>, layout: &Layout, scale: f32, is_past_end: bool) -> [Sign; 2] {
    let (Layout { axis, bands, sizes, .. }, edge) = (layout, scale.round().max(1.0));
    let [inner, outer] = bands.track;
    let half = (0.46 * (outer - inner)).min(1.2 * sizes.arrow).max(5.0 * scale);
    let half = half.min(if track.is_straight() { (bands.all[1] - bands.all[0]) / 2.0 } else { outer / 3.0 });
    let (radius, out) = (half / SQRT_3, f32::midpoint(inner, outer).min(bands.all[1] - half));
    let share = near_end(axis, is_past_end, 2.0 * radius + 1.5 * edge, out);
    let onward = match track {
        Track::Ring(_) => axis.start + axis.sweep * share + FRAC_PI_2.copysign(axis.sweep),
        Track::Bar(_) => axis.travel.x.atan2(-axis.travel.y),
    };
    let (angle, color) = (if is_past_end { onward } else { onward + PI }, track.dial.needle_color);
    // One of the two shades stands out, whatever the fill's colour is.
    [triangle(radius, color.opposite_shade()), triangle((radius - edge).max(0.5 * radius), color)]
        .map(|needle| sign(axis.point(share, out), angle, needle))
}

/// How a gauge with no fill shows an alarm. Both the place of its band and the shape of its sign tell the level to
/// someone who can't tell the colours apart.
pub struct Alarm {
    severity: Severity,
    color: Color,
    /// The shares between which the level applies.
    stretch: [f64; 2],
}

impl Alarm {
    /// There is none unless the threshold with this index has a severity.
    pub fn new(track: Track<'_>, thresholds: &[ColorStop], index: usize) -> Option<Self> {
        let severity = *track.severities.get(index).filter(|&&severity| severity != Severity::None)?;
        let ColorStop { at, color } = *thresholds.get(index)?;
        let end = thresholds.iter().map(|stop| stop.at).filter(|&next| next > at).fold(1.0, f64::min);
        Some(Self { severity, color, stretch: [at, end] })
    }

    /// The colours of the band that lights the level's stretch of the track.
    pub fn band_steps(&self) -> Vec<ColorStop> {
        let [from, to] = self.stretch;
        vec![
            ColorStop { at: from, color: self.color.faded(BAND_OPACITY) },
            ColorStop { at: to, color: Color::TRANSPARENT },
        ]
    }

    /// An exclamation mark, in a triangle for a warning and in a disc for worse. It stands on a needle's hub, or else
    /// on the track, at the end that is further from the value.
    pub fn add_sign(&self, signs: &mut Vec<Sign>, track: Track<'_>, layout: &Layout, scale: f32) {
        let Layout { axis, bands, sizes, .. } = layout;
        let [inner, outer] = bands.track;
        let (centre, radius) = if matches!(track, Track::Ring(ring) if ring.has_needle()) {
            (axis.origin, (0.95 * NEEDLE_TAIL * outer).max(5.0 * scale))
        } else {
            let radius = (0.46 * (outer - inner)).min(1.6 * sizes.arrow).max(5.0 * scale);
            let radius = radius.min((bands.all[1] - bands.all[0]).max(outer) / 2.0);
            let out = f32::midpoint(inner, outer).min(bands.all[1] - radius);
            let is_low = self.stretch[0].max(0.0) + self.stretch[1] < 1.0;
            (axis.point(near_end(axis, is_low, 1.6 * radius, out), out), radius)
        };
        if radius < SMALLEST_SIGN * scale {
            return;
        }
        let (color, ink) = (Color { a: 255, ..self.color }, self.color.opposite_shade());
        let disc = |disc_distance: f32, disc_radius: f32, color: Color| Needle {
            ends: [disc_distance; 2],
            disc_distance,
            disc_radius,
            color,
            ..Needle::default()
        };
        // The mark is smaller and lower in a triangle.
        let (shape, middle, height) = match self.severity {
            Severity::Critical => (disc(0.0, radius, color), centre, 0.62 * radius),
            _ => (triangle(0.68 * radius, color), centre + Vec2::Y * 0.28 * radius, 0.56 * radius),
        };
        let rise = if self.severity == Severity::Critical { 0.0 } else { 0.08 * radius };
        let half_width = (0.13 * radius).max(0.6 * scale);
        let stroke = Needle {
            ends: [rise - 0.22 * height, rise + height],
            half_widths: [0.75 * half_width, half_width],
            ..disc(rise - 0.78 * height, 1.1 * half_width, ink)
        };
        signs.extend([shape, stroke].map(|needle| sign(middle, 0.0, needle)));
    }
}
