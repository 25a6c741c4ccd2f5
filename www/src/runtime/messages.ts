// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import * as codec from "./codecs.js";

export const Rect = codec.record({ x: codec.number, y: codec.number, width: codec.number, height: codec.number });
export type Rect = codec.ValueOf<typeof Rect>;

export const ColorStop = codec.record({ at: codec.number, color: codec.number });
export type ColorStop = codec.ValueOf<typeof ColorStop>;

export const Placement = codec.record({
  rect: Rect,
  clip: codec.optional(Rect),
  transform: codec.optional(codec.array(codec.number, 16)),
  opacity: codec.number,
});
export type Placement = codec.ValueOf<typeof Placement>;

export const EasingCurve = codec.record({
  bezier: codec.optional(codec.array(codec.number, 4)),
  points: codec.list(codec.array(codec.number, 2)),
});
export type EasingCurve = codec.ValueOf<typeof EasingCurve>;

export const WIDGET_KINDS = ["ring", "bar", "counter", "minimap", "sprite", "sparkline"] as const;
export type WidgetKind = (typeof WIDGET_KINDS)[number];

export const Viewport = codec.record({ area: Rect, scale: codec.number, isScene: codec.flag, id: codec.number });
export type Viewport = codec.ValueOf<typeof Viewport>;

export const createWidget = codec.message(0, { kind: codec.choice(WIDGET_KINDS) });
export const removeWidget = codec.message(1, {});
export const placeWidget = codec.message(2, { placement: Placement }, undefined, (out, { placement }) => {
  out.number(placement.rect.x);
  out.number(placement.rect.y);
  out.number(placement.rect.width);
  out.number(placement.rect.height);
  out.number(placement.clip === undefined ? 0 : 1);
  if (placement.clip !== undefined) {
    out.number(placement.clip.x);
    out.number(placement.clip.y);
    out.number(placement.clip.width);
    out.number(placement.clip.height);
  }
  out.number(placement.transform === undefined ? 0 : 1);
  if (placement.transform !== undefined) {
    for (const part of placement.transform) out.number(part);
  }
  out.number(placement.opacity);
});
/** Moves a widget into a scene, or to another height in the one that it is in. */
export const joinScene = codec.message(
  3,
  { scene: codec.number, zIndex: codec.number },
  undefined,
  (out, { scene, zIndex }) => {
    out.number(scene);
    out.number(zIndex);
  },
);
export const leaveScene = codec.message(4, {});
/** Gives gauges new values. A row is an id, a share to jump to first or NaN, the new share and its duration. */
export const setValues = codec.message(5, { rows: codec.numbers });
/** Clears a surface, and draws these on it as they will be in `lead` milliseconds. */
export const drawSurface = codec.message(6, {
  width: codec.number,
  height: codec.number,
  viewports: codec.list(Viewport),
  lead: codec.number,
});
/** Moves widgets, and changes nothing else. A row is an id, an x and a y. */
export const setPositions = codec.message(7, { rows: codec.numbers });
export const setSprite = codec.message(8, {
  image: codec.optional(codec.number),
  tint: codec.number,
  area: codec.optional(Rect),
  isText: codec.flag,
});
