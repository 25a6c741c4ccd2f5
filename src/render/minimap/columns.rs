//! A minimap's columns as textures, kept in step by uploading only the slots that changed.

use super::uploader::{ColumnTexture, Uploader};
use crate::model::constants::MAX_LATITUDE;
use crate::model::minimap::camera::Viewing;
use crate::model::minimap::geometry::{Bounds, length};
use crate::model::minimap::markers::changes::Dirty;
use crate::model::minimap::markers::coordinates::Coordinates;
use crate::model::minimap::markers::layer::Markers;
use crate::model::minimap::projection::Projection;
use crate::render::gpu::Gpu;
use crate::render::motion::split;
use std::ops::Range;
use wgpu::TextureFormat::{R8Uint, R16Uint, R32Uint, Rg32Uint, Rgba32Uint};

/// This many pixels from the origin, an f32 is good to a thirty-second of one.
const REACH_OF_F32: f64 = (1 << 19) as f64;
pub const COLUMNS: usize = 13;
/// The first columns are optional, and have a bit each in the shader's `flags`.
pub const OPTIONAL_COLUMNS: usize = 9;

#[derive(Default)]
pub struct Columns {
    /// In the order of the shader's bindings.
    pub textures: [ColumnTexture; COLUMNS],
    /// What places are measured from. The shader projects latitudes, so with `geo` y is degrees south.
    origin: [f64; 2],
    /// The view's centre, from the origin.
    pub centre: [f64; 2],
    /// `latitudes` in the shader.
    pub latitudes: [f32; 4],
    projection: Option<Projection>,
    atlas_revision: Option<u32>,
}

impl Columns {
    /// `bounds` are the map's, on the plane. Returns whether anything was uploaded.
    pub fn update(
        &mut self,
        gpu: &Gpu,
        markers: &Markers,
        viewing: &Viewing<'_>,
        bounds: Bounds,
        pixel_ratio: f64,
    ) -> bool {
        let Viewing { camera, projection: shown, .. } = *viewing;
        let projection = Projection { geo: false, y_up: shown.geo || shown.y_up, ..shown };
        let unprojected = |[x, y]: [f64; 2]| {
            [x, if shown.geo { -shown.world_y(y).clamp(-MAX_LATITUDE, MAX_LATITUDE) } else { y }]
        };
        let centre = unprojected(camera.centre);
        let from_origin = |origin: [f64; 2], [x, y]: [f64; 2]| length([x - origin[0], y - origin[1]]);
        let store = &markers.store;
        let [low_parts, lags, order, rotations, sizes, colors, icons, layers, pins, xs, ys, pin_slots, cells] =
            &mut self.textures;
        // Coordinates that came as f32 are sent as they are. Others are sent as an f32 from an origin near the bounds.
        let are_raw = projection.meridian == 0.0
            && matches!([&store.x, &store.y], [Coordinates::Narrow(_), Coordinates::Narrow(_)]);
        let (best, slack) = if are_raw {
            ([0.0; 2], 0.0)
        } else {
            (unprojected(bounds.centre()), 4.0 * length(bounds.size()))
        };
        if self.projection != Some(projection) || from_origin(self.origin, best) > slack {
            (self.projection, self.origin) = (Some(projection), best);
            (xs.texture, ys.texture, low_parts.texture) = (None, None, None);
        }

        self.centre = [0, 1].map(|axis| centre[axis] - self.origin[axis]);
        let (south, rest) = (centre[1], shown.down(-centre[1]) - camera.centre[1]);
        self.latitudes = [south, -MAX_LATITUDE - south, MAX_LATITUDE - south, rest].map(|part| part as f32);

        let mut uploader = Uploader::new(gpu);
        let (origin, placed) =
            (self.origin, if store.x.varies() && store.y.varies() { store.slots() } else { 0 });
        let (mut moved, mut converted) = (Dirty::default(), Vec::new());
        // Where y grows upward, it is the shader that turns it round.
        for (texture, coordinates, along, origin) in [
            (xs, &store.x, projection, origin[0]),
            (ys, &store.y, Projection { meridian: 0.0, ..projection }, origin[1] * projection.y_sign()),
        ] {
            let dirty = coordinates
                .changes()
                .since(std::mem::replace(&mut texture.seen, coordinates.changes().stamp()));
            uploader.sync(texture, R32Uint, placed, &dirty, &mut |slots, send| match coordinates {
                Coordinates::Narrow(column) if are_raw => send(bytemuck::cast_slice(&column.values()[slots])),
                _ => {
                    converted.resize(slots.len(), 0.0);
                    high_parts(&mut converted, coordinates, slots, along, origin);
                    send(bytemuck::cast_slice(&converted));
                }
            });
            moved = moved.union(&dirty);
        }

        // At a deep zoom, what that f32 leaves out is sent too. It stays until most markers move, so that zooming in and out
        // doesn't send it again and again.
        let scale = camera.scale * pixel_ratio * shown.stretch(camera.centre[1]) / shown.stretch(0.0);
        let deep = !are_raw && from_origin(origin, centre) * scale > REACH_OF_F32;
        let stays = low_parts.texture.is_some()
            && moved.ranges(placed).iter().map(Range::len).sum::<usize>() < placed / 2;
        let wanted = if deep || stays { placed } else { 0 };
        uploader.sync(low_parts, Rg32Uint, wanted, &moved, &mut |slots, send| {
            converted.clear();
            for slot in slots {
                converted.push(split(projection.across(store.x.get(slot)) - origin[0]).1);
                converted.push(split(projection.down(store.y.get(slot)) - origin[1]).1);
            }
            send(bytemuck::cast_slice(&converted));
        });

        uploader.column(lags, Rgba32Uint, &store.glide.lags);
        uploader.column(order, R32Uint, &markers.order.slots);
        uploader.column(rotations, R32Uint, &store.rotation);
        uploader.column(sizes, R32Uint, &store.size);
        uploader.column(colors, R32Uint, &store.color);
        uploader.column(icons, R16Uint, &store.icon);
        uploader.column(layers, R8Uint, &store.layer);
        uploader.column(pins, R8Uint, &store.pinned);
        uploader.column(pin_slots, R32Uint, &markers.pins.slots);
        if self.atlas_revision.replace(markers.icons.revision) != Some(markers.icons.revision) {
            cells.texture = None;
            uploader.slice(cells, Rgba32Uint, &Dirty::default(), &markers.icons.cells);
        }
        uploader.has_changed
    }
}

/// `along` has a meridian only for x.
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
                *part = (along.across(longitude.into()) - origin) as f32;
            }
        } else {
            for (part, &value) in pairs {
                *part = (value.into() - origin) as f32;
            }
        }
    }
    match coordinates {
        Coordinates::Narrow(column) => convert(into, &column.values()[slots], along, origin),
        Coordinates::Wide(column) => convert(into, &column.values()[slots], along, origin),
    }
}
