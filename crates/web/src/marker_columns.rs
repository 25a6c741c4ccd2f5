//! Markers cross as typed arrays, which are too large to go through the messages.

use super::engine::Engine;
use super::widgets::grown;
use hudlet::{CoordinateColumn, Icon, MarkerColumn, MarkerColumns, MarkerField, Minimap, MinimapError};
use js_sys::{Array, Float32Array, Float64Array, Uint8Array, Uint16Array, Uint32Array};
use std::cell::Cell;
use wasm_bindgen::prelude::*;

/// Whole numbers below this are exact in an f64, and the bits of any other key are above it.
const WHOLE_KEYS: u64 = 1 << 53;

/// The script knows a marker by a number, its key. A whole one is its own id, so that it can also be an index.
pub fn id_of(key: f64) -> u64 {
    match key as u64 {
        whole if whole as f64 == key => whole,
        _ if key.is_nan() => MarkerColumns::NO_ID,
        _ => key.to_bits(),
    }
}

/// `NO_ID`'s bits are a NaN.
pub fn key_of(id: u64) -> f64 {
    if id < WHOLE_KEYS { id as f64 } else { f64::from_bits(id) }
}

/// Reads a typed array of any kind a piece at a time. JavaScript converts the numbers as it copies them.
macro_rules! column {
    ($array:ty, $value:expr, $len:expr) => {{
        let array: $array = $value.unchecked_into();
        let len = (!array.is_undefined()).then(|| array.length() as usize);
        column(len.map(|len| len == $len), move |row, into| {
            array.subarray(row as u32, (row + into.len()) as u32).copy_to(into);
        })
    }};
}

/// An array that doesn't have a value for each row has one for all.
fn column<'a, T: Copy + Default>(
    has_each: Option<bool>,
    read: impl Fn(usize, &mut [T]) + 'a,
) -> MarkerColumn<'a, T> {
    match has_each {
        None => MarkerColumn::Absent,
        Some(true) => MarkerColumn::Reader(Box::new(read)),
        Some(false) => {
            let mut one = [T::default()];
            read(0, &mut one);
            MarkerColumn::One(one[0])
        }
    }
}

fn ids(keys: MarkerColumn<'static, f64>) -> MarkerColumn<'static, u64> {
    match keys {
        MarkerColumn::Reader(read) => MarkerColumn::Reader(Box::new(move |row, ids| {
            read(row, bytemuck::cast_slice_mut(ids));
            ids.iter_mut().for_each(|id| *id = id_of(f64::from_bits(*id)));
        })),
        MarkerColumn::One(key) => MarkerColumn::One(id_of(key)),
        _ => MarkerColumn::Absent,
    }
}

/// Raises `highest` to each icon that is read. Aliases and dots don't count.
fn watched<'a>(icons: MarkerColumn<'a, u16>, highest: &'a Cell<Option<u16>>) -> MarkerColumn<'a, u16> {
    let raise = |icons: &[u16]| {
        let most = icons.iter().map(|&icon| icon as i16).fold(-1, i16::max) as u16;
        highest.set(highest.get().max(Some(most).filter(|&most| most < Icon::FIRST_ALIAS)));
    };
    match icons {
        MarkerColumn::Reader(read) => MarkerColumn::Reader(Box::new(move |row, icons| {
            read(row, icons);
            raise(icons);
        })),
        MarkerColumn::One(icon) => {
            raise(&[icon]);
            icons
        }
        _ => icons,
    }
}

fn copy<Typed: for<'a> From<&'a [T]> + Into<JsValue>, T>(column: &MarkerColumn<'_, T>) -> JsValue {
    match column {
        MarkerColumn::Slice(values) => Typed::from(values).into(),
        MarkerColumn::One(value) => Typed::from(std::slice::from_ref(value)).into(),
        _ => JsValue::UNDEFINED,
    }
}

#[cfg_attr(not(feature = "lean"), wasm_bindgen)]
impl Engine {
    /// `fields` are indexed by `MarkerField`. Returns 0, or why the batch is refused: 1 for too many markers, 2 for memory.
    #[expect(
        clippy::too_many_arguments,
        reason = "a struct would cost a call into JavaScript for each field"
    )]
    pub fn write_markers(
        &mut self,
        id: usize,
        len: usize,
        keys: JsValue,
        fields: &Array,
        keep: JsValue,
        replace: bool,
        max_texture_side: u32,
    ) -> u8 {
        let field = |field: MarkerField| fields.get(field as u32);
        let coordinates = |array: JsValue| match array.is_instance_of::<Float32Array>() {
            true => CoordinateColumn::F32(column!(Float32Array, array, len)),
            false => CoordinateColumn::F64(column!(Float64Array, array, len)),
        };
        let highest_icon = Cell::new(grown(&mut self.highest_icons, id).filter(|_| !replace));
        let mut columns = MarkerColumns::new(len);
        columns.id = ids(column!(Float64Array, keys, len));
        columns.x = coordinates(field(MarkerField::X));
        columns.y = coordinates(field(MarkerField::Y));
        columns.rotation = column!(Float32Array, field(MarkerField::Rotation), len);
        columns.size = column!(Float32Array, field(MarkerField::Size), len);
        columns.color = column!(Uint32Array, field(MarkerField::Color), len);
        columns.icon = watched(column!(Uint16Array, field(MarkerField::Icon), len), &highest_icon);
        columns.layer = column!(Uint8Array, field(MarkerField::Layer), len);
        columns.pinned = column!(Uint8Array, field(MarkerField::Pinned), len);
        columns.keep = column!(Uint16Array, keep, len);

        let map = self.widgets.get_mut::<Minimap>(id);
        map.set_max_texture_side(max_texture_side);
        let result =
            if replace { map.set_columns(&columns, self.now) } else { map.push_columns(&columns, self.now) };
        if result.is_ok() {
            self.highest_icons[id] = highest_icon.get();
        }
        match result {
            Ok(()) => 0,
            Err(MinimapError::OutOfMemory) => 2,
            Err(_) => 1,
        }
    }

    /// Every marker's key, unless none has an id.
    pub fn read_marker_keys(&mut self, id: usize) -> Option<Float64Array> {
        const PIECE: usize = 8192;
        let MarkerColumn::Slice(ids) = self.widgets.get_mut::<Minimap>(id).columns().id else { return None };
        // A piece at a time, so that markers can be read from a full memory.
        let keys = Float64Array::new_with_length(ids.len() as u32);
        for (ids, first) in ids.chunks(PIECE).zip((0..).step_by(PIECE)) {
            let piece: Vec<_> = ids.iter().map(|&id| key_of(id)).collect();
            keys.subarray(first, first + piece.len() as u32).copy_from(&piece);
        }
        Some(keys)
    }

    /// Every marker's fields, as `write_markers` takes them.
    pub fn read_marker_fields(&mut self, id: usize) -> Array {
        let (columns, fields) = (self.widgets.get_mut::<Minimap>(id).columns(), Array::new());
        let coordinates = |column: &CoordinateColumn<'_>| match column {
            CoordinateColumn::F32(column) => copy::<Float32Array, _>(column),
            CoordinateColumn::F64(column) => copy::<Float64Array, _>(column),
        };
        for (field, array) in [
            (MarkerField::X, coordinates(&columns.x)),
            (MarkerField::Y, coordinates(&columns.y)),
            (MarkerField::Rotation, copy::<Float32Array, _>(&columns.rotation)),
            (MarkerField::Size, copy::<Float32Array, _>(&columns.size)),
            (MarkerField::Color, copy::<Uint32Array, _>(&columns.color)),
            (MarkerField::Icon, copy::<Uint16Array, _>(&columns.icon)),
            (MarkerField::Layer, copy::<Uint8Array, _>(&columns.layer)),
            (MarkerField::Pinned, copy::<Uint8Array, _>(&columns.pinned)),
        ] {
            fields.set(field as u32, array);
        }
        fields
    }
}
