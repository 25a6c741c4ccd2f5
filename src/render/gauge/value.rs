//! The data texels that a new value changes. The quads only point to them, so they stay as they are.

use crate::model::color::ColorStop;
use crate::model::constants::THRESHOLD_TOLERANCE;
use crate::model::gauge::level::Level;
use crate::model::gauge::needles::Anchor;
use crate::model::gauge::track::Track;
use crate::model::gauge::{AnyGauge, Hold};
use crate::model::motion::{Motion, lesser};
use crate::render::data_texture::{DataTexture, Texel};
use crate::render::motion::{EasingTable, HUGE};
use crate::render::recorder::Recorder;

/// Indices into the data texture.
#[derive(Clone, Copy)]
pub struct ValueBlock {
    pub easing: EasingTable,
    /// The motion of the fill's head. `Track` in `shaders/gauge/track.wgsl` says what follows it.
    pub head: u32,
    pub threshold_count: usize,
    /// The motion of the lowest value's mark, which that of the highest follows.
    pub held: u32,
    /// The motion of the first of the dial's marks, which the others follow.
    marks: u32,
}

impl ValueBlock {
    /// The block's size depends only on the style, so a new value can be written in its place.
    #[inline(always)]
    pub fn record(recorder: &mut Recorder<'_>, track: Track<'_>, level: &Level) -> Self {
        let easing = EasingTable(recorder.data(|texels| EasingTable::fill(&track.easing, texels)));
        let can_be_reached = !track.indeterminate && level.stack.is_empty();
        let thresholds = level.thresholds(&track);
        let thresholds =
            &thresholds[..if can_be_reached { thresholds.len().min(u16::MAX.into()) } else { 0 }];
        let (mut held, mut marks) = (0, 0);
        let head = recorder.data(|texels| {
            let head = level.shown_stack(track).last().map(|part| &part.0).or(level.progress.as_ref());
            let ([timing, curve], target) = head_texels(easing, head, track.wraps());
            // `extend` would copy through a call out of the wasm.
            texels.push(timing);
            texels.push(curve);
            for stop in thresholds {
                texels.extend([stop.color.premultiplied(), threshold_texel(stop, target)]);
            }
            let history = level.history.as_deref();
            if let Some(color) = track.lag_color() {
                texels
                    .extend(optional_motion(EasingTable::default(), history.and_then(|history| history.lag)));
                texels.push(color.premultiplied());
            }
            held = texels.len() as u32;
            if track.dial.hold != Hold::None {
                let marks = history.and_then(|history| history.held_marks);
                texels.extend(
                    [0, 1].into_iter().flat_map(|end| optional_motion(easing, marks.map(|marks| marks[end]))),
                );
            }
            marks = texels.len() as u32;
            if !track.dial.marks.is_empty() {
                level.marks(track).for_each(|motion| texels.extend(optional_motion(easing, motion)));
            }
        });
        Self { easing, head, threshold_count: thresholds.len(), held: head + held, marks: head + marks }
    }

    /// Writes a new value over the old one, if that changes only the head and the thresholds. Returns whether it did.
    #[inline(always)]
    pub fn overwrite(&self, data: &mut DataTexture, gauge: &AnyGauge) -> bool {
        let (track, level) = (gauge.style.as_track(), &gauge.level);
        let is_plain = level.history.is_none() && gauge.lettering.is_none() && track.tape().is_none();
        if !is_plain || level.status(track) != level.drawn_status {
            return false;
        }
        let ([timing, curve], target) = head_texels(self.easing, level.progress.as_ref(), track.wraps());
        let head = self.head as usize;
        data.overwrite(head, timing);
        data.overwrite(head + 1, curve);
        for index in 0..self.threshold_count {
            data.overwrite(head + 3 + 2 * index, threshold_texel(&track.thresholds[index], target));
        }
        true
    }

    /// The data index of the motion that a needle follows, or 0 if the needle stands still.
    pub fn motion_of(&self, anchor: Anchor) -> u32 {
        match anchor {
            Anchor::Share(_) => 0,
            Anchor::Held(index) => self.held + 2 * index,
            Anchor::Mark(index) => self.marks + 2 * index,
            Anchor::Value => self.head,
        }
    }
}

/// The second extra number is 1 if there is a motion, and 0 if not.
pub fn optional_motion(easing: EasingTable, motion: Option<Motion>) -> [Texel; 2] {
    motion.map_or([[0.0; 4]; 2], |motion| easing.texels(&motion, motion.target, 1.0, [0.0, 1.0]))
}

/// The head's motion, and its target. The head and the thresholds are measured from near that target, so that they are
/// exact at rest.
#[inline(always)]
fn head_texels(easing: EasingTable, head: Option<&Motion>, wraps: bool) -> ([Texel; 2], f64) {
    let motion = head.copied().unwrap_or(Motion::resting(0.0));
    let target = if wraps { (motion.target - motion.target.floor()).min(1.0 - 1e-7) } else { motion.target };
    let whole_laps = if target > 2.0 { target.ceil() - 2.0 } else { 0.0 };
    let extra = [whole_laps as f32, f32::from(head.is_some())];
    // As an f32, a share that is nearly 1 would be 1, and a bar would look full.
    let end =
        if target < 1.0 - THRESHOLD_TOLERANCE { lesser(target, 1.0 - 1e-7) } else { target - whole_laps };
    (easing.texels(&motion, end, 1.0, extra), target)
}

fn threshold_texel(stop: &ColorStop, target: f64) -> Texel {
    let ahead = stop.at - target - THRESHOLD_TOLERANCE;
    [if ahead.is_nan() { HUGE } else { ahead.clamp(-HUGE, HUGE) } as f32, 0.0, 0.0, 0.0]
}
