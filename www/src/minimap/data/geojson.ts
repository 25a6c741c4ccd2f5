import { cssColor } from "../../css/color.js";
import { describe } from "../../widget/options.js";

/** The key of the marker's fields that `setData`'s `style` gave a feature. They win over its properties. */
export const STYLED = Symbol("styled");

export type PlainObject = Record<string, unknown> & { [STYLED]?: object | undefined };

const TYPES = /^(Feature|FeatureCollection|(Multi)?(Point|LineString|Polygon)|GeometryCollection)$/;
/** OGC's names for longitude and latitude, and EPSG's: the four thousands, and the later datums of some countries. */
const GEOGRAPHIC = /(CRS\W*(84h?|83|27)|WGS\W?84|\b(4\d{3}|6318|6668|6706|7844))(\/\w*)*$/i;
/** Simplestyle lets a colour go without its `#`. */
const BARE_HEX = /^\s*([\da-f]{3}|[\da-f]{6})\s*$/i;
/** A larger `size` or `stroke-width` is taken to measure something else, such as a population. */
const MOST_PIXELS = 256;
/** As `0xRRGGBB`, a smaller number is almost black, so such a number is taken to be a category. */
const LEAST_COLOR = 0x80;

/** Markers may have a `type` of their own. */
export function isGeoJson(value: unknown): value is PlainObject {
  if (typeof value !== "object" || value === null || "x" in value) return false;
  return "type" in value && typeof value.type === "string" && TYPES.test(value.type);
}

/** What `setData` takes, where `null` is no features. */
export function checkGeoJson(data: unknown): unknown {
  if (data === null || isGeoJson(data) || (Array.isArray(data) && data.every(isGeoJson))) return data ?? [];
  const advice = typeof data === "string" ? ". For a URL, use src" : "";
  throw new TypeError(`data must be GeoJSON, not ${describe(data)}${advice}`);
}

export interface GeoJsonUse {
  /** Whether the features are all of the map's markers, so that a repeated id can't be an update. */
  replace?: boolean;
  hasWorldSizes?(layer: unknown): boolean;
}

/** A row for each point, with the marker's fields from its feature's properties. */
export function geoJsonRows(input: PlainObject | readonly unknown[], use: GeoJsonUse): PlainObject[] {
  const features = featuresOf(input);
  const [idOf, taken] = [featureIds(features), new Set<string>()];
  return features.flatMap((feature, index) => {
    const points = pointsOf(feature?.type === "Feature" ? feature.geometry : feature, index);
    const given = (feature?.properties ?? {}) as PlainObject;
    const { icon, rotation, layer, text, opacity, value, time } = given;
    const size = isTooWide(given.size) && !use.hasWorldSizes?.(layer) ? null : given.size;
    const pinned = typeof given.pinned === "string" ? /^\s*(true|yes|on|1)\s*$/i.test(given.pinned) : given.pinned;
    const [color, label] = [firstColor(given.color, given["marker-color"]), labelOf(given)];
    // One id can't name several markers, and no feature may be lost because GeoJSON's ids needn't be unique.
    let id = points.length === 1 ? idOf(feature) : undefined;
    if (use.replace && id != null) {
      if (taken.has(String(id))) id = undefined;
      else taken.add(String(id));
    }
    const fields = {
      id,
      icon,
      rotation,
      size,
      color,
      layer,
      pinned,
      label,
      text,
      opacity,
      value,
      time,
      ...feature?.[STYLED],
    };
    return points.map(([x = null, y = null]) => ({ x, y, ...fields }));
  });
}

const DEEPEST_COLLECTION = 100;

/** The geometries in a collection, and in the collections inside it. */
export function leavesOf(geometry: unknown, depth = 0): PlainObject[] {
  if (geometry == null) return [];
  const { type, geometries } = geometry as PlainObject;
  if (type !== "GeometryCollection" || !Array.isArray(geometries)) return [geometry as PlainObject];
  if (depth === DEEPEST_COLLECTION)
    throw new RangeError(`GeometryCollections are nested deeper than the limit of ${DEEPEST_COLLECTION}`);
  return geometries.flatMap((inner) => leavesOf(inner, depth + 1));
}

/** Whether a property is too large to be a width in pixels. */
export function isTooWide(width: unknown): boolean {
  return typeof width !== "object" && Number.parseFloat(String(width)) > MOST_PIXELS;
}

/** Gives the id of any of these features. */
export function featureIds(features: readonly (PlainObject | null)[]): (feature: PlainObject | null) => unknown {
  const uses = new Map<string, number>();
  for (const feature of features) {
    const id = feature?.id ?? propertyId(feature);
    if (id !== undefined) uses.set(String(id), (uses.get(String(id)) ?? 0) + 1);
  }
  // An `id` among the properties may be the id of a route or a type, which many features share.
  return (feature) => feature?.id ?? (uses.get(String(propertyId(feature))) === 1 ? propertyId(feature) : undefined);
}

export function labelOf({ label, title, name }: PlainObject): unknown {
  return label ?? title ?? name ?? label;
}

/** Picks the first of two properties. If the first isn't a colour, it picks the second. */
export function firstColor(...properties: unknown[]): unknown {
  const [first, second] = properties.map((color) => {
    if (typeof color === "string") return color.replace(BARE_HEX, "#$1");
    return typeof color === "number" && color < LEAST_COLOR ? null : color;
  });
  if (first == null || second == null) return second ?? first;
  try {
    return cssColor(first, "color");
  } catch {
    return second;
  }
}

/** The name of the `crs` that older GeoJSON may declare, unless it is longitude and latitude. */
export function projectedCrs(input: PlainObject | readonly unknown[]): string | undefined {
  const top = (Array.isArray(input) ? input[0] : input) as PlainObject;
  const [feature] = featuresOf(input);
  const crs = top.crs ?? feature?.crs ?? (feature?.geometry as PlainObject | undefined)?.crs;
  const { name, code, href } = ((crs as PlainObject | undefined)?.properties ?? {}) as PlainObject;
  const title = typeof crs === "string" ? crs : (name ?? href ?? (code ? `EPSG:${code}` : undefined));
  return typeof title === "string" && !GEOGRAPHIC.test(title.trim()) ? title : undefined;
}

/** A `bbox` may have a height after each corner. */
export function withoutHeights(box: number[]): number[] {
  return box.length === 6 ? box.filter((_, index) => index % 3 < 2) : box;
}

/** `name` is what an error calls the input. */
export function featuresOf(input: PlainObject | readonly unknown[], name = "batch"): (PlainObject | null)[] {
  if (Array.isArray(input)) return input;
  const { type, features } = input as PlainObject;
  if (type !== "FeatureCollection") return [input as PlainObject];
  if (!Array.isArray(features)) throw new TypeError(`${name}.features must be an array, not ${describe(features)}`);
  return features;
}

/** A feature with no geometry is a marker with no place. */
function pointsOf(geometry: unknown, row: number): unknown[][] {
  return leavesOf(geometry ?? { type: "Point" }).flatMap(({ type, coordinates }) => {
    if (type !== "Point" && type !== "MultiPoint")
      throw new TypeError(
        `batch, row ${row}: the geometry must be a Point or a MultiPoint, not ${describe(type)}. For lines and polygons, use setData`,
      );
    const points = type === "MultiPoint" ? (coordinates ?? []) : [coordinates ?? []];
    if (Array.isArray(points) && points.every(Array.isArray)) return points;
    throw new TypeError(`batch, row ${row}: coordinates must be [longitude, latitude], not ${describe(coordinates)}`);
  });
}

function propertyId(feature: PlainObject | null): unknown {
  const id = (feature?.properties as PlainObject | null | undefined)?.id;
  return typeof id === "string" || typeof id === "number" || typeof id === "bigint" ? id : undefined;
}
