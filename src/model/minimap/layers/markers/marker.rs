use crate::model::color::Color;

/// A dot or an icon on a [`Minimap`](crate::Minimap).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Marker {
    /// Across the world, or the longitude. A marker that has no finite place isn't drawn.
    pub x: f64,
    /// Down or up the world, or the latitude.
    pub y: f64,
    /// Names the marker for later updates. `u64::MAX` counts as none.
    pub id: Option<u64>,
    /// An index into the map's icons. Without one, the marker is a dot.
    pub icon: Option<u16>,
    /// A heading in degrees, clockwise from the top of the map. Without one, an icon stays upright.
    pub rotation: Option<f32>,
    /// The width in logical pixels: by default 8 for a dot, and an icon's own.
    pub size: Option<f32>,
    /// Fills a dot and tints an icon.
    pub color: Option<Color>,
    /// Higher layers draw on top.
    pub layer: u8,
    /// Out of view, the marker stays on the rim and points the way.
    pub pinned: bool,
    /// Fades the marker, its trail and its text. At 0 it is also left out of picks, clusters, heat and fits.
    pub opacity: Option<f32>,
    /// Chooses among its layer's `colors`. In a layer with `heat` it is the weight, which is 1 by default.
    pub value: Option<f32>,
    /// When this fix was taken, in milliseconds on any clock. It counts only with
    /// [`Minimap::AUTO_GLIDE`](crate::Minimap::AUTO_GLIDE).
    pub time: Option<f64>,
}

impl Marker {
    /// A plain dot.
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y, ..Self::default() }
    }
}

/// A marker found by [`Minimap::pick`](crate::Minimap::pick).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Picked {
    /// The marker's present index among the markers.
    pub index: usize,
    /// The marker.
    pub marker: Marker,
}

/// Some markers, in their order on the map.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PickedMarkers {
    /// The ids of those markers that have one.
    pub ids: Vec<u64>,
    /// Each marker's present index among the markers.
    pub indices: Vec<u32>,
}
