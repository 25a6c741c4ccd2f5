// Paints a map's texts with their halos. Each text is painted whole, so that the browser shapes it in any script.

import { type Font, hexColor } from "../../../text/font.js";
import { graphemes } from "../../../text/graphemes.js";
import { sheetSize, shelve, type Tile } from "../../../text/sheet.js";
import type { PaintedText } from "../../messages.js";

/** In pixels. No text is wider than this, and no row of a sheet starts lower. */
const SHEET_SIDE = 2048;
/** A longer text is cut, with an ellipsis. */
const MOST_CHARACTERS = 100;
/** The middle of a line lies this many ems above its baseline. */
const MIDDLE = 0.35;

export interface TextToPaint {
  text: number;
  string: string;
  /** Its size, as a share of the font's. */
  zoom: number;
  /** A wider text is squeezed to this many pixels. */
  widest: number;
}

export function shortened(string: string): string {
  if (string.length <= MOST_CHARACTERS) return string;
  const all = graphemes(string.slice(0, 16 * MOST_CHARACTERS), MOST_CHARACTERS + 1);
  return all.length > MOST_CHARACTERS ? `${all.slice(0, MOST_CHARACTERS - 1).join("")}…` : all.join("");
}

/** Paints as many of the texts as fit on one sheet. Each tile is centred on the middle of its line. */
export function paintTexts(
  font: Font,
  color: number,
  wanted: readonly TextToPaint[],
): { pixels: ImageData; texts: PaintedText[] } {
  const isDark = 0.3 * (color >>> 24) + 0.59 * ((color >>> 16) & 255) + 0.11 * ((color >>> 8) & 255) < 140;
  const strokeStyle = `rgb(${isDark ? "255 255 255" : "0 0 0"}/${(0.85 * (color & 255)) / 255})`;
  const tiles = wanted.map(({ text, string, zoom, widest }) => {
    // The isolate lets the text's first letter decide its direction.
    const line = `\u2068${string}\u2069`;
    const { advance, left, right, above, below } = font.measure(line, zoom);
    const halo = Math.max(1.25 * font.scale, font.em * zoom * 0.11);
    const [start, middle] = [Math.ceil(Math.max(left, 0) + halo), Math.round(font.em * zoom * MIDDLE)];
    const fullWidth = start + Math.ceil(Math.max(advance, right) + halo);
    const width = Math.max(1, Math.min(fullWidth, SHEET_SIDE, Math.floor(widest)));
    const half = Math.min(Math.ceil(Math.max(above - middle, below + middle) + halo), SHEET_SIDE / 2);
    const draw: Tile["draw"] = (context) => {
      Object.assign(context, { strokeStyle, lineJoin: "round", lineWidth: 2 * halo });
      context.scale(width / fullWidth, 1);
      context.strokeText(line, start, half + middle);
      context.fillText(line, start, half + middle);
    };
    return { text, x: 0, y: 0, width, height: 2 * half, zoom, draw };
  });
  shelve(tiles, SHEET_SIDE, 0);
  const fitting = tiles.filter(({ y }) => y <= SHEET_SIDE);
  return {
    pixels: font.paint(...sheetSize(fitting, 0), fitting, hexColor(color)),
    texts: fitting.map((rect) => ({ text: rect.text, rect })),
  };
}
