//! Draws scenes off screen, reads them back and times them, in the same way natively and on the web.

use super::clock::{now, pause};
use super::rival::{FORMAT, Rival, Rivals, Setting, Shading};
use super::{Drawing, Grid, Mesh, Resources, Scene};
use crate::render::gpu::{Buffer, Gpu, Texture, clearing_pass, extent};
use crate::{Renderer, Target};
use std::cell::RefCell;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use wgpu::TextureFormat::R32Uint;
use wgpu::{BufferUsages, Features, LoadOp, TextureUsages};

/// How far a timed frame's ink may be from the scene's. Hard edges on tiny shapes take up most of it.
const INK_TOLERANCE: f64 = 0.1;
const MOST_FRAMES: u32 = 4096;
/// As in `tally.wgsl`.
const TALLY_SIDE: u32 = 64;
const TALLY_BYTES: u64 = (TALLY_SIDE * TALLY_SIDE * 4) as u64;
const READABLE: TextureUsages = TextureUsages::RENDER_ATTACHMENT.union(TextureUsages::COPY_SRC);

#[derive(Debug, thiserror::Error)]
pub enum LabError {
    #[error(transparent)]
    Device(#[from] wgpu::RequestDeviceError),
    #[error("the GPU was lost")]
    Lost,
    #[error("a timed frame has {drawn} pixels of ink, and should have {expected}")]
    Undrawn { drawn: u64, expected: u64 },
}

#[derive(Clone, Copy)]
pub struct Effort {
    pub rounds: usize,
    /// For a coarse clock, a timing repeats its frame until it lasts this long. At 0 it is one frame.
    pub least_ms: f64,
}

/// Milliseconds a frame.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub median: f64,
    /// The range of the middle half of the rounds, as a share of the median.
    pub spread: f64,
}

pub struct Lab {
    gpu: Gpu,
    rivals: Rivals,
    renderer: RefCell<Renderer>,
    stamps: Option<wgpu::QuerySet>,
    resolved: Buffer,
    tally: Texture,
    /// A timing's tally, then its two timestamps.
    report: Buffer,
}

/// A scene that is ready to draw, with a target of its own.
struct Take {
    drawing: Drawing,
    target: Texture,
    tally: Rival,
}

impl Lab {
    pub async fn new(adapter: &wgpu::Adapter) -> Result<Self, LabError> {
        let required_features = adapter.features() & Features::TIMESTAMP_QUERY;
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor { required_features, required_limits, ..Default::default() };
        let (device, queue) = adapter.request_device(&descriptor).await?;
        let stamps = wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 };
        let gpu = Gpu::new(&device, &queue);
        Ok(Self {
            rivals: Rivals::new(&gpu),
            renderer: Renderer::new(&device, &queue).into(),
            stamps: (!required_features.is_empty()).then(|| device.create_query_set(&stamps)),
            resolved: gpu.buffer(16, BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
            tally: gpu.texture(extent(TALLY_SIDE, TALLY_SIDE), 1, R32Uint, READABLE),
            report: gpu.buffer(TALLY_BYTES + 16, BufferUsages::MAP_READ),
            gpu,
        })
    }

    /// Without timestamp queries, a timing is the wait for the GPU to finish.
    pub fn has_timestamps(&self) -> bool {
        self.stamps.is_some()
    }

    /// Premultiplied RGBA rows.
    pub async fn picture(&self, scene: &dyn Scene) -> Result<Vec<[u8; 4]>, LabError> {
        let (mut take, size) = (self.take(scene), scene.grid().size);
        let mut encoder = self.record(&mut take, 1);
        let buffer = self.gpu.buffer((row_bytes(size.x) * size.y).into(), BufferUsages::MAP_READ);
        copy(&mut encoder, &take.target, &buffer);
        self.read(encoder, &buffer, |bytes| {
            let rows =
                bytes.chunks(row_bytes(size.x) as usize).map(|row| &row.as_chunks().0[..size.x as usize]);
            rows.collect::<Vec<_>>().concat()
        })
        .await
    }

    /// Scenes take turns, so that a drifting clock rate favours none. Each timing's picture is checked.
    pub async fn time(&self, scenes: &[Box<dyn Scene>], effort: Effort) -> Result<Vec<Timing>, LabError> {
        let mut runs = Vec::new();
        for scene in scenes {
            let (mut take, mut frames, ink) = (self.take(&**scene), 1, scene.ink());
            // The first frame also compiles the shaders.
            self.elapsed(&mut take, 1, ink).await?;
            while effort.least_ms > 0.0 && frames < MOST_FRAMES {
                let elapsed = self.elapsed(&mut take, frames, ink).await?;
                if elapsed >= effort.least_ms {
                    break;
                }
                let growth = (effort.least_ms / elapsed).ceil().clamp(2.0, 16.0);
                frames = (frames * growth as u32).min(MOST_FRAMES);
            }
            runs.push((take, frames, ink, Vec::new()));
        }
        for _ in 0..effort.rounds {
            for (take, frames, ink, times) in &mut runs {
                times.push(self.elapsed(take, *frames, *ink).await? / f64::from(*frames));
            }
        }
        let timings = runs.into_iter().map(|(.., mut times)| {
            times.sort_by(f64::total_cmp);
            let [low, median, high] = [1, 2, 3].map(|quarter| times[times.len() * quarter / 4]);
            Timing { median, spread: (high - low) / median }
        });
        Ok(timings.collect())
    }

    fn take(&self, scene: &dyn Scene) -> Take {
        let size = scene.grid().size;
        let target = self.gpu.texture(extent(size.x, size.y), 1, FORMAT, READABLE);
        let shading = Shading { format: R32Uint, ..Shading::opaque("tally") };
        let whole = Setting::new(Grid::one(2, 2), glam::Vec2::ONE, 0.0);
        let tally = self.rivals.rival(&self.gpu, shading, &Mesh::square(1.0), whole, [&target; 2], &[]);
        Take { drawing: scene.drawing(Resources { gpu: &self.gpu, rivals: &self.rivals }), target, tally }
    }

    /// The first timestamp is written as the first frame's clear ends, and the second as the last frame does.
    fn record(&self, Take { drawing, target, .. }: &mut Take, frames: u32) -> wgpu::CommandEncoder {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let begin = |encoder: &mut wgpu::CommandEncoder, load, stamp: Option<u32>| {
            let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
            let color = wgpu::RenderPassColorAttachment {
                view: &target.view,
                depth_slice: None,
                resolve_target: None,
                ops,
            };
            let timestamp_writes =
                stamp.and(self.stamps.as_ref()).map(|query_set| wgpu::RenderPassTimestampWrites {
                    query_set,
                    beginning_of_pass_write_index: None,
                    end_of_pass_write_index: stamp,
                });
            let color_attachments = &[Some(color)];
            let pass =
                wgpu::RenderPassDescriptor { color_attachments, timestamp_writes, ..Default::default() };
            encoder.begin_render_pass(&pass).forget_lifetime()
        };
        let clear = LoadOp::Clear(wgpu::Color::TRANSPARENT);
        begin(&mut encoder, clear, Some(0));
        for frame in 1..=frames {
            let (load, stamp) =
                (if frame == 1 { LoadOp::Load } else { clear }, (frame == frames).then_some(1));
            match drawing {
                Drawing::Rival(rival) => rival.render(&mut begin(&mut encoder, load, stamp)),
                Drawing::Shipped { now, draw_calls, fill } => {
                    let mut renderer = self.renderer.borrow_mut();
                    let target = Target::new(FORMAT, target.raw.width(), target.raw.height());
                    let mut frame = renderer.prepare(&mut encoder, &target, *now);
                    fill(&mut frame);
                    frame.finish();
                    assert_eq!(renderer.draw_calls(), *draw_calls, "the frame's draw calls");
                    renderer.render(&mut begin(&mut encoder, load, stamp));
                }
            }
        }
        encoder
    }

    /// The milliseconds that some frames take, provided that the last holds `ink`.
    async fn elapsed(&self, take: &mut Take, frames: u32, ink: f64) -> Result<f64, LabError> {
        let Gpu { device, queue, .. } = &self.gpu;
        let commands = self.record(take, frames).finish();
        let start = now();
        queue.submit([commands]);
        let (done, on_done) = channel();
        queue.on_submitted_work_done(move || _ = done.send(true));
        self.wait(on_done).await?;
        let waited = now() - start;

        let mut encoder = device.create_command_encoder(&Default::default());
        take.tally.render(&mut clearing_pass(&mut encoder, &self.tally.view));
        copy(&mut encoder, &self.tally, &self.report);
        if let Some(stamps) = &self.stamps {
            encoder.resolve_query_set(stamps, 0..2, &self.resolved.raw, 0);
            encoder.copy_buffer_to_buffer(&self.resolved.raw, 0, &self.report.raw, TALLY_BYTES, 16);
        }
        let digest = |bytes: &[u8]| {
            let (tally, stamps) = bytes.split_at(TALLY_BYTES as usize);
            let red: u64 = tally.as_chunks().0.iter().map(|&sum| u64::from(u32::from_le_bytes(sum))).sum();
            (red / 255, bytemuck::pod_read_unaligned::<[u64; 2]>(stamps))
        };
        let (drawn, [begun, ended]) = self.read(encoder, &self.report, digest).await?;
        if (drawn as f64 - ink).abs() > INK_TOLERANCE * ink {
            return Err(LabError::Undrawn { drawn, expected: ink as u64 });
        }
        let stamped = ended.saturating_sub(begun) as f64 * f64::from(queue.get_timestamp_period()) / 1e6;
        Ok(if self.has_timestamps() { stamped } else { waited })
    }

    async fn read<T>(
        &self,
        encoder: wgpu::CommandEncoder,
        buffer: &Buffer,
        digest: impl FnOnce(&[u8]) -> T,
    ) -> Result<T, LabError> {
        self.gpu.queue.submit([encoder.finish()]);
        let (mapped, on_mapped) = channel();
        buffer.raw.map_async(wgpu::MapMode::Read, .., move |result| _ = mapped.send(result.is_ok()));
        self.wait(on_mapped).await?;
        let digested = digest(&buffer.raw.get_mapped_range(..).map_err(|_| LabError::Lost)?);
        buffer.raw.unmap();
        Ok(digested)
    }

    /// A browser reports on the GPU only between tasks, so this polls where it could otherwise block.
    async fn wait(&self, outcome: Receiver<bool>) -> Result<(), LabError> {
        loop {
            self.gpu.device.poll(wgpu::PollType::Poll).map_err(|_| LabError::Lost)?;
            match outcome.try_recv() {
                Ok(true) => return Ok(()),
                Err(TryRecvError::Empty) => pause().await,
                _ => return Err(LabError::Lost),
            }
        }
    }
}

fn copy(encoder: &mut wgpu::CommandEncoder, Texture { raw, .. }: &Texture, buffer: &Buffer) {
    let layout =
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes(raw.width())), ..Default::default() };
    encoder.copy_texture_to_buffer(
        raw.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer: &buffer.raw, layout },
        raw.size(),
    );
}

fn row_bytes(width: u32) -> u32 {
    (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}
