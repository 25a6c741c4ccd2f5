// A sample is a widget's computed style as text: the palette on one line, then a line for each CSS
// property in its table's order. Comparing two is a cheap way to see whether anything changed.

import { describe, splitList } from "../widget/options.js";
import { parseColor } from "./color.js";
import { type CssProperty, type CssPropertyTable, type CssPropertyValues, kebabCase } from "./properties.js";

interface ParsedSample<Table extends CssPropertyTable> {
  readonly sample: string;
  readonly values: CssPropertyValues<Table>;
  readonly palette: readonly number[];
  /** For each property that can't be used: its place in the table, and why. */
  readonly faults: readonly [index: number, error: unknown][];
}

const EXPECTED: Record<NonNullable<CssProperty["syntax"]>, string> = {
  "<color>": "a CSS colour",
  "<color>#": 'colour stops with commas between, such as "teal, gold 60%, red"',
  "<length-percentage>": 'a CSS length such as "8px" or "20%"',
  "<time>": 'a CSS time such as "250ms" or "0s"',
  "<number>": "a number",
  "<easing-function>": 'a CSS easing such as "ease-out" or "steps(4)"',
};

const lastParsed = new Map<CssPropertyTable, ParsedSample<CssPropertyTable>>();

/** The palette is the colours that options name. */
export function paletteCss(colors: readonly string[]): string {
  return colors.join();
}

/** The line for a property whose `given` value the browser refused. */
export function refusedLine(fallback: string, given: string): string {
  return `${fallback}\t${given.replace(/\s+/g, " ")}`;
}

/**
 * A property that can't be used gives its default, and is reported unless the sample `before` had the same fault.
 * Neighbouring widgets mostly have the same style, so the last result is shared and must not be changed.
 */
export function parseSample<Table extends CssPropertyTable>(
  table: Table,
  sample: string,
  report: (error: unknown) => void,
  before = "",
): ParsedSample<Table> {
  let parsed = lastParsed.get(table);
  if (parsed?.sample !== sample) {
    parsed = parse(table, sample);
    lastParsed.set(table, parsed);
  }
  for (const [index, error] of parsed.faults) {
    const given = (text: string) => text.split("\n")[index + 1]?.split("\t").at(-1);
    if (given(sample) !== given(before)) report(error);
  }
  return parsed as ParsedSample<Table>;
}

function parse(table: CssPropertyTable, sample: string): ParsedSample<CssPropertyTable> {
  const [colors = "", ...lines] = sample.split("\n");
  const faults: [number, unknown][] = [];
  const values = Object.entries(table).map(([name, { syntax, read }], index) => {
    const [computed = "", refused] = lines[index]?.split("\t") ?? [];
    if (refused && syntax) {
      faults.push([
        index,
        new TypeError(`--hud-${kebabCase(name)} must be ${EXPECTED[syntax]}, not ${describe(refused)}`),
      ]);
    }
    try {
      return [name, read(computed)];
    } catch (error) {
      faults.push([index, error]);
      return [name, read("")];
    }
  });
  const palette = splitList(colors, /,/).map((color) => parseColor(color) ?? 0);
  return { sample, values: Object.fromEntries(values), palette, faults };
}
