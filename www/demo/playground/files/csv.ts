// Reads a table as spreadsheets save it, and guesses which columns are the coordinates.

import Papa from "papaparse";
import { findDecimalMark, isMissing, isOnGlobe, tidy } from "./numbers.js";
import { guessLooks, type Table } from "./table.js";

/** An export may have a title and notes above its header. */
const TITLE_LINES = 100;
/** How many lines under a header must bear it out. */
const SAMPLE_LINES = 30;
const DELIMITERS = [",", ";", "\t", "|"];
/** The words for each axis, the surest first. */
const DEGREE_WORDS = { x: ["longitude", "lng", "lon", "long"], y: ["latitude", "lat"] };
const FLAT_WORDS = { x: ["x", "easting"], y: ["y", "northing"] };
/** Words that say how a coordinate is measured, and not what it is of. */
const UNITS = /^(deg|degrees?|dd|dec|decimal|wgs|84|gps|geo|coords?|coordinates?|[enm])$/;

const parse = (text: string, delimiter: string) => Papa.parse<string[]>(text, { delimiter, newline: "\n" });
const isFilled = (cells: string[]) => cells.some((cell) => cell.trim() !== "");
const isNumeric = (text: string) => /^[-+]?[.,]?\d[\d.,]*(e[-+]?\d+)?°?[NSEW]?$/i.test(text);

/** The columns with one of these words, and what else each heading says: "pickup" for `pickup_lat (°)`. */
function columnsNamed(headings: string[], axisWords: string[]) {
  const spaced = headings.map((heading) => heading.replace(/\(.*\)|\[.*\]/, "").replace(/([a-z])([A-Z])/g, "$1 $2"));
  return axisWords.flatMap((axisWord) =>
    spaced.flatMap((heading, column) => {
      const words: string[] = heading.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
      const subject = words.filter((word) => word !== axisWord && !UNITS.test(word)).join(" ");
      return words.includes(axisWord) ? [{ column, subject }] : [];
    }),
  );
}

/** Two headings are a place only if they are of the same thing, so "Long-term parking" is no longitude. */
function placeColumns(headings: string[]) {
  return [DEGREE_WORDS, FLAT_WORDS]
    .flatMap((words) =>
      columnsNamed(headings, words.x).flatMap((x) =>
        columnsNamed(headings, words.y)
          .filter((y) => y.subject === x.subject && y.column !== x.column)
          .map((y) => ({ x: x.column, y: y.column, subject: x.subject, isGeo: words === DEGREE_WORDS })),
      ),
    )
    .sort((one, other) => Number(one.subject !== "") - Number(other.subject !== ""));
}

/** Each line is read afresh with each delimiter, so that nothing in a title, nor a decimal comma, can mislead. */
function findHeader(lines: string[]) {
  const readings = lines.slice(0, TITLE_LINES).flatMap((_, line) =>
    DELIMITERS.map((delimiter) => {
      const [headings = [], ...sample] = parse(lines.slice(line, line + SAMPLE_LINES).join("\n"), delimiter).data;
      return { line, delimiter, headings, sample };
    }),
  );
  const named = readings.flatMap((reading) => placeColumns(reading.headings).map((pair) => ({ ...reading, ...pair })));
  const borneOut = named.filter(({ sample, x, y }) =>
    sample.some((cells) => isNumeric(tidy(cells[x])) && isNumeric(tidy(cells[y]))),
  );
  // A title that names the coordinates has the true header under it, before any number.
  const isTitle = ({ line, sample }: (typeof named)[number]) => {
    const firstNumber = sample.findIndex((cells) => cells.some((cell) => isNumeric(tidy(cell))));
    return borneOut.some((other) => other.line > line && other.line <= line + firstNumber);
  };
  const best = borneOut.find((each) => !isTitle(each)) ?? named[0];
  if (best) return best;
  const widest = readings.reduce((most, each) => (each.headings.length > most.headings.length ? each : most));
  return { ...widest, x: -1, y: -1, isGeo: true };
}

export function readCsv(text: string): Table {
  const lines = text.split(/\r\n|[\r\n]/);
  const { line, delimiter, x, y, isGeo } = findHeader(lines);
  const { data, errors } = parse(lines.slice(line).join("\n"), delimiter);
  if (errors[0]) throw new Error(`row ${line + (errors[0].row ?? 0) + 1} has a quotation mark that isn't closed`);
  const headings = (data[0] ?? []).map((heading) => heading.trim());
  const rows = data
    .map((cells, index) => ({
      number: line + index + 1,
      cells,
      fault: isFilled(cells.slice(headings.length))
        ? "has more cells than the header. A cell with a comma in it needs quotation marks"
        : undefined,
    }))
    .filter(({ cells }, index) => index > 0 && isFilled(cells));

  // Map tools export degrees as X and Y. Whole numbers are more likely to be a grid's.
  const places = rows
    .map(({ cells }): [string, string] => [tidy(cells[x]), tidy(cells[y])])
    .filter((place) => !place.some(isMissing) && place.every(isNumeric));
  const hasDecimals = Boolean(findDecimalMark(places.flat())) || places.some((place) => place.join().includes("."));
  const seemsGeo = hasDecimals && places.every((place) => isOnGlobe(...place));
  return {
    noun: "row",
    headings,
    rows,
    decimalMark: delimiter === ";" ? "," : undefined,
    mapping: { x, y, ...guessLooks(headings), system: isGeo || seemsGeo ? "degrees" : "up" },
    note: !isGeo && seemsGeo ? `${headings[x]} and ${headings[y]} look like degrees, and are read so.` : undefined,
  };
}
