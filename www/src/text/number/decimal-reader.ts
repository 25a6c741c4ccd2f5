// Writes amounts in base 10. `Intl.NumberFormat` rounds and formats an amount exactly, and its parts become cells.

import { type Decimal, inLaps, inSteps } from "./amount.js";
import { fromDigits, type Notation, type Reading } from "./reading.js";

/** `Intl` pads a number to no more digits than this. */
const MOST_PADDED = 21;
const CACHED_FORMATTERS = 64;

interface Formatter {
  readonly intl: Intl.NumberFormat;
  readonly resolved: Intl.ResolvedNumberFormatOptions;
  /** The ten digits of its numbering system. */
  readonly numerals: readonly string[];
  /** What stands before the decimals. */
  readonly point: string;
}

const formatters = new Map<string, Formatter>();

/** Making a formatter costs as much as hundreds of calls to one, so widgets share them. */
export function formatterFor(locale: string | undefined, options: Intl.NumberFormatOptions): Formatter {
  const key = JSON.stringify([locale, options]);
  let formatter = formatters.get(key);
  if (!formatter) {
    const intl = new Intl.NumberFormat(locale, options);
    const resolved = intl.resolvedOptions();
    const bare = new Intl.NumberFormat(locale, { numberingSystem: resolved.numberingSystem, useGrouping: false });
    const part = (wanted: string) => bare.formatToParts(9876543210.5).find(({ type }) => type === wanted)?.value ?? "";
    formatter = { intl, resolved, numerals: [...part("integer")].reverse(), point: part("decimal") };
    if (formatters.size >= CACHED_FORMATTERS) formatters.clear();
    formatters.set(key, formatter);
  }
  return formatter;
}

/** Whether a format says how many digits to write. */
export const givesDigits = (format: Intl.NumberFormatOptions | null): boolean =>
  Object.keys(format ?? {}).some((name) => /(Fraction|Significant)Digits|roundingIncrement/.test(name));

export interface DecimalNotation extends Notation {
  readonly format: Intl.NumberFormatOptions | null;
  readonly grouping: boolean;
}

/** `format`, with the widget's other options laid over it. */
function intlOptions(format: Intl.NumberFormatOptions | null, notation: DecimalNotation): Intl.NumberFormatOptions {
  const options = { ...format };
  const decimals = notation.decimals ?? (format ? null : 0);
  if (decimals !== null) {
    options.minimumFractionDigits = options.maximumFractionDigits = decimals;
    options.minimumSignificantDigits = options.maximumSignificantDigits = options.roundingPriority = undefined;
  }
  if (!notation.grouping) options.useGrouping = false;
  if (notation.digits > 1 || notation.wrap) options.minimumIntegerDigits = Math.min(notation.digits, MOST_PADDED);
  if (notation.analog) options.roundingMode = "trunc";
  // An amount that rounds to 0 has no sign. An analog wheel shows the remainder, so it keeps the sign.
  else options.signDisplay ??= "negative";
  return options;
}

export class DecimalReader {
  /** There is one if `format` can't be used with the other options. It is then ignored. */
  readonly conflict: Error | undefined;
  readonly formatter: Formatter;
  #notation: Notation;

  constructor(notation: DecimalNotation, locale: string | undefined) {
    this.#notation = notation;
    try {
      this.formatter = formatterFor(locale, intlOptions(notation.format, notation));
    } catch (cause) {
      const { message } = cause as Error;
      this.conflict = new RangeError(`format doesn't go with decimals of ${notation.decimals}: ${message}`);
      this.formatter = formatterFor(locale, intlOptions(null, notation));
    }
  }

  /** `symbols` are the ten digits to write with. */
  read(amount: Decimal, symbols = this.formatter.numerals): Reading {
    const [formatter, notation] = [this.formatter, this.#notation];
    const { style, notation: scaling } = formatter.resolved;
    const shift = style === "percent" ? 2 : 0;
    let [shown, laps] = [amount, 0];
    if (notation.wrap) {
      const units = (amount.negative ? -amount.units : amount.units) * 10n ** BigInt(shift);
      const [rest, passed] = inLaps(units, 10n ** BigInt(notation.digits + amount.scale));
      [shown, laps] = [{ negative: false, units: rest, scale: amount.scale + shift }, passed];
    }
    let digits = spell(shown, formatter);
    if (notation.wrap && digits.whole > notation.digits) {
      // Rounding carried into a digit that the counter lacks, so the counter rolls over.
      [digits, laps] = [spell({ negative: false, units: 0n, scale: 0 }, formatter), laps + 1];
    }
    // Compact notation can spell a thousand as a word alone, as in French, which leaves nothing to pad.
    if (digits.whole > 0 && digits.whole < notation.digits) pad(digits, formatter, notation.digits);

    const turnsFreely = notation.analog && scaling === "standard";
    const fraction = turnsFreely ? inSteps(shown, 10n ** BigInt(digits.decimals + shift))[1] : 0;
    return { ...fromDigits(digits.items, symbols, digits.decimals), fraction, laps, rollKey: digits.multiplier };
  }
}

/** Digits and marks in the order of the text, and how many digits stand before and after the point. */
interface Spelling {
  items: (number | string)[];
  whole: number;
  decimals: number;
  /** The "K" of a compact number, or an exponent. */
  multiplier: string;
}

function spell({ negative, units, scale }: Decimal, { intl, numerals }: Formatter): Spelling {
  const spelling: Spelling = { items: [], whole: 0, decimals: 0, multiplier: "" };
  const exact = `${negative ? "-" : ""}${units}e-${scale}` as Intl.StringNumericLiteral;
  for (const { type, value } of intl.formatToParts(exact)) {
    if (type === "compact" || type.startsWith("exponent")) spelling.multiplier += value;
    if (type !== "integer" && type !== "fraction") spelling.items.push(value);
    else {
      for (const numeral of value) {
        spelling.items.push(numerals.indexOf(numeral));
        spelling[type === "integer" ? "whole" : "decimals"]++;
      }
    }
  }
  return spelling;
}

/** Adds zeros, grouped as the locale groups a number of that length. */
function pad(spelling: Spelling, { resolved }: Formatter, length: number): void {
  const { locale, numberingSystem, useGrouping } = resolved;
  const long = spell(
    { negative: false, units: 10n ** BigInt(length - 1), scale: 0 },
    formatterFor(locale, { numberingSystem, useGrouping }),
  );
  const start = spelling.items.findIndex((item) => typeof item === "number");
  const digitIndices = long.items.flatMap((item, index) => (typeof item === "number" ? [index] : []));
  const padding = long.items.slice(0, digitIndices[length - spelling.whole]);
  spelling.items.splice(start, 0, ...padding.map((item) => (typeof item === "number" ? 0 : item)));
}
