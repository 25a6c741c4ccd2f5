//! Fog of war, which calls and markers clear.

pub mod grid;
#[cfg(test)]
mod tests;

use super::markers::Markers;
use super::markers::moves::Move;
use crate::model::image::Image;
use crate::model::minimap::generated::MinimapStyle;
use crate::model::minimap::geometry::{Bounds, wrap_degrees};
use crate::model::minimap::layer::{Layer, LayerCache, LayerContext};
use crate::model::minimap::pass::{Level, Pass};
use crate::model::minimap::storage::Bits;
use crate::model::minimap::view::Viewport;
use crate::model::minimap::view::viewpoint::STREET;
use crate::shaders;
use grid::FogGrid;
use std::sync::Arc;

/// Gliding markers clear the fog at most this often, in milliseconds, however often the map is updated.
const SWEEP_INTERVAL: f64 = 8.0;

#[derive(Default)]
pub struct Fog {
    /// A viewport shares the grid, because the fog hides parts of the other layers.
    pub grid: Arc<FogGrid>,
    /// A line in the world and a radius, for each reveal that waits for the map to have bounds.
    waiting: Vec<([f64; 2], [f64; 2], f64)>,
    /// By layer, the radius that its markers have cleared around themselves.
    radii: Vec<f64>,
    /// The time up to which gliding markers have cleared their paths.
    swept: f64,
    restart: Option<Restart>,
}

/// A game restores its fog and its markers in separate calls. Between the calls, the markers stand where the last game
/// left them, and what they reveal there must not last. So we keep the fog as it was loaded, and go back to that when a
/// marker goes to its saved place. The first ordinary move ends the restart.
struct Restart {
    /// The fog as it was loaded, with those reveals since then that are to last.
    grid: FogGrid,
    /// True if the map's own grid has been cleared around markers that haven't moved.
    has_standing_reveals: bool,
    /// The slots that have moved since the fog was loaded.
    moved: Bits,
    was_drawn: bool,
}

impl Layer for Fog {
    fn update(&mut self, map: &mut LayerContext<'_>) {
        self.sweep(map);
        if map.style.fog && map.markers.layer_styles.iter().any(|(_, style)| style.reveal > 0.0) {
            self.reveal_around_moved_markers(map);
        }
    }

    fn lay_out(&mut self, _: &mut LayerContext<'_>, _: &Viewport) {
        if let Some(restart) = &mut self.restart {
            restart.was_drawn = true;
        }
    }

    fn draw(&self, pass: &mut Pass<'_>, _: &mut LayerCache) {
        if pass.viewport.fog.is_some() {
            let fields = shaders::map_fog::Fields { color: pass.style.fog_color.premultiplied() };
            let binding = pass.bind(&fields, &[pass.fog_cells]);
            pass.draw(Level::Fog, binding, 0..1);
        }
    }
}

impl Fog {
    pub fn shown(&self, style: &MinimapStyle) -> Option<Arc<FogGrid>> {
        (style.fog && self.grid.bounds.is_some()).then(|| self.grid.clone())
    }

    pub fn reveal(&mut self, map: &LayerContext<'_>, from: [f64; 2], to: [f64; 2], radius: f64) {
        if radius > 0.0 && (from[0] + from[1] + to[0] + to[1]).is_finite() {
            self.waiting.push((from, to, radius));
        }
        self.sweep(map);
    }

    pub fn load(&mut self, image: &Image, area: Option<[f64; 4]>, now: f64) {
        Arc::make_mut(&mut self.grid).load(image, area);
        *self = Self { grid: self.grid.clone(), swept: now, ..Self::default() };
    }

    /// Begins a [`Restart`].
    pub fn expect_restored_markers(&mut self, Markers { store, layer_styles, .. }: &mut Markers) {
        // A glide that began in the last game would cut a corridor into this one.
        for slot in 0..store.slots() {
            if layer_styles.get(store.layer.get(slot)).reveal > 0.0 {
                store.glide.stop(slot);
            }
        }
        let grid = FogGrid::clone(&self.grid);
        self.restart =
            Some(Restart { grid, has_standing_reveals: false, moved: Bits::default(), was_drawn: false });
    }

    /// During a restart, this waits until the fog is looked at, so that restoring markers one by one takes linear time.
    pub fn reveal_around_standing_markers(&mut self, map: &LayerContext<'_>) {
        if self.restart.as_ref().is_some_and(|restart| !restart.has_standing_reveals) {
            self.radii.clear();
            self.sweep(map);
        }
    }

    /// Fits the grid to the map's bounds, makes the waiting reveals, and clears the paths of gliding markers.
    /// If a layer's radius has changed, it clears around all the markers.
    fn sweep(&mut self, LayerContext { style, navigator, markers }: &LayerContext<'_>) {
        let (projection, now, store) = (style.projection(), navigator.now, &markers.store);
        let is_used = style.fog || self.grid.cells.varies() || !self.waiting.is_empty();
        let grows = style.bounds.is_none() && style.background.is_none();
        if !is_used || grows && !style.geo && navigator.requested.fitted.is_none() {
            self.swept = now;
            return;
        }
        let mut bounds = navigator.bounds(style);
        if grows && projection.geo {
            // The home view shows a street, however close together the markers are.
            let centre = bounds.centre();
            bounds = bounds.union(Bounds::around(centre, [STREET / 2.0 * projection.stretch(centre[1]); 2]));
        }
        let (grid, waiting) = (Arc::make_mut(&mut self.grid), std::mem::take(&mut self.waiting));
        let catch_up = |grid: &mut FogGrid| {
            grid.grows = grows;
            let has_moved = grid.cover(bounds, projection, style.bounds.is_none());
            for &([x, y], to, radius) in &waiting {
                let x = if projection.geo { to[0] + wrap_degrees(x - to[0] + 180.0) - 180.0 } else { x };
                grid.clear(projection, projection.to_plane([x, y]), projection.to_plane(to), radius);
            }
            has_moved
        };
        if let Some(restart) = &mut self.restart {
            catch_up(&mut restart.grid);
        }
        if catch_up(grid) {
            self.radii.clear();
        }

        let radii: Vec<f64> =
            markers.layer_styles.iter().filter(|_| style.fog).map(|(_, style)| style.reveal).collect();
        let (is_new, since) = (radii != self.radii, self.swept);
        let is_due = now - since >= SWEEP_INTERVAL || !store.glide.is_moving(now);
        if !(is_new || is_due) {
            return;
        }
        if radii.iter().any(|&radius| radius > 0.0) && (is_new || store.glide.is_moving(since)) {
            for slot in 0..store.slots() {
                let radius = radii.get(usize::from(store.layer.get(slot))).copied().unwrap_or(0.0);
                if radius > 0.0 && (is_new || store.glide.offset(slot, since)[..2] != [0.0; 2]) {
                    // Before it began, a glide would lead back past where the marker was.
                    let [from, to] = [store.clamp_to_glide(slot, since), now]
                        .map(|time| store.drawn_at(slot, projection, time).0);
                    grid.clear(projection, from, to, radius);
                }
            }
        }
        (self.radii, self.swept) = (radii, now);
        if is_new && let Some(restart) = &mut self.restart {
            restart.has_standing_reveals = true;
        }
    }

    /// Clears the fog where markers have appeared or jumped to.
    fn reveal_around_moved_markers(&mut self, map: &mut LayerContext<'_>) {
        let (projection, now) = (map.style.projection(), map.navigator.now);
        let Markers { store, moves, layer_styles, .. } = &mut *map.markers;
        let grid = Arc::make_mut(&mut self.grid);
        let (mut restored, mut has_moved_on) = (Vec::new(), false);
        for slot in moves.changed(store, projection).into_iter().flatten() {
            let radius = layer_styles.get(store.layer.get(slot)).reveal;
            let Some(Move { from, to: Some(to), .. }) = (radius > 0.0).then(|| moves.get(store, slot)) else {
                continue;
            };
            if from == Some(to) {
                continue;
            }
            if let Some(restart) = self.restart.as_mut().filter(|_| !moves.is_first_look) {
                // A marker's first move is to its saved place if it comes before the next frame, or ends in the clear.
                if restart.moved.insert(slot) && !(restart.was_drawn && restart.grid.hides(projection, to)) {
                    store.glide.stop(slot);
                    restored.push((to, radius));
                } else {
                    has_moved_on = true;
                }
            }
            if from.is_none() || store.glide.offset(slot, now)[..2] == [0.0; 2] {
                let drawn = store.drawn_at(slot, projection, now).0;
                grid.clear(projection, drawn, drawn, radius);
            }
        }

        let Some(restart) = &mut self.restart else { return };
        for &(place, radius) in &restored {
            restart.grid.clear(projection, place, place, radius);
        }
        if !restored.is_empty() && std::mem::take(&mut restart.has_standing_reveals) {
            grid.replace(restart.grid.size, restart.grid.cells.values());
            grid.bounds = restart.grid.bounds;
        }
        if has_moved_on {
            self.reveal_around_standing_markers(map);
            self.restart = None;
        }
    }
}
