// Sets one counter's cells in its font: which shared atlases it uses, and how large its line is.

import { DRUM_FORESHORTENING } from "../constants.js";
import type { Pixels } from "../widget/image-source.js";
import { gridStep } from "../widget/placement.js";
import { Font, type FontUser } from "./font.js";
import type { FontCss } from "./font-properties.js";
import { type Mark, markName } from "./mark-atlas.js";
import type { NumberPart } from "./messages.js";
import { type Cell, partOf } from "./number/reading.js";
import { ownColor, shrunk } from "./paint.js";
import type { Lease } from "./pool.js";
import { visualOrder } from "./visual-order.js";
import { WheelAtlas } from "./wheel-atlas.js";

/** About the most pixels that the atlases of a wheel's symbols take. Larger ones are stretched. */
const MOST_PIXELS = 6e6;
const SMALLEST_ZOOM = 0.1;
/** In ems: a drum's room beside a symbol and beside a mark, and between one symbol and the next. */
const DRUM = { side: 0.19, markSide: 0.06, gap: 0.36 };

interface TextStyle {
  /** The one whose font faces are used. */
  document: Document;
  cssValues: FontCss & { color: number; fractionScale: number; affixScale: number };
  /** Device pixels for each CSS pixel. */
  scale: number;
  symbols: readonly string[];
  isDrum: boolean;
  /** Whether a wheel can be seen round its symbol. */
  isHoused: boolean;
  visibleSymbols: number;
  strip?: Pixels | undefined;
  blurStrip?: Pixels | undefined;
}

/** A cell in its place. A mark's `key` is the same in the next reading if it is the same mark. */
type Slot = { index: number } & (
  | { wheels: Wheels; mark?: undefined }
  | { mark: Mark; key: number; side: number; part: NumberPart }
);

/** The wheels of one size. Lengths are in the font's pixels. */
export interface Wheels {
  atlas: WheelAtlas;
  /** The room that a wheel takes, and how far into it its symbols start. */
  width: number;
  inset: number;
  /** From one symbol to the next, and the height of what shows of a wheel. */
  pitch: number;
  window: number;
  /** From the baseline up to the middle of the window. */
  middle: number;
}

export interface Line {
  font: Font;
  whole: Wheels;
  /** There are some if the decimals are smaller. */
  fraction: Wheels | undefined;
  /** The size of each part, as a share of the font's. */
  zooms: Record<NumberPart, number>;
  /** From left to right. */
  slots: Slot[];
  width: number;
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
  /** For the whole number, then for smaller decimals. */
  #atlases: (Lease<WheelAtlas> | undefined)[] = [];

  constructor(fontChanged: () => void, markAtlasChanged: () => void) {
    this.fontChanged = fontChanged;
    this.markAtlasChanged = markAtlasChanged;
  }

  set(cells: readonly Cell[], style: TextStyle): Line {
    const { isDrum, cssValues } = style;
    const zooms = { whole: 1, fraction: zoomOf(cssValues.fractionScale), affix: zoomOf(cssValues.affixScale) };
    const font = this.#takeFont(style);
    const whole = setWheels(font, this.#takeAtlas(0, font, style, 1), style, 1);
    let fraction: Wheels | undefined;
    if (zooms.fraction === 1) this.#releaseAtlas(1);
    else {
      fraction = setWheels(font, this.#takeAtlas(1, font, style, zooms.fraction), style, zooms.fraction);
      // A drum's wheels share one axle and one size.
      if (isDrum) fraction = { ...fraction, middle: whole.middle, pitch: whole.pitch, window: whole.window };
    }
    const markSide = isDrum ? DRUM.markSide * font.em : 0;

    const pieces = visualOrder(cells, style.symbols, cssValues.direction);
    const names = pieces.map(
      ({ index, text }) => text && markName(text, ownColor(text, cssValues.color), zooms[partOf(cells, index)]),
    );
    this.marks = names.filter((name) => name !== undefined);
    const slots = pieces.map(({ index }, at): Slot => {
      const [name, part] = [names[at], partOf(cells, index)];
      if (name === undefined) return { index, wheels: (part === "fraction" && fraction) || whole };
      // Equal marks are numbered from the right, so each keeps its key as the number grows to the left.
      const ordinal = names.slice(at + 1).filter((other) => other === name).length;
      const isEnd = at === 0 || at === pieces.length - 1;
      return { index, mark: font.marks.get(name), key: hash(ordinal + name), side: markSide * (isEnd ? 2.5 : 1), part };
    });
    const line = { font, whole, fraction, slots, zooms };
    return { ...line, ...measureLine(line) };
  }

  release(): void {
    for (const index of this.#atlases.keys()) this.#releaseAtlas(index);
    this.#font?.release();
    this.#font = undefined;
  }

  #takeFont({ document, cssValues, scale, symbols }: TextStyle): Font {
    const largest = Math.sqrt(MOST_PIXELS / Math.max(10, symbols.length)) / Number.parseFloat(cssValues.fontSize);
    const before = this.#font;
    this.#font = Font.take(cssValues, largest < scale ? largest : scale, this, before, document);
    if (this.#font !== before) for (const index of this.#atlases.keys()) this.#releaseAtlas(index);
    return this.#font.item;
  }

  #takeAtlas(index: number, font: Font, { cssValues, symbols, strip, blurStrip }: TextStyle, zoom: number): WheelAtlas {
    const color = ownColor(symbols.join(""), cssValues.color);
    const key = JSON.stringify([font.version, symbols, color, idOf(strip), idOf(blurStrip), zoom]);
    let lease = this.#atlases[index];
    if (key !== lease?.key) {
      lease?.release();
      lease = font.wheels.take(
        key,
        this,
        () => new WheelAtlas(shrunk(font, zoom), { symbols, color, strip, blurStrip }),
      );
      this.#atlases[index] = lease;
    }
    return lease.item;
  }

  #releaseAtlas(index: number): void {
    this.#atlases[index]?.release();
    this.#atlases[index] = undefined;
  }
}

const zoomOf = (scale: number): number => Math.min(1, Math.max(SMALLEST_ZOOM, scale));

function setWheels(
  font: Font,
  atlas: WheelAtlas,
  { isDrum, isHoused, visibleSymbols }: TextStyle,
  zoom: number,
): Wheels {
  const em = font.em * zoom;
  const side = isDrum && !atlas.isStrip ? DRUM.side * em : 0;
  // A plain symbol fades out over what the font leaves clear above and below it.
  const clear = Math.min(font.ascent * zoom - atlas.above, font.descent * zoom - (atlas.height - atlas.above));
  const gap = atlas.isStrip ? 0 : Math.round(isDrum ? DRUM.gap * em : Math.min(0.3 * em, Math.max(0.15 * em, clear)));
  const pitch = atlas.height + gap;
  return {
    atlas,
    width: atlas.advance + 2 * side,
    // Letter spacing follows a letter, but a wheel that can be seen has its symbol in the middle.
    inset: side + (isHoused && !atlas.isStrip ? (font.spacing * zoom) / 2 : 0),
    pitch,
    window: (visibleSymbols * pitch + gap) * (isDrum ? DRUM_FORESHORTENING : 1),
    middle: atlas.above - atlas.height / 2,
  };
}

function measureLine(line: Omit<Line, "width" | "box">): Pick<Line, "width" | "box"> {
  const { font } = line;
  const { window, middle } = line.whole;
  let [width, left, right, above, below] = [0, 0, 0, middle + window / 2, window / 2 - middle];
  for (const slot of line.slots) {
    const { mark } = slot;
    const start = width + (mark ? slot.side + mark.bounds.x : slot.wheels.inset + slot.wheels.atlas.left);
    // Glyph images have a clear pixel all round, and the line may be shifted by half of that.
    left = Math.min(left, start + 0.5);
    right = Math.max(right, start + (mark ? mark.bounds.width : slot.wheels.atlas.width) - 0.5);
    width += mark ? mark.advance + 2 * slot.side : slot.wheels.width;
    if (mark) [above, below] = [Math.max(above, -mark.bounds.y), Math.max(below, mark.bounds.y + mark.bounds.height)];
  }
  const step = gridStep(font.scale);
  const whole = (length: number) => Math.ceil(length / step) * step;
  const indent = whole(-left);
  return {
    width,
    box: { above: whole(above), below: whole(below), indent, width: indent + whole(Math.max(width, right)) },
  };
}

function hash(text: string): number {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return sum >>> 0;
}
