// Decides how a value is written: as a mapping's text, by a format function, in a notation, or as plain digits.
// Readouts, tick labels, counters and ARIA all use it. Each kind of widget writes the plain digits in its own way.

import { MAX_WHEELS } from "../constants.js";
import { formatterFor } from "../text/number/decimal-reader.js";
import { type NotationName, NotationReader, type Scaled } from "../text/number/notation.js";
import { affix, type Format } from "../text/number/options.js";
import { type Cell, fromDigits, MISSING, type Reading, withAffixes } from "../text/number/reading.js";
import { findMapping, type ParsedMapping } from "./mappings.js";

/** Units that follow a number with no space. */
const CLOSE_UNIT = /^[\s%‰°℃℉′″'"×]/;
/** Units that stand at the top of the figures, and would sink if they were smaller. */
const RAISED_UNIT = /^[°′″'"]$/;
/** A duration writes its own units. */
const SECONDS = /^\s*(s|secs?|seconds?)\s*$/;
const FIRST_NUMBER = /\p{Nd}+(?:[.,]\p{Nd}+)*/u;

/** Values that are as wide as any in their notation. */
const WIDE_VALUES: Record<NotationName, number[]> = {
  standard: [],
  si: [1.11e6, 111.11e6, 1.11e-3],
  binary: [1.11 * 2 ** 20, 1011.11 * 2 ** 20],
  duration: [1.11e-3, 599, 3599, 86_340],
};

export interface TextOptions {
  unit: string;
  notation?: NotationName;
  decimals: number | null;
  format: Format | null;
  mappings?: readonly ParsedMapping[];
}

/** `format`, unless it is a function. */
export const intlFormat = ({ format }: Pick<TextOptions, "format">): Intl.NumberFormatOptions | null =>
  typeof format === "function" ? null : format;

/** Makes wheels of a text's digits, so that a new value needs no new glyphs. */
function fromText(text: string, numerals: readonly string[]): Reading {
  const items: (number | string)[] = [];
  let wheels = 0;
  for (const letter of text) {
    const digit = numerals.indexOf(letter);
    if (digit >= 0 && ++wheels <= MAX_WHEELS) items.push(digit);
    else items.push(typeof items.at(-1) === "string" ? items.pop() + letter : letter);
  }
  // Wheels can roll between texts that differ only in one number. From "1:59" to "2:00" they would pass "1:80".
  const rollKey = text.replace(FIRST_NUMBER, (number) => number.replace(/^\p{Nd}+/u, "#").replace(/\p{Nd}/gu, "0"));
  return { ...fromDigits(items, numerals, 0), rollKey };
}

export class ValueText {
  /** There is one if `format` can't be used with `notation`. The format is then ignored. */
  readonly conflict: Error | undefined;
  readonly hasRaisedUnit: boolean;
  /** Whether the last cell of a number's reading is a unit that may stand on a line of its own. */
  readonly hasLooseUnit: boolean;
  /** True if a function or a notation writes the numbers. */
  readonly writesNumbers: boolean;
  #options: Required<TextOptions>;
  #locale: string | undefined;
  #report: ((error: Error) => void) | undefined;
  #notation: NotationReader | undefined;
  #mapped: (Reading | undefined)[];

  /** `figures` are for a notation. `report` gets the first failure of a format function. */
  constructor(options: TextOptions, locale: string | undefined, figures = 3, report?: (error: Error) => void) {
    const { notation = "standard", decimals, mappings = [] } = options;
    const unit = notation === "duration" && SECONDS.test(options.unit) ? "" : options.unit;
    const { notation: scaling = "standard", style } = intlFormat(options) ?? {};
    if (notation !== "standard" && (scaling !== "standard" || style === "percent" || style === "unit"))
      this.conflict = new RangeError(
        `notation ${notation} doesn't go with a format of ${scaling === "standard" ? style : scaling}`,
      );
    this.#options = { unit, notation, decimals, mappings, format: this.conflict ? null : options.format };
    [this.#locale, this.#report] = [locale, report];
    this.hasRaisedUnit = RAISED_UNIT.test(unit);
    this.hasLooseUnit = unit !== "" && !CLOSE_UNIT.test(unit) && notation !== "duration";
    this.writesNumbers = notation !== "standard" || typeof options.format === "function";
    this.#notation = this.#notationReader(decimals, figures);
    this.#mapped = mappings.map(({ text }) =>
      text === undefined ? undefined : { ...MISSING, cells: text ? [text] : [], isMapped: true },
    );
  }

  /** The text that a mapping puts in place of `value` and its unit. */
  mapped(value: number | null): Reading | undefined {
    return this.#mapped.length > 0 ? this.#mapped[findMapping(this.#options.mappings, value)] : undefined;
  }

  /** A value with its unit. `readPlain` writes the digits where no function or notation does. */
  read(value: number | null, readPlain: () => Reading): Reading {
    const { reading, prefix } = (value !== null && this.#scale(value, this.#notation)) || {
      reading: readPlain(),
      prefix: "",
    };
    const { unit } = this.#options;
    const loose = unit && !CLOSE_UNIT.test(unit) ? ` ${unit}` : unit;
    const suffix = !prefix ? loose : this.#isDuration ? ` ${prefix}${loose}` : (unit && " ") + prefix + unit.trim();
    return { ...withAffixes(reading, "", suffix, "value"), rollKey: reading.rollKey || prefix };
  }

  /** Ticks' labels, with up to so many `figures` and no unit. A label is missing where plain digits are wanted. */
  labels(values: readonly number[], figures: number): (readonly Cell[] | undefined)[] {
    const [notation, { mappings }] = [this.#notationReader(null, figures), this.#options];
    return values.map((value) => {
      // A mapping for a range would give several ticks the same label.
      const text = mappings.find(({ from, to }) => from === value && to === value)?.text;
      if (text !== undefined) return [text];
      const { reading, prefix } = this.#scale(value, notation) ?? {};
      return reading && prefix && value ? [...reading.cells, this.#isDuration ? ` ${prefix}` : prefix] : reading?.cells;
    });
  }

  /** The values between `min` and `max` that need the most room. With room for these, a layout stays still. */
  wideValues(min: number, max: number): number[] {
    const { notation, format } = this.#options;
    const [low, high, size] = [Math.min(min, max), Math.max(min, max), Math.max(Math.abs(min), Math.abs(max))];
    if (typeof format !== "function") {
      const values = WIDE_VALUES[notation].filter((value) =>
        value < 1 ? this.#notation?.hasSmallPrefixes : notation !== "duration" || value < 10 * size,
      );
      return values.map((value) => (low < 0 ? -value : value));
    }
    // Nothing is known of a function, so it is tried across the range, and just below each power of 1,000.
    const tried = [1, 2, 3, 4, 5].flatMap((step) => [low + ((high - low) * step) / 5.137, 0.99937 * 1000 ** step]);
    return tried.filter((value) => value >= low && value <= high);
  }

  get #isDuration(): boolean {
    return this.#options.notation === "duration";
  }

  #notationReader(decimals: number | null, figures: number): NotationReader | undefined {
    const options = { ...this.#options, decimals, format: intlFormat(this.#options) };
    return options.notation === "standard" ? undefined : new NotationReader(options, this.#locale, figures);
  }

  #scale(value: number, notation: NotationReader | undefined): Scaled | undefined {
    const { format } = this.#options;
    try {
      if (typeof format === "function") {
        const text = affix().parse(format(value), "its result");
        return { reading: fromText(text, formatterFor(this.#locale, {}).numerals), prefix: "" };
      }
    } catch (cause) {
      this.#report?.(new TypeError(`format failed for ${value}: ${(cause as Error)?.message ?? cause}`, { cause }));
      this.#report = undefined;
    }
    return notation?.read(value);
  }
}
