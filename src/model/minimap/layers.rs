//! What a map shows, from the bottom up.

use super::geometry::Bounds;
use super::markers::layer::Markers;
use super::pings::Pings;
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
    /// Those of the layer with this number.
    Trails(u8, &'a Trail),
    Fog,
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
        let mut first = 0;
        for (number, _) in markers.layer_styles.iter().filter(|(_, style)| style.trail > 0.0) {
            let below = markers.count_below(number);
            layers.push(Layer::Markers(markers, first..below));
            first = below;
            layers.extend(self.trail(number, self.now).map(|trail| Layer::Trails(number, trail)));
        }
        if self.fog.shown(&self.style).is_some() {
            // Pinned markers come after all the others, and so lie over the fog.
            let last = markers.listed() as u32;
            layers.extend([Layer::Markers(markers, first..last), Layer::Fog]);
            first = last;
        }
        layers.push(Layer::Markers(markers, first..u32::MAX));
        if self.pings.is_moving(self.now) {
            layers.push(Layer::Pings(&self.pings));
        }
        layers.extend(self.texts.as_deref().map(Layer::Texts));
        layers
    }
}
