// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { colorProperty, lengthProperty } from "../widget/css-properties.js";
import { image } from "../widget/image-source.js";
import { choice, flag, numeric } from "../widget/options.js";

export const scaleOptions = {
  /** The value at the start of the track. */
  min: numeric(0),
  /** The value at the end of the track. */
  max: numeric(1),
  /** Gives each decade the same length. `min` and `max` must be above 0. */
  logarithmic: flag(),
};

export const dialOptions = {
  /** Smaller marks between two ticks, up to 99. Fewer are drawn if they don't fit. */
  minorTicks: numeric(0, { min: 0, max: 99, integer: true }),
  /** The side of the track that ticks and labels are on. A bar's `inside` is below or right. */
  scalePosition: choice("inside", "outside"),
  /** Lets the user move `target` with the pointer and the keys. The gauge becomes a slider, and fires `input` and `change`. */
  adjustable: flag(),
  /** Shows the newest value as a number, sized to fit. */
  readout: flag(),
  /** Makes the readout roll to each new value, as a counter does. It can't be read while it rolls. */
  readoutRoll: flag(),
};

export const trackStyleOptions = {
  /** How fills end. Round caps count as part of the length, and a fill too short for them is a shrinking dot. */
  cap: choice("butt", "round"),
  /** Shows a hairline at zero. */
  sliver: flag(),
  /** Cuts the track into this many equal blocks, up to 360. */
  segments: numeric(0, { min: 0, max: 360, integer: true }),
  /** The width of the gaps between blocks, in CSS pixels. */
  segmentGap: numeric(2, { min: 0, unit: "px" }),
  /** Shows a spinner in place of the value. */
  indeterminate: flag(),
  /** An image whose alpha gives the track's shape. */
  mask: image(),
};

export const trackStyleCssProperties = {
  /** The colour of the part that isn't filled. */
  trackColor: colorProperty(
    "color-mix(in srgb, currentColor 16%, transparent)",
    "color-mix(in srgb, CanvasText 30%, Canvas)",
  ),
  /** The width of a line along the inside of the track's edge. */
  outlineWidth: lengthProperty("0px"),
  /** The outline's colour. */
  outlineColor: colorProperty("currentColor", "CanvasText"),
  /** The width of the zones' band. A percentage is of a ring's radius, or of a bar's shorter side. */
  zoneWidth: lengthProperty("calc(1.5px + 4%)"),
  /** How far a halo reaches from the fill, or else from the needle. The track gives up the room. */
  glow: lengthProperty("0px"),
};
