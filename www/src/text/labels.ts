import type { WasmInstance } from "../runtime/wasm-instance.js";
import type { SharedFont } from "./font-slot.js";
import { type MarkUser, markMessage } from "./mark-atlas.js";
import { type Cell, textOf } from "./number/reading.js";
import { visualOrder } from "./visual-order.js";

/** A row of text that follows the labels. `zoom` is its size, as a share of theirs. */
export interface Caption {
  text: string;
  zoom: number;
  direction: string;
}

/**
 * Sets each label as a row of marks, centred on the middle of its digits. Each digit is a mark of its own, so that all
 * the numbers in one font share a few marks.
 */
export function setLabelRows(
  wasm: WasmInstance,
  user: MarkUser,
  { font, markAtlas }: SharedFont,
  labels: readonly (readonly Cell[])[],
  color: number,
  caption?: Caption,
) {
  user.markKeys = [];
  const marks = labels.map((cells) => {
    const numerals = cells.filter((cell) => typeof cell !== "string").map(textOf);
    // A label runs left to right, unless its own letters say otherwise.
    const pieces = visualOrder(cells, numerals, "ltr");
    return pieces.map(({ index, text = textOf(cells[index] ?? "") }) => markAtlas.get(user, text, color));
  });
  if (caption) {
    const pieces = visualOrder([caption.text], [], caption.direction);
    marks.push(pieces.map(({ text = "" }) => markAtlas.get(user, text, color, caption.zoom)));
  }
  const [image, y] = [markAtlas.idIn(wasm), font.measure("0").above / 2];
  const rows = marks.map((row) =>
    row.map((glyph) => markMessage({ glyph, width: glyph.advance, x: 0, y: y * glyph.zoom, key: 0, part: "whole" })),
  );
  return { image, pixel: 1 / font.scale, rows };
}
