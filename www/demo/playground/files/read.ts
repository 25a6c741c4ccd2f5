import { detect } from "chardet";
import { readCsv } from "./csv.js";
import { readGeoJson } from "./geojson.js";
import type { Table } from "./table.js";

const MAX_MEGABYTES = 50;
const SAMPLE_BYTES = 4096;
/** A table's title may start with a bracket too, but not as JSON goes on. */
const JSON_START = /^\s*(\{\s*["}]|\[\s*[{[])/;

/** chardet is slow, and is sure of UTF-8 only after four letters beyond ASCII. So it gets the first of those, four times. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte > 127);
  const part = bytes.subarray(Math.max(0, first - SAMPLE_BYTES), first + 1 + SAMPLE_BYTES);
  return Uint8Array.from([...part, ...part, ...part, ...part]);
}

/** Rejects with an error that names the cause. */
export async function readTable(file: File): Promise<Table> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`it is over the playground's limit of ${MAX_MEGABYTES} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = file.size > 0 ? new TextDecoder(detect(sampleOf(bytes)) ?? undefined).decode(bytes) : "";
  if (text.trim() === "") throw new Error("it is empty");
  if (text.includes("\0")) throw new Error("it isn't text. Save a workbook as CSV first");
  return JSON_START.test(text) ? readGeoJson(text) : readCsv(text);
}
