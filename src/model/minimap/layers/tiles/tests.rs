use super::*;
use crate::model::constants::MAX_TILES_IN_VIEW;
use crate::model::minimap::{Minimap, View};
use proptest::prelude::*;

fn tiled(geo: bool) -> Minimap {
    let mut map = Minimap::default();
    (map.style.tiled, map.style.geo) = (true, geo);
    map.style.bounds = (!geo).then_some(Bounds::new(0.0, 64.0, 256.0, 192.0));
    map
}

fn blank(side: u32) -> Option<Image> {
    Some(Image::from_premultiplied(side, side, vec![0; (side * side * 4) as usize]))
}

fn load_all(map: &mut Minimap) {
    map.wanted_tiles().into_iter().for_each(|tile| map.set_tile(tile, blank(1)));
}

#[test]
fn with_geo_it_is_the_usual_web_pyramid() {
    let mut map = tiled(true);
    for (longitude, latitude, z) in [(-0.1276, 51.5072, 10), (151.21, -33.87, 19), (0.1, 0.1, 0)] {
        let count = f64::from(1 << z);
        map.set_view(View::new(longitude, latitude, count));
        let down = 0.5 - f64::to_radians(latitude).tan().asinh() / std::f64::consts::TAU;
        let expected = Tile { z, x: ((longitude / 360.0 + 0.5) * count) as u32, y: (down * count) as u32 };
        assert_eq!(map.wanted_tiles()[0], expected);
    }
}

#[test]
fn a_view_across_the_180th_meridian_has_tiles_on_both_sides() {
    let mut map = tiled(true);
    map.set_view(View::new(180.0, 0.0, 8.0));
    let wanted = map.wanted_tiles();
    assert!(wanted.len() == 4 && [0, 7].iter().all(|&x| wanted.contains(&Tile { z: 3, x, y: 4 })));
}

#[test]
fn the_level_follows_the_zoom_and_the_tile_size_up_to_the_finest() {
    let mut map = tiled(false);
    for (zoom, size, finest, z) in [
        (0.1, 256.0, 19, 0),
        (1.4, 256.0, 19, 0),
        (1.5, 256.0, 19, 1),
        (8.0, 512.0, 19, 2),
        (1e9, 256.0, 5, 5),
    ] {
        (map.style.tile_size, map.style.tiles_max_zoom) = (size, finest);
        map.set_view(View::new(100.0, 100.0, zoom));
        let wanted = map.wanted_tiles();
        assert!(!wanted.is_empty() && wanted.iter().all(|tile| tile.z == z), "{wanted:?} at {zoom}");
    }
    map.resize(8000.0, 8000.0);
    (map.style.tile_size, map.style.tiles_max_zoom) = (16.0, 30);
    assert!(map.wanted_tiles().len() <= MAX_TILES_IN_VIEW);
}

#[test]
fn a_missing_tile_asks_for_its_parent() {
    let mut map = tiled(false);
    map.set_view(View::new(96.0, 160.0, 4.0));
    for expected in [Tile { z: 2, x: 1, y: 2 }, Tile { z: 1, x: 0, y: 1 }, Tile { z: 0, x: 0, y: 0 }] {
        assert_eq!(map.wanted_tiles(), [expected]);
        map.set_tile(expected, None);
    }
    assert!(map.wanted_tiles().is_empty() && map.layers.tiles.patches.is_empty());
}

#[test]
fn an_expired_tile_is_drawn_until_the_new_source_has_answered_for_its_place() {
    let mut map = tiled(false);
    let drawn = |map: &mut Minimap| {
        map.lay_out();
        map.layers.tiles.patches.iter().map(|patch| patch.image.width()).collect::<Vec<_>>()
    };
    let at = |x, y| Tile { z: 1, x, y };
    map.set_view(View::new(128.0, 128.0, 2.0));
    load_all(&mut map);
    map.expire_tiles();
    assert_eq!((map.wanted_tiles().len(), drawn(&mut map)), (4, vec![1, 1, 1, 1]));

    // A third source comes while the second is half loaded.
    map.set_tile(at(0, 0), blank(2));
    map.expire_tiles();
    map.set_tile(at(1, 0), blank(3));
    map.set_tile(at(0, 1), None);
    map.remove_tile(at(1, 1));
    assert_eq!(drawn(&mut map), [2, 3, 1, 1]);
    map.set_tile(Tile { z: 0, x: 0, y: 0 }, None);
    assert_eq!(drawn(&mut map), [2, 3, 1]);

    for tile in [at(0, 0), at(1, 1)] {
        map.set_tile(tile, blank(3));
    }
    assert_eq!(drawn(&mut map), [3, 3, 3]);
    assert!(map.layers.tiles.held.iter().all(|held| !held.is_expired));

    map.expire_tiles();
    for is_tiled in [false, true] {
        map.style.tiled = is_tiled;
        assert!(drawn(&mut map).is_empty());
    }
}

#[test]
fn the_cache_is_bounded_and_keeps_the_latest() {
    let (mut map, most) = (tiled(false), SPARE_TILE_BYTES / LEAST_BYTES);
    let look_at =
        |map: &mut Minimap, step: usize| map.set_view(View::new(0.125 + step as f64 / 4.0, 0.125, 1024.0));
    for step in 0..most + 100 {
        look_at(&mut map, step);
        load_all(&mut map);
        assert!(map.layers.tiles.held.len() <= most + 1);
    }
    for (step, is_held) in [(most, true), (0, false)] {
        look_at(&mut map, step);
        assert_eq!(map.wanted_tiles().is_empty(), is_held);
    }
    map.set_tile(Tile { z: 0, x: 0, y: 0 }, blank(2048));
    assert_eq!(map.layers.tiles.held.last().unwrap().image.as_ref().unwrap().width(), 1024);
}

proptest! {
    #![proptest_config(crate::model::seeded(64))]

    /// Whichever tiles have arrived.
    #[test]
    fn every_point_of_the_pyramid_is_in_one_patch(
        views in prop::collection::vec((0.0..256.0, 0.0..256.0, -1.0..4.0_f64, 0.0..360.0, any::<u32>()), 1..6),
        points in prop::collection::vec((0.0..256.0, 0.0..256.0), 20),
    ) {
        let mut map = tiled(false);
        load_all(&mut map);
        for (x, y, level, rotation, arrivals) in views {
            map.set_view(View { x, y, zoom: level.exp2(), rotation, pitch: 0.0 });
            for (index, tile) in map.wanted_tiles().into_iter().enumerate() {
                match arrivals >> (2 * index % 32) & 3 {
                    0 => map.set_tile(tile, None),
                    1 => {}
                    _ => map.set_tile(tile, blank(1)),
                }
            }
            map.lay_out();
            for &(across, down) in &points {
                let place = map.unproject(across, down);
                let point = [(place[0] - x) * level.exp2(), (place[1] - y) * level.exp2()];
                let count = map.layers.tiles.patches.iter().filter(|patch| patch.area.contains(point)).count();
                prop_assert_eq!(count, usize::from(Bounds::new(0.0, 0.0, 256.0, 256.0).contains(place)));
            }
        }
    }
}
