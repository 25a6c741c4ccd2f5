// Input that is accepted, but can't do what it seems meant to do. It gives a `hud-error`, and never throws.

import { describe, isBlank } from "../../widget/options.js";
import { COLUMN_NAMES, type Numbers } from "./columns.js";
import type { PlainObject } from "./geojson.js";

const PLACE_KEY = /^([xy]|lng|lon|long|longitude|lat|latitude|latlng|lnglat|position|coord(inate)?s)$/i;

/** For a `geo` map. `crs` names a projected coordinate system that the data came in. */
export function degreesWarning(latitudes: Numbers | undefined, crs: string | undefined): string | undefined {
  const advice = "geo takes x as longitude and y as latitude, in degrees";
  if (crs) return `the GeoJSON's crs is ${JSON.stringify(crs.slice(0, 100))}, but ${advice}`;
  if (!(latitudes && isPastPole(latitudes))) return undefined;
  return `a latitude is past 90, so the places are projected or x and y are swapped: ${advice}`;
}

export function listKeys(keys: readonly string[]): string {
  return keys.slice(0, 8).map(describe).join(", ");
}

/** Picks the keys that may have been meant as `x` and `y`, from the keys of markers that have no place. */
export function strayKeys(keys: Iterable<string>, areWholeMarkers: boolean): string[] {
  const unknown = [...keys].filter((key) => !COLUMN_NAMES.includes(key));
  const likely = unknown.filter((key) => PLACE_KEY.test(key));
  // An update needs no place, so its other keys are just extra fields.
  return likely.length > 0 || !areWholeMarkers ? likely : unknown;
}

/** The keys that hold something in rows that give no `x` or no `y`. */
export function keysOfUnplaced(rows: readonly unknown[]): Set<string> {
  const keys = new Set<string>();
  for (const row of rows as (PlainObject | undefined)[]) {
    if (!row || (row.x !== undefined && row.y !== undefined)) continue;
    for (const key in row) if (!keys.has(key) && !isBlank(row[key])) keys.add(key);
  }
  return keys;
}

/** A mistake of this kind is in many rows, so a long column is only sampled. */
function isPastPole(latitudes: Numbers): boolean {
  const stride = Math.ceil(latitudes.length / 65_536);
  for (let row = 0; row < latitudes.length; row += stride) {
    const degrees = Math.abs(latitudes[row] as number);
    if (degrees > 90 && degrees !== Infinity) return true;
  }
  return false;
}
