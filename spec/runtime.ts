// Widgets, scenes and surfaces.

import {
  array,
  choice,
  color,
  type Field,
  f32,
  f64,
  flag,
  i32,
  image,
  list,
  numbers,
  optional,
  record,
  rustOnly,
  type Section,
  u32,
  usize,
} from "./schema.js";

export const rect = record("Rect", "written", { x: f32, y: f32, width: f32, height: f32 });

export const colorStop = record("ColorStop", "written", { at: f64, color });

const placement = record(
  "Placement",
  "written",
  { rect, clip: optional(rect), transform: optional(array(f32, 16)), opacity: f32 },
  true,
);

/** With neither a curve nor points, it is the default motion. */
export const easingCurve = record("EasingCurve", "private", {
  bezier: optional(array(f32, 4)),
  points: list(array(f32, 2)),
});

/** What every widget that shows a value has. */
export const motionFields: Record<string, Field> = {
  duration: {
    type: rustOnly("f64"),
    initial: "DEFAULT_DURATION",
    doc: "The longest that a new value takes to arrive, in milliseconds.",
  },
  easing: { type: rustOnly("Easing"), doc: "How a new value arrives." },
  stale: { type: flag, doc: "Dims it, to show that its value is out of date." },
};

const widgetKind = choice(
  "WidgetKind",
  "",
  { ring: "", bar: "", counter: "", minimap: "", sprite: "", sparkline: "" },
  "private",
);

/** A part of a surface in physical pixels, and the scene or the lone widget that is drawn there. */
const viewport = record("Viewport", "private", { area: rect, scale: f32, isScene: flag, id: usize });

export const runtime: Section = {
  name: "runtime",
  subject: "id",
  isLean: true,
  types: [rect, colorStop, placement, easingCurve, widgetKind, viewport],
  messages: {
    createWidget: { fields: { kind: widgetKind } },
    removeWidget: { fields: {} },
    placeWidget: { fields: { placement }, isFrequent: true },
    joinScene: {
      doc: "Moves a widget into a scene, or to another height in the one that it is in.",
      fields: { scene: usize, zIndex: i32 },
      isFrequent: true,
    },
    leaveScene: { fields: {} },
    setValues: {
      doc: "Gives gauges new values. A row is an id, a share to jump to first or NaN, the new share and its duration.",
      fields: { rows: numbers },
    },
    drawSurface: {
      doc: "Clears a surface, and draws these on it as they will be in `lead` milliseconds.",
      fields: { width: u32, height: u32, viewports: list(viewport), lead: f64 },
    },
    setPositions: {
      doc: "Moves widgets, and changes nothing else. A row is an id, an x and a y.",
      fields: { rows: numbers },
    },
    setSprite: { fields: { image: optional(image), tint: color, area: optional(rect), isText: flag } },
  },
};
