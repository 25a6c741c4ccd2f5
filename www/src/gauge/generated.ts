// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { choice, flag, numeric } from "../widget/options.js";

export const scaleOptions = {
  /** The value at the start of the track. */
  min: numeric(0),
  /** The value at the end of the track. */
  max: numeric(1),
  /** Gives each decade the same length. `min` and `max` must be above 0. */
  logarithmic: flag(),
};

export const dialOptions = {
  /** Smaller marks between two ticks, up to 99. Fewer are drawn if they don't fit. */
  minorTicks: numeric(0, { min: 0, max: 99, integer: true }),
  /** The side of the track that ticks and labels are on. A bar's `inside` is below or right. */
  scalePosition: choice("inside", "outside"),
  /** Shows the newest value as a number, sized to fit. */
  readout: flag(),
  /** Makes the readout roll to each new value, as a counter does. It can't be read while it rolls. */
  readoutRoll: flag(),
};
