//! The trait for each kind of thing that a map draws, such as tiles, markers or fog.
//!
//! These are not the numbered layers that users put markers and shapes in. One `Layer` can draw in many of those.

use super::generated::MinimapStyle;
use super::layers::markers::Markers;
use super::pass::Pass;
use super::view::{Navigator, Viewport};
use std::any::Any;

/// One kind of thing that a map shows. The map calls these methods on each of its layers in turn.
pub trait Layer {
    /// Brings the layer up to date with the time, the style and the markers. `Minimap::update` calls this for every
    /// frame, query and write of markers, so it must be quick when nothing has changed.
    fn update(&mut self, _map: &mut LayerContext<'_>) {}

    /// Works out what is in view. It runs once before each frame.
    fn lay_out(&mut self, _map: &mut LayerContext<'_>, _viewport: &Viewport) {}

    /// Describes what to draw. It doesn't change the layer, so any renderer can draw the map at any time.
    fn draw(&self, pass: &mut Pass<'_>, cache: &mut LayerCache);

    /// Tells the map whether this layer needs more frames.
    fn activity(&self, _now: f64) -> Activity {
        Activity::Resting
    }
}

/// The parts of a map that all its layers share.
pub struct LayerContext<'a> {
    pub style: &'a MinimapStyle,
    pub navigator: &'a Navigator,
    pub markers: &'a mut Markers,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    Resting,
    /// The layer needs more frames, but the map's `settled` promise doesn't wait for them. Fading trails use this.
    Fading,
    Moving,
}

/// What one renderer keeps for a layer between frames, in a type that the layer chooses. Most layers need none.
#[derive(Default)]
pub struct LayerCache(Option<Box<dyn Any + Send + Sync>>);

impl LayerCache {
    pub fn get<T: Any + Default + Send + Sync>(&mut self) -> &mut T {
        let held = self.0.get_or_insert_with(|| Box::new(T::default()));
        held.downcast_mut().expect("a layer always asks for the same type")
    }
}
