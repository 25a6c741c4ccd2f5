// The one owner of a map's markers is the wasm. While there is no wasm, the writes wait here and are replayed later.
// That happens before the wasm loads, with no GPU, and while the map is out of the document.

import { MAX_MARKERS } from "../../../constants.js";
import type { WasmInstance } from "../../../runtime/wasm-instance.js";
import { type Columns, mostMarkers, outOfMemory, tooManyMarkers } from "../../data/columns.js";
import { readMarkers, removeMarkers, writeMarkers } from "../../messages.js";
import type { PartOwner } from "../../part.js";
import { hasTimes, merge, type Write } from "./merge.js";

/** Removals cross this many at a time, so that they work when the wasm's memory is full. */
const REMOVAL_PIECE = 4096;
/** The fixed cost in memory of a write that waits, counted in rows. */
const OVERHEAD = 32;
const LEAST_COST_TO_MERGE = 16_384;

/** Each method's `wasm` must come from `currentWasm`. */
export class MarkerStore {
  /** The writes that wait, in order. They start from a map with no markers. */
  waiting: Write[] = [];
  #map: PartOwner;
  #waitingRows = 0;
  #rowsAtLastMerge = 0;
  /** The wasm instance that has some markers. */
  #holder: WasmInstance | undefined;

  constructor(map: PartOwner) {
    this.#map = map;
  }

  get maxTextureSide(): number {
    return this.#map.runtime.connection.presenter?.maxSide ?? MAX_MARKERS;
  }

  /** A copy of all the markers. */
  read(wasm: WasmInstance | undefined): Columns {
    if (!wasm) return this.#merge(this.waiting);
    const all = readMarkers(wasm.commands, this.#map.id);
    return all.length > 0 ? (all as Columns) : { length: 0, fields: [] };
  }

  /** If this throws, nothing has changed. A batch that makes the wasm trap waits for the next instance. */
  write(wasm: WasmInstance | undefined, batch: Columns, replace: boolean): void {
    if (wasm) {
      const { maxTextureSide } = this;
      wasm.run(this.#map.clock.now());
      const result = writeMarkers(wasm.commands, this.#map.id, {
        batch,
        replace,
        jump: batch.jump ?? false,
        maxTextureSide,
      });
      if (result === "tooMany") throw tooManyMarkers(mostMarkers(maxTextureSide));
      if (result === "outOfMemory") throw outOfMemory();
    }
    if (!wasm || wasm.broken) this.#holdBack(batch, replace);
    else if (replace || batch.length > 0) this.#holder = batch.length > 0 ? wasm : undefined;
  }

  remove(wasm: WasmInstance | undefined, keys: number[]): void {
    if (!wasm) this.#add(keys);
    for (let first = 0; wasm && first < keys.length; first += REMOVAL_PIECE) {
      removeMarkers(wasm.commands, this.#map.id, { keys: keys.slice(first, first + REMOVAL_PIECE) });
      wasm.run(this.#map.clock.now());
    }
  }

  /** Sends the writes that wait to a wasm instance in which the map is new. */
  replay(wasm: WasmInstance): void {
    // The wasm has no layer settings yet, so it can't tell which fixes are late.
    const writes = this.waiting.some(hasTimes) ? [this.#merge(this.waiting)] : this.waiting;
    this.#restart();
    try {
      for (const write of writes) {
        if (Array.isArray(write)) this.remove(wasm, write);
        else this.write(wasm, write, false);
      }
    } catch (error) {
      this.#map.report(error);
    }
  }

  /** Takes the markers out of a wasm instance that the map is leaving. */
  save(wasm: WasmInstance): void {
    const all = this.read(wasm);
    if (all.length > 0) this.#restart(all);
    if (!wasm.broken) this.#holder = undefined;
  }

  /** Returns true, once, after a trap has destroyed some markers. */
  takeLoss(): boolean {
    if (!this.#holder?.broken) return false;
    this.#holder = undefined;
    return true;
  }

  #merge(writes: Write[]): Columns {
    const { layerSettings, parsers } = this.#map;
    return merge(writes, (layer) => layerSettings.readsIn("time", parsers.layers.name(layer) ?? layer));
  }

  #holdBack({ length, keys, fields, kept, jump }: Columns, replace: boolean): void {
    // The caller may use its arrays again. The rows of a replacing batch are whole markers, so they keep no field.
    const copy = {
      length,
      keys: keys?.slice(),
      fields: fields.map((field) => field?.slice()),
      kept: replace ? undefined : kept,
      jump,
    };
    let all: Columns | undefined = replace ? copy : undefined;
    if (!replace && this.#waitingRows + length > MAX_MARKERS) {
      // Rows with ids may be updates, so only a merge can count the markers.
      if (keys || this.#merge(this.waiting).length + length <= MAX_MARKERS) all = this.#merge([...this.waiting, copy]);
      if (!all || all.length > MAX_MARKERS) throw tooManyMarkers();
    }
    for (const part of this.#map.parts) part.markersWillWait?.(copy, replace);
    if (all) this.#restart(all);
    else this.#add(copy);
  }

  /** The writes are merged each time that their cost doubles, which keeps memory and time linear in the markers. */
  #add(write: Write): void {
    this.#waitingRows += write.length;
    const cost = this.#waitingRows + this.waiting.push(write) * OVERHEAD;
    if (this.waiting.length > 2 && cost > 2 * this.#rowsAtLastMerge + LEAST_COST_TO_MERGE)
      this.#restart(this.#merge(this.waiting));
  }

  #restart(all?: Columns): void {
    this.waiting = all ? [all] : [];
    this.#waitingRows = this.#rowsAtLastMerge = all?.length ?? 0;
  }
}
