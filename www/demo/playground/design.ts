import type { WidgetName } from "./fields.js";
import type { Placed } from "./files/place.js";
import type { Mapping, Table } from "./files/table.js";

/** Text by the field's name, in the order of the last edits. */
export type Settings = Record<string, string>;

export interface MarkerFile extends Placed {
  name: string;
  table: Table;
  mapping: Mapping;
}

export interface Design {
  widget: WidgetName;
  /** All that was typed, right or wrong. */
  settings: Settings;
  /** The visitor's own markers, which a map shows unless a sample is chosen. */
  file?: MarkerFile | undefined;
  /** The name of a file that the design had before the page was reloaded. */
  lostFile?: string | undefined;
  /** The preset that this still is, though it has been given a new value or its map has been moved. */
  preset?: string | undefined;
}

/** These all set what a widget reads. */
export const READINGS = ["value", "progress", "text"];

/** Empty settings are dropped, and the changed ones go last. */
export function changed(settings: Settings, changes: Settings): Settings {
  const kept = Object.entries(settings).filter(([name]) => !(name in changes));
  return Object.fromEntries([...kept, ...Object.entries(changes)].filter(([, value]) => value !== ""));
}

/** Of the readings, only the last good one stands. The others keep their text. */
export function standing(settings: Settings, isFaulty: (name: string) => boolean): Settings {
  const reading = Object.keys(settings).findLast((name) => READINGS.includes(name) && !isFaulty(name));
  return Object.fromEntries(Object.entries(settings).filter(([name]) => name === reading || !READINGS.includes(name)));
}
