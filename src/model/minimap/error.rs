use crate::model::constants::{MAX_ICONS, MAX_MARKERS};

/// Why a [`Minimap`](crate::Minimap) refused a call. It is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MinimapError {
    /// It would hold more than [`Minimap::MAX_MARKERS`](crate::Minimap::MAX_MARKERS).
    #[error("a minimap holds at most {},000,000 markers", MAX_MARKERS / 1_000_000)]
    TooManyMarkers,
    /// It would hold more than [`Minimap::MAX_ICONS`](crate::Minimap::MAX_ICONS).
    #[error("a minimap holds at most {},{:03} icons", MAX_ICONS / 1000, MAX_ICONS % 1000)]
    TooManyIcons,
    /// A slice among some [`MarkerColumns`](crate::MarkerColumns) isn't as long as they say.
    #[error("each column of markers must have a value for every row")]
    ColumnLength,
    /// The memory for the markers couldn't be had.
    #[error("there isn't enough memory for these markers")]
    OutOfMemory,
}
