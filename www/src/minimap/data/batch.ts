// Checks a batch in any of its forms and turns it into columns. Typed arrays pass through untouched.

import { FIRST_ALIAS, MAX_MARKERS } from "../../constants.js";
import { describe, isBlank } from "../../widget/options.js";
import type { StringColumn } from "../layers/markers/marker-strings.js";
import { checkTextCount } from "../layers/markers/marker-texts.js";
import { readVector } from "./arrow.js";
import {
  COLUMN_NAMES,
  type Columns,
  FIELDS,
  FIRST_NAMED_LAYER,
  type Field,
  type LayerField,
  type Numbers,
  tooManyMarkers,
} from "./columns.js";
import { type FieldParsers, type NamedField, nameIn, text } from "./field-parsers.js";
import { type GeoJsonUse, geoJsonRows, isGeoJson, type PlainObject, projectedCrs } from "./geojson.js";
import { keysOfUnplaced, listKeys, strayKeys } from "./input-warnings.js";

export interface Batch extends Columns {
  labels: StringColumn | undefined;
  texts: StringColumn | undefined;
  /** The colours that depend on the theme, as CSS, with "" for the others. Call it before the next batch is read. */
  themedColors(): StringColumn | undefined;
  /** Names a key that looks like a mistake, such as `lng` in a marker that has no `x`. */
  warning: string | undefined;
  /** The projected system that GeoJSON says it is in. */
  crs: string | undefined;
}

export interface BatchUse extends GeoJsonUse {
  /** On a map that shows no texts, `text` may be the page's own field, so a `text` that can't be read is left out. */
  showsText?: boolean;
  /** Whether any layer reads this field. */
  reads?(field: LayerField): boolean;
  /** Whether the layer of one row's marker reads it. `layer` and `id` are as the row gives them. */
  readsFor?(field: LayerField, layer: unknown, id: unknown): boolean;
  /** Called with each column that may hold names, before the names get numbers. */
  makeRoom?(field: NamedField, values: ArrayLike<unknown>): void;
}

/** A batch by field: a list of values, one value for all, or `undefined`. */
interface Table {
  length: number;
  column(name: string): unknown;
  /** GeoJSON's properties weren't written for us, so a property that makes no sense here is left out. */
  isForeign: boolean;
  /** The keys of markers that have no `x` or no `y`. */
  unplacedKeys: Iterable<string>;
  /** Extra fields are ignored, but `colour` is surely meant as `color`. */
  hasColour: boolean;
  crs?: string | undefined;
}

/** Throws an error that names the row and the cause. */
export function readBatch(input: unknown, parsers: FieldParsers, use: BatchUse = {}): Batch {
  try {
    return readTable(toTable(input, true, use), parsers, use);
  } catch (error) {
    if (use.showsText) throw error;
    return readTable(toTable(input, false, use), parsers, use);
  }
}

function readTable(
  table: Table,
  parsers: FieldParsers,
  { replace = false, makeRoom, reads, readsFor }: BatchUse,
): Batch {
  const { length, crs } = table;
  const themed = (color: unknown) =>
    color === undefined ? undefined : parsers.resolvedColors.has(color as string) ? (color as string) : "";
  const themedColors = () => {
    const given = table.column("color");
    return isList(given) && !ArrayBuffer.isView(given) ? Array.from(given, themed) : themed(given);
  };
  const batch: Batch = {
    length,
    fields: [],
    labels: undefined,
    texts: undefined,
    themedColors,
    warning: undefined,
    crs,
  };
  const [ids, texts] = [table.column("id"), table.column("text")];
  if (isList(texts)) checkTextCount(texts);
  parsers.resolvedColors.clear();
  let row = 0;
  try {
    for (const [bit, [name, Typed, initial]] of FIELDS.entries()) {
      const given = name === "time" && !reads?.(name) ? undefined : table.column(name);
      if (given === undefined || isReady(name, given)) {
        batch.fields.push(given);
        continue;
      }
      const values = isList(given) ? given : [given];
      // A value is kept even if no layer reads it yet, so that `setLayer` can come after the markers.
      const parse = name === "value" && !reads?.(name) ? looseNumber : parsers.parse[name];
      const layers = name === "time" || name === "value" ? table.column("layer") : undefined;
      if (name === "icon" || name === "layer") makeRoom?.(name, values);
      const parsed = new Typed(values.length);
      let [last, lastParsed]: [unknown, number] = [null, initial];
      for (row = 0; row < values.length; row++) {
        const value = values[row];
        if (value === undefined && ids !== undefined) {
          batch.kept ??= new Uint16Array(length);
          batch.kept[row] = (batch.kept[row] ?? 0) | (1 << bit);
        }
        if (value !== last) {
          last = value;
          try {
            lastParsed = isBlank(value) ? initial : parse(value);
          } catch (error) {
            if (name === "time" || name === "value") {
              if (!table.isForeign && readsFor?.(name, at(layers, row), at(ids, row))) throw error;
              // The next row may be in another layer.
              last = null;
            } else if (!table.isForeign || bit <= 1 || (name === "layer" && nameIn(name, value))) throw error;
            lastParsed = initial;
          }
        }
        parsed[row] = lastParsed;
      }
      batch.fields.push(parsed);
    }

    [batch.labels, batch.texts] = ["label", "text"].map((name) => {
      const given = name === "text" ? texts : table.column(name);
      const parse = (value: unknown, index: number) => {
        row = index;
        if (value == null) return value === null ? "" : undefined;
        return table.isForeign && typeof value === "object" ? "" : text(value, name);
      };
      return isList(given) ? Array.from(given, parse) : parse(given, 0);
    });

    if (isWholeNumbers(ids)) batch.keys = ids;
    else if (isList(ids)) {
      batch.keys = new Float64Array(length);
      for (row = 0; row < length; row++) batch.keys[row] = parsers.keys.key(ids[row], "id", true);
    } else if (ids != null) {
      row = 0;
      if (length > 1) throw new TypeError(`one id can't name ${length} markers: give a column of them`);
      batch.keys = new Float64Array(length).fill(parsers.keys.key(ids, "id", true));
    }
  } catch (error) {
    throw new (error instanceof RangeError ? RangeError : TypeError)(`batch, row ${row}: ${(error as Error).message}`);
  }
  const [x, y] = batch.fields;
  const stray = strayKeys(table.unplacedKeys, !(x && y) && (replace || ids === undefined));
  if (stray.length > 0)
    batch.warning = `batch has ${listKeys(stray)} where markers have no x or y, so they get no place`;
  else if (table.hasColour) batch.warning = 'a marker has no "colour": it takes color';
  return batch;
}

function toTable(input: unknown, hasText: boolean, use: BatchUse): Table {
  if (Array.isArray(input) && input.length > MAX_MARKERS) throw tooManyMarkers();
  if (isGeoJson(input) || (Array.isArray(input) && isGeoJson(input[0])))
    return { ...ofRows(geoJsonRows(input, use), true, hasText), crs: projectedCrs(input) };
  if (Array.isArray(input)) return ofRows(input, false, hasText);

  const source = typeof input === "object" && input !== null ? (input as PlainObject) : {};
  const get = (name: string): unknown =>
    typeof source.getChild === "function" ? (source.getChild(name) ?? undefined) : source[name];
  const schema = source.schema as { fields?: { name: string }[] } | undefined;
  const keys = () => schema?.fields?.map(({ name }) => name) ?? (isList(source) ? [] : Object.keys(source));
  const isPlaced = get("x") !== undefined && get("y") !== undefined;
  if (!isPlaced && get("id") === undefined && !("x" in source && "y" in source)) {
    const instead = source !== input ? "" : keys().length > 0 ? ` with ${listKeys(keys())}` : " without them";
    throw new TypeError(
      `batch must be an array of markers, GeoJSON points, or columns with x and y, not ${describe(input)}${instead}`,
    );
  }
  const columns = new Map<string, unknown>();
  let [length, first] = [1, ""];
  const unread = ["time", "value"].filter((name) => !use.reads?.(name as LayerField));
  for (const name of COLUMN_NAMES) {
    if (unread.includes(name)) continue;
    const column = name === "text" && !hasText ? undefined : get(name);
    if (isList(column)) {
      if (column.length > MAX_MARKERS) throw tooManyMarkers();
      if (!first) [length, first] = [column.length, name];
      if (column.length !== length) {
        throw new RangeError(
          `batch's columns must be of equal length, but ${first} has ${length} rows and ${name} has ${column.length}`,
        );
      }
    }
    columns.set(name, readColumn(column, name));
  }
  if (unread.includes("value")) {
    const column = get("value");
    try {
      if (!isList(column) || column.length === length) columns.set("value", readColumn(column, "value"));
    } catch {
      // It is the page's own column.
    }
  }
  const hasColour = get("colour") !== undefined && get("color") === undefined;
  return {
    length,
    column: (name) => columns.get(name),
    isForeign: false,
    unplacedKeys: isPlaced ? [] : keys(),
    hasColour,
  };
}

function ofRows(rows: readonly unknown[], isForeign: boolean, hasText: boolean): Table {
  if (rows.length > MAX_MARKERS) throw tooManyMarkers();
  const wrong = rows.findIndex((row) => row != null && (typeof row !== "object" || Array.isArray(row)));
  if (wrong >= 0)
    throw new TypeError(
      `batch, row ${wrong}: a marker must be an object such as { x, y }, not ${describe(rows[wrong])}`,
    );
  const column = (name: string) => {
    if (name === "text" && !hasText) return undefined;
    let values: unknown[] | undefined;
    for (let row = 0; row < rows.length; row++) {
      const value = (rows[row] as PlainObject | undefined)?.[name];
      if (value === undefined) continue;
      values ??= new Array(rows.length);
      values[row] = value;
    }
    return values;
  };
  const hasColour = (rows as (PlainObject | undefined)[]).some(
    (row) => row?.colour !== undefined && row.color === undefined,
  );
  return { length: rows.length, column, isForeign, unplacedKeys: keysOfUnplaced(rows), hasColour };
}

function readColumn(column: unknown, name: string): unknown {
  const isVector = isList(column) && !Array.isArray(column) && !ArrayBuffer.isView(column);
  return isVector ? readVector(column, name) : column;
}

function at(column: unknown, row: number): unknown {
  return isList(column) ? column[row] : column;
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value && "length" in value;
}

/** The name of a typed array's class. Unlike `instanceof`, this works for an array from another frame. */
function kindOf(value: unknown): string {
  return ArrayBuffer.isView(value) ? ((value as Uint8Array)[Symbol.toStringTag] ?? "") : "";
}

function isWholeNumbers(value: unknown): value is Numbers {
  return /^(Int|Uint)/.test(kindOf(value));
}

/** Whether the wasm can read this column with no conversion. */
function isReady(name: Field, value: unknown): value is Numbers {
  const kind = kindOf(value);
  if (name === "color") return kind === "Uint32Array";
  if (name === "pinned") return kind === "Uint8Array";
  if (!/^(Int|Uint|Float)/.test(kind)) return false;
  if (name === "icon") return /^Uint(8|16)/.test(kind) || areWholeBelow(value as Numbers, FIRST_ALIAS);
  if (name === "layer") return areWholeBelow(value as Numbers, FIRST_NAMED_LAYER);
  if (name === "opacity") return areWithin(value as Numbers, 1);
  return name !== "size" || areWithin(value as Numbers, Infinity);
}

/** `limit` is a power of two. */
function areWholeBelow(values: Numbers, limit: number): boolean {
  for (let row = 0; row < values.length; row++)
    if (((values[row] as number) & (limit - 1)) !== values[row]) return false;
  return true;
}

/** Whether all are from 0 to `most`, or missing. */
function areWithin(values: Numbers, most: number): boolean {
  for (let row = 0; row < values.length; row++)
    if ((values[row] as number) < 0 || (values[row] as number) > most) return false;
  return true;
}

/** NaN for whatever isn't a number. It throws no error, which would take far longer than the row's other fields. */
function looseNumber(value: unknown): number {
  return typeof value === "object" || typeof value === "symbol" ? Number.NaN : Number(value);
}
