// A string for each marker, such as its label, which stays out of the wasm.

import type { Numbers } from "../../data/columns.js";

/** One string for all the rows, or a string for each row. `undefined` keeps the old string, and "" clears it. */
export type StringColumn = string | (string | undefined)[];

export class MarkerStrings {
  #byKey = new Map<number, string>();
  /** Markers with no id can't be removed singly, so their order among themselves identifies them. */
  #unnamed: { first: number; length: number; strings: StringColumn }[] = [];
  #unnamedCount = 0;

  /** Another list for the same markers, which has no strings yet. */
  blankCopy(): MarkerStrings {
    const copy = new MarkerStrings();
    copy.#unnamedCount = this.#unnamedCount;
    return copy;
  }

  get(key: number, unnamedBefore: () => number): string {
    if (!Number.isNaN(key) || this.#unnamed.length === 0) return this.#byKey.get(key) ?? "";
    const place = unnamedBefore();
    let [low, high] = [0, this.#unnamed.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#unnamed[middle]?.first ?? 0) <= place) low = middle + 1;
      else high = middle;
    }
    const run = this.#unnamed[low - 1];
    if (!run || place >= run.first + run.length) return "";
    return typeof run.strings === "string" ? run.strings : (run.strings[place - run.first] ?? "");
  }

  write(length: number, keys: Numbers | undefined, strings: StringColumn | undefined): void {
    let unnamed = length;
    // Only a `Float64Array` has rows with no id, and a feed with no strings needs no look at each row.
    if (keys && strings === undefined && keys.BYTES_PER_ELEMENT < 8) return;
    if (keys) {
      const ofUnnamed: (string | undefined)[] = [];
      for (let row = 0; row < length; row++) {
        const key = keys[row] ?? Number.NaN;
        const string = typeof strings === "string" ? strings : strings?.[row];
        if (Number.isNaN(key)) ofUnnamed.push(string);
        else if (string) this.#byKey.set(key, string);
        else if (string === "") this.#byKey.delete(key);
      }
      [unnamed, strings] = [ofUnnamed.length, strings && ofUnnamed];
    }
    if (strings && unnamed > 0) this.#unnamed.push({ first: this.#unnamedCount, length: unnamed, strings });
    this.#unnamedCount += unnamed;
  }

  forget(key: number): void {
    this.#byKey.delete(key);
  }
}
