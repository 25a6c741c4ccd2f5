//! The counter's reading and motion: a row of wheels and marks, exact at any size.

mod gears;
pub mod reading;
mod row;
mod strip;
mod style;
#[cfg(test)]
mod tests;
pub mod tiles;
pub mod typeface;

use super::motion::Pace;
use gears::{Gears, Journey};
use reading::{Cell, Mark, Reading};
use row::Row;
pub use strip::Strip;
pub use style::{CounterStyle, Look, MotionBlur, OverlayMode, Roll};
use typeface::Typeface;

/// Under a steady feed the wheels stop before the next update, so that each value can be read.
const FEED_SHARE: f64 = 0.8;
/// A feed too fast to read flows instead, over this many milliseconds.
const SHORTEST_ROLL: f64 = 90.0;
/// A wheel slower than this, in symbols for each exposure, is drawn sharp.
const FAINTEST_STREAK: f64 = 0.02;

/// Why a [`Strip`] can't be made, or a [`Counter`] can't show something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CounterError {
    /// A strip has too few or too many symbols.
    #[error("a strip needs from 2 to 256 symbols")]
    Base,
    /// The image doesn't divide into the strip's tiles, or its blurred copy has another size.
    #[error(
        "a strip's height must be a multiple of its symbols and marks, and its blurred copy the same size"
    )]
    StripSize,
    /// The strip lacks a character. A negative amount needs `-`, and decimals need `.`.
    #[error("the strip has no {0}")]
    UnknownSymbol(char),
    /// It would take more than [`Counter::MAX_WHEELS`] wheels, or as many marks.
    #[error("a counter has at most {} wheels", Counter::MAX_WHEELS)]
    TooManyWheels,
}

/// A rolling counter, as large as fits in its box. It is blank until it is given an amount.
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
#[derive(Clone, Debug)]
pub struct Counter {
    /// How it looks and moves. `digits`, `decimals`, `wrap` and the options of the roll apply
    /// from the next amount, and the others from the next frame.
    pub style: CounterStyle,
    pub(crate) typeface: Option<Typeface>,
    strip: Option<Strip>,
    gears: Gears,
    row: Row,
    pace: Pace,
}

/// A cell at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face<'a> {
    Wheel {
        /// In symbols, below `radix`.
        position: f32,
        radix: u32,
        /// The share of the longest streak that it leaves; negative when rolling down.
        blur: f32,
    },
    Mark(&'a Mark),
}

impl Counter {
    /// The most wheels that a counter has.
    pub const MAX_WHEELS: usize = 64;

    /// A counter that shows the symbols of `strip`, in their base.
    pub fn new(strip: &Strip) -> Self {
        Self { typeface: Some(Typeface::of_strip(&strip.tiles)), strip: Some(strip.clone()), ..Self::blank() }
    }

    /// One whose owner makes its readings and its typeface.
    pub(crate) fn blank() -> Self {
        Self {
            style: CounterStyle::default(),
            typeface: None,
            strip: None,
            gears: Gears::resting(Default::default()),
            row: Row::default(),
            pace: Pace::default(),
        }
    }

    /// Rolls to an amount, counted in steps of the last wheel. The first one shows at once.
    /// After an error nothing has changed.
    pub fn set_amount(&mut self, amount: i128, now: f64) -> Result<(), CounterError> {
        self.show(self.strip()?.read_amount(amount, &self.style)?, now);
        Ok(())
    }

    /// Rolls to a text of the strip's symbols and marks, just as it is written: `"HELLO"`,
    /// `"01:30"`, or a number of any size. After an error nothing has changed.
    pub fn set_text(&mut self, text: &str, now: f64) -> Result<(), CounterError> {
        self.show(self.strip()?.read(text.chars())?, now);
        Ok(())
    }

    /// Ends any animation, so that the newest amount or text shows at once.
    pub fn settle(&mut self) {
        self.gears = Gears::resting(self.gears.digits().clone());
        self.row.settle();
        self.pace = Pace::default();
    }

    /// Whether it needs another frame after the one at `now`.
    pub fn is_moving(&self, now: f64) -> bool {
        self.gears.is_moving(now) || self.row.is_moving(now)
    }

    fn strip(&self) -> Result<&Strip, CounterError> {
        self.strip.as_ref().ok_or(CounterError::Base)
    }

    /// Call `show` next, with the marks of this typeface.
    #[cfg(all(target_arch = "wasm32", feature = "web"))]
    pub(crate) fn set_typeface(&mut self, typeface: Option<Typeface>) {
        let marks =
            |typeface: &Option<Typeface>| typeface.as_ref().and_then(|typeface| typeface.marks.clone());
        if marks(&typeface) != marks(&self.typeface) {
            self.row.forget_pictures();
        }
        self.typeface = typeface;
    }

    pub(crate) fn show(&mut self, Reading { digits, cells }: Reading, now: f64) {
        let style = &self.style;
        if !self.gears.can_roll_to(&digits) {
            self.gears = Gears::resting(digits);
            self.row.show(&cells, now, 0.0);
        } else if digits == *self.gears.digits() {
            self.row.show(&cells, now, style.duration);
        } else {
            let span =
                self.pace.next_span(now, style.duration, FEED_SHARE).max(SHORTEST_ROLL.min(style.duration));
            // A display that flipped a digit ahead of its carry would show a wrong number.
            let exponent = if style.look == Look::Digital { Some(0.0) } else { style.roll_exponent };
            self.gears.roll_to(digits, Journey { now, span, roll: style.roll, exponent });
            self.row.show(&cells, now, span);
        }
    }

    /// The cells from left to right, each with the share of its width that it takes.
    pub(crate) fn cells(&self, now: f64) -> impl Iterator<Item = (&Cell, f32)> + Clone {
        self.row.cells(now)
    }

    pub(crate) fn face<'a>(&self, cell: &'a Cell, now: f64) -> Face<'a> {
        let (place, stride) = match cell {
            Cell::Mark(mark) => return Face::Mark(mark),
            Cell::Wheel { place, stride } => (*place, *stride),
        };
        let turn = self.gears.turn(place, now).divided(stride);
        let (position, blur) = match self.style.look {
            Look::Digital => (turn.position.round() % f64::from(turn.radix), 0.0),
            _ => (turn.position, self.blur(place, turn.streak)),
        };
        Face::Wheel { position: position as f32, radix: turn.radix, blur }
    }

    fn blur(&self, place: i32, streak: f64) -> f32 {
        let style = &self.style;
        if style.motion_blur == MotionBlur::None || style.blur_length <= 0.0 {
            return 0.0;
        }
        let digits = self.gears.digits();
        let from_left = (digits.end() - place).max(1) as f32 / digits.places.len() as f32;
        let measured = (streak.abs() - FAINTEST_STREAK) as f32 / style.blur_length;
        let share = |share: f32| if share > 0.0 { share.min(1.0) } else { 0.0 };
        (share(style.blur_amount.unwrap_or(measured)) * share(style.blur_max * from_left))
            .copysign(streak as f32)
    }
}
