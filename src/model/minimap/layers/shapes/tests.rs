use super::crossings::cross;
use super::part::Part;
use super::shape::{Geometry, Shape};
use super::simplify::squared_distance;
use crate::model::color::Color;
use crate::model::minimap::Minimap;
use crate::model::minimap::view::Projection;
use proptest::prelude::*;

fn part(geometry: Geometry) -> Part {
    let mut parts = Vec::new();
    Part::project(&geometry, Projection::default(), true, true, &mut parts);
    parts.remove(0)
}

fn named(id: u64, radius: f64) -> Shape {
    Shape { id: Some(id), fill: Some(Color::BLACK), ..Shape::new(Geometry::Circle([0.0; 2], radius)) }
}

/// On a coarse grid, so that points repeat and edges touch and overlap.
fn path(most: usize) -> impl Strategy<Value = Vec<[f64; 2]>> {
    prop::collection::vec([0..12_u8, 0..12].prop_map(|point| point.map(f64::from)), 1..most)
}

proptest! {
    #![proptest_config(crate::model::seeded(256))]

    #[test]
    fn the_triangles_cover_what_the_even_odd_rule_holds(ring in path(14)) {
        let Part { points, fills, .. } = part(Geometry::Polygon(vec![ring.clone()]));
        for step in 0..200 {
            let place = [0.754_877_666, 0.569_840_291].map(|stride| ((0.123_456 + f64::from(step)) * stride).fract() * 11.0);
            let crossings = |ring: &[[f64; 2]]| {
                let edges = ring.iter().zip(ring.iter().cycle().skip(1));
                edges.filter(|(a, b)| (a[1] > place[1]) != (b[1] > place[1]) && (cross(**a, **b, place) > 0.0) == (b[1] > a[1])).count()
            };
            let covering = fills[0].triangles.iter().filter(|corners| crossings(&corners.map(|corner| points[corner as usize])) == 1);
            prop_assert_eq!(covering.count(), crossings(&ring) % 2, "at {:?}", place);
        }
    }

    #[test]
    fn a_simplified_line_keeps_within_its_tolerance(line in path(300), tolerance in 0.0..8.0_f32) {
        let part = part(Geometry::Line(line));
        let (mut reached, mut farthest) = (0, 0.0_f64);
        part.each_edge(tolerance, &mut |[from, to], _| {
            assert_eq!(std::mem::replace(&mut reached, to), from);
            let run = &part.points[from as usize..=to as usize];
            farthest = run.iter().map(|&point| squared_distance(point, run[0], run[run.len() - 1])).fold(farthest, f64::max);
        });
        prop_assert!(reached as usize == part.points.len() - 1 && farthest.sqrt() <= f64::from(tolerance) + 1e-5);
    }

    #[test]
    fn any_places_on_the_globe_make_finite_parts(rings in prop::collection::vec(path(9), 1..3), radius in 0.0..3e7) {
        let degrees = |ring: &Vec<[f64; 2]>| ring.iter().map(|[x, y]| [x * 36.0 - 180.0, y * 18.0 - 90.0]).collect();
        let rings: Vec<Vec<_>> = rings.iter().map(degrees).collect();
        let mut parts = Vec::new();
        for geometry in [Geometry::Circle(rings[0][0], radius), Geometry::Line(rings[0].clone()), Geometry::Polygon(rings)] {
            Part::project(&geometry, Projection { geo: true, ..Projection::default() }, true, true, &mut parts);
        }
        prop_assert!(parts.len() >= 2 && parts.iter().flat_map(|part| part.points.as_flattened()).all(|along| along.is_finite()));
    }

    #[test]
    fn the_store_acts_as_a_list(calls in prop::collection::vec((0..5, prop::collection::vec(0..8_u64, 0..5)), 1..12)) {
        let (mut map, mut list) = (Minimap::default(), Vec::<Shape>::new());
        for (radius, (call, ids)) in calls.into_iter().enumerate() {
            let shapes: Vec<_> = ids.iter().map(|&id| named(id, (radius / 2) as f64)).collect();
            if call == 0 {
                map.remove_shapes(&ids);
                list.retain(|shape| !ids.contains(&shape.id.unwrap()));
            } else {
                if call == 1 { map.set_shapes(shapes.clone()) } else { map.push_shapes(shapes.clone()) }.unwrap();
                list.retain(|_| call != 1);
                for shape in shapes {
                    match list.iter_mut().find(|held| held.id == shape.id) {
                        Some(held) => *held = shape,
                        None => list.push(shape),
                    }
                }
            }
            let held = || map.layers.shapes.entries.iter().filter(|entry| !entry.parts.is_empty());
            prop_assert!(held().map(|entry| &entry.shape).eq(&list) && held().all(|entry| entry.parts.len() == 1));
            prop_assert_eq!(map.shape_count(), list.len());
            prop_assert!(list.iter().all(|shape| map.shape(shape.id.unwrap()) == Some(shape)));
        }
    }
}

#[test]
fn removals_and_pushes_in_turn_seldom_move_the_other_shapes() {
    let mut map = Minimap::default();
    map.set_shapes((0..1000).map(|id| named(id, 1.0)).collect::<Vec<_>>()).unwrap();
    let mut passes = 0;
    for id in 0..1000 {
        let before = map.layers.shapes.entries.len();
        map.remove_shapes(&[id]);
        passes += usize::from(map.layers.shapes.entries.len() != before);
        map.push_shapes([named(id + 1000, 1.0)]).unwrap();
    }
    let [x, y] = map.project(0.0, 0.0);
    let top = map.pick_shape(x, y).unwrap();
    assert!(passes <= 2 && (top.index, top.id) == (999, Some(1999)), "{passes} passes, {top:?}");
}

#[test]
fn a_scribble_gets_a_bounded_number_of_triangles() {
    let along = |step: u32, stride: f64| (f64::from(step) * f64::from(step) * stride).fract();
    let scribble = (0..50_000).map(|step| [along(step, 0.754_877_666), along(step, 0.569_840_291)]).collect();
    let count = part(Geometry::Polygon(vec![scribble])).fills[0].triangles.len();
    assert!((1000..500_000).contains(&count), "{count}");
}

#[test]
fn only_a_new_geometry_or_projection_is_triangulated() {
    let mut map = Minimap::default();
    let triangle = Shape {
        parts: vec![Geometry::Polygon(vec![vec![[0.0; 2], [9.0, 0.0], [0.0, 9.0]]])],
        ..named(1, 0.0)
    };
    let triangles = |map: &Minimap| map.layers.shapes.entries[0].parts[0].fills[0].triangles.as_ptr();
    map.set_shapes([triangle.clone()]).unwrap();
    let first = triangles(&map);
    for step in 1..9 {
        map.pan(3.0, 1.0);
        map.zoom_at(9.0, 9.0, 4.0);
        map.update(step.into());
        map.lay_out();
        map.set_shapes([Shape { width: step as f32, ..triangle.clone() }]).unwrap();
        assert_eq!(triangles(&map), first);
    }
    map.style.y_up = true;
    map.update(9.0);
    assert_eq!(map.layers.shapes.entries[0].parts[0].bounds.min, [0.0, -9.0]);
}
