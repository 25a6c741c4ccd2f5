//! Places a counter's row in its box, for both painters. Lengths are the target's physical pixels.

use super::generated::{CounterStyle, Look};
use super::reading::Cell;
use crate::model::color::Color;
use crate::model::constants::{DRUM_FORESHORTENING, MAX_VISIBLE_SYMBOLS};
use crate::model::text::{NumberPart, Typeface};
use glam::Vec2;

const DRUM_GAP: Color = Color::rgba(0xd0);

/// The wheels, size and colour of one part of the number: the whole digits, the decimals or the affixes.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub wheels: &'a Typeface,
    /// The size at which its tiles are drawn. It is 1 for text with metrics, which is painted at its final size.
    pub zoom: f32,
    pub color: Option<Color>,
}

impl<'a> Setting<'a> {
    pub fn new(typeface: &'a Typeface, style: &CounterStyle, part: NumberPart) -> Self {
        let (wheels, color) = match part {
            NumberPart::Whole => (typeface, None),
            NumberPart::Fraction => (typeface.fraction.as_deref().unwrap_or(typeface), style.fraction_color),
            NumberPart::Affix => (typeface, style.affix_color),
        };
        Self { wheels, zoom: if typeface.metrics.is_some() { 1.0 } else { style.zoom(part) }, color }
    }

    /// In pixels of the tiles.
    pub fn width_of(&self, cell: &Cell) -> f32 {
        self.zoom * if let Cell::Mark(mark) = cell { mark.width } else { self.wheels.wheel_width }
    }
}

/// In pixels of the tiles. The window ends where the next symbol's tile would begin.
pub fn window_height(style: &CounterStyle, typeface: &Typeface) -> f32 {
    if let Some(metrics) = typeface.metrics {
        return metrics.window;
    }
    let visible =
        if style.visible_symbols > 1.0 { style.visible_symbols.min(MAX_VISIBLE_SYMBOLS) } else { 1.0 };
    let surface = (visible + 1.0) * typeface.pitch - typeface.wheels.height as f32;
    surface * if style.look == Look::Drum { DRUM_FORESHORTENING } else { 1.0 }
}

pub struct RowLayout<'a> {
    pub style: &'a CounterStyle,
    pub typeface: &'a Typeface,
    /// The corners of the backdrop.
    pub housing: [Vec2; 2],
    pub wheel_color: Color,
    pub left: f32,
    /// The line through the middle of the resting tiles.
    pub middle: f32,
    /// The size of a tile's pixel.
    pub texel: f32,
    pub divider_width: f32,
    pub divider_color: Color,
}

impl<'a> RowLayout<'a> {
    /// `centre` and `size` are those of the box. `width` is the row's, in pixels of the tiles.
    pub fn new(
        centre: Vec2,
        size: Vec2,
        scale: f32,
        width: f32,
        style: &'a CounterStyle,
        typeface: &'a Typeface,
    ) -> Self {
        let natural = Vec2::new(width, window_height(style, typeface));
        let fitted = || (size / natural).min_element();
        let texel = typeface.metrics.map_or_else(fitted, |metrics| metrics.pixel * scale);
        let is_drum = style.look == Look::Drum;
        // Tiles that were made for this scale fall on whole pixels, and stay as sharp as text.
        let texel = if (texel - 1.0).abs() < 1e-3 { 1.0 } else { texel };
        let row = natural * texel;
        let (indent, drop) =
            typeface.metrics.map_or((0.0, 0.0), |metrics| (metrics.indent * texel, metrics.drop * texel));
        let align = if style.align > 0.0 { style.align.min(1.0) } else { 0.0 };
        let left = (centre.x - size.x / 2.0 + indent + (size.x - indent - row.x) * align).round();
        let half_tile = typeface.wheels.height as f32 * texel / 2.0;
        let middle = (centre.y + drop - half_tile).round() + half_tile;
        let half = row / 2.0;
        let housing = [-half, half].map(|corner| (Vec2::new(left + half.x, middle) + corner).round());

        let drum_color = Color::rgb(if style.color.is_light() { 0x24_262b } else { 0xfa_f7ef });
        let wheel_color = if is_drum && style.wheel_color.a == 0 { drum_color } else { style.wheel_color };
        let (divider_width, divider_color) = match style.divider_width * scale {
            width if width > 0.0 => (width.min(typeface.wheel_width * texel), style.divider_color),
            _ => (if is_drum { typeface.pitch * texel * 0.035 } else { 0.0 }, DRUM_GAP),
        };
        let left = left + typeface.metrics.map_or(0.0, |metrics| metrics.shift);
        Self { style, typeface, housing, wheel_color, left, middle, texel, divider_width, divider_color }
    }

    /// The line through the middle of a part's tiles. Smaller tiles stand on the same line as the rest.
    pub fn middle_of(&self, Setting { wheels, zoom, .. }: Setting<'_>) -> f32 {
        let drop = |typeface: &Typeface| typeface.metrics.map_or(0.0, |metrics| metrics.drop);
        let shrink = if self.style.look == Look::Drum { 0.0 } else { 1.0 - zoom };
        self.middle
            + (drop(wheels) - drop(self.typeface) + shrink * wheels.wheels.height as f32 / 2.0) * self.texel
    }

    /// The line that a part's marks are placed from.
    pub fn mark_middle(&self, setting: Setting<'_>) -> f32 {
        self.middle_of(Setting { wheels: self.typeface, ..setting })
    }

    /// Whether there is a divider between two cells, of which `wheels` are wheels.
    pub fn divides(&self, wheels: u8) -> bool {
        self.divider_width > 0.0 && wheels + u8::from(self.style.look == Look::Drum) >= 2
    }
}
