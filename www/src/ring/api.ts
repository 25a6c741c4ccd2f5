import type { HandleOptions, WidgetElement, WidgetHandle } from "../widget/api.js";
import { colorProperty, commonCssProperties, lengthProperty, stopsProperty } from "../widget/css-properties.js";
import { image } from "../widget/image-source.js";
import { type ChangeOptions, choice, commonOptions, flag, numeric } from "../widget/options.js";
import { level, MAX_STOPS, stack, thresholds } from "./values.js";

const DEGREES = "deg|°";

export const ringOptions = {
  ...commonOptions,
  /** The reading, from `min` to `max` or as a percentage. The arc is clamped, but this keeps what it was given. */
  value: level(),
  /** `value` as a share of the range: 0 is `min` and 1 is `max`. */
  progress: level(),
  /** The value at the start of the track. */
  min: numeric(0),
  /** The value at the end of the track. */
  max: numeric(1),
  /** The value that the fill grows from, either way. By default, `min`. */
  origin: level(),
  /** Where the track starts, in degrees clockwise from 12 o'clock. */
  startAngle: numeric(0, { unit: DEGREES }),
  /** The track's length in degrees. */
  sweep: numeric(360, { min: 0, max: 360, unit: DEGREES }),
  /** Runs the track counter-clockwise from its start. */
  counterclockwise: flag(),
  /** How arcs end. Round caps count as part of the length, and an arc too short for them is a shrinking dot. */
  cap: choice("butt", "round"),
  /** Shows a hairline at zero. */
  sliver: flag(),
  /** Cuts the track into this many equal blocks, up to 360. */
  segments: numeric(0, { min: 0, max: 360, integer: true }),
  /** The width of the gaps between blocks, in CSS pixels. */
  segmentGap: numeric(2, { min: 0, unit: "px" }),
  /** The whole fill's colour from each value on, as in `70% orange, 90% red`. Up to 32. */
  thresholds: thresholds(),
  /** Up to 32 `{ value, color }` parts, drawn end to end in place of `value`. */
  stack: stack(),
  /** Past `max`, goes round again with a visible tip. */
  laps: flag(),
  /** Shows a spinner in place of the value. */
  indeterminate: flag(),
  /** Takes the role `meter` in place of `progressbar`. */
  meter: flag(),
  /** An image whose alpha gives the ring's shape. */
  mask: image(),
};

export const ringCssProperties = {
  ...commonCssProperties,
  /** The colour of the part that isn't filled. */
  trackColor: colorProperty(
    "color-mix(in srgb, currentColor 16%, transparent)",
    "color-mix(in srgb, CanvasText 30%, Canvas)",
  ),
  /** Measured inward. A percentage is of the radius, so `100%` is a pie. */
  thickness: lengthProperty("16%"),
  /** The width of a line along the inside of the track's edge. */
  outlineWidth: lengthProperty("0px"),
  /** The outline's colour. */
  outlineColor: colorProperty("currentColor", "CanvasText"),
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
