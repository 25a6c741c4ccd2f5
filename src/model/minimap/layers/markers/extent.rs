//! The room that markers take, for fitting the view to them.

use super::Markers;
use crate::model::minimap::generated::SizeUnits;
use crate::model::minimap::geometry::{Bounds, Reach, VisitExtent, cos_sin, rotated, upright_half};
use crate::model::minimap::view::Projection;

impl Markers {
    /// Visits the markers with these ids, or else all, as they would lie on a map that is turned by `rotation`.
    pub fn visit_extents(
        &self,
        ids: Option<&[u64]>,
        projection: Projection,
        rotation: f64,
        visit: VisitExtent,
    ) {
        let store = &self.store;
        for rank in 0..ids.map_or(store.slots(), <[u64]>::len) {
            let Some(slot) = ids.map_or(Some(rank), |ids| store.find_by_id_or_index(ids[rank])) else {
                continue;
            };
            let ([x, y], layer) = (store.place(slot), self.layer_styles.get(store.layer.get(slot)));
            if !(layer.opacity > 0.0 && x.is_finite() && y.is_finite()) || store.is_filtered_out(slot) {
                continue;
            }
            if layer.heat > 0.0 {
                visit([x, y], Reach::circle(layer.heat.into()));
                continue;
            }
            let (size, cell) = (f64::from(store.size.get(slot)), self.icons.cell(store.icon.get(slot)));
            if layer.size_units == SizeUnits::World && size > 0.0 && size.is_finite() {
                let down = projection.plane_y(y);
                let radius = size * cell.map_or(0.5, |cell| cell.reach()) * projection.stretch(down);
                for [x, down] in Bounds::around([x, down], [radius; 2]).corners() {
                    visit([x, projection.world_y(down)], Reach::default());
                }
                continue;
            }
            let width = self.pixel_width(slot).max(0.0);
            let Some(cell) = cell else {
                visit([x, y], Reach::circle(width / 2.0));
                continue;
            };
            let heading = f64::from(store.rotation.get(slot));
            let [cos, sin] = if heading.is_finite() { cos_sin(heading + rotation) } else { [1.0, 0.0] };
            let ([left, top], height) = (cell.anchor(), width * cell.aspect());
            let centre = rotated([(0.5 - left) * width, (0.5 - top) * height], [cos, sin]);
            let [across, down] = upright_half([width / 2.0, height / 2.0], [cos, sin]);
            let sides = [across - centre[0], down - centre[1], across + centre[0], down + centre[1]];
            visit([x, y], Reach { sides, radius: width * cell.reach() });
        }
    }
}
