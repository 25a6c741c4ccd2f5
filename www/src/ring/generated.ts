// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { lengthProperty } from "../css/properties.js";
import { image } from "../widget/image-source.js";
import { choice, flag, numeric } from "../widget/options.js";

export const ringStyleOptions = {
  /** Where the track starts, in degrees clockwise from 12 o'clock. */
  startAngle: numeric(0, { unit: "deg|°" }),
  /** The length of the track, in degrees. */
  sweep: numeric(360, { min: 0, max: 360, unit: "deg|°" }),
  /** Runs the track counter-clockwise from its start. */
  counterclockwise: flag(),
  /** How the ring is sized. With `box`, the whole circle fits in the element. With `arc`, only the drawn arc and its labels have to fit, and children move to the arc's centre. */
  fit: choice("box", "arc"),
  /** Lets a value above `max` go round the ring again, with a visible tip. */
  laps: flag(),
  /** Makes a full circle act as a compass. A change from 359 to 1 turns by two degrees, and 370 shows as 10. */
  shortestTurn: flag(),
  /** An image to use as the needle. Draw the needle pointing up in a square. The square covers the ring, and turns about its centre. */
  needleImage: image(),
};

export const ringStyleCssProperties = {
  /** The thickness of the track, measured inward from its outer edge. A percentage refers to the radius, so `100%` makes a pie. */
  thickness: lengthProperty("16%"),
};
