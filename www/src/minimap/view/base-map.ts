// What an adapter, such as `hudlet/maplibre`, and a minimap know of each other.

import type { MapPoint } from "../types.js";

/** Another library's map, which lies under a minimap and decides its view. */
export interface BaseMap {
  /** The minimap listens for pointers here, because its own element lets them through. */
  readonly container: HTMLElement;
  /** Whether the event is on the map itself, rather than on a control or a popup. */
  owns(event: MouseEvent): boolean;
  /** Returns whether the base map could zoom in any further. */
  zoomIn(place: MapPoint, factor: number): boolean;
}
