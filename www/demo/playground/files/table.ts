// A file's places as a table, whatever its format, and the choice of what each column is for.

export const SYSTEMS = {
  degrees: "Degrees",
  mercator: "Web Mercator metres",
  up: "Flat, y up",
  down: "Flat, y down",
};

export type System = keyof typeof SYSTEMS;

/** Columns by index, with −1 for none. */
export interface Mapping {
  x: number;
  y: number;
  label: number;
  color: number;
  system: System;
}

export interface Row {
  /** As the file's author would count it, from 1. */
  number: number;
  cells: string[];
  /** Why it can't be a marker, whichever columns are chosen. */
  fault?: string | undefined;
}

export interface Table {
  noun: "row" | "feature";
  headings: string[];
  rows: Row[];
  /** The name of the encoding in which the file was read. */
  encoding?: string;
  /** The decimal mark, where the format settles what the numbers leave open. */
  decimalMark?: string | undefined;
  /** A first guess, which the visitor can change. */
  mapping: Mapping;
  /** What the visitor should know about that guess. */
  note?: string | undefined;
}

/** The columns for the label and the colour, by the first of their usual headings that the table has. */
export function guessLooks(headings: string[]): Pick<Mapping, "label" | "color"> {
  const names = headings.map((heading) => heading.trim().toLowerCase());
  const first = (...wanted: string[]) => wanted.map((name) => names.indexOf(name)).find((index) => index >= 0) ?? -1;
  return { label: first("label", "title", "name", "place"), color: first("marker-color", "color", "colour") };
}
