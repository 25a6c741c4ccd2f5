// Sets one counter's cells in its font: which shared atlases it uses, and how large its line is.

import { DRUM_FORESHORTENING } from "../constants.js";
import type { CssPropertyValues } from "../widget/css-properties.js";
import type { Pixels } from "../widget/image-source.js";
import type { counterCssProperties } from "./api.js";
import { Font, type FontUser } from "./font.js";
import { type Mark, markName } from "./mark-atlas.js";
import { visualOrder } from "./order.js";
import { ownColor } from "./paint.js";
import type { Lease } from "./pool.js";
import type { Cell } from "./reading.js";
import { WheelAtlas } from "./wheel-atlas.js";

/** About the most pixels that the atlases of a wheel's symbols take. Larger ones are stretched. */
const MOST_PIXELS = 6e6;
/** In ems: a drum's room beside a symbol and beside a mark, and between one symbol and the next. */
const DRUM = { side: 0.19, markSide: 0.06, gap: 0.36 };

interface TextStyle {
  /** The one whose font faces are used. */
  document: Document;
  cssValues: CssPropertyValues<typeof counterCssProperties>;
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
export interface Line {
  font: Font;
  wheels: WheelAtlas;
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
  /** A box that holds all that is drawn: its reach from the baseline, left of the line, and across. */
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
  readonly markAtlasChanged: () => void;
  #font: Lease<Font> | undefined;
  #wheels: Lease<WheelAtlas> | undefined;

  constructor(fontChanged: () => void, markAtlasChanged: () => void) {
    this.fontChanged = fontChanged;
    this.markAtlasChanged = markAtlasChanged;
  }

  set(cells: readonly Cell[], style: TextStyle): Line {
    const [font, wheels] = this.#takeAtlases(style);
    const { isDrum, visibleSymbols, cssValues } = style;
    const side = isDrum && !wheels.isStrip ? DRUM.side * font.em : 0;
    const markSide = isDrum ? DRUM.markSide * font.em : 0;

    const pieces = visualOrder(cells, style.symbols, cssValues.direction);
    const names = pieces.map(({ text }) => text && markName(text, ownColor(text, cssValues.color)));
    this.marks = names.filter((name) => name !== undefined);
    const slots = pieces.map(({ index }, at): Slot => {
      const name = names[at];
      if (name === undefined) return { index };
      // Equal marks are numbered from the right, so each keeps its key as the number grows to the left.
      const ordinal = names.slice(at + 1).filter((other) => other === name).length;
      const isEnd = at === 0 || at === pieces.length - 1;
      return { mark: font.marks.get(name), key: hash(ordinal + name), side: markSide * (isEnd ? 2.5 : 1) };
    });

    const gap = wheels.isStrip ? 0 : Math.round(isDrum ? DRUM.gap * font.em : roomToFade(font, wheels));
    const pitch = wheels.height + gap;
    const window = (visibleSymbols * pitch + gap) * (isDrum ? DRUM_FORESHORTENING : 1);
    const middle = wheels.above - wheels.height / 2;
    // Letter spacing follows a letter, but a wheel that can be seen has its symbol in the middle.
    const isHoused = isDrum || (cssValues.wheelColor & 0xff) > 0 || cssValues.dividerWidth.pixels > 0;
    const inset = side + (isHoused && !wheels.isStrip ? font.spacing / 2 : 0);
    const line = { font, wheels, slots, wheelWidth: wheels.advance + 2 * side, inset, pitch, window, middle };
    return { ...line, ...measureLine(line) };
  }

  release(): void {
    this.#wheels?.release();
    this.#font?.release();
    this.#font = this.#wheels = undefined;
  }

  #takeAtlases({ document, cssValues, scale, symbols, strip, blurStrip }: TextStyle): [Font, WheelAtlas] {
    const largest = Math.sqrt(MOST_PIXELS / Math.max(10, symbols.length)) / Number.parseFloat(cssValues.fontSize);
    const before = this.#font;
    this.#font = Font.take(cssValues, largest < scale ? largest : scale, this, before, document);
    const font = this.#font.item;
    const color = ownColor(symbols.join(""), cssValues.color);
    const key = JSON.stringify([font.version, symbols, color, idOf(strip), idOf(blurStrip)]);
    if (!this.#wheels || this.#font !== before || key !== this.#wheels.key) {
      this.#wheels?.release();
      this.#wheels = font.wheels.take(key, this, () => new WheelAtlas(font, { symbols, color, strip, blurStrip }));
    }
    return [font, this.#wheels.item];
  }
}

function measureLine(line: Omit<Line, "width" | "box">): Pick<Line, "width" | "box"> {
  const { font, wheels, window, middle } = line;
  let [width, left, right, above, below] = [0, 0, 0, middle + window / 2, window / 2 - middle];
  for (const slot of line.slots) {
    const { mark } = slot;
    const start = width + (mark ? slot.side + mark.bounds.x : line.inset + wheels.left);
    // Glyph images have a clear pixel all round, which may be cut off.
    left = Math.min(left, start + 1);
    right = Math.max(right, start + (mark ? mark.bounds.width : wheels.width) - 1);
    width += mark ? mark.advance + 2 * slot.side : line.wheelWidth;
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
function roomToFade({ ascent, descent, em }: Font, { above, height }: WheelAtlas): number {
  return Math.min(0.3 * em, Math.max(0.15 * em, Math.min(ascent - above, descent - (height - above))));
}

function hash(text: string): number {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return sum >>> 0;
}
