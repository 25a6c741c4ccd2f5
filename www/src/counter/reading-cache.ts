import { localeOf } from "../text/language.js";
import type { Decimal } from "../text/number/amount.js";
import type { Reading } from "../text/number/reading.js";
import { ContentReader, type CounterOptionValues as Options } from "./content-reader.js";

/** The options that decide how an amount is written. */
const NOTATION =
  /^(digits|wrap|decimals|locale|format|notation|unit|mappings|grouping|base|symbols|groups|(prefix|suffix)Text|analog|strip)$/;

export const isContentOption = (name: string): boolean => name === "value" || name === "text";

/** Works out a counter's reading from its options when the reading is next needed, and keeps any errors. */
export class ReadingCache {
  /** The nearest `lang`, which stands in for a missing `locale`. */
  lang = "";
  #options: Options;
  #report: ((error: Error) => void) | undefined;
  #reader: ContentReader | undefined;
  #reading: Reading | undefined;
  /** Why the content can't be shown. */
  #error: unknown;
  #reportedMessages: string[] = [];

  /** `options` is the counter's own object, which changes in place. `report` gets the first failure of a format function. */
  constructor(options: Options, report?: (error: Error) => void) {
    this.#options = options;
    this.#report = report;
  }

  get reader(): ContentReader {
    this.#reader ??= this.#readerFor(this.#options, this.#report);
    return this.#reader;
  }

  /** Content that can't be shown reads as missing data. */
  get reading(): Reading {
    if (this.#reading) return this.#reading;
    const { reader } = this;
    try {
      [this.#reading, this.#error] = [reader.read(this.#options.text || this.#options.value, "value"), undefined];
    } catch (error) {
      [this.#reading, this.#error] = [reader.read(null, "value"), error];
    }
    return this.#reading;
  }

  /** For new content that the caller has already read. */
  set reading(reading: Reading) {
    [this.#reading, this.#error] = [reading, undefined];
  }

  /** Gives nothing if the amount can't be shown. */
  tryToRead(amount: Decimal): Reading | undefined {
    try {
      return this.reader.read(amount, "from");
    } catch {
      return undefined;
    }
  }

  optionChanged(name: string): void {
    // New content that is bad in the same way is reported again.
    if (isContentOption(name))
      this.#reportedMessages = this.#reportedMessages.filter((message) => message !== String(this.#error));
    if (NOTATION.test(name)) this.#reader = undefined;
    if (isContentOption(name) || NOTATION.test(name)) this.#reading = undefined;
  }

  /** Throws if nothing could be shown after these changes. */
  check(changes: Partial<Options>): void {
    const hasNewNotation = Object.keys(changes).some((name) => NOTATION.test(name));
    const options = { ...this.#options, ...(changes.value && { text: "" }), ...changes };
    const reader = hasNewNotation ? this.#readerFor(options) : this.reader;
    if (hasNewNotation && reader.conflict) throw reader.conflict;
    if (hasNewNotation || changes.value || changes.text) reader.read(options.text || options.value, "value");
  }

  /** The errors that `reading` has now, apart from those that it had at the last call. */
  takeNewErrors(): unknown[] {
    const errors = [this.#reader?.conflict, this.#error].filter(Boolean);
    const before = this.#reportedMessages;
    this.#reportedMessages = errors.map(String);
    return errors.filter((error) => !before.includes(String(error)));
  }

  #readerFor(options: Options, report?: (error: Error) => void): ContentReader {
    return new ContentReader(options, options.locale ?? localeOf(this.lang), report);
  }
}
