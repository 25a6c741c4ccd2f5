// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

import { colorProperty, lengthProperty } from "../css/properties.js";
import { image } from "../widget/image-source.js";
import { choice, flag, numeric, optionalFlag } from "../widget/options.js";

export const minimapStyleOptions = {
  /** Makes the world's y grow upward. By default, it grows downward. */
  yUp: flag(),
  /** Treats x as longitude and y as latitude, in degrees, and draws them in Web Mercator. */
  geo: flag(),
  /** An image, such as a floor plan, that is stretched over the bounds, under the markers. */
  background: image(),
  /** The shape that the map is cut to. */
  shape: choice("rect", "circle"),
  /** An image that is stretched over the map's box. The map shows only where the image is opaque. */
  mask: image(),
  /** Fades the map out toward its edge, over this many CSS pixels. */
  fade: numeric(0, { min: 0, unit: "px" }),
  /** The minimum zoom, for both gestures and calls. By default, gestures can zoom out to 0.5. */
  minZoom: numeric(null, { min: 0 }),
  /** The maximum zoom, for both gestures and calls. */
  maxZoom: numeric(null, { min: 1e-9 }),
  /** How far the home view is tilted away from the viewer, in degrees. */
  pitch: numeric(0, { min: 0, max: 60, unit: "deg" }),
  /** How far the user may tilt the map, in degrees. At 0, gestures don't tilt it. Calls ignore this limit. */
  maxPitch: numeric(0, { min: 0, max: 60, unit: "deg" }),
  /** Keeps every corner of the view inside the bounds, and zooms in if that is necessary. */
  confine: flag(),
  /** Draws each marker's `text` beside it, and each shape's `text` on it. */
  showText: flag(),
  /** Covers the map with fog, which hides the markers under it until you reveal that area. */
  fog: flag(),
  /** The size at which a tile is meant to be shown, in CSS pixels. The map draws the level whose tiles come nearest to this size. */
  tileSize: numeric(256, { min: 16, max: 4096, unit: "px" }),
  /** The highest level for which there are tiles. When the map zooms in further, it enlarges those tiles. */
  tilesMaxZoom: numeric(19, { min: 0, max: 30, integer: true }),
};

export const minimapStyleCssProperties = {
  /** A background colour that follows the map's `shape` or `mask`. */
  mapColor: colorProperty("transparent", "transparent"),
  /** The width of an outline just inside the map's edge. A percentage refers to half of the map's shorter side. */
  outlineWidth: lengthProperty("0px"),
  /** The colour of the map's outline. */
  outlineColor: colorProperty("currentColor", "CanvasText"),
  /** The colour of the fog. Even a translucent fog hides markers completely. */
  fogColor: colorProperty("#1c2026", "GrayText"),
};

export const layerStyleOptions = {
  /** At 0 the layer is neither drawn nor picked. */
  opacity: numeric(1, { min: 0, max: 1 }),
  /** Whether its markers and shapes can be picked. */
  pickable: flag(true),
  /** It is hidden below this zoom. */
  minZoom: numeric(0, { min: 0, max: 1000000000000000 }),
  /** It is hidden above this zoom. */
  maxZoom: numeric(null, { min: 0 }),
  /** With `geo`, it is hidden below this zoom level. */
  minZoomLevel: numeric(null),
  /** With `geo`, it is hidden above this zoom level. */
  maxZoomLevel: numeric(null),
  /** What its markers' sizes are measured in. */
  sizeUnits: choice("pixels", "world"),
  /** Milliseconds of fading path behind each of its markers. */
  trail: numeric(0, { min: 0, max: 86400000, unit: "ms" }),
  /** Markers within about this many CSS pixels join in a cluster. */
  cluster: numeric(0, { min: 0, max: 4096, unit: "px" }),
  /** The radius, in the world, within which its markers clear the fog. */
  reveal: numeric(0, { min: 0, max: 1000000000000000 }),
  /** Draws its markers as a heat map, with this radius in CSS pixels. */
  heat: numeric(0, { min: 0, max: 4096, unit: "px" }),
  /** Whether its markers' texts are drawn. By default, as the map's. */
  showText: optionalFlag(),
};
