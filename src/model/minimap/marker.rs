//! A marker as users give it, and a batch of them as the store reads it.

use super::ids::NO_ID;
use crate::Color;

/// Stands for the map's own colour. It is fully transparent, so no visible colour is lost to it.
pub const NO_COLOR: u32 = 0x01fe_0200;
pub const NO_ICON: u16 = u16::MAX;

/// A dot or an icon on a [`Minimap`](super::Minimap).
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
}

impl Marker {
    /// A plain dot.
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y, ..Self::default() }
    }
}

/// Copies a field's values, from the given row on, into a buffer.
pub type Reader<'a, T> = Box<dyn Fn(usize, &mut [T]) + 'a>;

/// One field of a batch.
#[derive(Default)]
pub enum Field<'a, T> {
    #[default]
    Absent,
    #[cfg_attr(not(any(test, feature = "web")), expect(dead_code))]
    One(T),
    /// Read a piece at a time, so that a large batch is never held twice.
    Many(Reader<'a, T>),
}

impl<T: Copy> Field<'_, T> {
    pub fn is_given(&self) -> bool {
        !matches!(self, Self::Absent)
    }

    pub fn read(&self, row: usize, into: &mut [T], default: T) {
        match self {
            Self::Absent => into.fill(default),
            Self::One(value) => into.fill(*value),
            Self::Many(read) => read(row, into),
        }
    }
}

/// Markers by column. A missing number is NaN.
#[derive(Default)]
pub struct Batch<'a> {
    pub len: usize,
    pub id: Field<'a, u64>,
    pub x: Field<'a, f64>,
    pub y: Field<'a, f64>,
    /// x and y again, where f32 holds them exactly.
    pub narrow: [Field<'a, f32>; 2],
    pub rotation: Field<'a, f32>,
    pub size: Field<'a, f32>,
    pub color: Field<'a, u32>,
    pub icon: Field<'a, u16>,
    pub layer: Field<'a, u8>,
    pub pinned: Field<'a, u8>,
    /// For each row, a bit for each field from `x` on that a known marker keeps. The row holds the default there.
    pub kept: Field<'a, u8>,
}

impl<'a> Batch<'a> {
    pub fn of(markers: &'a [Marker]) -> Self {
        fn field<'a, T: 'a>(markers: &'a [Marker], value: impl Fn(&Marker) -> T + 'a) -> Field<'a, T> {
            Field::Many(Box::new(move |row, into| {
                into.iter_mut().zip(&markers[row..]).for_each(|(place, marker)| *place = value(marker));
            }))
        }
        let named = markers.iter().any(|marker| marker.id.is_some());
        Self {
            len: markers.len(),
            id: if named { field(markers, |marker| marker.id.unwrap_or(NO_ID)) } else { Field::Absent },
            x: field(markers, |marker| marker.x),
            y: field(markers, |marker| marker.y),
            rotation: field(markers, |marker| marker.rotation.unwrap_or(f32::NAN)),
            size: field(markers, |marker| marker.size.unwrap_or(f32::NAN)),
            color: field(markers, |marker| marker.color.map_or(NO_COLOR, packed)),
            icon: field(markers, |marker| marker.icon.unwrap_or(NO_ICON)),
            layer: field(markers, |marker| marker.layer),
            pinned: field(markers, |marker| marker.pinned.into()),
            ..Self::default()
        }
    }
}

/// As `0xRRGGBBAA`.
pub fn packed(color: Color) -> u32 {
    u32::from_be_bytes([color.r, color.g, color.b, color.a])
}
