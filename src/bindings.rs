//! What only Hudlet's own bindings for the browser need. Anything here may change in any release.

use crate::{Scene, Widget, WidgetId};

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
