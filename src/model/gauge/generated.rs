// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

use super::tick_rules::{TickLabels, Ticks};
use crate::model::color::{Color, ColorStop};
use crate::model::constants::DEFAULT_DURATION;
use crate::model::easing::Easing;
use crate::model::image::Image;
use crate::model::placement::Length;

/// The values along a track.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scale {
    /// The value at the start of the track.
    pub min: f64,
    /// The value at the end of the track.
    pub max: f64,
    /// Makes the scale logarithmic, so that each power of ten takes the same length. `min` and `max` must
    /// be above 0.
    pub logarithmic: bool,
}

impl Default for Scale {
    fn default() -> Self {
        Self { min: Default::default(), max: 1.0, logarithmic: Default::default() }
    }
}

/// How a fill ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cap {
    /// Cut straight across the track.
    #[default]
    Butt,
    /// Rounded within the fill's length, so that the tip is where the value is.
    Round,
}

/// Which side of the track the ticks and labels are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScalePosition {
    /// Within a ring, below a level bar, or right of an upright one.
    #[default]
    Inside,
    /// The other side.
    Outside,
}

/// Which of the extremes so far are marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hold {
    /// Neither.
    #[default]
    None,
    /// The highest value.
    Max,
    /// The lowest value.
    Min,
    /// Both.
    Both,
}

/// How a scale's values are written, and which of them count as round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Plain digits.
    #[default]
    Standard,
    /// With an SI prefix, as in `3.2 Gbit/s`.
    Si,
    /// With a binary prefix, as in `38.2 GiB`.
    Binary,
    /// As a time in seconds, as in `1 h 5 min`.
    Duration,
}

/// How serious it is for a value to have reached a threshold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The value is normal.
    #[default]
    None,
    /// A gauge with no fill lights that part of its track, and shows a triangle.
    Warning,
    /// The same, with a disc in place of the triangle.
    Critical,
}

/// The shape of a [`DialMark`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MarkIndicator {
    /// A line across the track.
    #[default]
    Line,
    /// A thinner needle than the value's.
    Needle,
    /// A triangle beside the track.
    Arrow,
}

/// A second value on a gauge, such as an average or a limit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DialMark {
    /// The value on the gauge's scale. NaN hides the mark.
    pub value: f64,
    /// The mark's colour.
    pub color: Color,
    /// The mark's shape.
    pub indicator: MarkIndicator,
}

impl Default for DialMark {
    fn default() -> Self {
        Self { value: Default::default(), color: Color::WHITE, indicator: Default::default() }
    }
}

/// What shows the value. Any number may be on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Indicator {
    /// The filled part of the track.
    pub fill: bool,
    /// A needle from a ring's centre, or a line across a bar.
    pub needle: bool,
    /// A triangle beside the track, opposite the ticks.
    pub arrow: bool,
    /// A disc on the track.
    pub dot: bool,
}

impl Default for Indicator {
    fn default() -> Self {
        Self { fill: true, needle: Default::default(), arrow: Default::default(), dot: Default::default() }
    }
}

/// What is marked on and round a track.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Dial {
    /// Where the ticks are. Labels or minor ticks alone imply `Auto`.
    pub ticks: Ticks,
    /// Smaller marks between two ticks, up to 99. Fewer are drawn if they don't fit.
    pub minor_ticks: u32,
    /// The text at the ticks.
    pub tick_labels: TickLabels,
    /// How automatic ticks are chosen, and how a strip spells labels and the readout.
    pub notation: Notation,
    /// A title in the colour of the ticks, spelled with the strip's characters.
    pub caption: String,
    /// The side of the track that has the ticks and labels. For a bar, `inside` is below it or to its
    /// right.
    pub scale_position: ScalePosition,
    /// A thin band along the track, in each colour from its place on.
    pub zones: Vec<ColorStop>,
    /// What shows the value.
    pub indicator: Indicator,
    /// A value to mark across the track.
    pub target: Option<f64>,
    /// Gives the target a knob. Move it to the [`value_at`](crate::Gauge::value_at) the pointer.
    pub adjustable: bool,
    /// Up to 8 more values to mark. [`set_marks`](crate::Gauge::set_marks) changes them with an animation.
    pub marks: Vec<DialMark>,
    /// Marks the highest or the lowest value so far, or both.
    pub hold: Hold,
    /// Shows the latest value as a number, sized to fit the gauge.
    pub readout: bool,
    /// Makes the readout roll to each new value, as a counter does. A rolling number can't be read, so use
    /// this for values that seldom change.
    pub readout_roll: bool,
    /// The colour of the ticks and their labels.
    pub tick_color: Color,
    /// The colour of the needle, the arrow, the dot and the held extremes.
    pub needle_color: Color,
    /// The colour of the target's mark.
    pub target_color: Color,
}

impl Default for Dial {
    fn default() -> Self {
        Self {
            ticks: Default::default(),
            minor_ticks: Default::default(),
            tick_labels: Default::default(),
            notation: Default::default(),
            caption: Default::default(),
            scale_position: Default::default(),
            zones: Default::default(),
            indicator: Default::default(),
            target: Default::default(),
            adjustable: Default::default(),
            marks: Default::default(),
            hold: Default::default(),
            readout: Default::default(),
            readout_roll: Default::default(),
            tick_color: Color::WHITE,
            needle_color: Color::WHITE,
            target_color: Color::WHITE,
        }
    }
}

/// The part of a style that rings and bars share.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TrackStyle {
    /// The range that [`set_value`](crate::Gauge::set_value) measures along.
    pub scale: Scale,
    /// Ticks, labels, zones, needles and the readout.
    pub dial: Dial,
    /// The fill's colour.
    pub color: Color,
    /// The colour of the part of the track that isn't filled.
    pub track_color: Color,
    /// The width of an outline, which is drawn just inside the edge of the track.
    pub outline_width: Length,
    /// The colour of the track's outline.
    pub outline_color: Color,
    /// The width of the bands of `zones`. A percentage refers to a ring's radius, or to a bar's shorter
    /// side.
    pub zone_width: Length,
    /// The width of a glow round the fill, or round the needle if there is no fill. The track shrinks to
    /// make room for it.
    pub glow: Length,
    /// The progress that the fill grows from, either way.
    pub origin: f64,
    /// The shape of the fill's ends. Round ends count as part of its length, so a very short fill is a
    /// small dot.
    pub cap: Cap,
    /// Shows a thin line of fill when the gauge is empty.
    pub sliver: bool,
    /// Cuts the track into this many equal blocks, up to 360.
    pub segments: u32,
    /// The width of the gaps between blocks, in logical pixels.
    pub segment_gap: f32,
    /// The whole fill takes the colour of the highest of these that the progress has reached.
    pub thresholds: Vec<ColorStop>,
    /// How serious each of the thresholds is, in the same order.
    pub severities: Vec<Severity>,
    /// How far the value must fall below a threshold to leave it, in the scale's units.
    pub deadband: f64,
    /// Up to 32 colours along the track, in order, which the fill reveals.
    pub gradient: Vec<ColorStop>,
    /// Shows a spinner in place of the value, for work whose progress is unknown.
    pub indeterminate: bool,
    /// Whether the spinner pulses in place rather than moving.
    pub reduced_motion: bool,
    /// An image whose opaque pixels give the track its shape.
    pub mask: Option<Image>,
    /// The longest that a new value takes to arrive, in milliseconds.
    pub duration: f64,
    /// How a new value arrives.
    pub easing: Easing,
    /// Dims it, to show that its value is out of date.
    pub stale: bool,
}

impl Default for TrackStyle {
    fn default() -> Self {
        Self {
            scale: Default::default(),
            dial: Default::default(),
            color: Color::WHITE,
            track_color: Color::rgba(0xffff_ff29),
            outline_width: Length::pixels(0.0),
            outline_color: Color::WHITE,
            zone_width: Length::pixels(1.5) + Length::percent(4.0),
            glow: Length::pixels(0.0),
            origin: Default::default(),
            cap: Default::default(),
            sliver: Default::default(),
            segments: Default::default(),
            segment_gap: 2.0,
            thresholds: Default::default(),
            severities: Default::default(),
            deadband: Default::default(),
            gradient: Default::default(),
            indeterminate: Default::default(),
            reduced_motion: Default::default(),
            mask: Default::default(),
            duration: DEFAULT_DURATION,
            easing: Default::default(),
            stale: Default::default(),
        }
    }
}
