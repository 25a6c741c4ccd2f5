// A sparkline writes its values as a gauge does. A gauge's digits follow from its range, but a sparkline's range moves with
// every sample. So this keeps one format, and one width for the readout, for as long as they will do.

import { ROUNDING_NOISE } from "../constants.js";
import { fitCaption } from "../gauge/caption.js";
import { Readout, type ReadoutLook } from "../gauge/readout.js";
import { ValueFormat } from "../gauge/value-format.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { FontSlot } from "../text/font-slot.js";
import { setLabelRows } from "../text/labels.js";
import { localeOf } from "../text/language.js";
import { type Reading, spelling } from "../text/number/reading.js";
import type { OptionValues } from "../widget/options.js";
import type { Placement } from "../widget/placement.js";
import type { sparklineOptions } from "./api.js";
import type { History } from "./history.js";
import { layOutSparkline, setSparklineCaption } from "./messages.js";

export type SparklineOptionValues = OptionValues<typeof sparklineOptions>;

/** The digits are chosen again once the range has grown or shrunk by this factor. */
const SLACK = 4;
const AFFIX_SCALE = 0.8;

/** The median size of five samples from across the history. A gap counts as 0. */
function usualSize(values: Float64Array): number {
  const sizes = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => Math.abs(values[Math.floor(share * values.length)] || 0));
  return sizes.sort((a, b) => a - b)[2] as number;
}

export class SparklineFormat {
  #options: SparklineOptionValues;
  #history: History;
  #report: (error: Error) => void;
  #lang = "";
  #chosen: { format: ValueFormat; span: number; areWhole: boolean } | undefined;

  constructor(options: SparklineOptionValues, history: History, report: (error: Error) => void) {
    [this.#options, this.#history, this.#report] = [options, history, report];
  }

  get locale(): string | undefined {
    return this.#options.locale ?? localeOf(this.#lang);
  }

  get current(): ValueFormat {
    const [options, { min, max }, { areWhole, values }] = [this.#options, this.#history.scale, this.#history.samples];
    const [size, range] = [Math.max(Math.abs(min), Math.abs(max)), Math.abs(max - min)];
    // A format resolves a hundredth of its span. That gives three figures, or more if the samples differ only in later ones.
    const isFlat = range < Math.min(ROUNDING_NOISE * size, 1);
    const finest = isFlat || options.notation !== "standard" ? size : Math.min(size, 10 * range);
    // One spike mustn't round the usual samples to zero.
    const usual = usualSize(values);
    const following = usual > 0 && usual < size / 100 && options.notation === "standard" ? 10 * usual : finest;
    const wanted = (options.min !== null && options.max !== null ? range : following) || size || 1;
    const span = areWhole ? Math.max(wanted, 2) : wanted;
    let chosen = this.#chosen;
    if (!(chosen?.areWhole === areWhole && span < chosen.span * SLACK && span > chosen.span / SLACK)) {
      const scale = { min: size - span, max: size, logarithmic: false };
      const format = ValueFormat.of({ ...options, ...scale }, this.locale, areWhole, this.#report);
      chosen = this.#chosen = { format, span, areWhole };
    }
    return chosen.format;
  }

  /** Returns whether it changed. */
  setLanguage(lang: string): boolean {
    if (lang === this.#lang) return false;
    this.#lang = lang;
    this.forget();
    return true;
  }

  forget(): void {
    this.#chosen = undefined;
  }

  write(value: number | null, format = this.current): string {
    return spelling(format.read(value));
  }

  /** The date is left out if it is today's, and the time if there is none. */
  writeSample(value: number, time: number): string {
    const date = new Date(time);
    const dateStyle = date.toDateString() === new Date().toDateString() ? undefined : "medium";
    const text = this.write(Number.isNaN(value) ? null : value);
    return Number.isFinite(time)
      ? `${text}\n${date.toLocaleString(this.locale, { dateStyle, timeStyle: "medium" })}`
      : text;
  }
}

export type SparklineLook = Omit<ReadoutLook, "affixScale" | "isStacked" | "symbols" | "align"> & {
  caption: string;
  captionColor: number;
};

/** The readout and the caption. */
export class SparklineText {
  #captionFont: FontSlot;
  #readout: Readout;
  #look: ReadoutLook | undefined;
  #format: ValueFormat | undefined;
  /** The room that it has. Under a feed the room only grows, so that the plot doesn't jump. */
  #ems = 0;

  constructor(changed: () => void) {
    this.#readout = new Readout(changed);
    this.#captionFont = new FontSlot(changed, changed);
  }

  /** Whether the present layout has room for a reading. */
  suits(format: ValueFormat, reading: Reading): boolean {
    if (format !== this.#format || !this.#look) return false;
    return this.#readout.fits(reading) || this.#readout.measure(reading, this.#look).ems <= this.#ems;
  }

  layOut(
    wasm: WasmInstance,
    id: number,
    box: Placement,
    own: SparklineLook,
    format: ValueFormat,
    readings: Reading[],
  ): void {
    const affixScale = format.text.hasRaisedUnit ? 1 : AFFIX_SCALE;
    const look = { ...own, affixScale, isStacked: false, symbols: format.reader.formatter.numerals, align: 1 };
    const widths = readings.map((reading) => this.#readout.measure(reading, look).ems);
    this.#ems = Math.max(format === this.#format ? this.#ems : 0, ...widths);
    [this.#look, this.#format] = [look, format];
    const { readout, isStacked, captionSize } = layOutSparkline(wasm.commands, id, { ...box, readoutEms: this.#ems });
    this.#readout.restyle(wasm, id, { ...look, align: Number(!isStacked) }, readout.height);
    if (captionSize === 0) {
      this.#captionFont.release();
      return;
    }
    const font = this.#captionFont.take({ ...own.face, fontSize: `${captionSize}px`, letterSpacing: "normal" }, own);
    const caption = fitCaption(font.font, own.caption, captionSize, box.width, own.face.direction);
    const { image, pixel, rows } = setLabelRows(wasm, this.#captionFont, font, [], own.captionColor, caption);
    setSparklineCaption(wasm.commands, id, { image, pixel, marks: rows.flat() });
  }

  show(wasm: WasmInstance, id: number, reading: Reading, duration: number): void {
    this.#readout.show(wasm, id, reading, duration);
  }

  release(): void {
    this.#readout.release();
    this.#captionFont.release();
    this.#look = this.#format = undefined;
  }
}
