//! The view on its way somewhere. A flight follows the curve of van Wijk and Nuij's "Smooth and efficient zooming and
//! panning" (2003), which rises on a long way so that the picture moves at an even pace. A fling runs straight.

use super::projection::Projection;
use super::viewpoint::{View, Viewpoint};
use crate::model::minimap::geometry::{length, wrap_degrees};
use std::f64::consts::LN_2;

/// The square of the paper's ρ: how readily a flight zooms out.
const CURVATURE: f64 = 2.0;

#[derive(Clone, Copy)]
pub struct Flight {
    pub goal: Viewpoint,
    from: View,
    /// From the start to the goal: across and down the plane, then the degrees of rotation and of pitch.
    way: [f64; 4],
    /// The paper's r at the start and at the goal. A fling has no curve.
    curve: Option<[f64; 2]>,
    start: f64,
    duration: f64,
}

impl Flight {
    /// The y of `from` and `to` is on the plane. `span` is how much of the plane the map's longer side shows at zoom 1.
    pub fn new(from: View, to: View, goal: Viewpoint, span: f64, start: f64, duration: f64) -> Self {
        let way = [
            to.x - from.x,
            to.y - from.y,
            wrap_degrees(to.rotation - from.rotation + 180.0) - 180.0,
            to.pitch - from.pitch,
        ];
        // Lengths here are in widths of the first view. If the centre doesn't move, the curve is a plain zoom.
        let last = from.zoom / to.zoom;
        let distance = (length([way[0], way[1]]) * from.zoom / span).max(1e-6 * last.max(1.0)) * CURVATURE;
        let end = |width: f64, sign: f64| {
            let slope = (last * last - 1.0 + sign * distance * distance) / (2.0 * width * distance);
            -(slope.abs() + length([slope, 1.0])).ln().copysign(slope)
        };
        Self { goal, from, way, curve: Some([end(1.0, 1.0), end(last, -1.0)]), start, duration }
    }

    /// Turns the flight into a fling, which starts at three times its mean speed and slows to a stop.
    pub fn flung(self) -> Self {
        Self { curve: None, ..self }
    }

    pub fn is_over(&self, now: f64) -> bool {
        now >= self.start + self.duration
    }

    pub fn at(&self, now: f64, projection: Projection) -> Viewpoint {
        if self.is_over(now) {
            return self.goal;
        }
        let (from, time) = (self.from, ((now - self.start) / self.duration).max(0.0));
        let eased = time * time * (3.0 - 2.0 * time);
        let (done, zoom) = match self.curve {
            Some([first, last]) => {
                let twice = |angle: f64, sign: f64| angle.exp() + sign * (-angle).exp();
                let (cosh, sinh) = (|angle| twice(angle, 1.0), |angle| twice(angle, -1.0));
                let angle = first + (last - first) * eased;
                let done = sinh(angle - first) * cosh(last) / (sinh(last - first) * cosh(angle));
                (done, from.zoom * cosh(angle) / cosh(first))
            }
            None => (time * (3.0 - time * (3.0 - time)), from.zoom),
        };
        Viewpoint {
            x: Some(from.x + self.way[0] * done),
            y: Some(projection.world_y(from.y + self.way[1] * done)),
            zoom,
            zoom_level: self.goal.zoom_level.map(|level| level + (zoom / self.goal.zoom).ln() / LN_2),
            rotation: if self.way[2] == 0.0 {
                from.rotation
            } else {
                wrap_degrees(from.rotation + self.way[2] * eased)
            },
            pitch: if self.way[3] == 0.0 { self.goal.pitch } else { Some(from.pitch + self.way[3] * eased) },
            ..self.goal
        }
    }
}
