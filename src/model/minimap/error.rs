use crate::model::constants::{MAX_ICONS, MAX_MARKERS, MAX_SHAPE_IMAGES, MAX_SHAPES, MAX_VERTICES};

/// Why a [`Minimap`](crate::Minimap) refused a call. A refused call leaves the map as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MinimapError {
    /// The map would hold more than [`Minimap::MAX_MARKERS`](crate::Minimap::MAX_MARKERS), or more than its device can
    /// draw.
    #[error("a minimap holds at most {},000,000 markers, or as many as its device can draw", MAX_MARKERS / 1_000_000)]
    TooManyMarkers,
    /// The map would hold more than [`Minimap::MAX_ICONS`](crate::Minimap::MAX_ICONS).
    #[error("a minimap holds at most {},{:03} icons", MAX_ICONS / 1000, MAX_ICONS % 1000)]
    TooManyIcons,
    /// A slice in a [`MarkerColumns`](crate::MarkerColumns) doesn't have `len` values.
    #[error("each column of markers must have a value for every row")]
    ColumnLength,
    /// There isn't enough memory for the markers or shapes.
    #[error("there isn't enough memory for these markers or shapes")]
    OutOfMemory,
    /// The map would pass its limit on shapes, vertices or images, such as
    /// [`Minimap::MAX_SHAPES`](crate::Minimap::MAX_SHAPES).
    #[error(
        "a minimap holds at most {MAX_SHAPES} shapes, with {MAX_VERTICES} vertices and {MAX_SHAPE_IMAGES} images"
    )]
    TooManyShapes,
    /// A shape has a negative length, or a number that isn't within ±10¹⁵.
    #[error("shape {index} has a negative length, or a number that isn't within ±1e15")]
    BadShape {
        /// The shape's index among those that were given.
        index: usize,
    },
}
