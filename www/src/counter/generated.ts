// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { colorProperty, lengthProperty } from "../css/properties.js";
import { image } from "../widget/image-source.js";
import { choice, flag, numeric } from "../widget/options.js";

export const counterStyleOptions = {
  /** The minimum number of digits before the decimal point. Shorter numbers are padded with zeros. */
  digits: numeric(1, { min: 1, max: 64, integer: true }),
  /** Makes `digits` the maximum too, so that the counter rolls over to zero. */
  wrap: flag(),
  /** The style of the counter: plain digits, a shaded mechanical drum, or a digital display that counts without rolling. */
  look: choice("plain", "drum", "digital"),
  /** How the wheels move. `geared` passes through every amount on the way, as an odometer does. `direct` turns each wheel straight to its new digit. */
  roll: choice("geared", "direct"),
  /** How many symbols of a wheel are visible, from the top of the counter to its bottom. */
  visibleSymbols: numeric(1, { min: 1, max: 15 }),
  /** How moving wheels are blurred. `accurate` draws a streak along the motion, and `cheap` fades to blurred symbols. */
  motionBlur: choice("accurate", "cheap", "none"),
  /** How many of the wheels get the full blur. At 1 only the last wheel does, and at 2 half of the wheels do. */
  blurMax: numeric(2, { min: 0 }),
  /** The greatest length of the blur's streak, measured in symbols. */
  blurLength: numeric(1, { min: 0, max: 4 }),
  /** An image that is stretched over the counter, to add light and reflections. Its mid-grey pixels have no effect. */
  overlay: image(),
  /** How strongly `overlay` shows, from 0 to 1. */
  overlayStrength: numeric(1, { min: 0, max: 1 }),
  /** How the overlay is blended. `overlay` darkens and lightens the counter, as in an image editor. `cover` paints over it, and is more opaque where the image is further from mid-grey. */
  overlayMode: choice("overlay", "cover"),
};

export const counterStyleCssProperties = {
  /** The background colour of the wheels. If it is transparent, a drum picks a shade that contrasts with `--hud-color`. */
  wheelColor: colorProperty("transparent", "transparent"),
  /** The width of a line between wheels. On a drum it replaces the dark gap. */
  dividerWidth: lengthProperty("0px"),
  /** The colour of the line between wheels. */
  dividerColor: colorProperty("color-mix(in srgb, currentColor 30%, transparent)", "CanvasText"),
};
