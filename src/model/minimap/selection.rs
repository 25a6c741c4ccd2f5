//! Choosing many markers at once, and which are highlighted.

use super::camera::Viewing;
use super::markers::bits::Bits;
use super::markers::layer::Markers;
use super::markers::marker::PickedMarkers;
use super::projection::Projection;
use super::region::Region;
use super::widget::Minimap;

/// In logical pixels. It lets a box take a marker on its edge, however that was rounded.
const SLACK: f64 = 1e-6;

impl Markers {
    fn find_selection(&mut self) {
        let Self { selection, store, .. } = self;
        if selection.numbering.replace(store.numbering()) != Some(store.numbering()) {
            (selection.members, selection.clustered_at) = (Bits::default(), None);
            for slot in selection.ids.iter().filter_map(|&id| store.find_by_id_or_index(id)) {
                selection.members.insert(slot);
            }
        }
    }

    /// Brings the highlights up to date with the markers and the clusters.
    pub(super) fn highlight(&mut self) {
        self.find_selection();
        let Self { selection, clusters, .. } = self;
        if selection.clustered_at.replace(clusters.revision) == Some(clusters.revision) {
            return;
        }
        let mut slots = selection.listed();
        clusters.list.iter_mut().for_each(|cluster| cluster.is_selected = false);
        slots.retain(|&slot| {
            if let Some(owner) = clusters.owner(slot as usize) {
                clusters.list[owner].is_selected = true;
            }
            !clusters.hide(slot as usize)
        });
        selection.slots.assign(&slots);
    }

    /// The pickable slots whose centres are in a polygon of the plane, and within the outline if `clips`.
    fn enclosed(&self, viewing: &Viewing<'_>, corners: Vec<[f64; 2]>, clips: bool) -> Vec<u32> {
        let store = &self.store;
        let is_gliding = store.glide.is_moving(viewing.now);
        let has_pins = store.pinned.varies() || store.pinned.get(0) != 0;
        // For the markers that aren't drawn at the places that they were given.
        let on_plane = (is_gliding || has_pins).then(|| Region::new(corners.clone(), Projection::default()));
        let (in_world, mut slots) = (Region::new(corners, viewing.projection), Vec::new());
        let is_seen = |slot| {
            self.own_spot(viewing, slot).filter(|spot| !clips || viewing.outline.contains(spot.centre))
        };
        let is_picked = |slot: usize| {
            let is_inside = match &on_plane {
                Some(region) if is_gliding || store.pinned.get(slot) != 0 => {
                    is_seen(slot).is_some_and(|spot| region.contains(viewing.camera.place(spot.centre)))
                }
                _ => {
                    in_world.contains([store.x.get(slot), store.y.get(slot)])
                        && if clips || viewing.fog.is_some() {
                            is_seen(slot).is_some()
                        } else {
                            self.shows(slot)
                        }
                }
            };
            is_inside && self.layer_styles.get(store.layer.get(slot)).pickable
        };
        let mut near = [0; 1024];
        for first in (0..store.slots()).step_by(near.len()) {
            let mut count = 0;
            for slot in first..store.slots().min(first + near.len()) {
                near[count] = slot as u32;
                let place = [store.x.get(slot), store.y.get(slot)];
                count += usize::from(on_plane.is_some() | in_world.may_contain(place));
            }
            slots.extend(near[..count].iter().filter(|&&slot| is_picked(slot as usize)));
        }
        slots
    }
}

/// The selection. Points are logical pixels from the top left corner of the map's box.
impl Minimap {
    /// The markers whose centres are in the box between two corners, clustered ones included.
    pub fn pick_rect(&mut self, [x0, y0]: [f64; 2], [x1, y1]: [f64; 2]) -> PickedMarkers {
        if (x0 + y0 + x1 + y1).is_nan() {
            return PickedMarkers::default();
        }
        let (left, top, right, bottom) =
            (x0.min(x1) - SLACK, y0.min(y1) - SLACK, x0.max(x1) + SLACK, y0.max(y1) + SLACK);
        self.pick_polygon(&[[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    /// As [`pick_rect`](Self::pick_rect), by the even-odd rule. There are none unless it has three points, all finite.
    pub fn pick_polygon(&mut self, points: &[[f64; 2]]) -> PickedMarkers {
        let slots = self.slots_within(points, false);
        self.markers.store.picked(slots)
    }

    /// Ends a drag of a box or a lasso: selects the markers in the polygon that are within the map's outline. With
    /// `adds`, those that were selected stay so. It gives them all.
    pub fn select_within(&mut self, points: &[[f64; 2]], adds: bool) -> PickedMarkers {
        let mut slots = self.slots_within(points, true);
        self.markers.find_selection();
        let Markers { selection, store, .. } = &mut self.markers;
        if adds {
            slots.drain(..).for_each(|slot| _ = selection.members.insert(slot as usize));
            selection.members.drain_into(&mut slots);
        }
        let picked = store.picked(slots.clone());
        selection.ids = if store.ids.column.varies() {
            picked.ids.clone()
        } else {
            slots.iter().map(|&slot| slot.into()).collect()
        };
        selection.members = Bits::default();
        slots.iter().for_each(|&slot| _ = selection.members.insert(slot as usize));
        selection.clustered_at = None;
        picked
    }

    fn slots_within(&mut self, points: &[[f64; 2]], in_view: bool) -> Vec<u32> {
        if points.len() < 3 || !points.as_flattened().iter().all(|along| along.is_finite()) {
            return Vec::new();
        }
        self.update(self.now);
        let viewing = self.viewing();
        // Without a mask the outline is convex, so it holds a polygon whose corners it holds.
        let is_held = viewing.outline.mask.is_none()
            && points.iter().all(|&point| viewing.outline.contains(self.centred(point)));
        let corners = points.iter().map(|&point| viewing.camera.place(self.centred(point))).collect();
        self.markers.enclosed(&viewing, corners, in_view && !is_held)
    }

    /// Highlights the markers that have these ids, now or later. Where no marker has an id, they are indices.
    pub fn set_selection(&mut self, ids: Vec<u64>) {
        (self.markers.selection.ids, self.markers.selection.numbering) = (ids, None);
    }

    /// The markers that are selected.
    pub fn selection(&mut self) -> PickedMarkers {
        self.markers.find_selection();
        self.markers.store.picked(self.markers.selection.listed())
    }
}
