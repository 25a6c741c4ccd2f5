//! The boundary with `www/demo/lab/`. Pictures are read back and not presented, since the page magnifies them.

use super::art::{self, FILL};
use super::circles::{self, Circles};
use super::counter::{self, Counters, last_wheel_error};
use super::minimap::{self, Map};
use super::ring_error::RingError;
use super::rings::{self, Rings};
use super::sweeps::{SWEEPS, Sweep};
use super::{Effort, Grid, Lab, Scene};
use glam::{UVec2, Vec2};
use wasm_bindgen::prelude::*;

/// The side of a circle's or a map's picture, which is a ring's too.
const SIDE: u32 = 288;

#[wasm_bindgen(getter_with_clone)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    /// With straight alpha.
    pub rgba: Vec<u8>,
    /// Six coordinates for each, in pixels.
    pub triangles: Vec<f32>,
    /// From 0 to 1: a ring's rim, start and head, or a counter's last wheel.
    pub errors: Vec<f32>,
}

impl Picture {
    fn new(size: UVec2, pixels: &[[u8; 4]], wireframe: &[[Vec2; 3]], errors: &[f32]) -> Self {
        let straight = |&[red, green, blue, alpha]: &[u8; 4]| {
            let [red, green, blue] =
                [red, green, blue].map(|channel| (f32::from(channel) * 255.0 / f32::from(alpha) + 0.5) as u8);
            [red, green, blue, alpha]
        };
        let triangles =
            wireframe.as_flattened().iter().flat_map(|&corner| (corner + size.as_vec2() / 2.0).to_array());
        let rgba = pixels.iter().flat_map(straight).collect();
        Self { width: size.x, height: size.y, rgba, triangles: triangles.collect(), errors: errors.into() }
    }
}

/// Make one call at a time, or a timing would include another's work.
#[wasm_bindgen]
pub struct Bench(Lab);

#[wasm_bindgen]
impl Bench {
    /// WebGL2 needs the canvas for its context, though nothing is shown on it.
    pub async fn open(canvas: web_sys::HtmlCanvasElement, webgpu: bool) -> Result<Bench, JsError> {
        console_error_panic_hook::set_once();
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends: if webgpu { wgpu::Backends::BROWSER_WEBGPU } else { wgpu::Backends::GL },
            flags: wgpu::InstanceFlags::empty(),
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        let surface = instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas))?;
        let options =
            wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        Ok(Self(Lab::new(&instance.request_adapter(&options).await?).await?))
    }

    pub fn has_timestamps(&self) -> bool {
        self.0.has_timestamps()
    }

    pub async fn ring(
        &self,
        technique: &str,
        progress: f32,
        start: f32,
        tilt: f32,
    ) -> Result<Picture, JsError> {
        let ring = Rings::specimen(
            rings::Technique::ALL[index(rings::Technique::NAMES, technique)?],
            progress,
            start,
            tilt,
        );
        let pixels = self.0.picture(&ring).await?;
        let RingError { rim, start, head } = RingError::of(&ring, &pixels);
        Ok(Picture::new(ring.grid.size, &pixels, &ring.wireframe(), &[rim, start, head]))
    }

    pub async fn circle(&self, technique: &str, radius: f32, vertices: u32) -> Result<Picture, JsError> {
        let technique = circles::Technique::ALL[index(circles::Technique::NAMES, technique)?];
        let circle = Circles { technique, grid: Grid::one(SIDE, SIDE), radius, vertices };
        Ok(Picture::new(circle.grid.size, &self.0.picture(&circle).await?, &circle.wireframe(), &[]))
    }

    pub async fn map(&self, technique: &str, count: u32) -> Result<Picture, JsError> {
        let map = Map {
            technique: minimap::Technique::ALL[index(minimap::Technique::NAMES, technique)?],
            side: SIDE,
            count,
        };
        Ok(Picture::new(map.grid().size, &self.0.picture(&map).await?, &map.wireframe(), &[]))
    }

    pub async fn counter(&self, shifted_uv: bool, amount: f64) -> Result<Picture, JsError> {
        let technique =
            if shifted_uv { counter::Technique::ShiftedUv } else { counter::Technique::AccurateBlur };
        let counter = Counters::resting(technique, amount as u64);
        let pixels = self.0.picture(&counter).await?;
        Ok(Picture::new(counter.grid.size, &pixels, &[], &[last_wheel_error(&pixels, &counter.exact())]))
    }

    /// One moment of a roll: as a camera would record it, and then with no blur, cheap blur and accurate blur.
    pub async fn roll(&self, step: u32, now: f64) -> Result<Vec<Picture>, JsError> {
        let roll = Counters::rolling(step.into(), now);
        let truth = roll.exposure(&self.0).await?;
        let exposed = |coverage: &f32| {
            [FILL.r, FILL.g, FILL.b, 255].map(|channel| (f32::from(channel) * coverage) as u8)
        };
        let mut pictures =
            vec![Picture::new(roll.grid.size, &truth.iter().map(exposed).collect::<Vec<_>>(), &[], &[])];
        for &technique in &counter::Technique::ALL[1..] {
            let pixels = self.0.picture(&Counters { technique, ..roll }).await?;
            pictures.push(Picture::new(roll.grid.size, &pixels, &[], &[last_wheel_error(&pixels, &truth)]));
        }
        Ok(pictures)
    }

    /// Milliseconds a frame. A browser rounds timestamps, and answers a wait some milliseconds late.
    pub async fn time(&self, sweep: &str, technique: &str, value: f32, side: u32) -> Result<f64, JsError> {
        let names: Vec<_> = SWEEPS.iter().map(|sweep| sweep.name).collect();
        let Sweep { techniques, scene, .. } = SWEEPS[index(&names, sweep)?];
        let effort = Effort { rounds: 3, least_ms: if self.has_timestamps() { 4.0 } else { 40.0 } };
        Ok(self.0.time(&[scene(index(techniques, technique)?, value, side)], effort).await?[0].median)
    }
}

/// The map scenes' icons, in a row.
#[wasm_bindgen]
pub fn icon_sheet() -> Picture {
    let sheet = art::icons();
    Picture::new(UVec2::new(sheet.width(), sheet.height()), sheet.premultiplied().as_chunks().0, &[], &[])
}

/// The map scenes' markers: x, y, the heading in radians and the icon of each.
#[wasm_bindgen]
pub fn markers(side: u32, count: u32) -> Vec<f32> {
    Map { technique: minimap::Technique::Hudlet, side, count }.markers().into_flattened()
}

fn index(names: &[&str], name: &str) -> Result<usize, JsError> {
    names
        .iter()
        .position(|&known| known == name)
        .ok_or_else(|| JsError::new(&format!("the lab has no {name}")))
}
