// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { colorProperty, lengthProperty } from "../widget/css-properties.js";
import { image } from "../widget/image-source.js";
import { choice, flag, numeric } from "../widget/options.js";

export const counterStyleOptions = {
  /** The least number of wheels before the point, padded with zeros. */
  digits: numeric(1, { min: 1, max: 64, integer: true }),
  /** Makes `digits` the most wheels too, so that the counter rolls over. */
  wrap: flag(),
  /** Bare glyphs, a lit mechanical drum, or a display that counts without rolling. */
  look: choice("plain", "drum", "digital"),
  /** Whether wheels carry as an odometer's do, or each turns straight to its digit. */
  roll: choice("geared", "direct"),
  /** How many symbols show from the top of the window to its bottom, from 1 to 15. */
  visibleSymbols: numeric(1, { min: 1, max: 15 }),
  /** A streak along the motion, a cross-fade to blurred symbols, or no blur. */
  motionBlur: choice("accurate", "cheap", "none"),
  /** How far left blur reaches. At 1 only the last wheel gets all of it, and at 2 half of the wheels do. */
  blurMax: numeric(2, { min: 0 }),
  /** The longest streak, in symbols, up to 4. */
  blurLength: numeric(1, { min: 0, max: 4 }),
  /** An image stretched over the counter, for light and reflections. Mid-grey is invisible. */
  overlay: image(),
  /** How much of the overlay shows, from 0 to 1. */
  overlayStrength: numeric(1, { min: 0, max: 1 }),
  /** Whether the overlay darkens and lightens what is under it, or hides it. */
  overlayMode: choice("overlay", "cover"),
};

export const counterStyleCssProperties = {
  /** What is behind the symbols. A transparent drum takes a shade that sets off `--hud-color`. */
  wheelColor: colorProperty("transparent", "transparent"),
  /** The width of a line between wheels. On a drum it replaces the dark gap. */
  dividerWidth: lengthProperty("0px"),
  /** That line's colour. */
  dividerColor: colorProperty("color-mix(in srgb, currentColor 30%, transparent)", "CanvasText"),
};
