//! The home view of a map that has no bounds. The home view fits the first data. For as long as nothing moves the view,
//! it widens to take in markers that would be out of sight, and starts again for data that lie wholly elsewhere.

use super::fit::Content;
use super::navigator::Navigator;
use super::viewpoint::{FittedBounds, VisitPlace};
use crate::model::minimap::generated::{MinimapShape, MinimapStyle};
use crate::model::minimap::geometry::{Bounds, length};
use crate::model::minimap::layers::markers::Markers;
use crate::model::minimap::storage::Watcher;
use std::f64::consts::FRAC_1_SQRT_2;

#[derive(Default)]
pub struct Home {
    /// A first fit, of only markers or only shapes, that hasn't been drawn.
    partial_fit: Option<FittedBounds>,
    /// A fit of new markers that hasn't been drawn. The shapes that belong with them may be about to come.
    new_fit: Option<FittedBounds>,
    /// The fit and the map's size with which all the markers were last in view.
    checked: Option<(FittedBounds, [f64; 2])>,
    /// Watches the markers' places, so that only those that have moved are checked again.
    watcher: Watcher,
}

impl Home {
    /// Call when the map is drawn. Data that come later are no longer fitted together with what it shows.
    pub fn mark_drawn(&mut self) {
        (self.partial_fit, self.new_fit) = (None, None);
    }

    /// Makes the next update check every marker.
    pub fn recheck(&mut self) {
        self.checked = None;
    }

    /// Call after a write of shapes. They don't widen the view, since one may be a mask over the whole world.
    pub fn fit_new_shapes(&mut self, style: &MinimapStyle, navigator: &mut Navigator, content: &Content<'_>) {
        let Some(fitted) = self.changeable_fit(style, navigator, content) else { return };
        let home = navigator.bounds(style);
        let is_in_view = || {
            content.shapes.entries.iter().flat_map(|entry| &entry.parts).any(|part| part.bounds.meets(home))
        };
        if self.new_fit.take() == Some(fitted) || content.markers.store.count() == 0 && !is_in_view() {
            navigator.requested.fitted = fit_of_everything(style, content).or(Some(fitted));
        }
    }

    pub fn keep_markers_in_view(
        &mut self,
        style: &MinimapStyle,
        navigator: &mut Navigator,
        content: &Content<'_>,
    ) {
        let Some(fitted) = self.changeable_fit(style, navigator, content) else { return };
        if !self.has_marker_out_of_view(style, navigator, content.markers, fitted) {
            return;
        }
        let (store, projection) = (&content.markers.store, style.projection());
        let markers = |visit: VisitPlace| {
            let slots = (0..store.slots()).filter(|&slot| needs_view(content.markers, slot));
            slots.for_each(|slot| visit(store.place(slot)));
        };
        let (old, Bounds { min, max }) = (navigator.bounds(style), fitted.bounds);
        let new = FittedBounds::around(&markers, style);
        // A lone marker that has left the view is travelling, so the view keeps where it has been.
        if store.count() > 1 && new.is_some_and(|new| !projection.box_to_plane(new.bounds).meets(old)) {
            (navigator.requested.fitted, self.new_fit) = (new, new);
            return;
        }
        // The middles of the old edges stand for the old bounds, since a round map doesn't show their corners.
        let [x, y] = [navigator.world_x(style, old.centre()[0]), projection.world_y(old.centre()[1])];
        let [top, bottom] = [old.min[1], old.max[1]].map(|down| projection.world_y(down));
        let both = |visit: VisitPlace| {
            markers(visit);
            [[min[0], y], [max[0], y], [x, top], [x, bottom]].into_iter().for_each(visit);
        };
        navigator.requested.fitted = FittedBounds::around(&both, style);
        self.checked = navigator.requested.fitted.map(|widened| (widened, navigator.size));
    }

    /// Fits the first data if that is still to do. Then returns the fitted bounds, if they are free to change.
    fn changeable_fit(
        &mut self,
        style: &MinimapStyle,
        navigator: &mut Navigator,
        content: &Content<'_>,
    ) -> Option<FittedBounds> {
        if style.bounds.is_some() {
            return None;
        }
        // The first markers and the first shapes are fitted together, unless a frame comes between them.
        let has_both = content.markers.store.count() > 0 && content.shapes.count() > 0;
        let fitted = &mut navigator.requested.fitted;
        if fitted.is_none() || has_both && *fitted == self.partial_fit {
            *fitted = fit_of_everything(style, content);
            self.partial_fit = fitted.filter(|_| !has_both);
        }
        // A picture that is laid over the bounds would slide under the markers if the bounds changed.
        let has_picture = style.background.is_some() || style.tiled && !style.geo;
        navigator.requested.fitted.filter(|_| !has_picture && navigator.is_at_home(style))
    }

    fn has_marker_out_of_view(
        &mut self,
        style: &MinimapStyle,
        navigator: &Navigator,
        markers: &Markers,
        fitted: FittedBounds,
    ) -> bool {
        let store = &markers.store;
        let mut slots = self
            .watcher
            .changed(&[store.x.changes(), store.y.changes(), &store.opacity.changes], store.slots());
        if self.checked.replace((fitted, navigator.size)) != Some((fitted, navigator.size)) {
            slots = Vec::from([0..store.slots(); 1]);
        } else if slots.is_empty() {
            return false;
        }
        let (camera, is_round) = (navigator.camera(style), style.shape == MinimapShape::Circle);
        let (projection, [width, height]) = (navigator.projection(style, &camera), navigator.size);
        let half = if is_round { [width.min(height) / 2.0; 2] } else { [width / 2.0, height / 2.0] };
        // Most markers are in this box of the world, and needn't be projected.
        let inner = half.map(|half| half * if is_round { FRAC_1_SQRT_2 } else { 1.0 });
        // A tilted map shows least at its near edge.
        let [[left, bottom], [right, _]] = [-inner[0], inner[0]].map(|x| camera.unproject([x, inner[1]]));
        let inner = Bounds::new(left, camera.unproject([0.0, -inner[1]])[1], right, bottom);
        let inner = style.projection().box_to_world(inner);
        slots.into_iter().flatten().any(|slot| {
            let place = store.place(slot);
            if inner.contains(place) || !(place[0] + place[1]).is_finite() {
                return false;
            }
            let [x, y] = camera.toward(projection.to_plane(place));
            let is_out =
                if is_round { length([x, y]) > half[0] } else { x.abs() > half[0] || y.abs() > half[1] };
            is_out && needs_view(markers, slot)
        })
    }
}

fn fit_of_everything(
    style: &MinimapStyle,
    Content { markers, shapes }: &Content<'_>,
) -> Option<FittedBounds> {
    let each = |visit: VisitPlace| {
        shapes.visit_extents(None, &markers.layer_styles, &mut |place, _| visit(place));
        (0..markers.store.slots())
            .filter(|&slot| !markers.store.is_filtered_out(slot))
            .for_each(|slot| visit(markers.store.place(slot)));
    };
    FittedBounds::around(&each, style)
}

/// A hidden marker doesn't need to be in view, and a pinned one is meant to wait on the rim.
fn needs_view(Markers { store, layer_styles, .. }: &Markers, slot: usize) -> bool {
    store.pinned.get(slot) == 0
        && layer_styles.get(store.layer.get(slot)).opacity > 0.0
        && !store.is_filtered_out(slot)
}
