//! A map's markers: how they are stored, which are in view, and where each is drawn.

pub mod columns;
pub mod coordinates;
pub mod draw;
mod extent;
mod fixes;
pub mod focus;
pub mod glide;
mod glide_together;
mod heat;
pub mod icon_atlas;
pub mod icons;
pub mod index;
pub mod marker;
mod motion;
pub mod moves;
pub mod notes;
mod order;
mod pick;
mod plan;
mod positions;
pub mod region;
mod rim;
mod selection;
pub mod spot;
pub mod store;
pub mod value_colors;

use super::clusters::Clusters;
use crate::model::constants::NO_COLOR;
use crate::model::minimap::generated::SizeUnits;
use crate::model::minimap::geometry::{Bounds, length, rotated};
use crate::model::minimap::layer_styles::LayerStyles;
use crate::model::minimap::storage::Column;
use crate::model::minimap::view::Viewport;
use icon_atlas::{Cell, IconAtlas};
use moves::Moves;
use order::{DrawOrder, Pins};
use rim::Nudges;
use selection::Selection;
use store::{Bookmark, Store};
use value_colors::ValueColors;

const DOT_SIZE: f64 = 8.0;
const LARGEST_SIZE: f64 = 4096.0;
/// The list of markers to draw covers this much more than the view, so that most frames of a pan reuse it.
const SPARE: f64 = 1.15;

/// A marker as it is drawn, in logical pixels from the map's centre.
pub struct DrawnMarker<'a> {
    pub centre: [f64; 2],
    pub width: f64,
    pub heading: f64,
    /// The marker's icon. A dot has none.
    pub cell: Option<&'a Cell>,
    /// If the marker lies on tilted ground: its place on the plane, and its width on the ground.
    pub lying: Option<([f64; 2], f64)>,
    /// How far a pinned marker's own place is beyond the point where it waits on the rim.
    pub overshoot: f64,
}

impl DrawnMarker<'_> {
    /// How far the marker reaches from its centre, for the room that it takes on the rim.
    pub fn pin_radius(&self) -> f64 {
        let extent = |cell: &Cell| {
            let [x, y] = cell.anchor().map(|share| share.max(1.0 - share));
            x.max(y * cell.aspect())
        };
        self.width * self.cell.map_or(0.5, extent)
    }

    /// The marker as it would be if it faced the viewer.
    fn standing(self) -> Self {
        Self { width: self.lying.map_or(self.width, |(_, width)| width), lying: None, ..self }
    }

    /// Returns the centre and the radius of the circle that a ring is drawn around. `markers.wgsl` must agree.
    pub fn circle(&self, viewport: &Viewport) -> ([f64; 2], f64) {
        let Some(cell) = self.cell else { return (self.centre, self.width / 2.0) };
        let ([left, top], height) = (cell.anchor(), self.width * cell.aspect());
        let turn = viewport.camera.icon_turn(self.centre, self.heading);
        let [x, y] = rotated([(0.5 - left) * self.width, (0.5 - top) * height], turn);
        ([self.centre[0] + x, self.centre[1] + y], length([self.width, height]) / 2.0)
    }
}

#[derive(Default)]
pub struct Markers {
    pub store: Store,
    pub icons: IconAtlas,
    pub layer_styles: LayerStyles,
    pub value_colors: ValueColors,
    pub moves: Moves,
    pub order: DrawOrder,
    pub pins: Pins,
    pub nudges: Nudges,
    pub clusters: Clusters,
    pub selection: Selection,
    /// The marker that has the keyboard's focus.
    pub focus: Option<Bookmark>,
}

impl Markers {
    /// Brings the lists of what to draw up to date with the markers, the clusters and the view.
    pub fn cull(&mut self, viewport: &Viewport) {
        self.pins.update(&self.store);
        self.selection.highlight(&self.store, &mut self.clusters);
        let areas =
            [1.0, SPARE, SPARE * 1.5].map(|factor| self.search_area(viewport, viewport.screen(), factor));
        self.order.update(&mut self.store, &self.pins, &self.clusters, areas);
    }

    /// The colours that the markers are drawn in.
    #[inline(always)]
    pub fn colors(&self) -> &Column<u32> {
        if self.value_colors.column.varies() { &self.value_colors.column } else { &self.store.color }
    }

    /// How many markers are drawn.
    pub fn listed(&self) -> usize {
        if self.order.is_listed { self.order.slots.len() } else { self.store.slots() }
    }

    /// The slot of the marker that is drawn at this rank, counted from the bottom.
    pub fn listed_slot(&self, rank: usize) -> usize {
        if self.order.is_listed { self.order.slots.get(rank) as usize } else { rank }
    }

    /// No marker's `size` comes to more logical pixels than this near the view's centre.
    pub fn largest_width(&self, viewport: &Viewport) -> f64 {
        self.largest_width_at(viewport, viewport.camera.centre[1])
    }

    fn largest_width_at(&self, Viewport { camera, projection, .. }: &Viewport, plane_y: f64) -> f64 {
        let has_world_sizes = self.layer_styles.has_world_sizes();
        let factor =
            if has_world_sizes { (camera.scale * projection.stretch(plane_y)).max(1.0) } else { 1.0 };
        f64::from(self.store.largest) * factor
    }

    /// Returns the part of the world whose markers can touch a box of the screen, enlarged by `factor`.
    fn search_area(&self, viewport: &Viewport, points: Bounds, factor: f64) -> Bounds {
        let ([in_widths, at_own_width], camera) = (self.icons.reach, &viewport.camera);
        let reach = |widest: f64| {
            (widest.min(LARGEST_SIZE) * in_widths.max(0.5))
                .max(at_own_width)
                .max(DOT_SIZE / 2.0)
                .max(self.layer_styles.widest_heat.into())
                + 1.0
        };
        // A marker that faces the viewer reaches over the screen, and any other over the ground.
        let standing = if camera.is_tilted() { reach(self.store.largest.into()) } else { 0.0 };
        let area = camera.plane_under(points.grown(standing));
        if !area.meets(area) {
            // The box is in the sky.
            return Bounds::around(camera.centre, [0.0; 2]);
        }
        let area = area.scaled(factor);
        let nearest_a_pole = area.max[1].max(-area.min[1]) + LARGEST_SIZE * in_widths.max(0.5) / camera.scale;
        let lying = reach(self.largest_width_at(viewport, nearest_a_pole));
        viewport
            .projection
            .box_to_world(area.grown(lying / camera.scale + self.store.glide.reach(viewport.now)))
    }

    fn has_world_size(&self, slot: usize) -> bool {
        self.store.size.get(slot).is_finite()
            && self.layer_styles.get(self.store.layer.get(slot)).size_units == SizeUnits::World
    }

    /// Returns a marker's width in logical pixels, when it is drawn at this place of the plane.
    pub fn width(&self, viewport: &Viewport, slot: usize, place: [f64; 2]) -> f64 {
        if self.has_world_size(slot) {
            let size = f64::from(self.store.size.get(slot));
            return (size * viewport.camera.scale * viewport.projection.stretch(place[1])).min(LARGEST_SIZE);
        }
        self.pixel_width(slot)
    }

    /// Returns the width of a marker whose size is in pixels.
    pub fn pixel_width(&self, slot: usize) -> f64 {
        let size = f64::from(self.store.size.get(slot));
        let own = || self.icons.cell(self.store.icon.get(slot)).map_or(DOT_SIZE, |cell| cell.width.into());
        if size.is_finite() { size } else { own() }.min(LARGEST_SIZE)
    }

    /// True unless the marker's layer, colour, size or opacity makes it invisible.
    #[inline(always)]
    pub fn shows(&self, slot: usize) -> bool {
        let (store, color) = (&self.store, self.colors().get(slot));
        let is_hidden = self.layer_styles.marker_opacity(store.layer.get(slot)) == 0.0
            || store.size.get(slot) <= 0.0
            || store.is_filtered_out(slot);
        !is_hidden && (color as u8 != 0 || color == NO_COLOR)
    }

    /// Returns where and how a marker is drawn, unless it is hidden or in a cluster.
    pub fn drawn(&self, viewport: &Viewport, slot: usize) -> Option<DrawnMarker<'_>> {
        if !self.clusters.hides(slot) {
            return self.drawn_unclustered(viewport, slot);
        }
        Some(DrawnMarker {
            centre: self.clusters.fan.point_of(viewport, slot)?,
            ..self.drawn_unclustered(viewport, slot).map(DrawnMarker::standing)?
        })
    }

    /// Returns where and how a marker would be drawn if there were no clusters.
    pub fn drawn_unclustered(&self, viewport: &Viewport, slot: usize) -> Option<DrawnMarker<'_>> {
        let store = &self.store;
        if !self.shows(slot) {
            return None;
        }
        let (place, heading) = store.drawn_at(slot, viewport.projection, viewport.now);
        let cell = self.icons.cell(store.icon.get(slot));
        let (width, camera) = (self.width(viewport, slot, place), &viewport.camera);
        let is_pinned = store.pinned.get(slot) != 0;
        let lying = (camera.is_tilted() && !is_pinned && self.has_world_size(slot)).then_some((place, width));
        // A pinned marker shows wherever its place is, and one that lies on the ground may reach into view.
        let centre = if is_pinned || lying.is_some() { camera.toward(place) } else { camera.project(place) };
        let width =
            if lying.is_some() { width / camera.depth(place).max(width / LARGEST_SIZE) } else { width };
        if width <= 0.0 || !(centre[0] + centre[1]).is_finite() {
            return None;
        }
        let mut drawn = DrawnMarker { centre, width, heading, cell, lying, overshoot: 0.0 };
        if is_pinned {
            let on_rim = viewport.outline.pin(centre, drawn.pin_radius());
            drawn.overshoot = length(centre) - length(on_rim);
            drawn.centre = self.nudges.apply(slot, on_rim);
        } else if viewport.is_fogged(place) {
            return None;
        }
        Some(drawn)
    }
}
