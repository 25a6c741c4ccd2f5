// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { lengthProperty } from "../css/properties.js";
import { flag, numeric } from "../widget/options.js";

export const sparklineStyleOptions = {
  /** The value at the bottom of the chart. By default, it follows the samples. */
  min: numeric(null),
  /** The value at the top of the chart. By default, it follows the samples. */
  max: numeric(null),
  /** Shows the newest sample as a number beside the chart. In a box that is at least 56 pixels high, the number is above the chart. */
  readout: flag(),
  /** Makes the readout roll to each new value, as a counter does. */
  readoutRoll: flag(),
};

export const sparklineStyleCssProperties = {
  /** The width of the line. A percentage refers to the height. */
  lineWidth: lengthProperty("1.5px"),
};
