//! Reads the messages and answers the questions of `www/src/minimap/minimap.ts`.

use super::{Activity, Commands, Engine, WebWidget};
use crate::model::minimap::column::Column;
use crate::model::minimap::coordinates::Coordinates;
use crate::model::minimap::ids::NO_ID;
use crate::model::minimap::marker::{Batch, Field};
use crate::model::minimap::steering::{Fit, Following, Steering};
use crate::{Bounds, Frame, Icon, Image, Minimap, MinimapShape, MinimapStyle, Placement, View};
use js_sys::{Array, Float32Array, Float64Array, Uint8Array, Uint16Array, Uint32Array};
use wasm_bindgen::prelude::*;

const STYLE: u32 = 0;
const SIZE: u32 = 1;
const SET_VIEW: u32 = 2;
const FOLLOW: u32 = 3;
const DRAG: u32 = 4;
const FIT: u32 = 5;
const RESTORE_FIT: u32 = 6;
const LAYER: u32 = 7;
const PING: u32 = 8;
const ALIASES: u32 = 9;
const RESET_VIEW: u32 = 10;

const COUNT: u32 = 0;
const VIEW: u32 = 1;
const PROJECT: u32 = 2;
const UNPROJECT: u32 = 3;
const PICK: u32 = 4;
const FIND: u32 = 5;
const UNNAMED_BEFORE: u32 = 6;

impl WebWidget for Minimap {
    fn update(&mut self, commands: &mut Commands<'_>, now: f64) {
        match commands.integer() {
            STYLE => {
                self.style = style(commands);
                self.apply_style();
            }
            SIZE => self.resize(commands.float(), commands.float()),
            SET_VIEW => {
                let ([x, y], [zoom, rotation]) = (pair(commands), pair(commands));
                self.set_view(View { x, y, zoom, rotation });
            }
            FOLLOW => self.set_following(commands.optional(|commands| {
                let key = commands.number();
                let index = if key == key as usize as f64 { key as usize } else { usize::MAX };
                Following { id: id_of(key), index, rotate: commands.flag() }
            })),
            DRAG => self.drag(pair(commands), pair(commands), commands.number(), commands.number()),
            FIT => self.fit(),
            RESTORE_FIT => {
                self.steering.fit = Some(Fit { bounds: bounds(commands), roundness: commands.number() })
            }
            LAYER => self.set_layer_opacity(commands.integer() as u8, commands.float()),
            PING => self.ping(commands.number(), commands.number(), commands.optional(Commands::color), now),
            ALIASES => self.atlas.set_aliases(&commands.list(|icon| icon.integer() as u16)),
            RESET_VIEW => self.steering = Steering { fit: self.steering.fit, ..Steering::default() },
            _ => self.remove_markers(&commands.list(|key| id_of(key.number()))),
        }
    }

    fn draw(&mut self, frame: &mut Frame<'_>, placement: &Placement, now: f64) -> Activity {
        frame.minimap(self, placement);
        if self.is_moving(now) { Activity::Moving } else { Activity::Resting }
    }
}

/// Reads a typed array of any kind a piece at a time. JavaScript converts the numbers as it copies them.
macro_rules! field {
    ($array:ty, $value:expr, $len:expr) => {{
        let array: $array = $value.unchecked_into();
        field(
            array.is_undefined(),
            !array.is_undefined() && array.length() as usize == $len,
            move |row, into| {
                array.subarray(row as u32, (row + into.len()) as u32).copy_to(into);
            },
        )
    }};
}

#[wasm_bindgen]
impl Engine {
    /// `columns` are in the order of `Batch`'s fields. Returns false if there would be too many markers.
    pub fn write_markers(&mut self, id: usize, len: usize, columns: &Array, replace: bool, now: f64) -> bool {
        let keys = field!(Float64Array, columns.get(0), len);
        let ids = move |keys: Field<'static, f64>| {
            Field::Many(Box::new(move |row, ids: &mut [u64]| {
                keys.read(row, bytemuck::cast_slice_mut(ids), f64::NAN);
                ids.iter_mut().for_each(|id| *id = id_of(f64::from_bits(*id)));
            }))
        };
        let narrow = [1, 2].map(|index| {
            let column = Some(columns.get(index)).filter(JsValue::is_instance_of::<Float32Array>);
            field!(Float32Array, column.unwrap_or_default(), len)
        });
        let batch = Batch {
            len,
            id: if keys.is_given() { ids(keys) } else { Field::Absent },
            x: field!(Float64Array, columns.get(1), len),
            y: field!(Float64Array, columns.get(2), len),
            narrow,
            rotation: field!(Float32Array, columns.get(3), len),
            size: field!(Float32Array, columns.get(4), len),
            color: field!(Uint32Array, columns.get(5), len),
            icon: field!(Uint16Array, columns.get(6), len),
            layer: field!(Uint8Array, columns.get(7), len),
            pinned: field!(Uint8Array, columns.get(8), len),
            kept: field!(Uint8Array, columns.get(9), len),
        };
        self.widget::<Minimap>(id).is_none_or(|map| map.write(&batch, replace, now).is_ok())
    }

    /// All the markers, as `write_markers` takes them.
    pub fn read_markers(&mut self, id: usize) -> Array {
        let columns = Array::new();
        if let Some(Minimap { store, .. }) = self.widget(id) {
            store.compact();
            let ids = Float64Array::from(bytemuck::cast_slice::<u64, f64>(store.ids.column.values()));
            columns.push(&if store.ids.column.varies() { ids.into() } else { JsValue::UNDEFINED });
            for coordinates in [&store.x, &store.y] {
                match coordinates {
                    Coordinates::Narrow(column) => columns.push(&copy::<Float32Array, _>(column)),
                    Coordinates::Wide(column) => columns.push(&copy::<Float64Array, _>(column)),
                };
            }
            columns.push(&copy::<Float32Array, _>(&store.rotation));
            columns.push(&copy::<Float32Array, _>(&store.size));
            columns.push(&copy::<Uint32Array, _>(&store.color));
            columns.push(&copy::<Uint16Array, _>(&store.icon));
            columns.push(&copy::<Uint8Array, _>(&store.layer));
            columns.push(&copy::<Uint8Array, _>(&store.pinned));
        }
        columns
    }

    /// Five numbers describe each icon: its pixels across and down, its width and its anchor.
    pub fn set_icons(&mut self, id: usize, descriptions: &[f32], pixels: &Array) {
        let icon = |(&[across, down, width, x, y], index): (&[f32; 5], u32)| {
            let rgba = pixels.get(index).unchecked_into::<Uint8Array>().to_vec();
            Some(Icon {
                image: Image::from_rgba(across as u32, down as u32, rgba).ok()?,
                width,
                anchor: [x, y],
            })
        };
        let icons: Vec<_> = descriptions.as_chunks().0.iter().zip(0..).filter_map(icon).collect();
        _ = self.widget::<Minimap>(id).map(|map| map.set_icons(&icons));
    }

    /// An empty answer means none.
    pub fn ask_minimap(&mut self, id: usize, question: u32, x: f64, y: f64, slop: f64, now: f64) -> Vec<f64> {
        let Some(map) = self.widget::<Minimap>(id) else { return Vec::new() };
        map.now = now;
        match question {
            COUNT => vec![map.marker_count() as f64, map.store.highest_icon.into()],
            VIEW => {
                let view = map.view();
                vec![view.x, view.y, view.zoom, view.rotation]
            }
            PROJECT => map.project(x, y).to_vec(),
            UNPROJECT => map.unproject(x, y).to_vec(),
            PICK => map.pick_slot([x, y], slop).map_or(Vec::new(), |slot| describe(map, slot)),
            FIND => map.store.ids.find(id_of(x)).map_or(Vec::new(), |slot| describe(map, slot)),
            UNNAMED_BEFORE => vec![map.store.unnamed_before(x as usize) as f64],
            _ => {
                let steering = map.steered();
                let [x, y] = steering.centre.map(|along| along.unwrap_or(f64::NAN));
                let mut answer = vec![x, y, steering.zoom, steering.rotation];
                if let Some(Fit { bounds: Bounds { min, max }, roundness }) = steering.fit {
                    answer.extend([min[0], min[1], max[0], max[1], roundness]);
                }
                answer
            }
        }
    }
}

fn field<'a, T: Copy + Default>(
    absent: bool,
    each: bool,
    read: impl Fn(usize, &mut [T]) + 'a,
) -> Field<'a, T> {
    if absent {
        Field::Absent
    } else if each {
        Field::Many(Box::new(read))
    } else {
        let mut one = [T::default()];
        read(0, &mut one);
        Field::One(one[0])
    }
}

fn copy<Typed: for<'a> From<&'a [T]>, T: bytemuck::Pod>(column: &Column<T>) -> Typed {
    if column.varies() { column.values().into() } else { [column.get(0)].as_slice().into() }
}

/// An id crosses as a number, and its bits are the id here. `NO_ID`'s bits are a NaN.
fn id_of(key: f64) -> u64 {
    if key.is_nan() { NO_ID } else { key.to_bits() }
}

/// The slot, the index, then the fields in the order of `Batch`.
fn describe(map: &Minimap, slot: usize) -> Vec<f64> {
    let store = &map.store;
    vec![
        slot as f64,
        store.index_of(slot) as f64,
        f64::from_bits(store.ids.column.get(slot)),
        store.x.get(slot),
        store.y.get(slot),
        store.rotation.get(slot).into(),
        store.size.get(slot).into(),
        store.color.get(slot).into(),
        store.icon.get(slot).into(),
        store.layer.get(slot).into(),
        store.pinned.get(slot).into(),
    ]
}

fn pair(commands: &mut Commands<'_>) -> [f64; 2] {
    [commands.number(), commands.number()]
}

fn bounds(commands: &mut Commands<'_>) -> Bounds {
    Bounds { min: pair(commands), max: pair(commands) }
}

fn style(commands: &mut Commands<'_>) -> MinimapStyle {
    MinimapStyle {
        bounds: commands.optional(bounds),
        y_up: commands.flag(),
        geo: commands.flag(),
        background: commands.image(),
        shape: if commands.flag() { MinimapShape::Circle } else { MinimapShape::Rect },
        mask: commands.image(),
        fade: commands.float(),
        color: commands.color(),
        glide: commands.number(),
        reduced_motion: commands.flag(),
    }
}
