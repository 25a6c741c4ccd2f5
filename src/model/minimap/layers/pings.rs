//! Ripples that draw the eye to a place.

use crate::model::color::Color;
use crate::model::constants::{MAX_PINGS, PING_DURATION};
use crate::model::minimap::layer::{Activity, Layer, LayerCache};
use crate::model::minimap::pass::{Level, Pass};
use crate::model::minimap::view::Viewport;
use crate::shaders;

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

    /// The pings that haven't ended, each with its progress from 0 to 1.
    fn spreading(&self, now: f64) -> impl Iterator<Item = (&Ping, f32)> {
        let all = self.0.iter().map(move |ping| (ping, ((now - ping.start) / PING_DURATION).max(0.0)));
        all.filter(|(_, progress)| *progress < 1.0).map(|(ping, progress)| (ping, progress as f32))
    }
}

impl Layer for Pings {
    fn draw(&self, pass: &mut Pass<'_>, _: &mut LayerCache) {
        let (Viewport { camera, projection, now, .. }, style) = (pass.viewport, pass.style);
        let (mut fields, mut count): (shaders::map_pings::Fields, _) = (bytemuck::Zeroable::zeroed(), 0);
        for (ping, progress) in self.spreading(*now) {
            let [x, y] = camera
                .project(projection.to_plane(ping.place))
                .map(|along| (along * pass.pixel_ratio) as f32);
            if (x + y).is_finite() {
                fields.places[count] = [x, y, progress, f32::from(style.reduced_motion)];
                fields.colors[count] = ping.color.unwrap_or(style.color).premultiplied();
                count += 1;
            }
        }
        if count > 0 {
            let binding = pass.bind(&fields, &[]);
            pass.draw(Level::Overlay, binding, 0..count as u32);
        }
    }

    fn activity(&self, now: f64) -> Activity {
        if self.spreading(now).next().is_some() { Activity::Moving } else { Activity::Resting }
    }
}
