import { MAX_STOPS } from "../constants.js";
import type { HandleOptions, WidgetElement, WidgetHandle } from "../widget/api.js";
import { commonCssProperties, stopsProperty } from "../widget/css-properties.js";
import { type ChangeOptions, commonOptions, flag } from "../widget/options.js";
import { ringStyleCssProperties, ringStyleOptions, scaleOptions } from "./generated.js";
import { level, stack, thresholds } from "./values.js";

export const ringOptions = {
  ...commonOptions,
  /** The reading, from `min` to `max` or as a percentage. The arc is clamped, but this keeps what it was given. */
  value: level(),
  /** `value` as a share of the range: 0 is `min` and 1 is `max`. */
  progress: level(),
  ...scaleOptions,
  /** The value that the fill grows from, either way. By default, `min`. */
  origin: level(),
  ...ringStyleOptions,
  /** The whole fill's colour from each value on, as in `70% orange, 90% red`. Up to 32. */
  thresholds: thresholds(),
  /** Up to 32 `{ value, color }` parts, drawn end to end in place of `value`. */
  stack: stack(),
  /** Takes the role `meter` in place of `progressbar`. */
  meter: flag(),
};

export const ringCssProperties = {
  ...commonCssProperties,
  ...ringStyleCssProperties,
  /** Up to 32 colour stops along the track, as in `teal, gold 60%, red`. The fill reveals them. */
  gradient: stopsProperty(MAX_STOPS),
};

export interface RingMembers {
  /** Sets `value` from a share of the range: 0 is `min` and 1 is `max`. */
  setProgress(fraction: number | string | null | undefined, options?: ChangeOptions): void;
}

/** A progress ring, gauge or pie. Its children are centred in it. */
export type HudRingElement = WidgetElement<typeof ringOptions> & RingMembers;
export type RingHandle = WidgetHandle<typeof ringOptions, typeof ringCssProperties> & RingMembers;
export type RingOptions = HandleOptions<typeof ringOptions, typeof ringCssProperties>;
