// How a gauge writes its values. Gauges with the same options share one format, and the readings that it has made.

import { toDecimal } from "../text/number/amount.js";
import { DecimalReader, formatterFor, givesDigits } from "../text/number/decimal-reader.js";
import { type Cell, MISSING, type Reading, spelling, withAffixes } from "../text/number/reading.js";
import { intlFormat, type TextOptions, ValueText } from "../value/value-text.js";
import type { Scale } from "./messages.js";
import { isLogarithmic } from "./scale.js";

const MOST_FORMATS = 64;
const MOST_READINGS = 4096;
/** A range that needs more decimals than this, or a value this large, is written with an exponent. */
const MOST_DEFAULT_DECIMALS = 12;
const HUGE = 1e15;

/** No fixed number of decimals suits a logarithmic scale, so it shows whole numbers or two figures, whichever is finer. */
const ANY_DECADE: Intl.NumberFormatOptions = {
  maximumFractionDigits: 0,
  minimumSignificantDigits: 2,
  maximumSignificantDigits: 2,
  roundingPriority: "morePrecision",
};

export interface FormatOptions extends Scale, TextOptions {}

const formats = new Map<string, ValueFormat>();

/** How many digits a value is written with. */
interface Precision {
  decimals: number | null;
  format: Intl.NumberFormatOptions | null;
  /** The significant figures of a number with a prefix, such as 12.3K or 38.2 GiB. */
  figures?: number;
}

function withFigures(format: Intl.NumberFormatOptions, least: number, most: number): Intl.NumberFormatOptions {
  const unset = { minimumFractionDigits: undefined, maximumFractionDigits: undefined, roundingIncrement: undefined };
  return {
    ...format,
    ...unset,
    minimumSignificantDigits: least,
    maximumSignificantDigits: most,
    roundingPriority: undefined,
  };
}

/** What a value is multiplied by to be shown. */
const factorOf = (options: FormatOptions): number => (intlFormat(options)?.style === "percent" ? 100 : 1);

const shownSpan = (options: FormatOptions): number => Math.abs(options.max - options.min) * factorOf(options);

/** Whether a value shows that the gauge doesn't count whole things. The slack allows for a share in a `Float32Array`. */
export function isFractional(options: FormatOptions, value: number): boolean {
  const [shown, span] = [value * factorOf(options), shownSpan(options)];
  return span > 1 && Math.abs(shown - Math.round(shown)) > 1e-7 * span;
}

/** The digits that the options give, or else enough to show a hundredth of the range. */
function precisionOf(options: FormatOptions, isCount: boolean): Precision {
  const [{ decimals, min, max }, format] = [options, intlFormat(options)];
  const { notation = "standard", style } = format ?? {};
  if (decimals !== null || givesDigits(format) || notation === "scientific" || notation === "engineering")
    return { decimals, format };
  if (isLogarithmic(options))
    return {
      decimals,
      format: notation === "standard" && style !== "currency" ? { ...format, ...ANY_DECADE } : format,
    };

  const span = shownSpan(options);
  const needed = span > 0 ? Math.ceil(2 - Math.log10(span) - 1e-9) : 0;
  const wholeFigures = Math.floor(Math.log10(Math.max(Math.abs(min), Math.abs(max)) * factorOf(options))) + 1;
  const figures = Math.min(15, Math.max(3, wholeFigures + needed));
  if (needed > MOST_DEFAULT_DECIMALS)
    return { decimals, format: withFigures({ ...format, notation: "scientific" }, figures, figures) };
  // A currency has decimals of its own.
  const least = style === "currency" ? (formatterFor("en", { ...format }).resolved.minimumFractionDigits ?? 0) : 0;
  return {
    decimals: Math.max(least, isCount && span > 1 ? 0 : needed),
    format,
    ...(span > 0 && (notation === "compact" || (options.notation ?? "standard") !== "standard") && { figures }),
  };
}

export class ValueFormat {
  readonly reader: DecimalReader;
  readonly text: ValueText;
  #locale: string | undefined;
  #format: Intl.NumberFormatOptions | null;
  #compact: DecimalReader | undefined;
  #scientific: DecimalReader | undefined;
  /** How many steps of the last wheel make 1. It is NaN with a `format` or a notation, whose rounding is unknown. */
  #stepsPerUnit: number;
  #readings = new Map<number, Reading>();
  #last: { value: number | null; reading: Reading } | undefined;

  /**
   * `isCount` says that every value so far was a whole number, which needs no decimals. `report` gets the first failure
   * of a format function.
   */
  static of(
    options: FormatOptions,
    locale: string | undefined,
    isCount = false,
    report?: (error: Error) => void,
  ): ValueFormat {
    const precision = precisionOf(options, isCount);
    if (typeof options.format === "function" || options.mappings?.length)
      return new ValueFormat(options, precision, locale, report);
    const key = JSON.stringify([options.unit, options.notation, options.decimals, options.format, precision, locale]);
    if (formats.size >= MOST_FORMATS && !formats.has(key)) formats.clear();
    const shared = formats.get(key) ?? new ValueFormat(options, precision, locale);
    formats.set(key, shared);
    return shared;
  }

  private constructor(
    options: TextOptions,
    { decimals, format, figures }: Precision,
    locale: string | undefined,
    report?: (error: Error) => void,
  ) {
    this.text = new ValueText(options, locale, figures, report);
    [this.#locale, this.#format] = [locale, format];
    this.reader = this.#readerFor(decimals, format);
    if (figures) this.#compact = this.#readerFor(null, withFigures({ ...format }, figures, figures));
    this.#stepsPerUnit = format || this.text.writesNumbers ? Number.NaN : 10 ** (decimals ?? 0);
  }

  /** There is one if `format` can't be used with the other options. */
  get conflict(): Error | undefined {
    return this.reader.conflict ?? this.text.conflict;
  }

  /** The readings that a readout keeps room for, so that its layout stays still. Those of mappings are for `mapped`. */
  widest(min: number, max: number, mapped: readonly number[] = []): Reading[] {
    const numbers = [min, max, ...this.text.wideValues(min, max)].map((value) => this.#spell(value));
    const readings = [...numbers, ...mapped.flatMap((value) => this.text.mapped(value) ?? [])];
    // Digits are all as wide as each other, so one reading of each shape is enough.
    return [...new Map(readings.map((each) => [spelling(each).replace(/\d/g, "0"), each])).values()];
  }

  /** Values that are written the same usually give the same object, which makes them cheap to compare. */
  read(value: number | null): Reading {
    const mapped = this.text.mapped(value);
    if (mapped) return mapped;
    if (value === this.#last?.value) return this.#last.reading;
    const steps = (value ?? Number.NaN) * this.#stepsPerUnit;
    const key = Math.round(steps);
    // Near a tie, only the exact decimal says which way it rounds.
    const isClear = Math.abs(steps - key) < 0.499 && Math.abs(key) < 1e12;
    let reading = isClear ? this.#readings.get(key) : undefined;
    if (!reading) {
      reading = this.#spell(value);
      if (this.#readings.size >= MOST_READINGS) this.#readings.clear();
      if (isClear) this.#readings.set(key, reading);
      else this.#last = { value, reading };
    }
    return reading;
  }

  #spell(value: number | null): Reading {
    return this.text.read(value, () => this.#spellPlain(value));
  }

  /** A value with too many figures for a dial is written with an exponent. */
  #spellPlain(value: number | null): Reading {
    const [amount, size] = [toDecimal(value, "value"), Math.abs(value ?? 0)];
    const readWith = (reader: DecimalReader) => withAffixes(amount ? reader.read(amount) : MISSING, "", "", "value");
    try {
      if (size < HUGE) return readWith((size >= 1000 && this.#compact) || this.reader);
    } catch {
      // The value needs more wheels than a counter has.
    }
    this.#scientific ??= this.#readerFor(null, withFigures({ ...this.#format, notation: "scientific" }, 1, 4));
    return readWith(this.#scientific);
  }

  #readerFor(decimals: number | null, format: Intl.NumberFormatOptions | null): DecimalReader {
    return new DecimalReader({ digits: 1, wrap: false, analog: false, grouping: true, decimals, format }, this.#locale);
  }

  /** Ticks' values, each with the figures that it needs and no unit. Each numeral is a cell of its own. */
  labels(values: readonly number[]): (readonly Cell[])[] {
    const gaps = values.slice(1).map((value, index) => Math.abs(value - (values[index] ?? 0)) / Math.abs(value));
    // A third has no exact form, and takes only the figures that tell it from its neighbours.
    const areExact = values.every((value) => Number(value.toPrecision(8)) === Number(value.toPrecision(13)));
    const figures = Math.min(15, Math.max(areExact ? 8 : 3, Math.ceil(2.5 - Math.log10(Math.min(1, ...gaps)))));
    const needsExponent = (value: number) => Math.abs(value) >= HUGE && !this.#format?.notation;
    const format: Intl.NumberFormatOptions = {
      signDisplay: "negative",
      ...this.#format,
      ...(this.#format?.style === "unit" && { style: "decimal" }),
      ...(values.some(needsExponent) && { notation: "scientific" }),
    };
    const { intl } = formatterFor(this.#locale, withFigures(format, 1, figures));
    // A round number of bytes may not be round with a binary prefix, so a prefix takes only the figures that it needs.
    const written = this.text.labels(
      values,
      Math.min(15, Math.max(3, Math.ceil(2 - Math.log10(Math.min(1, ...gaps))))),
    );
    return values.map(
      (value, index) =>
        written[index] ??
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
