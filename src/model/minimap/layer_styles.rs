//! The settings of the layers that users know by number. Markers, shapes and trails each belong to one of those.

use super::generated::{LayerStyle, SizeUnits};
use crate::model::color::ColorStop;

pub struct LayerStyles {
    /// By number, up to the highest that has been set, so a map that sets none has nothing to look through.
    styles: Vec<LayerStyle>,
    default: LayerStyle,
    /// By number, at the zoom of the last update. A layer that is hidden at that zoom has 0.
    opacities: [f32; 256],
    /// The same for markers. A heat layer has 0, because its markers aren't seen one by one.
    pub marker_opacities: [f32; 256],
    /// The greatest radius of heat, in logical pixels.
    pub widest_heat: f32,
    pub has_value_colors: bool,
    /// Changes whenever `value_colors` gives something else for some layer.
    pub colors_revision: u32,
}

impl Default for LayerStyles {
    fn default() -> Self {
        Self {
            styles: Vec::new(),
            default: LayerStyle::default(),
            opacities: [1.0; 256],
            marker_opacities: [1.0; 256],
            widest_heat: 0.0,
            has_value_colors: false,
            colors_revision: 0,
        }
    }
}

impl LayerStyles {
    pub fn get(&self, layer: u8) -> &LayerStyle {
        self.styles.get(usize::from(layer)).unwrap_or(&self.default)
    }

    pub fn set(&mut self, layer: u8, style: LayerStyle) {
        self.styles.resize(self.styles.len().max(usize::from(layer) + 1), LayerStyle::default());
        let old = std::mem::replace(&mut self.styles[usize::from(layer)], style);
        let new = self.get(layer);
        if old.heat != new.heat || old.colors != new.colors {
            self.widest_heat = self.styles.iter().map(|style| style.heat).fold(0.0, f32::max);
            self.has_value_colors = (0..=u8::MAX).any(|layer| !self.value_colors(layer).is_empty());
            self.colors_revision = self.colors_revision.wrapping_add(1);
        }
    }

    /// The stops that colour this layer's markers and trails. A heat layer uses its stops for the heat instead.
    pub fn value_colors(&self, layer: u8) -> &[ColorStop] {
        let style = self.get(layer);
        if style.heat > 0.0 { &[] } else { &style.colors }
    }

    pub fn set_zoom(&mut self, zoom: f64, level: Option<f64>) {
        for ((style, opacity), of_markers) in
            self.styles.iter().zip(&mut self.opacities).zip(&mut self.marker_opacities)
        {
            let is_hidden = zoom < style.min_zoom
                || style.max_zoom.is_some_and(|most| zoom > most)
                || level.zip(style.min_zoom_level).is_some_and(|(level, least)| level < least)
                || level.zip(style.max_zoom_level).is_some_and(|(level, most)| level > most);
            *opacity = if style.opacity > 0.0 && !is_hidden { style.opacity.min(1.0) } else { 0.0 };
            *of_markers = if style.heat > 0.0 { 0.0 } else { *opacity };
        }
    }

    #[inline(always)]
    pub fn opacity(&self, layer: u8) -> f32 {
        self.opacities[usize::from(layer)]
    }

    #[inline(always)]
    pub fn marker_opacity(&self, layer: u8) -> f32 {
        self.marker_opacities[usize::from(layer)]
    }

    pub fn has_world_sizes(&self) -> bool {
        self.styles.iter().any(|style| style.size_units == SizeUnits::World)
    }

    /// Every layer that may differ from the default, from the bottom up.
    pub fn iter(&self) -> impl Iterator<Item = (u8, &LayerStyle)> + Clone {
        (0..=u8::MAX).zip(&self.styles)
    }
}
