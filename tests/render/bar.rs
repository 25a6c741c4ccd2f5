use crate::support::{Pixels, render, renderer, target};
use hudlet::{Bar, BarStyle, Cap, Color, ColorStop, Length, Placement, Scale, Ticks};

/// A red fill on a blue track, with green ticks and a green lingering part.
fn bar(value: f64) -> Bar {
    let mut bar = Bar::default();
    let style = &mut bar.style;
    [style.color, style.track_color, style.lag_color, style.dial.tick_color] =
        [0xff0000, 0x0000ff, 0x00ff00, 0x00ff00].map(Color::rgb);
    style.scale = Scale::new(-50.0, 150.0);
    bar.set_value(value, 0.0);
    bar
}

fn draw(bar: &Bar, width: u32, height: u32, now: f64) -> Pixels {
    let placement = Placement::new(0.0, 0.0, width as f32, height as f32);
    render(&mut renderer(), &target(width, height), now, |frame| frame.bar(bar, &placement))
}

/// How many pixels' worth of a channel there is along a bar 10 pixels thick.
fn length(pixels: &Pixels, channel: usize) -> f64 {
    pixels.all().map(|(.., pixel)| f64::from(pixel[channel])).sum::<f64>() / 2550.0
}

#[test]
fn it_fills_from_its_start_to_the_nearest_pixel() {
    for (vertical, right_to_left, first) in
        [(false, false, (0, 0)), (false, true, (199, 0)), (true, true, (0, 199))]
    {
        let mut bar = bar(11.25);
        (bar.style.vertical, bar.style.right_to_left) = (vertical, right_to_left);
        let pixels = if vertical { draw(&bar, 10, 200, 0.0) } else { draw(&bar, 200, 10, 0.0) };
        assert_eq!(pixels.at(first.0, first.1), [255, 0, 0, 255]);
        assert_eq!([0, 2].map(|channel| length(&pixels, channel)), [61.0, 139.0]);
    }
}

#[test]
fn only_an_empty_bar_looks_empty_and_only_a_full_one_full() {
    let looks: [fn(&mut BarStyle); 6] = [
        |_| {},
        |style| style.right_to_left = true,
        |style| style.cap = Cap::Round,
        |style| style.segments = 10,
        |style| style.outline_width = Length::pixels(2.0),
        |style| style.origin = 0.5,
    ];
    let mut renderer = renderer();
    for (index, look) in looks.into_iter().enumerate() {
        let mut draw = |share: f64| {
            let mut bar = bar(-50.0 + 200.0 * share);
            look(&mut bar.style);
            let placement = Placement::new(0.0, 0.0, 200.0, 10.0);
            length(&render(&mut renderer, &target(200, 10), 0.0, |frame| frame.bar(&bar, &placement)), 0)
        };
        let origin = if index == 5 { 0.5 } else { 0.0 };
        for (end, near) in
            [(origin, origin + 0.002), (origin, origin + 1e-6), (1.0, 0.998), (1.0, 1.0 - 1e-6)]
        {
            let difference = (draw(near) - draw(end)).abs();
            assert!((0.2..2.5).contains(&difference), "look {index} at {near} differs by {difference}");
        }
    }
}

#[test]
fn its_straight_edges_lie_on_pixels_wherever_it_is_put() {
    let mut renderer = renderer();
    for (index, scale) in [1.0, 1.25, 1.5, 2.0].into_iter().cycle().take(16).enumerate() {
        let mut bar = bar(if index < 8 { -50.0 } else { 150.0 });
        let style = &mut bar.style;
        (style.vertical, style.outline_width) = (index % 3 == 0, Length::pixels((index % 2) as f32));
        if index % 5 > 0 {
            (style.dial.ticks, style.segments) = (Ticks::Step(25.0), 7);
            style.dial.zones = vec![ColorStop { at: 0.0, color: Color::WHITE }];
        }
        let (mut target, offset) = (target(320, 320), 0.137 * index as f32);
        target.scale = scale;
        let (width, height) = if style.vertical { (31.3, 150.7) } else { (150.7, 31.3) };
        let placement = Placement::new(offset, 3.0 - offset, width, height);
        let pixels = render(&mut renderer, &target, 0.0, |frame| frame.bar(&bar, &placement));
        assert!(pixels.bytes.iter().all(|&byte| byte == 0 || byte == 255), "case {index} has a soft edge");
        assert!(pixels.all().filter(|pixel| pixel.2[3] > 0).count() > 2000);
    }
}

#[test]
fn ticks_are_equally_wide_and_at_their_values() {
    let mut bar = bar(0.0);
    bar.style.dial.ticks = Ticks::Step(30.0);
    let pixels = draw(&bar, 333, 24, 0.0);
    let lit: Vec<u32> = (0..333).filter(|&x| pixels.at(x, 22)[1] > 0).collect();
    let ticks: Vec<_> = lit.chunk_by(|a, b| a + 1 == *b).collect();
    assert_eq!(ticks.len(), 7);
    for (tick, value) in ticks.iter().zip((-30..=150).step_by(30)) {
        let middle = f64::from(tick[0]) + tick.len() as f64 / 2.0;
        assert!(
            tick.len() == ticks[0].len() && (middle - f64::from(value + 50) * 1.665).abs() <= 0.51,
            "{tick:?}"
        );
    }
}

#[test]
fn a_loss_lingers_and_then_drains_and_a_gain_leaves_nothing() {
    let mut bar = bar(110.0);
    bar.style.lag = true;
    bar.set_value(10.0, 1000.0);
    let lingering = [1450.0, 1700.0, 2000.0, 2300.0].map(|now| length(&draw(&bar, 200, 10, now), 1).round());
    assert!(
        lingering[0] == 100.0 && lingering[3] == 0.0 && lingering.is_sorted_by(|a, b| a > b),
        "{lingering:?}"
    );
    assert!(bar.is_moving(2000.0) && !bar.is_moving(2300.0));
    bar.set_value(100.0, 3000.0);
    assert_eq!(length(&draw(&bar, 200, 10, 3100.0), 1), 0.0);
}
