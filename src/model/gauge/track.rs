//! Lets the same code work on a ring's style and on a bar's.

use super::generated::{Dial, DialMark, Hold, MarkIndicator, TrackStyle};
use super::generated_bar::BarStyle;
use super::generated_ring::{Fit, RingStyle};
use super::tick_rules::{TickLabels, Ticks};
use crate::model::color::Color;
use crate::model::constants::MAX_MARKS;
use crate::model::placement::Length;
use std::f64::consts::TAU;
use std::ops::{Deref, DerefMut};

/// The style of either kind of gauge. It dereferences to the fields that both kinds have.
#[derive(Clone, Copy)]
pub enum Track<'a> {
    Ring(&'a RingStyle),
    Bar(&'a BarStyle),
}

impl Deref for Track<'_> {
    type Target = TrackStyle;

    #[inline(always)]
    fn deref(&self) -> &TrackStyle {
        match self {
            Self::Ring(ring) => ring,
            Self::Bar(bar) => bar,
        }
    }
}

/// [`RingStyle`] or [`BarStyle`].
pub trait GaugeStyle: DerefMut<Target = TrackStyle> + Send + Sync + 'static {
    #[doc(hidden)]
    fn as_track(&self) -> Track<'_>;
}

macro_rules! gauge_style {
    ($style:ty, $variant:path) => {
        impl GaugeStyle for $style {
            fn as_track(&self) -> Track<'_> {
                $variant(self)
            }
        }

        impl Deref for $style {
            type Target = TrackStyle;

            fn deref(&self) -> &TrackStyle {
                &self.track
            }
        }

        impl DerefMut for $style {
            fn deref_mut(&mut self) -> &mut TrackStyle {
                &mut self.track
            }
        }
    };
}

gauge_style!(RingStyle, Track::Ring);
gauge_style!(BarStyle, Track::Bar);

impl RingStyle {
    /// The track's start and its length, in radians.
    pub(super) fn angles(&self) -> [f32; 2] {
        let start = if self.start_angle.is_finite() { self.start_angle / 360.0 } else { 0.0 };
        let turns = if self.sweep.is_nan() { 1.0 } else { (self.sweep / 360.0).clamp(0.0, 1.0) };
        [start - start.floor(), turns].map(|turns| (turns * TAU) as f32)
    }

    pub(super) fn has_needle(&self) -> bool {
        self.dial.indicator.needle || self.needle_image.is_some() || self.dial.has_mark(MarkIndicator::Needle)
    }
}

impl DialMark {
    /// A line across the track.
    pub fn new(value: f64, color: Color) -> Self {
        Self { value, color, ..Self::default() }
    }
}

impl Dial {
    /// The marks that are drawn.
    #[inline(always)]
    pub(super) fn shown_marks(&self) -> &[DialMark] {
        &self.marks[..self.marks.len().min(MAX_MARKS)]
    }

    fn has_mark(&self, indicator: MarkIndicator) -> bool {
        self.shown_marks().iter().any(|mark| mark.indicator == indicator)
    }

    pub(super) fn has_arrow(&self) -> bool {
        self.indicator.arrow || self.has_mark(MarkIndicator::Arrow)
    }

    pub(super) fn has_ticks(&self) -> bool {
        self.ticks != Ticks::None || self.minor_ticks > 0 || self.tick_labels != TickLabels::None
    }
}

impl<'a> Track<'a> {
    /// `None` unless the gauge is a bar with `tape`.
    #[inline(always)]
    pub fn tape(self) -> Option<&'a BarStyle> {
        match self {
            Self::Bar(bar) if bar.tape => Some(bar),
            _ => None,
        }
    }

    pub fn is_straight(self) -> bool {
        matches!(self, Self::Bar(_))
    }

    /// Whether the track's ends meet, as on a full circle.
    #[inline(always)]
    pub fn is_closed(self) -> bool {
        match self {
            Self::Ring(ring) => ring.sweep >= 360.0 || ring.sweep.is_nan(),
            Self::Bar(bar) => bar.tape && bar.shortest_turn,
        }
    }

    /// Whether a value past the end starts again from the start, as a compass's heading does.
    #[inline(always)]
    pub fn wraps(self) -> bool {
        !matches!(self, Self::Ring(ring) if !ring.shortest_turn) && self.is_closed()
    }

    #[inline(always)]
    pub fn has_laps(self) -> bool {
        matches!(self, Self::Ring(ring) if ring.laps) && !self.wraps()
    }

    /// `None` unless the gauge is a bar with `lag`.
    #[inline(always)]
    pub fn lag_color(self) -> Option<Color> {
        match self {
            Self::Bar(bar) if bar.lag && !bar.tape => Some(bar.lag_color),
            _ => None,
        }
    }

    /// Whether the gauge is only a track that fills its box, and so needs no layout.
    pub(super) fn is_bare(self) -> bool {
        let Dial { indicator, zones, target, hold, readout, .. } = &self.dial;
        !(self.dial.has_ticks() || indicator.needle || indicator.arrow || indicator.dot || *readout)
            && (zones.is_empty() && target.is_none() && *hold == Hold::None)
            && (self.dial.marks.is_empty() && self.dial.caption.is_empty() && !self.dial.adjustable)
            && self.tape().is_none()
            && self.glow == Length::default()
            && !matches!(self, Self::Ring(ring) if ring.fit == Fit::Arc || ring.needle_image.is_some())
    }
}
