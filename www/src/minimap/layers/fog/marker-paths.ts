// Follows markers while the map has no wasm, so that they reveal fog along their whole paths. The marker store can't
// do this, because it merges writes and so keeps only the last place of each marker.

import type { Columns } from "../../data/columns.js";
import { MARKER_FIELDS } from "../../messages.js";

/** A marker's x, y and layer. */
export type Position = [x: number, y: number, layer: number];

const BITS = (["x", "y", "layer"] as const).map((name) => MARKER_FIELDS.indexOf(name));

export class MarkerPaths {
  /** A marker is known by its key. A marker with no id is known by its index, as a string. */
  #markers = new Map<number | string, Position>();
  /** Places from before the fog was replaced, which reveal nothing. */
  #stale = new WeakSet<Position>();
  #left: (from: Position, to: Position | undefined) => void;

  /** `left` is called for each marker that leaves a place. The wasm reveals the places where the markers end up. */
  constructor(markers: Columns, left: (from: Position, to: Position | undefined) => void) {
    this.#left = left;
    this.write(markers, true);
  }

  write({ length, keys, fields, kept, jump }: Columns, replace: boolean): void {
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
      }) as Position;
      const stays = from?.every((value, part) => Object.is(value, to[part]));
      if (!stays) this.#leave(from, jump ? undefined : to);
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

  /** Call this when the fog is replaced. */
  restart(): void {
    this.#stale = new WeakSet(this.#markers.values());
  }

  #leave(from: Position | undefined, to?: Position): void {
    if (from && !this.#stale.has(from)) this.#left(from, to);
  }
}
