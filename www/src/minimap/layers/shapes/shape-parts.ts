// Checks a shape's geometry, given by its own fields or as GeoJSON, and turns it into the parts that cross to the wasm.

import { MAX_COORDINATE, MAX_VERTICES } from "../../../constants.js";
import { describe, parseNumber } from "../../../widget/options.js";
import { leavesOf, type PlainObject } from "../../data/geojson.js";
import type { ShapePart } from "../../messages.js";

/** A number is missing data, such as `null`, rather than wrong. */
class MissingNumber extends TypeError {}

export function overLimit(limit: number, things: string): RangeError {
  return new RangeError(`this would take the map over the limit of ${limit.toLocaleString("en")} ${things}`);
}

export function parseFinite(value: unknown, name: string, least = -MAX_COORDINATE): number {
  const number = parseNumber(value, name);
  if (Number.isNaN(number)) throw new MissingNumber(`${name} must be a finite number, not ${describe(value)}`);
  if (number < least) throw new RangeError(`${name} must be at least ${least}, not ${number}`);
  if (number > MAX_COORDINATE) throw new RangeError(`${name} is ${number}, over the limit of ${MAX_COORDINATE}`);
  return number;
}

export function parseList(value: unknown, name: string, form: string): unknown[] {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return value as unknown[];
  throw new TypeError(`${name} must be ${form}, not ${describe(value)}`);
}

/** Reads the geometry of one call, and stops as soon as that is over the limit. */
export class PartReader {
  vertices = 0;
  /** The largest y of either sign. */
  farthestY = 0;
  /** Why the first GeoJSON line or polygon that was left out couldn't be read. */
  gap: string | undefined;

  line(points: unknown, name: string): ShapePart {
    return { kind: "line", paths: [this.#path(points, name)] };
  }

  polygon(rings: unknown, name: string): ShapePart & { isOneRing: boolean } {
    const list = parseList(rings, name, "[outer, …holes]");
    const first = list[0] as PlainObject | null | undefined;
    const isOneRing = /^(number|string|bigint)$/.test(typeof (first?.x ?? first?.[0]));
    const paths = isOneRing
      ? [this.#path(list, name)]
      : Array.from(list, (ring, index) => this.#path(ring, `${name}[${index}]`));
    return { kind: "polygon", paths, isOneRing };
  }

  /** Adds a GeoJSON geometry's lines and polygons to `parts`, and its points to `points`. */
  geometry(geometry: unknown, parts: ShapePart[], points: number[][]): void {
    for (const { type, coordinates, geometries } of leavesOf(geometry)) {
      if (type === "GeometryCollection") parseList(geometries, "geometries", "an array");
      const [, isMulti, kind] = /^(Multi)?(Point|LineString|Polygon)$/.exec(typeof type === "string" ? type : "") ?? [];
      if (!kind) throw new TypeError(`the geometry's type must be one of GeoJSON's, not ${describe(type)}`);
      const given = coordinates === null ? [] : parseList(coordinates, "coordinates", "an array");
      // RFC 7946 lets an empty geometry count as none.
      if (given.length === 0) continue;
      for (const [index, each] of (isMulti ? given : [given]).entries()) {
        const name = isMulti ? `coordinates[${index}]` : "coordinates";
        try {
          if (kind === "Point") points.push(this.position(each, name));
          else parts.push(kind === "Polygon" ? this.polygon(each, name) : this.line(each, name));
        } catch (error) {
          if (!(error instanceof MissingNumber)) throw error;
          // As in `setMarkers`, a point with no place keeps its id and its index.
          if (kind === "Point") points.push([]);
          else this.gap ??= error.message;
        }
      }
    }
  }

  position(given: unknown, name: string): number[] {
    const isPoint = typeof given === "object" && given !== null && "x" in given;
    const [x, y] = isPoint ? [given.x, (given as PlainObject).y] : parseList(given ?? [], name, "[x, y]");
    return [parseFinite(x, `${name}'s x`), parseFinite(y, `${name}'s y`)];
  }

  #path(given: unknown, name: string): number[] {
    const points = parseList(given, name, "a list of [x, y]") as (number[] | undefined)[];
    this.vertices += points.length;
    if (this.vertices > MAX_VERTICES) throw overLimit(MAX_VERTICES, "vertices");
    const path: number[] = [];
    for (let index = 0; index < points.length; index++) {
      let x = points[index]?.[0];
      let y = points[index]?.[1];
      if (!(typeof x === "number" && typeof y === "number" && Math.abs(x) + Math.abs(y) <= MAX_COORDINATE))
        [x = 0, y = 0] = this.position(points[index], `${name}[${index}]`);
      path.push(x, y);
      this.farthestY = Math.max(this.farthestY, Math.abs(y));
    }
    return path;
  }
}
