// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

use super::spelling::Group;
use crate::model::color::{Color, ColorStop};
use crate::model::constants::DEFAULT_DURATION;
use crate::model::easing::Easing;
use crate::model::image::Image;

/// The kind of instrument that a counter is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Look {
    /// Bare symbols, which fade as they roll away.
    #[default]
    Plain,
    /// Curved, lit wheels.
    Drum,
    /// A display that counts without rolling.
    Digital,
}

/// How a counter's wheels get to a new amount.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Roll {
    /// Through every amount between, each wheel carrying into the next.
    #[default]
    Geared,
    /// Each wheel straight to its digit.
    Direct,
}

/// How a counter's moving wheels are blurred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MotionBlur {
    /// A streak along the motion, as long as the wheel is fast.
    #[default]
    Accurate,
    /// A cross-fade to heavily blurred symbols.
    Cheap,
    /// No blur.
    None,
}

/// How a counter's overlay is blended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OverlayMode {
    /// Dark parts darken what is drawn, and light parts lighten it.
    #[default]
    Overlay,
    /// The further from mid-grey, the more it hides what is under it.
    Cover,
}

/// How a [`Counter`](crate::Counter) looks and moves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CounterStyle {
    /// The minimum number of digits before the decimal point. Shorter numbers are padded with zeros.
    pub digits: u32,
    /// Makes `digits` the maximum too, so that the counter rolls over to zero.
    pub wrap: bool,
    /// The wheels after the point. Amounts count in steps of the last wheel: 1234 with 2 is 12.34.
    pub decimals: u32,
    /// A mixed radix, from the most significant part: with 24, 60 and 60, 3661 shows `01:01:01`.
    pub groups: Vec<Group>,
    /// Fixed text before the number, in the strip's characters.
    pub prefix: String,
    /// Fixed text after the number, in the strip's characters.
    pub suffix: String,
    /// The symbols take the colour of the highest of these that the amount has reached. Each `at` is an
    /// amount.
    pub thresholds: Vec<ColorStop>,
    /// How far the amount must fall below a threshold to leave it.
    pub deadband: f64,
    /// The style of the counter: plain digits, a shaded mechanical drum, or a digital display that counts
    /// without rolling.
    pub look: Look,
    /// How the wheels move. `geared` passes through every amount on the way, as an odometer does. `direct`
    /// turns each wheel straight to its new digit.
    pub roll: Roll,
    /// When a geared wheel carries. At 0 it turns during one step of the last wheel, as in an odometer;
    /// each 1 below starts it four times as early, and each 1 above four times as late. `None` lowers it
    /// with speed.
    pub roll_exponent: Option<f32>,
    /// How many symbols show from the top of the window to its bottom, from 1 to 15.
    pub visible_symbols: f32,
    /// How moving wheels are blurred. `accurate` draws a streak along the motion, and `cheap` fades to
    /// blurred symbols.
    pub motion_blur: MotionBlur,
    /// A fixed blur from 0 to 1, at rest too. `None` follows each wheel's speed.
    pub blur_amount: Option<f32>,
    /// How many of the wheels get the full blur. At 1 only the last wheel does, and at 2 half of the wheels
    /// do.
    pub blur_max: f32,
    /// The longest streak, in symbols, up to 4.
    pub blur_length: f32,
    /// An image that is stretched over the counter, to add light and reflections. Its mid-grey pixels have
    /// no effect.
    pub overlay: Option<Image>,
    /// How strongly `overlay` shows, from 0 to 1.
    pub overlay_strength: f32,
    /// How the overlay is blended. `overlay` darkens and lightens the counter, as in an image editor.
    /// `cover` paints over it, and is more opaque where the image is further from mid-grey.
    pub overlay_mode: OverlayMode,
    /// Multiplies the strip's colours, so a white strip takes this colour.
    pub color: Color,
    /// What is behind the symbols. A transparent drum takes a shade that sets off `color`.
    pub wheel_color: Color,
    /// The width of a line between wheels, in logical pixels. On a drum it replaces the dark gap.
    pub divider_width: f32,
    /// The colour of the line between wheels.
    pub divider_color: Color,
    /// Where the row stands in a wider box: 0 is left, 0.5 the middle and 1 right.
    pub align: f32,
    /// The size of a strip's decimals and point, as a share of the other symbols'.
    pub fraction_scale: f32,
    /// The colour of a strip's decimals and point, if it isn't `color`.
    pub fraction_color: Option<Color>,
    /// The size of a strip's prefix and suffix.
    pub affix_scale: f32,
    /// The colour of a strip's prefix and suffix, if it isn't `color`.
    pub affix_color: Option<Color>,
    /// Up to 32 colours from left to right, in place of `color`.
    pub gradient: Vec<ColorStop>,
    /// The longest that a new value takes to arrive, in milliseconds.
    pub duration: f64,
    /// How a new value arrives.
    pub easing: Easing,
    /// Dims it, to show that its value is out of date.
    pub stale: bool,
}

impl Default for CounterStyle {
    fn default() -> Self {
        Self {
            digits: 1,
            wrap: Default::default(),
            decimals: Default::default(),
            groups: Default::default(),
            prefix: Default::default(),
            suffix: Default::default(),
            thresholds: Default::default(),
            deadband: Default::default(),
            look: Default::default(),
            roll: Default::default(),
            roll_exponent: Default::default(),
            visible_symbols: 1.0,
            motion_blur: Default::default(),
            blur_amount: Default::default(),
            blur_max: 2.0,
            blur_length: 1.0,
            overlay: Default::default(),
            overlay_strength: 1.0,
            overlay_mode: Default::default(),
            color: Color::WHITE,
            wheel_color: Default::default(),
            divider_width: Default::default(),
            divider_color: Color::rgba(0x8080_8080),
            align: 0.5,
            fraction_scale: 1.0,
            fraction_color: Default::default(),
            affix_scale: 1.0,
            affix_color: Default::default(),
            gradient: Default::default(),
            duration: DEFAULT_DURATION,
            easing: Default::default(),
            stale: Default::default(),
        }
    }
}
