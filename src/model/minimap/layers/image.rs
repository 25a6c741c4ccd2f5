//! Images that lie on the ground: the background, tiles and the shapes' images.

use crate::model::image::Image;
use crate::model::minimap::geometry::Bounds;
use crate::model::minimap::layer::{Layer, LayerCache};
use crate::model::minimap::pass::{Level, Pass};
use crate::model::minimap::view::Viewport;
use crate::shaders;

/// The style's `background`, stretched over the map's bounds.
#[derive(Default)]
pub struct Background;

impl Layer for Background {
    fn draw(&self, pass: &mut Pass<'_>, _: &mut LayerCache) {
        if let Some(image) = &pass.style.background {
            draw_image(pass, Level::Ground, image, pass.viewport.bounds, 1.0);
        }
    }
}

/// A part of an image. The boxes are on the ground.
pub struct Patch {
    pub image: Image,
    /// The part that is drawn.
    pub area: Bounds,
    /// Where the whole image lies.
    pub source: Bounds,
}

/// Stretches a whole image over a box of the plane.
pub fn draw_image(
    pass: &mut Pass<'_>,
    level: Level,
    image: &Image,
    Bounds { min, max }: Bounds,
    opacity: f32,
) {
    let area = Bounds { min: pass.viewport.camera.ground(min), max: pass.viewport.camera.ground(max) };
    if area.size().iter().all(|&side| side > 0.0) {
        Patch { image: image.clone(), area, source: area }.draw(pass, level, area, opacity, 0.4);
    }
}

impl Patch {
    /// Only edges that lie on `limit` are smoothed, so that patches within it meet with no seam. The exact mip level
    /// looks soft, so the image is read `sharpness` levels below it.
    pub fn draw(&self, pass: &mut Pass<'_>, level: Level, limit: Bounds, opacity: f32, sharpness: f64) {
        // Edges far out of view are drawn in, so that an f32 holds them at any zoom.
        let (Viewport { camera, .. }, ratio) = (pass.viewport, pass.pixel_ratio);
        let screen = pass.viewport.screen().grown(4.0 + 4.0 / ratio);
        let near = camera.ground_under(screen);
        let pixels = |edge: f64, axis: usize| (edge.max(near.min[axis]).min(near.max[axis]) * ratio) as f32;
        let edges = |Bounds { min, max }: Bounds| {
            [pixels(min[0], 0), pixels(min[1], 1), pixels(max[0], 0), pixels(max[1], 1)]
        };
        let (mut area, limit) = (edges(self.area), edges(limit));
        for (side, outward) in [-1.0, -1.0, 1.0, 1.0].into_iter().enumerate() {
            // A smoothed edge needs one more pixel. Under a tilt that may be any length of ground.
            area[side] +=
                outward * f32::from(area[side] == limit[side]) * if camera.is_tilted() { 1e9 } else { 1.0 };
        }
        let quad = if camera.is_tilted() {
            let shown = self
                .area
                .within(near)
                .and_then(|part| camera.screen_over(part).grown(1.0 / ratio).within(screen));
            let Some(Bounds { min, max }) = shown else { return };
            [min[0], min[1], max[0], max[1]].map(|edge| (edge * ratio) as f32)
        } else {
            [area[0] - 1.0, area[1] - 1.0, area[2] + 1.0, area[3] + 1.0]
        };
        let (texture, texels) = pass.painter.image(&self.image);
        let ([left, top], [width, height]) = (self.source.min, self.source.size());
        let texels_to_a_pixel = (f64::from(texels[0]) / width).max(f64::from(texels[1]) / height) / ratio;
        let fields = shaders::map_image::Fields {
            quad,
            area,
            limit,
            to_image: [1.0 / (width * ratio), 1.0 / (height * ratio), -left / width, -top / height]
                .map(|part| part as f32),
            mip_level: (texels_to_a_pixel.ln() * std::f64::consts::LOG2_E - sharpness) as f32,
            opacity,
        };
        let binding = pass.bind(&fields, &[texture]);
        pass.draw(level, binding, 0..1);
    }
}
