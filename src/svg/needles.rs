//! Paints a dial's needles. Neighbours of one colour share a path, so all the ticks are one element.

use super::gauge::live;
use super::image;
use super::picture::Picture;
use super::track::head_share;
use super::writer::{Id, Ink, Svg};
use crate::model::gauge::AnyGauge;
use crate::model::gauge::layout::Axis;
use crate::model::gauge::needles::{Anchor, Needle};
use crate::model::image::Image;
use glam::Vec2;

/// A halo is the needle with a wide stroke, blurred. These shares of the halo's reach make it fade as the shader's does.
const HALO_STROKE: f32 = 0.36;
const HALO_DEVIATION: f32 = 0.22;
const HALO_OPACITY: f32 = 0.52;
const HALO: Id = Id("needle-halo", 0);

/// `area` is the corners of the gauge's box.
pub fn paint(picture: &mut Picture, needles: &[Needle], axis: Axis, area: [Vec2; 2]) {
    if let Some(needle) = needles.iter().find(|needle| needle.halo > 0.0) {
        picture.still().blur(HALO, area, HALO_DEVIATION * needle.halo);
    }
    let still_share =
        |needle: &Needle| if let Anchor::Share(share) = needle.anchor { Some(share) } else { None };
    let is_still = |needle: &Needle| still_share(needle).is_some();
    for run in needles.chunk_by(|a, b| is_still(a) == is_still(b)) {
        if is_still(&run[0]) {
            paint_run(picture.still(), run, &|needle| Some((axis, still_share(needle)?)));
        } else {
            let run = run.to_vec();
            live(picture, move |svg, gauge, now| {
                paint_run(svg, &run, &|needle| Some((axis, share_at(gauge, needle.anchor, now)?)));
            });
        }
    }
}

/// Paints an image that turns with the value, over the square that `needle` covers.
pub fn paint_image(picture: &mut Picture, needle_image: &Image, needle: Needle, axis: Axis) {
    let (id, half) = (Id("needle", 0), Vec2::splat(needle.half_widths[0]));
    let svg = picture.still().open("defs").define("g", id);
    image::paint(svg, needle_image, axis.origin - half, 2.0 * half);
    svg.close().close();
    live(picture, move |svg, gauge, now| {
        if let Some(share) = share_at(gauge, Anchor::Value, now) {
            let degrees = (axis.start + axis.sweep * share).to_degrees();
            svg.reuse(id).attribute("transform").raw("rotate(");
            svg.numbers(&[degrees, axis.origin.x, axis.origin.y]).raw(")").close();
        }
    });
}

/// Where a needle is along the track. There is no needle while its value is missing.
pub fn share_at(gauge: &AnyGauge, anchor: Anchor, now: f64) -> Option<f32> {
    let track = gauge.style.as_track();
    let share = match anchor {
        Anchor::Share(share) => return Some(share),
        Anchor::Value if track.has_laps() && track.is_closed() => head_share(gauge, now)?.fract(),
        Anchor::Value => head_share(gauge, now)?,
        Anchor::Mark(index) => {
            let share = track.easing.position(&gauge.level.marks(track).nth(index as usize)??, now);
            if track.wraps() { share - share.floor() } else { share }
        }
        Anchor::Held(index) => {
            track.easing.position(&gauge.level.history.as_ref()?.held_marks?[index as usize], now)
        }
    };
    Some(share.clamp(0.0, 1.0) as f32)
}

/// `place` gives a needle's axis and its share of that axis, unless the needle is hidden.
pub fn paint_run(svg: &mut Svg, needles: &[Needle], place: &dyn Fn(&Needle) -> Option<(Axis, f32)>) {
    for group in needles.chunk_by(|a, b| a.color == b.color && a.halo == b.halo) {
        let Needle { color, halo, .. } = group[0];
        if halo > 0.0 {
            svg.open("path").refer("filter", HALO).share("opacity", HALO_OPACITY).fill(color);
            svg.color("stroke", "stroke-opacity", color).length("stroke-width", HALO_STROKE * halo);
            svg.set("stroke-linejoin", "round").attribute("d");
        } else {
            svg.path(Ink::Color(color));
        }
        for needle in group {
            place(needle).into_iter().for_each(|(axis, share)| outline(svg, needle, axis, share));
        }
        svg.close();
    }
}

fn outline(svg: &mut Svg, needle: &Needle, axis: Axis, share: f32) {
    let Needle { ends, half_widths, disc_distance, disc_radius, hole_radius, .. } = *needle;
    let (mut origin, length) = (axis.origin, axis.travel.length());
    if length > 0.0 {
        // A line across a bar keeps within its length, and starts on a pixel.
        let (mut along, half) = (length * share, half_widths[0]);
        if half == half_widths[1] {
            along = (along - half + 0.5).floor().max(0.0).min(length - 2.0 * half) + half;
        }
        origin += axis.travel / length * along.max(disc_radius).min(length - disc_radius);
    }
    let outward = axis.outward(share);
    let corner = |out: f32, side: f32| {
        let half = half_widths[0] + (half_widths[1] - half_widths[0]) * (out - ends[0]) / (ends[1] - ends[0]);
        origin + outward * out + outward.perp() * side * half
    };
    // The wedge stops at each side of the hole. All outlines but the hole's run clockwise.
    let (near, far) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
    let [before, after] =
        if hole_radius > 0.0 { [-1.0, 1.0].map(|way| disc_distance + way * hole_radius) } else { [far; 2] };
    for [near, far] in [[near, before], [after, far]].into_iter().filter(|[near, far]| far > near) {
        svg.move_to(corner(near, -1.0)).line_to(corner(far, -1.0));
        svg.line_to(corner(far, 1.0)).line_to(corner(near, 1.0)).raw("Z");
    }
    let centre = origin + outward * disc_distance;
    svg.circle(centre, disc_radius, true).circle(centre, hole_radius, false);
}
