use super::gears::{Gears, Journey};
use super::generated::{CounterStyle, Look};
use super::reading::{Cell, Reading};
use super::row::Row;
use super::spelling::{spell_amount, spell_text};
use crate::model::alarm;
use crate::model::constants::{MAX_WHEELS, ROLL_SHARE_OF_FEED, SHORTEST_ROLL};
use crate::model::motion::Pace;
use crate::model::text::{CounterError, Strip, Typeface};
use std::borrow::Cow;

/// A rolling counter, as large as fits in its box. It is blank until it is given an amount.
///
/// A default counter has no strip. It draws nothing until it has a [typeface](Counter::set_typeface) and a
/// [reading](Counter::show).
///
/// ```
/// # use hudlet::{Counter, Image, Look, Strip};
/// # let image = Image::from_rgba(32, 48 * 11, vec![0; 32 * 48 * 11 * 4])?;
/// let mut counter = Counter::new(&Strip::new(&image, "0123456789", ".")?);
/// counter.style.look = Look::Drum;
/// counter.style.decimals = 1;
/// counter.set_amount(9995, 0.0)?; // 999.5
/// counter.set_amount(10000, 500.0)?;
/// assert!(counter.is_moving(600.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Counter {
    /// How the counter looks and moves. Options that say how an amount is written or rolled apply
    /// from the next amount. The others apply from the next frame.
    pub style: CounterStyle,
    pub(crate) typeface: Option<Typeface>,
    strip: Option<Strip>,
    pub(crate) gears: Gears,
    pub(crate) row: Row,
    pace: Pace,
    level: Option<usize>,
}

impl Counter {
    /// The most wheels that a counter has.
    pub const MAX_WHEELS: usize = MAX_WHEELS;

    /// A counter that shows the symbols of `strip`, in their base.
    pub fn new(strip: &Strip) -> Self {
        let typeface =
            Typeface { marks: Some(strip.atlas.image.clone()), ..Typeface::new(strip.atlas.clone()) };
        Self { typeface: Some(typeface), strip: Some(strip.clone()), ..Self::default() }
    }

    /// Rolls to an amount, counted in steps of the last wheel. The first amount shows at once.
    /// After an error nothing has changed.
    pub fn set_amount(&mut self, amount: i128, now: f64) -> Result<(), CounterError> {
        self.show(spell_amount(self.strip()?, amount, amount < 0, &self.style)?, now)?;
        self.note_amount(amount as f64);
        Ok(())
    }

    /// As [`set_amount`](Self::set_amount), but the last wheel rests between symbols to show a fraction of a step.
    pub fn set_analog_amount(&mut self, amount: f64, now: f64) -> Result<(), CounterError> {
        if !amount.is_finite() || amount.abs() >= i128::MAX as f64 {
            return Err(CounterError::TooManyWheels);
        }
        let steps = if self.style.wrap { amount.floor() } else { amount.trunc() };
        let mut reading = spell_amount(self.strip()?, steps as i128, amount < 0.0, &self.style)?;
        reading.digits.fraction = (amount - steps).abs();
        self.show(reading, now)?;
        self.note_amount(amount);
        Ok(())
    }

    /// Rolls to a text of the strip's symbols and marks, just as it is written: `"HELLO"`,
    /// `"01:30"`, or a number of any size. After an error nothing has changed.
    pub fn set_text(&mut self, text: &str, now: f64) -> Result<(), CounterError> {
        self.show(spell_text(self.strip()?, text)?, now)?;
        self.level = None;
        Ok(())
    }

    /// The index in `style.thresholds` of the one that the newest amount has reached. `style.deadband` delays its leaving.
    pub fn level(&self) -> Option<usize> {
        self.level
    }

    fn note_amount(&mut self, amount: f64) {
        let thresholds =
            alarm::with_deadband(&self.style.thresholds, self.level, |at| at - self.style.deadband);
        self.level = alarm::reached(&thresholds, amount);
    }

    /// The style, in the colour of the threshold that has been reached.
    pub(crate) fn shown_style(&self) -> Cow<'_, CounterStyle> {
        match self.level.and_then(|index| self.style.thresholds.get(index)) {
            Some(stop) => {
                Cow::Owned(CounterStyle { color: stop.color, gradient: Vec::new(), ..self.style.clone() })
            }
            None => Cow::Borrowed(&self.style),
        }
    }

    /// Ends any animation, so that the newest amount or text shows at once.
    pub fn settle(&mut self) {
        self.gears = Gears::resting(self.gears.digits.clone());
        self.row.settle();
        self.pace = Pace::default();
    }

    /// Whether the counter needs another frame after the one at `now`.
    pub fn is_moving(&self, now: f64) -> bool {
        self.gears.is_moving(now) || self.row.is_moving(now)
    }

    /// Draws from images of your own text, in place of a strip. Call [`show`](Self::show) next, with the
    /// new typeface's marks.
    pub fn set_typeface(&mut self, typeface: Typeface) {
        if self.typeface.as_ref().is_none_or(|old| old.marks != typeface.marks) {
            self.row.blank_marks();
        }
        (self.typeface, self.strip) = (Some(typeface), None);
    }

    /// Rolls to a number that you have formatted. After an error nothing has changed.
    pub fn show(&mut self, Reading { digits, cells }: Reading, now: f64) -> Result<(), CounterError> {
        if digits.places.len() > MAX_WHEELS || digits.lowest.unsigned_abs() as usize > MAX_WHEELS {
            return Err(CounterError::TooManyWheels);
        }
        if digits.places.iter().any(|place| place.digit >= place.radix)
            || cells.iter().any(|cell| matches!(cell, Cell::Wheel { stride: 0, .. }))
        {
            return Err(CounterError::Reading);
        }
        let style = &self.style;
        if !self.gears.can_roll_to(&digits) {
            self.gears = Gears::resting(digits);
            self.row.show(&cells, now, 0.0);
        } else if digits == self.gears.digits {
            self.row.show(&cells, now, style.duration);
        } else {
            let paced = self.pace.next_span(now, style.duration, ROLL_SHARE_OF_FEED);
            let span = paced.max(SHORTEST_ROLL.min(style.duration));
            // A display that flipped a digit ahead of its carry would show a wrong number.
            let exponent = if style.look == Look::Digital { Some(0.0) } else { style.roll_exponent };
            self.gears
                .roll_to(digits, Journey { now, span, roll: style.roll, exponent, easing: &style.easing });
            self.row.show(&cells, now, span);
        }
        Ok(())
    }

    pub(super) fn strip(&self) -> Result<&Strip, CounterError> {
        self.strip.as_ref().ok_or(CounterError::NoStrip)
    }
}
