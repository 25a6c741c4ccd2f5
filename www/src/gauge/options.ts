// What follows from a gauge's options taken together.

import { MAX_TICKS } from "../constants.js";
import type { CssPropertyValues } from "../css/properties.js";
import type { Alarm } from "../value/alarm.js";
import { mappingColors } from "../value/mappings.js";
import type { OptionValues } from "../widget/options.js";
import type { gaugeCssProperties, gaugeOptions } from "./api.js";
import { tooManyTicks } from "./dial-options.js";
import type { ColoredLevel } from "./levels.js";
import type { DialMark, StackPart, TickRule } from "./messages.js";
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
    hasCaption: options.caption !== "",
  };
}

/** The colours that options name, in the order of the widget's palette. */
export const namedColors = ({ thresholds, zones, stack, mappings, marks }: GaugeOptionValues): string[] => [
  ...[...thresholds, ...zones, ...stack].map((part) => part.color),
  ...mappingColors(mappings),
  ...marks.map(({ color }) => color ?? "currentColor"),
];

/** The colour of the mapping with this index, if it has one. */
export function mappedColor(options: GaugeOptionValues, palette: readonly number[], index: number): number | undefined {
  const { thresholds, zones, stack, mappings } = options;
  return mappings[index]?.color ? palette[thresholds.length + zones.length + stack.length + index] : undefined;
}

export function dialMarks(options: GaugeOptionValues, needleColor: number, palette: readonly number[]): DialMark[] {
  const { thresholds, zones, stack, mappings, marks } = options;
  const first = thresholds.length + zones.length + stack.length + mappings.length;
  return marks.map(({ level, color, indicator }, index) => ({
    value: toValue(options, level) ?? Number.NaN,
    color: (color ? palette[first + index] : undefined) ?? needleColor,
    indicator,
  }));
}

/** The fields of a style message that aren't an option or a CSS value as it stands. */
export function derivedStyle(
  options: GaugeOptionValues,
  cssValues: GaugeCssValues,
  palette: readonly number[],
  { alarm, mapping }: { alarm: Alarm | undefined; mapping: number },
) {
  const stops = (parts: readonly ColoredLevel[], first: number) =>
    parts.map(({ level }, index) => ({ at: toShare(options, level), color: palette[first + index] ?? 0 }));
  const shows = (word: string) => options.indicator.includes(word);
  const { minorTicks, scalePosition, hold, readout, readoutRoll, adjustable, notation, format } = options;
  const { tickColor, needleColor, targetColor } = cssValues;
  const [places, mapped] = [alarm?.places, mappedColor(options, palette, mapping)];
  // A mapping's colour replaces that of every threshold, and is the base below them.
  const base = mapped === undefined ? [] : [{ at: -Infinity, color: mapped }];
  const severities = Array.from(alarm?.severities ?? [], (severity) => severity ?? "none");
  const thresholds = stops(options.thresholds, 0).map(({ at, color }, index) => ({
    at: places?.[index] ?? at,
    color: mapped ?? color,
  }));
  return {
    scale: options,
    origin: toShare(options, options.origin) || 0,
    thresholds: [...base, ...thresholds],
    severities: [...base.map(() => "none" as const), ...severities],
    dial: {
      ...{ minorTicks, scalePosition, hold, readout, readoutRoll, adjustable, tickColor, needleColor, targetColor },
      // A function's labels can't be measured before the ticks are chosen. They are usually as short as those of `si`.
      notation: notation === "standard" && typeof format === "function" ? "si" : notation,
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
