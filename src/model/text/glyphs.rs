//! What an image of text says, so that the SVG painter can write the text in place of the pixels.

/// The font of a sheet, as CSS writes it. An empty string stands for the default.
#[derive(Clone, Debug, Default)]
pub struct GlyphFont {
    /// `font-family`.
    pub family: String,
    /// `font-weight`.
    pub weight: String,
    /// `font-style`.
    pub slant: String,
    /// `font-stretch`.
    pub stretch: String,
    /// Further declarations, such as `font-variant-numeric`.
    pub features: String,
    /// The letter spacing, in ems.
    pub spacing: f32,
}

/// One mark or one symbol of a sheet. Lengths are in the pixels of the mark's target, or of the symbol's tile.
#[derive(Clone, Debug)]
pub struct Glyph {
    /// What it says.
    pub text: String,
    /// The corner of a mark's source, by which the mark finds its glyph.
    pub corner: [f32; 2],
    /// From the corner of the glyph's image to the start of its baseline.
    pub origin: [f32; 2],
    /// The font size.
    pub size: f32,
    /// The width that the text takes.
    pub advance: f32,
}

/// The text of an image of marks or of wheels.
#[derive(Clone, Debug)]
pub struct GlyphSheet {
    /// The font of all the glyphs.
    pub font: GlyphFont,
    /// A wheel's glyphs are in the order of its symbols.
    pub glyphs: Vec<Glyph>,
}
