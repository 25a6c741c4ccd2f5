// Sets one counter's cells in its font: which shared pictures it uses, and how large its row is.

import type { Pixels } from "../widget/image-source.js";
import type { LookValues } from "../widget/looks.js";
import type { counterLooks } from "./api.js";
import { Font, type FontUser } from "./font.js";
import { type Mark, markName } from "./marks.js";
import { visualOrder } from "./order.js";
import { ownColor } from "./paint.js";
import type { Cell } from "./reading.js";
import type { Lease } from "./sharing.js";
import { Wheels } from "./wheels.js";

/** About the most pixels that the pictures of a wheel's symbols take. Larger ones are stretched. */
const MOST_PIXELS = 6e6;
/** In ems: a drum's room beside a symbol and beside a mark, and between one symbol and the next. */
const DRUM = { side: 0.19, markSide: 0.06, gap: 0.2 };

export interface Design {
  looks: LookValues<typeof counterLooks>;
  /** Device pixels for each CSS pixel. */
  scale: number;
  symbols: readonly string[];
  isDrum: boolean;
  visibleSymbols: number;
  strip: Pixels | undefined;
  blurStrip: Pixels | undefined;
}

/** A cell in its place. A mark's `key` is the same in the next reading if it is the same mark. */
export type Slot = { index: number; mark?: undefined } | { mark: Mark; key: number; side: number };

/** Lengths are in the font's pixels. */
export interface Row {
  font: Font;
  wheels: Wheels;
  /** From left to right. */
  slots: Slot[];
  width: number;
  /** What a wheel has on each side of its widest symbol. */
  side: number;
  /** From one symbol to the next, and the height of what shows of a wheel. */
  pitch: number;
  window: number;
  /** How far anything is drawn from the baseline, and past either end. These are whole. */
  above: number;
  below: number;
  overhang: number;
}

const imageIds = new WeakMap<Pixels, number>();
let lastImageId = 0;

function idOf(image: Pixels | undefined): number | undefined {
  if (image && !imageIds.has(image)) imageIds.set(image, ++lastImageId);
  return image && imageIds.get(image);
}

export class Typesetter implements FontUser {
  marks: string[] = [];
  readonly fontChanged: () => void;
  readonly marksMoved: () => void;
  #font: Lease<Font> | undefined;
  #wheels: Lease<Wheels> | undefined;

  constructor(fontChanged: () => void, marksMoved: () => void) {
    this.fontChanged = fontChanged;
    this.marksMoved = marksMoved;
  }

  set(cells: readonly Cell[], design: Design): Row {
    const [font, wheels] = this.#takePictures(design);
    const { isDrum, visibleSymbols, looks } = design;
    const side = isDrum && !wheels.isStrip ? DRUM.side * font.em : 0;
    const markSide = isDrum ? DRUM.markSide * font.em : 0;

    const pieces = visualOrder(cells, design.symbols, looks.direction);
    const names = pieces.map(({ text }) => text && markName(text, ownColor(text, looks.color)));
    this.marks = names.filter((name) => name !== undefined);
    const slots = pieces.map(({ index }, at): Slot => {
      const name = names[at];
      if (name === undefined) return { index };
      // Counted from the right, where a number doesn't grow.
      const ordinal = names.slice(at + 1).filter((other) => other === name).length;
      const isEnd = at === 0 || at === pieces.length - 1;
      return { mark: font.marks.get(name), key: hash(ordinal + name), side: markSide * (isEnd ? 2.5 : 1) };
    });

    const gap = wheels.isStrip ? 0 : Math.round(isDrum ? DRUM.gap * font.em : roomToFade(font, wheels));
    const pitch = wheels.height + gap;
    // A drum's surface curves away, so it is less tall than what it shows.
    const window = isDrum ? (visibleSymbols + 0.55) * pitch * 0.86 : visibleSymbols * pitch + gap;
    const middle = wheels.above - wheels.height / 2;
    const row = { width: 0, above: middle + window / 2, below: window / 2 - middle };
    if (!(isDrum || wheels.isStrip))
      [row.above, row.below] = [Math.max(row.above, font.ascent), Math.max(row.below, font.descent)];
    let [left, right] = [0, 0];
    for (const slot of slots) {
      const { bounds, advance } = slot.mark ?? {
        bounds: { ...wheels, x: wheels.left, y: -wheels.above },
        advance: wheels.advance,
      };
      const margin = slot.mark ? slot.side : side;
      left = Math.min(left, row.width + margin + bounds.x);
      right = Math.max(right, row.width + margin + bounds.x + bounds.width);
      row.width += advance + 2 * margin;
      row.above = Math.max(row.above, -bounds.y);
      row.below = Math.max(row.below, bounds.y + bounds.height);
    }
    // Pictures have a clear pixel all round, which may be cut off.
    const overhang = Math.max(0, Math.ceil(Math.max(-left, right - row.width - 1) - 1));
    const [above, below] = [Math.ceil(row.above), Math.ceil(row.below)];
    return { font, wheels, slots, side, pitch, window, width: row.width, above, below, overhang };
  }

  release(): void {
    this.#wheels?.release();
    this.#font?.release();
    this.#font = this.#wheels = undefined;
  }

  #takePictures({ looks, scale, symbols, strip, blurStrip }: Design): [Font, Wheels] {
    const largest = Math.sqrt(MOST_PIXELS / Math.max(10, symbols.length)) / Number.parseFloat(looks.fontSize);
    const before = this.#font;
    this.#font = Font.take(looks, largest < scale ? largest : scale, this, before);
    const font = this.#font.item;
    const color = ownColor(symbols.join(""), looks.color);
    const key = JSON.stringify([font.version, symbols, color, idOf(strip), idOf(blurStrip)]);
    if (!this.#wheels || this.#font !== before || key !== this.#wheels.key) {
      this.#wheels?.release();
      this.#wheels = font.wheels.take(key, this, () => new Wheels(font, { symbols, color, strip, blurStrip }));
    }
    return [font, this.#wheels.item];
  }
}

/** A plain symbol fades out over what the font leaves clear above and below it. */
function roomToFade({ ascent, descent, em }: Font, { above, height }: Wheels): number {
  return Math.min(0.3 * em, Math.max(0.15 * em, Math.min(ascent - above, descent - (height - above))));
}

function hash(text: string): number {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return sum >>> 0;
}
