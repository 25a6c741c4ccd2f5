use crate::support::{Pixels, render, renderer, target};
use hudlet::{
    Bounds, Color, Icon, Image, Marker, MarkerColumn, MarkerColumns, MarkerField, Minimap, MinimapError,
    MinimapShape, MinimapStyle, Placement, Rect, Renderer, SpriteFrame, Target, View,
};
use std::f64::consts::PI;

const SIDE: u32 = 128;
const WHOLE: Placement = Placement::new(0.0, 0.0, SIDE as f32, SIDE as f32);
const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];

/// A unit of its world is a pixel.
pub fn map(change: impl FnOnce(&mut MinimapStyle)) -> Minimap {
    let mut map = Minimap::default();
    map.style.bounds = Some(Bounds::new(0.0, 0.0, SIDE.into(), SIDE.into()));
    change(&mut map.style);
    map
}

pub fn marker(x: f64, y: f64, change: impl FnOnce(&mut Marker)) -> Marker {
    let mut marker = Marker::new(x, y);
    change(&mut marker);
    marker
}

pub fn draw(renderer: &mut Renderer, map: &mut Minimap, now: f64) -> Pixels {
    render(renderer, &target(SIDE, SIDE), now, |frame| frame.minimap(map, &WHOLE))
}

/// The covered area, and its centre.
pub fn ink(pixels: &Pixels) -> (f64, [f64; 2]) {
    let total = |weigh: fn(u32, u32) -> f64| -> f64 {
        pixels.all().map(|(x, y, [.., alpha])| weigh(x, y) * f64::from(alpha) / 255.0).sum()
    };
    let area = total(|_, _| 1.0);
    (area, [total(|x, _| f64::from(x) + 0.5) / area, total(|_, y| f64::from(y) + 0.5) / area])
}

fn assert_near(found: [f64; 2], expected: [f64; 2]) {
    assert!((found[0] - expected[0]).hypot(found[1] - expected[1]) < 0.1, "{found:?} for {expected:?}");
}

/// Dots with ids, evenly spread over a square from the origin, each with a colour of its own.
fn crowd(count: u32, spread: f64) -> Vec<Marker> {
    let along = |step: u32, stride: f64| (f64::from(step) * stride).fract() * spread;
    let dot = |step| {
        marker(along(step, 0.754_877_666), along(step, 0.569_840_291), |marker| {
            (marker.id, marker.color) = (Some(step.into()), Some(Color::rgb(step)));
        })
    };
    (0..count).map(dot).collect()
}

#[test]
fn a_dot_covers_what_its_circle_does() {
    let (mut renderer, mut map) = (renderer(), map(|_| {}));
    for size in [3.0, 8.0, 61.5] {
        map.set_markers(&[marker(60.3, 70.8, |dot| dot.size = Some(size))], 0.0).unwrap();
        for (x, y, [.., alpha]) in draw(&mut renderer, &mut map, 0.0).all() {
            let inside = |sample: &u32| {
                let across = f64::from(x) + (f64::from(sample % 16) + 0.5) / 16.0 - 60.3;
                let down = f64::from(y) + (f64::from(sample / 16) + 0.5) / 16.0 - 70.8;
                across.hypot(down) < f64::from(size) / 2.0
            };
            let exact = (0..256).filter(inside).count() as f64 / 256.0;
            assert!(
                (f64::from(alpha) / 255.0 - exact).abs() < 0.1,
                "{size} at {x}, {y}: {alpha} for {exact}"
            );
        }
    }
}

#[test]
fn an_icon_keeps_its_area_its_place_and_its_own_colour() {
    let (mut renderer, mut map) = (renderer(), map(|_| {}));
    for side in [1, 5, 32, 45] {
        let row = [GREEN, RED, GREEN].map(|color| color.repeat(side)).concat();
        let sheet = Image::from_rgba(3 * side as u32, side as u32, row.repeat(side)).unwrap();
        map.set_icons(&Icon::grid(&sheet, 3, 1)).unwrap();
        for (size, rotation) in [(3.0, 10.0), (8.0, 45.0), (11.0, 0.0), (20.0, 200.0), (70.0, 33.0)] {
            let icon = marker(64.25, 60.5, |icon| {
                (icon.icon, icon.size, icon.rotation) = (Some(1), Some(size), Some(rotation));
            });
            map.set_markers(&[icon], 0.0).unwrap();
            let pixels = draw(&mut renderer, &mut map, 0.0);
            assert!(pixels.all().all(|(.., [red, green, _, alpha])| green == 0 && red == alpha));
            let (area, [x, y]) = ink(&pixels);
            assert!((area / f64::from(size * size) - 1.0).abs() < 0.06, "{side} at {size}: {area}");
            assert!((x - 64.25).hypot(y - 60.5) < 0.2, "{side} at {size}: {x}, {y}");
        }
    }
}

#[test]
fn a_white_icon_with_no_colour_takes_that_of_the_map() {
    let (mut renderer, mut map) = (renderer(), map(|style| style.color = Color::rgba(0x00ff_00ff)));
    let icons = [[255; 4], RED].map(|pixel| Icon::new(Image::from_rgba(8, 8, pixel.repeat(64)).unwrap()));
    map.set_icons(&icons).unwrap();
    for (icon, color, expected) in [(0, None, GREEN), (0, Some(Color::WHITE), [255; 4]), (1, None, RED)] {
        for size in [8.0, 30.0] {
            let change = |marker: &mut Marker| {
                (marker.icon, marker.color, marker.size) = (Some(icon), color, Some(size))
            };
            map.set_markers(&[marker(64.0, 64.0, change)], 0.0).unwrap();
            assert_eq!(draw(&mut renderer, &mut map, 0.0).at(64, 64), expected);
        }
    }
}

#[test]
fn markers_are_drawn_where_they_are_projected() {
    let mut renderer = renderer();
    let worlds = [
        (false, false, [5e6 + 0.01, 5e6], 1e3),
        (false, true, [40.0, 90.0], 2.0),
        (true, false, [-0.1278, 51.5074], 1e5),
    ];
    for (geo, y_up, [x, y], zoom) in worlds {
        let mut map = map(|style| {
            (style.geo, style.y_up) = (geo, y_up);
            style.bounds = style.bounds.filter(|_| !geo).or(Some(Bounds::new(-64.0, -50.0, 64.0, 50.0)));
        });
        // The second marker is out of sight, and the view is far from the bounds' centre.
        map.push_markers(&[Marker::new(x, y), Marker::new(-900.0, 0.0)], 0.0).unwrap();
        let mut view = View::new(x + 20.3 / zoom, y - 11.1 / zoom, zoom);
        view.rotation = 77.0;
        map.set_view(view);
        assert_near(ink(&draw(&mut renderer, &mut map, 0.0)).1, map.project(x, y));
    }
}

#[test]
fn latitudes_are_projected_exactly_from_pole_to_pole_at_any_zoom() {
    let (mut renderer, mut map) = (renderer(), map(|style| style.geo = true));
    map.resize(128.0, 128.0);
    let north =
        |latitude: f64| latitude.clamp(-85.051_128_78, 85.051_128_78).to_radians().tan().asinh().to_degrees();
    for (centre, latitude) in
        [(0.0, 84.0), (-70.0, 90.0), (84.0, -85.0), (40.0, 62.0), (84.9, 84.900_001), (-33.0, -33.4)]
    {
        map.set_markers(&[Marker::new(7.0, latitude), Marker::new(-900.0, 0.0)], 0.0).unwrap();
        map.set_view(View::new(7.0, centre, 1.0));
        let pixels_at_zoom_one = map.project(8.0, centre)[0] - map.project(7.0, centre)[0];
        let degrees = north(latitude) - north(centre);
        map.set_view(View::new(7.0, centre, 50.0 / (degrees.abs() * pixels_at_zoom_one)));
        assert_near(ink(&draw(&mut renderer, &mut map, 0.0)).1, [64.0, 64.0 - 50.0 * degrees.signum()]);
    }
}

#[test]
fn a_culled_crowd_shows_what_pick_finds() {
    let (mut renderer, mut map) = (renderer(), map(|_| {}));
    map.set_markers(&crowd(60_000, 1500.0), 0.0).unwrap();
    for step in 0..6 {
        map.set_view(View::new(300.0 + f64::from(step) * 7.0, 900.0, 1.0));
        let pixels = draw(&mut renderer, &mut map, 0.0);
        let mut compared = 0;
        for (x, y, found) in pixels.all().step_by(7) {
            let mut pick = |[across, down]: [f64; 2]| {
                map.pick(f64::from(x) + 0.5 + across, f64::from(y) + 0.5 + down)
                    .map(|picked| picked.marker.color)
            };
            // Away from any edge, a pixel is wholly one marker's.
            let around = [[0.0, 0.0], [-0.8, 0.0], [0.8, 0.0], [0.0, -0.8], [0.0, 0.8]].map(&mut pick);
            if let Some(Some(Color { r, g, b, a })) =
                around[0].filter(|_| around.iter().all(|each| *each == around[0]))
            {
                assert_eq!(found, [r, g, b, a], "at {x}, {y}");
                compared += 1;
            }
        }
        assert!(compared > 500, "{compared}");
    }
}

/// Many markers of one colour take a quicker shader, which one more of another colour rules out.
#[test]
fn a_crowd_of_one_colour_looks_as_it_does_among_others() {
    let mut renderer = renderer();
    let (orange, white) = ([255, 128, 0, 200], [255; 4]);
    let translucent = Some(Color::rgba(0x40c0_ff90));
    for (pixel, color, widest) in
        [(orange, None, 12.0), (orange, translucent, 12.0), (orange, None, 40.0), (white, None, 12.0)]
    {
        let mut map = map(|style| {
            style.color = Color::rgba(0x00ff_00c0);
            style.background = Some(Image::from_rgba(1, 1, vec![0, 0, 80, 100]).unwrap());
        });
        map.set_icons(&[Icon::new(Image::from_rgba(16, 16, pixel.repeat(256)).unwrap())]).unwrap();
        map.set_layer_opacity(1, 0.5);
        // All are in view, so that none is culled, but only the last few can be seen.
        let mut markers = crowd(30_000, 128.0);
        for (step, marker) in (0..).zip(markers.iter_mut().rev()) {
            let size = if step < 80 { widest * (step % 10 + 1) as f32 / 10.0 } else { 0.0 };
            (marker.color, marker.size, marker.layer) = (color, Some(size), u8::from(step % 7 == 0));
            (marker.icon, marker.rotation) = ((step % 3 == 0).then_some(0), Some(step as f32));
            (marker.x, marker.pinned) = if step == 5 { (900.0, true) } else { (marker.x, false) };
        }
        map.set_markers(&markers, 0.0).unwrap();
        let alone = draw(&mut renderer, &mut map, 0.0);
        map.push_markers(&[marker(-99.0, 0.0, |other| other.color = Some(Color::BLACK))], 0.0).unwrap();
        let among_others = draw(&mut renderer, &mut map, 0.0);
        assert!(alone.all().filter(|(.., [_, green, ..])| *green > 40).count() > 1000);
        assert!(alone.bytes.iter().zip(&among_others.bytes).all(|(a, b)| a.abs_diff(*b) <= 1));
    }
}

#[test]
fn a_change_of_style_shows_in_the_next_frame() {
    let (mut renderer, mut map) = (renderer(), map(|_| {}));
    let pinned = marker(900.0, 64.0, |dot| dot.pinned = true);
    map.set_markers(&[pinned], 0.0).unwrap();
    let on_the_rim = ink(&draw(&mut renderer, &mut map, 0.0)).1[0];
    let middle_half = [0, 255, 255, 0].map(|alpha| [255, 255, 255, alpha].repeat(32)).concat();
    map.style.mask = Some(Image::from_rgba(128, 1, middle_half).unwrap());
    let on_the_mask = ink(&draw(&mut renderer, &mut map, 0.0)).1[0];
    assert!((on_the_rim - on_the_mask - 32.0).abs() < 1.0, "{on_the_rim} and {on_the_mask}");
}

#[test]
fn small_uploads_give_the_picture_that_a_new_renderer_draws() {
    let (mut kept, mut maps) = (renderer(), [map(|_| {}), map(|_| {})]);
    let markers = crowd(9000, 128.0);
    for step in 0..6_u32 {
        for map in &mut maps {
            let changed: Vec<_> = markers
                .iter()
                .take(4000 + step as usize * 1000)
                .skip(step as usize)
                .step_by(if step < 2 { 1 } else { 700 })
                .map(|&old| {
                    marker(old.y, old.x + f64::from(step), |new| {
                        (new.id, new.color, new.size) = (old.id, old.color, Some(2.0 + step as f32));
                        (new.layer, new.pinned) = (u8::from(step == 3), step == 4);
                    })
                })
                .collect();
            map.push_markers(&changed, 0.0).unwrap();
            map.remove_markers(&(0..u64::from(step * step) * 90).step_by(2).collect::<Vec<_>>());
        }
        let expected = draw(&mut renderer(), &mut maps[1], 0.0);
        assert!(ink(&expected).0 > 1000.0);
        assert!(draw(&mut kept, &mut maps[0], 0.0) == expected, "step {step}");
    }
}

#[test]
fn a_marker_glides_on_the_gpu_alone() {
    let (mut renderer, mut map) = (renderer(), map(|style| style.glide = 400.0));
    // Seven weeks in, the GPU's clock wraps.
    let start = 4_294_967_200.0;
    map.set_markers(&[Marker::new(20.0, 100.0)], start).unwrap();
    map.set_markers(&[Marker::new(100.0, 20.0)], start).unwrap();
    for (elapsed, x) in [(0.0, 20.0), (100.0, 40.0), (302.5, 80.5), (9000.0, 100.0)] {
        assert_near(ink(&draw(&mut renderer, &mut map, start + elapsed)).1, [x, 120.0 - x]);
    }
}

#[test]
fn the_outline_holds_at_any_scale_and_in_any_pass() {
    let mut map = map(|style| style.shape = MinimapShape::Circle);
    map.push_markers(&[marker(64.0, 64.0, |dot| dot.size = Some(400.0))], 0.0).unwrap();
    let changes: [fn(&mut Target); 3] = [
        |target| target.scale = 1.5,
        |target| target.sample_count = 4,
        |target| target.format = wgpu::TextureFormat::Rgba8UnormSrgb,
    ];
    for change in changes {
        let mut target = target(256, 256);
        change(&mut target);
        let placement = Placement::new(10.25, 20.5, 128.0, 128.0);
        let (area, centre) =
            ink(&render(&mut renderer(), &target, 0.0, |frame| frame.minimap(&mut map, &placement)));
        let scale = f64::from(target.scale);
        assert!((area / (PI * (64.0 * scale).powi(2)) - 1.0).abs() < 0.002, "{area}");
        assert_near(centre, [74.25 * scale, 84.5 * scale]);
    }
}

#[test]
fn a_map_at_rest_draws_no_markers_and_a_dropped_one_is_freed() {
    let (mut renderer, mut small, mut large) = (renderer(), map(|_| {}), map(|_| {}));
    draw(&mut renderer, &mut small, 0.0);
    let before = renderer.gpu_bytes();
    large.set_markers(&crowd(100_000, 128.0), 0.0).unwrap();
    let first = draw(&mut renderer, &mut large, 0.0);
    assert_eq!(renderer.draw_calls(), 2);
    assert!(draw(&mut renderer, &mut large, 16.0) == first && ink(&first).0 > 16_000.0);
    assert_eq!(renderer.draw_calls(), 1);
    assert!((1_200_000..1_400_000).contains(&(renderer.gpu_bytes() - before)));
    drop(large);
    draw(&mut renderer, &mut small, 0.0);
    assert_eq!(renderer.gpu_bytes(), before);
}

#[test]
fn columns_feed_it_and_update_it_by_id() {
    let (mut renderer, mut map) = (renderer(), map(|_| {}));
    let (ids, xs) = ([7, 8], [30.0_f32, 90.0]);
    let mut all = MarkerColumns::new(2);
    (all.id, all.x, all.y) = (ids[..].into(), xs[..].into(), [64.0_f64; 2][..].into());
    all.color = MarkerColumn::One(0xff0000ff);
    map.set_columns(&all, 0.0).unwrap();

    let (moved, colors) = ([50.0_f32, f32::NAN], [MarkerColumns::NO_COLOR, 0x00ff00ff]);
    let keep = [MarkerField::Color.bit(), MarkerField::X.bit()];
    let mut update = MarkerColumns::new(2);
    (update.id, update.x, update.color, update.keep) =
        (ids[..].into(), moved[..].into(), colors[..].into(), keep[..].into());
    map.push_columns(&update, 0.0).unwrap();
    update.len = 3;
    assert_eq!(map.push_columns(&update, 0.0), Err(MinimapError::ColumnLength));

    let pixels = draw(&mut renderer, &mut map, 0.0);
    assert_eq!([30, 50, 90].map(|x| pixels.at(x, 64)), [[0; 4], RED, GREEN]);
    assert_eq!((map.marker_count(), map.index_of(8)), (2, Some(1)));
}

#[test]
fn it_pans_and_zooms_about_a_point() {
    let (mut renderer, mut map) = (renderer(), map(|_| {}));
    map.set_markers(&[Marker::new(40.0, 50.0)], 0.0).unwrap();
    draw(&mut renderer, &mut map, 0.0);
    map.pan(10.0, -20.0);
    assert_near(ink(&draw(&mut renderer, &mut map, 0.0)).1, [50.0, 30.0]);
    map.zoom_at(40.0, 20.0, 3.0);
    assert_near(ink(&draw(&mut renderer, &mut map, 0.0)).1, [70.0, 50.0]);
    map.reset_view();
    assert_near(ink(&draw(&mut renderer, &mut map, 0.0)).1, [40.0, 50.0]);
}

#[test]
fn an_icon_is_cut_from_a_turned_and_trimmed_frame() {
    // A quarter turn clockwise has put the red top of the icon on the right.
    let pixels = (0..32 * 8).flat_map(|index| [[0; 4], GREEN, RED, [9; 4]][index % 32 / 8]).collect();
    let mut frame = SpriteFrame::default();
    (frame.rect, frame.rotated) = (Rect::new(8.0, 0.0, 16.0, 8.0), true);
    frame.trim = Some(Rect::new(8.0, 0.0, 16.0, 16.0));
    let mut map = map(|_| {});
    map.set_icons(&[Icon::cut(&Image::from_rgba(32, 8, pixels).unwrap(), &frame).unwrap()]).unwrap();
    map.set_markers(&[marker(64.0, 64.0, |marker| marker.icon = Some(0))], 0.0).unwrap();
    let pixels = draw(&mut renderer(), &mut map, 0.0);
    assert_eq!([(68, 60), (68, 68), (60, 60)].map(|(x, y)| pixels.at(x, y)), [RED, GREEN, [0; 4]]);
}
