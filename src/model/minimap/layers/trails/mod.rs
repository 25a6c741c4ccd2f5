//! The fading paths behind markers.

#[cfg(test)]
mod tests;
mod trail;

use super::markers::Markers;
use super::markers::glide::clock;
use super::markers::moves::Move;
use super::markers::value_colors::StopUniforms;
use crate::model::constants::{MAX_TRAIL, MAX_TRAIL_POINTS};
use crate::model::minimap::generated::SizeUnits;
use crate::model::minimap::geometry::{split, wrap_degrees};
use crate::model::minimap::layer::{Activity, Layer, LayerCache, LayerContext};
use crate::model::minimap::pass::{Level, Pass};
use crate::model::minimap::view::{Projection, Viewport};
use crate::shaders;
use trail::{Path, Step, Trail};

/// A trail is a third as wide as its marker, within these logical pixels.
const WIDTHS: [f32; 2] = [1.0, 4.0];
const USUAL_WIDTH: f32 = 3.0;
/// A trail's opacity at its marker, which then stands out from the trail.
const HEAD_OPACITY: f32 = 0.8;

#[derive(Default)]
pub struct Trails {
    by_layer: Vec<Trail>,
    projection: Projection,
}

impl Layer for Trails {
    fn update(&mut self, map: &mut LayerContext<'_>) {
        let (projection, now, styles) =
            (map.style.projection(), map.navigator.now, &map.markers.layer_styles);
        let has_same_projection = std::mem::replace(&mut self.projection, projection) == projection;
        let mut layer_count = 0_usize;
        for (layer, style) in styles.iter() {
            if style.trail > 0.0 {
                layer_count += 1;
                self.by_layer.resize_with(self.by_layer.len().max(usize::from(layer) + 1), Trail::new);
            }
            if let Some(trail) = self.by_layer.get_mut(usize::from(layer)) {
                (trail.duration, trail.opacity) = (style.trail.min(MAX_TRAIL), styles.opacity(layer));
                if has_same_projection { trail.expire(now) } else { trail.clear() }
            }
        }
        if layer_count > 0 {
            self.extend(map.markers, now, MAX_TRAIL_POINTS / layer_count.next_power_of_two());
        }
    }

    fn draw(&self, pass: &mut Pass<'_>, _: &mut LayerCache) {
        let Viewport { camera, projection, now, .. } = pass.viewport;
        // The plane's west edge, and the longitude that is drawn there.
        let edge = projection.meridian - 180.0;
        let cut = wrap_degrees(edge + 180.0) - 180.0;
        for (layer, trail) in self.shown(*now) {
            let (x, y) =
                (camera.centre[0] - (edge - cut) - trail.origin[0], camera.centre[1] - trail.origin[1]);
            let (whole, now_fraction) = clock(*now);
            let (Markers { store, layer_styles, .. }, own_color) = (pass.markers, pass.style.color);
            let stops = StopUniforms::new(layer_styles.value_colors(layer), &|at| at, own_color);
            let fields = shaders::map_trails::Fields {
                levels: stops.levels,
                colors: stops.colors,
                stop_count: stops.count,
                centre: split([x, y]),
                west_centre: split([x - 360.0, y]),
                cut: if projection.meridian != 0.0 { (cut - trail.origin[0]) as f32 } else { f32::MIN },
                duration: trail.duration as f32,
                opacity: HEAD_OPACITY * trail.opacity,
                has_opacities: store.opacity.varies().into(),
                shared_opacity: store.opacity.get(0).to_bits(),
                now_fraction,
                now: whole,
                first: trail.held.start as u32,
                count: trail.count() as u32,
                mask: trail.capacity() as u32 - 1,
            };
            let textures = [
                pass.column(&trail.segments),
                pass.column(&trail.tracks),
                pass.fog_cells,
                pass.column(&store.opacity),
            ];
            let binding = pass.bind(&fields, &textures);
            pass.draw(Level::Numbered(layer), binding, 0..fields.count);
        }
    }

    fn activity(&self, now: f64) -> Activity {
        if self.shown(now).next().is_some() { Activity::Fading } else { Activity::Resting }
    }
}

impl Trails {
    /// The trails that can be seen, with their layers' numbers.
    fn shown(&self, now: f64) -> impl Iterator<Item = (u8, &Trail)> {
        (0..=u8::MAX)
            .zip(&self.by_layer)
            .filter(move |(_, trail)| trail.opacity > 0.0 && trail.is_fading(now))
    }

    /// Extends the trail of each marker that has moved. A layer keeps at most `most` segments.
    fn extend(&mut self, Markers { store, moves, layer_styles, .. }: &mut Markers, now: f64, most: usize) {
        let changed = moves.changed(store, self.projection);
        // Closing up the slots changes them all, and leaves no sign of the markers that went.
        if !changed.is_empty() && changed.iter().map(ExactSizeIterator::len).sum::<usize>() == store.slots() {
            self.by_layer.iter_mut().for_each(Trail::hide_all);
        }
        for slot in changed.into_iter().flatten() {
            let (Move { layer, from, to }, last) = (moves.get(store, slot), store.sightings.get(slot));
            let Some(trail) = self.by_layer.get_mut(last.layer as usize).filter(|trail| trail.duration > 0.0)
            else {
                continue;
            };
            let Some((from, to)) = from.zip(to) else {
                // The marker has left this layer, so its trail turns clear.
                trail.paint(last.segment, 0, 0.0, 0);
                continue;
            };
            let ([lag_x, lag_y, _], mut segment) = (store.glide.offset(slot, now), last.segment);
            let glide = if [lag_x, lag_y] == [0.0; 2] { 0.0 } else { store.glide.time_left(slot, now) };
            // A new heading or a new duration in mid-glide starts the rest of the way again.
            if from != to || glide != trail.time_left(segment, now) {
                let across = from[0] - to[0];
                let wraps = self.projection.geo && across.abs() > 180.0;
                let across = if wraps { wrap_degrees(across + 180.0) - 180.0 } else { across };
                let path = match glide {
                    0.0 if moves.is_jump || store.glide.duration(layer) != 0.0 => Path::Gap,
                    0.0 => Path::Instant([across as f32, (from[1] - to[1]) as f32]),
                    _ => Path::Glide([lag_x, lag_y], glide),
                };
                segment = trail.extend(segment, Step { to, path, value: store.value.get(slot) }, now, most);
                store.sightings.overwrite(slot..slot + 1)[0].segment = segment;
            }
            let size = store.size.get(slot);
            let has_pixels = !size.is_nan() && layer_styles.get(layer).size_units == SizeUnits::Pixels;
            let width = if has_pixels { (size / 3.0).clamp(WIDTHS[0], WIDTHS[1]) } else { USUAL_WIDTH };
            trail.paint(segment, store.color.get(slot), width, slot);
        }
    }
}
