//! What only Hudlet's own bindings for the browser need. Anything here may change in any release.

use crate::{Frame, Image, Minimap, Rect, Scene, Widget, WidgetId};

pub use crate::model::gauge::AnyGauge;
pub use crate::render::Change;

/// Borrows a scene's widget of any kind. The next frame records only as much of the widget as `change` says.
pub fn edit(scene: &mut Scene, id: WidgetId, change: Change) -> Option<&mut Widget> {
    scene.edit(id, change)
}

/// The widget, if it is a ring or a bar.
pub fn as_gauge(widget: &mut Widget) -> Option<&mut AnyGauge> {
    widget.as_gauge()
}

/// Places and clips the frame's later widgets within `area`, in physical pixels, and draws them at their own scale.
/// This lets many elements share one canvas.
pub fn set_viewport(frame: &mut Frame<'_>, area: Rect, scale: f32) {
    frame.recorder.set_viewport(area, scale);
}

/// Whether a map's `settled` promise can resolve. Trails that are still fading don't delay it.
pub fn is_settled(map: &Minimap, now: f64) -> bool {
    map.is_settled(now)
}

/// The most logical pixels that an SVG icon has to fill, near the present view.
pub fn largest_marker_size(map: &Minimap) -> f64 {
    map.largest_marker_size()
}

/// The fog's opacity and the width of its rows, for the copy that outlives a wasm instance.
pub fn fog_cells(map: &mut Minimap) -> (&[u8], usize) {
    map.fog_cells()
}

/// Gives a map in a new wasm instance its fog back, after its markers are in their places.
pub fn resume_fog(map: &mut Minimap, image: &Image, area: Option<[f64; 4]>) {
    map.resume_fog(image, area);
}
