//! Draws the clusters' badges, and the rings that aren't around markers in their own places.

use super::badges::{Badge, FOCUS_RING, SELECTION_RING, radius_of};
use super::digits::{GLYPHS, spelled};
use crate::model::constants::NO_COLOR;
use crate::model::minimap::geometry::Bounds;
use crate::model::minimap::layer::{Layer, LayerCache, LayerContext};
use crate::model::minimap::pass::{Level, Pass};
use crate::model::minimap::storage::Column;
use crate::model::minimap::view::Viewport;
use crate::shaders;

#[derive(Default)]
pub struct Badges {
    pub list: Column<Badge>,
    /// The level of each badge in the list.
    levels: Vec<Level>,
}

impl Layer for Badges {
    fn lay_out(&mut self, map: &mut LayerContext<'_>, viewport: &Viewport) {
        let (markers, style, mut list) = (&*map.markers, map.style, Vec::new());
        self.levels.clear();
        let mut add = |level, point: [f64; 2], color, text, radius: f64| {
            list.push(Badge {
                point: point.map(|along| along as f32),
                color,
                text,
                radius: (radius * 16.0) as u16,
            });
            self.levels.push(level);
        };
        let selection_color = style.selection_color.to_rgba();
        let seen = Bounds::around([0.0; 2], viewport.outline.half).grown(32.0);
        for cluster in &markers.clusters.list {
            let (point, radius) = (viewport.camera.project(cluster.place), radius_of(cluster.count));
            if !seen.contains(point) {
                continue;
            }
            let color = if cluster.color == NO_COLOR { style.color.to_rgba() } else { cluster.color };
            let opacity = (color & 0xff) as f32 * markers.layer_styles.opacity(cluster.layer);
            let level = Level::Numbered(cluster.layer);
            add(level, point, color & !0xff | opacity as u32, spelled(cluster.count), radius);
            if cluster.is_selected {
                add(level, point, selection_color, SELECTION_RING, radius);
            }
        }
        let fanned = markers.clusters.fan.slots.iter().map(|&slot| slot as usize);
        for drawn in fanned
            .filter(|&slot| markers.selection.holds(slot))
            .filter_map(|slot| markers.drawn(viewport, slot))
        {
            let (point, radius) = drawn.circle(viewport);
            add(Level::Overlay, point, selection_color, SELECTION_RING, radius);
        }
        if let Some(target) = markers.focused_slot().and_then(|slot| markers.focus_target(viewport, slot)) {
            add(Level::Overlay, target.point, style.color.to_rgba() | 0xff, FOCUS_RING, target.radius);
        }
        self.list.assign(&list);
    }

    fn draw(&self, pass: &mut Pass<'_>, _: &mut LayerCache) {
        if self.levels.is_empty() {
            return;
        }
        let textures = [pass.painter.image(&GLYPHS).0, pass.column(&self.list)];
        let binding = pass.bind(&shaders::map_badges::Fields {}, &textures);
        let mut start = 0;
        for run in self.levels.chunk_by(Level::eq) {
            pass.draw(run[0], binding, start..start + run.len() as u32);
            start += run.len() as u32;
        }
    }
}
