use super::*;
use crate::model::color::{Color, ColorStop};
use proptest::prelude::*;

const KINDS: [SparklineKind; 5] = [
    SparklineKind::Line,
    SparklineKind::Area,
    SparklineKind::Step,
    SparklineKind::Bars,
    SparklineKind::States,
];

fn values(sparkline: &Sparkline) -> Vec<f64> {
    sparkline.samples().map(|sample| sample.value).collect()
}

/// As text, since NaN equals nothing.
fn marks(sparkline: &Sparkline) -> Vec<String> {
    let Sparkline { trace, style, plot, .. } = sparkline;
    (0..trace.len()).map(|index| format!("{:?}", trace.mark(index, style.kind, &plot.axis))).collect()
}

#[test]
fn keeps_as_many_as_the_style_says() {
    let mut sparkline = Sparkline::default();
    let feed = |sparkline: &mut Sparkline| (0..500).for_each(|step| sparkline.push(step.into(), step.into()));
    feed(&mut sparkline);
    assert_eq!(values(&sparkline), Vec::from_iter((400..500).map(f64::from)));

    sparkline.set_samples(&[1.0; 300], None).unwrap();
    feed(&mut sparkline);
    assert_eq!(sparkline.samples().len(), 300);

    sparkline.style.points = Some(3);
    sparkline.push(-1.0, 498.5);
    sparkline.push(-2.0, 0.0);
    assert_eq!(values(&sparkline), [498.0, -1.0, 499.0]);

    (sparkline.style.window, sparkline.window_end) = (Some(10.0), Some(508.9));
    sparkline.push(7.0, 505.0);
    assert_eq!(values(&sparkline), [-1.0, 499.0, 7.0], "one sample from before the window stays");
}

#[test]
fn sorts_by_time_and_refuses_bad_lists() {
    let mut sparkline = Sparkline::default();
    sparkline.set_samples(&[1.0, 2.0, 3.0, f64::INFINITY], Some(&[5.0, 1.0, 5.0, 9.0])).unwrap();
    assert_eq!(sparkline.set_samples(&[1.0], Some(&[])), Err(SampleError::Times));
    assert_eq!(sparkline.set_samples(&[1.0], Some(&[f64::NAN])), Err(SampleError::Times));
    assert_eq!(
        sparkline.set_samples(&vec![0.0; Sparkline::MAX_SAMPLES + 1], None),
        Err(SampleError::TooMany)
    );
    assert_eq!(values(&sparkline)[..3], [2.0, 1.0, 3.0]);
    assert_eq!(sparkline.value(), None);
}

#[test]
fn pointing_finds_the_nearest_sample_or_the_spike() {
    let mut sparkline = Sparkline::default();
    sparkline.set_samples(&[3.0, 5.0, 4.0], Some(&[10.0, 20.0, 30.0])).unwrap();
    sparkline.update(120.0, 32.0, 2.0, 0.0);
    let times = [0.0, 29.0, 31.0, 120.0, 121.0].map(|x| sparkline.sample_at(x).map(|sample| sample.time));
    assert_eq!(times, [Some(10.0), Some(10.0), Some(20.0), Some(30.0), None]);

    let mut dense = vec![1.0; 10_000];
    dense[5010] = -9.0;
    sparkline.set_samples(&dense, None).unwrap();
    sparkline.update(120.0, 32.0, 1.0, 0.0);
    assert_eq!([60.0, 70.0].map(|x| sparkline.sample_at(x).unwrap().value), [-9.0, 1.0]);
}

proptest! {
    #![proptest_config(crate::model::seeded(128))]

    #[test]
    fn pushes_in_any_order_give_the_marks_of_the_whole_list(
        pushes in prop::collection::vec((prop::option::weighted(0.9, -5..5), 0..1000_i32, any::<bool>()), 1..200),
        kind in 0..5_usize,
        is_timed: bool,
        width in 5.0..300.0_f32,
    ) {
        let mut fed = Sparkline::default();
        (fed.style.kind, fed.style.points, fed.style.window) = (KINDS[kind], Some(200), is_timed.then_some(2000.0));
        fed.style.thresholds = vec![ColorStop { at: 2.0, color: Color::BLACK }];
        let mut whole = fed.clone();
        let value = |value: Option<i32>| value.map_or(f64::NAN, f64::from);
        for &(number, time, is_drawn) in &pushes {
            fed.push(value(number), f64::from(time));
            if is_drawn {
                fed.update(width, 32.0, 1.0, 900.0);
            }
        }
        let (values, times): (Vec<_>, Vec<_>) = pushes.iter().map(|push| (value(push.0), f64::from(push.1))).unzip();
        whole.set_samples(&values, Some(&times)).unwrap();
        fed.update(width, 32.0, 1.0, 1000.0);
        whole.update(width, 32.0, 1.0, 1000.0);
        prop_assert_eq!(marks(&fed), marks(&whole));
        prop_assert_eq!(fed.plot.range, whole.plot.range);
    }

    #[test]
    fn the_range_holds_every_sample_and_the_marks_stay_few(
        values in prop::collection::vec(-1e3..1e3_f64, 2..600),
        points in 2..400_usize,
        is_timed: bool,
        width in 5.0..200.0_f32,
    ) {
        let mut sparkline = Sparkline::default();
        (sparkline.style.points, sparkline.style.window) = (Some(points), is_timed.then_some(points as f64));
        for (step, &value) in values.iter().enumerate() {
            sparkline.push(value, step as f64);
            sparkline.update(width, 32.0, 1.0, step as f64);
            let [bottom, top] = sparkline.plot.range;
            prop_assert!(bottom < top && sparkline.samples().all(|sample| (bottom..=top).contains(&sample.value)));
            prop_assert!(sparkline.trace.len() <= width as usize + 6);
        }
    }
}

#[test]
fn a_document_has_the_caption_and_the_value_in_its_notation() {
    let mut memory = Sparkline::default();
    let style = &mut memory.style;
    (style.readout, style.caption, style.notation) = (true, "Memory".into(), crate::Notation::Binary);
    memory.readout_mut().style.suffix = "B".into();
    memory.push(41e9, 0.0);
    let svg = memory.to_svg(200.0, 100.0);
    assert!(svg.contains(">Memory<") && svg.contains("38.2") && svg.contains("GiB"), "{svg}");
}
