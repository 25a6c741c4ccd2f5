//! The block of data texels that holds all that a new value moves.

use crate::model::color::{Color, ColorStop};
use crate::model::constants::THRESHOLD_TOLERANCE;
use crate::model::gauge::Hold;
use crate::model::gauge::level::Level;
use crate::model::gauge::track::Track;
use crate::model::motion::Motion;
use crate::render::data_texture::Texel;
use crate::render::motion::{EasingTable, HUGE};
use crate::render::recorder::Recorder;

/// Data indices.
pub struct ValueBlock {
    pub easing: EasingTable,
    /// The motion of the fill's head. `Track` in `shaders/gauge/track.wgsl` says what follows it.
    pub head: u32,
    pub threshold_count: usize,
    /// The motions of the lowest value's mark and the highest's.
    pub held: [u32; 2],
}

impl ValueBlock {
    /// Its size depends only on the style, so a new value can be written in its place.
    #[inline(always)]
    pub fn record(recorder: &mut Recorder<'_>, track: &Track<'_>, level: &Level) -> Self {
        let has_easing = !track.easing.points().is_empty();
        let easing = EasingTable(if has_easing {
            recorder.data(|texels| EasingTable::fill(track.easing, texels))
        } else {
            0
        });
        let can_be_reached = !track.indeterminate && level.stack.is_empty();
        let thresholds =
            &track.thresholds[..if can_be_reached { track.thresholds.len().min(u16::MAX.into()) } else { 0 }];
        let mut held = 0;
        let head = recorder.data(|texels| {
            let head = shown_stack(track, level).last().map(|part| &part.0).or(level.progress.as_ref());
            push_head(texels, easing, head, thresholds, track.wraps(), track.opacity);
            let memory = level.memory.as_deref();
            if let Some(color) = track.lag_color() {
                texels.extend(present(EasingTable::default(), memory.and_then(|memory| memory.lag)));
                texels.push(color.faded(track.opacity).premultiplied());
            }
            held = texels.len() as u32;
            if track.dial.hold != Hold::None {
                let marks = memory.and_then(|memory| memory.held_marks);
                texels.extend(
                    [0, 1].into_iter().flat_map(|end| present(easing, marks.map(|marks| marks[end]))),
                );
            }
        });
        Self { easing, head, threshold_count: thresholds.len(), held: [head + held, head + held + 2] }
    }
}

pub fn shown_stack<'a>(track: &Track<'_>, level: &'a Level) -> &'a [(Motion, Color)] {
    if track.indeterminate { &[] } else { &level.stack }
}

/// A motion whose second extra number says whether there is one.
pub fn present(easing: EasingTable, motion: Option<Motion>) -> [Texel; 2] {
    motion.map_or([[0.0; 4]; 2], |motion| easing.texels(&motion, motion.target, 1.0, [0.0, 1.0]))
}

/// The head and the thresholds are measured from near the target, so that they are exact at rest.
fn push_head(
    texels: &mut Vec<Texel>,
    easing: EasingTable,
    head: Option<&Motion>,
    thresholds: &[ColorStop],
    wraps: bool,
    opacity: f32,
) {
    let motion = head.copied().unwrap_or(Motion::resting(0.0));
    let target = if wraps { (motion.target - motion.target.floor()).min(1.0 - 1e-7) } else { motion.target };
    let whole_laps = if target > 2.0 { target.ceil() - 2.0 } else { 0.0 };
    let extra = [whole_laps as f32, f32::from(head.is_some())];
    // As an f32, a share that is nearly 1 would be 1, and a bar would look full.
    let end = if target < 1.0 - THRESHOLD_TOLERANCE { target.min(1.0 - 1e-7) } else { target - whole_laps };
    let [timing, curve] = easing.texels(&motion, end, 1.0, extra);
    // `extend` would copy through a call out of the wasm.
    texels.push(timing);
    texels.push(curve);
    for stop in thresholds {
        let ahead = stop.at - target - THRESHOLD_TOLERANCE;
        let ahead = if ahead.is_nan() { HUGE } else { ahead.clamp(-HUGE, HUGE) };
        texels.extend([stop.color.faded(opacity).premultiplied(), [ahead as f32, 0.0, 0.0, 0.0]]);
    }
}
