// A gauge's readout: a counter that the gauge's layout sizes and places.

import { counterStyleOptions } from "../counter/generated.js";
import { setCounterStyle } from "../counter/messages.js";
import type { EasingCurve } from "../runtime/messages.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import type { Face } from "../text/font-properties.js";
import { sendReading, sendTypeface } from "../text/line-messages.js";
import { haveSameShape, type Reading, textOf } from "../text/number/reading.js";
import { type Line, Typesetter } from "../text/typesetter.js";
import { OptionStore } from "../widget/option-store.js";
import { followsPage, withSignPinned } from "./direction.js";
import type { TextSurface } from "./tick-lettering.js";

/** The size at which text is measured, before the layout has chosen one. */
const RULER_SIZE = 64;
/** In CSS pixels. A unit is smaller than the number, but gives up less where it would be smaller than this. */
const SMALL_AFFIX = 12;
/** For a unit under the number, in its ems: from the number's baseline to its own, and the depth of its tails. */
const UNIT_LINE = { drop: 1.08, tail: 0.16 };

export interface ReadoutLook extends TextSurface {
  face: Face;
  symbols: readonly string[];
  color: number;
  /** From 0 for left to 1 for right. */
  align: number;
  easing: EasingCurve;
  affixScale: number;
  /** Whether the unit stands under the number. */
  isStacked: boolean;
}

export class Readout {
  #ruler: Typesetter;
  #typesetter: Typesetter;
  #look: ReadoutLook | undefined;
  #size = 0;
  #line: Line | undefined;
  #written: Reading | undefined;
  #mayBeRolling = false;

  constructor(changed: () => void) {
    this.#ruler = new Typesetter(changed, () => {});
    this.#typesetter = new Typesetter(changed, changed);
  }

  /** In ems: the width of a reading's first line, and the size of the line under it. */
  measure(reading: Reading, look: ReadoutLook): { ems: number; unitEms: [number, number] } {
    const { width, unitWidth } = typeset(this.#ruler, reading, { ...look, scale: 1 }, RULER_SIZE);
    const height = look.isStacked ? (UNIT_LINE.drop + UNIT_LINE.tail) * look.affixScale : 0;
    return { ems: width / RULER_SIZE, unitEms: [unitWidth / RULER_SIZE, height] };
  }

  /** A reading must follow. With a size of 0 there is no room for it. */
  restyle(wasm: WasmInstance, widget: number, look: ReadoutLook, size: number): void {
    [this.#look, this.#size, this.#line] = [look, size, undefined];
    const { color, align, easing } = look;
    const style = {
      ...new OptionStore(counterStyleOptions).values,
      ...{ color, align, overlay: undefined, gradient: [], stale: false },
      ...{ wheelColor: 0, dividerWidth: 0, dividerColor: 0, fractionScale: 1, affixScale: 1 },
    };
    setCounterStyle(wasm.commands, widget, { style, easing });
  }

  /** Whether `reading` takes the same room as the last. */
  fits(reading: Reading): boolean {
    return this.#written !== undefined && haveSameShape(reading, this.#written);
  }

  show(wasm: WasmInstance, widget: number, reading: Reading, duration: number): void {
    if (this.#line && reading === this.#written && (duration > 0 || !this.#mayBeRolling)) return;
    this.#mayBeRolling = duration > 0;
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
  Math.min(0.85, Math.max(0.65, Math.round((20 * SMALL_AFFIX) / size) / 20));

function typeset(
  typesetter: Typesetter,
  reading: Reading,
  look: ReadoutLook,
  size: number,
): Line & { unitWidth: number } {
  const { document, scale, symbols, face, color, affixScale, isStacked } = look;
  const last = reading.cells.length - 1;
  const cells = reading.cells.map((cell, index) => {
    if (typeof cell !== "string") return cell;
    return index === 0 ? withSignPinned(cell) : isStacked && index === last ? cell.trimStart() : cell;
  });
  const direction = followsPage(cells.map(textOf).join("")) ? face.direction : "ltr";
  const font = { ...face, direction, fontSize: `${size}px`, letterSpacing: "normal" };
  const line = typesetter.set(cells, {
    document,
    cssValues: { ...font, color, fractionScale: 1, affixScale },
    scale,
    symbols,
    isDrum: false,
    isHoused: false,
    visibleSymbols: 1,
  });
  return isStacked ? withUnitBelow(line, last) : { ...line, unitWidth: 0 };
}

/** Moves the marks of the cell at `index` to the middle of a second line. They then take no room in the first. */
function withUnitBelow(line: Line, index: number): Line & { unitWidth: number } {
  const unit = line.slots.flatMap((slot) => (slot.mark && slot.index === index ? [slot] : []));
  const unitWidth = unit.reduce((sum, { mark }) => sum + mark.advance, 0);
  const width = line.width - unitWidth;
  const drop = Math.round(UNIT_LINE.drop * line.zooms.affix * line.font.em);
  let left = -(width + unitWidth) / 2;
  const moved = unit.map((slot) => {
    const { bounds, advance } = slot.mark;
    const placed = { advance: 0, bounds: { ...bounds, x: bounds.x + left, y: bounds.y + drop } };
    left += advance;
    // The atlas gives the shared mark its `source` later, so the moved one inherits from it.
    return { ...slot, mark: Object.assign(Object.create(slot.mark) as typeof slot.mark, placed) };
  });
  return { ...line, width, unitWidth, slots: [...line.slots.filter((slot) => slot.index !== index), ...moved] };
}
