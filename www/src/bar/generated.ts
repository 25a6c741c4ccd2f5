// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { colorProperty, lengthProperty } from "../widget/css-properties.js";
import { image } from "../widget/image-source.js";
import { choice, flag, numeric } from "../widget/options.js";

export const barStyleOptions = {
  /** Stands it upright, to fill from the bottom. */
  vertical: flag(),
  /** A part that was just lost lingers and then drains, as in a game's health bar. */
  lag: flag(),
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

export const barStyleCssProperties = {
  /** The colour of the part that lingers. */
  lagColor: colorProperty(
    "color-mix(in srgb, currentColor 45%, transparent)",
    "color-mix(in srgb, CanvasText 60%, Canvas)",
  ),
  /** The colour of the part that isn't filled. */
  trackColor: colorProperty(
    "color-mix(in srgb, currentColor 16%, transparent)",
    "color-mix(in srgb, CanvasText 30%, Canvas)",
  ),
  /** The width of a line along the inside of the track's edge. */
  outlineWidth: lengthProperty("0px"),
  /** The outline's colour. */
  outlineColor: colorProperty("currentColor", "CanvasText"),
  /** The width of the zones' band. A percentage is of the box's shorter side. */
  zoneWidth: lengthProperty("calc(1.5px + 4%)"),
  /** How far a halo reaches from the fill, or else from the needle. The track gives up the room. */
  glow: lengthProperty("0px"),
};
