use hudlet::{Frame, Renderer, Scene, Target};
use std::sync::LazyLock;

/// One device for all tests, held to WebGL2's limits.
pub static GPU: LazyLock<(wgpu::Device, wgpu::Queue)> = LazyLock::new(|| {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default())).expect("no GPU adapter");
    let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    pollster::block_on(
        adapter.request_device(&wgpu::DeviceDescriptor { required_limits, ..Default::default() }),
    )
    .unwrap()
});

pub fn renderer() -> Renderer {
    Renderer::new(&GPU.0, &GPU.1)
}

pub fn target(width: u32, height: u32) -> Target {
    Target::new(wgpu::TextureFormat::Rgba8Unorm, width, height)
}

/// Premultiplied RGBA rows.
#[derive(PartialEq)]
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    pub bytes: Vec<u8>,
}

impl Pixels {
    pub fn at(&self, x: u32, y: u32) -> [u8; 4] {
        let start = ((y * self.width + x) * 4) as usize;
        self.bytes[start..start + 4].try_into().unwrap()
    }

    pub fn all(&self) -> impl Iterator<Item = (u32, u32, [u8; 4])> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| (x, y, self.at(x, y))))
    }
}

/// Draws one frame on a transparent target, and reads it back.
pub fn render(
    renderer: &mut Renderer,
    target: &Target,
    now: f64,
    fill: impl FnOnce(&mut Frame<'_>),
) -> Pixels {
    capture(target, |encoder, pass| {
        let mut frame = renderer.prepare(encoder, target, now);
        fill(&mut frame);
        frame.finish();
        renderer.render(&mut encoder.begin_render_pass(pass));
    })
}

pub fn render_scene(renderer: &mut Renderer, scene: &mut Scene, target: &Target, now: f64) -> Pixels {
    capture(target, |encoder, pass| {
        renderer.prepare_scene(scene, encoder, target, now);
        scene.render(&mut encoder.begin_render_pass(pass));
    })
}

fn capture(
    target: &Target,
    draw: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::RenderPassDescriptor<'_>),
) -> Pixels {
    let (device, queue) = &*GPU;
    let size = wgpu::Extent3d { width: target.width, height: target.height, depth_or_array_layers: 1 };
    let attachment = |format, sample_count, usage| {
        device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size,
            mip_level_count: 1,
            sample_count,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | usage,
            view_formats: &[],
            texture_binding_view_dimension: None,
        })
    };
    let sampled = |format| {
        attachment(format, target.sample_count, wgpu::TextureUsages::empty()).create_view(&Default::default())
    };
    let output = attachment(target.format, 1, wgpu::TextureUsages::COPY_SRC);
    let resolved = output.create_view(&Default::default());
    let multisampled = (target.sample_count > 1).then(|| sampled(target.format));
    let depth = target.depth.map(|(format, _)| sampled(format));

    let mut encoder = device.create_command_encoder(&Default::default());
    draw(
        &mut encoder,
        &wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: multisampled.as_ref().unwrap_or(&resolved),
                depth_slice: None,
                resolve_target: multisampled.as_ref().map(|_| &resolved),
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT),
                    store: wgpu::StoreOp::Store,
                },
            })],
            // As if the caller had drawn a wall half way back.
            depth_stencil_attachment: depth.as_ref().map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(wgpu::Operations {
                    load: wgpu::LoadOp::Clear(0.5),
                    store: wgpu::StoreOp::Discard,
                }),
                stencil_ops: None,
            }),
            ..Default::default()
        },
    );

    let row = (target.width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: u64::from(row * target.height),
        usage: wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    });
    let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row), rows_per_image: None };
    encoder.copy_texture_to_buffer(
        output.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        size,
    );
    queue.submit([encoder.finish()]);
    // Another test's poll may be the one that runs the callback.
    let (mapped, on_mapped) = std::sync::mpsc::channel();
    buffer.map_async(wgpu::MapMode::Read, .., move |result| mapped.send(result).unwrap());
    device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    on_mapped.recv().unwrap().unwrap();
    let padded = buffer.get_mapped_range(..).unwrap();
    let bytes =
        padded.chunks(row as usize).flat_map(|row| &row[..target.width as usize * 4]).copied().collect();
    Pixels { width: target.width, height: target.height, bytes }
}
