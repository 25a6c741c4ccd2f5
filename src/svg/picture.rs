//! A widget's layers, and the two things that they are turned into: a document, and a patch.

use super::Paint;
use super::writer::{ID_PREFIX, Svg};
use crate::model::gauge::display_list::TargetBox;
use crate::model::placement::Rect;
use glam::Vec2;
use std::any::Any;

/// A time at which every motion has ended.
pub const AT_REST: f64 = f64::MAX;

type LivePainter = Box<dyn Fn(&mut Svg, &dyn Any, f64)>;
type Condition = Box<dyn Fn(&dyn Any) -> bool>;

/// Each layer is one `<g>`, which its tokens open and don't close.
struct Layer {
    svg: Svg,
    opacity: f32,
    /// A still layer has none.
    painter: Option<LivePainter>,
    /// Whether the layer has been written since the last patch.
    is_new: bool,
}

/// A widget as layers of SVG.
pub struct Picture {
    layers: Vec<Layer>,
    /// The opacity of the layers that are added next.
    pub(super) opacity: f32,
    target: TargetBox,
    holds: Option<Condition>,
}

impl Picture {
    /// `rect` is the widget's box in logical pixels, and `scale` is how many of the picture's units make one.
    pub fn new(widget: &dyn Paint, rect: Rect, scale: f32) -> Self {
        let (corner, logical_size) = (Vec2::new(rect.x, rect.y), Vec2::new(rect.width, rect.height));
        let centre = (corner + logical_size / 2.0) * scale;
        let target = TargetBox { centre, size: logical_size * scale, logical_size, scale };
        let mut picture = Self { layers: Vec::new(), opacity: 1.0, target, holds: None };
        if centre.is_finite() && logical_size.min_element() > 0.0 {
            widget.paint(&mut picture, target);
        }
        picture
    }

    /// Where to write shapes that don't depend on the value.
    pub(super) fn still(&mut self) -> &mut Svg {
        if self.layers.last().is_none_or(|top| top.painter.is_some() || top.opacity != self.opacity) {
            self.add(None);
        }
        let top = self.layers.len() - 1;
        &mut self.layers[top].svg
    }

    /// Adds a layer that `painter` writes for each frame. It is given the widget and the time.
    pub(super) fn live(&mut self, painter: impl Fn(&mut Svg, &dyn Any, f64) + 'static) {
        self.add(Some(Box::new(painter)));
    }

    /// Has all the layers painted again when the widget no longer meets `condition`. A new value may do that.
    pub(super) fn holds_while(&mut self, condition: impl Fn(&dyn Any) -> bool + 'static) {
        self.holds = Some(Box::new(condition));
    }

    fn add(&mut self, painter: Option<LivePainter>) {
        let mut layer = Layer { svg: Svg::default(), opacity: self.opacity, painter, is_new: true };
        start(&mut layer.svg, layer.opacity);
        self.layers.push(layer);
    }

    /// Writes the live layers as they are at `now`.
    pub fn update(&mut self, widget: &dyn Paint, now: f64) {
        if self.holds.as_ref().is_some_and(|holds| !holds(widget)) {
            self.layers.clear();
            widget.paint(self, self.target);
        }
        for layer in &mut self.layers {
            if let Some(painter) = &layer.painter {
                start(&mut layer.svg, layer.opacity);
                painter(&mut layer.svg, widget, now);
                layer.is_new = true;
            }
        }
    }

    /// Adds to `patch` what turns the layers in `shown` into this picture's, and then updates `shown`.
    ///
    /// A patch has the tokens of `writer`, and three more. `#count` starts a picture of that many layers. `!layer` replaces
    /// that layer with the elements that follow. `@layer element` chooses the element that later tokens change. A layer's
    /// elements are numbered in the order in which they open.
    pub fn patch(&mut self, shown: &mut Vec<String>, patch: &mut String) {
        let mut out = Svg { tokens: std::mem::take(patch) };
        out.raw("\n#").number(self.layers.len() as f32);
        shown.resize_with(self.layers.len(), String::new);
        for (index, (layer, old)) in self.layers.iter_mut().zip(shown).enumerate() {
            let new = &layer.svg.tokens;
            if !std::mem::take(&mut layer.is_new) || new == old {
                continue;
            }
            let start = out.tokens.len();
            if !write_changes(&mut out, index, old, new) {
                out.tokens.truncate(start);
                out.raw("\n!").number(index as f32);
                copy(&mut out.tokens, new, "", false);
            }
            old.clone_from(new);
        }
        *patch = out.tokens;
    }

    pub(super) fn document(&self, [width, height]: [f32; 2], label: &str) -> String {
        let mut svg = Svg::default();
        let size = [width.max(0.0), height.max(0.0)];
        svg.open("svg")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .length("width", size[0])
            .length("height", size[1]);
        svg.attribute("viewBox").raw("0 0 ").numbers(&size);
        if !label.is_empty() {
            svg.set("role", "img").set("aria-label", label);
        }
        for layer in &self.layers {
            svg.raw(&layer.svg.tokens).close();
        }
        // Two documents in one page then share an id only if it means the same in both.
        let hash =
            svg.tokens.bytes().fold(0_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        markup(&svg.close().tokens, &Svg::default().raw("h").hex(hash, 8).raw("-").tokens)
    }
}

fn start(svg: &mut Svg, opacity: f32) {
    svg.tokens.clear();
    svg.open("g").share("opacity", opacity);
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').skip(1)
}

/// Writes the attributes and texts that differ. Returns false if the two layers have different elements or attributes.
fn write_changes(out: &mut Svg, layer: usize, old: &str, new: &str) -> bool {
    // A token's name is all of an element's tag, and none of a text.
    let name_length = |token: &str| {
        if token.starts_with('"') { 1 } else { token.find('=').map_or(token.len(), |at| at + 1) }
    };
    let (mut old_tokens, mut element) = (tokens(old), -1.0);
    for token in tokens(new) {
        let before = old_tokens.next().unwrap_or_default();
        element += f32::from(token.starts_with('<'));
        if token == before {
            continue;
        }
        if token.get(..name_length(token)) != before.get(..name_length(before)) {
            return false;
        }
        out.raw("\n@").numbers(&[layer as f32, element]).raw("\n");
        copy(&mut out.tokens, token, "", false);
    }
    old_tokens.next().is_none()
}

/// Copies text, and gives its ids their prefix.
fn copy(out: &mut String, text: &str, prefix: &str, escapes: bool) {
    for character in text.chars() {
        match character {
            ID_PREFIX => out.push_str(prefix),
            '&' if escapes => out.push_str("&amp;"),
            '<' if escapes => out.push_str("&lt;"),
            '>' if escapes => out.push_str("&gt;"),
            '"' if escapes => out.push_str("&quot;"),
            _ => out.push(character),
        }
    }
}

fn markup(text: &str, prefix: &str) -> String {
    let (mut out, mut open_tags, mut is_in_tag) = (Svg::default(), Vec::new(), false);
    for token in tokens(text) {
        let (kind, rest) = token.split_at_checked(1).unwrap_or_default();
        match kind {
            "<" => {
                // Without this, a renderer drops a space at either end of a text.
                let spaces = if rest == "text" { " xml:space=\"preserve\"" } else { "" };
                out.raw(if is_in_tag { "><" } else { "<" }).raw(rest).raw(spaces);
                open_tags.push(rest);
            }
            ">" => {
                let tag = open_tags.pop().unwrap_or_default();
                _ = if is_in_tag { out.raw("/>") } else { out.raw("</").raw(tag).raw(">") };
            }
            "\"" => copy(&mut out.raw(">").tokens, rest, prefix, true),
            _ => {
                let (name, value) = token.split_once('=').unwrap_or_default();
                copy(&mut out.raw(" ").raw(name).raw("=\"").tokens, value, prefix, true);
                out.raw("\"");
            }
        }
        is_in_tag = !matches!(kind, ">" | "\"");
    }
    out.tokens
}
