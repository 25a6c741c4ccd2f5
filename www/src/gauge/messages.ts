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

export const NOTATIONS = ["standard", "si", "binary", "duration"] as const;
export type Notation = (typeof NOTATIONS)[number];

export const SEVERITYS = ["none", "warning", "critical"] as const;
export type Severity = (typeof SEVERITYS)[number];

export const MARK_INDICATORS = ["line", "needle", "arrow"] as const;
export type MarkIndicator = (typeof MARK_INDICATORS)[number];

export const DialMark = codec.record({
  value: codec.number,
  color: codec.number,
  indicator: codec.choice(MARK_INDICATORS),
});
export type DialMark = codec.ValueOf<typeof DialMark>;

export const Indicator = codec.record({ fill: codec.flag, needle: codec.flag, arrow: codec.flag, dot: codec.flag });
export type Indicator = codec.ValueOf<typeof Indicator>;

export const Dial = codec.record({
  minorTicks: codec.number,
  notation: codec.choice(NOTATIONS),
  scalePosition: codec.choice(SCALE_POSITIONS),
  zones: codec.list(runtime.ColorStop),
  indicator: Indicator,
  target: codec.optional(codec.number),
  adjustable: codec.flag,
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
  severities: codec.list(codec.choice(SEVERITYS)),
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
  hasCaption: codec.flag,
});
export type TickRule = codec.ValueOf<typeof TickRule>;

export const LabelPlan = codec.record({
  size: codec.number,
  values: codec.list(codec.number),
  texts: codec.list(codec.number),
  captionSize: codec.number,
});
export type LabelPlan = codec.ValueOf<typeof LabelPlan>;

export const ScalePoint = codec.record({ value: codec.number, isOnScale: codec.flag });
export type ScalePoint = codec.ValueOf<typeof ScalePoint>;

export const GaugeLayout = codec.record({
  centre: codec.array(codec.number, 2),
  readout: runtime.Rect,
  content: codec.array(codec.number, 2),
  labelCount: codec.number,
});
export type GaugeLayout = codec.ValueOf<typeof GaugeLayout>;

/** `setRingStyle` and `setBarStyle` reset this part of the style, so send it after them. */
export const setTrackStyle = codec.message(17, { style: TrackStyle, ticks: TickRule, easing: runtime.EasingCurve });
export const setStack = codec.message(18, { parts: codec.list(StackPart), duration: codec.number });
export const setMarks = codec.message(19, { marks: codec.list(DialMark), duration: codec.number });
export const findScalePoint = codec.message(
  20,
  { width: codec.number, height: codec.number, x: codec.number, y: codec.number },
  ScalePoint,
);
export const setHeld = codec.message(21, { values: codec.optional(codec.array(codec.number, 2)) });
export const planLabels = codec.message(22, { width: codec.number, height: codec.number }, LabelPlan);
/** A row of marks for each label of the plan, and then one for the caption. */
export const setLabels = codec.message(23, {
  image: codec.number,
  pixel: codec.number,
  rows: codec.list(codec.list(text.Mark)),
});
export const layOutGauge = codec.message(
  24,
  {
    width: codec.number,
    height: codec.number,
    readoutEms: codec.number,
    unitEms: codec.array(codec.number, 2),
    content: codec.array(codec.number, 2),
  },
  GaugeLayout,
);
