// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { colorProperty } from "../widget/css-properties.js";
import { flag } from "../widget/options.js";

export const barStyleOptions = {
  /** Stands the bar upright, to fill from the bottom. */
  vertical: flag(),
  /** A part that was just lost lingers and then drains, as in a game's health bar. */
  lag: flag(),
};

export const barStyleCssProperties = {
  /** The colour of the part that lingers. */
  lagColor: colorProperty(
    "color-mix(in srgb, currentColor 45%, transparent)",
    "color-mix(in srgb, CanvasText 60%, Canvas)",
  ),
};
