// A string for each marker, such as its label, which stays out of the wasm.

import type { Numbers } from "../../data/columns.js";

/** One for all the rows, or one for each, where `undefined` keeps and "" clears. */
export type LabelColumn = string | (string | undefined)[];

export class Labels {
  #byKey = new Map<number, string>();
  /** Markers with no id can't be removed singly, so their order among themselves identifies them. */
  #unnamed: { first: number; length: number; labels: LabelColumn }[] = [];
  #unnamedCount = 0;

  /** Another list for the same markers, which has no strings yet. */
  blankCopy(): Labels {
    const copy = new Labels();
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
    return typeof run.labels === "string" ? run.labels : (run.labels[place - run.first] ?? "");
  }

  write(length: number, keys: Numbers | undefined, labels: LabelColumn | undefined): void {
    let unnamed = length;
    // Only a `Float64Array` has rows with no id, and a feed with no labels needs no look at each row.
    if (keys && labels === undefined && keys.BYTES_PER_ELEMENT < 8) return;
    if (keys) {
      const ofUnnamed: (string | undefined)[] = [];
      for (let row = 0; row < length; row++) {
        const key = keys[row] ?? Number.NaN;
        const label = typeof labels === "string" ? labels : labels?.[row];
        if (Number.isNaN(key)) ofUnnamed.push(label);
        else if (label) this.#byKey.set(key, label);
        else if (label === "") this.#byKey.delete(key);
      }
      [unnamed, labels] = [ofUnnamed.length, labels && ofUnnamed];
    }
    if (labels && unnamed > 0) this.#unnamed.push({ first: this.#unnamedCount, length: unnamed, labels });
    this.#unnamedCount += unnamed;
  }

  forget(key: number): void {
    this.#byKey.delete(key);
  }
}
