//! A game restores its fog and its markers in separate calls. Between them, the markers stand where the last game left
//! them, so what they reveal there must not last. The map keeps the fog as it was loaded, and goes back to that when a
//! marker goes to its saved place. The first ordinary move ends this.

use super::Fog;
use crate::model::minimap::markers::bits::Bits;
use crate::model::minimap::projection::Projection;

pub struct Restart {
    /// The fog as it was loaded, with the reveals since then that are to last.
    pub(super) fog: Fog,
    /// Whether the map's own fog is clear round markers that haven't moved.
    pub(super) has_standing_reveals: bool,
    /// The slots that have moved since.
    moved: Bits,
    pub was_drawn: bool,
}

impl Restart {
    pub(super) fn new(fog: Fog) -> Self {
        Self { fog, has_standing_reveals: false, moved: Bits::default(), was_drawn: false }
    }

    /// Whether a move takes a marker to its saved place. That is its first move, if it comes before the next frame or
    /// ends where the loaded fog is clear.
    pub fn restores(&mut self, slot: usize, projection: Projection, to: [f64; 2]) -> bool {
        self.moved.insert(slot) && !(self.was_drawn && self.fog.hides(projection, to))
    }
}
