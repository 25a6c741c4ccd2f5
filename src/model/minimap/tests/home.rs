//! The views that a map picks for itself.

use super::*;
use crate::model::minimap::view::METRES_IN_A_DEGREE;
use crate::{Geometry, Shape};

fn unbounded(geo: bool) -> Minimap {
    styled(|style| (style.geo, style.bounds) = (geo, None))
}

fn is_in_view(map: &Minimap, x: f64, y: f64) -> bool {
    map.viewport().outline.contains(map.navigator.centred(map.project(x, y)))
}

fn metres_across(map: &Minimap) -> f64 {
    let [[west, y], [east, _]] = [0.0, 256.0].map(|x| map.unproject(x, 128.0));
    (east - west) * METRES_IN_A_DEGREE * y.to_radians().cos()
}

proptest! {
    #![proptest_config(crate::model::seeded(64))]

    #[test]
    fn markers_that_come_or_move_stay_in_view(
        [geo, y_up, round] in any::<[bool; 3]>(),
        moves in prop::collection::vec((0..8_u64, -180.0..180.0, -80.0..80.0), 1..30),
        width in 50.0..900_f32,
    ) {
        let mut map = unbounded(geo);
        (map.style.y_up, map.style.shape) = (y_up, if round { MinimapShape::Circle } else { MinimapShape::Rect });
        map.resize(width, 200.0);
        for (id, x, y) in moves {
            let (was_in_view, before) = (map.marker_count() > 0 && is_in_view(&map, x, y), map.viewpoint());
            map.push_markers(&[named(id, x, y)], 0.0).unwrap();
            prop_assert!((0..8).filter_map(|id| map.marker(id)).all(|marker| is_in_view(&map, marker.x, marker.y)));
            prop_assert!(!was_in_view || map.viewpoint() == before);
        }
    }
}

#[test]
fn pinned_and_hidden_markers_leave_the_view_alone() {
    let mut map = unbounded(false);
    map.set_layer_opacity(1, 0.0);
    map.set_markers(&[named(1, 0.0, 0.0), named(2, 10.0, 10.0)], 0.0).unwrap();
    let (pinned, hidden) =
        (Marker { pinned: true, ..named(3, -90.0, 0.0) }, Marker { layer: 1, ..named(4, 90.0, 0.0) });
    map.push_markers(&[pinned, hidden], 0.0).unwrap();
    assert_eq!(map.view(), View::new(5.0, 5.0, 1.0));
    map.set_layer_opacity(1, 1.0);
    map.update(0.0);
    assert!(is_in_view(&map, 90.0, 0.0) && !is_in_view(&map, -90.0, 0.0));
}

#[test]
fn data_that_lie_elsewhere_are_fitted_afresh() {
    let line = |x| [Shape::new(Geometry::Line(vec![[x, 0.0], [x + 20.0, 20.0]]))];
    for has_markers in [false, true] {
        let mut map = unbounded(false);
        for x in [0.0, 1000.0] {
            let markers = [named(1, x + 1.0, 1.0), named(2, x + 2.0, 2.0)];
            map.set_markers(if has_markers { &markers } else { &[] }, 0.0).unwrap();
            map.set_shapes(line(x)).unwrap();
            map.lay_out();
            assert_eq!(map.view(), View::new(x + 10.0, 10.0, 1.0));
        }
    }
}

#[test]
fn a_geo_map_stops_at_the_scale_of_a_street() {
    let metre = 1.0 / METRES_IN_A_DEGREE;
    let pair = [named(1, 10.0, 60.0), named(2, 10.0, 60.0 + metre)];
    for (bounds, shape) in [None, Some(Bounds::new(9.0, 59.0, 11.0, 61.0))]
        .into_iter()
        .flat_map(|bounds| [(bounds, MinimapShape::Rect), (bounds, MinimapShape::Circle)])
    {
        let mut map = styled(|style| (style.geo, style.bounds, style.shape) = (true, bounds, shape));
        map.set_markers(&pair, 0.0).unwrap();
        assert!(bounds.is_some() || (metres_across(&map) - 250.0).abs() < 0.1);
        for (ids, padding) in [(None, None), (Some(&[1, 2][..]), None), (None, Some([20.0; 4]))] {
            assert!(map.fit_with(&FitOptions { ids, padding, ..FitOptions::default() }, 0.0));
            assert!((metres_across(&map) - 250.0).abs() < 0.1 && is_in_view(&map, 10.0, 60.0));
            assert!(bounds.is_some() || map.view().zoom == 1.0);
        }
        map.set_layer_style(0, LayerStyle { cluster: 40.0, ..LayerStyle::default() });
        let street = map.view().zoom;
        map.set_view(View { zoom: street / 8.0, ..map.view() });
        assert!((map.pick_cluster(128.0, 128.0, 0.0).unwrap().max_zoom / street - 1.0).abs() < 1e-6);
    }

    // Bounds of a building say that the page works at a finer scale.
    let mut map =
        styled(|style| (style.geo, style.bounds) = (true, Some(Bounds::around([0.0; 2], [20.0 * metre; 2]))));
    map.set_markers(&[named(1, 0.0, 0.0), named(2, metre, 0.0)], 0.0).unwrap();
    map.fit();
    assert!((metres_across(&map) - 10.0).abs() < 0.01);
}
