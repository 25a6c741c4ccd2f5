// Texts cross to the wasm as numbers. Markers with the same text share one number, and so one image.

import { MAX_TEXTS } from "../../../constants.js";

/** The attribution has the number before this. */
const FIRST = 1;
/** Unused texts are kept until there are this many, since finding them takes a look at every marker. */
const LEAST_WORTH_DROPPING = 1024;

export class TextTable {
  /** Whether a text has gone without a number since the last `keepOnly`. */
  isOverfull = false;
  #numbers = new Map<string, number>();
  #strings: string[] = [];
  #free: number[] = [];
  #lastKept = 0;

  /** There is none for no text, nor for a new one once the table is full. */
  number(string: string): number | undefined {
    let number = this.#numbers.get(string);
    if (number !== undefined || string === "") return number;
    this.isOverfull ||= this.#numbers.size === MAX_TEXTS;
    if (this.isOverfull) return undefined;
    number = this.#free.pop() ?? FIRST + this.#numbers.size;
    this.#numbers.set(string, number);
    this.#strings[number - FIRST] = string;
    return number;
  }

  string(number: number): string {
    return this.#strings[number - FIRST] ?? "";
  }

  /** Whether unused texts should be dropped before so many more are numbered. */
  isCrowdedBy(count: number): boolean {
    return this.#numbers.size + count > Math.min(MAX_TEXTS, 2 * this.#lastKept + LEAST_WORTH_DROPPING);
  }

  /** Drops all other texts, and returns their numbers. */
  keepOnly(strings: readonly string[]): number[] {
    const [kept, dropped] = [new Set(strings), [] as number[]];
    for (const [string, number] of this.#numbers) {
      if (kept.has(string)) continue;
      this.#numbers.delete(string);
      this.#strings[number - FIRST] = "";
      this.#free.push(number);
      dropped.push(number);
    }
    [this.#lastKept, this.isOverfull] = [kept.size, false];
    return dropped;
  }
}
