//! A gauge's text: its labels and its readout.

use super::generated::{Dial, Notation, TrackStyle};
use super::tick_rules::TickLabels;
use crate::model::counter::{Counter, CounterStyle};
use crate::model::image::Image;
use crate::model::placement::Rect;
use crate::model::text::{Mark, Strip};
use glam::Vec2;

/// The height of a strip's tile, in ems.
pub const LINE_HEIGHT: f32 = 1.2;
const MOST_DECIMALS: u32 = 9;

/// The labels that a gauge wants in a box of some size.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LabelPlan {
    /// The font size, in logical pixels.
    pub size: f32,
    /// Where each label is. Some may yet be left out, once their widths are known.
    pub values: Vec<f64>,
    /// For each label, the index of its text among the [`Texts`](crate::TickLabels::Texts). It is empty for numbers.
    pub texts: Vec<usize>,
    /// The caption's font size. Unless it is 0, the caption's row must follow those of the labels.
    pub caption_size: f32,
}

/// Labels as pictures. Lengths are in the image's pixels.
#[derive(Clone, Debug)]
pub struct Labels {
    pub image: Image,
    /// The size of the image's pixel, in logical pixels.
    pub pixel: f32,
    /// Whether the image holds the coverage of light text in alpha, and of dark text in red.
    pub is_text: bool,
    /// Each label's marks from left to right, and then the caption's.
    pub rows: Vec<Vec<Mark>>,
}

impl Labels {
    /// In logical pixels.
    pub fn widths(&self) -> Vec<f32> {
        self.rows.iter().map(|row| row.iter().map(|mark| mark.width).sum::<f32>() * self.pixel).collect()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Lettering {
    pub strip: Option<Strip>,
    /// The labels that the caller has painted, if there is no strip.
    pub labels: Option<Labels>,
    pub readout: Counter,
    /// The width that the readout is given room for.
    pub readout_ems: f32,
    /// As in `TextRoom`.
    pub unit_ems: Vec2,
    pub content: Vec2,
    /// The newest value, for an SVG document of a gauge that has no strip.
    pub value: Option<f64>,
    /// Whether the newest value has too many digits for a readout that follows a strip.
    pub is_too_long: bool,
}

impl Lettering {
    /// In ems. From a strip there is room for the range's ends, and a longer number is drawn smaller.
    pub(super) fn readout_width(&self, track: &TrackStyle) -> f32 {
        let (Some(strip), style) = (&self.strip, &self.readout.style) else { return self.readout_ems };
        if let Some(letters) = track.dial.notation.label_letters() {
            let tiles = letters + 3.0 + (style.prefix.len() + style.suffix.len()) as f32;
            return tiles * LINE_HEIGHT * strip.atlas.width as f32 / strip.atlas.height as f32;
        }
        let [low, high] = track.scale.ends().map(|end| style.aspect_of(steps(end, style), strip));
        low.max(high) * LINE_HEIGHT
    }
}

/// A value in steps of a counter's last wheel.
pub fn steps(value: f64, style: &CounterStyle) -> i128 {
    (value * 10_f64.powi(style.decimals as i32)).round() as i128
}

/// Spells a plan's labels and its caption with a strip's tiles. A character that the strip lacks is left out.
pub fn spell(strip: &Strip, plan: &LabelPlan, dial: &Dial) -> Labels {
    let texts = match &dial.tick_labels {
        TickLabels::Texts(texts) => plan.texts.iter().map(|&index| texts[index].clone()).collect(),
        _ => numerals(&plan.values, dial.notation),
    };
    let (image, tile_height) = strip.tiles();
    let size = if plan.size > 0.0 { plan.size } else { plan.caption_size };
    let row = |text: &str, zoom: f32| {
        let zoomed = |mark: Mark| {
            let Rect { x, y, width, height } = mark.target;
            Mark {
                width: mark.width * zoom,
                target: Rect::new(x * zoom, y * zoom, width * zoom, height * zoom),
                ..mark
            }
        };
        text.chars().filter_map(|character| strip.mark_for(character)).map(zoomed).collect()
    };
    let mut rows: Vec<Vec<Mark>> = texts.iter().map(|text: &String| row(text, 1.0)).collect();
    rows.extend((plan.caption_size > 0.0).then(|| row(&dial.caption, plan.caption_size / size)));
    Labels { image: image.clone(), pixel: size * LINE_HEIGHT / tile_height, is_text: false, rows }
}

pub fn numerals(values: &[f64], notation: Notation) -> Vec<String> {
    let gap = values.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(f64::MAX, f64::min);
    let write = |&value: &f64| match notation {
        Notation::Standard => decimal(value, gap),
        _ if value == 0.0 => "0".into(),
        _ => notation.write(
            value,
            "",
            (2.0 + (value.abs() / gap).ln() / std::f64::consts::LN_10).ceil().max(3.0) as i32,
        ),
    };
    values.iter().map(write).collect()
}

/// Writes `value` exactly, with the fewest decimals. An endless fraction gets enough for labels that are `gap` apart.
pub(super) fn decimal(value: f64, gap: f64) -> String {
    let scaled = |decimals: u32| value.abs() * f64::from(10_u32.pow(decimals));
    let within = |error: f64| {
        let is_near = |&decimals: &u32| {
            (scaled(decimals) - scaled(decimals).round()).abs() <= error * f64::from(10_u32.pow(decimals))
        };
        (0..MOST_DECIMALS).find(is_near)
    };
    // With enough figures, any number seems to end.
    let exact = within(1e-13 * value.abs()).filter(|&decimals| scaled(decimals) < 1e10);
    let decimals = exact.or(within(0.005 * gap.min(value.abs()))).unwrap_or(MOST_DECIMALS);
    let mut text = (scaled(decimals).round() as u64).to_string();
    if decimals > 0 {
        text.insert_str(0, &"0".repeat((decimals as usize + 1).saturating_sub(text.len())));
        text.insert(text.len() - decimals as usize, '.');
    }
    if value < 0.0 { ["-", &text].concat() } else { text }
}

#[test]
fn labels_are_exact_or_else_short() {
    let labels =
        [0.1 * 3.0, -1000.5, 1.0 / 11.0, 0.0, 0.00025, 2.1e6 / 37.0].map(|value| decimal(value, 500.0));
    assert_eq!(labels, ["0.3", "-1000.5", "0.091", "0", "0.00025", "56757"]);
}
