//! The needles of a display list. A tick, a target's mark, an arrow and a dot are all needles of different shapes.
//!
//! Distances are measured outward from the gauge's axis, in physical pixels.

use super::generated::{Hold, MarkIndicator};
use super::layout::{Bands, Layout};
use super::ring_layout::NEEDLE_TAIL;
use super::track::Track;
use crate::model::color::Color;

/// A minor tick's length and opacity, as shares of a major tick's.
pub const MINOR_LENGTH: f32 = 0.55;
pub const MINOR_OPACITY: f32 = 0.5;

/// Where a needle is along the track.
#[derive(Clone, Copy, Default)]
pub enum Anchor {
    #[default]
    Value,
    /// The lowest value so far for 0, and the highest for 1.
    Held(u32),
    /// One of the dial's marks, by its index.
    Mark(u32),
    Share(f32),
}

/// A wedge that points across the track, joined with a disc. Either may be empty.
#[derive(Clone, Copy, Default)]
pub struct Needle {
    pub anchor: Anchor,
    /// The distances of the wedge's two ends, and half its width at each end.
    pub ends: [f32; 2],
    pub half_widths: [f32; 2],
    pub disc_distance: f32,
    pub disc_radius: f32,
    pub hole_radius: f32,
    /// Above 0, only a halo of this reach is drawn round the shape.
    pub halo: f32,
    pub color: Color,
}

impl Needle {
    pub(super) fn line(anchor: Anchor, ends: [f32; 2], width: f32, color: Color) -> Self {
        Self { anchor, ends, half_widths: [width / 2.0; 2], color, ..Self::default() }
    }

    /// A white square round a ring, which turns with the value.
    pub(super) fn square(radius: f32) -> Self {
        Self::line(Anchor::Value, [-radius, radius], 2.0 * radius, Color::WHITE)
    }
}

/// All of a dial's needles, from the bottom up. `layout` is in physical pixels. `color` is for those that show the value.
pub fn needles(track: Track<'_>, layout: &Layout, scale: f32, color: Color) -> Vec<Needle> {
    let mut builder = Builder { track, layout, scale, needles: Vec::new() };
    builder.add_ticks();
    builder.add_marks();
    builder.add_held_and_target();
    if !track.indeterminate {
        builder.add_pointers(color);
    }
    builder.needles
}

struct Builder<'a> {
    track: Track<'a>,
    layout: &'a Layout,
    scale: f32,
    needles: Vec<Needle>,
}

impl Builder<'_> {
    /// On a bar, lengths are whole pixels.
    fn snap(&self, length: f32) -> f32 {
        if self.track.is_straight() { length.round() } else { length }
    }

    fn add_ticks(&mut self) {
        let (Layout { graduation, bands, sizes, .. }, color) = (self.layout, self.track.dial.tick_color);
        let [base, tip] = bands.ticks;
        let minor_ends = [base, base + self.snap((tip - base) * MINOR_LENGTH)];
        for (values, ends, width, color) in [
            (&graduation.minor_ticks, minor_ends, sizes.minor_width, color.faded(MINOR_OPACITY)),
            (&graduation.ticks, bands.ticks, sizes.tick_width, color),
        ] {
            for &value in values {
                self.needles.push(Needle::line(
                    Anchor::Share(self.track.scale.share(value) as f32),
                    ends,
                    width,
                    color,
                ));
            }
        }
    }

    fn add_marks(&mut self) {
        let (Layout { bands, sizes, .. }, track) = (self.layout, self.track);
        for (mark, index) in track.dial.shown_marks().iter().zip(0..) {
            let (anchor, color) = (Anchor::Mark(index), mark.color);
            match (mark.indicator, track) {
                (MarkIndicator::Arrow, _) => {
                    let half_widths = [0.0, 0.6 * sizes.arrow];
                    self.needles.push(Needle {
                        anchor,
                        ends: bands.arrow,
                        half_widths,
                        color,
                        ..Needle::default()
                    });
                }
                (MarkIndicator::Needle, Track::Ring(_)) => {
                    self.needles.push(Needle { anchor, color, ..self.ring_needle(0.7) });
                }
                (indicator, _) => {
                    let weight = if indicator == MarkIndicator::Needle { 2.2 } else { 1.5 };
                    let width = self.snap(weight * sizes.tick_width.max(1.3 * self.scale));
                    self.add_outlined(Needle::line(anchor, self.across_track(), width, color));
                }
            }
        }
    }

    /// A needle from a ring's centre. `weight` is its width, as a share of the main needle's.
    fn ring_needle(&self, weight: f32) -> Needle {
        let (Layout { graduation, bands, sizes, .. }, scale) = (self.layout, self.scale);
        let [inner, outer] = bands.track;
        // The needle ends among the ticks, or else short of a fill.
        let tip = match (graduation.ticks.is_empty() || bands.side > 0.0, self.track.dial.indicator.fill) {
            (false, _) => f32::midpoint(bands.ticks[0], bands.ticks[1]),
            (true, true) if inner > 0.5 * outer => inner - sizes.gap,
            (true, _) => f32::midpoint(inner, outer).max(0.85 * outer),
        };
        let hub = 1.2 * scale + 0.055 * outer;
        Needle {
            ends: [-NEEDLE_TAIL * 0.97 * outer * weight, tip],
            half_widths: [weight * (0.8 * scale + 0.02 * outer), (0.275 * sizes.tick_width).max(0.45)],
            disc_radius: weight * hub,
            hole_radius: 0.4 * hub,
            ..Needle::default()
        }
    }

    fn add_held_and_target(&mut self) {
        let (Layout { bands, sizes, .. }, track) = (self.layout, self.track);
        let dial = &track.dial;
        for (index, hold) in [(0, Hold::Min), (1, Hold::Max)] {
            if dial.hold == hold || dial.hold == Hold::Both {
                let width = self.snap(1.3 * sizes.tick_width.max(1.2 * self.scale));
                self.add_outlined(Needle::line(Anchor::Held(index), bands.track, width, dial.needle_color));
            }
        }
        let share = dial.target.map(|target| track.scale.share(target));
        if let Some(share) = share.filter(|share| (-1e-9..=1.0 + 1e-9).contains(share)) {
            let width = self.snap(1.5 * sizes.tick_width.max(1.3 * self.scale));
            let mut mark =
                Needle::line(Anchor::Share(share as f32), self.across_track(), width, dial.target_color);
            if dial.adjustable && track.tape().is_none() {
                return self.add_knob(mark);
            }
            if !(dial.indicator.fill || track.is_straight()) {
                // Ticks lie on this track too, so the target gets a round head to tell it from them.
                (mark.ends[0], mark.disc_distance, mark.disc_radius) =
                    (bands.track[0], bands.track[0], 1.25 * width);
            }
            self.add_outlined(mark);
        }
    }

    /// The target of an adjustable gauge is a ring to take hold of. On a wide track it keeps its line too.
    fn add_knob(&mut self, line: Needle) {
        let Bands { track: [inner, outer], dot_radius, .. } = self.layout.bands;
        if outer - inner > 2.5 * dot_radius {
            self.add_outlined(line);
        }
        let middle = f32::midpoint(inner, outer);
        let disc = Needle {
            ends: [middle; 2],
            half_widths: [0.0; 2],
            disc_distance: middle,
            disc_radius: dot_radius,
            ..line
        };
        self.needles.push(Needle { color: line.color.opposite_shade(), ..disc });
        self.needles.push(Needle { hole_radius: 0.55 * dot_radius, ..disc });
    }

    /// The ends of a line that crosses the track, and reaches a little past it where there is room.
    fn across_track(&self) -> [f32; 2] {
        let (Bands { track, all, .. }, more) = (self.layout.bands, self.snap(self.layout.sizes.overhang()));
        [
            (track[0] - more).max(if self.track.is_straight() { all[0] } else { 0.0 }),
            (track[1] + more).min(all[1]),
        ]
    }

    /// A needle on a fill may have the fill's colour, so it gets an outline of the opposite shade.
    fn add_outlined(&mut self, needle: Needle) {
        if self.track.dial.indicator.fill && self.track.tape().is_none() {
            let edge = self.snap(0.6 * self.layout.sizes.tick_width).max(self.scale.round());
            let color = needle.color.opposite_shade().faded(0.92 * f32::from(needle.color.a) / 255.0);
            self.needles.push(if needle.disc_radius > 0.0 {
                Needle { disc_radius: needle.disc_radius + edge, color, ..needle }
            } else {
                let half_widths = needle.half_widths.map(|half| half + edge);
                Needle { ends: self.layout.bands.track, half_widths, color, ..needle }
            });
        }
        self.needles.push(needle);
    }

    /// Adds the dot, the arrow and the main needle, which follow the value.
    fn add_pointers(&mut self, color: Color) {
        let (Layout { bands, sizes, .. }, track, scale) = (self.layout, self.track, self.scale);
        let (indicator, [inner, outer]) = (&track.dial.indicator, bands.track);
        let (middle, half_line) = (f32::midpoint(inner, outer), sizes.tick_width / 2.0);
        let pointer = |ends, half_widths| Needle { ends, half_widths, color, ..Needle::default() };
        if indicator.dot {
            let disc_radius =
                bands.dot_radius - if indicator.fill { 0.6 * sizes.tick_width.max(1.7) } else { 0.0 };
            self.add_pointer(
                Needle { disc_distance: middle, disc_radius, ..pointer([middle; 2], [0.0; 2]) },
                true,
            );
        }
        if indicator.arrow {
            self.add_pointer(pointer(bands.arrow, [0.0, 0.6 * sizes.arrow]), false);
        }
        match track {
            Track::Bar(_) if indicator.needle => {
                let width = (3.0 * half_line).max(scale).round().max(2.0);
                self.add_pointer(pointer(self.across_track(), [width / 2.0; 2]), true);
            }
            Track::Ring(ring) if indicator.needle && ring.needle_image.is_none() => {
                self.add_pointer(Needle { color, ..self.ring_needle(1.0) }, false);
            }
            _ => {}
        }
    }

    fn add_pointer(&mut self, pointer: Needle, is_on_track: bool) {
        if self.layout.sizes.glow > 0.0 && !self.track.dial.indicator.fill {
            self.needles.push(Needle { halo: self.layout.sizes.glow, ..pointer });
        }
        if is_on_track { self.add_outlined(pointer) } else { self.needles.push(pointer) }
    }
}
