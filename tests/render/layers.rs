use crate::minimap::{draw, ink, map, marker};
use crate::support::renderer;
use hudlet::{Bounds, LayerStyle, Minimap, SizeUnits, View};
use std::f64::consts::PI;

pub fn restyle(map: &mut Minimap, layer: u8, change: impl FnOnce(&mut LayerStyle)) {
    let mut style = map.layer_style(layer);
    change(&mut style);
    map.set_layer_style(layer, style);
}

#[test]
fn a_layer_shows_between_its_zooms_and_may_be_unpickable() {
    let (mut renderer, mut map) = (renderer(), map(|_| {}));
    map.set_markers(&[marker(64.0, 64.0, |dot| dot.layer = 3)], 0.0).unwrap();
    restyle(&mut map, 3, |style| (style.min_zoom, style.max_zoom) = (2.0, Some(4.0)));
    for (zoom, shows) in [(1.9, false), (2.0, true), (4.0, true), (4.1, false), (3.0, true)] {
        map.set_view(View::new(64.0, 64.0, zoom));
        assert_eq!(ink(&draw(&mut renderer, &mut map, 0.0)).0 > 40.0, shows, "at {zoom}");
        assert_eq!(map.pick(64.0, 64.0).is_some(), shows, "at {zoom}");
    }
    restyle(&mut map, 3, |style| style.pickable = false);
    assert!(ink(&draw(&mut renderer, &mut map, 0.0)).0 > 40.0 && map.pick(64.0, 64.0).is_none());
}

#[test]
fn sizes_in_the_world_grow_with_the_zoom_and_are_metres_with_geo() {
    // At 60° north a degree of longitude is 55,597 m.
    for (geo, size, pixels_at_zoom_one) in [(false, 0.25, 16.0), (true, 13_899.4, 16.0)] {
        let mut map =
            map(|style| (style.geo, style.bounds) = (geo, Some(Bounds::new(9.0, 59.9, 11.0, 60.1))));
        map.set_markers(&[marker(10.0, 60.0, |dot| dot.size = Some(size))], 0.0).unwrap();
        restyle(&mut map, 0, |style| style.size_units = SizeUnits::World);
        for zoom in [1.0, 5.0] {
            map.set_view(View::new(10.0, 60.0, zoom));
            let radius = pixels_at_zoom_one * zoom / 2.0;
            let drawn = (ink(&draw(&mut renderer(), &mut map, 0.0)).0 / PI).sqrt();
            assert!((drawn - radius).abs() < 0.1, "{drawn} for {radius}");
            assert!(map.pick(63.8 + radius, 64.0).is_some() && map.pick(64.2 + radius, 64.0).is_none());
        }
    }
}
