import { chardet } from "jschardet";
import { readCsv } from "./csv.js";
import { readGeoJson } from "./geojson.js";
import type { Table } from "./table.js";

const MAX_MEGABYTES = 50;
/** More single-byte encodings would make Western files ambiguous: a table has too little prose to tell them apart. */
const ENCODINGS = ["ascii", "utf-8", "utf-16", "windows-1252", "shift_jis_2004", "gb18030", "euc-kr"];
/** A table's title may start with a bracket too, but not as JSON goes on. */
const JSON_START = /^\s*(\{\s*["}]|\[\s*[{[])/;

/** Rejects with an error that names the cause. */
export async function readTable(file: File): Promise<Table> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`it is over the playground's limit of ${MAX_MEGABYTES} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: MAX_MEGABYTES * 1e6 });
  if (!encoding) throw new Error("it isn't text that can be read. Save a workbook as CSV in UTF-8 first");
  // The library has one name for both byte orders of UTF-16, and `TextDecoder` has two.
  const decoder = new TextDecoder(encoding === "UTF-16" && bytes[0] === 0xfe ? "utf-16be" : encoding);
  const text = decoder.decode(bytes);
  if (text.trim() === "") throw new Error("it is empty");
  return { ...(JSON_START.test(text) ? readGeoJson(text) : readCsv(text)), encoding: encoding.toUpperCase() };
}
