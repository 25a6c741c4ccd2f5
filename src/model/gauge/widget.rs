use super::bar_layout::BarPlan;
use super::caption;
use super::generated::{DialMark, Hold, Notation};
use super::generated_bar::BarStyle;
use super::generated_ring::RingStyle;
use super::layout::{GaugeLayout, Layout, TextRoom};
use super::lettering::{self, LabelPlan, Labels, Lettering};
use super::level::{Level, StackPart};
use super::ring_layout::RingPlan;
use super::scale::ScaleError;
use super::tape::Tape;
use super::tape_layout;
use super::track::{GaugeStyle, Track};
use crate::model::constants::MAX_MARKS;
use crate::model::counter::Counter;
use crate::model::image::Image;
use crate::model::text::{Mark, Strip};
use glam::Vec2;
use std::borrow::Cow;

/// A progress ring, a pie or a round gauge. The circle touches the shorter side of its box.
pub type Ring = Gauge<RingStyle>;

/// A straight gauge, level or upright. Its track fills its box, less the room for a scale.
pub type Bar = Gauge<BarStyle>;

/// A [`Ring`] or a [`Bar`], for code that treats them alike.
pub type AnyGauge = Gauge<dyn GaugeStyle>;

/// A value on a track: a [`Ring`] or a [`Bar`].
///
/// ```
/// use hudlet::{Color, ColorStop, Ring, Scale, Ticks};
///
/// let mut boiler = Ring::default();
/// boiler.style.scale = Scale::new(0.0, 120.0);
/// boiler.style.dial.ticks = Ticks::Step(20.0);
/// boiler.style.dial.indicator.needle = true;
/// boiler.style.dial.zones = vec![ColorStop { at: boiler.style.scale.share(100.0), color: Color::rgb(0xef4444) }];
/// boiler.check()?;
/// boiler.set_value(96.0, 0.0);
/// # Ok::<(), hudlet::ScaleError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Gauge<Style: ?Sized> {
    pub(crate) level: Level,
    pub(crate) lettering: Option<Box<Lettering>>,
    /// How the gauge looks and moves. Changes show in the next frame.
    pub style: Style,
}

impl<Style: GaugeStyle + ?Sized> Gauge<Style> {
    /// Animates to a share of the track; the first value shows at once. NaN and the infinities
    /// are missing data, and leave the track alone.
    pub fn set_progress(&mut self, progress: f64, now: f64) {
        let track = self.style.as_track();
        self.level.set_progress(track, progress, now);
        if track.dial.readout || track.dial.hold != Hold::None {
            self.note_value(track.scale.value(progress), now);
        }
    }

    /// As [`set_progress`](Self::set_progress), with a value between the `min` and `max` of `style.scale`.
    pub fn set_value(&mut self, value: f64, now: f64) {
        let track = self.style.as_track();
        self.level.set_progress(track, track.scale.share(value), now);
        self.note_value(value, now);
    }

    /// Shows up to 32 parts end to end, in place of the progress. An empty list brings the progress back.
    pub fn set_stack(&mut self, parts: &[StackPart], now: f64) {
        self.level.set_stack(self.style.as_track(), parts, now);
    }

    /// Replaces `style.dial.marks` with up to 8 marks. Each moves from where the mark with its index was.
    pub fn set_marks(&mut self, marks: &[DialMark], now: f64) {
        self.style.dial.marks = marks[..marks.len().min(MAX_MARKS)].to_vec();
        self.level.move_marks(self.style.as_track(), now);
    }

    /// The index in `style.thresholds` of the one that the newest value has reached. `style.deadband` delays its leaving.
    pub fn level(&self) -> Option<usize> {
        self.level.reached(self.style.as_track())
    }

    /// Whether the newest value is past an end of the scale. The gauge then shows an arrow at that end.
    pub fn is_out_of_range(&self) -> bool {
        self.level.status(self.style.as_track()).overflow != 0
    }

    /// The lowest and the highest value since `style.dial.hold` was turned on.
    pub fn held(&self) -> Option<[f64; 2]> {
        self.level.history.as_ref()?.held
    }

    /// Replaces the extremes. With `None` they start again from the next value.
    pub fn set_held(&mut self, held: Option<[f64; 2]>, now: f64) {
        self.level.set_held(self.style.as_track(), held, now);
    }

    /// Ends any animation, so that the newest value and stack show at once.
    pub fn settle(&mut self) {
        self.level.settle();
        self.lettering.iter_mut().for_each(|lettering| lettering.readout.settle());
    }

    /// Whether the gauge needs another frame after the one at `now`.
    pub fn is_moving(&self, now: f64) -> bool {
        self.style.indeterminate
            || self.level.is_moving(now)
            || self.lettering.as_ref().is_some_and(|lettering| lettering.readout.is_moving(now))
    }

    /// Says whether the scale, its ticks and the readout can be drawn as they are given. Each error says what is drawn instead.
    pub fn check(&self) -> Result<(), ScaleError> {
        let (scale, dial) = (&self.style.scale, &self.style.dial);
        if scale.logarithmic && !scale.is_logarithmic() {
            return Err(ScaleError::NotPositive);
        }
        if dial.readout && self.lettering.as_ref().is_some_and(|lettering| lettering.is_too_long) {
            return Err(ScaleError::ValueTooLong);
        }
        let is_long_tape = self.tape().is_some_and(|tape| tape.is_long);
        if is_long_tape || scale.can_have(&dial.ticks) { Ok(()) } else { Err(ScaleError::TooManyTicks) }
    }

    /// Gives the labels and the readout their symbols: the ten digits, with `-`, `.` and any letters as marks.
    /// The readout then shows each value that is set. The readout rolls only with `style.dial.readout_roll`.
    pub fn set_strip(&mut self, strip: &Strip) {
        let lettering = self.lettering.get_or_insert_default();
        let style = std::mem::replace(&mut lettering.readout, Counter::new(strip)).style;
        (lettering.strip, lettering.labels, lettering.readout.style) = (Some(strip.clone()), None, style);
    }

    /// The counter that `style.dial.readout` shows, for its colour, its decimals and its suffix.
    pub fn readout_mut(&mut self) -> &mut Counter {
        &mut self.lettering.get_or_insert_default().readout
    }

    #[inline(always)]
    pub(crate) fn tape(&self) -> Option<Tape<'_>> {
        Tape::of(self.style.as_track(), &self.level)
    }

    pub(crate) fn note_value(&mut self, value: f64, now: f64) {
        let track = self.style.as_track();
        let [low, high] = track.scale.ends();
        let value = if track.wraps() { low + (value - low).rem_euclid(high - low) } else { value };
        self.level.hold(track, value, now);
        if track.dial.readout || self.lettering.is_some() {
            self.lettering.get_or_insert_default().value = Some(value);
        }
        let Some(Lettering { strip: Some(strip), readout, is_too_long, .. }) = self.lettering.as_deref_mut()
        else {
            return;
        };
        if track.dial.notation != Notation::Standard {
            let number = track.dial.notation.format(value, readout.style.suffix.trim());
            let mut text = [readout.style.prefix.as_str(), &number].concat();
            text.retain(|character| strip.mark_for(character).is_some());
            *is_too_long = readout.set_text(&text, now).is_err();
            // Wheels that rolled from one prefix to the next would show false figures.
            return readout.settle();
        }
        let [steps, first, last] = [value, low, high].map(|value| lettering::steps(value, &readout.style));
        // A heading of 359.7 reads 0.
        let steps = if track.wraps() && steps == last { first } else { steps };
        *is_too_long = value.is_finite() && steps.unsigned_abs() >= 10_u128.pow(38);
        if !value.is_finite() || *is_too_long || readout.set_amount(steps, now).is_err() {
            _ = readout.set_text("", now);
        }
        if !track.dial.readout_roll {
            readout.settle();
        }
    }
}

/// For text that you format and rasterise yourself, in place of a strip. Give the readout a
/// [`Typeface`](crate::typeset::Typeface) and its readings.
impl<Style: GaugeStyle + ?Sized> Gauge<Style> {
    /// The labels that the gauge wants in a box of this size.
    pub fn plan_labels(&self, width: f32, height: f32) -> LabelPlan {
        let (track, size) = (self.style.as_track(), Vec2::new(width, height));
        let Some(tape) = self.tape() else { return plan_labels(track, size) };
        LabelPlan {
            caption_size: caption::font_size(track, size),
            ..tape.plan_labels(caption::dial_size(track, size))
        }
    }

    /// Takes a row of marks for each label of the plan, and then one for its caption.
    /// `pixel` is the size of the image's pixel, in logical pixels, and the
    /// image holds the coverage of light text in alpha, and of dark text in red.
    pub fn set_labels(&mut self, image: Image, pixel: f32, rows: Vec<Vec<Mark>>) {
        self.lettering.get_or_insert_default().labels = Some(Labels { image, pixel, is_text: true, rows });
    }

    /// Keeps room for a readout whose widest text is so many times its font size.
    pub fn set_readout_width(&mut self, ems: f32) {
        self.lettering.get_or_insert_default().readout_ems = ems;
    }

    /// Keeps room for two things that you draw. `unit_ems` is the width and height of a line under the readout's
    /// number, in multiples of its font size. `content` is the size of anything else in a ring, in logical pixels.
    pub fn set_room_by_readout(&mut self, unit_ems: [f32; 2], content: [f32; 2]) {
        let lettering = self.lettering.get_or_insert_default();
        (lettering.unit_ems, lettering.content) = (unit_ems.into(), content.into());
    }

    /// Where the gauge's centre and readout are in a box of this size.
    pub fn layout(&self, width: f32, height: f32) -> GaugeLayout {
        let track = self.style.as_track();
        let (Layout { axis, bands, readout, content, labels, .. }, _) =
            lay_out(track, self.lettering.as_deref(), Vec2::new(width, height));
        let centre = match track {
            Track::Ring(_) => axis.origin,
            Track::Bar(_) => axis.point(0.5, bands.track[0] / 2.0),
        };
        GaugeLayout {
            centre: centre.into(),
            readout: readout.map(|ink| ink.text_box()).unwrap_or_default(),
            content: content.unwrap_or(centre).into(),
            label_count: labels.len(),
        }
    }
}

fn plan_labels(track: Track<'_>, size: Vec2) -> LabelPlan {
    let (sizes, graduation) = match track {
        Track::Ring(style) => RingPlan::new(style, size).into_scale(),
        Track::Bar(style) => BarPlan::new(style, caption::dial_size(track, size)).into_scale(),
    };
    let caption_size = caption::font_size(track, size);
    LabelPlan { size: sizes.label, values: graduation.labels, texts: graduation.texts, caption_size }
}

pub fn lay_out<'a>(
    track: Track<'_>,
    lettering: Option<&'a Lettering>,
    size: Vec2,
) -> (Layout, Option<Cow<'a, Labels>>) {
    let spelled = |strip| Cow::Owned(lettering::spell(strip, &plan_labels(track, size), &track.dial));
    let labels = lettering.and_then(|lettering| {
        lettering.labels.as_ref().map(Cow::Borrowed).or(lettering.strip.as_ref().map(spelled))
    });
    let mut widths = labels.as_ref().map_or_else(Vec::new, |labels| labels.widths());
    let line = caption::line_height(track, size);
    let caption_width = if line > 0.0 { widths.pop() } else { None }.unwrap_or(f32::MAX);
    let readout_ems =
        lettering.filter(|_| track.dial.readout).map_or(0.0, |lettering| lettering.readout_width(&track));
    let (unit_ems, content) =
        lettering.map(|lettering| (lettering.unit_ems, lettering.content)).unwrap_or_default();
    let text = TextRoom { label_widths: &widths, readout_ems, unit_ems, content };
    let dial_size = caption::dial_size(track, size);
    let (mut layout, bottom) = match track {
        Track::Ring(style) if line > 0.0 => {
            RingPlan::new(style, size).lay_out_above(text, Vec2::new(caption_width, line))
        }
        Track::Ring(style) => (RingPlan::new(style, size).lay_out(text), size.y),
        Track::Bar(style) if style.tape => (tape_layout::lay_out(style, dial_size, text), size.y),
        Track::Bar(style) => (BarPlan::new(style, dial_size).lay_out(text), size.y),
    };
    if line > 0.0 {
        caption::add(&mut layout, track, size, (widths.len(), caption_width), bottom);
    }
    (layout, labels)
}
