//! Everything that the marker shader needs besides the columns.

use super::columns::{Columns, OPTIONAL_COLUMNS, split};
use crate::model::minimap::camera::Camera;
use crate::model::minimap::dirty::ROW;
use crate::model::minimap::glide::clock;
use crate::model::minimap::icons::Cell;
use crate::model::minimap::marker::{NO_COLOR, packed};
use crate::model::minimap::outline::SPOKES;
use crate::model::minimap::{MOST_PINGS, PING_DURATION};
use crate::render::gpu::{Gpu, Picture};
use crate::{Color, Image, Minimap, MinimapShape};
use bytemuck::{Pod, Zeroable};
use glam::Vec2;

const HAS_TRAILS: u32 = 2;
const HAS_BACKGROUND: u32 = 512;
const CIRCLE: u32 = 1024;
const MASKED: u32 = 2048;
const REDUCED_MOTION: u32 = 4096;
/// Fewer markers don't repay the compiling of a second pipeline.
const LEAST_CROWD: u32 = 20_000;

/// Where the map lies in its picture, in the picture's pixels.
#[derive(Clone, Copy)]
pub struct Framing {
    pub size: Vec2,
    pub centre: Vec2,
    /// For each logical pixel.
    pub pixel_ratio: f32,
}

/// `Scene` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Scene {
    centre: [f32; 4],
    to_clip: [f32; 4],
    background_u: [f32; 4],
    background_v: [f32; 4],
    icon_tint: [f32; 4],
    dot_tint: [f32; 4],
    turn: [f32; 2],
    half_size: [f32; 2],
    sheet_texel: [f32; 2],
    sheet_shrink: f32,
    scale: f32,
    pixel_ratio: f32,
    pin_margin: f32,
    glide: f32,
    now_fraction: f32,
    now: u32,
    flags: u32,
    marker_count: u32,
    ping_count: u32,
    icon_count: u32,
    cell_count: u32,
    map_color: u32,
    rotation: u32,
    size: u32,
    color: u32,
    icon: u32,
    layer: u32,
    pinned: u32,
    pin_count: u32,
    y_sign: f32,
    unused: u32,
    layer_opacity: [f32; 256],
    spokes: [f32; SPOKES],
    pings: [[u32; 4]; MOST_PINGS],
}

impl Scene {
    pub fn new(
        gpu: &Gpu,
        map: &Minimap,
        camera: &Camera,
        columns: &Columns,
        framing: Framing,
        sheet: &Picture,
    ) -> Self {
        let (style, store, outline) = (&map.style, &map.store, map.outline());
        let ratio = f64::from(framing.pixel_ratio);
        let [x, y] = [0, 1].map(|axis| split(camera.centre[axis] - columns.origin[axis]));
        let to_clip = Vec2::new(2.0, -2.0) / framing.size;
        let clip_centre = framing.centre * to_clip + Vec2::new(-1.0, 1.0);

        let optional = columns.textures[..OPTIONAL_COLUMNS].iter().rev();
        let flags = optional.fold(0, |flags, texture| flags << 1 | u32::from(texture.is_some()))
            | (CIRCLE * u32::from(style.shape == MinimapShape::Circle))
            | (MASKED * u32::from(style.mask.is_some()))
            | (REDUCED_MOTION * u32::from(style.reduced_motion));
        let gliding = store.glide.is_moving(map.now);
        let (now, now_fraction) = if gliding { clock(map.now) } else { (0, 0.0) };
        let listed = if map.order.is_listed { map.order.slots.len() } else { store.slots() };
        let drawn = if store.x.varies() && store.y.varies() { listed } else { 0 };
        let most = gpu.max_texture_side as usize * ROW;
        let [sheet_width, sheet_height] =
            map.atlas.sheet.as_ref().map_or([1; 2], |sheet| [sheet.width(), sheet.height()]);

        let own_color = Some(store.color.get(0)).filter(|&color| color != NO_COLOR).map(Color::rgba);
        let tint = |otherwise| Color { a: 255, ..own_color.unwrap_or(otherwise) }.premultiplied();

        let mut scene = Self {
            centre: [x.0, y.0, x.1, y.1],
            to_clip: [to_clip.x, to_clip.y, clip_centre.x, clip_centre.y],
            icon_tint: tint(Color::WHITE),
            dot_tint: tint(style.color),
            turn: camera.turn.map(|part| part as f32),
            half_size: outline.half.map(|half| (half * ratio) as f32),
            sheet_texel: [1.0 / sheet_width as f32, 1.0 / sheet_height as f32],
            sheet_shrink: (sheet_width / sheet.texture.raw.width()).ilog2() as f32,
            scale: (camera.scale * ratio) as f32,
            pixel_ratio: framing.pixel_ratio,
            pin_margin: (outline.margin() * ratio) as f32,
            glide: store.glide.duration() as f32,
            now_fraction,
            now,
            flags: if gliding { flags } else { flags & !HAS_TRAILS },
            marker_count: drawn.min(most) as u32,
            icon_count: map.atlas.count as u32,
            cell_count: map.atlas.cells.len() as u32,
            map_color: packed(style.color),
            rotation: store.rotation.get(0).to_bits(),
            size: store.size.get(0).to_bits(),
            color: store.color.get(0),
            icon: store.icon.get(0).into(),
            layer: store.layer.get(0).into(),
            pinned: store.pinned.get(0).into(),
            pin_count: if drawn > 0 { map.pins.slots.len().min(most) as u32 } else { 0 },
            y_sign: map.plane().y_sign() as f32,
            layer_opacity: map.layer_opacity,
            spokes: *outline.spokes,
            ..Self::zeroed()
        };
        if let Some(image) = &style.background {
            scene.place_background(map, camera, image, gpu.max_texture_side);
        }
        for ping in &map.pings {
            let progress = ((map.now - ping.start) / PING_DURATION).max(0.0) as f32;
            let [x, y] = camera
                .point([ping.place[0], map.plane().down(ping.place[1])])
                .map(|along| (along * ratio) as f32);
            if progress < 1.0 && (x + y).is_finite() {
                let color = packed(ping.color.unwrap_or(style.color));
                scene.pings[scene.ping_count as usize] =
                    [x.to_bits(), y.to_bits(), progress.to_bits(), color];
                scene.ping_count += 1;
            }
        }
        scene
    }

    /// The background, the markers, the pointers and the pings.
    pub fn quads(&self) -> u32 {
        1 + self.marker_count + self.pin_count + self.ping_count
    }

    /// Whether the shader's `crowd` can draw it, and is worth it.
    pub fn is_crowd(&self, Minimap { store, atlas, .. }: &Minimap) -> bool {
        let all_have_a_size = !store.size.varies() && store.size.get(0).is_finite();
        let may_be_enlarged = |cell: &Cell| {
            let widest = if all_have_a_size { store.size.get(0) } else { store.largest.max(cell.width) };
            cell.width > 0.0 && widest * self.pixel_ratio > f32::from(cell.pixels[0])
        };
        self.marker_count >= LEAST_CROWD
            && self.ping_count == 0
            && !store.color.varies()
            && !atlas.cells.iter().any(may_be_enlarged)
    }

    fn place_background(&mut self, map: &Minimap, camera: &Camera, image: &Image, max_texture_side: u32) {
        let (bounds, [cos, sin]) = (map.flat_bounds(), camera.turn);
        let [across, down] = bounds.size().map(|side| side * camera.scale * f64::from(self.pixel_ratio));
        let [u, v] = [0, 1].map(|axis| (camera.centre[axis] - bounds.min[axis]) / bounds.size()[axis]);
        let shrink = image.width().max(image.height()).div_ceil(max_texture_side).next_power_of_two();
        let texels_to_a_pixel =
            (f64::from(image.width()) / across).max(f64::from(image.height()) / down) / f64::from(shrink);
        let level = (texels_to_a_pixel.ln() * std::f64::consts::LOG2_E - 0.4).max(0.0);
        self.background_u = [cos / across, sin / across, u, level].map(|part| part as f32);
        self.background_v = [-sin / down, cos / down, v, 0.0].map(|part| part as f32);
        if across > 0.0 && down > 0.0 {
            self.flags |= HAS_BACKGROUND;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{layout_of, members, validated};

    #[test]
    fn the_scene_matches_the_shader() {
        let (size, fields) = layout_of!(Scene: centre, to_clip, background_u, background_v, icon_tint, dot_tint, turn, half_size, sheet_texel,
            sheet_shrink, scale, pixel_ratio, pin_margin, glide, now_fraction, now, flags, marker_count, ping_count,
            icon_count, cell_count, map_color, rotation, size, color, icon, layer, pinned, pin_count, y_sign, unused,
            layer_opacity, spokes, pings);
        let module = validated(super::super::pass::SOURCE);
        let declared: Vec<_> = members(&module, "Scene")
            .iter()
            .map(|member| (member.name.as_deref().unwrap(), member.offset as usize))
            .collect();
        assert_eq!(declared, fields);
        assert_eq!(size % 16, 0);
    }
}
