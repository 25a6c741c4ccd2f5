use crate::support::{render, render_scene, renderer, target};
use hudlet::{
    Bounds, Cap, Color, ColorStop, Counter, Image, Marker, Minimap, Placement, Renderer, Ring, Scene, Strip,
    WidgetId,
};
use proptest::prelude::*;

/// What a target is sent in every frame: its size and the clock.
const CLOCK_BYTES: u64 = 48;

fn wall() -> (Scene, Vec<WidgetId>) {
    let mut scene = Scene::default();
    let add = |index: u32| {
        let mut ring = Ring::default();
        ring.set_progress(0.5, 0.0);
        scene.add(ring, Placement::new((index % 40 * 5) as f32, (index / 40 * 5) as f32, 5.0, 5.0))
    };
    let ids = (0..1000).map(add).collect();
    (scene, ids)
}

fn counter(amount: i128) -> Counter {
    let pixels = (0..4 * 60).flat_map(|index| [(index / 24 * 25) as u8, index as u8, 90, 255]).collect();
    let mut counter =
        Counter::new(&Strip::new(&Image::from_rgba(4, 60, pixels).unwrap(), "0123456789", "").unwrap());
    counter.set_amount(amount, 0.0).unwrap();
    counter
}

/// The bytes that one frame of each scene uploads.
fn upload(renderer: &mut Renderer, scenes: &mut [&mut Scene], now: f64) -> u64 {
    let before = renderer.uploaded_bytes();
    for scene in scenes {
        render_scene(renderer, scene, &target(200, 125), now);
    }
    renderer.uploaded_bytes() - before
}

#[test]
fn uploads_follow_what_changed_and_motion_uploads_only_the_clock() {
    let (mut renderer, (mut left, left_ids), (mut right, right_ids)) = (renderer(), wall(), wall());
    let rolling = right.add(counter(1234), Placement::new(0.0, 0.0, 40.0, 15.0));
    assert!(upload(&mut renderer, &mut [&mut left, &mut right], 0.0) > 100_000);
    assert!(!left.needs_frame());

    left.set_progress(left_ids[17], 0.9, 100.0);
    right.set_progress(right_ids[900], 0.1, 100.0);
    assert!(upload(&mut renderer, &mut [&mut left, &mut right], 100.0) <= 2 * (CLOCK_BYTES + 32));
    right.get_mut::<Counter>(rolling).unwrap().set_amount(5678, 100.0).unwrap();
    assert!(upload(&mut renderer, &mut [&mut right], 100.0) < 1024);

    assert_eq!(upload(&mut renderer, &mut [&mut left, &mut right], 200.0), 2 * CLOCK_BYTES);
    let [early, late] =
        [200.0, 300.0].map(|now| render_scene(&mut renderer, &mut left, &target(200, 125), now));
    assert!(early != late && left.needs_frame());
    upload(&mut renderer, &mut [&mut left, &mut right], 500.0);
    assert!(!left.needs_frame() && !right.needs_frame());
}

#[test]
fn a_scene_outlives_its_renderer_and_gives_its_memory_back() {
    let (mut scene, ids) = wall();
    let first = render_scene(&mut renderer(), &mut scene, &target(200, 125), 0.0);
    let mut second = renderer();
    let idle = second.gpu_bytes();
    assert!(first.all().any(|(.., pixel)| pixel[3] > 0));
    assert!(render_scene(&mut second, &mut scene, &target(200, 125), 0.0) == first);
    assert_eq!(second.draw_calls(), 1);

    assert!(scene.remove(ids[0]).is_some());
    let added = scene.add(Ring::default(), Placement::new(0.0, 0.0, 5.0, 5.0));
    assert!(scene.get::<Ring>(ids[0]).is_none() && scene.get::<Counter>(added).is_none());
    drop(scene);
    assert_eq!(second.gpu_bytes(), idle);
}

#[derive(Clone, Debug)]
enum Step {
    Add(u8, Placement),
    Remove,
    Feed(f64),
    Restyle(u8),
    Move(Placement),
    Raise(i32),
    Draw(f64),
}

fn step() -> impl Strategy<Value = Step> {
    let placement = || {
        (-10.0..60.0_f32, -10.0..60.0_f32, 4.0..40.0_f32, any::<bool>()).prop_map(
            |(x, y, side, is_turned)| {
                let mut placement = Placement::new(x, y, side, side);
                placement.transform = is_turned.then(|| glam::Mat4::from_rotation_z(0.5).to_cols_array());
                placement
            },
        )
    };
    prop_oneof![
        4 => (0..3_u8, placement()).prop_map(|(kind, placement)| Step::Add(kind, placement)),
        1 => Just(Step::Remove),
        3 => (-0.1..1.2).prop_map(Step::Feed),
        2 => any::<u8>().prop_map(Step::Restyle),
        1 => placement().prop_map(Step::Move),
        1 => (-1..2).prop_map(Step::Raise),
        3 => (1.0..300.0).prop_map(Step::Draw),
    ]
}

fn restyle(ring: &mut Ring, bits: u8) {
    let stop = |at| ColorStop { at, color: Color::rgb(u32::from(bits) << 15) };
    ring.style.cap = if bits & 1 == 0 { Cap::Round } else { Cap::Butt };
    ring.style.thresholds = [0.3, 0.6][..usize::from(bits >> 1) % 3].iter().copied().map(stop).collect();
    ring.style.color = Color::rgb(u32::from(bits) * 0x010305);
}

#[test]
fn after_any_edits_a_scene_looks_like_a_frame_of_its_widgets() {
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let (mut retained, mut immediate, target) = (renderer(), renderer(), target(64, 64));
    let mut frames_with_ink = 0;
    for _ in 0..6 {
        let steps = prop::collection::vec((step(), any::<usize>()), 80).new_tree(&mut runner).unwrap();
        let (mut scene, mut now) = (Scene::default(), 0.0);
        // Each widget with its placement and z-index, in the order of adding.
        let mut members: Vec<(WidgetId, Placement, i32)> = Vec::new();
        for (step, choice) in proptest::strategy::ValueTree::current(&steps) {
            let chosen = choice % members.len().max(1);
            match (step, members.get_mut(chosen)) {
                (Step::Add(kind, placement), _) => {
                    let mut map = Minimap::default();
                    map.style.bounds = Some(Bounds::new(0.0, 0.0, 1.0, 1.0));
                    let id = match kind {
                        0 => scene.add(Ring::default(), placement),
                        1 => scene.add(counter(7), placement),
                        _ => scene.add(map, placement),
                    };
                    members.push((id, placement, 0));
                }
                (Step::Remove, Some(_)) => drop(scene.remove(members.remove(chosen).0)),
                (Step::Feed(share), Some(&mut (id, ..))) => {
                    if scene.get::<Ring>(id).is_some() {
                        scene.set_progress(id, share, now);
                    } else if let Some(counter) = scene.get_mut::<Counter>(id) {
                        counter.set_amount(1000_f64.powf(share) as i128, now).unwrap();
                    } else if let Some(map) = scene.get_mut::<Minimap>(id) {
                        map.push_markers(&[Marker::new(share, 0.5)], now).unwrap();
                    }
                }
                (Step::Restyle(bits), Some(&mut (id, ..))) => {
                    scene.get_mut::<Ring>(id).into_iter().for_each(|ring| restyle(ring, bits));
                }
                (Step::Move(placement), Some(member)) => {
                    member.1 = placement;
                    scene.set_placement(member.0, placement);
                }
                (Step::Raise(z_index), Some(member)) => {
                    member.2 = z_index;
                    scene.set_z_index(member.0, z_index);
                }
                (Step::Draw(wait), _) => {
                    now += wait;
                    let drawn = render_scene(&mut retained, &mut scene, &target, now);
                    let mut sorted = members.clone();
                    sorted.sort_by_key(|member| member.2);
                    let expected = render(&mut immediate, &target, now, |frame| {
                        for (id, placement, _) in &sorted {
                            if let Some(ring) = scene.get::<Ring>(*id) {
                                frame.ring(ring, placement);
                            } else if let Some(counter) = scene.get::<Counter>(*id) {
                                frame.counter(counter, placement);
                            } else {
                                frame.minimap(scene.get_mut(*id).unwrap(), placement);
                            }
                        }
                    });
                    assert!(drawn == expected, "at {now} ms");
                    frames_with_ink += usize::from(drawn.bytes.iter().any(|&byte| byte > 0));
                }
                _ => {}
            }
        }
    }
    assert!(frames_with_ink > 50, "{frames_with_ink}");
}
