// A map's markers. Their numbers go to the store, and their strings stay here.

import { MAX_MARKERS, NO_COLOR } from "../../../constants.js";
import type { WasmInstance } from "../../../runtime/wasm-instance.js";
import { readBatch } from "../../data/batch.js";
import { type LayerField, mostMarkers, tooManyMarkers } from "../../data/columns.js";
import { hexOf, type NamedField, nameIn } from "../../data/field-parsers.js";
import { degreesWarning } from "../../data/input-warnings.js";
import { listIds } from "../../data/interning.js";
import * as messages from "../../messages.js";
import { type Hit, type MemberNames, type OptionName, type Part, type PartOwner, pickNear } from "../../part.js";
import type { MapPoint, MarkerPosition, PickedMarker, StoredMarker } from "../../types.js";
import { LAYER_KEYS } from "../settings.js";
import type { MarkerStrings } from "./marker-strings.js";
import { MarkerTexts } from "./marker-texts.js";
import { MarkerStore } from "./store.js";

const [Y, COLOR] = [messages.MARKER_FIELDS.indexOf("y"), messages.MARKER_FIELDS.indexOf("color")];

/** What will still be on the map after a change. The names that it uses must stay in their tables. */
interface Remaining {
  markers: boolean;
  layersOf?(part: Part): unknown[] | undefined;
}

export class Markers implements Part {
  static members: MemberNames = [
    "pushMarkers",
    "setMarkers",
    "removeMarkers",
    "clearMarkers",
    "markerCount",
    "getMarker",
    "positionOf",
    "setLayer",
    "pick",
  ];
  readonly store: MarkerStore;
  texts = new MarkerTexts();
  /** How many batches have been written. */
  batchCount = 0;
  #map: PartOwner;
  /** A projected coordinate system that some of the markers came in. */
  #crs: string | undefined;
  /** The CSS of each colour that depends on the theme. There is no list until a marker has such a colour. */
  #themedColors: MarkerStrings | undefined;

  constructor(map: PartOwner) {
    this.#map = map;
    this.store = new MarkerStore(map);
  }

  pushMarkers(batch: unknown, options?: unknown): void {
    this.#change(batch, false, options);
  }

  setMarkers(batch: unknown, options?: unknown): void {
    this.#change(batch, true, options);
  }

  clearMarkers(): void {
    this.setMarkers([]);
  }

  removeMarkers(ids: unknown): void {
    const [map, keys] = [this.#map, this.keysOf(ids)];
    map.changeData((wasm) => {
      for (const part of map.parts) part.willRemoveMarkers?.(keys, wasm !== undefined);
      this.store.remove(wasm, keys);
      for (const key of keys) {
        this.texts.forget(key);
        this.#themedColors?.forget(key);
        map.parsers.keys.forget(key);
      }
    });
  }

  get markerCount(): number {
    return this.#map.send(messages.countMarkers) ?? 0;
  }

  getMarker(id: unknown): StoredMarker | null {
    const { icons, layers, keys } = this.#map.parsers;
    const found = this.#map.send(messages.findMarker, { key: keys.key(id, "id", false) });
    if (!found) return null;
    const { key, rotation, size, color, icon, layer, pinned, opacity, value, time } = found;
    const reads = (field: LayerField) => this.#map.layerSettings.readsIn(field, layers.name(layer) ?? layer);
    const fields = {
      ...this.hit(found).picked,
      icon: icon === undefined ? undefined : (icons.name(icon) ?? icon),
      rotation: rotation && shortestDecimal(rotation),
      size: size && shortestDecimal(size),
      color: color === undefined ? undefined : hexOf(color),
      layer: layers.name(layer) ?? (layer || undefined),
      pinned: pinned ? true : undefined,
      opacity: opacity && shortestDecimal(opacity),
      value: reads("value") ? value && shortestDecimal(value) : undefined,
      time: reads("time") ? time : undefined,
      label: this.texts.labels.get(key, () => 0) || undefined,
      text: this.texts.own.get(key, () => 0) || undefined,
    };
    const given = Object.entries(fields).filter(([, value]) =>
      typeof value === "number" ? Number.isFinite(value) : value !== undefined,
    );
    return Object.fromEntries(given) as unknown as StoredMarker;
  }

  positionOf(id: unknown): MarkerPosition | null {
    const found = this.#map.send(messages.findDrawnMarker, { key: this.#map.parsers.keys.key(id, "id", false) });
    return found ? { x: found.x, y: found.y, rotation: found.rotation ?? 0 } : null;
  }

  setLayer(name: unknown, options: unknown): void {
    const map = this.#map;
    const given = map.checkKeys(options, "options", LAYER_KEYS);
    map.changeData((wasm) => this.withLayerNames(wasm, [name], () => map.layerSettings.set(name, given)));
  }

  pick(x: unknown, y: unknown): PickedMarker | null {
    return this.hitAt(this.#map.parsePoint(x, y), 0)?.picked ?? null;
  }

  hitAt(point: MapPoint, slop: number): Hit<PickedMarker> | undefined {
    const found = pickNear(this.#map, messages.pickMarker, point, slop);
    return found && this.hit(found);
  }

  hit({ key, index, x, y }: messages.FoundMarker): Hit<PickedMarker> {
    return {
      picked: { id: this.#map.parsers.keys.id(key), index, x, y },
      label: () => this.texts.labels.get(key, () => this.#map.send(messages.countUnnamedBefore, { index }) ?? 0),
    };
  }

  /** Whether any marker's text would be drawn. */
  get showsText(): boolean {
    return this.#map.options.showText || this.#map.layerSettings.some("showText");
  }

  /** The keys of one id or of any collection of ids. A string that no marker has had is left out. */
  keysOf(ids: unknown): number[] {
    const keys = listIds(ids).map((id, row) => this.#map.parsers.keys.key(id, `ids, row ${row}: id`, false));
    return keys.filter((key) => !Number.isNaN(key));
  }

  /** If this throws, nothing has changed. */
  writeBatch(wasm: WasmInstance | undefined, input: unknown, replace: boolean, jump = false): void {
    const { parsers, layerSettings, options } = this.#map;
    const batch = parsers.atomically(() => {
      const read = readBatch(input, parsers, {
        replace,
        showsText: this.showsText,
        reads: (field) => layerSettings.reads(field),
        readsFor: (field, layer, id) =>
          layerSettings.readsIn(field, layer === undefined && !replace ? this.#layerOf(wasm, id) : layer),
        makeRoom: (field, values) => this.#makeRoom(wasm, field, values, { markers: !replace })?.(),
        hasWorldSizes: (layer) => layerSettings.hasWorldSizes(layer),
      });
      this.store.write(wasm, { ...read, jump }, replace);
      return read;
    });
    if (this.store.takeLoss() && !replace) this.#reportLoss();
    if (replace) {
      this.#forgetAll();
      parsers.keys.keepOnly(batch.keys);
    }
    if (parsers.resolvedColors.size > 0) this.#themedColors ??= this.texts.labels.blankCopy();
    this.#themedColors?.write(batch.length, batch.keys, batch.themedColors());
    this.texts.write(batch.length, batch.keys, batch.labels, batch.texts);
    this.#crs ??= batch.crs;
    this.batchCount++;
    this.#map.warn("batch", batch.warning);
    if (options.geo) this.#map.warn("geo", degreesWarning(batch.fields[Y], batch.crs));
  }

  /** Gives these layers numbers, and then runs `change`. If `change` throws, every name keeps its old number. */
  withLayerNames(
    wasm: WasmInstance | undefined,
    layers: unknown[],
    change: () => void,
    remaining: Remaining = { markers: true },
  ): void {
    const { parsers } = this.#map;
    parsers.atomically(() => {
      const renumber = this.#makeRoom(wasm, "layer", layers, remaining);
      for (const layer of new Set(layers)) if (nameIn("layer", layer)) parsers.parse.layer(layer);
      change();
      renumber?.();
    });
  }

  optionChanged(name: OptionName): void {
    const map = this.#map;
    if (name !== "geo" || this.batchCount === 0) return;
    // Deferred, because the page may be about to replace the markers.
    queueMicrotask(() => {
      if (map.options.geo) map.warn("geo", degreesWarning(this.store.read(map.currentWasm()).fields[Y], this.#crs));
    });
  }

  recolor(wasm: WasmInstance): void {
    this.#map.layerSettings.forgetColors();
    if (!this.#themedColors) return;
    const all = this.store.read(wasm);
    const [old, colors] = [all.fields[COLOR], new Uint32Array(all.length)];
    let unnamed = 0;
    for (let row = 0; row < all.length; row++) {
      const css = this.#themedColors.get(all.keys?.[row] ?? Number.NaN, () => unnamed++);
      colors[row] = css ? this.#map.parsers.parse.color(css) : (old?.[row] ?? old?.[0] ?? NO_COLOR);
    }
    all.fields[COLOR] = colors;
    try {
      this.store.write(wasm, all, true);
    } catch (error) {
      this.#map.report(error);
    }
  }

  /** The map may have taken more markers than this GPU can draw, while it had no GPU or another one. */
  willDraw(wasm: WasmInstance): void {
    const most = mostMarkers(this.store.maxTextureSide);
    const isOver = most < MAX_MARKERS && messages.countMarkers(wasm.commands, this.#map.id) > most;
    this.#map.warn("count", isOver ? tooManyMarkers(most, "the map is").message : undefined);
  }

  willLeaveWasm(wasm: WasmInstance): void {
    this.store.save(wasm);
    if (this.store.takeLoss()) this.#reportLoss();
  }

  /**
   * Drops unused names from a table, if the table needs room for the names among `values`. The other names then have
   * new numbers, and the result is a function that gives those numbers to the markers.
   */
  #makeRoom(
    wasm: WasmInstance | undefined,
    field: NamedField,
    values: ArrayLike<unknown>,
    { markers, layersOf = (part) => part.layersInUse?.() }: Remaining,
  ): (() => void) | undefined {
    const { parsers, layerSettings, parts } = this.#map;
    const [table, used] = [parsers.names(field), new Set<string>()];
    const use = (name: string | undefined) => name === undefined || used.add(name);
    for (const value of new Set(values as unknown[])) use(nameIn(field, value));
    if (!table.isCrowdedBy(used)) return undefined;
    if (field === "layer")
      for (const layer of [...layerSettings.names, ...parts.flatMap(layersOf)]) use(nameIn(field, layer));
    const all = markers ? this.store.read(wasm) : undefined;
    const column = all?.fields[messages.MARKER_FIELDS.indexOf(field)] ?? [];
    for (const number of new Set(column)) use(table.name(number));

    const before = table.list;
    table.keepOnly(used);
    if (!all) return undefined;
    const numbers = before.map((name) => (used.has(name) ? table.number(name) : undefined));
    column.forEach((number, row) => {
      column[row] = numbers[number - table.first] ?? number;
    });
    return () => {
      this.store.write(wasm, all, true);
      // The markers have the new numbers now, even if the call throws later.
      table.commit();
    };
  }

  #change(batch: unknown, replace: boolean, options: unknown): void {
    // `batches.forEach(map.pushMarkers)` gives an index or a batch as the options.
    const jump = typeof options === "object" && !Array.isArray(options) && !this.#map.shouldAnimate(options);
    this.#map.changeData((wasm) => this.writeBatch(wasm, batch, replace, jump));
  }

  /** The layer of a known marker. It is unknown while there is no wasm. */
  #layerOf(wasm: WasmInstance | undefined, id: unknown): string | number | undefined {
    const { parsers } = this.#map;
    const found = wasm && messages.findMarker(wasm.commands, this.#map.id, { key: parsers.keys.key(id, "id", false) });
    return found && (parsers.layers.name(found.layer) ?? found.layer);
  }

  #forgetAll(): void {
    [this.texts, this.#crs, this.#themedColors] = [new MarkerTexts(), undefined, undefined];
  }

  #reportLoss(): void {
    this.#forgetAll();
    this.#map.report(new Error("the wasm failed and the markers were lost, so send them again"));
  }
}

/** The shortest decimal that gives this 32-bit float. */
function shortestDecimal(value: number): number | undefined {
  return [7, 8, 9].map((digits) => Number(value.toPrecision(digits))).find((short) => Math.fround(short) === value);
}
