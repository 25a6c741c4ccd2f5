// A map's fog. These are a part of the minimap's section.

import {
  array,
  color,
  type Field,
  f64,
  flag,
  image,
  type Message,
  optional,
  record,
  uint8Array,
  usize,
} from "./schema.js";

export const fogStyleFields: Record<string, Field> = {
  fog: {
    type: flag,
    option: {},
    doc: "Covers the map with fog, which hides the markers under it until you reveal that area.",
  },
  fogColor: {
    type: color,
    initial: "Color::rgb(0x1c_2026)",
    css: { initial: "#1c2026", forced: "GrayText" },
    doc: "The colour of the fog. Even a translucent fog hides markers completely.",
  },
};

export const fogCopy = record("FogCopy", "private", { width: usize, cells: uint8Array, area: array(f64, 4) });

export const fogMessages: Record<string, Message> = {
  revealFog: { fields: { from: array(f64, 2), to: array(f64, 2), radius: f64 } },
  loadFog: {
    doc: "With no image, the fog covers everything. `is_resumed` marks the map's own fog, from another wasm instance.",
    fields: { image: optional(image), area: optional(array(f64, 4)), isResumed: flag },
  },
  readFog: { doc: "There is no answer until the map has bounds.", fields: {}, answer: optional(fogCopy) },
};
