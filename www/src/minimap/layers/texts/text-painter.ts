// Paints whole texts with their halos, so that the browser shapes them in any script.

import type { Font } from "../../../text/font.js";
import type { PaintedText } from "../../messages.js";

/** In pixels. No text is wider, and a sheet ends with the row that takes it past this. */
const SHEET_SIDE = 2048;
/** A longer text is cut, with an ellipsis. */
const MOST_CHARACTERS = 100;
/** The middle of a line lies this many ems above its baseline. */
const MIDDLE = 0.35;

export interface TextToPaint {
  text: number;
  string: string;
  /** A share of the font's size. */
  zoom: number;
  /** It is squeezed to this many pixels. */
  widest: number;
}

interface Place extends PaintedText {
  line: string;
  zoom: number;
  halo: number;
  /** From its image's left edge to where it starts. */
  before: number;
  squeeze: number;
  baseline: number;
}

export function shortened(string: string): string {
  if (string.length <= MOST_CHARACTERS) return string;
  const [characters, most] = [new Intl.Segmenter().segment(string.slice(0, 16 * MOST_CHARACTERS)), MOST_CHARACTERS];
  const all = Array.from(characters, ({ segment }) => segment);
  return all.length > most ? `${all.slice(0, most - 1).join("")}…` : all.join("");
}

/** Paints as many of the texts as fit one sheet. Each image is centred on its line's middle. `color` is `0xRRGGBBAA`. */
export function paintTexts(
  font: Font,
  color: number,
  wanted: readonly TextToPaint[],
): { pixels: ImageData; texts: PaintedText[] } {
  const places: Place[] = [];
  let [x, y, right, bottom] = [0, 0, 1, 1];
  for (const { text, string, zoom, widest } of wanted) {
    // The isolate lets its first letter decide its direction.
    const line = `\u2068${string}\u2069`;
    const { advance, left, right: reach, above, below } = font.measure(line, zoom);
    const halo = Math.max(1.25 * font.scale, font.em * zoom * 0.11);
    const [before, middle] = [Math.ceil(Math.max(left, 0) + halo), Math.round(font.em * zoom * MIDDLE)];
    const whole = before + Math.ceil(Math.max(advance, reach) + halo);
    const width = Math.max(1, Math.min(whole, SHEET_SIDE, Math.floor(widest)));
    const half = Math.min(Math.ceil(Math.max(above - middle, below + middle) + halo), SHEET_SIDE / 2);
    if (x + width > SHEET_SIDE) [x, y] = [0, bottom];
    if (y > SHEET_SIDE) break;
    const rect = { x, y, width, height: 2 * half };
    places.push({ text, rect, line, zoom, halo, before, squeeze: width / whole, baseline: y + half + middle });
    x += width;
    [right, bottom] = [Math.max(right, x), Math.max(bottom, y + rect.height)];
  }
  const isDark = 0.3 * (color >>> 24) + 0.59 * ((color >>> 16) & 255) + 0.11 * ((color >>> 8) & 255) < 140;
  const pixels = font.paintInColor(right, bottom, (context) => {
    context.fillStyle = `#${color.toString(16).padStart(8, "0")}`;
    context.strokeStyle = `rgb(${isDark ? "255 255 255" : "0 0 0"}/${(0.85 * (color & 255)) / 255})`;
    context.lineJoin = "round";
    let fontZoom = 1;
    for (const { rect, line, zoom, halo, before, squeeze, baseline } of places) {
      if (zoom !== fontZoom) font.setZoom(context, zoom);
      fontZoom = zoom;
      context.lineWidth = 2 * halo;
      context.setTransform(squeeze, 0, 0, 1, rect.x, baseline);
      context.strokeText(line, before, 0);
      context.fillText(line, before, 0);
    }
  });
  return { pixels, texts: places };
}
