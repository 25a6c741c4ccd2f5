//! Longitudes and latitudes as paths on a plane: steps across the 180th meridian, rings around a pole, and circles.

use super::crossings::signed_area;
use crate::model::minimap::geometry::{Bounds, cos_sin};
use crate::model::minimap::view::{METRES_IN_A_DEGREE, Projection};

pub type Path = Vec<[f64; 2]>;

/// Data that is cut at the meridian or a pole may miss it by this many degrees.
const ROUNDING: f64 = 1e-5;

/// An edge whose short way around is longer than this is never taken to cross the meridian without other evidence.
const LONGEST_STEP: f64 = 60.0;
/// A box that is narrower than this the short way is a zone on the meridian, and not a band round the rest of the globe.
const NARROW_BOX: f64 = 2.0;
/// A step is at most this many times as long as an edge beside it, or as short as its ring is tall.
const STEP_RATIO: f64 = 4.0;

/// Mercator keeps a circle round, to a thirty-thousandth of its radius, up to this many degrees of the plane.
const LARGEST_ROUND_CIRCLE: f64 = 0.5;
/// A larger circle is drawn as a polygon with this many sides.
pub const CIRCLE_SIDES: u32 = 360;

pub fn is_distorted([_, latitude]: [f64; 2], metres: f64) -> bool {
    let mercator = Projection { geo: true, ..Projection::default() };
    metres * mercator.stretch(mercator.plane_y(latitude)) > LARGEST_ROUND_CIRCLE
}

fn is_on_meridian(longitude: f64) -> bool {
    (longitude - turns(longitude - 180.0) - 180.0).abs() < ROUNDING
}

/// Whether a polygon's edge is only where the globe was cut open, and so is no part of the outline.
pub fn is_cut(from: [f64; 2], to: [f64; 2]) -> bool {
    is_on_meridian(from[0]) && is_on_meridian(to[0]) && (from[0] - to[0]).abs() < 1.0
        || from[1].abs().min(to[1].abs()) > 90.0 - ROUNDING
}

/// What to add to the longitude of `points[index + 1]` to get there the short way.
fn step(points: &[[f64; 2]], index: usize, is_ring: bool) -> f64 {
    let (from, to, last) = (points[index][0], points[index + 1][0], points.len() - 1);
    if (to - from).abs() <= 180.0 + ROUNDING || from.abs().max(to.abs()) > 180.0 + ROUNDING {
        return 0.0;
    }
    if is_on_meridian(from) && is_on_meridian(to) {
        // From side to side of the map, as the equator or a band's edge goes, unless the path only passes through.
        let before = if index > 0 { index - 1 } else { (last - 1) * usize::from(is_ring) };
        let after = if index + 1 < last {
            index + 2
        } else if is_ring {
            1
        } else {
            last
        };
        if is_on_meridian(points[before][0]) || is_on_meridian(points[after][0]) {
            return 0.0;
        }
    }
    360f64.copysign(from - to)
}

/// Breaks a line where it steps across the meridian. The paths on both sides have that segment, and reach past it.
pub fn split_line(points: &[[f64; 2]]) -> Vec<Path> {
    let (mut paths, mut path) = (Vec::new(), vec![points[0]]);
    for (index, &[x, y]) in points[1..].iter().enumerate() {
        let shift = step(points, index, false);
        path.push([x + shift, y]);
        if shift != 0.0 {
            let [from, latitude] = points[index];
            paths.push(std::mem::replace(&mut path, vec![[from - shift, latitude], [x, y]]));
        }
    }
    paths.push(path);
    paths
}

/// Whether a closed ring's edges of over 180° are steps across the meridian. RFC 7946 makes every edge straight, but
/// files that were made for a sphere step across, so this looks for signs of such a file.
fn steps_across(ring: &[[f64; 2]], is_outer: bool) -> bool {
    let (edges, area) = (ring.len() - 1, signed_area(ring));
    let short_way = |edge: usize| {
        let across = ring[edge % edges + 1][0] - ring[edge % edges][0];
        (across - turns(across)).abs()
    };
    // A box from 170 to -170 starts at its west side, and is wound as the RFC asks only if it steps across.
    let is_box = is_outer && area < 0.0 && ring[0][0] > 0.0;
    let height = Bounds::holding(ring).size()[1];
    (0..edges).filter(|&edge| step(ring, edge, true) != 0.0).any(|edge| {
        let own = short_way(edge);
        let is_similar = |other: usize| (own / STEP_RATIO..=LONGEST_STEP).contains(&short_way(other));
        let is_in_outline = is_similar(edge + 1) || is_similar(edge + edges - 1);
        let is_side_of_box = (is_box || own < NARROW_BOX) && own * STEP_RATIO >= height;
        area == 0.0 || own <= LONGEST_STEP && (is_in_outline || is_side_of_box)
    })
}

/// Makes closed rings continuous, and returns whether any stepped across the meridian. A circle's rings always do, and
/// have a `pole` to be closed at. With a `pole` of 0, a ring around the globe is closed at the pole that it is nearer.
pub fn unwrap_polygon(rings: &mut [Path], mut pole: f64) -> bool {
    let Bounds { min: [west, _], max: [east, _] } = Bounds::holding(&rings[0]);
    let has_hole_beyond = rings[1..].iter().any(|hole| !(west..=east).contains(&hole[0][0]));
    let is_circle = pole != 0.0;
    let (mut has_stepped, mut outer_middle) = (false, None);
    for (index, ring) in rings.iter_mut().enumerate() {
        let is_outer = index == 0;
        // The world mask from -179.9 to 179.9 stays whole, though a hole may reach 180.
        let must_step =
            if is_outer { has_hole_beyond && east - west < 360.0 - LONGEST_STEP } else { has_stepped };
        let may_step = is_circle || must_step || steps_across(ring, is_outer);
        let (given, mut winding, mut steps) = (ring.clone(), 0.0, Vec::new());
        for (edge, point) in ring[1..].iter_mut().enumerate() {
            let shift = if may_step { step(&given, edge, true) } else { 0.0 };
            if shift != 0.0 {
                let ([from, start], [to, end]) = (given[edge], given[edge + 1]);
                let share = ((shift / 2.0 - from) / (to + shift - from).abs().max(ROUNDING).copysign(shift))
                    .clamp(0.0, 1.0);
                steps.push((edge, [winding + shift / 2.0, start + (end - start) * share]));
                has_stepped = true;
            }
            winding += shift;
            point[0] += winding;
        }
        if winding != 0.0 {
            let weighted = |edge: &[[f64; 2]]| (edge[1][0] - edge[0][0]) * (edge[0][1] + edge[1][1]);
            if pole == 0.0 {
                pole = 90f64.copysign(ring.windows(2).map(weighted).sum::<f64>() * winding + 0.0);
            }
            // From the step that is nearest the pole, the way there crosses nothing.
            let (edge, [x, y]) = steps
                .iter()
                .fold(steps[0], |best, &step| if (step.1[1] - best.1[1]) * pole > 0.0 { step } else { best });
            let mut closed = [&[[x, y]], &ring[edge + 1..]].concat();
            closed.extend(ring[1..=edge].iter().map(|&[x, y]| [x + winding, y]));
            closed.extend_from_slice(&[[x + winding, y], [x + winding, pole], [x, pole], [x, y]]);
            closed.iter_mut().for_each(|point| point[0] -= x + winding / 2.0);
            *ring = closed;
        }
        if has_stepped || has_hole_beyond && !is_outer {
            let own = middle(ring);
            let shift = turns(*outer_middle.get_or_insert(own - turns(own)) - own);
            ring.iter_mut().for_each(|point| point[0] += shift);
        }
        outer_middle.get_or_insert_with(|| middle(ring));
    }
    has_stepped
}

/// The nearest whole number of turns, in degrees.
pub fn turns(longitude: f64) -> f64 {
    (longitude / 360.0 + 0.5).floor() * 360.0
}

fn middle(ring: &[[f64; 2]]) -> f64 {
    Bounds::holding(ring).centre()[0]
}

/// The places that lie within `metres` of `centre` on the sphere, as a polygon with so many sides.
pub fn circle([x, y]: [f64; 2], metres: f64, sides: u32) -> Vec<Path> {
    let degrees = (metres / METRES_IN_A_DEGREE).min(179.999);
    let ([cos_y, sin_y], [cos, sin]) = (cos_sin(y.clamp(-89.999_999, 89.999_999)), cos_sin(degrees));
    let angle = |rise: f64, run: f64| (rise / run).atan().to_degrees() + if run < 0.0 { 180.0 } else { 0.0 };
    let place = |side: u32| {
        let [north, east] = cos_sin(360.0 * f64::from(side) / f64::from(sides)).map(|part| part * sin);
        let (out, up) = (cos * cos_y - north * sin_y, cos * sin_y + north * cos_y);
        let longitude = x + angle(east, out);
        [
            longitude - if x.abs() <= 180.0 { turns(longitude) } else { 0.0 },
            angle(up, (out * out + east * east).sqrt()),
        ]
    };
    let ring = (0..=sides).map(place).collect();
    if degrees - y.abs() <= 90.0 {
        return vec![ring];
    }
    // It holds both poles, so it is the whole map with a hole.
    let corner = |index: usize| {
        let longitude = x + 90.0 * index.min(9 - index) as f64;
        [longitude - turns(longitude), if index < 5 { -90.0 } else { 90.0 }]
    };
    vec![(0..10).map(corner).collect(), ring]
}

/// Returns what to add to x for each copy of the shapes that may show, and the xs of the plane between which they do.
pub fn copies(Projection { meridian, .. }: Projection) -> (Vec<f64>, [f64; 2]) {
    if meridian == 0.0 {
        return (vec![0.0], [f64::NEG_INFINITY, f64::INFINITY]);
    }
    ([-360.0, 0.0, 360.0].map(|shift| turns(meridian) + shift).to_vec(), [meridian - 180.0, meridian + 180.0])
}
