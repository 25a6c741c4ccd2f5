import { localeOf } from "../text/language.js";
import type { Decimal } from "../text/number/amount.js";
import { ContentReader } from "../text/number/reader.js";
import type { Reading } from "../text/number/reading.js";
import type { OptionValues } from "../widget/options.js";
import type { counterOptions } from "./api.js";

type Options = OptionValues<typeof counterOptions>;

/** The options that decide what is written, as against how it is drawn. */
const NOTATION = /^(digits|wrap|decimals|locale|format|grouping|base|symbols|groups|(prefix|suffix)Text|analog|strip)$/;

export const isContentOption = (name: string): boolean => name === "value" || name === "text";

/** What one counter shows, worked out from its options when it is next needed, and the errors that doing so gave. */
export class ReadingCache {
  /** The nearest `lang`, which stands in for a missing `locale`. */
  lang = "";
  #options: Options;
  #reader: ContentReader | undefined;
  #reading: Reading | undefined;
  /** Why the content can't be shown. */
  #error: unknown;
  #reportedMessages: string[] = [];

  /** `options` is the counter's own object, which changes in place. */
  constructor(options: Options) {
    this.#options = options;
  }

  get reader(): ContentReader {
    this.#reader ??= this.#readerFor(this.#options);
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

  /** There is none for an amount that can't be shown. */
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

  /** The errors behind `reading` that the last call didn't have. */
  takeNewErrors(): unknown[] {
    const errors = [this.#reader?.conflict, this.#error].filter(Boolean);
    const before = this.#reportedMessages;
    this.#reportedMessages = errors.map(String);
    return errors.filter((error) => !before.includes(String(error)));
  }

  #readerFor(options: Options): ContentReader {
    return new ContentReader(options, options.locale ?? localeOf(this.lang));
  }
}
