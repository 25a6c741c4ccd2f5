use crate::support::{Pixels, render, renderer, target};
use hudlet::{Color, Counter, Group, Image, Look, MotionBlur, OverlayMode, Placement, Roll, Strip};

const WIDE: u32 = 16;
const TALL: u32 = 24;
const CHARACTERS: &str = "0123456789-.";

fn image(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Image {
    let pixels = (0..width * height).flat_map(|index| pixel(index % width, index / width));
    Image::from_rgba(width, height, pixels.collect()).unwrap()
}

fn strip_image(pixel: impl Fn(u32, u32, u32) -> [u8; 4]) -> Image {
    image(WIDE, TALL * CHARACTERS.len() as u32, |x, y| pixel(y / TALL, x, y % TALL))
}

fn counter(pixel: impl Fn(u32, u32, u32) -> [u8; 4]) -> Counter {
    Counter::new(&Strip::new(&strip_image(pixel), "0123456789", "-.").unwrap())
}

/// Red names the tile, and green and blue the place in it.
fn labelled(tile: u32, x: u32, y: u32) -> [u8; 4] {
    [20 * tile as u8, 15 * x as u8, 10 * y as u8, 255]
}

/// A line two pixels tall through the middle of every tile.
fn ruled(_: u32, _: u32, y: u32) -> [u8; 4] {
    [255, 255, 255, if y.abs_diff(TALL / 2) + (y + 1).abs_diff(TALL / 2) == 1 { 255 } else { 0 }]
}

fn draw(counter: &Counter, cells: u32, height: u32, now: f64) -> Pixels {
    let placement = Placement::new(0.0, 0.0, (cells * WIDE) as f32, height as f32);
    render(&mut renderer(), &target(cells * WIDE, height), now, |frame| frame.counter(counter, &placement))
}

fn assert_shows(pixels: &Pixels, text: &str) {
    for (x, y, pixel) in pixels.all() {
        let tile = CHARACTERS.find(char::from(text.as_bytes()[(x / WIDE) as usize])).unwrap();
        assert_eq!(pixel, labelled(tile as u32, x % WIDE, y), "at {x}, {y} of {text}");
    }
}

#[test]
fn at_rest_it_is_the_strip_pixel_for_pixel() {
    let mut counter = counter(labelled);
    counter.style.decimals = 2;
    counter.style.roll_exponent = Some(-8.0);
    counter.set_amount(0, 0.0).unwrap();
    counter.set_amount(-98_900, 0.0).unwrap();
    assert_shows(&draw(&counter, 7, TALL, 400.0), "-989.00");

    let huge = format!("1{}993", "0".repeat(60));
    counter.set_text(&huge, 500.0).unwrap();
    assert_shows(&draw(&counter, 64, TALL, 900.0), &huge);
}

#[test]
fn a_carry_slides_both_wheels_with_no_seam_where_the_strip_wraps() {
    let mut counter = counter(|tile, _, _| [20 * tile as u8, 0, 0, 255]);
    counter.style.motion_blur = MotionBlur::None;
    counter.set_amount(19, 0.0).unwrap();
    counter.set_amount(20, 0.0).unwrap();
    for now in [60.0, 120.0, 200.0] {
        let t: f64 = now / 400.0;
        let edge = f64::from(TALL) * (1.0 - t).powi(4) * (1.0 + 4.0 * t);
        for (x, y, [red, .., alpha]) in draw(&counter, 2, TALL, now).all() {
            let (above, below) = if x < WIDE { (20.0, 40.0) } else { (180.0, 0.0) };
            let expected = below + (above - below) * (edge - f64::from(y)).clamp(0.0, 1.0);
            assert!((f64::from(red) - expected).abs() <= 1.0 && alpha == 255, "{red} at {x}, {y}, {now} ms");
        }
    }
}

#[test]
fn the_window_shows_neighbours() {
    let mut counter = counter(labelled);
    counter.style.visible_symbols = 3.0;
    counter.set_amount(90, 0.0).unwrap();
    let pixels = draw(&counter, 2, 3 * TALL, 0.0);
    for (x, y, pixel) in pixels.all() {
        let tile = [[8, 9], [9, 0], [0, 1]][(y / TALL) as usize][(x / WIDE) as usize];
        assert_eq!(pixel, labelled(tile, x % WIDE, y % TALL));
    }
}

#[test]
fn blur_spreads_a_line_along_the_motion_and_keeps_its_ink() {
    let profile = |blur, length| {
        let mut counter = counter(ruled);
        (counter.style.motion_blur, counter.style.blur_amount) = (blur, Some(1.0));
        counter.style.blur_length = length;
        counter.set_amount(5, 0.0).unwrap();
        let pixels = draw(&counter, 1, TALL, 0.0);
        let rows: Vec<f64> = (0..TALL).map(|y| f64::from(pixels.at(8, y)[3]) / 255.0).collect();
        let ink: f64 = rows.iter().sum();
        assert!((ink - 2.0).abs() < 0.1, "{ink}");
        ink / rows.into_iter().fold(0.0, f64::max)
    };
    assert_eq!(profile(MotionBlur::None, 1.0), 2.0);
    let heights = [0.25, 0.5, 0.75].map(|length| profile(MotionBlur::Accurate, length));
    assert!(
        heights[0] > 4.0 && heights[1] > 1.4 * heights[0] && heights[2] > 1.3 * heights[1],
        "{heights:?}"
    );
    assert!(profile(MotionBlur::Cheap, 1.0) > 10.0);
}

#[test]
fn a_moving_wheel_shows_the_blurred_strip_that_it_was_given() {
    let [red, blue] = [[255, 0, 0, 255], [0, 0, 255, 255]];
    let strip =
        Strip::with_blur(&strip_image(|_, _, _| red), &strip_image(|_, _, _| blue), "0123456789", "-.");
    let mut counter = Counter::new(&strip.unwrap());
    (counter.style.digits, counter.style.motion_blur) = (4, MotionBlur::Cheap);
    counter.set_amount(0, 0.0).unwrap();
    counter.set_amount(900, 0.0).unwrap();
    let moving = draw(&counter, 4, TALL, 100.0);
    assert_eq!([moving.at(8, 12), moving.at(56, 12)], [red, blue]);
    assert_eq!(draw(&counter, 4, TALL, 400.0).at(56, 12), red);
}

#[test]
fn a_digital_display_shows_only_whole_symbols() {
    let mut counter = counter(labelled);
    (counter.style.look, counter.style.roll) = (Look::Digital, Roll::Direct);
    counter.set_amount(0, 0.0).unwrap();
    counter.set_amount(8, 0.0).unwrap();
    // At a quarter of the time it has gone 1 - 0.75⁴ × 2 of the way.
    assert_shows(&draw(&counter, 1, TALL, 100.0), "3");
}

#[test]
fn overlays_follow_their_formulas() {
    let under = [200.0, 100.0, 40.0];
    for (mode, strength) in
        [(OverlayMode::Overlay, 1.0), (OverlayMode::Overlay, 0.5), (OverlayMode::Cover, 1.0)]
    {
        for grey in [0, 64, 128, 192, 255] {
            let mut counter = counter(|_, _, _| [200, 100, 40, 255]);
            counter.style.overlay = Some(image(1, 1, |_, _| [grey, grey, grey, 255]));
            (counter.style.overlay_mode, counter.style.overlay_strength) = (mode, strength);
            counter.set_amount(7, 0.0).unwrap();
            let over = f32::from(grey) / 255.0;
            for (drawn, under) in
                draw(&counter, 1, TALL, 0.0).at(8, 12).into_iter().zip(under.map(|v: f32| v / 255.0))
            {
                let blended = match mode {
                    OverlayMode::Cover => under + (over - under) * (2.0 * over - 1.0).abs(),
                    _ if under < 0.5 => 2.0 * under * over,
                    _ => 1.0 - 2.0 * (1.0 - under) * (1.0 - over),
                };
                let expected = 255.0 * (under + (blended - under) * strength);
                assert!(
                    (f32::from(drawn) - expected).abs() <= 1.5,
                    "{mode:?} {grey}: {drawn}, not {expected}"
                );
            }
        }
    }
}

#[test]
fn a_drum_is_solid_lit_and_curved() {
    let mut counter = counter(ruled);
    (counter.style.look, counter.style.visible_symbols) = (Look::Drum, 5.0);
    (counter.style.color, counter.style.wheel_color) = (Color::rgb(0x0000ff), Color::rgb(0xff0000));
    counter.set_amount(55, 0.0).unwrap();
    let pixels = draw(&counter, 2, 104, 0.0);
    assert!((0..32).all(|x| pixels.at(x, 40)[3] == 255), "the page shows between wheels");
    let red = |x, y| pixels.at(x, y)[0];
    assert!(red(8, 44) > 230 && red(8, 96) < 150 && red(16, 44).min(red(15, 44)) < 70);

    let is_line = |y: &u32| pixels.at(8, *y)[2] > pixels.at(8, *y)[0];
    let starts: Vec<u32> = (50..100).filter(|y| is_line(y) && !is_line(&(y - 1))).collect();
    assert!(starts.len() == 3 && starts[1] - starts[0] > starts[2] - starts[1] + 1, "{starts:?}");
}

#[test]
fn counters_of_one_strip_take_one_call_and_free_it_when_dropped() {
    let mut renderer = renderer();
    let empty = renderer.gpu_bytes();
    let mut counter = counter(labelled);
    counter.set_amount(-12, 0.0).unwrap();
    let pixels = render(&mut renderer, &target(48, 24 * 20), 0.0, |frame| {
        for row in 0..20_u8 {
            frame.counter(&counter.clone(), &Placement::new(0.0, f32::from(row) * 24.0, 48.0, 24.0));
        }
    });
    assert_eq!((renderer.draw_calls(), pixels.at(40, 24 * 19)), (1, labelled(2, 8, 0)));
    assert!(renderer.gpu_bytes() > empty);
    drop(counter);
    render(&mut renderer, &target(1, 1), 0.0, |_| {});
    assert_eq!(renderer.gpu_bytes(), empty);
}

#[test]
fn no_style_panics_or_draws_outside_the_box() {
    let mut renderer = renderer();
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 0.0, 1e30] {
        let mut counter = counter(labelled);
        let style = &mut counter.style;
        (style.visible_symbols, style.blur_max, style.blur_length, style.align) = (bad, bad, bad, bad);
        (style.roll_exponent, style.blur_amount) = (Some(bad), Some(bad));
        (style.overlay_strength, style.divider_width, style.duration) = (bad, bad, bad.into());
        counter.set_amount(19, 0.0).unwrap();
        counter.set_amount(731, 0.0).unwrap();
        let placement = Placement::new(20.0, 20.0, 60.0, 24.0);
        let pixels =
            render(&mut renderer, &target(100, 64), 50.0, |frame| frame.counter(&counter, &placement));
        let inked: Vec<_> = pixels.all().filter(|(.., pixel)| pixel[3] > 0).collect();
        assert!(!inked.is_empty(), "{bad}");
        assert!(inked.iter().all(|(x, y, _)| (19..81).contains(x) && (19..45).contains(y)), "{bad}");
    }
}

/// Where each wheel stands, read from the labels in its window.
fn positions(pixels: &Pixels) -> Vec<f64> {
    let position = |cell| {
        // A row that mixes two tiles has no label, so the first that doesn't is used.
        let rows = (0..TALL).map(|y| (y, pixels.at(cell * WIDE + 4, y)));
        let (y, [red, _, blue, _]) =
            rows.clone().zip(rows.skip(1)).find(|(a, b)| b.1[2].abs_diff(a.1[2] + 10) <= 1).unwrap().0;
        (f64::from(red) / 20.0 + (f64::from(blue) / 10.0 - f64::from(y)) / f64::from(TALL)).rem_euclid(10.0)
    };
    (0..pixels.width / WIDE).map(position).collect()
}

#[test]
fn the_tens_of_a_day_turn_at_9_19_and_23() {
    let mut counter = counter(labelled);
    (counter.style.groups, counter.style.wrap) = (vec![Group::new(24, "")], true);
    (counter.style.motion_blur, counter.style.duration) = (MotionBlur::None, 0.0);
    for (hours, tens) in [(8.5, 0.0), (9.5, 0.5), (13.5, 1.0), (19.5, 1.5), (22.5, 2.0), (23.25, 2.25)] {
        counter.set_analog_amount(hours, 0.0).unwrap();
        let drawn = positions(&draw(&counter, 2, TALL, 0.0))[0];
        assert!((drawn - tens).abs() < 0.01, "{drawn} at {hours}");
    }
}

#[test]
fn wheels_turn_as_an_odometers_do() {
    let mut counter = counter(labelled);
    counter.style.motion_blur = MotionBlur::None;
    (counter.style.digits, counter.style.duration, counter.style.roll_exponent) = (3, 100_000.0, Some(0.0));
    counter.set_amount(83, 0.0).unwrap();
    counter.set_amount(312, 0.0).unwrap();
    for step in 0..=40 {
        let t = f64::from(step) / 40.0;
        let amount = 312.0 - 229.0 * (1.0 - t).powi(4) * (1.0 + 4.0 * t);
        // A wheel moves only while all those below it go from 9 to 0.
        let expected = [100.0, 10.0, 1.0]
            .map(|unit| ((amount / unit).floor() + (amount % unit - (unit - 1.0)).max(0.0)) % 10.0);
        for (drawn, expected) in positions(&draw(&counter, 3, TALL, t * 100_000.0)).into_iter().zip(expected)
        {
            assert!(
                ((drawn - expected + 5.0).rem_euclid(10.0) - 5.0).abs() < 0.02,
                "{drawn} for {expected} at {amount}"
            );
        }
    }
}

#[test]
fn blur_follows_speed_and_blur_max_limits_its_reach() {
    let [sharp, blurred] = [[255, 0, 0, 255], [0, 0, 255, 255]].map(|color| strip_image(|_, _, _| color));
    let mut counter = Counter::new(&Strip::with_blur(&sharp, &blurred, "0123456789", "-.").unwrap());
    counter.style.motion_blur = MotionBlur::Cheap;
    counter.set_amount(9000, 0.0).unwrap();
    counter.set_amount(8000, 0.0).unwrap();
    let blurs = |counter: &Counter, now| {
        let pixels = draw(counter, 4, TALL, now);
        [0, 1, 2, 3].map(|cell| (f64::from(pixels.at(cell * WIDE + 8, 12)[2]) / 2.55).round())
    };
    let rolling = blurs(&counter, 200.0);
    assert!(rolling[3] == 100.0 && rolling[0] < 20.0, "{rolling:?}");
    assert_eq!(blurs(&counter, 400.0), [0.0; 4]);

    (counter.style.blur_amount, counter.style.blur_max) = (Some(1.0), 1.0);
    assert_eq!(blurs(&counter, 400.0), [25.0, 50.0, 75.0, 100.0]);
    counter.style.blur_max = 2.0;
    assert_eq!(blurs(&counter, 400.0), [50.0, 100.0, 100.0, 100.0]);
}
