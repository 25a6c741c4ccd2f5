// Turns a counter's content into a reading: in base 10, in another base, in a mixed radix, or as a text of symbols.

import { type Decimal, toNumber } from "../text/number/amount.js";
import { DecimalReader } from "../text/number/decimal-reader.js";
import { MISSING, type Reading, withAffixes } from "../text/number/reading.js";
import { intlFormat, ValueText } from "../value/value-text.js";
import type { OptionValues } from "../widget/options.js";
import type { counterOptions } from "./api.js";
import { readRadix } from "./radix.js";
import { DEFAULT_SYMBOLS, readText, standInSymbols } from "./symbols.js";

export type CounterOptionValues = OptionValues<typeof counterOptions>;

/** An amount, a text of symbols, or missing data. */
export type Content = Decimal | string | null;

export class ContentReader {
  /** One for each digit of the base. */
  readonly symbols: readonly string[];
  /** There is one if two options don't go together. One of them then takes its default. */
  readonly conflict: Error | undefined;
  /** The readings that the counter keeps room for, so that a new prefix doesn't move its neighbours. */
  readonly widest: readonly Reading[];
  #options: CounterOptionValues;
  #text: ValueText;
  #decimalReader: DecimalReader;

  /** `report` gets the first failure of a format function. */
  constructor(options: CounterOptionValues, locale: string | undefined, report?: (error: Error) => void) {
    this.#options = options;
    this.#decimalReader = new DecimalReader({ ...options, format: intlFormat(options) }, locale);
    this.conflict = this.#decimalReader.conflict;

    let base = options.base ?? options.symbols?.length ?? 10;
    const known = options.symbols ?? (options.strip ? standInSymbols() : DEFAULT_SYMBOLS);
    if (base > known.length) {
      const count = options.symbols ? `it has ${known.length}` : `the default ones end at ${known.length}`;
      this.conflict = new RangeError(`base ${base} needs that many symbols, and ${count}`);
      base = options.symbols?.length ?? 10;
    }
    this.symbols = base === 10 && !options.symbols ? this.#decimalReader.formatter.numerals : known.slice(0, base);

    this.#text = new ValueText(options, locale, undefined, report);
    if (this.#text.writesNumbers && (base !== 10 || options.groups)) {
      this.conflict = new RangeError("notation and a format function need base 10 and no groups");
      this.#text = new ValueText({ ...options, notation: "standard", format: null }, locale);
    }
    this.conflict ??= this.#text.conflict;
    const wide = options.notation === "si" || options.notation === "binary" ? this.#text.wideValues(0, 0) : [];
    this.widest = wide.map((value) => this.#withAffixes(value, () => MISSING, "value"));
  }

  /** Throws if the content can't be shown. The error calls an amount `name`. */
  read(content: Content, name: string): Reading {
    const value = content === null || typeof content === "string" ? null : toNumber(content);
    const mapped = typeof content === "string" ? undefined : this.#text.mapped(value);
    return mapped ?? this.#withAffixes(value, () => withAffixes(this.#readBare(content), "", "", name), name);
  }

  #withAffixes(value: number | null, readPlain: () => Reading, name: string): Reading {
    return withAffixes(this.#text.read(value, readPlain), this.#options.prefixText, this.#options.suffixText, name);
  }

  #readBare(content: Content): Reading {
    const [options, { symbols }] = [this.#options, this];
    if (content === null) return MISSING;
    if (typeof content === "string") return readText(content, symbols, options);
    if (symbols.length === 10 && !options.groups) return this.#decimalReader.read(content, symbols);
    const point = symbols.length === 10 ? this.#decimalReader.formatter.point : ".";
    return readRadix(content, options.groups ?? [], symbols, options, point);
  }
}
