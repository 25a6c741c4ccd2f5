// How a gauge writes its values. Gauges with the same options share one of these, and with it the readings it has made.

import { toDecimal } from "../counter/amount.js";
import { formatterFor } from "../counter/intl.js";
import { ContentReader } from "../counter/notation.js";
import type { Cell, Reading } from "../counter/reading.js";
import type { Scale } from "./messages.js";
import { isLogarithmic } from "./scale.js";

const MOST_FORMATS = 64;
const MOST_READINGS = 4096;
const MOST_DEFAULT_DECIMALS = 12;
/** Units that follow a number with no space. */
const CLOSE_UNIT = /^[\s%‰°℃℉′″'"×]/;

/** Units that stand at the top of the figures, and would sink if they were smaller. */
const RAISED_UNIT = /^[°′″'"]$/;

/** Whole numbers, or else two figures, since no one count of decimals suits a logarithmic scale. */
const ANY_DECADE: Intl.NumberFormatOptions = {
  maximumFractionDigits: 0,
  minimumSignificantDigits: 2,
  maximumSignificantDigits: 2,
  roundingPriority: "morePrecision",
};

export interface FormatOptions extends Scale {
  unit: string;
  decimals: number | null;
  format: Intl.NumberFormatOptions | null;
}

const formats = new Map<string, ValueFormat>();

/** Enough to tell at least ten values apart. */
function defaultDecimals({ min, max }: Scale): number {
  const span = Math.abs(max - min);
  return span > 0
    ? Math.min(MOST_DEFAULT_DECIMALS, Math.max(0, span >= 10 ? 0 : Math.floor(2 - Math.log10(span) + 1e-9)))
    : 0;
}

export class ValueFormat {
  readonly reader: ContentReader;
  readonly hasRaisedUnit: boolean;
  #locale: string | undefined;
  #format: Intl.NumberFormatOptions | null;
  /** The last wheel's steps in a unit. With a `format`, it is unknown which values read the same. */
  #stepsPerUnit: number;
  #readings = new Map<number, Reading>();

  static of(options: FormatOptions, locale: string | undefined): ValueFormat {
    const { unit } = options;
    const format = options.format ?? (options.decimals === null && isLogarithmic(options) ? ANY_DECADE : null);
    const decimals = options.decimals ?? (format ? null : defaultDecimals(options));
    const key = JSON.stringify([unit, decimals, format, locale]);
    if (formats.size >= MOST_FORMATS && !formats.has(key)) formats.clear();
    const shared = formats.get(key) ?? new ValueFormat({ unit, decimals, format }, locale);
    formats.set(key, shared);
    return shared;
  }

  private constructor({ unit, decimals, format }: Omit<FormatOptions, keyof Scale>, locale: string | undefined) {
    const suffixText = unit === "" || CLOSE_UNIT.test(unit) ? unit : ` ${unit}`;
    const plain = { digits: 1, wrap: false, analog: false, base: null, symbols: null, groups: null, strip: null };
    this.reader = new ContentReader({ ...plain, decimals, format, grouping: true, prefixText: "", suffixText }, locale);
    [this.#locale, this.#format, this.hasRaisedUnit] = [locale, format, RAISED_UNIT.test(unit)];
    this.#stepsPerUnit = format ? Number.NaN : 10 ** (decimals ?? 0);
  }

  /** Values that read the same mostly give the same object. It throws if there are too many figures. */
  read(value: number | null): Reading {
    const steps = (value ?? Number.NaN) * this.#stepsPerUnit;
    const key = Math.round(steps);
    // Near a tie, only the exact decimal says which way it rounds.
    const isClear = Math.abs(steps - key) < 0.499 && Math.abs(key) < 1e12;
    let reading = isClear ? this.#readings.get(key) : undefined;
    if (!reading) {
      reading = this.reader.read(toDecimal(value, "value"), "value");
      if (this.#readings.size >= MOST_READINGS) this.#readings.clear();
      if (isClear) this.#readings.set(key, reading);
    }
    return reading;
  }

  /** Ticks' values, each with the figures that it needs and no unit. Each numeral is a cell of its own. */
  labels(values: readonly number[]): Cell[][] {
    const gaps = values.slice(1).map((value, index) => Math.abs(value - (values[index] ?? 0)) / Math.abs(value));
    // A third has no exact form, and takes only the figures that tell it from its neighbours.
    const areExact = values.every((value) => Number(value.toPrecision(8)) === Number(value.toPrecision(13)));
    const figures = Math.min(15, Math.max(areExact ? 8 : 3, Math.ceil(2.5 - Math.log10(Math.min(1, ...gaps)))));
    const { intl } = formatterFor(this.#locale, {
      signDisplay: "negative",
      ...this.#format,
      ...(this.#format?.style === "unit" && { style: "decimal" }),
      ...{ minimumFractionDigits: undefined, maximumFractionDigits: undefined, roundingIncrement: undefined },
      ...{ minimumSignificantDigits: 1, maximumSignificantDigits: figures, roundingPriority: undefined },
    });
    return values.map((value) =>
      intl
        .formatToParts(value)
        .flatMap<Cell>(({ type, value }) =>
          type === "integer" || type === "fraction"
            ? Array.from(value, (text) => ({ text, place: 0, stride: 1 }))
            : value,
        ),
    );
  }
}
