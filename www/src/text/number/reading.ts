import type { NumberPart } from "../messages.js";

/** One position of a mixed-radix number. */
export interface Place {
  readonly radix: number;
  readonly digit: number;
}

/** Shows its place's digit divided by `stride`: the 24 of a clock is one place on two wheels. */
export interface Wheel {
  readonly text: string;
  /** 0 for units, -2 for hundredths. */
  readonly place: number;
  readonly stride: number;
}

/** Text that doesn't roll is a plain string. */
export type Cell = Wheel | string;

/** What a counter shows at rest. */
export interface Reading {
  /** In the order of the text. */
  readonly cells: readonly Cell[];
  /** The least significant first. */
  readonly places: readonly Place[];
  /** The number of the first place. */
  readonly lowest: number;
  /** How far an analog wheel stands past its digit. */
  readonly fraction: number;
  /** How often a wrapping counter has rolled over. */
  readonly laps: number;
}

/** A counter's options for turning an amount into cells. */
export interface Notation {
  readonly digits: number;
  readonly wrap: boolean;
  readonly analog: boolean;
  readonly decimals: number | null;
  /** One for each digit of the base. */
  readonly symbols: readonly string[];
}

export const MISSING: Reading = { cells: ["–"], places: [], lowest: 0, fraction: 0, laps: 0 };

export const textOf = (cell: Cell): string => (typeof cell === "string" ? cell : cell.text);

const SIGN = /^[-+−–()\p{Bidi_Control}]+$/u;

/** Text before the first wheel or after the last is an affix, unless it is a sign. */
export function partOf(cells: readonly Cell[], index: number): NumberPart {
  const isWheel = (cell: Cell | undefined): cell is Wheel => typeof cell === "object";
  const [cell = "", next] = [cells[index], cells.slice(index).find(isWheel)];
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
