// A gauge's options that are measured along its range.

import { MAX_STOPS } from "../constants.js";
import { cssColor, parseColor } from "../css/color.js";
import {
  choice,
  describe,
  isBlank,
  type Option,
  parseNumber,
  parseOption,
  splitList,
  text,
} from "../widget/options.js";
import { grafanaColor } from "./grafana-colors.js";

const MAX_NAME_LENGTH = 64;

/** In the units of `min` and `max`, or a share of that range. */
export type Level = number | { share: number };

export interface ColoredLevel {
  level: Level;
  /** As CSS. */
  color: string;
  /** Only a threshold has a use for a name. */
  name?: string;
}

/** One part of a gauge's `stack`. */
export interface StackPart {
  /** The length of the part, in the gauge's units or as a percentage. */
  value: number | string | null | undefined;
  /** The colour of the part, as CSS or `0xRRGGBB`. The default is `--hud-color`. */
  color?: string | number | null | undefined;
}

/**
 * One step of `thresholds`, `zones` or a layer's `colors`. Its `color` applies from its `value` upward, and a `value`
 * of `null` gives the base colour. `name` names an alarm level.
 */
export interface Threshold extends StackPart {
  /** The `level` of a value that has reached this threshold. */
  name?: string | null | undefined;
}

/** Thresholds as Grafana stores them. */
export interface Steps {
  mode?: "absolute" | "percentage" | undefined;
  steps: readonly Threshold[];
}

/** Missing data is `null`. */
export function parseLevel(input: unknown, name: string): Level | null {
  const isShare = typeof input === "string" && input.trimEnd().endsWith("%");
  const number = parseNumber(isShare ? input.trimEnd().slice(0, -1) : input, name);
  if (Number.isNaN(number)) {
    // Digits that gave no number were too many for one.
    if (!/\d/.test(String(input))) return null;
    throw new RangeError(`${name} is ${describe(String(input))}, over the limit of ±${Number.MAX_VALUE}`);
  }
  return isShare ? { share: number / 100 } : number;
}

export function level(): Option<Level | null, number | null, number | string> {
  return { type: "number", initial: null, parse: parseLevel };
}

/** A number in the value's units, or a percentage of the range such as "2%". */
export type Deadband = number | string;

export function deadband(): Option<Deadband, Deadband, Deadband> {
  return {
    type: "number | string",
    initial: 0,
    parse(input, name) {
      const size = parseLevel(input, name) ?? 0;
      if ((typeof size === "number" ? size : size.share) < 0)
        throw new RangeError(`${name} must be at least 0, not ${describe(input)}`);
      return typeof size === "number" ? size : `${Number((100 * size.share).toPrecision(15))}%`;
    },
  };
}

function parseName(input: unknown, name: string): string {
  const word = text()
    .parse(input as string, name)
    .trim();
  if (word === "stale" || word === "out-of-range")
    throw new RangeError(`${name} can't be "${word}", which is a state of Hudlet's own`);
  if (word.length <= MAX_NAME_LENGTH) return word;
  throw new RangeError(`${name} has ${word.length} characters, over the limit of ${MAX_NAME_LENGTH}`);
}

function checkCount(count: number, name: string): void {
  if (count > MAX_STOPS) throw new RangeError(`${name} has ${count} entries, over the limit of ${MAX_STOPS}`);
}

function parseColoredLevels(input: unknown, name: string): ColoredLevel[] {
  if (!Array.isArray(input))
    throw new TypeError(`${name} must be an array of { value, color }, not ${describe(input)}`);
  checkCount(input.length, name);
  return Array.from(input, (part: unknown, row) => {
    if (typeof part !== "object" || part === null)
      throw new TypeError(`${name}[${row}] must be { value, color }, not ${describe(part)}`);
    const { value, color, name: word } = part as Threshold;
    const level = parseLevel(value, `${name}[${row}].value`) ?? Number.NaN;
    return {
      level,
      color: cssColor(grafanaColor(color) ?? color ?? "currentColor", `${name}[${row}].color`),
      ...(!isBlank(word) && { name: parseName(word, `${name}[${row}].name`) }),
    };
  });
}

export function stack(): Option<ColoredLevel[], readonly StackPart[] | null, readonly StackPart[]> {
  return {
    type: "StackPart[]",
    initial: [],
    echoes: true,
    propertyOnly: true,
    parse(input, name) {
      const parts = parseColoredLevels(input, name);
      const row = parts.findIndex(({ level }) => (typeof level === "number" ? level : level.share) < 0);
      if (row >= 0) throw new RangeError(`${name}[${row}].value is negative, and a part can't have a negative length`);
      return parts;
    },
  };
}

/** A first entry with no value applies from the start. */
function withBase([first, ...rest]: ColoredLevel[]): ColoredLevel[] {
  return first ? [Number.isNaN(first.level) ? { ...first, level: { share: -Infinity } } : first, ...rest] : [];
}

/** Grafana's first step is the base, whatever its value. */
function parseSteps({ mode, steps }: Steps, name: string): ColoredLevel[] {
  const isPercentage = parseOption(choice("absolute", "percentage"), mode, `${name}.mode`) === "percentage";
  return parseColoredLevels(steps, `${name}.steps`).map(({ level, ...rest }, row) => {
    if (row === 0) return { level: { share: -Infinity }, ...rest };
    return { level: isPercentage && typeof level === "number" ? { share: level / 100 } : level, ...rest };
  });
}

const isValue = (word = "") => /^[-+\u2212.\d]/.test(word);

/** Splits thresholds into values and colours. A name is left out of those, and is listed under the word before it. */
function splitWords(list: string): { words: string[]; names: string[]; isFirstAlone: boolean } {
  const [words, names]: [string[], string[]] = [[], []];
  let isFirstAlone = false;
  splitList(list, /[,;]/).forEach((entry, row) => {
    const own = splitList(entry, /[\s:]/);
    const values = own.filter(isValue).length;
    own.forEach((word, at) => {
      const followsPair = isValue(own[0])
        ? isValue(own[at - 2]) && !isValue(own[at - 1])
        : // After "teal 80", a colour is more likely than a name.
          at === values + 1 && at === own.length - 1 && (values ? !parseColor(word) : row === 0);
      if (followsPair && !isValue(word) && own.length > 2 * values) names[words.length - 1] = word;
      else words.push(word);
    });
    if (row === 0) isFirstAlone = words.length === 1;
  });
  return { words, names, isFirstAlone };
}

/** Pairs of a value and a colour, in either order, with commas, semicolons, colons or spaces between. A name may follow. */
export function thresholds(): Option<
  ColoredLevel[],
  string | readonly Threshold[] | null,
  string | readonly Threshold[] | Steps
> {
  return {
    type: "string",
    initial: [],
    echoes: true,
    parse(input, name) {
      if (typeof input === "object" && "steps" in input) return parseSteps(input as Steps, name);
      if (typeof input !== "string") return withBase(parseColoredLevels(input, name));
      const { words, names, isFirstAlone } = splitWords(input.replace(/\s%/g, "%"));
      checkCount(words.length >> 1, name);
      // In "orange 70%, red" the colour that lacks a value is the last, which is no base.
      const hasBase = words.length % 2 === 1 && !isValue(words[0]) && isFirstAlone;
      const pairs: Threshold[] = hasBase ? [{ value: null, color: words[0], name: names[0] }] : [];
      for (let index = pairs.length; index < words.length; index += 2) {
        const [first, second] = words.slice(index, index + 2);
        if (second === undefined || isValue(first) === isValue(second)) {
          throw new TypeError(
            `${name} ${describe(input)} must be pairs such as "70% orange, 90% red critical", with a point for decimals`,
          );
        }
        const [value, color] = isValue(first) ? [first, second] : [second, first];
        pairs.push({ value, color, name: names[index + 1] });
      }
      return withBase(parseColoredLevels(pairs, name));
    },
  };
}
