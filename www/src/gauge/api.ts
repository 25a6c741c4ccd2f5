// What a ring and a bar have in common.

import { MAX_STOPS, MAX_WHEELS } from "../constants.js";
import { fontCssProperties } from "../text/font-properties.js";
import { affix, locale } from "../text/number/options.js";
import { type AlarmEvents, type AlarmMembers, alarmOptions, textOptions } from "../value/api.js";
import type { SvgMembers, WidgetEvents } from "../widget/api.js";
import { commonCssProperties, stopsProperty, textColorProperty } from "../widget/css-properties.js";
import { type ChangeOptions, commonOptions, flag, numeric } from "../widget/options.js";
import { type ValueMembers, valueCssProperties, valueOptions } from "../widget/value-api.js";
import { hold, indicator, marks, tickLabels, ticks } from "./dial-options.js";
import { dialOptions, scaleOptions, trackStyleCssProperties, trackStyleOptions } from "./generated.js";
import { level, stack, thresholds } from "./levels.js";

export const gaugeOptions = {
  ...commonOptions,
  /** A visible title, which is laid out with the dial. It is the accessible name unless there is a `label`. */
  caption: { ...affix(), keepsSpaces: false },
  /** The reading, from `min` to `max` or as a percentage. The fill is clamped, but this keeps what it was given. */
  value: level(),
  /** `value` as a share of the range: 0 is `min` and 1 is `max`. */
  progress: level(),
  ...scaleOptions,
  /** The value that the fill grows from, either way. By default, `min`. */
  origin: level(),
  ...alarmOptions,
  /** Up to 32 `{ value, color }` parts, drawn end to end in place of `value`. */
  stack: stack(),
  /** Takes the role `meter` in place of `progressbar`. */
  meter: flag(),
  /** `auto`, one step such as `20` or `10%`, or two or more values. Up to 1,000 ticks. */
  ticks: ticks(),
  /** Numbers at the ticks, or a text for each tick, such as `N E S W`. Those that would collide are thinned evenly. */
  tickLabels: tickLabels(),
  /** A thin band along the track whose colours always show, written as `thresholds` are. Up to 32. */
  zones: thresholds(),
  /** One or more of `fill`, `needle`, `arrow` and `dot`. */
  indicator: indicator(),
  /** A value to mark across the track. */
  target: level(),
  /** The steps in which the user moves an `adjustable` gauge's target. By default, a power of ten near a hundredth of the range. */
  step: numeric(null, { min: 0 }),
  /** Up to 8 more values to show, as `{ value, color, indicator }`. The indicator is `line`, `needle` or `arrow`. */
  marks: marks(),
  /** Marks the highest or the lowest value so far, or both. The bare attribute means `max`. */
  hold: hold(),
  ...dialOptions,
  ...textOptions,
  /** The readout's decimals. By default, those that `format` gives, or else enough to show a hundredth of the range. */
  decimals: numeric(null, { min: 0, max: MAX_WHEELS - 1, integer: true }),
  /** The locale of the readout and the labels. By default, the nearest `lang`. */
  locale: locale(),
  /** The first value animates from this one, when the gauge first comes into view. */
  from: level(),
  ...valueOptions,
  ...trackStyleOptions,
};

export const gaugeCssProperties = {
  ...commonCssProperties,
  ...valueCssProperties,
  /** Up to 32 colour stops along the track, as in `teal, gold 60%, red`. The fill reveals them. */
  gradient: stopsProperty(MAX_STOPS),
  /** The colour of the ticks and their labels. */
  tickColor: textColorProperty("CanvasText"),
  /** The colour of the needle, the arrow, the dot and the held extremes. */
  needleColor: textColorProperty("CanvasText"),
  /** The colour of the target's mark. */
  targetColor: textColorProperty("Highlight"),
  /** The readout's colour. */
  readoutColor: textColorProperty("CanvasText"),
  ...fontCssProperties,
  ...trackStyleCssProperties,
};

export interface Extremes {
  min: number;
  max: number;
}

export interface GaugeEvents extends AlarmEvents, WidgetEvents {
  /** The user has moved an `adjustable` gauge's `target`. It bubbles. */
  input: Event;
  /** The user has finished moving the `target`. It bubbles. */
  change: Event;
}

export interface GaugeMembers extends SvgMembers, ValueMembers, AlarmMembers {
  /** Sets `value` from a share of the range: 0 is `min` and 1 is `max`. */
  setProgress(fraction: number | string | null | undefined, options?: ChangeOptions): void;
  /** The readout's text, with its unit. */
  readonly formatted: string;
  /** The lowest and the highest value so far, or `null` with no `hold` or no value yet. */
  readonly held: Extremes | null;
  /** Starts `held` again from the present value. */
  resetHold(): void;
  /** The scale's value at a point, in CSS pixels from the top left corner. It is `null` until the wasm has loaded. */
  valueAt(px: number, py: number): number | null;
}

export const GAUGE_MEMBERS: readonly (keyof GaugeMembers)[] = [
  "setProgress",
  "formatted",
  "held",
  "resetHold",
  "valueAt",
  "stale",
  "toSVG",
  "level",
];
