// Which markers are highlighted, and the queries that choose many at once.

import { MAX_POLYGON_POINTS } from "../../constants.js";
import type { WasmInstance } from "../../runtime/wasm-instance.js";
import { describe, parseNumber } from "../../widget/options.js";
import type { KeyTable } from "../data/interning.js";
import { listIds } from "../layers/markers/markers.js";
import { type FoundMarkers, getSelection, selectWithin, setSelection } from "../messages.js";
import type { MapPoint, PickedMarkers } from "../types.js";

type Id = PickedMarkers["ids"][number];

export function parsePolygon(input: unknown): MapPoint[] {
  if (!Array.isArray(input)) throw new TypeError(`points must be an array such as [[x, y], …], not ${describe(input)}`);
  if (input.length > MAX_POLYGON_POINTS)
    throw new RangeError(`the polygon has ${input.length} points, over the limit of ${MAX_POLYGON_POINTS}`);
  return Array.from(input, (point, row) => {
    const name = `points, row ${row}`;
    const [x, y] = typeof point === "object" ? [point?.[0] ?? point?.x, point?.[1] ?? point?.y] : [];
    const parsed = { x: parseNumber(x, `${name}: x`), y: parseNumber(y, `${name}: y`) };
    if (Number.isNaN(parsed.x + parsed.y)) throw new TypeError(`${name} must be two numbers, [x, y]`);
    return parsed;
  });
}

export const flatten = (points: MapPoint[]): number[] => points.flatMap(({ x, y }) => [x, y]);

export class Selection {
  #keys: KeyTable;
  /** As they were given, since text has a key only while a marker has it. Indices may be a typed array. */
  #ids: ArrayLike<unknown> = [];
  #hasText = false;
  /** The revision of the keys that the wasm has been sent. */
  #sent: number | undefined = 0;

  constructor(keys: KeyTable) {
    this.#keys = keys;
  }

  /** Those that markers have now or, with no wasm to ask, all of them. */
  get(wasm: WasmInstance | undefined, widget: number): Id[] {
    const ids = Array.from(this.#ids) as Id[];
    const { indices, keys } = (wasm && getSelection(wasm.commands, widget)) ?? {};
    if (!indices || indices.length === ids.length) return ids;
    const present = new Set(keys?.length ? keys : indices);
    return ids.filter((id) => present.delete(this.#key(id)));
  }

  /** If it throws, nothing has changed. */
  set(input: unknown): void {
    const ids = input == null ? [] : listIds(input);
    // This throws for what can't be an id.
    for (const id of ids) this.#key(id);
    this.#hold(ids);
  }

  /** Call before the keys are forgotten. Returns whether any was selected. */
  remove(keys: number[]): boolean {
    if (this.#ids.length === 0) return false;
    const removed = new Set(keys);
    const kept = Array.from(this.#ids).filter((id) => !removed.has(this.#key(id)));
    if (kept.length === this.#ids.length) return false;
    this.#hold(kept);
    return true;
  }

  toggle(id: Id): boolean {
    const wasSelected = this.remove([this.#key(id)]);
    if (!wasSelected) this.#hold([...Array.from(this.#ids), id]);
    return !wasSelected;
  }

  selectWithin({ commands }: WasmInstance, widget: number, corners: MapPoint[], adds: boolean): PickedMarkers {
    const picked = this.named(selectWithin(commands, widget, { corners: flatten(corners), adds }));
    const awaited = adds && picked.ids.length > 0 ? this.#without(picked.ids) : [];
    // Where no marker has an id, indices stand for them.
    this.#hold(picked.ids.length > 0 ? picked.ids.concat(awaited) : this.named(getSelection(commands, widget)).indices);
    if (awaited.length === 0) this.#sent = this.#revision;
    return picked;
  }

  #without(ids: Id[]): Id[] {
    const keys = new Set(this.#ids.length > 0 ? ids.map((id) => this.#key(id)) : []);
    return (Array.from(this.#ids) as Id[]).filter((id) => !keys.has(this.#key(id)));
  }

  /** Whether it must be written. `isNew` if the map is new to the wasm. */
  isDue(isNew: boolean): boolean {
    return isNew ? this.#ids.length > 0 : this.#revision !== this.#sent;
  }

  /** The wasm must have carried out the messages so far. */
  write({ commands }: WasmInstance, widget: number): void {
    this.#sent = this.#revision;
    const keys = new Float64Array(this.#ids.length);
    for (let row = 0; row < keys.length; row++) keys[row] = this.#key(this.#ids[row]);
    setSelection(commands, widget, { keys });
  }

  /** From what the wasm gives for some markers: their indices, and the keys of those that have ids. */
  named(found: FoundMarkers | undefined): PickedMarkers {
    const { indices = new Uint32Array(), keys = [] } = found ?? {};
    const ids = new Array<Id>(keys.length);
    for (let row = 0; row < keys.length; row++) ids[row] = this.#keys.id(keys[row] as number) as Id;
    return { ids, indices };
  }

  get #revision(): number {
    return this.#hasText ? this.#keys.revision : 0;
  }

  #key(id: unknown): number {
    return this.#keys.key(id, "a selected id", false);
  }

  #hold(ids: unknown[] | Uint32Array): void {
    this.#hasText = Array.isArray(ids) && !ids.every((id) => Number.isSafeInteger(id));
    [this.#ids, this.#sent] = [ids, undefined];
  }
}
