//! Where an indeterminate ring's arc is at a given time.

use super::{Fill, RingStyle};

const TURN_MS: f64 = 1500.0;
const STRETCH_MS: f64 = 1600.0;
const PULSE_MS: f64 = 2400.0;
const SHORTEST: f64 = 0.08;
const STRETCH: f64 = 0.55;

pub fn fill(style: &RingStyle, now: f64) -> Fill {
    let (tail, head, opacity) = if style.reduced_motion {
        let rise = 1.0 - (2.0 * fraction(now / PULSE_MS) - 1.0).abs();
        (0.0, 0.3, 1.0 - 0.6 * ease(rise))
    } else {
        // The head runs ahead, then the tail catches up.
        let phase = fraction(now / STRETCH_MS);
        let (lead, trail) = (ease(phase * 1.6), ease(phase * 1.6 - 0.6));
        if style.turns() < 1.0 {
            (trail, lead, 1.0)
        } else {
            let tail = fraction(now / TURN_MS + STRETCH * ((now / STRETCH_MS).floor() + trail));
            (tail, tail + SHORTEST + STRETCH * (lead - trail), 1.0)
        }
    };
    Fill { tail, head, color: style.color, opacity: opacity as f32, ..Fill::EMPTY }
}

fn fraction(value: f64) -> f64 {
    value - value.floor()
}

fn ease(t: f64) -> f64 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
