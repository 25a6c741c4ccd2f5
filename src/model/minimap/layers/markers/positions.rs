//! Sends the markers' places to the GPU, which has only `f32`.
//!
//! Coordinates that came as `f32` are sent as they are. Others are sent as offsets from an origin near the map's bounds.
//! At a deep zoom, a third texture holds what those offsets lose by rounding. The shader projects latitudes, so with
//! `geo` the textures' y is in degrees.

use super::coordinates::Coordinates;
use crate::model::constants::MAX_LATITUDE;
use crate::model::minimap::geometry::{length, split};
use crate::model::minimap::pass::{Pass, Texture};
use crate::model::minimap::storage::Key;
use crate::model::minimap::view::{Projection, Viewport};
use std::ops::Range;

/// This many pixels from the origin, an f32 is good to a thirty-second of a pixel.
const REACH_OF_F32: f64 = (1 << 19) as f64;

/// What one renderer's textures of places hold.
#[derive(Default)]
pub struct Positions {
    /// With `geo`, its y is in degrees south.
    origin: [f64; 2],
    projection: Option<Projection>,
    /// Name the textures of x, of y and of the low parts. New keys make the renderer fill them again.
    keys: [Key; 3],
    has_low_parts: bool,
}

pub struct PositionBindings {
    pub xs: Texture,
    pub ys: Texture,
    pub low_parts: Texture,
    /// The shader's fields of these names.
    pub centre: [f32; 4],
    pub latitudes: [f32; 4],
}

impl Positions {
    pub fn upload(&mut self, pass: &mut Pass<'_>) -> PositionBindings {
        let (store, &Viewport { ref camera, projection: shown, bounds, .. }) =
            (&pass.markers.store, pass.viewport);
        let projection = Projection { geo: false, y_up: shown.geo || shown.y_up, ..shown };
        let unprojected = |[x, y]: [f64; 2]| {
            [x, if shown.geo { -shown.world_y(y).clamp(-MAX_LATITUDE, MAX_LATITUDE) } else { y }]
        };
        let centre = unprojected(camera.centre);
        let from_origin = |origin: [f64; 2], [x, y]: [f64; 2]| length([x - origin[0], y - origin[1]]);
        let are_raw = projection.meridian == 0.0
            && matches!([&store.x, &store.y], [Coordinates::F32(_), Coordinates::F32(_)]);
        let (best, slack) = if are_raw {
            ([0.0; 2], 0.0)
        } else {
            (unprojected(bounds.centre()), 4.0 * length(bounds.size()))
        };
        if self.projection != Some(projection) || from_origin(self.origin, best) > slack {
            *self = Self { projection: Some(projection), origin: best, ..Self::default() };
        }

        let (origin, placed) =
            (self.origin, if store.x.varies() && store.y.varies() { store.slots() } else { 0 });
        let (mut converted, mut moved) = (Vec::new(), 0);
        // Where y grows upward, it is the shader that turns it round.
        let [xs, ys] = [
            (self.keys[0], &store.x, projection, origin[0]),
            (
                self.keys[1],
                &store.y,
                Projection { meridian: 0.0, ..projection },
                origin[1] * projection.y_sign(),
            ),
        ]
        .map(|(key, coordinates, along, origin)| {
            let (texture, stale) =
                pass.painter.column(key, size_of::<f32>(), placed, &[coordinates.changes()]);
            moved = moved.max(stale.iter().map(Range::len).sum());
            for slots in stale {
                let values = match coordinates {
                    Coordinates::F32(column) if are_raw => &column.values()[slots.clone()],
                    _ => {
                        converted.resize(slots.len(), 0.0);
                        high_parts(&mut converted, coordinates, slots.clone(), along, origin);
                        &converted
                    }
                };
                pass.painter.write(texture, slots, bytemuck::cast_slice(values));
            }
            texture
        });

        // The low parts stay until most markers move, so that zooming in and out doesn't send them again and again.
        let scale = camera.scale * pass.pixel_ratio * shown.stretch(camera.centre[1]) / shown.stretch(0.0);
        let is_deep = !are_raw && from_origin(origin, centre) * scale > REACH_OF_F32;
        self.has_low_parts = is_deep || self.has_low_parts && moved < placed / 2;
        let (len, sources) =
            (if self.has_low_parts { placed } else { 0 }, [store.x.changes(), store.y.changes()]);
        let (low_parts, stale) = pass.painter.column(self.keys[2], size_of::<[f32; 2]>(), len, &sources);
        for slots in stale {
            converted.clear();
            for [x, y] in slots.clone().map(|slot| projection.to_plane(store.place(slot))) {
                let [.., low_x, low_y] = split([x - origin[0], y - origin[1]]);
                converted.extend([low_x, low_y]);
            }
            pass.painter.write(low_parts, slots, bytemuck::cast_slice(&converted));
        }

        let (south, rest) = (centre[1], shown.plane_y(-centre[1]) - camera.centre[1]);
        let latitudes = [south, -MAX_LATITUDE - south, MAX_LATITUDE - south, rest].map(|part| part as f32);
        PositionBindings {
            xs,
            ys,
            low_parts,
            centre: split([centre[0] - origin[0], centre[1] - origin[1]]),
            latitudes,
        }
    }
}

/// Writes the coordinates as f32 offsets from `origin`. `along` must have a meridian only for x.
fn high_parts(
    into: &mut [f32],
    coordinates: &Coordinates,
    slots: Range<usize>,
    along: Projection,
    origin: f64,
) {
    fn convert<T: Copy + Into<f64>>(into: &mut [f32], values: &[T], along: Projection, origin: f64) {
        let pairs = into.iter_mut().zip(values);
        if along.meridian != 0.0 {
            for (part, &longitude) in pairs {
                *part = (along.plane_x(longitude.into()) - origin) as f32;
            }
        } else {
            for (part, &value) in pairs {
                *part = (value.into() - origin) as f32;
            }
        }
    }
    match coordinates {
        Coordinates::F32(column) => convert(into, &column.values()[slots], along, origin),
        Coordinates::F64(column) => convert(into, &column.values()[slots], along, origin),
    }
}
