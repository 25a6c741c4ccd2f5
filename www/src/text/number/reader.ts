// Turns a counter's options into the function that reads its amounts.

import { MAX_WHEELS } from "../../constants.js";
import { type Decimal, tooManyWheels } from "./amount.js";
import { formatterFor, intlOptions, readDecimal } from "./intl.js";
import { type Group, readRadix } from "./radix.js";
import { MISSING, type Notation, type Reading } from "./reading.js";
import { DEFAULT_SYMBOLS, readText, standInSymbols } from "./symbols.js";

interface NotationOptions extends Omit<Notation, "symbols"> {
  format: Intl.NumberFormatOptions | null;
  grouping: boolean;
  base: number | null;
  symbols: readonly string[] | null;
  groups: readonly Group[] | null;
  strip: unknown;
  prefixText: string;
  suffixText: string;
}

/** An amount, a text of symbols, or missing data. */
export type Content = Decimal | string | null;

export class ContentReader {
  readonly symbols: readonly string[];
  /** Options that don't go together. A default stands in for one of them. */
  conflict: Error | undefined;
  #notation: Notation;
  #readAmount: (amount: Decimal) => Reading;
  #before: string[];
  #after: string[];

  constructor(options: NotationOptions, locale: string | undefined) {
    const { digits, wrap, analog, decimals, groups, prefixText, suffixText } = options;
    let formatter = formatterFor(locale, intlOptions(null, options));
    try {
      formatter = formatterFor(locale, intlOptions(options.format, options));
    } catch (cause) {
      this.conflict = new RangeError(`format doesn't go with decimals of ${decimals}: ${(cause as Error).message}`);
    }

    let base = options.base ?? options.symbols?.length ?? 10;
    const known = options.symbols ?? (options.strip ? standInSymbols() : DEFAULT_SYMBOLS);
    if (base > known.length) {
      const count = options.symbols ? `it has ${known.length}` : `the default ones end at ${known.length}`;
      this.conflict = new RangeError(`base ${base} needs that many symbols, and ${count}`);
      base = options.symbols?.length ?? 10;
    }
    this.symbols = base === 10 && !options.symbols ? formatter.numerals : known.slice(0, base);

    const notation = { digits, wrap, analog, decimals, symbols: this.symbols };
    this.#notation = notation;
    this.#readAmount =
      base === 10 && !groups
        ? (amount) => readDecimal(amount, formatter, notation)
        : (amount) => readRadix(amount, groups ?? [], notation, base === 10 ? formatter.point : ".");
    this.#before = prefixText ? [prefixText] : [];
    this.#after = suffixText ? [suffixText] : [];
  }

  /** Throws if it can't be shown. Errors call an amount `name`. */
  read(content: Content, name: string): Reading {
    let reading = MISSING;
    if (typeof content === "string") reading = readText(content, this.#notation);
    else if (content) reading = this.#readAmount(content);
    const { cells } = reading;
    if (cells.length > MAX_WHEELS && cells.filter((cell) => typeof cell !== "string").length > MAX_WHEELS) {
      throw tooManyWheels(name);
    }
    return { ...reading, cells: [...this.#before, ...cells, ...this.#after] };
  }
}
