// Reads a table's longitudes and latitudes. A hemisphere may be given by the cell, by another column or by the heading.

import { type Axis, axisWordAt, namesAxis, wordsOf } from "./headings.js";
import { isMissing, readDegrees, tidy } from "./numbers.js";
import type { Mapping, Row, Table } from "./table.js";

const SIDES = {
  x: { positive: /^e(ast)?$/i, negative: /^w(est)?$/i },
  y: { positive: /^n(orth)?$/i, negative: /^s(outh)?$/i },
};
const HEMISPHERE_HEADING = /hemi|^(n\W*s|s\W*n|e\W*w|w\W*e|north\W*south|east\W*west)$/i;

/** The columns of minutes and of seconds that follow a column of degrees, as in `LatD, LatM, LatS`. */
function finerColumns(headings: string[], column: number): number[] {
  const says = (step: number, unit: RegExp) => wordsOf(headings[column + step]).some((word) => unit.test(word));
  if (!says(0, /^d(eg(rees?)?)?$/) || !says(1, /^m(in(utes?)?)?$/)) return [];
  return says(2, /^s(ec(onds?)?)?$/) ? [column + 1, column + 2] : [column + 1];
}

/** The column that holds an axis's N and S, or its E and W, if the table has one. */
function hemisphereColumn({ headings, rows }: Table, mapping: Mapping, axis: Axis): number | undefined {
  const holdsSides = (column: number, { positive, negative } = SIDES[axis]) => {
    const cells = rows.map(({ cells }) => tidy(cells[column])).filter((cell) => !isMissing(cell));
    return cells.filter((cell) => positive.test(cell) || negative.test(cell)).length > cells.length / 2;
  };
  // A column of bus directions or of sales regions has the same letters. So it must be named, or be one of a pair.
  const after = (each: Axis) => (finerColumns(headings, mapping[each]).at(-1) ?? mapping[each]) + 1;
  for (const beside of [after, (each: Axis) => mapping[each] - 1]) {
    if (holdsSides(beside("x"), SIDES.x) && holdsSides(beside("y"), SIDES.y)) return beside(axis);
  }
  return [...headings.keys()]
    .filter((column) => HEMISPHERE_HEADING.test(headings[column] ?? "") || namesAxis(headings[column] ?? "", axis))
    .sort((one, other) => Math.abs(one - after(axis)) - Math.abs(other - after(axis)))
    .find((column) => holdsSides(column));
}

/** Whether the heading says that the column counts degrees to the west or to the south. */
function countsBackward({ headings, rows }: Table, column: number, axis: Axis): boolean {
  const heading = headings[column] ?? "";
  const { positive, negative } = SIDES[axis];
  // "Longitude (west is negative)" explains the usual sign, and `south_lat` beside `north_lat` is the edge of a box.
  const kin = [heading, ...headings.filter((each) => namesAxis(each, axis))];
  if (/neg|minus|[(=]\s*[-−]/i.test(heading) || kin.some((each) => wordsOf(each).some((word) => positive.test(word))))
    return false;
  // "West longitude" names a hemisphere, but "West End longitude" and "U.S. latitude" name places.
  const at = axisWordAt(heading, axis);
  const saysSo = wordsOf(heading).some((word, index) => (at === 1 || index > at) && negative.test(word));
  // If every number is negative already, the heading only repeats their sign.
  return saysSo && rows.some(({ cells }) => readDegrees(cells[column]) > 0);
}

/** Returns a function that gives a row's degrees east or north, or NaN. */
export function angleReader(table: Table, mapping: Mapping, axis: Axis): (row: Row) => number {
  const column = mapping[axis];
  const parts = [column, ...finerColumns(table.headings, column)];
  const hemisphere = hemisphereColumn(table, mapping, axis) ?? -1;
  const sign = countsBackward(table, column, axis) ? -1 : 1;
  return ({ cells }) => {
    const text = parts.map((part) => cells[part] ?? "").join(" ");
    const side = tidy(cells[hemisphere]);
    const hasOwnSide = /^\s*[NSEW]|[NSEW][a-z]*\s*$/i.test(text);
    if (hasOwnSide) return readDegrees(text);
    return isMissing(side) ? readDegrees(text) * sign : readDegrees(`${text} ${side}`);
  };
}
