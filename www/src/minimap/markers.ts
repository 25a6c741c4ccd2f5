// One map's markers. The wasm holds them when it can, and the backlog otherwise; their text stays here.

import { FIRST_ALIAS } from "../constants.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { describe } from "../widget/options.js";
import type { Widget } from "../widget/widget.js";
import { Backlog } from "./backlog.js";
import type { Batch } from "./batch.js";
import { type Columns, FIRST_NAMED_LAYER, tooManyMarkers } from "./columns.js";
import { FieldParsers } from "./field-parsers.js";
import { Labels } from "./labels.js";
import { countMarkers, type FoundMarker, removeMarkers } from "./messages.js";
import type { PickedMarker, StoredMarker } from "./types.js";

export class Markers {
  readonly parsers: FieldParsers;
  labels = new Labels();
  #widget: Widget;
  #backlog = new Backlog();

  constructor(widget: Widget) {
    this.#widget = widget;
    this.parsers = new FieldParsers((css) => widget.host.resolveColor(css));
  }

  /** `wasm` must be up to date with the widget. */
  write(wasm: WasmInstance | undefined, batch: Batch, replace: boolean): void {
    if (!wasm) this.#backlog.write(batch, replace);
    else if (!this.#send(wasm, batch, replace)) throw tooManyMarkers();
    if (replace) this.labels = new Labels();
    this.labels.write(batch.length, batch.keys, batch.labels);
  }

  /** The keys of those that may be known, from one id or any collection of them. */
  keysOf(ids: unknown): number[] {
    const isOne = typeof ids === "string" || typeof ids === "number" || typeof ids === "bigint";
    if (!isOne && !(typeof ids === "object" && ids !== null && Symbol.iterator in ids)) {
      throw new TypeError(`ids must be an id or an array of them, not ${describe(ids)}`);
    }
    const keys = Array.from(isOne ? [ids] : (ids as Iterable<unknown>), (id, row) =>
      this.parsers.keys.key(id, `ids, row ${row}: id`, false),
    );
    return keys.filter((key) => !Number.isNaN(key));
  }

  remove(wasm: WasmInstance | undefined, keys: number[]): void {
    if (wasm) removeMarkers(wasm.commands, this.#widget.id, { keys });
    else this.#backlog.remove(keys);
    for (const key of keys) this.labels.forget(key);
  }

  /** Sends the backlog to a wasm instance in which the map is new. */
  replay(wasm: WasmInstance): void {
    for (const write of this.#backlog.take()) {
      if (Array.isArray(write)) removeMarkers(wasm.commands, this.#widget.id, { keys: write });
      else this.#send(wasm, write, false);
    }
  }

  /** Copies the markers to the backlog, from a wasm instance that the map is leaving. */
  save(wasm: WasmInstance): void {
    const [{ id }, { engine }] = [this.#widget, wasm];
    const length = countMarkers(wasm.commands, id);
    if (length > 0)
      this.#backlog.inherit({ length, keys: engine.read_marker_keys(id), fields: engine.read_marker_fields(id) });
  }

  picked({ key, index, x, y }: FoundMarker): PickedMarker {
    return { id: this.parsers.keys.id(key), index, x, y };
  }

  stored(found: FoundMarker): StoredMarker {
    const { key, rotation, size, color, icon, layer, pinned } = found;
    const { icons, layers } = this.parsers;
    // The shortest decimal that an f32 stands for.
    const tidy = (value: number) =>
      [7, 8, 9].map((digits) => Number(value.toPrecision(digits))).find((short) => Math.fround(short) === value);
    const fields = {
      ...this.picked(found),
      icon: icon === undefined ? undefined : (icons.list[icon - FIRST_ALIAS] ?? icon),
      rotation: rotation && tidy(rotation),
      size: size && tidy(size),
      color: color === undefined ? undefined : `#${color.toString(16).padStart(8, "0").replace(/ff$/, "")}`,
      layer: layers.list[layer - FIRST_NAMED_LAYER] ?? (layer || undefined),
      pinned: pinned ? true : undefined,
      label: this.labels.get(key, () => 0) || undefined,
    };
    const given = Object.entries(fields).filter(([, value]) =>
      typeof value === "number" ? Number.isFinite(value) : value !== undefined,
    );
    return Object.fromEntries(given) as unknown as StoredMarker;
  }

  #send(wasm: WasmInstance, { length, keys, fields, kept }: Columns, replace: boolean): boolean {
    wasm.run(this.#widget.runtime.now());
    return wasm.engine.write_markers(this.#widget.id, length, keys, fields, kept, replace);
  }
}
