//! What a game needs of a scene: fading, hiding, hit tests and sprites.

use crate::support::{Pixels, render, render_scene, renderer, target};
use hudlet::{
    Bar, Bounds, Cap, Color, Image, Marker, Minimap, MinimapShape, Placement, Rect, Ring, Scene, Sprite,
    Widget,
};
use proptest::prelude::*;

fn solid(color: [u8; 4]) -> Sprite {
    Sprite::new(Image::from_rgba(1, 1, color.to_vec()).unwrap())
}

fn ring(cap: Cap) -> Ring {
    let mut ring = Ring::default();
    ring.style.cap = cap;
    ring.set_progress(0.6, 0.0);
    ring
}

/// A turn about the vertical axis, seen from 200px away.
fn tilt(radians: f32) -> [f32; 16] {
    let (sin, cos) = radians.sin_cos();
    [cos, 0.2, -sin, sin / 200.0, 0.0, 1.0, 0.0, 0.0, sin, 0.0, cos, -cos / 200.0, 0.0, 0.0, 0.0, 1.0]
}

#[test]
fn opacity_scales_every_pixel_of_every_kind() {
    let (mut bar, mut map) = (Bar::default(), Minimap::default());
    bar.set_progress(0.5, 0.0);
    map.style.bounds = Some(Bounds::new(0.0, 0.0, 10.0, 10.0));
    map.set_markers(&[Marker::new(5.0, 5.0)], 0.0).unwrap();
    let widgets: [Widget; 5] = [
        ring(Cap::Butt).into(),
        ring(Cap::Round).into(),
        bar.into(),
        map.into(),
        solid([200, 90, 0, 255]).into(),
    ];
    let mut renderer = renderer();
    for mut widget in widgets {
        for transform in [None, Some(tilt(0.6))] {
            let mut draw = |opacity| -> Pixels {
                let mut placement = Placement::new(4.0, 4.0, 56.0, 56.0);
                (placement.opacity, placement.transform) = (opacity, transform);
                placement.clip = Some(Rect::new(0.0, 10.0, 50.0, 50.0));
                render(&mut renderer, &target(64, 64), 1e4, |frame| frame.widget(&mut widget, &placement))
            };
            let (whole, faded) = (draw(1.0), draw(0.4));
            assert!(whole.bytes.contains(&255));
            for (whole, faded) in whole.bytes.iter().zip(&faded.bytes) {
                assert!((f32::from(*whole) * 0.4 - f32::from(*faded)).abs() <= 1.0, "{whole} became {faded}");
            }
            assert!(draw(0.0).bytes.iter().all(|&byte| byte == 0));
        }
    }
}

#[test]
fn a_hidden_widget_is_not_drawn_or_hit_and_needs_no_frames() {
    let (mut renderer, mut scene, whole) =
        (renderer(), Scene::default(), Placement::new(0.0, 0.0, 32.0, 32.0));
    let under = scene.add(solid([0, 0, 255, 255]), whole);
    let mut spinner = ring(Cap::Butt);
    spinner.style.indeterminate = true;
    let over = scene.add(spinner, whole);
    let before = render_scene(&mut renderer, &mut scene, &target(32, 32), 500.0);
    assert!(scene.needs_frame());

    scene.set_visible(over, false);
    scene.set_progress(over, 0.6, 500.0);
    let hidden = render_scene(&mut renderer, &mut scene, &target(32, 32), 500.0);
    assert!(hidden.all().all(|(.., pixel)| pixel == [0, 0, 255, 255]));
    assert_eq!((scene.needs_frame(), scene.hit_test(16.0, 16.0)), (false, Some(under)));

    scene.set_visible(over, true);
    assert!(render_scene(&mut renderer, &mut scene, &target(32, 32), 500.0) == before && before != hidden);
    assert_eq!(scene.hit_test(16.0, 16.0), Some(over));

    let mut map = Minimap::default();
    map.style.shape = MinimapShape::Circle;
    let map = scene.add(map, whole);
    assert_eq!([scene.hit_test(16.0, 2.0), scene.hit_test(2.0, 2.0)], [Some(map), Some(over)]);
}

#[test]
fn a_sprite_at_its_own_size_keeps_its_pixels_and_may_overhang_its_box() {
    let checks =
        (0..16).flat_map(|index| [255, 255, 255, if (index + index / 4) % 2 == 0 { 255 } else { 0 }]);
    let mut sprite = Sprite::new(Image::from_rgba(4, 4, checks.collect()).unwrap());
    (sprite.tint, sprite.area) = (Color::rgb(0xff8000), Some(Rect::new(5.0, 0.0, 4.0, 4.0)));
    let placement = Placement::new(-2.7, 1.4, 2.0, 2.0);
    let pixels = render(&mut renderer(), &target(8, 8), 0.0, |frame| frame.sprite(&sprite, &placement));
    for (x, y, pixel) in pixels.all() {
        let is_inked = (2..6).contains(&x) && (1..5).contains(&y) && (x + y) % 2 == 1;
        assert_eq!(pixel, if is_inked { [255, 128, 0, 255] } else { [0; 4] }, "at {x}, {y}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: proptest::test_runner::RngSeed::Fixed(18),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_hit_test_names_the_widget_that_is_drawn_there(
        boxes in prop::collection::vec((0f32..40.0, 0f32..40.0, -2..3, prop::option::of(-1f32..1.0)), 2..6),
    ) {
        let mut scene = Scene::default();
        let mut ids = Vec::new();
        for (&(x, y, z_index, angle), shade) in boxes.iter().zip(1..) {
            let mut placement = Placement::new(x, y, 30.0, 24.0);
            placement.transform = angle.map(tilt);
            ids.push(scene.add(solid([shade * 40, 0, 0, 255]), placement));
            scene.set_z_index(ids[ids.len() - 1], z_index);
        }
        let pixels = render_scene(&mut renderer(), &mut scene, &target(64, 64), 0.0);
        let mut hits = 0;
        for (x, y, pixel) in pixels.all().filter(|&(x, y, _)| (1..63).contains(&x) && (1..63).contains(&y)) {
            let is_even = (x - 1..=x + 1).all(|x| (y - 1..=y + 1).all(|y| pixels.at(x, y) == pixel));
            if is_even {
                let drawn = usize::from(pixel[0] / 40).checked_sub(1).map(|index| ids[index]);
                prop_assert_eq!(scene.hit_test(x as f32 + 0.5, y as f32 + 0.5), drawn);
                hits += usize::from(drawn.is_some());
            }
        }
        prop_assert!(hits > 100);
    }
}
