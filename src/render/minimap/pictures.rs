//! Draws each map's layers, in order, to its picture.

use super::badges::BadgeLayer;
use super::fog::FogLayer;
use super::layer::{
    Bindings, DEPTH_FORMAT, Draw, FogUniform, Framing, LayerContext, LayerPipelines, PICTURE_FORMAT,
    block_indices,
};
use super::markers::MarkerLayer;
use super::shapes::ShapeLayers;
use super::texts::TextLayer;
use super::tiles::TileLayer;
use super::trails::TrailLayer;
use super::{image, pings};
use crate::model::minimap::Minimap;
use crate::model::minimap::layers::Layer;
use crate::render::gpu::{BoundTexture, Buffer, Gpu, Texture, begin_pass, extent};
use crate::render::images::Images;
use std::sync::{Arc, Weak};

/// What the GPU holds for each minimap that has been drawn and still exists.
#[derive(Default)]
pub struct MapPictures {
    pipelines: LayerPipelines,
    indices: Option<Buffer>,
    maps: Vec<MapResources>,
}

#[derive(Default)]
struct MapResources {
    identity: Weak<()>,
    background: Bindings,
    shapes: ShapeLayers,
    /// Only a map with shapes has one.
    depth: Option<Texture>,
    markers: MarkerLayer,
    tiles: TileLayer,
    /// With their layers' numbers.
    trails: Vec<(u8, TrailLayer)>,
    fog: FogLayer,
    badges: BadgeLayer,
    pings: Bindings,
    texts: TextLayer,
    picture: Option<Arc<BoundTexture>>,
    /// What the picture shows.
    draws: Vec<Draw>,
}

impl MapPictures {
    pub fn free_unused(&mut self) {
        self.maps.retain(|map| map.identity.strong_count() > 0);
    }

    /// The map's picture. It records a pass unless the last one is still right.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        images: &mut Images,
        encoder: &mut wgpu::CommandEncoder,
        map: &Minimap,
        framing: Framing,
    ) -> Arc<BoundTexture> {
        let index = self.maps.iter().position(|held| held.identity.as_ptr() == Arc::as_ptr(&map.identity));
        let index = index.unwrap_or_else(|| {
            self.maps
                .push(MapResources { identity: Arc::downgrade(&map.identity), ..MapResources::default() });
            self.maps.len() - 1
        });
        let (held, pipelines) = (&mut self.maps[index], &mut self.pipelines);
        let (viewing, fog) = (map.viewing(), FogUniform::default());
        let mut context = LayerContext {
            gpu,
            images,
            pipelines,
            viewing,
            framing,
            fog,
            fog_cells: None,
            has_changed: false,
        };
        held.fog.upload(&mut context);
        held.shapes.begin(map);
        let mut all_badges = None;
        let (mut draws, mut all_markers) = (Vec::new(), None);
        // What isn't drawn in this frame is freed.
        let (mut tiles, mut trails) = (std::mem::take(&mut held.tiles), std::mem::take(&mut held.trails));
        for layer in map.layers() {
            let draw = match layer {
                Layer::Tiles(given) => {
                    tiles.prepare(&mut context, given, &mut draws);
                    held.tiles = std::mem::take(&mut tiles);
                    None
                }
                Layer::Image(image, bounds) => {
                    image::prepare(&mut held.background, &mut context, image, bounds, 1.0)
                }
                Layer::Markers(markers, run) => all_markers
                    .get_or_insert_with(|| held.markers.prepare(&mut context, markers, map))
                    .as_ref()
                    .and_then(|all| all.part(run)),
                Layer::Shapes(batches, opacity) => {
                    held.shapes.prepare(&mut context, map, batches, opacity, &mut draws);
                    None
                }
                Layer::Trails(number, trail) => {
                    let kept = trails.iter().position(|kept| kept.0 == number);
                    let mut layer = kept.map(|kept| trails.swap_remove(kept).1).unwrap_or_default();
                    let draw = layer.prepare(&mut context, trail, number, map);
                    held.trails.push((number, layer));
                    draw
                }
                Layer::Fog => held.fog.prepare(&mut context, map.style.fog_color),
                Layer::Selection => held.markers.prepare_selection(&mut context, map),
                Layer::Fan => held.markers.prepare_fan(&mut context, map),
                Layer::Badges(badges, run) => all_badges
                    .get_or_insert_with(|| held.badges.prepare(&mut context, badges))
                    .as_ref()
                    .and_then(|all| all.part(run)),
                Layer::Pings(pings) => pings::prepare(&mut held.pings, &mut context, pings, &map.style),
                Layer::Texts(texts) => held.texts.prepare(&mut context, texts),
            };
            draws.extend(draw);
        }

        let size = extent(framing.size.x as u32, framing.size.y as u32);
        let picture = match held.picture.as_ref().filter(|picture| picture.texture.raw.size() == size) {
            Some(picture) if !context.has_changed && draws == held.draws => return picture.clone(),
            Some(picture) => picture.clone(),
            None => gpu.bound(gpu.texture(size, 1, PICTURE_FORMAT, wgpu::TextureUsages::RENDER_ATTACHMENT)),
        };
        let indices = self.indices.get_or_insert_with(|| block_indices(gpu));
        held.depth.take_if(|depth| depth.raw.size() != size || map.shape_count() == 0);
        let mut load = wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT);
        let runs = draws.chunk_by(|draw, next| draw.has_depth == next.has_depth);
        for run in runs.chain(draws.is_empty().then_some(&[][..])) {
            let depth = run.first().filter(|draw| draw.has_depth).map(|_| {
                let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
                &held.depth.get_or_insert_with(|| gpu.texture(size, 1, DEPTH_FORMAT, usage)).view
            });
            let mut pass = begin_pass(
                encoder,
                &picture.texture.view,
                std::mem::replace(&mut load, wgpu::LoadOp::Load),
                depth,
            );
            pass.set_index_buffer(indices.raw.slice(..), wgpu::IndexFormat::Uint16);
            run.iter().for_each(|draw| draw.record(gpu, &mut pass));
        }
        held.draws = draws;
        held.picture.insert(picture).clone()
    }
}
