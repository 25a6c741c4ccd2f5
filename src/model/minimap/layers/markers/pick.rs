//! Finds the marker at a point, and the markers in a polygon. Points are logical pixels from the map's centre.

use super::region::Region;
use super::{DrawnMarker, Markers};
use crate::model::minimap::geometry::{Bounds, cos_sin, length, rotated};
use crate::model::minimap::view::{Projection, Viewport};

/// How a point meets a marker. A better hit is picked first, even from under a worse one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hit {
    /// Within the tolerance.
    Near,
    /// On an icon's clear pixels.
    Clear,
    Seen,
}

impl Markers {
    /// Returns the slot of the top marker at a point, which may miss by `tolerance` pixels.
    pub fn pick(&mut self, viewport: &Viewport, point: [f64; 2], tolerance: f64) -> Option<usize> {
        if !viewport.outline.contains(point) {
            return None;
        }
        // Markers that are fanned out lie over all the others.
        let mut fanned = self.clusters.fan.slots.iter().map(|&slot| slot as usize);
        if let Some(slot) = fanned.find(|&slot| self.hit(viewport, slot, point, tolerance).is_some()) {
            return Some(slot);
        }
        self.pins.update(&self.store);
        let area = self.search_area(viewport, Bounds::around(point, [1.5 * tolerance; 2]), 1.0);
        let mut index = std::mem::take(&mut self.store.index);
        let mut top = None;
        let mut consider = |ascending: &[u32]| {
            for &slot in ascending.iter().rev() {
                let (layer, slot) = (self.store.layer.get(slot as usize), slot as usize);
                if Some((Hit::Seen, layer, slot)) > top {
                    top = top.max(self.hit(viewport, slot, point, tolerance).map(|hit| (hit, layer, slot)));
                } else if !self.store.layer.varies() {
                    break;
                }
            }
        };
        consider(self.pins.slots.values());
        index.search(&self.store.x, &self.store.y, area, &mut consider);
        self.store.index = index;
        let badge_layer = self.cluster_at(viewport, point, 0.0).map(|index| self.clusters.list[index].layer);
        top.filter(|&(_, layer, _)| Some(layer) > badge_layer).map(|(_, _, slot)| slot)
    }

    pub fn hit(&self, viewport: &Viewport, slot: usize, point: [f64; 2], tolerance: f64) -> Option<Hit> {
        if !self.layer_styles.get(self.store.layer.get(slot)).pickable {
            return None;
        }
        let (DrawnMarker { centre, mut width, heading, cell, lying, .. }, camera) =
            (self.drawn(viewport, slot)?, &viewport.camera);
        let mut offset = [point[0] - centre[0], point[1] - centre[1]];
        let (on_screen, mut tolerance) = (length(offset), tolerance);
        if let Some((place, ground_width)) = lying {
            if camera.is_sky(point) {
                return None;
            }
            let under = camera.unproject(point);
            offset = [0, 1].map(|axis| (under[axis] - place[axis]) * camera.scale);
            (width, tolerance) = (ground_width, tolerance * camera.depth(under));
        }
        // However small a marker is, the pixel that it stands on finds it.
        let Some(cell) = cell else {
            let miss = (length(offset) - width / 2.0).min(on_screen - 0.75);
            return (miss <= tolerance).then_some(if miss <= 0.0 { Hit::Seen } else { Hit::Near });
        };
        if length(offset) > width * cell.reach() + 1.5 * tolerance {
            return None;
        }
        let [cos, sin] = match lying {
            None => camera.icon_turn(centre, heading),
            Some(_) => cos_sin(if heading.is_finite() { heading } else { -camera.rotation }),
        };
        let [x, y] = rotated(offset, [cos, -sin]);
        let ([left, top], height) = (cell.anchor(), width * cell.aspect());
        let miss = ((x + (left - 0.5) * width).abs() - width / 2.0)
            .max((y + (top - 0.5) * height).abs() - height / 2.0);
        if miss > 0.0 {
            return (miss <= tolerance).then_some(Hit::Near);
        }
        Some(if self.icons.shows(cell, [x / width + left, y / height + top]) {
            Hit::Seen
        } else {
            Hit::Clear
        })
    }

    /// Returns the slots of the pickable markers whose centres are in a polygon, in ascending order.
    pub fn enclosed(&self, viewport: &Viewport, points: &[[f64; 2]], must_be_in_view: bool) -> Vec<u32> {
        if points.len() < 3 || !points.as_flattened().iter().all(|along| along.is_finite()) {
            return Vec::new();
        }
        // Without a mask the outline is convex, so it holds a polygon whose corners it holds.
        let is_within_outline =
            viewport.outline.mask.is_none() && points.iter().all(|&point| viewport.outline.contains(point));
        let clips = must_be_in_view && !is_within_outline;
        let corners = viewport.camera.unproject_polygon(points);
        let store = &self.store;
        let is_gliding = store.glide.is_moving(viewport.now);
        let has_pins = store.pinned.varies() || store.pinned.get(0) != 0;
        // Gliding and pinned markers aren't drawn at their own places, so they are tested on the screen.
        let on_screen = (is_gliding || has_pins).then(|| Region::new(points.to_vec(), Projection::default()));
        // A polygon that is wholly in the sky holds no place.
        let corners = if corners.is_empty() { vec![[f64::MAX; 2]] } else { corners };
        let (in_world, mut slots) = (Region::new(corners, viewport.projection), Vec::new());
        let is_seen = |slot| {
            self.drawn_unclustered(viewport, slot)
                .filter(|spot| !clips || viewport.outline.contains(spot.centre))
        };
        let is_picked = |slot: usize| {
            let is_inside = match &on_screen {
                Some(region) if is_gliding || store.pinned.get(slot) != 0 => {
                    is_seen(slot).is_some_and(|spot| region.contains(spot.centre))
                }
                _ => {
                    in_world.contains(store.place(slot))
                        && if clips || viewport.fog.is_some() {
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
                let place = store.place(slot);
                count += usize::from(on_screen.is_some() | in_world.may_contain(place));
            }
            slots.extend(near[..count].iter().filter(|&&slot| is_picked(slot as usize)));
        }
        slots
    }
}
