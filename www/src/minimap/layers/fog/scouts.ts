// Follows the markers that reveal fog while the map has no wasm, since the backlog keeps only their last places.

import type { Columns } from "../../data/columns.js";
import { MARKER_FIELDS } from "../../messages.js";

/** A marker's x, y and layer. */
export type Standing = [x: number, y: number, layer: number];

const BITS = (["x", "y", "layer"] as const).map((name) => MARKER_FIELDS.indexOf(name));

export class Scouts {
  /** By key, or by index as text for a marker with no id. */
  #markers = new Map<number | string, Standing>();
  /** Places from before the fog was replaced, which reveal nothing. */
  #stale = new WeakSet<Standing>();
  #left: (from: Standing, to: Standing | undefined) => void;

  /** `left` hears of each marker that leaves a place. The wasm will see to the places where they end up. */
  constructor(markers: Columns, left: (from: Standing, to: Standing | undefined) => void) {
    this.#left = left;
    this.write(markers, true);
  }

  write({ length, keys, fields, kept }: Columns, replace: boolean): void {
    const before = this.#markers;
    if (replace) this.#markers = new Map();
    for (let row = 0; row < length; row++) {
      const key = keys?.[row] ?? Number.NaN;
      const name = Number.isNaN(key) ? String(this.#markers.size) : key;
      const from = before.get(name);
      const to = BITS.map((bit, part) => {
        const column = replace || !((kept?.[row] ?? 0) & (1 << bit)) ? fields[bit] : undefined;
        const otherwise = (replace ? undefined : from?.[part]) ?? (part === 2 ? 0 : Number.NaN);
        return column?.[column.length > 1 ? row : 0] ?? otherwise;
      }) as Standing;
      const stays = from?.every((value, part) => Object.is(value, to[part]));
      if (!stays) this.#leave(from, to);
      this.#markers.set(name, from && stays ? from : to);
    }
    if (replace) for (const [name, from] of before) if (!this.#markers.has(name)) this.#leave(from);
  }

  remove(keys: number[]): void {
    for (const key of keys) {
      this.#leave(this.#markers.get(key));
      this.#markers.delete(key);
    }
  }

  /** For when the fog is replaced. */
  restart(): void {
    this.#stale = new WeakSet(this.#markers.values());
  }

  #leave(from: Standing | undefined, to?: Standing): void {
    if (from && !this.#stale.has(from)) this.#left(from, to);
  }
}
