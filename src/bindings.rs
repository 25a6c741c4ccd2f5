//! What only Hudlet's own bindings for the browser need. Anything here may change in any release.

use crate::{Frame, Image, Minimap, Placement, Rect, Scene, Widget, WidgetId};

pub use crate::model::gauge::AnyGauge;
pub use crate::model::image::Description;
pub use crate::model::text::{Glyph, GlyphFont, GlyphSheet};
pub use crate::render::Change;
pub use crate::svg::{AT_REST, Paint, Picture, document};

/// The widget, if it can be painted as SVG.
pub fn as_paint(widget: &Widget) -> Option<&dyn Paint> {
    widget.as_paint()
}

/// Brings a widget's model up to date, as a renderer does before it draws. The SVG painter needs that too.
pub fn prepare(widget: &mut Widget, placement: &Placement, scale: f32, now: f64) {
    widget.prepare(placement, scale, now);
}

/// Says how an image is written in SVG.
pub fn describe(image: &Image, description: Description) {
    image.describe_with(|| description);
}

/// An image with a size and no pixels. It must be described, and must never reach a renderer.
pub fn hollow_image(width: u32, height: u32) -> Image {
    Image::hollow(width, height)
}

/// Borrows a scene's widget of any kind. The next frame records only as much of the widget as `change` says.
pub fn edit(scene: &mut Scene, id: WidgetId, change: Change) -> Option<&mut Widget> {
    scene.edit(id, change)
}

/// As [`Scene::set_progress`], with a motion that takes `duration`.
pub fn set_progress(scene: &mut Scene, id: WidgetId, progress: f64, duration: f64, now: f64) {
    scene.give_value(id, |gauge| {
        gauge.style.duration = duration;
        gauge.set_progress(progress, now);
    });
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
