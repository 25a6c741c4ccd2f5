// Widgets, scenes and surfaces.

import { array, choice, f32, flag, i32, list, optional, record, type Section, u32, usize } from "./schema.js";

export const rect = record("Rect", "written", { x: f32, y: f32, width: f32, height: f32 });

const placement = record(
  "Placement",
  "written",
  { rect, clip: optional(rect), transform: optional(array(f32, 16)) },
  true,
);

const widgetKind = choice("WidgetKind", "", { ring: "", counter: "", minimap: "" }, "private");

/** A part of a surface in physical pixels, and the scene or the lone widget that is drawn there. */
const viewport = record("Viewport", "private", { area: rect, scale: f32, isScene: flag, id: usize });

export const runtime: Section = {
  name: "runtime",
  subject: "id",
  types: [rect, placement, widgetKind, viewport],
  messages: {
    createWidget: { fields: { kind: widgetKind } },
    removeWidget: { fields: {} },
    placeWidget: { fields: { placement } },
    joinScene: {
      doc: "Moves a widget into a scene, or to another height in the one that it is in.",
      fields: { scene: usize, zIndex: i32 },
    },
    leaveScene: { fields: {} },
    drawSurface: {
      doc: "Clears a surface, and draws these on it.",
      fields: { width: u32, height: u32, viewports: list(viewport) },
    },
  },
};
