// The types of what a minimap takes and gives.

import type { Steps, Threshold } from "../gauge/levels.js";
import type { ImageSource } from "../widget/image-source.js";

/** Ids compare as strings, so `7` and `"7"` name the same marker. */
export type MarkerId = string | number | bigint;

/** A dot or an icon. In an update, `undefined` keeps a field and `null` resets it. */
export interface Marker {
  /** Across the world, or the longitude. A marker without `x` or `y` isn't drawn, and keeps its index. */
  x?: number | string | null | undefined;
  /** Down the world, up it with `y-up`, or the latitude. */
  y?: number | string | null | undefined;
  id?: MarkerId | null | undefined;
  /** An icon's name or number. Without one, the marker is a dot. */
  icon?: string | number | null | undefined;
  /** A heading in degrees, clockwise from the top of the map. Without one, an icon stays upright. */
  rotation?: number | string | null | undefined;
  /** The width in CSS pixels: by default 8 for a dot, and an icon's own. */
  size?: number | string | null | undefined;
  /** CSS or `0xRRGGBB`. It fills a dot and tints an icon. */
  color?: string | number | null | undefined;
  /** Layers 0 to 127 draw in that order, then named ones in the order of their first mention. */
  layer?: string | number | null | undefined;
  /** Out of view, the marker stays on the rim and points the way. */
  pinned?: boolean | number | string | null | undefined;
  /** From 0 to 1. It fades the marker, its trail and its text. At 0 the marker is also left out of picks, clusters, heat and `fit()`. */
  opacity?: number | string | null | undefined;
  /** Chooses among its layer's `colors`. In a layer with `heat` it is the weight, which is 1 by default. */
  value?: number | string | null | undefined;
  /** When the fix was taken: a `Date`, milliseconds since 1970, or ISO 8601. It is read only where `glide` is `"auto"`. */
  time?: Date | number | string | null | undefined;
  /** The text of its tooltip. */
  label?: string | number | null | undefined;
  /** What `show-text` draws beside it. By default, its label. */
  text?: string | number | null | undefined;
}

/** A typed or plain array, or an Apache Arrow vector. */
export type MarkerColumn<Value> = Iterable<Value | bigint> & { readonly length: number };

/** Markers by field. One value stands for a whole column. In a `Uint32Array`, colours are `0xRRGGBBAA`. */
export type MarkerColumns = { [Field in keyof Marker]?: Marker[Field] | MarkerColumn<Marker[Field]> };

/** A GeoJSON `FeatureCollection`, `Feature`, `Point` or `MultiPoint`. */
export interface GeoJsonPoints {
  readonly type: string;
}

/** An Apache Arrow table whose columns are named after a marker's fields. */
export interface MarkerTable {
  readonly numRows: number;
  getChild(name: never): unknown;
}

export type MarkerBatch = readonly (Marker | GeoJsonPoints)[] | MarkerColumns | GeoJsonPoints | MarkerTable;

/** A marker as the map holds it. A field that it lacks is absent. */
export interface StoredMarker {
  id: string | number;
  index: number;
  x?: number;
  y?: number;
  icon?: string | number;
  rotation?: number;
  size?: number;
  /** `#rrggbb` or `#rrggbbaa`. */
  color?: string;
  layer?: string | number;
  pinned?: boolean;
  opacity?: number;
  /** Only in a layer with `colors` or `heat`. */
  value?: number;
  /** The newest fix's, in milliseconds since 1970. Only where `glide` is `"auto"`. */
  time?: number;
  label?: string;
  text?: string;
}

export interface PickedMarker {
  id: string | number | undefined;
  /** The marker's present index in the map's list of markers. */
  index: number;
  x: number;
  y: number;
  /** In `hud-marker-click`, the pointer's or the key's event. */
  readonly originalEvent?: MouseEvent | KeyboardEvent;
}

export interface DraggedMarker extends MapPoint {
  id: string | number;
  phase: "start" | "move" | "end";
}

export interface PickedMarkers {
  /** The ids of the markers that have an id. */
  ids: (string | number)[];
  /** Each marker's index in the map's list of markers, in ascending order. */
  indices: Uint32Array;
}

/** A cluster's place is the mean of its markers' places. */
export interface PickedCluster extends MapPoint {
  count: number;
  ids: (string | number)[];
}

/** What was clicked, with the pointer's or the key's event. */
export type Click<What> = What & { readonly originalEvent: MouseEvent | KeyboardEvent };

export interface MapPoint {
  x: number;
  y: number;
}

/** Where a marker is drawn. */
export interface MarkerPosition extends MapPoint {
  /** The heading in degrees, or 0 if the marker has none. */
  rotation: number;
}

export interface MapView {
  /** The world's x at the centre. */
  x: number;
  /** The world's y at the centre. */
  y: number;
  /** At 1 the bounds just fit. */
  zoom: number;
  /** With `geo`, the zoom as Leaflet counts it. It wins over `zoom`, and is kept through a resize. A copy of the map's view leaves it out. */
  zoomLevel?: number;
  /** How far the map is turned, in degrees clockwise. */
  rotation: number;
  /** How far the map is tilted away from the viewer, from 0 to 60 degrees. */
  pitch: number;
}

export interface FlightOptions {
  /** The milliseconds that the view takes to get there. By default it jumps. */
  duration?: number | undefined;
}

export interface FitOptions extends FlightOptions {
  /** The markers and shapes to show. By default, everything. */
  ids?: MarkerId | Iterable<MarkerId> | undefined;
  /** The CSS pixels to leave clear, all round or by side. By default, a small share of the map. */
  padding?: number | { top?: number; right?: number; bottom?: number; left?: number } | undefined;
}

/** `undefined` keeps a setting, and `null` resets it. */
export interface LayerOptions {
  /** With `false`, the layer is neither drawn nor picked. */
  visible?: boolean | null | undefined;
  /** From 0 to 1. */
  opacity?: number | null | undefined;
  /** With `false`, clicks, hovers and picks pass through the layer. */
  pickable?: boolean | null | undefined;
  /** The layer is hidden below this zoom. */
  minZoom?: number | null | undefined;
  /** The layer is hidden above this zoom. */
  maxZoom?: number | null | undefined;
  /** With `geo`, the layer is hidden below this zoom level. */
  minZoomLevel?: number | null | undefined;
  /** With `geo`, the layer is hidden above this zoom level. */
  maxZoomLevel?: number | null | undefined;
  /** With `true`, the user can drag the layer's markers that have an id. */
  draggable?: boolean | null | undefined;
  /** What its markers' `size` is measured in. The world's units are metres with `geo`. */
  sizeUnits?: "pixels" | "world" | null | undefined;
  /** Milliseconds of fading path behind each of its markers. */
  trail?: number | null | undefined;
  /** Markers within about this many CSS pixels join in a cluster. */
  cluster?: number | null | undefined;
  /** The radius, in the world, within which its markers clear the fog. */
  reveal?: number | null | undefined;
  /** How its markers glide, in place of the map's `glide`. */
  glide?: number | "auto" | null | undefined;
  /** Colours each marker and each stretch of its trail by `value`. It is written as a gauge's `thresholds` are. With `heat`, the colours blend from `0%` to `100%` of the densest place in view. */
  colors?: string | readonly Threshold[] | Steps | null | undefined;
  /** Draws its markers as a heat map, with this radius in CSS pixels. */
  heat?: number | null | undefined;
  /** Whether its markers' texts are drawn. By default, as the map's `show-text` says. */
  showText?: boolean | null | undefined;
}

export interface FollowOptions {
  /** Turns the map so that the marker's heading is at the top. */
  rotate?: boolean | undefined;
}

export interface PopupOptions {
  /** With `false`, the popup leaves the keyboard's focus where it is. */
  focus?: boolean | undefined;
}

export interface PingOptions {
  /** CSS or `0xRRGGBB`. By default, `--hud-color`. */
  color?: string | number | undefined;
}

/** One image, and where its icons are: deck.gl's, MapLibre's or TexturePacker's JSON, or that file's URL. */
export interface IconSheet {
  image: ImageSource;
  frames: object | string;
}

export type Icons = Record<string, ImageSource> | IconSheet;
