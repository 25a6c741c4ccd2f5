// A map's shapes. This class owns them, and the wasm has a copy to draw. So they outlast a trap in the wasm.

import { DEFAULT_STROKE_WIDTH, MAX_SHAPE_IMAGES, MAX_SHAPES, MAX_VERTICES } from "../../../constants.js";
import type { WasmInstance } from "../../../runtime/wasm-instance.js";
import { ImageSlot } from "../../../widget/image-slot.js";
import { describe } from "../../../widget/options.js";
import { outOfMemory } from "../../data/columns.js";
import { DataSource } from "../../data/data-source.js";
import { text } from "../../data/field-parsers.js";
import { checkGeoJson, type PlainObject, STYLED } from "../../data/geojson.js";
import { degreesWarning } from "../../data/input-warnings.js";
import { listIds } from "../../data/interning.js";
import { withIds } from "../../interaction/selection.js";
import { markersIn, pickShape, removeShapes, stageShape, writeShapes } from "../../messages.js";
import {
  type Hit,
  MapChanged,
  type MemberNames,
  type OptionName,
  type Part,
  type PartOwner,
  pickNear,
} from "../../part.js";
import type { MapPoint, PickedMarkers } from "../../types.js";
import type { Markers } from "../markers/markers.js";
import { type CheckedShapes, colorNow, readShapes, type ShapeFields } from "./shape-batch.js";
import { overLimit } from "./shape-parts.js";
import { storedShape } from "./stored-shape.js";
import type { PickedShape, StoredShape } from "./types.js";

/** Shapes cross this many numbers at a time, because the buffer of messages never shrinks. */
const PIECE = 65_536;

type Style = (feature: unknown) => unknown;

interface HeldShape extends ShapeFields {
  /** The shape's id in the wasm. */
  serial: number;
  key: string | undefined;
  slot?: ImageSlot | undefined;
  /** True if the shape's last write gave a geometry. Its image must then be loaded again, or dropped. */
  hasNewImage: boolean;
}

function verticesOf({ parts = [] }: ShapeFields): number {
  let count = 0;
  for (const { kind, paths } of parts) for (const path of paths) count += kind === "image" ? 4 : path.length >> 1;
  return count;
}

export class Shapes implements Part {
  static members: MemberNames = [
    "pushShapes",
    "setShapes",
    "removeShapes",
    "clearShapes",
    "shapeCount",
    "getShape",
    "markersIn",
    "setData",
    "pickShape",
  ];
  readonly texts = new Map<number, string>();
  textRevision = 0;
  #map: PartOwner;
  #markers: Markers;
  #source: DataSource;
  /** By serial, in order. */
  #held = new Map<number, HeldShape>();
  #byKey = new Map<string | undefined, HeldShape>();
  /** GeoJSON may give one id to several features. Only the first has a key. These are the serials of the others. */
  #duplicates = new Map<string | undefined, number[]>();
  #size = { vertices: 0, images: 0 };
  #serials = 0;
  /** The serials of the shapes whose images or colours have changed since they were sent. */
  #stale = new Set<number>();
  #removed: number[] = [];
  /** The list of layer names when the shapes were sent. A different list means that the layers have new numbers. */
  #layerList: string[] | undefined;

  constructor(map: PartOwner, markers: Markers) {
    this.#map = map;
    this.#markers = markers;
    this.#source = new DataSource(map, (data) => this.setData(data));
  }

  pushShapes(shapes: unknown, options?: unknown): void {
    this.#map.changeData((wasm) => this.#writeBatch(wasm, shapes, false), options);
  }

  setShapes(shapes: unknown, options?: unknown): void {
    this.#map.changeData((wasm) => this.#writeBatch(wasm, shapes, true), options);
  }

  clearShapes(): void {
    this.setShapes([]);
  }

  setData(data: unknown, options?: unknown): void {
    // `collections.forEach(map.setData)` gives an index here.
    const { style } = this.#map.checkKeys(typeof options === "number" ? null : options, "options", ["style"]);
    if (style != null && typeof style !== "function")
      throw new TypeError(`style must be a function of a feature, not ${describe(style)}`);
    this.#map.changeData((wasm) => this.#writeBatch(wasm, checkGeoJson(data), true, true, style as Style | undefined));
    this.#source.supersede();
  }

  get shapeCount(): number {
    return this.#held.size;
  }

  getShape(id: unknown): StoredShape | null {
    const shape = id == null ? undefined : this.#byKey.get(text(id, "id"));
    return shape ? storedShape(shape) : null;
  }

  markersIn(id: unknown): PickedMarkers {
    const shapes = this.#named([id == null ? undefined : text(id, "id")]);
    if (shapes.length === 0) throw new RangeError(`no shape has the id ${describe(id)}`);
    if (!shapes.some(({ parts }) => parts?.some(({ kind }) => kind === "polygon" || kind === "circle")))
      throw new TypeError(`shape ${describe(id)} has no inside: markersIn takes a polygon or a circle`);
    return withIds(this.#map.send(markersIn, { serials: shapes.map(({ serial }) => serial) }), this.#map.parsers.keys);
  }

  pickShape(x: unknown, y: unknown): PickedShape | null {
    return this.hitAt(this.#map.parsePoint(x, y), 0)?.picked ?? null;
  }

  hitAt(point: MapPoint, slop: number): Hit<PickedShape> | undefined {
    const found = this.shapeCount > 0 && pickNear(this.#map, pickShape, point, slop);
    if (!found) return undefined;
    const shape = this.#held.get(found.serial);
    return { picked: { id: shape?.id, index: found.index }, label: () => shape?.label ?? "" };
  }

  optionChanged(name: OptionName): void {
    if (name === "src") this.#source.load(this.#map.options.src);
  }

  layersInUse(): unknown[] {
    return this.#layersBesides([]);
  }

  /** If this throws, nothing has changed. With `replacesMarkers`, the points of GeoJSON become the map's markers. */
  #writeBatch(
    wasm: WasmInstance | undefined,
    input: unknown,
    replace: boolean,
    replacesMarkers = false,
    style?: Style,
  ): void {
    const { parsers, options } = this.#map;
    const batch = readShapes(input, parsers, (key) => (replace ? undefined : this.#byKey.get(key)), style);
    const changed = this.#merge(batch, replace);
    const layers: unknown[] = changed.map(({ layer }) => layer);
    if (replacesMarkers)
      for (const feature of batch.points.features)
        layers.push({ layer: (feature.properties as PlainObject | null)?.layer, ...feature[STYLED] }.layer);
    const writePoints = () => replacesMarkers && this.#markers.writeBatch(wasm, batch.points, true);
    this.#markers.withLayerNames(wasm, layers, writePoints, {
      markers: !replacesMarkers,
      layersOf: (part) => (part !== this ? part.layersInUse?.() : replace ? [] : this.#layersBesides(changed)),
    });
    if (wasm) this.#send(wasm, changed, replace);
    if (replace) {
      const slots = new Set(changed.map(({ slot }) => slot));
      for (const shape of this.#held.values()) if (!slots.has(shape.slot)) shape.slot?.set(null);
      [this.#held, this.#byKey, this.#size] = [new Map(), new Map(), { vertices: 0, images: 0 }];
      this.#duplicates.clear();
      for (const serial of this.texts.keys()) this.#setText(serial, undefined);
    }
    for (const shape of changed) this.#keep(shape);
    // Latitudes that are meant to be 90 may be a little over.
    const [latitudes, { crs }] = [Float64Array.of(batch.farthestY - 0.01), batch.points];
    if (options.geo && (crs || batch.farthestY > 90)) this.#map.warn("geo", degreesWarning(latitudes, crs));
    this.#map.warn("gap", batch.gap);
    this.#map.warn("shape", batch.unknownKey);
  }

  #layersBesides(changed: HeldShape[]): unknown[] {
    const serials = new Set(changed.map(({ serial }) => serial));
    return Array.from(this.#held.values(), ({ serial, layer }) => (serials.has(serial) ? undefined : layer));
  }

  recolor(): void {
    for (const { serial, color, fill } of this.#held.values())
      if (typeof color === "function" || typeof fill === "function") this.#stale.add(serial);
  }

  /** The removals wait for the next `write`, so that the wasm makes them all in one pass. */
  removeShapes(ids: unknown): void {
    const keys = listIds(ids).map((id, row) => (id == null ? undefined : text(id, `ids, row ${row}: id`)));
    for (const shape of this.#named(keys)) {
      this.#count(this.#size, shape, -1);
      this.#byKey.delete(shape.key);
      this.#held.delete(shape.serial);
      this.#setText(shape.serial, undefined);
      shape.slot?.set(null);
      if (this.#layerList) this.#removed.push(shape.serial);
    }
    for (const key of keys) this.#duplicates.delete(key);
    this.#map.changed(MapChanged.data);
  }

  serialsOf(ids: unknown[]): number[] {
    return this.#named(ids.map(String)).map(({ serial }) => serial);
  }

  #named(keys: (string | undefined)[]): HeldShape[] {
    const serials = [...new Set(keys)].flatMap((key) => [
      this.#byKey.get(key)?.serial,
      ...(this.#duplicates.get(key) ?? []),
    ]);
    return serials.flatMap((serial) => this.#held.get(serial ?? -1) ?? []);
  }

  /** Sends what the wasm has missed, which is everything if the map is new to the wasm. */
  write(wasm: WasmInstance, changes: number): void {
    if (!(changes & MapChanged.data)) return;
    if (this.#removed.length > 0) removeShapes(wasm.commands, this.#map.id, { serials: this.#removed.splice(0) });
    const { list } = this.#map.parsers.layers;
    const isWhole = list !== this.#layerList;
    const shapes = isWhole
      ? [...this.#held.values()]
      : [...this.#stale].flatMap((serial) => this.#held.get(serial) ?? []);
    this.#layerList = list;
    this.#stale.clear();
    try {
      if (shapes.length > 0) this.#send(wasm, shapes, isWhole);
    } catch (error) {
      this.#map.report(error);
    }
  }

  willLeaveWasm(): void {
    [this.#layerList, this.#removed] = [undefined, []];
    if (this.#size.images > 0) for (const { slot } of this.#held.values()) slot?.release();
  }

  /** The shapes that a batch adds or changes, as they would then be. It throws if they would be too many. */
  #merge({ rows }: CheckedShapes, replace: boolean): HeldShape[] {
    const [changed, byKey] = [new Map<number, HeldShape>(), new Map<string | undefined, HeldShape>()];
    const size = replace ? { vertices: 0, images: 0 } : { ...this.#size };
    let count = replace ? 0 : this.shapeCount;
    for (const [key, fields] of rows) {
      const held = this.#byKey.get(key);
      const before = byKey.get(key) ?? (replace ? undefined : held);
      const hasNewImage = "image" in fields || byKey.get(key)?.hasNewImage === true;
      // A shape that replaces one with the same id takes over its triangles, and its image until the new one loads.
      const shape = {
        serial: held?.serial ?? this.#serials++,
        slot: held?.slot,
        key,
        ...before,
        ...fields,
        hasNewImage,
      };
      if (before) this.#count(size, before, -1);
      else count++;
      this.#count(size, shape, 1);
      changed.set(shape.serial, shape);
      if (key !== undefined) byKey.set(key, shape);
    }
    if (count > MAX_SHAPES) throw overLimit(MAX_SHAPES, "shapes");
    if (size.vertices > MAX_VERTICES) throw overLimit(MAX_VERTICES, "vertices");
    if (size.images > MAX_SHAPE_IMAGES) throw overLimit(MAX_SHAPE_IMAGES, "images");
    return [...changed.values()];
  }

  #keep(shape: HeldShape): void {
    const { serial, key, id, image } = shape;
    const before = this.#held.get(serial);
    if (before) this.#count(this.#size, before, -1);
    this.#count(this.#size, shape, 1);
    this.#held.set(serial, shape);
    this.#setText(serial, shape.text?.trim());
    if (key !== undefined) this.#byKey.set(key, shape);
    else if (id !== undefined) {
      const serials = this.#duplicates.get(String(id)) ?? [];
      serials.push(serial);
      this.#duplicates.set(String(id), serials);
    }
    if (image !== undefined) {
      shape.slot ??= new ImageSlot(this.#map, id === undefined ? "a shape's image" : `shape ${id}'s image`, () => {
        this.#stale.add(serial);
        this.#map.changed(MapChanged.data);
      });
    }
    if (shape.hasNewImage) shape.slot?.set(image ?? null);
  }

  #setText(serial: number, text: string | undefined): void {
    if (text === this.texts.get(serial)) return;
    if (text) this.texts.set(serial, text);
    else this.texts.delete(serial);
    this.textRevision++;
  }

  #count(size: { vertices: number; images: number }, shape: HeldShape, sign: number): void {
    size.vertices += sign * verticesOf(shape);
    if (shape.image !== undefined) size.images += sign;
  }

  #send(wasm: WasmInstance, shapes: HeldShape[], replace: boolean): void {
    const [{ id, clock }, { parse }] = [this.#map, this.#map.parsers];
    const layers = shapes.map(({ layer = 0 }) => parse.layer(layer));
    let waiting = 0;
    for (const [index, shape] of shapes.entries()) {
      const { serial, parts = [], color, fill, dash, image, slot } = shape;
      const width = shape.width ?? (image === undefined || color !== undefined ? DEFAULT_STROKE_WIDTH : 0);
      const layer = layers[index] ?? 0;
      stageShape(wasm.commands, id, {
        shape: {
          serial,
          parts,
          image: slot?.idIn(wasm),
          color: colorNow(color),
          fill: colorNow(fill),
          width,
          dash,
          arrows: shape.arrows ?? 0,
          layer,
        },
      });
      waiting += 2 * verticesOf(shape) + 20;
      if (waiting < PIECE) continue;
      wasm.run(clock.now());
      waiting = 0;
    }
    if (!writeShapes(wasm.commands, id, { replace }) && !wasm.broken) throw outOfMemory();
  }
}
