// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import type { Commands, Length } from "../runtime/commands.js";

export interface ColorStop {
  at: number;
  color: number;
}

export interface StackPart {
  share: number;
  color: number;
}

export interface Scale {
  min: number;
  max: number;
}

export const CAPS = ["butt", "round"] as const;
export type Cap = (typeof CAPS)[number];

export interface RingStyle {
  scale: Scale;
  color: number;
  trackColor: number;
  thickness: Length;
  outlineWidth: Length;
  outlineColor: number;
  startAngle: number;
  sweep: number;
  counterclockwise: boolean;
  origin: number;
  cap: Cap;
  sliver: boolean;
  segments: number;
  segmentGap: number;
  thresholds: readonly ColorStop[];
  gradient: readonly ColorStop[];
  laps: boolean;
  indeterminate: boolean;
  reducedMotion: boolean;
  mask?: number | undefined;
}

export function writeColorStop(out: Commands, value: ColorStop): void {
  out.number(value.at);
  out.number(value.color);
}

export function writeStackPart(out: Commands, value: StackPart): void {
  out.number(value.share);
  out.number(value.color);
}

export function writeScale(out: Commands, value: Scale): void {
  out.number(value.min);
  out.number(value.max);
}

export function writeRingStyle(out: Commands, value: RingStyle): void {
  writeScale(out, value.scale);
  out.number(value.color);
  out.number(value.trackColor);
  out.length(value.thickness);
  out.length(value.outlineWidth);
  out.number(value.outlineColor);
  out.number(value.startAngle);
  out.number(value.sweep);
  out.flag(value.counterclockwise);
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
  out.flag(value.laps);
  out.flag(value.indeterminate);
  out.flag(value.reducedMotion);
  out.flag(value.mask !== undefined);
  if (value.mask !== undefined) {
    out.number(value.mask);
  }
}

export function setRingStyle(
  out: Commands,
  widget: number,
  message: {
    style: RingStyle;
  },
): void {
  out.begin(6, widget);
  writeRingStyle(out, message.style);
  out.end();
}

/** With no duration it shows at once. */
export function setRingProgress(
  out: Commands,
  widget: number,
  message: {
    progress: number;
    duration: number;
  },
): void {
  out.begin(7, widget);
  out.number(message.progress);
  out.number(message.duration);
  out.end();
}

export function setRingStack(
  out: Commands,
  widget: number,
  message: {
    parts: readonly StackPart[];
    duration: number;
  },
): void {
  out.begin(8, widget);
  out.number(message.parts.length);
  for (const item of message.parts) {
    writeStackPart(out, item);
  }
  out.number(message.duration);
  out.end();
}
