// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { colorProperty, lengthProperty } from "../widget/css-properties.js";
import { image } from "../widget/image-source.js";
import { choice, flag, numeric } from "../widget/options.js";

export const ringStyleOptions = {
  /** Where the track starts, in degrees clockwise from 12 o'clock. */
  startAngle: numeric(0, { unit: "deg|°" }),
  /** The track's length in degrees. */
  sweep: numeric(360, { min: 0, max: 360, unit: "deg|°" }),
  /** Runs the track counter-clockwise from its start. */
  counterclockwise: flag(),
  /** With `arc`, what is drawn fills the box, labels included, and children follow the arc's centre. */
  fit: choice("box", "arc"),
  /** Past `max`, goes round again with a visible tip. */
  laps: flag(),
  /** On a full circle, values wrap and it turns the short way, as a compass does. */
  shortestTurn: flag(),
  /** A needle, drawn pointing up. It is laid over the ring's square and turned about its centre. */
  needleImage: image(),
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

export const ringStyleCssProperties = {
  /** Measured inward. A percentage is of the radius, so `100%` is a pie. */
  thickness: lengthProperty("16%"),
  /** The colour of the part that isn't filled. */
  trackColor: colorProperty(
    "color-mix(in srgb, currentColor 16%, transparent)",
    "color-mix(in srgb, CanvasText 30%, Canvas)",
  ),
  /** The width of a line along the inside of the track's edge. */
  outlineWidth: lengthProperty("0px"),
  /** The outline's colour. */
  outlineColor: colorProperty("currentColor", "CanvasText"),
  /** The width of the zones' band. A percentage is of the radius. */
  zoneWidth: lengthProperty("calc(1.5px + 4%)"),
  /** How far a halo reaches from the fill, or else from the needle. The track gives up the room. */
  glow: lengthProperty("0px"),
};
