//! A gauge's caption has a line of its own: under a ring or an upright bar, and above a level bar.

use super::layout::{FIGURE_HEIGHT, InkBox, Layout, SMALLEST_LABEL};
use super::track::Track;
use glam::Vec2;

/// The height of the caption's line, in ems.
const LINE: f32 = 1.4;
/// In ems: from the middle of a capital letter down to the end of a tail.
const DEPTH: f32 = 0.62;

/// The caption's font size in a box of this size. It is 0 if there is no caption, or no room for one.
pub fn font_size(track: Track<'_>, size: Vec2) -> f32 {
    let font_size = match track {
        Track::Ring(_) => (6.0 + 0.05 * size.x.min(1.5 * size.y)).max(9.0).min(size.y / 4.5),
        Track::Bar(bar) if bar.vertical => (9.0 + size.y / 60.0).min(size.y / 4.5).min(size.x / 3.0),
        Track::Bar(_) => (9.5 + size.x / 70.0).min(0.43 * size.y).min(20.0),
    };
    if track.dial.caption.is_empty() || font_size < SMALLEST_LABEL { 0.0 } else { font_size.round() }
}

pub fn line_height(track: Track<'_>, size: Vec2) -> f32 {
    (LINE * font_size(track, size)).round()
}

/// The box that a dial is planned for. A ring often has room for the caption in its gap, so it starts with the whole box.
pub fn dial_size(track: Track<'_>, size: Vec2) -> Vec2 {
    if track.is_straight() { size - Vec2::Y * line_height(track, size) } else { size }
}

/// Adds the caption to `layout`, as the label with this `row` and `width`. `bottom` is where the dial's ink ends.
pub fn add(layout: &mut Layout, track: Track<'_>, size: Vec2, (row, width): (usize, f32), bottom: f32) {
    let (font_size, line) = (font_size(track, size), line_height(track, size));
    let half = Vec2::new(width, FIGURE_HEIGHT * font_size) / 2.0;
    let centre = match track {
        Track::Bar(bar) if !bar.vertical => {
            layout.axis.origin.y += line;
            for ink in layout.labels.iter_mut().map(|label| &mut label.1).chain(&mut layout.readout) {
                ink.centre.y += line;
            }
            Vec2::new(if bar.right_to_left { size.x - half.x } else { half.x }, 0.55 * font_size)
        }
        _ => Vec2::new(size.x / 2.0, (bottom + line).min(size.y) - DEPTH * font_size),
    };
    if width <= size.x + 0.5 {
        layout.labels.push((row, InkBox { centre, half }));
    }
}
