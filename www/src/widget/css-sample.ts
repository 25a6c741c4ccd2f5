// A sample is a widget's computed style as text: the palette on one line, then a line for each CSS
// property in its table's order. Comparing two is a cheap way to see whether anything changed.

import { type CssPropertyTable, type CssPropertyValues, parseGradient } from "./css-properties.js";

interface ParsedSample<Table extends CssPropertyTable> {
  readonly sample: string;
  readonly values: CssPropertyValues<Table>;
  readonly palette: readonly number[];
}

const lastParsed = new Map<CssPropertyTable, ParsedSample<CssPropertyTable>>();

/** The palette is the colours that options name, as a gradient. That needs two stops, so a dummy comes first. */
export function paletteCss(colors: readonly string[]): string {
  return colors.length > 0 ? `linear-gradient(red, ${colors.join()})` : "";
}

/**
 * A property that can't be used is reported, and read as if it were empty. Neighbouring widgets
 * mostly have the same style, so the last result is shared and must not be changed.
 */
export function parseSample<Table extends CssPropertyTable>(
  table: Table,
  sample: string,
  report: (error: unknown) => void,
): ParsedSample<Table> {
  let parsed = lastParsed.get(table);
  if (parsed?.sample !== sample) {
    const [gradient = "", ...computed] = sample.split("\n");
    const values = Object.entries(table).map(([name, property], index) => {
      try {
        return [name, property.read(computed[index] ?? "")];
      } catch (error) {
        report(error);
        return [name, property.read("")];
      }
    });
    const [, ...stops] = parseGradient(gradient);
    parsed = { sample, values: Object.fromEntries(values), palette: stops.map((stop) => stop.color) };
    lastParsed.set(table, parsed);
  }
  return parsed as ParsedSample<Table>;
}
