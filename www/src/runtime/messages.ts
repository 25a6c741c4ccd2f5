// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import type { Commands } from "./commands.js";

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface ColorStop {
  at: number;
  color: number;
}

export interface Placement {
  rect: Rect;
  clip?: Rect | undefined;
  transform?: readonly number[] | undefined;
  opacity: number;
}

export interface EasingCurve {
  bezier?: readonly [number, number, number, number] | undefined;
  points: readonly (readonly [number, number])[];
}

export const WIDGET_KINDS = ["ring", "bar", "counter", "minimap", "sprite"] as const;
export type WidgetKind = (typeof WIDGET_KINDS)[number];

export interface Viewport {
  area: Rect;
  scale: number;
  isScene: boolean;
  id: number;
}

export function writeRect(out: Commands, value: Rect): void {
  out.number(value.x);
  out.number(value.y);
  out.number(value.width);
  out.number(value.height);
}

export function writeColorStop(out: Commands, value: ColorStop): void {
  out.number(value.at);
  out.number(value.color);
}

export function writePlacement(out: Commands, value: Placement): void {
  writeRect(out, value.rect);
  out.flag(value.clip !== undefined);
  if (value.clip !== undefined) {
    writeRect(out, value.clip);
  }
  out.flag(value.transform !== undefined);
  if (value.transform !== undefined) {
    for (const item of value.transform) {
      out.number(item);
    }
  }
  out.number(value.opacity);
}

export function writeEasingCurve(out: Commands, value: EasingCurve): void {
  out.flag(value.bezier !== undefined);
  if (value.bezier !== undefined) {
    for (const item of value.bezier) {
      out.number(item);
    }
  }
  out.number(value.points.length);
  for (const item of value.points) {
    for (const item1 of item) {
      out.number(item1);
    }
  }
}

export function writeViewport(out: Commands, value: Viewport): void {
  writeRect(out, value.area);
  out.number(value.scale);
  out.flag(value.isScene);
  out.number(value.id);
}

export function readRect(next: () => number): Rect {
  return {
    x: next(),
    y: next(),
    width: next(),
    height: next(),
  };
}

export function createWidget(
  out: Commands,
  id: number,
  message: {
    kind: WidgetKind;
  },
): void {
  out.begin(0, id);
  out.number(WIDGET_KINDS.indexOf(message.kind));
  out.end();
}

export function removeWidget(out: Commands, id: number): void {
  out.begin(1, id);
  out.end();
}

export function placeWidget(
  out: Commands,
  id: number,
  message: {
    placement: Placement;
  },
): void {
  out.begin(2, id);
  writePlacement(out, message.placement);
  out.end();
}

/** Moves a widget into a scene, or to another height in the one that it is in. */
export function joinScene(
  out: Commands,
  id: number,
  message: {
    scene: number;
    zIndex: number;
  },
): void {
  out.begin(3, id);
  out.number(message.scene);
  out.number(message.zIndex);
  out.end();
}

export function leaveScene(out: Commands, id: number): void {
  out.begin(4, id);
  out.end();
}

/** Gives gauges new values. A row is an id, a share to jump to first or NaN, the new share and its duration. */
export function setValues(
  out: Commands,
  id: number,
  message: {
    rows: Float64Array;
  },
): void {
  out.begin(5, id);
  out.numbers(message.rows);
  out.end();
}

/** Clears a surface, and draws these on it as they will be in `lead` milliseconds. */
export function drawSurface(
  out: Commands,
  id: number,
  message: {
    width: number;
    height: number;
    viewports: readonly Viewport[];
    lead: number;
  },
): void {
  out.begin(6, id);
  out.number(message.width);
  out.number(message.height);
  out.number(message.viewports.length);
  for (const item of message.viewports) {
    writeViewport(out, item);
  }
  out.number(message.lead);
  out.end();
}

export function setSprite(
  out: Commands,
  id: number,
  message: {
    image?: number | undefined;
    tint: number;
    area?: Rect | undefined;
    isText: boolean;
  },
): void {
  out.begin(7, id);
  out.flag(message.image !== undefined);
  if (message.image !== undefined) {
    out.number(message.image);
  }
  out.number(message.tint);
  out.flag(message.area !== undefined);
  if (message.area !== undefined) {
    writeRect(out, message.area);
  }
  out.flag(message.isText);
  out.end();
}
