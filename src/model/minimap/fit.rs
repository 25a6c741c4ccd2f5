//! Finds the view that shows some markers whole. Their places grow with the zoom and their icons don't, so it measures
//! the outermost on each side, solves for those, and repeats until they are still the outermost.

use super::camera::Camera;
use super::generated::{MinimapShape, SizeUnits};
use super::geometry::{Bounds, length, turn, turned, upright_half};
use super::viewpoint::{FittedBounds, Viewpoint};
use super::widget::Minimap;

/// The logical pixels left round icons that the usual margin can't hold.
const LEAST_PADDING: f64 = 2.0;
const MOST_ROUNDS: usize = 8;

/// What [`Minimap::fit_with`] shows, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct FitOptions<'a> {
    /// The markers to show. By default, everything.
    pub ids: Option<&'a [u64]>,
    /// The shapes to show besides, where there are `ids`.
    pub shape_ids: &'a [u64],
    /// The logical pixels to leave clear at the left, top, right and bottom. By default, a small share of the map.
    pub padding: Option<[f64; 4]>,
    /// The milliseconds that the flight there takes.
    pub duration: f64,
}

/// The pixels that something covers round its place, on the screen.
#[derive(Clone, Copy, Default)]
struct Reach {
    /// To the left, top, right and bottom.
    sides: [f64; 4],
    radius: f64,
}

type Visit<'a> = &'a mut dyn FnMut([f64; 2], Reach);

impl Minimap {
    /// Brings all that is shown into view: by fitting the bounds again or, where they are given, by moving the view.
    pub fn fit(&mut self) {
        self.fit_with(&FitOptions::default(), self.now);
    }

    /// As [`fit`](Self::fit). With `ids` the bounds stay as they are. Returns whether there was anything to show, and
    /// room for it; if not, nothing has changed.
    pub fn fit_with(&mut self, options: &FitOptions<'_>, now: f64) -> bool {
        self.update(now);
        let (style, Viewpoint { rotation, fitted: before, .. }) = (&self.style, self.viewpoint());
        let each = |visit: Visit| {
            self.visit_extents(options.ids, rotation, visit);
            let shapes = options.ids.map(|_| options.shape_ids);
            self.visit_shapes(shapes, &mut |place, radius| {
                visit(place, Reach { sides: [radius; 4], radius })
            });
        };
        let Some(mut fitted) = FittedBounds::around(&|visit| each(&mut |place, _| visit(place)), style)
        else {
            return false;
        };
        let (refits, crosses) = (options.ids.is_none() && style.bounds.is_none(), fitted.cross_meridian());
        let mut goal = Viewpoint { rotation, across_meridian: crosses && !refits, ..Viewpoint::default() };
        goal.fitted = if refits { Some(fitted) } else { before };
        let projection = goal.projection(style);
        let flat = projection.flatten(fitted.bounds);
        let [x, down] = flat.centre();
        let usual = Camera::new([projection.across(x), down], fitted.scale(style, self.size), rotation);
        let flatten = |visit: Visit| each(&mut |place, reach| visit(projection.place(place), reach));
        let Some(camera) = self.framing(&flatten, usual, options.padding) else { return false };

        if refits && (camera.centre, camera.scale) != (usual.centre, usual.scale) {
            // The bounds grow to what is shown, so that this is zoom 1.
            let growth = fitted.tight_scale(style, self.size) / camera.scale;
            let half = flat.size().map(|side| side / 2.0 * growth);
            fitted.bounds = style.projection().unflatten(Bounds::around(camera.centre, half));
            if crosses {
                fitted.bounds.max[0] = (fitted.bounds.max[0] - 360.0).min(fitted.bounds.min[0] - 1e-9);
            }
            goal.fitted = Some(fitted);
        }
        let at_rest = goal.camera(style, self.size);
        let miss =
            length(camera.point(at_rest.centre)) + (at_rest.scale / camera.scale - 1.0).abs() * self.size[0];
        if !refits || miss > 1e-3 {
            (goal.x, goal.y) = (Some(camera.centre[0]), Some(projection.world_y(camera.centre[1])));
            goal.zoom = camera.scale / at_rest.scale;
        }
        self.travel(goal, options.duration, true);
        true
    }

    /// The camera that shows all that `each` visits. With no padding it is `usual`, or else farther out.
    fn framing(&self, each: &dyn Fn(Visit), usual: Camera, given: Option<[f64; 4]>) -> Option<Camera> {
        let padding = given.unwrap_or([LEAST_PADDING.min(self.size[0].min(self.size[1]) / 4.0); 4]);
        let is_round = self.style.shape == MinimapShape::Circle;
        let room = [0, 1].map(|axis| self.size[axis] - padding[axis] - padding[axis + 2]);
        let rim = self.size[0].min(self.size[1]) / 2.0;
        let radius = rim - padding.into_iter().fold(0.0, f64::max);
        if !(room[0] > 0.0 && room[1] > 0.0 && (radius > 0.0 || !is_round)) {
            return None;
        }
        let (mut camera, closest) = (usual, self.style.closest_scale(self.size, usual.centre[1]));
        for round in 0..MOST_ROUNDS {
            // On each side, the distance from the centre of what reaches farthest, and its own reach.
            let mut outermost = [(f64::MIN, 0.0); 4];
            let (mut factor, mut farthest) = (f64::INFINITY, 0.0_f64);
            each(&mut |place, reach| {
                let point = camera.point(place);
                if is_round {
                    let distance = length(point);
                    farthest = farthest.max(distance + reach.radius);
                    factor = factor.min((radius - reach.radius.min(radius * 0.9)) / distance);
                    return;
                }
                for (side, held) in outermost.iter_mut().enumerate() {
                    let along = if side < 2 { -point[side] } else { point[side - 2] };
                    // An icon that is larger than the room overflows it.
                    let (whole, most) = (reach.sides[side] + reach.sides[side ^ 2], room[side % 2] * 0.95);
                    let own = if whole > most { reach.sides[side] * most / whole } else { reach.sides[side] };
                    if along + own > held.0 + held.1 {
                        *held = (along, own);
                    }
                }
            });
            let is_inside = |side: usize| outermost[side].0 + outermost[side].1 <= self.size[side % 2] / 2.0;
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
            camera.centre = camera.place([0, 1].map(|axis| (edge(axis + 2) - edge(axis)) / 2.0));
            if (factor - 1.0).abs() < 1e-9 {
                break;
            }
        }
        camera.scale.is_normal().then_some(camera)
    }

    /// Visits places in the world that hold what is to be shown, on a map that is turned by `rotation`.
    fn visit_extents(&self, ids: Option<&[u64]>, rotation: f64, visit: Visit) {
        let (markers, store, projection) = (&self.markers, &self.markers.store, self.style.projection());
        for rank in 0..ids.map_or(store.slots(), <[u64]>::len) {
            let Some(slot) = ids.map_or(Some(rank), |ids| store.find_by_id_or_index(ids[rank])) else {
                continue;
            };
            let ([x, y], layer) =
                ([store.x.get(slot), store.y.get(slot)], markers.layer_styles.get(store.layer.get(slot)));
            if !(layer.opacity > 0.0 && x.is_finite() && y.is_finite()) {
                continue;
            }
            let (size, cell) = (f64::from(store.size.get(slot)), markers.icons.cell(store.icon.get(slot)));
            if layer.size_units == SizeUnits::World && size > 0.0 && size.is_finite() {
                let down = projection.down(y);
                let radius = size * cell.map_or(0.5, |cell| cell.reach()) * projection.stretch(down);
                for [across, lower] in [[-radius; 2], [radius; 2], [-radius, radius], [radius, -radius]] {
                    visit([x + across, projection.world_y(down + lower)], Reach::default());
                }
                continue;
            }
            let width = markers.pixel_width(slot).max(0.0);
            let Some(cell) = cell else {
                visit([x, y], Reach { sides: [width / 2.0; 4], radius: width / 2.0 });
                continue;
            };
            let heading = f64::from(store.rotation.get(slot));
            let [cos, sin] = if heading.is_finite() { turn(heading + rotation) } else { [1.0, 0.0] };
            let ([left, top], height) = (cell.anchor(), width * cell.aspect());
            let centre = turned([(0.5 - left) * width, (0.5 - top) * height], [cos, sin]);
            let [across, down] = upright_half([width / 2.0, height / 2.0], [cos, sin]);
            let sides = [across - centre[0], down - centre[1], across + centre[0], down + centre[1]];
            visit([x, y], Reach { sides, radius: width * cell.reach() });
        }
    }
}
