use crate::{Color, Image};

/// How a [`Counter`](super::Counter) looks and moves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CounterStyle {
    /// The least number of wheels before the point, padded with the first symbol.
    pub digits: u32,
    /// The wheels after the point. Amounts count in steps of the last wheel: 1234 with 2 is 12.34.
    pub decimals: u32,
    /// Makes `digits` the most wheels too, so that the counter rolls over.
    pub wrap: bool,
    /// The kind of instrument.
    pub look: Look,
    /// How the wheels get to a new amount.
    pub roll: Roll,
    /// When a geared wheel carries. At 0 it turns during one step of the last wheel, as in an
    /// odometer; each 1 below starts it four times as early, and each 1 above four times as late.
    /// `None` lowers it with speed.
    pub roll_exponent: Option<f32>,
    /// How many symbols the window shows from top to bottom.
    pub visible_symbols: f32,
    /// How moving wheels are blurred.
    pub motion_blur: MotionBlur,
    /// A fixed blur from 0 to 1, at rest too. `None` follows each wheel's speed.
    pub blur_amount: Option<f32>,
    /// How far left blur reaches. At 1 only the last wheel gets all of it; at 2, half of them do.
    pub blur_max: f32,
    /// The longest streak, in symbols.
    pub blur_length: f32,
    /// A picture stretched over the counter, for light and reflections. Mid-grey is invisible.
    pub overlay: Option<Image>,
    /// How much of the overlay shows, from 0 to 1.
    pub overlay_strength: f32,
    /// How the overlay is blended.
    pub overlay_mode: OverlayMode,
    /// Multiplies the strip's colours, so a white strip takes this colour.
    pub color: Color,
    /// What is behind the symbols. A transparent drum takes a shade that sets off `color`.
    pub wheel_color: Color,
    /// The line between two wheels, in logical pixels. At 0 a drum keeps its own dark gaps.
    pub divider_width: f32,
    /// That line's colour.
    pub divider_color: Color,
    /// Where the row stands in a wider box: 0 is left, 0.5 the middle and 1 right.
    pub align: f32,
    /// The longest that a change takes, in milliseconds.
    pub duration: f64,
}

impl Default for CounterStyle {
    fn default() -> Self {
        Self {
            digits: 1,
            decimals: 0,
            wrap: false,
            look: Look::Plain,
            roll: Roll::Geared,
            roll_exponent: None,
            visible_symbols: 1.0,
            motion_blur: MotionBlur::Accurate,
            blur_amount: None,
            blur_max: 2.0,
            blur_length: 1.0,
            overlay: None,
            overlay_strength: 1.0,
            overlay_mode: OverlayMode::Overlay,
            color: Color::WHITE,
            wheel_color: Color::TRANSPARENT,
            divider_width: 0.0,
            divider_color: Color::rgba(0x8080_8080),
            align: 0.5,
            duration: 400.0,
        }
    }
}

/// The kind of instrument that a counter is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Look {
    /// Bare symbols, which fade as they roll away.
    Plain,
    /// Curved, lit wheels.
    Drum,
    /// A display that counts without rolling.
    Digital,
}

/// How a counter's wheels get to a new amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Roll {
    /// Through every amount between, each wheel carrying into the next.
    Geared,
    /// Each wheel straight to its digit.
    Direct,
}

/// How a counter's moving wheels are blurred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MotionBlur {
    /// A streak along the motion, as long as the wheel is fast.
    Accurate,
    /// A cross-fade to heavily blurred symbols.
    Cheap,
    /// No blur.
    None,
}

/// How a counter's overlay is blended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OverlayMode {
    /// Dark parts darken what is drawn, and light parts lighten it.
    Overlay,
    /// The further from mid-grey, the more it hides what is under it.
    Cover,
}
