// Which markers are highlighted, and the queries that find all the markers in an area.

import { MAX_POLYGON_POINTS } from "../../constants.js";
import type { WasmInstance } from "../../runtime/wasm-instance.js";
import { describe, parseNumber } from "../../widget/options.js";
import { type KeyTable, listIds } from "../data/interning.js";
import { type FoundMarkers, getSelection, pickMarkers, selectWithin, setSelection } from "../messages.js";
import { MapChanged, type MemberNames, type Part, type PartOwner } from "../part.js";
import type { MapPoint, PickedMarkers } from "../types.js";

type Id = PickedMarkers["ids"][number];

function parsePolygon(input: unknown): MapPoint[] {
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

const flatten = (points: MapPoint[]): number[] => points.flatMap(({ x, y }) => [x, y]);

/** Turns the keys in the wasm's answer back into the page's ids. */
export function withIds(found: FoundMarkers | undefined, table: KeyTable): PickedMarkers {
  const { indices = new Uint32Array(), keys = [] } = found ?? {};
  const ids = new Array<Id>(keys.length);
  for (let row = 0; row < keys.length; row++) ids[row] = table.id(keys[row] as number) as Id;
  return { ids, indices };
}

export class Selection implements Part {
  static members: MemberNames = ["pickRect", "pickPolygon", "selection"];
  #map: PartOwner;
  #keys: KeyTable;
  /** The ids as they were given, because a string has a key only while a marker has that id. */
  #ids: ArrayLike<unknown> = [];
  #hasStrings = false;
  /** The revision of the key table when the selection was last sent. */
  #sent: number | undefined = 0;

  constructor(map: PartOwner) {
    this.#map = map;
    this.#keys = map.parsers.keys;
  }

  pickRect(x0: unknown, y0: unknown, x1: unknown, y1: unknown): PickedMarkers {
    return this.#pick([this.#map.parsePoint(x0, y0), this.#map.parsePoint(x1, y1)]);
  }

  pickPolygon(points: unknown): PickedMarkers {
    const [given, corner] = [parsePolygon(points), this.#map.measure()];
    return this.#pick(given.length < 3 ? [] : given.map(({ x, y }) => ({ x: x - corner.x, y: y - corner.y })));
  }

  /** The selected ids that markers have now. With no wasm to ask, it gives all the selected ids. */
  get selection(): Id[] {
    const [ids, found] = [Array.from(this.#ids) as Id[], this.#map.send(getSelection)];
    if (!found || found.indices.length === ids.length) return ids;
    const present = new Set(found.keys.length > 0 ? found.keys : found.indices);
    return ids.filter((id) => present.delete(this.#key(id)));
  }

  set selection(input: unknown) {
    try {
      const ids = input == null ? [] : listIds(input);
      // This throws for a value that can't be an id.
      for (const id of ids) this.#key(id);
      this.#select(ids);
    } catch (error) {
      this.#map.report(error);
    }
  }

  /** Returns whether the marker is now selected. */
  toggle(id: Id): boolean {
    const others = this.#without([this.#key(id)]);
    const isSelected = others.length === this.#ids.length;
    this.#select(isSelected ? [...others, id] : others);
    this.#map.emit("hud-select", withIds(this.#map.send(getSelection), this.#keys));
    return isSelected;
  }

  /** Selects the markers in a polygon. With `adds`, the markers that were selected stay so. */
  selectWithin(corners: MapPoint[], adds: boolean): void {
    const found = this.#map.sendSized(selectWithin, { corners: flatten(corners), adds });
    if (!found) return;
    const picked = withIds(found, this.#keys);
    // These ids are selected, but no marker has them yet.
    const absent = adds && picked.ids.length > 0 ? this.#without(found.keys) : [];
    // Where no marker has an id, indices stand for the ids.
    this.#select(picked.ids.length > 0 ? picked.ids.concat(absent) : picked.indices.slice());
    if (absent.length === 0) this.#sent = this.#revision;
    this.#map.emit("hud-select", picked);
  }

  willRemoveMarkers(keys: number[]): void {
    const others = this.#without(keys);
    if (others.length < this.#ids.length) this.#select(others);
  }

  write({ commands }: WasmInstance, changes: number): void {
    const isDue = changes & MapChanged.isNew ? this.#ids.length > 0 : this.#revision !== this.#sent;
    if (!isDue) return;
    this.#sent = this.#revision;
    const keys = new Float64Array(this.#ids.length);
    for (let row = 0; row < keys.length; row++) keys[row] = this.#key(this.#ids[row]);
    setSelection(commands, this.#map.id, { keys });
  }

  /** Two points are the corners of a box. */
  #pick(points: MapPoint[]): PickedMarkers {
    return withIds(this.#map.sendSized(pickMarkers, { corners: flatten(points) }), this.#keys);
  }

  #without(keys: Iterable<number>): Id[] {
    const leftOut = new Set(this.#ids.length > 0 ? keys : []);
    return (Array.from(this.#ids) as Id[]).filter((id) => !leftOut.has(this.#key(id)));
  }

  get #revision(): number {
    return this.#hasStrings ? this.#keys.revision : 0;
  }

  #key(id: unknown): number {
    return this.#keys.key(id, "a selected id", false);
  }

  #select(ids: unknown[] | Uint32Array): void {
    this.#hasStrings = Array.isArray(ids) && !ids.every((id) => Number.isSafeInteger(id));
    [this.#ids, this.#sent] = [ids, undefined];
    this.#map.changed(MapChanged.part);
  }
}
