use crate::minimap::{draw, map, marker};
use crate::support::renderer;
use hudlet::Image;

#[test]
fn a_text_is_drawn_pixel_for_pixel_over_every_layer() {
    let mut map = map(|style| style.show_text = true);
    map.push_markers(&[marker(40.0, 50.0, |dot| dot.id = Some(1))], 0.0).unwrap();
    map.push_markers(&[marker(55.0, 50.0, |dot| (dot.layer, dot.size) = (9, Some(30.0)))], 0.0).unwrap();
    map.set_marker_text(1, Some(7));
    map.resize(128.0, 128.0);
    assert_eq!(map.wanted_texts(), [7]);
    let color = |x: u32, y: u32| [x as u8 * 12, y as u8 * 25, 9, 255];
    let rgba = (0..200).flat_map(|index| color(index % 20, index / 20)).collect();
    map.set_text_image(7, Some(&Image::from_rgba(20, 10, rgba).unwrap()));
    let pixels = draw(&mut renderer(), &mut map, 0.0);
    assert!(
        (0..200).all(|index| pixels.at(45 + index % 20, 45 + index / 20) == color(index % 20, index / 20))
    );
}
