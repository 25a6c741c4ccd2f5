// Turns a table's rows into markers, and accounts for each row that can't be one.

import type { Marker } from "hudlet";
import { findDecimalMark, isMissing, readDegrees, readLength, tidy } from "./numbers.js";
import type { Mapping, Row, Table } from "./table.js";

/** More markers than this are drawn smaller. */
const CROWD = 500;
const EARTH_RADIUS = 6_378_137;
const DEGREES = 180 / Math.PI;

export interface Placed {
  markers: Marker[];
  /** How many were placed, and what was left out and why. */
  summary: string;
}

const counted = (count: number, noun: string) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function colorOf(cell = ""): string | undefined {
  // Simplestyle lets a colour go without its `#`.
  const color = cell.trim().replace(/^([\da-f]{3}){1,2}$/i, "#$&");
  return color && CSS.supports("color", color) ? color : undefined;
}

/** Throws if no row can be placed, or if the columns seem to be the wrong ones. */
export function placeRows({ noun, headings, rows, decimalMark }: Table, mapping: Mapping): Placed {
  if (mapping.x < 0 || mapping.y < 0)
    throw new Error("it has no columns named longitude and latitude, or x and y. Choose them below");
  const { system } = mapping;
  const mark =
    findDecimalMark(rows.flatMap(({ cells }) => [tidy(cells[mapping.x]), tidy(cells[mapping.y])])) ?? decimalMark;
  const quoted = ({ cells }: Row, axis: "x" | "y") =>
    `${headings[mapping[axis]]} "${cells[mapping[axis]]?.slice(0, 30)}"`;

  /** A number, or why there is none. */
  const coordinate = (row: Row, axis: "x" | "y"): number | { kind: string; cause: string } => {
    const cell = tidy(row.cells[mapping[axis]]);
    if (isMissing(cell)) return { kind: "missing", cause: "has no coordinates" };
    if (system !== "degrees" && !mark && /^[^,]*,[^,]*$/.test(cell)) {
      return { kind: "ambiguous", cause: `has ${quoted(row, axis)}, whose comma may group digits or start decimals` };
    }
    const value = system === "degrees" ? readDegrees(cell) : readLength(cell, mark ?? ".");
    if (!Number.isFinite(value)) return { kind: "text", cause: `has ${quoted(row, axis)}, which isn't a number` };
    const limit = axis === "x" ? 360 : 90;
    if (system === "degrees" && Math.abs(value) > limit) {
      throw new Error(`in ${noun} ${row.number}, ${quoted(row, axis)} is beyond ${limit}°. Are the columns swapped?`);
    }
    if (system === "down" || system === "up") return value;
    if (axis === "y") return system === "mercator" ? Math.atan(Math.sinh(value / EARTH_RADIUS)) * DEGREES : value;
    const longitude = system === "mercator" ? (value / EARTH_RADIUS) * DEGREES : value;
    return Math.abs(longitude) > 180 ? longitude - 360 * Math.round(longitude / 360) : longitude;
  };

  const markers: Marker[] = [];
  const leftOut = new Map<string, { first: string; count: number }>();
  const leaveOut = ({ number }: Row, { kind, cause }: { kind: string; cause: string }) => {
    const { first = `${noun} ${number} ${cause}`, count = 0 } = leftOut.get(kind) ?? {};
    leftOut.set(kind, { first, count: count + 1 });
  };
  for (const row of rows) {
    if (row.fault) {
      leaveOut(row, { kind: row.fault, cause: row.fault });
      continue;
    }
    const [x, y] = [coordinate(row, "x"), coordinate(row, "y")];
    if (typeof x !== "number") leaveOut(row, x);
    else if (typeof y !== "number") leaveOut(row, y);
    else {
      const [label, color] = [row.cells[mapping.label]?.trim() || undefined, colorOf(row.cells[mapping.color])];
      markers.push({ x, y, label, color, size: rows.length > CROWD ? 3 : undefined });
    }
  }

  const causes = [...leftOut.values()]
    .slice(0, 5)
    .map(({ first, count }) => (count > 1 ? `${first}, with ${(count - 1).toLocaleString("en")} more like it` : first))
    .join("; ");
  if (markers.length === 0) throw new Error(causes || `it has no ${noun} with coordinates`);
  const rest = causes ? `, and ${counted(rows.length - markers.length, noun)} left out: ${causes}` : "";
  return { markers, summary: `${counted(markers.length, "marker")}${rest}.` };
}
