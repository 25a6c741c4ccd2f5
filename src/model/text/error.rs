use crate::model::constants::{MAX_BASE, MAX_GROUP_SIZE, MAX_WHEELS};

/// Why a [`Strip`](crate::Strip) can't be made, or a [`Counter`](crate::Counter) can't show something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CounterError {
    /// A strip has too few or too many symbols.
    #[error("a strip needs from 2 to {MAX_BASE} symbols")]
    Base,
    /// The image doesn't divide into the strip's tiles, or its blurred copy has another size.
    #[error(
        "a strip's height must be a multiple of its symbols and marks, and its blurred copy the same size"
    )]
    StripSize,
    /// The strip lacks a character. A negative amount needs `-`, and decimals need `.`.
    #[error("the strip has no {0}")]
    UnknownSymbol(char),
    /// It would take more than [`Counter::MAX_WHEELS`](crate::Counter::MAX_WHEELS) wheels, or as many marks.
    #[error("a counter has at most {MAX_WHEELS} wheels")]
    TooManyWheels,
    /// A part of a mixed radix is too small or too large.
    #[error("a group's size must be from 2 to {MAX_GROUP_SIZE}")]
    GroupSize,
    /// A reading has a digit that isn't below its radix, or a wheel with no stride.
    #[error("a reading's digits must be below their radices, and its strides above 0")]
    Reading,
    /// The counter was made with no strip, so it takes only readings.
    #[error("the counter has no strip")]
    NoStrip,
}
