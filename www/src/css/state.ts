import type { Placement } from "../widget/placement.js";
import type { Schema, WidgetCssTable, WidgetOptionTable } from "../widget/schema.js";
import { resolveLengths } from "./length.js";
import type { CssPropertyValues } from "./properties.js";
import { parseSample } from "./sample.js";

/** One widget's CSS properties, as they were last read. */
export class CssState<Css extends WidgetCssTable> {
  /** There are none until they have been read. */
  values: CssPropertyValues<Css> | undefined;
  /** The colours given to `host.setPalette`, resolved. */
  palette: readonly number[] = [];
  #schema: Schema<WidgetOptionTable, Css>;
  #sample = "";
  /** The values as they were read, if a length among them depends on the widget's size. */
  #unresolved: CssPropertyValues<Css> | undefined;

  constructor(schema: Schema<WidgetOptionTable, Css>) {
    this.#schema = schema;
  }

  /** Outside the document there is no style, but a map there still answers queries. */
  get valuesOrDefaults(): CssPropertyValues<Css> {
    return this.values ?? parseSample(this.#schema.cssProperties, "", () => {}).values;
  }

  /** Returns whether the values changed. */
  read(sample: string | undefined, placement: Placement, report: (error: unknown) => void): boolean {
    if (sample === undefined || sample === this.#sample) return false;
    const { values, palette } = parseSample(this.#schema.cssProperties, sample, report, this.#sample);
    [this.#sample, this.palette, this.#unresolved] = [sample, palette, values];
    return this.resize(placement);
  }

  /** Returns whether the values changed. */
  resize(placement: Placement): boolean {
    const read = this.#unresolved;
    if (!read) return false;
    const radius = Math.min(placement.width, placement.height) / 2;
    this.values = resolveLengths(read, (name) => this.#schema.hundredPercent?.(name, placement, read) ?? radius);
    if (this.values === read) this.#unresolved = undefined;
    return true;
  }
}
