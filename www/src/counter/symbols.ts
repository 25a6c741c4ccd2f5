import { MAX_BASE, MAX_WHEELS } from "../constants.js";
import { graphemes } from "../text/graphemes.js";
import { tooManyWheels } from "../text/number/amount.js";
import { fromDigits, type Notation, type Reading } from "../text/number/reading.js";
import { describe } from "../widget/options.js";

export const DEFAULT_SYMBOLS = [..."0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** In UTF-16 units. The longest emoji have 15. Thousands of combining marks would take seconds to shape. */
const MAX_SYMBOL_LENGTH = 64;

function checkLengths(symbols: readonly string[], name: string): void {
  const long = symbols.find((symbol) => symbol.length > MAX_SYMBOL_LENGTH);
  if (!long) return;
  throw new RangeError(
    `${name} has a symbol of ${long.length} characters with its combining marks, over the limit of ${MAX_SYMBOL_LENGTH}`,
  );
}

/** Names for the symbols of a strip that was given none: the default ones, then other Latin letters. */
export function standInSymbols(): string[] {
  return Array.from({ length: MAX_BASE }, (_, digit) => DEFAULT_SYMBOLS[digit] ?? String.fromCharCode(0x100 + digit));
}

/** Reads `"ABC"`, `"A, B, C"` or an array. A comma or a space that stands only once is a symbol. */
export function parseSymbols(input: unknown, name: string): string[] {
  const isGrapheme = (item: unknown) => typeof item === "string" && graphemes(item, 2).length === 1;
  if (typeof input !== "string" && !Array.isArray(input)) {
    throw new TypeError(`${name} must be text or an array, not ${describe(input)}`);
  }
  let symbols: unknown[] = Array.isArray(input) ? input : input.trim().split(/[\s,]+/, MAX_BASE + 1);
  if (typeof input === "string" && !(symbols.length > 2 && symbols.every(isGrapheme)))
    symbols = graphemes(input, MAX_BASE + 1);
  if (symbols.length < 2) throw new RangeError(`${name} needs at least 2 symbols`);
  if (symbols.length > MAX_BASE) throw new RangeError(`${name} has more than the limit of ${MAX_BASE} symbols`);
  const row = symbols.findIndex((symbol) => !isGrapheme(symbol));
  if (row >= 0) throw new TypeError(`${name}[${row}] must be one grapheme, not ${describe(symbols[row])}`);
  checkLengths(symbols as string[], name);
  return [...symbols] as string[];
}

/** Reads `text` as if it were a number in the base of its symbols. */
export function readText(text: string, symbols: readonly string[], { digits, wrap }: Notation): Reading {
  const typed = graphemes(text, MAX_WHEELS + 1);
  if (typed.length > MAX_WHEELS) throw tooManyWheels("text");
  checkLengths(typed, "text");
  const known = symbols.map((symbol) => symbol.normalize());
  const found = typed.map((grapheme) => {
    const exact = grapheme.normalize();
    const digit = [exact, exact.toUpperCase(), exact.toLowerCase()]
      .map((form) => known.indexOf(form))
      .find((index) => index >= 0);
    if (digit === undefined)
      throw new RangeError(`text has ${JSON.stringify(grapheme)}, which is not one of the counter's symbols`);
    return digit;
  });
  const padded = [...new Array<number>(Math.max(digits - found.length, 0)).fill(0), ...found];
  return fromDigits(wrap ? padded.slice(-digits) : padded, symbols, 0);
}
