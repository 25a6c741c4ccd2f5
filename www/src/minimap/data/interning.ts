// Text never crosses to the wasm. These tables intern ids and names as numbers.

import { describe, isBlank } from "../../widget/options.js";
import type { Numbers } from "./columns.js";

/** Unused names are kept until there are this many, since finding them takes a look at every marker. */
const LEAST_WORTH_DROPPING = 256;

/** Takes one id or any collection of ids. */
export function listIds(ids: unknown): unknown[] {
  if (typeof ids === "string" || typeof ids === "number" || typeof ids === "bigint") return [ids];
  if (typeof ids === "object" && ids !== null && Symbol.iterator in ids) return Array.from(ids as Iterable<unknown>);
  throw new TypeError(`ids must be an id or an array of them, not ${describe(ids)}`);
}

/** Numbers names in the order of their first mention, from `first`. */
export class NameTable {
  readonly first: number;
  readonly limit: number;
  /** This array only grows. Dropping names replaces it with a new array. */
  list: string[] = [];
  #numbers = new Map<string, number>();
  #committed = { list: this.list, length: 0 };
  #lastKept = 0;

  constructor(first: number, limit: number) {
    this.first = first;
    this.limit = limit;
  }

  /** The name's number, or `undefined` if it is new and the table is full. */
  number(name: string): number | undefined {
    if (!this.#numbers.has(name) && this.list.length < this.limit)
      this.#numbers.set(name, this.first + this.list.push(name) - 1);
    return this.#numbers.get(name);
  }

  name(number: number): string | undefined {
    return this.list[number - this.first];
  }

  /** Whether unused names should be dropped before these are numbered. */
  isCrowdedBy(names: ReadonlySet<string>): boolean {
    const added = [...names].filter((name) => !this.#numbers.has(name)).length;
    const most = Math.min(this.limit, 2 * this.#lastKept + LEAST_WORTH_DROPPING);
    return added > 0 && this.list.length > 0 && this.list.length + added > most;
  }

  /** Drops all other names, and numbers the rest again in the same order. */
  keepOnly(names: ReadonlySet<string>): void {
    this.#use(this.list.filter((name) => names.has(name)));
    this.#lastKept = this.list.length;
  }

  commit(): void {
    this.#committed = { list: this.list, length: this.list.length };
  }

  /** Undoes all since the last `commit`. */
  rollBack(): void {
    const { list, length } = this.#committed;
    if (list !== this.list) this.#use(list);
    for (const name of list.splice(length)) this.#numbers.delete(name);
  }

  #use(list: string[]): void {
    this.list = list;
    this.#numbers = new Map(list.map((name, index) => [name, this.first + index]));
  }
}

/** Gives each marker id a number, its key. A whole number is its own key, even as a string. Other keys end in .5. */
export class KeyTable {
  #keys = new Map<string, number>();
  #texts = new Map<number, string>();
  /** Changes whenever a string may have a new key. */
  revision = 0;
  #next = 0.5;
  #uncommitted: number[] = [];

  /** The key is NaN for a blank id. It is NaN for an unknown string too, unless `adding` is true. */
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
    this.revision++;
    this.#uncommitted.push(key);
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

  commit(): void {
    this.#uncommitted = [];
  }

  /** Forgets the ids that were added since the last `commit`. */
  rollBack(): void {
    for (const key of this.#uncommitted.splice(0)) this.forget(key);
  }

  /** Forgets all ids but these. That takes a pass over the table, so it waits until most would go. */
  keepOnly(keys: Numbers | undefined): void {
    if (this.#texts.size <= 2 * (keys?.length ?? 0)) return;
    const wanted = new Set(keys);
    for (const key of this.#texts.keys()) if (!wanted.has(key)) this.forget(key);
  }
}
