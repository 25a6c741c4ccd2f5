//! Writes SVG as a list of tokens, which are quick to compare and need no escaping.
//!
//! Each token starts with a line feed. It is `<tag` to open an element, `>` to close one, `name=value` for an attribute,
//! or `"text` for all the text in an element. An attribute's value goes on until the next token.

use crate::model::color::Color;
use glam::Vec2;

/// Stands before each id, for a prefix that keeps the ids of documents in one page apart.
pub const ID_PREFIX: char = '\u{1}';

/// The name of something that other elements refer to.
#[derive(Clone, Copy, PartialEq)]
pub struct Id(pub &'static str, pub usize);

/// What a shape is filled with.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Color(Color),
    Gradient(Id),
}

#[derive(Default)]
pub struct Svg {
    pub tokens: String,
}

impl Svg {
    pub fn open(&mut self, tag: &str) -> &mut Self {
        self.raw("\n<").raw(tag)
    }

    pub fn close(&mut self) -> &mut Self {
        self.raw("\n>")
    }

    /// Starts an attribute. Its value follows.
    pub fn attribute(&mut self, name: &str) -> &mut Self {
        self.raw("\n").raw(name).raw("=")
    }

    /// Starts the text of the open element, which must have no children.
    pub fn content(&mut self) -> &mut Self {
        self.raw("\n\"")
    }

    /// Adds text of our own to the last token.
    pub fn raw(&mut self, text: &str) -> &mut Self {
        self.tokens.push_str(text);
        self
    }

    /// Adds a user's text to the last token. XML can't hold control characters, and a line feed would end the token.
    pub fn text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            let is_allowed = character >= ' ' && !matches!(character, '\u{fffe}' | '\u{ffff}');
            self.tokens.push(if is_allowed { character } else { ' ' });
        }
        self
    }

    /// Adds a number with up to two decimals.
    pub fn number(&mut self, value: f32) -> &mut Self {
        self.decimal(value, 100)
    }

    /// `steps` is a power of ten. The standard formatting of floats is slow, and would add 8 kB to the wasm.
    fn decimal(&mut self, value: f32, steps: u32) -> &mut Self {
        let mut rest = (value.abs() * steps as f32 + 0.5) as u32;
        if value < 0.0 && rest > 0 {
            self.tokens.push('-');
        }
        let mut unit = steps;
        while unit <= rest / 10 {
            unit *= 10;
        }
        while unit >= steps || rest > 0 {
            if unit == steps / 10 {
                self.tokens.push('.');
            }
            self.tokens.push(char::from(b'0' + (rest / unit) as u8));
            (rest, unit) = (rest % unit, unit / 10);
        }
        self
    }

    /// Adds numbers with spaces between them.
    pub fn numbers(&mut self, values: &[f32]) -> &mut Self {
        for (index, &value) in values.iter().enumerate() {
            self.raw(if index > 0 { " " } else { "" }).number(value);
        }
        self
    }

    pub fn set(&mut self, name: &str, value: &str) -> &mut Self {
        self.attribute(name).text(value)
    }

    pub fn length(&mut self, name: &str, value: f32) -> &mut Self {
        self.attribute(name).number(value)
    }

    /// An attribute from 0 to 1, which needs more decimals than a length.
    pub fn share(&mut self, name: &str, value: f32) -> &mut Self {
        self.attribute(name).decimal(value, 10_000)
    }

    pub fn rect(&mut self, corner: Vec2, size: Vec2) -> &mut Self {
        self.length("x", corner.x).length("y", corner.y).length("width", size.x).length("height", size.y)
    }

    /// Sets a colour, and the attribute that holds its opacity.
    pub fn color(&mut self, name: &str, opacity_name: &str, color: Color) -> &mut Self {
        self.attribute(name).raw("#").hex(color.to_rgba() >> 8, 6);
        if color.a < 255 { self.share(opacity_name, f32::from(color.a) / 255.0) } else { self }
    }

    pub fn hex(&mut self, value: u32, digits: u32) -> &mut Self {
        for digit in (0..digits).rev() {
            self.tokens.push(char::from(b"0123456789abcdef"[(value >> (4 * digit)) as usize & 15]));
        }
        self
    }

    pub fn fill(&mut self, color: Color) -> &mut Self {
        self.color("fill", "fill-opacity", color)
    }

    pub fn ink(&mut self, ink: Ink) -> &mut Self {
        match ink {
            Ink::Color(color) => self.fill(color),
            Ink::Gradient(id) => self.refer("fill", id),
        }
    }

    /// Opens an element that others refer to.
    pub fn define(&mut self, tag: &str, id: Id) -> &mut Self {
        self.open(tag).attribute("id").name(id)
    }

    pub fn refer(&mut self, name: &str, id: Id) -> &mut Self {
        self.attribute(name).raw("url(#").name(id).raw(")")
    }

    /// Opens a copy of another element.
    pub fn reuse(&mut self, id: Id) -> &mut Self {
        self.open("use").attribute("href").raw("#").name(id)
    }

    fn name(&mut self, Id(word, index): Id) -> &mut Self {
        self.tokens.push(ID_PREFIX);
        self.raw(word).number(index as f32)
    }

    /// Opens a mask or a filter that covers this part of the picture.
    pub fn effect(&mut self, tag: &str, id: Id, [min, max]: [Vec2; 2]) -> &mut Self {
        self.define(tag, id).attribute(&[tag, "Units"].concat()).raw("userSpaceOnUse").rect(min, max - min);
        if tag == "filter" { self.set("color-interpolation-filters", "sRGB") } else { self }
    }

    /// Defines a filter that blurs with this standard deviation.
    pub fn blur(&mut self, id: Id, area: [Vec2; 2], deviation: f32) {
        self.effect("filter", id, area)
            .open("feGaussianBlur")
            .length("stdDeviation", deviation)
            .close()
            .close();
    }

    /// Opens a path. Its outline follows.
    pub fn path(&mut self, ink: Ink) -> &mut Self {
        self.open("path").ink(ink).attribute("d")
    }

    pub fn move_to(&mut self, point: Vec2) -> &mut Self {
        self.raw("M").numbers(&[point.x, point.y])
    }

    pub fn line_to(&mut self, point: Vec2) -> &mut Self {
        self.raw("L").numbers(&[point.x, point.y])
    }

    /// An arc of less than half a turn. Near half a turn, a rounded end would move the arc's centre far.
    pub fn arc_to(&mut self, radius: f32, is_clockwise: bool, point: Vec2) -> &mut Self {
        self.raw("A").numbers(&[radius, radius]).raw(if is_clockwise { " 0 0 1 " } else { " 0 0 0 " });
        self.numbers(&[point.x, point.y])
    }

    /// A circle cuts a hole in a shape that runs the other way round.
    pub fn circle(&mut self, centre: Vec2, radius: f32, is_clockwise: bool) -> &mut Self {
        if radius > 0.0 {
            let mut offset = Vec2::X * radius;
            self.move_to(centre + offset);
            for _ in 0..4 {
                offset = if is_clockwise { offset.perp() } else { -offset.perp() };
                self.arc_to(radius, is_clockwise, centre + offset);
            }
            self.raw("Z");
        }
        self
    }
}
