// How shapes cross the boundary. These are a part of the minimap's section.

import {
  array,
  choice,
  color,
  f32,
  f64,
  flag,
  image,
  list,
  type Message,
  optional,
  record,
  u8,
  usize,
} from "./schema.js";

const partKind = choice(
  "PartKind",
  "Which `Geometry` a part is.",
  { line: "A line.", polygon: "A polygon.", circle: "A circle.", image: "An image." },
  "private",
);

/** A circle's one path is its centre and its radius, and an image's is its bounds. */
const shapePart = record("ShapePart", "private", { kind: partKind, paths: list(list(f64)) });

/** The script numbers each shape, whether it has an id or not. */
const sentShape = record("SentShape", "private", {
  serial: f64,
  parts: list(shapePart),
  image: optional(image),
  color: optional(color),
  width: f32,
  dash: optional(array(f32, 2)),
  arrows: f32,
  fill: optional(color),
  layer: u8,
});

const foundShape = record("FoundShape", "private", { index: usize, serial: f64 });

export const shapeTypes = [partKind, shapePart, sentShape, foundShape];

export const shapeMessages: Record<string, Message> = {
  stageShape: { fields: { shape: sentShape } },
  writeShapes: {
    doc: "Writes the staged shapes, and tells whether there was memory for them.",
    fields: { replace: flag },
    answer: flag,
  },
  removeShapes: { fields: { serials: list(f64) } },
  pickShape: { fields: { x: f64, y: f64, tolerance: f64 }, answer: optional(foundShape) },
};
