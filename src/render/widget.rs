use super::recorder::Record;
use crate::model::counter::Counter;
use crate::model::gauge::track::GaugeStyle;
use crate::model::gauge::{AnyGauge, Bar, Gauge, Ring};
use crate::model::minimap::Minimap;
use crate::model::placement::Placement;
use crate::model::sprite::Sprite;

use std::any::Any;

pub(super) trait Drawable: Record + Any + Send + Sync {
    fn is_moving(&self, now: f64) -> bool;

    /// Brings the model up to date for drawing, which then changes nothing.
    fn update(&mut self, _placement: &Placement, _now: f64) {}

    fn as_gauge(&mut self) -> Option<&mut AnyGauge> {
        None
    }
}

impl<Style: GaugeStyle> Drawable for Gauge<Style> {
    fn as_gauge(&mut self) -> Option<&mut AnyGauge> {
        Some(self)
    }

    fn is_moving(&self, now: f64) -> bool {
        self.is_moving(now)
    }
}

impl Drawable for Counter {
    fn is_moving(&self, now: f64) -> bool {
        self.is_moving(now)
    }
}

impl Drawable for Minimap {
    fn is_moving(&self, now: f64) -> bool {
        self.is_moving(now)
    }

    fn update(&mut self, placement: &Placement, now: f64) {
        self.resize(placement.rect.width, placement.rect.height);
        self.update(now);
        self.lay_out();
    }
}

impl Drawable for Sprite {
    fn is_moving(&self, _now: f64) -> bool {
        false
    }
}

/// A [`Ring`], a [`Bar`], a [`Counter`], a [`Minimap`] or a [`Sprite`], made with `into()`.
pub struct Widget(pub(super) Box<dyn Drawable>);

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

    /// The same, to change it.
    pub fn downcast_mut<Kind: Any>(&mut self) -> Option<&mut Kind> {
        (self.0.as_mut() as &mut dyn Any).downcast_mut()
    }

    pub(crate) fn as_gauge(&mut self) -> Option<&mut AnyGauge> {
        self.0.as_gauge()
    }

    /// Whether the widget needs another frame after the one at `now`.
    pub fn is_moving(&self, now: f64) -> bool {
        self.0.is_moving(now)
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

widgets!(Ring, Bar, Counter, Minimap, Sprite);
