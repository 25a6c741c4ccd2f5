// Checks the samples that a page gives.

import { MAX_SAMPLES } from "../constants.js";
import { describe, type Option, parseNumber } from "../widget/options.js";
import { parseTime } from "../widget/time.js";

/** `null`, `undefined` and `NaN` are missing data. */
export type SampleValue = number | bigint | string | null | undefined;
/** Milliseconds since 1970, a `Date` or ISO 8601. */
export type SampleTime = number | bigint | string | Date;

/** The farthest that a `Date` can be from 1970. */
const LATEST = 8.64e15;

export function parseSampleTime(input: unknown, name: string): number {
  const time = typeof input === "number" ? input : parseTime(input, name);
  if (Math.abs(time) <= LATEST) return time;
  throw new RangeError(`${name} must be milliseconds since 1970, not ${describe(input)}`);
}

function parseList(input: unknown, name: string, parse: (item: unknown, name: string) => number): Float64Array {
  const list = input as ArrayLike<unknown>;
  if (!(Array.isArray(input) || (ArrayBuffer.isView(input) && "length" in input)))
    throw new TypeError(`${name} must be an array or a typed array, not ${describe(input)}`);
  if (list.length > MAX_SAMPLES)
    throw new RangeError(`${name} has ${list.length} samples, over the limit of ${MAX_SAMPLES}`);
  const numbers = new Float64Array(list.length);
  let index = 0;
  try {
    for (; index < list.length; index++) numbers[index] = parse(list[index], name);
  } catch {
    // A name for each of a million items would be slow, so only the bad one gets its own.
    parse(list[index], `${name}[${index}]`);
  }
  return numbers;
}

/** In order of time. Samples with no times get minus infinity, so that they come before any that are pushed. */
export function parseSamples(givenValues: unknown, givenTimes: unknown): [values: Float64Array, times: Float64Array] {
  const values = parseList(givenValues, "values", parseNumber);
  if (givenTimes == null) return [values, values.map(() => -Infinity)];
  const times = parseList(givenTimes, "times", parseSampleTime);
  if (times.length !== values.length)
    throw new RangeError(`times has ${times.length} entries, but values has ${values.length}`);
  if (times.every((time, index) => !(time < (times[index - 1] as number)))) return [values, times];
  const order = Array.from(times.keys()).sort((a, b) => (times[a] as number) - (times[b] as number));
  const sorted = (list: Float64Array) => list.map((_, index) => list[order[index] as number] as number);
  return [sorted(values), sorted(times)];
}

/** Spaces, commas or semicolons come between the values, and JSON's brackets may come round them. */
function splitValues(list: string): string[] {
  const text = list
    .trim()
    .replace(/^\[|\]$/g, "")
    .trim()
    .replace(/\s+/g, " ");
  // In "1,5 2,5" the commas aren't separators. They stay, and `parseNumber` then says what is wrong.
  const hasDecimalCommas = /\d,\d/.test(text) && /;|\d [-+\d]/.test(text);
  const items = text.split(hasDecimalCommas ? / ?; ?| / : / ?[,;] ?| /, MAX_SAMPLES + 2);
  return items.at(-1) === "" ? items.slice(0, -1) : items;
}

type List = string | ArrayLike<SampleValue>;

export function sampleList(): Option<Float64Array | null, List | null, List> {
  return {
    type: "string | number[]",
    initial: null,
    echoes: true,
    parse: (input, name) => parseList(typeof input === "string" ? splitValues(input) : input, name, parseNumber),
  };
}
