import { cssColor } from "../widget/color.js";
import { describe } from "../widget/options.js";

export type PlainObject = Record<string, unknown>;

const TYPES = /^(Feature|FeatureCollection|(Multi)?(Point|LineString|Polygon)|GeometryCollection)$/;
/** OGC's names for longitude and latitude, and EPSG's: the four thousands, and the later datums of some countries. */
const GEOGRAPHIC = /(CRS\W*(84h?|83|27)|WGS\W?84|\b(4\d{3}|6318|6668|6706|7844))(\/\w*)*$/i;
/** Simplestyle lets a colour go without its `#`. */
const BARE_HEX = /^\s*([\da-f]{3}|[\da-f]{6})\s*$/i;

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

/** A row for each point, with the marker's fields from its feature's properties. */
export function geoJsonRows(input: PlainObject | readonly unknown[]): PlainObject[] {
  const features = featuresOf(input);
  const idOf = featureIds(features);
  return features.flatMap((feature, index) => {
    const points = pointsOf(feature?.type === "Feature" ? feature.geometry : feature, index);
    const given = (feature?.properties ?? {}) as PlainObject;
    const { icon, rotation, size, layer, pinned, text } = given;
    const [color, label] = [colorOf(given), labelOf(given)];
    // One id can't name several markers.
    const id = points.length === 1 ? idOf(feature) : undefined;
    return points.map(([x = null, y = null]) => ({
      x,
      y,
      id,
      icon,
      rotation,
      size,
      color,
      layer,
      pinned,
      label,
      text,
    }));
  });
}

/** Gives the id of any of these features. */
export function featureIds(features: readonly (PlainObject | null)[]): (feature: PlainObject | null) => unknown {
  const uses = new Map<string, number>();
  for (const feature of features) {
    const id = feature?.id ?? propertyId(feature);
    if (id !== undefined) uses.set(String(id), (uses.get(String(id)) ?? 0) + 1);
  }
  // An `id` among the properties may be that of a route or a type, which many features share.
  return (feature) => feature?.id ?? (uses.get(String(propertyId(feature))) === 1 ? propertyId(feature) : undefined);
}

export function labelOf({ label, title, name }: PlainObject): unknown {
  return label ?? title ?? name ?? label;
}

export function withHash(color: unknown): unknown {
  return typeof color === "string" ? color.replace(BARE_HEX, "#$1") : color;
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

/** `name` is what an error calls the input. */
export function featuresOf(input: PlainObject | readonly unknown[], name = "batch"): (PlainObject | null)[] {
  if (Array.isArray(input)) return input;
  const { type, features } = input as PlainObject;
  if (type !== "FeatureCollection") return [input as PlainObject];
  if (!Array.isArray(features)) throw new TypeError(`${name}.features must be an array, not ${describe(features)}`);
  return features;
}

function pointsOf(geometry: unknown, row: number): unknown[][] {
  const { type, coordinates, geometries } = (geometry ?? { type: "Point", coordinates: [] }) as PlainObject;
  if (type === "GeometryCollection" && Array.isArray(geometries))
    return geometries.flatMap((part) => pointsOf(part, row));
  if (type !== "Point" && type !== "MultiPoint")
    throw new TypeError(
      `batch, row ${row}: the geometry must be a Point or a MultiPoint, not ${describe(type)}. For lines and polygons, use setData`,
    );
  const points = type === "MultiPoint" ? coordinates : [coordinates];
  if (Array.isArray(points) && points.every(Array.isArray)) return points;
  throw new TypeError(`batch, row ${row}: coordinates must be [longitude, latitude], not ${describe(coordinates)}`);
}

function propertyId(feature: PlainObject | null): unknown {
  const id = (feature?.properties as PlainObject | null | undefined)?.id;
  return typeof id === "string" || typeof id === "number" || typeof id === "bigint" ? id : undefined;
}

/** `color` comes first, unless it means something else and there is a `marker-color`. */
function colorOf(properties: PlainObject): unknown {
  const [own, styled] = [properties.color, properties["marker-color"]].map(withHash);
  if (own == null || styled == null) return own ?? styled;
  try {
    return cssColor(own, "color");
  } catch {
    return styled;
  }
}
