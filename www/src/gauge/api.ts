// What a ring and a bar have in common.

import { MAX_STOPS, MAX_WHEELS } from "../constants.js";
import { commonCssProperties, stopsProperty, textColorProperty } from "../css/properties.js";
import { fontCssProperties } from "../text/font-properties.js";
import { affix, locale } from "../text/number/options.js";
import { type AlarmEvents, type AlarmMembers, alarmOptions, textOptions } from "../value/api.js";
import type { SvgMembers, WidgetEvents } from "../widget/api.js";
import { type ChangeOptions, commonOptions, flag, numeric } from "../widget/options.js";
import { type ValueMembers, valueCssProperties, valueOptions } from "../widget/value-api.js";
import { hold, indicator, marks, tickLabels, ticks } from "./dial-options.js";
import { dialOptions, scaleOptions, trackStyleCssProperties, trackStyleOptions } from "./generated.js";
import { level, stack, thresholds } from "./levels.js";

export const gaugeOptions = {
  ...commonOptions,
  /**
   * A visible title, under a ring or a vertical bar and above a horizontal bar. A long caption shrinks a little, and is
   * then cut short. It is also the accessible name if there is no `label`.
   */
  caption: { ...affix(), keepsSpaces: false },
  /**
   * The value to show, between `min` and `max` or as a percentage such as `72%`. The fill stops at the ends of the
   * track, but this property keeps what you gave it.
   */
  value: level(),
  /** The value as a fraction of the range, where 0 is `min` and 1 is `max`. It is `null` when there is no value. */
  progress: level(),
  ...scaleOptions,
  /** The value from which the fill grows, in either direction. The default is `min`. */
  origin: level(),
  ...alarmOptions,
  /** Several parts to draw end to end in place of `value`, such as `[{ value: 20, color: "teal" }, { value: 35 }]`. */
  stack: stack(),
  /**
   * Gives the gauge the ARIA role `meter` in place of `progressbar`. Use it for a measurement, such as a temperature.
   */
  meter: flag(),
  /**
   * Where the ticks are. `auto` picks as many round numbers as fit. One number, such as `20` or `25%`, puts a tick at
   * each of its multiples. A list, such as `0 37 100`, puts ticks at those values.
   */
  ticks: ticks(),
  /**
   * Shows a number at each tick. To show texts instead, list them in the order of the ticks, separated by commas or
   * else by spaces, as in `N E S W`.
   */
  tickLabels: tickLabels(),
  /**
   * Coloured bands beside the track, which show whatever the value is. They have the syntax of `thresholds`. If there
   * is no base colour, the first band starts at the first value.
   */
  zones: thresholds(),
  /** What shows the value: one or more of `fill`, `needle`, `arrow` and `dot`, separated by spaces. */
  indicator: indicator(),
  /** A goal or a setpoint, which is marked by a line across the track. */
  target: level(),
  /**
   * The step by which the user moves the `target` of an `adjustable` gauge. The default is a power of ten near a
   * hundredth of the range.
   */
  step: numeric(null, { min: 0 }),
  /** More values to mark on the scale, such as an average or a limit. They animate as the main value does. */
  marks: marks(),
  /**
   * Marks the highest value so far, the lowest, or both. Every value that you write counts, even one that was never
   * drawn. `hold` with no value means `max`.
   */
  hold: hold(),
  ...dialOptions,
  ...textOptions,
  /**
   * The number of decimals in the readout. By default, `format` or `notation` decides, or else there are enough to show
   * a hundredth of the range.
   */
  decimals: numeric(null, { min: 0, max: MAX_WHEELS - 1, integer: true }),
  /** The locale of the readout and the tick labels. The default is the nearest `lang` attribute. */
  locale: locale(),
  /**
   * A starting value. The gauge shows it until it first comes into view, and then animates to `value`. The readout
   * counts up only with `readout-roll`.
   */
  from: level(),
  ...valueOptions,
  ...trackStyleOptions,
};

export const gaugeCssProperties = {
  ...commonCssProperties,
  ...valueCssProperties,
  /** Colour stops along the whole track, as in `teal, gold 60%, red`. The fill uncovers them as it grows. */
  gradient: stopsProperty(MAX_STOPS),
  /** The colour of the ticks, their labels and the caption. */
  tickColor: textColorProperty("CanvasText"),
  /** The colour of the needle, the arrow, the dot and the marks of `hold`. */
  needleColor: textColorProperty("CanvasText"),
  /** The colour of the target's mark. */
  targetColor: textColorProperty("Highlight"),
  /** The colour of a gauge's readout. */
  readoutColor: textColorProperty("CanvasText"),
  ...fontCssProperties,
  ...trackStyleCssProperties,
};

export interface Extremes {
  min: number;
  max: number;
}

export interface GaugeEvents extends AlarmEvents, WidgetEvents {
  /** The user is moving the `target` of an `adjustable` gauge. It fires for each move, and bubbles. */
  input: Event;
  /** The user has released the `target`, or moved it with a key. It bubbles. */
  change: Event;
}

/** @cssstate out-of-range - The value is outside `min` and `max`. An arrowhead then shows at that end of the track. */
export interface GaugeMembers extends SvgMembers, ValueMembers, AlarmMembers {
  /** Sets `value` from a fraction of the range, where 0 is `min` and 1 is `max`. */
  setProgress(fraction: number | string | null | undefined, options?: ChangeOptions): void;
  /** The readout's text, with its unit. Screen readers announce it as the value. */
  readonly formatted: string;
  /**
   * The lowest and the highest value so far, as `{ min, max }`. It is `null` if `hold` is off or there has been no
   * value.
   */
  readonly held: Extremes | null;
  /** Forgets the held extremes, and starts again from the current value. */
  resetHold(): void;
  /**
   * Returns the scale's value at a point, which is given in CSS pixels from the top left corner. A point past an end of
   * the track gives that end. The result is `null` until the wasm has loaded.
   */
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
