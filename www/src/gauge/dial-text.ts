// Fits a gauge's labels and readout. The wasm lays the dial out, and only the browser can measure text.
// So the script asks which labels are wanted, measures them and the readout, and then asks for the layout.

import type { WasmInstance } from "../runtime/wasm-instance.js";
import { FontSlot } from "../text/font-slot.js";
import { setLabelRows } from "../text/labels.js";
import type { Reading } from "../text/number/reading.js";
import { fitCaption } from "./caption.js";
import { type GaugeLayout, layOutGauge, planLabels, setLabels } from "./messages.js";
import { Readout, type ReadoutLook } from "./readout.js";
import type { ValueFormat } from "./value-format.js";

export interface DialTextStyle extends Omit<ReadoutLook, "affixScale" | "isStacked"> {
  width: number;
  height: number;
  format: ValueFormat;
  labels: boolean | readonly string[];
  labelColor: number;
  caption: string;
  /** The widest readings in the range, which the readout must have room for. */
  ends: readonly Reading[];
  /** The size of the children that the readout leaves room for. */
  content: [width: number, height: number];
}

/** A unit goes under the number if that makes the number this much larger, or leaves room for more labels. */
const WORTH_A_LINE = 1.1;
/** A readout that shrank for a long value grows again when its text is this much shorter. */
const WORTH_GROWING = 0.8;
/** In CSS pixels. A unit is smaller than its number, but it shrinks less when it would fall below this size. */
const SMALL_AFFIX = 12;

/** The size of a unit, as a share of its number's font size. */
const affixScaleAt = (size: number): number =>
  Math.min(0.85, Math.max(0.65, Math.round((20 * SMALL_AFFIX) / size) / 20));

export class DialText {
  #labelFont: FontSlot;
  #readout: Readout;
  #look: ReadoutLook | undefined;
  #format: ValueFormat | undefined;
  /** In ems: the width that the readout has, and the width that the range's ends need. */
  #ems = 0;
  #leastEms = 0;

  constructor(changed: () => void) {
    this.#labelFont = new FontSlot(changed, changed);
    this.#readout = new Readout(changed);
  }

  /** Whether the present layout has the right room for a reading. */
  suits(format: ValueFormat, reading: Reading): boolean {
    if (format !== this.#format || !this.#look) return false;
    if (this.#readout.fits(reading)) return true;
    const ems = Math.max(this.#leastEms, this.#readout.measure(reading, this.#look).ems);
    return ems <= this.#ems && ems > WORTH_GROWING * this.#ems;
  }

  /** The gauge's style must have been sent. */
  layOut(wasm: WasmInstance, widget: number, style: DialTextStyle, reading: Reading | undefined): GaugeLayout {
    const { width, height, labels } = style;
    if (labels || style.caption) {
      const { size: labelSize, values, texts, captionSize } = planLabels(wasm.commands, widget, { width, height });
      const cells =
        typeof labels === "boolean" ? style.format.labels(values) : texts.map((index) => [labels[index] ?? ""]);
      const size = (values.length === 0 && captionSize) || labelSize;
      const css = { ...style.face, fontSize: `${size}px`, letterSpacing: "normal" };
      const font = this.#labelFont.take(css, style);
      const caption =
        captionSize > 0 ? fitCaption(font.font, style.caption, captionSize, width, style.face.direction) : undefined;
      setLabels(wasm.commands, widget, setLabelRows(wasm, this.#labelFont, font, cells, style.labelColor, caption));
    } else this.#labelFont.release();

    const { format, content } = style;
    const layOut = (affixScale: number, isStacked: boolean) => {
      const look = { ...style, affixScale: format.text.hasRaisedUnit ? 1 : affixScale, isStacked };
      const [own, ...ends] = reading ? [reading, ...style.ends].map((each) => this.#readout.measure(each, look)) : [];
      [this.#look, this.#format] = [reading && look, format];
      this.#leastEms = Math.max(0, ...ends.map(({ ems }) => ems));
      this.#ems = Math.max(this.#leastEms, own?.ems ?? 0);
      const unitWidth = Math.max(0, ...[own, ...ends].map((each) => each?.unitEms[0] ?? 0));
      const unitEms = [unitWidth, own?.unitEms[1] ?? 0] as const;
      return layOutGauge(wasm.commands, widget, { width, height, readoutEms: this.#ems, unitEms, content });
    };
    const usual = affixScaleAt(Infinity);
    const canStack = reading !== undefined && format.text.hasLooseUnit && style.align === 0.5;
    const stacked = canStack ? layOut(usual, true) : undefined;
    let layout = layOut(usual, false);
    const isStacked =
      stacked !== undefined &&
      (stacked.readout.height > WORTH_A_LINE * layout.readout.height ||
        (stacked.readout.height > 0 && stacked.labelCount > layout.labelCount));
    if (isStacked) layout = layOut(usual, true);
    // A small readout's unit is larger in proportion, which leaves less room for the number.
    const { height: size } = layout.readout;
    if (size > 0 && affixScaleAt(size) !== usual) {
      const larger = layOut(affixScaleAt(size), isStacked);
      layout =
        larger.readout.height > 0.8 * size && larger.labelCount >= layout.labelCount
          ? larger
          : layOut(usual, isStacked);
    }
    if (this.#look) this.#readout.restyle(wasm, widget, this.#look, layout.readout.height);
    else this.#readout.release();
    return layout;
  }

  show(wasm: WasmInstance, widget: number, reading: Reading, duration: number): void {
    this.#readout.show(wasm, widget, reading, duration);
  }

  release(): void {
    this.#labelFont.release();
    this.#readout.release();
    this.#look = undefined;
  }
}
