// Reads markers from a CSV or GeoJSON file, as spreadsheets and map tools save them.

import type { Marker, MarkerBatch } from "hudlet";
import Papa from "papaparse";
import { reason } from "../shell/errors.js";

const MAX_MEGABYTES = 50;
/** An export may have a title above its header. */
const HEADER_ROWS = 10;
/** More markers than this are drawn smaller. */
const CROWD = 500;
const DELIMITERS = [",", ";", "\t", "|"];
const HEADINGS = {
  longitude: /^(longitude|long|lon|lng)\b/,
  latitude: /^(latitude|lat)\b/,
  x: /^x\b/,
  y: /^y\b/,
  label: /^(label|name|title|place)$/,
  color: /^colou?r$/,
};

interface MarkerFile {
  batch: MarkerBatch;
  isGeo: boolean;
  /** The rows that had no coordinates. */
  skipped: number;
}

/** Rejects with an error that names the cause. */
export async function readMarkerFile(file: File): Promise<MarkerFile> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`it is over the playground's limit of ${MAX_MEGABYTES} MB`);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (text.trim() === "") throw new Error("it is empty");
  return /^\s*[{[]/.test(text) ? readGeoJson(text) : readTable(text);
}

function decode(bytes: Uint8Array): string {
  const startsWith = (...mark: number[]) => mark.every((byte, index) => bytes[index] === byte);
  if (startsWith(0xff, 0xfe)) return new TextDecoder("utf-16le").decode(bytes);
  if (startsWith(0xfe, 0xff)) return new TextDecoder("utf-16be").decode(bytes);
  if (bytes.subarray(0, 1024).includes(0)) throw new Error("it isn't text. Save a workbook as CSV first");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // What Excel calls plain CSV.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function readGeoJson(text: string): MarkerFile {
  let json: { type?: unknown };
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Error(`it isn't valid JSON (${reason(error)})`);
  }
  if (json.type === "Topology") throw new Error("it is TopoJSON. Convert it to GeoJSON points first");
  if (typeof json.type !== "string") throw new Error('it is JSON but not GeoJSON, which has a "type"');
  return { batch: { ...json, type: json.type }, isGeo: true, skipped: 0 };
}

const parse = (text: string, delimiter: string, preview = 0) => Papa.parse<string[]>(text, { delimiter, preview });

/** The delimiter is whichever gives a row that names both coordinates: decimal commas would mislead a count. */
function findHeader(text: string) {
  for (const delimiter of DELIMITERS) {
    for (const [row, cells] of parse(text, delimiter, HEADER_ROWS).data.entries()) {
      const names = cells.map((cell) => cell.trim().toLowerCase().replaceAll("_", " "));
      const column = (heading: keyof typeof HEADINGS) => names.findIndex((name) => HEADINGS[heading].test(name));
      const isGeo = column("longitude") >= 0 && column("latitude") >= 0;
      const [x, y] = isGeo ? [column("longitude"), column("latitude")] : [column("x"), column("y")];
      if (x >= 0 && y >= 0)
        return { delimiter, row, cells, isGeo, x, y, label: column("label"), color: column("color") };
    }
  }
  const first = text.trim().split(/[\r\n]/, 1)[0];
  throw new Error(`it needs columns named longitude and latitude, or x and y. It starts "${first?.slice(0, 60)}"`);
}

const isGrouped = (text: string, separator: string) =>
  new RegExp(`^[-+]?[1-9]\\d{0,2}([${separator}]\\d{3})+$`).test(text);

/** The decimal mark, by the first number that can be read only one way. */
function decimalMark(numbers: string[]): string | undefined {
  for (const text of numbers) {
    const [last, ...earlier] = text.match(/[.,]/g)?.reverse() ?? [];
    if (!last) continue;
    if (!isGrouped(text, last)) return last;
    if (earlier.length > 0) return last === "," ? "." : ",";
  }
  return undefined;
}

function readDegrees(text: string): number {
  const [, number, side] = /^([-+]?[\d.,]+(?:e[-+]?\d+)?)°?([NSEW])?$/i.exec(text) ?? [];
  // No angle is large enough to have its digits grouped.
  return Number(number?.replace(",", ".")) * (/[SW]/i.test(side ?? "") ? -1 : 1);
}

function readTable(text: string): MarkerFile {
  const header = findHeader(text);
  const { data, errors } = parse(text, header.delimiter);
  if (errors[0]) throw new Error(`row ${(errors[0].row ?? 0) + 1} has a quotation mark that isn't closed`);
  const tidy = (cell = "") => cell.replace(/\s/g, "").replace("−", "-");
  const filled = data
    .map((cells, index) => ({ cells, number: index + 1, x: tidy(cells[header.x]), y: tidy(cells[header.y]) }))
    .filter(({ cells, number }) => number > header.row + 1 && cells.some((cell) => cell.trim() !== ""));
  const rows = filled.filter(({ x, y }) => ![x, y].some((cell) => /^(|#?n\/?a|nan|null|-)$/i.test(cell)));
  if (rows.length === 0) throw new Error("no row under its header has coordinates");
  const mark = decimalMark(rows.flatMap(({ x, y }) => [x, y]));

  const batch = rows.map(({ cells, number, ...place }): Marker => {
    if (cells.slice(header.cells.length).some((cell) => cell.trim() !== "")) {
      throw new Error(`row ${number} has more cells than the header. A cell with a comma in it needs quotation marks`);
    }
    const coordinate = (axis: "x" | "y", limit: number) => {
      const [cell, column] = [place[axis], header[axis]];
      const refuse = (cause: string) =>
        new Error(`in row ${number}, ${header.cells[column]?.trim()} "${cells[column]?.slice(0, 30)}" ${cause}`);
      const value = header.isGeo ? readDegrees(cell) : readLength(cell, mark ?? (header.delimiter === ";" ? "," : "."));
      if (!Number.isFinite(value)) throw refuse("isn't a number");
      if (header.isGeo && Math.abs(value) > limit) throw refuse(`is beyond ${limit}°. Are the columns swapped?`);
      if (!header.isGeo && !mark && header.delimiter !== ";" && /^[^,]*,[^,]*$/.test(cell)) {
        throw refuse("is ambiguous: its comma may group digits or start decimals");
      }
      return value;
    };
    const color = cells[header.color]?.trim() ?? "";
    return {
      x: coordinate("x", 360),
      y: coordinate("y", 90),
      size: rows.length > CROWD ? 3 : undefined,
      label: cells[header.label]?.trim(),
      color: CSS.supports("color", color) ? color : undefined,
    };
  });
  return { batch, isGeo: header.isGeo, skipped: filled.length - rows.length };
}

function readLength(text: string, mark: string): number {
  const separator = mark === "," ? "." : ",";
  const [whole = "", ...fraction] = text.split(mark);
  if (whole.includes(separator) && !isGrouped(whole, separator)) return Number.NaN;
  return Number([whole.replaceAll(separator, ""), ...fraction].join("."));
}
