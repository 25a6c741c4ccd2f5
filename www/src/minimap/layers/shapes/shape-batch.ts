// Checks a list of shapes, or GeoJSON, and gives the fields that each one sets.

import { MAX_SHAPES, NO_COLOR } from "../../../constants.js";
import { checkImageSource, type ImageSource } from "../../../widget/image-source.js";
import { checkOptions, describe, isBlank, splitList } from "../../../widget/options.js";
import { COLUMN_NAMES, type Field } from "../../data/columns.js";
import { type FieldParsers, nameIn, text } from "../../data/field-parsers.js";
import {
  featureIds,
  featuresOf,
  firstColor,
  isGeoJson,
  isTooWide,
  labelOf,
  type PlainObject,
  projectedCrs,
  STYLED,
  withoutHeights,
} from "../../data/geojson.js";
import type { ShapePart } from "../../messages.js";
import { overLimit, PartReader, parseFinite, parseList } from "./shape-parts.js";

/** Simplestyle's defaults, for a feature that gives only a colour or only its opacity. */
const SIMPLESTYLE_COLOR = 0x555555ff;
const SIMPLESTYLE_FILL_OPACITY = 0.6;
/** The CSS pixels between arrowheads, for `arrows: true`. */
const ARROW_SPACING = 80;
const GEOMETRY_KEYS = ["line", "polygon", "circle", "image", "parts"] as const;

/** `0xRRGGBBAA`, or a function that gives that for the present theme. */
export type Paint = number | (() => number);

/** A field that is absent is kept by a known shape, and one that is `undefined` is reset. */
export interface ShapeFields {
  id?: string | number | undefined;
  parts?: ShapePart[];
  image?: ImageSource | undefined;
  color?: Paint | undefined;
  fill?: Paint | undefined;
  width?: number | undefined;
  dash?: [number, number] | undefined;
  arrows?: number | undefined;
  layer?: string | number | undefined;
  label?: string | undefined;
  text?: string | undefined;
}

export interface CheckedShapes {
  /** A row's key is its id as a string. A row with no id, or with an id that an earlier feature took, has no key. */
  rows: [key: string | undefined, fields: ShapeFields][];
  /** The points that GeoJSON had among its shapes, as `setMarkers` takes them. */
  points: { type: string; features: PlainObject[]; crs: string | undefined };
  farthestY: number;
  /** Names the first feature that lost a line or a polygon to a missing number. */
  gap: string | undefined;
  /** Names the first key that a shape can't have. */
  unknownKey: string | undefined;
}

/** Throws an error that names the row or the feature, and the cause. `known` gives the shape that a row would update. */
export function readShapes(
  input: unknown,
  parsers: FieldParsers,
  known: (key: string) => ShapeFields | undefined,
  style?: (feature: unknown) => unknown,
): CheckedShapes {
  if (!isGeoJson(input) && !Array.isArray(input))
    throw new TypeError(`shapes must be an array of shapes or GeoJSON, not ${describe(input)}`);
  const given = featuresOf(input, "data");
  const isList = !isGeoJson(input) && !isGeoJson(given[0]);
  if (isList && given.length > MAX_SHAPES) throw overLimit(MAX_SHAPES, "shapes");
  const [reader, rows, features]: [PartReader, CheckedShapes["rows"], PlainObject[]] = [new PartReader(), [], []];
  const [idOf, earlier] = [featureIds(given), new Map<string, ShapeFields>()];
  let gap: string | undefined;
  let unknownKey: string | undefined;
  const noteKey = (error?: Error) => {
    unknownKey ??= error?.message;
  };
  parsers.resolvedColors.clear();
  for (const [index, row] of given.entries()) {
    const isForeign = !isList || Boolean(isGeoJson(row));
    const id = isForeign ? idOf(row) : row?.id;
    const name = () => `${isForeign ? "feature" : "shape"} ${index}${isBlank(id) ? "" : ` (id ${describe(id)})`}`;
    try {
      if (typeof row !== "object" || Array.isArray(row) || (!row && isList))
        throw new TypeError(`it must be an object, not ${describe(row)}`);
      const key = isBlank(id) ? undefined : text(id, "id");
      const fields: ShapeFields = { id: typeof id === "number" ? id : key };
      if (row && !isForeign) {
        const before = key === undefined ? undefined : (earlier.get(key) ?? known(key));
        checkOptions(row, "a shape", SHAPE_KEYS, noteKey);
        readShape(row, fields, before, reader, parsers);
        if (key !== undefined) earlier.set(key, { ...before, ...fields });
        rows.push([key, fields]);
        continue;
      }
      const [parts, coordinates]: [ShapePart[], number[][]] = [[], []];
      reader.geometry(row?.type === "Feature" ? row.geometry : row, parts, coordinates);
      if (reader.gap) gap ??= `${name()} isn't drawn in full: ${reader.gap}`;
      const feature = row?.type === "Feature" ? row : { type: "Feature", geometry: row, properties: {} };
      const styled = checkOptions((row && style?.(feature)) || null, "the result of style", STYLE_KEYS, noteKey);
      if (coordinates.length > 0) {
        const geometry = { type: "MultiPoint", coordinates };
        features.push({
          type: "Feature",
          id: id ?? "",
          properties: row?.properties,
          geometry,
          [STYLED]: style && markerFields(styled, parsers),
        });
      }
      if (parts.length === 0) continue;
      readSimplestyle((row?.properties ?? {}) as PlainObject, fields, parsers);
      readStyle(styled, fields, parsers, false);
      // GeoJSON's ids needn't be unique, and no feature may be lost for that.
      rows.push([earlier.has(key as string) ? undefined : key, Object.assign(fields, { parts, image: undefined })]);
      if (key !== undefined) earlier.set(key, fields);
    } catch (error) {
      throw new (error instanceof RangeError ? RangeError : TypeError)(`${name()}: ${(error as Error).message}`, {
        cause: error,
      });
    }
  }
  const crs = isList ? undefined : projectedCrs(input);
  return { rows, points: { type: "FeatureCollection", features, crs }, farthestY: reader.farthestY, gap, unknownKey };
}

function parsePaint(value: unknown, { parse, resolvedColors }: FieldParsers): Paint {
  const color = parse.color(value);
  return resolvedColors.has(value as string) ? () => parse.color(value) : color;
}

function parsePixels(value: unknown, name: string): number {
  return parseFinite(typeof value === "string" ? value.replace(/px\s*$/i, "") : value, name, 0);
}

const STYLE_PARSERS = {
  color: parsePaint,
  fill(value: unknown, parsers: FieldParsers) {
    try {
      return value === "none" ? undefined : parsePaint(value, parsers);
    } catch (error) {
      throw new TypeError((error as Error).message.replace(/^color/, "fill"));
    }
  },
  width: (value: unknown) => parsePixels(value, "width"),
  arrows: (value: unknown) =>
    typeof value === "boolean" ? Number(value) * ARROW_SPACING : parsePixels(value, "arrows"),
  dash(value: unknown): [number, number] | undefined {
    const lengths = typeof value === "string" ? splitList(value, /[\s,]/) : parseList(value, "dash", "[on, off]");
    if (lengths.length > 2) throw new TypeError(`dash must be [on, off], not ${lengths.length} lengths`);
    const [on, off = on] = lengths;
    return lengths.length > 0 ? [parseFinite(on, "dash", 0), parseFinite(off, "dash", 0)] : undefined;
  },
  // A name gets its number later, once it is known which names are still in use.
  layer: (value: unknown, { parse }: FieldParsers) => nameIn("layer", value) ?? parse.layer(value),
  label: (value: unknown) => text(value, "label"),
  text: (value: unknown) => text(value, "text"),
};

const STYLE_FIELDS = Object.entries(STYLE_PARSERS);

const SHAPE_KEYS = ["id", ...GEOMETRY_KEYS, "radius", "bounds", ...Object.keys(STYLE_PARSERS)];

const MARKER_STYLE_KEYS = COLUMN_NAMES.filter((name) => !["id", "x", "y"].includes(name));
/** One `style` function serves points and shapes, so it may give the fields of both. */
const STYLE_KEYS = [...new Set([...MARKER_STYLE_KEYS, ...Object.keys(STYLE_PARSERS)])];

/** These are checked here, because a batch of GeoJSON would leave a bad one out, as it does a bad property. */
function markerFields(styled: PlainObject, { parse }: FieldParsers): PlainObject {
  const names = MARKER_STYLE_KEYS.filter((name) => styled[name] !== undefined);
  for (const name of names.filter((name) => !isBlank(styled[name]))) {
    // Parsing the name of an icon or a layer would give it a number too early.
    if (["icon", "layer", "label", "text"].includes(name)) text(styled[name], name);
    else parse[name as Field](styled[name]);
  }
  return Object.fromEntries(names.map((name) => [name, styled[name]]));
}

function readStyle(given: PlainObject, fields: ShapeFields, parsers: FieldParsers, isForeign: boolean): void {
  for (const [name, parse] of STYLE_FIELDS) {
    const value = given[name];
    try {
      if (value !== undefined) (fields as PlainObject)[name] = isBlank(value) ? undefined : parse(value, parsers);
    } catch (error) {
      // GeoJSON's properties weren't written for us, so a property that makes no sense here is left out.
      if (!isForeign) throw error;
    }
  }
}

function readShape(
  given: PlainObject,
  fields: ShapeFields,
  before: ShapeFields | undefined,
  reader: PartReader,
  parsers: FieldParsers,
): void {
  const kinds = GEOMETRY_KEYS.filter((key) => given[key] != null);
  const old = before?.parts?.[0];
  const kind = kinds[0] ?? old?.kind;
  if (kinds.length > 1 || !kind)
    throw new TypeError(`it must have one of ${GEOMETRY_KEYS.join(", ")}, but has ${kinds.join(" and ") || "none"}`);
  const kept = (old?.kind === kind && old.paths[0]) || [];
  if (kind === "circle") {
    const centre = kinds[0] ? reader.position(given.circle, "circle") : kept.slice(0, 2);
    fields.parts = [{ kind, paths: [[...centre, parseFinite(given.radius ?? kept[2], "radius", 0)]] }];
  } else if (kind === "image") {
    const form = "[minX, minY, maxX, maxY]";
    const listed = typeof given.bounds === "string" ? splitList(given.bounds, /[\s,]/) : (given.bounds ?? kept);
    const bounds = withoutHeights(
      [...parseList(listed, "bounds", form)].flat().map((edge) => parseFinite(edge, "bounds")),
    );
    const [minX, minY = 0, maxX, maxY = 0] = bounds;
    if (bounds.length !== 4 || minX === maxX || minY >= maxY)
      throw new RangeError(`bounds must be ${form} and hold some area, not [${bounds.slice(0, 5)}]`);
    fields.parts = [{ kind, paths: [bounds] }];
  } else if (kind === "parts") {
    fields.parts = Array.from(parseList(given.parts, kind, "a list of lines and polygons"), (part) => {
      const { line, polygon } = (part ?? {}) as PlainObject;
      return line ? reader.line(line, "line") : reader.polygon(polygon, "polygon");
    });
  } else if (kinds[0]) fields.parts = [reader[kind](given[kind], kind)];
  if (kinds[0]) fields.image = kind === "image" ? checkImageSource(given.image, "image") : undefined;
  readStyle(given, fields, parsers, false);
}

function readSimplestyle(given: PlainObject, fields: ShapeFields, parsers: FieldParsers): void {
  const { stroke, color, fill, dash, arrows, layer, text } = given;
  const width = stroke === "none" ? 0 : isTooWide(given["stroke-width"]) ? null : given["stroke-width"];
  const style = {
    color: firstColor(stroke, color),
    fill: firstColor(fill),
    width,
    dash,
    arrows,
    layer,
    text,
    label: labelOf(given),
  };
  readStyle(style, fields, parsers, true);
  const [strokeOpacity, fillOpacity] = [given["stroke-opacity"], given["fill-opacity"]].map((opacity) =>
    typeof opacity === "object" ? Number.NaN : Number.parseFloat(String(opacity)),
  ) as [number, number];
  if (strokeOpacity < 1) fields.color = faded(fields.color, strokeOpacity);
  if (fill !== "none" && fillOpacity >= 0) fields.fill = faded(fields.fill, fillOpacity);
  else if (fields.fill !== undefined) fields.fill = faded(fields.fill, SIMPLESTYLE_FILL_OPACITY);
}

export function colorNow(paint: Paint | undefined): number | undefined {
  return typeof paint === "function" ? paint() : paint;
}

function faded(paint: Paint = SIMPLESTYLE_COLOR, opacity: number): Paint {
  return typeof paint === "function" ? () => withOpacity(paint(), opacity) : withOpacity(paint, opacity);
}

function withOpacity(color: number, opacity: number): number {
  const alpha = color % 256;
  return color === NO_COLOR ? color : color - alpha + Math.round(alpha * Math.max(0, Math.min(opacity, 1)));
}
