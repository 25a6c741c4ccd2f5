//! The home view of a map that has no bounds. It fits the first data. For as long as nothing moves the view, it then
//! widens to take in markers that would be out of sight, and starts again for data that lie wholly elsewhere.

use super::generated::MinimapShape;
use super::geometry::{Bounds, length};
use super::viewpoint::{FittedBounds, Viewpoint, VisitPlace};
use super::widget::Minimap;
use std::f64::consts::FRAC_1_SQRT_2;

impl Minimap {
    /// For a write of shapes. They don't widen the view, since one may be a mask over the whole world.
    pub(super) fn fit_first_data(&mut self) {
        self.fit_if_first();
        let Some(fitted) = self.resting_fit() else { return };
        let home = self.flat_bounds();
        let is_in_view =
            || self.shapes.entries.iter().flat_map(|entry| &entry.parts).any(|part| part.bounds.meets(home));
        if self.home.new_fit.take() == Some(fitted) || self.marker_count() == 0 && !is_in_view() {
            self.viewpoint.fitted = self.fit_of_everything().or(Some(fitted));
        }
    }

    pub(super) fn keep_markers_in_view(&mut self) {
        self.fit_if_first();
        let Some(fitted) = self.resting_fit().filter(|&fitted| self.has_marker_out_of_view(fitted)) else {
            return;
        };
        let (store, projection) = (&self.markers.store, self.style.projection());
        let markers = |visit: VisitPlace| {
            store
                .places()
                .enumerate()
                .filter(|&(slot, _)| self.wants_view(slot))
                .for_each(|(_, place)| visit(place));
        };
        let (old, Bounds { min, max }) = (self.flat_bounds(), fitted.bounds);
        let new = FittedBounds::around(&markers, &self.style);
        // A lone marker that has left the view is travelling, so the view keeps where it has been.
        if self.marker_count() > 1 && new.is_some_and(|new| !projection.flatten(new.bounds).meets(old)) {
            (self.viewpoint.fitted, self.home.new_fit) = (new, new);
            return;
        }
        // The middles of the old edges stand for the old bounds, since a round map doesn't show their corners.
        let [x, y] = [self.longitude(old.centre()[0]), projection.world_y(old.centre()[1])];
        let [top, bottom] = [old.min[1], old.max[1]].map(|down| projection.world_y(down));
        let both = |visit: VisitPlace| {
            markers(visit);
            [[min[0], y], [max[0], y], [x, top], [x, bottom]].into_iter().for_each(visit);
        };
        let widened = FittedBounds::around(&both, &self.style);
        self.viewpoint.fitted = widened;
        self.home.checked = widened.map(|widened| (widened, self.size));
    }

    /// The first markers and the first shapes are fitted together, unless a frame comes between them.
    fn fit_if_first(&mut self) {
        let has_both = self.marker_count() > 0 && self.shape_count() > 0;
        let is_wanted =
            self.viewpoint.fitted.is_none() || has_both && self.viewpoint.fitted == self.home.partial_fit;
        if is_wanted && self.style.bounds.is_none() {
            self.viewpoint.fitted = self.fit_of_everything();
            self.home.partial_fit = self.viewpoint.fitted.filter(|_| !has_both);
        }
    }

    fn fit_of_everything(&self) -> Option<FittedBounds> {
        let each = |visit: VisitPlace| {
            self.visit_shapes(None, &mut |place, _| visit(place));
            self.markers.store.places().for_each(visit);
        };
        FittedBounds::around(&each, &self.style)
    }

    /// The fitted bounds, if the view is at them and they are free to change. A picture that is laid over them would
    /// slide under the markers.
    fn resting_fit(&self) -> Option<FittedBounds> {
        let (style, fitted) = (&self.style, self.viewpoint.fitted);
        let is_tied = style.bounds.is_some() || style.background.is_some() || style.tiled && !style.geo;
        let is_led = self.following.is_some() || self.flight.is_some() || self.base_view.is_some();
        fitted
            .filter(|_| !is_tied && !is_led && self.viewpoint == Viewpoint { fitted, ..Viewpoint::default() })
    }

    /// A pinned marker is meant to wait on the rim.
    fn wants_view(&self, slot: usize) -> bool {
        let store = &self.markers.store;
        store.pinned.get(slot) == 0 && self.markers.layer_styles.get(store.layer.get(slot)).opacity > 0.0
    }

    /// It looks only at the markers that have moved since it last did.
    fn has_marker_out_of_view(&mut self, fitted: FittedBounds) -> bool {
        let store = &self.markers.store;
        let stamps = [store.x.changes().stamp(), store.y.changes().stamp()];
        let seen = std::mem::replace(&mut self.home.stamps, stamps);
        let is_same_view = self.home.checked.replace((fitted, self.size)) == Some((fitted, self.size));
        if is_same_view && seen == stamps {
            return false;
        }
        let [x_varies, y_varies] = [store.x.varies(), store.y.varies()];
        let slots = if is_same_view
            && (x_varies || seen[0] == stamps[0])
            && (y_varies || seen[1] == stamps[1])
        {
            store.x.changes().since(seen[0]).union(&store.y.changes().since(seen[1])).ranges(store.slots())
        } else {
            Vec::from([0..store.slots(); 1])
        };

        let ((camera, projection), is_round) = (self.sight(), self.style.shape == MinimapShape::Circle);
        let half = self.style.half_extent(self.size, 0.0);
        // Most markers are in this box of the world, and needn't be projected.
        let inner = half.map(|half| half / camera.scale * if is_round { FRAC_1_SQRT_2 } else { 1.0 });
        let inner = self.style.projection().unflatten(Bounds::around(camera.centre, inner));
        slots.into_iter().flatten().any(|slot| {
            let place = [store.x.get(slot), store.y.get(slot)];
            if inner.contains(place) || !(place[0] + place[1]).is_finite() {
                return false;
            }
            let [x, y] = camera.point(projection.place(place));
            let is_out =
                if is_round { length([x, y]) > half[0] } else { x.abs() > half[0] || y.abs() > half[1] };
            is_out && self.wants_view(slot)
        })
    }
}
