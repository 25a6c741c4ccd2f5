//! Where an indeterminate ring's arc is at a given time. All spinners move in step.

const TURN_MS: f64 = 1500.0;
const STRETCH_MS: f64 = 1600.0;
const PULSE_MS: f64 = 2400.0;
const SHORTEST: f64 = 0.08;
const STRETCH: f64 = 0.55;

/// Arcs are a tail and a head, in shares of the track.
pub struct Spinner {
    /// On a full circle, where the head may pass 1.
    pub closed: [f64; 2],
    /// On a track with ends.
    pub open: [f64; 2],
    /// Under reduced motion the arc stays, and this pulses.
    pub opacity: f64,
}

impl Spinner {
    pub fn at(now: f64) -> Self {
        // The head runs ahead, then the tail catches up.
        let phase = fraction(now / STRETCH_MS);
        let (lead, chase) = (ease(phase * 1.6), ease(phase * 1.6 - 0.6));
        let tail = fraction(now / TURN_MS + STRETCH * ((now / STRETCH_MS).floor() + chase));
        let rise = 1.0 - (2.0 * fraction(now / PULSE_MS) - 1.0).abs();
        Self {
            closed: [tail, tail + SHORTEST + STRETCH * (lead - chase)],
            open: [chase, lead],
            opacity: 1.0 - 0.6 * ease(rise),
        }
    }
}

fn fraction(value: f64) -> f64 {
    value - value.floor()
}

fn ease(t: f64) -> f64 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
