// A gauge's readout: a counter that the gauge's layout sizes and places.

import type { Face } from "../counter/font-properties.js";
import { counterStyleOptions } from "../counter/generated.js";
import { sendReading, sendTypeface } from "../counter/line-messages.js";
import { setCounterStyle } from "../counter/messages.js";
import { haveSameShape, type Reading } from "../counter/reading.js";
import { type Line, Typesetter } from "../counter/typesetter.js";
import type { EasingCurve } from "../runtime/messages.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { OptionStore } from "../widget/option-store.js";
import type { TextSurface } from "./tick-lettering.js";

/** The size at which text is measured, before the layout has chosen one. */
const RULER_SIZE = 64;
const AFFIX_OPACITY = 0.68;
/** In CSS pixels. A unit is half the number's size, but stays large enough to read. */
const SMALLEST_AFFIX = 9;

export interface ReadoutLook extends TextSurface {
  face: Face;
  symbols: readonly string[];
  color: number;
  /** From 0 for left to 1 for right. */
  align: number;
  easing: EasingCurve;
  affixScale: number;
}

export class Readout {
  #ruler: Typesetter;
  #typesetter: Typesetter;
  #look: ReadoutLook | undefined;
  #size = 0;
  #line: Line | undefined;
  #written: Reading | undefined;

  constructor(changed: () => void) {
    this.#ruler = new Typesetter(changed, () => {});
    this.#typesetter = new Typesetter(changed, changed);
  }

  /** A reading's width in ems. */
  measure(reading: Reading, look: ReadoutLook): number {
    return typeset(this.#ruler, reading, { ...look, scale: 1 }, RULER_SIZE).width / RULER_SIZE;
  }

  /** A reading must follow. With a size of 0 there is no room for it. */
  restyle(wasm: WasmInstance, widget: number, look: ReadoutLook, size: number): void {
    [this.#look, this.#size, this.#line] = [look, size, undefined];
    const { color, align, easing } = look;
    const affixColor = color - (color & 0xff) + Math.round((color & 0xff) * AFFIX_OPACITY);
    const style = {
      ...new OptionStore(counterStyleOptions).values,
      ...{ color, affixColor, align, overlay: undefined, gradient: [], stale: false },
      ...{ wheelColor: 0, dividerWidth: 0, dividerColor: 0, fractionScale: 1, affixScale: 1 },
    };
    setCounterStyle(wasm.commands, widget, { style, easing });
  }

  /** Whether `reading` takes the same room as the last. */
  fits(reading: Reading): boolean {
    return this.#written !== undefined && haveSameShape(reading, this.#written);
  }

  show(wasm: WasmInstance, widget: number, reading: Reading, duration: number): void {
    if (this.#line && reading === this.#written && duration > 0) return;
    if (this.#look && this.#size > 0) {
      if (!(this.#line && this.fits(reading))) {
        this.#line = typeset(this.#typesetter, reading, this.#look, this.#size);
        sendTypeface(wasm, widget, this.#line, undefined);
      }
      sendReading(wasm, widget, reading, this.#line, duration);
    }
    this.#written = reading;
  }

  release(): void {
    this.#ruler.release();
    this.#typesetter.release();
    this.#line = this.#written = undefined;
  }
}

/** The unit's size for a number of this size, as a share of it. */
export const affixScaleAt = (size: number): number =>
  Math.min(0.8, Math.max(0.45, Math.round((20 * SMALLEST_AFFIX) / size) / 20));

function typeset(typesetter: Typesetter, reading: Reading, look: ReadoutLook, size: number): Line {
  const { document, scale, symbols, face, color, affixScale } = look;
  const cssValues = { ...face, fontSize: `${size}px`, letterSpacing: "normal", color, fractionScale: 1, affixScale };
  return typesetter.set(reading.cells, {
    document,
    cssValues,
    scale,
    symbols,
    isDrum: false,
    isHoused: false,
    visibleSymbols: 1,
  });
}
