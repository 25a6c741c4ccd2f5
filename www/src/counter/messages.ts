// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import type { Commands } from "../runtime/commands.js";
import {
  type ColorStop,
  type EasingCurve,
  type Rect,
  writeColorStop,
  writeEasingCurve,
  writeRect,
} from "../runtime/messages.js";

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

export const NUMBER_PARTS = ["whole", "fraction", "affix"] as const;
export type NumberPart = (typeof NUMBER_PARTS)[number];

export interface Place {
  radix: number;
  digit: number;
}

export interface Digits {
  places: readonly Place[];
  lowest: number;
  fraction: number;
  laps: number;
}

export interface Mark {
  key: number;
  width: number;
  source: Rect;
  target: Rect;
  phases: number;
  tinted: boolean;
  part: NumberPart;
}

export interface RowCell {
  mark?: Mark | undefined;
  place: number;
  stride: number;
}

export interface TextMetrics {
  pixel: number;
  window: number;
  indent: number;
  drop: number;
  shift: number;
}

export interface WheelImages {
  sharp: number;
  blurred?: number | undefined;
  columns: number;
  rows: number;
  symbols: number;
  phases: number;
}

export interface WheelSetting {
  images: WheelImages;
  tinted: boolean;
  width: number;
  tileLeft: number;
  pitch: number;
  metrics: TextMetrics;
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

export function writePlace(out: Commands, value: Place): void {
  out.number(value.radix);
  out.number(value.digit);
}

export function writeDigits(out: Commands, value: Digits): void {
  out.number(value.places.length);
  for (const item of value.places) {
    writePlace(out, item);
  }
  out.number(value.lowest);
  out.number(value.fraction);
  out.number(value.laps);
}

export function writeMark(out: Commands, value: Mark): void {
  out.number(value.key);
  out.number(value.width);
  writeRect(out, value.source);
  writeRect(out, value.target);
  out.number(value.phases);
  out.flag(value.tinted);
  out.number(NUMBER_PARTS.indexOf(value.part));
}

export function writeRowCell(out: Commands, value: RowCell): void {
  out.flag(value.mark !== undefined);
  if (value.mark !== undefined) {
    writeMark(out, value.mark);
  }
  out.number(value.place);
  out.number(value.stride);
}

export function writeTextMetrics(out: Commands, value: TextMetrics): void {
  out.number(value.pixel);
  out.number(value.window);
  out.number(value.indent);
  out.number(value.drop);
  out.number(value.shift);
}

export function writeWheelImages(out: Commands, value: WheelImages): void {
  out.number(value.sharp);
  out.flag(value.blurred !== undefined);
  if (value.blurred !== undefined) {
    out.number(value.blurred);
  }
  out.number(value.columns);
  out.number(value.rows);
  out.number(value.symbols);
  out.number(value.phases);
}

export function writeWheelSetting(out: Commands, value: WheelSetting): void {
  writeWheelImages(out, value.images);
  out.flag(value.tinted);
  out.number(value.width);
  out.number(value.tileLeft);
  out.number(value.pitch);
  writeTextMetrics(out, value.metrics);
}

/** These three address a counter, or a gauge's readout. */
export function setCounterStyle(
  out: Commands,
  widget: number,
  message: {
    style: CounterStyle;
    easing: EasingCurve;
  },
): void {
  out.begin(8, widget);
  writeCounterStyle(out, message.style);
  writeEasingCurve(out, message.easing);
  out.end();
}

/** A reading must follow, with this typeface's marks. */
export function setCounterTypeface(
  out: Commands,
  widget: number,
  message: {
    whole: WheelSetting;
    fraction?: WheelSetting | undefined;
    marks: number;
  },
): void {
  out.begin(9, widget);
  writeWheelSetting(out, message.whole);
  out.flag(message.fraction !== undefined);
  if (message.fraction !== undefined) {
    writeWheelSetting(out, message.fraction);
  }
  out.number(message.marks);
  out.end();
}

/** With no duration it shows at once. */
export function showReading(
  out: Commands,
  widget: number,
  message: {
    digits: Digits;
    cells: readonly RowCell[];
    duration: number;
  },
): void {
  out.begin(10, widget);
  writeDigits(out, message.digits);
  out.number(message.cells.length);
  for (const item of message.cells) {
    writeRowCell(out, item);
  }
  out.number(message.duration);
  out.end();
}
