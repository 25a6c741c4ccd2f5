// Turns a table's rows into markers, and accounts for each row that can't be one.

import type { Marker } from "hudlet";
import { angleReader } from "./angles.js";
import type { Axis } from "./headings.js";
import { findDecimalMark, isMissing, readLength, tidy } from "./numbers.js";
import type { Mapping, Row, Table } from "./table.js";

/** More markers than this are drawn smaller. */
const CROWD = 500;
const EARTH_RADIUS = 6_378_137;
const DEGREES = 180 / Math.PI;
const MOST_DEGREES = { x: 360, y: 90 };

export interface Placed {
  markers: Marker[];
  /** How many were placed, and what was left out and why. */
  summary: string;
}

interface Fault {
  /** Faults of one kind are counted together. */
  kind: string;
  cause: string;
}

const counted = (count: number, noun: string) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** A cell's colour, or `undefined` if a marker can't have it. */
function colorOf(cell: string): string | undefined {
  // Simplestyle lets a colour go without its `#`.
  const color = cell.replace(/^([\da-f]{3}){1,2}$/i, "#$&");
  // A keyword such as `inherit` can't be mixed. `supports` passes any text that has a variable in it.
  const isColor = [color, `color-mix(in srgb, ${color}, red)`].every((value) => CSS.supports("color", value));
  return isColor && !/(var|env|attr|if)\(|--/i.test(color) ? color : undefined;
}

/** Names the first row that has each kind of fault, and counts the others. */
function listFaults(noun: string, faults: [Row, Fault][]): string {
  const kinds = new Map<string, { first: string; more: number }>();
  for (const [{ number }, { kind, cause }] of faults) {
    const { first = `${noun} ${number} ${cause}`, more = -1 } = kinds.get(kind) ?? {};
    kinds.set(kind, { first, more: more + 1 });
  }
  return [...kinds.values()]
    .slice(0, 5)
    .map(({ first, more }) => (more > 0 ? `${first}, with ${more.toLocaleString("en")} more like it` : first))
    .join("; ");
}

/** Throws if no row can be placed, or if the columns seem to be the wrong ones. */
export function placeRows(table: Table, mapping: Mapping): Placed {
  const { noun, headings, rows, decimalMark } = table;
  if (mapping.x < 0 || mapping.y < 0)
    throw new Error("it has no columns named longitude and latitude, or x and y. Choose them below");
  const { system } = mapping;
  const mark =
    findDecimalMark(rows.flatMap(({ cells }) => [tidy(cells[mapping.x]), tidy(cells[mapping.y])])) ?? decimalMark;
  const quoted = ({ cells }: Row, role: Axis | "color") =>
    `${headings[mapping[role]]} "${cells[mapping[role]]?.slice(0, 30)}"`;
  const angle = { x: angleReader(table, mapping, "x"), y: angleReader(table, mapping, "y") };

  /** A number, or why there is none. */
  const coordinate = (row: Row, axis: Axis): number | Fault => {
    const cell = tidy(row.cells[mapping[axis]]);
    if (isMissing(cell)) return { kind: "missing", cause: "has no coordinates" };
    if (system !== "degrees" && !mark && /^[^,]*,[^,]*$/.test(cell)) {
      return { kind: "ambiguous", cause: `has ${quoted(row, axis)}, whose comma may group digits or start decimals` };
    }
    const value = system === "degrees" ? angle[axis](row) : readLength(cell, mark ?? ".");
    if (!Number.isFinite(value)) return { kind: "text", cause: `has ${quoted(row, axis)}, which isn't a number` };
    if (system === "degrees" && Math.abs(value) > MOST_DEGREES[axis]) {
      const fitsSwapped = axis === "y" && Math.abs(value) <= MOST_DEGREES.x && Math.abs(angle.x(row)) <= MOST_DEGREES.y;
      const cause = `has ${quoted(row, axis)}, which is beyond ${MOST_DEGREES[axis]}°`;
      return { kind: fitsSwapped ? "swapped" : "range", cause };
    }
    if (system === "down" || system === "up") return value;
    if (axis === "y") return system === "mercator" ? Math.atan(Math.sinh(value / EARTH_RADIUS)) * DEGREES : value;
    const longitude = system === "mercator" ? (value / EARTH_RADIUS) * DEGREES : value;
    return Math.abs(longitude) > 180 ? longitude - 360 * Math.round(longitude / 360) : longitude;
  };

  const markers: Marker[] = [];
  const leftOut: [Row, Fault][] = [];
  const uncolored: [Row, Fault][] = [];
  for (const row of rows) {
    if (row.fault) {
      leftOut.push([row, { kind: row.fault.replace(/".*"/, ""), cause: row.fault }]);
      continue;
    }
    const [x, y] = [coordinate(row, "x"), coordinate(row, "y")];
    if (typeof x !== "number") leftOut.push([row, x]);
    else if (typeof y !== "number") leftOut.push([row, y]);
    else {
      const colorCell = row.cells[mapping.color]?.trim();
      const [label, color] = [
        row.cells[mapping.label]?.trim() || undefined,
        colorCell ? colorOf(colorCell) : undefined,
      ];
      if (colorCell && !color)
        uncolored.push([row, { kind: "color", cause: `has ${quoted(row, "color")}, which isn't a colour` }]);
      markers.push({ x, y, label, color, size: rows.length > CROWD ? 3 : undefined });
    }
  }

  // One row that would fit with the columns swapped is a slip. Many mean that the rest are in the wrong place too.
  const swapped = leftOut.filter(([, { kind }]) => kind === "swapped");
  const isSwapped =
    swapped.length > markers.filter(({ x }) => Math.abs(Number(x)) > MOST_DEGREES.y).length &&
    swapped.length >= Math.min(markers.length, Math.max(2, markers.length / 10));
  if (isSwapped) throw new Error(`${listFaults(noun, swapped)}. Are the columns swapped?`);

  const causes = listFaults(noun, leftOut);
  if (markers.length === 0) throw new Error(causes || `it has no ${noun} with coordinates`);
  const rest = causes ? `, and ${counted(leftOut.length, noun)} left out: ${causes}` : "";
  const colors = uncolored.length > 0 ? ` The usual colour is used where ${listFaults(noun, uncolored)}.` : "";
  return { markers, summary: `${counted(markers.length, "marker")}${rest}.${colors}` };
}
