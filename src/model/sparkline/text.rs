//! A sparkline's caption and readout, and the room that they leave for the plot.

use super::widget::Sparkline;
use crate::model::counter::Counter;
use crate::model::gauge::layout::{FIGURE_HEIGHT, InkBox, SMALLEST_LABEL, SMALLEST_READOUT};
use crate::model::gauge::lettering::{self, LINE_HEIGHT, LabelPlan, Labels, Lettering};
use crate::model::gauge::{Dial, Notation};
use crate::model::image::Image;
use crate::model::placement::Rect;
use crate::model::text::{Mark, Strip};
use glam::Vec2;

/// With this height under the caption, in logical pixels, the readout stands above the plot.
const STACKED_HEIGHT: f32 = 56.0;

/// Where a sparkline's parts are in its box, in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SparklineLayout {
    /// Where the samples are drawn.
    pub plot: Rect,
    /// The readout's box, whose height is its font size. The box is empty if there is no room for a readout.
    pub readout: Rect,
    /// Whether the readout stands above the plot, at the left. If not, it stands at the right.
    pub is_stacked: bool,
    /// The font size of the caption, in the top left corner. It is 0 if there is no caption, or no room for one.
    pub caption_size: f32,
}

impl Sparkline {
    /// Gives the readout and the caption their symbols: the ten digits, with `-`, `.` and any letters as marks.
    pub fn set_strip(&mut self, strip: &Strip) {
        let lettering = self.lettering.get_or_insert_default();
        let style = std::mem::replace(&mut lettering.readout, Counter::new(strip)).style;
        (lettering.strip, lettering.readout.style, lettering.readout_ems) = (Some(strip.clone()), style, 0.0);
    }

    /// The counter that `style.readout` shows, for its colour, its decimals and its suffix.
    pub fn readout_mut(&mut self) -> &mut Counter {
        &mut self.lettering.get_or_insert_default().readout
    }

    /// For a readout that you typeset yourself. Keeps room for a text that is so many times its font size.
    pub fn set_readout_width(&mut self, ems: f32) {
        self.lettering.get_or_insert_default().readout_ems = ems;
    }

    /// For a caption that you typeset yourself. The arguments are as in [`Gauge::set_labels`](crate::Gauge::set_labels).
    pub fn set_caption_marks(&mut self, image: Image, pixel: f32, marks: Vec<Mark>) {
        self.lettering.get_or_insert_default().labels =
            Some(Labels { image, pixel, is_text: true, rows: vec![marks] });
    }

    /// Where the plot and the texts are in a box of this size.
    pub fn layout(&self, width: f32, height: f32) -> SparklineLayout {
        let caption_size = (0.12 * height).clamp(11.0, 18.0).min(0.4 * height).floor();
        let has_caption = !self.style.caption.is_empty() && caption_size >= SMALLEST_LABEL;
        let caption_size = if has_caption { caption_size } else { 0.0 };
        let top = (1.45 * caption_size).round();
        let rest = Rect::new(0.0, top, width, height - top);

        let ems = self.lettering.as_ref().filter(|_| self.style.readout).map_or(0.0, |text| text.readout_ems);
        let is_stacked = rest.height >= STACKED_HEIGHT;
        let size = if is_stacked {
            (0.33 * rest.height).min(width / ems).floor()
        } else {
            (0.44 * rest.height).max(13.0).min(0.9 * rest.height).min(0.6 * width / ems).floor()
        };
        let (plot, readout) = if !(ems > 0.0 && size >= SMALLEST_READOUT) {
            (rest, Rect::default())
        } else if is_stacked {
            let line = (1.3 * size).round();
            (Rect { y: top + line, height: rest.height - line, ..rest }, Rect { height: size, ..rest })
        } else {
            let room = ((ems + 0.45) * size).ceil();
            let readout = Rect::new(width - room, top + (rest.height - size) / 2.0, room, size);
            (Rect { width: width - room, ..rest }, readout)
        };
        SparklineLayout { plot, readout, is_stacked, caption_size }
    }

    /// The readout, if there is room for it in `target`, with the box of its line.
    pub(crate) fn readout_in(&self, target: TextBox) -> Option<(&Counter, InkBox)> {
        let readout = &self.lettering.as_ref()?.readout;
        let Rect { x, y, width, height } = self.layout(target.size.x, target.size.y).readout;
        let (centre, size) =
            (Vec2::new(x + width / 2.0, y + height / 2.0), Vec2::new(width, height * LINE_HEIGHT));
        (height > 0.0).then(|| (readout, target.place(centre, size)))
    }

    /// The caption's marks, if there is room for them in `target`, with the box of their ink.
    pub(crate) fn caption_in(&self, target: TextBox) -> Option<(&Labels, InkBox)> {
        let labels = self.lettering.as_ref()?.labels.as_ref()?;
        let (size, width) =
            (self.layout(target.size.x, target.size.y).caption_size, *labels.widths().first()?);
        let ink = target.place(Vec2::new(width / 2.0, 0.6 * size), Vec2::new(width, FIGURE_HEIGHT * size));
        (size > 0.0).then_some((labels, ink))
    }

    /// Writes the texts with the strip, if there is one, and gives the layout that they need.
    pub(super) fn update_text(&mut self, width: f32, height: f32, now: f64) -> SparklineLayout {
        let (value, style) = (self.value().unwrap_or(f64::NAN), &self.style);
        if let Some(Lettering { readout, strip: Some(strip), readout_ems, .. }) =
            self.lettering.as_deref_mut()
        {
            let (steps, is_plain) =
                (lettering::steps(value, &readout.style), style.notation == Notation::Standard);
            let aspect = if is_plain && steps.unsigned_abs() < 10_u128.pow(38) && !value.is_nan() {
                readout.set_amount(steps, now).ok().map(|()| readout.style.aspect_of(steps, strip))
            } else if !is_plain && !value.is_nan() {
                let number = style.notation.format(value, readout.style.suffix.trim());
                let mut text = [readout.style.prefix.as_str(), &number].concat();
                text.retain(|character| strip.mark_for(character).is_some());
                let tile = strip.atlas.width as f32 / strip.atlas.height as f32;
                readout.set_text(&text, now).ok().map(|()| tile * text.chars().count() as f32)
            } else {
                None
            };
            match aspect {
                // The room never shrinks, so the plot doesn't jump when the number gains and loses a digit.
                Some(aspect) => *readout_ems = readout_ems.max(aspect * LINE_HEIGHT),
                None => _ = readout.set_text("", now),
            }
            // Wheels that rolled from one prefix to the next would show false figures.
            if !(style.readout_roll && is_plain) {
                readout.settle();
            }
        }
        let layout = self.layout(width, height);
        let Some(Lettering { readout, strip, labels, .. }) = self.lettering.as_deref_mut() else {
            return layout;
        };
        readout.style.align = f32::from(!layout.is_stacked);
        if let Some(strip) = strip.as_ref().filter(|_| layout.caption_size > 0.0) {
            let plan = LabelPlan {
                size: 0.0,
                values: Vec::new(),
                texts: Vec::new(),
                caption_size: layout.caption_size,
            };
            let dial = Dial { caption: self.style.caption.clone(), ..Dial::default() };
            *labels = Some(lettering::spell(strip, &plan, &dial));
        }
        layout
    }
}

/// A sparkline's box on a target.
#[derive(Clone, Copy)]
pub struct TextBox {
    /// In the target's pixels.
    pub corner: Vec2,
    /// In logical pixels.
    pub size: Vec2,
    pub scale: f32,
}

impl TextBox {
    fn place(self, centre: Vec2, size: Vec2) -> InkBox {
        InkBox { centre: self.corner + centre * self.scale, half: size * self.scale / 2.0 }
    }
}
