//! What a map shows, from the bottom up.

use super::clusters::badges::Badge;
use super::geometry::Bounds;
use super::markers::column::Column;
use super::markers::layer::Markers;
use super::pings::Pings;
use super::shapes::store::Batch;
use super::texts::Texts;
use super::tiles::Tiles;
use super::trails::Trail;
use super::widget::Minimap;
use crate::model::image::Image;
use std::ops::Range;

/// One step of drawing a map. Each kind has its own data here, and its own shader in `render::minimap`.
pub enum Layer<'a> {
    Tiles(&'a Tiles),
    /// Stretched over a box of the plane.
    Image(&'a Image, Bounds),
    /// A run of the markers in the order of their drawing: those of numbered layers that have nothing between them.
    Markers(&'a Markers, Range<u32>),
    /// Those of one numbered layer, and its opacity.
    Shapes(&'a [Batch], f32),
    /// Those of the layer with this number.
    Trails(u8, &'a Trail),
    Fog,
    /// The rings round the selected markers.
    Selection,
    /// The markers of the cluster that is fanned out.
    Fan,
    Badges(&'a Column<Badge>, Range<u32>),
    Pings(&'a Pings),
    Texts(&'a Texts),
}

impl Minimap {
    /// From the bottom up.
    pub(crate) fn layers(&self) -> Vec<Layer<'_>> {
        let (mut layers, markers) = (Vec::new(), &self.markers);
        if self.style.tiled {
            layers.push(Layer::Tiles(&self.tiles));
        }
        if let Some(image) = &self.style.background {
            layers.push(Layer::Image(image, self.flat_bounds()));
        }
        let (mut first, mut batches) = (0, &self.shapes.batches[..]);
        let styled = markers.layer_styles.iter().last().map(|(number, _)| number);
        for number in 0..=styled.max(batches.last().map(|batch| batch.layer)).unwrap_or(0) {
            let shapes;
            (shapes, batches) = batches.split_at(batches.partition_point(|batch| batch.layer == number));
            let opacity = markers.layer_opacity[usize::from(number)];
            let has_shapes = !shapes.is_empty() && opacity > 0.0;
            let badges = self.badges_of(number);
            if !has_shapes && badges.is_empty() && markers.layer_styles.get(number).trail <= 0.0 {
                continue;
            }
            let below = markers.count_below(number);
            layers.push(Layer::Markers(markers, first..below));
            first = below;
            layers.extend(has_shapes.then_some(Layer::Shapes(shapes, opacity)));
            layers.extend(self.trail(number, self.now).map(|trail| Layer::Trails(number, trail)));
            if !badges.is_empty() {
                first =
                    number.checked_add(1).map_or(markers.listed() as u32, |next| markers.count_below(next));
                layers.extend([Layer::Markers(markers, below..first), Layer::Badges(&self.badges, badges)]);
            }
        }
        if self.fog.shown(&self.style).is_some() {
            // Pinned markers come after all the others, and so lie over the fog.
            let last = markers.listed() as u32;
            layers.extend([Layer::Markers(markers, first..last), Layer::Fog]);
            first = last;
        }
        layers.push(Layer::Markers(markers, first..u32::MAX));
        layers.extend([
            Layer::Selection,
            Layer::Fan,
            Layer::Badges(&self.badges, self.badge_layers.len() as u32..self.badges.len() as u32),
        ]);
        if self.pings.is_moving(self.now) {
            layers.push(Layer::Pings(&self.pings));
        }
        layers.extend(self.texts.as_deref().map(Layer::Texts));
        layers
    }
}
