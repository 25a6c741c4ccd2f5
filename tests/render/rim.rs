//! A map's backdrop and rim, and the pinned markers that wait on it.

use crate::support::{Pixels, render, renderer, target};
use hudlet::{Bounds, Color, Image, Length, Marker, Minimap, MinimapShape, Placement};

fn map(shape: MinimapShape) -> Minimap {
    let mut map = Minimap::default();
    (map.style.bounds, map.style.shape) = (Some(Bounds { min: [0.0; 2], max: [128.0; 2] }), shape);
    map
}

fn draw(map: &mut Minimap) -> Pixels {
    render(&mut renderer(), &target(128, 128), 0.0, |frame| {
        frame.minimap(map, &Placement::new(0.0, 0.0, 128.0, 128.0))
    })
}

#[test]
fn the_backdrop_and_the_rim_follow_the_shape() {
    let diamond = |x: f32, y: f32| (60.0 - x.abs() - y.abs()) / 2_f32.sqrt();
    let alpha =
        |at: u32| if diamond((at % 128) as f32 - 63.5, (at / 128) as f32 - 63.5) > 0.0 { 255 } else { 0 };
    let mask = Image::from_rgba(128, 128, (0..128 * 128).flat_map(|at| [255, 255, 255, alpha(at)]).collect());
    let cases: [(_, _, &dyn Fn(f32, f32) -> f32); 3] = [
        (MinimapShape::Rect, None, &|x, y| 64.0 - x.abs().max(y.abs())),
        (MinimapShape::Circle, None, &|x, y| 64.0 - x.hypot(y)),
        (MinimapShape::Rect, mask.ok(), &diamond),
    ];
    for (shape, mask, depth_at) in cases {
        let mut map = map(shape);
        (map.style.mask, map.style.map_color) = (mask, Color::rgb(0x00_00ff));
        (map.style.outline_width, map.style.outline_color) = (Length::pixels(6.0), Color::rgb(0xff_0000));
        map.set_markers(&[Marker::new(64.0, 64.0)], 0.0).unwrap();
        for (x, y, pixel) in draw(&mut map).all() {
            let (x, y) = (x as f32 - 63.5, y as f32 - 63.5);
            let expected = match depth_at(x, y) {
                _ if x.hypot(y) < 3.0 => [255; 4],
                ..-1.5 => [0; 4],
                1.5..4.5 => [255, 0, 0, 255],
                7.5.. if x.hypot(y) > 5.0 => [0, 0, 255, 255],
                _ => continue,
            };
            assert_eq!(pixel, expected, "{shape:?} at {x}, {y}");
        }
    }
}

#[test]
fn pinned_markers_make_room_for_each_other_and_are_picked_where_they_are_drawn() {
    // The directions are east, a rectangle's corner, and north, where bearings start again.
    for (shape, [east, south]) in [MinimapShape::Circle, MinimapShape::Rect]
        .into_iter()
        .flat_map(|shape| [[1.0, 0.0], [1.0, 1.0], [0.0, -1.0]].map(|way| (shape, way)))
    {
        let colors = [0xff_0000, 0x00_ff00, 0x00_00ff, 0xff_ff00, 0x00_ffff].map(Color::rgb);
        let markers = [0, 1, 2, 3, 4].map(|index| {
            let far = 500.0 + 100.0 * index as f64;
            let mut marker = Marker::new(64.0 + east * far + (index % 3) as f64 - 1.0, 64.0 + south * far);
            (marker.pinned, marker.size, marker.color) = (true, Some(12.0), Some(colors[index]));
            marker
        });
        let mut map = map(shape);
        map.set_markers(&markers, 0.0).unwrap();
        let pixels = draw(&mut map);
        let mut mean = [0.0; 2];
        for (index, Color { r, g, b, .. }) in colors.into_iter().enumerate() {
            let is_own = |x: u32, y: u32| x < 128 && y < 128 && pixels.at(x, y) == [r, g, b, 255];
            // Only a dot that nothing covers holds a square of this size. Its pointer is too small to.
            let holds_square = |x: u32, y: u32| (0..49).all(|at| is_own(x + at % 7, y + at / 7));
            let (x, y, _) = pixels.all().find(|&(x, y, _)| holds_square(x, y)).expect("a marker is hidden");
            let [x, y] = [x, y].map(|corner| f64::from(corner) + 3.5);
            assert_eq!(map.pick(x, y).map(|picked| picked.index), Some(index));
            assert_eq!(map.pick_rect([x - 3.0, y - 3.0], [x + 3.0, y + 3.0]).indices, [index as u32]);
            mean = [mean[0] + x - 64.0, mean[1] + y - 64.0];
        }
        assert!((mean[1].atan2(mean[0]) - f64::atan2(south, east)).abs() < 0.06, "{shape:?} {mean:?}");
    }
}
