// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { colorProperty, lengthProperty } from "../css/properties.js";
import { image } from "../widget/image-source.js";
import { choice, flag, numeric } from "../widget/options.js";

export const scaleOptions = {
  /** The value at the start of the track. */
  min: numeric(0),
  /** The value at the end of the track. */
  max: numeric(1),
  /** Makes the scale logarithmic, so that each power of ten takes the same length. `min` and `max` must be above 0. */
  logarithmic: flag(),
};

export const dialOptions = {
  /** The number of smaller ticks between two ticks. Fewer are drawn if they don't fit. */
  minorTicks: numeric(0, { min: 0, max: 99, integer: true }),
  /** The side of the track that has the ticks and labels. For a bar, `inside` is below it or to its right. */
  scalePosition: choice("inside", "outside"),
  /** Lets the user move `target` with the pointer and the keys. The gauge becomes a slider, and fires `input` and `change`. */
  adjustable: flag(),
  /** Shows the latest value as a number, sized to fit the gauge. */
  readout: flag(),
  /** Makes the readout roll to each new value, as a counter does. A rolling number can't be read, so use this for values that seldom change. */
  readoutRoll: flag(),
};

export const trackStyleOptions = {
  /** The shape of the fill's ends. Round ends count as part of its length, so a very short fill is a small dot. */
  cap: choice("butt", "round"),
  /** Shows a thin line of fill when the gauge is empty. */
  sliver: flag(),
  /** Divides the track into this many equal blocks. */
  segments: numeric(0, { min: 0, max: 360, integer: true }),
  /** The width of the gaps between blocks, in CSS pixels. */
  segmentGap: numeric(2, { min: 0, unit: "px" }),
  /** Shows a spinner in place of the value, for work whose progress is unknown. */
  indeterminate: flag(),
  /** An image whose opaque pixels give the track its shape. */
  mask: image(),
};

export const trackStyleCssProperties = {
  /** The colour of the part of the track that isn't filled. */
  trackColor: colorProperty(
    "color-mix(in srgb, currentColor 16%, transparent)",
    "color-mix(in srgb, CanvasText 30%, Canvas)",
  ),
  /** The width of an outline, which is drawn just inside the edge of the track. */
  outlineWidth: lengthProperty("0px"),
  /** The colour of the track's outline. */
  outlineColor: colorProperty("currentColor", "CanvasText"),
  /** The width of the bands of `zones`. A percentage refers to a ring's radius, or to a bar's shorter side. */
  zoneWidth: lengthProperty("calc(1.5px + 4%)"),
  /** The width of a glow round the fill, or round the needle if there is no fill. The track shrinks to make room for it. */
  glow: lengthProperty("0px"),
};
