use crate::layers::restyle;
use crate::minimap::{draw, ink, map, marker};
use crate::support::{Pixels, renderer};
use hudlet::{Bounds, Color, Geometry, Image, Minimap, MinimapError, Shape, View};
use std::f64::consts::{PI, TAU};

type Point = [f64; 2];

const HALF_RED: Color = Color::rgba(0xff00_0080);

pub fn shape(geometry: Geometry, change: impl FnOnce(&mut Shape)) -> Shape {
    let mut shape = Shape::new(geometry);
    change(&mut shape);
    shape
}

pub fn filled(geometry: Geometry, fill: Color) -> Shape {
    shape(geometry, |shape| (shape.fill, shape.width) = (Some(fill), 0.0))
}

fn edges(path: &[Point], is_closed: bool) -> impl Iterator<Item = (Point, Point)> {
    (0..path.len() - usize::from(!is_closed)).map(|index| (path[index], path[(index + 1) % path.len()]))
}

fn distance([x, y]: Point, path: &[Point], is_closed: bool) -> f64 {
    let to_edge = |(a, b): (Point, Point)| {
        let (across, down) = (b[0] - a[0], b[1] - a[1]);
        let share = (((x - a[0]) * across + (y - a[1]) * down) / across.hypot(down).powi(2)).clamp(0.0, 1.0);
        (x - a[0] - share * across).hypot(y - a[1] - share * down)
    };
    edges(path, is_closed).map(to_edge).fold(f64::MAX, f64::min)
}

/// Positive inside, by the even-odd rule.
fn depth([x, y]: Point, rings: &[Vec<Point>]) -> f64 {
    let crosses = |(a, b): &(Point, Point)| {
        (a[1] > y) != (b[1] > y) && x < a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1])
    };
    let count = rings.iter().flat_map(|ring| edges(ring, true)).filter(crosses).count();
    rings.iter().map(|ring| distance([x, y], ring, true)).fold(f64::MAX, f64::min)
        * if count % 2 == 1 { 1.0 } else { -1.0 }
}

/// Each pixel's alpha must be `opacity` times the coverage that its centre's depth in the shape gives.
#[track_caller]
fn assert_covers(pixels: &Pixels, opacity: f64, slack: f64, depth: impl Fn(Point) -> f64) {
    let (mut area, mut error) = (0.0, 0.0);
    for (x, y, [.., alpha]) in pixels.all() {
        let depth = depth([f64::from(x) + 0.5, f64::from(y) + 0.5]);
        let (found, expected) = (f64::from(alpha) / opacity, (depth + 0.5).clamp(0.0, 1.0));
        let allowed = if depth.abs() > 0.9 { 0.01 } else { slack };
        assert!((found - expected).abs() <= allowed, "{found} for {expected} at {x}, {y}");
        (area, error) = (area + expected, error + (found - expected).abs());
    }
    assert!(area > 100.0 && error < area * 0.02, "an error of {error} in {area}");
}

fn drawn(map: &mut Minimap, shapes: impl Into<Vec<Shape>>) -> Pixels {
    map.set_shapes(shapes).unwrap();
    draw(&mut renderer(), map, 0.0)
}

/// A ring with a ragged edge.
fn blob([x, y]: Point, radius: f64, count: u32) -> Vec<Point> {
    let point = |index| {
        let angle = TAU * f64::from(index) / f64::from(count);
        let reach = radius * (1.0 + 0.2 * (5.0 * angle).sin() + 0.03 * (41.0 * angle).sin());
        [x + reach * angle.cos(), y + reach * angle.sin()]
    };
    (0..count).map(point).collect()
}

#[test]
fn a_translucent_line_is_even_through_its_joins_and_crossings() {
    let zigzag = vec![[12.3, 20.1], [110.0, 31.7], [20.0, 40.0], [20.0, 40.0], [70.5, 115.2], [90.0, 8.0]];
    let jitter =
        (0..400).map(|step| [14.0 + f64::from(step) / 4.0, 64.0 + (f64::from(step) * 2.4).sin() * 3.0]);
    for (path, width) in [(zigzag.clone(), 13.0), (zigzag, 1.0), (jitter.collect(), 9.0)] {
        let line =
            shape(Geometry::Line(path.clone()), |line| (line.color, line.width) = (Some(HALF_RED), width));
        let pixels = drawn(&mut map(|_| {}), [line]);
        assert_covers(&pixels, 128.0, 0.03, |point| f64::from(width) / 2.0 - distance(point, &path, false));
    }
}

#[test]
fn dashes_go_on_round_corners_and_keep_their_length_at_any_zoom() {
    let mut map = map(|_| {});
    let corner = Geometry::Line(vec![[0.0, 64.0], [64.0, 64.0], [64.0, 1e4]]);
    map.set_shapes([shape(corner, |line| (line.width, line.dash) = (4.0, Some([12.0, 8.0])))]).unwrap();
    for zoom in [1.0, 3.0] {
        map.set_view(View::new(64.0, 64.0, zoom));
        let pixels = draw(&mut renderer(), &mut map, 0.0);
        for step in (0..60).chain(68..128) {
            let alpha = if step < 64 { pixels.at(step, 63)[3] } else { pixels.at(63, step)[3] };
            let along = f64::from(step) + 64.0 * (zoom - 1.0);
            assert_eq!(alpha > 128, along % 20.0 < 12.0, "{alpha} at {step}, zoom {zoom}");
        }
    }
    let dotted = shape(Geometry::Line(vec![[12.0, 64.0], [116.0, 64.0]]), |line| {
        (line.width, line.dash) = (24.0, Some([0.0, 52.0]))
    });
    map.reset_view();
    assert_covers(&drawn(&mut map, [dotted]), 255.0, 0.03, |[x, y]| {
        12.0 - ((x + 14.0) % 52.0 - 26.0).hypot(y - 64.0)
    });
}

#[test]
fn polygons_have_holes_and_smooth_edges_in_either_winding_and_when_they_cross() {
    let (outer, hole) = (
        vec![[8.2, 10.0], [120.0, 5.5], [70.0, 60.0], [115.0, 121.3], [12.0, 110.0]],
        blob([40.0, 60.0], 14.0, 9),
    );
    let reversed = |ring: &[Point]| ring.iter().rev().copied().collect::<Vec<_>>();
    let star = (0..5)
        .map(|tip| f64::from(tip) * 0.4 * TAU + 0.1)
        .map(|angle| [64.0 + 60.0 * angle.sin(), 64.0 - 60.0 * angle.cos()]);
    for rings in [
        vec![outer.clone(), hole.clone()],
        vec![reversed(&outer), hole.clone()],
        vec![outer, reversed(&hole)],
        vec![vec![[10.0, 12.0], [118.0, 110.0], [112.0, 9.0], [14.0, 119.0]]],
        vec![star.collect()],
        vec![blob([40.0, 40.0], 25.0, 12), blob([95.0, 95.0], 20.0, 7)],
    ] {
        let pixels = drawn(&mut map(|_| {}), [filled(Geometry::Polygon(rings.clone()), HALF_RED)]);
        assert_covers(&pixels, 128.0, 0.5, |point| depth(point, &rings));
    }
}

#[test]
fn fills_that_share_an_edge_leave_no_seam() {
    let polygon = |ring: &[Point]| Geometry::Polygon(vec![ring.to_vec()]);
    // The first has two neighbours along one of its edges, and those share a slanted edge.
    let rings = [
        [[8.0, 8.0], [60.5, 8.0], [60.5, 120.0], [8.0, 120.0]],
        [[60.5, 8.0], [120.0, 8.0], [120.0, 80.3], [60.5, 50.0]],
        [[60.5, 120.0], [120.0, 120.0], [120.0, 80.3], [60.5, 50.0]],
    ];
    for (fill, order) in [(Color::BLACK, [0, 1, 2]), (HALF_RED, [0, 1, 2]), (HALF_RED, [2, 1, 0])] {
        let pixels = drawn(&mut map(|_| {}), order.map(|index| filled(polygon(&rings[index]), fill)));
        for (x, y, [.., alpha]) in pixels.all().filter(|&(x, y, _)| x.min(y) > 8 && x.max(y) < 119) {
            let is_junction = fill.a < 255 && x.abs_diff(60).max(y.abs_diff(50)) <= 1;
            assert!(is_junction || alpha.abs_diff(fill.a) <= 2, "{alpha} at {x}, {y}");
        }
    }
    // So many points are simplified.
    let border =
        (0..=3000).map(|step| f64::from(step) / 3000.0).map(|t| [64.0 + 20.0 * (t * 9.0).sin(), t * 128.0]);
    let side = |x: f64| border.clone().chain([[x, 128.0], [x, 0.0]]).collect::<Vec<_>>();
    let pixels = drawn(&mut map(|_| {}), [0.0, 128.0].map(|x| filled(polygon(&side(x)), Color::BLACK)));
    assert_eq!(pixels.all().filter(|&(_, y, [.., alpha])| (1..127).contains(&y) && alpha < 250).count(), 0);
}

#[test]
fn a_hole_along_its_outer_ring_leaves_no_hairline() {
    let outer = vec![[10.3, 10.3], [120.0, 10.3], [120.0, 120.0], [10.3, 120.0]];
    let beside = vec![[10.3, 40.0], [60.0, 40.0], [60.0, 90.0], [10.3, 90.0]];
    let above = vec![[40.0, 10.3], [90.0, 10.3], [90.0, 60.0], [40.0, 60.0]];
    for (hole, [x, y]) in [(beside, [5..55, 41..89]), (above, [41..89, 5..55])] {
        let pixels =
            drawn(&mut map(|_| {}), [filled(Geometry::Polygon(vec![outer.clone(), hole]), Color::BLACK)]);
        assert!(
            pixels
                .all()
                .all(|(across, down, [.., alpha])| alpha == 0 || !(x.contains(&across) && y.contains(&down)))
        );
        // The rest of that edge is still smooth.
        assert!([pixels.at(10, 100), pixels.at(100, 10)].iter().all(|pixel| pixel[3].abs_diff(178) <= 2));
    }
}

#[test]
fn a_simplified_outline_stays_within_a_pixel() {
    let rings = vec![blob([64.0, 64.0], 48.0, 3000)];
    let mut map = map(|_| {});
    assert_covers(
        &drawn(&mut map, [filled(Geometry::Polygon(rings.clone()), HALF_RED)]),
        128.0,
        0.55,
        |point| depth(point, &rings),
    );
}

#[test]
fn circles_are_round_and_grow_with_the_zoom() {
    let mut map = map(|_| {});
    map.set_view(View::new(64.0, 64.0, 8.0));
    let circle = Geometry::Circle([64.5, 63.0], 5.1);
    let inside = |[x, y]: Point| 40.8 - (x - 68.0).hypot(y - 56.0);
    assert_covers(&drawn(&mut map, [filled(circle.clone(), HALF_RED)]), 128.0, 0.03, inside);
    assert_covers(&drawn(&mut map, [shape(circle.clone(), |ring| ring.width = 5.0)]), 255.0, 0.03, |point| {
        2.5 - inside(point).abs()
    });
    let (area, _) = ink(&drawn(&mut map, [shape(circle, |ring| ring.dash = Some([9.0, 3.0]))]));
    assert!((area / (TAU * 40.8 * 2.0) - 0.75).abs() < 0.02, "{area}");
}

#[test]
fn edges_keep_their_place_when_their_ends_are_a_billion_pixels_away() {
    let (centre, zoom) = ([5_000_064.123_456, 71.654_321], 3e7);
    let mut map = map(|style| style.bounds = Some(Bounds::new(5e6, 0.0, 5e6 + 128.0, 128.0)));
    let at = |x: f64, y: f64| [centre[0] + x, centre[1] + y];
    let (from, to) = (at(-40.0, -30.0), at(48.0, 36.0));
    for rotation in [0.0, 30.0] {
        let mut view = View::new(centre[0], centre[1] + 10.0 / zoom, zoom);
        view.rotation = rotation;
        map.set_view(view);
        let (sin, cos) = f64::to_radians(rotation).sin_cos();
        // From the line through `centre` along (4, 3), toward (-3, 4).
        let aside = |[x, y]: Point| {
            let [x, y] = [(x - 64.0) * cos + (y - 64.0) * sin, (y - 64.0) * cos - (x - 64.0) * sin];
            -0.6 * x + 0.8 * (y + 10.0)
        };
        let line = shape(Geometry::Line(vec![from, to]), |line| line.width = 9.0);
        assert_covers(&drawn(&mut map, [line]), 255.0, 0.08, |point| 4.5 - aside(point).abs());
        // The second has a diagonal through the view.
        let triangle = Geometry::Polygon(vec![vec![from, to, at(-30.0, 40.0)]]);
        assert_covers(&drawn(&mut map, [filled(triangle, HALF_RED)]), 128.0, 0.08, aside);
        let square =
            Geometry::Polygon(vec![vec![at(-9.0, -9.0), at(9.0, -9.0), at(9.0, 9.0), at(-9.0, 9.0)]]);
        assert_covers(&drawn(&mut map, [filled(square, HALF_RED)]), 128.0, 0.0, |_| 9.0);
        assert_covers(
            &drawn(&mut map, [filled(Geometry::Circle(at(-30.0, 40.0), 50.0), HALF_RED)]),
            128.0,
            0.08,
            aside,
        );
    }
}

#[test]
fn a_layer_has_images_then_fills_then_strokes_then_markers() {
    let (red, green, blue) = (Color::rgb(0xff_0000), Color::rgb(0xff00), Color::rgb(0xff));
    let square =
        |left: f64| Geometry::Polygon(vec![vec![[left, 0.0], [128.0, 0.0], [128.0, 128.0], [left, 128.0]]]);
    let image = Image::from_rgba(1, 1, vec![255, 255, 0, 255]).unwrap();
    let mut map = map(|_| {});
    map.set_markers(
        &[marker(72.0, 64.0, |dot| dot.color = Some(Color::BLACK)), marker(110.0, 64.0, |_| {})],
        0.0,
    )
    .unwrap();
    let shapes = [
        shape(square(96.0), |top| (top.layer, top.fill, top.width) = (1, Some(blue), 0.0)),
        shape(Geometry::Line(vec![[48.0, 64.0], [128.0, 64.0]]), |line| {
            (line.color, line.width) = (Some(green), 12.0)
        }),
        filled(square(20.0), red),
        Shape::new(Geometry::Image(image, Bounds::new(8.0, 8.0, 120.0, 120.0))),
    ];
    let pixels = drawn(&mut map, shapes);
    let seen = [4, 12, 30, 56, 72, 110].map(|x| u32::from_be_bytes(pixels.at(x, 64)));
    assert_eq!(seen, [0, 0xffff_00ff, 0xff00_00ff, 0x00ff_00ff, 0xff, 0xffff]);
    let picks = |map: &mut Minimap| {
        [4.0, 12.0, 30.0, 56.0, 110.0].map(|x| map.pick_shape(x, 64.0).map(|picked| picked.index))
    };
    assert_eq!(picks(&mut map), [None, Some(3), Some(2), Some(1), Some(0)]);

    restyle(&mut map, 0, |style| style.opacity = 0.5);
    restyle(&mut map, 1, |style| style.min_zoom = 2.0);
    let pixels = draw(&mut renderer(), &mut map, 0.0);
    assert!(pixels.at(12, 64)[3].abs_diff(128) <= 1 && pixels.at(124, 10)[3].abs_diff(128) <= 1);
    assert_eq!(picks(&mut map)[4], Some(1));
    restyle(&mut map, 0, |style| style.pickable = false);
    assert_eq!(picks(&mut map), [None; 5]);
}

#[test]
fn translucent_shapes_blend_with_each_other() {
    let line = |from, to| {
        shape(Geometry::Line(vec![from, [64.0; 2], to]), |line| {
            (line.color, line.width) = (Some(HALF_RED), 10.0)
        })
    };
    let pixels =
        drawn(&mut map(|_| {}), [line([0.0, 64.0], [128.0, 64.0]), line([64.0, 0.0], [64.0, 128.0])]);
    assert_eq!([pixels.at(20, 64)[3], pixels.at(64, 64)[3]], [128, 192]);
}

#[test]
fn panning_and_zooming_upload_no_shapes_and_an_update_only_its_batch() {
    let area = |index: u32| {
        let ring = blob([f64::from(index % 16) * 8.0 + 4.0, f64::from(index / 16) * 8.0 + 4.0], 3.0, 1000);
        shape(Geometry::Polygon(vec![ring]), |area| {
            (area.id, area.fill, area.width) = (Some(index.into()), Some(HALF_RED), 0.0)
        })
    };
    let (mut renderer, mut map) = (renderer(), map(|_| {}));
    map.set_shapes((0..256).map(area).collect::<Vec<_>>()).unwrap();
    let first = draw(&mut renderer, &mut map, 0.0);
    assert!(
        (ink(&first).0 / (256.0 * PI * 9.0 * 1.02 * 128.0 / 255.0) - 1.0).abs() < 0.1,
        "{}",
        ink(&first).0
    );
    let (whole, held) = (renderer.uploaded_bytes(), renderer.gpu_bytes());
    for step in 1..=12 {
        let before = renderer.uploaded_bytes();
        map.set_view(View::new(4.0 + f64::from(step) * 8.0, 68.0, 2f64.powi(step)));
        assert!(ink(&draw(&mut renderer, &mut map, 0.0)).0 > 1000.0);
        assert!(renderer.uploaded_bytes() - before < 256 && renderer.gpu_bytes() == held, "at step {step}");
    }
    map.reset_view();
    for change in [&|map: &mut Minimap| map.remove_shapes(&[40]), &|map: &mut Minimap| {
        map.push_shapes([area(100)]).unwrap()
    }] as [&dyn Fn(&mut Minimap); 2]
    {
        let before = renderer.uploaded_bytes();
        change(&mut map);
        let pixels = draw(&mut renderer, &mut map, 0.0);
        assert!(renderer.uploaded_bytes() - before < whole / 6);
        assert!(pixels == draw(&mut crate::support::renderer(), &mut map, 0.0) && pixels.at(68, 20)[3] == 0);
    }
    map.clear_shapes();
    assert_eq!(ink(&draw(&mut renderer, &mut map, 0.0)).0, 0.0);
    assert!(renderer.gpu_bytes() < held / 20);
}

#[test]
fn a_bad_shape_is_named_and_changes_nothing() {
    let mut map = map(|_| {});
    let good = shape(Geometry::Circle([1.0; 2], 1.0), |circle| circle.id = Some(1));
    map.set_shapes([good.clone()]).unwrap();
    for bad in [Geometry::Line(vec![[0.0, f64::NAN]]), Geometry::Circle([0.0; 2], -1.0)] {
        let shapes = [shape(Geometry::Line(vec![]), |line| line.id = Some(1)), Shape::new(bad)];
        assert_eq!(map.set_shapes(shapes), Err(MinimapError::BadShape { index: 1 }));
    }
    let long = Shape::new(Geometry::Line(vec![[0.0; 2]; Minimap::MAX_VERTICES]));
    assert_eq!(map.push_shapes([long]), Err(MinimapError::TooManyShapes));
    assert_eq!((map.shape_count(), map.shape(1)), (1, Some(&good)));
}

#[test]
fn arrowheads_keep_their_spacing_along_a_line_and_blend_with_it_once() {
    // The second head's middle is just past a joint, and the third is round the corner.
    let line = Geometry::Line(vec![[4.0, 20.0], [63.0, 20.0], [84.0, 20.0], [84.0, 70.0]]);
    let route =
        shape(line.clone(), |route| (route.color, route.width, route.arrows) = (Some(HALF_RED), 4.0, 40.0));
    let pixels = drawn(&mut map(|_| {}), [route]);
    let Geometry::Line(path) = line else { unreachable!() };
    let head = [[8.0, 0.0], [-8.0, 7.2], [-4.0, 0.0], [-8.0, -7.2]];
    let heads = [
        head.map(|[ahead, side]| [24.0 + ahead, 20.0 + side]),
        head.map(|[ahead, side]| [64.0 + ahead, 20.0 + side]),
        head.map(|[ahead, side]| [84.0 + side, 40.0 + ahead]),
    ];
    let in_heads = |point| heads.iter().map(|head| depth(point, &[head.to_vec()])).fold(f64::MIN, f64::max);
    assert_covers(&pixels, 128.0, 0.4, |point| in_heads(point).max(2.0 - distance(point, &path, false)));
    assert!(pixels.all().all(|(.., [.., alpha])| alpha <= 129));
}
