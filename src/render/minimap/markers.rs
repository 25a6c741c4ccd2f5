//! A quad for each marker and pointer. `shaders/map/markers.wgsl` explains the technique.

use super::columns::{COLUMNS, Columns, OPTIONAL_COLUMNS};
use super::layer::{Bindings, COLUMN_BINDING, Draw, FogUniform, LayerContext, LayerProgram, ViewUniform};
use super::uploader::{ColumnTexture, Uploader};
use crate::model::color::Color;
use crate::model::constants::NO_COLOR;
use crate::model::minimap::icon_atlas::Cell;
use crate::model::minimap::markers::changes::ROW;
use crate::model::minimap::markers::column::Column;
use crate::model::minimap::markers::glide::clock;
use crate::model::minimap::markers::layer::Markers;
use crate::model::minimap::outline::SPOKES;
use crate::model::minimap::{Minimap, MinimapShape, SizeUnits};
use crate::render::gpu::{Texture, extent, texture_binding};
use crate::render::motion::split;
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};

static GENERAL: LayerProgram = LayerProgram { shader: &shaders::MAP_MARKERS, fragment: "fragment", textures };
static CROWD: LayerProgram = LayerProgram { shader: &shaders::MAP_MARKERS, fragment: "crowd", textures };
static RINGS: LayerProgram = LayerProgram { shader: &shaders::MAP_MARKERS, fragment: "ring", textures };

const HAS_LAGS: u32 = 2;
const HAS_ORDER: u32 = 4;
const CIRCLE: u32 = 512;
const MASKED: u32 = 1024;
const AS_RINGS: u32 = 2048;
const FANNED: u32 = 4096;
/// Among the textures.
const ORDER: usize = 3;
const PIN_SLOTS: usize = 12;
/// Fewer markers don't repay the compiling of a second pipeline.
const LEAST_CROWD: usize = 20_000;

/// The icon atlas, the columns, then the fog.
fn textures() -> Vec<wgpu::BindingType> {
    std::iter::once(texture_binding(true)).chain([COLUMN_BINDING; COLUMNS + 1]).collect()
}

/// `Layer` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    view: ViewUniform,
    fog: FogUniform,
    centre: [f32; 4],
    icon_tint: [f32; 4],
    dot_tint: [f32; 4],
    atlas_texel: [f32; 2],
    atlas_shrink: f32,
    pin_margin: f32,
    glide: f32,
    now_fraction: f32,
    now: u32,
    flags: u32,
    marker_count: u32,
    pin_count: u32,
    icon_count: u32,
    cell_count: u32,
    map_color: u32,
    rotation: u32,
    size: u32,
    color: u32,
    icon: u32,
    layer: u32,
    pinned: u32,
    y_sign: f32,
    world_size: [f32; 4],
    latitudes: [f32; 4],
    layer_opacity: [f32; 256],
    spokes: [f32; SPOKES],
}

#[derive(Default)]
pub struct MarkerLayer {
    columns: Columns,
    /// Bound in place of a column that has one value for all.
    no_column: Option<Texture>,
    /// For all the markers, the selection and the fan.
    bindings: [Bindings; 3],
    /// The selection's slots, the fan's, and the fan's points.
    lists: [ColumnTexture; 3],
    /// What this frame's markers are drawn with.
    uniform: Option<Box<Uniform>>,
    views: Vec<wgpu::TextureView>,
}

impl MarkerLayer {
    pub fn prepare(
        &mut self,
        context: &mut LayerContext<'_>,
        markers: &Markers,
        map: &Minimap,
    ) -> Option<Draw> {
        let (gpu, viewing, pixel_ratio) = (context.gpu, context.viewing, context.framing.pixel_ratio);
        context.has_changed |=
            self.columns.update(gpu, markers, &viewing, map.flat_bounds(), pixel_ratio.into());
        let (Markers { store, icons, pins, layer_opacity, .. }, style) = (markers, &map.style);
        let most = gpu.max_texture_side as usize * ROW;
        let drawn = if store.x.varies() && store.y.varies() { markers.listed().min(most) } else { 0 };
        (self.uniform, self.views) = (None, Vec::new());
        if drawn == 0 && markers.clusters.fan.slots.len() == 0 {
            return None;
        }

        let atlas = match &icons.image {
            Some(image) => context.images.get(gpu, image),
            None => context.images.blank().clone(),
        };
        let [atlas_width, atlas_height] =
            icons.image.as_ref().map_or([1; 2], |image| [image.width(), image.height()]);
        let [x, y] = self.columns.centre.map(split);
        let optional = self.columns.textures[..OPTIONAL_COLUMNS].iter().rev();
        let flags = optional.fold(0, |flags, column| flags << 1 | u32::from(column.texture.is_some()))
            | (CIRCLE * u32::from(style.shape == MinimapShape::Circle))
            | (MASKED * u32::from(style.mask.is_some()));
        let is_gliding = store.glide.is_moving(viewing.now);
        let (now, now_fraction) = if is_gliding { clock(viewing.now) } else { (0, 0.0) };
        let own_color = Some(store.color.get(0)).filter(|&color| color != NO_COLOR).map(Color::rgba);
        let tint = |otherwise| Color { a: 255, ..own_color.unwrap_or(otherwise) }.premultiplied();
        let (camera, projection, mut layer_opacity) = (viewing.camera, viewing.projection, *layer_opacity);
        let radians = if projection.geo { 1f64.to_radians() } else { 0.0 };
        for (layer, _) in
            markers.layer_styles.iter().filter(|(_, style)| style.size_units == SizeUnits::World)
        {
            layer_opacity[usize::from(layer)] *= -1.0;
        }

        let uniform = Uniform {
            view: context.view(),
            fog: context.fog,
            centre: [x.0, y.0, x.1, y.1],
            icon_tint: tint(Color::WHITE),
            dot_tint: tint(style.color),
            atlas_texel: [1.0 / atlas_width as f32, 1.0 / atlas_height as f32],
            atlas_shrink: (atlas_width / atlas.texture.raw.width()).ilog2() as f32,
            pin_margin: (viewing.outline.margin() * f64::from(pixel_ratio)) as f32,
            glide: store.glide.duration() as f32,
            now_fraction,
            now,
            flags: if is_gliding { flags } else { flags & !HAS_LAGS },
            marker_count: drawn as u32,
            pin_count: (pins.slots.len().min(most) as u32) << u32::from(context.fog_cells.is_some()),
            icon_count: icons.count as u32,
            cell_count: icons.cells.len() as u32,
            map_color: style.color.to_rgba(),
            rotation: store.rotation.get(0).to_bits(),
            size: store.size.get(0).to_bits(),
            color: store.color.get(0),
            icon: store.icon.get(0).into(),
            layer: store.layer.get(0).into(),
            pinned: store.pinned.get(0).into(),
            y_sign: if projection.geo { -1.0 } else { projection.y_sign() as f32 },
            latitudes: self.columns.latitudes,
            world_size: [camera.scale * projection.stretch(0.0), camera.centre[1] * radians, radians, 0.0]
                .map(|part| part as f32),
            layer_opacity,
            spokes: *viewing.outline.spokes,
        };
        let no_column = self.no_column.get_or_insert_with(|| {
            gpu.texture(extent(1, 1), 1, wgpu::TextureFormat::R32Uint, wgpu::TextureUsages::empty())
        });
        let columns =
            self.columns.textures.iter().map(|column| &column.texture.as_ref().unwrap_or(no_column).view);
        let fog_cells = context.fog_cells.clone();
        let fog_cells = fog_cells.as_ref().unwrap_or(&no_column.view);
        let views: Vec<_> = std::iter::once(&atlas.texture.view).chain(columns).chain([fog_cells]).collect();
        let program =
            if drawn >= LEAST_CROWD && is_uniform_crowd(markers, pixel_ratio) { &CROWD } else { &GENERAL };
        let quads = uniform.marker_count + uniform.pin_count;
        if markers.selection.slots.len() + markers.clusters.fan.slots.len() > 0 {
            (self.uniform, self.views) = (Some(Box::new(uniform)), views.iter().copied().cloned().collect());
        }
        Some(self.bindings[0].draw(context, program, bytemuck::bytes_of(&uniform), &views, quads))
    }

    /// After `prepare`.
    pub fn prepare_selection(&mut self, context: &mut LayerContext<'_>, map: &Minimap) -> Option<Draw> {
        let mut uniform = self.upload_list(context, 0, &map.markers.selection.slots, AS_RINGS)?;
        uniform.map_color = map.style.selection_color.to_rgba();
        let mut views: Vec<_> = self.views.iter().collect();
        views[ORDER] = &self.lists[0].texture.as_ref()?.view;
        Some(self.bindings[1].draw(
            context,
            &RINGS,
            bytemuck::bytes_of(&uniform),
            &views,
            uniform.marker_count,
        ))
    }

    /// After `prepare`.
    pub fn prepare_fan(&mut self, context: &mut LayerContext<'_>, map: &Minimap) -> Option<Draw> {
        let fan = &map.markers.clusters.fan;
        let uniform = self.upload_list(context, 1, &fan.slots, FANNED)?;
        let mut uploader = Uploader::new(context.gpu);
        uploader.column(&mut self.lists[2], wgpu::TextureFormat::Rg32Uint, &fan.points);
        context.has_changed |= uploader.has_changed;
        let mut views: Vec<_> = self.views.iter().collect();
        views[ORDER] = &self.lists[1].texture.as_ref()?.view;
        views[PIN_SLOTS] = &self.lists[2].texture.as_ref()?.view;
        Some(self.bindings[2].draw(
            context,
            &GENERAL,
            bytemuck::bytes_of(&uniform),
            &views,
            uniform.marker_count,
        ))
    }

    /// Gives the uniform that draws just these slots.
    fn upload_list(
        &mut self,
        context: &mut LayerContext<'_>,
        list: usize,
        slots: &Column<u32>,
        flag: u32,
    ) -> Option<Uniform> {
        let mut uploader = Uploader::new(context.gpu);
        uploader.column(&mut self.lists[list], wgpu::TextureFormat::R32Uint, slots);
        context.has_changed |= uploader.has_changed;
        let all = self.uniform.as_deref().filter(|_| slots.len() > 0)?;
        Some(Uniform {
            flags: all.flags | HAS_ORDER | flag,
            marker_count: slots.len() as u32,
            pin_count: 0,
            ..*all
        })
    }
}

/// Whether the shader's `crowd` can draw them.
fn is_uniform_crowd(Markers { store, icons, layer_styles, .. }: &Markers, pixel_ratio: f32) -> bool {
    let all_have_a_size = !store.size.varies() && store.size.get(0).is_finite();
    let may_be_enlarged = |cell: &Cell| {
        let widest = if all_have_a_size { store.size.get(0) } else { store.largest.max(cell.width) };
        cell.width > 0.0 && widest * pixel_ratio > f32::from(cell.pixels[0])
    };
    let has_one_tint =
        !store.color.varies() && (store.color.get(0) != NO_COLOR || !icons.cells.iter().any(Cell::is_white));
    has_one_tint && !layer_styles.has_world_sizes() && !icons.cells.iter().any(may_be_enlarged)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_uniform, layout_of};

    #[test]
    fn the_uniform_matches_the_shader() {
        let layout = layout_of!(Uniform: view, fog, centre, icon_tint, dot_tint, atlas_texel, atlas_shrink, pin_margin, glide,
            now_fraction, now, flags, marker_count, pin_count, icon_count, cell_count, map_color, rotation, size, color,
            icon, layer, pinned, y_sign, world_size, latitudes, layer_opacity, spokes);
        assert_uniform(&GENERAL.shader.wgsl(false), "Layer", layout);
    }
}
