//! The lab's rivals are what they are said to be, and show the faults that they are known for.

use glam::{DVec2, Vec2};
use hudlet::lab::circles::{self, Circles};
use hudlet::lab::counter::{self, Counters, last_wheel_error};
use hudlet::lab::minimap::{self, Map};
use hudlet::lab::ring_error::{RingError, head_travel};
use hudlet::lab::rings::{self, Rings};
use hudlet::lab::sweeps::SWEEPS;
use hudlet::lab::{Drawing, Effort, Grid, Lab, LabError, Resources, Scene};
use pollster::block_on;
use std::collections::HashMap;

const ONCE: Effort = Effort { rounds: 1, least_ms: 0.0 };

fn lab() -> Lab {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let adapter = block_on(instance.request_adapter(&Default::default())).expect("no GPU adapter");
    block_on(Lab::new(&adapter)).unwrap()
}

fn picture(lab: &Lab, scene: &dyn Scene) -> Vec<[u8; 4]> {
    block_on(lab.picture(scene)).unwrap()
}

fn circle(technique: circles::Technique, vertices: u32) -> Circles {
    Circles { technique, grid: Grid::one(128, 128), radius: 60.0, vertices }
}

fn triangulations() -> impl Iterator<Item = circles::Technique> {
    circles::Technique::ALL.iter().copied().filter(|technique| technique.is_triangulation())
}

/// When every triangle winds one way, the number over a point is the winding of their summed edges.
/// So if the inner edges cancel and leave the outline, the polygon is covered once, and nothing else is.
#[test]
fn each_mesh_covers_its_polygon_exactly_once() {
    assert_eq!(triangulations().count(), 6);
    for technique in triangulations() {
        for count in [4, 8, 12, 20, 48, 100, 768, 3072] {
            let mesh = circle(technique, count).mesh();
            let point = |index: u32| mesh.vertices[index as usize].0.as_dvec2();
            let mut edges = HashMap::new();
            for &[a, b, c] in &mesh.triangles {
                let area = (point(b) - point(a)).perp_dot(point(c) - point(a));
                assert!(area != 0.0, "{technique:?} of {count} has a flat triangle");
                let (b, c) = if area > 0.0 { (b, c) } else { (c, b) };
                for (from, to) in [(a, b), (b, c), (c, a)] {
                    *edges.entry((from, to)).or_insert(0) += 1;
                    *edges.entry((to, from)).or_insert(0) -= 1;
                }
            }
            edges.retain(|_, uses| *uses > 0);
            let outline = (0..count).map(|from| ((from, (from + 1) % count), 1)).collect();
            assert_eq!(edges, outline, "{technique:?} of {count}");
            let step = DVec2::from_angle(std::f64::consts::TAU / f64::from(count));
            assert!((point(0).length() - 1.0).abs() < 1e-6);
            assert!((1..count).all(|index| step.rotate(point(index - 1)).distance(point(index)) < 1e-6));
        }
    }
}

#[test]
fn max_area_has_the_shortest_edges_and_only_the_strip_is_aligned() {
    use circles::Technique::{MaxArea, Strip, UnalignedStrip};
    let edges = |technique| -> Vec<Vec2> {
        circle(technique, 768).mesh().corners().flat_map(|[a, b, c]| [b - a, c - b, a - c]).collect()
    };
    let length = |technique| edges(technique).iter().map(|edge| edge.length()).sum::<f32>();
    assert!(triangulations().all(|other| other == MaxArea || length(other) > 8.0 * length(MaxArea)));
    let upright = |technique| edges(technique).iter().filter(|edge| edge.x.abs() < 1e-6).count();
    assert!(upright(Strip) >= 766 && upright(UnalignedStrip) == 0);
}

#[test]
fn circles_are_hard_or_soft_as_named() {
    use circles::Technique::{Hudlet, QuadBlended, TriangleBlended};
    let lab = lab();
    for &technique in circles::Technique::ALL {
        let is_soft = [TriangleBlended, QuadBlended, Hudlet].contains(&technique);
        for (index, [red, ..]) in (0_u16..).zip(picture(&lab, &circle(technique, 768))) {
            let depth = 60.0 - (Vec2::new((index % 128).into(), (index / 128).into()) - 63.5).length();
            let expected = if is_soft { (depth + 0.5).clamp(0.0, 1.0) } else { f32::from(depth > 0.0) };
            let is_right = (f32::from(red) / 255.0 - expected).abs() < 0.02;
            assert!(
                is_right || (!is_soft && depth.abs() < 0.07),
                "{technique:?}: {red} at a depth of {depth}"
            );
        }
    }
}

#[test]
fn each_ring_errs_where_it_is_known_to() {
    use rings::Technique::*;
    let lab = lab();
    // Whether the rim, the start and the head are clean. Filtering a turned texture costs a quarter
    // of a pixel, a fringe adds to that, and a hard edge is half a pixel out.
    for (technique, expected) in [
        (Sprites, [false, false, false]),
        (CoarseMesh, [true, false, false]),
        (ArcTangent, [true, false, true]),
        (Gradient8, [true, false, false]),
        (RotatedMask, [true, true, true]),
        (Hudlet, [true, true, true]),
    ] {
        let error = block_on(RingError::survey(&lab, technique, 0.0)).unwrap();
        assert_eq!(
            [error.rim, error.start, error.head].map(|error| error < 0.3),
            expected,
            "{technique:?}: {error:?}"
        );
    }
    for tilt in [0.0, 60.0] {
        let error = block_on(RingError::survey(&lab, Hudlet, tilt)).unwrap();
        assert!(error.rim.max(error.start).max(error.head) < 0.05, "at {tilt}°: {error:?}");
    }
}

#[test]
fn layered_sprites_let_the_track_show_round_the_fill() {
    let lab = lab();
    let fringe = |technique| {
        let pixels = picture(&lab, &Rings::specimen(technique, 1.0, 0.0, 0.0));
        pixels.iter().map(|[red, _, _, alpha]| alpha - red).max().unwrap()
    };
    // Where each sprite covers half a pixel, the track keeps a quarter of it.
    assert!((62..=66).contains(&fringe(rings::Technique::Sprites)));
    assert_eq!(fringe(rings::Technique::Hudlet), 0);
}

#[test]
fn a_finer_mesh_wiggles_less() {
    let lab = lab();
    let [coarse, fine, ours] =
        [rings::Technique::CoarseMesh, rings::Technique::FineMesh, rings::Technique::Hudlet]
            .map(|technique| block_on(RingError::survey(&lab, technique, 0.0)).unwrap().head);
    assert!(coarse > 0.95 && (2.0 * ours..0.6).contains(&fine), "{coarse}, {fine}, {ours}");
}

#[test]
fn an_8_bit_gradient_moves_in_255ths_of_a_turn() {
    let lab = lab();
    let step = std::f64::consts::TAU * 108.0 / 255.0;
    let distances: Vec<_> = (1..=32).map(|eighth| f64::from(eighth) * step / 8.0).collect();
    let mut stepped = block_on(head_travel(&lab, rings::Technique::Gradient8, &distances)).unwrap();
    stepped.dedup();
    assert_eq!(stepped.len(), 5, "{stepped:?}");
    assert!(stepped.windows(2).all(|pair| (pair[1] - pair[0] - step).abs() < 0.3), "{stepped:?}");
    for technique in [rings::Technique::Gradient16, rings::Technique::Hudlet] {
        let smooth = block_on(head_travel(&lab, technique, &distances)).unwrap();
        assert!(
            smooth.iter().zip(&distances).all(|(moved, asked)| (moved - asked).abs() < 0.1),
            "{smooth:?}"
        );
    }
}

#[test]
fn the_loop_and_the_quads_draw_the_same_map() {
    let lab = lab();
    let [looped, ours] = [minimap::Technique::PixelLoop, minimap::Technique::Hudlet]
        .map(|technique| picture(&lab, &Map { technique, side: 192, count: 300 }));
    let differences = looped.as_flattened().iter().zip(ours.as_flattened()).map(|(a, b)| a.abs_diff(*b));
    assert!(ours.iter().filter(|pixel| pixel[3] > 128).count() > 10_000);
    let worst = differences.max().unwrap();
    assert!(worst < 48, "{worst}");
}

#[test]
fn shifted_uvs_break_up_at_large_amounts_and_exact_wheels_do_not() {
    let lab = lab();
    let error = |technique, amount| {
        let counter = Counters::resting(technique, amount);
        last_wheel_error(&picture(&lab, &counter), &counter.exact())
    };
    let shifted = [432, 765_432, 2_198_765_432].map(|amount| error(counter::Technique::ShiftedUv, amount));
    assert!(shifted[0] < 0.01 && (0.05..0.5).contains(&shifted[1]) && shifted[2] > 0.5, "{shifted:?}");
    for amount in [432, 765_432, 2_198_765_432] {
        assert!(error(counter::Technique::AccurateBlur, amount) < 0.01);
    }
}

#[test]
fn accurate_blur_is_the_nearest_to_a_true_exposure() {
    use counter::Technique::{AccurateBlur, CheapBlur, Sharp};
    let (lab, roll) = (lab(), Counters::rolling(10, 90.0));
    let truth = block_on(roll.exposure(&lab)).unwrap();
    let [sharp, cheap, accurate] = [Sharp, CheapBlur, AccurateBlur]
        .map(|technique| last_wheel_error(&picture(&lab, &Counters { technique, ..roll }), &truth));
    assert!(accurate < cheap && cheap < sharp, "{sharp}, {cheap}, {accurate}");
}

#[test]
fn every_sweep_draws_the_ink_that_it_should() {
    let lab = lab();
    for sweep in SWEEPS {
        let scenes: Vec<_> =
            (0..sweep.techniques.len()).map(|index| (sweep.scene)(index, sweep.values[0], 512)).collect();
        let timings =
            block_on(lab.time(&scenes, ONCE)).unwrap_or_else(|error| panic!("{}: {error}", sweep.name));
        assert_eq!(timings.len(), sweep.techniques.len());
    }
}

#[test]
fn a_frame_that_drew_nothing_gives_no_timing() {
    struct Blank;
    impl Scene for Blank {
        fn grid(&self) -> Grid {
            Grid::one(16, 16)
        }
        fn ink(&self) -> f64 {
            100.0
        }
        fn drawing(&self, _: Resources<'_>) -> Drawing {
            Drawing::Shipped { now: 0.0, draw_calls: 0, fill: Box::new(|_| ()) }
        }
    }
    let outcome = block_on(lab().time(&[Box::new(Blank)], ONCE));
    assert!(matches!(outcome, Err(LabError::Undrawn { drawn: 0, expected: 100 })), "{outcome:?}");
}
