// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { image } from "../widget/image-source.js";
import { choice, flag, numeric } from "../widget/options.js";

export const minimapStyleOptions = {
  /** The world's y grows upward. */
  yUp: flag(),
  /** x and y are longitude and latitude, drawn in Web Mercator. */
  geo: flag(),
  /** An image stretched over the bounds, under the markers. */
  background: image(),
  /** The outline. */
  shape: choice("rect", "circle"),
  /** An image stretched over the map's box, whose alpha gives any other outline. */
  mask: image(),
  /** The width of the soft edge, in CSS pixels. */
  fade: numeric(0, { min: 0, unit: "px" }),
  /** Milliseconds over which a moved marker travels and turns to its new place. */
  glide: numeric(0, { min: 0, max: 3600000, unit: "ms" }),
};
