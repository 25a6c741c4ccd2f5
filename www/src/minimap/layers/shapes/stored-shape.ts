// Turns a shape back into the form that `pushShapes` takes.

import { NO_COLOR } from "../../../constants.js";
import { hexOf } from "../../data/field-parsers.js";
import type { ShapePart } from "../../messages.js";
import { colorNow, type Paint, type ShapeFields } from "./shape-batch.js";
import type { StoredShape } from "./types.js";

const pointsOf = (path: readonly number[]) =>
  Array.from({ length: path.length / 2 }, (_, index) => path.slice(2 * index, 2 * index + 2));

function geometryOf({ kind, paths, isOneRing }: ShapePart & { isOneRing?: boolean }): object {
  const [first = []] = paths;
  if (kind === "circle") return { circle: first.slice(0, 2), radius: first[2] };
  if (kind === "image") return { bounds: [...first] };
  return { [kind]: kind === "line" || isOneRing ? pointsOf(first) : paths.map(pointsOf) };
}

function hex(paint: Paint | undefined): string | undefined {
  const color = colorNow(paint) ?? NO_COLOR;
  return color === NO_COLOR ? undefined : hexOf(color);
}

export function storedShape(shape: ShapeFields): StoredShape {
  const { id, parts = [], image, width, dash, arrows, layer, label, text } = shape;
  const [color, fill, geometries] = [hex(shape.color), hex(shape.fill), parts.map(geometryOf)];
  const geometry = geometries.length === 1 ? geometries[0] : { parts: geometries };
  const fields = { id, ...geometry, image, color, width, dash: dash && [...dash], arrows, fill, layer, label, text };
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as unknown as StoredShape;
}
