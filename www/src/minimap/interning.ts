// Text never crosses to the wasm. These tables intern ids and names as numbers.

import { describe, isBlank } from "../widget/options.js";
import type { Numbers } from "./columns.js";

/** Numbers names in the order of their first mention. */
export class NameTable {
  readonly list: string[] = [];
  #numbers = new Map<string, number>();

  /** The name's number, or `undefined` if it is new and the table already has `limit` names. */
  number(name: string, limit: number): number | undefined {
    if (!this.#numbers.has(name) && this.list.length < limit) this.#numbers.set(name, this.list.push(name) - 1);
    return this.#numbers.get(name);
  }

  truncate(length: number): void {
    for (const name of this.list.splice(length)) this.#numbers.delete(name);
  }
}

/** A whole number is its own key, also when it comes as text. Any other id gets one that ends in .5. */
export class KeyTable {
  #keys = new Map<string, number>();
  #texts = new Map<number, string>();
  #next = 0.5;

  /** NaN for no id and, unless `adding`, for one that is new. */
  key(id: unknown, name: string, adding: boolean): number {
    // Adding zero turns -0 into 0.
    if (Number.isSafeInteger(id)) return (id as number) + 0;
    if (isBlank(id) || Number.isNaN(id)) return Number.NaN;
    if (typeof id !== "string" && typeof id !== "number" && typeof id !== "bigint") {
      throw new TypeError(`${name} must be text or a number, not ${describe(id)}`);
    }
    const text = String(id);
    let key = this.#keys.get(text);
    if (key !== undefined) return key;
    key = Number(text);
    const isWhole = Number.isSafeInteger(key) && String(key) === text;
    if (!adding || (isWhole && typeof id === "bigint")) return isWhole ? key : Number.NaN;
    if (!isWhole) key = this.#next++;
    this.#keys.set(text, key);
    this.#texts.set(key, text);
    return key;
  }

  /** The id behind a key, as it was given. */
  id(key: number): string | number | undefined {
    return Number.isNaN(key) ? undefined : (this.#texts.get(key) ?? key);
  }

  forget(key: number): void {
    this.#keys.delete(this.#texts.get(key) ?? "");
    this.#texts.delete(key);
  }

  /** Forgets all ids but these. That takes a pass over the table, so it waits until most would go. */
  keepOnly(keys: Numbers | undefined, also: number): void {
    if (this.#texts.size <= 2 * (keys?.length ?? 0)) return;
    const wanted = new Set(keys).add(also);
    for (const key of this.#texts.keys()) if (!wanted.has(key)) this.forget(key);
  }
}
