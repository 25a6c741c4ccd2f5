// The ways to choose from a map beyond one marker under a pointer: areas, clusters and the keyboard's focus.

import type { Rect } from "../../runtime/messages.js";
import type { WasmInstance } from "../../runtime/wasm-instance.js";
import type { OptionValues } from "../../widget/options.js";
import type { MinimapEvents, MinimapOptionTable } from "../api.js";
import type { Markers } from "../layers/markers/markers.js";
import {
  clearFocus,
  countUnnamedBefore,
  fanOutCluster,
  getSelection,
  pickCluster,
  pickMarkers,
  stepFocus,
} from "../messages.js";
import type { MapPoint, MapView, PickedMarkers } from "../types.js";
import type { BaseMap } from "../view/base-map.js";
import type { FocusableMap, FocusStop } from "./focus.js";
import { flatten, Selection } from "./selection.js";

/** The milliseconds of the flight into a cluster. */
const ZOOM_DURATION = 400;

/** A minimap. Points are CSS pixels from the top left of its content box. */
export interface ChoosableMap {
  readonly id: number;
  readonly options: OptionValues<MinimapOptionTable>;
  readonly view: MapView | null;
  readonly baseMap: BaseMap | undefined;
  contentBox(): Rect;
  setView(view: Partial<MapView>, options: { duration: number }): void;
  /** The wasm, which knows of every change so far and of the map's size. */
  sizedWasm(): WasmInstance | undefined;
  /** Asks for a frame, which also sends the selection if it has changed. */
  redraw(): void;
  /** Returns whether it wasn't cancelled. */
  emit<Type extends keyof MinimapEvents>(type: Type, detail: MinimapEvents[Type]["detail"]): boolean;
}

/** Unlisted, so that the detail can still be copied or sent as plain data. */
export function causedBy<Detail extends object>(detail: Detail, event: MouseEvent | KeyboardEvent) {
  return Object.defineProperty(detail, "originalEvent", { value: event }) as Detail & { originalEvent: typeof event };
}

export class Chooser implements FocusableMap {
  readonly selection: Selection;
  #map: ChoosableMap;
  #markers: Markers;
  #mayHaveFan = false;

  constructor(map: ChoosableMap, markers: Markers) {
    this.#map = map;
    this.#markers = markers;
    this.selection = new Selection(markers.parsers.keys);
  }

  /** Two points are the corners of a box. */
  pick(points: MapPoint[]): PickedMarkers {
    const wasm = this.#map.sizedWasm();
    return this.selection.named(wasm && pickMarkers(wasm.commands, this.#map.id, { corners: flatten(points) }));
  }

  selectWithin(corners: MapPoint[], adds: boolean): void {
    const wasm = this.#map.sizedWasm();
    if (!wasm) return;
    const picked = this.selection.selectWithin(wasm, this.#map.id, corners, adds);
    this.#map.redraw();
    this.#map.emit("hud-select", picked);
  }

  /** Returns whether it is now selected. */
  toggle({ picked }: FocusStop): boolean {
    const isSelected = this.selection.toggle(picked.id ?? picked.index);
    this.#map.redraw();
    const wasm = this.#map.sizedWasm();
    this.#map.emit("hud-select", this.selection.named(wasm && getSelection(wasm.commands, this.#map.id)));
    return isSelected;
  }

  /** Returns whether there was a cluster there. If not, one that is fanned out closes. */
  clickCluster(point: MapPoint, tolerance: number, event: MouseEvent | KeyboardEvent): boolean {
    const wasm = this.#map.sizedWasm();
    const found = wasm && pickCluster(wasm.commands, this.#map.id, { ...point, tolerance });
    if (!found) {
      if (this.#mayHaveFan) this.#fanOut(point, tolerance, false);
      return false;
    }
    const { ids, indices } = this.selection.named(found.markers);
    const { x, y, spread, maxZoom: layerMaxZoom } = found;
    if (!this.#map.emit("hud-cluster-click", causedBy({ count: indices.length, ids, x, y }, event))) return true;
    const zooms = this.#map.options.interactive || this.#map.baseMap;
    if (spread === 0 || (zooms && !this.#zoomIn({ x, y }, spread, layerMaxZoom))) this.#fanOut(point, tolerance, true);
    return true;
  }

  stepFocus(step: number): FocusStop | undefined {
    const wasm = this.#map.sizedWasm();
    const stop = wasm && stepFocus(wasm.commands, this.#map.id, { step });
    if (step !== 0) this.#map.redraw();
    if (!stop || wasm.broken) return undefined;
    const { marker, point, count, radius } = stop;
    const label = this.#markers.texts.labels.get(marker.key, () =>
      countUnnamedBefore(wasm.commands, this.#map.id, marker),
    );
    return { picked: this.#markers.picked(marker), label, count, point: { x: point[0], y: point[1] }, radius };
  }

  clearFocus(): void {
    const wasm = this.#map.sizedWasm();
    if (wasm) clearFocus(wasm.commands, this.#map.id);
    this.#map.redraw();
  }

  /** Returns whether there was any zoom left. The markers then span most of the map. */
  #zoomIn(place: MapPoint, spread: number, layerMaxZoom: number): boolean {
    const [{ view, baseMap, options }, { width, height }] = [this.#map, this.#map.contentBox()];
    if (!view) return false;
    const zoom = Math.min(layerMaxZoom, view.zoom * Math.max(2, (0.35 * Math.min(width, height)) / spread));
    // A base map may zoom only in whole levels.
    if (baseMap) return zoom >= 2 * view.zoom && baseMap.zoomIn(place, zoom / view.zoom);
    if (view.zoom >= Math.min(layerMaxZoom, options.maxZoom ?? Infinity)) return false;
    this.#map.setView({ ...place, zoom }, { duration: ZOOM_DURATION });
    return true;
  }

  #fanOut(point: MapPoint, tolerance: number, mayOpen: boolean): void {
    const wasm = this.#map.sizedWasm();
    if (wasm) fanOutCluster(wasm.commands, this.#map.id, { ...point, tolerance });
    this.#mayHaveFan = mayOpen;
    this.#map.redraw();
  }
}
