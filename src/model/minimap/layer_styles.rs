//! The settings of a map's numbered layers.

use super::generated::{LayerStyle, SizeUnits};

/// By layer, up to the highest that has been set, so a map that sets none has nothing to look through.
#[derive(Default)]
pub struct LayerStyles {
    styles: Vec<LayerStyle>,
    plain: LayerStyle,
}

impl LayerStyles {
    pub fn get(&self, layer: u8) -> &LayerStyle {
        self.styles.get(usize::from(layer)).unwrap_or(&self.plain)
    }

    pub fn set(&mut self, layer: u8, style: LayerStyle) {
        self.styles.resize(self.styles.len().max(usize::from(layer) + 1), LayerStyle::default());
        self.styles[usize::from(layer)] = style;
    }

    pub fn has_world_sizes(&self) -> bool {
        self.styles.iter().any(|style| style.size_units == SizeUnits::World)
    }

    /// Every layer that may differ from the default, from the bottom up.
    pub fn iter(&self) -> impl Iterator<Item = (u8, &LayerStyle)> {
        (0..=u8::MAX).zip(&self.styles)
    }
}

impl LayerStyle {
    /// How much of the layer shows at a zoom, from 0 to 1.
    pub(crate) fn opacity_at(&self, zoom: f64) -> f32 {
        let is_hidden = zoom < self.min_zoom || self.max_zoom.is_some_and(|most| zoom > most);
        if self.opacity > 0.0 && !is_hidden { self.opacity.min(1.0) } else { 0.0 }
    }
}
