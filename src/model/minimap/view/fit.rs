//! Finds the view that shows some markers and shapes whole. The distances between markers grow with the zoom, but their
//! icons don't. So we find the outermost marker on each side, solve for those, and repeat until they are still the
//! outermost.
//!
//! Under a tilt, an item is inside an edge if `along / depth <= limit`. That is `along + limit * (1 - depth) <= limit`,
//! whose left side grows in proportion to the zoom, as a distance on a flat map does. So the same method serves.

use super::camera::Camera;
use super::navigator::Navigator;
use super::viewpoint::{FittedBounds, Viewpoint};
use super::zoom::{level_at_scale, scale_at_level};
use crate::model::constants::MAX_PITCH;
use crate::model::minimap::generated::{MinimapShape, MinimapStyle};
use crate::model::minimap::geometry::{Bounds, Reach, VisitExtent, length};
use crate::model::minimap::layers::markers::Markers;
use crate::model::minimap::layers::shapes::store::Shapes;

/// The logical pixels that are left around icons that are too large for the usual margin.
const LEAST_PADDING: f64 = 2.0;
/// A base map may tilt so far that the horizon is in view. A fit keeps what it shows nearer than this depth.
const FARTHEST: f64 = 3.0;
const MOST_ROUNDS: usize = 8;

/// What [`Minimap::fit_with`] shows, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct FitOptions<'a> {
    /// The markers to show. By default, everything.
    pub ids: Option<&'a [u64]>,
    /// The shapes to show as well. They count only if `ids` are given.
    pub shape_ids: &'a [u64],
    /// The logical pixels to leave clear at the left, top, right and bottom. By default, a small share of the map.
    pub padding: Option<[f64; 4]>,
    /// The milliseconds that the flight there takes.
    pub duration: f64,
}

/// What a map can be fitted to.
pub struct Content<'a> {
    pub markers: &'a Markers,
    pub shapes: &'a Shapes,
}

/// Returns the viewpoint that shows what `options` ask for, or `None` if there is nothing to show or no room for it.
pub fn fitted_viewpoint(
    style: &MinimapStyle,
    navigator: &Navigator,
    content: &Content<'_>,
    options: &FitOptions<'_>,
) -> Option<Viewpoint> {
    let (size, Viewpoint { rotation, pitch, fitted: before, .. }) =
        (navigator.size, navigator.viewpoint(style));
    let pitch = pitch.map(|pitch| pitch.min(MAX_PITCH));
    let each = |visit: VisitExtent| {
        content.markers.visit_extents(options.ids, style.projection(), rotation, visit);
        let shape_ids = options.ids.map(|_| options.shape_ids);
        content.shapes.visit_extents(shape_ids, &content.markers.layer_styles, visit);
    };
    let mut fitted = FittedBounds::around(&|visit| each(&mut |place, _| visit(place)), style)?;
    let (refits, crosses) = (options.ids.is_none() && style.bounds.is_none(), fitted.cross_meridian());
    let mut goal = Viewpoint { rotation, pitch, across_meridian: crosses && !refits, ..Viewpoint::default() };
    goal.fitted = if refits { Some(fitted) } else { before };
    let projection = goal.projection(style);
    let flat = projection.box_to_plane(fitted.bounds);
    let [x, down] = flat.centre();
    let usual = Camera::new([projection.plane_x(x), down], fitted.scale(style, size), rotation)
        .tilted(navigator.tilt(style));
    let on_plane = |visit: VisitExtent| each(&mut |place, reach| visit(projection.to_plane(place), reach));
    let camera = camera_holding(style, size, &on_plane, usual, options.padding)?;

    if refits && (camera.centre, camera.scale) != (usual.centre, usual.scale) {
        // The bounds grow to what is shown, so that this is zoom 1.
        let growth = fitted.tight_scale(style, size) / camera.scale;
        let half = flat.size().map(|side| side / 2.0 * growth);
        fitted.bounds = style.projection().box_to_world(Bounds::around(camera.centre, half));
        if crosses {
            fitted.bounds.max[0] = (fitted.bounds.max[0] - 360.0).min(fitted.bounds.min[0] - 1e-9);
        }
        goal.fitted = Some(fitted);
    }
    let at_rest = goal.camera(style, size);
    let miss = length(camera.ground(at_rest.centre)) + (at_rest.scale / camera.scale - 1.0).abs() * size[0];
    if !refits || miss > 1e-3 {
        (goal.x, goal.y) = (Some(camera.centre[0]), Some(projection.world_y(camera.centre[1])));
        goal.zoom = camera.scale / at_rest.scale;
    }
    Some(goal)
}

/// Returns the centre and the zoom level of a fit, for a map whose levels are multiples of `step` unless that is 0.
pub fn snapped_to_level(
    style: &MinimapStyle,
    camera: Camera,
    options: &FitOptions<'_>,
    step: f64,
) -> ([f64; 2], f64) {
    let exact = level_at_scale(camera.scale);
    let level = if step > 0.0 { (exact / step).floor() * step } else { exact };
    // What is shown shrinks about the middle of the room that the padding leaves.
    let [left, top, right, bottom] = options.padding.unwrap_or_default();
    let middle = camera.unproject([(left - right) / 2.0, (top - bottom) / 2.0]);
    let growth = camera.scale / scale_at_level(level);
    let [x, down] = [0, 1].map(|axis| middle[axis] + (camera.centre[axis] - middle[axis]) * growth);
    ([x, style.projection().world_y(down)], level)
}

/// Returns the camera that shows all that `each` visits. Without a `given` padding it is `usual`, or farther out if need be.
fn camera_holding(
    style: &MinimapStyle,
    size: [f64; 2],
    each: &dyn Fn(VisitExtent),
    usual: Camera,
    given: Option<[f64; 4]>,
) -> Option<Camera> {
    let mut padding = given.unwrap_or([LEAST_PADDING.min(size[0].min(size[1]) / 4.0); 4]);
    let too_far = (size[1] / 2.0 + usual.nearer_than(FARTHEST, [0.0, -size[1] / 2.0])[1]).min(size[1] / 2.0);
    padding[1] = padding[1].max(too_far);
    let is_round = style.shape == MinimapShape::Circle;
    let room = [0, 1].map(|axis| size[axis] - padding[axis] - padding[axis + 2]);
    let rim = size[0].min(size[1]) / 2.0;
    let radius = rim - padding.into_iter().fold(0.0, f64::max);
    if !(room[0] > 0.0 && room[1] > 0.0 && (radius > 0.0 || !is_round)) {
        return None;
    }
    let (mut camera, closest) = (usual, style.closest_scale(size, usual.centre[1]));
    for round in 0..MOST_ROUNDS {
        // For each side, the outermost item's distance from the centre and that item's own reach.
        let mut outermost = [(f64::MIN, 0.0); 4];
        let (mut factor, mut farthest) = (f64::INFINITY, 0.0_f64);
        each(&mut |place, reach| {
            let [x, y, depth] = camera.matrix.times(camera.ground(place), 1.0);
            let (point, nearness) = ([x, y], 1.0 - depth);
            // Under a tilt, which way an icon aims depends on where it ends up.
            let reach = if camera.is_tilted() { Reach::circle(reach.radius) } else { reach };
            if is_round {
                let limit = radius - reach.radius.min(radius * 0.9);
                let distance = length(point) + limit * nearness;
                farthest = farthest.max(distance + reach.radius);
                factor = factor.min(limit / distance.max(0.0));
                return;
            }
            for (side, held) in outermost.iter_mut().enumerate() {
                let along = if side < 2 { -point[side] } else { point[side - 2] };
                // An icon that is larger than the room overflows it.
                let (whole, most) = (reach.sides[side] + reach.sides[side ^ 2], room[side % 2] * 0.95);
                let own = if whole > most { reach.sides[side] * most / whole } else { reach.sides[side] };
                let along = along + (size[side % 2] / 2.0 - padding[side] - own) * nearness;
                if along + own > held.0 + held.1 {
                    *held = (along, own);
                }
            }
        });
        let is_inside = |side: usize| {
            outermost[side].0 + outermost[side].1 + if side == 1 { too_far } else { 0.0 }
                <= size[side % 2] / 2.0
        };
        if round == 0 && given.is_none() && farthest <= rim && (0..4).all(is_inside) {
            break;
        }
        for axis in 0..if is_round { 0 } else { 2 } {
            let (low, high) = (outermost[axis], outermost[axis + 2]);
            if low.0 + high.0 > 1e-6 {
                factor = factor.min((room[axis] - low.1 - high.1) / (low.0 + high.0));
            }
        }
        // One place alone sets no scale.
        if factor > 1e6 || given.is_none() {
            factor = factor.min(usual.scale / camera.scale);
        }
        factor = factor.min(closest / camera.scale);
        camera.scale *= factor;
        if is_round {
            break;
        }
        let edge = |side: usize| outermost[side].0 * factor + outermost[side].1 + padding[side];
        // The camera moves parallel to the screen, so a tilted one finds its new centre at another depth.
        let [x, y, _] = camera.inverse.times([0, 1].map(|axis| (edge(axis + 2) - edge(axis)) / 2.0), 0.0);
        let depth = camera.matrix.divisor([x, y]);
        (camera.centre, camera.scale) = (camera.plane([x, y]), camera.scale / depth);
        if (factor - 1.0).abs() + (depth - 1.0).abs() < 1e-9 {
            break;
        }
    }
    (camera.scale.is_normal() && camera.scale > 0.0).then_some(camera)
}
