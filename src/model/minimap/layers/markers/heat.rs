//! Draws a layer's markers as a heat map. `shaders/map/heat.wgsl` explains the passes.

use super::store::Store;
use super::value_colors::StopUniforms;
use crate::model::color::{Color, ColorStop};
use crate::model::minimap::generated::MinimapShape;
use crate::model::minimap::geometry::Bounds;
use crate::model::minimap::pass::{Level, Pass, Scratch, Texture};
use crate::model::minimap::view::{Camera, Viewport};
use crate::shaders::map_heat::{BLOCKS, Fields};
use crate::shaders::map_markers;
use std::ops::Range;

/// The grid has this many cells to the radius, unless they would then be under `LEAST_CELL` logical pixels wide, or more
/// than `MOST_CELLS` along the map's side.
const CELLS_IN_A_RADIUS: f64 = 6.0;
const LEAST_CELL: f64 = 1.5;
const MOST_CELLS: f64 = 1000.0;
/// A 16-bit float stops growing after some hundreds of additions. Where sums have no more bits, the markers are dealt out
/// among copies of the grid, about this many to the four channels of each, in a texture of at most `SUMS_SIDE`.
const MARKERS_IN_A_COPY: usize = 256;
const SUMS_SIDE: u32 = 2048;
/// What the heaviest marker adds. The rest of a 16-bit float's range is left for the light ones.
const HEAVIEST: f32 = 8.0;

const DEFAULT_COLORS: [ColorStop; 5] = [
    ColorStop { at: 0.0, color: Color::rgba(0x3d6b_e0b0) },
    ColorStop { at: 0.25, color: Color::rgba(0x1fc2_c9d0) },
    ColorStop { at: 0.5, color: Color::rgba(0xf5e0_4ae0) },
    ColorStop { at: 0.75, color: Color::rgba(0xf78c_2ae8) },
    ColorStop { at: 1.0, color: Color::rgba(0xd719_2cf0) },
];

/// The greatest weight in each layer.
#[derive(Default)]
pub struct Heaviest {
    by_layer: Vec<f32>,
    inputs: Option<(u32, u32, usize)>,
}

impl Heaviest {
    fn get(&mut self, store: &Store, layer: u8) -> f32 {
        let inputs = (store.value.revision, store.layer.revision, store.slots());
        if self.inputs.replace(inputs) != Some(inputs) {
            self.by_layer = vec![0.0; 256];
            for slot in 0..store.value.values().len().max(1) {
                let value = store.value.get(slot);
                let weight = if value.is_finite() { value } else { 1.0 };
                let most = &mut self.by_layer[usize::from(store.layer.get(slot))];
                *most = if weight > *most { weight } else { *most };
            }
            if !store.value.varies() {
                let shared = self.by_layer[usize::from(store.layer.get(0))];
                self.by_layer.fill(shared);
            }
        }
        self.by_layer[usize::from(layer)]
    }
}

/// The box that the grid must cover. It is the screen, or under a tilt the ground in view, turned as the view is.
fn grid_area(viewport @ Viewport { camera, .. }: &Viewport) -> Option<Bounds> {
    if !camera.is_tilted() {
        return Some(viewport.screen());
    }
    let from_above = Camera::new(camera.centre, camera.scale, camera.rotation);
    let mut corners = camera.unproject_polygon(&viewport.screen().corners());
    corners.iter_mut().for_each(|place| *place = from_above.project(*place));
    (!corners.is_empty()).then(|| Bounds::holding(&corners))
}

/// Draws the markers at these `ranks` as heat. The markers' shader adds them up, with `fields` and `textures`.
pub fn draw(
    pass: &mut Pass<'_>,
    heaviest: &mut Heaviest,
    layer: u8,
    ranks: Range<u32>,
    fields: map_markers::Fields,
    textures: &[Texture],
) {
    let (styles, outline) = (&pass.markers.layer_styles, &pass.viewport.outline);
    let (style, heaviest) = (styles.get(layer), heaviest.get(&pass.markers.store, layer));
    if styles.opacity(layer) == 0.0 || heaviest <= 0.0 {
        return;
    }
    let Some(area) = grid_area(pass.viewport) else { return };
    let (half, middle) =
        (area.size().map(|side| side / 2.0), area.centre().map(|along| (along * pass.pixel_ratio) as f32));
    let (radius, side) = (f64::from(style.heat), 2.0 * half[0].max(half[1]));
    let cell = (radius / CELLS_IN_A_RADIUS).max(LEAST_CELL).max(side / MOST_CELLS);
    // Sharing a marker among cells, and smoothing between cells, spread it by one more.
    let reach = (radius / cell - 1.0).max(1.0);
    let grid = half.map(|half| 2 * (half / cell + reach + 3.0).ceil() as u32);
    let wanted =
        if pass.painter.has_wide_sums() { 1 } else { (ranks.len() / MARKERS_IN_A_COPY).next_power_of_two() };
    let across = (wanted as u32).min(SUMS_SIDE / grid[0]);
    let copies = [across, (wanted as u32).div_ceil(across).min(SUMS_SIDE / grid[1])];
    let cell = (cell * pass.pixel_ratio) as f32;

    let uniform = pass.uniform(&map_markers::Fields {
        heat_grid: [grid[0], grid[1], copies[0], copies[1]].map(|count| count as f32),
        heat_cell: cell,
        heat_middle: middle,
        heat_scale: HEAVIEST / heaviest,
        ..fields
    });
    let sums = pass.painter.scratch(Scratch::Sums, [grid[0] * copies[0], grid[1] * copies[1]]);
    let binding = pass.painter.bind_to(Some(sums), uniform, "heat", textures);
    pass.draw(Level::Offscreen, binding, ranks);

    let stops = if style.colors.is_empty() { &DEFAULT_COLORS[..] } else { &style.colors };
    // Colours that were written for values, such as speeds, are stretched over the heat.
    let last = stops[stops.len() - 1].at.max(1.0);
    let stops = StopUniforms::new(stops, &|at| (at / last).max(0.0), pass.style.color);
    let uniform = pass.uniform(&Fields {
        levels: stops.levels,
        colors: stops.colors,
        grid: grid.map(|count| count as f32),
        upright: fields.upright,
        middle,
        cell,
        reach: reach as f32,
        opacity: styles.opacity(layer),
        stop_count: stops.count,
        is_round: (outline.shape == MinimapShape::Circle).into(),
    });
    let mut run = |fragment, size, [sums, cells]: [Texture; 2]| {
        let output = pass.painter.scratch(Scratch::Words, size);
        let binding =
            pass.painter.bind_to(Some(output), uniform, fragment, &[sums, cells, Texture::NoColumn]);
        pass.draw(Level::Offscreen, binding, 0..1);
        output
    };
    let weights = run("total", grid, [sums, Texture::NoColumn]);
    let densities = run("spread", grid, [Texture::NoImage, weights]);
    let peaks = run("peak", [BLOCKS; 2], [Texture::NoImage, densities]);
    let binding = pass.painter.bind(uniform, "fragment", &[Texture::NoImage, densities, peaks]);
    pass.draw(Level::Numbered(layer), binding, 0..1);
}
