// Checks what moves and limits the view.

import { MAX_PITCH } from "../../constants.js";
import type { Rect } from "../../runtime/messages.js";
import { numeric, parseNumber, parseOption } from "../../widget/options.js";
import type { Widget } from "../../widget/widget.js";
import { COLUMN_NAMES } from "../data/columns.js";
import type { MapView } from "../messages.js";

/** At the left, top, right and bottom. */
export type Padding = [number, number, number, number];

type KeyChecker = Pick<Widget, "checkKeys">;

const SIDES = ["left", "top", "right", "bottom"] as const;
const notNegative = numeric(0, { min: 0 });
const pitchRange = numeric(0, { min: 0, max: MAX_PITCH });

const VIEW_KEYS = ["x", "y", "zoom", "rotation", "pitch"] as const;
/** A marker, or the result of `pick`, can be given as a view. */
const VIEW_AND_MARKER_KEYS = [...new Set([...VIEW_KEYS, "zoomLevel", ...COLUMN_NAMES, "index"])];
export const UNCHANGED: MapView = {
  x: Number.NaN,
  y: Number.NaN,
  zoom: Number.NaN,
  rotation: Number.NaN,
  pitch: Number.NaN,
};

/** A part of the view that isn't given is NaN. A base map has its own limit on the pitch, which may be above ours. */
export function parseView(input: unknown, map: KeyChecker, hasBaseMap: boolean): MapView {
  const [given, view] = [map.checkKeys(input, "view", VIEW_AND_MARKER_KEYS), { ...UNCHANGED }];
  for (const key of VIEW_KEYS) view[key] = parseNumber(given[key], key);
  if (view.zoom <= 0) throw new RangeError(`zoom must be above 0, not ${view.zoom}`);
  parseOption(hasBaseMap ? notNegative : pitchRange, given.pitch, "pitch");
  return view;
}

/** The map's own `view` has a `zoomLevel` that isn't enumerable. It is left out, so that the view's `zoom` applies. */
export function parseZoomLevel(view: unknown, isGeo: boolean): number | undefined {
  const level =
    parseOption(numeric(null), { ...(view as { zoomLevel?: unknown }) }.zoomLevel, "zoomLevel") ?? undefined;
  if (level !== undefined && !isGeo) throw new TypeError("zoomLevel needs a map with geo. On other maps, use zoom");
  return level;
}

export function parseDuration(input: unknown): number {
  return parseOption(notNegative, input, "duration");
}

export function parsePadding(input: unknown, { width, height }: Rect, map: KeyChecker): Padding | undefined {
  if (input == null) return undefined;
  const bySide = typeof input === "object" ? map.checkKeys(input, "padding", SIDES) : undefined;
  const padding = SIDES.map((side) => parseOption(notNegative, bySide ? bySide[side] : input, "padding")) as Padding;
  const [left, top, right, bottom] = padding;
  if (width * height > 0 && (left + right >= width || top + bottom >= height))
    throw new RangeError(`padding leaves no room in a map of ${width} × ${height} pixels`);
  return padding;
}

export function reversedBounds(name: string): RangeError {
  return new RangeError(
    `${name} must have minX below maxX and minY below maxY. To turn y round, use y-up. To cross the 180th meridian, use geo`,
  );
}

interface ViewLimits {
  bounds: readonly [number, number, number, number] | null;
  geo: boolean;
  minZoom: number | null;
  maxZoom: number | null;
}

export const hasReversedBounds = ({ bounds, geo }: ViewLimits): boolean => !!bounds && !geo && bounds[0] > bounds[2];

/** The error, if options that are each valid alone conflict with one another. */
export function conflictIn(options: ViewLimits): RangeError | undefined {
  const { minZoom, maxZoom } = options;
  if (hasReversedBounds(options)) return reversedBounds("bounds");
  if ((minZoom ?? 0) <= (maxZoom ?? Infinity)) return undefined;
  return new RangeError(`minZoom ${minZoom} is above maxZoom ${maxZoom}`);
}
