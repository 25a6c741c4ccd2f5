// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import {
  CAPS,
  type Cap,
  type Dial,
  type Scale,
  type TickRule,
  writeDial,
  writeScale,
  writeTickRule,
} from "../gauge/messages.js";
import type { Commands, Length } from "../runtime/commands.js";
import { type ColorStop, type EasingCurve, writeColorStop, writeEasingCurve } from "../runtime/messages.js";

export interface BarStyle {
  vertical: boolean;
  rightToLeft: boolean;
  lag: boolean;
  lagColor: number;
  scale: Scale;
  dial: Dial;
  color: number;
  trackColor: number;
  outlineWidth: Length;
  outlineColor: number;
  zoneWidth: Length;
  glow: Length;
  origin: number;
  cap: Cap;
  sliver: boolean;
  segments: number;
  segmentGap: number;
  thresholds: readonly ColorStop[];
  gradient: readonly ColorStop[];
  indeterminate: boolean;
  reducedMotion: boolean;
  mask?: number | undefined;
  stale: boolean;
}

export function writeBarStyle(out: Commands, value: BarStyle): void {
  out.flag(value.vertical);
  out.flag(value.rightToLeft);
  out.flag(value.lag);
  out.number(value.lagColor);
  writeScale(out, value.scale);
  writeDial(out, value.dial);
  out.number(value.color);
  out.number(value.trackColor);
  out.length(value.outlineWidth);
  out.number(value.outlineColor);
  out.length(value.zoneWidth);
  out.length(value.glow);
  out.number(value.origin);
  out.number(CAPS.indexOf(value.cap));
  out.flag(value.sliver);
  out.number(value.segments);
  out.number(value.segmentGap);
  out.number(value.thresholds.length);
  for (const item of value.thresholds) {
    writeColorStop(out, item);
  }
  out.number(value.gradient.length);
  for (const item of value.gradient) {
    writeColorStop(out, item);
  }
  out.flag(value.indeterminate);
  out.flag(value.reducedMotion);
  out.flag(value.mask !== undefined);
  if (value.mask !== undefined) {
    out.number(value.mask);
  }
  out.flag(value.stale);
}

export function setBarStyle(
  out: Commands,
  widget: number,
  message: {
    style: BarStyle;
    ticks: TickRule;
    easing: EasingCurve;
  },
): void {
  out.begin(18, widget);
  writeBarStyle(out, message.style);
  writeTickRule(out, message.ticks);
  writeEasingCurve(out, message.easing);
  out.end();
}
