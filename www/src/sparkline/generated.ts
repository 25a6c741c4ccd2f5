// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { lengthProperty } from "../widget/css-properties.js";
import { flag, numeric } from "../widget/options.js";

export const sparklineStyleOptions = {
  /** The value at the bottom. By default, it follows the samples. */
  min: numeric(null),
  /** The value at the top. By default, it follows the samples. */
  max: numeric(null),
  /** Shows the newest value as text: beside the samples, or above them in a box that is at least 56 pixels high. */
  readout: flag(),
  /** Makes the readout roll to each new value, as a counter does. */
  readoutRoll: flag(),
};

export const sparklineStyleCssProperties = {
  /** The width of the line. A percentage is of the height. */
  lineWidth: lengthProperty("1.5px"),
};
