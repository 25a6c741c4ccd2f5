//! Ripples that draw the eye to a place.

use crate::model::color::Color;
use crate::model::constants::{MAX_PINGS, PING_DURATION};

#[derive(Clone, Copy)]
pub struct Ping {
    /// In the world.
    pub place: [f64; 2],
    pub color: Option<Color>,
    pub start: f64,
}

#[derive(Default)]
pub struct Pings(Vec<Ping>);

impl Pings {
    pub fn add(&mut self, ping: Ping) {
        if self.0.len() == MAX_PINGS {
            self.0.remove(0);
        }
        self.0.push(ping);
    }

    /// Those that haven't ended, each with its progress from 0 to 1.
    pub fn spreading(&self, now: f64) -> impl Iterator<Item = (&Ping, f32)> {
        let all = self.0.iter().map(move |ping| (ping, ((now - ping.start) / PING_DURATION).max(0.0)));
        all.filter(|(_, progress)| *progress < 1.0).map(|(ping, progress)| (ping, progress as f32))
    }

    pub fn is_moving(&self, now: f64) -> bool {
        self.spreading(now).next().is_some()
    }
}
