//! Draws the shapes. Each batch has a texture, which stays as it is while the view moves: a frame only chooses a level
//! of detail and the spans in view. `shaders/map/shapes.wgsl` explains the technique.

use super::globe;
use super::mesh::{Detail, Mesh, Span, Texel, build_mesh};
use super::part::Kind;
use super::store::{Batch, Shapes};
use crate::model::minimap::geometry::{Bounds, split};
use crate::model::minimap::layer::{Layer, LayerCache, LayerContext};
use crate::model::minimap::layers::image::draw_image;
use crate::model::minimap::pass::{Level, Pass, Texture, UniformId};
use crate::model::minimap::storage::Key;
use crate::model::minimap::view::Viewport;
use crate::shaders;
use std::ops::Range;

/// How far a simplified outline may stray, in physical pixels.
const TOLERANCE: f64 = 0.35;
/// Fewer pieces than this between two spans in view cost less than another draw call.
const LONGEST_GAP: u32 = 256;

/// What one renderer remembers of a batch. The texels are only on the GPU.
struct Uploaded {
    signature: u64,
    origin: [f64; 2],
    mesh: Mesh,
    key: Key,
    len: usize,
    /// The first texel, which is the only one that changes.
    header: Texel,
    texture: Texture,
}

impl Layer for Shapes {
    fn lay_out(&mut self, _: &mut LayerContext<'_>, _: &Viewport) {
        self.group();
    }

    fn draw(&self, pass: &mut Pass<'_>, cache: &mut LayerCache) {
        let (uploaded, origin) = (cache.get::<Vec<Uploaded>>(), self.origin.unwrap_or_default());
        uploaded.retain(|old| {
            old.origin == origin && self.batches.iter().any(|batch| batch.signature == old.signature)
        });
        // A hidden layer keeps its textures too, so that showing it again is quick.
        for old in uploaded.iter_mut() {
            old.texture = pass.painter.column(old.key, size_of::<Texel>(), old.len, &[]).0;
        }
        if self.batches.is_empty() {
            return;
        }
        let widest = self.batches.iter().fold(0.0, |widest, batch| batch.widest.max(widest));
        let (copies, mut rank) = (copies_in_view(pass, origin, f64::from(widest) / 2.0), 0);
        // The nearest ground needs the most detail.
        let pixels_to_a_unit = pass.viewport.camera.scale * pass.pixel_ratio / pass.viewport.depths()[0];
        for batches in self.batches.chunk_by(|batch, next| batch.layer == next.layer) {
            let (level, opacity) =
                (Level::Numbered(batches[0].layer), pass.markers.layer_styles.opacity(batches[0].layer));
            if opacity == 0.0 {
                continue;
            }
            self.draw_images(pass, level, batches, &copies, opacity);
            let indices: Vec<_> = batches.iter().map(|batch| self.upload(pass, batch, uploaded)).collect();
            // All of a layer's fills rank below all of its strokes, and are drawn first.
            let mut stroke_rank =
                rank + indices.iter().map(|&index| uploaded[index].mesh.styles[0]).sum::<u32>();
            for &index in &indices {
                let Uploaded { mesh: Mesh { styles: [fills, strokes], .. }, header, texture, .. } =
                    &mut uploaded[index];
                let wanted = [rank, stroke_rank - *fills, opacity.to_bits(), *strokes];
                if std::mem::replace(header, wanted) != wanted {
                    pass.painter.write(*texture, 0..1, bytemuck::bytes_of(&wanted));
                }
                (rank, stroke_rank) = (rank + *fills, stroke_rank + *strokes);
            }
            rank = stroke_rank;

            let mut strokes = Vec::new();
            for (batch, Uploaded { mesh, texture, .. }) in
                batches.iter().zip(indices.iter().map(|&index| &uploaded[index]))
            {
                let is_fine_enough =
                    |detail: &&Detail| f64::from(detail.tolerance) * pixels_to_a_unit <= TOLERANCE;
                let Some(detail) = mesh.levels.iter().find(is_fine_enough).or(mesh.levels.last()) else {
                    continue;
                };
                for copy in &copies {
                    let binding = pass.painter.bind(copy.uniform, "fragment_with_depth", &[*texture]);
                    if batch.bounds.meets(copy.area) {
                        runs_in(&detail.spans[0], copy.area)
                            .into_iter()
                            .for_each(|run| pass.draw(level, binding, run));
                        strokes.extend(
                            runs_in(&detail.spans[1], copy.area).into_iter().map(|run| (binding, run)),
                        );
                    }
                }
            }
            strokes.into_iter().for_each(|(binding, run)| pass.draw(level, binding, run));
        }
    }
}

impl Shapes {
    fn draw_images(
        &self,
        pass: &mut Pass<'_>,
        level: Level,
        batches: &[Batch],
        copies: &[WorldCopy],
        opacity: f32,
    ) {
        let with_images = batches.iter().filter(|batch| batch.has_images);
        for part in with_images.flat_map(|batch| self.members(batch)).flat_map(|entry| &entry.parts) {
            let (Kind::Image(image), Bounds { min, max }) = (&part.kind, part.bounds) else { continue };
            for WorldCopy { shift, .. } in copies.iter().filter(|copy| part.bounds.meets(copy.area)) {
                draw_image(
                    pass,
                    level,
                    image,
                    Bounds::new(min[0] + shift, min[1], max[0] + shift, max[1]),
                    opacity,
                );
            }
        }
    }

    /// Uploads a batch if it is new. Returns its index in `uploaded`.
    fn upload(&self, pass: &mut Pass<'_>, batch: &Batch, uploaded: &mut Vec<Uploaded>) -> usize {
        uploaded.iter().position(|old| old.signature == batch.signature).unwrap_or_else(|| {
            let ((mesh, texels), key) = (build_mesh(self, batch, pass.painter.max_slots()), Key::default());
            let (texture, origin) = (pass.constant(key, &texels), self.origin.unwrap_or_default());
            uploaded.push(Uploaded {
                signature: batch.signature,
                origin,
                mesh,
                key,
                len: texels.len(),
                header: [0; 4],
                texture,
            });
            uploaded.len() - 1
        })
    }
}

/// The shapes are drawn once, or once for each turn of the globe where the plane runs past the 180th meridian.
struct WorldCopy {
    /// What is added to the shapes' x.
    shift: f64,
    /// Where on the plane a shape must lie to be seen in this copy.
    area: Bounds,
    uniform: UniformId,
}

/// `margin` is how far the widest stroke reaches, in logical pixels.
fn copies_in_view(pass: &mut Pass<'_>, origin: [f64; 2], margin: f64) -> Vec<WorldCopy> {
    let (viewport @ Viewport { camera, .. }, ratio) = (pass.viewport, pass.pixel_ratio);
    let (shifts, [west, east]) = globe::copies(viewport.projection);
    let margin = margin + 3.0 / ratio;
    let Bounds { min, max } = camera.plane_under(viewport.screen().grown(margin));
    // A stroke may reach over the plane's edge.
    let overlap = margin * viewport.depths()[1] / camera.scale;
    let copy = |shift: f64| {
        let uniform = pass.uniform(&shaders::map_shapes::Fields {
            centre: split([camera.centre[0] - shift - origin[0], camera.centre[1] - origin[1]]),
            window: [west, east, west.max(shift - 180.0), east.min(shift + 180.0)]
                .map(|x| ((x - camera.centre[0]) * camera.scale * ratio).clamp(-1e9, 1e9) as f32),
        });
        WorldCopy {
            shift,
            area: Bounds::new(
                min[0].max(west - overlap) - shift,
                min[1],
                max[0].min(east + overlap) - shift,
                max[1],
            ),
            uniform,
        }
    };
    shifts.into_iter().map(copy).collect()
}

/// Returns runs of pieces that include every span that meets `area`.
fn runs_in(spans: &[Span], area: Bounds) -> Vec<Range<u32>> {
    let mut runs: Vec<Range<u32>> = Vec::new();
    for Span { pieces, .. } in spans.iter().filter(|span| span.bounds.meets(area)) {
        match runs.last_mut() {
            Some(run) if pieces.start <= run.end + LONGEST_GAP => run.end = pieces.end,
            _ => runs.push(pieces.clone()),
        }
    }
    runs
}
