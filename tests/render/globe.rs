use crate::minimap::{draw, map};
use crate::shapes::{filled, shape};
use crate::support::renderer;
use hudlet::{Bounds, Color, Geometry, Minimap, Shape};

const WORLD: Bounds = Bounds::new(-180.0, -85.06, 180.0, 85.06);
const PACIFIC: Bounds = Bounds::new(120.0, -50.0, -120.0, 50.0);
const FILL: Color = Color::rgba(0x80);

/// Pixels and picks must agree with `depth`, which is in degrees and positive inside, wherever that is past `blur`.
#[track_caller]
fn assert_shows(bounds: Bounds, shape: &Shape, blur: f64, depth: impl Fn(f64, f64) -> f64) {
    let mut map = map(|style| (style.geo, style.bounds) = (true, Some(bounds)));
    map.set_shapes([shape.clone()]).unwrap();
    let mut inside = 0;
    for (x, y, [.., alpha]) in draw(&mut renderer(), &mut map, 0.0).all() {
        let (x, y) = (f64::from(x) + 0.5, f64::from(y) + 0.5);
        let [longitude, latitude] = map.unproject(x, y);
        let depth = depth((longitude + 540.0) % 360.0 - 180.0, latitude);
        if depth.abs() > blur && latitude.abs() < 84.5 {
            assert_eq!(alpha, if depth > 0.0 { 128 } else { 0 }, "at {longitude}, {latitude}");
            assert_eq!(map.pick_shape(x, y).is_some(), depth > 0.0, "at {longitude}, {latitude}");
            inside += u32::from(depth > 0.0);
        }
    }
    assert!(inside > 30);
}

fn ring(west: f64, south: f64, east: f64, north: f64) -> Vec<[f64; 2]> {
    vec![[west, south], [east, south], [east, north], [west, north]]
}

fn parallel(latitude: f64, first: f64, step: f64) -> Vec<[f64; 2]> {
    (0..12).map(|index| [(first + step * f64::from(index) + 540.0) % 360.0 - 180.0, latitude]).collect()
}

#[test]
fn a_polygon_may_step_across_the_meridian_or_be_cut_there() {
    let frame = |x: f64, y: f64| (x.abs() - 140.0).min(40.0 - y.abs());
    let stepping = filled(
        Geometry::Polygon(vec![ring(140.0, -40.0, -140.0, 40.0), ring(-165.0, -15.0, 165.0, 15.0)]),
        FILL,
    );
    let mut cut = filled(Geometry::Polygon(vec![ring(140.0, -40.0, 180.0, 40.0)]), FILL);
    cut.parts.push(Geometry::Polygon(vec![ring(-180.0, -40.0, -140.0, 40.0)]));
    // The cut is no part of the outline.
    cut.width = 1.0;
    for bounds in [WORLD, PACIFIC] {
        assert_shows(bounds, &stepping, 3.0, |x, y| frame(x, y).min((165.0 - x.abs()).max(y.abs() - 15.0)));
        assert_shows(bounds, &cut, 4.0, frame);
    }
    let band = filled(Geometry::Polygon(vec![ring(-180.0, -20.0, 180.0, 20.0)]), FILL);
    assert_shows(WORLD, &band, 3.0, |_, y| 20.0 - y.abs());
}

#[test]
fn a_wide_polygon_has_straight_edges_however_its_ring_is_listed() {
    for (east, north) in [(150.0, 40.0), (179.9, 80.0), (170.0, 60.0)] {
        let west = if east == 150.0 { -125.0 } else { -east };
        let mut corners = ring(west, -north, east, north);
        for turn in 0..8 {
            if turn == 4 {
                corners.reverse()
            } else {
                corners.rotate_left(1)
            }
            let wide = filled(Geometry::Polygon(vec![corners.clone()]), FILL);
            assert_shows(WORLD, &wide, 3.0, |x, y| (x - west).min(east - x).min(north - y.abs()));
        }
    }
    let mask = vec![ring(-179.9, -80.0, 179.9, 80.0), ring(-125.0, -30.0, 150.0, 30.0)];
    assert_shows(WORLD, &filled(Geometry::Polygon(mask), FILL), 3.0, |x, y| {
        (-125.0 - x).max(x - 150.0).max(y.abs() - 30.0).min(80.0 - y.abs()).min(179.9 - x.abs())
    });
    // Only its north edge is over 180°, and it holds no pole.
    let mut band = ring(-175.0, -20.0, 175.0, 20.0);
    band.splice(1..1, (-17..18).map(|step| [f64::from(step) * 10.0, -20.0]));
    assert_shows(WORLD, &filled(Geometry::Polygon(vec![band]), FILL), 3.0, |x, y| {
        (175.0 - x.abs()).min(20.0 - y.abs())
    });
}

#[test]
fn a_line_takes_the_short_way() {
    let line = shape(Geometry::Line(vec![[130.0, 0.0], [-130.0, 0.0]]), |line| {
        (line.color, line.width) = (Some(FILL), 8.0)
    });
    assert_shows(WORLD, &line, 3.0, |x, y| 11.25 - y.hypot((130.0 - x.abs()).max(0.0)));
    assert_shows(PACIFIC, &line, 1.0, |x, y| 3.75 - y.hypot((130.0 - x.abs()).max(0.0)));
}

#[test]
fn a_ring_round_a_pole_holds_that_pole() {
    let closed_there = [ring(-180.0, -90.0, 180.0, -60.0)].to_vec();
    assert_shows(WORLD, &filled(Geometry::Polygon(closed_there), FILL), 2.0, |_, y| -60.0 - y);
    for step in [30.0, -30.0] {
        assert_shows(
            WORLD,
            &filled(Geometry::Polygon(vec![parallel(-60.0, 0.0, step)]), FILL),
            2.0,
            |_, y| -60.0 - y,
        );
        let band = Geometry::Polygon(vec![parallel(30.0, 17.0, 30.0), parallel(70.0, -100.0, step)]);
        assert_shows(WORLD, &filled(band, FILL), 3.0, |_, y| (y - 30.0).min(70.0 - y));
    }
}

#[test]
fn a_circle_holds_what_is_within_its_metres() {
    let near_oslo = Bounds::new(9.99, 59.995, 10.01, 60.005);
    for (bounds, [x, y], degrees, blur) in [
        (near_oslo, [10.0, 60.0], 0.004, 1e-4),
        (WORLD, [170.0, 40.0], 30.0, 3.0),
        (WORLD, [-40.0, 75.0], 100.0, 3.0),
        (WORLD, [20.0, -10.0], 140.0, 3.0),
    ] {
        let circle = filled(Geometry::Circle([x, y], degrees * 111_195.08), FILL);
        assert_shows(bounds, &circle, blur, |longitude, latitude| {
            let [across, from, to] = [longitude - x, y, latitude].map(f64::to_radians);
            let haversine =
                ((to - from) / 2.0).sin().powi(2) + from.cos() * to.cos() * (across / 2.0).sin().powi(2);
            degrees - 2.0 * haversine.sqrt().asin().to_degrees()
        });
    }
}

#[test]
fn a_map_fits_its_shapes() {
    let mut map = Minimap::default();
    map.style.geo = true;
    map.set_shapes([Shape::new(Geometry::Polygon(vec![ring(170.0, -5.0, -170.0, 5.0)]))]).unwrap();
    let spans = |map: &Minimap, west, east| {
        let (left, right) = (map.project(west, 0.0)[0], map.project(east, 0.0)[0]);
        assert!((0.0..20.0).contains(&left) && (236.0..256.0).contains(&right), "{left} to {right}");
    };
    spans(&map, 170.0, -170.0);
    map.set_shapes([Shape::new(Geometry::Polygon(vec![ring(-125.0, -5.0, 150.0, 5.0)]))]).unwrap();
    map.fit();
    spans(&map, -125.0, 150.0);
    map.set_shapes([Shape::new(Geometry::Circle([20.0, 0.0], 111_195.0))]).unwrap();
    map.fit();
    spans(&map, 19.0, 21.0);
}
