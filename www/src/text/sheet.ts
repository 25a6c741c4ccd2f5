// A sheet is an image with many tiles of text on it. `shelve` places the tiles, and `Font.paint` paints them.

import type { Rect } from "../runtime/messages.js";

export interface Tile extends Rect {
  /** The size of its text, as a share of the font's. */
  zoom: number;
  /** Draws with the origin at the tile's top left corner. Whatever falls outside the tile is cut off. */
  draw(context: CanvasRenderingContext2D): void;
}

/** Sets each rectangle's `x` and `y`, so that they fill rows up to `rowWidth` wide with `gap` pixels round each. */
export function shelve(rects: readonly Rect[], rowWidth: number, gap: number): void {
  let [x, y, bottom] = [gap, gap, gap];
  for (const rect of rects) {
    if (x + rect.width + gap > rowWidth) [x, y] = [gap, bottom];
    Object.assign(rect, { x, y });
    x += rect.width + gap;
    bottom = Math.max(bottom, y + rect.height + gap);
  }
}

/** The size of a sheet that holds these rectangles, with `gap` pixels after the last. */
export function sheetSize(rects: readonly Rect[], gap: number): [width: number, height: number] {
  let [right, bottom] = [1, 1];
  for (const { x, y, width, height } of rects)
    [right, bottom] = [Math.max(right, x + width + gap), Math.max(bottom, y + height + gap)];
  return [right, bottom];
}
