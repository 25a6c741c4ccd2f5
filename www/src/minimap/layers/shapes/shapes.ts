// One map's shapes. They are kept here as well as in the wasm, so that any new wasm instance can be given them.

import { DEFAULT_STROKE_WIDTH, MAX_SHAPE_IMAGES, MAX_SHAPES, MAX_VERTICES } from "../../../constants.js";
import type { WasmInstance } from "../../../runtime/wasm-instance.js";
import { ImageSlot } from "../../../widget/image-slot.js";
import type { Widget } from "../../../widget/widget.js";
import { outOfMemory } from "../../data/columns.js";
import { text } from "../../data/field-parsers.js";
import type { PlainObject } from "../../data/geojson.js";
import { type FoundShape, removeShapes, stageShape, writeShapes } from "../../messages.js";
import { listIds, type Markers } from "../markers/markers.js";
import { type CheckedShapes, colorNow, readShapes, SHAPE_KEYS, type ShapeFields } from "./shape-batch.js";
import { overLimit } from "./shape-parts.js";
import type { PickedShape } from "./types.js";

/** Shapes cross so many numbers at a time, since the buffer of messages never shrinks. */
const PIECE = 65_536;

interface HeldShape extends ShapeFields {
  /** Its id in the wasm. */
  serial: number;
  key: string | undefined;
  slot?: ImageSlot | undefined;
  /** Whether its last write gave a geometry, and so an image to read or none. */
  hasNewImage: boolean;
}

function verticesOf({ parts = [] }: ShapeFields): number {
  let count = 0;
  for (const { kind, paths } of parts) for (const path of paths) count += kind === "image" ? 4 : path.length >> 1;
  return count;
}

/** Each method's `wasm` must be up to date with the widget. */
export class Shapes {
  #widget: Widget;
  #markers: Markers;
  #imageChanged: () => void;
  /** By serial, in order. */
  #held = new Map<number, HeldShape>();
  #byKey = new Map<string | undefined, HeldShape>();
  /** GeoJSON may give one id to several features. Only the first has a key, and these are the serials of the rest. */
  #namesakes = new Map<string | undefined, number[]>();
  #size = { vertices: 0, images: 0 };
  #serials = 0;
  /** The serials of those whose images or colours have changed since they were sent. */
  #stale = new Set<number>();
  #removed: number[] = [];
  /** The list of layer names by which they were sent, while they are in a wasm. Dropping a name makes another list. */
  #layerList: string[] | undefined;

  constructor(widget: Widget, markers: Markers, imageChanged: () => void) {
    this.#widget = widget;
    this.#markers = markers;
    this.#imageChanged = imageChanged;
    markers.otherLayers = () => this.#layersBesides([]);
  }

  get count(): number {
    return this.#held.size;
  }

  /** If it throws, nothing has changed. `takePoints` is given those of GeoJSON, once the rest has proved good. */
  write(
    wasm: WasmInstance | undefined,
    input: unknown,
    replace: boolean,
    takePoints?: (points: unknown) => void,
  ): void {
    const known = (key: string) => (replace ? undefined : this.#byKey.get(key));
    const { parsers, doubts } = this.#markers;
    const batch = readShapes(input, parsers, known);
    const changed = this.#merge(batch, replace);
    const layers: unknown[] = changed.map(({ layer }) => layer);
    if (takePoints)
      for (const { properties } of batch.points.features) layers.push((properties as PlainObject | null)?.layer);
    const staying = { markers: !takePoints, shapeLayers: () => (replace ? [] : this.#layersBesides(changed)) };
    this.#markers.namingLayers(wasm, layers, () => takePoints?.(batch.points), staying);
    if (wasm) this.#send(wasm, changed, replace);
    if (replace) {
      const slots = new Set(changed.map(({ slot }) => slot));
      for (const shape of this.#held.values()) if (!slots.has(shape.slot)) shape.slot?.set(null);
      [this.#held, this.#byKey, this.#size] = [new Map(), new Map(), { vertices: 0, images: 0 }];
      this.#namesakes.clear();
    }
    for (const shape of changed) this.#keep(shape);
    // Latitudes that are meant to be 90 may be a little over.
    const [latitudes, { crs }] = [Float64Array.of(batch.farthestY - 0.01), batch.points];
    if (this.#widget.get("geo") && (crs || batch.farthestY > 90)) doubts.checkDegrees(latitudes, crs);
    doubts.checkKeys("a shape", batch.keys, SHAPE_KEYS);
    doubts.note("gap", batch.gap);
  }

  #layersBesides(changed: HeldShape[]): unknown[] {
    const serials = new Set(changed.map(({ serial }) => serial));
    return Array.from(this.#held.values(), ({ serial, layer }) => (serials.has(serial) ? undefined : layer));
  }

  /** Has `catchUp` send the shapes whose colours depend on the theme. */
  recolor(): void {
    for (const { serial, color, fill } of this.#held.values())
      if (typeof color === "function" || typeof fill === "function") this.#stale.add(serial);
  }

  /** The wasm hears of it in `catchUp`. */
  remove(ids: unknown): void {
    const keys = listIds(ids).map((id, row) => (id == null ? undefined : text(id, `ids, row ${row}: id`)));
    for (const shape of this.#named(keys)) {
      this.#count(this.#size, shape, -1);
      this.#byKey.delete(shape.key);
      this.#held.delete(shape.serial);
      shape.slot?.set(null);
      if (this.#layerList) this.#removed.push(shape.serial);
    }
    for (const key of keys) this.#namesakes.delete(key);
  }

  serialsOf(ids: unknown[]): number[] {
    return this.#named(ids.map(String)).map(({ serial }) => serial);
  }

  #named(keys: (string | undefined)[]): HeldShape[] {
    const serials = [...new Set(keys)].flatMap((key) => [
      this.#byKey.get(key)?.serial,
      ...(this.#namesakes.get(key) ?? []),
    ]);
    return serials.flatMap((serial) => this.#held.get(serial ?? -1) ?? []);
  }

  picked({ serial, index }: FoundShape): { picked: PickedShape; label(): string } {
    const shape = this.#held.get(serial);
    return { picked: { id: shape?.id, index }, label: () => shape?.label ?? "" };
  }

  /** Sends what the wasm has missed, which is everything if the map is new to it. */
  catchUp(wasm: WasmInstance): void {
    if (this.#removed.length > 0) removeShapes(wasm.commands, this.#widget.id, { serials: this.#removed.splice(0) });
    const { list } = this.#markers.parsers.layers;
    const isWhole = list !== this.#layerList;
    const shapes = isWhole
      ? [...this.#held.values()]
      : [...this.#stale].flatMap((serial) => this.#held.get(serial) ?? []);
    this.#layerList = list;
    this.#stale.clear();
    try {
      if (shapes.length > 0) this.#send(wasm, shapes, isWhole);
    } catch (error) {
      this.#widget.report(error);
    }
  }

  /** For when the map leaves the wasm. */
  release(): void {
    [this.#layerList, this.#removed] = [undefined, []];
    if (this.#size.images > 0) for (const { slot } of this.#held.values()) slot?.release();
  }

  /** The shapes that a batch adds or changes, as they would then be. It throws if they would be too many. */
  #merge({ rows }: CheckedShapes, replace: boolean): HeldShape[] {
    const [changed, byKey] = [new Map<number, HeldShape>(), new Map<string | undefined, HeldShape>()];
    const size = replace ? { vertices: 0, images: 0 } : { ...this.#size };
    let count = replace ? 0 : this.count;
    for (const [key, fields] of rows) {
      const held = this.#byKey.get(key);
      const before = byKey.get(key) ?? (replace ? undefined : held);
      const hasNewImage = "image" in fields || byKey.get(key)?.hasNewImage === true;
      // One that replaces a shape of the same id takes over its triangles, and its image until another has loaded.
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
    if (key !== undefined) this.#byKey.set(key, shape);
    else if (id !== undefined) {
      const serials = this.#namesakes.get(String(id)) ?? [];
      serials.push(serial);
      this.#namesakes.set(String(id), serials);
    }
    if (image !== undefined) {
      shape.slot ??= new ImageSlot(this.#widget, id === undefined ? "a shape's image" : `shape ${id}'s image`, () => {
        this.#stale.add(serial);
        this.#imageChanged();
      });
    }
    if (shape.hasNewImage) shape.slot?.set(image ?? null);
  }

  #count(size: { vertices: number; images: number }, shape: HeldShape, sign: number): void {
    size.vertices += sign * verticesOf(shape);
    if (shape.image !== undefined) size.images += sign;
  }

  #send(wasm: WasmInstance, shapes: HeldShape[], replace: boolean): void {
    const [{ id, clock }, { parse }] = [this.#widget, this.#markers.parsers];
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
