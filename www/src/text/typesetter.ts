// Sets a number as a line of wheels and marks, and sends the line to the wasm. Counters and readouts both use it.

import { DRUM_FORESHORTENING } from "../constants.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import type { Font } from "./font.js";
import type { FontCss } from "./font-properties.js";
import { FontSlot, type TextSurface } from "./font-slot.js";
import { type MarkAtlas, markMessage, type PlacedMark } from "./mark-atlas.js";
import { type RowCell, setCounterTypeface, showReading, type WheelSetting } from "./messages.js";
import { type Cell, partOf, type Reading, type Wheel } from "./number/reading.js";
import { visualOrder } from "./visual-order.js";
import { type WheelArtwork, WheelAtlas } from "./wheel-atlas.js";

/** Roughly the most pixels that a wheel's atlas may take. Larger symbols are painted smaller, and stretched. */
const MOST_PIXELS = 6e6;
const SMALLEST_ZOOM = 0.1;
/** In ems: a drum's room beside a symbol, beside a mark, and between one symbol and the next. */
const DRUM = { side: 0.19, markSide: 0.06, gap: 0.36 };

export interface LineStyle extends TextSurface, WheelArtwork {
  css: FontCss;
  fractionScale?: number;
  affixScale: number;
  isDrum?: boolean;
  /** True if the wheel itself can be seen round its symbol. */
  isHoused?: boolean;
  visibleSymbols?: number;
}

/** The wheels of one size. Lengths are in the font's pixels. */
export interface Wheels {
  glyph: WheelAtlas;
  /** The width that a wheel takes, and how far into that width its symbols start. */
  width: number;
  x: number;
  /** The distance from one symbol to the next, and the height of the part of a wheel that shows. */
  pitch: number;
  window: number;
  /** From the baseline up to the middle of the window. */
  middle: number;
}

export interface Line {
  font: Font;
  markAtlas: MarkAtlas;
  whole: Wheels;
  /** The wheels after the point, if they are smaller. */
  fraction: Wheels | undefined;
  /** From left to right. `index` is the number of the reading's cell that a slot shows. */
  slots: ((Wheels | PlacedMark) & { index: number })[];
  width: number;
}

/** Keeps the font and the atlases of the last line that it set. */
export class Typesetter {
  #font: FontSlot;
  #atlases: WheelAtlas[] = [];

  /** After `fontChanged` the line must be set again. After `marksMoved` it must only be sent again. */
  constructor(fontChanged: () => void, marksMoved?: () => void) {
    this.#font = new FontSlot(fontChanged, marksMoved);
  }

  set(cells: readonly Cell[], style: LineStyle): Line {
    const { css, document, symbols, isDrum, fractionScale = 1, affixScale } = style;
    const largestEm = Math.sqrt(MOST_PIXELS / Math.max(10, symbols.length));
    const scale = Math.min(style.scale, largestEm / (Number.parseFloat(css.fontSize) || 0));
    const { font, markAtlas } = this.#font.take(css, { document, scale });
    const zooms = { whole: 1, fraction: zoomOf(fractionScale), affix: zoomOf(affixScale) };

    const whole = setWheels(font, 1, style);
    const fraction = zooms.fraction === 1 ? undefined : setWheels(font, zooms.fraction, style);
    // A drum's wheels share one axle and one size.
    if (fraction && isDrum) Object.assign(fraction, { middle: whole.middle, pitch: whole.pitch, window: whole.window });
    this.#keepAtlases(fraction ? [whole.glyph, fraction.glyph] : [whole.glyph]);

    const pieces = visualOrder(cells, symbols, css.direction);
    this.#font.markKeys = [];
    const slots = pieces.map(({ index, text }, at) => {
      const part = partOf(cells, index);
      if (text === undefined) return { ...((part === "fraction" && fraction) || whole), index };
      const glyph = markAtlas.get(this.#font, text, style.color, zooms[part]);
      // Equal marks are numbered from the right, so each keeps its key as the number grows to the left.
      const key = hash(`${pieces.slice(at + 1).filter((other) => other.text === text).length} ${text}`);
      const side = isDrum ? DRUM.markSide * font.em * (at === 0 || at === pieces.length - 1 ? 2.5 : 1) : 0;
      return { index, glyph, width: glyph.advance + 2 * side, x: side, y: whole.middle, key, part };
    });
    return { font, markAtlas, whole, fraction, slots, width: slots.reduce((sum, { width }) => sum + width, 0) };
  }

  release(): void {
    this.#keepAtlases([]);
    this.#font.release();
  }

  #keepAtlases(atlases: WheelAtlas[]): void {
    for (const atlas of this.#atlases) atlas.release();
    this.#atlases = atlases;
  }
}

/** Where a line stands in its widget's box, in the font's pixels. */
export interface LinePosition {
  /** From the box's left edge to the start of the line. */
  indent: number;
  /** From the middle of the box down to the baseline. */
  baseline: number;
  /** The fraction of a pixel by which the box starts right of a whole one. */
  shift: number;
}

/** With no `position`, the wheels are centred from top to bottom. A reading must follow. */
export function sendTypeface(wasm: WasmInstance, widget: number, line: Line, position?: LinePosition): void {
  const { font, whole, fraction } = line;
  const { indent = 0, baseline = whole.middle, shift = 0 } = position ?? {};
  const setting = ({ glyph, width, x, pitch, window, middle }: Wheels): WheelSetting => ({
    ...glyph.grid,
    sharp: glyph.sharp.idIn(wasm),
    blurred: glyph.blurred?.idIn(wasm),
    width,
    tileLeft: x + glyph.bounds.x,
    pitch,
    metrics: { pixel: 1 / font.scale, window, indent, drop: baseline - middle, shift },
  });
  setCounterTypeface(wasm.commands, widget, {
    whole: setting(whole),
    fraction: fraction && setting(fraction),
    marks: line.markAtlas.idIn(wasm),
  });
}

/** `line` must have been set for a reading of the same shape. */
export function sendReading(wasm: WasmInstance, widget: number, reading: Reading, line: Line, duration: number): void {
  const cells = line.slots.map(
    (slot): RowCell =>
      "key" in slot ? { mark: markMessage(slot), place: 0, stride: 1 } : (reading.cells[slot.index] as Wheel),
  );
  showReading(wasm.commands, widget, { digits: reading, cells, duration });
}

const zoomOf = (scale: number): number => Math.min(1, Math.max(SMALLEST_ZOOM, scale));

function setWheels(font: Font, zoom: number, style: LineStyle): Wheels {
  const { isDrum, isHoused, visibleSymbols = 1, strip } = style;
  const glyph = WheelAtlas.take(font, zoom, style);
  const [{ y: top, height }, em] = [glyph.bounds, font.em * zoom];
  const side = isDrum && !strip ? DRUM.side * em : 0;
  // A plain symbol fades out over the space that the font leaves clear above and below it.
  const clear = Math.min(font.ascent * zoom + top, font.descent * zoom - (top + height));
  const gap = strip ? 0 : Math.round(isDrum ? DRUM.gap * em : Math.min(0.3 * em, Math.max(0.15 * em, clear)));
  const pitch = height + gap;
  return {
    glyph,
    width: glyph.advance + 2 * side,
    // Letter spacing comes after a letter, but a wheel that can be seen has its symbol in the middle.
    x: side + (isHoused && !strip ? (font.spacing * zoom) / 2 : 0),
    pitch,
    window: (visibleSymbols * pitch + gap) * (isDrum ? DRUM_FORESHORTENING : 1),
    middle: -top - height / 2,
  };
}

function hash(text: string): number {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return sum >>> 0;
}
