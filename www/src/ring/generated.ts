// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { colorProperty, lengthProperty } from "../widget/css-properties.js";
import { image } from "../widget/image-source.js";
import { choice, flag, numeric } from "../widget/options.js";

export const scaleOptions = {
  /** The value at the start of the track. */
  min: numeric(0),
  /** The value at the end of the track. */
  max: numeric(1),
};

export const ringStyleOptions = {
  /** Where the track starts, in degrees clockwise from 12 o'clock. */
  startAngle: numeric(0, { unit: "deg|°" }),
  /** The track's length in degrees. */
  sweep: numeric(360, { min: 0, max: 360, unit: "deg|°" }),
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
  /** Past `max`, goes round again with a visible tip. */
  laps: flag(),
  /** Shows a spinner in place of the value. */
  indeterminate: flag(),
  /** An image whose alpha gives the ring's shape. */
  mask: image(),
};

export const ringStyleCssProperties = {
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
};
