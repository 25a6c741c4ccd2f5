use crate::support::{Pixels, render_scene, renderer, target};
use hudlet::{Bar, Color, ColorStop, Placement, Renderer, Scale, Scene, TickLabels, Ticks, WidgetId};

const RED: [u8; 4] = [255, 0, 0, 255];

/// A tape of 200 pixels, with red ticks and no backdrop or pointer.
fn tape(scale: Scale, span: f64, step: f64, change: impl FnOnce(&mut Bar)) -> (Scene, WidgetId) {
    let mut bar = Bar::default();
    (bar.style.tape, bar.style.span, bar.style.scale) = (true, Some(span), scale);
    (bar.style.dial.ticks, bar.style.dial.tick_color) = (Ticks::Step(step), Color::rgb(0xff_0000));
    (bar.style.track_color, bar.style.dial.needle_color) = (Color::TRANSPARENT, Color::TRANSPARENT);
    change(&mut bar);
    let (width, height) = if bar.style.vertical { (20.0, 200.0) } else { (200.0, 20.0) };
    let mut scene = Scene::default();
    let id = scene.add(bar, Placement::new(0.0, 0.0, width, height));
    (scene, id)
}

fn draw(renderer: &mut Renderer, scene: &mut Scene, now: f64) -> Pixels {
    render_scene(renderer, scene, &target(200, 200), now)
}

/// Where a colour is along a level tape, from the pointer. The faded ends don't count.
fn found(pixels: &Pixels, y: u32, color: [u8; 4]) -> Vec<i32> {
    (35..165).filter(|&x| pixels.at(x, y) == color).map(|x| x as i32 - 100).collect()
}

fn ticks_near(value: f64, span: f64, step: f64) -> Vec<i32> {
    let pixel = |index: i32| (((value / step).round() + f64::from(index)) * step - value) * 200.0 / span;
    (-20..20).map(|index| pixel(index).round() as i32).filter(|x| (-65..65).contains(x)).collect()
}

#[test]
fn ticks_slide_under_the_pointer_however_long_the_scale_is() {
    let mut renderer = renderer();
    for max in [1e3, 1e5, 1e9] {
        let (mut scene, id) = tape(Scale::new(0.0, max), 100.0, 10.0, |_| {});
        assert!(scene.get::<Bar>(id).unwrap().check().is_ok());
        for (turn, value) in [203.0, 207.5, max * 0.75 + 4.0, max - 96.0].into_iter().enumerate() {
            scene.set_value(id, value, turn as f64 * 1e3);
            let early = draw(&mut renderer, &mut scene, turn as f64 * 1e3 + 30.0);
            assert!(found(&early, 4, RED).len() >= 6, "the tape is blank on its way to {value}");
            let pixels = draw(&mut renderer, &mut scene, turn as f64 * 1e3 + 900.0);
            assert_eq!(found(&pixels, 4, RED), ticks_near(value, 100.0, 10.0), "{value} of {max}");
        }
        let before = renderer.uploaded_bytes();
        scene.set_value(id, max - 95.0, 1e4);
        draw(&mut renderer, &mut scene, 1e4);
        assert!(renderer.uploaded_bytes() - before < 200);
    }
}

#[test]
fn an_upright_tape_has_higher_values_above_and_stops_at_its_end() {
    let (mut scene, id) = tape(Scale::new(0.0, 1000.0), 100.0, 10.0, |bar| bar.style.vertical = true);
    scene.set_value(id, -50.0, 0.0);
    let pixels = draw(&mut renderer(), &mut scene, 0.0);
    assert_eq!((35..200).filter(|&y| pixels.at(4, y) == RED).collect::<Vec<_>>(), [39, 59, 79, 99]);
}

#[test]
fn a_compass_turns_the_short_way_through_north() {
    let (mut renderer, blue) = (renderer(), [0, 0, 255, 255]);
    let (mut scene, id) = tape(Scale::new(0.0, 360.0), 100.0, 45.0, |bar| {
        (bar.style.shortest_turn, bar.style.dial.tick_color) = (true, Color::TRANSPARENT);
        let zone = |degrees: f64, color| ColorStop { at: degrees / 360.0, color };
        bar.style.dial.zones = vec![zone(0.0, Color::rgb(0xff)), zone(10.0, Color::TRANSPARENT)];
    });
    scene.set_value(id, 350.0, 0.0);
    assert_eq!(found(&draw(&mut renderer, &mut scene, 0.0), 0, blue), (21..41).collect::<Vec<_>>());
    scene.set_value(id, 370.0, 1000.0);
    let starts = [0.0, 30.0, 80.0, 900.0]
        .map(|after| found(&draw(&mut renderer, &mut scene, 1000.0 + after), 0, blue)[0]);
    assert!(starts.is_sorted_by(|a, b| a > b) && starts[3] == -19, "{starts:?}");
}

#[test]
fn the_pointer_takes_a_thresholds_colour_and_missing_data_shows_no_scale() {
    let mut renderer = renderer();
    let (mut scene, id) = tape(Scale::new(0.0, 100.0), 50.0, 10.0, |bar| {
        bar.style.thresholds = vec![ColorStop { at: 0.5, color: Color::rgb(0xff00) }];
    });
    for (value, has_color) in [(45.0, false), (55.0, true), (45.0, false)] {
        scene.set_value(id, value, 0.0);
        assert_eq!(draw(&mut renderer, &mut scene, 1e3).at(100, 2) == [0, 255, 0, 255], has_color);
    }
    scene.set_value(id, f64::NAN, 2e3);
    assert!(draw(&mut renderer, &mut scene, 2e3).all().all(|(.., pixel)| pixel[3] == 0));
}

#[test]
fn a_long_tape_plans_only_the_labels_near_its_value() {
    let mut bar = Bar::default();
    (bar.style.tape, bar.style.span, bar.style.scale) = (true, Some(500.0), Scale::new(0.0, 1e7));
    bar.style.dial.tick_labels = TickLabels::Numbers;
    bar.set_value(31_250.0, 0.0);
    let values = bar.plan_labels(300.0, 40.0).values;
    assert!(values.len() < 70 && values[0] < 29_000.0 && values[values.len() - 1] > 33_500.0);
    assert!(values.iter().all(|value| value % 100.0 == 0.0));
}
