//! The markers in a shape, the names of shapes, and zoom levels.

use super::*;

fn zone(id: u64, parts: Vec<Geometry>) -> Shape {
    Shape { id: Some(id), parts, ..Shape::new(Geometry::Line(Vec::new())) }
}

fn inside(map: &mut Minimap, parts: Vec<Geometry>, places: &[[f64; 2]]) -> Vec<u32> {
    map.set_markers(&places.iter().map(|&[x, y]| Marker::new(x, y)).collect::<Vec<_>>(), 0.0).unwrap();
    map.set_shapes([zone(1, parts)]).unwrap();
    map.markers_in(&[1]).indices
}

fn holds(rings: &[Vec<[f64; 2]>], [x, y]: [f64; 2]) -> bool {
    let edges = rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    edges
        .filter(|(a, b)| (a[1] > y) != (b[1] > y) && x < a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1]))
        .count()
        % 2
        == 1
}

fn places(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<[f64; 2]>> {
    prop::collection::vec([0.0..256.0, 0.0..256.0], count)
}

/// The centres of the texts that are drawn. Each is 30 by 12.
fn text_centres(map: &mut Minimap, now: f64) -> Vec<[f64; 2]> {
    map.update(now);
    for text in map.wanted_texts() {
        map.set_text_image(text, Some(&Image::from_premultiplied(30, 12, vec![9; 1440])));
    }
    map.lay_out();
    let shown = map.layers.texts.quads.values().iter().filter(|quad| quad[3] as u8 > 0);
    shown
        .map(|&[x, y, ..]| [f64::from(f32::from_bits(x)) + 143.0, f64::from(f32::from_bits(y)) + 134.0])
        .collect()
}

proptest! {
    #![proptest_config(crate::model::seeded(32))]

    #[test]
    fn a_zone_holds_what_any_of_its_polygons_holds(
        polygons in prop::collection::vec(prop::collection::vec(places(3..9), 1..3), 1..4),
        markers in places(100..101),
        y_up: bool,
    ) {
        let mut map = styled(|style| style.y_up = y_up);
        map.set_view(View::new(-900.0, 0.0, 50.0));
        let expected = (0..).zip(&markers).filter(|&(_, &place)| polygons.iter().any(|rings| holds(rings, place)));
        let found = inside(&mut map, polygons.iter().cloned().map(Geometry::Polygon).collect(), &markers);
        prop_assert_eq!(found, expected.map(|(index, _)| index).collect::<Vec<u32>>());
    }

    #[test]
    fn a_name_lies_in_its_polygon(rings in prop::collection::vec(places(4..12), 1..3)) {
        let mut map = styled(|style| style.show_text = true);
        map.set_shapes([zone(1, vec![Geometry::Polygon(rings.clone())])]).unwrap();
        map.set_shape_texts([(1, 5)]);
        let centres = text_centres(&mut map, 0.0);
        prop_assert!(centres.len() == 1 && holds(&rings, centres[0]), "{centres:?}");
    }
}

#[test]
fn a_zone_on_the_globe_is_measured_in_metres_and_may_cross_the_meridian() {
    let mut map = styled(|style| (style.geo, style.bounds) = (true, None));
    // At 60° north, a degree is 55.6 km eastward and 111.2 km northward.
    let places = [[-179.1, 60.0], [-179.0, 60.0], [180.0, 60.44], [180.0, 60.46], [f64::NAN, 60.0]];
    assert_eq!(inside(&mut map, vec![Geometry::Circle([180.0, 60.0], 50_100.0)], &places), [0, 2]);
    let fiji =
        Geometry::Polygon(vec![vec![[170.0, -20.0], [-170.0, -20.0], [-170.0, -10.0], [170.0, -10.0]]]);
    let places = [[175.0, -15.0], [-175.0, -15.0], [185.0, -15.0], [0.0, -15.0], [175.0, -21.0]];
    assert_eq!(inside(&mut map, vec![fiji], &places), [0, 1, 2]);

    let ring = |west, east, y: f64| vec![[west, -y], [east, -y], [east, y], [west, y]];
    let places = [[179.95, 0.0], [-179.95, 0.0], [0.0, 0.0], [-179.0, 0.0]];
    for [west, east] in [[179.9, -179.9], [-179.9, 179.9]] {
        for y in [0.1, -0.1] {
            assert_eq!(inside(&mut map, vec![Geometry::Polygon(vec![ring(west, east, y)])], &places), [0, 1]);
        }
    }
    let holed = Geometry::Polygon(vec![ring(170.0, 190.0, 10.0), ring(-179.5, -178.0, 1.0)]);
    assert_eq!(inside(&mut map, vec![holed], &places), [0, 1]);
}

#[test]
fn a_name_follows_its_shape_and_gives_way_only_to_a_chosen_marker() {
    let mut map = styled(|style| style.show_text = true);
    let circle = |x| [zone(1, vec![Geometry::Circle([x, 100.0], 40.0)])];
    map.set_shapes(circle(60.0)).unwrap();
    map.set_shape_texts([(1, 5)]);
    assert_eq!(text_centres(&mut map, 0.0), [[60.0, 100.0]]);
    map.push_shapes(circle(120.0)).unwrap();
    map.set_markers(&[Marker { id: Some(7), ..Marker::new(110.0, 100.0) }], 0.0).unwrap();
    map.set_marker_text(7, Some(6));
    assert_eq!(text_centres(&mut map, 1000.0), [[120.0, 100.0]]);
    map.set_selection(vec![7]);
    assert_eq!(text_centres(&mut map, 2000.0), [[130.0, 100.0]]);
    map.clear_markers();
    map.remove_shapes(&[1]);
    assert!(text_centres(&mut map, 3000.0).is_empty());
}

#[test]
fn a_zoom_level_outlasts_a_resize_a_drag_and_the_first_markers() {
    let mut map = styled(|style| (style.geo, style.bounds) = (true, None));
    map.set_layer_style(0, LayerStyle { min_zoom_level: Some(12.0), ..LayerStyle::default() });
    map.fly_to_level(View::new(10.0, 50.0, f64::NAN), 12.0, 0.0, 0.0);
    map.pan(0.0, 5.0);
    map.resize(700.0, 300.0);
    map.set_markers(&[Marker::new(10.0, 50.0), Marker::new(10.001, 50.001)], 0.0).unwrap();
    let [x, y] = map.project(10.0, 50.0);
    assert!((map.project(11.0, 50.0)[0] - x - 256.0 * 4096.0 / 360.0).abs() < 1e-6);
    assert_eq!((map.zoom_level(), map.pick(x, y).is_some()), (Some(12.0), true));
    for now in [0.0, 100.0] {
        map.zoom_over([x, y], 0.5, 250.0, now);
    }
    map.update(400.0);
    let [x, y] = map.project(10.0, 50.0);
    assert_eq!((map.zoom_level(), map.pick(x, y).is_some()), (Some(10.0), false));
    map.set_view(View::new(10.0, 50.0, 1.0));
    assert_eq!(map.view().zoom, 1.0);
}
