// What an adapter, such as `hudlet/maplibre`, and a minimap know of each other.

/** Where a base map looks. The zoom level is Leaflet's, and the angles are those of a minimap's view. */
export interface BaseLook {
  x: number;
  y: number;
  zoomLevel: number;
  rotation: number;
  pitch: number;
}

export interface BaseLimits {
  /** The size of the map, less any padding of its own. */
  width: number;
  height: number;
  /** The least and the greatest zoom level. */
  levels: [number, number];
  /** The map rests only at multiples of this many levels, unless it is 0. */
  step: number;
}

/** Another library's map, which lies under a minimap and decides its view. */
export interface BaseMap {
  /** The minimap listens for pointers here, because its own element lets them through. */
  readonly container: HTMLElement;
  /** Whether the event is on the map itself, rather than on a control or a popup. */
  owns(event: MouseEvent): boolean;
  look(): BaseLook;
  limits(): BaseLimits;
  /** Flies for `duration` milliseconds, or jumps if that is 0. */
  moveTo(look: BaseLook, duration: number): void;
  /** Whether a gesture or a flight is under way, which `moveTo` would end. */
  isBusy(): boolean;
  /** Draws now, for a map that would otherwise wait for the next frame. */
  redraw?(): void;
}
