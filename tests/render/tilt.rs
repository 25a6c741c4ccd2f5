//! Tilted maps, against a pinhole camera that is worked out here.

use crate::minimap::{draw, ink, map, marker};
use crate::support::{Pixels, renderer};
use hudlet::{BaseView, Color, Geometry, Icon, Image, LayerStyle, Marker, Minimap, Shape, SizeUnits, View};

/// From the camera to the centre of a map that is 128 pixels high.
const DISTANCE: f64 = 192.0;

/// The ground that a point shows, in pixels from the view's centre.
fn ground(pitch: f64, [x, y]: [f64; 2]) -> [f64; 2] {
    let (sin, cos) = pitch.to_radians().sin_cos();
    let depth = DISTANCE * cos / (DISTANCE * cos + (y - 64.0) * sin);
    [(x - 64.0) * depth, (y - 64.0) * depth / cos]
}

/// A map whose world is the ground.
fn tilted(pitch: f64) -> Minimap {
    let mut map = map(|_| {});
    map.resize(128.0, 128.0);
    map.set_base_view(Some(BaseView { pitch, ..BaseView::new([0.0; 2], [64.0; 2], 1.0) }));
    map
}

fn shape(geometry: Geometry, width: f32, fill: Option<Color>) -> Shape {
    let mut shape = Shape::new(geometry);
    (shape.width, shape.fill) = (width, fill);
    shape
}

fn set_layer(map: &mut Minimap, change: impl FnOnce(&mut LayerStyle)) {
    let mut style = LayerStyle::default();
    change(&mut style);
    map.set_layer_style(0, style);
}

/// Compares each pixel's alpha with the share of its points that are `inside`.
#[track_caller]
fn assert_covers(pixels: &Pixels, tolerance: f64, inside: impl Fn([f64; 2]) -> bool) {
    assert!(ink(pixels).0 > 20.0);
    for (x, y, [.., alpha]) in pixels.all() {
        let at = |pixel: u32, step: u32| f64::from(pixel) + (f64::from(step) + 0.5) / 12.0;
        let exact =
            (0..144).filter(|sample| inside([at(x, sample % 12), at(y, sample / 12)])).count() as f64 / 144.0;
        assert!((f64::from(alpha) / 255.0 - exact).abs() < tolerance, "at {x}, {y}: {alpha} for {exact}");
    }
}

fn distance_to_line([x, y]: [f64; 2], [[x0, y0], [x1, y1]]: [[f64; 2]; 2]) -> f64 {
    let (across, down) = (x1 - x0, y1 - y0);
    let share = (((x - x0) * across + (y - y0) * down) / (across * across + down * down)).clamp(0.0, 1.0);
    (x - x0 - share * across).hypot(y - y0 - share * down)
}

#[test]
fn a_dot_keeps_its_size_and_its_place_at_a_deep_zoom() {
    let (mut renderer, mut map) = (renderer(), map(|style| (style.geo, style.bounds) = (true, None)));
    map.resize(128.0, 128.0);
    map.set_markers(&[Marker::new(-170.0, -60.0), Marker::new(170.0, 70.0)], 0.0).unwrap();
    for zoom in [10.0, 1e9] {
        let mut view = View::new(151.2, -33.9, zoom);
        (view.rotation, view.pitch) = (77.0, 60.0);
        map.set_view(view);
        for point in [[20.3, 9.1], [100.5, 120.2]] {
            let [x, y] = map.unproject(point[0], point[1]);
            map.set_markers(&[Marker::new(x, y)], 0.0).unwrap();
            let pixels = draw(&mut renderer, &mut map, 0.0);
            assert_covers(&pixels, 0.1, |[x, y]| (x - point[0]).hypot(y - point[1]) < 4.0);
        }
    }
}

#[test]
fn nothing_is_drawn_or_picked_in_the_sky() {
    let (mut renderer, mut map) = (renderer(), tilted(80.0));
    let horizon = 64.0 - 0.85 * DISTANCE / 80_f64.to_radians().tan();
    map.style.bounds = Some(hudlet::Bounds::new(-1e5, -1e5, 1e5, 1e5));
    map.style.background = Some(Image::from_rgba(1, 1, vec![255; 4]).unwrap());
    map.style.fog = true;
    map.reveal(0.0, 0.0, 3e4);
    // A careless division would put what is behind the camera in the sky.
    map.set_markers(&[Marker::new(0.0, 600.0), Marker::new(0.0, -9000.0)], 0.0).unwrap();
    let line = Geometry::Line(vec![[30.0, 9e4], [30.0, -9e4]]);
    let square =
        |half: f64| Geometry::Polygon(vec![vec![[-half, -half], [half, -half], [half, half], [-half, half]]]);
    let parts = [line, square(5000.0), square(9e4), Geometry::Circle([0.0; 2], 4000.0)];
    map.set_shapes(parts.map(|geometry| shape(geometry, 3.0, Some(Color::WHITE)))).unwrap();
    for (x, y, [.., alpha]) in draw(&mut renderer, &mut map, 0.0).all() {
        let [across, down] = [x, y].map(|along| f64::from(along) + 0.5);
        if down < horizon {
            assert!(alpha == 0 && map.pick(across, down).is_none() && map.pick_shape(across, down).is_none());
        } else if down > horizon + 1.0 {
            assert!(alpha == 255 && map.pick_shape(across, down).is_some(), "{x}, {y}");
        }
    }
}

#[test]
fn a_stroke_keeps_its_width_and_is_picked_where_it_is_drawn() {
    let (mut renderer, mut map) = (renderer(), tilted(60.0));
    let ends = [[[10.2, 6.0], [118.0, 14.5]], [[30.0, 8.0], [90.0, 120.0]], [[70.0, 20.0], [-900.0, 9000.0]]];
    for (index, points) in ends.into_iter().enumerate() {
        let [start, mut end] = points.map(|point| ground(60.0, point));
        if index == 2 {
            // It runs on, far behind the camera.
            end = [0, 1].map(|axis| start[axis] + (end[axis] - start[axis]) * 1e4);
        }
        map.set_shapes([shape(Geometry::Line(vec![start, end]), 5.0, None)]).unwrap();
        let pixels = draw(&mut renderer, &mut map, 0.0);
        assert_covers(&pixels, 0.1, |point| distance_to_line(point, points) < 2.5);
        for (x, y, [.., alpha]) in pixels.all().filter(|pixel| pixel.2[3].abs_diff(128) > 2) {
            assert_eq!(map.pick_shape(f64::from(x) + 0.5, f64::from(y) + 0.5).is_some(), alpha > 128);
        }
    }
}

#[test]
fn fills_and_circles_lie_on_the_ground_with_smooth_edges() {
    let (mut renderer, mut map) = (renderer(), tilted(60.0));
    // The larger triangle is too large for an `f32` to place its edges.
    for size in [1e3, 1e9] {
        let corners = vec![[20.0 - size * 0.3, -size], [20.0 + size * 0.3, size], [-size, 0.0]];
        map.set_shapes([shape(Geometry::Polygon(vec![corners]), 0.0, Some(Color::WHITE))]).unwrap();
        let is_inside = |[x, y]: [f64; 2]| x < 20.0 + 0.3 * y;
        assert_covers(&draw(&mut renderer, &mut map, 0.0), 0.1, |point| is_inside(ground(60.0, point)));
    }
    let is_inside = |[x, y]: [f64; 2]| (x - 5.0).hypot(y + 20.0) < 45.0;
    map.set_shapes([shape(Geometry::Circle([5.0, -20.0], 45.0), 0.0, Some(Color::WHITE))]).unwrap();
    assert_covers(&draw(&mut renderer, &mut map, 0.0), 0.1, |point| is_inside(ground(60.0, point)));
}

#[test]
fn a_ring_keeps_its_width_however_flat_it_looks() {
    let mut renderer = renderer();
    for pitch in [60.0, 78.0] {
        let mut map = tilted(pitch);
        map.set_shapes([shape(Geometry::Circle([5.0, -20.0], 45.0), 4.0, None)]).unwrap();
        let on_ring = |step: u32| f64::from(step * 3).to_radians().sin_cos();
        let ring: Vec<_> = (0..=120)
            .map(on_ring)
            .map(|(sin, cos)| map.project(5.0 + 45.0 * cos, 45.0 * sin - 20.0))
            .collect();
        for (x, y, [.., alpha]) in draw(&mut renderer, &mut map, 0.0).all() {
            let point = [x, y].map(|along| f64::from(along) + 0.5);
            let distance = ring
                .windows(2)
                .map(|ends| distance_to_line(point, [ends[0], ends[1]]))
                .fold(f64::MAX, f64::min);
            assert!((f64::from(alpha) / 255.0 - (2.5 - distance).clamp(0.0, 1.0)).abs() < 0.15, "{x}, {y}");
            assert!(
                (distance - 2.0).abs() < 0.15
                    || map.pick_shape(point[0], point[1]).is_some() == (distance < 2.0)
            );
        }
    }
}

#[test]
fn images_and_markers_with_world_sizes_lie_on_the_ground() {
    let (mut renderer, mut map) = (renderer(), tilted(60.0));
    let white = Image::from_rgba(4, 4, vec![255; 64]).unwrap();
    let is_in_square = |point| ground(60.0, point).iter().all(|along| along.abs() < 40.0);
    map.set_shapes([Shape::new(Geometry::Image(
        white.clone(),
        hudlet::Bounds::new(-40.0, -40.0, 40.0, 40.0),
    ))])
    .unwrap();
    assert_covers(&draw(&mut renderer, &mut map, 0.0), 0.15, is_in_square);
    map.clear_shapes();

    map.set_icons(&[Icon::new(white)]).unwrap();
    set_layer(&mut map, |style| style.size_units = SizeUnits::World);
    for icon in [None, Some(0)] {
        map.set_markers(&[marker(0.0, 0.0, |marker| (marker.size, marker.icon) = (Some(80.0), icon))], 0.0)
            .unwrap();
        let is_inside = |point| {
            let [x, y] = ground(60.0, point);
            if icon.is_some() { is_in_square(point) } else { x.hypot(y) < 40.0 }
        };
        let pixels = draw(&mut renderer, &mut map, 0.0);
        assert_covers(&pixels, 0.15, is_inside);
        for point in pixels.all().map(|(x, y, _)| [x, y].map(|along| f64::from(along) + 0.5)) {
            assert_eq!(map.pick(point[0], point[1]).is_some(), is_inside(point));
        }
    }
}

#[test]
fn an_icon_faces_the_viewer_and_aims_along_its_heading() {
    let (mut renderer, mut map) = (renderer(), tilted(60.0));
    let mut needle = Icon::new(Image::from_rgba(4, 40, vec![255; 640]).unwrap());
    needle.anchor = [0.5, 1.0];
    map.set_icons(&[needle]).unwrap();
    let ([x, y], start) = (ground(60.0, [84.0, 50.0]), [84.0, 50.0]);
    for heading in [0.0_f32, 45.0, 200.0] {
        map.set_markers(&[marker(x, y, |icon| (icon.icon, icon.rotation) = (Some(0), Some(heading)))], 0.0)
            .unwrap();
        let (sin, cos) = f64::from(heading).to_radians().sin_cos();
        let ahead = map.project(x + sin, y - cos);
        let step = (ahead[0] - start[0]).hypot(ahead[1] - start[1]);
        let along =
            |pixels: f64| [0, 1].map(|axis| start[axis] + (ahead[axis] - start[axis]) / step * pixels);
        let (area, middle) = ink(&draw(&mut renderer, &mut map, 0.0));
        assert!((area - 160.0).abs() < 8.0 && distance_to_line(middle, [along(19.9), along(20.1)]) < 0.2);
        assert_eq!([38.0, 42.0].map(along).map(|[x, y]| map.pick(x, y).is_some()), [true, false]);
    }
}

#[test]
fn a_trail_keeps_its_width() {
    let mut renderer = renderer();
    for down in [10.3, 115.0] {
        let [flat, found] = [0.0, 60.0].map(|pitch| {
            let mut map = tilted(pitch);
            set_layer(&mut map, |style| style.trail = 1e4);
            for (time, across) in [(0.0, 10.0), (100.0, 110.0)] {
                let [x, y] = ground(pitch, [across, down]);
                map.set_markers(&[marker(x, y, |dot| dot.id = Some(1))], time).unwrap();
            }
            draw(&mut renderer, &mut map, 200.0)
        });
        assert!(flat.at(60, down as u32)[3] > 100);
        assert!(flat.bytes.iter().zip(&found.bytes).all(|(flat, found)| flat.abs_diff(*found) < 8));
    }
}
