//! Turns glyphs back into text.
//!
//! The layout places each glyph by itself. Glyphs that follow one another are joined in one `<text>`, which is anchored at
//! its middle or at an end. So the text can be searched, and it still lines up in a font that is wider or narrower.

use super::image;
use super::writer::{Id, Ink, Svg};
use crate::model::image::Image;
use crate::model::placement::Rect;
use crate::model::text::{Glyph, GlyphFont, Mark, Typeface};
use glam::Vec2;

struct PlacedGlyph<'a> {
    glyph: &'a Glyph,
    font: &'a GlyphFont,
    /// The glyph's origin on the baseline.
    pen: Vec2,
    /// The size of a pixel of the glyph's image.
    pixel: f32,
    ink: Ink,
}

impl PlacedGlyph<'_> {
    fn size(&self) -> f32 {
        self.glyph.size * self.pixel
    }

    fn end(&self) -> f32 {
        self.pen.x + self.glyph.advance * self.pixel
    }

    fn is_followed_by(&self, next: &Self) -> bool {
        // A text with a forced direction is already in its place, and joining it to another would reorder them.
        let is_forced = |placed: &Self| placed.glyph.text.starts_with(['\u{202d}', '\u{202e}']);
        (next.pen - Vec2::new(self.end(), self.pen.y)).abs().max_element() < 0.03 * self.size()
            && !(is_forced(self) || is_forced(next))
    }
}

/// Collects the glyphs of a label or a number. A glyph whose text is unknown is painted at once, as an image.
pub struct Line<'a> {
    glyphs: Vec<PlacedGlyph<'a>>,
    images: image::Tiles<'a>,
}

impl<'a> Line<'a> {
    /// `name` must differ from that of every other line in the picture.
    pub fn new(name: &'static str) -> Self {
        Self { glyphs: Vec::new(), images: image::Tiles::new(Id(name, 0)) }
    }

    /// `corner` is where the top left corner of the mark's image goes.
    pub fn add_mark(
        &mut self,
        svg: &mut Svg,
        sheet: &'a Image,
        mark: &Mark,
        corner: Vec2,
        pixel: f32,
        ink: Ink,
    ) {
        let Some(text) = sheet.glyphs() else {
            let size = Vec2::new(mark.target.width, mark.target.height) * pixel;
            return self.images.paint(svg, sheet, mark.source, [corner, size], mark.tinted.then_some(ink));
        };
        if let Some(glyph) = text.glyphs.iter().find(|glyph| glyph.corner == [mark.source.x, mark.source.y]) {
            self.add(glyph, &text.font, corner, pixel, ink);
        }
    }

    pub fn add_symbol(
        &mut self,
        svg: &mut Svg,
        wheels: &'a Typeface,
        symbol: u32,
        corner: Vec2,
        pixel: f32,
        ink: Ink,
    ) {
        let sheet = &wheels.wheels.image;
        let Some(text) = sheet.glyphs() else {
            let source: Rect = wheels.wheels.tile(symbol * wheels.wheels.phases);
            let size = Vec2::new(source.width, source.height) * pixel;
            return self.images.paint(svg, sheet, source, [corner, size], wheels.tinted.then_some(ink));
        };
        if let Some(glyph) = text.glyphs.get(symbol as usize) {
            self.add(glyph, &text.font, corner, pixel, ink);
        }
    }

    fn add(&mut self, glyph: &'a Glyph, font: &'a GlyphFont, corner: Vec2, pixel: f32, ink: Ink) {
        self.glyphs.push(PlacedGlyph {
            glyph,
            font,
            pen: corner + Vec2::from(glyph.origin) * pixel,
            pixel,
            ink,
        });
    }

    /// Writes the glyphs so far. `align` says which point of the line must stay in place, from 0 for left to 1 for right.
    pub fn finish(&mut self, svg: &mut Svg, align: f32) {
        for run in self.glyphs.chunk_by(PlacedGlyph::is_followed_by) {
            let (first, last) = (&run[0], &run[run.len() - 1]);
            let (anchor, x) = match align {
                ..0.25 if run.len() == self.glyphs.len() => ("start", first.pen.x),
                0.75.. if run.len() == self.glyphs.len() => ("end", last.end()),
                _ => ("middle", f32::midpoint(first.pen.x, last.end())),
            };
            svg.open("text").length("x", x).length("y", first.pen.y).set("text-anchor", anchor);
            let GlyphFont { family, weight, slant, stretch, features, .. } = first.font;
            let names = ["font-family", "font-weight", "font-style", "font-stretch", "style"];
            for (name, value) in names.into_iter().zip([family, weight, slant, stretch, features]) {
                if !value.is_empty() {
                    svg.set(name, value);
                }
            }
            // A document that is written into a page would inherit the page's direction.
            svg.set("direction", "ltr");
            for span in run.chunk_by(|a, b| a.ink == b.ink && a.size() == b.size()) {
                let (has_tag, size) = (span.len() < run.len(), span[0].size());
                if has_tag {
                    svg.open("tspan");
                }
                svg.length("font-size", size).length("letter-spacing", first.font.spacing * size);
                svg.ink(span[0].ink).content();
                span.iter().for_each(|placed| _ = svg.text(&placed.glyph.text));
                if has_tag {
                    svg.close();
                }
            }
            svg.close();
        }
        self.glyphs.clear();
    }
}
