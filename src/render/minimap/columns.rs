//! A minimap's columns as textures, kept in step by uploading only the slots that changed.

use super::uploader::Uploader;
use crate::Minimap;
use crate::model::minimap::camera::{Camera, length};
use crate::model::minimap::coordinates::Coordinates;
use crate::model::minimap::dirty::Dirty;
use crate::model::minimap::plane::Plane;
use crate::render::gpu::{Gpu, Texture};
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
    pub textures: [Option<Texture>; COLUMNS],
    /// The point of the plane that places are measured from.
    pub origin: [f64; 2],
    /// Made for these textures.
    pub binding: Option<wgpu::BindGroup>,
    plane: Option<Plane>,
    uploads: u32,
    atlas_revision: Option<u32>,
}

impl Columns {
    /// Returns whether anything changed.
    pub fn update(&mut self, gpu: &Gpu, map: &mut Minimap, camera: &Camera, pixel_ratio: f64) -> bool {
        if self.uploads != map.uploads {
            *self = Self::default();
        }
        map.uploads = map.uploads.wrapping_add(1);
        self.uploads = map.uploads;

        let (plane, bounds) = (map.plane(), map.flat_bounds());
        let from_origin = |origin: [f64; 2], [x, y]: [f64; 2]| length([x - origin[0], y - origin[1]]);
        let store = &mut map.store;
        let [
            low_parts,
            trails,
            order,
            rotations,
            sizes,
            colors,
            icons,
            layers,
            pins,
            xs,
            ys,
            pin_slots,
            cells,
        ] = &mut self.textures;
        // The world's own f32s need no origin, and have no low parts.
        let are_raw =
            !plane.geo && matches!([&store.x, &store.y], [Coordinates::Narrow(_), Coordinates::Narrow(_)]);
        let (best, slack) =
            if are_raw { ([0.0; 2], 0.0) } else { (bounds.centre(), 4.0 * length(bounds.size())) };
        if self.plane != Some(plane) || from_origin(self.origin, best) > slack {
            (self.plane, self.origin, self.binding) = (Some(plane), best, None);
            (*xs, *ys, *low_parts) = (None, None, None);
        }

        let mut uploader = Uploader::new(gpu, &mut self.binding);
        let (origin, placed) =
            (self.origin, if store.x.varies() && store.y.varies() { store.slots() } else { 0 });
        let (mut moved, mut converted) = (Dirty::default(), Vec::new());
        // Where y grows upward, it is the shader that turns it round.
        for (texture, coordinates, geo, origin) in
            [(xs, &mut store.x, false, origin[0]), (ys, &mut store.y, plane.geo, origin[1] * plane.y_sign())]
        {
            let dirty = coordinates.take_dirty();
            uploader.sync(texture, R32Uint, placed, &dirty, &mut |slots, send| match &*coordinates {
                Coordinates::Narrow(column) if are_raw => send(bytemuck::cast_slice(&column.values()[slots])),
                _ => {
                    converted.resize(slots.len(), 0.0);
                    high_parts(&mut converted, coordinates, slots, geo, origin);
                    send(bytemuck::cast_slice(&converted));
                }
            });
            moved.add(&dirty);
        }

        // Once there, the low parts stay until keeping them up would cost as much as sending them again.
        let deep = !are_raw && from_origin(origin, camera.centre) * camera.scale * pixel_ratio > REACH_OF_F32;
        let stays =
            low_parts.is_some() && moved.ranges(placed).iter().map(Range::len).sum::<usize>() < placed / 2;
        let wanted = if deep || stays { placed } else { 0 };
        uploader.sync(low_parts, Rg32Uint, wanted, &moved, &mut |slots, send| {
            converted.clear();
            for slot in slots {
                converted.push(split(store.x.get(slot) - origin[0]).1);
                converted.push(split(plane.down(store.y.get(slot)) - origin[1]).1);
            }
            send(bytemuck::cast_slice(&converted));
        });

        uploader.column(trails, Rgba32Uint, &mut store.glide.trails);
        uploader.column(order, R32Uint, &mut map.order.slots);
        uploader.column(rotations, R32Uint, &mut store.rotation);
        uploader.column(sizes, R32Uint, &mut store.size);
        uploader.column(colors, R32Uint, &mut store.color);
        uploader.column(icons, R16Uint, &mut store.icon);
        uploader.column(layers, R8Uint, &mut store.layer);
        uploader.column(pins, R8Uint, &mut store.pinned);
        uploader.column(pin_slots, R32Uint, &mut map.pins.slots);
        if self.atlas_revision.replace(map.atlas.revision) != Some(map.atlas.revision) {
            (*cells, *uploader.binding) = (None, None);
            uploader.bytes(
                cells,
                Rgba32Uint,
                map.atlas.cells.len(),
                &Dirty::default(),
                bytemuck::cast_slice(&map.atlas.cells),
            );
        }
        uploader.changed
    }
}

fn high_parts(into: &mut [f32], coordinates: &Coordinates, slots: Range<usize>, geo: bool, origin: f64) {
    match coordinates {
        Coordinates::Wide(column) if !geo => {
            for (part, &value) in into.iter_mut().zip(&column.values()[slots]) {
                *part = (value - origin) as f32;
            }
        }
        _ => {
            let plane = Plane { geo, y_up: false };
            for (part, slot) in into.iter_mut().zip(slots) {
                *part = (plane.down(coordinates.get(slot)) - origin) as f32;
            }
        }
    }
}

/// The nearest f32, and what that leaves out.
pub fn split(value: f64) -> (f32, f32) {
    let high = value as f32;
    (high, (value - f64::from(high)) as f32)
}
