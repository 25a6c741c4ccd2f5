// Texts and colours that stand for certain values, such as "Off" for 0.

import { MAX_STOPS } from "../constants.js";
import { cssColor } from "../css/color.js";
import { grafanaColor } from "../gauge/grafana-colors.js";
import { affix } from "../text/number/options.js";
import { checkOptions, describe, isBlank, type Option, parseNumber } from "../widget/options.js";

/** A text or a colour for one value, or for a range of values. */
export interface Mapping {
  /** The one value that the mapping matches. `null` matches missing data. */
  value?: number | string | null | undefined;
  /** The lowest value that the mapping matches. Leave it out for a range with no lower end. */
  from?: number | string | null | undefined;
  /** The highest value that the mapping matches. Leave it out for a range with no upper end. */
  to?: number | string | null | undefined;
  /** The text to show. If there is none, the number is shown. */
  text?: string | number | null | undefined;
  /** The colour to use, as CSS or `0xRRGGBB`. It overrides a threshold's colour. */
  color?: string | number | null | undefined;
}

export interface ParsedMapping {
  /** Both ends are NaN in a mapping for missing data. */
  from: number;
  to: number;
  text: string | undefined;
  /** As CSS. */
  color: string | undefined;
}

/** The index of the first mapping that matches `value`, or -1. */
export function findMapping(mappings: readonly ParsedMapping[], value: number | null): number {
  return mappings.findIndex(({ from, to }) => (value === null ? Number.isNaN(from) : from <= value && value <= to));
}

/** The mappings' part of a widget's palette: one colour for each mapping. */
export const mappingColors = (mappings: readonly ParsedMapping[]): string[] =>
  mappings.map(({ color }) => color ?? "currentColor");

function parseMapping(input: unknown, name: string): ParsedMapping {
  const { value, from, to, text, color } = checkOptions(input, name, ["value", "from", "to", "text", "color"]);
  const end = (given: unknown, key: string, open: number) => {
    const number = parseNumber(given, `${name}.${key}`);
    return Number.isNaN(number) ? open : number;
  };
  const isRange = !(isBlank(from) && isBlank(to));
  if (isRange ? !isBlank(value) : value === undefined)
    throw new TypeError(`${name} must have either a value, or a range with from and to`);
  const exact = end(value, "value", Number.NaN);
  const [low, high] = isRange ? [end(from, "from", -Infinity), end(to, "to", Infinity)] : [exact, exact];
  if (low > high) throw new RangeError(`${name}.from is ${low}, which is above its to of ${high}`);
  return {
    from: low,
    to: high,
    text: text == null ? undefined : affix().parse(text, `${name}.text`),
    color: isBlank(color) ? undefined : cssColor(grafanaColor(color) ?? color, `${name}.color`),
  };
}

export function mappings(): Option<ParsedMapping[], readonly Mapping[] | null, readonly Mapping[]> {
  return {
    type: "Mapping[]",
    initial: [],
    echoes: true,
    propertyOnly: true,
    parse(input, name) {
      if (!Array.isArray(input))
        throw new TypeError(`${name} must be an array of { value, text, color }, not ${describe(input)}`);
      if (input.length > MAX_STOPS)
        throw new RangeError(`${name} has ${input.length} entries, over the limit of ${MAX_STOPS}`);
      return Array.from(input, (item, row) => parseMapping(item, `${name}[${row}]`));
    },
  };
}
