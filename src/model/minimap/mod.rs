//! The minimap: up to eight million markers, and a view of them.

mod bits;
pub mod camera;
pub mod column;
pub mod coordinates;
pub mod dirty;
pub mod glide;
mod grid;
pub mod icons;
pub mod ids;
pub mod marker;
mod order;
pub mod outline;
pub mod pick;
mod plan;
pub mod plane;
pub mod steering;
pub mod store;
#[cfg(test)]
mod tests;

use crate::{Color, Image};
use camera::Bounds;
use glide::Glide;
use icons::{Atlas, Icon};
use marker::{Batch, Marker};
use order::{Order, Pins};
use outline::{MinimapShape, Outline, SPOKES};
use std::sync::Arc;
use steering::Steering;
use store::Store;

pub const MOST_PINGS: usize = 32;
pub const PING_DURATION: f64 = 1400.0;
const LONGEST_GLIDE: f64 = 3_600_000.0;

/// How a [`Minimap`] lays out the world and how it looks.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MinimapStyle {
    /// What just fits at zoom 1. Without them, the map fits its first markers.
    pub bounds: Option<Bounds>,
    /// The world's y grows upward.
    pub y_up: bool,
    /// x and y are longitude and latitude, drawn in Web Mercator.
    pub geo: bool,
    /// Stretched over the bounds, under the markers.
    pub background: Option<Image>,
    /// The outline.
    pub shape: MinimapShape,
    /// Stretched over the map's box; its alpha cuts the picture to any other outline.
    pub mask: Option<Image>,
    /// The width of the soft edge, in logical pixels.
    pub fade: f32,
    /// The colour of pings, and of dots that have none.
    pub color: Color,
    /// Milliseconds over which a moved marker travels and turns to its new place.
    pub glide: f64,
    /// Markers don't glide, and pings fade without spreading.
    pub reduced_motion: bool,
}

impl Default for MinimapStyle {
    fn default() -> Self {
        Self {
            bounds: None,
            y_up: false,
            geo: false,
            background: None,
            shape: MinimapShape::Rect,
            mask: None,
            fade: 0.0,
            color: Color::WHITE,
            glide: 0.0,
            reduced_motion: false,
        }
    }
}

/// Why a [`Minimap`] refused a call. It is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MinimapError {
    /// It would hold more than [`Minimap::MAX_MARKERS`].
    #[error("a minimap holds at most 8,000,000 markers")]
    TooManyMarkers,
    /// It would hold more than [`Minimap::MAX_ICONS`].
    #[error("a minimap holds at most 4,096 icons")]
    TooManyIcons,
}

#[derive(Clone, Copy)]
pub struct Ping {
    pub place: [f64; 2],
    pub color: Option<Color>,
    pub start: f64,
}

/// A map of markers. Times are milliseconds, on the clock that the renderer is given.
///
/// ```
/// use hudlet::{Marker, Minimap};
///
/// let mut map = Minimap::default();
/// let mut truck = Marker::new(120.0, 480.0);
/// truck.id = Some(7);
/// map.push_markers(&[truck, Marker::new(900.0, 100.0)], 0.0)?;
///
/// let [x, y] = map.project(120.0, 480.0);
/// assert_eq!(map.pick(x, y).unwrap().marker.id, Some(7));
/// # Ok::<(), hudlet::MinimapError>(())
/// ```
pub struct Minimap {
    /// How it lays out the world and how it looks. Changes show in the next frame.
    pub style: MinimapStyle,
    pub(crate) store: Store,
    pub(crate) atlas: Atlas,
    pub(crate) steering: Steering,
    pub(crate) order: Order,
    pub(crate) layer_opacity: [f32; 256],
    pub(crate) pings: Vec<Ping>,
    pub(crate) size: [f64; 2],
    /// The time of the last update or drawing, which queries answer for.
    pub(crate) now: f64,
    /// Lets a renderer recognise this map, and see that it is gone.
    pub(crate) identity: Arc<()>,
    /// How often the columns' changes have been taken. A renderer that missed a time starts again.
    pub(crate) uploads: u32,
    pub(crate) pins: Pins,
    spokes: [f32; SPOKES],
    /// The mask that `spokes` are of.
    measured_mask: Option<Image>,
}

impl Default for Minimap {
    fn default() -> Self {
        Self {
            style: MinimapStyle::default(),
            store: Store::default(),
            atlas: Atlas::default(),
            steering: Steering::default(),
            order: Order::default(),
            layer_opacity: [1.0; 256],
            pings: Vec::new(),
            size: [256.0; 2],
            now: 0.0,
            identity: Arc::new(()),
            uploads: 0,
            pins: Pins::default(),
            spokes: [0.0; SPOKES],
            measured_mask: None,
        }
    }
}

impl std::fmt::Debug for Minimap {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Minimap({} markers)", self.marker_count())
    }
}

impl Minimap {
    /// The most markers that a map holds.
    pub const MAX_MARKERS: usize = 8_000_000;
    /// The most icons that a map holds.
    pub const MAX_ICONS: usize = Atlas::MOST_ICONS;

    /// Gives queries the size of the map's box, in logical pixels. Drawing the map does so too.
    pub fn resize(&mut self, width: f32, height: f32) {
        if width > 0.0 && height > 0.0 {
            self.size = [width.into(), height.into()];
        }
    }

    /// Appends markers. One whose id is known takes that marker's place.
    pub fn push_markers(&mut self, markers: &[Marker], now: f64) -> Result<(), MinimapError> {
        self.write(&Batch::of(markers), false, now)
    }

    /// Replaces all the markers. They match the old ones by id, else by index, so gliding and following go on.
    pub fn set_markers(&mut self, markers: &[Marker], now: f64) -> Result<(), MinimapError> {
        self.write(&Batch::of(markers), true, now)
    }

    pub(crate) fn write(&mut self, batch: &Batch, replace: bool, now: f64) -> Result<(), MinimapError> {
        self.now = now;
        self.apply_style();
        self.steering = self.steered();
        if replace { self.store.set(batch, now) } else { self.store.push(batch, now) }?;
        self.fit_first_markers();
        Ok(())
    }

    /// Removes the markers with these ids. The rest keep their order.
    pub fn remove_markers(&mut self, ids: &[u64]) {
        self.steering = self.steered();
        self.store.remove(ids);
    }

    /// Removes all the markers.
    pub fn clear_markers(&mut self) {
        _ = self.write(&Batch::default(), true, self.now);
    }

    /// How many markers there are.
    pub fn marker_count(&self) -> usize {
        self.store.count()
    }

    /// The marker with this id.
    pub fn marker(&self, id: u64) -> Option<Marker> {
        self.store.ids.find(id).map(|slot| self.store.marker(slot))
    }

    /// Replaces the icons, which markers name by index.
    pub fn set_icons(&mut self, icons: &[Icon]) -> Result<(), MinimapError> {
        self.atlas.pack(icons)
    }

    /// Fades a layer's markers. At 0 they are neither drawn nor picked.
    pub fn set_layer_opacity(&mut self, layer: u8, opacity: f32) {
        self.layer_opacity[usize::from(layer)] = if opacity > 0.0 { opacity.min(1.0) } else { 0.0 };
    }

    /// Sends ripples out from a place in the world.
    pub fn ping(&mut self, x: f64, y: f64, color: Option<Color>, now: f64) {
        if self.pings.len() == MOST_PINGS {
            self.pings.remove(0);
        }
        self.pings.push(Ping { place: [x, y], color, start: now });
    }

    /// Whether a later frame would differ from this one.
    pub fn is_moving(&self, now: f64) -> bool {
        self.store.glide.is_moving(now)
            || self.pings.last().is_some_and(|ping| now < ping.start + PING_DURATION)
    }

    /// Brings what is derived from `style` up to date with it.
    pub(crate) fn apply_style(&mut self) {
        let style = &self.style;
        if style.mask != self.measured_mask {
            self.spokes = style.mask.as_ref().map_or([0.0; SPOKES], outline::spokes);
            self.measured_mask = style.mask.clone();
        }
        let glide =
            if style.glide > 0.0 && !style.reduced_motion { style.glide.min(LONGEST_GLIDE) } else { 0.0 };
        if glide != self.store.glide.duration() || self.plane() != self.store.glide.plane {
            self.store.glide = Glide::new(glide, self.plane(), self.store.slots());
        }
        self.fit_first_markers();
    }

    pub(crate) fn outline(&self) -> Outline<'_> {
        let MinimapStyle { shape, fade, ref mask, .. } = self.style;
        let half = self.size.map(|side| side / 2.0);
        let fade = f64::from(fade).max(0.0).min(half[0].min(half[1]));
        Outline { half, shape, fade, mask: mask.as_ref(), spokes: &self.spokes }
    }

    /// A marker's place on the plane and its heading, as far as it has glided.
    fn drawn_at(&self, slot: usize) -> ([f64; 2], f64) {
        let store = &self.store;
        let [x, y, turn] = store.glide.offset(slot, self.now).map(f64::from);
        (
            [store.x.get(slot) + x, self.plane().down(store.y.get(slot)) + y],
            f64::from(store.rotation.get(slot)) + turn,
        )
    }

    fn fit_first_markers(&mut self) {
        if self.steering.fit.is_none() && self.style.bounds.is_none() {
            self.steering.fit = self.measure();
        }
    }
}
