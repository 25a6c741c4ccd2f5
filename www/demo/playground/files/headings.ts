// Understands what a table's headings say about its coordinates.

export type Axis = "x" | "y";

/** The words for each axis, the surest first. */
const DEGREE_WORDS = { x: ["longitude", "lng", "lon", "long"], y: ["latitude", "lat"] };
const FLAT_WORDS = { x: ["x", "easting"], y: ["y", "northing"] };
/** Words that say how a coordinate is measured, and not what it is of. */
const UNITS = /^(deg|degrees?|dd|dms|dec|decimal|wgs|84|gps|geo|coords?|coordinates?|[dmnsew]|north|south|east|west)$/;

export const wordsOf = (heading = ""): string[] =>
  heading
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .match(/[^\P{L}º]+(?:['’]s)?|\d+/gu) ?? [];

/** Where a heading's word for longitude or latitude is among its words, or −1. */
export const axisWordAt = (heading: string, axis: Axis) =>
  wordsOf(heading).findIndex((word) => DEGREE_WORDS[axis].includes(word));

export const namesAxis = (heading: string, axis: Axis) => axisWordAt(heading, axis) >= 0;

/** The columns with one of these words, and what else each heading says: "pickup" for `pickup_lat (°)`. */
function columnsNamed(headings: string[], axisWords: string[]) {
  const spaced = headings.map((heading) => wordsOf(heading.replace(/\(.*\)|\[.*\]/, "")));
  return axisWords.flatMap((axisWord) =>
    spaced.flatMap((words, column) => {
      const subject = words.filter((word) => word !== axisWord && !UNITS.test(word)).join(" ");
      return words.includes(axisWord) ? [{ column, subject }] : [];
    }),
  );
}

/** Two headings are a place only if they are of the same thing, so "Long-term parking" is no longitude. */
export function placeColumns(headings: string[]) {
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
