// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import type { Commands } from "../runtime/commands.js";
import { type ColorStop, type EasingCurve, writeColorStop, writeEasingCurve } from "../runtime/messages.js";

export const LOOKS = ["plain", "drum", "digital"] as const;
export type Look = (typeof LOOKS)[number];

export const ROLLS = ["geared", "direct"] as const;
export type Roll = (typeof ROLLS)[number];

export const MOTION_BLURS = ["accurate", "cheap", "none"] as const;
export type MotionBlur = (typeof MOTION_BLURS)[number];

export const OVERLAY_MODES = ["overlay", "cover"] as const;
export type OverlayMode = (typeof OVERLAY_MODES)[number];

export interface CounterStyle {
  digits: number;
  wrap: boolean;
  look: Look;
  roll: Roll;
  rollExponent?: number | undefined;
  visibleSymbols: number;
  motionBlur: MotionBlur;
  blurAmount?: number | undefined;
  blurMax: number;
  blurLength: number;
  overlay?: number | undefined;
  overlayStrength: number;
  overlayMode: OverlayMode;
  color: number;
  wheelColor: number;
  dividerWidth: number;
  dividerColor: number;
  align: number;
  fractionScale: number;
  fractionColor?: number | undefined;
  affixScale: number;
  affixColor?: number | undefined;
  gradient: readonly ColorStop[];
  stale: boolean;
}

export function writeCounterStyle(out: Commands, value: CounterStyle): void {
  out.number(value.digits);
  out.flag(value.wrap);
  out.number(LOOKS.indexOf(value.look));
  out.number(ROLLS.indexOf(value.roll));
  out.flag(value.rollExponent !== undefined);
  if (value.rollExponent !== undefined) {
    out.number(value.rollExponent);
  }
  out.number(value.visibleSymbols);
  out.number(MOTION_BLURS.indexOf(value.motionBlur));
  out.flag(value.blurAmount !== undefined);
  if (value.blurAmount !== undefined) {
    out.number(value.blurAmount);
  }
  out.number(value.blurMax);
  out.number(value.blurLength);
  out.flag(value.overlay !== undefined);
  if (value.overlay !== undefined) {
    out.number(value.overlay);
  }
  out.number(value.overlayStrength);
  out.number(OVERLAY_MODES.indexOf(value.overlayMode));
  out.number(value.color);
  out.number(value.wheelColor);
  out.number(value.dividerWidth);
  out.number(value.dividerColor);
  out.number(value.align);
  out.number(value.fractionScale);
  out.flag(value.fractionColor !== undefined);
  if (value.fractionColor !== undefined) {
    out.number(value.fractionColor);
  }
  out.number(value.affixScale);
  out.flag(value.affixColor !== undefined);
  if (value.affixColor !== undefined) {
    out.number(value.affixColor);
  }
  out.number(value.gradient.length);
  for (const item of value.gradient) {
    writeColorStop(out, item);
  }
  out.flag(value.stale);
}

export function setCounterStyle(
  out: Commands,
  widget: number,
  message: {
    style: CounterStyle;
    easing: EasingCurve;
  },
): void {
  out.begin(11, widget);
  writeCounterStyle(out, message.style);
  writeEasingCurve(out, message.easing);
  out.end();
}
