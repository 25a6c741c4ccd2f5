//! A ring's style or a bar's, as the code that they share sees it.

use super::generated::{Cap, Dial, Hold, Scale};
use super::generated_bar::BarStyle;
use super::generated_ring::{Fit, RingStyle};
use super::tick_rules::{TickLabels, Ticks};
use crate::model::color::{Color, ColorStop};
use crate::model::constants::STALE_OPACITY;
use crate::model::easing::Easing;
use crate::model::image::Image;
use crate::model::placement::Length;
use std::f64::consts::TAU;

#[derive(Clone, Copy)]
pub enum Shape<'a> {
    Ring(&'a RingStyle),
    Bar(&'a BarStyle),
}

pub struct Track<'a> {
    pub shape: Shape<'a>,
    pub scale: &'a Scale,
    pub dial: &'a Dial,
    pub color: Color,
    pub track_color: Color,
    pub outline_width: Length,
    pub outline_color: Color,
    pub zone_width: Length,
    pub glow: Length,
    pub origin: f64,
    pub cap: Cap,
    pub sliver: bool,
    pub segments: u32,
    pub segment_gap: f32,
    pub thresholds: &'a [ColorStop],
    pub gradient: &'a [ColorStop],
    pub indeterminate: bool,
    pub reduced_motion: bool,
    pub mask: Option<&'a Image>,
    pub duration: f64,
    pub easing: &'a Easing,
    pub opacity: f32,
}

/// [`RingStyle`] or [`BarStyle`].
pub trait GaugeStyle: Clone + Default + std::fmt::Debug + Send + Sync + 'static {
    #[doc(hidden)]
    fn track(&self) -> Track<'_>;
}

macro_rules! gauge_style {
    ($style:ty, $shape:path) => {
        impl GaugeStyle for $style {
            // Inlined, a feed reads only the few fields that it needs.
            #[inline(always)]
            fn track(&self) -> Track<'_> {
                Track {
                    shape: $shape(self),
                    scale: &self.scale,
                    dial: &self.dial,
                    color: self.color,
                    track_color: self.track_color,
                    outline_width: self.outline_width,
                    outline_color: self.outline_color,
                    zone_width: self.zone_width,
                    glow: self.glow,
                    origin: self.origin,
                    cap: self.cap,
                    sliver: self.sliver,
                    segments: self.segments,
                    segment_gap: self.segment_gap,
                    thresholds: &self.thresholds,
                    gradient: &self.gradient,
                    indeterminate: self.indeterminate,
                    reduced_motion: self.reduced_motion,
                    mask: self.mask.as_ref(),
                    duration: self.duration,
                    easing: &self.easing,
                    opacity: if self.stale { STALE_OPACITY } else { 1.0 },
                }
            }
        }
    };
}

gauge_style!(RingStyle, Shape::Ring);
gauge_style!(BarStyle, Shape::Bar);

impl RingStyle {
    /// The track's start and its length, in radians.
    pub(crate) fn angles(&self) -> [f32; 2] {
        let start = if self.start_angle.is_finite() { self.start_angle / 360.0 } else { 0.0 };
        let turns = if self.sweep.is_nan() { 1.0 } else { (self.sweep / 360.0).clamp(0.0, 1.0) };
        [start - start.floor(), turns].map(|turns| (turns * TAU) as f32)
    }
}

impl Dial {
    pub(super) fn has_ticks(&self) -> bool {
        self.ticks != Ticks::None || self.minor_ticks > 0 || self.tick_labels != TickLabels::None
    }
}

impl<'a> Track<'a> {
    /// Whether its end meets its start.
    #[inline(always)]
    pub fn is_closed(&self) -> bool {
        matches!(self.shape, Shape::Ring(ring) if ring.sweep >= 360.0 || ring.sweep.is_nan())
    }

    #[inline(always)]
    pub fn wraps(&self) -> bool {
        matches!(self.shape, Shape::Ring(ring) if ring.shortest_turn) && self.is_closed()
    }

    #[inline(always)]
    pub fn has_laps(&self) -> bool {
        matches!(self.shape, Shape::Ring(ring) if ring.laps) && !self.wraps()
    }

    #[inline(always)]
    pub fn lag_color(&self) -> Option<Color> {
        match self.shape {
            Shape::Bar(bar) if bar.lag => Some(bar.lag_color),
            _ => None,
        }
    }

    pub fn needle_image(&self) -> Option<&'a Image> {
        match self.shape {
            Shape::Ring(ring) => ring.needle_image.as_ref(),
            Shape::Bar(_) => None,
        }
    }

    pub fn has_needle(&self) -> bool {
        self.dial.indicator.needle || self.needle_image().is_some()
    }

    /// Whether it is only a track that fills its box, and so needs no layout.
    pub fn is_bare(&self) -> bool {
        let Dial { indicator, zones, target, hold, readout, .. } = self.dial;
        !(self.dial.has_ticks() || self.has_needle() || indicator.arrow || indicator.dot || *readout)
            && (zones.is_empty() && target.is_none() && *hold == Hold::None)
            && self.glow == Length::default()
            && !matches!(self.shape, Shape::Ring(ring) if ring.fit == Fit::Arc)
    }
}
