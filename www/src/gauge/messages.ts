// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import * as codec from "../runtime/codecs.js";
import * as runtime from "../runtime/messages.js";
import * as text from "../text/messages.js";

export const StackPart = codec.record({ share: codec.number, color: codec.number });
export type StackPart = codec.ValueOf<typeof StackPart>;

export const Scale = codec.record({ min: codec.number, max: codec.number, logarithmic: codec.flag });
export type Scale = codec.ValueOf<typeof Scale>;

export const CAPS = ["butt", "round"] as const;
export type Cap = (typeof CAPS)[number];

export const SCALE_POSITIONS = ["inside", "outside"] as const;
export type ScalePosition = (typeof SCALE_POSITIONS)[number];

export const HOLDS = ["none", "max", "min", "both"] as const;
export type Hold = (typeof HOLDS)[number];

export const Indicator = codec.record({ fill: codec.flag, needle: codec.flag, arrow: codec.flag, dot: codec.flag });
export type Indicator = codec.ValueOf<typeof Indicator>;

export const Dial = codec.record({
  minorTicks: codec.number,
  scalePosition: codec.choice(SCALE_POSITIONS),
  zones: codec.list(runtime.ColorStop),
  indicator: Indicator,
  target: codec.optional(codec.number),
  hold: codec.choice(HOLDS),
  readout: codec.flag,
  readoutRoll: codec.flag,
  tickColor: codec.number,
  needleColor: codec.number,
  targetColor: codec.number,
});
export type Dial = codec.ValueOf<typeof Dial>;

export const TrackStyle = codec.record({
  scale: Scale,
  dial: Dial,
  color: codec.number,
  trackColor: codec.number,
  outlineWidth: codec.length,
  outlineColor: codec.number,
  zoneWidth: codec.length,
  glow: codec.length,
  origin: codec.number,
  cap: codec.choice(CAPS),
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
export type TrackStyle = codec.ValueOf<typeof TrackStyle>;

export const TickRule = codec.record({
  isAuto: codec.flag,
  step: codec.optional(codec.number),
  values: codec.list(codec.number),
  hasLabels: codec.flag,
  textCount: codec.number,
});
export type TickRule = codec.ValueOf<typeof TickRule>;

export const LabelPlan = codec.record({
  size: codec.number,
  values: codec.list(codec.number),
  texts: codec.list(codec.number),
});
export type LabelPlan = codec.ValueOf<typeof LabelPlan>;

export const GaugeLayout = codec.record({
  centre: codec.array(codec.number, 2),
  readout: runtime.Rect,
  content: codec.array(codec.number, 2),
});
export type GaugeLayout = codec.ValueOf<typeof GaugeLayout>;

/** `setRingStyle` and `setBarStyle` reset this part of the style, so send it after them. */
export const setTrackStyle = codec.message(17, { style: TrackStyle, ticks: TickRule, easing: runtime.EasingCurve });
export const setStack = codec.message(18, { parts: codec.list(StackPart), duration: codec.number });
export const setHeld = codec.message(19, { values: codec.optional(codec.array(codec.number, 2)) });
export const planLabels = codec.message(20, { width: codec.number, height: codec.number }, LabelPlan);
/** A row of marks for each label of the plan. */
export const setLabels = codec.message(21, {
  image: codec.number,
  pixel: codec.number,
  rows: codec.list(codec.list(text.Mark)),
});
export const layOutGauge = codec.message(
  22,
  {
    width: codec.number,
    height: codec.number,
    readoutEms: codec.number,
    unitEms: codec.array(codec.number, 2),
    content: codec.array(codec.number, 2),
  },
  GaugeLayout,
);
