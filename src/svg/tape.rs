//! Paints the part of a tape's ribbon that is in its window. It moves by whole pixels, as `shaders/gauge/tape.wgsl` does.

use super::gauge::{add_label, live};
use super::gradient::{add_stop, open_linear};
use super::needles::{paint_run, share_at};
use super::picture::Picture;
use super::text::Line;
use super::writer::{Id, Ink};
use crate::model::color::Color;
use crate::model::gauge::display_list::{DialShapes, TargetBox};
use crate::model::gauge::layout::{Axis, InkBox};
use crate::model::gauge::needles::Anchor;
use crate::model::gauge::tape_layout::{FADE, Ribbon};
use glam::Vec2;

const WINDOW: Id = Id("window", 1);

pub fn paint(picture: &mut Picture, ribbon: Ribbon, dial: &DialShapes<'_>, target: TargetBox) {
    let Ribbon { origin, travel, length, .. } = ribbon;
    let (along, corner) = (travel.normalize_or_zero(), target.centre - target.size / 2.0);
    let svg = picture.still();
    open_linear(svg, Id("fade", 0), [origin - travel / 2.0, origin + travel / 2.0]);
    for (offset, opacity) in [(0.0, 0.0), (FADE, 1.0), (1.0 - FADE, 1.0), (1.0, 0.0)] {
        add_stop(svg, offset, Color::WHITE.faded(opacity));
    }
    svg.close().effect("mask", WINDOW, [corner, corner + target.size]).open("rect").rect(corner, target.size);
    svg.refer("fill", Id("fade", 0)).close().close();

    let (axis, labels) = (Axis { travel: Vec2::ZERO, ..dial.axis }, dial.label_images.as_deref().cloned());
    live(picture, move |svg, gauge, now| {
        let Some((tape, scroll)) = gauge.tape().and_then(|tape| Some((tape, tape.scroll()?))) else { return };
        let scrolled = (tape.style.easing.position(&scroll, now) * length + 0.75).floor();
        // How far something moves from under the pointer, unless it is out of sight. It reaches `half` to each side.
        let offset_of = |place: f64, half: f32| {
            let laps = if tape.wraps() { ((place - scrolled) / length).round() } else { 0.0 };
            let place = (place - scrolled - laps * length) as f32;
            (place.abs() < travel.length() / 2.0 + half).then_some(along * place)
        };
        svg.refer("mask", WINDOW);
        paint_run(svg, &ribbon.marks, &|needle| {
            let (share, moved) = match needle.anchor {
                Anchor::Share(share) => (f64::from(share), 0.0),
                moving => (-tape.centre, (f64::from(share_at(gauge, moving, now)?) * length + 0.75).floor()),
            };
            // A line's edges fall between pixels, whether its width is odd or even.
            let [first, last] = needle.half_widths;
            let edge = f64::from(origin.dot(along) - first);
            let place = if first == last {
                (edge + share * length + 0.25).round() - edge
            } else {
                (share * length).round()
            };
            Some((Axis { origin: origin + offset_of(place + moved, first.max(last))?, ..axis }, 0.0))
        });
        let (mut line, ink) = (Line::new("label"), Ink::Color(tape.style.dial.tick_color));
        for (labels, &(share, (row, InkBox { centre, half }))) in labels.iter().cycle().zip(&ribbon.labels) {
            if let Some(offset) = offset_of((f64::from(share) * length + 0.25).round(), half.dot(along.abs()))
            {
                add_label(
                    svg,
                    &mut line,
                    labels,
                    (row, InkBox { centre: centre + offset, half }),
                    ink,
                    target.scale,
                );
            }
        }
    });
}
