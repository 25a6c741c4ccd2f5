// The kinds of option that say how a number is written. Counters and gauges both have them.

import { describe, type Option, text } from "../../widget/options.js";

const MAX_AFFIX_LENGTH = 256;

/** Spaces count, since one may be a symbol. */
export function textWithSpaces(): Option<string, string, string> {
  return { ...text(), keepsSpaces: true };
}

export function affix(): Option<string, string, string> {
  return {
    ...textWithSpaces(),
    parse(input, name) {
      const affix = text().parse(input, name);
      if (affix.length <= MAX_AFFIX_LENGTH) return affix.replace(/[\t\n\r\f]+/g, " ");
      throw new RangeError(`${name} has ${affix.length} characters, over the limit of ${MAX_AFFIX_LENGTH}`);
    },
  };
}

/** The canonical form of a language tag, if it is one. `en_US` and `de_DE.UTF-8` are. */
export function languageTag(input: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(input.trim().replace(/\..*/, "").replaceAll("_", "-"))[0];
  } catch {
    return undefined;
  }
}

export function locale(): Option<string | null, string | null, string | Intl.Locale> {
  return {
    type: "string",
    initial: null,
    parse(input, name) {
      const isText = typeof input === "string" || Object.prototype.toString.call(input) === "[object Intl.Locale]";
      const tag = isText && languageTag(String(input));
      if (tag) return tag;
      throw new (isText ? RangeError : TypeError)(`${name} must be a tag such as "de-CH", not ${describe(input)}`);
    },
  };
}

export type Format = Intl.NumberFormatOptions | ((value: number) => string);

/** As a type, a function counts as options that are all unset. So `counter.format?.style` compiles, whichever it is. */
type ShownFormat = Intl.NumberFormatOptions | (Format & Intl.NumberFormatOptions);

export function format(): Option<Format | null, ShownFormat | null, Format> {
  return {
    type: "Intl.NumberFormatOptions | ((value: number) => string)",
    initial: null,
    echoes: true,
    propertyOnly: true,
    parse(input, name) {
      if (typeof input === "function") return input as Format;
      if (typeof input !== "object" || Array.isArray(input)) {
        throw new TypeError(`${name} must be options for Intl.NumberFormat or a function, not ${describe(input)}`);
      }
      const options = { ...input };
      try {
        new Intl.NumberFormat("en", options);
        return JSON.parse(JSON.stringify(options));
      } catch (cause) {
        const Failure = cause instanceof RangeError ? RangeError : TypeError;
        throw new Failure(`${name} is refused by Intl.NumberFormat: ${(cause as Error).message}`, { cause });
      }
    },
  };
}
