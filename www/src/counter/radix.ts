// Amounts in other bases and in mixed radix, which `Intl` doesn't know. The crate does the same for Rust users,
// and `tests/cases/radix.txt` checks that the two agree.

import { MAX_GROUP_SIZE, MAX_WHEELS } from "../constants.js";
import type { Place } from "../text/messages.js";
import { type Decimal, inLaps, inSteps } from "../text/number/amount.js";
import type { Cell, Notation, Reading } from "../text/number/reading.js";
import { describe } from "../widget/options.js";

const MAX_GROUPS_LENGTH = 512;

/** A part of a mixed-radix number, and the text that follows it. */
export interface Group {
  readonly size: number;
  readonly after: string;
}

/** Reads `"24:60:60"` or `"24h 60m"`. Commas or spaces alone stand for colons. */
export function parseGroups(input: string, name: string): Group[] {
  const text = input.trim();
  if (!/^\d/.test(text) || text.length > MAX_GROUPS_LENGTH) {
    throw new TypeError(`${name} must be sizes with separators, such as "24:60:60", not ${describe(input)}`);
  }
  const groups: Group[] = [];
  for (const [, figures, separator = ""] of text.matchAll(/(\d+)(\D*)/g)) {
    const size = Number(figures);
    if (size < 2 || size > MAX_GROUP_SIZE)
      throw new RangeError(`${name} has the size ${size}, outside the limit of 2 to ${MAX_GROUP_SIZE}`);
    const after = /^(\s+|\s*[,:]\s*)$/.test(separator) ? ":" : separator;
    if (groups.push({ size, after }) > MAX_WHEELS)
      throw new RangeError(`${name} has more than the limit of ${MAX_WHEELS}`);
  }
  return groups;
}

/** With no `groups` it is one number in the base of the symbols. `point` goes before the decimals. */
export function readRadix(
  amount: Decimal,
  groups: readonly Group[],
  symbols: readonly string[],
  notation: Notation,
  point: string,
): Reading {
  const { wrap, analog } = notation;
  const [base, decimals] = [symbols.length, notation.decimals ?? 0];
  const perUnit = BigInt(base) ** BigInt(decimals);
  let [steps, fraction] = inSteps(amount, perUnit);
  if (!analog) [steps, fraction] = [fraction >= 0.5 ? steps + 1n : steps, 0];

  let laps = 0;
  if (wrap) {
    const groupSizes = groups.reduce((product, { size }) => product * BigInt(size), 1n);
    if (amount.negative) [steps, fraction] = fraction > 0 ? [-steps - 1n, 1 - fraction] : [-steps, 0];
    [steps, laps] = inLaps(steps, perUnit * (groups.length > 0 ? groupSizes : BigInt(base) ** BigInt(notation.digits)));
  }
  const sign = amount.negative && !wrap && (steps > 0n || fraction > 0) ? ["-"] : [];

  // Both lists grow from the least significant end.
  const places: Place[] = [];
  const cells: Cell[] = [];
  let wheels = -decimals;
  const addPlace = (radix: number) => {
    const digit = Number(steps % BigInt(radix));
    steps /= BigInt(radix);
    for (let stride = 1; stride < radix; stride *= base, wheels++) {
      cells.push({ text: symbols[Math.floor(digit / stride) % base] ?? "", place: places.length - decimals, stride });
    }
    places.push({ radix, digit });
  };

  while (wheels < 0) addPlace(base);
  if (decimals > 0) cells.push(point);
  let least = notation.digits;
  groups.toReversed().forEach(({ size, after }, index) => {
    // The last group's text follows the decimals: 1m 30.5s.
    if (after) cells.splice(index === 0 ? 0 : cells.length, 0, after);
    let rest = size;
    if (index === groups.length - 1 && !wrap) {
      // The first group grows past its size, so that nothing is lost.
      let width = 1;
      while (base ** width < size) width++;
      least = Math.max(least, wheels + width);
    } else {
      for (; rest > base && rest % base === 0; rest /= base) addPlace(base);
      addPlace(rest);
    }
  });
  if (!(wrap && groups.length > 0)) while ((steps > 0n || wheels < least) && wheels <= MAX_WHEELS) addPlace(base);
  return { cells: [...sign, ...cells.reverse()], places, lowest: -decimals, fraction, laps };
}
