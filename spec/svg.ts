// The SVG painter: what it needs to know about images, and the documents and patches that it writes.

import { array, f32, flag, image, list, record, type Section, string, usize } from "./schema.js";

const glyphFont = record("GlyphFont", "written", {
  family: string,
  weight: string,
  slant: string,
  stretch: string,
  features: string,
  spacing: f32,
});
const glyph = record("Glyph", "written", {
  text: string,
  corner: array(f32, 2),
  origin: array(f32, 2),
  size: f32,
  advance: f32,
});
const glyphSheet = record("GlyphSheet", "written", { font: glyphFont, glyphs: list(glyph) });

/** A widget that a page shows as SVG. `isEmpty` says that the page has none of its picture yet. */
const svgView = record("SvgView", "private", { id: usize, scale: f32, isEmpty: flag });

export const svg: Section = {
  name: "svg",
  subject: "id",
  isLean: true,
  types: [glyphFont, glyph, glyphSheet, svgView],
  messages: {
    describeText: { doc: "Says what an image of marks or of wheels reads.", fields: { image, sheet: glyphSheet } },
    describeUrl: { doc: "Says where an image is, whose pixels the wasm doesn't have.", fields: { image, url: string } },
    patchViews: {
      doc: "Gives one patch for all the views, in their order. `src/svg/picture.rs` describes it.",
      fields: { views: list(svgView), isAtRest: flag },
      answer: string,
      isFrequent: true,
    },
    writeDocument: { doc: "Gives a widget at rest as a whole document.", fields: { label: string }, answer: string },
  },
};
