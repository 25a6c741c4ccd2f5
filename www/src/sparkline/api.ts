import { MAX_SAMPLES, MAX_WHEELS } from "../constants.js";
import { level } from "../gauge/levels.js";
import { fontCssProperties } from "../text/font-properties.js";
import { affix, locale } from "../text/number/options.js";
import { type AlarmEvents, type AlarmMembers, alarmOptions, textOptions } from "../value/api.js";
import type { HandleOptions, SvgMembers, WidgetElement, WidgetEvents, WidgetHandle } from "../widget/api.js";
import { commonCssProperties, textColorProperty } from "../widget/css-properties.js";
import { choice, commonOptions, numeric } from "../widget/options.js";
import { type ValueMembers, valueCssProperties, valueOptions } from "../widget/value-api.js";
import { sparklineStyleCssProperties, sparklineStyleOptions } from "./generated.js";
import { type SampleTime, type SampleValue, sampleList } from "./input.js";

export const sparklineOptions = {
  ...commonOptions,
  /** A visible title in the top left corner. It is the accessible name unless there is a `label`. */
  caption: { ...affix(), keepsSpaces: false },
  /** Replaces all the samples, as in `3 5 4`. The property takes an array too. `null` or `NaN` leaves a gap. */
  values: sampleList(),
  /** How the samples are drawn. `states` is a strip in the colours of `mappings` or `thresholds`. */
  type: choice("line", "area", "step", "bars", "states"),
  /** How many samples the width holds, up to 1,000,000. Older ones are dropped. By default, the samples fill the width. */
  points: numeric(null, { min: 1, max: MAX_SAMPLES, integer: true }),
  /** The milliseconds that the width holds. Samples are then placed by time, and `points` is ignored. */
  window: numeric(null, { min: 1, unit: "ms" }),
  ...sparklineStyleOptions,
  ...alarmOptions,
  /** A value to mark with a dashed line. */
  target: level(),
  ...textOptions,
  /** The number of decimals. By default, those that `format` gives, or else enough to show how the samples differ. */
  decimals: numeric(null, { min: 0, max: MAX_WHEELS - 1, integer: true }),
  /** The locale of values and times. By default, the nearest `lang`. */
  locale: locale(),
  ...valueOptions,
  /** Names what the samples are of. When it changes, as in a recycled row, the last item's samples are dropped. */
  itemKey: valueOptions.itemKey,
};

export const sparklineCssProperties = {
  /** The line's colour. An area is a tint of it. */
  color: commonCssProperties.color,
  ...sparklineStyleCssProperties,
  /** The colour of the target's line and the pointer's line. */
  targetColor: textColorProperty("Highlight"),
  /** The caption's colour. */
  tickColor: textColorProperty("CanvasText"),
  /** The readout's colour. */
  readoutColor: textColorProperty("CanvasText"),
  /** How long the readout rolls, with `readout-roll`. Samples always show at once. */
  duration: commonCssProperties.duration,
  /** Any CSS easing function, for a readout that rolls. */
  easing: valueCssProperties.easing,
  ...fontCssProperties,
};

export interface SparklineEvents extends AlarmEvents, WidgetEvents {}

export interface SparklineMembers extends ValueMembers, AlarmMembers, SvgMembers {
  /** Adds one sample. `time` is milliseconds since 1970, a `Date` or ISO 8601, and is now by default. A late sample goes to its place in time. */
  push(value: SampleValue, time?: SampleTime): void;
  /** Replaces all the samples, from arrays or typed arrays. `null` or `NaN` leaves a gap. `times` may be in any order. */
  setSamples(values: ArrayLike<SampleValue>, times?: ArrayLike<SampleTime> | null): void;
  /** The number of samples that are kept, gaps included. */
  readonly sampleCount: number;
  /** The newest sample's value, or `null` if that is missing. */
  readonly value: number | null;
  /** The newest value as text, with its unit. */
  readonly formatted: string;
}

/** A small chart of recent samples, with no axes. */
export type HudSparklineElement = WidgetElement<typeof sparklineOptions, SparklineEvents> & SparklineMembers;
export type SparklineHandle = WidgetHandle<typeof sparklineOptions, typeof sparklineCssProperties, SparklineEvents> &
  SparklineMembers;
export type SparklineOptions = HandleOptions<typeof sparklineOptions, typeof sparklineCssProperties>;
