import { MAX_WHEELS } from "../../constants.js";
import type { NumberPart, Place } from "../messages.js";
import { tooManyWheels } from "./amount.js";

/** A wheel shows its place's digit divided by `stride`. The hours of a clock are one place, on two wheels. */
export interface Wheel {
  readonly text: string;
  /** 0 for units, -2 for hundredths. */
  readonly place: number;
  readonly stride: number;
}

/** Text that doesn't roll is a plain string. */
export type Cell = Wheel | string;

/** What a counter or a readout shows at rest. */
export interface Reading {
  /** In the order of the text. */
  readonly cells: readonly Cell[];
  /** The least significant first. */
  readonly places: readonly Place[];
  /** The number of the first place: 0 for units, -2 for hundredths. */
  readonly lowest: number;
  /** How far an analog wheel stands past its digit. */
  readonly fraction: number;
  /** How often a wrapping counter has rolled over. */
  readonly laps: number;
  /** Wheels may roll only between readings with the same key. From 950 MB to 1.1 GB they would pass 400 GB. */
  readonly rollKey?: string;
  /** True for a mapping's text, which has no number and no unit. */
  readonly isMapped?: boolean;
}

/** How many digits an amount is written with. These are the counter's options of the same names. */
export interface Notation {
  readonly digits: number;
  readonly wrap: boolean;
  readonly analog: boolean;
  readonly decimals: number | null;
}

export const MISSING: Reading = { cells: ["–"], places: [], lowest: 0, fraction: 0, laps: 0 };

export const textOf = (cell: Cell): string => (typeof cell === "string" ? cell : cell.text);

export const spelling = (reading: Reading): string => reading.cells.map(textOf).join("");

/** Adds the text round a number. It throws if the number needs too many wheels, and the error calls it `name`. */
export function withAffixes(reading: Reading, prefix: string, suffix: string, name: string): Reading {
  const { cells } = reading;
  if (cells.length > MAX_WHEELS && cells.filter((cell) => typeof cell !== "string").length > MAX_WHEELS)
    throw tooManyWheels(name);
  return { ...reading, cells: [...(prefix ? [prefix] : []), ...cells, ...(suffix ? [suffix] : [])] };
}

const SIGN = /^[-+−–()\p{Bidi_Control}]+$/u;

/** Text before the first wheel or after the last is an affix, unless it is a sign. So is the "h" in "1 h 5 min". */
export function partOf(cells: readonly Cell[], index: number): NumberPart {
  const isWheel = (cell: Cell | undefined): cell is Wheel => typeof cell === "object";
  const [cell = "", next] = [cells[index], cells.slice(index).find(isWheel)];
  if (typeof cell === "string" && /^\s\p{L}/u.test(cell) && index > 0) return "affix";
  // A text that stands for the number is as large as the number would be.
  if (!next && index === 0 && !cells.includes("–")) return "whole";
  if (next && (next === cell || cells.slice(0, index).some(isWheel))) return next.place < 0 ? "fraction" : "whole";
  return SIGN.test(textOf(cell)) ? "whole" : "affix";
}

/** Whether two readings differ only in where their wheels stand. */
export function haveSameShape(a: Reading, b: Reading): boolean {
  const matches = (cell: Cell, other: Cell | undefined) =>
    cell === other || (typeof cell === "object" && typeof other === "object");
  return a.cells.length === b.cells.length && a.cells.every((cell, index) => matches(cell, b.cells[index]));
}

/** A reading with a place of its own for each digit. A string among `items` is a mark. */
export function fromDigits(items: readonly (number | string)[], symbols: readonly string[], decimals: number): Reading {
  const places = items.filter((item) => typeof item === "number").map((digit) => ({ radix: symbols.length, digit }));
  let place = places.length - decimals;
  const cells = items.map((item) =>
    typeof item === "string" ? item : { text: symbols[item] ?? "", place: --place, stride: 1 },
  );
  return { cells, places: places.reverse(), lowest: -decimals, fraction: 0, laps: 0 };
}
