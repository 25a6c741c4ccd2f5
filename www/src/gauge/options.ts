// What follows from a gauge's options taken together.

import { MAX_TICKS } from "../constants.js";
import { mappingColors } from "../value/mappings.js";
import type { CssPropertyValues } from "../widget/css-properties.js";
import type { OptionValues } from "../widget/options.js";
import type { gaugeCssProperties, gaugeOptions } from "./api.js";
import { tooManyTicks } from "./dial-options.js";
import type { ColoredLevel } from "./levels.js";
import type { StackPart, TickRule } from "./messages.js";
import { isLogarithmic, stackEnds, toShare, toValue } from "./scale.js";
import { isLongTape } from "./tape.js";

export type GaugeOptionValues = OptionValues<typeof gaugeOptions>;
export type GaugeCssValues = CssPropertyValues<typeof gaugeCssProperties>;

/** Why the scale can't be drawn as it is given. The wasm then draws a linear one, or automatic ticks. */
export function scaleConflict(options: GaugeOptionValues): RangeError | undefined {
  const { min, max, ticks } = options;
  if (options.logarithmic && !isLogarithmic(options))
    return new RangeError(`a logarithmic scale needs min and max above 0, not ${min} and ${max}`);
  const count = typeof ticks === "number" && !isLongTape(options) ? Math.abs(max - min) / ticks : 0;
  return count > MAX_TICKS ? tooManyTicks(`ticks of ${ticks} from ${min} to ${max}`, count) : undefined;
}

export function tickRule(options: GaugeOptionValues): TickRule {
  const { ticks, tickLabels } = options;
  return {
    isAuto: ticks === "auto",
    step: typeof ticks === "number" ? ticks : undefined,
    values: typeof ticks === "object" ? (ticks ?? []).map((level) => toValue(options, level) ?? 0) : [],
    hasLabels: tickLabels !== false,
    textCount: typeof tickLabels === "object" ? tickLabels.length : 0,
  };
}

/** The colours that options name, in the order of the widget's palette. */
export const namedColors = ({ thresholds, zones, stack, mappings }: GaugeOptionValues): string[] => [
  ...[...thresholds, ...zones, ...stack].map((part) => part.color),
  ...mappingColors(mappings),
];

/** The colour of the mapping with this index, if it has one. */
export function mappedColor(options: GaugeOptionValues, palette: readonly number[], index: number): number | undefined {
  const { thresholds, zones, stack, mappings } = options;
  return mappings[index]?.color ? palette[thresholds.length + zones.length + stack.length + index] : undefined;
}

/** What the present value changes in a gauge's style. */
export interface ValueStyle {
  /** Where the thresholds are, if a deadband may have moved them. */
  places: readonly number[] | undefined;
  mappedColor: number | undefined;
}

/** The fields of a style message that aren't an option or a CSS value as it stands. */
export function derivedStyle(
  options: GaugeOptionValues,
  cssValues: GaugeCssValues,
  palette: readonly number[],
  { places, mappedColor }: ValueStyle,
) {
  const stops = (parts: readonly ColoredLevel[], first: number) =>
    parts.map(({ level }, index) => ({ at: toShare(options, level), color: palette[first + index] ?? 0 }));
  const shows = (word: string) => options.indicator.includes(word);
  const { minorTicks, scalePosition, hold, readout, readoutRoll } = options;
  const { tickColor, needleColor, targetColor } = cssValues;
  const thresholds = stops(options.thresholds, 0).map(({ at, color }, index) => ({
    at: places?.[index] ?? at,
    color: mappedColor ?? color,
  }));
  return {
    scale: options,
    origin: toShare(options, options.origin) || 0,
    thresholds: mappedColor === undefined ? thresholds : [{ at: -Infinity, color: mappedColor }, ...thresholds],
    dial: {
      ...{ minorTicks, scalePosition, hold, readout, readoutRoll, tickColor, needleColor, targetColor },
      zones: stops(options.zones, options.thresholds.length),
      indicator: { fill: shows("fill"), needle: shows("needle"), arrow: shows("arrow"), dot: shows("dot") },
      target: toValue(options, options.target) ?? undefined,
    },
  };
}

export function stackParts(options: GaugeOptionValues, palette: readonly number[]): StackPart[] {
  const first = options.thresholds.length + options.zones.length;
  return stackEnds(options, options.stack).map((end, index, ends) => ({
    share: end - (ends[index - 1] ?? 0),
    color: palette[first + index] ?? 0,
  }));
}
