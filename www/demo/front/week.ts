// A week of earthquakes, and what can be asked of it. Times are minutes since 1970.

import { fetchJson } from "../shell/data.js";

export interface Quake {
  minute: number;
  x: number;
  y: number;
  magnitude: number;
  place: string;
  /** The code of the seismic network that reported it. */
  network: string;
}

export const HOUR = 60;
export const DAY = 24 * HOUR;
const JOULES_IN_TONNE_OF_TNT = 4.184e9;

/** Oldest first. */
export async function loadWeek(): Promise<Quake[]> {
  const columns = await fetchJson<{ [Field in keyof Quake]: Quake[Field][] }>("data/week.json");
  const row = (index: number) => Object.entries(columns).map(([field, column]) => [field, column[index]]);
  return columns.minute.map((_, index) => Object.fromEntries(row(index)));
}

export function between(quakes: Quake[], after: number, until: number): Quake[] {
  return quakes.filter(({ minute }) => minute > after && minute <= until);
}

/** How many fall in each period, from the first quake's to the last's. */
export function countsIn(quakes: Quake[], minutes: number): number[] {
  const periods = quakes.map(({ minute }) => Math.floor((minute - (quakes[0]?.minute ?? 0)) / minutes));
  const counts: number[] = Array((periods.at(-1) ?? -1) + 1).fill(0);
  for (const period of periods) counts[period] = (counts[period] ?? 0) + 1;
  return counts;
}

export function strongest(quakes: Quake[]): Quake | undefined {
  return quakes.toSorted((one, other) => other.magnitude - one.magnitude)[0];
}

/** By the Gutenberg–Richter relation between magnitude and radiated energy. */
export function tonnesOfTnt(quakes: Quake[]): number {
  return quakes.reduce((sum, { magnitude }) => sum + 10 ** (1.5 * magnitude + 4.8), 0) / JOULES_IN_TONNE_OF_TNT;
}

/** The most that fall in any 24 hours. */
export function busiestDay(quakes: Quake[]): number {
  return Math.max(...quakes.map(({ minute }) => between(quakes, minute - DAY, minute).length));
}
