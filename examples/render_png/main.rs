//! Draws a ring, a gauge, a bar, a counter and a minimap into a wgpu pass with no window or browser, and saves a PNG.
//!
//! `cargo run --example render_png -- hud.png`

mod digits;
mod offscreen;

use hudlet::{Bar, Bounds, Cap, Color, Counter, Geometry, Length, Look, Marker, Minimap, MinimapShape};
use hudlet::{Placement, Renderer, Ring, Scale, Scene, Shape, Target, TickLabels, Ticks};
use offscreen::Offscreen;

const TEAL: Color = Color::rgb(0x2d_d4bf);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).unwrap_or_else(|| "hud.png".into());
    let now = 0.0;

    let mut ring = Ring::default();
    ring.style.color = TEAL;
    ring.style.track_color = Color::rgba(0xffff_ff22);
    ring.style.thickness = Length::pixels(18.0);
    ring.style.cap = Cap::Round;
    ring.set_progress(0.72, now);

    let mut gauge = Ring::default();
    gauge.style.scale = Scale::new(0.0, 240.0);
    (gauge.style.start_angle, gauge.style.sweep) = (235.0, 250.0);
    gauge.style.dial.ticks = Ticks::Step(40.0);
    gauge.style.dial.tick_labels = TickLabels::Numbers;
    gauge.style.dial.indicator.needle = true;
    gauge.style.dial.readout = true;
    gauge.set_strip(&digits::strip()?);
    gauge.check()?;

    let mut bar = Bar::default();
    bar.style.color = TEAL;
    bar.set_progress(0.4, now);

    let mut counter = Counter::new(&digits::strip()?);
    counter.style.look = Look::Drum;
    counter.style.color = Color::WHITE;
    counter.set_amount(2048, now)?;

    let mut map = Minimap::default();
    map.style.bounds = Some(Bounds::new(-20.0, -20.0, 20.0, 20.0));
    map.style.shape = MinimapShape::Circle;
    map.style.fade = 24.0;
    map.style.color = TEAL;
    let seed = |index: u16| (f64::from(index).sqrt(), (f64::from(index) * 2.4).sin_cos());
    let markers: Vec<_> = (0..500).map(seed).map(|(far, (x, y))| Marker::new(far * x, far * y)).collect();
    map.set_markers(&markers, now)?;
    let mut zone = Shape::new(Geometry::Circle([6.0, -4.0], 8.0));
    (zone.id, zone.fill) = (Some(1), Some(Color::rgba(0xe859_0c40)));
    map.push_shapes([zone])?;

    // Half a radian about the vertical, seen from 400 pixels away.
    let (sin, cos) = 0.5_f32.sin_cos();
    let mut tilted = Placement::new(20.0, 20.0, 200.0, 200.0);
    tilted.transform =
        Some([cos, 0., -sin, sin / 400., 0., 1., 0., 0., sin, 0., cos, -cos / 400., 0., 0., 0., 1.]);

    let mut scene = Scene::default();
    scene.add(ring, tilted);
    let speed = scene.add(gauge, Placement::new(240.0, 20.0, 200.0, 200.0));
    scene.add(counter, Placement::new(480.0, 60.0, 200.0, 80.0));
    scene.add(bar, Placement::new(480.0, 160.0, 200.0, 12.0));
    scene.add(map, Placement::new(720.0, 20.0, 200.0, 200.0));

    let screen = Offscreen::new(1880, 480)?;
    let mut target = Target::new(Offscreen::FORMAT, 1880, 480);
    target.scale = 2.0;
    let mut renderer = Renderer::new(&screen.device, &screen.queue);
    let mut encoder = screen.device.create_command_encoder(&Default::default());

    scene.set_value(speed, 128.0, now);
    renderer.prepare_scene(&mut scene, &mut encoder, &target, now);
    scene.render(&mut screen.begin_pass(&mut encoder));

    screen.save(encoder, &path)?;
    println!("Wrote {path}");
    Ok(())
}
