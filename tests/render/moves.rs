use crate::support::{render_scene, renderer, target};
use hudlet::{Bar, Color, Image, Placement, Ring, Scene, Strip, Ticks, Widget, WidgetId};
use proptest::prelude::*;

/// Bars, rings and dials with a readout, in colours that show which is on top.
fn widget(index: usize) -> Widget {
    let color = Color::rgb(0x3f_1107 * (index as u32 % 4 + 1) + index as u32);
    if index.is_multiple_of(3) {
        let mut ring = Ring::default();
        (ring.style.color, ring.style.duration) = (color, 0.0);
        return ring.into();
    }
    let mut bar = Bar::default();
    (bar.style.color, bar.style.duration) = (color, 0.0);
    if index % 3 == 1 {
        let pixels = (0..4 * 60).flat_map(|at| [(at / 24 * 25) as u8, at as u8, 90, 255]).collect();
        bar.set_strip(&Strip::new(&Image::from_rgba(4, 60, pixels).unwrap(), "0123456789", "").unwrap());
        (bar.style.scale.max, bar.style.dial.readout, bar.style.dial.ticks) = (9.0, true, Ticks::Auto);
    }
    bar.into()
}

fn scene_at(places: &[[f32; 2]]) -> (Scene, Vec<WidgetId>) {
    let mut scene = Scene::default();
    let add =
        |(index, &[x, y]): (usize, &[f32; 2])| scene.add(widget(index), Placement::new(x, y, 40.0, 20.0));
    let ids = places.iter().enumerate().map(add).collect();
    (scene, ids)
}

fn places(count: usize) -> impl Strategy<Value = Vec<[f32; 2]>> {
    let along = || prop_oneof![12 => (-50..130).prop_map(|whole| whole as f32), 1 => Just(f32::NAN)];
    prop::collection::vec([along(), along()], count)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6,
        rng_seed: proptest::test_runner::RngSeed::Fixed(29),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn moved_widgets_look_as_if_they_had_been_added_there(
        frames in prop_oneof![Just(7), Just(60)].prop_flat_map(|count| prop::collection::vec(places(count), 4)),
    ) {
        let (mut renderer, target) = (renderer(), target(128, 128));
        let (mut scene, ids) = scene_at(&frames[0]);
        for (frame, places) in frames.iter().enumerate() {
            let (mut fresh, fresh_ids) = scene_at(places);
            // A new value in every other frame must find its readout where the move has put it.
            let progress = 0.3 + 0.4 * (frame / 2) as f64;
            for ((&id, &fresh_id), &[x, y]) in ids.iter().zip(&fresh_ids).zip(places) {
                scene.set_position(id, x, y);
                fresh.set_progress(fresh_id, progress, 0.0);
                if frame % 2 == 0 {
                    scene.set_progress(id, progress, 0.0);
                }
            }
            let moved = render_scene(&mut renderer, &mut scene, &target, 1e4);
            prop_assert!(moved == render_scene(&mut renderer, &mut fresh, &target, 1e4), "frame {frame}");
            prop_assert!(!scene.needs_frame());
        }
    }
}

#[test]
fn a_move_uploads_two_numbers_and_keeps_a_bar_sharp_and_a_ring_exact() {
    let (mut renderer, target) = (renderer(), target(128, 64));
    let mut scene = Scene::default();
    let ids = [0, 2].map(|index| scene.add(widget(index), Placement::new(0.0, 0.0, 40.0, 20.0)));
    ids.iter().for_each(|&id| scene.set_progress(id, 0.7, 0.0));
    render_scene(&mut renderer, &mut scene, &target, 0.0);
    let before = renderer.uploaded_bytes();
    scene.set_position(ids[0], 10.25, 30.5);
    scene.set_position(ids[1], 70.3, 5.6);
    let moved = render_scene(&mut renderer, &mut scene, &target, 0.0);
    assert_eq!(renderer.uploaded_bytes() - before, 48 + 2 * 8);
    assert_eq!(scene.hit_test(75.0, 10.0), Some(ids[1]));

    ids.iter().for_each(|&id| scene.set_placement(id, scene.placement(id).unwrap()));
    assert!(moved == render_scene(&mut renderer, &mut scene, &target, 0.0));
}
