use super::*;
use crate::model::image::Image;
use crate::model::minimap::{LayerStyle, Marker, Minimap, View};
use proptest::prelude::*;

fn named(id: u64, x: f64, y: f64) -> Marker {
    Marker { id: Some(id), ..Marker::new(x, y) }
}

/// Each marker's text has the number of its id.
fn captioned(markers: &[Marker]) -> Minimap {
    let mut map = Minimap::default();
    (map.style.show_text, map.style.bounds) = (true, Some(Bounds::new(0.0, 0.0, 256.0, 256.0)));
    map.set_markers(markers, 0.0).unwrap();
    map.set_marker_texts(markers.iter().map(|marker| marker.id.map(|id| id as u32)));
    map
}

/// The number, box and opacity of each text that shows. An image is 30 by 12, and its pixels hold its number.
fn frame(map: &mut Minimap, now: f64) -> Vec<(u32, Bounds, u8)> {
    map.update(now);
    while let wanted @ [_, ..] = &map.wanted_texts()[..] {
        for &text in wanted {
            map.set_text_image(
                text,
                Some(&Image::from_premultiplied(30, 12, text.to_le_bytes().repeat(360))),
            );
        }
    }
    map.lay_out();
    let texts = &map.layers.texts;
    let shown = |&[x, y, start, packed]: &[u32; 4]| {
        let [x, y] = [x, y].map(|bits| f64::from(f32::from_bits(bits)) + 128.0);
        (texts.images.pixels.get(start as usize), Bounds::new(x, y, x + 30.0, y + 12.0), packed as u8)
    };
    texts.quads.values().iter().map(shown).filter(|text| text.2 > 0).collect()
}

fn numbers(map: &mut Minimap, now: f64) -> Vec<u32> {
    frame(map, now).iter().map(|text| text.0).collect()
}

fn overlap(first: Bounds, second: Bounds) -> f64 {
    let along = |axis: usize| first.max[axis].min(second.max[axis]) - first.min[axis].max(second.min[axis]);
    along(0).min(along(1))
}

proptest! {
    #![proptest_config(crate::model::seeded(64))]

    #[test]
    fn a_text_is_dropped_only_for_that_of_an_upper_marker(
        places in prop::collection::vec((48.0..208.0, 48.0..208.0, 0..3_u8), 1..80),
        rotation in -5.0..5.0,
    ) {
        let markers: Vec<_> = (0..).zip(&places).map(|(id, &(x, y, layer))| Marker { layer, ..named(id, x, y) }).collect();
        let mut map = captioned(&markers);
        map.set_view(View { rotation, ..map.view() });
        let shown = frame(&mut map, 0.0);
        for (number, marker) in (0..).zip(&markers) {
            let [x, y] = map.project(marker.x, marker.y);
            let area = Bounds::new(x + 5.0, y - 6.0, x + 35.0, y + 6.0);
            let is_upper = |text: &&(u32, Bounds, u8)| (markers[text.0 as usize].layer, text.0) > (marker.layer, number);
            let worst = shown.iter().filter(is_upper).map(|text| overlap(text.1, area)).fold(f64::MIN, f64::max);
            match shown.iter().find(|text| text.0 == number) {
                Some(text) => prop_assert!(worst <= 2.0 && overlap(text.1, area) > 11.99 && text.2 == 255),
                None => prop_assert!(worst > -2.0),
            }
        }
    }
}

#[test]
fn a_text_does_not_blink_while_markers_jostle_and_returns_when_they_part() {
    let mut map = captioned(&[named(0, 100.0, 100.0), named(1, 100.0, 130.0)]);
    let mut opacities = Vec::new();
    for step in 0..200 {
        let (now, y) = (f64::from(step) * 16.0, if step < 100 { 114.0 - f64::from(step % 6) } else { 130.0 });
        map.push_markers(&[named(1, 100.0, y)], now).unwrap();
        opacities.push(frame(&mut map, now).iter().find(|text| text.0 == 0).map_or(0, |text| text.2));
    }
    assert_eq!([opacities[0], opacities[99], opacities[199]], [255, 0, 255]);
    assert!(opacities[..100].iter().rev().is_sorted() && opacities[100..].is_sorted());
    assert!(!map.is_moving(3200.0));
}

#[test]
fn a_text_stays_with_its_id_and_obeys_its_layer_and_the_fog() {
    let (first, second) = (named(0, 50.0, 50.0), Marker { layer: 1, ..named(1, 50.0, 150.0) });
    let mut map = captioned(&[first, second]);
    map.set_markers(&[named(2, 9.0, 9.0), second, first], 0.0).unwrap();
    assert_eq!(frame(&mut map, 0.0)[1], (1, Bounds::new(55.0, 144.0, 85.0, 156.0), 255));
    map.set_layer_style(1, LayerStyle { show_text: Some(false), ..LayerStyle::default() });
    assert_eq!(numbers(&mut map, 1.0), [0]);
    map.style.show_text = false;
    map.set_layer_style(1, LayerStyle { show_text: Some(true), ..LayerStyle::default() });
    assert_eq!(numbers(&mut map, 2.0), [1]);
    map.style.fog = true;
    assert_eq!(numbers(&mut map, 3.0).len(), 0);
    map.reveal(50.0, 150.0, 9.0);
    assert_eq!(numbers(&mut map, 4.0), [1]);
    map.remove_markers(&[1]);
    assert_eq!(numbers(&mut map, 5.0).len(), 0);
}

#[test]
fn at_the_edge_a_text_changes_sides_once() {
    let mut map = captioned(&[named(0, 240.0, 100.0)]);
    for (now, x, side) in [(0.0, 240.0, -35.0), (1.0, 215.0, -35.0), (2.0, 200.0, 5.0), (3.0, 215.0, 5.0)] {
        map.push_markers(&[named(0, x, 100.0)], now).unwrap();
        assert_eq!(frame(&mut map, now)[0].1.min[0], x + side);
    }
}

#[test]
fn texts_show_in_the_frame_in_which_their_cluster_parts() {
    let mut map = captioned(&[named(0, 128.0, 122.0), named(1, 128.0, 134.0)]);
    map.set_layer_style(0, LayerStyle { cluster: 40.0, ..LayerStyle::default() });
    map.update(0.0);
    map.lay_out();
    assert_eq!(numbers(&mut map, 0.0).len(), 0);
    map.set_view(View::new(128.0, 128.0, 16.0));
    assert_eq!(numbers(&mut map, 1.0), [0, 1]);
}

#[test]
fn memory_follows_what_shows() {
    let crowd: Vec<_> =
        (0..20_000).map(|id| named(id, (id * 7 % 251) as f64, (id * 13 % 241) as f64)).collect();
    let mut map = captioned(&crowd);
    assert!(frame(&mut map, 0.0).len() > 80);
    assert!(map.layers.texts.images.pixels.len() < crowd.len() / 2 * 360);

    let mut map = captioned(&crowd[..1]);
    for text in 0..15_000 {
        map.set_marker_text(0, Some(text));
        assert_eq!(numbers(&mut map, text.into()), [text]);
    }
    assert!(map.layers.texts.images.pixels.len() < 5000 * 360);
}

#[test]
fn the_text_of_a_selected_followed_or_focused_marker_wins() {
    let ways: [fn(&mut Minimap); 3] =
        [|map| map.set_selection(vec![0]), |map| map.follow(Some(0), false), |map| _ = map.step_focus(false)];
    for choose in ways {
        let mut map = captioned(&[named(0, 128.0, 128.0), named(1, 130.0, 131.0), named(2, 20.0, 20.0)]);
        assert_eq!(numbers(&mut map, 0.0), [1, 2]);
        choose(&mut map);
        assert!(numbers(&mut map, 16.0).contains(&0));
        assert_eq!(numbers(&mut map, 200.0), [2, 0]);
        map.set_selection(Vec::new());
        map.follow(None, false);
        map.clear_focus();
        assert_eq!(numbers(&mut map, 1000.0), [1, 2]);
    }
}
