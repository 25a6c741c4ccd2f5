use super::writer::Svg;
use super::*;
use crate::{Bar, Color, ColorStop, Image, Length, Ring, Scale, Ticks};
use proptest::prelude::*;

fn boiler() -> Ring {
    let mut ring = Ring::default();
    ring.style.scale = Scale::new(0.0, 120.0);
    let dial = &mut ring.style.dial;
    (dial.ticks, dial.tick_labels, dial.minor_ticks) = (Ticks::Step(20.0), TickLabels::Numbers, 4);
    (dial.readout, dial.indicator.needle, dial.target) = (true, true, Some(80.0));
    ring.set_value(96.0, 0.0);
    ring
}

#[test]
fn a_gauge_with_no_strip_has_whole_texts_and_a_value_past_its_range() {
    let mut ring = boiler();
    ring.readout_mut().style.suffix = "°C".into();
    ring.set_value(130.0, 0.0);
    let svg = ring.to_svg(240.0, 240.0);
    assert!([">20</text>", ">100</text>", ">130°C</text>"].iter().all(|text| svg.contains(text)), "{svg}");
}

#[test]
fn text_is_escaped() {
    let mut bar = Bar::default();
    bar.style.dial.ticks = Ticks::Values(vec![0.0, 1.0]);
    bar.style.dial.tick_labels = TickLabels::Texts(vec!["<a>&\"".into(), "b\n<c\u{1}".into()]);
    let svg = bar.to_svg(400.0, 40.0);
    assert!(svg.contains(">&lt;a&gt;&amp;&quot;</text>") && svg.contains(">b &lt;c </text>"), "{svg}");
}

#[test]
fn a_new_value_patches_three_things_and_rest_patches_nothing() {
    let mut ring = boiler();
    ring.set_strip(&Strip::blank(""));
    (ring.style.segments, ring.style.outline_width) = (40, Length::pixels(1.0));
    ring.style.gradient = [0.0, 1.0].map(|at| ColorStop { at, color: Color::rgb(at as u32 * 255) }).into();
    ring.set_value(96.0, 0.0);
    let (mut picture, mut shown) = (Picture::new(&ring, Rect::new(0.0, 0.0, 200.0, 200.0), 2.0), Vec::new());
    let mut names_in_patch = |ring: &Ring, now| {
        let mut patch = String::new();
        picture.update(ring, now);
        picture.patch(&mut shown, &mut patch);
        patch.lines().skip(2).map(|token| &token[..1]).collect::<String>()
    };
    assert!(names_in_patch(&ring, 0.0).starts_with("!<"));
    ring.set_value(41.0, 1000.0);
    assert_eq!(names_in_patch(&ring, 1100.0), "@d@d@\"");
    assert_eq!(names_in_patch(&ring, 2000.0), "@d@d");
    assert_eq!(names_in_patch(&ring, 3000.0), "");
}

#[test]
fn different_documents_have_different_ids() {
    let id_with = |segments| {
        let mut ring = Ring::default();
        ring.style.segments = segments;
        ring.to_svg(96.0, 96.0)
            .split('"')
            .skip_while(|part| !part.ends_with(" id="))
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert_eq!(id_with(4), id_with(4));
    assert_ne!(id_with(4), id_with(5));
}

proptest! {
    #![proptest_config(crate::model::seeded(128))]

    #[test]
    fn numbers_are_written_to_a_hundredth(value in -1e4..1e4_f32, exponent in 0..7) {
        let (value, mut svg) = (value / 10_f32.powi(exponent), Svg::default());
        let text = &svg.number(value).tokens;
        prop_assert!((text.parse::<f32>().unwrap() - value).abs() < 0.0065, "{text}");
        prop_assert!(!(text.contains('.') && text.ends_with('0')) && text != "-0");
    }

    #[test]
    fn a_png_gives_back_its_pixels(runs in prop::collection::vec((any::<[u8; 3]>(), 1..150_usize), 1..20), width in 1..90_usize) {
        let mut pixels: Vec<u8> = runs.iter().flat_map(|&([r, g, b], count)| [r, g, b, 255].repeat(count)).collect();
        pixels.resize(pixels.len().next_multiple_of(4 * width), 0);
        let image = Image::from_rgba(width as u32, (pixels.len() / 4 / width) as u32, pixels.clone()).unwrap();
        let mut options = ::png::DecodeOptions::default();
        options.set_ignore_adler32(false);
        let file = std::io::Cursor::new(super::png::encode(&image));
        let mut decoded = vec![0; pixels.len()];
        ::png::Decoder::new_with_options(file, options).read_info().unwrap().next_frame(&mut decoded).unwrap();
        prop_assert_eq!(decoded, pixels);
    }

    #[test]
    fn any_numbers_give_a_well_formed_document(numbers in any::<[f32; 6]>(), side in 0.0..300.0_f32, segments in 0..400_u32) {
        let mut ring = boiler();
        (ring.style.start_angle, ring.style.sweep, ring.style.origin) = (numbers[0].into(), numbers[1].into(), numbers[2].into());
        (ring.style.thickness, ring.style.outline_width) = (Length::pixels(numbers[3]), Length::pixels(numbers[4]));
        ring.style.gradient = vec![ColorStop { at: numbers[5].into(), color: Color::BLACK }];
        ring.style.segments = segments;
        prop_assert!(resvg::usvg::Tree::from_str(&ring.to_svg(side + 1.0, 200.0), &Default::default()).is_ok());
    }
}
