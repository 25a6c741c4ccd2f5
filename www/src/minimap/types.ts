// The types of what a minimap takes and gives.

import type { Steps, Threshold } from "../gauge/levels.js";
import type { ImageSource } from "../widget/image-source.js";

/** The id of a marker or a shape. Ids are compared as strings, so `7` and `"7"` are the same id. */
export type MarkerId = string | number | bigint;

/** A dot or an icon. In an update, `undefined` keeps a field and `null` resets it. */
export interface Marker {
  /**
   * The horizontal world position, or the longitude with `geo`. A marker without `x` or `y` isn't drawn or picked, but
   * keeps its index.
   */
  x?: number | string | null | undefined;
  /** The vertical world position, or the latitude with `geo`. */
  y?: number | string | null | undefined;
  /** Identifies the marker, so that you can update, follow or remove it. */
  id?: MarkerId | null | undefined;
  /** The name or the index of an icon. If there is none, or the icon is unknown, the marker is a dot. */
  icon?: string | number | null | undefined;
  /**
   * The heading in degrees, clockwise from the top of the map. An icon with no heading stays upright when the map
   * turns.
   */
  rotation?: number | string | null | undefined;
  /** The width in CSS pixels, at any zoom. The default is 8 for a dot, and an icon's own width. */
  size?: number | string | null | undefined;
  /** The colour, as CSS or `0xRRGGBB`. It fills a dot, and multiplies the colours of an icon. */
  color?: string | number | null | undefined;
  /** The marker's layer, as a name or a number from 0 to 127. The default is 0. */
  layer?: string | number | null | undefined;
  /** When the marker is out of view, keeps it at the map's edge, pointing toward its position. */
  pinned?: boolean | number | string | null | undefined;
  /**
   * The opacity of the marker, its trail and its text, from 0 to 1. At 0, the marker is also left out of picks,
   * clusters, heat maps and `fit()`.
   */
  opacity?: number | string | null | undefined;
  /**
   * A number that chooses the marker's colour from its layer's `colors`. In a layer with `heat` it is the marker's
   * weight, which is 1 by default.
   */
  value?: number | string | null | undefined;
  /** When the position was measured, as a `Date`, milliseconds since 1970, or ISO 8601. Only `glide="auto"` uses it. */
  time?: Date | number | string | null | undefined;
  /** The plain text of the marker's tooltip. */
  label?: string | number | null | undefined;
  /** The text that `show-text` draws beside the marker. The default is `label`. */
  text?: string | number | null | undefined;
}

/** A typed or plain array, or an Apache Arrow vector. */
export type MarkerColumn<Value> = Iterable<Value | bigint> & { readonly length: number };

/** Markers as one array for each field. */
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

/** Any of the forms of data that `pushMarkers` and `setMarkers` take. */
export type MarkerBatch = readonly (Marker | GeoJsonPoints)[] | MarkerColumns | GeoJsonPoints | MarkerTable;

/**
 * What `getMarker` returns: the fields that the marker has, and its `index` among the map's markers. Colours are
 * `#rrggbb` or `#rrggbbaa`. `value` and `time` are present only if the marker's layer uses them.
 */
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

/**
 * A marker that was picked, clicked or hovered over. `index` is its current index among the map's markers, and `x` and
 * `y` are its world position.
 */
export interface PickedMarker {
  id: string | number | undefined;
  /** The marker's present index in the map's list of markers. */
  index: number;
  x: number;
  y: number;
  /** In `hud-marker-click`, the pointer's or the key's event. */
  readonly originalEvent?: MouseEvent | KeyboardEvent;
}

/** The detail of `hud-marker-drag`. `x` and `y` are the marker's new world position. */
export interface DraggedMarker extends MapPoint {
  id: string | number;
  phase: "start" | "move" | "end";
}

/**
 * A set of markers. `indices` is a `Uint32Array` of all their indices, in ascending order. `ids` lists the ids of those
 * that have one.
 */
export interface PickedMarkers {
  /** The ids of the markers that have an id. */
  ids: (string | number)[];
  /** Each marker's index in the map's list of markers, in ascending order. */
  indices: Uint32Array;
}

/** The detail of `hud-cluster-click`. `x` and `y` are the mean position of the cluster's markers. */
export interface PickedCluster extends MapPoint {
  count: number;
  ids: (string | number)[];
}

/** What was clicked, with the pointer's or the key's event. */
export type Click<What> = What & { readonly originalEvent: MouseEvent | KeyboardEvent };

/** A position in the world, or a point in CSS pixels. */
export interface MapPoint {
  x: number;
  y: number;
}

/** Where a marker is drawn. `rotation` is its heading in degrees, or 0 if it has none. */
export interface MarkerPosition extends MapPoint {
  /** The heading in degrees, or 0 if the marker has none. */
  rotation: number;
}

export interface MapView {
  /** The world's x at the centre of the map. */
  x: number;
  /** The world's y at the centre of the map. */
  y: number;
  /** The magnification. At 1, the `bounds` just fit in the map. */
  zoom: number;
  /**
   * The zoom of a `geo` map as Leaflet and tile servers count it: the world is 256 × 2^level CSS pixels wide. It
   * overrides `zoom`. A copy such as `{ ...map.view }` leaves it out.
   */
  zoomLevel?: number;
  /** How far the map is turned, in degrees clockwise. */
  rotation: number;
  /** How far the map is tilted away from the viewer, in degrees. */
  pitch?: number;
}

/** The options of `setView`. */
export interface FlightOptions {
  /** How many milliseconds the view takes to move there. By default, it jumps. */
  duration?: number | undefined;
}

/** The options of `fit`. */
export interface FitOptions extends FlightOptions {
  /** The ids of the markers and shapes to show. Unknown ids are ignored. By default, everything is shown. */
  ids?: MarkerId | Iterable<MarkerId> | undefined;
  /**
   * The margin to leave, in CSS pixels, as one number or for each side. A margin that leaves no room throws. The
   * default is a small fraction of the map.
   */
  padding?: number | { top?: number; right?: number; bottom?: number; left?: number } | undefined;
}

/** `undefined` keeps a setting, and `null` resets it. */
export interface LayerOptions {
  /** With `false`, the layer is neither drawn nor picked, and `fit()` ignores it. */
  visible?: boolean | null | undefined;
  /** The opacity of the whole layer, from 0 to 1. */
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
  /**
   * The unit of the markers' `size`. With `"world"`, it is world units, or metres with `geo`, so markers grow as the
   * map zooms in. The default is `"pixels"`.
   */
  sizeUnits?: "pixels" | "world" | null | undefined;
  /** Draws a fading path behind each marker, which covers this many milliseconds. */
  trail?: number | null | undefined;
  /** Joins markers that are within about this many CSS pixels of each other into one badge, which shows their count. */
  cluster?: number | null | undefined;
  /** Makes each marker clear the fog within this radius. The radius is in world units, or in metres with `geo`. */
  reveal?: number | null | undefined;
  /** Overrides the map's `glide` for this layer. */
  glide?: number | "auto" | null | undefined;
  /**
   * Colours each marker and its trail by the marker's `value`. It has the syntax of `thresholds`, as in `teal, 50
   * orange, 90 red`. With `heat`, it gives the colours of the heat map.
   */
  colors?: string | readonly Threshold[] | Steps | null | undefined;
  /** Draws the markers as a heat map, in which each one has this radius in CSS pixels. */
  heat?: number | null | undefined;
  /** Overrides the map's `show-text` for this layer. */
  showText?: boolean | null | undefined;
}

export interface FollowOptions {
  /** With `true`, the map turns so that the marker's heading points up. */
  rotate?: boolean | undefined;
}

export interface PopupOptions {
  /** With `false`, the popup leaves the keyboard's focus where it is. */
  focus?: boolean | undefined;
}

export interface PingOptions {
  /** The colour of the ripples, as CSS or `0xRRGGBB`. The default is `--hud-color`. */
  color?: string | number | undefined;
}

/**
 * A sprite sheet. `frames` says where each icon is in `image`. It is JSON from deck.gl, MapLibre or TexturePacker, or
 * the URL of such a file.
 */
export interface IconSheet {
  image: ImageSource;
  frames: object | string;
}

/** What `setIcons` takes: an object that maps names to images, or an `IconSheet`. */
export type Icons = Record<string, ImageSource> | IconSheet;
