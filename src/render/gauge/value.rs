//! The data texels that a new value changes. The quads only point to them, so they stay as they are.

use crate::model::color::ColorStop;
use crate::model::constants::THRESHOLD_TOLERANCE;
use crate::model::gauge::Hold;
use crate::model::gauge::level::Level;
use crate::model::gauge::needles::Anchor;
use crate::model::gauge::track::Track;
use crate::model::motion::Motion;
use crate::render::data_texture::Texel;
use crate::render::motion::{EasingTable, HUGE};
use crate::render::recorder::Recorder;

/// Indices into the data texture.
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
            push_head(texels, easing, head, thresholds, track.wraps());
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

/// The head and the thresholds are measured from near the target, so that they are exact at rest.
fn push_head(
    texels: &mut Vec<Texel>,
    easing: EasingTable,
    head: Option<&Motion>,
    thresholds: &[ColorStop],
    wraps: bool,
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
        texels.extend([stop.color.premultiplied(), [ahead as f32, 0.0, 0.0, 0.0]]);
    }
}
