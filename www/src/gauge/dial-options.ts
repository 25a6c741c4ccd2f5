// The options that say what is marked on a dial.

import { MAX_MARKS, MAX_TICKS } from "../constants.js";
import { cssColor } from "../css/color.js";
import { checkOptions, choice, describe, flag, isBlank, type Option, parseOption } from "../widget/options.js";
import { grafanaColor } from "./grafana-colors.js";
import { type Level, parseLevel } from "./levels.js";

const MAX_LABEL_LENGTH = 64;
const INDICATORS = ["fill", "needle", "arrow", "dot"];

/** A step is a bare number. */
export type Ticks = "auto" | number | readonly Level[] | null;
type GivenTicks = string | number | boolean | readonly (number | string)[];

export function tooManyTicks(name: string, count: number): RangeError {
  return new RangeError(
    `${name} would give ${Math.floor(count).toLocaleString("en")} ticks, over the limit of ${MAX_TICKS.toLocaleString("en")}`,
  );
}

function parseLevels(items: readonly unknown[], name: string): Level[] {
  if (items.length > MAX_TICKS) throw tooManyTicks(name, items.length);
  // A missing value keeps its place in the list, so that the ticks after it keep their texts.
  return Array.from(items, (item, row) => parseLevel(item, `${name}[${row}]`) ?? Number.NaN);
}

function parseStep(input: unknown, name: string): Ticks {
  const step = parseLevel(input, name);
  if (step === null) return null;
  const size = typeof step === "number" ? step : step.share;
  // Frameworks unset a number by writing 0.
  if (size === 0) return null;
  if (size < 0) throw new RangeError(`${name} must be a step above 0, not ${describe(input)}`);
  if (typeof step === "number") return step;
  if (1 / size > MAX_TICKS) throw tooManyTicks(name, 1 / size);
  return Array.from({ length: Math.floor(1 / size + 1e-9) + 1 }, (_, index) => ({ share: index * size }));
}

export function ticks(): Option<Ticks, GivenTicks | null, GivenTicks> {
  return {
    type: "string",
    initial: null,
    echoes: true,
    keepsSpaces: true,
    parse(input, name) {
      if (Array.isArray(input)) return parseLevels(input, name);
      if (typeof input === "boolean") return input ? "auto" : null;
      if (typeof input !== "string") return parseStep(input, name);
      const text = input.trim().replace(/\s%/g, "%");
      if (/^(|auto|true|ticks)$/i.test(text)) return "auto";
      if (/^(none|false)$/i.test(text)) return null;
      // "0,50,100" is a list, but "2,5" and "0 1,000" may hold a decimal comma or a thousands separator.
      const isCommaList = !/[\s;]/.test(text) && text.split(",").length > 2 && !/,0\d/.test(text);
      const items = text.split(isCommaList ? "," : /\s*;\s*|,?\s+,?\s*|(?<!\d),|,(?!\d)/).filter(Boolean);
      return items.length === 1 ? parseStep(items[0], name) : parseLevels(items, name);
    },
  };
}

type GivenLabels = boolean | string | readonly (string | number)[];

/** The stored value is `true` for numbers, `false` for no labels, or else a list of texts. */
export function tickLabels(): Option<boolean | readonly string[], boolean | readonly string[], GivenLabels> {
  return {
    type: "boolean",
    initial: false,
    parse(input, name) {
      const words = typeof input === "string" ? input.trim().split(input.includes(",") ? /\s*,\s*/ : /\s+/) : [];
      const list: unknown[] | undefined = Array.isArray(input) ? input : words.length > 1 ? words : undefined;
      if (!list) return flag().parse(input, name);
      if (list.length > MAX_TICKS) throw tooManyTicks(name, list.length);
      const texts = Array.from(list, (item, row) => {
        if (item != null && typeof item !== "string" && typeof item !== "number")
          throw new TypeError(`${name}[${row}] must be text, not ${describe(item)}`);
        const text = String(item ?? "").replace(/\s+/g, " ");
        if (text.length <= MAX_LABEL_LENGTH) return text;
        throw new RangeError(`${name}[${row}] has ${text.length} characters, over the limit of ${MAX_LABEL_LENGTH}`);
      });
      return texts.length > 0 && Object.freeze(texts);
    },
  };
}

type Hold = "none" | "max" | "min" | "both";

/** `hold` can also be written as a flag, which holds the maximum. */
export function hold(): Option<Hold, Hold, Hold | boolean> {
  const words = choice("none", "max", "min", "both");
  return {
    ...words,
    keepsSpaces: true,
    parse(input, name) {
      const isFlag =
        typeof input === "boolean" || (typeof input === "string" && /^\s*(|true|false|hold)\s*$/i.test(input));
      if (!isFlag) return words.parse(input, name);
      return flag().parse(input, name) ? "max" : "none";
    },
  };
}

/** The stored value is the chosen words, with spaces between. */
export function indicator(): Option<string, string, string | readonly string[]> {
  return {
    type: "string",
    initial: "fill",
    parse(input, name) {
      const isText = typeof input === "string" || Array.isArray(input);
      const words = String(isText ? input : "?")
        .toLowerCase()
        .split(/[\s,+|]+/)
        .filter(Boolean);
      if (words.every((word) => INDICATORS.includes(word)))
        return INDICATORS.filter((word) => words.includes(word)).join(" ");
      throw new (isText ? RangeError : TypeError)(
        `${name} must be one or more of ${INDICATORS.join(", ")}, not ${describe(input)}`,
      );
    },
  };
}

/** A second value on a gauge, such as an average or a limit. */
export interface GaugeMark {
  /** The value to mark, in the gauge's units or as a percentage. Missing data hides the mark. */
  value: number | string | null | undefined;
  /** The colour of the mark, as CSS or `0xRRGGBB`. The default is `--hud-needle-color`. */
  color?: string | number | null | undefined;
  /** The shape of the mark. The default is a line across the track. */
  indicator?: "line" | "needle" | "arrow" | null | undefined;
}

export interface ParsedMark {
  level: Level | null;
  color: string | undefined;
  indicator: "line" | "needle" | "arrow";
}

export function marks(): Option<ParsedMark[], readonly GaugeMark[] | null, readonly GaugeMark[]> {
  return {
    type: "GaugeMark[]",
    initial: [],
    echoes: true,
    propertyOnly: true,
    parse(input, name) {
      if (!Array.isArray(input))
        throw new TypeError(`${name} must be an array of { value, color, indicator }, not ${describe(input)}`);
      if (input.length > MAX_MARKS)
        throw new RangeError(`${name} has ${input.length} entries, over the limit of ${MAX_MARKS}`);
      return Array.from(input, (mark, row) => {
        const at = `${name}[${row}]`;
        const { value, color, indicator } = checkOptions(mark, at, ["value", "color", "indicator"]);
        return {
          level: parseLevel(value, `${at}.value`),
          color: isBlank(color) ? undefined : cssColor(grafanaColor(color) ?? color, `${at}.color`),
          indicator: parseOption(choice("line", "needle", "arrow"), indicator, `${at}.indicator`),
        };
      });
    },
  };
}
