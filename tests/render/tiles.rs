use crate::minimap::{draw, map};
use crate::support::renderer;
use hudlet::{Image, Minimap, Tile, View};

/// Half transparent, so that a gap or an overlap would show. Its colour tells which tile it is.
fn load(map: &mut Minimap, is_there: impl Fn(Tile) -> bool) {
    while let wanted @ [_, ..] = &map.wanted_tiles()[..] {
        for &tile in wanted {
            let pixel = [255 * (tile.x % 2) as u8, 255 * (tile.y % 2) as u8, 255 * (tile.z % 2), 128];
            map.set_tile(tile, is_there(tile).then(|| Image::from_rgba(4, 4, pixel.repeat(16)).unwrap()));
        }
    }
}

#[test]
fn tiles_meet_with_no_seam_at_any_angle_and_depth() {
    let (mut renderer, mut map) = (renderer(), map(|style| (style.tiled, style.tile_size) = (true, 32.0)));
    map.style.tiles_max_zoom = 30;
    map.resize(128.0, 128.0);
    for (z, rotation) in [(4, 0.0), (5, 33.0), (30, 200.0)] {
        let side = 128.0 / f64::from(1 << z);
        let mut view = View::new(70.3, 61.7, 35.3 / side);
        view.rotation = rotation;
        map.set_view(view);
        let is_there = |tile: Tile| tile.z < z || !(tile.x + tile.y).is_multiple_of(3);
        map.clear_tiles();
        load(&mut map, is_there);
        for (x, y, pixel) in draw(&mut renderer, &mut map, 0.0).all() {
            assert_eq!(pixel[3], 128, "at {x}, {y} of level {z}");
            let place = map.unproject(f64::from(x) + 0.5, f64::from(y) + 0.5).map(|along| along / side);
            if place.iter().all(|along| (along - along.round()).abs() > 1e-3) {
                let own = Tile { z, x: place[0] as u32, y: place[1] as u32 };
                let tile = if is_there(own) { own } else { Tile { z: z - 1, x: own.x / 2, y: own.y / 2 } };
                assert_eq!(
                    pixel[..3],
                    [tile.x % 2, tile.y % 2, u32::from(tile.z % 2)].map(|bit| bit as u8 * 128)
                );
            }
        }
    }
}

#[test]
fn the_right_part_of_a_coarser_tile_stands_in_and_a_new_renderer_draws_the_same() {
    let mut map = map(|style| (style.tiled, style.tile_size) = (true, 128.0));
    let ramp = (0..128 * 128).flat_map(|index| [(index % 128 * 2) as u8, (index / 128 * 2) as u8, 0, 255]);
    map.set_tile(Tile { z: 0, x: 0, y: 0 }, Image::from_rgba(128, 128, ramp.collect()).ok());
    map.set_view(View::new(90.0, 40.0, 4.0));
    let pixels = draw(&mut renderer(), &mut map, 0.0);
    for (x, y, [red, green, ..]) in pixels.all() {
        let [across, down] =
            map.unproject(f64::from(x) + 0.5, f64::from(y) + 0.5).map(|along| 2.0 * along - 1.0);
        assert!((f64::from(red) - across).abs() < 1.1 && (f64::from(green) - down).abs() < 1.1);
    }
    assert!(pixels == draw(&mut renderer(), &mut map, 0.0));
}
