// Checks what moves and limits the view.

import type { Rect } from "../../runtime/messages.js";
import { checkOptions, numeric, parseOption } from "../../widget/options.js";

/** At the left, top, right and bottom. */
export type Padding = [number, number, number, number];

const SIDES = ["left", "top", "right", "bottom"] as const;
const notNegative = numeric(0, { min: 0 });

export function parseDuration(options: unknown): number {
  return parseOption(notNegative, checkOptions(options, "options", "{ duration: 500 }").duration, "duration");
}

export function parsePadding(input: unknown, { width, height }: Rect): Padding | undefined {
  if (input == null) return undefined;
  const bySide = typeof input === "object" ? checkOptions(input, "padding", "{ left: 200 }") : undefined;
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

/** What is wrong with options that are each good alone. */
export function conflictIn(options: ViewLimits): RangeError | undefined {
  const { minZoom, maxZoom } = options;
  if (hasReversedBounds(options)) return reversedBounds("bounds");
  if ((minZoom ?? 0) <= (maxZoom ?? Infinity)) return undefined;
  return new RangeError(`minZoom ${minZoom} is above maxZoom ${maxZoom}`);
}
