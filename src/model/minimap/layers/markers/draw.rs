//! Draws the markers, their pointers, the selection's rings and a fanned-out cluster. Each of those is the same shader
//! run over another list of slots. `shaders/map/markers.wgsl` explains the technique.

use super::Markers;
use super::glide::clock;
use super::heat::{self, Heaviest};
use super::icon_atlas::Cell;
use super::positions::{PositionBindings, Positions};
use crate::model::color::Color;
use crate::model::constants::NO_COLOR;
use crate::model::minimap::generated::{MinimapShape, SizeUnits};
use crate::model::minimap::geometry::cos_sin;
use crate::model::minimap::layer::{Layer, LayerCache, LayerContext};
use crate::model::minimap::pass::{Level, Pass, Texture};
use crate::model::minimap::storage::Column;
use crate::model::minimap::view::Viewport;
use crate::shaders::map_common::QUADS_IN_A_BLOCK;
use crate::shaders::map_markers::{self as shader, Fields};
use std::ops::Range;

/// Fewer markers don't repay the compiling of a second pipeline.
const LEAST_CROWD: usize = 20_000;
/// Where `sizes` is among the shader's textures.
const SIZES: usize = 10;

#[derive(Default)]
pub struct MarkerLayer {
    /// For each marker of the fan: its slot, then the bits of its point's x and y.
    fan: Column<[u32; 4]>,
}

impl Layer for MarkerLayer {
    fn lay_out(&mut self, map: &mut LayerContext<'_>, viewport: &Viewport) {
        map.markers.cull(viewport);
        let fan = &map.markers.clusters.fan;
        let texel = |&slot: &u32| {
            let [x, y] = fan.point_of(viewport, slot as usize)?;
            Some([slot, (x as f32).to_bits(), (y as f32).to_bits(), 0])
        };
        self.fan.assign(&fan.slots.iter().filter_map(texel).collect::<Vec<_>>());
    }

    fn draw(&self, pass: &mut Pass<'_>, cache: &mut LayerCache) {
        let markers @ Markers { store, icons, pins, selection, .. } = pass.markers;
        // The columns are uploaded even if no marker is in view, since the painter would free them otherwise.
        let (positions, heaviest) = cache.get::<(Positions, Heaviest)>();
        let positions = positions.upload(pass);
        let optional = [
            (shader::HAS_LOW_PARTS, positions.low_parts),
            (shader::HAS_LAGS, pass.column(&store.glide.velocities)),
            (shader::HAS_TIMINGS, pass.column(&store.glide.timings)),
            (shader::HAS_ROTATIONS, pass.column(&store.rotation)),
            (shader::HAS_SIZES, pass.column(&store.size)),
            (shader::HAS_COLORS, pass.column(markers.colors())),
            (shader::HAS_ICONS, pass.column(&store.icon)),
            (shader::HAS_LAYERS, pass.column(&store.layer)),
            (shader::HAS_PINS, pass.column(&store.pinned)),
            (shader::HAS_OPACITIES, pass.column(&store.opacity)),
        ];
        let weights = if markers.layer_styles.widest_heat > 0.0 {
            pass.column(&store.value)
        } else {
            Texture::NoColumn
        };
        let (order, cells) = (pass.column(&markers.order.slots), pass.constant(icons.key, &icons.cells));
        let most = pass.painter.max_slots();
        let count = if positions.xs == Texture::NoColumn { 0 } else { markers.listed().min(most) };
        if count == 0 && self.fan.len() == 0 {
            return;
        }

        let (atlas, [uploaded_width, _]) =
            icons.image.as_ref().map_or((Texture::NoImage, [1; 2]), |image| pass.painter.image(image));
        let mut common = common_fields(pass, &positions, uploaded_width);
        let mut textures = vec![Texture::NoColumn, atlas, cells, pass.fog_cells, positions.xs, positions.ys];
        let is_gliding = store.glide.is_moving(pass.viewport.now);
        for (flag, texture) in optional {
            textures.push(texture);
            if texture != Texture::NoColumn && (flag != shader::HAS_LAGS || is_gliding) {
                common.flags |= flag;
            }
        }
        let listing = |list: Texture, flag: u32, count: usize| {
            let flags = common.flags | flag | if list == Texture::NoColumn { 0 } else { shader::HAS_LIST };
            (Fields { flags, count: count as u32, ..common }, [&[list], &textures[1..]].concat())
        };
        let bind = |pass: &mut Pass<'_>, list: Texture, flag: u32, fragment, count: usize| {
            let (fields, textures) = listing(list, flag, count);
            let uniform = pass.uniform(&fields);
            pass.painter.bind(uniform, fragment, &textures)
        };

        let is_crowd = count >= LEAST_CROWD && is_uniform_crowd(markers, pass.pixel_ratio as f32);
        let some_lie = pass.viewport.camera.is_tilted() && markers.layer_styles.has_world_sizes();
        let fragment = if some_lie { "lying" } else { "fragment" };
        let mut all = None;
        for (layer, ranks) in layer_runs(markers, count) {
            if markers.layer_styles.get(layer).heat > 0.0 {
                // Heat has no use for sizes, so the weights take their place.
                let (mut fields, mut textures) = listing(order, shader::AS_HEAT, count);
                fields.flags =
                    fields.flags & !shader::HAS_SIZES | (shader::HAS_SIZES * u32::from(store.value.varies()));
                (fields.size, textures[SIZES]) = (store.value.get(0).to_bits(), weights);
                heat::draw(pass, heaviest, layer, ranks, fields, &textures);
            } else {
                let fragment = if is_crowd { "crowd" } else { fragment };
                let binding = *all.get_or_insert_with(|| bind(pass, order, 0, fragment, count));
                pass.draw(Level::Numbered(layer), binding, ranks);
            }
        }

        // Under a fog, each pinned marker is drawn again with its pointer, so that it lies on top.
        let pin_quads = pins.slots.len().min(most) << u8::from(pass.viewport.fog.is_some());
        for (list, flag, fragment, count) in [
            (pass.column(&pins.slots), shader::AS_POINTERS, fragment, pin_quads),
            (pass.column(&selection.ringed), shader::AS_RINGS, "ring", selection.ringed.len()),
            (pass.column(&self.fan), shader::FANNED, "fragment", self.fan.len()),
        ] {
            if count > 0 {
                let binding = bind(pass, list, flag, fragment, count);
                pass.draw(Level::Overlay, binding, 0..count as u32);
            }
        }
    }
}

/// Returns each numbered layer with the ranks of its markers.
fn layer_runs(markers @ Markers { store, order, .. }: &Markers, count: usize) -> Vec<(u8, Range<u32>)> {
    let (mut runs, mut start) = (Vec::new(), 0);
    while start < count {
        let layer = store.layer.get(markers.listed_slot(start));
        let is_in_run = |&slot: &u32| store.layer.get(slot as usize) <= layer;
        let mut end = if order.is_listed {
            order.slots.values().partition_point(is_in_run).max(start + 1)
        } else {
            count
        };
        // Whole blocks take one draw call. The shader leaves out the quads past the count.
        if end >= count && count > QUADS_IN_A_BLOCK as usize {
            end = count.next_multiple_of(QUADS_IN_A_BLOCK as usize);
        }
        runs.push((layer, start as u32..end as u32));
        start = end;
    }
    runs
}

/// The fields that all the lists share. `uploaded_width` is the width of the atlas's texture.
fn common_fields(pass: &Pass<'_>, positions: &PositionBindings, uploaded_width: u32) -> Fields {
    let (Markers { store, icons, layer_styles, .. }, style) = (pass.markers, pass.style);
    let &Viewport { ref camera, projection, ref outline, now, .. } = pass.viewport;
    let atlas_size = icons.image.as_ref().map_or([1; 2], |image| [image.width(), image.height()]);
    // A clock that ran at rest would make every frame's uniform differ.
    let (now, now_fraction) = if store.glide.is_moving(now) { clock(now) } else { (0, 0.0) };
    let own_color = Some(pass.markers.colors().get(0)).filter(|&color| color != NO_COLOR).map(Color::rgba);
    let tint = |otherwise| Color { a: 255, ..own_color.unwrap_or(otherwise) }.premultiplied();
    let radians = if projection.geo { 1f64.to_radians() } else { 0.0 };
    let mut opacities = layer_styles.marker_opacities;
    for (layer, _) in layer_styles.iter().filter(|(_, style)| style.size_units == SizeUnits::World) {
        opacities[usize::from(layer)] *= -1.0;
    }
    Fields {
        centre: positions.centre,
        icon_tint: tint(Color::WHITE),
        dot_tint: tint(style.color),
        atlas_texel: atlas_size.map(|side| 1.0 / side as f32),
        atlas_shrink: (atlas_size[0] / uploaded_width).ilog2() as f32,
        pin_margin: (outline.margin() * pass.pixel_ratio) as f32,
        longest_glide: store.glide.longest_duration,
        now_fraction,
        now,
        flags: (shader::CIRCLE * u32::from(outline.shape == MinimapShape::Circle))
            | (shader::MASKED * u32::from(outline.mask.is_some())),
        count: 0,
        icon_count: icons.count as u32,
        cell_count: icons.cells.len() as u32,
        selection_color: style.selection_color.to_rgba(),
        rotation: store.rotation.get(0).to_bits(),
        size: store.size.get(0).to_bits(),
        color: pass.markers.colors().get(0),
        icon: store.icon.get(0).into(),
        number: store.layer.get(0).into(),
        pinned: store.pinned.get(0).into(),
        opacity: store.opacity.get(0).to_bits(),
        glide_end: if store.glide.timings.varies() { 0 } else { store.glide.timings.get(0).end },
        heat_cell: 0.0,
        heat_scale: 0.0,
        heat_grid: [0.0; 4],
        signs: [1.0, if projection.geo { -1.0 } else { projection.y_sign() as f32 }],
        world_size: [camera.scale * projection.stretch(0.0), camera.centre[1] * radians, radians, 0.0]
            .map(|part| part as f32),
        latitudes: positions.latitudes,
        upright: cos_sin(-camera.rotation).map(|part| part as f32),
        heat_middle: [0.0; 2],
        layer_opacity: bytemuck::cast(opacities),
        nudges: pass.markers.nudges.packed(),
        spokes: outline.mask.as_ref().map_or([[0.0; 4]; 16], |mask| bytemuck::cast(mask.spokes)),
    }
}

/// Whether the shader's `crowd` can draw them.
fn is_uniform_crowd(
    markers @ Markers { store, icons, layer_styles, .. }: &Markers,
    pixel_ratio: f32,
) -> bool {
    let all_have_a_size = !store.size.varies() && store.size.get(0).is_finite();
    let may_be_enlarged = |cell: &Cell| {
        let widest = if all_have_a_size { store.size.get(0) } else { store.largest.max(cell.width) };
        cell.width > 0.0 && widest * pixel_ratio > f32::from(cell.pixels[0])
    };
    let has_one_tint = !markers.colors().varies()
        && (markers.colors().get(0) != NO_COLOR || !icons.cells.iter().any(Cell::is_white));
    has_one_tint && !layer_styles.has_world_sizes() && !icons.cells.iter().any(may_be_enlarged)
}
