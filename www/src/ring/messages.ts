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

export const FITS = ["box", "arc"] as const;
export type Fit = (typeof FITS)[number];

export interface RingStyle {
  thickness: Length;
  startAngle: number;
  sweep: number;
  counterclockwise: boolean;
  fit: Fit;
  laps: boolean;
  shortestTurn: boolean;
  needleImage?: number | undefined;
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

export function writeRingStyle(out: Commands, value: RingStyle): void {
  out.length(value.thickness);
  out.number(value.startAngle);
  out.number(value.sweep);
  out.flag(value.counterclockwise);
  out.number(FITS.indexOf(value.fit));
  out.flag(value.laps);
  out.flag(value.shortestTurn);
  out.flag(value.needleImage !== undefined);
  if (value.needleImage !== undefined) {
    out.number(value.needleImage);
  }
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

export function setRingStyle(
  out: Commands,
  widget: number,
  message: {
    style: RingStyle;
    ticks: TickRule;
    easing: EasingCurve;
  },
): void {
  out.begin(17, widget);
  writeRingStyle(out, message.style);
  writeTickRule(out, message.ticks);
  writeEasingCurve(out, message.easing);
  out.end();
}
