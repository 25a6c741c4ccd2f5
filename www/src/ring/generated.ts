// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { lengthProperty } from "../widget/css-properties.js";
import { image } from "../widget/image-source.js";
import { choice, flag, numeric } from "../widget/options.js";

export const ringStyleOptions = {
  /** Where the track starts, in degrees clockwise from 12 o'clock. */
  startAngle: numeric(0, { unit: "deg|°" }),
  /** The track's length in degrees. */
  sweep: numeric(360, { min: 0, max: 360, unit: "deg|°" }),
  /** Runs the track counter-clockwise from its start. */
  counterclockwise: flag(),
  /** With `arc`, what is drawn fills the box, labels included, and children follow the arc's centre. */
  fit: choice("box", "arc"),
  /** Past `max`, goes round again with a visible tip. */
  laps: flag(),
  /** On a full circle, values wrap and the ring turns the short way, as a compass does. */
  shortestTurn: flag(),
  /** A needle, drawn pointing up. It is laid over the ring's square and turned about its centre. */
  needleImage: image(),
};

export const ringStyleCssProperties = {
  /** Measured inward. A percentage is of the radius, so `100%` is a pie. */
  thickness: lengthProperty("16%"),
};
