// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import * as gauge from "../gauge/messages.js";
import * as codec from "../runtime/codecs.js";
import * as runtime from "../runtime/messages.js";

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
  scale: gauge.Scale,
  dial: gauge.Dial,
  color: codec.number,
  trackColor: codec.number,
  outlineWidth: codec.length,
  outlineColor: codec.number,
  zoneWidth: codec.length,
  glow: codec.length,
  origin: codec.number,
  cap: codec.choice(gauge.CAPS),
  sliver: codec.flag,
  segments: codec.number,
  segmentGap: codec.number,
  thresholds: codec.list(runtime.ColorStop),
  gradient: codec.list(runtime.ColorStop),
  indeterminate: codec.flag,
  reducedMotion: codec.flag,
  mask: codec.optional(codec.number),
  stale: codec.flag,
});
export type RingStyle = codec.ValueOf<typeof RingStyle>;

export const setRingStyle = codec.message(17, { style: RingStyle, ticks: gauge.TickRule, easing: runtime.EasingCurve });
