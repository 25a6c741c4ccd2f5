import { describe } from "../widget/options.js";

export type Row = Record<string, unknown>;

const TYPES = /^(Feature|FeatureCollection|(Multi)?(Point|LineString|Polygon)|GeometryCollection)$/;

/** Markers may have a `type` of their own. */
export function isGeoJson(value: unknown): value is Row {
  if (typeof value !== "object" || value === null || "x" in value) return false;
  return "type" in value && typeof value.type === "string" && TYPES.test(value.type);
}

/** A row for each point, with the marker's fields from its feature's properties. */
export function geoJsonRows(input: Row | readonly unknown[]): Row[] {
  const features = Array.isArray(input)
    ? input
    : (input as Row).type === "FeatureCollection"
      ? (input as Row).features
      : [input];
  if (!Array.isArray(features)) throw new TypeError(`batch.features must be an array, not ${describe(features)}`);
  return features.flatMap((feature: Row | null, index) => {
    const geometry = (feature?.type === "Feature" ? feature.geometry : feature) as Row | null | undefined;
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
    const given = (feature?.properties ?? {}) as Row;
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
