// A gauge's readout is a line of wheels, as a counter is. The gauge's layout chooses its size and its place.

import type { EasingCurve } from "../runtime/messages.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import type { Face } from "../text/font-properties.js";
import type { TextSurface } from "../text/font-slot.js";
import { setReadoutStyle } from "../text/messages.js";
import { haveSameShape, type Reading, textOf } from "../text/number/reading.js";
import { type Line, sendReading, sendTypeface, Typesetter } from "../text/typesetter.js";
import { followsPage, withSignPinned } from "./direction.js";

/** The font size at which text is measured, before the layout has chosen one. */
const RULER_SIZE = 64;
/** For a unit under the number, in the unit's ems: from the number's baseline to its own, and the depth of its tails. */
const UNIT_LINE = { drop: 1.08, tail: 0.16 };

export interface ReadoutLook extends TextSurface {
  face: Face;
  symbols: readonly string[];
  color: number;
  /** From 0 for left to 1 for right. */
  align: number;
  easing: EasingCurve;
  affixScale: number;
  /** True if the unit stands under the number. */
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
    this.#ruler = new Typesetter(changed);
    this.#typesetter = new Typesetter(changed, changed);
  }

  /** In ems: the width of a reading's first line, and the size of the line under it. */
  measure(reading: Reading, look: ReadoutLook): { ems: number; unitEms: [number, number] } {
    const { width, unitWidth } = typeset(this.#ruler, reading, { ...look, scale: 1 }, RULER_SIZE);
    const height = look.isStacked ? (UNIT_LINE.drop + UNIT_LINE.tail) * look.affixScale : 0;
    return { ems: width / RULER_SIZE, unitEms: [unitWidth / RULER_SIZE, height] };
  }

  /** A reading must follow. A font size of 0 means that there is no room for the readout. */
  restyle(wasm: WasmInstance, widget: number, look: ReadoutLook, size: number): void {
    [this.#look, this.#size, this.#line] = [look, size, undefined];
    setReadoutStyle(wasm.commands, widget, look);
  }

  /** True if `reading` takes the same room as the last one. */
  fits(reading: Reading): boolean {
    return this.#written !== undefined && haveSameShape(reading, this.#written);
  }

  show(wasm: WasmInstance, widget: number, reading: Reading, duration: number): void {
    if (this.#line && reading === this.#written && (duration > 0 || !this.#mayBeRolling)) return;
    if (reading.rollKey !== this.#written?.rollKey) duration = 0;
    this.#mayBeRolling = duration > 0;
    if (this.#look && this.#size > 0) {
      if (!(this.#line && this.fits(reading))) {
        this.#line = typeset(this.#typesetter, reading, this.#look, this.#size);
        sendTypeface(wasm, widget, this.#line);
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

function typeset(typesetter: Typesetter, reading: Reading, look: ReadoutLook, size: number) {
  const last = reading.isMapped ? -1 : reading.cells.length - 1;
  const cells = reading.cells.map((cell, index) => {
    if (typeof cell !== "string") return cell;
    return index === 0 ? withSignPinned(cell) : look.isStacked && index === last ? cell.trimStart() : cell;
  });
  const direction = followsPage(cells.map(textOf).join("")) ? look.face.direction : "ltr";
  const css = { ...look.face, direction, fontSize: `${size}px`, letterSpacing: "normal" };
  const line = typesetter.set(cells, { ...look, css });

  // A stacked unit moves to the middle of a second line. Its marks come last, and take no room in the first line.
  const unit = look.isStacked ? line.slots.flatMap((slot) => ("key" in slot && slot.index === last ? [slot] : [])) : [];
  const unitWidth = unit.reduce((sum, { width }) => sum + width, 0);
  const drop = look.isStacked ? Math.round(UNIT_LINE.drop * look.affixScale * line.font.em) : 0;
  // A mapping's text has no unit, and stands between the two lines.
  for (const slot of reading.isMapped ? line.slots : []) if ("key" in slot) slot.y += Math.round(drop / 2);
  let x = -line.width / 2;
  for (const slot of unit) {
    Object.assign(slot, { width: 0, x, y: slot.y + drop });
    x += slot.glyph.advance;
    line.slots.push(...line.slots.splice(line.slots.indexOf(slot), 1));
  }
  return { ...line, width: line.width - unitWidth, unitWidth };
}
