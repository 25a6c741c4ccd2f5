// Fits a gauge's labels and readout. The wasm lays the dial out and the browser sets the text, so they take turns.

import type { Reading } from "../counter/reading.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { type GaugeLayout, layOutGauge, planLabels } from "./messages.js";
import { affixScaleAt, Readout, type ReadoutLook } from "./readout.js";
import { TickLettering } from "./tick-lettering.js";
import type { ValueFormat } from "./value-format.js";

export interface DialTextStyle extends Omit<ReadoutLook, "affixScale"> {
  width: number;
  height: number;
  format: ValueFormat;
  labels: boolean | readonly string[];
  labelColor: number;
  /** The readings of the range's ends, or none with no readout. */
  ends: readonly Reading[];
}

export class DialText {
  #lettering: TickLettering;
  #readout: Readout;
  #look: ReadoutLook | undefined;
  /** The room that the readout has. */
  #ems = 0;

  constructor(changed: () => void) {
    this.#lettering = new TickLettering(changed);
    this.#readout = new Readout(changed);
  }

  /** Whether a reading is too wide for the present layout. */
  isOutgrownBy(reading: Reading): boolean {
    return (
      this.#look !== undefined && !this.#readout.fits(reading) && this.#readout.measure(reading, this.#look) > this.#ems
    );
  }

  /** The gauge's style must have been sent. */
  layOut(wasm: WasmInstance, widget: number, style: DialTextStyle, reading: Reading | undefined): GaugeLayout {
    const { width, height, labels } = style;
    if (labels) {
      const { size, values } = planLabels(wasm.commands, widget, { width, height });
      const cells =
        labels === true ? style.format.labels(values) : labels.slice(0, values.length).map((text) => [text]);
      const css = { ...style.face, fontSize: `${size}px`, letterSpacing: "normal" };
      this.#lettering.send(wasm, widget, cells, css, style.labelColor, style);
    } else this.#lettering.release();

    const layOut = (affixScale: number) => {
      const look = { ...style, affixScale: style.format.hasRaisedUnit ? 1 : affixScale };
      this.#look = reading && look;
      this.#ems = reading ? Math.max(...[...style.ends, reading].map((each) => this.#readout.measure(each, look))) : 0;
      return layOutGauge(wasm.commands, widget, { width, height, readoutEms: this.#ems });
    };
    let layout = layOut(affixScaleAt(Infinity));
    // A small readout's unit is larger in proportion, which leaves less room for the number.
    const { height: size } = layout.readout;
    if (size > 0 && affixScaleAt(size) !== affixScaleAt(Infinity)) {
      const larger = layOut(affixScaleAt(size));
      layout = larger.readout.height > 0.8 * size ? larger : layOut(affixScaleAt(Infinity));
    }
    if (this.#look) this.#readout.restyle(wasm, widget, this.#look, layout.readout.height);
    else this.#readout.release();
    return layout;
  }

  show(wasm: WasmInstance, widget: number, reading: Reading, duration: number): void {
    this.#readout.show(wasm, widget, reading, duration);
  }

  release(): void {
    this.#lettering.release();
    this.#readout.release();
    this.#look = undefined;
  }
}
