use super::recorder::Record;
use crate::model::counter::Counter;
use crate::model::gauge::{AnyGauge, Bar, Ring};
use crate::model::minimap::Minimap;
use crate::model::placement::Placement;
use crate::model::sparkline::Sparkline;
use crate::model::sprite::Sprite;
use crate::svg::Paint;
use std::any::Any;

/// A [`Ring`], a [`Bar`], a [`Counter`], a [`Minimap`], a [`Sparkline`] or a [`Sprite`], made with `into()`.
pub struct Widget(pub(super) Box<dyn Record>);

// The kinds' own `Debug` would be in the trait's table, and so in every build.
impl std::fmt::Debug for Widget {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Widget").finish_non_exhaustive()
    }
}

impl Widget {
    /// The widget, if it is of this kind.
    pub fn downcast_ref<Kind: Any>(&self) -> Option<&Kind> {
        (self.0.as_ref() as &dyn Any).downcast_ref()
    }

    /// Borrows the widget to change it, if it is of this kind.
    pub fn downcast_mut<Kind: Any>(&mut self) -> Option<&mut Kind> {
        (self.0.as_mut() as &mut dyn Any).downcast_mut()
    }

    pub(crate) fn prepare(&mut self, placement: &Placement, scale: f32, now: f64) {
        self.0.prepare(placement, scale, now);
    }

    pub(crate) fn as_paint(&self) -> Option<&dyn Paint> {
        self.0.as_paint()
    }

    pub(crate) fn as_gauge(&mut self) -> Option<&mut AnyGauge> {
        self.0.as_gauge()
    }

    /// Whether the widget needs another frame after the one at `now`.
    pub fn is_moving(&self, now: f64) -> bool {
        self.0.needs_frame(now)
    }
}

macro_rules! widgets {
    ($($kind:ty),+) => {$(
        impl From<$kind> for Widget {
            fn from(widget: $kind) -> Self {
                Self(Box::new(widget))
            }
        }
    )+};
}

widgets!(Ring, Bar, Counter, Minimap, Sparkline, Sprite);
