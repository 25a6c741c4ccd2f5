//! The markers as a layer of a map: which are in view, and which is under a point.

use super::order::{Order, Pins};
use super::selected::Selection;
use super::store::Store;
use crate::model::constants::NO_COLOR;
use crate::model::minimap::camera::Viewing;
use crate::model::minimap::clusters::Clusters;
use crate::model::minimap::generated::SizeUnits;
use crate::model::minimap::geometry::{Bounds, length, turn, turned};
use crate::model::minimap::icon_atlas::{Cell, IconAtlas};
use crate::model::minimap::layer_styles::LayerStyles;

const DOT_SIZE: f64 = 8.0;
const LARGEST_SIZE: f64 = 4096.0;
/// A culled list covers this much more than the view each way, so that most frames of a pan reuse it.
const SPARE: f64 = 1.15;

/// How a point meets a marker. A better hit is picked first, even from under a worse one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hit {
    /// Within the tolerance.
    Near,
    /// On an icon's clear pixels.
    Clear,
    Seen,
}

/// A marker as it is drawn, in logical pixels from the map's centre.
pub struct Spot<'a> {
    pub centre: [f64; 2],
    pub width: f64,
    pub heading: f64,
    /// A dot has none.
    pub cell: Option<&'a Cell>,
}

impl Spot<'_> {
    /// The centre and the radius of the circle that a ring goes round. `markers.wgsl` does the same sums.
    pub fn circle(&self, viewing: &Viewing<'_>) -> ([f64; 2], f64) {
        let Some(cell) = self.cell else { return (self.centre, self.width / 2.0) };
        let ([left, top], height) = (cell.anchor(), self.width * cell.aspect());
        let angle = if self.heading.is_finite() { self.heading + viewing.camera.rotation } else { 0.0 };
        let [x, y] = turned([(0.5 - left) * self.width, (0.5 - top) * height], turn(angle));
        ([self.centre[0] + x, self.centre[1] + y], length([self.width, height]) / 2.0)
    }
}

pub struct Markers {
    pub store: Store,
    pub icons: IconAtlas,
    pub layer_styles: LayerStyles,
    /// Of each layer, at the zoom of the last update.
    pub layer_opacity: [f32; 256],
    pub order: Order,
    pub pins: Pins,
    pub clusters: Clusters,
    pub selection: Selection,
}

impl Default for Markers {
    fn default() -> Self {
        Self {
            store: Store::default(),
            icons: IconAtlas::default(),
            layer_styles: LayerStyles::default(),
            layer_opacity: [1.0; 256],
            order: Order::default(),
            pins: Pins::default(),
            clusters: Clusters::default(),
            selection: Selection::default(),
        }
    }
}

impl Markers {
    /// Brings `order` and `pins` up to date with the markers and the view.
    pub fn cull(&mut self, viewing: &Viewing<'_>) {
        self.pins.update(&self.store);
        self.highlight();
        let half = viewing.half_extent();
        let areas = [1.0, SPARE, SPARE * 1.5]
            .map(|factor| self.search_area(viewing, viewing.camera.centre, half.map(|half| half * factor)));
        self.order.update(&mut self.store, &self.pins, &self.clusters, areas);
    }

    /// How many markers are drawn.
    pub fn listed(&self) -> usize {
        if self.order.is_listed { self.order.slots.len() } else { self.store.slots() }
    }

    /// How many of the markers that are drawn lie in lower layers, and so come first.
    pub fn count_below(&self, layer: u8) -> u32 {
        let is_below = |slot: &u32| self.store.layer.get(*slot as usize) < layer;
        if self.order.is_listed {
            self.order.slots.values().partition_point(is_below) as u32
        } else {
            self.store.slots() as u32 * u32::from(self.store.slots() > 0 && is_below(&0))
        }
    }

    /// The top slot at a point from the centre, which may miss by `tolerance` pixels.
    pub fn pick(&mut self, viewing: &Viewing<'_>, point: [f64; 2], tolerance: f64) -> Option<usize> {
        if !viewing.outline.contains(point) {
            return None;
        }
        // Those that are fanned out lie over all the others.
        let mut fanned = self.clusters.fan.slots.values().iter().map(|&slot| slot as usize);
        if let Some(slot) = fanned.find(|&slot| self.hit(viewing, slot, point, tolerance).is_some()) {
            return Some(slot);
        }
        self.pins.update(&self.store);
        let area = self.search_area(viewing, viewing.camera.place(point), [1.5 * tolerance; 2]);
        let mut locator = std::mem::take(&mut self.store.locator);
        let mut top = None;
        let mut consider = |ascending: &[u32]| {
            for &slot in ascending.iter().rev() {
                let (layer, slot) = (self.store.layer.get(slot as usize), slot as usize);
                if Some((Hit::Seen, layer, slot)) > top {
                    top = top.max(self.hit(viewing, slot, point, tolerance).map(|hit| (hit, layer, slot)));
                } else if !self.store.layer.varies() {
                    break;
                }
            }
        };
        consider(self.pins.slots.values());
        locator.search(&self.store.x, &self.store.y, area, &mut consider);
        self.store.locator = locator;
        let badge_layer = self.cluster_at(viewing, point, 0.0).map(|index| self.clusters.list[index].layer);
        top.filter(|&(_, layer, _)| Some(layer) > badge_layer).map(|(_, _, slot)| slot)
    }

    /// The part of the world whose markers can touch a box of the plane, given its centre and its half size in pixels.
    fn search_area(&self, viewing: &Viewing<'_>, centre: [f64; 2], half: [f64; 2]) -> Bounds {
        let [in_widths, at_own_width] = self.icons.reach;
        let mut widest = f64::from(self.store.largest);
        if self.layer_styles.has_world_sizes() {
            let scale = viewing.camera.scale;
            let nearest_a_pole = centre[1].abs() + (half[1] + LARGEST_SIZE * in_widths.max(0.5)) / scale;
            widest *= (scale * viewing.projection.stretch(nearest_a_pole)).max(1.0);
        }
        let widest = widest.min(LARGEST_SIZE);
        let reach = (widest * in_widths.max(0.5)).max(at_own_width).max(DOT_SIZE / 2.0) + 1.0;
        let half =
            half.map(|half| (half + reach) / viewing.camera.scale + self.store.glide.reach(viewing.now));
        viewing.projection.unflatten(Bounds::around(centre, half))
    }

    /// In logical pixels, of a marker that is drawn at this place of the plane.
    pub fn width(&self, viewing: &Viewing<'_>, slot: usize, place: [f64; 2]) -> f64 {
        let size = f64::from(self.store.size.get(slot));
        if size.is_finite()
            && self.layer_styles.get(self.store.layer.get(slot)).size_units == SizeUnits::World
        {
            return (size * viewing.camera.scale * viewing.projection.stretch(place[1])).min(LARGEST_SIZE);
        }
        self.pixel_width(slot)
    }

    /// Of a marker whose size isn't in the world.
    pub fn pixel_width(&self, slot: usize) -> f64 {
        let size = f64::from(self.store.size.get(slot));
        let own = || self.icons.cell(self.store.icon.get(slot)).map_or(DOT_SIZE, |cell| cell.width.into());
        if size.is_finite() { size } else { own() }.min(LARGEST_SIZE)
    }

    /// Whether its layer, its colour and its size leave anything to see.
    #[inline(always)]
    pub fn shows(&self, slot: usize) -> bool {
        let (store, color) = (&self.store, self.store.color.get(slot));
        let is_hidden =
            self.layer_opacity[usize::from(store.layer.get(slot))] == 0.0 || store.size.get(slot) <= 0.0;
        !is_hidden && (color as u8 != 0 || color == NO_COLOR)
    }

    /// Where and how a marker is drawn, unless it is hidden or in a cluster.
    pub fn spot(&self, viewing: &Viewing<'_>, slot: usize) -> Option<Spot<'_>> {
        if !self.clusters.hide(slot) {
            return self.own_spot(viewing, slot);
        }
        Some(Spot { centre: self.clusters.fan.point_of(viewing, slot)?, ..self.own_spot(viewing, slot)? })
    }

    /// As it would be with no clusters.
    pub fn own_spot(&self, viewing: &Viewing<'_>, slot: usize) -> Option<Spot<'_>> {
        let store = &self.store;
        if !self.shows(slot) {
            return None;
        }
        let (place, heading) = store.drawn_at(slot, viewing.projection, viewing.now);
        let cell = self.icons.cell(store.icon.get(slot));
        let width = self.width(viewing, slot, place);
        let mut centre = viewing.camera.point(place);
        if width <= 0.0 || !(centre[0] + centre[1]).is_finite() {
            return None;
        }
        if store.pinned.get(slot) != 0 {
            let extent = cell.map_or(0.5, |cell| {
                let [x, y] = cell.anchor().map(|share| share.max(1.0 - share));
                x.max(y * cell.aspect())
            });
            centre = viewing.outline.pin(centre, width * extent);
        } else if viewing.fog.is_some_and(|fog| fog.hides(viewing.projection, place)) {
            return None;
        }
        Some(Spot { centre, width, heading, cell })
    }

    pub fn hit(&self, viewing: &Viewing<'_>, slot: usize, point: [f64; 2], tolerance: f64) -> Option<Hit> {
        if !self.layer_styles.get(self.store.layer.get(slot)).pickable {
            return None;
        }
        let (Spot { centre, width, heading, cell }, camera) = (self.spot(viewing, slot)?, &viewing.camera);
        let offset = [point[0] - centre[0], point[1] - centre[1]];
        // However small a marker is, the pixel that it stands on finds it.
        let Some(cell) = cell else {
            let miss = length(offset) - (width / 2.0).max(0.75);
            return (miss <= tolerance).then_some(if miss <= 0.0 { Hit::Seen } else { Hit::Near });
        };
        if length(offset) > width * cell.reach() + 1.5 * tolerance {
            return None;
        }
        let [x, y] =
            if heading.is_finite() { turned(offset, turn(-heading - camera.rotation)) } else { offset };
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
}
