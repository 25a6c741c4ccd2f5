// Reads GeoJSON's points as a table. No property is used unless the mapping shows it, so a `size` or an `id` that
// means something else does no harm.

import { reason } from "../../shell/errors.js";
import { isOnGlobe } from "./numbers.js";
import { guessLooks, type Row, type Table } from "./table.js";

/** What matters here of any GeoJSON object. */
interface GeoJson {
  type?: unknown;
  features?: unknown;
  geometry?: GeoJson | null;
  geometries?: unknown;
  coordinates?: unknown;
  properties?: Record<string, unknown> | null;
  crs?: GeoJson;
}

const WEB_MERCATOR = /\b(3857|900913|102100|3785)\b/;
const MOST_PROPERTIES = 100;

const listed = <Item>(value: unknown): Item[] => (Array.isArray(value) ? value : []);
const asCell = (value: unknown) => (["string", "number"].includes(typeof value) ? String(value) : "");

/** Each point's coordinates, and the type of each part that is something else. */
function partsOf(geometry: GeoJson | null | undefined): (unknown[] | string)[] {
  if (!geometry) return [[]];
  if (geometry.type === "GeometryCollection") return listed<GeoJson>(geometry.geometries).flatMap(partsOf);
  if (geometry.type === "MultiPoint") return listed(geometry.coordinates).map(listed);
  return [geometry.type === "Point" ? listed(geometry.coordinates) : String(geometry.type).slice(0, 30)];
}

function parse(text: string): GeoJson {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`it isn't valid JSON (${reason(error)})`);
  }
}

export function readGeoJson(text: string): Table {
  const json = parse(text);
  if (json.type === "Topology") throw new Error("it is TopoJSON. Convert it to GeoJSON points first");
  if (typeof json.type !== "string") throw new Error('it is JSON but not GeoJSON, which has a "type"');
  const features = json.type === "FeatureCollection" ? listed<GeoJson | null>(json.features) : [json];
  const keys = [...new Set(features.flatMap((each) => Object.keys(each?.properties ?? {})))].slice(0, MOST_PROPERTIES);
  const rows = features.flatMap((feature, index) => {
    const parts = partsOf(feature?.type === "Feature" ? feature.geometry : feature);
    const properties = keys.map((key) => feature?.properties?.[key]);
    return (parts.length > 0 ? parts : [[]]).map(
      (part): Row =>
        typeof part === "string"
          ? { number: index + 1, cells: [], fault: `is a ${part}, and only points are read` }
          : { number: index + 1, cells: [part[0], part[1], ...properties].map(asCell) },
    );
  });

  const headings = ["The point's x", "The point's y", ...keys];
  const crs = asCell(json.crs?.properties?.name ?? json.crs?.properties?.code).slice(0, 60);
  // Latitude first is a slip, and no projection: such numbers are still small. A few large ones are slips too.
  const eastings = rows.flatMap(({ cells: [x, y] }) => (x && y && Number.isFinite(Number(x)) ? x : []));
  const isProjected = eastings.filter((x) => !isOnGlobe(x, "0")).length > eastings.length / 2;
  const system = WEB_MERCATOR.test(crs) ? "mercator" : isProjected ? "up" : "degrees";
  return {
    noun: "feature",
    headings,
    rows,
    decimalMark: ".",
    mapping: { x: 0, y: 1, ...guessLooks(headings), system },
    note: system === "up" ? `Its coordinates are ${crs || "not degrees"}, so they are drawn flat.` : undefined,
  };
}
