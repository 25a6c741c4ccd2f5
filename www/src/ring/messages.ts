// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import * as codec from "../runtime/codecs.js";

export const FITS = ["box", "arc"] as const;
export type Fit = (typeof FITS)[number];

export const RingStyle = codec.record({
  thickness: codec.length,
  startAngle: codec.number,
  sweep: codec.number,
  counterclockwise: codec.flag,
  fit: codec.choice(FITS),
  laps: codec.flag,
  shortestTurn: codec.flag,
  needleImage: codec.optional(codec.number),
});
export type RingStyle = codec.ValueOf<typeof RingStyle>;

export const setRingStyle = codec.message(25, { style: RingStyle });
