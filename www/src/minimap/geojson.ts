import { describe } from "../widget/options.js";

export type PlainObject = Record<string, unknown>;

const TYPES = /^(Feature|FeatureCollection|(Multi)?(Point|LineString|Polygon)|GeometryCollection)$/;

/** Markers may have a `type` of their own. */
export function isGeoJson(value: unknown): value is PlainObject {
  if (typeof value !== "object" || value === null || "x" in value) return false;
  return "type" in value && typeof value.type === "string" && TYPES.test(value.type);
}

/** A row for each point, with the marker's fields from its feature's properties. */
export function geoJsonRows(input: PlainObject | readonly unknown[]): PlainObject[] {
  const features = Array.isArray(input)
    ? input
    : (input as PlainObject).type === "FeatureCollection"
      ? (input as PlainObject).features
      : [input];
  if (!Array.isArray(features)) throw new TypeError(`batch.features must be an array, not ${describe(features)}`);
  return features.flatMap((feature: PlainObject | null, index) => {
    const geometry = (feature?.type === "Feature" ? feature.geometry : feature) as PlainObject | null | undefined;
    const { type, coordinates } = geometry ?? { type: "Point", coordinates: [] };
    const points = type === "MultiPoint" ? coordinates : [coordinates];
    if (type !== "Point" && type !== "MultiPoint") {
      throw new TypeError(`batch, row ${index}: the geometry must be a Point or a MultiPoint, not ${describe(type)}`);
    }
    if (!Array.isArray(points) || !points.every(Array.isArray)) {
      throw new TypeError(
        `batch, row ${index}: coordinates must be [longitude, latitude], not ${describe(coordinates)}`,
      );
    }
    const given = (feature?.properties ?? {}) as PlainObject;
    const { icon, rotation, size, layer, pinned } = given;
    const [color, label] = [
      given.color ?? given["marker-color"],
      given.label ?? given.title ?? given.name ?? given.label,
    ];
    // One id can't name several markers.
    const id = points.length === 1 ? (feature?.id ?? given.id) : undefined;
    return points.map(([x = null, y = null]) => ({ x, y, id, icon, rotation, size, color, layer, pinned, label }));
  });
}
