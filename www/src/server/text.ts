// A server has no fonts, so it estimates text from the widths of common sans-serif fonts. Each text in a document is
// anchored at its middle or at an end, which spreads the error.

import { graphemes } from "../text/graphemes.js";

/** In ems. The first match gives a grapheme's width. */
const WIDTHS: [RegExp, number][] = [
  [/\d/, 0.6],
  [/^\p{Cf}+$/u, 0],
  [/[\sijlI.,:;'|!·]/, 0.29],
  [/[ftr()[\]/\\°"-]/, 0.39],
  [/[mwMW%@‰—]/, 0.9],
  [/\p{Lu}/u, 0.68],
  [/[\p{Extended_Pictographic}\p{Regional_Indicator}\u1100-\u11ff\u2e80-\ud7af\uff00-\uff60]/u, 1],
];
const USUAL_WIDTH = 0.58;
const FIXED_WIDTH = 0.6;
const BOLD_WIDENING = 1.07;
/** In ems: the height of a figure, the depth of a tail, and the font's ascent and descent. */
const [HEIGHT, TAIL, ASCENT, DESCENT] = [0.72, 0.2, 0.93, 0.24];

const widthOf = (grapheme: string): number => WIDTHS.find(([pattern]) => pattern.test(grapheme))?.[1] ?? USUAL_WIDTH;

/** The part of a 2D context that a `Font` measures with. */
export class TextEstimator {
  readonly canvas = {};
  font = "";
  letterSpacing = "0px";

  measureText(text: string): Partial<TextMetrics> {
    const [, words = "", size, family = ""] = /^(.*?) ([\d.e-]+)px (.*)$/.exec(this.font) ?? [];
    // Latin letters don't combine, which saves the slow search for graphemes.
    const [em, parts] = [Number(size), /^[ -\u02ff]*$/.test(text) ? [...text] : graphemes(text)];
    const widening = /bold|[6-9]\d\d/.test(words) ? BOLD_WIDENING : 1;
    const isFixed = /mono|courier|consolas|menlo/i.test(family);
    const ems = parts.reduce((sum, part) => sum + (isFixed ? FIXED_WIDTH : widthOf(part) * widening), 0);
    const width = ems * em + parts.length * Number.parseFloat(this.letterSpacing);
    return {
      width,
      actualBoundingBoxLeft: 0,
      actualBoundingBoxRight: width,
      actualBoundingBoxAscent: HEIGHT * em,
      actualBoundingBoxDescent: /^[\dA-Z]*$/.test(text) ? 0 : TAIL * em,
      fontBoundingBoxAscent: ASCENT * em,
      fontBoundingBoxDescent: DESCENT * em,
    };
  }
}
