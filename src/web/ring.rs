//! Reads the messages that `www/src/ring/ring.ts` writes.

use super::{Activity, Commands, WebWidget};
use crate::{Cap, ColorStop, Frame, Placement, Ring, RingStyle, StackPart};

const STYLE: u32 = 0;
const JUMP: u32 = 1;
const PROGRESS: u32 = 2;

impl WebWidget for Ring {
    fn update(&mut self, commands: &mut Commands<'_>, now: f64) {
        match commands.integer() {
            STYLE => self.style = style(commands),
            JUMP => self.jump_to(commands.number()),
            PROGRESS => {
                self.style.duration = commands.number();
                self.set_progress(commands.number(), now);
            }
            _ => {
                self.style.duration = commands.number();
                self.set_stack(
                    &commands.list(|part| StackPart { share: part.number(), color: part.color() }),
                    now,
                );
            }
        }
    }

    fn draw(&mut self, frame: &mut Frame<'_>, placement: &Placement, now: f64) -> Activity {
        frame.ring(self, placement);
        match (self.style.indeterminate, self.is_moving(now)) {
            (true, _) => Activity::Endless,
            (_, true) => Activity::Moving,
            _ => Activity::Resting,
        }
    }
}

fn style(commands: &mut Commands<'_>) -> RingStyle {
    let stop = |stop: &mut Commands<'_>| ColorStop { at: stop.number(), color: stop.color() };
    RingStyle {
        color: commands.color(),
        track_color: commands.color(),
        thickness: commands.length(),
        outline_width: commands.length(),
        outline_color: commands.color(),
        start_angle: commands.number(),
        sweep: commands.number(),
        counterclockwise: commands.flag(),
        origin: commands.number(),
        cap: if commands.flag() { Cap::Round } else { Cap::Butt },
        sliver: commands.flag(),
        segments: commands.integer(),
        segment_gap: commands.float(),
        thresholds: commands.list(stop),
        gradient: commands.list(stop),
        laps: commands.flag(),
        indeterminate: commands.flag(),
        reduced_motion: commands.flag(),
        mask: commands.image(),
        // Each value brings its own.
        duration: 0.0,
    }
}
