// Sets one counter's cells in its font: which shared pictures it uses, and how large its row is.

import type { Pixels } from "../widget/image-source.js";
import type { LookValues } from "../widget/looks.js";
import type { counterLooks } from "./api.js";
import { Font, type FontUser } from "./font.js";
import { type Mark, markName } from "./marks.js";
import { visualOrder } from "./order.js";
import { ownColor } from "./paint.js";
import type { Lease } from "./pool.js";
import type { Cell } from "./reading.js";
import { Wheels } from "./wheels.js";

/** About the most pixels that the pictures of a wheel's symbols take. Larger ones are stretched. */
const MOST_PIXELS = 6e6;
/** In ems: a drum's room beside a symbol and beside a mark, and between one symbol and the next. */
const DRUM = { side: 0.19, markSide: 0.06, gap: 0.36 };
/** A drum's surface curves away, so it is this much less tall than what it shows. */
const FORESHORTENING = 0.856;

interface Design {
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
type Slot = { index: number; mark?: undefined } | { mark: Mark; key: number; side: number };

/** Lengths are in the font's pixels. */
export interface Row {
  font: Font;
  wheels: Wheels;
  /** From left to right. */
  slots: Slot[];
  width: number;
  /** The room that a wheel takes, and how far into it its symbols start. */
  wheelWidth: number;
  inset: number;
  /** From one symbol to the next, and the height of what shows of a wheel. */
  pitch: number;
  window: number;
  /** From the baseline up to the middle of the window. */
  middle: number;
  /** A box that holds all that is drawn: its reach from the baseline, left of the row, and across. */
  box: { above: number; below: number; indent: number; width: number };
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
    const window = (visibleSymbols * pitch + gap) * (isDrum ? FORESHORTENING : 1);
    const middle = wheels.above - wheels.height / 2;
    // Letter spacing follows a letter, but a wheel that can be seen has its symbol in the middle.
    const isHoused = isDrum || (looks.wheelColor & 0xff) > 0 || looks.dividerWidth.pixels > 0;
    const inset = side + (isHoused && !wheels.isStrip ? font.spacing / 2 : 0);
    const row = { font, wheels, slots, wheelWidth: wheels.advance + 2 * side, inset, pitch, window, middle };
    return { ...row, ...measureRow(row) };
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

function measureRow(row: Omit<Row, "width" | "box">): Pick<Row, "width" | "box"> {
  const { font, wheels, window, middle } = row;
  let [width, left, right, above, below] = [0, 0, 0, middle + window / 2, window / 2 - middle];
  for (const slot of row.slots) {
    const { mark } = slot;
    const start = width + (mark ? slot.side + mark.bounds.x : row.inset + wheels.left);
    // Pictures have a clear pixel all round, which may be cut off.
    left = Math.min(left, start + 1);
    right = Math.max(right, start + (mark ? mark.bounds.width : wheels.width) - 1);
    width += mark ? mark.advance + 2 * slot.side : row.wheelWidth;
    if (mark) [above, below] = [Math.max(above, -mark.bounds.y), Math.max(below, mark.bounds.y + mark.bounds.height)];
  }
  // Some browsers put a canvas on whole CSS pixels, so the box is whole in both kinds if it can be.
  const step = [1, 2, 4].map((pixels) => pixels * font.scale).find(Number.isInteger) ?? 1;
  const whole = (length: number) => Math.ceil(length / step) * step;
  const indent = whole(-left);
  return {
    width,
    box: { above: whole(above), below: whole(below), indent, width: indent + whole(Math.max(width, right)) },
  };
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
