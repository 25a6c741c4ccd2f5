import type { OptionValues } from "../widget/options.js";
import type { counterOptions } from "./api.js";
import { localeOf } from "./language.js";
import { type Content, ContentReader } from "./notation.js";
import type { Reading } from "./reading.js";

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
  /** Whether `itemKey` has just changed, so that the content may still be the last item's. */
  #isItemNew = false;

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

  /** Reads new content, and throws if it can't be shown. */
  read(content: Content): Reading {
    if (this.#isItemNew) this.#reader = undefined;
    return this.reader.read(content, "amount");
  }

  /** For new content that the caller has already read. */
  set reading(reading: Reading) {
    [this.#reading, this.#error] = [reading, undefined];
  }

  /** The reading of `from`, or the error that says why it can't be shown. */
  get start(): Reading | Error | undefined {
    const { from } = this.#options;
    try {
      return from ? this.reader.read(from, "from") : undefined;
    } catch (error) {
      return error as Error;
    }
  }

  optionChanged(name: string): void {
    // New content that is bad in the same way is reported again.
    if (isContentOption(name))
      this.#reportedMessages = this.#reportedMessages.filter((message) => message !== String(this.#error));
    if (name === "itemKey") {
      this.#isItemNew = true;
      queueMicrotask(() => (this.#isItemNew = false));
    }
    // A reader remembers the decimals that it has needed, which a new item mustn't inherit.
    if (NOTATION.test(name) || this.#isItemNew) this.#reader = undefined;
    if (isContentOption(name) || !this.#reader) this.#reading = undefined;
  }

  /** Throws if nothing could be shown after these changes. */
  check(changes: Partial<Options>): void {
    const hasNewNotation = Object.keys(changes).some((name) => NOTATION.test(name));
    const options = { ...this.#options, ...(changes.value && { text: "" }), ...changes };
    const reader = hasNewNotation ? this.#readerFor(options) : this.reader;
    if (hasNewNotation && reader.conflict) throw reader.conflict;
    if (hasNewNotation || changes.value || changes.text) reader.read(options.text || options.value, "value");
    if (changes.from) reader.read(changes.from, "from");
  }

  /** The errors behind `reading`, and perhaps behind `start`, that the last call didn't have. */
  takeNewErrors(withStart = false): unknown[] {
    const errors = [this.#reader?.conflict, this.#error, withStart && this.start].filter(
      (each) => each instanceof Error,
    );
    const before = this.#reportedMessages;
    this.#reportedMessages = errors.map(String);
    return errors.filter((error) => !before.includes(String(error)));
  }

  #readerFor(options: Options): ContentReader {
    return new ContentReader(options, options.locale ?? localeOf(this.lang));
  }
}
