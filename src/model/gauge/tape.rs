//! A tape is a bar whose scale slides under a fixed pointer.
//!
//! The scale is laid out once, as a ribbon that is longer than the bar, and a painter slides that ribbon by the value.
//! A very long scale has too many ticks for one ribbon. Its ribbon covers only a stretch of the scale, near the value.

use super::generated::Scale;
use super::generated_bar::BarStyle;
use super::graduation::{Graduation, Room};
use super::lettering::LabelPlan;
use super::level::Level;
use super::tape_layout::sizes;
use super::tick_rules::{TickLabels, Ticks};
use super::track::Track;
use crate::model::color::Color;
use crate::model::constants::{MAX_TICKS, TAPE_REACH, THRESHOLD_TOLERANCE};
use crate::model::motion::Motion;
use glam::Vec2;

/// The steps of a compass, in degrees.
const BEARINGS: [f64; 6] = [5.0, 10.0, 15.0, 30.0, 45.0, 90.0];

/// A tape at its newest value. Places are shares of the whole scale.
#[derive(Clone, Copy)]
pub struct Tape<'a> {
    pub style: &'a BarStyle,
    progress: Option<&'a Motion>,
    /// How much of the scale shows.
    pub span: f64,
    /// Whether its ticks are the multiples of a step, along a linear scale that has ends.
    pub is_regular: bool,
    /// Whether the ribbon covers only a stretch of the scale.
    pub is_long: bool,
    /// The middle of that stretch, or else 0. Places on the ribbon are measured from here, which keeps them exact.
    pub centre: f64,
}

impl<'a> Tape<'a> {
    #[inline(always)]
    pub fn of(track: Track<'a>, level: &'a Level) -> Option<Self> {
        track.tape().map(|style| Self::new(style, level.progress.as_ref()))
    }

    fn new(style: &'a BarStyle, progress: Option<&'a Motion>) -> Self {
        let (wraps, [low, high]) = (Track::Bar(style).wraps(), style.scale.ends());
        let span = style.span.map(|span| span / (high - low)).filter(|span| *span > 0.0).unwrap_or(0.25);
        let span = span.max(1e-12).min(if wraps { 1.0 } else { 1e3 });
        let has_lists = matches!(style.dial.ticks, Ticks::Values(_))
            || matches!(style.dial.tick_labels, TickLabels::Texts(_));
        let is_regular = !(wraps || has_lists || style.scale.logarithmic);
        let is_long = is_regular && 2.0 * TAPE_REACH * span < 1.0;
        let near_value = progress.map_or(0.0, |motion| (motion.target / span / 2.0).round() * span * 2.0);
        let centre = if is_long { style.tape_centre.unwrap_or(near_value) } else { 0.0 };
        Self { style, progress, span, is_regular, is_long, centre }
    }

    pub fn wraps(&self) -> bool {
        Track::Bar(self.style).wraps()
    }

    /// The part of the scale that the ribbon covers.
    pub fn stretch(&self) -> [f64; 2] {
        let reach = if self.is_long { TAPE_REACH * self.span } else { 1.0 };
        [(self.centre - reach).max(0.0), (self.centre + reach).min(1.0)]
    }

    /// The place that is under the pointer, measured from `centre`. A long journey skips the part that is off the ribbon.
    pub fn scroll(&self) -> Option<Motion> {
        let mut motion = *self.progress?;
        motion.target -= if self.wraps() { motion.target.floor() } else { self.centre };
        let farthest = TAPE_REACH / 2.0 * self.span;
        if self.is_long && motion.offset.abs() > farthest {
            let kept = farthest / motion.offset.abs();
            (motion.offset, motion.slope) = (motion.offset * kept, motion.slope * kept);
        }
        Some(motion)
    }

    /// A tape has no fill, so the pointer takes the colour of the highest threshold that the value has reached.
    pub fn pointer_color(&self) -> Color {
        let value = self.scroll().map_or(f64::NAN, |motion| motion.target + self.centre);
        let reached = self.style.thresholds.iter().filter(|stop| stop.at <= value + THRESHOLD_TOLERANCE);
        reached.max_by(|a, b| a.at.total_cmp(&b.at)).map_or(self.style.dial.needle_color, |stop| stop.color)
    }

    /// All that the display list takes from the value. The list must be made again when this changes.
    pub fn key(&self) -> (f64, Color) {
        (self.centre, self.pointer_color())
    }

    pub fn plan_labels(&self, size: Vec2) -> LabelPlan {
        let Graduation { labels, texts, .. } = self.graduation(size);
        LabelPlan { size: sizes(self.style, size).label, values: labels, texts, caption_size: 0.0 }
    }

    /// The ticks and labels of the ribbon, for a box of this size.
    pub fn graduation(&self, size: Vec2) -> Graduation {
        let (mut ribbon, sizes, [low, high]) =
            (self.style.clone(), sizes(self.style, size), self.style.scale.ends());
        let pixels = f64::from(if ribbon.vertical { size.y } else { size.x }) / self.span;
        let label_room = f64::from(sizes.label.max(10.0)) * if ribbon.vertical { 2.4 } else { 3.6 };
        let [first, last] = self.stretch();
        let most_steps = MAX_TICKS as f64 - 2.0;
        let room = Room {
            steps: ((last - first) * pixels / label_room).min(most_steps),
            pitch: f64::from(sizes.pitch()) / ((last - first) * pixels),
        };
        let covered = (last - first) * (high - low);
        ribbon.dial.ticks = match (&self.style.dial.ticks, &self.style.dial.tick_labels) {
            // Ticks that are too close are thinned here, so that they stay at round numbers, whatever the stretch.
            (&Ticks::Step(step), _) if self.is_regular && step > 0.0 => {
                let least =
                    (f64::from(sizes.pitch()) / pixels).max(2.0 * TAPE_REACH * self.span / most_steps);
                Ticks::Step(step * round_up((least * (high - low) / step).max(1.0)))
            }
            (given @ Ticks::None, TickLabels::Texts(_))
            | (given @ (Ticks::Step(_) | Ticks::Values(_)), _) => given.clone(),
            _ if self.is_long => Ticks::Step(round_up(label_room / pixels * (high - low))),
            _ if self.wraps() && covered == 360.0 && covered / room.steps > 2.0 => {
                Ticks::Step(BEARINGS.into_iter().find(|&step| step >= covered / room.steps).unwrap_or(180.0))
            }
            _ => Ticks::Auto,
        };
        if self.is_long {
            ribbon.scale = Scale::new(self.style.scale.value(first), self.style.scale.value(last));
        }
        let mut graduation = Graduation::new(Track::Bar(&ribbon), room);
        if sizes.label == 0.0 {
            graduation.drop_labels();
        }
        graduation
    }
}

/// The least of 1, 2, 5, 10, 20 and so on, or of 0.5, 0.2 and so on, that isn't below `least`.
pub fn round_up(least: f64) -> f64 {
    let power = 10_f64.powi((least.ln() / std::f64::consts::LN_10).floor() as i32);
    [1.0, 2.0, 5.0]
        .map(|factor| factor * power)
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power)
}
