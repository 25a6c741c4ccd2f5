// One map's markers. The wasm holds them when it can, and the backlog otherwise; their text stays here.

import { MAX_MARKERS, NO_COLOR } from "../../../constants.js";
import type { WasmInstance } from "../../../runtime/wasm-instance.js";
import { describe } from "../../../widget/options.js";
import type { Widget } from "../../../widget/widget.js";
import { readBatch } from "../../data/batch.js";
import { type Columns, mostMarkers, outOfMemory, tooManyMarkers } from "../../data/columns.js";
import { FieldParsers, type NamedField, nameIn } from "../../data/field-parsers.js";
import { ThemeColors } from "../../data/theme-colors.js";
import { Doubts } from "../../doubts.js";
import {
  countMarkers,
  type FoundMarker,
  MARKER_FIELDS,
  readMarkers,
  removeMarkers,
  writeMarkers,
} from "../../messages.js";
import type { PickedMarker, StoredMarker } from "../../types.js";
import { Layers } from "../settings.js";
import { Backlog } from "./backlog.js";
import type { Labels } from "./labels.js";
import { MarkerTexts } from "./marker-texts.js";

/** Removals cross so many at a time, so that they work when the wasm's memory is full. */
const REMOVAL_PIECE = 4096;

/** What will still be on the map after a change, and so keeps its layers' names in use. */
interface Staying {
  markers: boolean;
  shapeLayers(): unknown[];
}

/** From one id or any collection of them. */
export function listIds(ids: unknown): unknown[] {
  if (typeof ids === "string" || typeof ids === "number" || typeof ids === "bigint") return [ids];
  if (typeof ids === "object" && ids !== null && Symbol.iterator in ids) return Array.from(ids as Iterable<unknown>);
  throw new TypeError(`ids must be an id or an array of them, not ${describe(ids)}`);
}

/** Each method's `wasm` must be up to date with the widget. */
export class Markers {
  readonly parsers: FieldParsers;
  readonly layers: Layers;
  readonly doubts: Doubts;
  readonly theme: ThemeColors;
  texts = new MarkerTexts();
  /** The layers that the map's shapes are in, whose names are in use too. */
  otherLayers: () => unknown[] = () => [];
  #widget: Widget;
  #showsAllTexts: () => boolean;
  #backlog = new Backlog();
  /** The wasm instance that has been given markers. */
  #holder: WasmInstance | undefined;
  /** A projected system that some of the markers came in. */
  #crs: string | undefined;
  /** The CSS of the markers' colours that depend on the theme. There is no list until one does. */
  #themedColors: Labels | undefined;

  constructor(widget: Widget, showsAllTexts = () => false) {
    this.#widget = widget;
    this.#showsAllTexts = showsAllTexts;
    this.theme = new ThemeColors(widget);
    this.parsers = new FieldParsers((css) => this.theme.resolve(css));
    this.layers = new Layers(this.parsers);
    this.doubts = new Doubts((error) => widget.report(error));
  }

  get backlog(): Backlog {
    return this.#backlog;
  }

  /** Whether any marker's text would be drawn. */
  get showsText(): boolean {
    return this.#showsAllTexts() || this.layers.some("showText");
  }

  /** If it throws, nothing has changed. */
  write(wasm: WasmInstance | undefined, input: unknown, replace: boolean, isGeo = false): void {
    const batch = this.parsers.atomically(() => {
      const staying = { markers: !replace, shapeLayers: this.otherLayers };
      const read = readBatch(input, this.parsers, {
        replace,
        showsText: this.showsText,
        makeRoom: (field, values) => this.#makeRoom(wasm, field, values, staying)?.(),
        hasWorldSizes: (layer) => this.layers.hasWorldSizes(layer),
      });
      this.#store(wasm, read, replace);
      return read;
    });
    this.#noticeLoss(replace);
    if (replace) {
      [this.texts, this.#crs, this.#themedColors] = [new MarkerTexts(), undefined, undefined];
      this.parsers.keys.keepOnly(batch.keys);
    }
    if (this.parsers.resolvedColors.size > 0) this.#themedColors ??= this.texts.labels.blankCopy();
    this.#themedColors?.write(batch.length, batch.keys, batch.themedColors());
    this.texts.write(batch.length, batch.keys, batch.labels, batch.texts);
    this.#crs ??= batch.crs;
    this.doubts.note("batch", batch.doubt);
    if (isGeo) this.doubts.checkDegrees(batch.fields[MARKER_FIELDS.indexOf("y")], batch.crs);
  }

  /** Gives the markers whose colours depend on the theme their present ones. */
  recolor(wasm: WasmInstance): void {
    if (!this.#themedColors) return;
    const [all, field] = [this.#read(wasm), MARKER_FIELDS.indexOf("color")];
    const colors = new Uint32Array(all.length);
    let unnamed = 0;
    for (let row = 0; row < all.length; row++) {
      const [key, old] = [all.keys?.[row] ?? Number.NaN, all.fields[field]];
      const css = this.#themedColors.get(key, () => unnamed++);
      colors[row] = css ? this.parsers.parse.color(css) : (old?.[row] ?? old?.[0] ?? NO_COLOR);
    }
    all.fields[field] = colors;
    try {
      this.#store(wasm, all, true);
    } catch (error) {
      this.#widget.report(error);
    }
  }

  /** Markers that came while there was no device, or on another, may be more than this one can draw. */
  checkCount(wasm: WasmInstance): void {
    const most = mostMarkers(this.#maxTextureSide);
    const isOver = most < MAX_MARKERS && countMarkers(wasm.commands, this.#widget.id) > most;
    this.doubts.note("count", isOver ? tooManyMarkers(most, "the map is").message : undefined);
  }

  get #maxTextureSide(): number {
    return this.#widget.runtime.connection.presenter?.maxSide ?? MAX_MARKERS;
  }

  /** For a map that has just become `geo`. */
  checkDegrees(wasm: WasmInstance | undefined): void {
    this.doubts.checkDegrees(this.#all(wasm).fields[MARKER_FIELDS.indexOf("y")], this.#crs);
  }

  setLayer(wasm: WasmInstance | undefined, name: unknown, options: unknown): void {
    this.namingLayers(wasm, [name], () => this.layers.set(name, options));
  }

  /** Numbers these layers for a change. If that throws, every name keeps its old number. */
  namingLayers(
    wasm: WasmInstance | undefined,
    layers: unknown[],
    change: () => void,
    staying: Staying = { markers: true, shapeLayers: this.otherLayers },
  ): void {
    this.parsers.atomically(() => {
      const renumber = this.#makeRoom(wasm, "layer", layers, staying);
      for (const layer of new Set(layers)) if (nameIn("layer", layer)) this.parsers.parse.layer(layer);
      change();
      renumber?.();
    });
  }

  /** The keys of those that may be known, from one id or any collection of them. */
  keysOf(ids: unknown): number[] {
    const keys = listIds(ids).map((id, row) => this.parsers.keys.key(id, `ids, row ${row}: id`, false));
    return keys.filter((key) => !Number.isNaN(key));
  }

  remove(wasm: WasmInstance | undefined, keys: number[]): void {
    if (wasm) this.#sendRemoval(wasm, keys);
    else this.#backlog.remove(keys);
    for (const key of keys) {
      this.texts.forget(key);
      this.#themedColors?.forget(key);
      this.parsers.keys.forget(key);
    }
  }

  /** Sends the backlog to a wasm instance in which the map is new. */
  replay(wasm: WasmInstance): void {
    try {
      for (const write of this.#backlog.take()) {
        if (Array.isArray(write)) this.#sendRemoval(wasm, write);
        else this.#store(wasm, write, false);
      }
    } catch (error) {
      this.#widget.report(error);
    }
  }

  /** Copies the markers to the backlog, from a wasm instance that the map is leaving. */
  save(wasm: WasmInstance): void {
    const all = this.#read(wasm);
    if (all.length > 0) this.#backlog.inherit(all);
    this.#noticeLoss(false);
    this.#holder = undefined;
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
      icon: icon === undefined ? undefined : (icons.name(icon) ?? icon),
      rotation: rotation && tidy(rotation),
      size: size && tidy(size),
      color: color === undefined ? undefined : `#${color.toString(16).padStart(8, "0").replace(/ff$/, "")}`,
      layer: layers.name(layer) ?? (layer || undefined),
      pinned: pinned ? true : undefined,
      label: this.texts.labels.get(key, () => 0) || undefined,
      text: this.texts.own.get(key, () => 0) || undefined,
    };
    const given = Object.entries(fields).filter(([, value]) =>
      typeof value === "number" ? Number.isFinite(value) : value !== undefined,
    );
    return Object.fromEntries(given) as unknown as StoredMarker;
  }

  /**
   * Drops the names that nothing uses, if the table needs the room for those among `values`. The other names then
   * have new numbers, and it returns the function that gives those to the markers.
   */
  #makeRoom(
    wasm: WasmInstance | undefined,
    field: NamedField,
    values: ArrayLike<unknown>,
    stays: Staying,
  ): (() => void) | undefined {
    const [table, used] = [this.parsers.names(field), new Set<string>()];
    const use = (name: string | undefined) => name === undefined || used.add(name);
    for (const value of new Set(values as unknown[])) use(nameIn(field, value));
    if (!table.isCrowdedBy(used)) return undefined;
    if (field === "layer")
      for (const layer of [...this.layers.names, ...stays.shapeLayers()]) use(nameIn(field, layer));
    const staying = stays.markers ? this.#all(wasm) : undefined;
    const column = staying?.fields[MARKER_FIELDS.indexOf(field)] ?? [];
    for (const number of new Set(column)) use(table.name(number));

    const before = table.list;
    table.keepOnly(used);
    if (!staying) return undefined;
    const numbers = before.map((name) => (used.has(name) ? table.number(name) : undefined));
    column.forEach((number, row) => {
      column[row] = numbers[number - table.first] ?? number;
    });
    return () => {
      this.#store(wasm, staying, true);
      // The markers have the new numbers, whatever becomes of the call.
      table.commit();
    };
  }

  #all(wasm: WasmInstance | undefined): Columns {
    return wasm ? this.#read(wasm) : this.#backlog.merged();
  }

  #read(wasm: WasmInstance): Columns {
    const all = readMarkers(wasm.commands, this.#widget.id);
    return all.length > 0 ? (all as Columns) : { length: 0, fields: [] };
  }

  /** A batch that the wasm traps on waits for the next instance. */
  #store(wasm: WasmInstance | undefined, batch: Columns, replace: boolean): void {
    const { length } = batch;
    wasm?.run(this.#widget.clock.now());
    const side = this.#maxTextureSide;
    const result = wasm && writeMarkers(wasm.commands, this.#widget.id, { batch, replace, maxTextureSide: side });
    if (result === "tooMany") throw tooManyMarkers(mostMarkers(side));
    if (result === "outOfMemory") throw outOfMemory();
    if (!wasm || wasm.broken) this.#backlog.write(batch, replace);
    else if (replace || length > 0) this.#holder = length > 0 ? wasm : undefined;
  }

  #sendRemoval(wasm: WasmInstance, keys: number[]): void {
    for (let first = 0; first < keys.length; first += REMOVAL_PIECE) {
      removeMarkers(wasm.commands, this.#widget.id, { keys: keys.slice(first, first + REMOVAL_PIECE) });
      wasm.run(this.#widget.clock.now());
    }
  }

  /** A trap takes the markers with it, which matters unless they were about to be replaced. */
  #noticeLoss(areReplaced: boolean): void {
    if (!this.#holder?.broken) return;
    [this.#holder, this.texts, this.#themedColors] = [undefined, new MarkerTexts(), undefined];
    if (!areReplaced) this.#widget.report(new Error("the wasm failed and the markers were lost, so send them again"));
  }
}
