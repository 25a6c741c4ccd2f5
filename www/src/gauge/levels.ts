// A gauge's options that are measured along its range.

import { MAX_STOPS } from "../constants.js";
import { cssColor } from "../widget/color.js";
import { choice, describe, type Option, parseNumber, parseOption, splitList } from "../widget/options.js";
import { grafanaColor } from "./grafana-colors.js";

/** In the units of `min` and `max`, or a share of that range. */
export type Level = number | { share: number };

export interface ColoredLevel {
  level: Level;
  /** As CSS. */
  color: string;
}

/** One of a gauge's stacked parts, thresholds or zones. */
export interface StackPart {
  /** Its length, in the gauge's units or as a percentage. */
  value: number | string | null | undefined;
  /** A CSS colour or `0xRRGGBB`. By default, `--hud-color`. */
  color?: string | number | null | undefined;
}

/** Thresholds as Grafana stores them. */
export interface Steps {
  mode?: "absolute" | "percentage" | undefined;
  steps: readonly StackPart[];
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
    const { value, color } = part as StackPart;
    const level = parseLevel(value, `${name}[${row}].value`) ?? Number.NaN;
    return { level, color: cssColor(grafanaColor(color) ?? color ?? "currentColor", `${name}[${row}].color`) };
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
  return parseColoredLevels(steps, `${name}.steps`).map(({ level, color }, row) => {
    if (row === 0) return { level: { share: -Infinity }, color };
    return { level: isPercentage && typeof level === "number" ? { share: level / 100 } : level, color };
  });
}

/** Pairs of a value and a colour, in either order, with commas, semicolons, colons or spaces between. */
export function thresholds(): Option<
  ColoredLevel[],
  string | readonly StackPart[] | null,
  string | readonly StackPart[] | Steps
> {
  return {
    type: "string",
    initial: [],
    echoes: true,
    parse(input, name) {
      if (typeof input === "object" && "steps" in input) return parseSteps(input as Steps, name);
      if (typeof input !== "string") return withBase(parseColoredLevels(input, name));
      const text = input.replace(/\s%/g, "%");
      const words = splitList(text, /[\s,;:]/);
      checkCount(words.length >> 1, name);
      const isValue = (word = "") => /^[-+\u2212.\d]/.test(word);
      // In "orange 70%, red" the colour that lacks a value is the last, which is no base.
      const standsAlone = [words[0], text.trim()].includes(splitList(text, /[,;]/)[0]);
      const hasBase = words.length % 2 === 1 && !isValue(words[0]) && standsAlone;
      const pairs: StackPart[] = hasBase ? [{ value: null, color: words[0] }] : [];
      for (let index = pairs.length; index < words.length; index += 2) {
        const [first, second] = words.slice(index, index + 2);
        if (second === undefined || isValue(first) === isValue(second)) {
          throw new TypeError(
            `${name} ${describe(input)} must be pairs such as "70% orange, 90% red", with a point for decimals`,
          );
        }
        pairs.push(isValue(first) ? { value: first, color: second } : { value: second, color: first });
      }
      return withBase(parseColoredLevels(pairs, name));
    },
  };
}
