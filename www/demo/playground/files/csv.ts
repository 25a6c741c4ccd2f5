// Reads a table as spreadsheets save it, and guesses which columns are the coordinates.

import Papa from "papaparse";
import { placeColumns } from "./headings.js";
import { findDecimalMark, isMissing, isNumeric, isOnGlobe, readDegrees, tidy } from "./numbers.js";
import { guessLooks, type Mapping, type Row, type Table } from "./table.js";
import { markTotals } from "./totals.js";

/** An export may have a title and notes above its header. */
const TITLE_LINES = 100;
/** How many lines under a header must bear it out. */
const SAMPLE_LINES = 30;
const DELIMITERS = [",", ";", "\t", "|"];

const parse = (text: string, delimiter: string) => Papa.parse<string[]>(text, { delimiter, newline: "\n" });
const isFilled = (cells: string[]) => cells.some((cell) => cell.trim() !== "");
const isText = (cell = "") => !isMissing(tidy(cell)) && !isNumeric(cell);

/**
 * Finds a header that names the coordinates. Each line is read afresh with each delimiter, so that nothing in a title,
 * nor a decimal comma, can mislead.
 */
function findHeader(lines: string[]) {
  const readings = lines.slice(0, TITLE_LINES).flatMap((_, line) =>
    DELIMITERS.map((delimiter) => {
      const [headings = [], ...sample] = parse(lines.slice(line, line + SAMPLE_LINES).join("\n"), delimiter).data;
      return { line, delimiter, headings, sample };
    }),
  );
  const named = readings.flatMap((reading) => placeColumns(reading.headings).map((pair) => ({ ...reading, ...pair })));
  const borneOut = named.filter(({ sample, x, y }) =>
    sample.some((cells) => isNumeric(cells[x]) && isNumeric(cells[y])),
  );
  // A title that names the coordinates has the true header under it, before any number.
  const isTitle = ({ line, sample }: (typeof named)[number]) => {
    const firstNumber = sample.findIndex((cells) => cells.some(isNumeric));
    return borneOut.some((other) => other.line > line && other.line <= line + firstNumber);
  };
  const best = borneOut.find((each) => !isTitle(each)) ?? named[0];
  return best && { ...best, hasHeader: true };
}

/** Finds the start of a table in which no line names the coordinates. It may have no header at all. */
function findStart(lines: string[]) {
  const top = lines.slice(0, TITLE_LINES).filter((line) => line.trim() !== "");
  // Any other delimiter comes before the comma, which may be a decimal mark.
  const delimiter =
    DELIMITERS.findLast((each) => top.filter((line) => line.includes(each)).length > top.length / 2) ?? ",";
  const rows = lines.slice(0, TITLE_LINES).map((line) => parse(line, delimiter).data[0] ?? []);
  const count = (cells: string[]) => cells.filter(isNumeric).length;
  const mostNumbers = Math.max(...rows.map(count));
  const typical = rows.find((cells) => count(cells) === mostNumbers && isFilled(cells)) ?? [];
  // A title fills one cell, even if a spreadsheet has padded its line.
  const isWhole = (cells: string[]) =>
    cells === typical || (cells.length >= typical.length && cells.filter((cell) => cell.trim() !== "").length > 1);
  const line = Math.max(0, rows.findIndex(isWhole));
  const textsOverNumbers = typical.filter((cell, column) => isNumeric(cell) && isText(rows[line]?.[column])).length;
  return { line, delimiter, hasHeader: mostNumbers < 2 || textsOverNumbers > 1, x: -1, y: -1, isGeo: true };
}

/** Whether two columns hold degrees. Whole numbers are more likely to be a grid's. */
function holdDegrees(rows: Row[], x: number, y: number): boolean {
  const places = rows.flatMap(({ cells, fault }) =>
    !fault && isNumeric(cells[x]) && isNumeric(cells[y]) ? [[cells[x], cells[y]]] : [],
  );
  const numbers = places.flat().map(tidy);
  const hasDecimals = Boolean(findDecimalMark(numbers)) || numbers.some((number) => /[.°]/.test(number));
  // Among numbers as precise as degrees are, a few that are off the globe are slips.
  const isPrecise = places.length > 2 && numbers.some((number) => /[.,]\d{3}/.test(number));
  const slips = places.filter(([x, y]) => !isOnGlobe(x, y)).length;
  return hasDecimals && slips <= (isPrecise ? Math.ceil(places.length / 100) : 0);
}

/** With no header, the first two columns of degrees are the place. Latitude is usually written first. */
function guessColumns(headings: string[], rows: Row[]): Partial<Mapping> {
  const sample = rows.slice(0, 1000);
  const most = (column: number, passes: (cell: string) => boolean) =>
    sample.filter(({ cells }) => passes(cells[column] ?? "")).length > sample.length / 2;
  const columns = [...headings.keys()];
  const label = columns.find((column) => most(column, (cell) => isText(cell) && cell.trim().length > 1)) ?? -1;
  const [first, second] = columns.filter((column) =>
    most(column, (cell) => /[.,°]/.test(cell) && Math.abs(readDegrees(cell)) <= 360),
  );
  if (first === undefined || second === undefined) return { label };
  const fits = (x: number, y: number) => sample.filter(({ cells }) => isOnGlobe(cells[x], cells[y])).length;
  const isLongitudeFirst = most(first, (cell) => /[EW]/.test(cell)) || fits(first, second) > fits(second, first);
  const [x, y] = isLongitudeFirst ? [first, second] : [second, first];
  return holdDegrees(rows, x, y) ? { x, y, label } : { label };
}

export function readCsv(text: string): Table {
  const lines = text.split(/\r\n|[\r\n]/);
  const { line, delimiter, hasHeader, x, y, isGeo } = findHeader(lines) ?? findStart(lines);
  const { data, errors } = parse(lines.slice(line).join("\n"), delimiter);
  if (errors[0]) throw new Error(`row ${line + (errors[0].row ?? 0) + 1} has a quotation mark that isn't closed`);
  const headings = (data[0] ?? []).map((heading, column) => (hasHeader ? heading.trim() : `Column ${column + 1}`));
  const rows = data
    .map((cells, index) => ({
      number: line + index + 1,
      cells,
      fault: isFilled(cells.slice(headings.length))
        ? `has more cells than the ${hasHeader ? "header" : "first row"}. A cell with a comma in it needs quotation marks`
        : undefined,
    }))
    .filter(({ cells }, index) => (index > 0 || !hasHeader) && isFilled(cells));
  markTotals(rows);

  // Map tools export degrees as X and Y.
  const seemsGeo = !isGeo && holdDegrees(rows, x, y);
  const system = isGeo || seemsGeo ? "degrees" : "up";
  const mapping: Mapping = { x, y, ...guessLooks(headings), system, ...(!hasHeader && guessColumns(headings, rows)) };
  const note = hasHeader
    ? seemsGeo && `${headings[x]} and ${headings[y]} look like degrees, and are read so.`
    : `It has no header, so column ${mapping.y + 1} is taken for latitude and column ${mapping.x + 1} for longitude.`;
  return {
    noun: "row",
    headings,
    rows,
    decimalMark: delimiter === ";" ? "," : undefined,
    mapping,
    note: note || undefined,
  };
}
