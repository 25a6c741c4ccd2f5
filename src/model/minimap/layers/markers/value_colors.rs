//! Colours markers by their values, in the layers that have `colors`.

use super::store::Store;
use crate::model::color::{Color, ColorStop};
use crate::model::constants::{MAX_STOPS, NO_COLOR};
use crate::model::minimap::layer_styles::LayerStyles;
use crate::model::minimap::storage::{Column, Slots, Watcher};

#[derive(Default)]
pub struct ValueColors {
    /// The colour that each marker is drawn in. It is empty unless some layer has `colors`.
    pub column: Column<u32>,
    watcher: Watcher,
    /// The revision of the layers' colours that the column was made with.
    styles_revision: u32,
}

impl ValueColors {
    pub fn update(&mut self, store: &Store, styles: &LayerStyles) {
        let (len, known) = (store.slots(), self.column.len());
        let is_used = store.value.varies() || !store.value.get(0).is_nan();
        // While memory is short, markers have their own colours.
        if !(is_used && styles.has_value_colors && self.column.reserve(len).is_ok()) {
            self.column.fill(0);
            return self.column.resize(0);
        }
        let mut stale =
            self.watcher.changed(&[&store.value.changes, &store.layer.changes, &store.color.changes], len);
        if std::mem::replace(&mut self.styles_revision, styles.colors_revision) != styles.colors_revision {
            stale = Vec::from([0..len; 1]);
        } else if known < len {
            stale.push(known..len);
        }
        self.column.resize(len);
        for slots in stale {
            for (slot, color) in slots.clone().zip(self.column.overwrite(slots)) {
                let (stops, value) = (styles.value_colors(store.layer.get(slot)), store.value.get(slot));
                // Values are f32, so a value of 0.7 reaches a stop at 0.7 only if that is rounded too.
                let reached = stops.iter().rfind(|stop| value >= stop.at as f32);
                *color = reached.map_or(store.color.get(slot), |stop| stop.color.to_rgba());
            }
        }
    }
}

/// Colour stops as a shader's uniform holds them.
pub struct StopUniforms {
    pub count: u32,
    pub levels: [[f32; 4]; MAX_STOPS / 4],
    /// They are premultiplied.
    pub colors: [[f32; 4]; MAX_STOPS],
}

impl StopUniforms {
    /// `level` gives the number that the shader has for a stop's place. `own` is the map's colour.
    pub fn new(stops: &[ColorStop], level: &dyn Fn(f64) -> f64, own: Color) -> Self {
        let (mut levels, mut colors) = ([0.0; MAX_STOPS], [[0.0; 4]; MAX_STOPS]);
        for (index, stop) in stops.iter().enumerate().take(MAX_STOPS) {
            levels[index] = (level(stop.at) as f32).clamp(f32::MIN, f32::MAX);
            colors[index] = if stop.color.to_rgba() == NO_COLOR { own } else { stop.color }.premultiplied();
        }
        Self { count: stops.len().min(MAX_STOPS) as u32, levels: bytemuck::cast(levels), colors }
    }
}
