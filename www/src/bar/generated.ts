// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { colorProperty } from "../widget/css-properties.js";
import { flag, numeric } from "../widget/options.js";

export const barStyleOptions = {
  /** Stands the bar upright, to fill from the bottom. */
  vertical: flag(),
  /** A part that was just lost lingers and then drains, as in a game's health bar. */
  lag: flag(),
  /** Slides the scale under a fixed pointer, in place of the fill. */
  tape: flag(),
  /** How much of the scale a tape shows, in the scale's units. By default it shows a quarter. */
  span: numeric(null, { min: 0 }),
  /** On a tape, values wrap and the scale slides the short way, as on a compass. */
  shortestTurn: flag(),
};

export const barStyleCssProperties = {
  /** The colour of the part that lingers. */
  lagColor: colorProperty(
    "color-mix(in srgb, currentColor 45%, transparent)",
    "color-mix(in srgb, CanvasText 60%, Canvas)",
  ),
};
