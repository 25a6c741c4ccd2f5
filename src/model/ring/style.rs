use crate::{Color, Image, Length};

/// How an arc ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cap {
    /// Cut along the radius.
    #[default]
    Butt,
    /// Rounded within the arc's length, so that the tip is where the value is.
    Round,
}

/// A colour at a place along the ring, from 0 at its start to 1 at its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColorStop {
    /// The place.
    pub at: f64,
    /// The colour.
    pub color: Color,
}

/// Everything about a [`Ring`](crate::Ring) but its value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RingStyle {
    /// The fill's colour.
    pub color: Color,
    /// The colour of the part that isn't filled.
    pub track_color: Color,
    /// Measured inward. A percentage is of the radius, so 100% is a pie.
    pub thickness: Length,
    /// The width of a line along the inside of the track's edge. A percentage is of the radius.
    pub outline_width: Length,
    /// The outline's colour.
    pub outline_color: Color,
    /// Where the track starts, in degrees clockwise from 12 o'clock.
    pub start_angle: f64,
    /// The track's length in degrees, up to 360.
    pub sweep: f64,
    /// Whether the track runs counter-clockwise from its start.
    pub counterclockwise: bool,
    /// The progress that the fill grows from, either way.
    pub origin: f64,
    /// How arcs end.
    pub cap: Cap,
    /// Whether a hairline shows at zero.
    pub sliver: bool,
    /// The number of equal blocks, up to 360. Zero is an unbroken track.
    pub segments: u32,
    /// The width of the gaps between blocks, in logical pixels.
    pub segment_gap: f32,
    /// The whole fill takes the colour of the highest of these that the progress has reached.
    pub thresholds: Vec<ColorStop>,
    /// Up to 32 colours along the track, in order, which the fill reveals.
    pub gradient: Vec<ColorStop>,
    /// Whether progress past 1 goes round again.
    pub laps: bool,
    /// Whether a spinner shows in place of the progress.
    pub indeterminate: bool,
    /// Whether the spinner pulses in place rather than turning.
    pub reduced_motion: bool,
    /// An image whose alpha gives the shape, stretched over the ring's square.
    pub mask: Option<Image>,
    /// The milliseconds that a new value takes to arrive.
    pub duration: f64,
}

impl Default for RingStyle {
    fn default() -> Self {
        Self {
            color: Color::WHITE,
            track_color: Color::WHITE.faded(0.16),
            thickness: Length::percent(16.0),
            outline_width: Length::pixels(0.0),
            outline_color: Color::WHITE,
            start_angle: 0.0,
            sweep: 360.0,
            counterclockwise: false,
            origin: 0.0,
            cap: Cap::Butt,
            sliver: false,
            segments: 0,
            segment_gap: 2.0,
            thresholds: Vec::new(),
            gradient: Vec::new(),
            laps: false,
            indeterminate: false,
            reduced_motion: false,
            mask: None,
            duration: 400.0,
        }
    }
}

impl RingStyle {
    /// The track's share of a full turn.
    pub(crate) fn turns(&self) -> f64 {
        if self.sweep.is_nan() { 1.0 } else { (self.sweep / 360.0).clamp(0.0, 1.0) }
    }

    pub(super) fn threshold_color(&self, progress: f64) -> Option<Color> {
        // 0.7 must reach "70%" however either was rounded on its way here.
        let reached = self.thresholds.iter().filter(|stop| stop.at <= progress + 1e-12);
        reached.max_by(|a, b| a.at.total_cmp(&b.at)).map(|stop| stop.color)
    }
}
