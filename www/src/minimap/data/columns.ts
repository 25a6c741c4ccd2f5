// Markers in the form that crosses to the wasm: Rust's `MarkerColumns`.

import { MAX_ICONS, MAX_MARKERS, NO_COLOR, NO_ICON } from "../../constants.js";
import type { Column } from "../../runtime/codecs.js";
import { MARKER_FIELDS } from "../messages.js";

/** Layer names are numbered from here. */
export const FIRST_NAMED_LAYER = 128;

const STORAGE = {
  x: [Float64Array, Number.NaN],
  y: [Float64Array, Number.NaN],
  rotation: [Float32Array, Number.NaN],
  size: [Float32Array, Number.NaN],
  color: [Uint32Array, NO_COLOR],
  icon: [Uint16Array, NO_ICON],
  layer: [Uint8Array, 0],
  pinned: [Uint8Array, 0],
  opacity: [Float32Array, Number.NaN],
  value: [Float32Array, Number.NaN],
  time: [Float64Array, Number.NaN],
} as const;

/** In the wasm's order, each with the array that holds it and its default. */
export const FIELDS = MARKER_FIELDS.map((name) => [name, ...STORAGE[name]] as const);

export const COLUMN_NAMES: readonly string[] = ["id", ...MARKER_FIELDS, "label", "text"];

export type Field = keyof typeof STORAGE;
/** The fields that only some layers read. In any other layer they may be the page's own, so they never cause an error. */
export type LayerField = "time" | "value";
export type Numbers = NonNullable<Column>;

export interface Columns {
  length: number;
  /** The ids as numbers, with NaN for none. */
  keys?: Numbers | undefined;
  /** In the order of `FIELDS`. An array of one value stands for all the rows. */
  fields: (Numbers | undefined)[];
  /** For each row, a bit for each field that a known marker keeps. */
  kept?: Uint16Array | undefined;
  /** The markers go to their places at once. */
  jump?: boolean | undefined;
}

/** A column is a texture with rows of 2,048 markers, so a GPU with small textures draws fewer. */
export function mostMarkers(maxTextureSide: number): number {
  return Math.min(MAX_MARKERS, 2048 * maxTextureSide);
}

export function tooManyMarkers(most = MAX_MARKERS, subject = "batch would take the map"): RangeError {
  const cause = most < MAX_MARKERS ? " that this GPU can draw" : "";
  return new RangeError(`${subject} over the limit of ${most.toLocaleString("en")} markers${cause}`);
}

export function outOfMemory(): RangeError {
  return new RangeError("batch doesn't fit in the wasm's memory, which all the widgets on the page share");
}

export function checkIconCount(count: number, name: string): void {
  if (count > MAX_ICONS)
    throw new RangeError(`${name} has ${count} icons, over the limit of ${MAX_ICONS.toLocaleString("en")} icons`);
}
