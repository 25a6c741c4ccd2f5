// A click on a cluster zooms in on it. If zooming can't separate its markers, they fan out instead.

import { fanOutCluster, pickCluster } from "../messages.js";
import { MapChanged, type PartOwner } from "../part.js";
import type { MapPoint } from "../types.js";
import type { Camera } from "../view/camera.js";
import { withIds } from "./selection.js";

/** The milliseconds of the flight into a cluster. */
const ZOOM_DURATION = 400;

/** Adds `originalEvent` to an event's detail. It isn't enumerable, so that the detail can be copied as plain data. */
export function causedBy<Detail extends object>(detail: Detail, event: MouseEvent | KeyboardEvent) {
  return Object.defineProperty(detail, "originalEvent", { value: event }) as Detail & { originalEvent: typeof event };
}

export class ClusterClicks {
  #map: PartOwner;
  #camera: Camera;
  #mayHaveFan = false;

  constructor(map: PartOwner, camera: Camera) {
    this.#map = map;
    this.#camera = camera;
  }

  isAt(point: MapPoint): boolean {
    const map = this.#map;
    return map.layerSettings.some("cluster") && map.sendSized(pickCluster, { ...point, tolerance: 0 }) !== undefined;
  }

  /** Returns whether a cluster was at the point. A click elsewhere closes a cluster that is fanned out. */
  click(point: MapPoint, tolerance: number, event: MouseEvent | KeyboardEvent): boolean {
    const map = this.#map;
    const cluster = map.sendSized(pickCluster, { ...point, tolerance });
    if (!cluster) {
      if (this.#mayHaveFan) this.#fanOut(point, tolerance, false);
      return false;
    }
    const { x, y, spread, maxZoom } = cluster;
    const { ids, indices } = withIds(cluster.markers, map.parsers.keys);
    if (!map.emit("hud-cluster-click", causedBy({ count: indices.length, ids, x, y }, event))) return true;
    const zooms = map.options.interactive || map.baseMap;
    if (spread === 0 || (zooms && !this.#zoomIn({ x, y }, spread, maxZoom))) this.#fanOut(point, tolerance, true);
    return true;
  }

  /** Zooms until the cluster's markers span most of the map. Returns false if the map can zoom no further. */
  #zoomIn(place: MapPoint, spread: number, layerMaxZoom: number): boolean {
    const [{ view }, { baseMap, options }, { width, height }] = [this.#camera, this.#map, this.#map.contentBox()];
    if (!view) return false;
    const zoom = Math.min(layerMaxZoom, view.zoom * Math.max(2, (0.35 * Math.min(width, height)) / spread));
    // A base map may zoom only in whole levels.
    const canZoom = baseMap
      ? zoom >= 2 * view.zoom && baseMap.look().zoomLevel < baseMap.limits().levels[1]
      : view.zoom < Math.min(layerMaxZoom, options.maxZoom ?? Infinity);
    if (!canZoom) return false;
    const levels = Math.log2(zoom / view.zoom);
    const step = baseMap?.limits().step;
    const goal = step ? view.zoom * 2 ** (Math.floor(levels / step) * step) : zoom;
    this.#camera.setView({ ...place, zoom: goal }, { duration: ZOOM_DURATION });
    return true;
  }

  #fanOut(point: MapPoint, tolerance: number, mayOpen: boolean): void {
    this.#map.sendSized(fanOutCluster, { ...point, tolerance });
    this.#mayHaveFan = mayOpen;
    this.#map.changed(MapChanged.part);
  }
}
