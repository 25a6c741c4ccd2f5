// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import type { Commands } from "../runtime/commands.js";
import { type ColorStop, type Rect, readRect, writeColorStop } from "../runtime/messages.js";
import { type Mark, writeMark } from "../text/messages.js";

export interface StackPart {
  share: number;
  color: number;
}

export interface Scale {
  min: number;
  max: number;
  logarithmic: boolean;
}

export const CAPS = ["butt", "round"] as const;
export type Cap = (typeof CAPS)[number];

export const SCALE_POSITIONS = ["inside", "outside"] as const;
export type ScalePosition = (typeof SCALE_POSITIONS)[number];

export const HOLDS = ["none", "max", "min", "both"] as const;
export type Hold = (typeof HOLDS)[number];

export interface Indicator {
  fill: boolean;
  needle: boolean;
  arrow: boolean;
  dot: boolean;
}

export interface Dial {
  minorTicks: number;
  scalePosition: ScalePosition;
  zones: readonly ColorStop[];
  indicator: Indicator;
  target?: number | undefined;
  hold: Hold;
  readout: boolean;
  readoutRoll: boolean;
  tickColor: number;
  needleColor: number;
  targetColor: number;
}

export interface TickRule {
  isAuto: boolean;
  step?: number | undefined;
  values: readonly number[];
  hasLabels: boolean;
  textCount: number;
}

export interface LabelPlan {
  size: number;
  values: readonly number[];
  texts: readonly number[];
}

export interface GaugeLayout {
  centre: readonly [number, number];
  readout: Rect;
  content: readonly [number, number];
}

export function writeStackPart(out: Commands, value: StackPart): void {
  out.number(value.share);
  out.number(value.color);
}

export function writeScale(out: Commands, value: Scale): void {
  out.number(value.min);
  out.number(value.max);
  out.flag(value.logarithmic);
}

export function writeIndicator(out: Commands, value: Indicator): void {
  out.flag(value.fill);
  out.flag(value.needle);
  out.flag(value.arrow);
  out.flag(value.dot);
}

export function writeDial(out: Commands, value: Dial): void {
  out.number(value.minorTicks);
  out.number(SCALE_POSITIONS.indexOf(value.scalePosition));
  out.number(value.zones.length);
  for (const item of value.zones) {
    writeColorStop(out, item);
  }
  writeIndicator(out, value.indicator);
  out.flag(value.target !== undefined);
  if (value.target !== undefined) {
    out.number(value.target);
  }
  out.number(HOLDS.indexOf(value.hold));
  out.flag(value.readout);
  out.flag(value.readoutRoll);
  out.number(value.tickColor);
  out.number(value.needleColor);
  out.number(value.targetColor);
}

export function writeTickRule(out: Commands, value: TickRule): void {
  out.flag(value.isAuto);
  out.flag(value.step !== undefined);
  if (value.step !== undefined) {
    out.number(value.step);
  }
  out.number(value.values.length);
  for (const item of value.values) {
    out.number(item);
  }
  out.flag(value.hasLabels);
  out.number(value.textCount);
}

export function readLabelPlan(next: () => number): LabelPlan {
  return {
    size: next(),
    values: Array.from({ length: next() }, () => next()),
    texts: Array.from({ length: next() }, () => next()),
  };
}

export function readGaugeLayout(next: () => number): GaugeLayout {
  return {
    centre: [next(), next()],
    readout: readRect(next),
    content: [next(), next()],
  };
}

export function setStack(
  out: Commands,
  widget: number,
  message: {
    parts: readonly StackPart[];
    duration: number;
  },
): void {
  out.begin(12, widget);
  out.number(message.parts.length);
  for (const item of message.parts) {
    writeStackPart(out, item);
  }
  out.number(message.duration);
  out.end();
}

export function setHeld(
  out: Commands,
  widget: number,
  message: {
    values?: readonly [number, number] | undefined;
  },
): void {
  out.begin(13, widget);
  out.flag(message.values !== undefined);
  if (message.values !== undefined) {
    for (const item of message.values) {
      out.number(item);
    }
  }
  out.end();
}

export function planLabels(
  out: Commands,
  widget: number,
  message: {
    width: number;
    height: number;
  },
): LabelPlan {
  out.begin(14, widget);
  out.number(message.width);
  out.number(message.height);
  out.end();
  const next = out.answer();
  return readLabelPlan(next);
}

/** A row of marks for each label of the plan. */
export function setLabels(
  out: Commands,
  widget: number,
  message: {
    image: number;
    pixel: number;
    rows: readonly (readonly Mark[])[];
  },
): void {
  out.begin(15, widget);
  out.number(message.image);
  out.number(message.pixel);
  out.number(message.rows.length);
  for (const item of message.rows) {
    out.number(item.length);
    for (const item1 of item) {
      writeMark(out, item1);
    }
  }
  out.end();
}

export function layOutGauge(
  out: Commands,
  widget: number,
  message: {
    width: number;
    height: number;
    readoutEms: number;
    unitEms: readonly [number, number];
    content: readonly [number, number];
  },
): GaugeLayout {
  out.begin(16, widget);
  out.number(message.width);
  out.number(message.height);
  out.number(message.readoutEms);
  for (const item of message.unitEms) {
    out.number(item);
  }
  for (const item of message.content) {
    out.number(item);
  }
  out.end();
  const next = out.answer();
  return readGaugeLayout(next);
}
