//! Markers cross as a typed array for each field. The arrays are copied straight to and from the map's own columns.

use super::messages::{MarkerBatch, WriteResult};
use hudlet::{CoordinateColumn, Icon, MarkerColumn, MarkerColumns, MarkerField, Minimap, MinimapError};
use js_sys::{Float32Array, Float64Array, Uint8Array, Uint16Array, Uint32Array};
use std::cell::Cell;
use wasm_bindgen::prelude::*;

/// Whole numbers below this are exact in an f64, and the bits of any other key are above it.
const WHOLE_KEYS: u64 = 1 << 53;

/// The script knows a marker by a number, its key. A whole key is also the marker's id, so it can be an index.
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

/// An array has either a value for each row, or one value for all the rows.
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

/// `highest_icon` is kept at a number that no marker's icon is above.
pub fn write(
    map: &mut Minimap,
    MarkerBatch { length: len, keys, mut fields, kept }: MarkerBatch,
    replace: bool,
    jump: bool,
    highest_icon: &mut Option<u16>,
    now: f64,
) -> WriteResult {
    let mut field =
        |field: MarkerField| fields.get_mut(field as usize).map(std::mem::take).unwrap_or_default();
    let coordinates = |array: JsValue| match array.is_instance_of::<Float32Array>() {
        true => CoordinateColumn::F32(column!(Float32Array, array, len)),
        false => CoordinateColumn::F64(column!(Float64Array, array, len)),
    };
    let highest = Cell::new(highest_icon.filter(|_| !replace));
    let mut columns = MarkerColumns::new(len);
    columns.id = ids(column!(Float64Array, keys, len));
    columns.x = coordinates(field(MarkerField::X));
    columns.y = coordinates(field(MarkerField::Y));
    columns.rotation = column!(Float32Array, field(MarkerField::Rotation), len);
    columns.size = column!(Float32Array, field(MarkerField::Size), len);
    columns.color = column!(Uint32Array, field(MarkerField::Color), len);
    columns.icon = watched(column!(Uint16Array, field(MarkerField::Icon), len), &highest);
    columns.layer = column!(Uint8Array, field(MarkerField::Layer), len);
    columns.pinned = column!(Uint8Array, field(MarkerField::Pinned), len);
    columns.opacity = column!(Float32Array, field(MarkerField::Opacity), len);
    columns.value = column!(Float32Array, field(MarkerField::Value), len);
    columns.time = column!(Float64Array, field(MarkerField::Time), len);
    columns.keep = column!(Uint16Array, kept, len);
    columns.jump = jump;

    match if replace { map.set_columns(&columns, now) } else { map.push_columns(&columns, now) } {
        Ok(()) => {
            *highest_icon = highest.get();
            WriteResult::Written
        }
        Err(MinimapError::OutOfMemory) => WriteResult::OutOfMemory,
        Err(_) => WriteResult::TooMany,
    }
}

/// All the markers, as `write` takes them.
pub fn read(map: &mut Minimap) -> MarkerBatch {
    let (length, keys) = (map.marker_count(), read_keys(map));
    let columns = map.columns();
    let coordinates = |column: &CoordinateColumn<'_>| match column {
        CoordinateColumn::F32(column) => copy::<Float32Array, _>(column),
        CoordinateColumn::F64(column) => copy::<Float64Array, _>(column),
    };
    // In the order of `MarkerField`.
    let fields = vec![
        coordinates(&columns.x),
        coordinates(&columns.y),
        copy::<Float32Array, _>(&columns.rotation),
        copy::<Float32Array, _>(&columns.size),
        copy::<Uint32Array, _>(&columns.color),
        copy::<Uint16Array, _>(&columns.icon),
        copy::<Uint8Array, _>(&columns.layer),
        copy::<Uint8Array, _>(&columns.pinned),
        copy::<Float32Array, _>(&columns.opacity),
        copy::<Float32Array, _>(&columns.value),
        copy::<Float64Array, _>(&columns.time),
    ];
    MarkerBatch { length, keys, fields, kept: JsValue::UNDEFINED }
}

/// Every marker's key, or `undefined` if no marker has an id.
pub fn read_keys(map: &mut Minimap) -> JsValue {
    match map.columns().id {
        MarkerColumn::Slice(ids) => keys_of(ids).into(),
        _ => JsValue::UNDEFINED,
    }
}

/// Converts a piece at a time, so that it works when the wasm's memory is full.
pub fn keys_of(ids: &[u64]) -> Float64Array {
    const PIECE: usize = 8192;
    let keys = Float64Array::new_with_length(ids.len() as u32);
    for (ids, first) in ids.chunks(PIECE).zip((0..).step_by(PIECE)) {
        let piece: Vec<_> = ids.iter().map(|&id| key_of(id)).collect();
        keys.subarray(first, first + piece.len() as u32).copy_from(&piece);
    }
    keys
}
