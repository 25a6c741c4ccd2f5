// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { colorProperty } from "../css/properties.js";
import { flag, numeric } from "../widget/options.js";

export const barStyleOptions = {
  /** Makes the bar vertical, so that it fills from the bottom. */
  vertical: flag(),
  /** When the value falls, keeps the lost part visible for a moment and then drains it, as a game's health bar does. */
  lag: flag(),
  /** Replaces the fill with a scale that slides under a fixed pointer, as on an aircraft's altimeter. */
  tape: flag(),
  /** How much of the scale a tape shows at once, in the scale's units. The default is a quarter of the range. */
  span: numeric(null, { min: 0 }),
  /** Makes a tape act as a compass. The scale repeats, and slides the shorter way to each new value. */
  shortestTurn: flag(),
};

export const barStyleCssProperties = {
  /** The colour of the lost part that `lag` shows. */
  lagColor: colorProperty(
    "color-mix(in srgb, currentColor 45%, transparent)",
    "color-mix(in srgb, CanvasText 60%, Canvas)",
  ),
};
