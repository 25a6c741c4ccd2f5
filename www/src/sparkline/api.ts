import { MAX_SAMPLES, MAX_WHEELS } from "../constants.js";
import { commonCssProperties, textColorProperty } from "../css/properties.js";
import { level } from "../gauge/levels.js";
import { fontCssProperties } from "../text/font-properties.js";
import { affix, locale } from "../text/number/options.js";
import { type AlarmEvents, type AlarmMembers, alarmOptions, textOptions } from "../value/api.js";
import type { HandleOptions, SvgMembers, WidgetElement, WidgetEvents, WidgetHandle } from "../widget/api.js";
import { choice, commonOptions, numeric } from "../widget/options.js";
import { type ValueMembers, valueCssProperties, valueOptions } from "../widget/value-api.js";
import { sparklineStyleCssProperties, sparklineStyleOptions } from "./generated.js";
import { type SampleTime, type SampleValue, sampleList } from "./input.js";

export const sparklineOptions = {
  ...commonOptions,
  /** A visible title in the top left corner. It is also the accessible name if there is no `label`. */
  caption: { ...affix(), keepsSpaces: false },
  /** The samples, as in `3 5 4`. Setting it replaces all of them. The property also takes an array. */
  values: sampleList(),
  /** How the samples are drawn. */
  type: choice("line", "area", "step", "bars", "states"),
  /**
   * How many samples fit across the width. The newest is at the right edge, and older ones are dropped. By default, the
   * samples are spread to fill the width.
   */
  points: numeric(null, { min: 1, max: MAX_SAMPLES, integer: true }),
  /**
   * How many milliseconds fit across the width. Samples are then placed by their times, the chart scrolls with the
   * clock, and `points` is ignored.
   */
  window: numeric(null, { min: 1, unit: "ms" }),
  ...sparklineStyleOptions,
  ...alarmOptions,
  /** A value to mark with a dashed line. */
  target: level(),
  ...textOptions,
  /**
   * The number of decimals in the readout and the tooltip. By default, `format` decides, or else there are enough to
   * tell the samples apart.
   */
  decimals: numeric(null, { min: 0, max: MAX_WHEELS - 1, integer: true }),
  /** The locale of values and times. The default is the nearest `lang` attribute. */
  locale: locale(),
  ...valueOptions,
  /**
   * Identifies the item that the sparkline shows, for lists that reuse their rows. When the key changes, the previous
   * item's samples are dropped.
   */
  itemKey: valueOptions.itemKey,
};

export const sparklineCssProperties = {
  /** The colour of the line or the bars. An area is a tint of this colour. */
  color: commonCssProperties.color,
  ...sparklineStyleCssProperties,
  /** The colour of the target's line, and of the line under the pointer. */
  targetColor: textColorProperty("Highlight"),
  /** The caption's colour. */
  tickColor: textColorProperty("CanvasText"),
  /** The colour of a sparkline's readout. */
  readoutColor: textColorProperty("CanvasText"),
  /** How long the readout takes to roll, with `readout-roll`. Samples always show at once. */
  duration: commonCssProperties.duration,
  /** The CSS easing function for a readout that rolls. */
  easing: valueCssProperties.easing,
  ...fontCssProperties,
};

export interface SparklineEvents extends AlarmEvents, WidgetEvents {}

export interface SparklineMembers extends ValueMembers, AlarmMembers, SvgMembers {
  /** Adds one sample. `time` is a `Date`, milliseconds since 1970, or ISO 8601, and defaults to now. */
  push(value: SampleValue, time?: SampleTime): void;
  /** Replaces all the samples, from arrays or typed arrays. `times` may be in any order. */
  setSamples(values: ArrayLike<SampleValue>, times?: ArrayLike<SampleTime> | null): void;
  /** The number of samples that the sparkline holds, including gaps. */
  readonly sampleCount: number;
  /** The value of the newest sample, or `null` if that sample is a gap. */
  readonly value: number | null;
  /** The newest value as text, with its unit. */
  readonly formatted: string;
}

/**
 * A small chart of recent samples, with no axes.
 * @csspart tooltip - The box that shows the value and the time of the sample under the pointer.
 * @cssstate out-of-range - The newest sample is outside `min` and `max`. A triangle then marks that edge.
 */
export type HudSparklineElement = WidgetElement<typeof sparklineOptions, SparklineEvents> & SparklineMembers;
/** A sparkline in a hud, as `addSparkline` returns it. */
export type SparklineHandle = WidgetHandle<typeof sparklineOptions, typeof sparklineCssProperties, SparklineEvents> &
  SparklineMembers;
/** The options of `addSparkline`, and of the handle's `set`. */
export type SparklineOptions = HandleOptions<typeof sparklineOptions, typeof sparklineCssProperties>;
