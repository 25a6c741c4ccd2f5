// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import * as codec from "../runtime/codecs.js";
import * as runtime from "../runtime/messages.js";

export const LOOKS = ["plain", "drum", "digital"] as const;
export type Look = (typeof LOOKS)[number];

export const ROLLS = ["geared", "direct"] as const;
export type Roll = (typeof ROLLS)[number];

export const MOTION_BLURS = ["accurate", "cheap", "none"] as const;
export type MotionBlur = (typeof MOTION_BLURS)[number];

export const OVERLAY_MODES = ["overlay", "cover"] as const;
export type OverlayMode = (typeof OVERLAY_MODES)[number];

export const CounterStyle = codec.record({
  digits: codec.number,
  wrap: codec.flag,
  look: codec.choice(LOOKS),
  roll: codec.choice(ROLLS),
  rollExponent: codec.optional(codec.number),
  visibleSymbols: codec.number,
  motionBlur: codec.choice(MOTION_BLURS),
  blurAmount: codec.optional(codec.number),
  blurMax: codec.number,
  blurLength: codec.number,
  overlay: codec.optional(codec.number),
  overlayStrength: codec.number,
  overlayMode: codec.choice(OVERLAY_MODES),
  color: codec.number,
  wheelColor: codec.number,
  dividerWidth: codec.number,
  dividerColor: codec.number,
  align: codec.number,
  fractionScale: codec.number,
  fractionColor: codec.optional(codec.number),
  affixScale: codec.number,
  affixColor: codec.optional(codec.number),
  gradient: codec.list(runtime.ColorStop),
  stale: codec.flag,
});
export type CounterStyle = codec.ValueOf<typeof CounterStyle>;

export const setCounterStyle = codec.message(16, { style: CounterStyle, easing: runtime.EasingCurve });
