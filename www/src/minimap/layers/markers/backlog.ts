// Holds a map's markers while it has no wasm: before it loads, with no GPU, or out of the document.

import { MAX_MARKERS } from "../../../constants.js";
import { type Columns, FIELDS, tooManyMarkers } from "../../data/columns.js";

/** Markers to push, or the keys of markers to remove. */
type Write = Columns | number[];

/** A write's fixed cost in memory, counted in rows. */
const OVERHEAD = 32;
const LEAST_WEIGHT_TO_FOLD = 16_384;

export class Backlog {
  /** Called before each change. If it returns an observer, that observer is told of the change. */
  watcher: (() => Pick<Backlog, "write" | "remove"> | undefined) | undefined;
  #writes: Write[] = [];
  #replaces = false;
  #rows = 0;
  #foldedRows = 0;

  /** It copies the batch. */
  write({ length, keys, fields, kept }: Columns, replace: boolean): void {
    // The rows of a replacing batch are whole markers, even where one repeats an id.
    const copy = {
      length,
      keys: keys?.slice(),
      fields: fields.map((field) => field?.slice()),
      kept: replace ? undefined : kept,
    };
    const watcher = this.watcher?.();
    if (replace) {
      this.take();
      this.#replaces = true;
      this.#foldedRows = length;
    } else if (this.#rows + length > MAX_MARKERS) {
      const all = keys || fold(this.#writes).length + length <= MAX_MARKERS ? fold([...this.#writes, copy]) : undefined;
      if (!all || all.length > MAX_MARKERS) throw tooManyMarkers();
      this.#restart(all);
      watcher?.write(copy, replace);
      return;
    }
    this.#add(copy);
    watcher?.write(copy, replace);
  }

  remove(keys: number[]): void {
    this.watcher?.()?.remove(keys);
    this.#add(keys);
  }

  /** Puts a wasm instance's markers before whatever was written after it was lost. */
  inherit(markers: Columns): void {
    if (this.#replaces) return;
    this.#writes.unshift(markers);
    this.#rows += markers.length;
    this.#foldedRows += markers.length;
  }

  /** All its markers, as one batch. */
  merged(): Columns {
    return fold(this.#writes);
  }

  /** Empties it. The writes are for a map with no markers. */
  take(): Write[] {
    this.#rows = this.#foldedRows = 0;
    this.#replaces = false;
    return this.#writes.splice(0);
  }

  /** Writes are folded into one each time the backlog doubles, which keeps memory and time linear in the markers. */
  #add(write: Write): void {
    this.#rows += write.length;
    const weight = this.#rows + this.#writes.push(write) * OVERHEAD;
    if (this.#writes.length > 2 && weight > 2 * this.#foldedRows + LEAST_WEIGHT_TO_FOLD)
      this.#restart(fold(this.#writes));
  }

  #restart(all: Columns): void {
    this.#writes = [all];
    this.#rows = this.#foldedRows = all.length;
  }
}

/** One batch with the effect of all these writes. */
function fold(writes: readonly Write[]): Columns {
  const batches = writes.filter((write): write is Columns => !Array.isArray(write));
  const most = batches.reduce((sum, { length }) => sum + length, 0);
  const keys = batches.some((batch) => batch.keys) ? new Float64Array(most).fill(Number.NaN) : undefined;
  const fields = FIELDS.map(([, Typed, initial], bit) =>
    batches.some((batch) => batch.fields[bit]) ? new Typed(most).fill(initial) : undefined,
  );
  const places = new Map<number, number>();
  const removed = new Uint8Array(most);
  let length = 0;
  for (const write of writes) {
    if (Array.isArray(write)) {
      for (const key of write) {
        const place = places.get(key);
        if (place !== undefined) removed[place] = 1;
        places.delete(key);
      }
      continue;
    }
    for (let row = 0; row < write.length; row++) {
      const key = write.keys?.[row] ?? Number.NaN;
      const place = places.get(key) ?? length++;
      if (keys && !Number.isNaN(key)) {
        places.set(key, place);
        keys[place] = key;
      }
      for (let bit = 0; bit < fields.length; bit++) {
        const [from, to] = [write.fields[bit], fields[bit]];
        if (from && to && !((write.kept?.[row] ?? 0) & (1 << bit)))
          to[place] = from[from.length > 1 ? row : 0] as number;
      }
    }
  }
  const stays = (_: number, place: number) => place < length && !removed[place];
  return {
    length: removed.filter(stays).length,
    keys: keys?.filter(stays),
    fields: fields.map((field) => field?.filter(stays)),
  };
}
