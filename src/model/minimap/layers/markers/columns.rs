//! Markers by field, as callers give them.

use super::marker::Marker;
use crate::model::color::Color;
use crate::model::constants::{NO_COLOR, NO_ICON};
use crate::model::minimap::error::MinimapError;
use crate::model::minimap::generated::MarkerField;
use crate::model::minimap::storage::NO_ID;

/// Fills a buffer with a column's values, from the given row on.
type Reader<'a, T> = Box<dyn Fn(usize, &mut [T]) + 'a>;

/// One field of some markers.
#[derive(Default)]
#[non_exhaustive]
pub enum MarkerColumn<'a, T> {
    /// A known marker keeps the field, and a new one has the default.
    #[default]
    Absent,
    /// One value for every row.
    One(T),
    /// A value for each row.
    Slice(&'a [T]),
    /// A function that fills a buffer with the values from a row on, for data that would otherwise be copied twice.
    Reader(Reader<'a, T>),
}

impl<'a, T> From<&'a [T]> for MarkerColumn<'a, T> {
    fn from(values: &'a [T]) -> Self {
        Self::Slice(values)
    }
}

impl<T: Copy> MarkerColumn<'_, T> {
    pub(super) fn is_given(&self) -> bool {
        !matches!(self, Self::Absent)
    }

    pub(crate) fn read(&self, row: usize, into: &mut [T], default: T) {
        match self {
            Self::Absent => into.fill(default),
            Self::One(value) => into.fill(*value),
            Self::Slice(values) => into.copy_from_slice(&values[row..row + into.len()]),
            Self::Reader(read) => read(row, into),
        }
    }

    fn has_len(&self, len: usize) -> bool {
        !matches!(self, Self::Slice(values) if values.len() != len)
    }
}

impl MarkerColumn<'_, f32> {
    pub(super) fn widened(&self) -> MarkerColumn<'_, f64> {
        const PIECE: usize = 4096;
        if let Self::Absent = self {
            return MarkerColumn::Absent;
        }
        MarkerColumn::Reader(Box::new(|row, into| {
            let mut narrow = vec![0.0; into.len().min(PIECE)];
            for (piece, row) in into.chunks_mut(PIECE).zip((row..).step_by(PIECE)) {
                self.read(row, &mut narrow[..piece.len()], f32::NAN);
                piece.iter_mut().zip(&narrow).for_each(|(wide, &narrow)| *wide = narrow.into());
            }
        }))
    }
}

/// The x or the y of some markers.
pub enum CoordinateColumn<'a> {
    /// These reach the GPU as they are, unless the map is `geo`.
    F32(MarkerColumn<'a, f32>),
    /// These keep their precision at any zoom.
    F64(MarkerColumn<'a, f64>),
}

impl CoordinateColumn<'_> {
    pub(super) fn is_given(&self) -> bool {
        !matches!(self, Self::F32(MarkerColumn::Absent) | Self::F64(MarkerColumn::Absent))
    }
}

impl Default for CoordinateColumn<'_> {
    fn default() -> Self {
        Self::F64(MarkerColumn::Absent)
    }
}

impl<'a> From<&'a [f32]> for CoordinateColumn<'a> {
    fn from(values: &'a [f32]) -> Self {
        Self::F32(values.into())
    }
}

impl<'a> From<&'a [f64]> for CoordinateColumn<'a> {
    fn from(values: &'a [f64]) -> Self {
        Self::F64(values.into())
    }
}

impl MarkerField {
    /// Its bit in [`MarkerColumns::keep`].
    pub const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// Markers by column. [`Marker`] describes the fields. A missing number is NaN.
///
/// ```
/// use hudlet::{MarkerColumn, MarkerColumns, Minimap};
///
/// let (ids, xs, ys) = ([7, 8], [10.0_f32, 20.0], [5.0_f32, 6.0]);
/// let mut all = MarkerColumns::new(2);
/// (all.id, all.x, all.y) = (ids[..].into(), xs[..].into(), ys[..].into());
/// let mut map = Minimap::default();
/// map.set_columns(&all, 0.0)?;
///
/// let mut update = MarkerColumns::new(1);
/// (update.id, update.size) = (MarkerColumn::One(8), MarkerColumn::One(24.0));
/// map.push_columns(&update, 0.0)?;
/// assert_eq!(map.marker(8).map(|marker| (marker.x, marker.size)), Some((20.0, Some(24.0))));
/// # Ok::<(), hudlet::MinimapError>(())
/// ```
#[derive(Default)]
#[non_exhaustive]
pub struct MarkerColumns<'a> {
    /// The number of rows.
    pub len: usize,
    /// Ids, with [`NO_ID`](Self::NO_ID) for none.
    pub id: MarkerColumn<'a, u64>,
    /// Across the world, or longitudes.
    pub x: CoordinateColumn<'a>,
    /// Down or up the world, or latitudes.
    pub y: CoordinateColumn<'a>,
    /// Headings in degrees.
    pub rotation: MarkerColumn<'a, f32>,
    /// Widths in logical pixels.
    pub size: MarkerColumn<'a, f32>,
    /// `0xRRGGBBAA`, or [`NO_COLOR`](Self::NO_COLOR).
    pub color: MarkerColumn<'a, u32>,
    /// Icons' indices, with [`NO_ICON`](Self::NO_ICON) for a dot.
    pub icon: MarkerColumn<'a, u16>,
    /// Layers.
    pub layer: MarkerColumn<'a, u8>,
    /// Anything but 0 pins a marker.
    pub pinned: MarkerColumn<'a, u8>,
    /// Opacities from 0 to 1.
    pub opacity: MarkerColumn<'a, f32>,
    /// Values, for a layer's `colors` or `heat`.
    pub value: MarkerColumn<'a, f32>,
    /// The times of the fixes.
    pub time: MarkerColumn<'a, f64>,
    /// Markers go to their places at once, whatever their times are, and leave no trail on the way.
    pub jump: bool,
    /// For updates whose rows give different fields: the [bits](MarkerField::bit) of those that a known marker keeps.
    /// The row must hold the default there.
    pub keep: MarkerColumn<'a, u16>,
}

impl<'a> MarkerColumns<'a> {
    /// The id of a marker that has none.
    pub const NO_ID: u64 = NO_ID;
    /// The colour of a marker that has none.
    pub const NO_COLOR: u32 = NO_COLOR;
    /// The icon of a dot.
    pub const NO_ICON: u16 = NO_ICON;

    /// So many rows, with every column absent.
    pub fn new(len: usize) -> Self {
        Self { len, ..Self::default() }
    }

    /// These markers, with all their fields.
    pub fn of(markers: &'a [Marker]) -> Self {
        fn column<'a, T: 'a>(
            markers: &'a [Marker],
            value: impl Fn(&Marker) -> T + 'a,
        ) -> MarkerColumn<'a, T> {
            MarkerColumn::Reader(Box::new(move |row, into| {
                into.iter_mut().zip(&markers[row..]).for_each(|(place, marker)| *place = value(marker));
            }))
        }
        let named = markers.iter().any(|marker| marker.id.is_some());
        Self {
            len: markers.len(),
            id: if named {
                column(markers, |marker| marker.id.unwrap_or(NO_ID))
            } else {
                MarkerColumn::Absent
            },
            x: CoordinateColumn::F64(column(markers, |marker| marker.x)),
            y: CoordinateColumn::F64(column(markers, |marker| marker.y)),
            rotation: column(markers, |marker| marker.rotation.unwrap_or(f32::NAN)),
            size: column(markers, |marker| marker.size.unwrap_or(f32::NAN)),
            color: column(markers, |marker| marker.color.map_or(NO_COLOR, Color::to_rgba)),
            icon: column(markers, |marker| marker.icon.unwrap_or(NO_ICON)),
            layer: column(markers, |marker| marker.layer),
            pinned: column(markers, |marker| marker.pinned.into()),
            opacity: column(markers, |marker| marker.opacity.unwrap_or(f32::NAN)),
            value: column(markers, |marker| marker.value.unwrap_or(f32::NAN)),
            time: if markers.iter().any(|marker| marker.time.is_some()) {
                column(markers, |marker| marker.time.unwrap_or(f64::NAN))
            } else {
                MarkerColumn::Absent
            },
            jump: false,
            keep: MarkerColumn::Absent,
        }
    }

    pub(crate) fn check(&self) -> Result<(), MinimapError> {
        let len = self.len;
        let [x, y] = [&self.x, &self.y].map(|coordinates| match coordinates {
            CoordinateColumn::F32(column) => column.has_len(len),
            CoordinateColumn::F64(column) => column.has_len(len),
        });
        let fit = [
            x,
            y,
            self.id.has_len(len),
            self.rotation.has_len(len),
            self.size.has_len(len),
            self.color.has_len(len),
            self.icon.has_len(len),
            self.layer.has_len(len),
            self.pinned.has_len(len),
            self.opacity.has_len(len),
            self.value.has_len(len),
            self.time.has_len(len),
            self.keep.has_len(len),
        ];
        if fit.contains(&false) { Err(MinimapError::ColumnLength) } else { Ok(()) }
    }
}
