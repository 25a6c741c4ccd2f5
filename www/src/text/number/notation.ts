// Writes a number with an SI or a binary prefix, or as a duration. The crate does too, and both are tested by
// `tests/cases/notation.txt`.

import { type Decimal, toDecimal } from "./amount.js";
import { DecimalReader, givesDigits } from "./decimal-reader.js";
import type { Cell, Reading } from "./reading.js";

export type NotationName = "standard" | "si" | "binary" | "duration";

const LARGE_PREFIXES = ["", ..."kMGTPEZYRQ"];
const SMALL_PREFIXES = ["", ..."mµnpfazyrq"];
const BINARY_PREFIXES = ["", ...[..."KMGTPEZY"].map((letter) => `${letter}i`)];
/** A duration is written in one of these units and the one before it. Each has its length in seconds. */
const TIME_UNITS = [
  ["s", 1],
  ["min", 60],
  ["h", 3600],
  ["d", 86_400],
] as const;
/** There are no millibytes. */
const UNIT_OF_DATA = /^(B|b|bps|[Bb]its?|[Bb]ytes?)\b/;

/** A number without its unit. A duration's `prefix` is its last unit. */
export interface Scaled {
  reading: Reading;
  prefix: string;
}

export interface NotationOptions {
  notation: NotationName;
  unit: string;
  decimals: number | null;
  format: Intl.NumberFormatOptions | null;
}

const sizeOf = ({ places, lowest }: Reading): number =>
  places.reduceRight((sum, { digit }) => 10 * sum + digit, 0) * 10 ** lowest;

const readNumber = (reader: DecimalReader, value: number): Reading =>
  reader.read(toDecimal(value.toPrecision(15), "value") as Decimal);

export class NotationReader {
  readonly hasSmallPrefixes: boolean;
  #notation: NotationName;
  #mantissa: DecimalReader;
  #whole: DecimalReader;

  /** Unless `decimals` or `format` gives the digits, a number has up to so many significant `figures`. */
  constructor({ notation, unit, decimals, format }: NotationOptions, locale: string | undefined, figures: number) {
    const digits: Intl.NumberFormatOptions = givesDigits(format)
      ? {}
      : { maximumSignificantDigits: figures, maximumFractionDigits: 0, roundingPriority: "morePrecision" };
    const style = { digits: 1, wrap: false, analog: false, grouping: false, format: { ...format, ...digits } };
    this.#notation = notation;
    this.hasSmallPrefixes = notation === "duration" || (notation === "si" && !UNIT_OF_DATA.test(unit));
    this.#mantissa = new DecimalReader({ ...style, decimals }, locale);
    this.#whole = new DecimalReader({ ...style, decimals: 0 }, locale);
  }

  /** Gives nothing for a value that is too large for the notation. */
  read(value: number): Scaled | undefined {
    if (this.#notation !== "duration") return this.#withPrefix(value);
    const seconds = Math.abs(value) < 60 ? this.#withPrefix(value) : undefined;
    if (seconds && (seconds.prefix || sizeOf(seconds.reading) < 60))
      return { ...seconds, prefix: `${seconds.prefix}s` };
    return this.#inTwoUnits(value, 1);
  }

  #withPrefix(value: number): Scaled | undefined {
    const [base, large] = this.#notation === "binary" ? [1024, BINARY_PREFIXES] : [1000, LARGE_PREFIXES];
    const power = Math.floor(Math.log(Math.abs(value)) / Math.log(base));
    const scaled = (power: number): Scaled | undefined => {
      const prefix = power < 0 ? SMALL_PREFIXES[-power] : large[power];
      if (prefix === undefined) return undefined;
      const reading = readNumber(this.#mantissa, value / base ** power);
      // 999.7 rounds to 1000, which is 1 of the next prefix.
      return sizeOf(reading) < base ? { reading, prefix } : scaled(power + 1);
    };
    const isTooSmall = this.hasSmallPrefixes ? power <= -SMALL_PREFIXES.length : Math.abs(value) < 1e-3;
    if (isTooSmall) return { reading: readNumber(this.#mantissa, 0), prefix: "" };
    return scaled(this.hasSmallPrefixes ? power : Math.max(0, power));
  }

  /** `index` is that of the smallest unit that may come first. */
  #inTwoUnits(value: number, index: number): Scaled | undefined {
    const [small, large, larger] = TIME_UNITS.slice(index - 1);
    if (!(small && large && Math.abs(value) < 1e15)) return undefined;
    const [steps, radix] = [Math.round(Math.abs(value) / small[1]), large[1] / small[1]];
    if (larger && steps * small[1] >= larger[1]) return this.#inTwoUnits(value, index + 1);

    // The smaller unit is one place, so that the wheels roll from 59 min to the next hour.
    const [first, digit] = [readNumber(this.#whole, Math.sign(value) * Math.floor(steps / radix)), steps % radix];
    const cells = first.cells.map(
      (cell): Cell => (typeof cell === "string" ? cell : { ...cell, place: cell.place + 1 }),
    );
    if (digit > 0) cells.push(` ${large[0]}`, " ");
    for (const stride of [10, 1].filter((stride) => digit >= stride))
      cells.push({ text: this.#whole.formatter.numerals[Math.floor(digit / stride) % 10] ?? "", place: 0, stride });
    const reading = { ...first, cells, places: [{ radix, digit }, ...first.places], rollKey: large[0] };
    return { reading, prefix: (digit > 0 ? small : large)[0] };
  }
}
