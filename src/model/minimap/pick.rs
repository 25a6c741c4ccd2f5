//! Which marker is under a point.

use super::Minimap;
use super::camera::{Bounds, Camera, length, turn, turned};
use super::marker::{Marker, NO_COLOR};

const DOT_SIZE: f64 = 8.0;
const LARGEST_SIZE: f64 = 4096.0;

/// A marker found by [`Minimap::pick`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Picked {
    /// Its present place in the order of the markers.
    pub index: usize,
    /// The marker.
    pub marker: Marker,
}

impl Minimap {
    /// The top marker at a point of the map's box, in logical pixels from its top left corner.
    pub fn pick(&mut self, x: f64, y: f64) -> Option<Picked> {
        self.apply_style();
        let slot = self.pick_slot([x, y], 0.0)?;
        Some(Picked { index: self.store.index_of(slot), marker: self.store.marker(slot) })
    }

    /// `slop` is how many pixels the point may miss by.
    pub(crate) fn pick_slot(&mut self, corner_point: [f64; 2], slop: f64) -> Option<usize> {
        let point = self.centred(corner_point);
        if !self.outline().contains(point) {
            return None;
        }
        self.list_pins();
        let camera = self.camera();
        let area = self.catchment(&camera, camera.place(point), [1.5 * slop; 2]);
        let mut locator = std::mem::take(&mut self.store.locator);
        let mut top = None;
        let mut consider = |ascending: &[u32]| {
            for &slot in ascending.iter().rev() {
                let rank = Some((self.store.layer.get(slot as usize), slot as usize));
                if rank > top && self.covers(&camera, slot as usize, point, slop) {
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
    pub(super) fn catchment(&self, camera: &Camera, centre: [f64; 2], half: [f64; 2]) -> Bounds {
        let [in_widths, at_own_width] = self.atlas.reach;
        let widest = f64::from(self.store.largest).min(LARGEST_SIZE);
        let reach = (widest * in_widths.max(0.5)).max(at_own_width).max(DOT_SIZE / 2.0) + 1.0;
        let half = half.map(|half| (half + reach) / camera.scale + self.store.glide.reach(self.now));
        self.plane().unflatten(Bounds::around(centre, half))
    }

    pub(super) fn covers(&self, camera: &Camera, slot: usize, point: [f64; 2], slop: f64) -> bool {
        let store = &self.store;
        let color = store.color.get(slot);
        if self.layer_opacity[usize::from(store.layer.get(slot))] == 0.0
            || (color as u8 == 0 && color != NO_COLOR)
        {
            return false;
        }
        let (place, heading) = self.drawn_at(slot);
        let cell = self.atlas.cell(store.icon.get(slot));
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
            centre = self.outline().pin(centre, width * extent);
        }
        let offset = [point[0] - centre[0], point[1] - centre[1]];
        // However small a marker is, the pixel that it stands on finds it.
        let Some(cell) = cell else { return length(offset) <= (width / 2.0).max(0.75) + slop };
        if length(offset) > width * cell.reach() + 1.5 * slop {
            return false;
        }
        let [x, y] =
            if heading.is_finite() { turned(offset, turn(-heading - camera.rotation)) } else { offset };
        let within =
            |along: f64, side: f64, anchor: f64| (along + (anchor - 0.5) * side).abs() <= side / 2.0 + slop;
        within(x, width, cell.anchor()[0]) && within(y, width * cell.aspect(), cell.anchor()[1])
    }
}
