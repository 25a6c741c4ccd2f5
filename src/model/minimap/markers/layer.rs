//! The markers as a layer of a map: which are in view, and which is under a point.

use super::order::{Order, Pins};
use super::store::Store;
use crate::model::constants::NO_COLOR;
use crate::model::minimap::camera::Viewing;
use crate::model::minimap::geometry::{Bounds, length, turn, turned};
use crate::model::minimap::icon_atlas::IconAtlas;

const DOT_SIZE: f64 = 8.0;
const LARGEST_SIZE: f64 = 4096.0;
/// A culled list covers this much more than the view each way, so that most frames of a pan reuse it.
const SPARE: f64 = 1.15;

pub struct Markers {
    pub store: Store,
    pub icons: IconAtlas,
    pub layer_opacity: [f32; 256],
    pub order: Order,
    pub pins: Pins,
}

impl Default for Markers {
    fn default() -> Self {
        Self {
            store: Store::default(),
            icons: IconAtlas::default(),
            layer_opacity: [1.0; 256],
            order: Order::default(),
            pins: Pins::default(),
        }
    }
}

impl Markers {
    /// Brings `order` and `pins` up to date with the markers and the view.
    pub fn cull(&mut self, viewing: &Viewing<'_>) {
        self.pins.update(&self.store);
        let ([across, down], [cos, sin]) = (viewing.outline.half, viewing.camera.turn.map(f64::abs));
        let half = [across * cos + down * sin, across * sin + down * cos];
        let areas = [1.0, SPARE, SPARE * 1.5]
            .map(|factor| self.search_area(viewing, viewing.camera.centre, half.map(|half| half * factor)));
        self.order.update(&mut self.store, &self.pins, areas);
    }

    /// The top slot at a point from the centre, which may miss by `tolerance` pixels.
    pub fn pick(&mut self, viewing: &Viewing<'_>, point: [f64; 2], tolerance: f64) -> Option<usize> {
        if !viewing.outline.contains(point) {
            return None;
        }
        self.pins.update(&self.store);
        let area = self.search_area(viewing, viewing.camera.place(point), [1.5 * tolerance; 2]);
        let mut locator = std::mem::take(&mut self.store.locator);
        let mut top = None;
        let mut consider = |ascending: &[u32]| {
            for &slot in ascending.iter().rev() {
                let rank = Some((self.store.layer.get(slot as usize), slot as usize));
                if rank > top && self.covers(viewing, slot as usize, point, tolerance) {
                    top = rank;
                } else if rank <= top && !self.store.layer.varies() {
                    break;
                }
            }
        };
        consider(self.pins.slots.values());
        locator.search(&self.store.x, &self.store.y, area, &mut consider);
        self.store.locator = locator;
        top.map(|(_, slot)| slot)
    }

    /// The part of the world whose markers can touch a box of the plane, given its centre and its half size in pixels.
    fn search_area(&self, viewing: &Viewing<'_>, centre: [f64; 2], half: [f64; 2]) -> Bounds {
        let [in_widths, at_own_width] = self.icons.reach;
        let widest = f64::from(self.store.largest).min(LARGEST_SIZE);
        let reach = (widest * in_widths.max(0.5)).max(at_own_width).max(DOT_SIZE / 2.0) + 1.0;
        let half =
            half.map(|half| (half + reach) / viewing.camera.scale + self.store.glide.reach(viewing.now));
        viewing.projection.unflatten(Bounds::around(centre, half))
    }

    pub fn covers(&self, viewing: &Viewing<'_>, slot: usize, point: [f64; 2], tolerance: f64) -> bool {
        let (store, camera) = (&self.store, &viewing.camera);
        let color = store.color.get(slot);
        if self.layer_opacity[usize::from(store.layer.get(slot))] == 0.0
            || (color as u8 == 0 && color != NO_COLOR)
        {
            return false;
        }
        let (place, heading) = store.drawn_at(slot, viewing.projection, viewing.now);
        let cell = self.icons.cell(store.icon.get(slot));
        let size = Some(store.size.get(slot)).filter(|size| size.is_finite());
        let width = size.or(cell.map(|cell| cell.width)).map_or(DOT_SIZE, f64::from).min(LARGEST_SIZE);
        let mut centre = camera.point(place);
        if width <= 0.0 || !(centre[0] + centre[1]).is_finite() {
            return false;
        }
        if store.pinned.get(slot) != 0 {
            let extent = cell.map_or(0.5, |cell| {
                let [x, y] = cell.anchor().map(|share| share.max(1.0 - share));
                x.max(y * cell.aspect())
            });
            centre = viewing.outline.pin(centre, width * extent);
        }
        let offset = [point[0] - centre[0], point[1] - centre[1]];
        // However small a marker is, the pixel that it stands on finds it.
        let Some(cell) = cell else { return length(offset) <= (width / 2.0).max(0.75) + tolerance };
        if length(offset) > width * cell.reach() + 1.5 * tolerance {
            return false;
        }
        let [x, y] =
            if heading.is_finite() { turned(offset, turn(-heading - camera.rotation)) } else { offset };
        let within = |along: f64, side: f64, anchor: f64| {
            (along + (anchor - 0.5) * side).abs() <= side / 2.0 + tolerance
        };
        within(x, width, cell.anchor()[0]) && within(y, width * cell.aspect(), cell.anchor()[1])
    }
}
