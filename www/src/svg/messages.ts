// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import * as codec from "../runtime/codecs.js";

export const GlyphFont = codec.record({
  family: codec.string,
  weight: codec.string,
  slant: codec.string,
  stretch: codec.string,
  features: codec.string,
  spacing: codec.number,
});
export type GlyphFont = codec.ValueOf<typeof GlyphFont>;

export const Glyph = codec.record({
  text: codec.string,
  corner: codec.array(codec.number, 2),
  origin: codec.array(codec.number, 2),
  size: codec.number,
  advance: codec.number,
});
export type Glyph = codec.ValueOf<typeof Glyph>;

export const GlyphSheet = codec.record({ font: GlyphFont, glyphs: codec.list(Glyph) });
export type GlyphSheet = codec.ValueOf<typeof GlyphSheet>;

export const SvgView = codec.record({ id: codec.number, scale: codec.number, isEmpty: codec.flag });
export type SvgView = codec.ValueOf<typeof SvgView>;

/** Says what an image of marks or of wheels reads. */
export const describeText = codec.message(9, { image: codec.number, sheet: GlyphSheet });
/** Says where an image is, whose pixels the wasm doesn't have. */
export const describeUrl = codec.message(10, { image: codec.number, url: codec.string });
/** Gives one patch for all the views, in their order. `src/svg/picture.rs` describes it. */
export const patchViews = codec.message(
  11,
  { views: codec.list(SvgView), isAtRest: codec.flag },
  codec.string,
  (out, { views, isAtRest }) => {
    out.number(views.length);
    for (const item of views) {
      out.number(item.id);
      out.number(item.scale);
      codec.flag.write(out, item.isEmpty);
    }
    codec.flag.write(out, isAtRest);
  },
);
/** Gives a widget at rest as a whole document. */
export const writeDocument = codec.message(12, { label: codec.string }, codec.string);
