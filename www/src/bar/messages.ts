// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import * as codec from "../runtime/codecs.js";

export const BarStyle = codec.record({
  vertical: codec.flag,
  rightToLeft: codec.flag,
  lag: codec.flag,
  lagColor: codec.number,
  tape: codec.flag,
  span: codec.optional(codec.number),
  shortestTurn: codec.flag,
  tapeCentre: codec.optional(codec.number),
});
export type BarStyle = codec.ValueOf<typeof BarStyle>;

export const setBarStyle = codec.message(26, { style: BarStyle });
