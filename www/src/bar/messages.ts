// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import * as gauge from "../gauge/messages.js";
import * as codec from "../runtime/codecs.js";
import * as runtime from "../runtime/messages.js";

export const BarStyle = codec.record({
  vertical: codec.flag,
  rightToLeft: codec.flag,
  lag: codec.flag,
  lagColor: codec.number,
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
export type BarStyle = codec.ValueOf<typeof BarStyle>;

export const setBarStyle = codec.message(18, { style: BarStyle, ticks: gauge.TickRule, easing: runtime.EasingCurve });
