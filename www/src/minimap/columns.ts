// Markers in the form that crosses to the wasm: `Batch` in `src/model/minimap/marker.rs`.

export const MAX_MARKERS = 8_000_000;
export const MAX_ICONS = 4096;
export const NO_COLOR = 0x01fe0200;
export const NO_ICON = 0xffff;
/** Icon names are numbered from here. */
export const FIRST_ALIAS = 0x8000;
/** Layer names are numbered from here. */
export const FIRST_NAMED_LAYER = 128;

/** In the wasm's order, each with the array that holds it and its default. */
export const FIELDS = [
  ["x", Float64Array, Number.NaN],
  ["y", Float64Array, Number.NaN],
  ["rotation", Float32Array, Number.NaN],
  ["size", Float32Array, Number.NaN],
  ["color", Uint32Array, NO_COLOR],
  ["icon", Uint16Array, NO_ICON],
  ["layer", Uint8Array, 0],
  ["pinned", Uint8Array, 0],
] as const;

export type Field = (typeof FIELDS)[number][0];
export type Numbers =
  Float64Array | Float32Array | Uint32Array | Int32Array | Uint16Array | Int16Array | Uint8Array | Int8Array;

export interface Columns {
  length: number;
  /** The ids as numbers, with NaN for none. */
  keys?: Numbers | undefined;
  /** By `FIELDS`. An array of one value stands for all the rows. */
  fields: (Numbers | undefined)[];
  /** For each row, a bit for each field that a known marker keeps. */
  kept?: Uint8Array | undefined;
}

export function tooManyMarkers(): RangeError {
  return new RangeError("batch would take the map over the limit of 8,000,000 markers");
}

export function checkIconCount(count: number, name: string): void {
  if (count > MAX_ICONS) throw new RangeError(`${name} has ${count} icons, over the limit of 4,096 icons`);
}
