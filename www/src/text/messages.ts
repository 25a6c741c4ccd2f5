// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import type { Commands } from "../runtime/commands.js";
import { type EasingCurve, type Rect, writeEasingCurve, writeRect } from "../runtime/messages.js";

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

export interface WheelSetting {
  sharp: number;
  blurred?: number | undefined;
  columns: number;
  rows: number;
  symbols: number;
  phases: number;
  tinted: boolean;
  width: number;
  tileLeft: number;
  pitch: number;
  metrics: TextMetrics;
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

export function writeWheelSetting(out: Commands, value: WheelSetting): void {
  out.number(value.sharp);
  out.flag(value.blurred !== undefined);
  if (value.blurred !== undefined) {
    out.number(value.blurred);
  }
  out.number(value.columns);
  out.number(value.rows);
  out.number(value.symbols);
  out.number(value.phases);
  out.flag(value.tinted);
  out.number(value.width);
  out.number(value.tileLeft);
  out.number(value.pitch);
  writeTextMetrics(out, value.metrics);
}

export function setReadoutStyle(
  out: Commands,
  widget: number,
  message: {
    color: number;
    align: number;
    easing: EasingCurve;
  },
): void {
  out.begin(8, widget);
  out.number(message.color);
  out.number(message.align);
  writeEasingCurve(out, message.easing);
  out.end();
}

/** It addresses a counter, or a gauge's readout. A reading must follow, with this typeface's marks. */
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

/** With no duration, the reading shows at once. */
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
