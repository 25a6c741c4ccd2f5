//! What a map shows, from the bottom up.

use super::geometry::Bounds;
use super::markers::layer::Markers;
use super::pings::Pings;
use super::widget::Minimap;
use crate::model::image::Image;
use std::ops::Range;

/// One step of drawing a map. Each kind has its own data here, and its own shader in `render::minimap`.
pub enum Layer<'a> {
    /// Stretched over a box of the plane.
    Image(&'a Image, Bounds),
    /// A run of the markers in the order of their drawing: those of numbered layers that have nothing between them.
    Markers(&'a Markers, Range<u32>),
    Pings(&'a Pings),
}

impl Minimap {
    /// From the bottom up.
    pub(crate) fn layers(&self) -> Vec<Layer<'_>> {
        let (mut layers, markers) = (Vec::new(), &self.markers);
        if let Some(image) = &self.style.background {
            layers.push(Layer::Image(image, self.flat_bounds()));
        }
        let mut first = 0;
        for (number, _) in markers.layer_styles.iter().filter(|(_, style)| style.trail > 0.0) {
            let below = markers.count_below(number);
            layers.push(Layer::Markers(markers, first..below));
            first = below;
            // What lies under this layer's markers goes here: its shapes, then its trails.
        }
        layers.push(Layer::Markers(markers, first..u32::MAX));
        if self.pings.is_moving(self.now) {
            layers.push(Layer::Pings(&self.pings));
        }
        layers
    }
}
