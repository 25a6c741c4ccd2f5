//! The settings of the layers that users know by number. Markers, shapes and trails each belong to one of those.

use super::generated::{LayerStyle, SizeUnits};

pub struct LayerStyles {
    /// By number, up to the highest that has been set, so a map that sets none has nothing to look through.
    styles: Vec<LayerStyle>,
    default: LayerStyle,
    /// By number, at the zoom of the last update. A layer that is hidden at that zoom has 0.
    pub opacities: [f32; 256],
}

impl Default for LayerStyles {
    fn default() -> Self {
        Self { styles: Vec::new(), default: LayerStyle::default(), opacities: [1.0; 256] }
    }
}

impl LayerStyles {
    pub fn get(&self, layer: u8) -> &LayerStyle {
        self.styles.get(usize::from(layer)).unwrap_or(&self.default)
    }

    pub fn set(&mut self, layer: u8, style: LayerStyle) {
        self.styles.resize(self.styles.len().max(usize::from(layer) + 1), LayerStyle::default());
        self.styles[usize::from(layer)] = style;
    }

    pub fn set_zoom(&mut self, zoom: f64, level: Option<f64>) {
        for (style, opacity) in self.styles.iter().zip(&mut self.opacities) {
            let is_hidden = zoom < style.min_zoom
                || style.max_zoom.is_some_and(|most| zoom > most)
                || level.zip(style.min_zoom_level).is_some_and(|(level, least)| level < least)
                || level.zip(style.max_zoom_level).is_some_and(|(level, most)| level > most);
            *opacity = if style.opacity > 0.0 && !is_hidden { style.opacity.min(1.0) } else { 0.0 };
        }
    }

    #[inline(always)]
    pub fn opacity(&self, layer: u8) -> f32 {
        self.opacities[usize::from(layer)]
    }

    pub fn has_world_sizes(&self) -> bool {
        self.styles.iter().any(|style| style.size_units == SizeUnits::World)
    }

    /// Every layer that may differ from the default, from the bottom up.
    pub fn iter(&self) -> impl Iterator<Item = (u8, &LayerStyle)> {
        (0..=u8::MAX).zip(&self.styles)
    }
}
