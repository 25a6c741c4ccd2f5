// The texts on a map, which cross as numbers and as images. These are a part of the minimap's section.

import { rect } from "./runtime.js";
import { type Field, f32, f64, flag, image, list, type Message, optional, record, u32 } from "./schema.js";

export const paintedText = record("PaintedText", "private", { text: u32, rect });

export const textStyleFields: Record<string, Field> = {
  showText: {
    type: flag,
    option: {},
    doc: "Draws markers' texts beside them.",
    webDoc: "Draws each marker's `text` beside it, and each shape's `text` on it.",
  },
};

export const textMessages: Record<string, Message> = {
  setMarkerText: { fields: { key: f64, text: optional(u32) } },
  setMarkerTexts: { doc: "A text of -1 is none.", fields: { texts: list(f64) } },
  setShapeTexts: { fields: { serials: list(f64), texts: list(u32) } },
  setAttribution: { fields: { text: optional(u32) } },
  setTextImages: { fields: { sheet: image, texts: list(paintedText) } },
  forgetTexts: { fields: { texts: list(u32) } },
  resetTextImages: { fields: { pixelRatio: f32 } },
  wantedTexts: { fields: {}, answer: list(u32) },
};
